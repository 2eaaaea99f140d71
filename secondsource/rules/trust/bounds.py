"""Exact binomial bounds on an error rate.

They apply to any record of rulings on a fair sample of decisions. Its subject, such as a field's threshold, may decide
without review while `compute_upper_bound(error_count, case_count) <= max_false_rate`. The test is the same to start
and to continue. Counts may be arrays, and may be fractional, as effective sample sizes are.
"""

import math

import numpy as np
import scipy
from numpy.typing import ArrayLike

# Of every bound and sequential test. A bound is tested again after each ruling, so the probability that it ever passes
# wrongly is higher than 1 - CONFIDENCE.
CONFIDENCE = 0.95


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


def compute_credible_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: ArrayLike) -> np.ndarray:
    """Return the Jeffreys upper bound, at `confidence`, for `error_count` errors in `case_count` cases."""
    return scipy.special.betaincinv(np.add(error_count, 0.5), np.subtract(case_count, error_count) + 0.5, confidence)
