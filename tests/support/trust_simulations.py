"""Simulated sources, and a reviewer who is always right. A source's votes hold one candidate for each key."""

import numpy as np
import pandas as pd

from secondsource.rules.trust.fitting import FieldHistory, fit_models
from secondsource.rules.trust.model import WINDOW_SIZE, SpotCheck, TrustModel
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


def simulate_crowd_round(generator, key_count, accuracies, shared_error_rate):
    """Return votes by root. On `shared_error_rate` of the keys, the roots take one wrong value for the true one.

    No vote reveals those keys, so no threshold can reach a lower false rate.
    """
    is_misled = generator.random(key_count) < shared_error_rate
    votes = [simulate_source(generator, key_count, accuracy, 0.6) for accuracy in accuracies]
    return {
        f"user:{index}": np.where(is_misled & (candidates == TRUE_CANDIDATE), ATTACK_CANDIDATE, candidates)
        for index, candidates in enumerate(votes)
    }


def make_history(votes, max_false_rate, **case_columns):
    """Return the history of a field in which every key of `votes` was reviewed."""
    columns = {"model_version": 0, "is_unbiased": True, "is_withdrawn": False, "is_recent": True} | case_columns
    cases = pd.DataFrame(columns, votes["key"].unique())
    return FieldHistory(max_false_rate, cases, votes, votes.head(0).assign(promoted_under=np.nan))


def fit_model(votes, max_false_rate, **case_columns):
    return fit_models({"field": make_history(votes, max_false_rate, **case_columns)})["field"]


# `model_version` is the version that opened the key's case, or that promoted it. A model may close only an `open` case.
KEY_DTYPE = [
    *[("status", "U11"), ("model_version", int), ("candidate", int), ("rank", float), ("draw", float)],
    *[("is_wrong", bool), ("is_spot_check", bool), ("is_withdrawn", bool), ("was_promoted", bool), ("was_wrong", bool)],
]
CASE_STATUSES = ["open", "spot_check", "unsupported"]


class SimulatedField:
    """What the store holds for one field. `keys` has a record for each key, in order of arrival."""

    def __init__(self, max_false_rate):
        self.model, self.version = TrustModel(max_false_rate), 0
        self.keys, self.votes = np.zeros(0, KEY_DTYPE).view(np.recarray), None

    def add_keys(self, votes, generator):
        codes, unique_keys = pd.factorize(votes["key"])
        self.votes = pd.concat([self.votes, votes.assign(key=codes + len(self.keys))], ignore_index=True)
        keys = np.zeros(len(unique_keys), KEY_DTYPE).view(np.recarray)
        keys.status, keys.model_version = "open", self.version
        keys.rank, keys.draw = generator.random((2, len(keys)))
        self.keys = np.concatenate([self.keys, keys]).view(np.recarray)

    def get_history(self, needs_model):
        keys, votes, vote_keys = self.keys, self.votes, self.votes["key"].to_numpy()
        is_settled, is_recent = keys.status == "settled", np.arange(len(keys)) >= len(keys) - WINDOW_SIZE
        order = np.lexsort((keys.rank, keys.model_version))
        order = order[is_settled[order]]
        is_withdrawn = keys.is_withdrawn & ~keys.is_spot_check
        columns = {"is_unbiased": ~is_withdrawn, "is_withdrawn": is_withdrawn, "is_recent": is_recent}
        cases = pd.DataFrame(columns | {"model_version": keys.model_version}).iloc[order]
        checks = keys[order[keys.is_spot_check[order]]]
        is_promoted = (keys.status == "promoted")[vote_keys] & (keys.candidate[vote_keys] == votes["candidate"])
        promoted_under = np.where(is_promoted, keys.model_version[vote_keys], np.nan)
        return FieldHistory(
            self.model.max_false_rate,
            cases,
            votes[is_settled[vote_keys]],
            votes.assign(promoted_under=promoted_under)[(is_recent & ~is_settled)[vote_keys]] if needs_model else None,
            [SpotCheck(version, 0.1, failed) for version, failed in checks[["model_version", "is_wrong"]].tolist()],
            self.model,
            self.version,
        )

    def set_model(self, model):
        keys, withdrawal = self.keys, model.withdrawal
        self.model, self.version = model, self.version + 1
        if withdrawal and withdrawal.last_version == self.version - 1:
            is_withdrawn = (keys.status == "promoted") & (keys.model_version >= withdrawal.first_version)
            keys.status[is_withdrawn], keys.model_version[is_withdrawn] = "open", self.version
            keys.is_withdrawn |= is_withdrawn
        is_unsupported = np.isin(np.arange(len(keys)), model.unsupported_promotions) & (keys.status == "promoted")
        keys.status[is_unsupported] = "unsupported"

    def evaluate_open_cases(self):
        keys = self.keys
        for model, is_withdrawn in [(self.model, False), (self.model.restrict_to_withdrawal(), True)]:
            is_open = (keys.status == "open") & (keys.is_withdrawn == is_withdrawn)
            if model.threshold and is_open.any():
                votes = self.votes[is_open[self.votes["key"]]]
                scores = score_keys(model, votes)
                candidates = scores["candidate"][scores["is_proven"]]
                right_candidates = votes[votes["is_right"]].groupby("key")["candidate"].first()
                indexes = candidates.index.to_numpy()
                is_sampled = keys.draw[indexes] < model.sampling_probability
                keys.status[indexes] = np.where(is_sampled, "spot_check", "promoted")
                keys.candidate[indexes], keys.model_version[indexes] = candidates, self.version
                keys.is_wrong[indexes] = candidates != right_candidates.reindex(indexes)
                keys.is_spot_check[indexes] = is_sampled
                keys.was_promoted[indexes] |= ~is_sampled
                keys.was_wrong[indexes] |= keys.is_wrong[indexes] & ~is_sampled

    def count_promotions(self, *, is_served):
        """Return the numbers of wrong and of all automatic promotions: those that are still served, or all."""
        keys = self.keys
        is_wrong = keys.is_wrong[keys.status == "promoted"] if is_served else keys.was_wrong[keys.was_promoted]
        return int(is_wrong.sum()), len(is_wrong)


