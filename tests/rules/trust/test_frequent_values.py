"""The coefficients that a model has for each frequent value of its field."""

import json

import numpy as np
import pandas as pd
import pytest

from secondsource.rules.trust.fitting import fit_models
from secondsource.rules.trust.hashing import UNKNOWN_VALUE_HASH, hash_value
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.regression import MAX_FREQUENT_VALUES
from secondsource.rules.trust.scoring import score_keys
from support.trust_simulations import (
    COMMON_VALUE,
    RARE_VALUE,
    TRUE_CANDIDATE,
    build_votes,
    fit_model,
    make_history,
    simulate_biased_round,
    simulate_source,
)

BIASED_ROOTS, NEUTRAL_ROOTS = ["user:biased0", "user:biased1"], ["user:neutral4", "user:neutral5"]


def make_biased_votes(seed, key_count):
    votes_by_root, true_values = simulate_biased_round(np.random.default_rng(seed), key_count)
    return build_votes(votes_by_root, true_values=true_values)


def get_unanimous_score(model, value_hash, roots):
    votes = pd.DataFrame({"key": 0, "candidate": 0, "value_hash": value_hash, "root": roots, "quorum": True})
    return score_keys(model, votes)["score"].item()


@pytest.fixture(scope="module")
def settled_votes():
    return make_biased_votes(0, 1000)


@pytest.fixture(scope="module")
def model(settled_votes):
    return fit_model(settled_votes, 0.05)


def test_vote_for_value_that_root_always_reports_counts_for_less(model):
    def get_advantage(value_hash):
        neutral_score = get_unanimous_score(model, value_hash, NEUTRAL_ROOTS)
        return neutral_score - get_unanimous_score(model, value_hash, BIASED_ROOTS)

    assert model.frequent_values == [COMMON_VALUE, RARE_VALUE]
    assert get_advantage(COMMON_VALUE) > max(get_advantage(RARE_VALUE), 0) + 0.5


def test_values_reduce_errors_among_new_keys_with_highest_scores(settled_votes, model):
    new_votes = make_biased_votes(1, 3000)
    model_without_values = fit_model(settled_votes.assign(value_hash=UNKNOWN_VALUE_HASH), 0.05)
    assert model_without_values.frequent_values == []
    with_values, without_values = (
        (score_keys(item, new_votes).nlargest(2400, "score")["candidate"] != TRUE_CANDIDATE).mean()
        for item in (model, model_without_values)
    )
    assert with_values < 0.85 * without_values


def test_value_that_was_always_right_has_no_advantage():
    generator = np.random.default_rng(0)
    votes = build_votes({f"site:{index}": simulate_source(generator, 200, 0.9) for index in range(3)})
    model = fit_model(votes.assign(value_hash=votes["candidate"] + 1), 0.05)
    roots = list(model.roots)
    assert get_unanimous_score(model, 1, roots) == get_unanimous_score(model, 99, roots)


def test_number_of_frequent_values_is_limited(settled_votes):
    votes = settled_votes.assign(value_hash=settled_votes["value_hash"] + 2 * (settled_votes["key"] % 5))
    assert len(fit_model(votes, 0.05).frequent_values) == MAX_FREQUENT_VALUES


def test_each_field_has_its_own_value_coefficients(settled_votes):
    histories = {
        "original": make_history(settled_votes, 0.05),
        "distinct": make_history(settled_votes.assign(value_hash=UNKNOWN_VALUE_HASH), 0.05),
        "swapped": make_history(settled_votes.assign(value_hash=3 - settled_votes["value_hash"]), 0.05),
    }
    models = fit_models(histories)
    assert get_unanimous_score(models["swapped"], RARE_VALUE, BIASED_ROOTS) == pytest.approx(
        get_unanimous_score(models["original"], COMMON_VALUE, BIASED_ROOTS), abs=0.01
    )
    assert [len(item.frequent_values) for item in models.values()] == [2, 0, 2]


def test_new_roots_cannot_promote_common_value(model):
    assert get_unanimous_score(model, COMMON_VALUE, [f"user:new{index}" for index in range(50)]) == -np.inf


def test_model_with_values_round_trips_through_json(model):
    assert TrustModel.from_document(json.loads(json.dumps(model.to_document(), allow_nan=False))) == model


def test_value_hash_depends_on_value_and_secret():
    # Stored examples and models hold these hashes.
    assert hash_value(b"one", "yes") == 8565251332469003455
    assert len({hash_value(b"one", "yes"), hash_value(b"one", "no"), hash_value(b"two", "yes")}) == 3
