import re
import subprocess
import sys
from pathlib import Path

import pytest

from secondsource.values import Comparison, InvalidValueError, UnlistedValueError, create_value_type
from secondsource.values.registry import TYPES

SAME, CLOSE, DIFFERENT = Comparison.SAME, Comparison.CLOSE, Comparison.DIFFERENT
PLANS = {"values": ["Free", "pro"]}
COMMA, POINT = {"decimal_mark": ","}, {"decimal_mark": "."}
DMY, MDY = {"date_order": "dmy"}, {"date_order": "mdy"}
OSLO = {"timezone": "Europe/Oslo"}


def make_type(name, **settings):
    return create_value_type({"type": name, **settings})


# type, settings, canonical form, other inputs with that form
SPELLINGS = [
    ("text", {}, "Zoë", [" Zoe\u0308\n", "\u00a0Zoë"]),
    ("text", {}, "007", []),
    ("text", {}, "NAN", []),
    ("text", {"aliases": {"IBM Corp": "IBM"}}, "IBM", ["IBM Corp"]),
    ("enum", PLANS, "Free", ["FREE", " free "]),
    ("enum", PLANS | {"aliases": {"Professional": "PRO"}}, "pro", ["Professional", "professional"]),
    ("boolean", {}, "true", ["yes", "Y", "1", "TRUE", "t"]),
    ("boolean", {}, "false", ["NO", "n", "0", "False"]),
    ("integer", {}, "1000", ["01000", "+1000", "1000.0", "1e3", "1 000", "1'000", "1,000.00", "١٠٠٠"]),
    ("integer", {}, "0", ["-0", "000", "0.0", "0e5"]),
    ("integer", {}, "9007199254740993" * 3, []),
    ("decimal", {}, "19.9", ["19.90", "19,90", "1.99E1"]),
    ("decimal", {}, "-0.5", ["-.5", "−0,50", "-0,500", "-5e-1"]),
    ("decimal", {}, "1234567.5", ["1,234,567.5", "1.234.567,50", "12,34,567.5", "1\u202f234\u202f567,5"]),
    ("decimal", {}, "1.234", []),
    ("decimal", POINT, "1234", ["1,234"]),
    ("decimal", COMMA, "1234", ["1.234", "1.234,00"]),
    ("decimal", COMMA, "1.234", ["1,234"]),
    ("decimal", COMMA, "19.9", ["19,9", "19.90"]),
    ("quantity", {}, "5 kg", ["5kg", "5.0 kilograms"]),
    ("quantity", {}, "80 km/h", ["80 kilometers / hour"]),
    ("quantity", {}, "50 /s", ["50/second", "50 s^-1"]),
    ("quantity", {}, "2 m^2", ["2 m²", "2 m**2"]),
    ("quantity", {}, "-4 °C", ["-4 degC", "-4°C"]),
    ("quantity", {}, "5 C", ["5 coulombs"]),
    ("quantity", {}, "120 mmHg", []),
    ("quantity", {"unit": "K"}, "20 °C", ["20 C", "20 degC"]),
    ("quantity", {"unit": "kg"}, "3 ct", ["3 carats"]),
    ("integer", POINT, "12", ["12.000"]),
    ("integer", COMMA, "12000", ["12.000"]),
    ("timezone", {"aliases": {"EST": "America/New_York"}}, "America/New_York", ["est"]),
    ("quantity", COMMA, "1.234 EUR", ["1,234 EUR"]),
    ("date", {}, "2027-01-04", ["2027/1/4", "20270104", "4 Jan 2027", "January 4th, 2027", "04-JAN-2027"]),
    ("date", {}, "2027-01-04", ["2027-01-04 00:00:00", "2027-01-04T00:00:00Z", "Monday, 4 January 2027"]),
    ("date", {}, "2027-04-13", ["13/04/2027", "4/13/2027", "13.04.2027"]),
    ("date", {}, "2027-04-04", ["04/04/2027"]),
    ("date", DMY, "2027-04-03", ["03/04/2027"]),
    ("date", MDY, "2027-03-04", ["03/04/2027"]),
    ("time", {}, "17:05", ["5:05 PM", "5:05p.m.", "17:05:00", "17:05:00.000"]),
    ("time", {}, "00:00", ["12 AM", "24:00", "0:00", "midnight"]),
    ("time", {}, "12:00:01.5", ["12:00:01.500 pm"]),
    ("timestamp", {}, "2027-01-04T17:05:00Z", ["2027-01-04 18:05+01:00", "2027-01-04 12:05:00-05", "20270104T170500Z"]),
    ("timestamp", {}, "2027-01-04T17:05:00Z", ["Mon, 04 Jan 2027 17:05:00 GMT", "Jan 4, 2027 at 6:05 PM Europe/Oslo"]),
    ("timestamp", {}, "2027-01-04T17:05:00.123456789Z", []),
    ("timestamp", OSLO | DMY, "2027-07-04T10:00:00Z", ["04/07/2027 12:00"]),
    ("timezone", {}, "Asia/Kolkata", ["Asia/Calcutta", "asia/kolkata"]),
    ("timezone", {}, "Europe/Oslo", ["europe/oslo"]),
    ("timezone", {}, "Atlantic/Reykjavik", ["Iceland"]),
    ("timezone", {}, "America/New_York", ["US/Eastern", "America/New York"]),
    ("timezone", {}, "Etc/UTC", ["UTC", "Zulu"]),
    ("timezone", {"aliases": {"Asia/Kolkata": "Asia/Colombo"}}, "Asia/Colombo", ["Asia/Calcutta"]),
    ("country", {}, "RU", ["rus", "Russia", "Russian Federation", "643"]),
    ("country", {}, "NA", ["na", "Namibia"]),
    ("country", {}, "NO", ["Norway"]),
    ("country", {}, "CI", ["Cote d'Ivoire", "Côte d’Ivoire", "Ivory Coast"]),
    ("country", {}, "KN", ["St. Kitts & Nevis", "Saint Kitts and Nevis"]),
    ("country", {}, "KR", ["South Korea", "Republic of Korea"]),
    ("country", {}, "CD", ["Congo (Kinshasa)"]),
    ("country", {}, "GB", ["UK", "U.K.", "the United Kingdom"]),
    ("language", {}, "en-GB", ["en_gb", "EN-gb", "en_GB.UTF-8", "British English"]),
    ("language", {}, "he", ["iw", "heb", "Hebrew"]),
    ("email", {}, "Ada.L+x@example.org", ["Ada.L+x@EXAMPLE.org"]),
]


