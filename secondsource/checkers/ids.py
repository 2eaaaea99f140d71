"""Normalization of ids and scopes, applied to both a claim and a system's row before they are compared."""

import re
import unicodedata

import pyarrow as pa
import pyarrow.compute as pc

UUID_LENGTH = 36
UUID_PATTERN = r"^[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$"
INTEGER_PATTERN = r"^-?\d+$"
_INTEGER_WITH_ZERO_FRACTION = re.compile(r"(-?\d+)(\.0+)", re.ASCII)


def normalize_ids(ids: pa.Array) -> pa.Array:
    """Return `ids` trimmed and in NFC, with UUIDs in lower case. Other ids keep their case, and nulls stay null."""
    ids = pc.utf8_trim_whitespace(ids)
    is_non_ascii = pc.invert(pc.string_is_ascii(ids)).fill_null(False)
    if is_non_ascii.true_count:
        composed = [unicodedata.normalize("NFC", text) for text in ids.filter(is_non_ascii).to_pylist()]
        ids = pc.replace_with_mask(ids, is_non_ascii, pa.array(composed, pa.string()))
    if pc.any(pc.equal(pc.binary_length(ids), UUID_LENGTH)).as_py():
        ids = pc.if_else(pc.match_substring_regex(ids, UUID_PATTERN), pc.ascii_lower(ids), ids)
    return ids


def strip_zero_fraction(number: str) -> str:
    """Return `42` for `42.0`, and any other `number` unchanged. Use it only on ids that are stored as numbers."""
    match = _INTEGER_WITH_ZERO_FRACTION.fullmatch(number)
    return match[1] if match else number


def find_zero_fraction(ids: pa.Array) -> str | None:
    """Find the all-zero fraction that every id of a text column has.

    Args:
        ids: Normalized ids. Empty ones are ignored.

    Returns:
        The fraction, such as `.0`. An empty string if the ids share none, and None if there are no ids.
    """
    ids = ids.filter(pc.not_equal(ids, ""))
    if not len(ids):
        return None
    match = _INTEGER_WITH_ZERO_FRACTION.fullmatch(ids[0].as_py())
    is_shared = match and pc.all(pc.match_substring_regex(ids, rf"^-?\d+\{match[2]}$")).as_py()
    return match[2] if match and is_shared else ""


def append_zero_fraction(ids: pa.Array, fraction: str) -> pa.Array:
    """Return `ids` with `fraction` appended to each integer, to look them up in a column that has that fraction."""
    if not fraction:
        return ids
    return pc.if_else(
        pc.match_substring_regex(ids, INTEGER_PATTERN), pc.binary_join_element_wise(ids, fraction, ""), ids
    )
