"""Formats counts, shares, durations and untrusted text for display."""

import unicodedata
from datetime import timedelta

SECONDS_BY_UNIT = {"d": 86_400, "h": 3_600, "m": 60}

# Controls, format characters (zero-width, bidirectional, tags), surrogates, private and unassigned, and separators.
HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp", "Zs"}
# Letters and marks that draw nothing: fillers, the grapheme joiner, the blank Braille cell and variation selectors.
BLANK_CODE_POINTS = {0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0}
BLANK_CODE_POINTS |= {*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)}


def is_hidden(character: str) -> bool:
    """Return whether `character` is a control character, or has no visible form."""
    return character != " " and (
        unicodedata.category(character) in HIDDEN_CATEGORIES or ord(character) in BLANK_CODE_POINTS
    )


def reveal_hidden_characters(text: str) -> str:
    """Return `text` on one line, with each control or invisible character as its code point, as in `pro⟨U+200B⟩`."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(f"⟨U+{ord(character):04X}⟩" if is_hidden(character) else character for character in text)


def format_count(count: int, noun: str) -> str:
    """Return `count` with `noun`, in the plural unless `count` is 1."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def format_percent(share: float) -> str:
    """Return `share`, from 0 to 1, as a percentage with at most one decimal."""
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{share * 100:,.1f}".removesuffix(".0") + "%"


def format_duration_in_words(duration: timedelta) -> str:
    """Return `duration` in the largest unit that it holds twice, such as `90 minutes`."""
    from babel.dates import format_timedelta

    return format_timedelta(max(duration, timedelta(0)), threshold=2, locale="en")


def format_short_duration(seconds: float) -> str:
    """Return `seconds` in the policy's units, to one decimal, for a chart or a table: 90 is `1.5m`."""
    unit, size = next(((unit, size) for unit, size in SECONDS_BY_UNIT.items() if seconds >= size), ("s", 1))
    return f"{max(seconds, 0) / size:,.1f}".removesuffix(".0") + unit
