"""Sets the promotion threshold from the errors on held-out cases, never from the model's own confidence.

Doubtful keys are reviewed far more often than easy ones, so each case is weighted by the inverse of the share of keys
with its score that were reviewed. The bound is then on the error rate of the keys that a threshold promotes.
"""

import numpy as np
import pandas as pd
import scipy

from secondsource.rules.trust.bounds import compute_credible_bound
from secondsource.rules.trust.logit import compute_error_probabilities
from secondsource.rules.trust.model import MAX_SMALL_SAMPLE_RATE, Threshold, get_min_case_count

# The confidence at which a field starts to promote.
INITIAL_CONFIDENCE = 0.8
# If its leaders as a whole are over the limit, only a subset of its keys can pass, and one of many subsets may pass by
# chance. It then needs this confidence, unless the subset has a large sample and covers most keys.
SUBSET_CONFIDENCE = 0.99
# If the value with the most votes is wrong on this share of its keys, the field relies on the weights to overrule it,
# and their errors vary with the batch. A small sample then needs this confidence.
MAX_PLURALITY_ERROR_RATE = 0.25
OVERRULING_CONFIDENCE = 0.97
# Once it promotes, its threshold follows the median estimate, and `MAX_RISK_MULTIPLE` keeps the margin.
CONTINUED_CONFIDENCE = 0.5
# Confidence costs fewer reviews as the sample grows. Once `max_false_rate` would yield this many errors in it, the
# significance level (1 - confidence) falls in inverse proportion to its size, down to this share of the first level.
CONFIDENCE_GROWTH_ERRORS = 20
MIN_SIGNIFICANCE_SHARE = 0.2
# A threshold that fewer cases reach is the likeliest to pass by chance, so it must cover most keys.
LARGE_SAMPLE_CASES = 150
MIN_COVERAGE = 2 / 3
# A key's own predicted error probability must be under this multiple of the limit. The riskiest keys add the most
# errors for each review saved, and would use up the margin that has to absorb sampling error or a bad day.
MAX_RISK_MULTIPLE = 6
# In a field whose eligible leaders are wrong this many times as often as the limit, the second multiple applies.
UNRELIABLE_RATE_MULTIPLE = 1.5
UNRELIABLE_MAX_RISK_MULTIPLE = 4
# The share of keys that were reviewed is averaged over a tenth of the cases, by adjacent scores, within these limits.
SMOOTHING_WINDOW_LIMITS = (30, 100)
# The part of `max_false_rate` that is added to each predicted error probability, in case the model is overconfident.
RISK_FLOOR_SHARE = 0.25
# A threshold is valid only for keys like its cases. Trusted roots that start to collude cause unusual dissent, and new
# accounts have unusually little experience.
DISSENT_QUANTILE = 0.9
# `max_dissent` is also at least the dissent that this many of the cases reached.
MIN_DISSENT_CASES = 15
DISSENT_MARGIN = 0.75
EXPERIENCE_QUANTILE = 0.02


