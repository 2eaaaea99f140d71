"""Comparisons that advance through ids or heap pages. `verify_store` runs each to its end, and a tick runs one step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from secondsource.audit.findings import MAX_FINDINGS, Finding
from secondsource.store.connection import Connection
from secondsource.store.repositories import audit_ranges
from secondsource.store.repositories.audit_ranges import Discrepancy, RangeComparison
from secondsource.store.row_formats import SEALED_TABLES

MIN_ID, MAX_ID = -(2**63), 2**63 - 1
ROWS_PER_BLOCK = 1024
# A page holds about 100 rows, and each costs an index probe, which is worth about five hashed rows.
ROWS_PER_PAGE = 500
VERIFY_STEP_ROWS = 1_000_000


@dataclass(frozen=True)
class Scan:
    """A comparison over positions. `unit_size` positions, starting at a multiple of it, cost about `unit_rows` rows."""

    get_next_position: Callable[[Connection, int], int | None]
    compare_range: Callable[[Connection, int, int], list[Discrepancy]]
    unit_size: int = 1
    unit_rows: int = 1

    def run_step(self, connection: Connection, cursor: int | None, row_count: int) -> tuple[list[Finding], int | None]:
        """Compare about `row_count` rows from `cursor`, or from the start if it is None.

        Return the findings and the next cursor, which is None at the end.
        """
        if (position := self.get_next_position(connection, MIN_ID if cursor is None else cursor)) is None:
            return [], None
        start = position - position % self.unit_size
        end = min(start + self.unit_size * max(1, row_count // self.unit_rows), MAX_ID)
        findings = [Finding(*row) for row in self.compare_range(connection, start, end)]
        return findings, None if end == MAX_ID else self.get_next_position(connection, end)

    def run_all_steps(self, connection: Connection) -> Iterator[Finding]:
        """Compare every position."""
        findings, cursor = self.run_step(connection, None, VERIFY_STEP_ROWS)
        yield from findings
        while cursor is not None:
            findings, cursor = self.run_step(connection, cursor, VERIFY_STEP_ROWS)
            yield from findings


def _bind_comparison(name: RangeComparison) -> Callable[[Connection, int, int], list[Discrepancy]]:
    return lambda connection, start, end: audit_ranges.find_range_discrepancies(
        connection, name, start, end, MAX_FINDINGS
    )


def _make_seal_scan(table: str) -> Scan:
    return Scan(
        lambda connection, start: audit_ranges.get_next_sealed_id(connection, table, start),
        lambda connection, start, end: audit_ranges.find_broken_blocks(connection, table, start, end, MAX_FINDINGS),
        SEALED_TABLES[table].block_size,
        ROWS_PER_BLOCK,
    )


def _make_page_scan(table: RangeComparison) -> Scan:
    return Scan(
        lambda connection, start: audit_ranges.get_next_page(connection, table, start),
        _bind_comparison(table),
        unit_rows=ROWS_PER_PAGE,
    )


# The names are the keys of audit_checkpoint.cursors.
SCANS = {
    **{table: _make_seal_scan(table) for table in SEALED_TABLES},
    "draft_states": Scan(audit_ranges.get_next_draft_id, _bind_comparison("draft_states")),
    "ledger_effects": Scan(audit_ranges.get_next_ledger_id, _bind_comparison("ledger_effects")),
    "blocked_source": _make_page_scan("blocked_source"),
    "erased_subject": _make_page_scan("erased_subject"),
    "review_case": _make_page_scan("review_case"),
}
