"""The ancestors of sources, and whether two sources are independent.

A node is a source in one scope, so no edge connects two scopes. Two sources share an ancestor exactly when they share
an *origin*: a strongly connected component with no parent. Only origins are compared, so the work is linear in the
edges at any depth.
"""

import unicodedata
from collections import ChainMap, Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, lru_cache, reduce
from itertools import chain
from operator import or_

# A source id and a scope.
Node = tuple[str, str]
Names = frozenset[str]

NO_NAMES: Names = frozenset()


class AncestorLabels(dict[Node, Names]):
    """Maps any node to the labels of itself and its ancestors. Each is computed on first use.

    Args:
        parents: The parents of each node that has any.
        get_label: Returns the label of a node, or None.
        labels_origins: Whether an origin with no label gets the first of its source ids.
    """

    def __init__(
        self, parents: Mapping[Node, list[Node]], get_label: Callable[[Node], str | None], labels_origins: bool = False
    ) -> None:
        self._parents, self._get_label, self._labels_origins = parents, get_label, labels_origins

    def __missing__(self, node: Node) -> Names:
        # Most lineage is a chain of unlabelled nodes with one parent each, which all share the labels of its head.
        descendants: set[Node] = set()
        while (labels := self.get(node)) is None:
            parents, label = self._parents.get(node), self._get_label(node)
            if not parents:
                label = label or (node[0] if self._labels_origins else None)
                self[node] = frozenset((label,)) if label else NO_NAMES
            elif label or len(parents) > 1 or node in descendants:
                self._label_ancestors(node)
            else:
                descendants.add(node)
                node = parents[0]
        for descendant in descendants:
            self[descendant] = labels
        return labels

    def _label_ancestors(self, start: Node) -> None:
        # The path-based algorithm for strongly connected components, which finishes each one after its ancestors.
        path: list[Node] = []
        path_indexes: dict[Node, int] = {}
        boundaries: list[int] = []
        stack = [(start, False)]
        while stack:
            node, is_exit = stack.pop()
            if is_exit:
                if boundaries[-1] == path_indexes[node]:
                    self._label_component(path[boundaries[-1] :])
                    del path[boundaries.pop() :]
            elif node in self:
                continue
            elif node in path_indexes:
                while boundaries[-1] > path_indexes[node]:
                    boundaries.pop()
            else:
                path_indexes[node] = len(path)
                boundaries.append(len(path))
                path.append(node)
                stack.append((node, True))
                stack += [(parent, False) for parent in self._parents.get(node, ())]

    def _label_component(self, component: list[Node]) -> None:
        inherited = [self[parent] for node in component for parent in self._parents.get(node, ()) if parent in self]
        # A node that adds no label shares its parent's set, so a long chain takes linear memory.
        largest = max(inherited, key=len, default=NO_NAMES)
        others = [labels for labels in inherited if labels is not largest]
        own = [label for node in component if (label := self._get_label(node))]
        if self._labels_origins and not (inherited or own):
            own = [min(component)[0]]
        added = NO_NAMES.union(own, *others) - largest
        self.update(dict.fromkeys(component, largest | added if added else largest))


