"""The kind `file`: an export on disk or at an fsspec URL, loaded once for each version of its files."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

import pandas as pd

from secondsource.checkers.export import Export, has_end_times
from secondsource.checkers.export_parts import ExportListing, ExportLocation, get_display_name
from secondsource.checkers.interface import SAMPLE_SIZE, Checker, Inspection, Outage, ReadContext, Reads
from secondsource.checkers.matching import Keys
from secondsource.files.columns import FileFormatError
from secondsource.policy import Field, System

logger = logging.getLogger(__name__)

MAX_LISTED_NAMES = 10
MODIFIED_TIME_NOTE = (
    'read_time = "modified" dates a copy of an old export as new: '
    'prefer a time from the data, such as { column = "exported_at" }'
)


class FileChecker(Checker):
    """Answers from the current export, which it lists on every read and reloads when a part has changed."""

    def __init__(self, system: System, fields: dict[str, Field], home: Path) -> None:
        super().__init__(system, fields, home)
        self._display_name = get_display_name(system)
        with self._translate_errors():
            self._location = ExportLocation(system, home)
        self._has_end_times = lru_cache(maxsize=2)(partial(has_end_times, self._location))
        self._lock = threading.Lock()
        self._cache: tuple[ExportListing, Export | FileFormatError] | None = None

    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        _, export = self._get_current_export()
        keys = Keys.from_claims(claims, self.system)
        return export.read(keys, context.get_time(), expects_line_break=context.expects_line_break)

    def get_change_token(self, now: datetime) -> str:
        with self._translate_errors():
            listing = self._location.list_parts()
            # Only an export whose rows can expire is loaded, so that an idle run stays cheap.
            can_expire = any(map(self._has_end_times, {listing.parts[0], listing.parts[-1]}))
        expired_count = self._get_current_export()[1].count_expired_rows(now) if can_expire else 0
        return listing.compute_digest() + (f"+{expired_count}" if expired_count else "")

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        listing, export = self._get_current_export()
        now = context.get_time()
        part_counts = [
            f"{listing.get_relative_path(part)} ({_format_row_count(count)})"
            for part, count in export.row_count_by_part.items()
        ]
        if len(part_counts) == 1:
            notes = [f"read {part_counts[0]}"]
        else:
            notes = [f"read {export.row_count:,} rows from {len(part_counts):,} files: {_join_names(part_counts)}"]
        if listing.skipped_names:
            notes.append(f"skipped {_join_names(listing.skipped_names)}")
        notes += export.describe_anomalies(now)
        if self.system.read_time == "modified":
            notes.append(MODIFIED_TIME_NOTE)
        sample_keys = export.sample_keys(SAMPLE_SIZE)
        return Inspection(export.get_newest_time(now), export.field_outages, notes, sample_keys=sample_keys)

    def close(self) -> None:
        self._cache = None

    def _get_current_export(self) -> tuple[ExportListing, Export]:
        with self._lock, self._translate_errors():
            listing, cache = self._location.list_parts(), self._cache
            if cache is None or cache[0] != listing:
                cache = self._cache = None  # frees the previous export before the next one is loaded
                cache = self._cache = (listing, self._load_export(listing))
            if isinstance(export := cache[1], FileFormatError):
                raise Outage(str(export))
            return listing, export

    def _load_export(self, listing: ExportListing) -> Export | FileFormatError:
        """Load the parts of `listing`. A format error is returned, so that it is cached until a part changes."""
        self._location.reject_table_files(part.path for part in listing.parts)
        changed_outage = Outage(f"{self._display_name} changed while it was being read")
        result: Export | FileFormatError
        try:
            result = Export(self._location, listing.parts, self.system, self.fields)
            logger.info("Loaded %s (rows: %d, files: %d)", self._display_name, result.row_count, len(listing.parts))
        except FileFormatError as error:
            result = FileFormatError(str(error))  # without the traceback, which holds the rows
        except FileNotFoundError:
            raise changed_outage from None
        if self._location.list_parts() != listing:
            raise changed_outage
        return result

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        """Convert a file system's errors, whose messages may hold a URL's secret, to outages."""
        try:
            yield
        except FileNotFoundError:
            raise Outage(f"no such file: {self._display_name}") from None
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno else type(error).__name__
            raise Outage(f"{self._display_name} cannot be read: {reason}") from None
        except ImportError as error:  # fsspec's message names the package to install
            raise Outage(f"{self._display_name} cannot be reached: {error}", retry=False) from None


def _format_row_count(count: int) -> str:
    return f"{count:,} row" + "s" * (count != 1)


def _join_names(names: list[str]) -> str:
    omitted_count = len(names) - MAX_LISTED_NAMES
    return ", ".join(names[:MAX_LISTED_NAMES]) + (f" and {omitted_count:,} more" if omitted_count > 0 else "")
