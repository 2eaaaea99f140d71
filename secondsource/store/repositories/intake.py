"""The queries of `intake.sql`. Calls are built apart from their execution, so that async clients can share them.

The database enforces every rule but the value's type. This module checks that type, and withholds text that
PostgreSQL cannot store.

    batch = prepare_batch(claims, load_catalog(connection))
    with connection.transaction():
        rows = execute_calls(connection, batch.build_calls())
    reasons = batch.merge_reasons(rows)
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, compress
from typing import Any, NamedTuple, Self

from psycopg import errors

from secondsource.rules.expiry_times import INVALID_VALID_UNTIL, parse_valid_until
from secondsource.rules.observed_times import UNREADABLE_TIME, parse_observed_time
from secondsource.store.arrays import format_integer_array, format_text_array
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.values import InvalidValueError, ValueType, create_value_type
from secondsource.values.base import is_storable

SQL = load_queries("intake")
LIST_FIELDS = "select policy_version, fields from secondsource.list_fields()"

# Each rolls the transaction back. Load the catalog again, and repeat it. The first means that the policy has changed.
RETRYABLE_ERRORS = (errors.ObjectNotInPrerequisiteState, errors.DeadlockDetected, errors.UniqueViolation)

# A claim's number in its call, the reason for its refusal, and its draft's id.
ResultRow = tuple[int, str | None, int | None]


class Call(NamedTuple):
    """A statement and its parameters."""

    statement: str
    parameters: Any


class Refusal(NamedTuple):
    """A claim that is not sent. `field` and `cause` are counted in the store, and `reason` is for the caller."""

    field: str
    cause: str
    reason: str


@dataclass(frozen=True)
class Catalog:
    """The fields, as one version of the policy defines them."""

    version: int
    definitions: dict[str, dict[str, Any]]
    types: dict[str, ValueType]

    @classmethod
    def from_row(cls, row: Any) -> Self:
        """Build the catalog from the `row` that LIST_FIELDS returns."""
        version, definitions = row
        return cls(
            version, definitions, {name: create_value_type(definition) for name, definition in definitions.items()}
        )

    def accepts_observed_at(self, field_name: str, text: str) -> bool:
        """Return whether the field `field_name` accepts `text` as `observed_at`. Only `self_attested` ones read it."""
        is_read = self.definitions.get(field_name, {}).get("self_attested")
        return not is_read or parse_observed_time(text) is not UNREADABLE_TIME


@dataclass(frozen=True)
class Claims:
    """One claim per index. An optional column is either complete, with "" for no value, or empty."""

    subjects: Sequence[str]
    fields: Sequence[str]
    values: Sequence[str]
    scopes: Sequence[str] = ()
    source_ids: Sequence[str] = ()
    observed_ats: Sequence[str] = ()
    claim_ids: Sequence[str] = ()
    evidence_texts: Sequence[str] = ()
    valid_untils: Sequence[str] = ()
    # Each parent, and the index of the claim whose source it is a parent of.
    parent_ids: Sequence[str] = ()
    parent_indexes: Sequence[int] = ()
    # The reason for each claim that the caller could not read.
    unreadable: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Batch:
    """The claims of one call. The store numbers those that are sent from 1, in the order of `sent_indexes`."""

    call: Call
    sent_indexes: Sequence[int]
    refusals: dict[int, Refusal]
    parent_ids: Sequence[str] = ()
    parent_claim_numbers: Sequence[int] = ()

    def build_calls(self, *, returns_draft_ids: bool = False) -> list[Call]:
        """Return the calls that record the batch, for one transaction.

        The last returns a row for each of the store's refusals, and with `returns_draft_ids` for each draft too.
        """
        parameters = {**self.call.parameters, **self._format_parents(), "returns_draft_ids": returns_draft_ids}
        call = Call(self.call.statement, parameters)
        if not self.refusals:
            return [call]
        fields, causes, _ = zip(*self.refusals.values(), strict=True)
        statement = "select secondsource.record_client_refusals(%s::text[], %s::text[])"
        return [Call(statement, [format_text_array(fields), format_text_array(causes)]), call]

    def build_lineage_call(self) -> Call:
        """Return the call that records the batch's lineage alone."""
        columns = {name: self.call.parameters[name] for name in ("source_ids", "scopes")}
        return Call(SQL["record_lineage"], columns | self._format_parents() | {"are_claims": True})

    def select_parents(self, claim_numbers: Collection[int]) -> Self:
        """Return the batch with the parents of the claims in `claim_numbers` alone."""
        mask = [number in claim_numbers for number in self.parent_claim_numbers] if claim_numbers else []
        return replace(
            self,
            parent_ids=list(compress(self.parent_ids, mask)),
            parent_claim_numbers=list(compress(self.parent_claim_numbers, mask)),
        )

    def merge_reasons(self, rows: Iterable[ResultRow]) -> dict[int, str]:
        """Return the reason for each refused index, given the `rows` that the last call returned."""
        reasons = {index: refusal.reason for index, refusal in self.refusals.items()}
        return reasons | {self.sent_indexes[number - 1]: reason for number, reason, _ in rows if reason}

    def get_draft_ids(self, rows: Iterable[ResultRow]) -> dict[int, int]:
        """Return the draft id for each accepted index, given the `rows` that the last call returned."""
        return {self.sent_indexes[number - 1]: draft_id for number, _, draft_id in rows if draft_id}

    def _format_parents(self) -> dict[str, str]:
        return {
            "parent_ids": format_text_array(self.parent_ids),
            "parent_claim_numbers": format_integer_array(self.parent_claim_numbers),
        }


