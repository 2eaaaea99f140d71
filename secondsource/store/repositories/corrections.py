"""The queries of `corrections.sql`. A `scope` or `scopes` of None selects every scope."""

from typing import TYPE_CHECKING

from psycopg.types.json import Jsonb

from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

if TYPE_CHECKING:
    import pandas as pd

SQL = load_queries("corrections")

# Beyond this depth, building a temporary index is faster than one query for each generation.
MAX_UNINDEXED_DEPTH = 30


def insert_ledger_row(admin: Connection, kind: str, source_id: str, scope: str | None, **detail: str) -> None:
    """Append the ledger row of a correction of this `kind` to `source_id` in `scope`."""
    parameters = {"kind": kind, "source_id": source_id, "scope": scope, "detail": Jsonb(detail) if detail else None}
    admin.execute(SQL["insert_ledger_row"], parameters)


def has_edge(connection: Connection, source_id: str, parent_id: str, scope: str | None) -> bool:
    """Return whether an edge from `source_id` to `parent_id` holds in `scope`."""
    return fetch_value(connection, SQL["has_edge"], {"source_id": source_id, "parent_id": parent_id, "scope": scope})


def insert_edge(admin: Connection, source_id: str, parent_id: str, scope: str | None) -> None:
    """Add the edge from `source_id` to `parent_id` in `scope`, unless it exists."""
    admin.execute(SQL["insert_edge"], {"source_id": source_id, "parent_id": parent_id, "scope": scope})


def delete_edges(admin: Connection, source_id: str, parent_id: str, scope: str | None) -> list[str]:
    """Delete the edges from `source_id` to `parent_id` that were recorded in `scope`. Return their scopes."""
    rows = admin.execute(SQL["delete_edges"], {"source_id": source_id, "parent_id": parent_id, "scope": scope})
    return [edge_scope for (edge_scope,) in rows]


def is_erased(admin: Connection, names: list[str], scope: str | None) -> bool:
    """Return whether one of `names` is erased in `scope`."""
    return fetch_value(admin, SQL["is_erased"], {"names": names, "scope": scope})


def is_known(connection: Connection, source_id: str, scope: str | None) -> bool:
    """Return whether a draft or an edge in `scope` names `source_id`."""
    return fetch_value(connection, SQL["is_known"], {"source_id": source_id, "scope": scope})


def list_revoked_scopes(admin: Connection, source_id: str) -> list[str]:
    """Return the scopes in which `source_id` is revoked. The empty one stands for every scope."""
    return [scope for (scope,) in admin.execute(SQL["list_revoked_scopes"], {"source_id": source_id})]


def end_revocations(admin: Connection, source_id: str, scopes: list[str]) -> None:
    """Delete the revocations of `source_id` that were recorded in `scopes`, with a ledger row for each."""
    admin.execute(SQL["end_revocations"], {"source_id": source_id, "scopes": scopes})


def insert_revocation(admin: Connection, source_id: str, scope: str | None) -> bool:
    """Revoke `source_id` in `scope`. Return False if it was already revoked there."""
    return admin.execute(SQL["insert_revocation"], {"source_id": source_id, "scope": scope}).rowcount > 0


def list_descendants(admin: Connection, source_id: str, scopes: list[str] | None) -> list[str]:
    """Return `source_id` and its descendants over the union of the edges that hold in `scopes`."""
    descendants, generation = {source_id}, [source_id]
    for _ in range(MAX_UNINDEXED_DEPTH):
        children = admin.execute(SQL["list_children"], {"source_ids": format_text_array(generation), "scopes": scopes})
        if not (generation := [child for (child,) in children if child not in descendants]):
            return list(descendants)
        descendants.update(generation)
    admin.execute(SQL["create_edge_copy"], {"scopes": scopes}, prepare=False)
    admin.execute(SQL["index_edge_copy"])
    rows = admin.execute(SQL["list_descendants_in_copy"], {"source_ids": format_text_array(generation)})
    return list(descendants | {name for (name,) in rows})


def collect_affected_drafts(admin: Connection, source_ids: list[str], scopes: list[str] | None) -> int:
    """Save the drafts of `source_ids` in `scopes` as the transaction's affected drafts. Return their count."""
    parameters = {"source_ids": format_text_array(source_ids), "scopes": scopes}
    return admin.execute(SQL["collect_affected_drafts"], parameters, prepare=False).rowcount


def resume_affected_drafts(admin: Connection) -> None:
    """Make the next run evaluate the affected drafts that are pending."""
    admin.execute(SQL["resume_affected_drafts"])


def get_supporting_drafts(admin: Connection, partition: int, partition_count: int) -> "pd.DataFrame":
    """Return the drafts that may support the facts of the affected keys, for one `partition` of `partition_count`."""
    # `sources list` imports this module, and does not need pandas.
    from secondsource.rules.frames import DRAFT
    from secondsource.store.frames import fetch_frame

    parameters = {"partition": partition, "partition_count": partition_count}
    return fetch_frame(admin, SQL["get_supporting_drafts"], parameters, DRAFT)


def demote_facts(admin: Connection, keys: "pd.DataFrame", reason_code: str, actor: str) -> int:
    """Append a demotion by `actor` for `reason_code`, with no tombstone, of each fact of `keys`. Return their count."""
    from secondsource.store.repositories.key_state import format_fact_arrays

    parameters = {**format_fact_arrays(keys), "reason_code": str(reason_code), "actor": actor}
    return admin.execute(SQL["demote_facts"], parameters).rowcount
