"""Rechecks, normalized names, scoped lineage and the wider audit."""

from pathlib import Path

from secondsource.store.migrations.runner import get_driver_connection, run_sql_files
from secondsource.store.repositories.migration import drop_functions

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Run the files below 50 with revision 0001's functions and triggers in place, and the others without them."""
    files = sorted(Path(__file__).with_name(revision).glob("*.sql"))
    run_sql_files(file for file in files if file.name < "50")
    drop_functions(get_driver_connection())
    run_sql_files(file for file in files if file.name >= "50")
