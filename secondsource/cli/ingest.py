"""The `ingest` command."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, TypedDict

import pyarrow as pa
import typer

from secondsource.cli import file_options, output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import SecondsourceError, UsageError
from secondsource.files.memory_exports import ExportLayout, MemoryFormat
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
    memory_format: file_options.Format = MemoryFormat.CLAIMS,
    subject_type: file_options.SubjectType = "user",
    namespace: file_options.Namespace = None,
    encoding: file_options.Encoding = None,
    sheet: file_options.Sheet = None,
    column: file_options.ColumnMappings = None,
    ignore_column: file_options.IgnoredColumns = None,
) -> None:
    """Record claims, or an owner's values. Each file's valid rows are recorded in one transaction.

    Exits 1 if a row was refused. Exits 2 at the first unreadable file, and records none of its rows.
    """
    file_options.validate_paths(files, "--refused", refused_path)
    column_options = file_options.parse_column_options(memory_format, column, ignore_column)
    layout = ExportLayout(memory_format, subject_type, namespace)
    if memory_format is MemoryFormat.MEM0:
        raise UsageError("mem0's memories are free text. Import them with `secondsource extract --format mem0`.")
    if owner is not None and memory_format is not MemoryFormat.CLAIMS:
        raise UsageError("--owner needs --format claims: another store's memories must be checked, as drafts.")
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
                        layout=layout,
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
