from secondsource.promotion.service import Window
from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.elapsed_time import start_budget_period

MATCH = "PROMOTE_INDEPENDENT_MATCH"


def apply_budget(store, budget, keys=40, **field):
    store.apply_policy({"plan": make_check_field(**field)}, systems={"crm": make_export_system(budget=budget)})
    store.write_export({n: {"plan": "pro"} for n in range(keys)}, as_of=get_time_ago(hours=2))


def make_plan_claims(keys, source="user:author"):
    return [make_claim(f"user:{n}", "plan", "pro", source) for n in keys]


def test_drafts_of_one_key_share_a_read_and_are_read_oldest_first(store):
    apply_budget(store, "4/day")
    assert store.run_pipeline(make_plan_claims(range(6)) * 2, chunk_size=3) == {MATCH: 8}
    assert set(store.get_facts()) == {f"user:{n}" for n in range(4)}
    assert not store.run_pipeline()
    start_budget_period(store)
    assert store.run_pipeline() == {MATCH: 4}


def test_roots_share_the_budget_round_robin(store):
    apply_budget(store, "4/day")
    flood = [make_claim(f"user:{n}", "plan", "pro", f"email:{n}", parents="user:eve") for n in range(30)]
    store.run_pipeline(flood + make_plan_claims([31], "user:a") + make_plan_claims([32], "user:b"))
    assert set(store.get_facts()) == {"user:0", "user:1", "user:31", "user:32"}


def test_claim_from_the_system_itself_needs_no_budget(store):
    apply_budget(store, "1/day")
    assert store.run_pipeline(make_plan_claims(range(3), "system:crm") + make_plan_claims([5])) == {
        "DROP_NOT_INDEPENDENT": 3,
        MATCH: 1,
    }
    assert store.run_pipeline(make_plan_claims([6], "system:crm") + make_plan_claims([7])) == {
        "DROP_NOT_INDEPENDENT": 1
    }


def test_fifth_of_budget_is_reserved_while_facts_are_due(store):
    apply_budget(store, "10/day", reverify_every="1h")
    assert store.run_pipeline(make_plan_claims(range(30))) == {MATCH: 10}
    start_budget_period(store)
    assert store.run_pipeline() == {MATCH: 8}
    assert store.reverify_facts() == {MATCH: 2}


def test_backfill_stops_at_the_budget_and_resumes_with_other_facts(store):
    apply_budget(store, "none", reverify_every="1h")
    store.run_pipeline(make_plan_claims(range(10)))
    apply_budget(store, "5/day", reverify_every="1h")
    store.write_export({n: {"plan": "pro"} for n in range(10)}, as_of=get_time_ago(days=3))
    assert store.reverify_facts() == {"DROP_STALE": 5} and not store.reverify_facts()
    start_budget_period(store)
    store.reverify_facts()
    assert len(store.get_reasons(kind="reverification")) == 10


def test_outage_is_refunded(store):
    apply_budget(store, "4/day")
    (store.path / "crm.csv").unlink()
    store.run_pipeline(make_plan_claims(range(3)))
    store.write_export({n: {"plan": "pro"} for n in range(3)})
    assert store.run_pipeline() == {MATCH: 3}


def test_a_window_selects_drafts_by_when_they_were_accepted(store):
    apply_budget(store, "none")
    store.record_claims(make_plan_claims([1]))
    boundary = get_time_ago(seconds=0)
    store.record_claims(make_plan_claims([2]))
    with store.open_pipeline() as pipeline:
        assert pipeline.plan_drafts(Window(start=boundary)).drafts == 1
        pipeline.read_batches(), pipeline.evaluate_batches(), pipeline.apply_ledger_rows()
        assert pipeline.count_pending_drafts() == 1
    assert set(store.get_facts()) == {"user:2"}
