"""The base class of the value types: aliases, null values, length limits and the steps of a comparison."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import ClassVar, NamedTuple

MAX_VALUE_LENGTH = 4096

_SURROGATE = re.compile("[\ud800-\udfff]")


class InvalidValueError(ValueError):
    """The text does not parse as the type. The message never quotes the text, so it is safe to log."""


class UnlistedValueError(InvalidValueError):
    """The text is well-formed, but the enum's `values` do not include it."""


class Comparison(StrEnum):
    """The result of comparing two values."""

    SAME = "same"
    CLOSE = "close"
    DIFFERENT = "different"


@dataclass(frozen=True)
class Settings:
    """The policy keys of a field that control how its values are parsed and compared."""

    values: Sequence[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    null_values: Sequence[str] = ()
    tolerance: float | str | None = None
    date_order: str | None = None
    decimal_mark: str | None = None
    timezone: str | None = None
    unit: str | None = None
    currency: str | None = None
    region: str | None = None
    pattern: str | None = None
    max_length: int | None = None
    time_format: str | None = None


class Interval(NamedTuple):
    """The range from a value to that value plus the field's `tolerance`, on the number line named `axis`."""

    axis: str
    start: Decimal
    end: Decimal

    def overlaps(self, other: "Interval") -> bool:
        """Return whether the two values are within tolerance of each other, in the units of both."""
        distance = abs(self.start - other.start)
        return self.axis == other.axis and distance <= min(self.end - self.start, other.end - other.start)


def is_storable(text: str) -> bool:
    """Return whether PostgreSQL can store `text`."""
    return "\0" not in text and (text.isascii() or not _SURROGATE.search(text))


def normalize_text(text: str) -> str:
    """Return `text` trimmed and in NFC. Raise `InvalidValueError` if it is empty, too long or not storable."""
    if len(text) > MAX_VALUE_LENGTH:
        raise InvalidValueError(f"the value is over {MAX_VALUE_LENGTH:,} characters")
    text = text.strip()
    if not text:
        raise InvalidValueError("the value is empty")
    if text.isascii() and "\0" not in text:
        return text
    if not is_storable(text):
        raise InvalidValueError("the value contains a NUL or an unpaired surrogate")
    normalized = unicodedata.normalize("NFC", text)
    # NFC can lengthen a text, and the canonical form must be within the limit too.
    return normalized if len(normalized) <= MAX_VALUE_LENGTH else normalize_text(normalized)


class ValueType:
    """Parses and compares the values of one field, according to `settings`.

    A subclass implements `_parse`, and `list_equivalence_keys` or `_is_close` if unequal values can match.
    """

    setting_names: ClassVar[frozenset[str]] = frozenset()  # apart from aliases and null_values
    is_case_sensitive: ClassVar[bool] = False
    has_precision: ClassVar[bool] = False  # whether `format_with_precision` can differ from `canonicalize`
    rejects_ambiguous_point: ClassVar[bool] = False  # whether `12.000` needs a `decimal_mark`
    period: ClassVar[int | None] = None  # where the axis of `get_interval` wraps around, if it does

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._nulls = {unicodedata.normalize("NFC", null).strip().casefold() for null in settings.null_values} | {""}
        self._aliases = self._resolve_aliases(settings.aliases)

    @property
    def reformats_numbers(self) -> bool:
        """Whether a system's typed number must pass through `format_as_input` to keep its meaning as text."""
        return self.rejects_ambiguous_point or bool(self.settings.decimal_mark)

    def canonicalize(self, text: str) -> str:
        """Return the form of `text` that facts and the ledger store. Raise `InvalidValueError` if it does not parse."""
        text = normalize_text(text)
        if not self._aliases:
            return self._parse(text)
        if target := self._aliases.get(self._get_alias_key(text)):
            return target
        value = self._parse(text)
        return self._aliases.get(self._get_alias_key(self.format_as_input(value)), value)

    def canonicalize_claim(self, text: str) -> str:
        """Like `canonicalize`, but also raise if `text` stands for no value. A retraction may still name it."""
        if self.settings.null_values and text.strip() and self.is_null(text):
            raise InvalidValueError("the value is one of the field's null_values, which stand for no value")
        return self.canonicalize(text)

    def format_with_precision(self, text: str) -> str:
        """Return the canonical form of `text`, with the precision that `text` has: `1.00` stays `1.00`.

        Pass the result through `format_as_input` before parsing or comparing it. Raise `InvalidValueError` likewise.
        """
        return self._restore_precision(text, self.canonicalize(text))

    def format_as_input(self, canonical: str) -> str:
        """Return a form of `canonical` that this field parses as that value.

        It differs only where `canonical` is ambiguous as input, such as `1.234` under `decimal_mark = ","`.
        """
        return canonical

    def is_null(self, text: str) -> bool:
        """Return whether `text`, a system's cell, represents no value."""
        return unicodedata.normalize("NFC", text).strip().casefold() in self._nulls

    def compare(self, a: str, b: str, *, year: int) -> Comparison:
        """Compare the valid input texts `a` and `b`. Time zones are compared by their offsets in `year`."""
        first, second = self.canonicalize(a), self.canonicalize(b)
        if first == second:
            return Comparison.SAME
        first, second = self._restore_precision(a, first), self._restore_precision(b, second)
        first_keys, second_keys = self.list_equivalence_keys(first), self.list_equivalence_keys(second)
        if first_keys[-1] in second_keys or second_keys[-1] in first_keys:
            return Comparison.SAME
        return Comparison.CLOSE if self._is_close(first, second, year) else Comparison.DIFFERENT

    def get_tombstone_key(self, canonical: str) -> str:
        """Return a key that is equal for all the values that a tombstone on `canonical` covers."""
        return canonical

    def get_spelling_key(self, canonical: str) -> str:
        """Return a key that is equal for `canonical` and its other spellings, on the route `corroborate`."""
        return canonical

    def get_match_key(self, precise: str) -> str | None:
        """Return a key for `precise`, a result of `format_with_precision`, or None if it may match any value.

        Two values with different keys must compare as different. It saves comparing a claim with every member of a set.
        """
        return None

    def list_equivalence_keys(self, precise: str) -> list[str]:
        """Return keys for `precise`, a result of `format_with_precision`, from the coarsest to its own.

        Two values compare as the same exactly when the last key of one is among the keys of the other.
        """
        return [precise]

    def get_interval(self, canonical: str) -> Interval:
        """Return the position of `canonical`, for sorting by distance. Types that take `tolerance` implement it."""
        raise NotImplementedError

    def _parse(self, text: str) -> str:
        raise NotImplementedError

    def _format_precisely(self, text: str) -> str:
        """Like `_parse`, but keep the precision of `text`. Types with `has_precision` implement it."""
        raise NotImplementedError

    def _is_close(self, first: str, second: str, year: int) -> bool:
        """Return whether two unequal results of `format_with_precision` are close."""
        return False

    def _restore_precision(self, text: str, canonical: str) -> str:
        if not self.has_precision:
            return canonical
        text = normalize_text(text)
        return canonical if self._aliases and self._is_alias(text, canonical) else self._format_precisely(text)

    def _is_alias(self, text: str, canonical: str) -> bool:
        return self._get_alias_key(text) in self._aliases or self._parse(text) != canonical

    def _get_alias_key(self, text: str) -> str:
        return text if self.is_case_sensitive else text.casefold()

    def _parse_alias_target(self, target: str) -> str:
        """Parse `target`, or else read it as a canonical value, which a stored policy may contain."""
        try:
            return self._parse(target)
        except InvalidValueError:
            return self._parse(self.format_as_input(target))

    def _resolve_aliases(self, aliases: Mapping[str, str]) -> dict[str, str]:
        resolved: dict[str, str] = {}
        for alias, target in aliases.items():
            try:
                key = self._get_alias_key(normalize_text(alias))
                value = self._parse_alias_target(normalize_text(target))
            except InvalidValueError as error:
                raise ValueError(f"aliases: {alias!r} = {target!r} is invalid, since {error}") from None
            if resolved.setdefault(key, value) != value:
                raise ValueError(f"aliases: {alias!r} is defined twice, with different values. Remove one")
        for alias, value in resolved.items():
            if (final := resolved.get(self._get_alias_key(self.format_as_input(value)), value)) != value:
                raise ValueError(f"aliases: {alias!r} maps to {value!r}, itself an alias. Point it at {final!r}")
        return resolved
