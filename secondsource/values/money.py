"""The type `money`: an amount and an ISO 4217 code. Currency symbols come from Babel's CLDR data."""

import pickle
import re
import unicodedata
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from secondsource.values.base import Interval, InvalidValueError, Settings
from secondsource.values.numbers import (
    EXACT,
    NUMBER,
    Number,
    format_number,
    format_precise_number,
    has_ambiguous_point,
    require_unambiguous_point,
)
from secondsource.values.units import is_currency

MAX_SYMBOL_LENGTH = 12
# The symbols that English assigns to one currency, and that other currencies use locally.
SHARED_ENGLISH_SYMBOLS = frozenset("$£¥")

_MINUS_SIGNS = ("-", "−")
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u061c"))
_ARABIC_SEPARATORS = {ord("\u066b"): ".", ord("\u066c"): " "}
_SYMBOL = rf"[^\d()+−-]{{0,{MAX_SYMBOL_LENGTH}}}"
_PREFIX = re.compile(rf"([-+−]?)({_SYMBOL})([-+−]?) ?(?=\.?\d)")
_SUFFIX = re.compile(rf"([-−]?)({_SYMBOL})")
# In `49,- €` and `CHF 49.-`, the dash stands for zero minor units. It is not a sign.
_ZERO_FRACTION_DASH = re.compile(r"(?<=\d)([.,])[-−–—]{1,2}(?!\d)")
_NOT_AN_AMOUNT = "the value is not an amount of money, such as 49.90 USD"


class MonetaryAmount(NamedTuple):
    """An `amount` of the `currency` with that ISO 4217 code."""

    amount: Decimal
    currency: str


class Money(Number):
    """The type `money`. The setting `currency` applies to an amount that has a shared symbol, or none."""

    setting_names = Number.setting_names | {"currency"}
    rejects_ambiguous_point = True

    def __init__(self, settings: Settings) -> None:
        self._currency = settings.currency and settings.currency.strip().upper()
        if self._currency is not None and not is_currency(self._currency):
            raise ValueError('currency: must be an ISO 4217 code, such as "USD" or "EUR"')
        super().__init__(settings)

    def format_as_input(self, canonical: str) -> str:
        """An exponent makes three decimals unambiguous, and keeps their precision."""
        number, space, code = canonical.partition(" ")
        if not self.settings.decimal_mark and has_ambiguous_point(number):
            return f"{number}e0{space}{code}"
        return super().format_as_input(canonical)

    def get_interval(self, canonical: str) -> Interval:
        amount, currency = split_amount(canonical)
        return Interval(currency, amount, EXACT.add(amount, self._tolerance))

    def _parse(self, text: str) -> str:
        amount, currency = self._parse_amount(text)
        return f"{format_number(amount)} {currency}"

    def _format_precisely(self, text: str) -> str:
        amount, currency = self._parse_amount(text)
        return f"{format_precise_number(amount)} {currency}"

    def _is_close(self, first: str, second: str, year: int) -> bool:
        a, b = split_amount(first), split_amount(second)
        return a.currency == b.currency and super()._is_close(str(a.amount), str(b.amount), year)

    def _parse_number(self, text: str) -> Decimal:
        return self._split_symbols(text)[0]

    def _parse_amount(self, text: str) -> MonetaryAmount:
        amount, prefix, suffix = self._split_symbols(text)
        return MonetaryAmount(amount, _resolve_currency(prefix, suffix, self._currency))

    def _split_symbols(self, text: str) -> tuple[Decimal, str, str]:
        """Return the signed amount in `text`, and the text before and after it. Parentheses mean a negative amount."""
        if not text.isascii():
            text = text.translate(_DIRECTION_MARKS | _ARABIC_SEPARATORS).strip()
        text = _ZERO_FRACTION_DASH.sub(r"\g<1>00", text)
        has_parentheses = text.startswith("(") and text.endswith(")")
        text = text[1:-1] if has_parentheses else text
        if not (prefix := _PREFIX.match(text)):
            raise InvalidValueError(_NOT_AN_AMOUNT)
        symbol, start = prefix[2], prefix.end()
        # In `$.50` the point starts the amount, and in `Rs.50` it ends the symbol.
        if symbol.endswith((".", ",")) and start == prefix.end(2) and not _is_abbreviation(symbol):
            symbol, start = symbol[:-1], start - 1
        number = NUMBER.match(text, start)
        if not number or not (suffix := _SUFFIX.fullmatch(text, number.end())):
            raise InvalidValueError(_NOT_AN_AMOUNT)
        sign = prefix[1] + prefix[3] + suffix[1] + "-" * has_parentheses
        if len(sign) > 1:
            raise InvalidValueError(_NOT_AN_AMOUNT)
        require_unambiguous_point(number[0], self.settings.decimal_mark)
        amount = super()._parse_number(number[0])
        return amount.copy_negate() if sign in _MINUS_SIGNS else amount, symbol, suffix[2]


