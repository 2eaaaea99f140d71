"""An admin's corrections to lineage. A `scope` or `scopes` of None selects every scope."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from psycopg.types.json import Jsonb

from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key
from secondsource.rules.revocation import PastDecision
from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_states import KeyLookup, format_key_arrays

SQL = load_queries("corrections")

# Beyond this depth, building a temporary index is faster than one query for each generation.
MAX_UNINDEXED_DEPTH = 30


@dataclass(frozen=True)
class FactChange:
    """A fact whose `change` is `demoted` or `restored`."""

    subject: str
    field: str
    scope: str
    value: str
    change: str


def insert_ledger_row(admin: Connection, kind: str, source_id: str, scope: str | None, **detail: str) -> None:
    """Append the ledger row of a correction of this `kind` to `source_id` in `scope`."""
    parameters = {"kind": kind, "source_id": source_id, "scope": scope, "detail": Jsonb(detail) if detail else None}
    query = """
        insert into ledger (kind, actor, source_id, scope, detail)
        values (%(kind)s, 'admin:' || session_user, %(source_id)s, %(scope)s, %(detail)s)"""
    admin.execute(query, parameters)


def has_edge(connection: Connection, source_id: str, parent_id: str, scope: str | None) -> bool:
    """Return whether an edge from `source_id` to `parent_id` holds in `scope`."""
    query = """
        select exists (select from get_parents(%(source_id)s, coalesce(%(scope)s, '')) as parent
                       where parent = %(parent_id)s)"""
    return fetch_value(connection, query, {"source_id": source_id, "parent_id": parent_id, "scope": scope})


def insert_edge(admin: Connection, source_id: str, parent_id: str, scope: str | None) -> None:
    """Add the edge from `source_id` to `parent_id` in `scope`, unless it exists."""
    query = "select record_sources(array[%(source_id)s], array[%(parent_id)s], array[coalesce(%(scope)s, '')])"
    admin.execute(query, {"source_id": source_id, "parent_id": parent_id, "scope": scope})


def delete_edges(admin: Connection, source_id: str, parent_id: str, scope: str | None) -> list[str]:
    """Delete the edges from `source_id` to `parent_id` that were recorded in `scope`. Return their scopes."""
    query = """
        delete from lineage
        where source_id = %(source_id)s and (scope = '' or scope <> '') and parent_id = %(parent_id)s
          and scope = coalesce(%(scope)s, scope)
        returning scope"""
    rows = admin.execute(query, {"source_id": source_id, "parent_id": parent_id, "scope": scope})
    return [edge_scope for (edge_scope,) in rows]


def is_erased(admin: Connection, names: list[str], scope: str | None) -> bool:
    """Return whether one of `names` is erased in `scope`."""
    query = """
        select exists (
            select from unnest(%(names)s::text[]) as input (name),
                 get_erased_names(array[input.name], array[%(scope)s::text])
        )"""
    return fetch_value(admin, query, {"names": names, "scope": scope})


def is_known(connection: Connection, source_id: str, scope: str | None) -> bool:
    """Return whether a draft or an edge in `scope` names `source_id`."""
    return fetch_value(connection, SQL["is_known"], {"source_id": source_id, "scope": scope})


def list_revoked_scopes(admin: Connection, source_id: str) -> list[str]:
    """Return the scopes in which `source_id` is revoked. The empty one stands for every scope."""
    query = "select scope from blocked_source where source_id = %(source_id)s and reason = 'revoked' order by scope"
    return [scope for (scope,) in admin.execute(query, {"source_id": source_id})]


def end_revocations(admin: Connection, source_id: str, scopes: list[str]) -> None:
    """Delete the revocations of `source_id` that were recorded in `scopes`, with a ledger row for each."""
    admin.execute(SQL["end_revocations"], {"source_id": source_id, "scopes": scopes})


def insert_revocation(admin: Connection, source_id: str, scope: str | None) -> bool:
    """Revoke `source_id` in `scope`. Return False if it was already revoked there."""
    return admin.execute(SQL["insert_revocation"], {"source_id": source_id, "scope": scope}).rowcount > 0


def list_descendants(admin: Connection, source_ids: Collection[str], scopes: list[str] | None) -> list[str]:
    """Return `source_ids` and their descendants over the union of the edges that hold in `scopes`."""
    descendants, generation = set(source_ids), list(source_ids)
    query = """
        select distinct source_id from get_child_edges(%(source_ids)s::text[])
        where scope = '' or %(scopes)s::text[] is null or scope = any (%(scopes)s::text[])"""
    for _ in range(MAX_UNINDEXED_DEPTH):
        children = admin.execute(query, {"source_ids": format_text_array(generation), "scopes": scopes})
        if not (generation := [child for (child,) in children if child not in descendants]):
            return list(descendants)
        descendants.update(generation)
    query = """
        create temporary table edge_copy on commit drop as
        select source_id, parent_id from lineage
        where scope = '' or %(scopes)s::text[] is null or scope = any (%(scopes)s::text[])"""
    admin.execute(query, {"scopes": scopes}, prepare=False)
    admin.execute("create index on edge_copy (parent_id)")
    rows = admin.execute(SQL["list_descendants_in_copy"], {"source_ids": format_text_array(generation)})
    descendants.update(name for (name,) in rows)
    admin.execute("drop table edge_copy")
    return list(descendants)


def collect_affected_drafts(admin: Connection, source_ids: list[str], scopes: list[str] | None) -> int:
    """Save the drafts of `source_ids` in `scopes` as the transaction's affected drafts. Return their count."""
    parameters = {"source_ids": format_text_array(source_ids), "scopes": scopes}
    admin.execute("drop table if exists pg_temp.affected_draft")
    return admin.execute(SQL["collect_affected_drafts"], parameters, prepare=False).rowcount


