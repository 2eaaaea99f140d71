"""Pending reads, incidents, control samples, and `member` as a column of the key."""

from pathlib import Path

from secondsource.store.migrations.runner import get_driver_connection, run_sql_files
from secondsource.store.repositories.migration import drop_functions

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Run the files in the order of their names. They can call no function of an earlier revision."""
    drop_functions(get_driver_connection())
    run_sql_files(sorted(Path(__file__).with_name(revision).glob("*.sql")))
