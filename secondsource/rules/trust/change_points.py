"""Samples automatic promotions for review, detects a change in their error rate, and estimates that rate.

`checks` is a frame of settled spot checks, oldest first: `asked_under`, the model version that sampled each, its
`score` under that version, which may be null, and whether it `failed`.
"""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from secondsource.rules.trust.bounds import compute_lower_bound, compute_upper_bound
from secondsource.rules.trust.logit import compute_error_probabilities

BASE_SAMPLING_RATE = 0.015
# The rate while recent failures suggest a change in the sources.
RAISED_SAMPLING_RATE = 0.1
# The rate for a key whose predicted error probability equals `max_false_rate`. It is proportional to that probability.
RISK_SAMPLING_RATE = 0.01
MAX_SAMPLING_RATE = 0.25
# The change that the test is designed to detect: a multiple of the odds of an error.
CHANGED_ODDS_RATIO = 5
# The likelihood ratios in favour of such a change at which sampling is raised, and promotions are withdrawn.
RAISE_LIKELIHOOD_RATIO = 3
WITHDRAWAL_LIKELIHOOD_RATIO = 20
BACK_OFF_CONFIDENCE = 0.995
INTERVAL_CONFIDENCE = 0.95
# The number of recent spot checks that are considered.
WINDOW_SIZE = 1000


class ChangePoint(NamedTuple):
    """The model `version` from which the error rate most probably rose, and the evidence that it did."""

    version: int
    log_likelihood_ratio: float

    @property
    def requires_withdrawal(self) -> bool:
        """Whether the promotions from `version` on must return to review."""
        return self.log_likelihood_ratio >= math.log(WITHDRAWAL_LIKELIHOOD_RATIO)

    @property
    def sampling_rate(self) -> float:
        """The minimum share of promotions to sample."""
        is_suspect = self.log_likelihood_ratio >= math.log(RAISE_LIKELIHOOD_RATIO)
        return RAISED_SAMPLING_RATE if is_suspect else BASE_SAMPLING_RATE


class RateEstimate(NamedTuple):
    """The estimated share of wrong automatic promotions, with a two-sided confidence interval."""

    rate: float
    low: float
    high: float


def get_sampling_probabilities(scores: np.ndarray, min_rate: float, max_false_rate: float) -> np.ndarray:
    """Return the probability of a spot check for each of `scores`. It is at least `min_rate`."""
    rates = RISK_SAMPLING_RATE * compute_error_probabilities(scores) / max_false_rate
    return rates.clip(min_rate, MAX_SAMPLING_RATE).round(6)


def find_change_point(checks: pd.DataFrame, max_false_rate: float) -> ChangePoint:
    """Return the result of a risk-adjusted CUSUM test on `checks`, in which each model version is one step."""
    if checks.empty:
        return ChangePoint(0, 0.0)
    suffixes = _sum_suffixes(checks, max_false_rate)
    ratios = suffixes["failures"] * math.log(CHANGED_ODDS_RATIO) - suffixes["normalizer"]
    return ChangePoint(int(ratios.index[int(ratios.argmax())]), float(ratios.max()))


def find_back_off_version(checks: pd.DataFrame, max_false_rate: float) -> int | None:
    """Return the latest model version from which `checks` failed significantly more often than expected, if any."""
    suffixes = _sum_suffixes(checks, max_false_rate)
    bounds = compute_lower_bound(suffixes["failures"].to_numpy(), suffixes["checks"].to_numpy(), BACK_OFF_CONFIDENCE)
    versions = suffixes.index[(bounds > suffixes["expected"] / suffixes["checks"]) & (suffixes["failures"] > 1)]
    return int(versions[0]) if len(versions) else None


def _sum_suffixes(checks: pd.DataFrame, max_false_rate: float) -> pd.DataFrame:
    """Return totals over the checks of each model version and all later ones, indexed by version, latest first."""
    checks = checks.tail(WINDOW_SIZE)
    # Risky keys are oversampled, so each check is compared with its own predicted error probability.
    expected = compute_error_probabilities(checks["score"].fillna(np.inf).to_numpy(float)).clip(min=max_false_rate)
    terms = {
        "checks": 1,
        "failures": checks["failed"].to_numpy(int),
        "expected": expected,
        "normalizer": np.log1p((CHANGED_ODDS_RATIO - 1) * expected),
    }
    return pd.DataFrame(terms, checks["asked_under"].to_numpy()).groupby(level=0).sum().iloc[::-1].cumsum()


def estimate_false_rate(failures: np.ndarray, probabilities: np.ndarray) -> RateEstimate:
    """Weight each of `failures` by the unsampled promotions that it represents, given the sampling `probabilities`."""
    if not len(failures):
        return RateEstimate(0.0, 0.0, 1.0)
    weights = 1 / probabilities - 1
    rate = float(np.average(failures, weights=weights))
    effective_size = weights.sum() ** 2 / (weights**2).sum()
    arguments = rate * effective_size, effective_size, (1 + INTERVAL_CONFIDENCE) / 2
    return RateEstimate(rate, float(compute_lower_bound(*arguments)), float(compute_upper_bound(*arguments)))
