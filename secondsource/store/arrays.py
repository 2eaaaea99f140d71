"""Formats columns as array literals. psycopg adapts a list one element at a time, which is ten times slower."""

from collections.abc import Iterable, Sequence


def format_text_array(texts: Sequence[str]) -> str:
    """Return the `text[]` literal of `texts`, none of which may contain a NUL."""
    if not texts:
        return "{}"
    escaped = "\0".join(texts).replace("\\", "\\\\").replace('"', '\\"')
    return '{"' + escaped.replace("\0", '","') + '"}'


def format_integer_array(numbers: Iterable[int]) -> str:
    """Return the array literal of `numbers`."""
    return "{" + ",".join(map(str, numbers)) + "}"
