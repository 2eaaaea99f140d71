"""Dotted paths into a JSON document. A `*` step stands for every item of a list or object."""

from collections.abc import Iterator, Mapping
from typing import Any

WILDCARD = "*"

Steps = tuple[str, ...]


def select_rows(document: Any, paths: Mapping[str, str]) -> Iterator[dict[str, Any]]:
    """Yield one row for each combination of the items that the `*` steps of `paths` select.

    Paths that are equal up to a `*` step select the same item in a row, so `items.*.id` and `items.*.plan` stay paired.

    Args:
        document: The parsed JSON.
        paths: The dotted path of each column, by column name.

    Yields:
        The JSON node of each column, or None if its path is absent. A column whose `*` step meets an empty list or
        object is omitted from the row.
    """
    return _expand_rows({name: (document, tuple(path.split("."))) for name, path in paths.items()})


def _expand_rows(cursors: Mapping[str, tuple[Any, Steps]]) -> Iterator[dict[str, Any]]:
    cursors = {name: _descend_to_wildcard(node, steps) for name, (node, steps) in cursors.items()}
    container = next((node for node, steps in cursors.values() if steps), None)
    if container is None:
        yield {name: node for name, (node, _) in cursors.items()}
        return
    item_steps = {name: steps[1:] for name, (node, steps) in cursors.items() if steps and node is container}
    other_cursors = {name: cursor for name, cursor in cursors.items() if name not in item_steps}
    if not container:
        yield from _expand_rows(other_cursors)
    for item in container.values() if isinstance(container, dict) else container:
        yield from _expand_rows(other_cursors | {name: (item, steps) for name, steps in item_steps.items()})


def _descend_to_wildcard(node: Any, steps: Steps) -> tuple[Any, Steps]:
    """Follow `steps` from `node` up to the first `*`, and return the node there with the remaining steps."""
    while steps:
        if not isinstance(node, dict | list):
            return None, ()
        if steps[0] == WILDCARD:
            break
        if isinstance(node, list):
            node, steps = node[int(steps[0])] if steps[0].isdecimal() and int(steps[0]) < len(node) else None, steps[1:]
        else:  # an object's key may contain dots: the longest matching key is used
            step_count = next((count for count in range(len(steps), 1, -1) if ".".join(steps[:count]) in node), 1)
            node, steps = node.get(".".join(steps[:step_count])), steps[step_count:]
    return node, steps
