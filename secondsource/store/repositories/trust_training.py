"""The queries of `trust_training.sql`. The caller holds the lock of `acquire_training_lock`."""

from typing import NamedTuple

import pandas as pd
from psycopg.types.json import Jsonb

from secondsource.rules import frames
from secondsource.rules.trust.hashing import UNKNOWN_VALUE_HASH
from secondsource.rules.trust.model import TrustModel
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.frames import copy_frame, fetch_frame
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_state import KeyState
from secondsource.store.repositories.trust import VersionedModel

SQL = load_queries("trust_training")


class FieldState(NamedTuple):
    """The limit of a field's current model, and whether the field has entries in `trust_inbox`."""

    max_false_rate: float
    has_new_verdicts: bool


def acquire_training_lock(connection: Connection) -> None:
    """Exclude other training runs until the transaction ends."""
    connection.execute(SQL["acquire_training_lock"])


def get_field_states(connection: Connection) -> dict[str, FieldState]:
    """Return the state of each field that has a model."""
    return {field: FieldState(*state) for field, *state in connection.execute(SQL["get_field_states"])}


def delete_other_fields(connection: Connection, fields: list[str]) -> None:
    """Stop training every field that is not in `fields`. Their models and examples are kept."""
    connection.execute(SQL["delete_other_fields"], {"fields": fields})


def enqueue_past_verdicts(connection: Connection, fields: list[str]) -> None:
    """Enqueue the verdicts of reviewers and owners on `fields` that have no example yet."""
    connection.execute(SQL["enqueue_past_verdicts"], {"fields": fields})


def dequeue_verdicts(connection: Connection, field: str, limit: int) -> set[int | None]:
    """Remove up to `limit` entries of `field`, and return their ledger ids. None requests only a refit."""
    return {ledger_id for (ledger_id,) in connection.execute(SQL["dequeue_verdicts"], {"field": field, "limit": limit})}


def get_settlements(connection: Connection, ledger_ids: list[int]) -> pd.DataFrame:
    """Return a `SETTLEMENT` row for each resolution or owner's write among `ledger_ids` that has no example yet."""
    parameters = {"ledger_ids": format_integer_array(ledger_ids)}
    return fetch_frame(connection, SQL["get_settlements"], parameters, frames.SETTLEMENT)


def get_key_histories(connection: Connection, keys: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the `TRAINING_DRAFT` rows and the `SERVED_INTERVAL` rows of `keys`, each with a `key` column."""
    state = KeyState(connection, keys)
    drafts = state.fetch_by_key(SQL["get_drafts"], frames.TRAINING_DRAFT)
    return drafts, state.fetch_by_key(SQL["get_served_intervals"], frames.SERVED_INTERVAL)


def insert_examples(connection: Connection, examples: pd.DataFrame, votes: pd.DataFrame) -> None:
    """Store `examples` and their `votes`."""
    copy_frame(connection, "trust_example", examples)
    copy_frame(connection, "trust_vote", votes)


def get_latest_examples(connection: Connection, field: str, limit: int) -> pd.DataFrame:
    """Return the latest `limit` `TRUST_EXAMPLE` rows of `field`, oldest first."""
    parameters = {"field": field, "limit": limit}
    examples = fetch_frame(connection, SQL["get_latest_examples"], parameters, frames.TRUST_EXAMPLE)
    return examples.sort_values(["asked_under", "key_hash", "ledger_id"], ignore_index=True)


def get_votes(connection: Connection, ledger_ids: list[int]) -> pd.DataFrame:
    """Return the `TRUST_VOTE` rows of the examples with `ledger_ids`."""
    parameters = {"ledger_ids": format_integer_array(ledger_ids), "unknown_hash": UNKNOWN_VALUE_HASH}
    return fetch_frame(connection, SQL["get_votes"], parameters, frames.TRUST_VOTE)


def get_recent_decisions(connection: Connection, field: str, limit: int) -> pd.DataFrame:
    """Return the latest `limit` decisions of the models of `field` as `TRUST_DECISION` rows, latest first."""
    parameters = {"field": field, "limit": limit}
    return fetch_frame(connection, SQL["get_recent_decisions"], parameters, frames.TRUST_DECISION)


def get_latest_model(connection: Connection, field: str) -> VersionedModel | None:
    """Return the latest model of `field`, even if the field has had no `max_false_rate` since."""
    row = connection.execute(SQL["get_latest_model"], {"field": field}).fetchone()
    return VersionedModel(row[0], TrustModel.from_document(row[1])) if row else None


def insert_model(connection: Connection, field: str, model: TrustModel) -> int:
    """Store `model` as the current model of `field`, and return its version."""
    parameters = {"field": field, "document": Jsonb(model.to_document()), "max_false_rate": model.max_false_rate}
    return fetch_value(connection, SQL["insert_model"], parameters)