@pytest.mark.parametrize(("name", "settings", "canonical", "others"), SPELLINGS)
def test_input_formats_have_canonical_form(name, settings, canonical, others):
    value_type = make_type(name, **settings)
    assert {value_type.canonicalize(text) for text in (value_type.format_as_input(canonical), *others)} == {canonical}


@pytest.mark.parametrize(
    ("name", "settings", "message", "texts"),
    [
        ("text", {}, "NUL", ["a\0b", "\ud800"]),
        ("text", {}, "invisible", ["\u200b\ufeff"]),
        ("text", {}, "4,096", ["x" * 4097, "\u0958" * 4096]),
        ("enum", PLANS, "Free, pro", ["team"]),
        ("boolean", {}, "boolean", ["maybe", "2"]),
        ("integer", {}, "whole", ["1.5", "1e-1"]),
        ("integer", {}, "decimal_mark", ["1,234", "12.000", "-1.500"]),
        ("timezone", {}, "America/New_York", ["EST", "mst"]),
        ("language", {}, "nan-TW", ["NaN", "nan"]),
        ("quantity", {}, "ambiguous", ["12 pcs", "12 units", "20 C", "5 Gb", "3 ct", "2 pc/h"]),
        ("quantity", {"unit": "m"}, "ambiguous", ["12 pcs"]),
        ("quantity", {"unit": "kg"}, "convert to kg", ["5 m", "5 EUR", "20 C"]),
        ("quantity", {"unit": "GB"}, "convert to GB", ["5 %"]),
        ("quantity", {"unit": "EUR"}, "convert to EUR", ["5 USD"]),
        ("decimal", {}, "decimal_mark", ["1,234", "-12,000"]),
        ("decimal", POINT, "decimal_mark", ["19,9", "1.234,5"]),
        ("decimal", COMMA, "decimal_mark", ["1,234.5", "1,234,567"]),
        ("decimal", {}, "not a number", ["five", "NaN", "inf", "1_000", "0x1F", "1.2.3", "1,23,4", "1 2", "$5", "2²"]),
        ("decimal", {}, "400 digits", ["1e999999999", "1e-999999999", "1e" + "9" * 4000, "9" * 401]),
        ("quantity", {}, "with a unit", ["5", "kg"]),
        ("quantity", {}, "unit is not known", ["5 bananas", "5 m**9**9**9", "5 m*2", "5 m/m", "5 dB/m", "5 nan"]),
        ("quantity", {}, "decimal_mark", ["1,234 m"]),
        ("date", {}, "date_order", ["03/04/2027", "3.4.2027", "03-04-2027"]),
        ("date", MDY, "date_order", ["13/04/2027"]),
        ("date", DMY, "four-digit", ["3/4/27", "Jan 2027", "4 Jan", "2027", "tomorrow", "46391", "4 5 2027"]),
        ("date", {}, "no such date", ["2027-02-29", "2027-13-01", "0000-01-01"]),
        ("date", {}, "time of day", ["2027-01-04T23:00:00Z"]),
        ("time", {}, "time of day", ["25:00", "24:01", "17:60", "13:00 PM", "17", "1705", "17:05+01:00"]),
        ("timestamp", {}, "timezone", ["2027-01-04T17:05:00"]),
        ("timestamp", {}, "date_order", ["03/04/2027 17:05Z"]),
        ("timestamp", {}, "offset", ["2027-01-04 17:05 CST", "2027-01-04 17:05+25:00"]),
        ("timestamp", {}, "a date and a time", ["2027-01-04", "17:05Z", "1799082300"]),
        ("timestamp", {}, "years", ["0001-01-01T00:00+01:00", "9999-12-31T24:00Z"]),
        ("timestamp", OSLO, "ambiguous or skipped", ["2027-03-28 02:30", "2027-10-31 02:30"]),
        ("timezone", {}, "IANA", ["Mars/Olympus", "../../etc/passwd", "zone.tab", "Factory", "+01:00"]),
        ("country", {}, "ISO 3166", ["N/A", "n.a.", "NAN", "EU", "ZZ", "Korea", "Virgin Islands", "-", "the"]),
        ("language", {}, "BCP 47", ["xx", "und", "en-", "gibberish", "N/A", "en GB"]),
        ("email", {}, "email", ["ada", "a@b", "a b@c.org", "a@@c.org", "a..b@c.org", "Ada <a@c.org>", "a\u200b@c.org"]),
    ],
)
def test_invalid_value_error_names_cause(name, settings, message, texts):
    for text in texts:
        with pytest.raises(InvalidValueError, match=message):
            make_type(name, **settings).canonicalize(text)


