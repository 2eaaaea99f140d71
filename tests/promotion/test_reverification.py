import pytest

from secondsource.promotion.service import Window
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims

MATCH, HELD = "PROMOTE_INDEPENDENT_MATCH", "NEEDS_REVIEW_MASS_DEMOTION"


def make_plan_rows(keys, plan="pro"):
    return {n: {"plan": plan} for n in keys}


def create_due_facts(store, keys=(1,), **field):
    store.apply_policy({"plan": make_check_field(**{"reverify_every": "1h"} | field)})
    store.write_export(make_plan_rows(keys), as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in keys])


def get_case_reasons(store):
    return [
        row["code"]
        for row in store.execute_sql("select reason_code::text as code from review_case where closed_at is null")
    ]


def test_each_verdict_refreshes_demotes_or_opens_a_case(store):
    create_due_facts(store, ["same", "changed", "close", "bad"])
    before = store.run_command("facts", "--json").rows
    rows = {"same": {"plan": "pro"}, "changed": {"plan": "free"}, "close": {"plan": "PRO"}}
    store.write_export(rows | {"bad": {"plan": "pro", "as_of": ""}})
    assert store.reverify_facts() == dict.fromkeys(
        [MATCH, "DROP_CONTRADICTED", "NEEDS_REVIEW_AMBIGUOUS", "NEEDS_REVIEW_CHECKER_ERROR"], 1
    )
    refreshed = {row["subject"]: row not in before for row in store.run_command("facts", "--json").rows}
    assert refreshed == {"user:same": True, "user:close": False, "user:bad": False}
    assert sorted(get_case_reasons(store)) == ["NEEDS_REVIEW_AMBIGUOUS", "NEEDS_REVIEW_CHECKER_ERROR"]


def test_only_what_is_due_is_read_unless_forced(store):
    create_due_facts(store, reverify_every="never")
    assert not store.reverify_facts()
    assert store.reverify_facts(force=True) == {MATCH: 1}


def test_corroborated_facts_are_not_reverified(store):
    store.apply_policy({"city": make_corroborate_field(reverify_every="1s")})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    assert not store.reverify_facts(force=True)


def test_a_window_selects_facts_by_when_they_were_verified(store):
    create_due_facts(store)
    assert not store.reverify_facts(window=Window(end=get_time_ago(hours=3)))
    assert store.reverify_facts(window=Window(get_time_ago(hours=3), get_time_ago(hours=1))) == {MATCH: 1}


@pytest.mark.parametrize(
    ("choice", "fact_count", "case_count", "reread_count"),
    [("review", 1, 1, 1), ("demote", 0, 0, 0), ("keep", 1, 0, 0)],
)
def test_on_missing(store, choice, fact_count, case_count, reread_count):
    create_due_facts(store, on_missing=choice)
    store.write_export(make_plan_rows([2]))
    assert store.reverify_facts() == {"DROP_NO_READ": 1}
    assert store.reverify_facts().total() == reread_count
    assert (len(store.get_facts()), len(get_case_reasons(store))) == (fact_count, case_count)


@pytest.mark.parametrize("export", ["stale", "stale_missing", "older", "header_only", "shifted", "absent"])
def test_a_bad_export_neither_removes_nor_refreshes_a_fact(store, export):
    create_due_facts(store, on_missing="demote")
    before, file = store.run_command("facts", "--json").rows, store.path / "crm.csv"
    {
        "stale": lambda: store.write_export(make_plan_rows([1], "free"), as_of=get_time_ago(days=2)),
        "stale_missing": lambda: store.write_export(make_plan_rows([2]), as_of=get_time_ago(days=2)),
        "older": lambda: store.write_export(make_plan_rows([1], "free"), as_of=get_time_ago(hours=3)),
        "header_only": lambda: file.write_text("id,plan,as_of\n"),
        "shifted": lambda: file.write_text(f"id,plan,as_of\n1,{get_time_ago(seconds=0)},pro\n"),
        "absent": file.unlink,
    }[export]()
    with store.open_pipeline() as pipeline:
        result = pipeline.reverify_facts()
    assert result.unchanged + result.sent_to_review + result.remaining == 1
    assert store.run_command("facts", "--json").rows == before


@pytest.mark.parametrize(("facts", "changed", "held"), [(300, 100, False), (300, 101, True), (500, 100, False)])
def test_hold_threshold_is_independent_of_batch_size(store, facts, changed, held):
    create_due_facts(store, range(facts))
    store.write_export(make_plan_rows(range(facts)) | make_plan_rows(range(changed), "free"))
    with store.open_pipeline(chunk_size=150) as pipeline:
        reasons = pipeline.reverify_facts().reasons
    assert reasons == ({HELD: changed} if held else {MATCH: facts - changed, "DROP_CONTRADICTED": changed})
    assert len(store.get_facts()) == (facts if held else facts - changed)
    assert get_case_reasons(store) == [HELD] * held


def test_open_hold_defers_drafts_and_applies_to_small_passes(store):
    create_due_facts(store, range(120))
    store.write_export(make_plan_rows(range(120), "free"), as_of=get_time_ago(hours=1))
    assert not store.run_pipeline([make_claim(f"user:{n}", "plan", "team") for n in range(110)])
    assert not store.run_pipeline([make_claim("user:119", "plan", "free")])
    assert not store.run_pipeline()
    assert len(store.run_command("drafts", "--pending", "--json").rows) == 111
    assert set(store.get_facts().values()) == {"pro"} and get_case_reasons(store) == [HELD]
    assert "mass demotion" in store.run_command("explain", "user:119").stdout

    store.write_export(make_plan_rows(range(120)))
    assert store.run_pipeline() == {"DROP_CONTRADICTED": 111}
    assert len(store.get_facts()) == 120


def test_requeue_restores_facts_that_a_bad_export_demoted(store):
    create_due_facts(store, [1, 2], owners=["app"])
    store.record_claims([make_claim("user:2", "plan", "team")], owner="app")
    store.write_export(make_plan_rows([1], "free"))
    store.reverify_facts()
    store.write_export(make_plan_rows([1, 2]), as_of=get_time_ago(hours=1))
    assert store.run_command("requeue", "--since", get_time_ago(minutes=5), "--json").json == {"requeued": 1}
    assert store.run_command("requeue", "--since", get_time_ago(minutes=5), "--json").json == {"requeued": 0}
    assert store.run_pipeline() == {MATCH: 1}
    assert store.get_facts() == {"user:1": "pro", "user:2": "team"}
