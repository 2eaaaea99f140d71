"""Detects roots that copy each other from their shared errors. Agreement on a true value is no evidence."""

import numpy as np
import scipy

from secondsource.rules.trust.vote_matrix import VoteMatrix

# These only label roots in reports, and affect no decision. Independent roots share an occasional error, and disagree.
MIN_SHARED_ERRORS = 3
MAX_DISAGREEMENTS_PER_SHARED_ERROR = 0.25
# The number of pairs is quadratic, so only the roots with the most errors are compared.
MAX_COMPARED_ROOTS = 1000


def find_copy_groups(matrix: VoteMatrix, is_right: np.ndarray) -> np.ndarray:
    """Return a label for each root of `matrix`, equal for linked roots. `is_right` marks the true candidates."""
    errors = matrix.candidate_votes[~is_right]
    compared_roots = np.sort(np.argsort(-errors.sum(axis=0), kind="stable")[:MAX_COMPARED_ROOTS])
    shared_errors, agreements, shared_keys = (
        (votes[:, compared_roots].T @ votes[:, compared_roots]).toarray()
        for votes in (errors, matrix.candidate_votes, matrix.key_votes)
    )
    rarely_disagree = shared_keys - agreements <= MAX_DISAGREEMENTS_PER_SHARED_ERROR * shared_errors
    is_linked = (shared_errors >= MIN_SHARED_ERRORS) & rarely_disagree
    labels = np.arange(len(matrix.roots)) + len(compared_roots)
    labels[compared_roots] = scipy.sparse.csgraph.connected_components(is_linked, directed=False)[1]
    return labels
