import numpy as np
import pandas as pd
import pytest
from scipy import stats

from secondsource.rules.trust.calibration import calibrate_threshold, compute_case_weights


def make_held_out_cases(scores, is_wrong, is_plurality_wrong=False):
    columns = {"dissent": 0.0, "experience": 10, "is_wrong": is_wrong, "is_plurality_wrong": is_plurality_wrong}
    return pd.DataFrame({"score": scores} | columns)


def test_case_weight_is_inverse_of_share_reviewed():
    case_scores = np.repeat([5.0, 2.0], 50)
    weights = compute_case_weights(case_scores, np.repeat([5.0, 2.0], [1000, 50]))
    assert (weights[0], weights[-1]) == pytest.approx((20, 1))


def test_bound_is_over_promoted_keys_and_not_over_reviewed_cases():
    scores = np.repeat([6.0, 2.0], 320)
    cases = make_held_out_cases(scores, np.arange(640) % 8 * (scores < 3) == 1)
    assert calibrate_threshold(cases, scores, 0.05).score == 6
    assert calibrate_threshold(cases, np.repeat([6.0, 2.0], [3200, 320]), 0.05).score == 2


def test_errors_among_rarely_reviewed_keys_prevent_threshold():
    scores = np.repeat([6.0, 3.0], [50, 1000])
    cases = make_held_out_cases(scores, np.arange(1050) % 10 * (scores > 5) == 1)
    assert calibrate_threshold(cases, scores, 0.05)
    assert calibrate_threshold(cases, np.repeat([6.0, 3.0], [5000, 1000]), 0.05) is None


@pytest.mark.parametrize(("case_count", "has_threshold"), [(100, False), (200, True)])
def test_small_sample_cannot_support_high_error_rate(case_count, has_threshold):
    scores = np.full(case_count, 3.0)
    cases = make_held_out_cases(scores, np.arange(case_count) % 10 == 0)
    assert (calibrate_threshold(cases, scores, 0.2) is not None) == has_threshold


def test_first_threshold_for_minority_of_keys_needs_higher_confidence():
    scores = np.repeat([3.0, 1.0], [300, 600])
    cases = make_held_out_cases(scores, np.r_[np.arange(300) < 10, np.arange(600) < 150])
    assert calibrate_threshold(cases, scores, 0.05) is None
    assert calibrate_threshold(cases, np.repeat([3.0, 1.0], [2400, 600]), 0.05).score == 3


@pytest.mark.parametrize(("wrong_count", "has_threshold"), [(0, True), (5, False)])
def test_small_sample_needs_higher_confidence_if_field_is_over_small_sample_rate(wrong_count, has_threshold):
    scores = np.repeat([4.0, -1.0], [55, 15])
    cases = make_held_out_cases(scores, np.arange(70) >= 70 - wrong_count)
    assert (calibrate_threshold(cases, scores, 0.1) is not None) == has_threshold


@pytest.mark.parametrize(("case_count", "has_threshold"), [(40, False), (50, True)])
def test_small_sample_needs_higher_confidence_if_plurality_is_often_wrong(case_count, has_threshold):
    scores = np.full(case_count, 4.0)
    assert calibrate_threshold(make_held_out_cases(scores, is_wrong=False), scores, 0.05)
    cases = make_held_out_cases(scores, is_wrong=False, is_plurality_wrong=np.arange(case_count) % 2 == 0)
    assert (calibrate_threshold(cases, scores, 0.05) is not None) == has_threshold


def test_promotion_continues_on_less_evidence_than_it_needs_to_start():
    scores = np.full(200, 4.0)
    cases = make_held_out_cases(scores, np.arange(200) < 9)
    assert calibrate_threshold(cases, scores, 0.05) is None
    assert calibrate_threshold(cases, scores, 0.05, is_promoting=True)
    assert (
        calibrate_threshold(make_held_out_cases(scores, np.arange(200) < 10), scores, 0.05, is_promoting=True) is None
    )


@pytest.mark.parametrize(
    ("case_count", "initial_confidence", "continued_confidence"), [(400, 0.8, 0.5), (800, 0.9, 0.75), (5000, 0.96, 0.9)]
)
def test_confidence_rises_with_sample_size(case_count, initial_confidence, continued_confidence):
    scores = np.full(case_count, 4.0)
    cases = make_held_out_cases(scores, is_wrong=False)
    confidences = [calibrate_threshold(cases, scores, 0.05, is_promoting=flag).confidence for flag in (False, True)]
    assert confidences == pytest.approx([initial_confidence, continued_confidence])


@pytest.mark.parametrize(("wrong_count", "expected_score"), [(0, 1.0), (100, 5.0)])
def test_limit_on_risk_of_one_key_is_lower_in_unreliable_field(wrong_count, expected_score):
    scores = np.repeat([5.0, 1.0, 0.5], [800, 100, 100])
    cases = make_held_out_cases(scores, np.arange(1000) >= 1000 - wrong_count)
    assert calibrate_threshold(cases, scores, 0.05).score == expected_score


def test_bound_is_jeffreys_quantile_for_equal_weights():
    scores = np.full(200, 4.0)
    threshold = calibrate_threshold(make_held_out_cases(scores, np.arange(200) < 4), scores, 0.05)
    assert threshold.upper_bound == pytest.approx(stats.beta.ppf(threshold.confidence, 4.5, 196.5))
