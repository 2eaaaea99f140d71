"""The queries of `requeue.sql`. They share a temporary table, so all run in one transaction of the admin's."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from psycopg.rows import args_row
from psycopg.types.json import Jsonb

from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("requeue")

BATCH_SIZE = 100_000


class DemotedValue(NamedTuple):
    """A demoted fact's key, canonical `value` and source."""

    subject: str
    field: str
    scope: str
    value: str
    source_id: str


def release_demotions(admin: Connection, since: datetime, fields: list[str]) -> None:
    """Release the facts of `fields` that reads demoted from `since` on. Delete their tombstones and rechecks."""
    admin.execute(SQL["collect_demotions"], {"since": since, "fields": fields})
    admin.execute(SQL["release_demotions"])


def stream_released_values(admin: Connection) -> Iterator[list[DemotedValue]]:
    """Yield, in batches, the distinct values that `release_demotions` released and that are not facts again."""
    with admin.cursor("released_values", row_factory=args_row(DemotedValue)) as cursor:
        cursor.execute(SQL["list_released_values"])
        while batch := cursor.fetchmany(BATCH_SIZE):
            yield batch


def insert_drafts(admin: Connection, values: list[DemotedValue], input_texts: list[str]) -> None:
    """Insert and enqueue a draft for each of `values`. `input_texts` has each one as a writer would send it."""
    columns = dict(zip(DemotedValue._fields, zip(*values, strict=True), strict=True))
    parameters = {name: format_text_array(column) for name, column in columns.items()}
    admin.execute(SQL["insert_drafts"], parameters | {"input_text": format_text_array(input_texts)})


def insert_ledger_row(admin: Connection, since: datetime, draft_count: int) -> None:
    """Append the ledger row of a requeue from `since` that made `draft_count` drafts."""
    admin.execute(SQL["insert_ledger_row"], {"detail": Jsonb({"since": since.isoformat(), "drafts": draft_count})})
