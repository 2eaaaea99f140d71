"""Loads what only the route `check` needs on its keys, and stores what its reads change without a ledger row."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import astuple, replace

from secondsource.policy import System
from secondsource.rules.guessing import ClaimedValue
from secondsource.rules.holds import PendingClaim
from secondsource.rules.records import EMPTY_STATE, Key, KeyState, LedgerRow
from secondsource.store.arrays import format_integer_array, format_text_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_states import KEY_TYPES, KeyLookup, copy_rows, format_key_arrays
from secondsource.store.repositories.pending_reads import get_pending_reads

SQL = load_queries("check_state")

UNMATCHED_DRAFT_TYPES = KEY_TYPES | {"value": "text", "draft_id": "int8", "accepted_at": "timestamptz"}


def get_check_states(lookup: KeyLookup, rechecked_keys: Iterable[Key] = ()) -> dict[Key, KeyState]:
    """Return `lookup.get_states`, with the pending reads of `rechecked_keys` and of each key that has a fact."""
    states = lookup.get_states()
    keys = {*rechecked_keys, *(key for key, state in states.items() if state.facts)}
    for key, reads in get_pending_reads(lookup.select_keys(keys)).items():
        states[key] = replace(states.get(key, EMPTY_STATE), pending_reads=tuple(reads))
    return states


def get_lookup_ids(connection: Connection, system: System, keys: Collection[Key]) -> dict[Key, str]:
    """Return the id by which `system` finds the row of each of `keys`, or "" if the subject lacks its lookup fact.

    A system with no `lookup_by`, and a subject of a type that it does not know, have no entry.
    """
    if not system.lookup_by:
        return {}
    prefix = f"{system.subject_type}:"
    lookup_keys = {key: Key(key.subject, system.lookup_by, key.scope) for key in keys if key.subject.startswith(prefix)}
    facts = KeyLookup(connection, set(lookup_keys.values())).get_facts()
    return {key: facts[lookup_key][0].value if lookup_key in facts else "" for key, lookup_key in lookup_keys.items()}


def get_pending_claims(lookup: KeyLookup) -> dict[Key, list[PendingClaim]]:
    """Return the claims on the keys of `lookup` that await a verdict, a recheck or their restoration."""
    return lookup.fetch_rows(SQL["get_pending_claims"], PendingClaim, "memory_draft")


def get_unmatched_drafts(lookup: KeyLookup) -> dict[Key, list[ClaimedValue]]:
    """Return the recent drafts on the keys of `lookup` whose value no read has held."""
    return lookup.fetch_rows(SQL["get_unmatched_drafts"], ClaimedValue, "unmatched_draft")


def get_login_hashes(promoter: Connection, draft_ids: Iterable[int]) -> dict[int, int]:
    """Return a hash of the writer login of each of `draft_ids`, which must have no root."""
    query = "select draft_id, root_hash from memory_draft where draft_id = any (%s::bigint[])"
    return dict(promoter.execute(query, [format_integer_array(draft_ids)], prepare=False).fetchall())


def replace_unmatched_drafts(promoter: Connection, matched_ids: Collection[int], rows: Sequence[LedgerRow]) -> None:
    """Delete the unmatched drafts `matched_ids`, and add those whose verdicts are `rows`."""
    if matched_ids:
        query = "delete from unmatched_draft where draft_id = any (%s::bigint[])"
        promoter.execute(query, [format_integer_array(matched_ids)], prepare=False)
    drafts = [(*astuple(row.key), row.asserted_value, row.draft_id, row.accepted_at) for row in rows]
    copy_rows(promoter, "unmatched_draft", UNMATCHED_DRAFT_TYPES, drafts)


def record_unchanged_facts(promoter: Connection, rows: Sequence[LedgerRow]) -> None:
    """Record that facts were read, with the verdicts `rows`, which change nothing and are not appended."""
    if rows:
        values = format_text_array([row.previous_value or "" for row in rows])
        query = "select record_unchanged_facts(%(subjects)s, %(fields)s, %(scopes)s, %(values)s)"
        promoter.execute(query, format_key_arrays([row.key for row in rows]) | {"values": values})