@pytest.mark.parametrize("name", TYPES)
def test_blank_text_is_invalid(name):
    value_type = make_type(name, **PLANS)
    assert value_type.is_null(" \t")
    with pytest.raises(InvalidValueError, match="empty"):
        value_type.canonicalize(" \t")


@pytest.mark.parametrize(
    ("name", "settings", "a", "b", "expected"),
    [
        ("text", {}, "Acme Inc", "ACME, Inc.", CLOSE),
        ("text", {}, "Tromsø Łódź", "tromso lodz", CLOSE),
        ("text", {}, "Straße", "STRASSE", CLOSE),
        ("text", {}, "pro", "p\u200br\u00ado\ufe0f", CLOSE),
        ("text", {}, "O’Hare", "O`Hare", CLOSE),
        ("text", {}, "007", "7", DIFFERENT),
        ("text", {}, "C++", "C", DIFFERENT),
        ("text", {}, "$5", "€5", DIFFERENT),
        ("text", {}, "कम", "काम", DIFFERENT),
        ("text", {}, "pro", "рrо", DIFFERENT),
        ("decimal", {}, "19.90", "19.9", SAME),
        ("decimal", {}, "20", "19.99", CLOSE),
        ("decimal", {}, "20.00", "19.99", DIFFERENT),
        ("decimal", {}, "3", "2.5", CLOSE),
        ("decimal", {}, "1e3", "1200", DIFFERENT),
        ("decimal", {}, "1e399", "1e-399", DIFFERENT),
        ("decimal", {"tolerance": 0.1}, "0.3", "0.4", CLOSE),
        ("decimal", {"tolerance": 0.1}, "0.30", "0.41", DIFFERENT),
        ("decimal", {"aliases": {"free": "0"}}, "free", "0.2", CLOSE),
        ("decimal", COMMA, "1,234", "1,23", CLOSE),
        ("integer", {}, "100", "101", DIFFERENT),
        ("integer", {"tolerance": 1}, "100", "101", CLOSE),
        ("quantity", {}, "1 km", "1000 m", CLOSE),
        ("quantity", {}, "5282 ft", "1610 m", CLOSE),
        ("quantity", {}, "20 °C", "68 degF", CLOSE),
        ("quantity", {}, "5282 ft", "1620 m", DIFFERENT),
        ("quantity", {}, "5 kg", "5 m", DIFFERENT),
        ("quantity", {}, "5 mW", "5 MW", DIFFERENT),
        ("quantity", {}, "5 EUR", "5 USD", DIFFERENT),
        ("quantity", {"tolerance": 2}, "5 kg", "7 kg", CLOSE),
        ("date", {}, "2027-01-04", "2027-01-05", DIFFERENT),
        ("date", {"tolerance": "1d"}, "2027-01-04", "2027-01-05", CLOSE),
        ("time", {"tolerance": "5m"}, "23:58", "00:03", CLOSE),
        ("time", {"tolerance": "5m"}, "23:58", "00:04", DIFFERENT),
        ("timestamp", {"tolerance": "90s"}, "2027-01-04T17:05Z", "2027-01-04T18:06+01", CLOSE),
        ("timestamp", {}, "2027-01-04T17:05:00Z", "2027-01-04T17:05:00.000000001Z", SAME),
        ("timestamp", {}, "2027-01-04T17:05:00.123Z", "2027-01-04T18:05:00.123999+01", SAME),
        ("timestamp", {}, "2027-01-04T17:05:00.123000Z", "2027-01-04T17:05:00.123456Z", SAME),
        ("timestamp", {}, "2027-01-04T17:05:00.120Z", "2027-01-04T17:05:00.123456Z", DIFFERENT),
        ("timestamp", {}, "2027-01-04T17:05:00.124Z", "2027-01-04T17:05:00.123999Z", SAME),
        ("timestamp", {}, "2027-01-04T17:05:01Z", "2027-01-04T17:05:00.9Z", SAME),
        ("timestamp", {}, "2027-01-01T00:00:00.000Z", "2026-12-31T23:59:59.9996Z", SAME),
        ("timestamp", {}, "1969-01-04T17:05:00.123Z", "1969-01-04T17:05:00.1239Z", SAME),
        ("timestamp", {}, "2027-01-04T17:05:00.124Z", "2027-01-04T17:05:00.1234Z", DIFFERENT),
        ("text", {}, "Ada Quill", "Ada\u00a0Quill", SAME),
        ("enum", PLANS, "pro", "ＰＲＯ", SAME),
        ("enum", {"values": ["A", "Ａ"]}, "A", "Ａ", DIFFERENT),
        ("text", {}, "90210", "90210.0", CLOSE),
        ("text", {}, "1.5 mg", "15 mg", DIFFERENT),
        ("text", {}, ".5 mg", "5 mg", DIFFERENT),
        ("text", {}, "1/2", "1-2", DIFFERENT),
        ("text", {}, "50", "-50", DIFFERENT),
        ("text", {}, "owes $50", "owes -$50", DIFFERENT),
        ("text", {}, "A", "A-", DIFFERENT),
        ("text", {}, "A+", "A-", DIFFERENT),
        ("text", {}, "C developer", "C# developer", DIFFERENT),
        ("text", {}, "1.5 mg", "1\u200b.5MG.", CLOSE),
        ("text", {}, "-50", "\u221250", CLOSE),
        ("text", {}, "9-5", "9 \u2013 5", CLOSE),
        ("text", {}, "May 4, 2027", "may 4 2027", CLOSE),
        ("text", {}, "COVID-19", "Covid 19", CLOSE),
        ("text", {}, "Apt #4", "Apt. 4", CLOSE),
        ("decimal", {}, "1.00", "1.49", DIFFERENT),
        ("decimal", {}, "0.3", "0.30000000000000004", SAME),
        ("decimal", {}, "0.7999999999999999", "0.80000000000000004", SAME),
        ("decimal", {}, "0.30000000000000000001", "0.30000000000000000002", DIFFERENT),
        ("decimal", {}, "1234567890123456", "1234567890123457", DIFFERENT),
        ("quantity", {}, "0.3 kg", "0.30000000000000004 kg", SAME),
        ("integer", {}, "123456789012", "1.23457E+11", CLOSE),
        ("integer", COMMA, "123456789012", "1,235E+11", CLOSE),
        ("integer", {}, "100000000001", "1E+11", CLOSE),
        ("integer", {}, "123456789012", "1.23458E+11", DIFFERENT),
        ("language", {}, "no", "nb", CLOSE),
        ("language", {}, "nn", "nb", DIFFERENT),
        ("language", {}, "zh-CN", "zh-Hans", CLOSE),
        ("language", {}, "zh-TW", "zh-Hans", DIFFERENT),
        ("quantity", {"tolerance": 2}, "5 kg", "6000 g", DIFFERENT),
        ("quantity", {"tolerance": 2, "unit": "kg"}, "5.0 kg", "6500 g", CLOSE),
        ("quantity", {"tolerance": 2, "unit": "g"}, "5 kg", "6 kg", DIFFERENT),
        ("timezone", {}, "Europe/Oslo", "Europe/Berlin", CLOSE),
        ("timezone", {}, "Europe/London", "UTC", DIFFERENT),
        ("timezone", {}, "America/Havana", "America/New_York", DIFFERENT),  # they change hours apart
        ("language", {}, "en", "en-GB", CLOSE),
        ("language", {}, "en-US", "en-GB", DIFFERENT),
        ("language", {}, "en", "de", DIFFERENT),
        ("email", {}, "Ada@example.org", "ada@EXAMPLE.org", CLOSE),
        ("email", {}, "a.da@example.org", "ada@example.org", DIFFERENT),
    ],
)
def test_comparison(name, settings, a, b, expected):
    value_type = make_type(name, **settings)
    assert value_type.compare(a, b, year=2025) == value_type.compare(b, a, year=2025) == expected


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        *(
            (a, b, DIFFERENT)
            for a, b in [("カキ", "カギ"), ("ばん", "ぱん"), ("мои", "мой"), ("ปู", "ปุ"), ("कर्म", "करम")]
        ),
        *((a, b, CLOSE) for a, b in [("カギ", "ｶｷﾞ"), ("елка", "Ёлка"), ("שלום", "שָׁלוֹם"), ("Pay", "Pa\u3099y")]),
    ],
)
def test_only_a_mark_that_makes_another_letter_counts(a, b, expected):
    text = make_type("text")
    assert text.compare(a, b, year=2025) == expected
    assert (text.get_tombstone_key(a) == text.get_tombstone_key(b)) == (expected == CLOSE)
    assert text.get_tombstone_key("naїve") == text.get_tombstone_key("naïve")  # Cyrillic, among Latin letters


