"""Reads the trust models, their spot checks and their decisions."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from psycopg.rows import class_row

from secondsource.rules.trust.model import SpotCheck, TrustModel
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("trust")


@dataclass(frozen=True)
class VersionedModel:
    """A stored model."""

    version: int
    model: TrustModel


class TrustDecision(NamedTuple):
    """A decision of the model with this `version` and `document`. `score` is None if no value was eligible."""

    decided_at: datetime
    reason_code: str
    leader_value: str
    version: int
    document: dict[str, Any]
    score: float | None
    dissent: float
    is_withdrawn: bool
    is_unsupported: bool
    has_open_case: bool


def get_current_models(connection: Connection) -> dict[str, VersionedModel]:
    """Return the current model of each field that has one."""
    query = """
        select field, trust_field.version, document
        from trust_field join trust_model using (field, version) order by field"""
    rows = connection.execute(query)
    return {field: VersionedModel(version, TrustModel.from_document(document)) for field, version, document in rows}


def get_spot_check_secret(connection: Connection) -> bytes:
    """Return the key of the HMAC that samples spot checks."""
    return fetch_value(connection, "select get_spot_check_secret()")


def list_settled_spot_checks(connection: Connection, field: str) -> list[SpotCheck]:
    """Return the settled spot checks of `field`, in the order of their model versions."""
    return [SpotCheck(*row) for row in connection.execute(SQL["list_settled_spot_checks"], {"field": field})]


def count_overdue_spot_checks(connection: Connection, field: str, max_age: timedelta) -> int:
    """Return the number of spot checks of `field` that have been open for longer than `max_age`."""
    query = """
        select count(*) from review_case
        where closed_at is null and kind = 'key' and reason_code = 'NEEDS_REVIEW_SPOT_CHECK' and field = %(field)s
          and opened_at < clock_timestamp() - %(max_age)s"""
    return fetch_value(connection, query, {"field": field, "max_age": max_age})


def get_latest_decision(
    connection: Connection, subject: str, field: str, scope: str, member: str | None
) -> TrustDecision | None:
    """Return the latest decision of a trust model on `subject`, `field` and `scope`, and on `member` if it is given."""
    with connection.cursor(row_factory=class_row(TrustDecision)) as cursor:
        parameters = {"subject": subject, "field": field, "scope": scope, "member": member}
        return cursor.execute(SQL["get_latest_decision"], parameters).fetchone()


def list_voting_claims(
    connection: Connection, subject: str, field: str, scope: str, decided_at: datetime
) -> list[tuple[str, str]]:
    """Return the distinct pairs of value and source id among the key's drafts that were pending at `decided_at`."""
    parameters = {"subject": subject, "field": field, "scope": scope, "decided_at": decided_at}
    return connection.execute(SQL["list_voting_claims"], parameters).fetchall()
