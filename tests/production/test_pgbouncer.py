"""The commands behind PgBouncer, in each pool mode."""

import psycopg
import pytest

from secondsource import UsageError
from secondsource.store.connection import connect, fetch_value
from support import make_claim, make_corroborate_field
from support.pgbouncer import run_pgbouncer

CLAIMS = [make_claim("user:1", "city", "Oslo", source_id) for source_id in ("site:a", "site:b")]


@pytest.fixture
def role_urls(store):
    store.apply_policy({"city": make_corroborate_field()})
    return {f"SECONDSOURCE_{role.upper()}_URL": store.home.get_url(role) for role in ("admin", "promoter", "writer")}


def test_init_and_run_work_in_session_mode(store, role_urls, tmp_path):
    store.record_claims(CLAIMS)
    with run_pgbouncer(tmp_path, role_urls, pool_mode="session") as urls:
        store.run_subprocess("init", env=urls)
        store.run_subprocess("run", env=urls)
    assert store.get_facts() == {"user:1": "Oslo"}


def test_transaction_mode_is_refused_only_where_session_state_is_needed(store, role_urls, tmp_path):
    with run_pgbouncer(tmp_path, role_urls, pool_mode="transaction", server_reset_query_always=1) as urls:
        assert "pool_mode = session" in store.run_subprocess("worker", env=urls, status=2).stderr
        store.run_subprocess("ingest", store.write_claims(CLAIMS), env=urls)
    assert store.run_pipeline() == {"PROMOTE_CORROBORATED": 2}


@pytest.mark.parametrize("server_round_robin", [0, 1])
def test_transaction_mode_is_detected_with_idle_backends(role_urls, tmp_path, server_round_robin):
    with run_pgbouncer(tmp_path, role_urls, pool_mode="transaction", server_round_robin=server_round_robin) as urls:
        url = urls["SECONDSOURCE_PROMOTER_URL"]
        with psycopg.connect(url) as first, psycopg.connect(url) as second:  # two open transactions
            assert len({fetch_value(connection, "select pg_backend_pid()") for connection in (first, second)}) == 2
        with pytest.raises(UsageError, match="transaction mode"):
            connect(url)
