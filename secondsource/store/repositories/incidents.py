"""The queries of `incidents.sql`. Each takes the promoter's connection."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

import pandas as pd

from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.reasons import Reason
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.frames import copy_frame
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_state import format_fact_arrays

SQL = load_queries("incidents")

REASON_BY_KIND = {
    CaseKind.OUTAGE: Reason.NEEDS_REVIEW_CHECKER_ERROR,
    CaseKind.HOLD: Reason.NEEDS_REVIEW_MASS_DEMOTION,
    CaseKind.REVERTED_EXPORT: Reason.NEEDS_REVIEW_AMBIGUOUS,
}


def lock_system_case(connection: Connection, system: str, kind: CaseKind) -> int | None:
    """Lock the open case of `system` of this `kind` until the transaction ends, and return its id, if any."""
    return fetch_value(connection, SQL["lock_system_case"], {"system": system, "kind": kind.value})


def open_system_case(connection: Connection, system: str, kind: CaseKind) -> int:
    """Like `lock_system_case`, but open the case if there is none. One that a person must resolve gets a ledger row."""
    reason = REASON_BY_KIND[kind]
    parameters = {"system": system, "kind": kind.value, "reason": reason.value}
    while (case_id := lock_system_case(connection, system, kind)) is None:
        if (new_id := fetch_value(connection, SQL["open_system_case"], parameters)) and kind != CaseKind.OUTAGE:
            connection.execute(SQL["record_case_opening"], {**parameters, "actor": reason.actor, "case_id": new_id})
    return case_id


def close_cases(connection: Connection, case_ids: Sequence[int]) -> None:
    """Close `case_ids`, whose cause a later read or trust model has removed."""
    if case_ids:
        connection.execute(SQL["close_cases"], {"case_ids": format_integer_array(case_ids)})


def list_outages(connection: Connection, system: str) -> set[str | None]:
    """Return the fields of `system` that have an outage. None stands for the whole system."""
    return {field for (field,) in connection.execute(SQL["list_outages"], {"system": system})}


def record_outages(connection: Connection, system: str, messages: Mapping[str | None, str]) -> None:
    """Record an outage of `system` for each field in `messages`, or for the whole system under None."""
    with connection.transaction():
        open_system_case(connection, system, CaseKind.OUTAGE)
        for field, message in messages.items():
            connection.execute(SQL["record_outage"], {"system": system, "field": field, "message": message})


def end_outages(connection: Connection, system: str, fields: Collection[str], fetched_at: datetime) -> set[str | None]:
    """End the outages of `system`, and of its `fields`, that began before `fetched_at`, and return them."""
    with connection.transaction():
        lock_system_case(connection, system, CaseKind.OUTAGE)
        parameters = {"system": system, "fields": sorted(fields), "fetched_at": fetched_at}
        ended = {field for (field,) in connection.execute(SQL["end_outages"], parameters)}
        connection.execute(SQL["close_outage_case"], {"system": system})
    return ended


def list_held_fields(connection: Connection, system: str) -> set[str]:
    """Return the fields that have facts in the open hold of `system`."""
    return {field for (field,) in connection.execute(SQL["list_held_fields"], {"system": system})}


def release_held_facts(connection: Connection, keys: pd.DataFrame) -> None:
    """Take `keys`, which have `fact_value`, out of any hold."""
    if len(keys):
        connection.execute(SQL["release_held_facts"], format_fact_arrays(keys))


def hold_facts(connection: Connection, system: str, held_facts: pd.DataFrame) -> None:
    """Add `held_facts` to the hold of `system`, which opens if there is none."""
    if len(held_facts):
        rows = held_facts.assign(case_id=open_system_case(connection, system, CaseKind.HOLD))
        copy_frame(connection, "held_fact", rows[rows.held_id.notna()])
        copy_frame(connection, "held_fact", rows[rows.held_id.isna()].drop(columns="held_id"))


def close_empty_hold(connection: Connection, system: str) -> bool:
    """Close the hold of `system` if newer reads have released all its facts, and return whether it did."""
    with connection.transaction():
        case_id = lock_system_case(connection, system, CaseKind.HOLD)
        if case_id is None or fetch_value(connection, SQL["has_held_facts"], {"case_id": case_id}):
            return False
        close_cases(connection, [case_id])
        connection.execute(SQL["reset_after_hold"], {"system": system})
    return True
