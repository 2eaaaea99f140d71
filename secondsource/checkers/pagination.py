"""Detects that a JSON document holds only part of a list."""

from collections.abc import Iterator
from typing import Any

from secondsource.checkers.fetching import Reply
from secondsource.checkers.json_paths import WILDCARD, select_rows
from secondsource.policy import Field

# Paths, from an object that encloses the list, that hold a link, a cursor or true while there are more pages.
NEXT_PAGE_PATHS = (
    *("has_more", "hasMore", "has_next", "hasNextPage", "pageInfo.hasNextPage", "meta.has_more"),
    *("next", "next_page", "nextPage", "next_cursor", "nextCursor", "next_page_token", "nextPageToken"),
    *("paging.next", "links.next", "_links.next", "@odata.nextLink", "response_metadata.next_cursor"),
)
# The same, for paths that hold false.
LAST_PAGE_PATHS = ("done", "isLast")


def can_merge_pages(document: Any, field: Field) -> bool:
    """Return whether `field` takes every item of a list in `document`, so that the next page adds to its rows."""
    list_depths = _find_list_depths(document, field)
    return bool(list_depths) and not any(map(str.isdecimal, str(field.column).split(".")[: list_depths[0] + 1]))


def has_more_pages(page: Reply, field: Field, *, is_link_followed: bool) -> bool:
    """Return whether `page`, or an object in it that encloses a list of `field`, says that the list continues.

    With `is_link_followed`, the next page of the outermost list is read, so only the lists in its items count.
    """
    if not (list_depths := _find_list_depths(page.document, field)):
        return False
    steps = str(field.column).split(".")
    # A number has selected one item, which no later page of the list around it can extend.
    start = max((depth + 1 for depth in range(list_depths[0]) if steps[depth].isdecimal()), default=0)
    if is_link_followed:
        start = list_depths[0] + 1
    elif page.has_next_link and not start:
        return True
    for depth in range(start, list_depths[-1] + 1):
        for parent in _select_nodes(page.document, steps[:depth]):
            if isinstance(parent, dict):
                (nodes,) = select_rows(parent, {path: path for path in (*NEXT_PAGE_PATHS, *LAST_PAGE_PATHS)})
                if any(map(nodes.get, NEXT_PAGE_PATHS)) or any(nodes[path] is False for path in LAST_PAGE_PATHS):
                    return True
    return False


def _select_nodes(document: Any, steps: list[str]) -> Iterator[Any]:
    return (row.get("node") for row in select_rows(document, {"node": ".".join(steps)})) if steps else iter([document])


def _find_list_depths(document: Any, field: Field) -> list[int]:
    """Return the number of steps of the `column` of `field` that lead to each list whose later items would matter."""
    steps = str(field.column).split(".")
    depths = [depth for depth, step in enumerate(steps) if step == WILDCARD]
    if field.is_set and any(isinstance(node, list) for node in _select_nodes(document, steps)):
        return [*depths, len(steps)]
    if not depths and next(_select_nodes(document, steps)) is None:  # the item that a number selects may come later
        return [depth for depth, step in enumerate(steps) if step.isdecimal()]
    return depths
