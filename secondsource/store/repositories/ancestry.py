"""Loads lineage and revocations. A source sees the rows of its own scope, and the unscoped ones."""

from collections.abc import Collection, Iterable
from operator import itemgetter

from secondsource.policy import Policy
from secondsource.rules.ancestry import Ancestry, Node
from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("ancestry")


def get_ancestry(connection: Connection, policy: Policy, sources: Iterable[Node]) -> Ancestry:
    """Return the lineage above `sources`, which are pairs of source id and scope, with the root kinds of `policy`."""
    nodes = set(sources)
    edges, revocations = _list_edges(connection, nodes), _list_revocations(connection, nodes)
    return Ancestry(nodes, edges, policy.sources.root_kinds, revocations, _match_aliases(connection, nodes, edges))


def get_screening_ancestry(
    connection: Connection, policy: Policy, sources: Iterable[Node], system_source_id: str
) -> Ancestry:
    """Return an ancestry of `sources` that is valid only for `is_revoked`, and for descent from `system_source_id`.

    Most stores have no revocation and no child of a system, and then no edge is read.
    """
    nodes = set(sources)
    if fetch_value(connection, SQL["needs_screening"], [_format_scopes(nodes), system_source_id]):
        return get_ancestry(connection, policy, nodes)
    return Ancestry((), (), policy.sources.root_kinds)


def _list_edges(connection: Connection, nodes: Collection[Node]) -> list[tuple[str, str, str]]:
    # In index order, so that consecutive probes share pages.
    ordered = sorted(nodes, key=itemgetter(0))
    arrays = [format_text_array([name for name, _ in ordered]), format_text_array([scope for _, scope in ordered])]
    return connection.execute(SQL["list_edges"], arrays, binary=True, prepare=False).fetchall()


def _match_aliases(
    connection: Connection, nodes: Collection[Node], edges: list[tuple[str, str, str]]
) -> dict[str, str]:
    names = [*map(itemgetter(0), nodes), *map(itemgetter(1), edges)]
    if ":erased-" not in "".join(names):
        return {}
    return dict(connection.execute("select * from match_aliases(%s::text[])", [format_text_array(list(set(names)))]))


def _list_revocations(connection: Connection, nodes: Collection[Node]) -> list[Node]:
    query = (
        "select source_id, scope from blocked_source where reason = 'revoked' and scope in (select unnest(%s::text[]))"
    )
    return connection.execute(query, [_format_scopes(nodes)]).fetchall()


def _format_scopes(nodes: Collection[Node]) -> str:
    return format_text_array(list({"", *(scope for _, scope in nodes)}))
