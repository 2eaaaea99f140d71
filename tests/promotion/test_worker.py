"""The resident worker. `tests/faults/test_worker_faults.py` interrupts it."""

import logging
import threading
from datetime import timedelta

from secondsource.cli.worker import RepeatFilter
from secondsource.monitoring.health_checks import HEALTH_CHECKS_BY_NAME, run_health_checks
from secondsource.promotion.service import PromotionService
from secondsource.store.repositories import worker as worker_queries
from secondsource.store.repositories.budgets import spend_budget
from secondsource.store.repositories.metrics import merge_totals
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_export_system, wait_until
from support.systems import make_system, serve_http
from support.workers import SETTLE_TIMEOUT_SECONDS, record_and_settle, run_worker


def check_worker(store):
    with store.home.connect("auditor") as auditor:
        (result,) = run_health_checks(auditor, [HEALTH_CHECKS_BY_NAME["worker_alive"]])
    return result


def test_worker_promotes_each_route_and_loads_each_export_version_once(store, caplog):
    caplog.set_level(logging.INFO, "secondsource")
    fields = {"plan": make_check_field(), "zone": make_corroborate_field("timezone", self_attested=True)}
    store.apply_policy(fields)
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}})
    with run_worker(store) as writer:
        record_and_settle(writer, "user:1", "zone", "Europe/Oslo", "user:1")
        assert store.get_facts() == {"user:1": "Europe/Oslo"}
        record_and_settle(writer, "user:1", "plan", "pro")
        store.apply_policy(fields | {"city": make_corroborate_field()})
        record_and_settle(writer, "user:2", "plan", "pro")
        assert store.get_facts("plan") == {"user:1": "pro"}
        assert caplog.text.count("Loaded crm.csv") == 1

        store.write_export({3: {"plan": "team"}}, system="new").replace(store.path / "crm.csv")
        record_and_settle(writer, "user:3", "plan", "team")
        assert caplog.text.count("Loaded crm.csv") == 2
    assert store.get_facts("plan") == {"user:1": "pro", "user:3": "team"}
    totals = "select sum(decisions) from decisions_by_hour where kind = 'evaluation'"
    assert store.execute_sql(totals) == [{"sum": 4}]
    assert "user:" not in caplog.text


def test_slow_system_delays_no_other_and_its_backlog_becomes_one_batch(store):
    is_requested, may_answer = threading.Event(), threading.Event()

    def answer(request):
        is_requested.set()
        may_answer.wait(SETTLE_TIMEOUT_SECONDS)
        return 200, {"tier": "gold"}

    with serve_http(answer) as url:
        systems = {"slow": make_system("http", url=f"{url}/{{id}}", read_time="live", timeout="120s")}
        store.apply_policy({"plan": make_check_field(), "tier": make_check_field(system="slow")}, systems=systems)
        store.write_export({1: {"plan": "pro"}})
        with run_worker(store) as writer:
            receipts = [writer.record_claim("user:0", "tier", "gold", "user:0")]
            assert is_requested.wait(SETTLE_TIMEOUT_SECONDS)
            receipts += [writer.record_claim(f"user:{n}", "tier", "gold", "user:0") for n in range(1, 6)]
            record_and_settle(writer, "user:1", "plan", "pro")
            assert not writer.wait_until_settled(receipts[0], 0)
            may_answer.set()
            assert all(writer.wait_until_settled(receipt, SETTLE_TIMEOUT_SECONDS) for receipt in receipts)
    batch_sizes = "select count(*) from ledger where field = 'tier' group by decided_at order by decided_at"
    assert [row["count"] for row in store.execute_sql(batch_sizes)] == [1, 5]


def test_worker_shares_the_budget_and_resumes_when_it_has_room(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(budget="3/hour")})
    store.write_export({n: {"plan": "pro"} for n in range(5)})
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in range(2)])
    with run_worker(store) as writer:
        receipts = writer.record_claims([make_claim(f"user:{n}", "plan", "pro") for n in range(2, 5)])
        assert writer.wait_until_settled(receipts[0], SETTLE_TIMEOUT_SECONDS)
        assert len(store.get_facts()) == 3
        store.execute_sql("update budget_use set used_at = used_at - interval '1 hour'")
        assert all(writer.wait_until_settled(receipt, SETTLE_TIMEOUT_SECONDS) for receipt in receipts)


