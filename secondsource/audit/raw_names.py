"""Recovers the sealed text of a ledger row whose names the migration to revision 0002 normalized.

Such a row keeps its former cells in `detail.raw_names`. They are accepted only if the row's present cells are exactly
their normal forms, so the key cannot cover any other edit. The normal form here is that revision's, and is frozen.
"""

import json
import re
import unicodedata
from typing import Any

from secondsource.store.row_formats import list_ledger_versions

COLUMNS = list_ledger_versions()[0]
RAW_NAMES_MARKER = b'""raw_names""'
WHITESPACE = " \t\n\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Latin, Greek, Cyrillic and Armenian. The lower case of U+0130 is two characters, so it is left as it is.
CASED_LETTER = re.compile("[A-Z\xc0-\u012f\u0131-\u024f\u0370-\u0556\u1e00-\u1eff\uff21-\uff3a]")
NAME_KEYS_IN_DETAIL = ("linked_to", "unlinked_from")

_CELL = re.compile(r'[(,]("(?:[^"]++|"")*+"|[^,)]*)')


def restore_raw_names(row_text: bytes) -> bytes:
    """Return the text that `row_text` had before its names were normalized, or `row_text` if it is no such row."""
    if RAW_NAMES_MARKER not in row_text:
        return row_text
    try:
        return _restore_cells(row_text.decode()).encode()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return row_text


def normalize_name(name: str) -> str:
    """Return the normal form of the subject or source `name`."""
    kind, colon, identifier = name.partition(":")
    kind, identifier = _convert_to_lower_case(normalize_scope(kind)), normalize_scope(identifier)
    if kind in ("site", "system"):
        identifier = _convert_to_lower_case(identifier)
    return unicodedata.normalize("NFC", kind + colon + identifier)


def normalize_scope(scope: str) -> str:
    """Return the normal form of `scope`."""
    return unicodedata.normalize("NFC", scope.strip(WHITESPACE))


def _convert_to_lower_case(text: str) -> str:
    return CASED_LETTER.sub(lambda match: match[0].lower(), text)


def _restore_cells(row_text: str) -> str:
    cells = dict(zip(COLUMNS, _CELL.findall(row_text), strict=True))
    detail = json.loads(cells["detail"][1:-1].replace('""', '"').replace("\\\\", "\\"))
    raw_names = detail.pop("raw_names")
    if detail != _normalize_detail(json.loads(raw_names.get("detail", "{}"))):
        raise ValueError("detail differs in more than its names")
    cells["detail"] = _format_cell(raw_names.get("detail"))
    for column, normalize in {"subject": normalize_name, "scope": normalize_scope, "source_id": normalize_name}.items():
        raw_name = raw_names.get(column)
        if cells[column] != _format_cell(raw_name and normalize(raw_name)):
            raise ValueError(f"{column} is not the normal form of its raw name")
        cells[column] = _format_cell(raw_name)
    return f"({','.join(cells.values())})"


def _normalize_detail(detail: dict[str, Any]) -> dict[str, Any]:
    return detail | {key: normalize_name(detail[key]) for key in NAME_KEYS_IN_DETAIL if key in detail}


def _format_cell(value: str | None) -> str:
    """Format `value` as PostgreSQL formats a column of a record."""
    if value is None:
        return ""
    if value and not re.search(r'["\\(), \t\n\v\f\r]', value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '""') + '"'
