"""Computes the log-odds of each candidate from a model's parameters, and each key's most probable candidate."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from secondsource.rules.trust.model import MIN_ESTABLISHED_CASES, TrustModel
from secondsource.rules.trust.vote_matrix import VoteMatrix, reindex_roots
from secondsource.rules.trust.vote_shape import SHAPE_FEATURES, compute_shape_features

# A leader needs this multiple of the established roots' weight behind any rival, so a flood cannot break a tie.
MIN_SUPPORT_RATIO = 1.5
ROOT_ARRAYS = ("has_record", "case_counts", "right_counts", "weight", "offset", "value_weights", "value_offsets")


@dataclass(frozen=True)
class Weights:
    """The parameters of a `model.TrustModel`. The arrays of `ROOT_ARRAYS` have a row for each root."""

    has_record: np.ndarray
    case_counts: np.ndarray
    right_counts: np.ndarray
    weight: np.ndarray
    offset: np.ndarray
    intercept: float
    shape_weights: np.ndarray
    # The last axis of these has an entry for each frequent value.
    frequent_values: np.ndarray
    value_weights: np.ndarray
    value_offsets: np.ndarray
    value_intercepts: np.ndarray

    @classmethod
    def from_model(cls, model: TrustModel, matrix: VoteMatrix) -> Self:
        """Return the parameters of `model` for the roots of `matrix`."""
        records = [model.roots.get(root) for root in matrix.roots.tolist()]
        rows = [(1, item.cases, item.right, item.weight, item.offset) if item else (0,) * 5 for item in records]
        has_record, case_counts, right_counts, weight, offset = np.array(rows, float).reshape(-1, 5).T
        value_weights, value_offsets = np.zeros((2, len(records), len(model.frequent_values)))
        for index, record in enumerate(records):
            if record and record.value_weights:
                value_weights[index], value_offsets[index] = record.value_weights, record.value_offsets
        return cls(
            has_record=has_record > 0,
            case_counts=case_counts,
            right_counts=right_counts,
            weight=weight,
            offset=offset,
            intercept=model.intercept,
            shape_weights=np.array([model.shape_weights.get(name, 0.0) for name in SHAPE_FEATURES]),
            frequent_values=np.array(model.frequent_values, np.int64),
            value_weights=value_weights,
            value_offsets=value_offsets,
            value_intercepts=np.array(model.value_intercepts),
        )

    def reindex(self, roots: pd.Index, new_roots: pd.Index) -> Self:
        """Return these weights, which are in the order of `roots`, in the order of `new_roots`."""
        arrays: dict[str, Any] = {name: reindex_roots(getattr(self, name), roots, new_roots) for name in ROOT_ARRAYS}
        return replace(self, **arrays)


@dataclass(frozen=True)
class Leaders:
    """The most probable candidate of each key, as arrays in the order of `VoteMatrix.keys`."""

    candidates: np.ndarray
    # The log-odds that the leader is right, or minus infinity if it is ineligible for promotion.
    scores: np.ndarray
    # The largest total of established roots' positive weights behind one rival.
    dissents: np.ndarray
    # The most settled cases in which one root behind the leader was right, up to `MIN_ESTABLISHED_CASES`.
    right_counts: np.ndarray


def find_leaders(matrix: VoteMatrix, weights: Weights) -> Leaders:
    """Return the most probable candidate of each key of `matrix` under `weights`, in the order of its roots."""
    votes, key_indexes = matrix.candidate_votes, matrix.key_indexes
    logits = _compute_logits(matrix, weights)
    leaders = matrix.find_argmax_by_key(logits)
    is_rival = np.ones(len(logits), bool)
    is_rival[leaders] = False

    # The alternatives to a leader are its rivals, and that no candidate is right, whose logit is zero.
    alternative_logits = np.zeros(len(leaders))
    np.logaddexp.at(alternative_logits, key_indexes[is_rival], logits[is_rival])
    # Only positive weights count, so that distrusted roots cannot hide a true value by voting for it.
    support = votes @ (weights.weight.clip(min=0) * (weights.case_counts >= MIN_ESTABLISHED_CASES))
    dissents = matrix.get_max_by_key(support * is_rival)
    root_counts = (weights.right_counts * weights.has_record).clip(max=MIN_ESTABLISHED_CASES)
    # Every candidate has a vote, so no row is empty.
    right_counts = np.maximum.reduceat(root_counts[votes.indices], votes.indptr[:-1])[leaders]
    is_eligible = matrix.has_quorum[leaders] & (right_counts > 0) & (support[leaders] >= MIN_SUPPORT_RATIO * dissents)
    scores = np.where(is_eligible, logits[leaders] - alternative_logits, -np.inf)
    # Rounded, so that the order of summation cannot change a verdict.
    return Leaders(leaders, scores.round(6), dissents.round(6), right_counts)


def _compute_logits(matrix: VoteMatrix, weights: Weights) -> np.ndarray:
    """Return the log-odds of each candidate of `matrix`, or minus infinity if no root with a record votes for it."""
    votes, key_indexes = matrix.candidate_votes, matrix.key_indexes
    logits = votes @ weights.weight + compute_shape_features(matrix, weights.has_record) @ weights.shape_weights
    logits += (weights.intercept + matrix.key_votes @ weights.offset)[key_indexes]
    value_offsets = (weights.value_intercepts + matrix.key_votes @ weights.value_offsets)[key_indexes]
    has_value = matrix.value_hashes[:, np.newaxis] == weights.frequent_values
    logits += (votes @ weights.value_weights + value_offsets).sum(axis=1, where=has_value)
    return np.where(votes @ weights.has_record > 0, logits, -np.inf)
