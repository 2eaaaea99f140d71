"""Writes refused claims as a claims file, which can be corrected in a spreadsheet and ingested again."""

from pathlib import Path

import pyarrow as pa

from secondsource.files.claim_columns import PARENTS
from secondsource.files.writing import CsvWriter, create_csv

_TEXT_COLUMNS = (
    "subject",
    "field",
    "value",
    "source_id",
    "scope",
    "observed_at",
    "claim_id",
    "evidence",
    "valid_until",
)


class RefusedClaimsWriter:
    """Writes refused claims to a new CSV file at `path`."""

    def __init__(self, path: Path) -> None:
        self._file = create_csv(path)
        self._writer = CsvWriter(self._file, ["problem", *_TEXT_COLUMNS, PARENTS, "file", "line", "unread"])

    def add(self, claims: pa.Table, file_name: str) -> None:
        """Append `claims`, the rows of `read_claims` for the file `file_name`, each with its reason in `problem`."""
        self._writer.write(
            [
                row["problem"],
                *map(row.get, _TEXT_COLUMNS),
                _format_parents(row["parents"]),
                file_name,
                row["line"],
                row["unread"],
            ]
            for row in claims.to_pylist()
        )

    def close(self) -> None:
        """Close the file."""
        self._file.close()


def _format_parents(parents: list[str]) -> str | list[str]:
    return parents if len(parents) > 1 else "".join(parents)
