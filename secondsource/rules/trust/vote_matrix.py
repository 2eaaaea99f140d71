"""The votes of roots for the candidates of keys, as sparse matrices."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
import scipy


@dataclass(frozen=True)
class VoteMatrix:
    """Votes by candidate and by key. Candidates are sorted by key."""

    keys: pd.Index
    roots: pd.Index
    # For each candidate: the index of its key, the row index of one of its votes, whether it has a quorum, and the hash
    # of its value.
    key_indexes: np.ndarray
    vote_indexes: np.ndarray
    has_quorum: np.ndarray
    value_hashes: np.ndarray
    candidate_votes: "scipy.sparse.csr_array"  # candidates by roots
    key_votes: "scipy.sparse.csr_array"  # keys by roots

    @classmethod
    def from_votes(cls, votes: pd.DataFrame) -> Self:
        """Build from `votes`, a frame of `key`, `candidate`, `value_hash`, `root` and `quorum`.

        Duplicate rows count once.
        """
        key_codes, keys = pd.factorize(votes["key"], sort=True)
        root_codes, roots = pd.factorize(votes["root"], sort=True)
        label_codes, labels = pd.factorize(votes["candidate"], sort=True)
        pair_codes = key_codes * len(labels) + label_codes
        _, vote_indexes, candidate_codes = np.unique(pair_codes, return_index=True, return_inverse=True)
        return cls(
            keys=pd.Index(keys),
            roots=pd.Index(roots),
            key_indexes=key_codes[vote_indexes],
            vote_indexes=vote_indexes,
            has_quorum=votes["quorum"].to_numpy(bool)[vote_indexes],
            value_hashes=votes["value_hash"].to_numpy(np.int64)[vote_indexes],
            candidate_votes=_build_incidence_matrix(candidate_codes, root_codes, (len(vote_indexes), len(roots))),
            key_votes=_build_incidence_matrix(key_codes, root_codes, (len(keys), len(roots))),
        )

    def get_max_by_key(self, candidate_values: np.ndarray) -> np.ndarray:
        """Return the maximum of `candidate_values` over each key's candidates."""
        maxima = np.full(len(self.keys), -np.inf)
        np.maximum.at(maxima, self.key_indexes, candidate_values)
        return maxima

    def sum_by_key(self, candidate_values: np.ndarray) -> np.ndarray:
        """Return the sum of `candidate_values` over each key's candidates."""
        return np.bincount(self.key_indexes, candidate_values, len(self.keys))

    def find_argmax_by_key(self, candidate_values: np.ndarray) -> np.ndarray:
        """Return the index of each key's first candidate with the maximum of `candidate_values`."""
        order = np.lexsort((-candidate_values, self.key_indexes))
        return order[np.searchsorted(self.key_indexes, np.arange(len(self.keys)))]


def reindex_roots(values: np.ndarray, roots: pd.Index, new_roots: pd.Index) -> np.ndarray:
    """Return the rows of `values`, which are in the order of `roots`, in that of `new_roots`. Other roots get zeros."""
    return np.concatenate([values, np.zeros((1, *values.shape[1:]), values.dtype)])[roots.get_indexer(new_roots)]


def _build_incidence_matrix(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> "scipy.sparse.csr_array":
    return scipy.sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape).sign()
