"""Prints text, tables, progress bars, log records and JSON. Untrusted text is never interpreted by the terminal."""

import json
import logging
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from typing import TYPE_CHECKING, Any

from secondsource.cli.shared_options import JSON_OPTION
from secondsource.formatting import reveal_hidden_characters
from secondsource.progress import OnProgress

# Rich is imported lazily, because JSON output does not need it.
if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

Row = Mapping[str, Any]
Columns = Sequence[str] | Mapping[str, str]  # Row keys, or headings by row key.

MAX_TABLE_ROWS = 200
LINES_PER_WRITE = 2000
PIPED_WIDTH = 10_000  # Keeps each row on one line, for grep.
STYLES_BY_REASON_PREFIX = {"PROMOTE_": "green", "DROP_": "red", "NEEDS_REVIEW_": "yellow"}


def is_json_mode() -> bool:
    """Return whether the command has `--json`."""
    return JSON_OPTION.get()


def _convert_to_json(value: Any) -> Any:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value.total_seconds()
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    return str(value)


# The output is ASCII, so no control character or line separator reaches a terminal or a line-based parser.
_encode_json = json.JSONEncoder(default=_convert_to_json).encode


def print_json(value: Any) -> None:
    """Print `value` as one line of JSON."""
    print(_encode_json(value))


def print_json_lines(rows: Iterable[Row]) -> None:
    """Stream `rows` as JSON Lines."""
    lines = map(_encode_json, rows)
    while batch := list(islice(lines, LINES_PER_WRITE)):
        sys.stdout.write("\n".join(batch) + "\n")


def create_console(*, stderr: bool = False) -> "Console":
    """Return a console that ignores markup. It writes to standard error with `stderr`, and in JSON mode."""
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with status 1.

    stream = sys.stderr if stderr or is_json_mode() else sys.stdout
    width = None if stream.isatty() else PIPED_WIDTH
    return PipeAwareConsole(file=stream, markup=False, emoji=False, highlight=False, width=width)


def print_line(message: str = "", style: str | None = None) -> None:
    """Print `message` in the Rich `style`. Print nothing in JSON mode."""
    if not is_json_mode():
        create_console().print(reveal_hidden_characters(message), style=style, soft_wrap=True)


def print_warning(message: str) -> None:
    """Print `message` to standard error, in JSON mode too."""
    print(reveal_hidden_characters(message), file=sys.stderr)


def print_result(result: Any, *lines: str) -> None:
    """Print `result` as one object in JSON mode, and `lines` otherwise."""
    if is_json_mode():
        print_json(result)
    for line in lines:
        print_line(line)


def format_cell(value: Any) -> "Text":
    """Return `value` as text without hidden characters. A `Text` is returned unchanged, so its creator escapes it."""
    from rich.text import Text

    match value:
        case Text():
            return value
        case None:
            return Text()
        case bool():
            return Text("yes" if value else "no")
        case int():
            return Text(f"{value:,}", justify="right")
        case float():
            return Text(f"{value:,.2f}", justify="right")
        case datetime():
            return Text(f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z")
        case list() | tuple():
            return Text(", ").join(map(format_cell, value))
    return Text(reveal_hidden_characters(str(value)))


def _format_column_cell(key: str, value: Any) -> "Text":
    if key.endswith("_id") and isinstance(value, int):
        return format_cell(str(value))  # No thousands separators, so that an id can be pasted into a command.
    text = format_cell(value)
    if key == "reason_code":
        for prefix, style in STYLES_BY_REASON_PREFIX.items():
            if text.plain.startswith(prefix):
                text.stylize(style)
    return text


def build_table(rows: Iterable[Row], columns: Columns, *, title: str | None = None) -> "Table":
    """Return a table of the `columns` of `rows`, under `title`. Long values wrap, and are never truncated."""
    from rich import box
    from rich.table import Table

    headings = columns if isinstance(columns, Mapping) else {key: key.replace("_", " ") for key in columns}
    table = Table(title=title and format_cell(title), title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings.values():
        table.add_column(format_cell(heading), overflow="fold")
    for row in rows:
        table.add_row(*(_format_column_cell(key, row[key]) for key in headings))
    return table


def print_rows(
    rows: Iterable[Row],
    columns: Columns,
    *,
    empty_message: str = "Nothing to show.",
    title: str | None = None,
    limit: int | None = MAX_TABLE_ROWS,
) -> None:
    """Print the `columns` of the first `limit` `rows` under `title`, or `empty_message` if there are no rows.

    In JSON mode, stream every key of every row instead.
    """
    if is_json_mode():
        print_json_lines(rows)
        return
    rows = iter(rows)
    if not (first_rows := list(islice(rows, limit))):
        print_line(empty_message)
        return
    create_console().print(build_table(first_rows, columns, title=title))
    if next(rows, None) is not None:
        print_line(f"These are the first {len(first_rows):,} rows. --json gives them all.", "dim")


@contextmanager
def show_progress() -> Iterator[OnProgress]:
    """Yield a callback that draws a progress bar for each stage, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda stage, completed, total: None
        return
    from rich.progress import BarColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

    task_ids: dict[str, TaskID] = {}
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.completed:,}"),
        TimeElapsedColumn(),
        console=create_console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as progress:

        def update_progress(stage: str, completed: int, total: int | None) -> None:
            if stage not in task_ids:
                task_ids[stage] = progress.add_task(reveal_hidden_characters(stage), total=total)
            progress.update(task_ids[stage], completed=completed, total=total)

        yield update_progress


class _StderrHandler(logging.Handler):
    """Looks up `sys.stderr` for each record, because a progress bar replaces it. Omits tracebacks, which quote data."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = f"{record.levelname.capitalize()}: " if record.levelno > logging.INFO else ""
        try:
            print_warning(prefix + record.getMessage())
        except OSError:  # A closed stderr must not fail the job.
            self.handleError(record)


@contextmanager
def show_log_records(record_filter: Callable[[logging.LogRecord], bool] | None = None) -> Iterator[None]:
    """Print this package's log records of level INFO and above to standard error, if they pass `record_filter`."""
    logger, handler = logging.getLogger("secondsource"), _StderrHandler(logging.INFO)
    if record_filter:
        handler.addFilter(record_filter)
    previous_level, previous_propagate = logger.level, logger.propagate
    logger.setLevel(logging.INFO)
    logger.propagate = False  # A root handler, which a Python checker may install, would duplicate each record.
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(previous_level)
        logger.propagate = previous_propagate
