"""Loads the named queries of the files in `queries/`."""

import re
from functools import cache
from pathlib import Path

QUERIES_DIRECTORY = Path(__file__).with_name("queries")


@cache
def load_queries(file_stem: str, directory: Path = QUERIES_DIRECTORY) -> dict[str, str]:
    """Return the queries of `<directory>/<file_stem>.sql` by name. Each starts with a line `-- name: <name>`."""
    _, *parts = re.split(r"^-- name: (\w+)\n", (directory / f"{file_stem}.sql").read_text("utf-8"), flags=re.MULTILINE)
    # The text after a query's last semicolon is the comment on the next query.
    return {
        name: (text.rpartition(";\n")[0] or text).strip() for name, text in zip(parts[::2], parts[1::2], strict=True)
    }