def test_placeholder_is_refused_only_as_a_claim():
    for value_type, text in [(make_type("text"), " N/A"), (make_type("integer", null_values=["0"]), "0.0")]:
        assert value_type.canonicalize(text)
        with pytest.raises(InvalidValueError, match="null_values"):
            value_type.canonicalize_claim(text)
    assert make_type("text").canonicalize_claim("NA") == "NA"
    assert make_type("text", null_values=[""]).canonicalize_claim("N/A") == "N/A"


def test_zones_are_compared_in_the_given_year():
    pair = "America/Mexico_City", "America/Guatemala"
    assert [make_type("timezone").compare(*pair, year=year) for year in (2020, 2025)] == [DIFFERENT, CLOSE]


@pytest.mark.parametrize(
    "texts",
    [
        ["PayPal", "pay-pal", "РауРаl", "ＰａｙＰａｌ", "𝐏ay\u200bPál"],
        ["Invoice NO", "Ιnνoice ΝΟ", "Іnvоісе no"],
        ["Αθήνα", "ΑΘΗΝΑ"],
        ["Москва", "МОСКВА"],
    ],
)
def test_tombstone_key_covers_close_texts_and_homoglyphs(texts):
    assert len({make_type("text").get_tombstone_key(text) for text in texts}) == 1


