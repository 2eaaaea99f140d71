"""Loads drafts and the state of their keys as the rules' records, and appends the rules' ledger rows."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import astuple

from secondsource.rules.records import Draft, Fact, Key, KeyState, LedgerRow, OpenCase, Ruling, Tombstone
from secondsource.store.arrays import format_integer_array, format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("key_states")

Row = TypeVar("Row")

# In binary format, an enum is its label and a uuid is its 16 bytes.
KEY_TYPES = {"subject": "text", "field": "text", "scope": "text"}
LEDGER_TYPES = KEY_TYPES | {
    **dict.fromkeys(LedgerRow.__struct_fields__[1:], "text"),
    **dict.fromkeys(["accepted_at", "read_time", "tombstone_at"], "timestamptz"),
    **dict.fromkeys(["quarantines", "opens_case", "keeps_fact"], "bool"),
    **{"draft_id": "int8", "detail": "jsonb", "decided_at": "timestamptz", "policy_version": "int4", "salt": "bytea"},
}


def get_database_time(connection: Connection) -> datetime:
    """Return the current time by the store's clock."""
    return fetch_value(connection, "select clock_timestamp()")


def get_drafts(connection: Connection, draft_ids: Iterable[int]) -> list[Draft]:
    """Return the drafts `draft_ids`, in the order of their ids."""
    rows = connection.execute(SQL["get_drafts"], [format_integer_array(draft_ids)], binary=True).fetchall()
    return [Draft(Key(*row[:3]), *row[3:]) for row in rows]


def format_key_arrays(keys: Collection[Key]) -> dict[str, str]:
    """Return the query parameters `subjects`, `fields` and `scopes` for `keys`."""
    return {f"{name}s": format_text_array(list(map(attrgetter(name), keys))) for name in KEY_TYPES}


class KeyLookup:
    """Looks up the rows of the distinct `keys` in any table."""

    def __init__(self, connection: Connection, keys: Iterable[Key], nonempty_tables: list[str] | None = None) -> None:
        self._connection = connection
        # In index order, so that consecutive probes share pages.
        self._keys = sorted(keys, key=attrgetter("subject"))
        self._nonempty_tables = nonempty_tables

    def select_keys(self, keys: Iterable[Key]) -> "KeyLookup":
        """Return a lookup of `keys`, which are some of this one's."""
        return KeyLookup(self._connection, keys, self._nonempty_tables)

    @cached_property
    def _arrays(self) -> dict[str, str]:
        return format_key_arrays(self._keys)

    def _is_table_empty(self, table: str) -> bool:
        if self._nonempty_tables is None:
            self._nonempty_tables = fetch_value(self._connection, SQL["list_nonempty_tables"])
        return table not in self._nonempty_tables

    def fetch_rows(self, query: str, build_row: Callable[..., Row], table: str | None = None) -> dict[Key, list[Row]]:
        """Return `build_row` of each row of `query`, by key. `query` is skipped if `table` is given and empty.

        `query` unnests the key arrays, and selects their ordinality before the arguments of `build_row`.
        """
        rows_by_key = defaultdict(list)
        if self._keys and not (table and self._is_table_empty(table)):
            # A plan that was cached while the table was small would scan it for every key.
            for row in self._connection.execute(query, self._arrays, binary=True, prepare=False).fetchall():
                rows_by_key[self._keys[row[0] - 1]].append(build_row(*row[1:]))
        return rows_by_key

    def get_facts(self) -> dict[Key, list[Fact]]:
        """Return the facts of each key that has any."""
        return self.fetch_rows(SQL["get_facts"], Fact, "memory_readonly")

    def get_states(self) -> dict[Key, KeyState]:
        """Return the state of each key that has any. Every other key has `EMPTY_STATE`."""
        facts = self.get_facts()
        tombstones = self.fetch_rows(SQL["get_tombstones"], Tombstone, "tombstone")
        cases = self.fetch_rows(SQL["get_open_cases"], OpenCase, "review_case")
        rulings = self.fetch_rows(SQL["get_rulings"], Ruling, "ruling")
        return {
            key: KeyState(tuple(facts[key]), tuple(tombstones[key]), tuple(cases[key]), tuple(rulings[key]))
            for key in {*facts, *tombstones, *cases, *rulings}
        }


def copy_rows(connection: Connection, table: str, column_types: dict[str, str], rows: Sequence[Sequence[Any]]) -> None:
    """Append `rows`, which have the columns of `column_types`, to `table` in one statement."""
    if rows:
        with connection.cursor().copy(f"copy {table} ({', '.join(column_types)}) from stdin (format binary)") as copy:
            copy.set_types(list(column_types.values()))
            for row in rows:
                copy.write_row(row)


def append_ledger_rows(connection: Connection, rows: Sequence[LedgerRow], now: datetime, policy_version: int) -> None:
    """Append `rows` in order, as decided at `now` under `policy_version`. The caller has locked their shards."""
    # The column's default generates the salts one by one, which takes as long as hashing the rows.
    salts = secrets.token_bytes(16 * len(rows))
    columns = [
        (*astuple(row.key), *astuple(row)[1:], now, policy_version, salts[16 * index : 16 * index + 16])
        for index, row in enumerate(rows)
    ]
    copy_rows(connection, "ledger", LEDGER_TYPES, columns)