def compute_case_weights(case_scores: np.ndarray, population_scores: np.ndarray) -> np.ndarray:
    """Return the number of keys that each case represents.

    Args:
        case_scores: The score of each case, in descending order.
        population_scores: The scores of the field's recent keys, reviewed or not. Each counts for the nearest case.
    """
    case_scores, population_scores = case_scores.clip(min=-1), population_scores.clip(min=-1)
    scores, tie_groups, tie_sizes = np.unique(case_scores, return_inverse=True, return_counts=True)
    key_counts = np.bincount(np.searchsorted((scores[1:] + scores[:-1]) / 2, population_scores), minlength=len(scores))
    window = int(np.clip(len(case_scores) // 10, *SMOOTHING_WINDOW_LIMITS))
    return scipy.ndimage.uniform_filter1d((key_counts / tie_sizes)[tie_groups], window).clip(min=1e-6)


def calibrate_threshold(
    cases: pd.DataFrame, population_scores: np.ndarray, max_false_rate: float, *, is_promoting: bool = False
) -> Threshold | None:
    """Return the lowest threshold whose error rate is within `max_false_rate`, or None if there is none.

    Args:
        cases: The `score`, `dissent` and `experience` of each held-out case's leader, whether it `is_wrong`, and
            whether the value with the most votes is: `is_plurality_wrong`.
        population_scores: As for `compute_case_weights`.
        max_false_rate: The field's limit.
        is_promoting: Whether the field's previous model had a threshold for this limit.
    """
    min_case_count = get_min_case_count(max_false_rate)
    if len(cases) < min_case_count:
        return None
    cases = cases.sort_values("score", ascending=False, kind="stable")
    all_weights = compute_case_weights(cases["score"].to_numpy(), population_scores)
    field_rate, plurality_rate = np.average(cases[["is_wrong", "is_plurality_wrong"]], axis=0, weights=all_weights)
    max_risk = _compute_max_risk(cases["is_wrong"], all_weights * np.isfinite(cases["score"]), max_false_rate)
    eligible_count = int((compute_error_probabilities(cases["score"].to_numpy()) < max_risk).sum())
    cases, weights = cases.head(eligible_count), all_weights[:eligible_count]
    scores, is_wrong = cases["score"].to_numpy(), cases["is_wrong"].to_numpy()

    covered_weights = np.cumsum(weights)
    rates = np.cumsum(weights * is_wrong) / covered_weights
    # The variance of a weighted count of rare errors depends on the weights of the cases that are likely to be wrong.
    risks = compute_error_probabilities(scores) + RISK_FLOOR_SHARE * max_false_rate
    effective_sizes = covered_weights * np.cumsum(weights * risks) / np.cumsum(weights**2 * risks)
    case_counts = np.arange(1, eligible_count + 1)
    is_small_sample = case_counts < LARGE_SAMPLE_CASES
    has_low_coverage = covered_weights < MIN_COVERAGE * all_weights.sum()
    limits = np.where(is_small_sample, min(max_false_rate, MAX_SMALL_SAMPLE_RATE), max_false_rate)
    min_confidence = CONTINUED_CONFIDENCE if is_promoting else INITIAL_CONFIDENCE
    confidences = _scale_confidence(min_confidence, effective_sizes * max_false_rate)
    if not is_promoting:
        confidences[is_small_sample & (plurality_rate > MAX_PLURALITY_ERROR_RATE)] = OVERRULING_CONFIDENCE
        confidences[(is_small_sample | has_low_coverage) & (field_rate > limits)] = SUBSET_CONFIDENCE
    bounds = compute_credible_bound(rates * effective_sizes, effective_sizes, confidences)

    has_enough_cases = (case_counts >= min_case_count) & ~(is_small_sample & has_low_coverage)
    is_last_of_score = np.diff(scores, append=-np.inf) < 0
    is_valid = (bounds <= limits) & has_enough_cases & is_last_of_score
    if not is_valid.any():
        return None
    index = np.flatnonzero(is_valid)[-1]
    covered = cases.head(index + 1)
    typical_dissent = np.quantile(
        covered["dissent"], DISSENT_QUANTILE, weights=weights[: index + 1], method="inverted_cdf"
    )
    return Threshold(
        score=float(scores[index]),
        cases=len(covered),
        wrong=int(covered["is_wrong"].sum()),
        upper_bound=float(bounds[index]),
        confidence=float(confidences[index]),
        max_dissent=float(max(typical_dissent, covered["dissent"].nlargest(MIN_DISSENT_CASES).min()) + DISSENT_MARGIN),
        min_experience=int(np.quantile(covered["experience"], EXPERIENCE_QUANTILE)),
    )


def _scale_confidence(min_confidence: float, expected_errors: np.ndarray) -> np.ndarray:
    """Return the confidence for samples in which `max_false_rate` would yield `expected_errors`."""
    significance_shares = (CONFIDENCE_GROWTH_ERRORS / expected_errors).clip(MIN_SIGNIFICANCE_SHARE, 1)
    return 1 - (1 - min_confidence) * significance_shares


def _compute_max_risk(is_wrong: pd.Series, weights: pd.Series, max_false_rate: float) -> float:
    """Return the predicted error probability from which a key is never promoted. It is at most a half."""
    is_unreliable = (weights * is_wrong).sum() > UNRELIABLE_RATE_MULTIPLE * max_false_rate * weights.sum()
    return min((UNRELIABLE_MAX_RISK_MULTIPLE if is_unreliable else MAX_RISK_MULTIPLE) * max_false_rate, 0.5)
