"""The types `text`, `enum`, `boolean` and `email`."""

import re
import unicodedata
from typing import Any

from secondsource.values.base import InvalidValueError, Settings, UnlistedValueError, ValueType, normalize_text
from secondsource.values.folding import fold_homoglyphs, fold_text, fold_width, is_invisible

MAX_PATTERN_MEMORY_BYTES = 8 * 2**20

_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_SPACE_BESIDE_NON_DIGIT = re.compile(r"(?<!\d) | (?!\d)")


class Text(ValueType):
    """The type `text`. The settings `pattern` and `max_length` limit its values."""

    setting_names = frozenset({"pattern", "max_length"})
    is_case_sensitive = True

    def __init__(self, settings: Settings) -> None:
        self._pattern = None if settings.pattern is None else _compile_pattern(settings.pattern)
        self._max_length = settings.max_length
        super().__init__(settings)

    def canonicalize_claim(self, text: str) -> str:
        canonical = super().canonicalize_claim(text)
        if not self.settings.null_values and canonical in ("N/A", "n/a"):
            raise InvalidValueError("the value is a placeholder for no value: to allow it, set the field's null_values")
        return canonical

    def list_equivalence_keys(self, precise: str) -> list[str]:
        return [_NO_BREAK_SPACE.sub(" ", precise)]

    def get_spelling_key(self, canonical: str) -> str:
        """Drop letter case, a final period and spacing. A space between digits stays, as in `1 1/2`."""
        return _SPACE_BESIDE_NON_DIGIT.sub("", " ".join(canonical.casefold().split())).removesuffix(".")

    def _parse(self, text: str) -> str:
        if not "!" <= text[0] <= "~" and all(map(is_invisible, text)):
            raise InvalidValueError("the value contains only invisible characters")
        if self._max_length and len(text) > self._max_length:
            raise InvalidValueError(f"the value is over the field's max_length ({self._max_length:,} characters)")
        if self._pattern and not self._pattern.fullmatch(text.encode()):
            raise InvalidValueError(f"the value does not match the field's pattern ({self.settings.pattern})")
        return text

    def _is_close(self, first: str, second: str, year: int) -> bool:
        return fold_text(first) == fold_text(second)

    def get_match_key(self, precise: str) -> str:
        return fold_text(precise)

    def get_tombstone_key(self, canonical: str) -> str:
        return fold_homoglyphs(canonical, fold_text)


def _compile_pattern(pattern: str) -> Any:
    """Compile `pattern` for UTF-8 bytes. RE2 does not backtrack, so a match takes time linear in the value's length."""
    import re2

    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, MAX_PATTERN_MEMORY_BYTES
    try:
        return re2.compile(unicodedata.normalize("NFC", pattern).encode(), options)
    except re2.error as error:
        raise ValueError(
            f"pattern: is not a valid RE2 expression ({error.args[0].decode(errors='replace')}). "
            "RE2 has no lookaround and no backreferences"
        ) from None


class Enum(ValueType):
    """The type `enum`."""

    setting_names = frozenset({"values"})
    MAX_VALUES_IN_MESSAGE = 20
    # A spreadsheet error such as #N/A, a decoding error, or a control character.
    _MALFORMED = re.compile(r"^#[A-Z][A-Z0-9/_]*[!?]$|^#N/A$|[\ufffd\x00-\x1f]")

    def __init__(self, settings: Settings) -> None:
        if not settings.values:
            raise ValueError('values: is missing. An enum lists what it allows: values = ["free", "pro"]')
        self._values_by_key: dict[str, str] = {}
        for value in settings.values:
            try:
                value = normalize_text(value)
            except InvalidValueError as error:
                raise ValueError(f"values: {error}. Remove it") from None
            if value.casefold() in self._values_by_key:
                raise ValueError(f"values: {value!r} is listed twice (letter case does not count). Remove one")
            self._values_by_key[value.casefold()] = value
        self._values_by_folded_key = {fold_width(key): value for key, value in self._values_by_key.items()}
        listed_values = ", ".join(settings.values[: self.MAX_VALUES_IN_MESSAGE])
        suffix = ", ..." if len(settings.values) > self.MAX_VALUES_IN_MESSAGE else ""
        self._error_message = f"the value is not one of {listed_values}{suffix}"
        super().__init__(settings)

    def _parse(self, text: str) -> str:
        try:
            key = text.casefold()
            return self._values_by_key.get(key) or self._values_by_folded_key[fold_width(key)]
        except KeyError:
            is_malformed = self._MALFORMED.search(text) or all(map(is_invisible, text))
            raise (InvalidValueError if is_malformed else UnlistedValueError)(self._error_message) from None

    def get_match_key(self, precise: str) -> str:
        return precise


class Boolean(ValueType):
    """The type `boolean`."""

    _WORDS = dict.fromkeys(("true", "t", "yes", "y", "on", "1", "1.0"), "true") | dict.fromkeys(
        ("false", "f", "no", "n", "off", "0", "0.0"), "false"
    )

    def _parse(self, text: str) -> str:
        try:
            return self._WORDS[text.lower()]
        except KeyError:
            raise InvalidValueError("the value is not a boolean, such as true, false, yes, no, 1 or 0") from None


class Email(ValueType):
    """The type `email`."""

    is_case_sensitive = True
    MAX_LENGTH = 254
    _ATOM = r"""[^\s@"(),.:;<>\[\]\\]+"""
    _LABEL = r"(?!-)(?:[A-Za-z0-9-]|[^\x00-\x7f])+(?<!-)"
    _ADDRESS = re.compile(rf"({_ATOM}(?:\.{_ATOM})*)@({_LABEL}(?:\.{_LABEL})+)")

    def _parse(self, text: str) -> str:
        match = self._ADDRESS.fullmatch(text) if len(text) <= self.MAX_LENGTH and text.isprintable() else None
        address = match and unicodedata.normalize("NFC", f"{match[1]}@{match[2].lower()}")
        if not address or len(address) > self.MAX_LENGTH:
            raise InvalidValueError("the value is not an email address, such as name@example.org")
        return address

    def _is_close(self, first: str, second: str, year: int) -> bool:
        return first.casefold() == second.casefold()

    def get_match_key(self, precise: str) -> str:
        return precise.casefold()

    def get_tombstone_key(self, canonical: str) -> str:
        return fold_homoglyphs(unicodedata.normalize("NFKC", canonical), str.casefold)
