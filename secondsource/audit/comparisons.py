"""Compares the store's tables with the ledger. Each `snapshot` is a connection inside `open_snapshot`."""

from datetime import timedelta
from itertools import islice
from typing import get_args

from secondsource.audit.coverage import COVERED_TABLES
from secondsource.audit.enforced_policy import compare_enforced_policy
from secondsource.audit.findings import MAX_FINDINGS, Finding
from secondsource.audit.scans import SCANS
from secondsource.store.connection import Connection
from secondsource.store.repositories import audit, audit_ranges
from secondsource.store.repositories.audit import CHAIN_END, CHAIN_START, ChainCursor, force_hash_joins
from secondsource.store.repositories.audit_keys import KeyedTable, find_key_discrepancies

Cursors = dict[str, int | None]

# Between a run's last two stages, rows are committed and not yet applied.
APPLY_TIMEOUT = timedelta(minutes=30)

FACT_DESCRIPTIONS = {
    "deleted": "promoted a fact that was deleted without a demotion",
    "inserted": "is cited by a fact that has no promotion since its key's last demotion",
    "duplicated": "promoted a fact that is stored more than once",
    "restored": "restores a value that no policy edit demoted",
}


def find_hidden_tables(snapshot: Connection) -> list[Finding]:
    """Return a finding for each covered table that the verifier cannot read in full."""
    return [
        Finding(None, f"The table {table} is missing, or a view or row-level security hides some of it")
        for table in audit.find_hidden_tables(snapshot, COVERED_TABLES)
    ]


def find_unsealed_rows(
    snapshot: Connection, start: ChainCursor = CHAIN_START, end: ChainCursor = CHAIN_END
) -> list[Finding]:
    """Return a finding for each ledger row from `start` to `end` that no seal in the chain covers."""
    return [
        Finding(ledger_id, "is under no seal in the chain, so it is forged or replayed")
        for ledger_id in audit.find_unsealed_ids(snapshot, start, end, MAX_FINDINGS)
    ]


def check_unapplied_rows(snapshot: Connection) -> tuple[int, list[Finding]]:
    """Return the number of unapplied ledger rows, and a finding if any is older than APPLY_TIMEOUT."""
    row_count, overdue_id = audit.count_unapplied_rows(snapshot, APPLY_TIMEOUT)
    description = "was committed and left unapplied. `secondsource run` applies it"
    return row_count, [] if overdue_id is None else [Finding(overdue_id, description)]


def compare_subjects(snapshot: Connection, start: str | None = None, end: str | None = None) -> list[Finding]:
    """Compare the facts and the other keyed tables, for the subjects from `start` up to but not including `end`."""
    with force_hash_joins(snapshot, allow_sequential_scans=start is None and end is None):
        rows: list[tuple[int | None, str, str, str, str]] = [
            (ledger_id, _describe_fact_difference(difference), subject, field, scope)
            for ledger_id, difference, subject, field, scope in audit.find_fact_discrepancies(
                snapshot, start, end, MAX_FINDINGS
            )
        ]
        for table in get_args(KeyedTable):
            rows += find_key_discrepancies(snapshot, table, start, end, MAX_FINDINGS)
    return [Finding(row[0], row[1], row[2:]) for row in rows]


def _describe_fact_difference(difference: str) -> str:
    return FACT_DESCRIPTIONS.get(difference, f"promoted a fact whose {difference} has been changed")


def compare_settings(snapshot: Connection) -> list[Finding]:
    """Compare the tables whose size depends on the configuration, and not on the traffic."""
    with force_hash_joins(snapshot):
        return [
            *(
                Finding(ledger_id, f"does not match version {version} of the stored policy")
                if ledger_id
                else Finding(None, f"Version {version} of the policy has no ledger row")
                for ledger_id, version in audit.find_policy_discrepancies(snapshot, MAX_FINDINGS)
            ),
            *compare_enforced_policy(audit_ranges.get_enforced_policy(snapshot)),
            *(Finding(*row) for row in audit_ranges.find_setting_discrepancies(snapshot)),
        ]


def complete_scans(snapshot: Connection) -> list[Finding]:
    """Run each of SCANS from its start to its end."""
    with force_hash_joins(snapshot):
        return [finding for scan in SCANS.values() for finding in islice(scan.run_all_steps(snapshot), MAX_FINDINGS)]


def advance_scans(snapshot: Connection, cursors: Cursors, row_count: int) -> tuple[list[Finding], Cursors]:
    """Advance each of SCANS by about `row_count` rows from its entry in `cursors`. Return the next cursors too."""
    findings: list[Finding] = []
    next_cursors: Cursors = {}
    with force_hash_joins(snapshot):
        for name, scan in SCANS.items():
            step_findings, next_cursors[name] = scan.run_step(snapshot, cursors.get(name), row_count)
            findings += step_findings
    return findings, next_cursors
