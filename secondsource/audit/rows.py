"""Parses the text of a ledger row as it is hashed, which is PostgreSQL's text format for a record."""

import json
import re
from typing import Any

from secondsource.store.row_formats import list_ledger_versions

COLUMNS = list_ledger_versions()[-1]
ERASED_COLUMNS = ("subject", "scope", "source_id", "asserted_value", "observed_value", "previous_value")
ALIAS_MARKER = ":erased-"

# The only decisions that an admin's commands write, besides those of VERIFIED_KINDS.
ADMIN_DECISIONS = {
    ("demotion", "DROP_INVALID"),
    ("demotion", "DROP_SUPPORT_LOST"),
    ("evaluation", "DROP_ERASED"),
    ("evaluation", "DROP_SUPERSEDED"),
}
# The audit compares a row of one of these kinds with the earlier decision that it repeats.
VERIFIED_KINDS = ("restoration", "replay", "transfer")

_CELL = re.compile(r'[(,](?:"((?:[^"]++|"")*+)"|([^,)]*))')
_LEDGER_ID = re.compile(r"[0-9]{1,18}")
# A fast path that avoids parsing the row. Under `retain_for`, most rows of a ledger end like this.
_BLANKED_ROW_SUFFIX = re.compile(rb',"",[^,"]*,,,,,,"\{""erased_by"": ([0-9]{1,18})\}"\)\Z')


class LedgerRow(dict[str, str]):
    """The cells of `row_text` by column. A null is the empty string."""

    def __init__(self, row_text: bytes) -> None:
        super().__init__(dict.fromkeys(COLUMNS, ""))
        cells = _CELL.findall(row_text.decode(errors="replace"))
        for column, (quoted_cell, unquoted_cell) in zip(COLUMNS, cells, strict=False):
            self[column] = unquoted_cell or quoted_cell.replace('""', '"').replace("\\\\", "\\")

    def get_detail(self, key: str) -> Any:
        """Return the value of `key` in the column `detail`, or None if it is absent or `detail` is malformed."""
        try:
            return json.loads(self["detail"])[key]
        except (ValueError, LookupError, TypeError, RecursionError):
            return None

    @property
    def is_allowed_for_admin(self) -> bool:
        """Whether one of the admin's commands can write such a row."""
        kind, reason_code = self["kind"], self["reason_code"]
        if not reason_code or kind in VERIFIED_KINDS or (kind, reason_code) in ADMIN_DECISIONS:
            return True
        # The audit compares a rename's copy with its original. An erased row may have been a copy.
        return self.get_detail("original_id" if self["subject"] else "erased_by") is not None


def is_ledger_id(value: object) -> bool:
    """Return whether `value` is an integer of at most 18 digits, or the text of one."""
    return bool(_LEDGER_ID.fullmatch(str(value)))


def parse_erasure_id(row_text: bytes) -> int | None:
    """Return the `detail.erased_by` of `row_text` if the row is blanked or has an alias, as an erasure leaves it."""
    if b",erasure," not in row_text and (match := _BLANKED_ROW_SUFFIX.search(row_text)):
        return int(match[1])
    row = LedgerRow(row_text)
    is_erased = not any(row[column] for column in ERASED_COLUMNS) or ALIAS_MARKER in row["source_id"] + row["detail"]
    erasure_id = row.get_detail("erased_by")
    return int(erasure_id) if is_erased and row["kind"] != "erasure" and is_ledger_id(erasure_id) else None
