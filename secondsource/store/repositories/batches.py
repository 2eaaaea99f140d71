"""The queries of `batches.sql`. Each takes the promoter's connection."""

from collections.abc import Container, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal, NamedTuple

import pandas as pd

from secondsource.rules import frames
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.frames import deserialize_frame, fetch_frame, serialize_frame
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.session_locks import hold_session_lock

SQL = load_queries("batches")

Job = Literal["promote", "reverify"]
Stage = Literal["read", "evaluate"]


@dataclass(frozen=True)
class Batch:
    """A part of a pass. `system` is None if its drafts need no read, and `held_fields` until its pass is read."""

    batch_id: int
    job: Job
    system: str | None
    planned_at: datetime
    shards: list[int]
    size: int
    held_fields: list[str] | None
    has_reads: bool


class ReadPass(NamedTuple):
    """A pass over one system, all of whose batches are read."""

    system: str
    planned_at: datetime
    batch_ids: list[int]


class BatchSelection(NamedTuple):
    """The batches of `job` that are ready for `stage`. `systems` and `batch_ids` restrict them, if given."""

    job: Job
    stage: Stage
    systems: Container[str | None] | None = None
    batch_ids: Container[int] | None = None


def get_batch_sizes(connection: Connection, selection: BatchSelection) -> dict[int, int]:
    """Return, by id, the sizes of the batches in `selection`."""
    job, stage, systems, batch_ids = selection
    rows = connection.execute(SQL["list_batches"], {"job": job, "stage": stage})
    return {
        batch_id: size
        for batch_id, size, system in rows
        if (systems is None or system in systems) and (batch_ids is None or batch_id in batch_ids)
    }


def dequeue_batches(
    connection: Connection, selection: BatchSelection, *, wait: bool = True
) -> Generator[tuple[int, int], None, None]:
    """Yield the id and size of each batch in `selection`, while holding its session lock.

    With `wait`, the batches that other workers hold are awaited last, so none is left when this ends.
    """
    while sizes := get_batch_sizes(connection, selection):
        attempts = [(batch_id, False) for batch_id in sizes] + [(next(iter(sizes)), True)] * wait
        for batch_id, should_wait in attempts:
            with hold_session_lock(connection, f"batch {batch_id}", wait=should_wait) as is_locked:
                if is_locked:
                    if batch_id in get_batch_sizes(connection, selection):
                        yield batch_id, sizes[batch_id]
                    break
        else:
            return


def list_batches_in_window(connection: Connection, window: Window) -> set[int]:
    """Return the ids of the batches of `promote` whose drafts were all accepted within `window`."""
    return {batch_id for (batch_id,) in connection.execute(SQL["list_batches_in_window"], asdict(window))}


@contextmanager
def open_pipeline_transaction(connection: Connection) -> Iterator[None]:
    """Open a transaction in which the policy, revocations and erasures do not change."""
    with connection.transaction():
        connection.execute(SQL["acquire_pipeline_lock"])
        yield


@contextmanager
def open_batch(connection: Connection, batch_id: int) -> Iterator[Batch | None]:
    """Open a pipeline transaction, and yield the batch, or None if an admin's change has released it."""
    with open_pipeline_transaction(connection):
        row = connection.execute(SQL["get_batch"], {"batch_id": batch_id}).fetchone()
        yield Batch(*row) if row else None


def get_claim_ids(connection: Connection, batch: Batch) -> tuple[list[int], list[int]]:
    """Return the ids of the drafts, and of the rechecks, in `batch`."""
    ((draft_ids, recheck_ids),) = connection.execute(SQL["get_claim_ids"], {"batch_id": batch.batch_id}, binary=True)
    return draft_ids, recheck_ids


def get_fact_keys(connection: Connection, batch: Batch) -> pd.DataFrame:
    """Return the keys that `batch` re-verifies, with the member of a set as `asserted`."""
    return fetch_frame(
        connection, SQL["get_fact_keys"], {"batch_id": batch.batch_id}, {**frames.KEY, "asserted": frames.TEXT}
    )


def get_reads(connection: Connection, batch: Batch) -> pd.DataFrame:
    """Return the frame that `save_reads` stored with `batch`."""
    ((data,),) = connection.execute(SQL["get_reads"], {"batch_id": batch.batch_id}, binary=True)
    return deserialize_frame(data)


def save_reads(connection: Connection, batch: Batch, claims: pd.DataFrame, unread_draft_ids: Sequence[int]) -> None:
    """Store `claims`, with their reads, in `batch`, and return `unread_draft_ids` to the queue."""
    parameters = {
        "batch_id": batch.batch_id,
        "reads": serialize_frame(claims),
        "unread_ids": format_integer_array(unread_draft_ids),
    }
    connection.execute(SQL["save_reads"], parameters)


def release_batch(connection: Connection, batch: Batch) -> None:
    """Delete `batch`, and return its drafts to the queue."""
    connection.execute(SQL["release_batch"], {"batch_id": batch.batch_id})


def release_unread_batches(connection: Connection, batch: Batch) -> None:
    """Release the other unread batches of the system of `batch` that no worker holds."""
    connection.execute(SQL["release_unread_batches"], {"batch_id": batch.batch_id, "system": batch.system})


def delete_batch(connection: Connection, batch: Batch) -> None:
    """Delete `batch`, whose outcome is written in the same transaction."""
    connection.execute(SQL["delete_batch"], {"batch_id": batch.batch_id})


def list_read_passes(connection: Connection) -> list[ReadPass]:
    """Return the passes that are read, and whose held fields are not yet decided."""
    return [ReadPass(*row) for row in connection.execute(SQL["list_read_passes"])]


def set_held_fields(connection: Connection, batch_ids: list[int], held_fields: list[str]) -> None:
    """Make `batch_ids` ready for evaluation, with the demotions of `held_fields` held."""
    connection.execute(SQL["set_held_fields"], {"batch_ids": batch_ids, "held_fields": held_fields})


def defer_drafts(connection: Connection, drafts: pd.DataFrame) -> None:
    """Queue each of `drafts` (draft_id, newer_than) until its system has data from after `newer_than`."""
    if len(drafts):
        times = format_integer_array(drafts.newer_than.dt.as_unit("us").astype("int64").tolist())
        draft_ids = format_integer_array(drafts.draft_id.astype("int64").tolist())
        connection.execute(SQL["defer_drafts"], {"draft_ids": draft_ids, "newer_than": times})


def count_unapplied_rows(connection: Connection) -> dict[int, int]:
    """Return, by shard, the number of committed ledger rows that have yet to take effect."""
    return dict(connection.execute(SQL["count_unapplied_rows"]).fetchall())


def list_unapplied_shards_in_window(connection: Connection, window: Window) -> set[int]:
    """Return the shards that have an unapplied verdict on a draft that was accepted within `window`."""
    return {shard for (shard,) in connection.execute(SQL["list_unapplied_shards_in_window"], asdict(window))}


def count_pending_drafts(connection: Connection) -> int:
    """Return the number of drafts that have no verdict."""
    return fetch_value(connection, SQL["count_pending_drafts"])
