"""Runs a worker in the test process."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from secondsource import Writer
from secondsource.promotion.worker import Worker

SETTLE_TIMEOUT_SECONDS = 120


@contextmanager
def run_worker(store):
    """Run a worker on `store` in a thread, and yield a Writer."""
    worker = Worker(store.home)
    with ThreadPoolExecutor(1) as executor, Writer(store.home.get_url("writer")) as writer:
        result = executor.submit(worker.run)
        try:
            yield writer
        finally:
            worker.request_stop()
        result.result()


def record_and_settle(writer, subject, field, value, source_id="user:author"):
    """Record a claim with `writer`, and assert that a worker settles it."""
    receipt = writer.record_claim(subject, field, value, source_id)
    assert writer.wait_until_settled(receipt, SETTLE_TIMEOUT_SECONDS), receipt
