"""The health check on the resident worker."""

from collections.abc import Iterator
from datetime import timedelta

from secondsource.formatting import format_count, format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext
from secondsource.store.repositories.worker import get_liveness

HEARTBEAT_INTERVAL = timedelta(seconds=10)
MAX_HEARTBEAT_AGE = 6 * HEARTBEAT_INTERVAL


def check_worker_alive(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if a worker has run, and none is connected with a heartbeat within MAX_HEARTBEAT_AGE."""
    heartbeat_at, connected_count = get_liveness(context.connection)
    if heartbeat_at is None:
        yield Finding(None, True, "No worker has run. It is optional: `secondsource worker` starts one.")
        return
    age = max(context.now - heartbeat_at, timedelta(0))
    connected = f"{format_count(connected_count, 'worker')} connected" if connected_count else "No worker is running"
    detail = f"{connected}. The last heartbeat was {format_short_duration(age.total_seconds())} ago."
    yield Finding(None, connected_count > 0 and age <= MAX_HEARTBEAT_AGE, detail)
