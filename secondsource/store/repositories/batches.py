"""The batches of a pass. Each function takes the promoter's connection.

A worker holds a batch by a session's advisory lock, so that it can read a system outside any transaction. An admin's
change deletes every batch, held or not, and the worker then discards its reads.
"""

from collections.abc import Collection, Container, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.session_locks import hold_session_lock

SQL = load_queries("batches")

Job = Literal["promote", "reverify"]
Stage = Literal["read", "evaluate"]


@dataclass(frozen=True)
class Batch:
    """A part of a pass, with the columns of the table `batch`. `system` is None if its drafts need no read."""

    batch_id: int
    job: Job
    system: str | None
    planned_at: datetime
    shards: list[int]
    draft_ids: list[int]
    recheck_ids: list[int]
    subjects: list[str]
    fields: list[str]
    scopes: list[str]
    members: list[str]
    reads: bytes | None


class BatchSelection(NamedTuple):
    """The batches of `job` that are ready for `stage`. `systems` and `batch_ids` restrict them, if given."""

    job: Job
    stage: Stage | None
    systems: Container[str | None] | None = None
    batch_ids: Container[int] | None = None


def get_batch_sizes(connection: Connection, selection: BatchSelection) -> dict[int, int]:
    """Return, by id, the sizes of the batches in `selection`, at any stage if it names none."""
    job, stage, systems, batch_ids = selection
    rows = connection.execute(SQL["list_batches"], [job])
    return {
        batch_id: size
        for batch_id, size, system, batch_stage in rows
        if stage in (None, batch_stage)
        and (systems is None or system in systems)
        and (batch_ids is None or batch_id in batch_ids)
    }


def lock_batch(connection: Connection, batch_id: int, *, wait: bool) -> AbstractContextManager[bool]:
    """Hold the batch `batch_id`, and yield True. Without `wait`, yield False if another worker holds it."""
    return hold_session_lock(connection, f"batch {batch_id}", wait=wait)


def dequeue_batches(connection: Connection, selection: BatchSelection) -> Generator[tuple[int, int], None, None]:
    """Yield the id and size of each batch in `selection`, while holding its lock.

    The batches that other workers hold are awaited last, so none is left when this ends.
    """
    while sizes := get_batch_sizes(connection, selection):
        for batch_id, should_wait in [*((batch_id, False) for batch_id in sizes), (next(iter(sizes)), True)]:
            with lock_batch(connection, batch_id, wait=should_wait) as is_locked:
                if is_locked:
                    if batch_id in get_batch_sizes(connection, selection):
                        yield batch_id, sizes[batch_id]
                    break


def list_batches_in_window(connection: Connection, window: Window) -> set[int]:
    """Return the ids of the batches of `promote` whose drafts were all accepted within `window`."""
    return set(fetch_rows(connection, int, SQL["list_batches_in_window"], asdict(window)))


@contextmanager
def open_pipeline_transaction(connection: Connection) -> Iterator[None]:
    """Open a transaction in which the policy, revocations and erasures do not change."""
    with connection.transaction():
        connection.execute("select acquire_pipeline_lock()")
        yield


def get_batch(connection: Connection, batch_id: int) -> Batch | None:
    """Return the batch `batch_id`, or None if it is finished or an admin's change has released it."""
    row = connection.execute(SQL["get_batch"], [batch_id], binary=True).fetchone()
    return Batch(*row) if row else None


def save_reads(connection: Connection, batch: Batch, reads: bytes) -> None:
    """Store `reads` with `batch`, unless it has been released."""
    connection.execute("update batch set reads = %b where batch_id = %s", [reads, batch.batch_id])


def release_unread_batches(connection: Connection, batch: Batch) -> None:
    """Return to the queue the drafts of the other unread batches of the system of `batch` that no worker holds."""
    connection.execute(SQL["release_unread_batches"], [batch.system, batch.batch_id])


def delete_batch(connection: Connection, batch: Batch) -> bool:
    """Delete `batch`, whose outcome is written in the same transaction. Return False if it has been released."""
    return bool(connection.execute("delete from batch where batch_id = %s", [batch.batch_id]).rowcount)


def enqueue_drafts(connection: Connection, draft_ids: Collection[int]) -> None:
    """Return `draft_ids`, which were in a batch and got no verdict, to the queue."""
    if draft_ids:
        connection.execute("select enqueue_drafts(%s::bigint[])", [format_integer_array(draft_ids)])


def count_unapplied_rows(connection: Connection, window: Window | None = None) -> dict[int, int]:
    """Return, by shard, the number of committed ledger rows that have yet to take effect.

    With `window`, only for the shards that have such a verdict on a draft that was accepted within it.
    """
    parameters = {"is_all": window is None, **asdict(window or Window())}
    return dict(connection.execute(SQL["count_unapplied_rows"], parameters).fetchall())


def count_pending_drafts(connection: Connection) -> int:
    """Return the number of drafts that have no verdict."""
    return fetch_value(connection, "select drafts from pending_count")
