"""A logistic regression of whether each candidate is right, over all fields at once.

Each coefficient is the sum of a part that the fields share and a part for one field, both with normal priors centred
on zero. So a root starts in a field with what the other fields know of it, and the field's own cases override that.
A candidate with one of the field's frequent values adds a third part, since a root can be biased towards some values.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
import scipy

from secondsource.rules.trust.hashing import UNKNOWN_VALUE_HASH
from secondsource.rules.trust.logit import Weights
from secondsource.rules.trust.model import MIN_ESTABLISHED_CASES, MIN_ROOT_CASES
from secondsource.rules.trust.vote_matrix import VoteMatrix, reindex_roots
from secondsource.rules.trust.vote_shape import SHAPE_FEATURES, compute_shape_features


class _PriorScales(NamedTuple):
    """The standard deviations of the priors, in log-odds."""

    vote: float
    presence: float
    intercept: float
    shape: float

    def get_column_scales(self, root_factors: np.ndarray, case_shares: np.ndarray) -> np.ndarray:
        """Return the scale of each feature, given each root's factor and its share of the cases."""
        # Occasional voters are many, and would overfit. Only a regular source's absence is informative.
        root_scales = root_factors * np.array([self.vote * np.sqrt(case_shares), self.presence * case_shares])
        return np.r_[root_scales.ravel(), self.intercept, np.full(len(SHAPE_FEATURES), self.shape)]


SHARED_PRIOR = _PriorScales(vote=0.35, presence=1.5, intercept=1.0, shape=1.0)
FIELD_PRIOR = _PriorScales(vote=1.05, presence=4.5, intercept=1.4, shape=1.4)
VALUE_PRIOR = _PriorScales(vote=0.5, presence=0.5, intercept=1.5, shape=0.0)
# A root with this many cases in a field has half of the prior variance there. Short records overfit, and are cheap.
HALF_VARIANCE_CASES = 30
# A value is frequent if it is a candidate in this many of the field's cases, and in this share of them.
MIN_VALUE_CASES = 20
MIN_VALUE_SHARE = 0.05
# It must also have been right, and wrong, this many times. Otherwise the value alone would explain its cases, and the
# roots would earn no weight for other values.
MIN_VALUE_OUTCOMES = 5
MAX_FREQUENT_VALUES = 8


@dataclass(frozen=True)
class LabelledVotes:
    """One field's settled cases: their votes, and whether each candidate was right."""

    matrix: VoteMatrix
    is_right: np.ndarray

    @classmethod
    def from_votes(cls, votes: pd.DataFrame) -> Self:
        """Build from `votes`, a frame of `key`, `candidate`, `value_hash`, `root`, `quorum` and `is_right`."""
        matrix = VoteMatrix.from_votes(votes)
        return cls(matrix, votes["is_right"].to_numpy(bool)[matrix.vote_indexes])

    def find_frequent_values(self) -> np.ndarray:
        """Return the hashes of the values that get coefficients of their own, most frequent first."""
        hashes, codes, case_counts = np.unique(self.matrix.value_hashes, return_inverse=True, return_counts=True)
        right_counts = np.bincount(codes, self.is_right)
        is_frequent = (
            (case_counts >= max(MIN_VALUE_CASES, MIN_VALUE_SHARE * len(self.matrix.keys)))
            & (np.minimum(right_counts, case_counts - right_counts) >= MIN_VALUE_OUTCOMES)
            & (hashes != UNKNOWN_VALUE_HASH)
        )
        return hashes[is_frequent][np.argsort(-case_counts[is_frequent], kind="stable")][:MAX_FREQUENT_VALUES]