class Ancestry:
    """The lineage above `sources`. A source counts as its own ancestor.

    Args:
        sources: The sources whose independence may be tested.
        edges: Rows of source id, parent id and scope, with an unscoped edge repeated for each scope of `sources`.
        root_kinds: The kinds of source that are roots.
        revocations: The revoked sources. One with the scope "" is revoked in every scope.
        alias_variants: For the alias of an erased source, a name that differs from the erased one at most in case.
    """

    def __init__(
        self,
        sources: Collection[Node],
        edges: Iterable[tuple[str, str, str]],
        root_kinds: Iterable[str],
        revocations: Iterable[Node] = (),
        alias_variants: Mapping[str, str] | None = None,
    ) -> None:
        parents: dict[Node, list[Node]] = {}
        for source_id, parent_id, scope in dict.fromkeys(edges):
            parents.setdefault((source_id, scope), []).append((parent_id, scope))
        prefixes, revoked = tuple(f"{kind}:" for kind in root_kinds), frozenset(revocations)
        self._sources, self._parents, self._has_revocations = sources, parents, bool(revoked)
        self._root_prefixes, self._roots = prefixes, self.index_ancestors(lambda name: name.startswith(prefixes))
        # These have one label for all, so that their sets stay small.
        self._has_root = AncestorLabels(parents, lambda node: "root" if node[0].startswith(prefixes) else None)
        self._is_revoked = AncestorLabels(parents, lambda node: "revoked" if {node, (node[0], "")} & revoked else None)
        self._alias_variants = alias_variants or {}
        self._descendants: dict[str, AncestorLabels] = {}
        self._subject_origins: dict[Node, AncestorLabels] = {}
        self._origins = AncestorLabels(parents, lambda _: None, labels_origins=True)

    def is_revoked(self, source_id: str, scope: str) -> bool:
        """Return whether an ancestor of `source_id` is revoked in `scope`."""
        return self._has_revocations and bool(self._is_revoked[source_id, scope])

    def descends_from(self, source_id: str, scope: str, ancestor_id: str) -> bool:
        """Return whether `ancestor_id` is an ancestor of `source_id` in `scope`."""
        if (source_id, scope) not in self._parents:
            return source_id == ancestor_id
        if ancestor_id not in self._descendants:
            self._descendants[ancestor_id] = self.index_ancestors(lambda name: name == ancestor_id)
        return bool(self._descendants[ancestor_id][source_id, scope])

    def has_root(self, source_id: str, scope: str) -> bool:
        """Return whether an ancestor of `source_id` in `scope` is a root."""
        # Most origins are roots, and that saves a second walk.
        node = source_id, scope
        return min(self._origins[node]).startswith(self._root_prefixes) or bool(self._has_root[node])

    def get_roots(self, source_id: str, scope: str) -> Names:
        """Return the ancestors of `source_id` in `scope` that are roots."""
        return self._roots[source_id, scope]

    def index_ancestors(self, is_selected: Callable[[str], bool]) -> AncestorLabels:
        """Return a mapping from any node to the ids of those of its ancestors that `is_selected`."""
        return AncestorLabels(self._parents, lambda node: node[0] if is_selected(node[0]) else None)

    def ends_at_subject(self, source_id: str, scope: str, subject: str) -> bool:
        """Return whether every path from `source_id` in `scope` reaches `subject`, whose own parents do not count."""
        return self._get_origins_up_to(subject, scope)[source_id, scope] == {subject}

    def list_other_parents(self, source_id: str, scope: str, subject: str) -> list[str]:
        """Return the parents that do not lead to `subject`, of the sources on the paths from `source_id` to it."""
        origins, stack = self._get_origins_up_to(subject, scope), [(source_id, scope)]
        visited, other_parents = {(subject, scope)}, set()
        while stack:
            if (node := stack.pop()) not in visited:
                visited.add(node)
                if subject in origins[node]:
                    stack += self._parents[node]
                else:
                    other_parents.add(node[0])
        return sorted(other_parents - {source_id})

    def get_origins(self, source_id: str, scope: str) -> Names:
        """Return the origins of `source_id` in `scope`, or none if it has no root.

        Two sources are independent exactly when their sets are non-empty and disjoint.
        """
        return self._case_insensitive_origins[source_id, scope] if self.has_root(source_id, scope) else NO_NAMES

    def has_quorum(self, source_ids: Iterable[str], scope: str) -> bool:
        """Return whether two of `source_ids` are independent in `scope`."""
        sets = {self.get_origins(source_id, scope) for source_id in source_ids}
        sets.discard(NO_NAMES)
        return len(sets) > 1 and _has_disjoint_pair(sets)

    def _get_origins_up_to(self, subject: str, scope: str) -> AncestorLabels:
        """Return the origins of each node, as if `subject` had no parent in `scope`."""
        if (node := (subject, scope)) not in self._parents:
            return self._origins
        if node not in self._subject_origins:
            parents = ChainMap[Node, list[Node]]({node: []}, self._parents)
            self._subject_origins[node] = AncestorLabels(parents, lambda _: None, labels_origins=True)
        return self._subject_origins[node]

    @cached_property
    def _case_insensitive_origins(self) -> AncestorLabels:
        """Names that differ only in case count as one more origin.

        Merging their nodes would instead give each the other's ancestors, and so depend on which claims are batched.
        """
        nodes = [*self._sources, *self._parents, *chain.from_iterable(self._parents.values())]
        if not self._alias_variants and all(name.isascii() and name.islower() for name, _ in nodes):
            return self._origins
        folded_nodes = {node: (fold_case(self._alias_variants.get(node[0], node[0])), node[1]) for node in set(nodes)}
        spelling_counts = Counter(folded_nodes.values())
        labels = {node: folded[0] for node, folded in folded_nodes.items() if spelling_counts[folded] > 1}
        return AncestorLabels(self._parents, labels.get, labels_origins=True) if labels else self._origins


def fold_case(name: str) -> str:
    """Return `name` with Unicode case folding applied."""
    return unicodedata.normalize("NFC", name.casefold())


def _has_disjoint_pair(sets: set[Names]) -> bool:
    """Return whether two of `sets` have no common element."""
    if any(map(next(iter(sets)).isdisjoint, sets)):
        return True
    set_indexes = defaultdict(list)
    for index, elements in enumerate(sets):
        for element in elements:
            set_indexes[element].append(index)
    if any(len(indexes) == len(sets) for indexes in set_indexes.values()):
        return False

    @lru_cache(maxsize=1024)
    def get_bitmask(element: str) -> int:
        return sum(1 << index for index in set_indexes[element])

    full_bitmask = (1 << len(sets)) - 1
    shared_sets = {frozenset(element for element in elements if len(set_indexes[element]) > 1) for elements in sets}
    return any(reduce(or_, map(get_bitmask, elements), 0) != full_bitmask for elements in shared_sets)
