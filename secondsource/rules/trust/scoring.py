"""Applies a field's model to its open keys, and to its recent promotions."""

import numpy as np
import pandas as pd

from secondsource.rules.trust.change_points import get_sampling_probabilities
from secondsource.rules.trust.logit import Weights, compute_error_probabilities, find_leaders
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.vote_matrix import VoteMatrix

# A promotion is retained while a later model gives it these log-odds, a probability of 60%. Most thresholds are far
# higher, so sampling noise in a refit rarely causes a withdrawal.
MIN_RETAINED_SCORE = 0.4


def score_keys(model: TrustModel, votes: pd.DataFrame) -> pd.DataFrame:
    """Score `votes`, a frame of `key`, `candidate`, `value_hash`, `root` and `quorum`, with `model`.

    Returns:
        A frame indexed by key, with the `candidate`, `score` and `dissent` of `logit.Leaders` (0 for a decisive
        leader), `proven` (whether the candidate passes the threshold), and `chance` (the probability of a spot check,
        or 0 if it is not proven).
    """
    matrix = VoteMatrix.from_votes(votes)
    leaders = find_leaders(matrix, Weights.from_model(model, matrix))
    dissents = leaders.dissents * ~leaders.is_decisive
    is_proven, probabilities = np.zeros(len(matrix.keys), bool), np.zeros(len(matrix.keys))
    if threshold := model.threshold:
        is_typical = (dissents <= threshold.max_dissent) & (leaders.experiences >= threshold.min_experience)
        is_proven = is_typical & (leaders.scores >= threshold.score)
        rates = get_sampling_probabilities(leaders.scores, model.spot_check_rate, model.max_false_rate)
        probabilities = rates * is_proven
    columns = {
        "candidate": votes["candidate"].array[matrix.vote_indexes[leaders.candidates]],
        "score": leaders.scores,
        "dissent": dissents,
        "proven": is_proven,
        "chance": probabilities,
    }
    return pd.DataFrame(columns, matrix.keys)


def find_unsupported_promotions(model: TrustModel, votes: pd.DataFrame) -> list[int]:
    """Return the keys of `votes` that an earlier model promoted, and that `model` does not support.

    The rulings on a period's doubtful keys show which roots were wrong in it, and so which of its promotions are.

    Args:
        model: The newest model.
        votes: As for `score_keys`, with `promoted_under`: the promoting version for a promoted candidate, or else null.
    """
    # A model has none of the cases that supported the promotions from before its back-off.
    promoted = votes[votes["promoted_under"] > (model.backed_off_at or -1)].drop_duplicates("key").set_index("key")
    if promoted.empty:
        return []
    scores = score_keys(model, votes[votes["key"].isin(promoted.index)])
    min_score = min(MIN_RETAINED_SCORE, model.threshold.score if model.threshold else np.inf)
    is_supported = (scores["candidate"] == promoted["candidate"][scores.index]) & (scores["score"] >= min_score)
    return scores.index[~is_supported].tolist()


def compute_queue_ranks(model: TrustModel, scores: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """Return a rank in (0, 1] for the case of each of `scores`. Reviewers get the lowest rank first.

    `draws` are uniform in [0, 1), so among keys with one score the order is random, and any prefix of the queue is a
    fair sample. Until `model` has a threshold, it needs typical keys, and the score is ignored. After that, doubtful
    keys tend to come first: they change the model most, and a later model is the least likely to prove them.
    """
    confidences = 1 - compute_error_probabilities(scores) if model.threshold else 1
    return (draws * np.clip(confidences, 0.1, 1) ** 2).round(6).clip(min=1e-6)