def resume_affected_drafts(admin: Connection) -> None:
    """Make the next run evaluate the affected drafts that are pending."""
    admin.execute(SQL["resume_affected_drafts"])


def list_affected_facts(admin: Connection, partition: int, partition_count: int) -> list[tuple[Key, str]]:
    """Return the key and value of each affected fact that rests on its sources alone, in one `partition` of many."""
    parameters = {"partition": partition, "partition_count": partition_count}
    return [(Key(*key), value) for *key, value in admin.execute(SQL["list_affected_facts"], parameters, prepare=False)]


def demote_facts(admin: Connection, facts: list[tuple[Key, str]], reason: Reason) -> int:
    """Append a demotion for `reason`, with no tombstone, of each key and value of `facts`. Return their count."""
    arrays = format_key_arrays([key for key, _ in facts]) | {"values": format_text_array([value for _, value in facts])}
    return admin.execute(SQL["demote_facts"], arrays | {"reason_code": reason.value, "actor": reason.actor}).rowcount


def list_affected_keys(admin: Connection, fields: list[str], partition: int, partition_count: int) -> list[Key]:
    """Return the keys of `fields` that have an affected draft, in one `partition` of many."""
    parameters = {"fields": fields, "partition": partition, "partition_count": partition_count}
    return [Key(*row) for row in admin.execute(SQL["list_affected_keys"], parameters, prepare=False)]


def get_past_decisions(admin: Connection, keys: Collection[Key]) -> dict[Key, list[PastDecision]]:
    """Return the decisions on each of `keys`, oldest first, without the rulings that were undone."""
    return KeyLookup(admin, keys).fetch_rows(
        SQL["get_past_decisions"],
        lambda ledger_id, kind, reason_code, *columns: PastDecision(ledger_id, kind, Reason(reason_code), *columns),
    )


def get_ended_revocations(admin: Connection) -> defaultdict[str, list[tuple[str, int]]]:
    """Return the source id and ledger id of each ended revocation, by scope. The empty one stands for every scope."""
    query = """
        select coalesce(scope, ''), source_id, ledger_id from ledger
        where subject is null and kind = 'revocation_ended' and source_id is not null"""
    revocations = defaultdict(list)
    for scope, source_id, ledger_id in admin.execute(query):
        revocations[scope].append((source_id, ledger_id))
    return revocations


def close_answered_cases(admin: Connection, keys: Collection[Key]) -> None:
    """Close the cases of `keys` that dispute a fact or a tombstone, if all their candidates are now facts."""
    admin.execute(SQL["close_answered_cases"], format_key_arrays(keys))


def get_last_ledger_id(admin: Connection) -> int:
    """Return the id of the newest ledger row."""
    return fetch_value(admin, "select max(ledger_id) from ledger")


def list_fact_changes(admin: Connection, ledger_id: int) -> list[FactChange]:
    """Return the facts that the rows after `ledger_id` demoted or restored, in key order."""
    return [FactChange(*row) for row in admin.execute(SQL["list_fact_changes"], {"ledger_id": ledger_id})]