def load_catalog(connection: Connection) -> Catalog:
    """Return the fields of the current policy."""
    return Catalog.from_row(connection.execute(LIST_FIELDS).fetchone())


def execute_calls(connection: Connection, calls: Sequence[Call]) -> list[ResultRow]:
    """Execute `calls` in order. Return the rows of the last call."""
    return [connection.execute(*call).fetchall() for call in calls][-1]


def record_raw_claim(writer: Connection, subject: str, field: str, value: str, source_id: str) -> None:
    """Record a claim as a plain SQL client does, without validating `value` against the type of `field`."""
    writer.execute("select secondsource.record_claim(%s, %s, %s, %s)", [subject, field, value, source_id])


def prepare_batch(
    claims: Claims,
    catalog: Catalog,
    *,
    owner: bool = False,
    quarantined: bool = False,
    unattributed: bool = False,
    retractions: bool = False,
    extractor: str | None = None,
) -> Batch:
    """Parse the values of `claims` under `catalog`. With `owner`, they are an owner's values, and have no source.

    With `unattributed`, none can be its subject's own statement. With `retractions`, each says that its value no
    longer holds. `extractor` names the model that proposed them.
    """
    canonical_values, refusals = _parse_values(claims, catalog)
    valid_untils = list(map(parse_valid_until, claims.valid_untils)) if any(claims.valid_untils) else []
    time_errors = {} if owner else _find_observed_at_errors(claims, catalog)
    time_errors |= {index: INVALID_VALID_UNTIL for index, time in enumerate(valid_untils) if time is None}
    for index, reason in (time_errors | _find_unstorable_claims(claims) | dict(claims.unreadable)).items():
        field_name = claims.fields[index]
        refusals[index] = Refusal(field_name if field_name in catalog.types else "", "unreadable", reason)
    mask = [index not in refusals for index in range(len(canonical_values))] if refusals else None

    def select_sent(column: Sequence[Any]) -> Sequence[Any]:
        return list(compress(column, mask)) if mask else column

    def format_array(column: Sequence[str]) -> str:
        return format_text_array(select_sent(column) if any(column) else ())

    parameters: dict[str, Any] = {
        "subjects": format_text_array(select_sent(claims.subjects)),
        "fields": format_array(claims.fields),
        "scopes": format_array(claims.scopes),
        "policy_version": catalog.version,
    }
    sent_indexes = select_sent(range(len(canonical_values)))
    if owner:
        call = Call(SQL["record_values"], parameters | {"values": format_array(canonical_values)})
        return Batch(call, sent_indexes, refusals)
    parameters |= {
        "values": format_array(claims.values),
        "canonical_values": format_array(() if canonical_values == claims.values else canonical_values),
        "source_ids": format_text_array(select_sent(claims.source_ids)),
        "observed_ats": format_array(claims.observed_ats),
        "claim_ids": format_array(claims.claim_ids),
        "evidence_texts": format_array(claims.evidence_texts),
        "valid_untils": format_array([valid_until or "" for valid_until in valid_untils]),
        "quarantined": quarantined,
        "are_unattributed": unattributed,
        "are_retractions": retractions,
        "extractor": extractor,
    }
    if mask:
        numbers = list(accumulate(map(int, mask)))
        parent_ids: Sequence[str] = list(compress(claims.parent_ids, map(mask.__getitem__, claims.parent_indexes)))
        parent_claim_numbers = [numbers[index] for index in claims.parent_indexes if mask[index]]
    else:
        parent_ids, parent_claim_numbers = claims.parent_ids, [index + 1 for index in claims.parent_indexes]
    return Batch(Call(SQL["record_claims"], parameters), sent_indexes, refusals, parent_ids, parent_claim_numbers)


