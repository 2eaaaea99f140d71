"""The queries of `planning.sql`. Each takes the promoter's connection, and those that write need the planning lock."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("planning")


@dataclass(frozen=True)
class Window:
    """From `start`, up to but not including `end`. None leaves that side open."""

    start: datetime | None = None
    end: datetime | None = None


class QueuedGroup(NamedTuple):
    """The queue's entries of one field and shard, which hold all the queued drafts of their keys."""

    field: str
    entry_ids: list[int]
    draft_count: int


class PlannedBatch(NamedTuple):
    """A new batch, and the number of its drafts and rechecks."""

    batch_id: int
    draft_count: int
    recheck_count: int


def acquire_planning_lock(connection: Connection) -> None:
    """Keep other runs from planning drafts until the transaction ends."""
    connection.execute("select acquire_planning_lock()")


def count_arrivals(connection: Connection, budgeted_fields: list[str], systems: list[str | None]) -> None:
    """Add the unseen drafts of `systems` to the hourly totals, and the distinct keys of `budgeted_fields`."""
    connection.execute(SQL["count_arrivals"], {"budgeted_fields": budgeted_fields, "systems": systems})


def delete_expired_state(connection: Connection, pending_for: timedelta, guessing_window: timedelta) -> None:
    """Delete rechecks older than `pending_for`, unmatched drafts older than `guessing_window`, and old budget use."""
    connection.execute(SQL["delete_expired_state"], {"pending_for": pending_for, "guessing_window": guessing_window})


def resume_drafts_awaiting_quorum(connection: Connection, pending_for: timedelta) -> None:
    """Queue the drafts that have waited longer than `pending_for`, and some that may have gained a root."""
    connection.execute(SQL["resume_drafts_awaiting_quorum"], {"pending_for": pending_for})


def list_queued_groups(connection: Connection, window: Window, systems: list[str | None]) -> list[QueuedGroup]:
    """Return the queue's entries of `systems` that were accepted within `window`, the latest arrivals first."""
    return fetch_rows(connection, QueuedGroup, SQL["list_queued_groups"], {"systems": systems, **asdict(window)})


def list_unscreened_entries(connection: Connection, entry_ids: Sequence[int]) -> list[list[int]]:
    """Return those of `entry_ids` that may hold drafts which need no read, in groups of a bounded size."""
    return [
        ids
        for (ids,) in connection.execute(SQL["list_unscreened_entries"], {"entry_ids": format_integer_array(entry_ids)})
    ]


def mark_screened(connection: Connection, entry_ids: Sequence[int]) -> list[int]:
    """Mark `entry_ids` as screened, and return their drafts' ids."""
    return fetch_value(connection, SQL["mark_screened"], {"entry_ids": format_integer_array(entry_ids)})


def select_drafts_round_robin(connection: Connection, entry_ids: Sequence[int], max_keys: int) -> tuple[list[int], int]:
    """Return the ids of the drafts of up to `max_keys` keys among `entry_ids`, and the number of those keys."""
    if not max_keys:
        return [], 0
    parameters = {"entry_ids": format_integer_array(entry_ids), "max_keys": max_keys}
    ((draft_ids, key_count),) = connection.execute(SQL["select_drafts_round_robin"], parameters)
    return draft_ids, key_count


def split_entries(connection: Connection, entry_ids: Sequence[int], draft_ids: Sequence[int]) -> list[int]:
    """Move `draft_ids` out of `entry_ids` into entries of their own, and return the new entries' ids."""
    parameters = {"entry_ids": format_integer_array(entry_ids), "draft_ids": format_integer_array(draft_ids)}
    return fetch_value(connection, SQL["split_entries"], parameters) if draft_ids else []


def select_due_rechecks(
    connection: Connection, fields: list[str], window: Window, pending_for: timedelta, max_keys: int | None
) -> list[int]:
    """Return the ids of the due rechecks of up to `max_keys` keys of `fields`, started within `window`."""
    parameters = {"fields": fields, "pending_for": pending_for, "max_keys": max_keys, **asdict(window)}
    return fetch_value(connection, SQL["select_due_rechecks"], parameters)


def create_draft_batches(
    connection: Connection, system: str | None, entry_ids: Sequence[int], recheck_ids: Sequence[int], batch_size: int
) -> list[PlannedBatch]:
    """Put `entry_ids` and `recheck_ids` in batches of about `batch_size`. `system` is None if they need no read."""
    arrays = {"entry_ids": format_integer_array(entry_ids), "recheck_ids": format_integer_array(recheck_ids)}
    parameters = {**arrays, "system": system, "batch_size": batch_size}
    return [PlannedBatch(*row) for row in connection.execute(SQL["create_draft_batches"], parameters, prepare=False)]
