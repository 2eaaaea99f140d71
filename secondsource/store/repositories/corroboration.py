"""Loads what the route `corroborate` reads beside the state of its keys, and keeps `draft_awaiting_quorum`."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import astuple

from secondsource.rules.corroborate_records import CorroborationOutcome, PastDraft, PastStatement, PendingDraft
from secondsource.rules.records import Draft, Key
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.store.repositories import key_states
from secondsource.store.repositories.key_states import KeyLookup

SQL = load_queries("corroboration")

WAITING_TYPES = key_states.KEY_TYPES | {"draft_id": "int8", "accepted_at": "timestamptz", "checked_at": "timestamptz"}


def get_drafts(connection: Connection, draft_ids: Iterable[int]) -> dict[Key, list[PendingDraft]]:
    """Return the drafts `draft_ids` by key, in the order of their ids."""
    query = """
        select subject, field, scope, value, source_id, accepted_at, draft_id, is_retraction is true, observed_at,
               is_unattributed is true, extractor
        from memory_draft where draft_id = any ((select %s::bigint[])::bigint[]) order by draft_id"""
    drafts: dict[Key, list[PendingDraft]] = {}
    for row in connection.execute(query, [format_integer_array(draft_ids)], binary=True).fetchall():
        key = Key(*row[:3])
        drafts.setdefault(key, []).append(PendingDraft(key, *row[3:]))
    return drafts


def lock_waiting_drafts(lookup: KeyLookup) -> dict[Key, list[PendingDraft]]:
    """Return the drafts that wait for a quorum on the keys of `lookup`, and lock them."""
    return _build_drafts(lookup.fetch_rows(SQL["lock_waiting_drafts"], lambda *row: row, "draft_awaiting_quorum"))


def get_supporting_drafts(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PendingDraft]]:
    """Return the promoted and pending claims on `keys`."""
    return _build_drafts(KeyLookup(connection, keys).fetch_rows(SQL["get_supporting_drafts"], lambda *row: row))


def _build_drafts(rows_by_key: dict[Key, list[tuple]]) -> dict[Key, list[PendingDraft]]:
    return {key: [PendingDraft(key, *row) for row in rows] for key, rows in rows_by_key.items()}


def get_earlier_drafts(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PastDraft]]:
    """Return the claims on each of `keys` from before its newest tombstone or retraction."""
    return KeyLookup(connection, keys).fetch_rows(SQL["get_earlier_drafts"], PastDraft)


def get_past_statements(connection: Connection, keys: Iterable[Key]) -> dict[Key, list[PastStatement]]:
    """Return the evaluated statements of the subject of each of `keys`."""
    return KeyLookup(connection, keys).fetch_rows(SQL["get_past_statements"], PastStatement)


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
