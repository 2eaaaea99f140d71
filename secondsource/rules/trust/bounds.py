"""Exact binomial bounds on an error rate.

They apply to any record of rulings on a fair sample of decisions. Its subject, such as a field's threshold, may decide
without review while `compute_upper_bound(error_count, case_count) <= max_false_rate`. The test is the same to start
and to continue. Counts may be arrays, and may be fractional, as effective sample sizes are.
"""

import math

import numpy as np
import scipy
from numpy.typing import ArrayLike

# One-sided, for every bound and sequential test. A bound is tested again after each ruling, which multiplies its risk
# of passing wrongly several times, so one test must risk much less than the 10% that is acceptable overall.
CONFIDENCE = 0.975


def compute_upper_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: float = CONFIDENCE) -> np.ndarray:
    """Return the one-sided Clopper-Pearson upper bound for `error_count` errors in `case_count` cases."""
    correct_count = np.subtract(case_count, error_count)
    return np.where(correct_count > 0, scipy.special.betaincinv(np.add(error_count, 1), correct_count, confidence), 1.0)


def compute_lower_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: float = CONFIDENCE) -> np.ndarray:
    """Return the one-sided Clopper-Pearson lower bound for `error_count` errors in `case_count` cases."""
    return 1 - compute_upper_bound(np.subtract(case_count, error_count), case_count, confidence)


def get_min_case_count(max_false_rate: float) -> int:
    """Return the smallest number of cases with no error whose upper bound is within `max_false_rate`."""
    return math.ceil(math.log1p(-CONFIDENCE) / math.log1p(-max_false_rate))


def estimate_false_rate(failures: ArrayLike, sampling_probabilities: ArrayLike) -> tuple[float, float, float]:
    """Return the error rate of the unsampled promotions, and its lower and upper bounds: a 95% interval.

    Args:
        failures: Whether each of one or more spot checks was wrong.
        sampling_probabilities: The probability with which each was sampled.
    """
    weights = np.divide(1, sampling_probabilities) - 1
    rate = float(np.average(np.asarray(failures), weights=weights))
    effective_size = weights.sum() ** 2 / (weights**2).sum()
    counts = rate * effective_size, effective_size
    return rate, float(compute_lower_bound(*counts)), float(compute_upper_bound(*counts))
