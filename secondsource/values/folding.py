"""Text folding: removes the differences that make two spellings close, and maps homoglyphs to ASCII."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from secondsource.formatting import BLANK_CODE_POINTS

_APOSTROPHES = "ʹʻʼʽ"
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"))
# Unicode defines no decomposition for ø, ł or đ, but their names contain the base letter.
_BASE_LETTER = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH .*)?")
_WIDTH_VARIANTS = re.compile("[\u00a0\u2007\u202f\u3000\uff01-\uffee]+")
# A whole number that was exported from a float or decimal column. Three zeros may be thousands.
_ZERO_FRACTION = re.compile(r"^(-?\d+)\.00?$")
# Letters of their own, which Unicode decomposes into another letter and an accent.
_CYRILLIC_LETTERS = "йїўѓќЙЇЎЃЌ"
_KANA_MARKS = "\u3099\u309a"
_SCRIPTS_WITH_OPTIONAL_MARKS = ("ARABIC", "HEBREW", "SYRIAC", "COMBINING")
_SIGNIFICANT_PUNCTUATION = re.compile(
    r"""(
        (?<=\d) (?: \s*[-/:]\s* | [^\w\s]+ | _ ) (?=\d)     # between digits: 1.5, 1/2, 9 - 5
      | (?<![\w.-]) (?: -?\. | -[$€£¥]? ) (?=\d)            # a sign or a leading point: -50, .5
      | (?<=[^\W_]) (?: [-\#]+ (?![\w-]) | \s+[-\#]$ )      # a suffix: A-, C#
    )""",
    re.VERBOSE,
)


@lru_cache(maxsize=65_536)
def is_invisible(character: str) -> bool:
    """Return whether `character` renders as nothing, or as white space."""
    return unicodedata.category(character) in ("Cc", "Cf", "Zs", "Zl", "Zp") or ord(character) in BLANK_CODE_POINTS


def fold_width(text: str) -> str:
    """Return `text` with the usual forms of its full-width and half-width characters and no-break spaces."""
    return _WIDTH_VARIANTS.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)


def fold_name(text: str) -> str:
    """Return `text` without case, accents, punctuation, spacing or invisible characters."""
    if text.isascii():
        return text.encode().translate(None, _DROPPED_ASCII).lower().decode()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(map(_fold_character, _remove_accents(decomposed)))


def fold_text(text: str) -> str:
    """Like `fold_name`, but keep signs, punctuation between digits, and a trailing `-` or `#`."""
    if not (text.isascii() and text.isprintable()):
        decomposed = unicodedata.normalize("NFKD", text).translate(_DASHES)
        text = _remove_accents(decomposed).strip()
    parts = _SIGNIFICANT_PUNCTUATION.split(_ZERO_FRACTION.sub(r"\1", text))
    return "".join("".join(part.split()) if index % 2 else fold_name(part) for index, part in enumerate(parts))


def fold_homoglyphs(text: str, fold: Callable[[str], str]) -> str:
    """Return `fold(text)`, with each letter of another script replaced by the ASCII letter that it resembles."""
    if text.isascii():
        return fold(text)
    by_letter, by_shape, beside_latin = _load_homoglyphs()
    return fold(beside_latin.sub(lambda match: by_shape[match[0]], text)).translate(by_letter)


def _remove_accents(decomposed: str) -> str:
    """Return the NFKD text `decomposed` without invisible characters, or marks that make no other letter."""
    characters: list[str] = []
    for character in decomposed:
        if unicodedata.combining(character):
            is_kept = bool(characters) and _makes_another_letter(characters[-1], character)
        else:
            is_kept = character.isspace() or not is_invisible(character)
        if is_kept:
            characters.append(character)
    return "".join(characters)


@lru_cache(maxsize=65_536)
def _makes_another_letter(base: str, mark: str) -> bool:
    """Return whether `mark` after `base` is part of the spelling, as in kana, Thai and the scripts of India."""
    base_script, mark_script = (unicodedata.name(character, "").partition(" ")[0] for character in (base, mark))
    if base_script == "CYRILLIC":
        return unicodedata.normalize("NFC", base + mark) in _CYRILLIC_LETTERS
    if base_script in ("HIRAGANA", "KATAKANA"):
        return mark in _KANA_MARKS
    return base_script == mark_script and mark_script not in _SCRIPTS_WITH_OPTIONAL_MARKS


@lru_cache(maxsize=65_536)
def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Sk" or category[0] == "P" or character in _APOSTROPHES or is_invisible(character):
        return ""
    base = _BASE_LETTER.fullmatch(unicodedata.name(character, ""))
    return base[1].lower() if base else character


_DROPPED_ASCII = bytes(code for code in range(128) if not _fold_character(chr(code)))


@cache
def _load_homoglyphs() -> tuple[dict[int, str], dict[str, str], re.Pattern[str]]:
    """Return the homoglyphs of folded letters, those that depend on letter case, and where the latter apply.

    Greek nu resembles N in upper case and v in lower case. It is mapped by its shape only beside a Latin letter,
    so that a Greek word folds to one key in either case.
    """
    from confusable_homoglyphs.confusables import confusables_data

    shapes: dict[str, str] = {}
    for marked, homoglyphs in confusables_data.items():
        character = marked.strip("\u200e")  # right-to-left letters are wrapped in direction marks
        in_ascii = [glyph["c"] for glyph in homoglyphs if glyph["c"].isascii() and glyph["c"].isalnum()]
        if len(character) == 1 and not character.isascii() and in_ascii:
            # Unicode maps every vertical stroke to "l", capital I included.
            shapes[character] = "i" if in_ascii[0] == "l" and character.isupper() else in_ascii[0].lower()

    by_letter: dict[int, str] = {}
    for character in sorted(shapes, key=str.islower):  # capitals first, as their shapes match exactly
        if len(folded := fold_name(character)) == 1 and not folded.isascii():
            by_letter.setdefault(ord(folded), shapes[character])
    by_shape = {
        character: shape
        for character, shape in shapes.items()
        if character.isalpha()
        and not (folded := fold_name(character)).isascii()
        and folded.translate(by_letter) != shape
    }
    by_shape |= {letter: fold_name(letter)[0].translate(by_letter) for letter in _CYRILLIC_LETTERS}
    letters = f"[{''.join(by_shape)}]"
    return by_letter, by_shape, re.compile(f"(?<=[A-Za-z]){letters}|{letters}(?=[A-Za-z])")
