"""Runs the statements of fixtures.sql, which fill and inspect a benchmark's temporary store."""

import re
from pathlib import Path
from typing import Any

from secondsource.store.connection import Connection
from secondsource.store.locks import SHARDS, apply_ledger

BATCH_SIZE = 100_000

_sections = re.split(r"^-- name: (\w+)\n", Path(__file__).with_suffix(".sql").read_text(), flags=re.MULTILINE)
SQL = dict(zip(_sections[1::2], _sections[2::2], strict=True))


def run_statement(connection: Connection, name: str, **parameters: Any) -> list[tuple[Any, ...]]:
    """Run the statement `name` with `parameters` on `connection`, and return its rows, if any."""
    cursor = connection.execute(SQL[name], parameters or None, prepare=False)
    return cursor.fetchall() if cursor.description else []


def split_id_range(first_id: int, last_id: int) -> list[dict[str, int]]:
    """Return the parameters of each batch of the ids from `first_id` to `last_id`, inclusive."""
    starts = range(first_id, last_id + 1, BATCH_SIZE)
    return [{"first_id": start, "last_id": min(start + BATCH_SIZE - 1, last_id)} for start in starts]


def insert_ledger_rows(connection: Connection, name: str, **parameters: Any) -> None:
    """Run the statement `name` with `parameters`, and apply the ledger rows that it inserts."""
    with connection.transaction():
        run_statement(connection, name, **parameters)
        apply_ledger(connection, list(SHARDS))


def load_accounts(admin: Connection, csv_path: Path) -> None:
    """Create the table `source.accounts` from the file at `csv_path`."""
    run_statement(admin, "create_accounts")
    with admin.cursor().copy(SQL["copy_accounts"]) as copy:
        copy.write(csv_path.read_bytes())
    run_statement(admin, "vacuum_accounts")
