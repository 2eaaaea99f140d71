from decimal import Decimal

import pytest
from babel import Locale
from babel.numbers import format_currency, get_decimal_symbol, get_territory_currencies

from secondsource.values import Comparison, InvalidValueError, create_value_type
from secondsource.values.money import SHARED_ENGLISH_SYMBOLS, find_currencies

LOCALES = """en_US en_GB en_CA fr_CA en_AU en_IN en_ZA de_DE de_CH de_AT fr_FR fr_CH nl_NL es_ES es_MX es_CL it_IT pt_BR
pt_PT sv_SE nb_NO da_DK is_IS pl_PL cs_CZ hu_HU ro_RO ru_RU uk_UA tr_TR ja_JP zh_CN zh_TW ko_KR th_TH vi_VN id_ID hi_IN
he_IL ar_EG ar_KW fa_IR es_PE es_PA es_PY si_LK"""


def make_money(currency=None, **settings):
    return create_value_type({"type": "money", "currency": currency, **settings})


@pytest.mark.parametrize("locale_name", LOCALES.split())
def test_babel_formats_parse(locale_name):
    currency = get_territory_currencies(Locale.parse(locale_name).territory)[0]
    money = make_money(currency, decimal_mark=get_decimal_symbol(locale_name))
    for amount in ("49", "-1234567", "0"):
        for format_type in ("standard", "accounting"):
            text = format_currency(Decimal(amount), currency, locale=locale_name, format_type=format_type)
            assert money.canonicalize(text) == f"{amount} {currency}", text


def test_shared_english_symbols_match_cldr():
    symbols = set(Locale("en").currency_symbols.values())
    shared_symbols = {symbol for symbol in symbols if len(symbol) == 1 and len(find_currencies(symbol)) > 1}
    assert shared_symbols == SHARED_ENGLISH_SYMBOLS


@pytest.mark.parametrize(
    ("currency", "expected", "texts"),
    [
        ("USD", "49 USD", ["$49", "USD 49.00", "49usd", "49", "US$49", "$49 USD", "49 $"]),
        ("USD", "-1234.5 USD", ["-$1,234.50", "$-1,234.50", "($1,234.50)", "−1 234,5 $"]),
        ("USD", "0.5 USD", ["$.50", ".5", "USD .5", "USD.5"]),
        ("USD", "49 CAD", ["$49 CAD", "CA$49", "CAD 49"]),
        ("CAD", "49 CAD", ["$49", "C$49"]),
        ("PKR", "50 PKR", ["Rs.50", "Rs. 50"]),
        (None, "49 EUR", ["49,00 €", "€49", "49EUR"]),
        (None, "49 EUR", ["49,- €", "€ 49,–", "EUR 49,--"]),
        (None, "1299 EUR", ["1.299,- €"]),
        ("CHF", "49 CHF", ["CHF 49.-", "49.–"]),
        (None, "49 PLN", ["49 zł"]),
        (None, "49 USD", ["US$ 49", "49 USD"]),
    ],
)
def test_amount_is_canonicalized(currency, expected, texts):
    assert {make_money(currency).canonicalize(text) for text in texts} == {expected}


@pytest.mark.parametrize(
    ("currency", "message", "texts"),
    [
        (None, "set the field's currency", ["$5", "5", "£5", "¥5", "￥5", "5 kr", "C$5", "5 M"]),
        ("EUR", r"field's currency \(EUR\)", ["$5", "5k", "5 million", "5%"]),
        ("USD", "decimal_mark", ["12.000", "$12.000", "$1,234"]),
        ("USD", "more than one currency", ["€5 USD", "EUR 5 USD"]),
        ("USD", "not an amount", ["free", "$", "$5-$10", "--5", "(-5)", "5 or 6", "(5"]),
    ],
)
def test_refusal_names_the_cause(currency, message, texts):
    for text in texts:
        with pytest.raises(InvalidValueError, match=message):
            make_money(currency).canonicalize(text)


@pytest.mark.parametrize(
    ("settings", "a", "b", "expected"),
    [
        ({}, "$49", "49 EUR", Comparison.DIFFERENT),
        ({}, "$20", "$19.99", Comparison.CLOSE),
        ({}, "$20.00", "$19.99", Comparison.DIFFERENT),
        ({"tolerance": 1}, "$20.00", "$19.00", Comparison.CLOSE),
        ({"tolerance": 1}, "$20.00", "€20.00", Comparison.DIFFERENT),
    ],
)
def test_comparison(settings, a, b, expected):
    assert make_money("USD", **settings).compare(a, b, year=2027) == expected


def test_null_value_covers_a_formatted_amount():
    money = make_money("USD", null_values=["0", "n/a"])
    assert [money.is_null(text) for text in ("$0.00", "N/A", "$1")] == [True, True, False]


def test_dollar_prefix_of_another_currency_is_not_the_fields():
    assert make_money("ARS").canonicalize("A$49") == "49 AUD"
    assert make_money("ARS").canonicalize("AR$49") == "49 ARS"
    with pytest.raises(InvalidValueError, match="shared or unknown"):
        make_money("COP").canonicalize("C$49")