def build_source_call(source_id: str, parent_ids: Sequence[str], scope: str) -> Call:
    """Return the call that adds `parent_ids` to `source_id` in `scope`. It returns a row if it refuses them."""
    parameters = {
        "source_ids": format_text_array([source_id]),
        "scopes": format_text_array([scope]),
        "parent_ids": format_text_array(parent_ids),
        "parent_claim_numbers": format_integer_array([1] * len(parent_ids)),
        "are_claims": False,
    }
    return Call(SQL["record_lineage"], parameters)


def find_unstorable_texts(label: str, texts: Sequence[str]) -> dict[int, str]:
    """Return a reason, which names `label`, for each index of `texts` that PostgreSQL cannot store."""
    if is_storable("".join(texts)):
        return {}
    reason = f"the {label} holds a NUL or an unpaired surrogate: remove it"
    return {index: reason for index, text in enumerate(texts) if not is_storable(text)}


def _find_observed_at_errors(claims: Claims, catalog: Catalog) -> dict[int, str]:
    reason = "observed_at is not a time, which a `self_attested` field needs: write it as 2027-01-04T17:05:00Z"
    pairs = enumerate(zip(claims.fields, claims.observed_ats, strict=False))
    return {index: reason for index, (name, text) in pairs if text and not catalog.accepts_observed_at(name, text)}


def _find_unstorable_claims(claims: Claims) -> dict[int, str]:
    parent_reasons = find_unstorable_texts("parent", claims.parent_ids)
    reasons = {claims.parent_indexes[index]: reason for index, reason in parent_reasons.items()}
    for label, texts in (
        ("evidence", claims.evidence_texts),
        ("claim_id", claims.claim_ids),
        ("observed_at", claims.observed_ats),
        ("source", claims.source_ids),
        ("value", claims.values),
        ("field", claims.fields),
        ("scope", claims.scopes),
        ("subject", claims.subjects),
    ):
        reasons |= find_unstorable_texts(label, texts)
    return reasons


def _parse_values(claims: Claims, catalog: Catalog) -> tuple[list[str], dict[int, Refusal]]:
    """Return each value's canonical form, and the invalid ones. The store refuses a field that `catalog` lacks."""
    pairs = list(zip(claims.fields, claims.values, strict=True))
    canonical_values: dict[tuple[str, str], str] = dict.fromkeys(pairs, "")
    invalid = {}
    for name, value in canonical_values:
        try:
            canonical_values[name, value] = (
                catalog.types[name].canonicalize_claim(value) if name in catalog.types else value
            )
        except InvalidValueError as error:
            invalid[name, value] = Refusal(name, "value_invalid", str(error))
    refusals = {index: invalid[pair] for index, pair in enumerate(pairs) if pair in invalid} if invalid else {}
    return list(map(canonical_values.__getitem__, pairs)), refusals
