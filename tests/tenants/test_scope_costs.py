"""The rows read for one subject are linear in its scopes, and constant for one scope."""

import pytest

from support import (
    get_time_ago,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
    wait_until,
)

SCOPE_COUNT = 300
ROWS_READ_QUERY = """
select relname,
       seq_tup_read + coalesce((select sum(idx_tup_read) from pg_stat_user_indexes where relid = stats.relid), 0) as n
from pg_stat_user_tables as stats
where relid in (select attrelid from pg_attribute where attname = 'scope') and relname <> 'login_scope'
"""
OTHER_CONNECTIONS_QUERY = "select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()"


def generate_traffic(store, indexes):
    """Give user:1 a fact, a tombstone, a case and a waiting draft in each scope, from identically named sources."""
    scopes = [f"tenant-{index}" for index in indexes]
    store.record_claims(
        [make_claim("user:1", "city", city, scope=scope) for scope in scopes for city in ("Bern", "Rome")], owner="app"
    )
    for _ in range(2):
        claims = []
        for scope in scopes:
            claims += [
                make_claim("user:1", "plan", plan, "chat:1", parents="user:1", scope=scope) for plan in ("pro", "free")
            ]
            claims += [make_claim("user:1", "city", "Oslo", "summary:1", parents="chat:1", scope=scope)]
            claims += [make_claim("user:1", "name", "Sam", "chat:1", scope=scope)]
            claims += [row | {"scope": scope} for row in make_quorum_claims("user:1", "city", "Bern")]
        store.run_pipeline(claims)


def count_rows_read(store):
    # A connection reports its statistics when it closes.
    wait_until(lambda: not store.execute_sql(OTHER_CONNECTIONS_QUERY))
    return {row["relname"]: row["n"] for row in store.execute_sql(ROWS_READ_QUERY)}


def find_tables_over_limit(store, operation, row_limit):
    initial_counts = count_rows_read(store)
    operation()
    counts = {table: count - initial_counts[table] for table, count in count_rows_read(store).items()}
    assert counts["memory_draft"] > 0
    return {table: count for table, count in counts.items() if count > row_limit}


@pytest.fixture(scope="module")
def shared_store(new_store):
    with new_store() as store:
        fields = {
            "plan": make_check_field(),
            "city": make_corroborate_field(owners=["app"]),
            "name": make_corroborate_field(self_attested=True),
        }
        store.apply_policy(fields, systems={"crm": make_export_system(scopes="any")})
        store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
        generate_traffic(store, range(SCOPE_COUNT))
        yield store


def test_pipeline_reads_rows_linear_in_scope_count(shared_store):
    def run_pipeline():
        generate_traffic(shared_store, range(SCOPE_COUNT))
        shared_store.reverify_facts(force=True)

    assert find_tables_over_limit(shared_store, run_pipeline, SCOPE_COUNT**2 // 2) == {}


def test_explain_reads_rows_linear_in_scope_count(shared_store):
    def run_explain():
        assert len(shared_store.run_command("explain", "user:1", "--json").json["keys"]) >= 3 * SCOPE_COUNT

    assert find_tables_over_limit(shared_store, run_explain, SCOPE_COUNT**2 // 2) == {}


def test_explain_of_one_scope_reads_no_other_scope(shared_store):
    def run_explain():
        shared_store.run_command("explain", "user:1", "city", "--scope", "tenant-7")

    shared_store.execute_sql("analyze")
    assert find_tables_over_limit(shared_store, run_explain, SCOPE_COUNT // 2) == {}
