"""The queries of `audit.sql`. All but `save_checkpoint` need a connection inside `open_snapshot`."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

from psycopg import sql
from psycopg.types.json import Jsonb

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.row_formats import expand_placeholders

SQL = load_queries("audit")

MAX_ID = 2**63 - 1
CHUNK_ROWS = 1000
# Seals commit almost in the order of their ledger ids, so the links near a range are searched before the whole chain.
SEAL_SEARCH_MARGINS = (16, 4096, MAX_ID)


class ChainCursor(NamedTuple):
    """The point after `row_offset` rows of the seal at `position`. `max_ledger_id` is that of all earlier rows."""

    position: int = 1
    row_offset: int = 0
    max_ledger_id: int = -MAX_ID


CHAIN_START, CHAIN_END = ChainCursor(), ChainCursor(MAX_ID, 0, MAX_ID)


class SealChunk(NamedTuple):
    """Up to CHUNK_ROWS rows of one seal. `row_texts` is None outside the requested range, and a deleted row is b""."""

    position: int
    link: bytes
    written_by: str
    ledger_ids: list[int]
    digests: bytes
    row_texts: list[bytes] | None


class Checkpoint(NamedTuple):
    """The row of `audit_checkpoint`."""

    head: str | None
    new_from: ChainCursor
    old_from: ChainCursor
    facts_from: int | None
    cursors: dict[str, int | None]


class FactDiscrepancy(NamedTuple):
    """A key whose fact differs from its promotions. `difference` names a column, or a case of the query."""

    ledger_id: int
    difference: str
    subject: str
    field: str
    scope: str


@contextmanager
def open_snapshot(connection: Connection, snapshot_id: str | None = None) -> Iterator[Connection]:
    """Yield `connection` in a read-only transaction on a new snapshot, or on the exported `snapshot_id`."""
    with connection.transaction():
        connection.execute(SQL["configure_transaction"], prepare=False)
        if snapshot_id:
            connection.execute(sql.SQL("set transaction snapshot {}").format(snapshot_id), prepare=False)
        yield connection


def export_snapshot(snapshot: Connection) -> str:
    """Return an id with which another connection can open the same snapshot."""
    return fetch_value(snapshot, "select pg_export_snapshot()")


@contextmanager
def force_hash_joins(snapshot: Connection, *, allow_sequential_scans: bool = False) -> Iterator[None]:
    """Apply planner settings that force hash joins, and index scans unless `allow_sequential_scans`."""
    with snapshot.transaction(force_rollback=True):  # The rollback restores the settings.
        _fetch_rows(snapshot, SQL["force_hash_joins"], allow_sequential_scans=allow_sequential_scans)
        yield


def find_hidden_tables(snapshot: Connection, tables: Iterable[str]) -> list[str]:
    """Return those of `tables` that are missing, replaced by a view, or filtered by row-level security."""
    return [table for (table,) in _fetch_rows(snapshot, SQL["find_hidden_tables"], tables=list(tables))]


def get_admin_login(snapshot: Connection) -> str:
    """Return the role that owns the ledger."""
    query = "select pg_get_userbyid(relowner)::text from pg_class where oid = 'secondsource.ledger'::regclass"
    return fetch_value(snapshot, query)


def get_last_link(snapshot: Connection) -> tuple[int, bytes] | None:
    """Return the position and the hash of the chain's last link."""
    query = "select position, link from secondsource.ledger_link order by position desc limit 1"
    return next(iter(_fetch_rows(snapshot, query)), None)


def get_links(snapshot: Connection, positions: Iterable[int]) -> dict[int, bytes]:
    """Return the hash of the link at each of `positions` that the chain has."""
    query = "select position, link from secondsource.ledger_link where position = any (%(positions)s::bigint[])"
    return dict(_fetch_rows(snapshot, query, positions=list(positions)))


def list_seal_sizes(snapshot: Connection, first_position: int, limit: int) -> list[tuple[int, int]]:
    """Return the position and the row count of at most `limit` seals, from `first_position` on."""
    return _fetch_rows(snapshot, SQL["list_seal_sizes"], first_position=first_position, limit=limit)


