"""Resolves a file system's `path` and `select` settings to the files that form its current export."""

import glob
import hashlib
import json
import os
import re
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from itertools import dropwhile
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

import fsspec
import pyarrow as pa

from secondsource.checkers.interface import Outage
from secondsource.checkers.read_times import ReadTimeParser
from secondsource.checkers.table_formats import (
    DELTA_LOG,
    DeltaVersion,
    find_table_format,
    get_delta_version,
    read_delta_table,
)
from secondsource.files.columns import ColumnSelection
from secondsource.files.rows import read_tables
from secondsource.policy import System

# The attributes, on various file systems, that change when a file does.
VERSION_ATTRIBUTES = ("size", "mtime", "created", "ino", "ETag", "etag", "LastModified", "Last-Modified", "generation")
# Markers and metadata (_SUCCESS), files in transit (rsync, editors) and Excel's lock files.
SKIPPED_PREFIXES = ("_", ".", "~$")
SKIPPED_SUFFIXES = (".crc", ".tmp", ".partial", "._COPYING_", "_$folder$", "manifest", "manifest.json")
HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"

FileDetails = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class ExportPart:
    """One file of an export, or a whole Delta table.

    Attributes:
        path: Its path on its file system. A URL's may hold a token, so no message shows it.
        version: Its VERSION_ATTRIBUTES, or a Delta table's DeltaVersion.
    """

    path: str
    version: tuple[Any, ...]

    @property
    def segments(self) -> list[str]:
        return _split_path(self.path)

    @property
    def name(self) -> str:
        return self.segments[-1]

    @property
    def partition_values(self) -> dict[str, str]:
        """The columns that its Hive partition directories, such as `tenant=acme`, give to each of its rows."""
        pairs = (segment.split("=", 1) for segment in self.segments[:-1] if "=" in segment)
        return {unquote(name): "" if value == HIVE_NULL else unquote(value) for name, value in pairs}


@dataclass(frozen=True)
class ExportListing:
    """The files of an export. Two listings are equal if they have the same versions of the same parts.

    Attributes:
        parts: The files to read, in natural order.
        skipped_names: The names of the files and directories that `path` covers and that are not read.
    """

    parts: tuple[ExportPart, ...]
    skipped_names: list[str] = field(default_factory=list, compare=False)

    def compute_digest(self) -> str:
        """Return a digest of the paths and versions of the parts."""
        versions = [(part.path, part.version) for part in self.parts]
        return hashlib.sha256(json.dumps(versions, default=str).encode()).hexdigest()

    def get_relative_path(self, part: ExportPart) -> str:
        """Return the path of `part` below the deepest directory that holds every part."""
        return "/".join(part.segments[self._common_depth :])

    @cached_property
    def _common_depth(self) -> int:
        return len(os.path.commonprefix([part.segments[:-1] for part in self.parts]))  # noqa: RUF071 - lists


