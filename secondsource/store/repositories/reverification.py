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
    query = "select exists (select from list_selected_facts(%s::text[], %s::interval[], %s::text, null))"
    return fetch_value(connection, query, [list(cadences), list(cadences.values()), selection])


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


def count_unread_facts(
    connection: Connection, cadences: Cadences, fact_filter: FactFilter, unavailable_fields: Collection[str]
) -> tuple[int, int]:
    """Count the facts of `fact_filter` that are unread or met an outage of `unavailable_fields`, and those held."""
    parameters = _build_parameters(cadences, fact_filter) | {"unavailable_fields": list(unavailable_fields)}
    (counts,) = connection.execute(SQL["count_unread_facts"], parameters, prepare=False)
    return counts


def force_unverified_facts(
    promoter: Connection, cadences: Cadences, fact_filter: FactFilter, unavailable_fields: Collection[str] = ()
) -> None:
    """Make the facts that `count_unread_facts` counts due, and those whose read was stale."""
    parameters = _build_parameters(cadences, fact_filter) | {"unavailable_fields": list(unavailable_fields)}
    promoter.execute(SQL["force_unverified_facts"], parameters, prepare=False)


def delete_obsolete_reads(promoter: Connection, fields: Collection[str]) -> None:
    """Delete the pending re-verifications of `fields` whose fact is gone."""
    promoter.execute(SQL["delete_obsolete_reads"], [list(fields)], prepare=False)


def find_subject_ledger_id(connection: Connection, subject: str) -> int | None:
    """Return the id of a ledger row that promoted a fact of `subject`, or None if it has no fact."""
    return fetch_value(connection, "select min(ledger_id + 0) from memory_readonly where subject = %s", [subject])


def get_ledger_subject(connection: Connection, ledger_id: int) -> str:
    """Return the subject of the row `ledger_id`, or "", which no fact has, if it has none or was erased."""
    return fetch_value(connection, "select normalize_name(subject) from ledger where ledger_id = %s", [ledger_id]) or ""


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
