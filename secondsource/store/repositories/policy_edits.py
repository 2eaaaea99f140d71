"""The queries of `policy_edits.sql`, which plan and apply a policy edit. Planning needs only the auditor's login."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from psycopg.types.json import Jsonb

from secondsource.policy import Policy
from secondsource.rules.read_replay import RecordedVerdict
from secondsource.rules.records import Draft, Key
from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.filters import FETCH_SIZE
from secondsource.store.locks import SHARDS, apply_ledger
from secondsource.store.query_files import load_queries

SQL = load_queries("policy_edits")


class FactKey(NamedTuple):
    """Identifies a fact within one field."""

    subject: str
    scope: str
    value: str


class FieldFact(NamedTuple):
    """A fact of one field."""

    subject: str
    scope: str
    value: str
    basis: str


def get_last_policy_with_field(admin: Connection, field: str) -> Policy | None:
    """Return the latest applied policy that defines `field`, or None."""
    document = fetch_value(admin, SQL["get_last_policy_with_field"], {"field": field})
    return None if document is None else Policy.from_document(document)


def get_renamed_fields(admin: Connection) -> dict[str, str]:
    """Return the current name of each renamed field, by each of its former names."""
    return dict(admin.execute("select * from list_renamed_fields()").fetchall())


def count_facts(admin: Connection, field: str) -> int:
    """Count the facts of `field` or, if it was removed, those that would return with it."""
    return fetch_value(admin, SQL["count_facts"], {"field": field})


def count_due_facts(admin: Connection, field: str, cadence: timedelta) -> int:
    """Count the facts of `field` that were verified more than `cadence` ago."""
    return fetch_value(admin, SQL["count_due_facts"], {"field": field, "cadence": cadence})


def count_overdue_keys(admin: Connection, field: str, retain_for: timedelta) -> int:
    """Count the keys of `field` whose last draft or owner's write is older than `retain_for`."""
    return fetch_value(admin, SQL["count_overdue_keys"], {"field": field, "retain_for": retain_for})


def iterate_fact_batches(admin: Connection, field: str, batch_size: int) -> Iterator[list[FieldFact]]:
    """Yield the facts that `count_facts` counts, at most `batch_size` at a time."""
    with admin.transaction(), admin.cursor("field_facts") as cursor:
        cursor.execute(SQL["list_facts"], {"field": field})
        while rows := cursor.fetchmany(batch_size):
            yield list(map(FieldFact._make, rows))


def iterate_recorded_verdicts(connection: Connection, field: str, since: datetime) -> Iterator[RecordedVerdict]:
    """Yield the first verdict on each claim of `field` that was compared with a read at or after `since`."""
    with connection.transaction(), connection.cursor("recorded_verdicts") as cursor:
        cursor.itersize = FETCH_SIZE
        cursor.execute(SQL["list_recorded_verdicts"], {"field": field, "since": since})
        for subject, scope, value, source_id, accepted_at, draft_id, *columns in cursor:
            yield RecordedVerdict(Draft(Key(subject, field, scope), value, source_id, accepted_at, draft_id), *columns)


def insert_policy(admin: Connection, policy: Policy, summaries: list[str], *, hidden_keys: Collection[str]) -> None:
    """Store `policy` as a new version, with `summaries` in its ledger row, and refill the tables derived from it.

    The field definitions that clients can read omit `hidden_keys`.
    """
    document = policy.to_document()
    admin.execute(SQL["insert_policy_version"], {"document": Jsonb(document), "changes": Jsonb(summaries)})
    admin.execute(SQL["delete_derived_rows"])
    for name, settings in document["fields"].items():
        definition = {key: value for key, value in settings.items() if key not in hidden_keys}
        admin.execute(SQL["insert_field"], settings | {"name": name, "definition": Jsonb(definition)})
    admin.execute(SQL["insert_root_kinds"], [list(policy.sources.root_kinds)])
    for applies_to, rate in [(None, policy.sources.rate_limit), *policy.sources.rate_limits.items()]:
        admin.execute(SQL["insert_rate_rule"], [applies_to, rate and rate.count, rate and rate.period])


def rename_field(admin: Connection, old_name: str, new_name: str) -> None:
    """Move all that the store holds under the field `old_name` to `new_name`. Every ledger row must be applied."""
    admin.execute("select rename_field(%s, %s)", [old_name, new_name])


def remove_field(admin: Connection, field: str) -> None:
    """Demote the facts of `field` until `restore_facts`, and close its cases."""
    admin.execute(SQL["demote_removed_facts"], {"field": field})
    admin.execute(SQL["close_cases"], {"field": field})


def restore_facts(admin: Connection, field: str) -> None:
    """Restore the facts that `remove_field` demoted from `field`."""
    admin.execute(SQL["restore_facts"], {"field": field})


def demote_invalid_facts(admin: Connection, field: str, keys: Sequence[FactKey]) -> None:
    """Demote the facts of `field` at `keys` as DROP_INVALID, with no tombstone."""
    admin.execute(SQL["demote_invalid_facts"], _bind_keys(field, keys), prepare=False)


def recheck_facts(admin: Connection, field: str) -> None:
    """Have the next pass evaluate each fact of the checked `field` as a claim."""
    admin.execute(SQL["recheck_facts"], {"field": field})


def requeue_fact_drafts(admin: Connection, field: str, keys: Sequence[FactKey]) -> None:
    """Queue a copy of each draft that was promoted to the fact of `field` at one of `keys`."""
    admin.execute(SQL["requeue_fact_drafts"], _bind_keys(field, keys), prepare=False)


def replace_bases(admin: Connection, field: str, bases: Mapping[FactKey, str]) -> None:
    """Demote the facts of `field` at the keys of `bases`, and promote each again with its new basis."""
    parameters = _bind_keys(field, list(bases)) | {"bases": format_text_array(list(bases.values()))}
    admin.execute(SQL["replace_bases"], parameters, prepare=False)
    apply_ledger(admin, list(SHARDS))
    admin.execute(SQL["release_replaced_facts"], {"field": field})


def make_facts_due(admin: Connection, field: str) -> None:
    """Mark the facts of `field` as unconfirmed, so that any fresh read may demote them."""
    admin.execute(SQL["make_facts_due"], {"field": field})


def clear_precision(admin: Connection, field: str) -> None:
    """Discard the precision at which the facts of `field` were verified, which only their former type can parse."""
    admin.execute(
        "update memory_readonly set precise_value = null where field = %s and precise_value is not null", [field]
    )


def delete_holds_and_rulings(admin: Connection, field: str) -> None:
    """End the hold of `field`, and delete the reviewers' rulings on its values."""
    admin.execute(SQL["delete_holds_and_rulings"], {"field": field})


def resume_drafts(admin: Connection, fields: list[str]) -> None:
    """Have the next run evaluate the pending drafts of `fields`."""
    admin.execute(SQL["resume_drafts"], {"fields": fields})


def reconcile_work_and_cases(admin: Connection) -> None:
    """End the incidents and pending reads that no field needs, and update `high_impact` on the open cases."""
    for name in ("delete_obsolete_work", "update_case_impact"):
        admin.execute(SQL[name])


def _bind_keys(field: str, keys: Sequence[FactKey]) -> dict[str, Any]:
    subjects, scopes = format_text_array([key.subject for key in keys]), format_text_array([key.scope for key in keys])
    values = format_text_array([key.value for key in keys])
    return {"field": field, "subjects": subjects, "scopes": scopes, "values": values}
