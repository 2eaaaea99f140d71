"""The type `phone`: a number that the `phonenumbers` library considers valid, in E.164."""

import re
from functools import cache
from typing import Any

from secondsource.values.base import InvalidValueError, Settings, ValueType
from secondsource.values.folding import fold_width

_EXTENSION_SEPARATOR = ";ext="  # as in RFC 3966
_PLAIN_NUMBER = re.compile(r"\+?[0-9 ().-]{7,30}")
# A float column's export. Its zero must not become the last digit of a longer number.
_FLOAT_NUMBER = re.compile(r"\+?[0-9]{7,15}\.0")
_SCHEME_OR_EXTENSION = re.compile(
    r"^tel:|(?:e?xt(?:n|ensi[oó]n)?|x|int|anexo|доб)(?=[=:.]?[ ,-]*\d+#?$)", re.IGNORECASE
)
_PUNCTUATION = b"+ ().-"
_NEVER_MATCHES = "(?!)"
_NUMBER_KINDS = (
    "fixed_line",
    "mobile",
    "toll_free",
    "premium_rate",
    "shared_cost",
    "personal_number",
    "voip",
    "pager",
    "uan",
    "voicemail",
)


class Phone(ValueType):
    """The type `phone`. The setting `region` is the country of a number that has no calling code."""

    setting_names = frozenset({"region"})

    def __init__(self, settings: Settings) -> None:
        from phonenumbers import SUPPORTED_REGIONS

        self._region = settings.region and settings.region.strip().upper()
        if self._region is not None and self._region not in SUPPORTED_REGIONS:
            raise ValueError('region: must be the ISO 3166 alpha-2 code of a country, such as "US" or "GB"')
        super().__init__(settings)

    def _parse(self, text: str) -> str:
        if text.endswith(".0") and _FLOAT_NUMBER.fullmatch(text):
            text = text.removesuffix(".0")
        if number := parse_plain_number(text, self._region):
            return number
        # The library would dial letters as keypad digits, or skip them.
        if any(map(str.isalpha, _SCHEME_OR_EXTENSION.sub("", " ".join(fold_width(text).split())))):
            raise InvalidValueError("the phone number contains letters other than tel: and an extension marker")
        return parse_any_number(text, self._region)

    def _parse_alias_target(self, target: str) -> str:
        """The policy's author may spell a number with keypad letters, as in `1-800-FLOWERS`."""
        return parse_any_number(target, self._region) if any(map(str.isalpha, target)) else self._parse(target)

    def get_match_key(self, precise: str) -> str:
        return precise.partition(_EXTENSION_SEPARATOR)[0]

    def _is_close(self, first: str, second: str, year: int) -> bool:
        """Return whether one number only adds an extension to the other."""
        return first.partition(_EXTENSION_SEPARATOR)[0] == second or second.partition(_EXTENSION_SEPARATOR)[0] == first


def parse_any_number(text: str, region: str | None) -> str:
    """Return `text`, dialed from `region`, in E.164 with any extension. Raise `InvalidValueError`."""
    import phonenumbers

    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        number = None
    if number and phonenumbers.is_valid_number(number):
        formatted = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        extension = phonenumbers.normalize_digits_only(number.extension or "")
        return f"{formatted}{_EXTENSION_SEPARATOR}{extension}" if extension else formatted
    if region:
        raise InvalidValueError(
            f'the value is not a phone number that can exist (region is "{region}"). '
            "Start a number of another country with + and its calling code"
        )
    raise InvalidValueError(
        "the value is not a phone number that can exist. Start it with + and a calling code, or set the field's region"
    )


def parse_plain_number(text: str, region: str | None) -> str | None:
    """Return what `parse_any_number` would for `text` and `region`, or None if only that function can decide.

    It applies the library's metadata as precompiled patterns, to a valid number that has only digits and punctuation.
    """
    if not _PLAIN_NUMBER.fullmatch(text):
        return None
    digits = text.encode().translate(None, _PUNCTUATION).decode()
    if text[0] != "+":
        return _load_region_plan(region).parse_dialed_digits(digits) if region else None
    for length in (1, 2, 3):
        if plan := _load_calling_code_plan(digits[:length]):
            return plan.format_national_number(digits[length:])
    return None


