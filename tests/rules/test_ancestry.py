from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondsource.rules.ancestry import Ancestry

NAMES = ["user:a", "user:A", "user:b", "site:c", "email:x", "email:X", "summary:3", "agent:4"]
ROOT_KINDS = ["user", "site"]
names = st.sampled_from(NAMES)
edge_lists = st.lists(st.tuples(names, names).filter(lambda edge: edge[0] != edge[1]), max_size=10)


def make_ancestry(sources, edges):
    return Ancestry([(source, "") for source in sources], [(*edge, "") for edge in edges], ROOT_KINDS)


def has_quorum(sources, edges):
    return make_ancestry(sources, edges).has_quorum(sources, "")


def compute_closure(source, edges):
    closure = {source}
    while added := {parent for child, parent in edges if child in closure} - closure:
        closure |= added
    return closure


@settings(derandomize=True, max_examples=300, deadline=None)
@given(edge_lists, edge_lists, st.lists(names, min_size=1, max_size=5))
def test_ancestry_matches_definitions_regardless_of_other_scope(edges, other_edges, sources):
    ancestry = Ancestry(
        [(name, "Acme") for name in NAMES] + [(source, "acme") for source in sources],
        [(*edge, "Acme") for edge in other_edges] + [(*edge, "acme") for edge in edges],
        ROOT_KINDS,
        [("user:b", "acme"), ("site:c", ""), ("email:x", "Acme")],
    )
    closures = {source: compute_closure(source, edges) for source in NAMES}
    folded = {source: {name.lower() for name in closure} for source, closure in closures.items()}
    roots = {source: {name for name in closures[source] if name.startswith(("user", "site"))} for source in sources}
    rooted_sources = [source for source in roots if roots[source]]
    expected_quorum = any(not folded[first] & folded[second] for first, second in combinations(rooted_sources, 2))

    assert ancestry.has_quorum(sources, "acme") == expected_quorum
    for source in sources:
        closure = closures[source]
        truncated_edges = [edge for edge in edges if edge[0] != "user:a"]
        truncated_closure = compute_closure(source, truncated_edges)
        ends_at_subject = all("user:a" in closures[name] for name in truncated_closure)
        assert bool(ancestry.list_other_parents(source, "acme", "user:a")) == (
            "user:a" in closure and not ends_at_subject
        )
        assert ancestry.get_roots(source, "acme") == roots[source]
        assert ancestry.has_root(source, "acme") == bool(roots[source])
        assert ancestry.descends_from(source, "acme", "email:x") == ("email:x" in closure)
        assert ancestry.is_revoked(source, "acme") == bool(closure & {"user:b", "site:c"})
        assert ancestry.ends_at_subject(source, "acme", "user:a") == ends_at_subject


@pytest.mark.parametrize(("first", "second"), [("Eve", "eve"), ("STRASSE", "straße"), ("ΟΔΟΣ", "οδος")])
def test_ancestors_that_differ_in_case_are_not_independent(first, second):
    edges = [("chat:1", f"user:{first}"), ("chat:2", f"user:{second}"), ("chat:3", "user:bob")]
    assert not has_quorum(["chat:1", "chat:2"], edges)
    assert has_quorum(["chat:1", "chat:2", "chat:3"], edges)


def test_pairwise_overlap_without_common_ancestor_is_no_quorum():
    pairs = [("user:a", "user:b"), ("user:b", "user:c"), ("user:a", "user:c")] * 1000
    edges = [(f"summary:{index}", parent) for index, pair in enumerate(pairs) for parent in (*pair, f"site:{index}")]
    sources = [f"summary:{index}" for index in range(len(pairs))]
    assert not has_quorum(sources, edges)
    assert has_quorum([*sources, "site:0"], edges)


@pytest.mark.parametrize("is_cycle", [False, True])
def test_long_chain_is_one_source(is_cycle):
    sources = [f"summary:A{index}" for index in range(20_000)]
    edges = list(zip(sources, ["user:a", *sources], strict=False)) + [("user:a", sources[-1])] * is_cycle
    ancestry = make_ancestry(sources, edges)
    assert not ancestry.has_quorum(reversed(sources), "")
    assert {ancestry.get_roots(source, "") for source in sources} == {frozenset({"user:a"})}
