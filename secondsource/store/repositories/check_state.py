"""Loads the state of a batch of the route `check`, and stores its outcome."""

from datetime import datetime

import numpy as np
import pandas as pd

from secondsource.rules import frames
from secondsource.rules.check_outcomes import CheckOutcome
from secondsource.rules.columns import add_columns, get_arrays
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection
from secondsource.store.frames import copy_frame
from secondsource.store.query_files import load_queries
from secondsource.store.repositories import batches, incidents, key_state, read_windows
from secondsource.store.repositories.batches import Batch
from secondsource.store.repositories.key_state import KeyState

SQL = load_queries("check_state")


def get_facts_and_holds(state: KeyState) -> pd.DataFrame:
    """Return the keys of `state`, with `frames.FACT`, `frames.HELD_FACT` and `has_hold`."""
    held = state.fetch_by_key(
        SQL["get_held_facts"], {**frames.HELD_FACT, "value": frames.TEXT}, table="held_fact", value_column="value"
    )
    held = held.drop_duplicates("key") if len(held) else held
    return add_columns(
        state.keys,
        **get_arrays(state.get_facts()),
        **get_arrays(state.align_rows(held, frames.HELD_FACT)),
        has_hold=np.isin(state.keys.index, held.key),
    )


def get_case_candidates(state: KeyState) -> pd.DataFrame:
    """Return `frames.CASE_CANDIDATE` for the open cases on the keys of `state`."""
    return state.fetch_by_key(
        SQL["get_case_candidates"], frames.CASE_CANDIDATE, table="review_case", value_column="candidate"
    )


def get_unmatched_drafts(state: KeyState) -> pd.DataFrame:
    """Return `frames.UNMATCHED_DRAFT` for the base keys of `state`."""
    return state.fetch_by_key(SQL["get_unmatched_drafts"], frames.UNMATCHED_DRAFT, table="unmatched_draft")


def get_login_hashes(connection: Connection, draft_ids: pd.Series) -> dict[int, int]:
    """Return a hash of the writer login of each of `draft_ids`, which must have no root."""
    parameters = {"draft_ids": format_integer_array(draft_ids.astype("int64").tolist())}
    return dict(connection.execute(SQL["get_login_hashes"], parameters).fetchall())


def save_outcome(
    connection: Connection, batch: Batch, outcome: CheckOutcome, now: datetime, policy_version: int
) -> None:
    """Write the `outcome` of `batch`, as decided at `now` under `policy_version`. The caller has locked its shards."""
    assert batch.system
    key_state.append_ledger_rows(connection, outcome.ledger_rows, now, policy_version)
    incidents.close_cases(connection, outcome.closed_case_ids)
    incidents.release_held_facts(connection, outcome.released_keys)
    incidents.hold_facts(connection, batch.system, outcome.held_facts)
    batches.defer_drafts(connection, outcome.deferred_drafts)
    for rechecks in outcome.rechecks:
        copy_frame(connection, "recheck", rechecks)
    if len(outcome.unchanged_facts):
        for keeps_fact, facts in outcome.unchanged_facts.groupby("keeps_fact"):
            keys = key_state.format_fact_arrays(facts)
            connection.execute(SQL["record_unchanged_facts"], {**keys, "keeps_fact": bool(keeps_fact)})
    copy_frame(connection, "unmatched_draft", outcome.unmatched_drafts)
    if outcome.matched_draft_ids:
        connection.execute(
            SQL["delete_unmatched_drafts"], {"draft_ids": format_integer_array(outcome.matched_draft_ids)}
        )
    read_windows.add_counts(connection, batch.system, "match", batch.planned_at, outcome.match_counts)
