"""The lineage graph of a value's sources, pruned for display."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import combinations

MAX_SOURCES = 6
MAX_NODES = 18
MAX_COMPARED_SOURCES = 40

ParentIndex = dict[str, list[str]]


@dataclass(frozen=True)
class Node:
    """A source in the graph. Its attribute names are keys of `review show --json`."""

    source_id: str
    # The length of the longest path to it from a source that claimed the value.
    generation: int
    parents: list[str]
    claimed: bool
    root: bool
    # More than one claiming source is this source or a descendant of it, so those are not independent.
    shared: bool
    revoked: bool
    # Some of its parents were pruned.
    cut: bool

    @property
    def labels(self) -> list[str]:
        """Those of `root`, `shared` and `revoked` that apply."""
        return [label for label in ("root", "shared", "revoked") if getattr(self, label)]


@dataclass(frozen=True)
class SourceGraph:
    """The `nodes` of a pruned lineage graph, nearest first."""

    nodes: list[Node] = field(default_factory=list)
    # Two claiming sources that have no ancestor in common, each mapped to one of its roots. Empty if none were found.
    independent_roots: dict[str, str] = field(default_factory=dict)

    @property
    def claiming_nodes(self) -> list[Node]:
        """The sources that claimed the value."""
        return [node for node in self.nodes if node.claimed]

    @property
    def shared_nodes(self) -> list[Node]:
        """The sources that are in the ancestry of more than one claiming source."""
        return [node for node in self.nodes if node.shared]

    def list_paths(self) -> list[list[Node]]:
        """Return paths from child to parent that cover each node, and each edge once. Descendants come first."""
        nodes = {node.source_id: node for node in self.nodes}
        remaining_parents = {node.source_id: list(node.parents) for node in self.nodes}
        paths: list[list[Node]] = []
        visited_ids: set[str] = set()
        for start in sorted(self.nodes, key=lambda node: node.generation):
            while remaining_parents[start.source_id] or start.source_id not in visited_ids:
                path = [start]
                while parent_ids := remaining_parents[path[-1].source_id]:
                    path.append(nodes[parent_ids.pop(0)])
                visited_ids.update(node.source_id for node in path)
                paths.append(path)
        return paths


def index_parents(edges: Iterable[tuple[str, str]]) -> ParentIndex:
    """Return the parents of each child in `edges`, which are pairs of child and parent."""
    parents: ParentIndex = defaultdict(list)
    for child, parent in sorted(set(edges)):
        parents[child].append(parent)
    return parents


def build_source_graph(
    source_ids: list[str], parents: ParentIndex, root_kinds: Collection[str], revoked_ids: Collection[str]
) -> SourceGraph:
    """Return the graph of up to MAX_SOURCES of `source_ids` and their ancestors in `parents`."""

    def is_root(node_id: str) -> bool:
        return node_id.partition(":")[0] in root_kinds

    ancestries = {source_id: _list_ancestry([source_id], parents) for source_id in source_ids[:MAX_COMPARED_SOURCES]}
    counted_ancestries = {
        source_id: {node_id.casefold() for node_id in ancestry}
        for source_id, ancestry in ancestries.items()
        if any(map(is_root, ancestry)) and not any(node_id in revoked_ids for node_id in ancestry)
    }
    independent_pair = _find_disjoint_pair(counted_ancestries)
    selected_ids = list(dict.fromkeys([*independent_pair, *_sort_independent_first(ancestries)]))[:MAX_SOURCES]
    descendant_counts = Counter(node_id for source_id in selected_ids for node_id in ancestries[source_id])

    node_ids = _list_ancestry(selected_ids, parents)
    # Revoked ancestors, roots and shared ancestors take priority over nearer ones.
    ranked_ids = sorted(
        node_ids,
        key=lambda node_id: (
            node_id not in selected_ids,
            node_id not in revoked_ids,
            not is_root(node_id),
            descendant_counts[node_id] < 2,
        ),
    )
    kept_ids = set(ranked_ids[:MAX_NODES])
    kept_parents = {
        node_id: _list_nearest_kept_ancestors(node_id, parents, kept_ids) for node_id in node_ids if node_id in kept_ids
    }
    generations = _compute_generations(selected_ids, kept_parents)
    return SourceGraph(
        [
            Node(
                node_id,
                generations[node_id],
                parent_ids,
                claimed=node_id in selected_ids,
                root=is_root(node_id),
                shared=descendant_counts[node_id] > 1,
                revoked=node_id in revoked_ids,
                cut=not kept_ids.issuperset(parents[node_id]),
            )
            for node_id, parent_ids in kept_parents.items()
        ],
        {source_id: next(filter(is_root, ancestries[source_id])) for source_id in independent_pair},
    )


def _find_disjoint_pair(ancestries: dict[str, set[str]]) -> tuple[str, ...]:
    pairs = combinations(ancestries, 2)
    return next((pair for pair in pairs if ancestries[pair[0]].isdisjoint(ancestries[pair[1]])), ())


def _list_ancestry(source_ids: list[str], parents: ParentIndex, stop_ids: Collection[str] = ()) -> list[str]:
    """Return `source_ids` and their ancestors in breadth-first order, without traversing past `stop_ids`."""
    ancestry, visited = list(source_ids), set(source_ids)
    for node_id in ancestry:
        if node_id not in stop_ids:
            ancestry += [parent for parent in parents[node_id] if parent not in visited]
            visited.update(parents[node_id])
    return ancestry


def _sort_independent_first(ancestries: dict[str, list[str]]) -> list[str]:
    """Put the sources that share no ancestor with an earlier one first, so that copies do not displace them."""
    independent, dependent, visited = list[str](), list[str](), set[str]()
    for source_id, ancestry in ancestries.items():
        (independent if visited.isdisjoint(ancestry) else dependent).append(source_id)
        visited.update(ancestry)
    return independent + dependent


def _list_nearest_kept_ancestors(node_id: str, parents: ParentIndex, kept_ids: set[str]) -> list[str]:
    ancestors = _list_ancestry(parents[node_id], parents, stop_ids=kept_ids)
    return [ancestor for ancestor in ancestors if ancestor in kept_ids and ancestor != node_id]


def _compute_generations(source_ids: list[str], parents: ParentIndex) -> dict[str, int]:
    """Return each node's longest distance from `source_ids`. Back edges are ignored, as lineage may have cycles."""
    postorder: list[str] = []
    visited: set[str] = set()

    def visit_node(node_id: str) -> None:
        if node_id not in visited:
            visited.add(node_id)
            for parent in parents[node_id]:
                visit_node(parent)
            postorder.append(node_id)

    for source_id in source_ids:
        visit_node(source_id)
    generations = dict.fromkeys(postorder, 0)
    for index, node_id in reversed(list(enumerate(postorder))):
        for parent in parents[node_id]:
            if postorder.index(parent) < index:
                generations[parent] = max(generations[parent], generations[node_id] + 1)
    return generations
