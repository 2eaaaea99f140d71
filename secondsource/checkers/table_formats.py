"""Reads Delta tables, and detects the directories of Delta, Iceberg and Hudi tables."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import NamedTuple

import pyarrow as pa
from fsspec import AbstractFileSystem

from secondsource.checkers.interface import Outage
from secondsource.files.columns import ColumnSelection, FileFormatError

DELTA_LOG = "_delta_log"
TABLE_FORMAT_BY_DIRECTORY = {DELTA_LOG: "Delta Lake", ".hoodie": "Hudi"}


class DeltaVersion(NamedTuple):
    """One commit of a Delta table. A table that is created again has another `table_id`."""

    table_id: str
    number: int
    committed_at: datetime


def find_table_format(file_system: AbstractFileSystem, paths: Iterable[str]) -> str | None:
    """Return the format of a table whose directory contains one of `paths`, or None."""
    # The paths that are URLs are HTTP's, which has no directories.
    directories = {parent for path in paths if "://" not in path for parent in PurePosixPath(path).parents}
    for directory in sorted(directory for directory in directories if directory.name):
        with suppress(OSError):  # a login may have no access to the directories above its export
            for name, table_format in TABLE_FORMAT_BY_DIRECTORY.items():
                if file_system.isdir(f"{directory}/{name}"):
                    return table_format
            if any(".metadata.json" in path for path in file_system.ls(f"{directory}/metadata", detail=False)):
                return "Iceberg"
    return None


def get_delta_version(uri: str, display_name: str) -> DeltaVersion:
    """Return the current version of the Delta table at `uri`, which an Outage calls `display_name`."""
    try:
        from deltalake import DeltaTable
        from deltalake.exceptions import DeltaError
    except ImportError:
        raise Outage(f"{display_name} is a Delta Lake table: install secondsource[delta]", retry=False) from None
    try:
        table = DeltaTable(uri)
        commit = next(iter(table.history(1)))
        return DeltaVersion(
            str(table.metadata().id), table.version(), datetime.fromtimestamp(commit["timestamp"] / 1e3, UTC)
        )
    except (DeltaError, KeyError, StopIteration) as error:  # its message may quote the URI or the statistics of rows
        raise Outage(f"{display_name} is a Delta Lake table whose log cannot be read: {type(error).__name__}") from None


def read_delta_table(uri: str, version: DeltaVersion, columns: ColumnSelection) -> Iterator[pa.Table]:
    """Yield `columns` of `version` of the Delta table at `uri`, as `read_tables` does. Raise FileFormatError."""
    from deltalake import DeltaTable
    from deltalake.exceptions import DeltaError

    from secondsource.files.parquet import format_batches, locate_stored_columns

    columns.file_format = "parquet"
    try:
        table = DeltaTable(uri, version.number)
        stored_names = locate_stored_columns(pa.schema(table.schema().to_arrow()), columns)
        # Unlike to_pyarrow_dataset, scan applies deletion vectors and column mapping.
        batches = pa.RecordBatchReader.from_stream(table.scan(list(set(filter(None, stored_names)))))
        yield from format_batches(batches, stored_names, columns)
    except (DeltaError, pa.ArrowException) as error:
        raise FileFormatError(f"cannot be read as a Delta Lake table: {type(error).__name__}") from None
