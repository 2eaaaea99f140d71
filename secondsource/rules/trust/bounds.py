"""Bounds on an error rate. Counts may be fractional, as effective sample sizes are."""

import numpy as np
import scipy
from numpy.typing import ArrayLike


def compute_upper_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: ArrayLike) -> np.ndarray:
    """Return the Clopper-Pearson upper bound, at `confidence`, for `error_count` errors in `case_count` cases."""
    correct_count = np.subtract(case_count, error_count)
    return np.where(correct_count > 0, scipy.special.betaincinv(np.add(error_count, 1), correct_count, confidence), 1.0)


def compute_lower_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: ArrayLike) -> np.ndarray:
    """Return the Clopper-Pearson lower bound, at `confidence`, for `error_count` errors in `case_count` cases."""
    return 1 - compute_upper_bound(np.subtract(case_count, error_count), case_count, confidence)


def compute_credible_bound(error_count: ArrayLike, case_count: ArrayLike, confidence: ArrayLike) -> np.ndarray:
    """Return the Jeffreys upper bound, at `confidence`, for `error_count` errors in `case_count` cases."""
    return scipy.special.betaincinv(np.add(error_count, 0.5), np.subtract(case_count, error_count) + 0.5, confidence)
