"""Opens, lists and ends incidents. However many keys one affects, it is one case for its system."""

from collections.abc import Collection, Sequence
from datetime import datetime

from secondsource.rules.incidents import Incident, IncidentKind
from secondsource.rules.reasons import Reason
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("incidents")

CASE_REASONS = {
    IncidentKind.OUTAGE: Reason.NEEDS_REVIEW_CHECKER_ERROR,
    IncidentKind.HOLD: Reason.NEEDS_REVIEW_MASS_DEMOTION,
    IncidentKind.REVERTED_EXPORT: Reason.NEEDS_REVIEW_AMBIGUOUS,
}


def list_incidents(
    connection: Connection, system: str | None = None, kind: IncidentKind | None = None
) -> list[Incident]:
    """Return the incidents of `system` and `kind`, or of any where that is None, by system and field."""
    return fetch_rows(connection, Incident, SQL["list_incidents"], {"system": system, "kind": kind and kind.value})


def lock_case(promoter: Connection, system: str, kind: IncidentKind) -> int | None:
    """Lock the open case of `system` of this `kind` until the transaction ends, and return its id, if any."""
    return fetch_value(promoter, SQL["lock_case"], {"system": system, "kind": kind.value})


def open_incident(
    promoter: Connection,
    system: str,
    kind: IncidentKind,
    field: str | None,
    *,
    message: str | None = None,
    export_digest: str | None = None,
    modified_at: datetime | None = None,
) -> int | None:
    """Open or update an incident on `field` of `system`, which discards any ruling on it. Return its case, if any."""
    parameters = {"system": system, "kind": kind.value, "field": field}
    details = {"message": message, "export_digest": export_digest, "modified_at": modified_at}
    with promoter.transaction():
        case_id = None
        while kind in CASE_REASONS and (case_id := lock_case(promoter, system, kind)) is None:
            reason = CASE_REASONS[kind]
            promoter.execute(SQL["open_case"], parameters | {"reason": reason.value, "actor": reason.actor})
        promoter.execute(SQL["open_incident"], {**parameters, **details, "case_id": case_id})
    return case_id


def end_incidents(
    connection: Connection,
    system: str,
    kind: str,
    fields: Collection[str | None],
    opened_before: datetime | None = None,
) -> None:
    """End the incidents of `system` and `kind` on `fields`, in which None stands for the whole system."""
    query = "select end_incidents(%s, %s, %s, coalesce(%s, timestamptz 'infinity'))"
    connection.execute(query, [system, str(kind), [field or "" for field in fields], opened_before])


def close_cases(promoter: Connection, case_ids: Sequence[int]) -> None:
    """Close `case_ids`, whose cause a later read or trust model has removed."""
    if case_ids:
        promoter.execute("select close_cases(%s::bigint[])", [format_integer_array(case_ids)])
