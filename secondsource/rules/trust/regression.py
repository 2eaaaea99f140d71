"""A logistic regression of whether each candidate is right, over all fields at once.

Each coefficient is the sum of a part that the fields share and a part for one field, both with standard normal priors,
in log-odds. So a root starts in a field with what the other fields know of it, and the field's own cases override that.
A candidate with one of the field's frequent values adds a third part, since a root can be biased towards some values.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
import scipy

from secondsource.rules.trust.hashing import UNKNOWN_VALUE_HASH
from secondsource.rules.trust.logit import Weights
from secondsource.rules.trust.model import MIN_ESTABLISHED_CASES, MIN_ROOT_CASES
from secondsource.rules.trust.vote_matrix import VoteMatrix, reindex_roots
from secondsource.rules.trust.vote_shape import SHAPE_FEATURES, compute_shape_features

# Each frequent value adds two coefficients for every established root.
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
        # A value that was nearly always right would alone explain its cases, and the roots would earn no weight.
        has_both_outcomes = np.minimum(right_counts, case_counts - right_counts) >= MIN_ESTABLISHED_CASES
        is_frequent = has_both_outcomes & (hashes != UNKNOWN_VALUE_HASH)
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
        self._frequent_values = {name: item.find_frequent_values() for name, item in fields.items()}
        shared_blocks, own_blocks, scales = [], [], [_get_prior_scales(1, case_shares.mean(axis=0))]
        for name, counts, shares in zip(fields, case_counts, case_shares, strict=True):
            features, values = self._build_features(name), self._frequent_values[name]
            value_masks = fields[name].matrix.value_hashes == values[:, np.newaxis]
            shared_blocks.append(features)
            own_blocks.append(scipy.sparse.hstack([features, *(_mask_rows(features, mask) for mask in value_masks)]))
            # Short records overfit, and are cheap for an attacker to build.
            root_scales = np.sqrt(counts / (counts + MIN_ESTABLISHED_CASES))
            value_scales = _get_prior_scales(root_scales * (counts >= MIN_ESTABLISHED_CASES), np.ones(len(counts)))
            value_scales[-len(SHAPE_FEATURES) :] = 0
            scales += [_get_prior_scales(root_scales, shares), *[value_scales] * len(values)]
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
        weights, offsets = 2 * vote, presence - vote
        is_right = self._fields[field].is_right & is_training[matrix.key_indexes]
        return Weights(
            has_record=np.ones(root_count, bool),
            case_counts=reindex_roots(matrix.key_votes.T @ is_training, matrix.roots, self.roots),
            right_counts=reindex_roots(matrix.candidate_votes.T @ is_right, matrix.roots, self.roots),
            weight=weights[:, 0],
            offset=offsets[:, 0],
            intercept=float(intercepts[0]),
            shape_weights=shape_weights[:, 0],
            frequent_values=self._frequent_values[field],
            value_weights=weights[:, 1:],
            value_offsets=offsets[:, 1:],
            value_intercepts=intercepts[1:],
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


def _get_prior_scales(root_scales: np.ndarray | float, case_shares: np.ndarray) -> np.ndarray:
    """Return the standard deviation of each feature's prior, given each root's scale and its share of the cases."""
    # Occasional voters are many, and would overfit. Only a regular source's absence is informative.
    return np.r_[root_scales * np.sqrt(case_shares), root_scales * case_shares, np.ones(1 + len(SHAPE_FEATURES))]


def _mask_rows(matrix: "scipy.sparse.csr_array", mask: np.ndarray) -> "scipy.sparse.csr_array":
    """Return `matrix` with no entry in the rows where `mask` is false."""
    return scipy.sparse.diags_array(mask, dtype=float, format="csr") @ matrix
