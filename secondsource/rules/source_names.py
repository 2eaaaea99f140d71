"""Reads a claim's source and parents as files and dicts write them. The store normalizes and validates the names."""

import json

# An unknown column or token claim whose name holds one of these is probably a misnamed scope.
SCOPE_KEYWORDS = ("scope", "tenant")
INVALID_PARENTS = 'parent_source_id must be one source, or a JSON list of sources such as ["email:1", "email:2"]'


def join_source_kind(source_kind: str, source_id: str) -> str:
    """Return `source_id` prefixed with `source_kind`, unless either is blank or it already has that kind."""
    kind = source_kind.strip().rstrip(":")
    own_kind, colon, _ = source_id.partition(":")
    if not kind or not source_id.strip() or (colon and own_kind.strip().lower() == kind.lower()):
        return source_id
    return f"{kind}:{source_id}"


def parse_parents(cell: str) -> list[str] | None:
    """Return the sources in `cell`, which is blank, one source or a JSON list. Return None for an invalid list."""
    if not (text := cell.strip()).startswith("["):
        return [cell] if text else []
    try:
        parents = json.loads(text)
        # The join fails on an item that is not a string, and the encoding on an unpaired surrogate.
        if b"\0" in "".join(parents).encode():
            return None
    except (ValueError, TypeError, RecursionError):
        return None
    return [parent for parent in parents if parent.strip()]
