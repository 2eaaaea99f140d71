"""Properties of every parser. For a long search: FUZZ_EXAMPLES=100000 pytest tests/values tests/policy."""

from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondsource.values import Comparison, InvalidValueError, create_value_type
from secondsource.values.durations import MAX_DURATION, Rate, format_duration, parse_duration, parse_rate
from secondsource.values.registry import TYPES
from support.fuzzing import fuzz_settings, joined_fragments

NUMBERS = joined_fragments("0|1|5|12|234|000|999|,|.|.|-|e|e3|e-399| |'|٣|−")
UNITS = joined_fragments("m|k|g|s|h|in|milli|ft|°C|degF|K|%|/|*| |^2|²|^-1|dB|EUR|µ|Ω|pi|_|per|sq|delta_|e|a|c|d|u")
DATES = st.dates().map(str) | joined_fragments("2027|0001|9999|1|04|12|13|31|/|-|.| |, |Jan|sept|th|Mon|²|٣")
TIMES = st.times().map(str) | joined_fragments("0|12|24|5|59|:|:00|:30|.|.5| |am|P.M.|noon")
ZONES = st.sampled_from(["", "Z", "+01", "-23:59", " GMT", " Europe/Oslo", " CST", "+"])
FRACTIONS = st.sampled_from(["", ".1", ".100", ".123", ".123000", ".123456"])
SYMBOLS = st.sampled_from(["", "", "$", "€", " KWD ", "-", "(", ")", "Rs."])
URL_SUFFIXES = joined_fragments("/|/|.|..|%|%2e|%2F|25|?|#|:|80|é|[|@")
NEARLY_VALID = {
    "integer": NUMBERS,
    "decimal": NUMBERS,
    "quantity": st.builds("{} {}".format, NUMBERS | st.integers().map(str), UNITS),
    "money": st.builds("{}{}{}".format, SYMBOLS, NUMBERS, SYMBOLS),
    "phone": st.builds(
        "{}{}".format, joined_fragments("+|1|0|(| |tel:|٣"), joined_fragments("4155550042| x1|;ext=|#|٣")
    ),
    "url": st.builds("{}a.org{}".format, joined_fragments("http://|www.|@|ß|%41|."), URL_SUFFIXES),
    "date": DATES,
    "time": TIMES,
    "timestamp": st.builds("{}{}{}{}".format, DATES, st.sampled_from("T "), TIMES, ZONES),
    "timezone": st.timezone_keys(),
    "country": joined_fragments("N|A|O|U|S|K|.|/|the |St |Guinea|ß|ı"),
    "language": joined_fragments("en|zh|sh|no|sgn|i|x|u|t|-|-|-|_|GB|Hant|Latn|cmn|yue|001|1996|klingon|root|und|a"),
    "email": st.emails() | st.builds("{}@{}.org".format, st.text(max_size=3), st.text(max_size=3)),
}
SETTINGS = st.fixed_dictionaries(
    {
        "values": st.just(["a", "ß", "İ"]),
        "decimal_mark": st.sampled_from([None, ".", ","]),
        "date_order": st.sampled_from([None, "dmy", "mdy"]),
        "time_format": st.sampled_from([None, "unix", "unix_ms"]),
        "currency": st.sampled_from([None, "USD"]),
        "region": st.sampled_from([None, "US"]),
        "timezone": st.sampled_from([None, "Europe/Oslo"]),
    }
)


