import numpy as np
import pandas as pd
import pytest
from mapie.risk_control.methods import compute_hoeffding_bentkus_p_value

from secondsource.rules.trust.bounds import CONFIDENCE
from secondsource.rules.trust.calibration import calibrate_threshold, compute_case_weights


def make_held_out_cases(scores, is_wrong):
    return pd.DataFrame({"score": scores, "dissent": 0.0, "right_count": 10, "is_wrong": is_wrong})


def test_case_weight_is_inverse_of_share_reviewed():
    case_scores = np.repeat([5.0, 2.0], 50)
    weights = compute_case_weights(case_scores, np.repeat([5.0, 2.0], [1000, 50]), 30)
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


def test_threshold_exists_exactly_when_mapie_controls_the_risk():
    scores = np.full(256, 4.0)
    for wrong_count in range(16):
        threshold = calibrate_threshold(make_held_out_cases(scores, np.arange(256) < wrong_count), scores, 0.05)
        p_value = compute_hoeffding_bentkus_p_value(np.array([wrong_count / 256]), 256, 0.05, binary=True).item()
        assert (threshold is not None) == (p_value <= 1 - CONFIDENCE)


def test_subset_without_errors_is_not_selected_after_the_fact():
    scores = np.linspace(3.01, 3, 1000)
    assert (
        calibrate_threshold(
            make_held_out_cases(scores, (np.arange(1000) >= 150) & (np.arange(1000) % 15 == 0)), scores, 0.05
        )
        is None
    )


def test_risky_keys_are_not_promoted_although_the_overall_rate_is_within_the_limit():
    scores = np.repeat([5.0, 2.0, 1.0], [800, 100, 100])
    assert calibrate_threshold(make_held_out_cases(scores, is_wrong=False), scores, 0.05).score == 2
