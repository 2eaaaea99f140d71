"""Matches the rows that differ from their seals with the erasures that rewrote them."""

import sqlite3
from collections.abc import Iterator

from secondsource.audit.findings import MAX_FINDINGS, Finding
from secondsource.audit.rows import LedgerRow, is_ledger_id, parse_erasure_id


class RewriteIndex:
    """The rewritten rows and the erasures' lists of rows. Its length is the number of rewritten rows.

    An erasure follows its rows in the chain. Both are kept in a temporary SQLite file, so memory use is constant.
    """

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.executescript(
            "create table rewritten (ledger_id integer primary key, digest text, erasure_id integer);"
            "create table listed (ledger_id integer primary key, digest text, erasure_id integer);"
        )

    def __len__(self) -> int:
        return self._database.execute("select count(*) from rewritten").fetchone()[0]

    def close(self) -> None:
        """Delete the temporary file."""
        self._database.close()

    def add_row(self, ledger_id: int, row_text: bytes, digest: bytes) -> bool:
        """Record the row `ledger_id` with its present `digest`. Return False if no erasure can produce `row_text`."""
        if (erasure_id := parse_erasure_id(row_text)) is None:
            return False
        self._database.execute("replace into rewritten values (?, ?, ?)", (ledger_id, digest.hex(), erasure_id))
        return True

    def add_erasure(self, row_text: bytes) -> None:
        """Record the rows that `row_text` lists, if it is an erasure. The latest erasure of a row takes precedence."""
        row = LedgerRow(row_text)
        if row["kind"] != "erasure" or not is_ledger_id(row["ledger_id"]):
            return
        if isinstance(digests := row.get_detail("rows"), dict):
            erasure_id = int(row["ledger_id"])
            self._database.executemany(
                "insert into listed values (?, ?, ?) on conflict (ledger_id) do update "
                "set digest = excluded.digest, erasure_id = excluded.erasure_id where excluded.erasure_id > erasure_id",
                ((int(key), str(digest), erasure_id) for key, digest in digests.items() if is_ledger_id(key)),
            )

    def list_erasure_ids(self) -> list[int]:
        """Return the ledger ids of the erasures that the rewritten rows cite."""
        return [erasure_id for (erasure_id,) in self._database.execute("select distinct erasure_id from rewritten")]

    def find_unlisted_rows(self) -> Iterator[Finding]:
        """Yield a finding for each rewritten row that its erasure does not list with that digest."""
        query = "select * from rewritten except select * from listed order by 1 limit ?"
        for ledger_id, *_ in self._database.execute(query, [MAX_FINDINGS]):
            yield Finding(ledger_id, "appears erased, but no erasure lists it with its present digest")

    def find_reverted_rows(self) -> Iterator[Finding]:
        """Yield a finding for each listed row that is not rewritten. The whole chain must have been verified."""
        query = (
            "select ledger_id, erasure_id from listed where ledger_id not in (select ledger_id from rewritten) limit ?"
        )
        for ledger_id, erasure_id in self._database.execute(query, [MAX_FINDINGS]):
            yield Finding(ledger_id, f"differs from what the erasure in row {erasure_id} recorded")
