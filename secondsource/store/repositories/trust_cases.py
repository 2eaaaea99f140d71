"""The queries of `trust_cases.sql`."""

from datetime import datetime, timedelta
from typing import NamedTuple

import pandas as pd
from psycopg.types.json import Jsonb

from secondsource.rules import frames
from secondsource.rules.trust.model import Withdrawal
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.frames import fetch_frame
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
    return [ReevaluationState(*row) for row in connection.execute(SQL["list_reevaluation_states"])]


def set_reevaluation_state(connection: Connection, state: ReevaluationState) -> None:
    """Record that the field of `state` was re-evaluated with its `version`, as of its `now`."""
    connection.execute(SQL["set_reevaluation_state"], state._asdict())


def list_open_cases(connection: Connection, field: str) -> list[tuple[int, int]]:
    """Return the id and shard of each open case of `field` that is unproven or a conflict, in shard order."""
    return connection.execute(SQL["list_open_cases"], {"field": field}).fetchall()


def list_changed_cases(
    connection: Connection, field: str, since: datetime, view_timeout: timedelta
) -> list[tuple[int, int]]:
    """Like `list_open_cases`, for those that gained drafts, or whose view passed `view_timeout`, after `since`."""
    parameters = {"field": field, "since": since, "view_timeout": view_timeout}
    return connection.execute(SQL["list_changed_cases"], parameters, prepare=False).fetchall()


def get_case_drafts(connection: Connection, case_ids: list[int], view_timeout: timedelta) -> pd.DataFrame:
    """Return `case_id`, `draft_id` and `is_withdrawn` for the drafts of those `case_ids` that a model may close.

    A case that was shown to a reviewer within `view_timeout` is omitted.
    """
    parameters = {"case_ids": format_integer_array(case_ids), "view_timeout": view_timeout}
    schema = {"case_id": frames.INTEGER, "draft_id": frames.INTEGER, "is_withdrawn": frames.BOOLEAN}
    return fetch_frame(connection, SQL["get_case_drafts"], parameters, schema)


def list_promotions(connection: Connection, field: str, withdrawal: Withdrawal) -> list[int]:
    """Return the ledger ids of the promotions of `field` by the model versions of `withdrawal`."""
    parameters = {"field": field, "first_version": withdrawal.first_version, "last_version": withdrawal.last_version}
    return [ledger_id for (ledger_id,) in connection.execute(SQL["list_promotions"], parameters)]


def withdraw_promotions(connection: Connection, ledger_ids: list[int], cause: dict[str, int]) -> int:
    """Append the ledger rows that return the promotions `ledger_ids` to review, and return the number of facts.

    `cause` is added to each row's `detail`. The caller has locked every shard with `apply_ledger`.
    """
    parameters = {"ledger_ids": format_integer_array(ledger_ids), "cause": Jsonb(cause)}
    return fetch_value(connection, SQL["withdraw_promotions"], parameters)