def test_different_values_have_different_tombstone_keys():
    values = ["modern", "modem", "B1", "Bl", "A0", "AO", "東京", "京都", "Москва", "Минск"]
    assert len({make_type("text").get_tombstone_key(text) for text in values}) == len(values)


@pytest.mark.parametrize(
    ("name", "tombstoned", "covered", "uncovered"),
    [
        ("text", "1.5 mg", ["1.5MG"], ["15 mg"]),
        ("email", "billing@example.org", ["Billing@example.org", "billing@ex\u0430mple.org"], ["bil.ling@example.org"]),
        ("quantity", "1 km", ["1000 m", "100000 cm"], ["1001 m", "1000 g"]),
        ("quantity", "20 °C", ["68 °F", "293.15 K"], ["20 °F"]),
        ("quantity", "5 EUR", [], ["5 USD"]),
        ("decimal", "0.3", ["0.30000000000000004"], ["0.31"]),
    ],
)
def test_tombstone_coverage(name, tombstoned, covered, uncovered):
    get_key = make_type(name).get_tombstone_key
    assert [value for value in covered + uncovered if get_key(value) == get_key(tombstoned)] == covered


@pytest.mark.parametrize(
    ("name", "settings", "text", "expected"),
    [
        ("decimal", {}, " 01,00", "1.00"),
        ("decimal", COMMA, "1,000", "1.000"),
        ("decimal", {"aliases": {"free": "0"}}, "FREE", "0"),
        ("integer", {}, "12.0", "12"),
        ("integer", COMMA, "1,235e11", "1.235E+11"),
        ("quantity", {}, "1.50 kilograms", "1.50 kg"),
        ("timestamp", {}, "2027-01-04 18:05:00.120+01", "2027-01-04T17:05:00.120Z"),
        ("country", {}, "Norway", "NO"),
    ],
)
def test_format_with_precision(name, settings, text, expected):
    assert make_type(name, **settings).format_with_precision(text) == expected


