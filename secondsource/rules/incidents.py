"""What is wrong with a system. An incident is opened, alerted on, ruled on or recovered from, and ended."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum

from secondsource.policy import Policy
from secondsource.rules.records import Record

# After a rejection, a system that is no export gets a new case this often, while it fails its samples.
NEW_CASE_INTERVAL = timedelta(days=1)


class IncidentKind(StrEnum):
    """The column `incident.kind`. Each but the last is also the `CaseKind` of its case."""

    OUTAGE = "outage"
    HOLD = "hold"
    REVERTED_EXPORT = "reverted_export"
    LOW_MATCH_RATE = "low_match_rate"


class Incident(Record, frozen=True):
    """A row of the table `incident`. `field` is None if it concerns the whole system."""

    system: str
    kind: str
    field: str | None
    opened_at: datetime
    case_id: int | None = None
    message: str | None = None
    export_digest: str | None = None
    modified_at: datetime | None = None
    is_approved: bool | None = None
    ruled_at: datetime | None = None


def list_unavailable_fields(policy: Policy, incidents: Iterable[Incident]) -> set[str]:
    """Return the fields of `policy` whose system decides nothing while it has `incidents`."""
    return {
        name
        for incident in incidents
        if incident.kind != IncidentKind.LOW_MATCH_RATE and not incident.is_approved
        for name in ([incident.field] if incident.field else policy.get_system_fields(incident.system))
    }


def is_rejection_in_force(hold: Incident, export_digest: str | None, now: datetime) -> bool:
    """Return whether a reviewer's rejection of `hold` covers data with `export_digest` that fails a sample at `now`."""
    if hold.ruled_at is None:
        return False
    return export_digest == hold.export_digest if export_digest else now - hold.ruled_at < NEW_CASE_INTERVAL