class _NumberingPlan:
    """The compiled patterns of one region's `metadata`, a `phonenumbers.PhoneMetadata`."""

    def __init__(self, metadata: Any) -> None:
        self._calling_code = str(metadata.country_code)
        self._international_prefix = re.compile(metadata.international_prefix or _NEVER_MATCHES)
        self._national_prefix = re.compile(metadata.national_prefix_for_parsing or _NEVER_MATCHES)
        self._has_transform_rule = bool(metadata.national_prefix_transform_rule)
        self._possible_number = re.compile(_build_description_pattern(metadata.general_desc))
        self._valid_number = _compile_valid_number_pattern(metadata.country_code)

    def format_national_number(self, digits: str) -> str | None:
        """Return `digits` in E.164 if they are a valid number that starts with no national prefix, or else None."""
        prefix = self._national_prefix.match(digits)
        return None if prefix and prefix.end() else self._format_if_valid(digits)

    def parse_dialed_digits(self, digits: str) -> str | None:
        """Return `digits`, dialed within the region, in E.164. Return None if the library must decide."""
        if self._international_prefix.match(digits):
            return None
        if digits.startswith(self._calling_code) and not self._possible_number.match(digits):
            remainder = digits[len(self._calling_code) :]
            return self.format_national_number(remainder) if self._possible_number.match(remainder) else None
        if (prefix := self._national_prefix.match(digits)) and prefix.end():
            digits = digits[prefix.end() :]
            if (self._has_transform_rule and prefix.lastindex) or not self._possible_number.match(digits):
                return None
        return self._format_if_valid(digits)

    def _format_if_valid(self, digits: str) -> str | None:
        return f"+{self._calling_code}{digits}" if self._valid_number.match(digits) else None


@cache
def _load_region_plan(region: str) -> _NumberingPlan:
    from phonenumbers import PhoneMetadata

    return _NumberingPlan(PhoneMetadata.metadata_for_region(region))


@cache
def _load_calling_code_plan(digits: str) -> _NumberingPlan | None:
    """Return the plan of the main region of the calling code `digits`, or None if there is no such code."""
    metadata = _list_metadata(int(digits)) if digits[:1] > "0" else []
    return _NumberingPlan(metadata[0]) if metadata else None


def _list_metadata(calling_code: int) -> list[Any]:
    from phonenumbers import COUNTRY_CODE_TO_REGION_CODE, PhoneMetadata

    regions = COUNTRY_CODE_TO_REGION_CODE.get(calling_code, ())
    return [PhoneMetadata.metadata_for_region_or_calling_code(calling_code, region) for region in regions]


@cache
def _compile_valid_number_pattern(calling_code: int) -> re.Pattern[str]:
    """Compile `is_valid_number`: the first region with matching leading digits decides. One with none may accept."""
    regions = _list_metadata(calling_code)
    pattern = _NEVER_MATCHES
    for metadata in reversed(regions):
        kinds = "|".join(_build_description_pattern(getattr(metadata, kind)) for kind in _NUMBER_KINDS)
        valid = f"(?={_build_description_pattern(metadata.general_desc)})(?:{kinds})"
        if metadata.leading_digits and len(regions) > 1:
            pattern = f"(?={metadata.leading_digits}){valid}|(?!{metadata.leading_digits})(?:{pattern})"
        else:
            pattern = f"{valid}|{pattern}"
    return re.compile(pattern)


def _build_description_pattern(description: Any) -> str:
    """Return a pattern for the national numbers that match `description`, a `phonenumbers.PhoneNumberDesc`."""
    if description is None or not description.national_number_pattern:
        return _NEVER_MATCHES
    lengths = "|".join(f".{{{length}}}" for length in description.possible_length) or ".*"
    return f"(?=(?:{lengths})$)(?:{description.national_number_pattern})$"
