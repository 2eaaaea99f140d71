"""Finds the characters with which a text can pass for another."""

import re
import unicodedata
from functools import cache, lru_cache

MAX_DESCRIBED_CHARACTERS = 4
# The punctuation of addresses and URLs.
ADDRESS_PUNCTUATION = ".@/"
_WORD = re.compile(r"[^\W_]+")


def find_lookalikes(text: str) -> list[str]:
    """Return the distinct characters of `text` that imitate those of another script, in order.

    A word is suspect if it mixes scripts, or if it could pass for ASCII and nothing else in `text` is in its script.
    So ordinary Russian, Greek or accented Latin text has none.
    """
    if text.isascii():
        return []
    native_scripts = {_get_script(char) for char in set(text) if _is_native_letter(char)} - {"LATIN"}
    found = [char for char in text if char in _load_imitated_punctuation()]
    for word in _WORD.findall(text):
        imitations = [char for char in word if _imitates_ascii(char)]
        ascii_letters = [char for char in word if char.isascii() and char.isalpha()]
        foreign_imitations = [char for char in imitations if _get_script(char) != "LATIN"]
        if not any(map(_is_native_letter, word)):
            found += [char for char in imitations if ascii_letters or _get_script(char) not in native_scripts]
        elif foreign_imitations and ascii_letters:
            found += foreign_imitations if len(foreign_imitations) <= len(ascii_letters) else ascii_letters
    return list(dict.fromkeys(found))


def describe_characters(characters: list[str]) -> str:
    """Return the code points and names of the first few of `characters`."""
    names = [
        f"U+{ord(char):04X} {unicodedata.name(char, 'control character').lower()}"
        for char in characters[:MAX_DESCRIBED_CHARACTERS]
    ]
    omitted_count = len(characters) - len(names)
    return ", ".join(names) + (f" and {omitted_count:,} more" if omitted_count else "")


def describe_lookalikes(label: str, text: str) -> str | None:
    """Return a warning if `text`, which the sentence calls `label`, has look-alike characters."""
    characters = find_lookalikes(text)
    return f"{label} has look-alike characters: {describe_characters(characters)}." if characters else None


def _get_script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _is_native_letter(character: str) -> bool:
    return character.isalpha() and not character.isascii() and not _imitates_ascii(character)


@lru_cache(maxsize=65_536)
def _imitates_ascii(character: str) -> bool:
    if character.isascii() or unicodedata.decomposition(character).startswith(("<super>", "<sub>")):
        return False
    forms = [unicodedata.normalize("NFKC", character), *_load_prototypes().get(character, ())]
    return any(len(form) == 1 and form.isascii() and form.isalnum() for form in forms)


@cache
def _load_imitated_punctuation() -> frozenset[str]:
    return frozenset(
        character
        for character, prototypes in _load_prototypes().items()
        if len(character) == 1 and not character.isalnum() and set(prototypes) & set(ADDRESS_PUNCTUATION)
    ) | {chr(ord(character) + 0xFEE0) for character in ADDRESS_PUNCTUATION}  # the full-width forms


@cache
def _load_prototypes() -> dict[str, list[str]]:
    """Return Unicode's confusables of each non-ASCII character. The table wraps some in direction marks."""
    from confusable_homoglyphs.confusables import confusables_data

    return {
        character.strip("\u200e"): [glyph["c"] for glyph in glyphs]
        for character, glyphs in confusables_data.items()
        if not character.isascii()
    }
