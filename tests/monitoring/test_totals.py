"""The running totals agree with the ledger and the facts, whether or not a run has merged them."""

from concurrent.futures import ThreadPoolExecutor

from secondsource.store.repositories.metrics import merge_totals
from support import get_time_ago, make_authoritative_field, make_check_field, make_corroborate_field, make_quorum_claims
from support.cases import get_case_id, make_conflicting_claims, reject_case
from support.monitoring import make_plan_claims, make_plan_rows

EQUIVALENT_QUERIES = (
    (
        "select hour, field, system, kind, reason_code, sum(decisions) from decisions_by_hour group by 1, 2, 3, 4, 5",
        "select date_trunc('hour', decided_at), coalesce(field, ''), coalesce(system, ''), kind, reason_code::text,"
        " count(*) from ledger where reason_code is not null group by 1, 2, 3, 4, 5",
    ),
    (
        "select field, verified_hour, facts from facts_by_hour",
        "select field, date_trunc('hour', verified_at), count(*) from memory_readonly group by 1, 2",
    ),
    (
        "select age_from_seconds, sum(reads), sum(stale) from reads_by_hour group by 1",
        "select (select max(edge) from unnest(get_read_age_buckets()) as edge"
        " where edge <= greatest(read_age_seconds, 0)),"
        " count(*), count(*) filter (where reason_code = 'DROP_STALE')"
        " from decisions where read_time is not null"
        " and kind in ('evaluation', 'reverification') group by 1",
    ),
)


def assert_totals_match_history(store):
    auditor = store.connect("auditor")
    for _ in ("unmerged", "merged"):
        for totals_query, history_query in EQUIVALENT_QUERIES:
            assert sorted(auditor.execute(totals_query)) == sorted(auditor.execute(history_query)) != []
        merge_totals(store.connect("promoter"))


def test_totals_match_the_ledger_after_every_kind_of_change(store):
    store.apply_policy(
        {
            "plan": make_check_field(reverify_every="1h"),
            "city": make_corroborate_field(),
            "name": make_authoritative_field("app"),
        }
    )
    store.write_export({id: {"plan": "pro", "as_of": get_time_ago(hours=id + 0.5)} for id in range(30)})
    store.run_pipeline(
        make_plan_claims(range(32)) + make_conflicting_claims("user:1") + make_quorum_claims("user:2", "city", "Oslo"),
        chunk_size=5,
    )
    assert_totals_match_history(store)

    store.write_export(
        make_plan_rows(range(20)) | make_plan_rows(range(20, 28), "free"), as_of=get_time_ago(seconds=-20)
    )
    store.reverify_facts()
    store.run_pipeline()
    reject_case(store, get_case_id(store, "user:1"))
    for name in ("Ada", "Ida"):
        store.record_claims([{"subject": "user:2", "field": "name", "value": name}], owner="app")
    assert_totals_match_history(store)

    store.run_command("forget", "user:2")
    assert "user:2" not in store.get_facts("plan")
    assert_totals_match_history(store)
    assert store.execute_sql("select from fact_total where facts <= 0 union all select from decision_change") == []


def test_merge_totals_does_not_block_on_an_open_writer(store):
    store.apply_policy({"plan": make_check_field()})
    insert_statement = (
        "insert into ledger (kind, actor, field, reason_code) values ('recheck', 'rule.x', 'plan', 'DROP_STALE')"
    )
    open_writer, other_writer = store.connect("promoter"), store.connect("promoter")
    other_writer.execute("set lock_timeout = '5s'")
    with open_writer.transaction():
        open_writer.execute(insert_statement)
        other_writer.execute(insert_statement)
        merge_totals(other_writer)
    merge_totals(other_writer)
    assert store.execute_sql("select sum(decisions) from decision_total") == [{"sum": 2}]


def test_refusal_counters_grow_with_hours_and_writers_and_not_with_calls(store):
    store.apply_policy({"plan": make_check_field()})
    writers, call_count = [store.connect("writer") for _ in range(4)], 300

    def record_refusals(writer):
        for _ in range(call_count):
            writer.execute("select record_client_refusals('{plan}', '{value_invalid}')")

    with ThreadPoolExecutor(len(writers)) as executor:
        list(executor.map(record_refusals, writers))
    hours = store.execute_sql("select count(*) as row_count, sum(claim_count) from refusal_count group by hour")
    assert sum(hour["sum"] for hour in hours) == len(writers) * call_count
    # A row that is inserted after a writer's snapshot can cause one more insert, so the bound is not exact.
    assert max(hour["row_count"] for hour in hours) <= 3 * len(writers)