class JointRegression:
    """The design matrix of `fields`, which can be fitted to any subset of their keys.

    Attributes:
        roots: The roots that have a record.
    """

    def __init__(self, fields: Mapping[str, LabelledVotes]) -> None:
        self._fields = fields
        counts = pd.concat(pd.Series(item.matrix.key_votes.sum(axis=0), item.matrix.roots) for item in fields.values())
        total_counts = counts.groupby(level=0).sum()
        self.roots = total_counts.index[total_counts >= MIN_ROOT_CASES]

        matrices = [item.matrix for item in fields.values()]
        case_counts = np.array([reindex_roots(item.key_votes.sum(axis=0), item.roots, self.roots) for item in matrices])
        case_shares = case_counts / np.array([[len(item.keys)] for item in matrices])
        ones = np.ones(len(self.roots))
        self._frequent_values = {name: item.find_frequent_values() for name, item in fields.items()}
        shared_blocks, own_blocks, scales = [], [], [SHARED_PRIOR.get_column_scales(ones, case_shares.mean(axis=0))]
        for name, counts, shares in zip(fields, case_counts, case_shares, strict=True):
            features, values = self._build_features(name), self._frequent_values[name]
            value_masks = fields[name].matrix.value_hashes == values[:, np.newaxis]
            shared_blocks.append(features)
            own_blocks.append(scipy.sparse.hstack([features, *(_mask_rows(features, mask) for mask in value_masks)]))
            root_factors = np.sqrt(counts / (counts + HALF_VARIANCE_CASES))
            scales.append(FIELD_PRIOR.get_column_scales(root_factors, shares))
            value_scales = VALUE_PRIOR.get_column_scales(root_factors * (counts >= MIN_ESTABLISHED_CASES), ones)
            scales += [value_scales] * len(values)
        # A row for the shared part, and then for each field a row for its own part and one for each frequent value.
        self._scales = np.array(scales)
        blocks = [scipy.sparse.vstack(shared_blocks), scipy.sparse.block_diag(own_blocks)]
        design = scipy.sparse.hstack(blocks, format="csr")
        design.data *= self._scales.ravel()[design.indices]
        design.eliminate_zeros()
        design.indices, design.indptr = scipy.sparse.safely_cast_index_arrays(design)
        self._design = design
        self._labels = np.concatenate([item.is_right for item in fields.values()])

    def fit_coefficients(self, is_training: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """Return each field's maximum a posteriori coefficients, given whether each of its keys `is_training`.

        The first row of a field's array applies to every candidate. Each further row is the part for a frequent value.
        """
        # The import is slow, and most runs fit nothing.
        from sklearn.linear_model import LogisticRegression

        rows = np.concatenate([is_training[name][item.matrix.key_indexes] for name, item in self._fields.items()])
        # The solver requires both labels. A row of zeros has a constant loss, so two of them change no coefficient.
        zero_rows = scipy.sparse.csr_array((2, self._design.shape[1]))
        design, labels = scipy.sparse.vstack([self._design[rows], zero_rows]), np.r_[self._labels[rows], False, True]
        solver = LogisticRegression(solver="liblinear", fit_intercept=False, tol=1e-3, random_state=0)
        parts = solver.fit(design, labels).coef_.reshape(self._scales.shape) * self._scales
        field_starts = np.cumsum([1, *(1 + len(values) for values in self._frequent_values.values())])[:-1]
        parts[field_starts] += parts[0]
        return dict(zip(self._fields, np.split(parts, field_starts)[1:], strict=True))

    def get_weights(self, field: str, coefficients: np.ndarray, is_training: np.ndarray) -> Weights:
        """Return `coefficients` in the order of `roots`, with records from the `is_training` keys of `field`."""
        matrix, root_count = self._fields[field].matrix, len(self.roots)
        vote, presence, (intercepts,), shape_weights = np.split(
            coefficients.T, [root_count, 2 * root_count, 2 * root_count + 1]
        )
        weights, doubts = 2 * vote, vote - presence
        is_right = self._fields[field].is_right & is_training[matrix.key_indexes]
        return Weights(
            has_record=np.ones(root_count, bool),
            case_counts=reindex_roots(matrix.key_votes.T @ is_training, matrix.roots, self.roots),
            right_counts=reindex_roots(matrix.candidate_votes.T @ is_right, matrix.roots, self.roots),
            weight=weights[:, 0],
            doubt=doubts[:, 0],
            base_doubt=-float(intercepts[0]),
            shape_weights=shape_weights[:, 0],
            frequent_values=self._frequent_values[field],
            value_weights=weights[:, 1:],
            value_doubts=doubts[:, 1:],
            value_base_doubts=-intercepts[1:],
        )

    def _build_features(self, field: str) -> "scipy.sparse.csr_array":
        """Return a row for each candidate: each root's vote, each root's presence, an intercept, and the shape.

        A vote is 1 for the candidate and -1 for a rival. A root is present if it votes on the key.
        """
        matrix = self._fields[field].matrix
        indexes = self.roots.get_indexer(matrix.roots)
        has_record = indexes >= 0
        projection = scipy.sparse.csr_array(
            (np.ones(has_record.sum()), (np.flatnonzero(has_record), indexes[has_record])),
            shape=(len(indexes), len(self.roots)),
        )
        presence = (matrix.key_votes @ projection)[matrix.key_indexes]
        votes = 2 * (matrix.candidate_votes @ projection) - presence
        shape = np.column_stack([np.ones(votes.shape[0]), compute_shape_features(matrix, has_record)])
        return scipy.sparse.hstack([votes, presence, scipy.sparse.csr_array(shape)], format="csr")


def _mask_rows(matrix: "scipy.sparse.csr_array", mask: np.ndarray) -> "scipy.sparse.csr_array":
    """Return `matrix` with no entry in the rows where `mask` is false."""
    return scipy.sparse.diags_array(mask, dtype=float, format="csr") @ matrix
