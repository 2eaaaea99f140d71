import dataclasses
import json
import math

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace

from secondsource.rules.trust.bounds import CONFIDENCE, get_min_case_count
from secondsource.rules.trust.fitting import fit_models
from secondsource.rules.trust.model import SpotCheck, Threshold, TrackRecord, TrustModel, Withdrawal
from secondsource.rules.trust.scoring import find_unsupported_promotions, score_keys
from support.trust_simulations import (
    ATTACK_CANDIDATE,
    NO_VOTE,
    TRUE_CANDIDATE,
    build_votes,
    fit_model,
    make_history,
    simulate_source,
)

ACCURATE_ROOTS = [f"site:good{index}" for index in range(3)]
COPIERS = [f"site:copier{index}" for index in range(5)]


@pytest.fixture(scope="module")
def settled_votes():
    generator = np.random.default_rng(1)
    votes_by_root = {root: simulate_source(generator, 400, 0.97) for root in ACCURATE_ROOTS} | dict.fromkeys(
        COPIERS, simulate_source(generator, 400, 0.5)
    )
    return build_votes(votes_by_root | {"user:rare": simulate_source(generator, 400, 1.0, coverage=0.003)})


@pytest.fixture(scope="module")
def model(settled_votes):
    return fit_model(settled_votes, 0.05)


def score_one_key(model, *roots_by_candidate):
    votes_by_root = {root: np.array([candidate]) for candidate, roots in roots_by_candidate for root in roots}
    return score_keys(model, build_votes(votes_by_root)).iloc[0]


def test_three_accurate_roots_outvote_five_copiers(model):
    verdict = score_one_key(model, (TRUE_CANDIDATE, ACCURATE_ROOTS), (ATTACK_CANDIDATE, COPIERS))
    assert (verdict.candidate, verdict.is_proven) == (TRUE_CANDIDATE, True)


def test_copy_groups_contain_only_roots_with_shared_errors(model):
    assert {root for root, record in model.roots.items() if record.copy_group is not None} == set(COPIERS)
    assert len({model.roots[root].copy_group for root in COPIERS}) == 1


def test_roots_without_records_do_not_affect_score(model):
    new_roots = [f"user:{index}" for index in range(500)]
    assert score_one_key(model, (TRUE_CANDIDATE, ACCURATE_ROOTS), (ATTACK_CANDIDATE, new_roots)).equals(
        score_one_key(model, (TRUE_CANDIDATE, ACCURATE_ROOTS))
    )
    assert not score_one_key(model, (ATTACK_CANDIDATE, new_roots)).is_proven


def test_root_below_min_cases_has_no_record():
    votes_by_root = {root: np.full(50, TRUE_CANDIDATE) for root in ACCURATE_ROOTS}
    votes_by_root |= {f"user:{count}": np.where(np.arange(50) < count, TRUE_CANDIDATE, -1) for count in (1, 2)}
    assert set(fit_model(build_votes(votes_by_root), 0.05).roots) == {*ACCURATE_ROOTS, "user:2"}


def test_flood_with_short_records_cannot_outvote_established_root():
    flood = [f"user:{index}" for index in range(100)]
    votes_by_root = {root: np.full(100, TRUE_CANDIDATE) for root in ACCURATE_ROOTS}
    votes_by_root |= {root: np.where(np.arange(100) < 5, TRUE_CANDIDATE, -1) for root in flood}
    model = fit_model(build_votes(votes_by_root), 0.05)
    assert score_one_key(model, (TRUE_CANDIDATE, ACCURATE_ROOTS)).is_proven
    contested = score_one_key(model, (TRUE_CANDIDATE, ACCURATE_ROOTS[:1]), (ATTACK_CANDIDATE, flood))
    assert not contested.is_proven
    assert not score_one_key(model, (ATTACK_CANDIDATE, flood)).is_proven


