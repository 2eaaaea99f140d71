"""The `worker` command."""

import gc
import logging
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_home
from secondsource.errors import Refused
from secondsource.home import Home
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from secondsource.store.repositories.worker import get_liveness, unregister_workers

logger = logging.getLogger(__name__)

GARBAGE_COLLECTION_THRESHOLD = 20_000
REPEAT_INTERVAL_SECONDS = 60


class RepeatFilter:
    """Passes each message once in each REPEAT_INTERVAL_SECONDS. An exhausted budget is logged by every pass."""

    def __init__(self) -> None:
        self._messages: set[str] = set()
        self._cleared_at = 0.0

    def __call__(self, record: logging.LogRecord) -> bool:
        if record.created >= self._cleared_at + REPEAT_INTERVAL_SECONDS:
            self._messages, self._cleared_at = set(), record.created
        is_new = record.getMessage() not in self._messages
        self._messages.add(record.getMessage())
        return is_new


def run_worker(
    unregister: Annotated[
        bool, typer.Option("--unregister", help="Start nothing, and make `health` stop expecting a worker.")
    ] = False,
) -> None:
    """Check each draft as soon as it arrives, until SIGTERM or Ctrl-C.

    It applies the same rules and budgets as `run`. The schedule is still needed, for health checks and alerts,
    rechecks and re-verification. Any number of workers may run.
    """
    home = ensure_store_with_fallback(get_home())
    if unregister:
        _unregister_workers(home)
        return
    from secondsource.promotion.worker import Worker

    worker = Worker(home)
    # A full garbage collection over the imported modules takes longer than a pass.
    gc.freeze()
    gc.set_threshold(GARBAGE_COLLECTION_THRESHOLD)
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: worker.request_stop())
    # The worker has its own thread, because a signal handler must not set an event on which its thread waits.
    with output.show_log_records(RepeatFilter()), redirect_stdout(sys.stderr), ThreadPoolExecutor(1) as executor:
        if not executor.submit(worker.run).result():
            logger.warning("The worker has stopped during a pass, which the next worker or run will finish.")
            os._exit(0)  # The interpreter would wait for the threads of that pass.
        logger.info("The worker has stopped.")


def _unregister_workers(home: Home) -> None:
    with home.connect("promoter") as promoter:
        if get_liveness(promoter).connected_count:
            raise Refused("A worker is running, and would register again. Stop it first.")
        was_registered = unregister_workers(promoter)
    output.print_result({"unregistered": was_registered}, "`secondsource health` expects no worker.")
