"""The re-evaluation of open cases by a newer trust model, and the demotion of its promotions."""

from datetime import datetime, timedelta
from typing import NamedTuple

from psycopg.types.json import Jsonb

from secondsource.rules.trust.model import Withdrawal
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("trust_cases")


class ReevaluationState(NamedTuple):
    """The current model `version` of a `field` at the database time `now`, and the field's last re-evaluation."""

    field: str
    version: int
    reevaluated_version: int
    reevaluated_at: datetime | None
    now: datetime


def list_reevaluation_states(connection: Connection) -> list[ReevaluationState]:
    """Return the state of each field that has a trust model."""
    query = """
        select field, version, reevaluated_version, reevaluated_at, clock_timestamp()
        from trust_field order by field"""
    return [ReevaluationState(*row) for row in connection.execute(query)]


def set_reevaluation_state(connection: Connection, state: ReevaluationState) -> None:
    """Record that the field of `state` was re-evaluated with its `version`, as of its `now`."""
    query = "update trust_field set reevaluated_version = %(version)s, reevaluated_at = %(now)s where field = %(field)s"
    connection.execute(query, state._asdict())


def list_open_cases(connection: Connection, field: str) -> list[tuple[int, int]]:
    """Return the id and shard of each open case of `field` that is unproven or a conflict, in shard order."""
    query = """
        select case_id, get_shard_id(subject) as shard from review_case
        where closed_at is null and kind = 'key' and field = %(field)s and not high_impact
          and reason_code in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_CONFLICT')
        order by shard, case_id"""
    return connection.execute(query, {"field": field}).fetchall()


def list_changed_cases(
    connection: Connection, field: str, since: datetime, view_timeout: timedelta
) -> list[tuple[int, int]]:
    """Like `list_open_cases`, for those that gained drafts, or whose view passed `view_timeout`, after `since`."""
    parameters = {"field": field, "since": since, "view_timeout": view_timeout}
    return connection.execute(SQL["list_changed_cases"], parameters, prepare=False).fetchall()


def get_case_drafts(connection: Connection, case_ids: list[int], view_timeout: timedelta) -> dict[bool, dict[int, int]]:
    """Return the case id of each draft of those `case_ids` that a model may close, by whether the case is withdrawn.

    A case that was shown to a reviewer within `view_timeout` is omitted.
    """
    parameters = {"case_ids": format_integer_array(case_ids), "view_timeout": view_timeout}
    drafts: dict[bool, dict[int, int]] = {}
    for case_id, draft_id, is_withdrawn in connection.execute(SQL["get_case_drafts"], parameters, prepare=False):
        drafts.setdefault(is_withdrawn, {})[draft_id] = case_id
    return drafts


def list_promotions(connection: Connection, field: str, withdrawal: Withdrawal) -> list[int]:
    """Return the ledger ids of the promotions of `field` by the model versions of `withdrawal`."""
    parameters = {"field": field, "first_version": withdrawal.first_version, "last_version": withdrawal.last_version}
    return [ledger_id for (ledger_id,) in connection.execute(SQL["list_promotions"], parameters)]


def demote_promotions(connection: Connection, ledger_ids: list[int], cause: dict[str, int]) -> int:
    """Append the ledger rows that return the promotions `ledger_ids` to review, and return the number of facts.

    `cause` is added to each row's `detail`. The caller has locked every shard with `apply_ledger`.
    """
    parameters = {"ledger_ids": format_integer_array(ledger_ids), "cause": Jsonb(cause)}
    return fetch_value(connection, SQL["demote_promotions"], parameters)
