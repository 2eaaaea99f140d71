"""Features of a vote that do not depend on who voted. They predict where the roots' records are short."""

import numpy as np

from secondsource.rules.trust.vote_matrix import VoteMatrix

SHAPE_FEATURES = ("share", "margin", "rivals", "votes")
# The roots without a record add at most this many votes to a candidate, and none unless a root with a record agrees.
# So a flood of new accounts saturates, and changes no score if it votes for a value of its own.
MAX_NEW_ROOT_VOTES = 3


def compute_shape_features(matrix: VoteMatrix, has_record: np.ndarray) -> np.ndarray:
    """Return a row of `SHAPE_FEATURES` for each candidate of `matrix`. `has_record` has an entry for each root."""
    key_indexes, known_votes = matrix.key_indexes, matrix.candidate_votes @ has_record
    votes = known_votes + (matrix.candidate_votes @ ~has_record).clip(max=MAX_NEW_ROOT_VOTES) * (known_votes > 0)
    total_votes = matrix.sum_by_key(votes).clip(min=1)[key_indexes]

    top_candidates = matrix.find_argmax_by_key(votes)
    rival_votes, other_votes = votes[top_candidates][key_indexes], votes.copy()
    other_votes[top_candidates] = 0
    rival_votes[top_candidates] = matrix.get_max_by_key(other_votes)
    presence = votes.clip(max=1)
    rival_counts = matrix.sum_by_key(presence)[key_indexes] - presence
    return np.column_stack(
        [2 * votes / total_votes - 1, (votes - rival_votes) / total_votes, np.log1p(rival_counts), np.log1p(votes)]
    )
