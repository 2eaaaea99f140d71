"""Finds the facts that are past their field's `expires_after`."""

from datetime import datetime

from secondsource.policy import Policy
from secondsource.rules.records import Fact, Key
from secondsource.store.connection import Connection, fetch_rows
from secondsource.store.locks import apply_ledger
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.control_samples import build_keyed_fact

SQL = load_queries("expiry")


def list_fields_with_expired_facts(connection: Connection, policy: Policy) -> list[str]:
    """Return the fields of `policy` that have a fact past their `expires_after`."""
    max_ages = {name: field.expires_after for name, field in policy.fields.items() if field.expires_after}
    if not max_ages:
        return []
    return fetch_rows(connection, str, SQL["list_fields_with_expired_facts"], [list(max_ages), list(max_ages.values())])


def lock_expired_facts(
    promoter: Connection, field: str, cutoff: datetime, max_count: int
) -> tuple[list[int], list[tuple[Key, Fact]]]:
    """Return up to `max_count` facts of `field` that were verified before `cutoff`, after the shards that it locked."""
    parameters = {"field": field, "cutoff": cutoff, "max_count": max_count}
    shards = fetch_rows(promoter, int, SQL["list_shards"], parameters)
    # A committed row that is not yet applied may refresh a fact.
    apply_ledger(promoter, shards, [field])
    return shards, fetch_rows(promoter, build_keyed_fact, SQL["list_expired_facts"], {**parameters, "shards": shards})
