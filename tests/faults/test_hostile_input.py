"""Input at and past the limits, from a file through to a run."""

from itertools import pairwise

import pytest

from secondsource import Writer
from secondsource.admin import sources
from secondsource.admin.erasure import erase_subject
from support import make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.faults import assert_nothing_lost_or_repeated

LARGE_COUNT = 10_000


@pytest.fixture(autouse=True)
def policy_and_invariants(store):
    store.apply_policy(
        {"city": make_corroborate_field(), "plan": make_check_field()}, sources={"rate_limit": "100000/hour"}
    )
    store.write_export({1: {"plan": "pro"}})
    yield
    assert_nothing_lost_or_repeated(store)


def test_lineage_cycle_counts_as_one_source(store):
    cycle = [make_claim("user:1", "city", "Oslo", f"site:{n}", parents=f"site:{(n + 1) % 3}") for n in range(3)]
    assert not store.run_pipeline(cycle)
    assert store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:other")]) == {"PROMOTE_CORROBORATED": 4}
    assert sources.revoke_source(store.connect("admin"), "site:0").demoted == 1


def test_deep_lineage_chain_counts_as_one_source(store):
    names = ["site:root", *(f"note:{n}" for n in range(LARGE_COUNT))]
    chain = [make_claim("user:1", "city", "Oslo", child, parents=parent) for parent, child in pairwise(names)]
    assert store.run_pipeline([*chain, make_claim("user:1", "plan", "free", names[-1])]) == {"DROP_CONTRADICTED": 1}
    assert store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:other")]) == {
        "PROMOTE_CORROBORATED": LARGE_COUNT + 1
    }
    assert sources.revoke_source(store.connect("admin"), "site:root").demoted == 1


def test_deep_chain_of_roots_refuses_whole_file(store):
    chain = [make_claim("user:1", "city", "Oslo", f"site:{n + 1}", parents=f"site:{n}") for n in range(LARGE_COUNT)]
    assert "too complex" in store.run_command("ingest", store.write_claims(chain), status=1).stderr
    assert not store.execute_sql("select from lineage")


def test_source_with_many_parents_is_dependent_on_each(store):
    summary = make_claim("user:1", "city", "Oslo", "note:1", parents=[f"site:{n}" for n in range(LARGE_COUNT)])
    assert not store.run_pipeline([summary, make_claim("user:1", "city", "Oslo", "site:77")])
    erase_subject(store.connect("admin"), "note:1")
    assert store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:other")]) == {"PROMOTE_CORROBORATED": 3}


@pytest.mark.parametrize(("text", "repeat_count"), [("a\0b", 1), ("x", 100_000_000)], ids=["NUL", "100 MB"])
def test_unstorable_value_refuses_only_its_claim(store, text, repeat_count):
    invalid_value = text * repeat_count
    claims = [make_claim("user:2", "city", invalid_value), *make_quorum_claims("user:1", "city", "Oslo")]
    result = store.run_command("ingest", claims_file := store.write_claims(claims), "--json", status=1)
    claims_file.unlink()
    assert (result.json["accepted"], result.json["refused"]) == (2, 1)
    assert len(result.stdout + result.stderr) < 20_000
    with Writer(store.home.get_url("writer")) as writer:
        assert not writer.record_claim("user:2", "city", invalid_value, source_id="site:a").accepted
    assert store.run_pipeline() == {"PROMOTE_CORROBORATED": 2}


def test_long_values_are_split_into_more_batches(store):
    store.record_claims([make_claim(f"user:{n}", "city", "x" * 4000, f"user:{n}") for n in range(LARGE_COUNT + 1)])
    with store.open_pipeline() as service:
        service.plan_drafts()
    assert len(store.execute_sql("select from batch")) == 3
    assert not store.run_pipeline()


def test_nul_in_any_name_refuses_only_its_claim(store):
    columns = ("subject", "field", "scope", "source_id", "parent_source_id", "claim_id", "observed_at")
    invalid_claims = [make_claim("user:2", "city", "Oslo") | {column: "user:\0"} for column in columns]
    store.record_claims([*invalid_claims, *make_quorum_claims("user:1", "city", "Oslo")], refused=len(invalid_claims))
    assert store.run_pipeline() == {"PROMOTE_CORROBORATED": 2}


@pytest.mark.parametrize("invalid_value", ["a\0b", "x" * 100_000], ids=["NUL", "long"])
def test_unstorable_system_value_affects_only_its_key(store, invalid_value):
    store.write_export({1: {"plan": "pro"}, 2: {"plan": invalid_value}})
    reasons = store.run_pipeline([make_claim("user:1", "plan", "pro"), make_claim("user:2", "plan", "pro")])
    assert reasons == {"PROMOTE_INDEPENDENT_MATCH": 1, "NEEDS_REVIEW_CHECKER_ERROR": 1}
