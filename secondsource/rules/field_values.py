"""Parses and compares a field's values, once for each distinct text."""

from collections.abc import Callable
from datetime import datetime
from functools import cache

from secondsource.policy import Field, Policy
from secondsource.rules.records import Fact, KeyState, Tombstone
from secondsource.values import Comparison, InvalidValueError, UnlistedValueError


class FieldValues:
    """The values of `field` within one batch. Time zones are compared by their offsets in `year`.

    Attributes:
        parse: Returns the canonical form of a raw text, or None if it does not parse.
        parse_claim: The same, and None for a text that stands for no value.
        parse_stored: Like `parse`, for a value that was canonical once, perhaps under another policy.
        compare_texts: Compares two raw texts that parse.
        get_tombstone_key: Returns a key that is equal for all the canonical values that one tombstone covers.
        get_spelling_key: Returns a key that is equal for the spellings of one candidate on the route `corroborate`.
        format_with_precision: Returns the canonical form of a raw text that parses, with the text's precision.
    """

    def __init__(self, field: Field, year: int) -> None:
        self.field = field
        self.value_type = value_type = field.value_type

        def parse(text: str, canonicalize: Callable[[str], str] = value_type.canonicalize) -> str | None:
            try:
                return canonicalize(text)
            except InvalidValueError:
                return None

        self.parse: Callable[[str], str | None] = cache(parse)
        self.parse_claim: Callable[[str], str | None] = cache(lambda text: parse(text, value_type.canonicalize_claim))
        self.parse_stored: Callable[[str], str | None] = cache(lambda value: parse(value_type.format_as_input(value)))
        self.compare_texts: Callable[[str, str], Comparison] = cache(lambda a, b: value_type.compare(a, b, year=year))
        self.get_tombstone_key: Callable[[str], str] = cache(value_type.get_tombstone_key)
        self.get_spelling_key: Callable[[str], str] = cache(value_type.get_spelling_key)
        self.format_with_precision: Callable[[str], str] = cache(value_type.format_with_precision)

    def get_parse_error(self, text: str) -> str | None:
        """Return why `text` does not parse, or None. A well-formed value that an enum does not list is no error."""
        try:
            self.value_type.canonicalize(text)
        except InvalidValueError as error:
            return None if isinstance(error, UnlistedValueError) else str(error)
        return None

    def format_fact(self, fact: Fact) -> str:
        """Return the value of `fact` as raw text, at the precision at which it was verified."""
        return self.value_type.format_as_input(fact.precise_value or fact.value)

    def list_tombstones(self, state: KeyState, canonical: str, fact_value: str | None) -> list[Tombstone]:
        """Return the tombstones in `state` that cover the value `canonical`. None covers `fact_value`."""
        if not state.tombstones or canonical == fact_value:
            return []
        key = self.get_tombstone_key(canonical)
        return [tombstone for tombstone in state.tombstones if self._get_stored_tombstone_key(tombstone.value) == key]

    def _get_stored_tombstone_key(self, stored_value: str) -> str | None:
        # A text that a later `pattern` or `max_length` refuses still covers its other spellings.
        value = self.parse_stored(stored_value) or (stored_value if self.field.type == "text" else None)
        return value and self.get_tombstone_key(value)


def build_field_values(policy: Policy, now: datetime) -> dict[str, FieldValues]:
    """Return the `FieldValues` of each field of `policy`, for a batch that is evaluated at `now`."""
    return {name: FieldValues(field, now.year) for name, field in policy.fields.items()}