@pytest.mark.parametrize(("name", "stored"), [("quantity", "12 pc"), ("quantity", "12 µnit/h"), ("language", "nan")])
def test_stored_value_that_is_ambiguous_as_input_stays_readable(name, stored):
    value_type = make_type(name, aliases={"other": stored})
    assert value_type.canonicalize(value_type.format_as_input(stored)) == value_type.canonicalize("other") == stored


def test_typed_number_with_three_zero_decimals_is_an_integer():
    assert make_type("integer").canonicalize(make_type("integer").format_as_input("12.000")) == "12"


@pytest.mark.parametrize(("text", "expected"), [("suspended", UnlistedValueError), ("#N/A", InvalidValueError)])
def test_enum_distinguishes_unlisted_from_malformed_values(text, expected):
    with pytest.raises(InvalidValueError) as raised:
        make_type("enum", **PLANS).canonicalize(text)
    assert raised.type is expected


@pytest.mark.parametrize("unit", ["pcs", "C", "bananas"])
def test_unit_setting_must_be_unambiguous(unit):
    with pytest.raises(ValueError, match=r"^unit: .* unknown or ambiguous"):
        make_type("quantity", unit=unit)


def test_null_values():
    assert make_type("text", null_values=["n/a"]).is_null(" N/A ")
    assert not make_type("text").is_null("null")
    assert not make_type("country", null_values=["NA"]).is_null("Namibia")
    elevation = make_type("integer", null_values=["0", "?"])
    assert [elevation.is_null(text) for text in ("0", "0.0", "?", "10", "x")] == [True, True, True, False, False]


def test_heavy_libraries_are_imported_lazily():
    heavy = {"pandas", "pint", "babel", "pycountry", "langcodes", "pydantic"}
    code = f"import sys, secondsource.values; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_documented_examples_are_correct():
    page = (Path(__file__).parents[2] / "docs" / "values.md").read_text("utf-8")
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \|(.*\|.*)\|.*\|$", page))
    assert list(rows) == list(TYPES)
    for name, cells in rows.items():
        texts = re.findall(r"`(.*?)`", cells)
        assert {make_type(name, **PLANS).canonicalize(text) for text in texts} == {texts[0]}
