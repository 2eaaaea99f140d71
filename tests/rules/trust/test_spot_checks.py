import numpy as np
import pytest

from secondsource.rules.trust.spot_checks import assess_spot_checks, is_sampled


def simulate_periods(error_rate, check_count, max_false_rate=0.05):
    failures = np.random.default_rng(0).random((400, check_count)) < error_rate
    return [assess_spot_checks(row, max_false_rate) for row in failures.tolist()]


@pytest.mark.parametrize(("max_false_rate", "check_count"), [(0.05, 400), (0.01, 2000), (0.2, 100)])
def test_doubled_error_rate_fails_the_first_period(max_false_rate, check_count):
    periods = simulate_periods(2 * max_false_rate, check_count, max_false_rate)
    assert np.mean([period.has_failed for period in periods]) > 0.85
    assert np.mean([period.start_index > 0 for period in periods]) < 0.05


def test_error_rate_within_limit_rarely_fails():
    assert np.mean([period.has_failed for period in simulate_periods(0.03, 1000)]) < 0.02


def test_failed_period_starts_after_the_last_passed_one():
    period = assess_spot_checks([False] * 160 + [True] * 7 + [False] * 500, 0.05)
    assert (period.start_index, period.has_failed, period.requires_withdrawal(is_promoting=True)) == (152, True, True)


@pytest.mark.parametrize(("failure_count", "is_over_limit"), [(2, False), (3, True)])
def test_observed_rate_decides_a_period_once_promotion_stops(failure_count, is_over_limit):
    period = assess_spot_checks([True] * failure_count + [False] * 40, 0.05)
    assert not period.requires_withdrawal(is_promoting=True)
    assert period.requires_withdrawal(is_promoting=False) == is_over_limit


def test_sampling_probability_falls_with_passed_checks_and_rises_with_failures():
    sequences = [[], [False] * 380, [False] * 5000, [False] * 4560 + [True]]
    probabilities = [assess_spot_checks(failures, 0.05).sampling_probability for failures in sequences]
    assert probabilities == pytest.approx([0.1, 0.05, 0.01, 0.1], abs=0.002)


def test_sampling_is_deterministic_keyed_and_has_the_given_probability():
    names = [f"user:{index}" for index in range(5000)]
    sample, other_sample = ({name for name in names if is_sampled(secret, name, 0.1)} for secret in (b"one", b"two"))
    assert sample == {name for name in reversed(names) if is_sampled(b"one", name, 0.1)}
    assert 440 < len(sample) < 560
    assert len(sample & other_sample) < 80
