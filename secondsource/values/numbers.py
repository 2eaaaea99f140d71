"""The types `integer` and `decimal`, in exact arithmetic."""

import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal

from secondsource.values.base import Interval, InvalidValueError, Settings, ValueType, normalize_text

MAX_DIGITS = 400  # on either side of the point, which is enough for any float
EXACT = Context(prec=4 * MAX_DIGITS, rounding=ROUND_HALF_UP)
FLOAT_DIGITS = 15  # the significant digits that survive a round trip through a 64-bit float
SPREADSHEET_DIGITS = 6  # the significant digits of a spreadsheet's 1.23457E+11

NUMBER = re.compile(r"([-+−]?)((?:[.,]?\d)(?:[\d.,]|[ '’\u00a0\u2009\u202f](?=\d))*)(?:[eE]([-+]?\d+))?")
# Groups of three digits, or the Indian lakhs and crores.
_GROUPED = re.compile(r"(?!0)(?:\d{1,3}(\D)\d{3}(?:\1\d{3})*|\d{1,2}(?:,\d{2})+,\d{3})")
_AMBIGUOUS_SEPARATOR = re.compile(r"(?!0)\d{1,3}([.,])\d{3}")
_NOT_A_NUMBER = "the value is not a number, such as 42 or -19.5"


def parse_number(text: str, decimal_mark: str | None) -> Decimal:
    """Return the number in `text`, with the precision that it was written with. Raise `InvalidValueError`."""
    match = NUMBER.fullmatch(text)
    if not match:
        raise InvalidValueError(_NOT_A_NUMBER)
    sign, digits, exponent = match.groups("0")
    whole, _, fraction = digits.partition(_find_decimal_mark(digits, decimal_mark, has_exponent=bool(match[3])))
    if _GROUPED.fullmatch(whole):
        whole = re.sub(r"\D", "", whole)
    if not (whole + fraction).isdecimal():
        raise InvalidValueError(_NOT_A_NUMBER + (f' (decimal_mark is "{decimal_mark}")' if decimal_mark else ""))
    if len(exponent) > 5 or max(len(whole) + int(exponent), len(fraction) - int(exponent)) > MAX_DIGITS:
        raise InvalidValueError(f"the number has over {MAX_DIGITS} digits before or after the point")
    return Decimal(f"{'-' if sign in ('-', '−') else ''}{whole}.{fraction}e{exponent}")


def _find_decimal_mark(digits: str, decimal_mark: str | None, *, has_exponent: bool) -> str:
    """Return which of the point and the comma starts the fraction of `digits`, if it has one."""
    if ambiguous := _AMBIGUOUS_SEPARATOR.fullmatch(digits):
        if has_exponent:  # a mantissa has no thousands separator
            return ambiguous[1]
        if ambiguous[1] == "," and not decimal_mark:
            raise InvalidValueError(
                'the comma may mark thousands or decimals: set the field\'s decimal_mark to "." or ","'
            )
        return decimal_mark or "."
    if decimal_mark == "." or ("," not in digits and digits.count(".") == 1):
        return "."  # programs write 19.9 in every locale
    if decimal_mark:
        return decimal_mark
    last, other = (",", ".") if digits.rfind(",") > digits.rfind(".") else (".", ",")
    return last if digits.count(last) == 1 else other


def format_number(number: Decimal) -> str:
    """Return `number` with no exponent, no trailing zeros after the point, and no negative zero."""
    return format(number.normalize(EXACT), "f") if number else "0"


def format_precise_number(number: Decimal) -> str:
    """Return `number` with its trailing zeros, and with an exponent if its last digit is left of the units."""
    if _get_exponent(number) > 0:
        return str(number) if number else "0"
    return format(number or abs(number), "f")


def rounds_to(exact: Decimal, rounded: Decimal) -> bool:
    """Return whether `exact`, rounded to the precision of `rounded`, equals it."""
    exponent = _get_exponent(rounded)
    if exponent > 0 and len(rounded.as_tuple().digits) == 1:
        # 1e3 is an exact 1000, and a spreadsheet's 1E+11 is 1.00000E+11 without its zeros.
        exponent = max(exponent - SPREADSHEET_DIGITS + 1, 0)
    return EXACT.quantize(exact, Decimal(1).scaleb(exponent)) == rounded


