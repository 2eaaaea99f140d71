import numpy as np
import pandas as pd
import pytest
from scipy import stats

from secondsource.rules.trust import change_points
from secondsource.rules.trust.hashing import hash_to_unit_interval


def test_sampling_probability_rises_with_risk():
    probabilities = change_points.get_sampling_probabilities(np.array([9.0, np.log(9), 0.0]), 0.015, 0.05)
    assert probabilities.tolist() == [0.015, 0.02, 0.1]


def test_sampling_hash_is_uniform_deterministic_and_keyed():
    names = [f"user:{index}" for index in range(5000)]
    hashes, other_hashes = ([hash_to_unit_interval(secret, name) for name in names] for secret in (b"one", b"two"))
    assert stats.kstest(hashes, "uniform").pvalue > 0.01
    assert [hash_to_unit_interval(b"one", name) for name in names[::-1]] == hashes[::-1]
    assert abs(np.corrcoef(hashes, other_hashes)[0, 1]) < 0.05


def make_checks(*failures_by_version, score=np.nan):
    rows = [(version, failed) for version, failures in enumerate(failures_by_version, 1) for failed in failures]
    return pd.DataFrame(rows, columns=["asked_under", "failed"]).assign(score=score)


def test_bad_period_is_detected_from_its_own_checks():
    passes = [False] * 200
    one_failure = change_points.find_change_point(make_checks(passes, [True, False]), 0.05)
    assert (one_failure.sampling_rate, one_failure.requires_withdrawal) == (change_points.RAISED_SAMPLING_RATE, False)
    bad_period = change_points.find_change_point(make_checks(passes, [True, False], [True, False, True]), 0.05)
    assert (bad_period.version, bad_period.requires_withdrawal) == (2, True)
    assert change_points.find_change_point(make_checks([True], passes), 0.05).sampling_rate < 0.02


def test_expected_failures_cause_no_withdrawal():
    large_period = make_checks(np.arange(200) >= 192)
    assert not change_points.find_change_point(large_period, 0.05).requires_withdrawal
    assert change_points.find_back_off_version(large_period, 0.05) is None
    risky_keys = make_checks([True, True, False], score=1.0)
    assert not change_points.find_change_point(risky_keys, 0.05).requires_withdrawal


def test_repeated_failures_back_off():
    passes = [False] * 200
    assert change_points.find_back_off_version(make_checks(passes, [True]), 0.001) is None
    assert change_points.find_back_off_version(make_checks(passes, [True], [True]), 0.05) == 2
    assert change_points.find_back_off_version(make_checks(np.arange(200) % 8 == 0), 0.05) == 1


def test_estimate_matches_exact_interval_and_weights_by_probability():
    is_wrong = np.arange(40) < 3
    estimate, exact = (
        change_points.estimate_false_rate(is_wrong, np.full(40, 0.02)),
        stats.binomtest(3, 40).proportion_ci(),
    )
    assert (estimate.rate, estimate.low, estimate.high) == pytest.approx((3 / 40, exact.low, exact.high))
    assert change_points.estimate_false_rate(is_wrong, np.where(is_wrong, 0.2, 0.02)).rate == pytest.approx(
        12 / (12 + 37 * 49)
    )
