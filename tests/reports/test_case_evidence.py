from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondsource.reports.differences import describe_confusable_characters, split_differences
from secondsource.reports.lookalikes import find_lookalikes
from secondsource.reports.source_graph import MAX_NODES, build_source_graph, index_parents


@pytest.mark.parametrize(
    ("value", "other_values", "expected"),
    [
        ("America/Chicago", ["Asia/Tokyo", "America/Denver"], "America/[Chicago]"),
        ("Acme Inc", ["ACME, Inc."], "A[cme] Inc[]"),
        ("America/Cancun", ["America/Chicago"], "America/C[ancun]"),
        ("Oslo", ["Olso"], "O[sl]o"),
        ("Oslo", ["Rome"], "[Oslo]"),
        ("Oslo", ["Oslo"], "Oslo"),
        ("x" * 2000 + "a" + "x" * 2000, ["x" * 4001], "x" * 2000 + "[a]" + "x" * 2000),
    ],
    ids=range(7),
)
def test_differences_are_computed_against_the_most_similar_value(value, other_values, expected):
    assert (
        "".join(f"[{text}]" if differs else text for text, differs in split_differences(value, other_values))
        == expected
    )


def test_confusable_character_is_described():
    for other_values in ([], ["Paris"], ["Rome"]):
        assert describe_confusable_characters(split_differences("P\u0430ris", other_values)) == (
            "It has look-alike characters: U+0430 cyrillic small letter a."
        )
    assert describe_confusable_characters(split_differences("Z\u00fcrich", ["Zurich"])) == (
        "It has U+00FC latin small letter u with diaeresis."
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bob@p\u0430ypal.com", "\u0430"),
        ("\u0420\u0430\u0443\u0420\u0430l", "\u0420\u0430\u0443"),
        ("\u0430\u0440\u0440\u04cf\u0435.com", "\u0430\u0440\u04cf\u0435"),
        ("g\u03bf\u03bfgle", "\u03bf"),
        ("p\u0251ypal", "\u0251"),
        ("\uff30ayPal", "\uff30"),
        ("paypal\u2024com", "\u2024"),
        ("Z\u00fcri\u0441h", "\u0441"),
        ("\u041co\u0441\u043a\u0432\u0430", "o"),
        ("\u041c\u043e\u0441\u043a\u0432\u0430, \u0441 Oslo", ""),
        ("Z\u00fcrich, \u0141\u00f3d\u017a, Troms\u00f8, N\u00ba 5, 9 m\u00b2, 5 \u03bcm", ""),
        ("\u6771\u4eac iPhone\u7528", ""),
        ("\u0391\u03b8\u03ae\u03bd\u03b1", ""),
    ],
    ids=range(13),
)
def test_lookalikes_are_found_without_another_value(text, expected):
    assert "".join(find_lookalikes(text)) == expected


@settings(derandomize=True, deadline=None)
@given(st.text("ab ", min_size=1), st.text("ab ", min_size=1))
def test_segments_concatenate_to_the_value_and_flag_any_difference(value, other_value):
    segments = split_differences(value, [other_value])
    assert "".join(segment.text for segment in segments) == value
    assert any(segment.differs for segment in segments) == (value != other_value)


def test_pruning_keeps_distant_shared_ancestor():
    edges = [(f"{line}:{n}", f"{line}:{n + 1}") for line in "ab" for n in range(40)]
    graph = build_source_graph(
        ["a:0", "b:0"], index_parents([*edges, ("a:40", "user:x"), ("b:40", "user:x")]), ["user"], set()
    )
    assert [node.source_id for node in graph.shared_nodes] == ["user:x"]
    assert sum("user:x" in node.parents for node in graph.nodes) == 2


def test_pruning_keeps_distant_root():
    parents = index_parents([*((f"a:{n}", f"a:{n + 1}") for n in range(40)), ("a:40", "user:x")])
    (path,) = build_source_graph(["a:0"], parents, ["user"], set()).list_paths()
    assert (path[0].source_id, path[-1].source_id) == ("a:0", "user:x")


@pytest.mark.parametrize(
    ("other_root", "revoked_ids", "expected"),
    [
        ("user:b", set(), {"email:1": "user:a", "email:2": "user:b"}),
        ("user:b", {"user:b"}, {}),
        ("user:A", set(), {}),
        ("chat:b", set(), {}),
    ],
)
def test_independent_sources_need_distinct_unrevoked_roots(other_root, revoked_ids, expected):
    parents = index_parents([("email:1", "user:a"), ("email:2", other_root)])
    assert build_source_graph(["email:1", "email:2"], parents, ["user"], revoked_ids).independent_roots == expected


SOURCE_IDS = st.integers(0, 25).map("doc:{}".format)


@settings(derandomize=True, deadline=None)
@given(st.lists(SOURCE_IDS, min_size=1, unique=True), st.lists(st.tuples(SOURCE_IDS, SOURCE_IDS), max_size=60))
def test_paths_cover_each_node_and_edge(sources, edges):
    graph = build_source_graph(sources, index_parents(edges), ["doc"], set())
    paths = [[node.source_id for node in path] for path in graph.list_paths()]
    assert 0 < len(graph.nodes) <= MAX_NODES
    assert {source_id for path in paths for source_id in path} == {node.source_id for node in graph.nodes}
    assert sorted(edge for path in paths for edge in pairwise(path)) == sorted(
        (node.source_id, parent_id) for node in graph.nodes for parent_id in node.parents
    )