class TrustSimulation:
    """Replays batches of votes through the rules, as the pipeline does.

    A reviewer settles `review_batch_size` cases between runs, or else all, in the queue's order, until none is open.
    """

    def __init__(self, max_false_rate, generator, review_batch_size=None, field_names=("field",)):
        self.generator, self.review_batch_size = generator, review_batch_size
        self.fields = {name: SimulatedField(max_false_rate) for name in field_names}
        self._changed_names = set()

    def run_round(self, votes_by_root, true_values=None):
        """Replay one batch of the only field, and return the numbers of wrong and of all promotions that it added."""
        (field,) = self.fields.values()
        previous_counts = field.count_promotions(is_served=False)
        self.run_batch({"field": build_votes(votes_by_root, len(field.keys) * 1000, true_values)})
        return np.subtract(field.count_promotions(is_served=False), previous_counts)

    def run_batch(self, votes_by_field):
        self._refit_models()
        for name, votes in votes_by_field.items():
            self.fields[name].add_keys(votes, self.generator)
        while self._review_cases():
            self._refit_models()

    def get_false_rate(self, *, is_served=False):
        wrong_count, count = np.sum([item.count_promotions(is_served=is_served) for item in self.fields.values()], 0)
        return wrong_count / max(count, 1)

    def _refit_models(self):
        if self._changed_names:
            histories = {name: item.get_history(name in self._changed_names) for name, item in self.fields.items()}
            for name, model in fit_models(histories).items():
                self.fields[name].set_model(model)
        self._changed_names = set()

    def _review_cases(self):
        """Close the proven cases, settle a batch of the others, and return whether any is left."""
        queue = []
        for name, field in self.fields.items():
            field.evaluate_open_cases()
            ranks = field.keys.rank - (field.keys.status == "spot_check")
            queue += [
                (ranks[index], name, index) for index in np.flatnonzero(np.isin(field.keys.status, CASE_STATUSES))
            ]
        batch = sorted(queue)[: self.review_batch_size]
        for _, name, index in batch:
            self.fields[name].keys["status"][index] = "settled"
            self._changed_names.add(name)
        return len(queue) > len(batch)