def stream_seal_chunks(
    snapshot: Connection, start: ChainCursor = CHAIN_START, end: ChainCursor = CHAIN_END
) -> Generator[SealChunk, None, None]:
    """Yield, in chain order, every chunk of each seal that has rows from `start` up to `end`."""
    parameters = {
        "start_position": start.position,
        "start_offset": start.row_offset,
        "end_position": end.position,
        "end_offset": end.row_offset,
        "chunk_rows": CHUNK_ROWS,
    }
    with snapshot.cursor().copy(expand_placeholders(SQL["stream_seal_chunks"]), parameters) as copy:
        copy.set_types(["bigint", "bytea", "text", "bigint[]", "bytea", "bytea"])
        # A damaged seal can have a null anywhere.
        for position, link, written_by, ledger_ids, digests, joined_rows in copy.rows():
            row_texts = None if joined_rows is None else bytes(joined_rows).split(b"\0")
            ledger_ids = [ledger_id or 0 for ledger_id in ledger_ids or ()]
            yield SealChunk(
                position, bytes(link or b""), written_by or "", ledger_ids, bytes(digests or b""), row_texts
            )


def get_row_texts(snapshot: Connection, ledger_ids: list[int]) -> list[bytes]:
    """Return the hashed text of each of the rows `ledger_ids`."""
    return [row_text for (row_text,) in _fetch_rows(snapshot, SQL["get_row_texts"], ledger_ids=ledger_ids)]


def find_unsealed_ids(snapshot: Connection, start: ChainCursor, end: ChainCursor, limit: int) -> list[int]:
    """Return at most `limit` ledger ids between the `max_ledger_id` of `start` and of `end` that no link covers."""
    id_range = {"after_id": start.max_ledger_id, "last_id": end.max_ledger_id, "limit": limit}
    for margin in SEAL_SEARCH_MARGINS:
        positions = {"first_position": start.position - margin, "last_position": min(end.position + margin, MAX_ID)}
        if not (rows := _fetch_rows(snapshot, SQL["find_unsealed_ids"], **id_range, **positions)):
            break
    return [ledger_id for (ledger_id,) in rows]


def find_fact_discrepancies(
    snapshot: Connection, start: str | None, end: str | None, limit: int
) -> list[FactDiscrepancy]:
    """Return at most `limit` discrepancies among the subjects from `start` up to `end`. None is an open bound."""
    rows = _fetch_rows(snapshot, SQL["find_fact_discrepancies"], start=start, end=end, limit=limit)
    return [FactDiscrepancy(*row) for row in rows]


def find_policy_discrepancies(snapshot: Connection, limit: int) -> list[tuple[int | None, int]]:
    """Return the ledger id, if any, and the version of at most `limit` policies that differ from their ledger rows."""
    return _fetch_rows(snapshot, SQL["find_policy_discrepancies"], limit=limit)


def count_unapplied_rows(snapshot: Connection, timeout: timedelta) -> tuple[int, int | None]:
    """Return the number of unapplied ledger rows, and the id of one that is older than `timeout`, if any."""
    return _fetch_rows(snapshot, SQL["count_unapplied_rows"], timeout=timeout)[0]


def get_subject(snapshot: Connection, ledger_id: int | None) -> str | None:
    """Return the subject of the row `ledger_id`, or None if it has none or was erased."""
    query = "select nullif(subject, '') from secondsource.ledger where ledger_id = %(ledger_id)s"
    return fetch_value(snapshot, query, {"ledger_id": ledger_id})


def find_next_subject(snapshot: Connection, start: str | None, row_count: int) -> tuple[int | None, str | None]:
    """Return a ledger id and the name of the first subject over `row_count` rows after `start`, or two Nones."""
    return next(iter(_fetch_rows(snapshot, SQL["find_next_subject"], start=start, row_count=row_count)), (None, None))


def get_checkpoint(snapshot: Connection) -> Checkpoint:
    """Return the checkpoint of the incremental verification."""
    query = "select head, new_from, old_from, facts_from, cursors from secondsource.audit_checkpoint"
    head, new_from, old_from, facts_from, cursors = next(iter(_fetch_rows(snapshot, query)), [None] * 5)
    return Checkpoint(head, ChainCursor(*new_from or ()), ChainCursor(*old_from or ()), facts_from, cursors or {})


def save_checkpoint(promoter: Connection, checkpoint: Checkpoint) -> None:
    """Replace the stored checkpoint with `checkpoint`."""
    chain_cursors = {"new_from": list(checkpoint.new_from), "old_from": list(checkpoint.old_from)}
    promoter.execute(
        SQL["save_checkpoint"], checkpoint._asdict() | chain_cursors | {"cursors": Jsonb(checkpoint.cursors)}
    )


def _fetch_rows(snapshot: Connection, query: str, **parameters: Any) -> list[Any]:
    # Not prepared: a generic plan for an arbitrary range would read the whole ledger.
    return snapshot.execute(expand_placeholders(query), parameters or None, prepare=False).fetchall()
