"""Finds where a value differs from the other values of its case."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from os.path import commonprefix
from typing import NamedTuple

from secondsource.reports.lookalikes import describe_characters, describe_lookalikes

# Diffing takes quadratic time. Above this length, all the text between the common prefix and suffix is one difference.
MAX_DIFF_LENGTH = 120
# Below this length it is one difference too, so that a transposition is not split.
MIN_DIFF_LENGTH = 4
# Below this similarity, the common characters are coincidences.
MIN_DIFF_RATIO = 0.4
MAX_COMPARED_VALUES = 4


class Segment(NamedTuple):
    """A substring of a value. `text` is empty where only the other value has characters."""

    text: str
    differs: bool


def split_differences(value: str, other_values: Iterable[str]) -> list[Segment]:
    """Split `value` by its differences from the most similar of `other_values`. A dissimilar value is one segment."""
    others = [other for other in other_values if other != value][:MAX_COMPARED_VALUES]
    if not others:
        return [Segment(value, False)]
    diffs = {other: _compute_diff(value, other) for other in others}
    nearest = max(diffs, key=lambda other: _count_common_characters(diffs[other]))
    is_similar = (
        2 * _count_common_characters(diffs[nearest]) >= min(len(value), len(nearest))
        or nearest.casefold()[:3] == value.casefold()[:3]
    )
    return diffs[nearest] if is_similar else [Segment(value, True)]


def describe_confusable_characters(segments: list[Segment]) -> str | None:
    """Return a warning if the value of `segments` has look-alikes, or differs in more than printable ASCII."""
    if warning := describe_lookalikes("It", "".join(segment.text for segment in segments)):
        return warning
    differing_text = "".join(segment.text for segment in segments if segment.differs) if len(segments) > 1 else ""
    characters = [char for char in dict.fromkeys(differing_text) if not (char.isascii() and char.isprintable())]
    return f"It has {describe_characters(characters)}." if characters else None


def _count_common_characters(segments: list[Segment]) -> int:
    return sum(len(segment.text) for segment in segments if not segment.differs)


def _compute_diff(value: str, other: str) -> list[Segment]:
    prefix_length = _count_common_prefix(value, other)
    suffix_length = _count_common_prefix(value[prefix_length:][::-1], other[prefix_length:][::-1])
    middle, other_middle = (text[prefix_length : len(text) - suffix_length] for text in (value, other))
    segments = [Segment(middle, True)]
    if MIN_DIFF_LENGTH <= max(len(middle), len(other_middle)) <= MAX_DIFF_LENGTH:
        matcher = SequenceMatcher(None, middle, other_middle, autojunk=False)
        if matcher.ratio() >= MIN_DIFF_RATIO:
            segments = [Segment(middle[start:end], tag != "equal") for tag, start, end, _, _ in matcher.get_opcodes()]
    segments = [Segment(value[:prefix_length], False), *segments, Segment(value[len(value) - suffix_length :], False)]
    return [segment for segment in segments if segment.text or segment.differs]


def _count_common_prefix(first: str, second: str) -> int:
    return len(commonprefix([first, second]))  # noqa: RUF071  (these are not paths)
