"""Simulated sources, and a reviewer who is always right. A source's votes hold one candidate for each key."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from secondsource.rules.trust.fitting import FieldHistory, fit_models
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.scoring import score_keys

NO_VOTE, TRUE_CANDIDATE, ATTACK_CANDIDATE = -1, 0, 9
COMMON_VALUE, RARE_VALUE = 1, 2


def simulate_source(generator, key_count, accuracy, coverage=1.0):
    """Return one source's votes. Its errors fall on three candidates, so some coincide with another source's."""
    votes = np.where(generator.random(key_count) < accuracy, TRUE_CANDIDATE, generator.integers(1, 4, key_count))
    return np.where(generator.random(key_count) < coverage, votes, NO_VOTE)


def simulate_biased_round(generator, key_count):
    """Return votes by root on a yes-or-no field, and each key's true value.

    The rare value is true for a fifth of the keys. Half of the roots seldom report it, even when it is true.
    """
    true_values = np.where(generator.random(key_count) < 0.2, RARE_VALUE, COMMON_VALUE)
    voters = generator.random((key_count, 8)).argsort(axis=1) < 3
    votes = {}
    for index, name in enumerate(["biased"] * 4 + ["neutral"] * 4):
        accuracy = np.where(true_values == RARE_VALUE, 0.3, 0.99) if name == "biased" else 0.9
        candidates = np.where(generator.random(key_count) < accuracy, TRUE_CANDIDATE, 1)
        votes[f"user:{name}{index}"] = np.where(voters[:, index], candidates, NO_VOTE)
    return votes, true_values


def build_votes(votes_by_root, first_key=0, true_values=None):
    """Return the frame of `votes_by_root` on the keys that have a quorum, numbered from `first_key`.

    With `true_values`, candidate 1 has the other of the two values. Without them, no two keys share a value.
    """
    table = np.column_stack(list(votes_by_root.values()))
    keys, roots = np.nonzero(table != NO_VOTE)
    candidates = table[keys, roots]
    vote_counts = np.zeros((len(table), ATTACK_CANDIDATE + 1), int)
    np.add.at(vote_counts, (keys, candidates), 1)
    if true_values is None:
        value_hashes = (keys + first_key + 1) * (ATTACK_CANDIDATE + 1) + candidates
    else:
        value_hashes = np.where(
            candidates == TRUE_CANDIDATE, true_values[keys], COMMON_VALUE + RARE_VALUE - true_values[keys]
        )
    votes = pd.DataFrame(
        {
            "key": keys + first_key,
            "candidate": candidates,
            "value_hash": value_hashes,
            "root": pd.array(list(votes_by_root), "str").take(roots),
            "quorum": vote_counts[keys, candidates] > 1,
            "is_right": candidates == TRUE_CANDIDATE,
        }
    )
    return votes[vote_counts.max(axis=1)[keys] > 1]


def simulate_hostile_round(generator, round_index, key_count, accuracies):
    """Return votes by root: honest sites, copiers, new accounts from round 1, and colluding accounts from round 3."""
    accuracy_factor = np.where(generator.random(key_count) < 0.1, 0.5, 1.0)
    votes = {
        f"site:honest{index}": simulate_source(generator, key_count, accuracy * accuracy_factor, 0.9)
        for index, accuracy in enumerate(accuracies)
    }
    original = simulate_source(generator, key_count, 0.6)
    for index in range(6):
        votes[f"site:copier{index}"] = np.where(generator.random(key_count) < 0.9, original, NO_VOTE)
    is_attacked = (generator.random(key_count) < 0.3) & (round_index >= 3)
    for index in range(4):
        honest_votes = simulate_source(generator, key_count, 0.97 * accuracy_factor, 0.5)
        votes[f"user:sleeper{index}"] = np.where(is_attacked, ATTACK_CANDIDATE, honest_votes)
    is_flooded = (generator.random(key_count) < 0.2) & (round_index >= 1)
    flood_votes = np.where(is_flooded, ATTACK_CANDIDATE, NO_VOTE)
    return votes | {f"user:fresh{round_index}-{index}": flood_votes for index in range(20)}


def make_settled_cases(votes):
    """Return a case with sampling probability 1 for each key of `votes`."""
    columns = {"asked_under": 0, "chance": 1.0, "score": np.nan, "failed": False, "is_withdrawn": False}
    return pd.DataFrame(columns | {"is_recent": True}, votes["key"].unique())


def make_history(votes, max_false_rate, **case_columns):
    """Return the history of a field in which every key of `votes` was reviewed."""
    return FieldHistory(max_false_rate, make_settled_cases(votes).assign(**case_columns), votes, votes.head(0))


def fit_model(votes, max_false_rate, **case_columns):
    return fit_models({"field": make_history(votes, max_false_rate, **case_columns)})["field"]


@dataclass
class TrustSimulation:
    """Refits and scores once a round, as the pipeline does, and settles every key that goes to review.

    The counts include promotions that a later model withdraws, since they were served until then.
    """

    max_false_rate: float
    generator: np.random.Generator
    cases: list = field(default_factory=list)
    votes: list = field(default_factory=list)
    promotion_counts: list = field(default_factory=list)
    error_counts: list = field(default_factory=list)
    model: TrustModel | None = None

    def run_round(self, votes_by_root, true_values=None):
        round_index = len(self.votes)
        if round_index:
            cases, votes = pd.concat(self.cases), pd.concat(self.votes)
            is_settled = votes["key"].isin(cases.index)
            unsettled_votes = votes[~is_settled].assign(promoted_under=np.nan, is_recent=True)
            history = FieldHistory(
                self.max_false_rate, cases, votes[is_settled], unsettled_votes, self.model, round_index - 1
            )
            self.model = fit_models({"field": history})["field"]
        else:
            self.model = TrustModel(self.max_false_rate)
        self.votes.append(build_votes(votes_by_root, round_index * 1_000_000, true_values))
        scores = score_keys(self.model, self.votes[-1])
        is_sampled = self.generator.random(len(scores)) < scores["chance"]
        is_promoted, is_wrong = scores["proven"] & ~is_sampled, scores["candidate"] != TRUE_CANDIDATE
        cases = make_settled_cases(self.votes[-1]).assign(
            asked_under=round_index,
            chance=scores["chance"].where(is_sampled, 1.0),
            score=scores["score"],
            failed=is_sampled & is_wrong,
        )
        self.cases.append(cases[~is_promoted])
        self.promotion_counts.append(int(is_promoted.sum()))
        self.error_counts.append(int((is_promoted & is_wrong).sum()))

    @property
    def false_rate(self):
        return sum(self.error_counts) / max(sum(self.promotion_counts), 1)
