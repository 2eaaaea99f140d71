"""The `ingest` command."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, TypedDict

import pyarrow as pa
import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import SecondsourceError, UsageError
from secondsource.files.claim_columns import ColumnOptions
from secondsource.files.refused_claims import RefusedClaimsWriter
from secondsource.ingest.service import ingest_file

# Applies only if standard error is a terminal and --refused saves every refusal.
MAX_REFUSALS_PRINTED = 50


class FileCounts(TypedDict):
    """The numbers of accepted and refused rows of one file."""

    file: str
    accepted: int
    refused: int


def ingest_files(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="CSV, TSV, JSON Lines, Parquet or xlsx. `-` is standard input."),
    ],
    owner: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write as this owner, whose values become facts immediately.")
    ] = None,
    refused_path: Annotated[
        Path | None,
        typer.Option("--refused", metavar="FILE", help="Save the refused rows as CSV, to fix and ingest again."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of text files, such as cp1252. Default: UTF-8.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet to read.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=NAME", help="Read a column under the file's name for it: `scope=tenant_id`."),
    ] = None,
    ignore_column: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Skip this column of the file.")
    ] = None,
) -> None:
    """Record claims, or an owner's values. Each file's valid rows are recorded in one transaction.

    Exits 1 if a row was refused. Exits 2 at the first unreadable file, and records none of its rows.
    """
    _validate_paths(files, refused_path)
    column_options = ColumnOptions(_parse_column_mappings(column or []), ignore_column or ())
    home = get_initialized_home()
    url = home.get_url("writer") if owner is None else home.get_url("owner", owner=owner)
    file_counts: list[FileCounts] = []
    with closing(_RefusalReporter(refused_path)) as reporter:
        for file in files:
            file_name = reporter.file_name = "standard input" if file == "-" else file
            try:
                with output.show_progress() as on_progress:
                    result = ingest_file(
                        url,
                        file,
                        owner=owner is not None,
                        encoding=encoding,
                        sheet=sheet,
                        column_options=column_options,
                        on_progress=on_progress,
                        on_refused=reporter.report_refusals,
                    )
            except SecondsourceError:
                if file_counts:
                    _print_summary(file_counts)
                    output.print_warning(f"Nothing was recorded from {file_name}, or from any file after it.")
                raise
            reporter.open_writer()
            file_counts.append({"file": file_name, "accepted": result.accepted, "refused": result.refused})
    _print_summary(file_counts)
    if any(counts["refused"] for counts in file_counts):
        output.print_line(
            f"Fix the refused rows in {refused_path}, then ingest it."
            if refused_path
            else "--refused FILE saves the refused rows, to fix and ingest again."
        )
        raise typer.Exit(1)


def _parse_column_mappings(arguments: list[str]) -> dict[str, str]:
    mappings: dict[str, str] = {}
    for argument in arguments:
        column, _, header = map(str.strip, argument.partition("="))
        if not (column and header):
            raise UsageError(f"--column takes COLUMN=NAME, such as scope=tenant_id, not {argument!r}.")
        if mappings.setdefault(column, header) != header:
            raise UsageError(f"--column maps {column} twice. Give one name for it.")
    return mappings


def _validate_paths(files: list[str], refused_path: Path | None) -> None:
    """Check every path first, so that a typo in the last one does not cause a partial import."""
    if files.count("-") > 1:
        raise UsageError("Standard input can be read only once.")
    for path in (Path(file) for file in files if file != "-"):
        if not path.exists() or path.is_dir():
            raise UsageError(f"{path} is a directory, not a file." if path.is_dir() else f"There is no file {path}.")
        if refused_path and refused_path.exists() and refused_path.samefile(path):
            raise UsageError(f"--refused would overwrite the input file {path}. Choose another name.")
    if refused_path and (
        refused_path.is_dir() or not os.access(refused_path if refused_path.exists() else refused_path.parent, os.W_OK)
    ):
        raise UsageError(f"--refused cannot write to {refused_path}. Name a file in a writable directory.")


def _print_summary(file_counts: list[FileCounts]) -> None:
    summary = {
        "accepted": sum(counts["accepted"] for counts in file_counts),
        "refused": sum(counts["refused"] for counts in file_counts),
        "files": file_counts,
    }
    output.print_result(summary, *map("{file}: {accepted:,} accepted, {refused:,} refused".format_map, file_counts))


class _RefusalReporter:
    """Prints refused rows to standard error, and saves them to `path` if it is set."""

    def __init__(self, path: Path | None) -> None:
        self.file_name = ""
        self._path = path
        self._writer: RefusedClaimsWriter | None = None
        self._refusal_count = 0
        self._max_printed = MAX_REFUSALS_PRINTED if path and sys.stderr.isatty() else sys.maxsize

    def open_writer(self) -> None:
        """Truncate the output file. This is deferred, so that a failed command keeps an earlier command's rows."""
        if self._path and not self._writer:
            self._writer = RefusedClaimsWriter(self._path)

    def report_refusals(self, claims: pa.Table) -> None:
        self.open_writer()
        if self._writer:
            self._writer.add(claims, self.file_name)
        for row in claims.select(["line", "problem"]).to_pylist()[: max(0, self._max_printed - self._refusal_count)]:
            output.print_warning(f"{self.file_name}, line {row['line']}: {row['problem']}")
        self._refusal_count += len(claims)

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        if self._refusal_count > self._max_printed:
            output.print_warning(f"The other {self._refusal_count - self._max_printed:,} are in {self._path}.")