class ExportLocation:
    """The file system and the path, directory or glob of `system`. A relative path starts at `home`."""

    def __init__(self, system: System, home: Path) -> None:
        self.system = system
        self._filename_pattern: str | None = getattr(system.read_time, "filename", None)
        location = str(system.path)
        if "://" in location:
            self.file_system, self._pattern = fsspec.url_to_fs(location, use_listings_cache=False)
            self._literal_path = self._location = self._pattern
        else:
            self.file_system, location = fsspec.filesystem("file"), os.path.expanduser(location)  # noqa: PTH111
            self._pattern = str(Path(glob.escape(str(home.absolute()))) / location)
            self._literal_path = str(home.absolute() / location)
            self._location = str(Path(location))

    def list_parts(self) -> ExportListing:
        """List the current export.

        Raises:
            FileNotFoundError: Nothing matches `path`.
            Outage: A directory has no data files, or a glob has several matches and no `select`.
        """
        skipped_names: list[str] = []
        if glob.has_magic(self._location) and not self.file_system.exists(self._literal_path):
            matches = self._match_glob(skipped_names)
        else:
            matches = {self._literal_path: self.file_system.info(self._literal_path)}
        files: FileDetails = {}
        for path, details in matches.items():
            is_listed = _is_directory(details) and not self.file_system.exists(f"{path}/{DELTA_LOG}")
            files |= self._list_directory(path, skipped_names) if is_listed else {path: details}
        if not files:
            raise Outage(f"the directory {get_display_name(self.system)} has no data files")
        parts = (self._build_part(path, files[path]) for path in sorted(files, key=_get_natural_sort_key))
        return ExportListing(tuple(parts), skipped_names)

    def reject_table_files(self, paths: Iterable[str]) -> None:
        """Raise Outage if any of `paths` is inside a table, which keeps superseded files beside the current ones."""
        if table_format := find_table_format(self.file_system, paths):
            fix = "the table's own directory" if table_format == "Delta Lake" else "a plain export of it"
            raise Outage(
                f"{get_display_name(self.system)} covers files of a table in the {table_format} format, which include "
                f'deleted and superseded rows: set `path` to {fix}, or read it with kind = "sql"',
                retry=False,
            )

    def read_part(self, part: ExportPart, columns: ColumnSelection) -> Generator[pa.Table, None, None]:
        """Yield `columns` of `part`, as `read_tables` does."""
        if isinstance(part.version, DeltaVersion):
            yield from read_delta_table(self._get_table_uri(part.path), part.version, columns)
            return
        with self.file_system.open(part.path, "rb") as stream:
            yield from read_tables(
                stream, columns, name=part.name, encoding=self.system.encoding, sheet=self.system.sheet, is_export=True
            )

    def get_part_time(self, part: ExportPart) -> datetime | None:
        """Return the read time of `part` as a whole, or None if `read_time` is a column."""
        if self.system.read_time == "modified":
            if isinstance(part.version, DeltaVersion):
                return part.version.committed_at
            try:
                modified_at: datetime = self.file_system.modified(part.path)
            except NotImplementedError:
                raise Outage('this file system gives no time for read_time = "modified"', retry=False) from None
            return modified_at.replace(tzinfo=modified_at.tzinfo or UTC).astimezone(UTC)
        if not self._filename_pattern:
            return None
        if not (path_time := self._parse_path_time(part.path)):
            raise Outage(f"the name {part.name} does not fit read_time's filename, {self._filename_pattern}")
        return path_time

    def _match_glob(self, skipped_names: list[str]) -> FileDetails:
        """Return the selected matches. They are directories only if no file matches."""
        wildcard_segments = list(dropwhile(lambda segment: not glob.has_magic(segment), self._location.split("/")))
        depth = len(self._pattern.split("/")) - len(wildcard_segments)
        all_matches: FileDetails = self.file_system.glob(self._pattern, detail=True)
        matches = {
            path: details
            for path, details in all_matches.items()
            if not any(_is_skipped(segment, wildcard_segments) for segment in path.split("/")[depth:])
        }
        matches = {path: details for path, details in matches.items() if not _is_directory(details)} or matches
        if not matches:
            raise FileNotFoundError
        if len(matches) > 1 and self.system.select != "all":
            latest_path = self._select_latest(list(matches))
            matches = {latest_path: matches[latest_path]}
        skipped_names += [_split_path(path)[-1] for path in all_matches if path not in matches]
        return matches

    def _select_latest(self, paths: list[str]) -> str:
        if not self.system.select and not self._filename_pattern:
            self.reject_table_files(paths)
            raise Outage(
                f'{get_display_name(self.system)} has {len(paths):,} matches: set select = "latest" on the system '
                'to read the last one, or select = "all" if they are parts of one export',
                retry=False,
            )
        # The time in a name takes precedence, since natural order misplaces 31-01-2027 and 01-02-2027.
        times = {path: path_time for path in paths if (path_time := self._parse_path_time(path))}
        return max(times or paths, key=lambda path: (times.get(path, 0), _get_natural_sort_key(path)))

    def _list_directory(self, directory: str, skipped_names: list[str]) -> FileDetails:
        files: FileDetails = {}
        for _, directories, entries in self.file_system.walk(directory, detail=True, on_error="raise"):
            for name in list(directories):
                if _is_skipped(name):
                    skipped_names.append(name)
                    del directories[name]  # walk() descends into those that remain
            for name, details in entries.items():
                if not name or _is_skipped(name):  # an object store lists a directory's marker with an empty name
                    skipped_names += [name] if name else []
                elif details.get("islink") and self.file_system.isdir(details["name"]):
                    files |= self._list_directory(details["name"], skipped_names)
                else:
                    files[details["name"]] = details
        return files

    def _get_table_uri(self, path: str) -> str:
        return str(self.file_system.unstrip_protocol(path)) if "://" in str(self.system.path) else path

    def _build_part(self, path: str, details: dict[str, Any]) -> ExportPart:
        if _is_directory(details):
            return ExportPart(path, get_delta_version(self._get_table_uri(path), get_display_name(self.system)))
        if details.get("islink") or details.get("size") is None:  # a listing describes the link, or only names the file
            details = self.file_system.info(path)
        return ExportPart(path, tuple(details.get(name) for name in VERSION_ATTRIBUTES))

    def _parse_path_time(self, path: str) -> datetime | None:
        """Apply read_time's `filename` to the end of `path`, and then to each of its parent directories."""
        if not (pattern := self._filename_pattern):
            return None
        segments, length = _split_path(path), pattern.count("/") + 1
        for end in range(len(segments), length - 1, -1):
            with suppress(ValueError):
                local_time = datetime.strptime("/".join(segments[end - length : end]), pattern)  # noqa: DTZ007
                return ReadTimeParser(self.system).convert_to_utc(local_time)
        return None


def get_display_name(system: System) -> str:
    """Return the last segment of the `path` of `system`, without the password or token that a URL may hold."""
    location = str(system.path)
    if "://" in location:
        location = location.partition("://")[2].partition("?")[0].rpartition("@")[2]
    return PurePosixPath(location).name or location


def _split_path(path: str) -> list[str]:
    """Split `path` into segments, without the query of a URL."""
    return (path.partition("?")[0] if "://" in path else path).split("/")


def _is_directory(details: dict[str, Any]) -> bool:
    return bool(details["type"] == "directory")


def _is_skipped(name: str, patterns: list[str] | None = None) -> bool:
    """Return whether `name` is no data. A prefix or suffix that one of the glob's `patterns` has is no reason."""
    patterns = patterns or []
    prefixes = tuple(prefix for prefix in SKIPPED_PREFIXES if not any(text.startswith(prefix) for text in patterns))
    suffixes = tuple(suffix for suffix in SKIPPED_SUFFIXES if not any(text.endswith(suffix) for text in patterns))
    is_partition = name.startswith("_") and "=" in name
    return not is_partition and (name.startswith(prefixes) or name.endswith(suffixes))


def _get_natural_sort_key(path: str) -> list[str | int]:
    """Compare runs of digits as numbers, so that `export-10` follows `export-9`."""
    return [int(token) if index % 2 else token for index, token in enumerate(re.split(r"(\d+)", path))]
