"""Applies a field's model to its open keys, and to its recent promotions."""

import numpy as np
import pandas as pd

from secondsource.rules.trust.logit import Weights, find_leaders
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.vote_matrix import VoteMatrix


def score_keys(model: TrustModel, votes: pd.DataFrame) -> pd.DataFrame:
    """Score `votes`, a frame of `key`, `candidate`, `value_hash`, `root` and `quorum`, with `model`.

    Returns:
        A frame indexed by key, with the `candidate`, `score` and `dissent` of `logit.Leaders`, and `is_proven`: whether
        the candidate passes the threshold.
    """
    matrix = VoteMatrix.from_votes(votes)
    leaders = find_leaders(matrix, Weights.from_model(model, matrix))
    is_proven = np.zeros(len(matrix.keys), bool)
    if threshold := model.threshold:
        is_typical = (leaders.dissents <= threshold.max_dissent) & (leaders.right_counts >= threshold.min_right_count)
        is_proven = is_typical & (leaders.scores >= threshold.score)
    columns = {
        "candidate": votes["candidate"].array[matrix.vote_indexes[leaders.candidates]],
        "score": leaders.scores,
        "dissent": leaders.dissents,
        "is_proven": is_proven,
    }
    return pd.DataFrame(columns, matrix.keys)


def find_unsupported_promotions(model: TrustModel, votes: pd.DataFrame) -> list[int]:
    """Return the keys of `votes` whose promoted candidate `model` considers more likely wrong than right.

    The rulings on a batch's contested keys show which roots were wrong in it, and so which of its promotions are.

    Args:
        model: The newest model.
        votes: As for `score_keys`, with `promoted_under`: the promoting version for a promoted candidate, or else null.
    """
    # A model has none of the cases that supported the promotions from before its back-off.
    promoted = votes[votes["promoted_under"] > (model.backed_off_at or -1)].drop_duplicates("key").set_index("key")
    if promoted.empty:
        return []
    scores = score_keys(model, votes[votes["key"].isin(promoted.index)])
    is_supported = (scores["candidate"] == promoted["candidate"][scores.index]) & (scores["score"] > 0)
    return scores.index[~is_supported].tolist()
