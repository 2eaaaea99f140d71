"""The type `quantity`: a number, and a unit that Pint defines or a currency code."""

from contextlib import suppress
from decimal import Decimal

from secondsource.values import units
from secondsource.values.base import Interval, InvalidValueError, Settings
from secondsource.values.numbers import (
    EXACT,
    NUMBER,
    Number,
    format_number,
    format_precise_number,
    rounds_to,
)

_CONVERSION_MARGIN = Decimal("1e-9")  # keeps a rounded conversion from narrowing the tolerance
_TEMPERATURE_SYMBOLS = {"C": "°C", "F": "°F"}


class Quantity(Number):
    """The type `quantity`. The setting `unit` limits it to one dimension."""

    setting_names = Number.setting_names | {"unit"}
    is_case_sensitive = True  # mW is not MW

    def __init__(self, settings: Settings) -> None:
        self._unit = None if settings.unit is None else _parse_unit_setting(settings.unit.strip())
        super().__init__(settings)

    def format_as_input(self, canonical: str) -> str:
        number, space, symbol = super().format_as_input(canonical).partition(" ")
        if symbol and units.is_ambiguous(symbol):
            try:
                self._parse_unit(symbol)
            except InvalidValueError:
                symbol = units.expand_symbol(symbol)
        return number + space + symbol

    def get_tombstone_key(self, canonical: str) -> str:
        number, symbol = _split_canonical(super().get_tombstone_key(canonical))
        if len(number.normalize(EXACT).as_tuple().digits) <= units.CONVERSION_DIGITS:
            converted = units.convert_to_root_unit(number, symbol)
            if converted is not None:
                return f"{format_number(converted)} {units.get_dimension(symbol)}"
        return canonical

    def get_interval(self, canonical: str) -> Interval:
        number, symbol = _split_canonical(canonical)
        if self._unit and (converted := units.convert_number(number, symbol, self._unit)) is not None:
            return Interval(self._unit, converted, EXACT.add(converted, self._tolerance))
        start = units.convert_to_root_unit(number, symbol)
        end = units.convert_to_root_unit(EXACT.add(number, self._tolerance), symbol)
        if start is None or end is None or self._unit:
            return Interval(canonical, number, number)
        return Interval(units.get_dimension(symbol), start, end + (end - start) * _CONVERSION_MARGIN)

    def _parse(self, text: str) -> str:
        number, symbol = self._parse_quantity(text)
        return f"{format_number(number)} {symbol}"

    def _format_precisely(self, text: str) -> str:
        number, symbol = self._parse_quantity(text)
        return f"{format_precise_number(number)} {symbol}"

    def _parse_quantity(self, text: str) -> tuple[Decimal, str]:
        number = NUMBER.match(text)
        if not number or number.end() == len(text):
            raise InvalidValueError(f"the value is not a number with a unit, such as 5 {self._unit or 'kg'}")
        return self._parse_number(number[0]), self._parse_unit(text[number.end() :].strip())

    def _parse_unit(self, raw_unit: str) -> str:
        if self._unit and raw_unit in _TEMPERATURE_SYMBOLS and self._has_dimension_of("K"):
            return _TEMPERATURE_SYMBOLS[raw_unit]
        symbol = units.get_symbol(raw_unit)
        if self._unit and not self._has_dimension_of(symbol):
            raise InvalidValueError(f"the unit does not convert to {self._unit}, the field's unit")
        # With `unit` the dimension disambiguates an abbreviation, except a plural: "pcs" is a length, in parsecs.
        if units.is_ambiguous(raw_unit) and (not self._unit or raw_unit.endswith("s")):
            raise InvalidValueError(
                "the unit's abbreviation is ambiguous: write its full name or a symbol such as °C, or set the field's "
                'unit. For a count, use type = "integer"'
            )
        return symbol

    def _has_dimension_of(self, symbol: str) -> bool:
        return self._unit is not None and units.get_dimension(symbol) == units.get_dimension(self._unit)

    def _is_close(self, first: str, second: str, year: int) -> bool:
        (a, a_symbol), (b, b_symbol) = _split_canonical(first), _split_canonical(second)
        if a_symbol == b_symbol and self._unit in (None, a_symbol):
            return super()._is_close(str(a), str(b), year)
        a_converted, b_converted = (
            units.convert_number(a, a_symbol, b_symbol),
            units.convert_number(b, b_symbol, a_symbol),
        )
        if a_converted is None or b_converted is None:
            return False
        if rounds_to(a_converted, b) or rounds_to(b_converted, a):
            return True
        return self.get_interval(first).overlaps(self.get_interval(second))


def _split_canonical(canonical: str) -> tuple[Decimal, str]:
    number, _, symbol = canonical.partition(" ")
    return Decimal(number), symbol


def _parse_unit_setting(raw_unit: str) -> str:
    with suppress(InvalidValueError):
        symbol = units.get_symbol(raw_unit)
        if not units.is_ambiguous(raw_unit):
            return symbol
    raise ValueError(
        f'unit: {raw_unit!r} is unknown or ambiguous. Write a common symbol or a full name, such as "kg", "degC", '
        '"coulomb" or "EUR". For a count, use type = "integer"'
    )
