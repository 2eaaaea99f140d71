"""Waits for a draft's pass by polling, so that a waiting call holds no connection, and works through a pooler."""

import math
import time
from collections.abc import Iterator
from datetime import timedelta

from secondsource.client.pools import Exchange
from secondsource.client.records import Receipt
from secondsource.errors import UsageError
from secondsource.store.repositories.client import build_settled_call

MIN_POLL_SECONDS = 0.005
MAX_POLL_SECONDS = 0.25
# Between those limits, polling adds at most this fraction to the time already waited.
POLL_FRACTION = 0.1


def parse_timeout(name: str, timeout: float | timedelta) -> float:
    """Return `timeout` in seconds. Raise UsageError, which names the parameter `name`, unless it is finite and >= 0."""
    seconds = timeout.total_seconds() if isinstance(timeout, timedelta) else timeout
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
        raise UsageError(f"{name} must be a finite number of seconds, zero or more, or a timedelta.")
    return seconds


def compute_poll_delays(receipt: Receipt, timeout: float | timedelta) -> Iterator[float]:
    """Yield the seconds to sleep before each poll for `receipt`. The last poll is when `timeout` has elapsed."""
    timeout_seconds, started_at = parse_timeout("timeout", timeout), time.monotonic()
    if not isinstance(receipt, Receipt):
        raise UsageError(f"receipt must be a Receipt that a Writer returned, not {type(receipt).__name__}.")
    if not receipt.accepted:
        return
    yield 0
    while (elapsed := time.monotonic() - started_at) < timeout_seconds:
        yield min(max(elapsed * POLL_FRACTION, MIN_POLL_SECONDS), MAX_POLL_SECONDS, timeout_seconds - elapsed)


def check_settled(receipt: Receipt) -> Exchange[bool]:
    """Return whether the accepted `receipt` is settled. One without a draft, such as an owner's, needs no pass."""
    if receipt.draft_id is None:
        return True
    ((is_settled,),) = yield [build_settled_call(receipt.draft_id)]
    return bool(is_settled)
