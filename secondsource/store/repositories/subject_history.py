"""The queries of `subject_history.sql`. Each takes the `selection` of one subject's keys."""

from dataclasses import asdict, dataclass

from psycopg.rows import dict_row

from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.store.records import Record

SQL = load_queries("subject_history")


@dataclass(frozen=True)
class Selection:
    """The keys of `subject`, in one `field` and `scope`, or in all where that is None."""

    subject: str
    field: str | None
    scope: str | None


def list_tombstones(connection: Connection, selection: Selection) -> list[Record]:
    """Return the latest tombstone of each key and value, oldest first."""
    return _fetch_records(connection, "list_tombstones", selection)


def list_cases(connection: Connection, selection: Selection) -> list[Record]:
    """Return the open and closed cases, oldest first, each with the `ledger_ids` of its rows."""
    return _fetch_records(connection, "list_cases", selection)


def list_served_intervals(connection: Connection, selection: Selection) -> list[Record]:
    """Return each interval in which a value was served, oldest first."""
    return _fetch_records(connection, "list_served_intervals", selection)


def list_held_facts(connection: Connection, selection: Selection) -> list[Record]:
    """Return the facts that are in a hold, or that a `rejected` hold kept, each with its read."""
    return _fetch_records(connection, "list_held_facts", selection)


def list_unconfirmed_facts(connection: Connection, selection: Selection) -> list[Record]:
    """Return the facts that their last re-verification did not confirm, with its reason code as `last_reason`."""
    return _fetch_records(connection, "list_unconfirmed_facts", selection)


def get_waiting_draft_ids(connection: Connection, selection: Selection) -> set[int]:
    """Return the ids of the drafts that wait for a quorum."""
    return {row["draft_id"] for row in _fetch_records(connection, "list_waiting_drafts", selection)}


def get_rechecks(connection: Connection, selection: Selection) -> dict[int | None, Record]:
    """Return `due_at` and `min_read_time` for each scheduled recheck, by draft id."""
    return {row["draft_id"]: row for row in _fetch_records(connection, "list_rechecks", selection)}


def list_edges(connection: Connection, selection: Selection, drafts: list[Record]) -> list[Record]:
    """Return `source_id`, `parent_id` and `scope` for each edge above the subject and the sources of `drafts`."""
    source_ids, scopes = (format_text_array([draft[column] for draft in drafts]) for column in ("source_id", "scope"))
    return _fetch_records(connection, "list_edges", selection, source_ids=source_ids, scopes=scopes)


def list_own_claims(connection: Connection, selection: Selection) -> list[Record]:
    """Return the drafts whose source is the subject."""
    return _fetch_records(connection, "list_own_claims", selection)


def list_children(connection: Connection, selection: Selection) -> list[str]:
    """Return the sources whose parent is the subject."""
    return [row["source_id"] for row in _fetch_records(connection, "list_children", selection)]


def _fetch_records(connection: Connection, query_name: str, selection: Selection, **parameters: str) -> list[Record]:
    with connection.cursor(row_factory=dict_row) as cursor:
        # A prepared statement's generic plan could not use the index on the scope.
        return cursor.execute(SQL[query_name], asdict(selection) | parameters, prepare=False).fetchall()
