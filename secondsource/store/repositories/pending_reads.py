"""Stores and resumes pending reads, and picks the keys with which a system is probed."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from msgspec.structs import astuple

from secondsource.rules.records import Cause, Key, PendingRead
from secondsource.store.arrays import format_integer_array, format_text_array
from secondsource.store.connection import Connection, fetch_rows
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_states import KEY_TYPES, KeyLookup, copy_rows, format_key_arrays

SQL = load_queries("pending_reads")

COLUMN_TYPES = KEY_TYPES | {
    **dict.fromkeys(PendingRead.__struct_fields__[1:-1], "text"),
    **dict.fromkeys(["started_at", "due_at", "min_read_time"], "timestamptz"),
    **{"attempt_count": "int2", "draft_id": "int8"},
}


def _build_pending_read(subject: str, field: str, scope: str, *columns: object) -> PendingRead:
    return PendingRead(Key(subject, field, scope), *columns)  # type: ignore[arg-type]


def get_pending_reads(lookup: KeyLookup) -> dict[Key, list[PendingRead]]:
    """Return the pending reads of the keys of `lookup`."""
    return lookup.fetch_rows(SQL["get_pending_reads"], _build_pending_read, "pending_read")


def list_rechecks(
    promoter: Connection, read_ids: Iterable[int]
) -> list[tuple[int, int | None, str, str, str, str, str | None, datetime | None]]:
    """Return read_id, draft_id, the key and the value of each of `read_ids`, and a restoration's source and time."""
    return promoter.execute(SQL["list_rechecks"], [format_integer_array(read_ids)], binary=True).fetchall()


def replace_pending_reads(promoter: Connection, deleted_ids: Collection[int], added: Sequence[PendingRead]) -> None:
    """Delete the pending reads `deleted_ids`, and store `added`."""
    if deleted_ids:
        query = "delete from pending_read where read_id = any (%s::bigint[])"
        promoter.execute(query, [format_integer_array(deleted_ids)], prepare=False)
    copy_rows(promoter, "pending_read", COLUMN_TYPES, [(*astuple(read.key), *astuple(read)[1:-1]) for read in added])


def make_facts_due(promoter: Connection, keys: Sequence[Key], members: Sequence[str]) -> None:
    """Make due the facts of `members` on `keys`, which are parallel, unless they are gone or already forced."""
    if keys:
        parameters = format_key_arrays(keys) | {"members": format_text_array(members)}
        promoter.execute(SQL["make_facts_due"], parameters, prepare=False)


def resume_for_newer_data(promoter: Connection, system: str, fields: Collection[str], newest: datetime) -> None:
    """Record that `system` has fresh data as of `newest`, and resume the reads of `fields` that wait for it."""
    promoter.execute(SQL["resume_for_newer_data"], {"system": system, "fields": sorted(fields), "newest": newest})


def restart_backoff(promoter: Connection, fields: Collection[str], cause: Cause) -> None:
    """Give the reads of `fields` that have `cause` all their attempts again, the first at once."""
    promoter.execute("select restart_backoff(%s, %s)", [sorted(fields), [cause.value]])


def sample_waiting_key(promoter: Connection, fields: Collection[str]) -> list[Key]:
    """Return a random key of `fields` that waits only for newer data, if there is any."""
    return fetch_rows(promoter, Key, SQL["sample_waiting_key"], [sorted(fields)])


def sample_queued_keys(promoter: Connection, fields: Collection[str], key_count: int) -> list[Key]:
    """Return up to `key_count` random keys of the queued drafts of `fields`."""
    return fetch_rows(promoter, Key, SQL["sample_queued_keys"], [sorted(fields), key_count])


def get_latest_fact_keys(connection: Connection, fields: Collection[str], key_count: int) -> list[Key]:
    """Return the distinct keys of the `key_count` most recently verified facts of `fields`."""
    parameters = {"fields": sorted(fields), "key_count": key_count}
    return list(dict.fromkeys(fetch_rows(connection, Key, SQL["get_latest_fact_keys"], parameters)))
