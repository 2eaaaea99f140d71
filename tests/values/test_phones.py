from contextlib import suppress

import phonenumbers
import pytest
from hypothesis import given
from hypothesis import strategies as st
from phonenumbers import PhoneNumberFormat

from secondsource.values import Comparison, InvalidValueError, create_value_type
from secondsource.values.phones import parse_any_number, parse_plain_number
from support.fuzzing import fuzz_settings

REGIONS = sorted(phonenumbers.SUPPORTED_REGIONS)
EXAMPLES = [
    (region, phonenumbers.example_number_for_type(region, number_type))
    for region in REGIONS
    for number_type in sorted(phonenumbers.supported_types_for_region(region))
] + [
    ("US", phonenumbers.example_number_for_non_geo_entity(code))
    for code in sorted(phonenumbers.COUNTRY_CODES_FOR_NON_GEO_REGIONS)
]


def make_phone(region=None):
    return create_value_type({"type": "phone", "region": region})


def test_library_examples_parse_in_every_format():
    for region, number in EXAMPLES:
        expected = phonenumbers.format_number(number, PhoneNumberFormat.E164)
        formats = (PhoneNumberFormat.E164, PhoneNumberFormat.INTERNATIONAL, PhoneNumberFormat.RFC3966)
        texts = [phonenumbers.format_number(number, number_format) for number_format in formats]
        texts.append(phonenumbers.format_out_of_country_calling_number(number, region))
        assert {make_phone(region).canonicalize(text) for text in texts} == {expected}


def test_library_invalid_examples_are_refused():
    for region in REGIONS:
        number = phonenumbers.invalid_example_number(region)
        with pytest.raises(InvalidValueError, match=f'region is "{region}"'):
            make_phone(region).canonicalize(phonenumbers.format_number(number, PhoneNumberFormat.E164))


@fuzz_settings
@given(st.randoms(use_true_random=True))
def test_fast_path_equals_library(random):
    for region, number in random.sample(EXAMPLES, 100):
        digits = phonenumbers.national_significant_number(number)
        index = random.randrange(len(digits) + 1)
        digits = digits[:index] + random.choice(["", *"0123456789", "15"]) + digits[index + random.randrange(2) :]
        code = str(number.country_code)
        dialing_region = random.choice([region, random.choice(phonenumbers.COUNTRY_CODE_TO_REGION_CODE[int(code)])])
        dialing_region = dialing_region if dialing_region in REGIONS else None
        prefix = random.choice(["", "", f"+{code} ", f"+{code}", code, f"00{code}", "+"])
        text = prefix + random.choice(["", "", "0", "(0) ", "1-", "8.", "06", "9"]) + digits
        if fast_result := parse_plain_number(text, dialing_region):
            library_result = None
            with suppress(InvalidValueError):
                library_result = parse_any_number(text, dialing_region)
            assert fast_result == library_result, (text, dialing_region)


@pytest.mark.parametrize(
    ("text", "region", "expected"),
    [
        ("(415) 555-0042", "US", "+14155550042"),
        ("1-415-555-0042", "US", "+14155550042"),
        ("506.234.5678", "US", "+15062345678"),
        ("+1 415 555 0042", None, "+14155550042"),
        ("07400 123456", "GB", "+447400123456"),
        ("+39 02 1234 5678", "US", "+390212345678"),
        ("91234 56789", "IN", "+919123456789"),
    ],
)
def test_common_formats_take_the_fast_path(text, region, expected):
    assert parse_plain_number(text, region) == expected


@pytest.mark.parametrize("text", ["(415) 555-0042", "+1 123 456 7890", "+999 1234 5678", "(((((((", "+......."])
def test_refusal_without_region_names_the_setting(text):
    with pytest.raises(InvalidValueError, match="set the field's region"):
        make_phone().canonicalize(text)


@pytest.mark.parametrize("text", ["(415) 555-XXXX", "+49 30 1234567 (home)", "fax 415 555 0042", "+49 30 12345xx7"])
def test_letters_are_refused(text):
    with pytest.raises(InvalidValueError, match="letters"):
        make_phone("US").canonicalize(text)


def test_extension_is_part_of_the_value():
    phone = make_phone("us")
    assert phone.canonicalize("415-555-0042 ext. 12") == "+14155550042;ext=12"
    assert phone.compare("415-555-0042 x12", "+14155550042", year=2027) == Comparison.CLOSE
    assert phone.compare("415-555-0042 x12", "415-555-0042 x13", year=2027) == Comparison.DIFFERENT


@pytest.mark.parametrize(
    ("region", "text", "expected"), [("US", "4155550042.0", "+14155550042"), ("DE", "30123456.0", "+4930123456")]
)
def test_zero_fraction_of_a_float_is_not_a_digit(region, text, expected):
    assert make_phone(region).canonicalize(text) == expected


def test_alias_target_may_have_keypad_letters():
    phone = create_value_type({"type": "phone", "region": "US", "aliases": {"florist": "1-800-FLOWERS"}})
    assert phone.canonicalize("Florist") == "+18003569377"
