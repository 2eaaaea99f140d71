"""A receipt's `draft_id`, `wait_until_settled`, and the notification of a worker."""

from datetime import timedelta

import psycopg
import pytest

from secondsource import Binding, Receipt, Refused, UsageError
from secondsource.client.langgraph import FactStore
from secondsource.store.repositories import worker
from support import make_claim
from support.workers import SETTLE_TIMEOUT_SECONDS, run_worker


def get_draft_ids(store):
    return {row["subject"]: row["draft_id"] for row in store.execute_sql("select subject, draft_id from memory_draft")}


def test_receipts_have_the_ids_of_their_drafts(client_store, open_client):
    writer = open_client("Writer")
    first = writer.record_claim("user:1", "city", "Oslo", "site:a", claim_id="1")
    assert writer.record_claim("user:1", "city", "Oslo", "site:a", claim_id="1").draft_id == first.draft_id
    claims = [
        make_claim("user:9", "city", "Oslo"),
        make_claim("user:2", "born", "not a date"),
        make_claim("untyped", "city", "Oslo"),
        {"subject": "user:1", "field": "city", "value": "Oslo", "source_id": "site:a", "claim_id": "1"},
        *[{"subject": "user:3", "field": "city", "value": "Oslo", "source_id": "site:a", "claim_id": "3"}] * 2,
        make_claim("user:4", "city", "Oslo"),
    ]
    receipts = writer.record_claims(claims)
    quarantined = writer.record_claim("user:5", "city", "Oslo", "site:a", quarantine=True)
    draft_ids = get_draft_ids(client_store)
    assert [receipt.draft_id for receipt in receipts] == [draft_ids.get(claim["subject"]) for claim in claims]
    assert (first.draft_id, quarantined.draft_id) == (draft_ids["user:1"], draft_ids["user:5"])
    assert writer.wait_until_settled(quarantined, 0)


def test_draft_is_settled_once_its_rows_are_applied_whatever_the_verdict(client_store, open_client):
    writer = open_client("Writer")
    client_store.record_claims([{"subject": "user:2", "field": "plan", "value": "pro"}], owner="billing")
    client_store.write_export(
        {1: {"plan": "pro"}, 2: {"plan": "free"}}, as_of=client_store.execute_sql("select now()")[0]["now"]
    )
    promoted, contradicted, awaiting_quorum = writer.record_claims(
        [make_claim("user:1", "plan", "pro"), make_claim("user:2", "plan", "pro"), make_claim("user:1", "city", "Oslo")]
    )
    assert not any(writer.wait_until_settled(receipt, 0.01) for receipt in (promoted, contradicted, awaiting_quorum))
    with client_store.open_pipeline() as service:
        service.plan_drafts()
        service.read_batches()
        assert not writer.wait_until_settled(promoted, 0)
        service.evaluate_batches()
        assert [writer.wait_until_settled(receipt, 0) for receipt in (promoted, contradicted)] == [False, False]
        service.apply_ledger_rows()
    assert all(
        writer.wait_until_settled(receipt, timedelta(0)) for receipt in (promoted, contradicted, awaiting_quorum)
    )


def test_refused_receipt_and_invalid_arguments_return_immediately(open_client):
    writer = open_client("Writer")
    assert not writer.wait_until_settled(writer.record_claim("untyped", "city", "Oslo", "site:a"), 3600)
    for timeout in (-1, float("nan"), float("inf"), None, "1"):
        with pytest.raises(UsageError, match="timeout must be"):
            writer.wait_until_settled(Receipt(True, None, 1), timeout)
    with pytest.raises(UsageError, match="must be a Receipt"):
        writer.wait_until_settled(1, 1)


def test_plain_sql_waits_only_for_drafts_in_the_scope_of_its_login(client_store):
    acme, globex = (client_store.connect("writer", scope=scope) for scope in ("acme", "globex"))
    ((draft_id,),) = acme.execute("select draft_id from record_claim('user:1', 'city', 'Oslo', 'site:a')")
    statement = "select wait_until_settled(%s, '10 ms')"
    assert acme.execute(statement, [draft_id]).fetchone() == (False,)
    client_store.run_pipeline()
    assert acme.execute(statement, [draft_id]).fetchone() == (True,)
    assert globex.execute(statement, [draft_id]).fetchone() == (False,)
    assert acme.execute(statement, [draft_id + 1]).fetchone() == (False,)
    with pytest.raises(psycopg.errors.InvalidParameterValue, match="timeout must be"):
        acme.execute("select wait_until_settled(1, null)")


def test_fact_store_waits_for_the_pass_and_tells_whether_a_value_is_a_fact(client_store, clients):
    client_store.write_export({1: {"plan": "pro"}})
    binding, namespace = Binding("chat:1", "user:1", subjects=["user:1"]), ("user", "1")
    fact_store = FactStore(*clients[:2], binding, settle_timeout=SETTLE_TIMEOUT_SECONDS)
    with run_worker(client_store):
        fact_store.put(namespace, "plan", {"value": "PRO"})
        assert fact_store.get(namespace, "plan").value == {"value": "pro", "basis": "checked"}
        fact_store.put(namespace, "city", {"value": "Oslo"})
    claims = [("plan", " PRO"), ("plan", "free"), ("plan", "unlisted"), ("plan", None), ("city", "Oslo")]
    assert [fact_store.is_fact(namespace, *claim) for claim in claims] == [True, False, False, False, False]
    with pytest.raises(Refused, match="not allow"):
        fact_store.is_fact(("user", "2"), "plan", "pro")


def test_only_the_first_write_after_a_request_notifies(client_store, clients):
    writer, promoter = clients[0], client_store.connect("promoter")
    worker.register_worker(promoter)

    def count_notifications():
        promoter.execute("select")  # The server delivers committed notifications before it answers.
        return len(list(promoter.notifies(timeout=0)))

    writer.record_claim("user:1", "city", "Oslo", "site:a")
    assert count_notifications() == 0
    worker.request_notification(promoter)
    for _ in range(3):
        writer.record_claim("user:1", "city", "Oslo", "site:a")
    assert count_notifications() == 1
    worker.request_notification(promoter)
    writer.record_claims([make_claim("user:2", "city", "Oslo")])
    assert count_notifications() == 1
