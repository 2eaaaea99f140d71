"""The first schema."""

from pathlib import Path

from secondsource.store.migrations.runner import run_sql_files

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_sql_files([Path(__file__).with_suffix(".sql")])
