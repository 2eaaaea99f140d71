"""Finds the facts that are past their `valid_until`, or their field's `expires_after`."""

from datetime import datetime

from secondsource.policy import Policy
from secondsource.rules.records import Fact, Key
from secondsource.store.connection import Connection, fetch_rows
from secondsource.store.locks import apply_ledger
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.control_samples import build_keyed_fact

SQL = load_queries("expiry")


def list_fields_with_expired_facts(connection: Connection, policy: Policy) -> list[str]:
    """Return the fields of `policy` that have an expired fact."""
    max_ages = {name: field.expires_after for name, field in policy.fields.items()}
    return fetch_rows(connection, str, SQL["list_fields_with_expired_facts"], [list(max_ages), list(max_ages.values())])


def lock_expired_facts(
    promoter: Connection, field: str, cutoff: datetime | None, max_count: int
) -> tuple[list[int], list[tuple[Key, Fact]]]:
    """Return the shards that it locked, and up to `max_count` expired facts of `field` in them.

    A fact has expired if it is past its `valid_until`, or was verified before `cutoff`.
    """
    parameters = {"field": field, "cutoff": cutoff, "max_count": max_count}
    shards = fetch_rows(promoter, int, SQL["list_shards"], parameters)
    # A committed row that is not yet applied may refresh a fact.
    apply_ledger(promoter, shards, [field])
    return shards, fetch_rows(promoter, build_keyed_fact, SQL["list_expired_facts"], {**parameters, "shards": shards})
