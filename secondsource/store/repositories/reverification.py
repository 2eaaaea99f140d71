"""The queries of `reverification.sql`. Each takes the promoter's connection, unless it only reads."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.planning import Window

SQL = load_queries("reverification")

# Each field's `reverify_every`.
Cadences = Mapping[str, timedelta | None]
# Every fact, those that are due, or those that a writer has requested.
Selection = Literal["all", "due", "requested"]


@dataclass(frozen=True)
class FactFilter:
    """The facts of one run of `reverify`.

    Attributes:
        selection: Which facts are eligible.
        started_at: When the run started. It leaves out the facts that another run has read since.
        window: Selects facts by `verified_at`.
        fields: Only these fields, or all if empty.
        scopes: Only these normalized scopes, or all if empty.
        subject: Only this normalized subject, or all if None.
    """

    selection: Selection
    started_at: datetime
    window: Window
    fields: Sequence[str] = ()
    scopes: Sequence[str] = ()
    subject: str | None = None


def has_selected_facts(connection: Connection, cadences: Cadences, selection: Selection = "due") -> bool:
    """Return whether `selection` holds any fact of the fields in `cadences`."""
    parameters = {"fields": list(cadences), "cadences": list(cadences.values()), "selection": selection}
    return fetch_value(connection, SQL["has_selected_facts"], parameters)


def create_fact_batches(
    promoter: Connection,
    system: str,
    cadences: Cadences,
    fact_filter: FactFilter,
    *,
    max_keys: int | None,
    batch_size: int,
) -> None:
    """Put up to `max_keys` facts of `system` that pass `fact_filter` in batches of about `batch_size`."""
    parameters = {"system": system, "max_keys": max_keys, "batch_size": batch_size}
    promoter.execute(SQL["create_fact_batches"], _build_parameters(cadences, fact_filter) | parameters, prepare=False)


def has_reverification_batches(connection: Connection, systems: list[str | None]) -> bool:
    """Return whether any run has planned a re-verification of one of `systems` that is not finished."""
    return fetch_value(connection, SQL["has_reverification_batches"], {"systems": systems})


def count_unread_facts(
    connection: Connection, cadences: Cadences, fact_filter: FactFilter, unavailable_fields: Collection[str]
) -> int:
    """Count the facts that pass `fact_filter`, and were not read or met the outage of one of `unavailable_fields`."""
    parameters = _build_parameters(cadences, fact_filter) | {"unavailable_fields": list(unavailable_fields)}
    ((fact_count,),) = connection.execute(SQL["count_unread_facts"], parameters, prepare=False)
    return fact_count


def request_unverified_facts(
    promoter: Connection, cadences: Cadences, fact_filter: FactFilter, unavailable_fields: Collection[str] = ()
) -> None:
    """Make the facts that `count_unread_facts` counts due, and those whose read was stale."""
    parameters = _build_parameters(cadences, fact_filter) | {"unavailable_fields": list(unavailable_fields)}
    promoter.execute(SQL["request_unverified_facts"], parameters, prepare=False)


def has_requests(connection: Connection) -> bool:
    """Return whether any key has a request."""
    return fetch_value(connection, SQL["has_requests"])


def list_requested_indexes(connection: Connection, key_arrays: Mapping[str, str]) -> list[int]:
    """Return the indexes in `key_arrays` of the keys that a writer has requested."""
    return fetch_value(connection, SQL["list_requested_indexes"], key_arrays)


def delete_answered_requests(promoter: Connection, key_arrays: Mapping[str, str], planned_at: datetime) -> None:
    """Delete the requests on the keys in `key_arrays` that precede their pass, planned at `planned_at`."""
    promoter.execute(SQL["delete_answered_requests"], {**key_arrays, "planned_at": planned_at})


def delete_obsolete_requests(promoter: Connection, checked_fields: Collection[str]) -> None:
    """Delete the requests on keys that have no fact, or whose field is not among `checked_fields`."""
    promoter.execute(SQL["delete_obsolete_requests"], {"checked_fields": list(checked_fields)})


def find_subject_ledger_id(connection: Connection, subject: str) -> int | None:
    """Return the id of a ledger row that promoted a fact of `subject`, or None if it has no fact."""
    return fetch_value(connection, SQL["find_subject_ledger_id"], {"subject": subject})


def get_ledger_subject(connection: Connection, ledger_id: int) -> str:
    """Return the subject of the row `ledger_id`, or "", which no fact has, if it has none or was erased."""
    return fetch_value(connection, SQL["get_ledger_subject"], {"ledger_id": ledger_id})


def _build_parameters(cadences: Cadences, fact_filter: FactFilter) -> dict[str, Any]:
    fields = [name for name in cadences if not fact_filter.fields or name in fact_filter.fields]
    return {
        "fields": fields,
        "cadences": [cadences[name] for name in fields],
        "selection": fact_filter.selection,
        "started_at": fact_filter.started_at,
        "scopes": list(fact_filter.scopes) or None,
        "subject": fact_filter.subject,
        **asdict(fact_filter.window),
    }