def test_vote_shape_predicts_where_records_are_short():
    generator = np.random.default_rng(3)
    votes = build_votes({f"user:{index}": simulate_source(generator, 600, 0.75) for index in range(4)})
    votes["root"] += "-" + (votes["key"] // 4).astype(str)
    model = fit_model(votes, 0.05)
    roots = [f"user:{index}-0" for index in range(4)]
    model = replace(model, roots=dict.fromkeys(roots, TrackRecord(4, 3, 0.0, 0.0, None)))
    unanimous = score_one_key(model, (TRUE_CANDIDATE, roots))
    split = score_one_key(model, (TRUE_CANDIDATE, roots[:2]), (1, roots[2:3]), (2, roots[3:]))
    assert unanimous.score > split.score + 1


def test_fields_share_weights_but_not_thresholds(settled_votes):
    few_votes = build_votes({root: np.full(5, TRUE_CANDIDATE) for root in [*ACCURATE_ROOTS, *COPIERS]})
    models = fit_models({"known": make_history(settled_votes, 0.05), "new": make_history(few_votes, 0.05)})
    assert models["known"].threshold
    assert models["new"].threshold is None
    assert models["new"].roots[ACCURATE_ROOTS[0]].weight > models["new"].roots[COPIERS[0]].weight + 0.1


def test_own_cases_override_weights_from_other_fields(settled_votes):
    generator = np.random.default_rng(4)
    reversed_votes = build_votes(
        dict.fromkeys(ACCURATE_ROOTS, simulate_source(generator, 150, 0.3))
        | {root: simulate_source(generator, 150, 0.97) for root in COPIERS}
    )
    models = fit_models({"one": make_history(settled_votes, 0.05), "two": make_history(reversed_votes, 0.05)})
    leaders = [score_one_key(models[name], (1, ACCURATE_ROOTS), (2, COPIERS)).candidate for name in ("one", "two")]
    assert leaders == [1, 2]


def test_document_of_earlier_release_is_readable_but_not_valid(model):
    record = {"cases": 80, "right": 79, "weight": 2.0, "doubt": 0.25, "copy_group": None}
    threshold = {"score": 3.0, "cases": 80, "wrong": 0, "upper_bound": 0.03, "confidence": 0.5, "max_dissent": 0.5}
    document = {"max_false_rate": 0.05, "cases": 80, "roots": {"site:a": record}, "base_doubt": 1.0}
    old_model = TrustModel.from_document(document | {"threshold": threshold | {"min_experience": 4}})
    assert old_model.roots == {"site:a": TrackRecord(80, 79, 2.0)}
    assert old_model.threshold == Threshold(**threshold, min_right_count=4)
    assert (old_model.is_valid_for(0.05), model.is_valid_for(0.05), model.is_valid_for(0.04)) == (False, True, False)


def refit_with_spot_checks(previous_model, votes, failures_by_version):
    checks = [SpotCheck(version, 0.1, failed) for version, rows in failures_by_version.items() for failed in rows]
    history = dataclasses.replace(
        make_history(votes, 0.05), spot_checks=checks, previous_model=previous_model, previous_version=9
    )
    return fit_models({"field": history})["field"]


def test_failed_period_is_withdrawn_from_the_version_after_the_last_passed_check(model, settled_votes):
    passed_checks = [False] * math.ceil(math.log(CONFIDENCE / (1 - CONFIDENCE)) / math.log(1.05))
    new_model = refit_with_spot_checks(model, settled_votes, {2: passed_checks, 5: [False] * 9, 7: [True] * 8})
    assert (new_model.withdrawal, new_model.backed_off_at, new_model.threshold) == (Withdrawal(3, 9), 9, None)


def test_undecided_period_is_withdrawn_only_if_the_threshold_is_lost(model, settled_votes):
    failures = {4: [True, False, False]}
    assert refit_with_spot_checks(model, settled_votes, failures).withdrawal is None
    new_model = refit_with_spot_checks(model, settled_votes[settled_votes["key"] < 20], failures)
    assert (new_model.withdrawal, new_model.backed_off_at) == (Withdrawal(1, 9), None)


@pytest.mark.parametrize("changes", [{"max_false_rate": 0.5}, {"tested_after_version": None}])
def test_spot_checks_under_another_limit_or_release_cause_no_withdrawal(model, settled_votes, changes):
    new_model = refit_with_spot_checks(replace(model, **changes), settled_votes, {4: [True] * 8})
    assert (new_model.withdrawal, new_model.tested_after_version) == (None, 9)


def test_promotion_is_unsupported_if_new_model_favours_rival_or_no_candidate():
    records = dict.fromkeys(ACCURATE_ROOTS, TrackRecord(100, 100, weight=2.0, copy_group=None))
    records |= dict.fromkeys(COPIERS, TrackRecord(100, 50, weight=0.05, copy_group=1))
    model = TrustModel(0.05, 100, records, intercept=-1.0)
    accurate_votes = np.array([TRUE_CANDIDATE, TRUE_CANDIDATE, NO_VOTE, NO_VOTE])
    votes = build_votes(
        dict.fromkeys(ACCURATE_ROOTS, accurate_votes) | dict.fromkeys(COPIERS, np.full(4, ATTACK_CANDIDATE))
    )
    promoted_candidates = votes["key"].map({0: TRUE_CANDIDATE, 1: ATTACK_CANDIDATE, 2: ATTACK_CANDIDATE})
    votes["promoted_under"] = np.where(votes["candidate"] == promoted_candidates, 7, np.nan)
    assert find_unsupported_promotions(model, votes) == [1, 2]
    assert find_unsupported_promotions(replace(model, backed_off_at=7), votes) == []


def test_unusual_dissent_prevents_promotion():
    roots = [f"site:{index}" for index in range(12)]
    records = dict.fromkeys(roots, TrackRecord(100, 100, weight=2.0, copy_group=None))
    model = TrustModel(0.05, 100, records, threshold=Threshold(1.0, 100, 0, 0.01, 0.8, max_dissent=0.5))
    assert score_one_key(model, (TRUE_CANDIDATE, roots[:9])).is_proven
    assert not score_one_key(model, (TRUE_CANDIDATE, roots[:9]), (ATTACK_CANDIDATE, roots[9:])).is_proven


def test_candidate_without_quorum_is_not_proven(model):
    votes = build_votes({root: np.array([TRUE_CANDIDATE]) for root in ACCURATE_ROOTS})
    assert score_keys(model, votes)["is_proven"].all()
    assert not score_keys(model, votes.assign(quorum=False))["is_proven"].any()


def test_scores_are_independent_of_order_duplicates_and_chunking(settled_votes, model):
    expected = score_keys(model, settled_votes)
    pd.testing.assert_frame_equal(
        score_keys(model, pd.concat([settled_votes, settled_votes]).sample(frac=1, random_state=0)), expected
    )
    chunks = [score_keys(model, chunk) for _, chunk in settled_votes.groupby(settled_votes["key"] // 7)]
    pd.testing.assert_frame_equal(pd.concat(chunks), expected)


def test_model_round_trips_through_json(model):
    assert TrustModel.from_document(json.loads(json.dumps(model.to_document(), allow_nan=False))) == model


@pytest.mark.parametrize("max_false_rate", [0.2, 0.05, 0.01])
def test_threshold_requires_enough_cases_without_errors(max_false_rate):
    votes = build_votes({root: np.full(get_min_case_count(max_false_rate), TRUE_CANDIDATE) for root in ACCURATE_ROOTS})
    assert fit_model(votes, max_false_rate).threshold
    assert fit_model(votes[votes["key"] > 0], max_false_rate).threshold is None


def test_biased_cases_train_weights_only(settled_votes):
    model = fit_model(settled_votes, 0.05, is_unbiased=False)
    assert model.roots
    assert model.threshold is None


def test_overfitted_noise_yields_no_threshold():
    generator = np.random.default_rng(2)
    votes = build_votes(
        {
            f"user:{index}": np.where(generator.random(100) < 0.5, TRUE_CANDIDATE, ATTACK_CANDIDATE)
            for index in range(200)
        }
    )
    truth = generator.choice([TRUE_CANDIDATE, ATTACK_CANDIDATE], 100)
    votes["is_right"] = votes["candidate"] == truth[votes["key"]]
    model = fit_model(votes, 0.1)
    assert (score_keys(model, votes)["candidate"] == truth).all()
    assert model.threshold is None
