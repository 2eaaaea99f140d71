"""The hot paths stay off history, whatever PostgreSQL's statistics say.

The server counts the rows that its plans read, which covers the statements inside functions and triggers too.
"""

import pytest

from secondsource.audit.incremental import verify_incrementally
from secondsource.monitoring.health_checks import HEALTH_CHECKS, run_health_checks
from secondsource.store.repositories.rate_limits import delete_expired_counters
from secondsource.store.row_formats import SEALED_TABLES
from support import (
    get_time_ago,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
    wait_until,
)

HISTORY_SIZE = 5000
GROWING_TABLES = [
    *("ledger", "memory_draft", "memory_readonly", "memory_quarantine", "lineage", "rate_limit_counter"),
    *("tombstone", "review_case", "case_row"),
]
ROWS_READ = """
select relname,
       seq_tup_read + coalesce((select sum(idx_tup_read) from pg_stat_user_indexes where relid = t.relid), 0) as n
from pg_stat_user_tables as t where relname = any (%s)
"""
OTHER_CONNECTIONS = "select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()"


def generate_activity(store, ids):
    """Write facts, demotions, tombstones, lineage and cases for each of `ids`."""
    store.record_claims([make_claim(f"user:{n}", "city", old) for n in ids for old in ("Bern", "Rome")], owner="app")
    claims = []
    for n in ids:
        subject, chat = f"user:{n}", {"parents": f"user:{n}", "claim_id": "1"}
        claims += [make_claim(subject, "plan", "pro" if n % 2 else "free", f"chat:{n}", **chat)]
        claims += [make_claim(subject, "city", "Oslo", f"summary:{n}", parents=f"chat:{n}")]
        claims += make_quorum_claims(subject, "city", "Bern", (f"site:a{n}", f"site:b{n}"))
    store.run_pipeline(claims)


def count_rows_by_table(store):
    wait_until(lambda: not store.execute_sql(OTHER_CONNECTIONS))  # a connection reports its counts as it ends
    return {row["relname"]: row["n"] for row in store.execute_sql(ROWS_READ, [GROWING_TABLES])}


def list_scanned_tables(store, before):
    # Sealing reads a table's last block twice: to verify it, and to extend it.
    seal_rows = {name: 2 * table.block_size for name, table in SEALED_TABLES.items()}
    return {
        table
        for table, row_count in count_rows_by_table(store).items()
        if row_count - before[table] > HISTORY_SIZE / 10 + seal_rows.get(table, 0)
    }


@pytest.fixture(scope="module")
def large_store(new_store):
    with new_store() as store:
        fields = {"plan": make_check_field(), "city": make_corroborate_field(owners=["app"])}
        store.apply_policy(
            fields, systems={"crm": make_export_system(budget="9999/hour")}, sources={"rate_limit": "99/hour"}
        )
        for table in GROWING_TABLES:
            store.execute_sql(f"alter table {table} set (autovacuum_enabled = off)")
        # A new version of an export is compared with every fact, so the ticks that are measured share one.
        rows = {n: {"plan": "pro"} for n in [*range(-1, HISTORY_SIZE + 20), *range(90_000, 90_000 + HISTORY_SIZE)]}
        store.write_export(rows, as_of=get_time_ago(hours=1))
        generate_activity(store, range(HISTORY_SIZE))
        # A newer export makes the dropped drafts' first recheck due. After it, they wait in their back-off.
        store.write_export(rows)
        generate_activity(store, [-1])
        yield store


@pytest.mark.parametrize("analyzed", [False, True])
def test_a_tick_reads_only_the_rows_of_its_own_keys(large_store, analyzed):
    if analyzed:
        large_store.execute_sql("analyze " + ", ".join(GROWING_TABLES))
    before, first = count_rows_by_table(large_store), HISTORY_SIZE + 10 * analyzed
    generate_activity(large_store, range(first, first + 5))
    assert not large_store.reverify_facts()
    large_store.run_command("explain", "user:7", "city")
    assert count_rows_by_table(large_store)["ledger"] > before["ledger"]
    assert list_scanned_tables(large_store, before) == set()


def test_the_checks_read_no_history_but_the_share_of_ledger_intact(large_store):
    large_store.execute_sql("analyze " + ", ".join(GROWING_TABLES))
    before = count_rows_by_table(large_store)
    with large_store.home.connect("auditor") as auditor:
        assert run_health_checks(auditor, [check for check in HEALTH_CHECKS if check.name != "ledger_intact"])
    # The cases of recent weeks are counted, and here all are recent.
    assert list_scanned_tables(large_store, before) <= {"review_case"}


def test_ledger_intact_reads_the_same_rows_over_a_longer_history(large_store):
    def count_rows_read():
        before = count_rows_by_table(large_store)
        with large_store.home.connect("promoter") as promoter:
            assert verify_incrementally(promoter, row_limit=100).passed
        return {table: row_count - before[table] for table, row_count in count_rows_by_table(large_store).items()}

    row_counts = count_rows_read()
    generate_activity(large_store, range(90_000, 90_000 + HISTORY_SIZE // 5))
    growth = {table: row_count - row_counts[table] for table, row_count in count_rows_read().items()}
    assert max(growth.values()) < HISTORY_SIZE / 10, growth


def test_the_first_pending_drafts_are_found_without_reading_the_settled_ones(large_store):
    large_store.record_claims([make_claim("user:new", "plan", "pro")])
    before = count_rows_by_table(large_store)
    assert "user:new" in large_store.run_command("drafts", "--pending", "--field", "plan").stdout
    assert "ledger" not in list_scanned_tables(large_store, before)


def test_deleting_expired_counters_reads_a_sample_of_the_open_windows(large_store):
    before = count_rows_by_table(large_store)
    with large_store.home.connect("promoter") as promoter:
        assert delete_expired_counters(promoter) == 0
    assert list_scanned_tables(large_store, before) == set()


@pytest.mark.parametrize("truncates", [True, False])
def test_a_load_after_a_rollback_and_a_vacuum_updates_no_brin_summary(store, truncates):
    store.apply_policy({"city": make_corroborate_field()})
    admin = store.connect("admin")
    for table in ("memory_draft", "lineage"):
        admin.execute(f"alter table {table} set (autovacuum_enabled = off)")
    load = """
        select record_claims(
            array_agg('user:' || n), array_agg(text 'city'), array_agg(text 'Oslo'), array_agg('email:' || n),
            parent_ids => array_agg('user:' || n), parent_claim_numbers => array_agg(n)
        ) from generate_series(1, 10000) as n"""
    with admin.transaction(force_rollback=True):
        admin.execute(load)
    admin.execute(f"vacuum (truncate {truncates}) memory_draft, lineage")
    with admin.transaction():
        admin.execute(load)
    # Only a range with no summary is summarized. The 10,000 rows fill 4 ranges of drafts and 3 of edges.
    assert admin.execute(
        "select brin_summarize_new_values('memory_draft_by_source'), brin_summarize_new_values('lineage_by_parent')"
    ).fetchone() == (4, 3)
