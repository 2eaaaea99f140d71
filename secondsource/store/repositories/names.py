"""The queries of `names.sql`. Each takes a connection of any role."""

from typing import Literal

from secondsource.errors import UsageError
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.values.base import is_storable

SQL = load_queries("names")

Label = Literal["subject", "source", "parent", "scope"]


def normalize_name(connection: Connection, name: str) -> str:
    """Return the normal form of the subject or source `name`, which need not be valid."""
    return fetch_value(connection, SQL["normalize_name"], {"name": _require_storable("name", name)})


def normalize_scope(connection: Connection, scope: str) -> str:
    """Return the normal form of `scope`, which need not be valid."""
    return fetch_value(connection, SQL["normalize_scope"], {"scope": _require_storable("scope", scope)})


def require_valid_name(connection: Connection, label: Label, name: str) -> str:
    """Return the normal form of `name`. Raise UsageError if intake would refuse it as a `label`."""
    if error := fetch_value(connection, SQL["validate_name"], {"label": label, "name": _require_storable(label, name)}):
        raise UsageError(f"{error[0].upper()}{error[1:]}.")
    return normalize_scope(connection, name) if label == "scope" else normalize_name(connection, name)


def _require_storable(label: str, text: str) -> str:
    if not is_storable(text):
        raise UsageError(f"The {label} has a NUL or an unpaired surrogate: remove it.")
    return text
