"""The training data of the trust models. The caller holds the lock of `acquire_training_lock`."""

from collections.abc import Collection
from typing import Any, NamedTuple

from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from secondsource.policy import Policy
from secondsource.rules.corroborate_records import PastDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.records import Key
from secondsource.rules.trust.examples import Example, KeyHistories, ServedInterval, Settlement, Vote
from secondsource.rules.trust.hashing import UNKNOWN_VALUE_HASH
from secondsource.rules.trust.model import TrustModel
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.key_states import KeyLookup, copy_rows, get_database_time
from secondsource.store.repositories.trust import VersionedModel, get_spot_check_secret

SQL = load_queries("trust_training")

EXAMPLE_TYPES = {
    "ledger_id": "int8",
    "field": "text",
    "model_version": "int4",
    "sampling_probability": "float8",
    "failed": "bool",
}
VOTE_TYPES = {
    "ledger_id": "int8",
    "candidate": "int4",
    "value_hash": "int8",
    "root": "text",
    "quorum": "bool",
    "is_right": "bool",
}


class Decision(NamedTuple):
    """A model's decision on a key.

    Attributes:
        settlement: The decision, with its leader as the true value.
        is_settled: A reviewer or an owner has settled the key since.
        promoted_under: The model's version, if the leader was promoted.
    """

    settlement: Settlement
    is_settled: bool
    key_hash: int
    promoted_under: int | None


class FieldState(NamedTuple):
    """The limit of a field's current model, and whether the field has entries in `trust_inbox`."""

    max_false_rate: float
    has_new_verdicts: bool


def acquire_training_lock(connection: Connection) -> None:
    """Exclude other training runs until the transaction ends."""
    connection.execute("select acquire_training_lock()")


def get_field_states(connection: Connection) -> dict[str, FieldState]:
    """Return the state of each field that has a model."""
    query = "select field, max_false_rate, field in (select field from trust_inbox) from trust_field"
    return {field: FieldState(*state) for field, *state in connection.execute(query)}


def delete_other_fields(connection: Connection, fields: list[str]) -> None:
    """Stop training every field that is not in `fields`. Their models and examples are kept."""
    query = """
        with deleted_field as (delete from trust_field where field <> all (%(fields)s::text[]))
        delete from trust_inbox where field <> all (%(fields)s::text[])"""
    connection.execute(query, {"fields": fields})


def enqueue_past_verdicts(connection: Connection, fields: list[str]) -> None:
    """Enqueue the verdicts of reviewers and owners on `fields` that have no example yet."""
    query = """
        insert into trust_inbox (field, ledger_id)
        select field, ledger_id from ledger
        where field = any (%(fields)s::text[]) and is_human_verdict(reason_code) and has_subject(subject)
          and not exists (select from trust_example where trust_example.ledger_id = ledger.ledger_id)"""
    connection.execute(query, {"fields": fields})


def dequeue_verdicts(connection: Connection, field: str, limit: int) -> set[int | None]:
    """Remove up to `limit` entries of `field`, and return their ledger ids. None requests only a refit."""
    return {ledger_id for (ledger_id,) in connection.execute(SQL["dequeue_verdicts"], {"field": field, "limit": limit})}


def list_settlements(connection: Connection, ledger_ids: list[int]) -> list[Settlement]:
    """Return each resolution or owner's write among `ledger_ids` that has no example yet."""
    parameters = {"ledger_ids": format_integer_array(ledger_ids)}
    rows = connection.cursor(row_factory=dict_row).execute(SQL["get_settlements"], parameters, prepare=False)
    return [Settlement(key=Key(row.pop("subject"), row.pop("field"), row.pop("scope")), **row) for row in rows]


def get_key_histories(connection: Connection, policy: Policy, field: str, keys: Collection[Key]) -> KeyHistories:
    """Return the past claims and facts on `keys` of `field`, to be read under `policy`."""
    lookup = KeyLookup(connection, keys)
    drafts = lookup.fetch_rows(SQL["get_drafts"], PastDraft)
    served = lookup.fetch_rows(SQL["get_served_intervals"], ServedInterval)
    ancestry = get_ancestry(
        connection, policy, ((draft.source_id, key.scope) for key in drafts for draft in drafts[key])
    )
    values = FieldValues(policy.fields[field], get_database_time(connection).year)
    return KeyHistories(drafts, served, values, ancestry, policy.sources.pending_for, get_spot_check_secret(connection))


def insert_examples(connection: Connection, examples: list[Example], votes: list[Vote]) -> None:
    """Store `examples` and their `votes`."""
    copy_rows(connection, "trust_example", EXAMPLE_TYPES, examples)
    copy_rows(connection, "trust_vote", VOTE_TYPES, votes)


def list_latest_examples(connection: Connection, field: str, limit: int) -> list[tuple[Any, ...]]:
    """Return the latest `limit` examples of `field`, with the columns of `trust_histories.CASE_DTYPES`."""
    parameters = {"field": field, "limit": limit}
    return connection.execute(SQL["get_latest_examples"], parameters, binary=True, prepare=False).fetchall()


def list_votes(connection: Connection, ledger_ids: list[int]) -> list[tuple[Any, ...]]:
    """Return the votes of the examples with `ledger_ids`, with the columns of `Vote`."""
    parameters = {"ledger_ids": format_integer_array(ledger_ids), "unknown_hash": UNKNOWN_VALUE_HASH}
    query = """
        select ledger_id, candidate, coalesce(value_hash, %(unknown_hash)s) as value_hash, root, quorum, is_right
        from unnest(%(ledger_ids)s::bigint[]) as id,
        lateral (select * from trust_vote where ledger_id = id offset 0) as vote"""
    return connection.execute(query, parameters, binary=True, prepare=False).fetchall()


def list_recent_decisions(connection: Connection, field: str, limit: int) -> list[Decision]:
    """Return the latest `limit` decisions of the models of `field`, latest first."""
    rows = connection.execute(SQL["get_recent_decisions"], {"field": field, "limit": limit}, prepare=False)
    return [
        Decision(Settlement(ledger_id, Key(subject, field, scope), member, since, decided_at, leader_value), *others)
        for ledger_id, subject, _, scope, member, leader_value, decided_at, since, *others in rows
    ]


def get_latest_model(connection: Connection, field: str) -> VersionedModel | None:
    """Return the latest model of `field`, even if the field has had no `max_false_rate` since."""
    query = "select version, document from trust_model where field = %(field)s order by fitted_at desc limit 1"
    row = connection.execute(query, {"field": field}).fetchone()
    return VersionedModel(row[0], TrustModel.from_document(row[1])) if row else None


def insert_model(connection: Connection, field: str, model: TrustModel) -> int:
    """Store `model` as the current model of `field`, and return its version."""
    parameters = {"field": field, "document": Jsonb(model.to_document()), "max_false_rate": model.max_false_rate}
    return fetch_value(connection, SQL["insert_model"], parameters)
