"""The argument and result types of the client."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeAlias

Value: TypeAlias = str | bool | int | float | Decimal | date | time
Parents: TypeAlias = str | Sequence[str] | None


@dataclass(frozen=True, slots=True)
class Claim:
    """A `value` that `source_id` asserts for `field` of `subject`. `parent_source_id` is one parent, or a list.

    `evidence` is a quote of up to 2,000 characters, for reviewers. No rule reads it.
    `valid_until` ends the fact of a subject's own statement, and needs a UTC offset.
    """

    subject: str
    field: str
    value: Value
    source_id: str
    parent_source_id: Parents = None
    scope: str = ""
    observed_at: datetime | str | None = None
    claim_id: str | None = None
    evidence: str | None = None
    valid_until: datetime | str | None = None


@dataclass(frozen=True, slots=True)
class OwnedValue:
    """A `value` that an owner writes for `field` of `subject`."""

    subject: str
    field: str
    value: Value
    scope: str = ""


@dataclass(frozen=True, slots=True)
class Receipt:
    """Whether a write was committed, and if not, why. It is true only when accepted.

    `draft_id` identifies an accepted claim's draft, which for a retry is the original one.
    """

    accepted: bool
    reason: str | None = None
    draft_id: int | None = dataclasses.field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True, slots=True)
class Fact:
    """A served value in its canonical form. Times are in UTC, and `age` counts from `verified_at`.

    `type` is the field's type, and `typed_value` is the value as a Python object.
    `basis` is `checked`, `corroborated`, `self_attested`, `owner` or `reviewed`.
    """

    value: str
    verified_at: datetime
    accepted_at: datetime
    source_id: str
    type: str = "text"
    basis: str = "corroborated"

    @property
    def typed_value(self) -> Any:
        from secondsource.values.typed_values import convert_to_python

        return convert_to_python(self.type, self.value)

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - self.verified_at


# A subject's facts by field. The members of a set are a tuple, in the order of their `value`.
Facts: TypeAlias = dict[str, Fact | tuple[Fact, ...]]


@dataclass(frozen=True, slots=True)
class FieldInfo:
    """A field's definition, for a writer. `values` lists an enum's values. `subject_type` may be its system's."""

    type: str
    route: str
    description: str | None
    values: tuple[str, ...]
    self_attested: bool = False
    cardinality: str = "one"
    subject_type: str | None = None
