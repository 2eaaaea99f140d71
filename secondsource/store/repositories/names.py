"""Normalizes and validates names. Each function takes a connection of any role."""

from typing import Literal

from secondsource.errors import UsageError
from secondsource.store.connection import Connection, fetch_value
from secondsource.values.base import is_storable

Label = Literal["subject", "source", "parent", "scope"]


def normalize_name(connection: Connection, name: str) -> str:
    """Return the normal form of the subject or source `name`, which need not be valid."""
    return fetch_value(connection, "select secondsource.normalize_name(%s)", [_require_storable("name", name)])


def normalize_scope(connection: Connection, scope: str) -> str:
    """Return the normal form of `scope`, which need not be valid."""
    return fetch_value(connection, "select secondsource.normalize_scope(%s)", [_require_storable("scope", scope)])


def resolve_subject(connection: Connection, name: str, scope: str) -> str:
    """Return the normal form of the subject `name`, or the subject that it has been merged into in `scope`."""
    parameters = [_require_storable("name", name), _require_storable("scope", scope)]
    return fetch_value(connection, "select secondsource.resolve_subject(%s, %s)", parameters)


def require_valid_name(connection: Connection, label: Label, name: str) -> str:
    """Return the normal form of `name`. Raise UsageError if intake would refuse it as a `label`."""
    _require_storable(label, name)
    if error := fetch_value(connection, "select secondsource.validate_name(%s, %s)", [label, name]):
        raise UsageError(f"{error[0].upper()}{error[1:]}.")
    return normalize_scope(connection, name) if label == "scope" else normalize_name(connection, name)


def _require_storable(label: str, text: str) -> str:
    if not is_storable(text):
        raise UsageError(f"The {label} has a NUL or an unpaired surrogate: remove it.")
    return text
