"""Validates the names that an admin's commands act on."""

from secondsource.errors import UsageError
from secondsource.store.connection import Connection
from secondsource.store.repositories import names
from secondsource.store.repositories.erasure import get_scopes_holding


def require_valid_or_stored_name(admin: Connection, label: names.Label, name: str) -> str:
    """Return the normal form of `name`. Raise UsageError if it is invalid as a `label`, and is not stored.

    A migrated store can hold names that intake refuses.
    """
    normalized_name = names.normalize_name(admin, name)
    try:
        return names.require_valid_name(admin, label, name)
    except UsageError:
        if normalized_name and get_scopes_holding(admin, normalized_name):
            return normalized_name
        raise
