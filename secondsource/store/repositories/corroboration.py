"""Loads what the route `corroborate` reads beside the state of its keys, and keeps `draft_awaiting_quorum`."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import astuple

from secondsource.rules.corroborate_records import CorroborationOutcome, PastDraft, PastStatement, PendingDraft
from secondsource.rules.records import Draft, Key
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.store.repositories import key_states

SQL = load_queries("corroboration")

Row = TypeVar("Row")

WAITING_TYPES = key_states.KEY_TYPES | {"draft_id": "int8", "accepted_at": "timestamptz", "checked_at": "timestamptz"}


def fetch_rows_by_key(
    connection: Connection, query: str, keys: Iterable[Key], build_row: Callable[..., Row]
) -> dict[Key, list[Row]]:
    """Like `KeyLookup.fetch_rows`, for a table that is never empty. No statement is sent if `keys` is empty."""
    rows_by_key = defaultdict(list)
    if sorted_keys := sorted(keys, key=attrgetter("subject")):
        arrays = key_states.format_key_arrays(sorted_keys)
        for row in connection.execute(query, arrays, binary=True, prepare=False).fetchall():
            rows_by_key[sorted_keys[row[0] - 1]].append(build_row(*row[1:]))
    return rows_by_key


def get_drafts(connection: Connection, draft_ids: Iterable[int]) -> dict[Key, list[PendingDraft]]:
    """Return the drafts `draft_ids` by key, in the order of their ids."""
    query = """
        select subject, field, scope, value, source_id, accepted_at, draft_id, is_retraction is true, observed_at,
               is_unattributed is true
        from memory_draft where draft_id = any ((select %s::bigint[])::bigint[]) order by draft_id"""
    drafts: dict[Key, list[PendingDraft]] = {}
    for row in connection.execute(query, [format_integer_array(draft_ids)], binary=True).fetchall():
        key = Key(*row[:3])
        drafts.setdefault(key, []).append(PendingDraft(key, *row[3:]))
    return drafts


def lock_waiting_drafts(lookup: key_states.KeyLookup) -> dict[Key, list[PendingDraft]]:
    """Return the drafts that wait for a quorum on the keys of `lookup`, and lock them."""
    return _build_drafts(lookup.fetch_rows("draft_awaiting_quorum", SQL["lock_waiting_drafts"], lambda *row: row))


def get_supporting_drafts(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PendingDraft]]:
    """Return the promoted and pending claims on `keys`."""
    return _build_drafts(fetch_rows_by_key(connection, SQL["get_supporting_drafts"], keys, lambda *row: row))


def _build_drafts(rows_by_key: dict[Key, list[tuple]]) -> dict[Key, list[PendingDraft]]:
    return {key: [PendingDraft(key, *row) for row in rows] for key, rows in rows_by_key.items()}


def get_earlier_drafts(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PastDraft]]:
    """Return the claims on each of `keys` from before its newest tombstone or retraction."""
    return fetch_rows_by_key(connection, SQL["get_earlier_drafts"], keys, PastDraft)


def get_past_statements(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PastStatement]]:
    """Return the evaluated statements of the subject of each of `keys`."""
    return fetch_rows_by_key(connection, SQL["get_past_statements"], keys, PastStatement)


def save_outcome(connection: Connection, outcome: CorroborationOutcome, now: datetime, policy_version: int) -> None:
    """Write `outcome`, as decided at `now` under `policy_version`. The caller has locked its shards."""
    key_states.append_ledger_rows(connection, outcome.rows, now, policy_version)
    if outcome.removed_draft_ids:
        query = "delete from draft_awaiting_quorum where draft_id = any (%s::bigint[])"
        connection.execute(query, [format_integer_array(outcome.removed_draft_ids)])
    waiting = map(astuple, outcome.waiting_drafts)
    add_waiting_drafts(connection, [(draft, now if needs_root else None) for draft, needs_root in waiting])


def add_waiting_drafts(connection: Connection, drafts: Iterable[tuple[Draft, datetime | None]]) -> None:
    """Add `drafts`, each with its `checked_at`, to `draft_awaiting_quorum`."""
    rows = [(*astuple(draft.key), draft.draft_id, draft.accepted_at, checked_at) for draft, checked_at in drafts]
    key_states.copy_rows(connection, "draft_awaiting_quorum", WAITING_TYPES, rows)