def test_worker_recovers_the_drafts_of_an_outage_without_a_run(store):
    store.apply_policy({"plan": make_check_field()})
    with run_worker(store) as writer:
        record_and_settle(writer, "user:1", "plan", "pro")
        writer.record_claim("user:2", "plan", "pro", "user:2")
        store.write_export({1: {"plan": "pro"}, 2: {"plan": "pro"}}, system="new").replace(store.path / "crm.csv")
        wait_until(lambda: len(store.get_facts()) == 2)
    assert store.get_reasons()["user:1"] == ["NEEDS_REVIEW_CHECKER_ERROR", "PROMOTE_INDEPENDENT_MATCH"]


def test_missed_notification_costs_no_draft_and_an_idle_worker_runs_no_pass(store, monkeypatch):
    poll_count, pass_count, run_small_pass = [0], [0], PromotionService.run_small_pass

    def count_poll_without_requesting(promoter):
        poll_count[0] += 1

    def count_pass(service):
        pass_count[0] += 1
        return run_small_pass(service)

    monkeypatch.setattr(worker_queries, "request_notification", count_poll_without_requesting)
    monkeypatch.setattr(PromotionService, "run_small_pass", count_pass)
    store.apply_policy({"city": make_corroborate_field()})
    with run_worker(store) as writer:
        wait_until(lambda: poll_count[0] > 1)
        record_and_settle(writer, "user:1", "city", "Oslo")
        poll_count[0] = 0
        wait_until(lambda: poll_count[0] > 3)
    assert pass_count == [1]


def test_worker_follows_added_and_removed_systems(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export({1: {"plan": "pro"}})
    store.write_export({2: {"plan": "team"}}, system="erp")
    with run_worker(store) as writer:
        record_and_settle(writer, "user:1", "plan", "pro")
        store.apply_policy({"plan": make_check_field(system="erp")})
        record_and_settle(writer, "user:2", "plan", "team")
        wait_until(lambda: "worker-crm" not in {thread.name for thread in threading.enumerate()})
    assert store.get_facts()["user:2"] == "team"


def test_health_reports_whether_a_worker_that_has_run_is_alive(store):
    store.apply_policy({"city": make_corroborate_field()})
    assert check_worker(store).passed
    with run_worker(store):
        wait_until(lambda: "1 worker connected" in check_worker(store).detail)
        assert check_worker(store).passed
        assert "Stop it first" in store.run_command("worker", "--unregister", status=1).stderr
    wait_until(lambda: "No worker is running" in check_worker(store).detail)
    assert not check_worker(store).passed
    store.run_command("worker", "--unregister")
    assert check_worker(store).passed


def test_connected_worker_without_a_heartbeat_is_not_alive(store):
    store.apply_policy({"city": make_corroborate_field()})
    worker_queries.register_worker(store.connect("promoter"))
    store.execute_sql("insert into last_run values ('worker', now() - interval '2 minutes')")
    assert not check_worker(store).passed


def test_small_passes_count_together_once_a_worker_has_run(store):
    store.apply_policy({"plan": make_check_field()}, health={"fresh_sample": 3})
    stale_rows = {n: {"plan": "pro", "as_of": get_time_ago(days=2)} for n in range(3)}
    store.write_export(stale_rows | {9: {"plan": "pro"}})
    promoter = store.connect("promoter")
    worker_queries.record_heartbeat(promoter)
    for n in stale_rows:
        store.run_pipeline([make_claim(f"user:{n}", "plan", "pro")])
        merge_totals(promoter)
    (result,) = run_health_checks(promoter, [HEALTH_CHECKS_BY_NAME["system_fresh"]])
    assert not result.passed and "3 of 3" in result.detail


def test_small_reads_share_a_budget_row_and_never_exceed_the_budget(store):
    store.apply_policy({"plan": make_check_field()})
    promoter = store.connect("promoter")
    use_ids = [spend_budget(promoter, "crm", "promote", 1, 20, timedelta(days=7)) for _ in range(21)]
    assert use_ids.pop() is None and len(set(use_ids)) <= 2
    assert store.execute_sql("select sum(keys) from budget_use") == [{"sum": 20}]


def test_log_filter_passes_a_repeated_message_once_a_minute():
    record_filter = RepeatFilter()
    records = [{"msg": message, "created": 1000 + age} for message, age in [("a", 0), ("a", 1), ("b", 2), ("a", 61)]]
    assert [record_filter(logging.makeLogRecord(record)) for record in records] == [True, False, True, True]
