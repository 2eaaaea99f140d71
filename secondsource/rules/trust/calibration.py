"""Sets the promotion threshold from the errors on held-out cases, never from the model's own confidence.

Keys with low scores are reviewed far more often than others, so each case is weighted by the inverse of the share of
keys with its score that were reviewed. The bound is then on the error rate of the keys that a threshold promotes.
"""

import numpy as np
import pandas as pd
import scipy

from secondsource.rules.trust.bounds import CONFIDENCE, compute_upper_bound, get_min_case_count
from secondsource.rules.trust.model import Threshold

# A key's own predicted error probability must be under this multiple of the limit. Otherwise a few accurate keys would
# pay for many risky ones, and a change in their proportions would exceed the limit.
MAX_RISK_MULTIPLE = 4
# Trusted roots that start to collude cause unusual dissent: this much more, in log-odds, than nearly all cases had.
DISSENT_MARGIN = 0.5


def compute_case_weights(case_scores: np.ndarray, population_scores: np.ndarray, window_size: int) -> np.ndarray:
    """Return the number of keys that each case represents.

    Args:
        case_scores: The score of each case, in descending order.
        population_scores: The scores of the field's recent keys, reviewed or not. Each counts for the nearest case.
        window_size: The number of adjacent cases over which the counts are averaged.
    """
    case_scores, population_scores = case_scores.clip(min=-1), population_scores.clip(min=-1)
    scores, tie_groups, tie_sizes = np.unique(case_scores, return_inverse=True, return_counts=True)
    key_counts = np.bincount(np.searchsorted((scores[1:] + scores[:-1]) / 2, population_scores), minlength=len(scores))
    return scipy.ndimage.uniform_filter1d((key_counts / tie_sizes)[tie_groups], window_size).clip(min=1e-6)


def calibrate_threshold(cases: pd.DataFrame, population_scores: np.ndarray, max_false_rate: float) -> Threshold | None:
    """Return the lowest threshold whose error rate is bounded by `max_false_rate`, or None if there is none.

    Args:
        cases: The `score`, `dissent` and `right_count` of each held-out case's leader, and whether it `is_wrong`.
        population_scores: As for `compute_case_weights`.
        max_false_rate: The field's limit.
    """
    cases = cases.sort_values("score", ascending=False, kind="stable")
    scores, is_wrong = cases["score"].to_numpy(), cases["is_wrong"].to_numpy()
    weights = compute_case_weights(scores, population_scores, get_min_case_count(max_false_rate))
    error_probabilities = scipy.special.expit(-scores)

    covered_weights = np.cumsum(weights)
    rates = np.cumsum(weights * is_wrong) / covered_weights
    # The variance of a weighted count of rare errors depends on the weights of the cases that are likely to be wrong.
    # The model may be overconfident, so no case counts as safer than the limit.
    risks = error_probabilities.clip(min=max_false_rate)
    effective_sizes = covered_weights * np.cumsum(weights * risks) / np.cumsum(weights**2 * risks)
    predicted_rates = np.cumsum(weights * error_probabilities) / covered_weights
    bounds, predicted_bounds = compute_upper_bound(
        np.array([rates, predicted_rates]) * effective_sizes, effective_sizes
    )

    is_last_of_score = np.r_[scores[1:] < scores[:-1], True]
    is_eligible = (scores > 0) & (error_probabilities < MAX_RISK_MULTIPLE * max_false_rate)
    if not len(indexes := np.flatnonzero(is_eligible & is_last_of_score)):
        return None
    # Fixed-sequence testing, since one of many thresholds could pass by chance. It starts at the one that the model
    # predicts to be the safest, and ends at the first failure.
    indexes = indexes[predicted_bounds[indexes].argmin() :]
    if not len(passed_indexes := indexes[np.logical_and.accumulate(bounds[indexes] <= max_false_rate)]):
        return None
    index = passed_indexes[-1]
    covered, weights = cases.head(index + 1), weights[: index + 1]
    return Threshold(
        score=float(scores[index]),
        cases=len(covered),
        wrong=int(covered["is_wrong"].sum()),
        upper_bound=float(bounds[index]),
        confidence=CONFIDENCE,
        max_dissent=_get_quantile(covered["dissent"], CONFIDENCE, weights) + DISSENT_MARGIN,
        min_right_count=int(_get_quantile(covered["right_count"], 1 - CONFIDENCE, weights)),
    )


def _get_quantile(values: pd.Series, level: float, weights: np.ndarray) -> float:
    return float(np.quantile(values, level, weights=weights, method="inverted_cdf"))