def split_amount(canonical: str) -> MonetaryAmount:
    """Return the amount and the currency of `canonical`, such as `49 USD`."""
    amount, _, currency = canonical.partition(" ")
    return MonetaryAmount(Decimal(amount), currency)


def _is_abbreviation(symbol: str) -> bool:
    stem = symbol.removesuffix(".")
    if stem == symbol or not stem or is_currency(stem.upper()):
        return False
    return unicodedata.category(stem[-1]) not in ("Sc", "Zs")


@lru_cache(maxsize=4096)
def _resolve_currency(prefix: str, suffix: str, default_currency: str | None) -> str:
    """Return the code that the `prefix` and `suffix` of an amount give, or else `default_currency`."""
    symbols = [symbol for symbol in map(_normalize_symbol, (prefix, suffix)) if symbol]
    # `$49 CAD` has a code, which decides what its symbol means.
    codes = {symbol.upper() for symbol in symbols if is_currency(symbol.upper())}
    currency = min(codes, default=default_currency)
    currencies = {
        symbol.upper() if symbol.upper() in codes else _resolve_symbol(symbol, currency) for symbol in symbols
    }
    if len(currencies) > 1:
        raise InvalidValueError("the value names more than one currency")
    if currency := min(currencies, default=currency):
        return currency
    raise InvalidValueError("the amount has no currency: add an ISO 4217 code such as USD, or set the field's currency")


def _resolve_symbol(symbol: str, expected_currency: str | None) -> str:
    """Return `expected_currency` if it has `symbol`, or else the only currency that does."""
    if expected_currency and symbol in _list_symbols(expected_currency):
        return expected_currency
    if code := _load_english_symbols().get(symbol):
        return code
    # A local symbol in ASCII, such as `K` or `C$`, has other readings even if CLDR lists only one.
    if not symbol.isascii() and symbol not in SHARED_ENGLISH_SYMBOLS and len(codes := find_currencies(symbol)) == 1:
        return codes[0]
    if expected_currency:
        raise InvalidValueError(
            f"the symbol is shared or unknown, and is not that of the field's currency ({expected_currency}): "
            "write an ISO 4217 code such as USD"
        )
    raise InvalidValueError(
        "the currency symbol is shared or unknown: write an ISO 4217 code such as USD, or set the field's currency"
    )


def find_currencies(symbol: str) -> list[str]:
    """Return the codes of the currencies in use that have `symbol`."""
    return [code for code in _load_territories() if symbol in _list_symbols(code)]


def _normalize_symbol(raw_symbol: str) -> str:
    symbol = unicodedata.normalize("NFKC", raw_symbol).translate(_DIRECTION_MARKS)
    return "".join(symbol.split()).removesuffix(".")


@cache
def _load_english_symbols() -> dict[str, str]:
    """Return the code for each symbol that identifies one currency internationally, such as `€` or `US$`."""
    pairs = [*_load_locale_symbols("root").items(), *_load_locale_symbols("en").items()]
    return {symbol: code for code, symbol in pairs if symbol not in SHARED_ENGLISH_SYMBOLS and code != "XXX"}


@cache
def _list_symbols(code: str) -> frozenset[str]:
    """Return the symbols of the currency `code` in English, and in the official languages of its territories."""
    from babel.languages import get_official_languages

    symbols = {_load_locale_symbols("en").get(code)}
    for territory in _load_territories().get(code, ()):
        for language in get_official_languages(territory, de_facto=True):
            symbols |= {_load_locale_symbols(name).get(code) for name in (language, f"{language}_{territory}")}
    if "$" in symbols:  # as in C$ and CA$
        # Only a dollar goes by its initial, and `A$` is the Australian one.
        prefixes = (code[:1], code[:2]) if code.endswith("D") else (code[:2],)
        symbols |= {f"{prefix}$" for prefix in prefixes} - _load_english_symbols().keys()
    return frozenset(filter(None, symbols))


@cache
def _load_territories() -> dict[str, list[str]]:
    """Return the territories of each currency that has no end date."""
    from babel.core import get_global

    territories: dict[str, list[str]] = {}
    for territory, currencies in get_global("territory_currencies").items():
        for code, _, end_date, is_tender in currencies:
            if is_tender and end_date is None:
                territories.setdefault(code, []).append(territory)
    return territories


@cache
def _load_locale_symbols(locale_name: str) -> dict[str, str]:
    """Return the symbols that `locale_name` itself defines, by code. `babel.Locale` would cache all of its data."""
    from babel import localedata

    if not localedata.exists(locale_name):
        return {}
    with Path(localedata.resolve_locale_filename(locale_name)).open("rb") as file:
        return {code: _normalize_symbol(symbol) for code, symbol in pickle.load(file)["currency_symbols"].items()}
