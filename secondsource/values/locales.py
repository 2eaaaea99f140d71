"""The types `country` and `language`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from secondsource.values.base import InvalidValueError, ValueType
from secondsource.values.folding import fold_name

# Informal and former names that neither ISO nor CLDR's main list gives.
_OTHER_COUNTRY_NAMES = {
    "AE": ("UAE",),
    "CD": ("DR Congo", "DRC", "Democratic Republic of the Congo"),
    "CI": ("Ivory Coast",),
    "GB": ("UK", "Great Britain"),
    "IE": ("Republic of Ireland",),
    "MK": ("Macedonia",),
    "MM": ("Burma",),
    "MO": ("Macau",),
    "PS": ("Palestine",),
    "SZ": ("Swaziland",),
    "TL": ("East Timor",),
    "TR": ("Turkey",),
    "US": ("U.S.", "U.S.A."),
    "XK": ("XK", "Kosovo"),  # ISO has assigned it no code, and this is the one in general use
}


class Country(ValueType):
    """The type `country`: an ISO 3166 alpha-2 code."""

    def _parse(self, text: str) -> str:
        # Codes are not folded, or "N/A" would be Namibia.
        code = _load_country_codes().get(text.upper() if text.isascii() else "") or _load_country_names().get(
            _get_name_key(text)
        )
        if not code:
            raise InvalidValueError("the value is not a country's ISO 3166 code or English name, such as NO or Norway")
        return code


class Language(ValueType):
    """The type `language`: a BCP 47 tag."""

    MAX_LENGTH = 100

    def format_as_input(self, canonical: str) -> str:
        return "Min Nan Chinese" if canonical.lower() == "nan" else canonical

    def _parse(self, text: str) -> str:
        if text.lower() == "nan":
            raise InvalidValueError(
                "NaN usually marks a missing value. For the language, write Min Nan Chinese or nan-TW"
            )
        tag = _parse_language_tag(text) if len(text) <= self.MAX_LENGTH else None
        if not tag:
            raise InvalidValueError("the value is not a BCP 47 language tag, such as en or pt-BR")
        return tag

    def _is_close(self, first: str, second: str, year: int) -> bool:
        return _is_refinement(first, second) or _is_refinement(second, first)


@lru_cache(maxsize=4096)
def _is_refinement(specific: str, general: str) -> bool:
    """Return whether the tag `specific` only adds detail to `general`: en-GB to en, nb to no, zh-CN to zh-Hans."""
    import langcodes
    from langcodes.data_dicts import MACROLANGUAGES

    (language, *subtags), (general_language, *general_subtags) = specific.split("-"), general.split("-")
    if general_language not in (language, MACROLANGUAGES.get(language)):
        return False
    likely_script = langcodes.Language.get(specific).maximize().script
    return set(general_subtags) <= {*subtags, likely_script}


def _get_name_key(name: str) -> str:
    name = re.sub(r"\bst\b", "saint", name.lower().replace("&", " and "))
    return fold_name(re.sub(r"\bthe\b", "", name))


def _index_by_name(names: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return the codes of (code, name) pairs by name key, without the names that several codes share."""
    codes = defaultdict(set)
    for code, name in names:
        codes[_get_name_key(name)].add(code)
    return {key: matches.pop() for key, matches in codes.items() if key and len(matches) == 1}


@cache
def _load_country_codes() -> dict[str, str]:
    import pycountry

    return {
        code: country.alpha_2
        for country in pycountry.countries
        for code in (country.alpha_2, country.alpha_3, country.numeric)
    }


@cache
def _load_country_names() -> dict[str, str]:
    import pycountry
    from babel import Locale

    common = Locale("en").territories
    names = [(code, name) for code, other_names in _OTHER_COUNTRY_NAMES.items() for name in other_names]
    for country in pycountry.countries:
        listed = [getattr(country, kind, "") for kind in ("name", "official_name", "common_name")]
        inverted = " ".join(reversed(country.name.split(", ")))  # "Korea, Republic of"
        short = re.sub(r" \(.*\)|, (?:Federated States|State) of", "", country.name)
        names += [(country.alpha_2, name) for name in (*listed, inverted, short, common.get(country.alpha_2, ""))]
    return _index_by_name(names)


@cache
def _load_language_names() -> dict[str, str]:
    from babel import Locale

    return _index_by_name(Locale("en").languages.items())


@lru_cache(maxsize=4096)
def _parse_language_tag(text: str) -> str | None:
    import langcodes

    # A POSIX locale names an encoding too: en_GB.UTF-8.
    for candidate in (re.sub(r"(?i)\.utf-?8$", "", text), _load_language_names().get(_get_name_key(text), "")):
        if re.fullmatch(r"[A-Za-z0-9_-]+", candidate) and langcodes.tag_is_valid(candidate):
            tag = langcodes.standardize_tag(candidate)
            return None if tag.partition("-")[0] in ("und", "x") else tag
    return None
