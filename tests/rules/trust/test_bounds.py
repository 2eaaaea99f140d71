import numpy as np
import pytest
from mapie.risk_control.methods import compute_hoeffding_bentkus_p_value
from scipy import stats

from secondsource.rules.trust.bounds import CONFIDENCE, compute_upper_bound, estimate_false_rate, get_min_case_count


@pytest.mark.parametrize("case_count", [32, 64, 256, 4096])
def test_mapie_rejects_the_upper_bound_at_exactly_the_significance_level(case_count):
    # A power of two as `case_count` makes each rate exact. MAPIE rounds the product of the two up.
    for error_count in (0, 1, 5, case_count // 4):
        bound = float(compute_upper_bound(error_count, case_count))
        p_value = compute_hoeffding_bentkus_p_value(np.array([error_count / case_count]), case_count, bound, True)
        assert p_value.item() == pytest.approx(1 - CONFIDENCE)


@pytest.mark.parametrize(("max_false_rate", "case_count"), [(0.1, 36), (0.05, 72), (0.01, 368)])
def test_min_case_count_is_the_first_within_the_limit(max_false_rate, case_count):
    assert get_min_case_count(max_false_rate) == case_count
    assert compute_upper_bound(0, case_count) <= max_false_rate < compute_upper_bound(0, case_count - 1)


def test_upper_bound_is_one_without_a_correct_case():
    assert compute_upper_bound([0, 3], [0, 3]).tolist() == [1, 1]


def test_estimate_matches_exact_interval_and_weights_by_probability():
    failures, interval = np.arange(40) < 3, stats.binomtest(3, 40).proportion_ci(0.95)
    assert estimate_false_rate(failures, np.full(40, 0.02)) == pytest.approx((3 / 40, *interval))
    assert estimate_false_rate(failures, np.where(failures, 0.2, 0.02))[0] == pytest.approx(12 / (12 + 37 * 49))
