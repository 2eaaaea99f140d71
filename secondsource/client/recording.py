"""The exchanges that write. A receipt is made only from the rows of a transaction that has committed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import psycopg

from secondsource.client.columns import ClaimFormatError, build_columns, read_claim, read_parents
from secondsource.client.pools import Exchange
from secondsource.client.records import Claim, FieldInfo, OwnedValue, Parents, Receipt, Value
from secondsource.errors import StoreUnavailable, UsageError
from secondsource.rules.expiry_times import parse_valid_until
from secondsource.store.repositories import intake
from secondsource.store.repositories.client import (
    build_claim_call,
    build_clear_call,
    build_merge_call,
    build_reverification_call,
)
from secondsource.store.repositories.intake import Catalog
from secondsource.values.base import InvalidValueError, is_storable

T = TypeVar("T")

ACCEPTED = Receipt(True)
MAX_ATTEMPTS = 5


class Recording:
    """The base of the writing clients. It caches the fields until the store reports that they have changed."""

    _catalog: Catalog | None = None

    def _list_fields(self) -> Exchange[dict[str, FieldInfo]]:
        return describe_fields((yield from self._load_catalog()))

    def _record_claim(self, claim: Claim, quarantine: bool) -> Exchange[Receipt]:
        return self._write_with_retries(lambda catalog: _record_one(claim, catalog, quarantine))

    def _record_retraction(self, claim: Claim, *, unattributed: bool = False) -> Exchange[Receipt]:
        return self._write_with_retries(
            lambda catalog: _record_one(claim, catalog, False, is_retraction=True, unattributed=unattributed)
        )

    def _clear_value(self, subject: str, field: str, value: Value | None, scope: str) -> Exchange[Receipt]:
        return self._write_with_retries(lambda catalog: _clear_one(subject, field, value, scope, catalog))

    def _merge_subjects(self, alias: str, into: str, scope: str) -> Exchange[Receipt]:
        if not (reason := _find_unsendable_name(subject=[alias, into], scope=[scope])):
            ((reason,),) = yield [build_merge_call(alias, into, scope)]
        return Receipt(False, reason) if reason else ACCEPTED

    def _record_claims(
        self, claims: Iterable[object], *, owner: bool = False, quarantine: bool = False, **options: Any
    ) -> Exchange[list[Receipt]]:
        """Record `claims` as one batch. The `options` are those of `prepare_batch`."""
        if isinstance(claims, str | Mapping) or not isinstance(claims, Iterable):
            raise UsageError("A batch is a list. To record one, put it in a list.")
        if not (claim_list := list(claims)):
            return []
        return (
            yield from self._write_with_retries(
                lambda catalog: _record_batch(claim_list, catalog, owner, quarantine, **options)
            )
        )

    def _record_source(self, source_id: str, parents: Parents, scope: str) -> Exchange[Receipt]:
        try:
            parent_ids = read_parents(parents)
        except ClaimFormatError as error:
            return Receipt(False, str(error))
        if reason := _find_unsendable_name(source=[source_id], scope=[scope], parent=parent_ids):
            return Receipt(False, reason)
        rows = yield [intake.build_source_call(source_id, parent_ids, scope)]
        return Receipt(False, rows[0][1]) if rows else ACCEPTED

    def _record_group(self, claims: list[Claim]) -> Exchange[list[Receipt]]:
        if len(claims) == 1:
            return [(yield from self._record_claim(claims[0], False))]
        return (yield from self._record_claims(claims))

    def _request_reverification(self, subject: str, field: str | None, scope: str) -> Exchange[Receipt]:
        reason = _find_unsendable_name(subject=[subject], field=[] if field is None else [field], scope=[scope])
        if not reason:
            ((reason,),) = yield [build_reverification_call(subject, field, scope)]
        return Receipt(not reason, reason)

    def _canonicalize(self, field: str, value: Value) -> Exchange[str | None]:
        """Return the canonical form of `value` under the current policy, or None if it does not parse as `field`."""
        catalog = yield from self._load_catalog()
        try:
            (_, _, text, *_), _ = read_claim(Claim("", field, value, ""), catalog)
            return catalog.types[field].canonicalize(text)
        except (ClaimFormatError, KeyError, InvalidValueError):
            return None

    def _load_catalog(self) -> Exchange[Catalog]:
        (row,) = yield [(intake.LIST_FIELDS, {})]
        catalog = self._catalog = Catalog.from_row(row)
        return catalog

    def _write_with_retries(self, write: Callable[[Catalog], Exchange[T]]) -> Exchange[T]:
        catalog, last_error = self._catalog, ""
        for _ in range(MAX_ATTEMPTS):
            catalog = catalog or (yield from self._load_catalog())
            try:
                return (yield from write(catalog))
            except (*intake.RETRYABLE_ERRORS, psycopg.errors.ReadOnlySqlTransaction) as error:
                catalog, last_error = None, type(error).__name__
            except psycopg.OperationalError as error:
                if type(error) is not psycopg.OperationalError:  # the server or the pool reported the cause
                    raise
                raise StoreUnavailable(
                    "The connection was lost, so this write may or may not have been recorded. "
                    "A claim with a claim_id is safe to send again."
                ) from None
        raise StoreUnavailable(
            f"Write rolled back after {MAX_ATTEMPTS} attempts (last error: {last_error}). Retry the call."
        )


def describe_fields(catalog: Catalog) -> dict[str, FieldInfo]:
    """Return the fields of `catalog`, by name."""
    return {
        name: FieldInfo(
            field["type"],
            field["route"],
            field.get("description"),
            tuple(field.get("values", ())),
            field.get("self_attested", False),
            field.get("cardinality", "one"),
            field["subject_type"],
        )
        for name, field in sorted(catalog.definitions.items())
    }


def _find_unsendable_name(**names_by_label: Sequence[str]) -> str | None:
    """Return the reason why one of the names cannot be sent as text, or None."""
    for label, names in names_by_label.items():
        if not all(isinstance(name, str) for name in names):
            return f"the {label} is not a string"
        for reason in intake.find_unstorable_texts(label, names).values():
            return reason
    return None


def _record_batch(
    claims: list[object], catalog: Catalog, owner: bool, quarantine: bool, **options: Any
) -> Exchange[list[Receipt]]:
    # Even a batch that is refused whole is sent, because the policy that refused it may be out of date.
    columns = build_columns(claims, catalog, owner=owner)
    batch = intake.prepare_batch(columns, catalog, owner=owner, quarantined=quarantine, **options)
    rows = yield [*batch.build_calls(returns_draft_ids=True)]
    receipts = [ACCEPTED] * len(claims)
    for index, draft_id in batch.get_draft_ids(rows).items():
        receipts[index] = Receipt(True, None, draft_id)
    for index, reason in batch.merge_reasons(rows).items():
        receipts[index] = Receipt(False, reason)
    return receipts


def _record_one(
    claim: Claim, catalog: Catalog, quarantine: bool, *, is_retraction: bool = False, unattributed: bool = False
) -> Exchange[Receipt]:
    """Record `claim` and its lineage in one round trip. A claim that cannot be sent is refused as a batch of one."""
    try:
        row, parents = read_claim(claim, catalog)
        _, field, value, _, _, observed_at, *_ = row
        valid_until = parse_valid_until(row[-1])
        value_type = catalog.types[field]
        canonical = value_type.canonicalize(value) if is_retraction else value_type.canonicalize_claim(value)
        is_sendable = is_storable("".join((*row, *parents))) and catalog.accepts_observed_at(field, observed_at)
    except (ClaimFormatError, KeyError, InvalidValueError):
        is_sendable = False
    if not is_sendable or valid_until is None:
        return (yield from _record_batch([claim], catalog, False, quarantine, unattributed=unattributed))[0]
    call = build_claim_call(
        (*row[:-1], valid_until),
        parents,
        canonical,
        catalog.version,
        quarantined=quarantine,
        is_retraction=is_retraction,
        is_unattributed=unattributed,
    )
    ((reason, draft_id),) = yield [call]
    return Receipt(not reason, reason, draft_id)


def _clear_one(subject: str, field: str, value: Value | None, scope: str, catalog: Catalog) -> Exchange[Receipt]:
    """Clear a fact in one round trip. Input that cannot be sent is refused as a batch of one."""
    entry = OwnedValue(subject, field, "" if value is None else value, scope)
    try:
        (subject, field, text, scope, *_), _ = read_claim(entry, catalog, owner=True)
        canonical = None if value is None else catalog.types[field].canonicalize(text)
        is_sendable = is_storable(subject + field + text + scope)
    except (ClaimFormatError, KeyError, InvalidValueError):
        is_sendable = False
    if not is_sendable:
        return (yield from _record_batch([entry], catalog, True, False))[0]
    ((reason,),) = yield [build_clear_call(subject, field, canonical, scope, catalog.version)]
    return Receipt(False, reason) if reason else ACCEPTED
