"""The SQL of revision 0001. Only tests run it: a new store is built from schema/, and no older store exists."""

from pathlib import Path

FIRST_SCHEMA = Path(__file__).with_name("0001_first_schema.sql").read_text("utf-8")
