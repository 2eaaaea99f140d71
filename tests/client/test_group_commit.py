"""Concurrent calls of `record_claim`, which share commits."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondsource import AsyncWriter, Claim, Receipt, Refused, StoreUnavailable, Writer
from secondsource.client import group_commit
from secondsource.client.group_commit import AsyncCallQueue, BlockingCallQueue

CALL_COUNT = 200


def make_arguments(number):
    """Every tenth claim has an invalid value, and every tenth from the fifth has no root."""
    value = "maybe" if number % 10 == 0 else "yes"
    return f"user:{number}", "active", value, f"{'note' if number % 10 == 5 else 'site'}:{number}"


def record_from_threads(url):
    with Writer(url) as writer, ThreadPoolExecutor(32) as executor:
        return list(executor.map(lambda number: writer.record_claim(*make_arguments(number)), range(CALL_COUNT)))


def record_from_tasks(url):
    async def record_all():
        async with AsyncWriter(url) as writer:
            return await asyncio.gather(*(writer.record_claim(*make_arguments(n)) for n in range(CALL_COUNT)))

    return asyncio.run(record_all())


@pytest.mark.parametrize("record_concurrently", [record_from_threads, record_from_tasks])
def test_each_concurrent_call_gets_its_own_receipt(client_store, record_concurrently):
    receipts = record_concurrently(client_store.urls["Writer"])

    rows = client_store.connect("auditor").execute("select draft_id, subject, accepted_at from memory_draft").fetchall()
    expected_subjects = {receipt.draft_id: f"user:{n}" for n, receipt in enumerate(receipts) if n % 5}
    assert {draft_id: subject for draft_id, subject, _ in rows} == expected_subjects
    assert len(rows) == 160
    assert all("boolean" in receipt.reason for receipt in receipts[0::10])
    assert all("has no parent" in receipt.reason for receipt in receipts[5::10])
    assert len({accepted_at for *_, accepted_at in rows}) < len(rows)


def make_claims(count):
    return [Claim(f"user:{number}", "city", "Oslo", "site:a") for number in range(count)]


def echo_subjects(claims):
    return [Receipt(False, claim.subject) for claim in claims]


def submit_as_one_group(monkeypatch, send_group, cancelled_count=0):
    """Submit eight claims while two sends are in progress, cancel the first ones in flight, and return the outcomes."""
    monkeypatch.setattr(group_commit, "MAX_WAIT_SECONDS", 60)

    async def submit_all():
        queue = AsyncCallQueue(None)

        async def send(claims):
            await asyncio.sleep(0)
            if len(claims) == 1:
                return echo_subjects(claims)
            for task in tasks[2 : 2 + cancelled_count]:
                task.cancel()
            await asyncio.sleep(0)
            return send_group(claims)

        tasks = [asyncio.create_task(queue.submit_claim(claim, send)) for claim in make_claims(10)]
        return (await asyncio.gather(*tasks, return_exceptions=True))[2:]

    return asyncio.run(submit_all())


def raise_error(error):
    def send_group(claims):
        raise error

    return send_group


def test_claims_of_a_refused_group_are_sent_alone(monkeypatch):
    outcomes = submit_as_one_group(monkeypatch, raise_error(Refused("the lineage is too complex")))
    assert outcomes == echo_subjects(make_claims(10)[2:])


def test_claims_of_a_group_that_lost_its_connection_are_not_sent_again(monkeypatch):
    error = StoreUnavailable("The connection was lost")
    assert submit_as_one_group(monkeypatch, raise_error(error)) == [error] * 8


def test_cancelling_the_call_that_sends_a_group_does_not_affect_the_others(monkeypatch):
    cancelled, *outcomes = submit_as_one_group(monkeypatch, echo_subjects, cancelled_count=1)
    assert isinstance(cancelled, asyncio.CancelledError)
    assert outcomes == echo_subjects(make_claims(10)[3:])


def test_call_does_not_wait_for_blocked_sends():
    queue, claims = BlockingCallQueue(None), make_claims(3)
    started, released = threading.Barrier(3), threading.Event()

    def send_when_released(group):
        started.wait(60)
        assert released.wait(60)
        return echo_subjects(group)

    with ThreadPoolExecutor(2) as executor:
        futures = [executor.submit(queue.submit_claim, claim, send_when_released) for claim in claims[:2]]
        started.wait(60)
        last_receipt = queue.submit_claim(claims[2], echo_subjects)
        released.set()
        assert [*(future.result() for future in futures), last_receipt] == echo_subjects(claims)
