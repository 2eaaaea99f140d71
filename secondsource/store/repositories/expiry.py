"""The queries of `expiry.sql`."""

from datetime import timedelta

from secondsource.policy import Policy
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("expiry")


def list_fields_with_expired_facts(connection: Connection, policy: Policy) -> list[str]:
    """Return the fields of `policy` that have a fact past their `expires_after`."""
    max_ages = {name: field.expires_after for name, field in policy.fields.items() if field.expires_after}
    if not max_ages:
        return []
    parameters = {"fields": list(max_ages), "max_ages": list(max_ages.values())}
    return [name for (name,) in connection.execute(SQL["list_fields_with_expired_facts"], parameters)]


def expire_facts(
    promoter: Connection, field: str, max_age: timedelta, restoring_system: str | None, max_count: int
) -> int | None:
    """Demote up to `max_count` facts of `field` that are over `max_age` old. Return their count, or None if none is.

    With `restoring_system`, each gets a recheck. The caller holds the pipeline lock.
    """
    parameters = {"field": field, "max_age": max_age, "restoring_system": restoring_system, "max_count": max_count}
    return fetch_value(promoter, SQL["expire_facts"], parameters)
