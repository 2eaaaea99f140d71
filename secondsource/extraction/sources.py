"""Reads one day's messages from the policy's `path` or `query`."""

import glob
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path, PurePosixPath

import fsspec
import sqlalchemy as sa

from secondsource.checkers.dialects import create_dialect
from secondsource.client.messages import Message
from secondsource.errors import UsageError
from secondsource.extraction import message_files
from secondsource.extraction.message_files import OPTIONAL_COLUMNS, REQUIRED_COLUMNS, OnUnreadable
from secondsource.extraction.models import read_variable
from secondsource.files.cells import format_cell
from secondsource.policy.extraction import Extraction

QUERY_TIMEOUT_SECONDS = 600


class SourceUnavailableError(Exception):
    """The files cannot be listed, or the query failed. The message quotes no data."""


def read_day_files(
    path: str, home_directory: Path, day: date, on_unreadable: OnUnreadable, on_file_error: Callable[[str], None]
) -> Iterator[Message]:
    """Yield the messages of the files that `path` names for `day`. No error names a file, which may be a subject."""
    pattern = day.strftime(path)
    if "://" not in pattern:
        pattern = str(Path(glob.escape(str(home_directory))) / Path(pattern).expanduser())
    try:
        file_system, pattern = fsspec.url_to_fs(pattern, use_listings_cache=False)
        paths = sorted(name for name, info in file_system.glob(pattern, detail=True).items() if info["type"] == "file")
        for file_path in paths:
            name = f"A file of {day} whose name ends in {PurePosixPath(file_path).suffix or 'no suffix'}"
            with file_system.open(file_path) as stream:
                try:
                    yield from message_files.read_messages(stream, name, on_unreadable)
                except UsageError as error:
                    on_file_error(str(error))
    except (OSError, ImportError, ValueError) as error:
        raise SourceUnavailableError(f"extraction.path cannot be read ({type(error).__name__})") from None


def query_day(settings: Extraction, home_directory: Path, day: date, on_unreadable: OnUnreadable) -> Iterator[Message]:
    """Yield the messages that the query of `settings` selects for `day`, in a read-only transaction."""
    start = datetime.combine(day, time(), UTC)
    try:
        url = sa.make_url(read_variable(settings, "url_env") or "")
        dialect = create_dialect(url)
        engine = dialect.create_engine(url, home_directory, QUERY_TIMEOUT_SECONDS)
        try:
            with engine.connect() as connection:
                dialect.begin_transaction(connection, QUERY_TIMEOUT_SECONDS)
                rows = connection.execute(
                    sa.text(settings.query or ""),
                    {"start": start, "end": start + timedelta(days=1)},
                    execution_options={"yield_per": message_files.CHUNK_ROW_COUNT},
                )
                names = [name.lower() for name in rows.keys()]  # noqa: SIM118
                if missing_names := [name for name in REQUIRED_COLUMNS if name not in names]:
                    raise UsageError(f"extraction.query selects no column {missing_names[0]}.")
                message_files.check_scope_column("extraction.query", names)
                columns = {name: names.index(name) for name in (*REQUIRED_COLUMNS, *OPTIONAL_COLUMNS) if name in names}
                for number, row in enumerate(rows, 1):
                    cells = {name: format_cell(row[index]) for name, index in columns.items()}
                    yield from message_files.parse_row(number, cells, on_unreadable)
        finally:
            engine.dispose()
    except (sa.exc.SQLAlchemyError, ImportError) as error:
        raise SourceUnavailableError(f"extraction.query failed ({type(error).__name__})") from None