DECIMALS = st.builds("{}.{}".format, st.integers(-20, 20), st.sampled_from(["0", "00", "5", "49", "4999999999999996"]))
VALID = {
    "text": st.from_regex(r"[aA1é][aA15é .#-]{0,4}", fullmatch=True),
    "enum": st.sampled_from(["a", "A", "ß", "SS"]),
    "boolean": st.sampled_from(["yes", "N", "1", "false"]),
    "integer": st.integers().map(str) | st.sampled_from(["1.23457E+11", "123456789012", "7.0"]),
    "decimal": DECIMALS,
    "quantity": st.builds("{} {}".format, DECIMALS, st.sampled_from(["kg", "g", "lbs", "°C", "K", "EUR", "parsec"])),
    "money": st.builds("{} {}".format, DECIMALS | st.just("1.234e0"), st.sampled_from(["USD", "€"])),
    "phone": st.sampled_from(["+14155550042", "+1 (415) 555-0042 x1", "+44 7400 123456"]),
    "url": st.sampled_from(["https://a.org", "HTTP://www.A.org:80/", "a.org/%7e"]),
    "date": st.dates().map(str),
    "time": st.times().map(str),
    "timestamp": st.builds("{}T10:00:00{}Z".format, st.sampled_from(["1969-12-31", "2027-01-04"]), FRACTIONS),
    "timezone": st.sampled_from(["Europe/Oslo", "europe/berlin", "UTC", "Asia/Calcutta", "Asia/Kolkata"]),
    "country": st.sampled_from(["NO", "nor", "Namibia", "643"]),
    "language": st.sampled_from(["en", "en_gb", "no", "nb", "zh-CN", "zh-Hans", "Min Nan Chinese"]),
    "email": st.from_regex(r"[aAb]{1,2}@[xX]\.org", fullmatch=True),
}


@pytest.mark.parametrize("name", TYPES)
@fuzz_settings
@given(data=st.data(), settings=SETTINGS)
def test_canonical_forms_are_stable_and_comparison_is_consistent(name, data, settings):
    value_type = create_value_type({"type": name, **settings})
    # These must parse, so the assertions below always run.
    parsed = {text: value_type.canonicalize(text) for text in data.draw(st.lists(VALID[name], min_size=2, max_size=2))}
    texts = st.one_of(
        st.text(st.characters(), max_size=8), NEARLY_VALID.get(name, joined_fragments("a|A|ß|SS|1|y| |\u0301"))
    )
    for text in data.draw(st.lists(texts, min_size=3, max_size=3)):
        value_type.is_null(text)
        with suppress(InvalidValueError):
            parsed[text] = value_type.canonicalize(text)
    for first, canonical in parsed.items():
        precise = value_type.format_as_input(value_type.format_with_precision(first))
        assert (
            value_type.canonicalize(value_type.format_as_input(canonical))
            == value_type.canonicalize(precise)
            == canonical
        )
        for second, other in parsed.items():
            comparison = value_type.compare(first, second, year=2027)
            assert comparison == value_type.compare(second, first, year=2027)
            assert comparison == value_type.compare(precise, second, year=2027)
            if canonical == other or not value_type.has_precision:
                assert (comparison == Comparison.SAME) == (canonical == other)
            if comparison == Comparison.CLOSE and name in ("text", "email") and (first + second).isascii():
                assert value_type.get_tombstone_key(canonical) == value_type.get_tombstone_key(other)


@fuzz_settings
@given(st.decimals(-(10**9), 10**9, places=3), st.sampled_from([",.", ".,", " ,"]))
def test_localized_number_formats_parse(number, marks):
    text = f"{number:,f}".translate(str.maketrans(",.", marks))
    canonical = create_value_type({"type": "decimal", "decimal_mark": marks[1]}).canonicalize(text)
    assert type(number)(canonical) == number


@fuzz_settings
@given(st.text(max_size=6) | joined_fragments("0|1|90|99999999999|s|d|h|/|hour|day|none| |-|.|٣"))
def test_duration_or_rate_is_rejected_or_round_trips(text):
    for parse, write in ((parse_duration, format_duration), (parse_rate, lambda rate: str(rate or "none"))):
        try:
            value = parse(text)
        except ValueError:
            continue
        assert parse(write(value)) == value
        assert not isinstance(value, timedelta) or value <= MAX_DURATION


@fuzz_settings
@given(st.integers(1, 300_000), st.sampled_from(["second", "minute", "hour", "day"]))
def test_valid_durations_and_rates_parse(count, unit):
    period = timedelta(**{f"{unit}s": 1})
    assert parse_duration(f"{count}{unit[0]}") == count * period
    assert parse_rate(f"{count}/{unit}") == Rate(count, period)
