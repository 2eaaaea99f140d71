"""The policy's `[fields.NAME]` tables."""

import unicodedata
from dataclasses import fields
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    PlainValidator,
    SerializerFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

from secondsource.policy.holds import Hold
from secondsource.policy.section import (
    DurationOrNever,
    InvalidKeyError,
    Key,
    Kind,
    Name,
    Section,
    Text,
    Zone,
    suggest_close_match,
)
from secondsource.values import MAX_VALUE_LENGTH, ValueType, create_value_type
from secondsource.values.base import Settings
from secondsource.values.registry import TYPES

DEFAULT_MAX_MEMBERS = 100
MAX_PATTERN_LENGTH = 1000

_TYPE_KEYS = sorted(frozenset().union(*(value_type.setting_names for value_type in TYPES.values())))
_ROUTE_BY_KEY = {"system": "check", "column": "check", "self_attested": "corroborate", "max_false_rate": "corroborate"}


def normalize_kind(kind: str) -> str:
    """Return `kind` as it stands in a normalized name."""
    return unicodedata.normalize("NFC", kind.lower())


def _validate_tolerance(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float | str | None):
        raise ValueError('must be a number, or a duration such as "5m"')
    return value


class Field(Section):
    """An attribute of a subject, and how a claim about it is verified."""

    type: str = Key(description=f"How values are read and compared: {', '.join(f'`{name}`' for name in TYPES)}.")
    route: Literal["check", "corroborate", "authoritative"] = Key(
        description="What makes a fact: a system's read, two independent sources, or an owner's write alone."
    )
    description: Text | None = Key(default=None, description="What the field means. Agents see it in `list_fields`.")
    renamed_from: Name | None = Key(
        default=None, description="The field's [former name](#renaming-a-field), whose facts and history it keeps."
    )
    subject_type: Annotated[Kind, AfterValidator(normalize_kind)] | None = Key(
        default=None, description='Refuse claims and owners\' values about any other type of subject, such as `"user"`.'
    )
    system: Name | None = Key(default=None, description="`check`: the system that holds the value.")
    column: Text | None = Key(
        default=None,
        description="`check`: its column there, or a dotted path into an HTTP reply. Defaults to the field's name.",
    )
    cardinality: Literal["one", "many"] = Key(
        default="one", description='`"many"` makes the field a [set](sets.md), in which each member is a fact.'
    )
    max_members: int = Key(
        default=DEFAULT_MAX_MEMBERS,
        ge=1,
        le=100_000,
        description="A set: the most members that one subject may have in one scope.",
    )
    separator: Annotated[str, Key(pattern=r"^[^\x00]{1,16}$")] | None = Key(
        default=None, description='A set on `check`: splits a system\'s cell into members, such as `";"`.'
    )
    owners: tuple[Name, ...] = Key(
        default=(), description="Applications whose writes become facts at once. Each gets a login."
    )
    high_impact: bool = Key(default=False, description="A reviewer approves every new value.")
    self_attested: bool = Key(default=False, description="`corroborate`: a subject's own claim needs no second source.")
    max_false_rate: float | None = Key(
        default=None,
        gt=0,
        lt=1,
        description="`corroborate`: promote by earned trust, while the false rate stays under this. The limit is "
        "statistical. It [assumes](#what-max_false_rate-assumes) that new keys resemble the settled ones, that "
        "reviewers are right and settle every spot check, and that sources are identified correctly.",
    )
    reverify_every: DurationOrNever = Key(
        default=timedelta(days=30), description='The age at which a fact is due to be verified again, or `"never"`.'
    )
    on_missing: Literal["review", "demote", "keep"] = Key(
        default="review", description="`check`: what happens to a fact whose system no longer has a value."
    )
    on_change: Literal["demote", "adopt"] = Key(
        default="demote", description="`check`: with `adopt`, the value that demotes a fact becomes the fact."
    )
    expires_after: DurationOrNever = Key(
        default=None, description="Demote a fact that has not been verified for this long, with no tombstone."
    )
    hold: Hold = Key(default=Hold(), description="`check`: overrides of its system's `hold` thresholds.")
    retain_for: DurationOrNever = Key(default=None, description="Erase a key this long after its last draft or write.")
    values: tuple[Text, ...] = Key(default=(), description="`enum`: the values that it allows.")
    aliases: dict[Text, Text] = Key(default={}, description='Other spellings, such as `{ Professional = "pro" }`.')
    null_values: tuple[Annotated[str, Key(pattern=r"^[^\x00]*$")], ...] = Key(
        default=(), description='What a system writes for no value, such as `["n/a"]`. A claim of one is refused.'
    )
    tolerance: Annotated[int | float | str | None, PlainValidator(_validate_tolerance)] = Key(
        default=None,
        description="Values within it are close, and go to review: a number, or a duration for dates and times.",
    )
    date_order: Literal["dmy", "mdy"] | None = Key(
        default=None, description="`date`, `timestamp`: how to read `03/04/2027`."
    )
    decimal_mark: Literal[".", ","] | None = Key(default=None, description="Numbers: how to read `1,234`.")
    timezone: Zone | None = Key(
        default=None,
        description="`timestamp`: the zone of values that carry none. `date`: the zone in which an instant is read.",
    )
    time_format: Literal["unix", "unix_ms"] | None = Key(
        default=None, description="`date`, `timestamp`: a number counts seconds, or milliseconds, since 1970."
    )
    unit: Text | None = Key(
        default=None,
        description='`quantity`: a unit, such as `"kg"`. Values must convert to it, and `tolerance` is in it.',
    )
    currency: Text | None = Key(
        default=None, description='`money`: the currency of an amount with a shared symbol or none, such as `"USD"`.'
    )
    currency_column: Text | None = Key(
        default=None, description="`money` on `check`: the system's column that holds the amount's ISO 4217 code."
    )
    minor_units: bool = Key(
        default=False, description="`money` on `check`: the system counts minor units, so its `4900` is `49 USD`."
    )
    region: Text | None = Key(
        default=None, description='`phone`: the country of a number with no calling code, such as `"US"`.'
    )
    pattern: Annotated[Text, Key(max_length=MAX_PATTERN_LENGTH)] | None = Key(
        default=None, description="`text`: a regular expression, in RE2 syntax, that the whole value must match."
    )
    max_length: int | None = Key(
        default=None, strict=True, ge=1, le=MAX_VALUE_LENGTH, description="`text`: the most characters in a value."
    )

    @property
    def is_set(self) -> bool:
        """Whether `cardinality` is "many"."""
        return self.cardinality == "many"

    @property
    def columns(self) -> list[str]:
        """The columns of its system that its value is read from."""
        return [name for name in (self.column, self.currency_column) if name]

    @property
    def has_explicit_cadence(self) -> bool:
        """Whether the policy file sets `reverify_every`."""
        return "reverify_every" in self.model_fields_set

    def allows_subject(self, subject: str) -> bool:
        """Return whether `subject_type` is unset, or is the type of the normalized `subject`."""
        return self.subject_type is None or subject.startswith(f"{self.subject_type}:")

    @cached_property
    def value_type(self) -> ValueType:
        """The parser and comparator of the field's values."""
        return create_value_type({key.name: getattr(self, key.name) for key in fields(Settings)} | {"type": self.type})

    @model_serializer(mode="wrap")
    def _omit_default_cadence(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Without a system, only an explicit `reverify_every` is monitored, so a stored policy must tell them apart."""
        document = serialize(self)
        if not (self.system or self.has_explicit_cadence):
            del document["reverify_every"]
        return document

    @field_validator("type")
    @classmethod
    def _validate_type(cls, name: str) -> str:
        if name not in TYPES:
            raise ValueError(
                f"unknown type. {suggest_close_match(name, list(TYPES), '')} The types are: {', '.join(TYPES)}"
            )
        return name

    @field_validator("owners")
    @classmethod
    def _deduplicate_owners(cls, owners: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(owners))

    @model_validator(mode="after")
    def _validate_route_keys(self) -> Self:
        for key, route in _ROUTE_BY_KEY.items():
            if getattr(self, key) and self.route != route:
                raise InvalidKeyError(key, f'applies only to route = "{route}". Remove it, or change the route')
        if self.on_change == "adopt" and self.route != "check":
            raise InvalidKeyError("on_change", 'applies only to route = "check". Remove it, or change the route')
        if self.route == "check" and not self.system:
            raise InvalidKeyError("system", 'is missing. With route = "check", name the system that holds the value')
        if self.route == "authoritative" and not self.owners:
            raise InvalidKeyError(
                "owners",
                'is missing. With route = "authoritative", list the applications that write it: owners = ["billing"]',
            )
        if self.self_attested and self.high_impact:
            raise InvalidKeyError("self_attested", "is not allowed with high_impact. Remove one of them")
        return self

    @model_validator(mode="after")
    def _validate_set_keys(self) -> Self:
        if not self.is_set and (self.separator or self.max_members != DEFAULT_MAX_MEMBERS):
            key = "separator" if self.separator else "max_members"
            raise InvalidKeyError(key, 'applies only to cardinality = "many". Remove it, or set the cardinality')
        if self.separator and self.route != "check":
            raise InvalidKeyError("separator", 'applies only to route = "check". Remove it, or change the route')
        return self

    @model_validator(mode="after")
    def _validate_type_keys(self) -> Self:
        for key in _TYPE_KEYS:
            if getattr(self, key) not in (None, ()) and key not in TYPES[self.type].setting_names:
                types = ", ".join(name for name, value_type in TYPES.items() if key in value_type.setting_names)
                raise InvalidKeyError(key, f'does not apply to type = "{self.type}", only to {types}. Remove it')
        if self.type == "date" and self.timezone and not (self.time_format or self.system):
            raise InvalidKeyError("timezone", 'applies to type = "date" only with time_format or a system. Remove it')
        for key in ("currency_column", "minor_units"):
            if getattr(self, key) and (self.type, self.route) != ("money", "check"):
                raise InvalidKeyError(key, 'applies only to type = "money" with route = "check". Remove it')
        try:
            _ = self.value_type
        except ValueError as error:
            raise InvalidKeyError(*str(error).split(": ", 1)) from None
        return self