def remove_float_error(number: Decimal) -> Decimal:
    """Return `number` rounded to `FLOAT_DIGITS` if it is a printed 64-bit float, and otherwise unchanged.

    A whole number may be a long id, so it is never rounded.
    """
    digit_count = len(number.normalize(EXACT).as_tuple().digits)
    if digit_count <= FLOAT_DIGITS or number == number.to_integral_value():
        return number
    binary = float(number)
    if number in (Decimal(repr(binary)), Decimal(f"{binary:.{digit_count}g}")):
        return Decimal(f"{binary:.{FLOAT_DIGITS}g}")
    return number


def _get_exponent(number: Decimal) -> int:
    return int(number.as_tuple().exponent)


class Number(ValueType):
    """The type `decimal`, and the base class of the other numeric types."""

    setting_names = frozenset({"tolerance", "decimal_mark"})
    has_precision = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._tolerance = Decimal(0)
        if settings.tolerance is not None:
            try:
                self._tolerance = parse_number(str(settings.tolerance), ".")
            except InvalidValueError:
                raise ValueError("tolerance: must be a number for this type, such as 0.5") from None
            if self._tolerance < 0:
                raise ValueError("tolerance: must not be negative")
        self._null_numbers = set()
        for null in settings.null_values:
            with suppress(InvalidValueError):
                self._null_numbers.add(self._parse_number(normalize_text(null)))

    def format_as_input(self, canonical: str) -> str:
        number, space, unit = canonical.partition(" ")
        if self.settings.decimal_mark == "," and _AMBIGUOUS_SEPARATOR.fullmatch(number.removeprefix("-")):
            return number.replace(".", ",") + space + unit
        return canonical

    def is_null(self, text: str) -> bool:
        if self._null_numbers:  # an export may write the null value 0 as 0.0
            with suppress(InvalidValueError):
                return self._parse_number(normalize_text(text)) in self._null_numbers
        return super().is_null(text)

    def get_tombstone_key(self, canonical: str) -> str:
        return self.list_equivalence_keys(canonical)[-1]

    def list_equivalence_keys(self, precise: str) -> list[str]:
        number, space, unit = precise.partition(" ")
        return [format_number(remove_float_error(Decimal(number))) + space + unit]

    def get_interval(self, canonical: str) -> Interval:
        number = Decimal(canonical)
        return Interval("", number, EXACT.add(number, self._tolerance))

    def _parse_number(self, text: str) -> Decimal:
        return parse_number(text, self.settings.decimal_mark)

    def _parse(self, text: str) -> str:
        if text.isascii() and text.isdigit() and len(text) <= MAX_DIGITS:
            return text.lstrip("0") or "0"
        return format_number(self._parse_number(text))

    def _format_precisely(self, text: str) -> str:
        return format_precise_number(self._parse_number(text))

    def _is_close(self, first: str, second: str, year: int) -> bool:
        a, b = Decimal(first), Decimal(second)
        return rounds_to(a, b) or rounds_to(b, a) or EXACT.subtract(a, b).copy_abs() <= self._tolerance


class Integer(Number):
    """The type `integer`."""

    rejects_ambiguous_point = True

    def format_as_input(self, canonical: str) -> str:
        """A typed number such as `Decimal("12.000")` is not ambiguous, so it loses its zero fraction."""
        return super().format_as_input(canonical.removesuffix(".000") if has_ambiguous_point(canonical) else canonical)

    def get_match_key(self, precise: str) -> str | None:
        """A number with an exponent is close to all those that round to it."""
        return None if self._tolerance or "e" in precise.lower() else precise

    def _parse(self, text: str) -> str:
        value = super()._parse(text)
        require_unambiguous_point(text, self.settings.decimal_mark)
        if "." in value:
            raise InvalidValueError("the value is not a whole number")
        return value

    def _format_precisely(self, text: str) -> str:
        number = self._parse_number(text)
        return format_precise_number(number) if _get_exponent(number) > 0 else format_number(number)


def require_unambiguous_point(text: str, decimal_mark: str | None) -> None:
    """Raise `InvalidValueError` if the number `text` has an ambiguous point, and no `decimal_mark` is set."""
    if not decimal_mark and has_ambiguous_point(text):
        raise InvalidValueError('the point may mark thousands or decimals: set the field\'s decimal_mark to "." or ","')


def has_ambiguous_point(text: str) -> bool:
    """Return whether the point of the number `text` may mark thousands or decimals, as in `12.000`."""
    return "." in text and _AMBIGUOUS_SEPARATOR.fullmatch(text.lstrip("+-−")) is not None
