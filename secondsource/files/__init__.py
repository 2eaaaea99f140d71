"""Reads CSV, JSON Lines, Parquet and xlsx files as tables of text, and writes CSV."""

from secondsource.files.claims import read_claims
from secondsource.files.rows import read_rows

__all__ = ["read_claims", "read_rows"]
