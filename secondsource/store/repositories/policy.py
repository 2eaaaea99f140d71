"""Reads the applied policy."""

import json
from dataclasses import dataclass
from functools import lru_cache

from secondsource.errors import StoreUnavailable
from secondsource.policy import Policy
from secondsource.store.connection import Connection


@dataclass(frozen=True)
class AppliedPolicy:
    """A `policy`, and its `version` in the store."""

    version: int
    policy: Policy


def get_current_policy(connection: Connection) -> AppliedPolicy:
    """Return the latest applied policy. Raise StoreUnavailable if there is none."""
    if (applied := find_current_policy(connection)) is None:
        raise StoreUnavailable("The store has no policy yet. Run `secondsource init`.")
    return applied


def find_current_policy(connection: Connection) -> AppliedPolicy | None:
    """Return the latest applied policy, or None."""
    row = connection.execute("select version, document::text from policy order by version desc limit 1").fetchone()
    return AppliedPolicy(row[0], _parse_policy(row[1])) if row else None


@lru_cache(maxsize=4)
def _parse_policy(document: str) -> Policy:
    return Policy.from_document(json.loads(document))
