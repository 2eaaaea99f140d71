"""Converts a caller's claims, objects or dicts, into the columns of text that intake takes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from operator import attrgetter
from typing import Any
from uuid import UUID

from secondsource.client.records import Claim, OwnedValue
from secondsource.rules.source_names import INVALID_PARENTS, join_source_kind, parse_parents
from secondsource.store.repositories.intake import Catalog, Claims
from secondsource.values import ValueType

_KEYS = (
    *("subject", "field", "value", "scope"),
    *("source_id", "observed_at", "claim_id", "evidence", "valid_until", "parent_source_id"),
)
_CLAIM_KEYS = frozenset((*_KEYS, "source_kind"))
_OWNED_KEYS = frozenset(_KEYS[:4])
_get_attributes = attrgetter(*_KEYS)
_BLANK_ROW = ("",) * len(_KEYS)


class ClaimFormatError(Exception):
    """One claim cannot be converted to text. The message is its receipt's reason."""


def build_columns(claims: Sequence[object], catalog: Catalog, *, owner: bool = False) -> Claims:
    """Return `claims` as columns. With `owner`, they are an owner's values."""
    rows, unreadable = [], {}
    parent_ids: list[str] = []
    parent_indexes: list[int] = []
    for index, claim in enumerate(claims):
        try:
            row, parents = read_claim(claim, catalog, owner)
        except ClaimFormatError as error:
            row, parents, unreadable[index] = _BLANK_ROW[:-1], (), str(error)
        rows.append(row)
        parent_ids += parents
        parent_indexes += [index] * len(parents)
    columns: Any = map(list, zip(*rows, strict=True))  # A row has the order of the attributes of Claims.
    return replace(Claims(*columns), parent_ids=parent_ids, parent_indexes=parent_indexes, unreadable=unreadable)


def read_claim(claim: object, catalog: Catalog, owner: bool = False) -> tuple[tuple[str, ...], Sequence[str]]:
    """Return the parts of `claim` as text, in the order of `_KEYS`, and its parents apart."""
    subject, field, value, scope, source_id, observed_at, claim_id, evidence, valid_until, parents = _read_row(
        claim, owner
    )
    evidence = "" if evidence is None else evidence
    claim_id = "" if claim_id is None else claim_id
    valid_until = "" if valid_until is None else _format_time(valid_until)
    row = (subject, field, value, scope, source_id, observed_at or "", claim_id, evidence, valid_until)
    try:
        "".join(row)  # the fastest test that all are strings
    except TypeError:
        return _format_row(row, catalog), read_parents(parents)
    return row, read_parents(parents)


def read_parents(parents: Any) -> Sequence[str]:
    """Return the names in `parents`, which is one name, a list, or a JSON list as in a claims file."""
    if not parents:
        return ()
    if isinstance(parents, str):
        if (names := parse_parents(parents)) is None:
            raise ClaimFormatError(INVALID_PARENTS)
        return names
    if not isinstance(parents, list | tuple | set | frozenset) or not all(isinstance(name, str) for name in parents):
        raise ClaimFormatError("the parents are not a string or a list of strings")
    return tuple(parents)


def _read_row(claim: object, owner: bool) -> tuple[Any, ...]:
    if isinstance(claim, Claim) and not owner:
        return _get_attributes(claim)
    if isinstance(claim, OwnedValue) and owner:
        return (claim.subject, claim.field, claim.value, claim.scope, *_BLANK_ROW[4:])
    if not isinstance(claim, Mapping):
        raise ClaimFormatError(f"it is not a dict or {'an OwnedValue' if owner else 'a Claim'}")
    # A misspelled "scope" must not become an unscoped claim.
    if unknown_keys := claim.keys() - (_OWNED_KEYS if owner else _CLAIM_KEYS):
        raise ClaimFormatError(f"the key {min(map(str, unknown_keys))[:100]!r} is not known")
    row = [claim.get(key, "") for key in _KEYS]
    if (source_kind := claim.get("source_kind")) and row[4] is not None:
        row[4] = join_source_kind(str(source_kind), str(row[4]))
    return tuple(row)


def _format_row(row: tuple[Any, ...], catalog: Catalog) -> tuple[str, ...]:
    subject, field, value, scope, source_id, observed_at, claim_id, evidence, valid_until = row
    scope = "" if scope is None else scope
    texts = {"subject": subject, "field": field, "scope": scope, "source": source_id, "evidence": evidence}
    for label, text in texts.items():
        if not isinstance(text, str):
            raise ClaimFormatError(f"the {label} is not a string")
    if not isinstance(claim_id, str | int | UUID):
        raise ClaimFormatError("the claim_id is not a string")
    value = _format_value(value, catalog.types.get(field))
    return subject, field, value, scope, source_id, _format_time(observed_at), str(claim_id), evidence, valid_until


def _format_time(value: object) -> str:
    return value.isoformat() if isinstance(value, date) else str(value)


def _format_value(value: object, value_type: ValueType | None) -> str:
    if isinstance(value, str | None):
        return value or ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, date | time):
        return value.isoformat()
    try:
        if isinstance(value, int | float | Decimal) and math.isfinite(value):
            return value_type.format_as_input(str(value)) if value_type else str(value)
    except (OverflowError, ValueError):
        pass
    raise ClaimFormatError("the value is not a string, a finite number, a boolean, a date or a time")
