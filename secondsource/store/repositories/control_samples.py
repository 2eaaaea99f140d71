"""Selects control samples, and keeps their state."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from psycopg import sql

from secondsource.rules.records import Fact, Key, Record
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("control_samples")

SCAN_CHUNK_SIZE = 20_000


class SampleState(Record, frozen=True):
    """A row of the table `control_sample`. `has_unread_approval` if facts are due because of an approved hold."""

    sampled_at: datetime | None
    seed: int
    size: int
    recent_risks: list[bool]
    export_version: str | None
    scanned_token: str | None
    is_waiting: bool
    hold_ended_at: datetime | None
    has_unread_approval: bool


def get_sample_states(promoter: Connection, fields: Collection[str]) -> dict[str, SampleState]:
    """Return the state of the samples of each of `fields`."""
    return {field: SampleState(*row) for field, *row in promoter.execute(SQL["get_sample_states"], [sorted(fields)])}


def update_sample_state(promoter: Connection, field: str, **columns: object) -> None:
    """Set `columns` in the row of `field`, and create that row if there is none."""
    names = sql.SQL(", ").join(map(sql.Identifier, columns))
    values = sql.SQL(", ").join(map(sql.Placeholder, columns))
    statement = sql.SQL(
        "insert into control_sample (field, {0}) values (%(field)s, {1}) "
        "on conflict (field) do update set ({0}) = row({1})"
    )
    promoter.execute(statement.format(names, values), columns | {"field": field})


def has_stored_work(promoter: Connection, field: str) -> bool:
    """Return whether `field` has a fact, a pending read or a hold."""
    return fetch_value(promoter, SQL["has_stored_work"], {"field": field})


def select_sample(
    promoter: Connection, field: str, size: int, seed: int, pending_for: timedelta
) -> list[tuple[Key, Fact]]:
    """Return a random fact of `field` for each of up to `size` subjects.

    Facts that expired within `pending_for` make up any shortfall.
    """
    parameters = {"field": field, "size": size, "seed": seed, "pending_for": pending_for}
    cursor = promoter.execute(SQL["select_sample"], parameters, binary=True, prepare=False)
    return [build_keyed_fact(*row) for row in cursor]


def stream_facts(promoter: Connection, field: str) -> Iterator[list[tuple[Key, Fact]]]:
    """Yield all the facts of `field`, in chunks. No transaction stays open between the chunks."""
    with promoter.cursor("facts_of_field", binary=True, withhold=True) as cursor:
        cursor.execute(SQL["list_facts"], [field])
        while rows := cursor.fetchmany(SCAN_CHUNK_SIZE):
            yield [build_keyed_fact(*row) for row in rows]


def build_keyed_fact(subject: str, field: str, scope: str, *columns: object) -> tuple[Key, Fact]:
    """Return the key and the fact of a row that has the attributes of both."""
    return Key(subject, field, scope), Fact(*columns)  # type: ignore[arg-type]
