"""Converts the pages of an HTTP reply into the rows that they hold for the requested subject."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple

import pyarrow as pa

from secondsource.checkers.fetching import Reply
from secondsource.checkers.ids import normalize_ids, strip_zero_fraction
from secondsource.checkers.json_paths import select_rows
from secondsource.checkers.pagination import can_merge_pages, has_more_pages
from secondsource.checkers.read_times import get_time_column
from secondsource.checkers.sets import format_list
from secondsource.files.cells import JsonNumber, format_cell
from secondsource.policy import Field, System

MAX_ROWS = 100_000  # for one field of one reply; `*` steps over unrelated lists multiply
ANONYMOUS_ABSENCE_ERROR = (
    "the system has no value after a redirect, where no credential is sent: set url to the redirect's target"
)


class Row(NamedTuple):
    """One row of one field. `value` is None if the path leads to a list or an object.

    `cells` has the text at the paths of `where`, `latest_by` and `currency_column`.
    """

    scope: str
    read_time: str
    value: str | None
    cells: Mapping[str, str]


@dataclass
class Answer:
    """What a reply says about one subject.

    Attributes:
        rows: The subject's rows, by field name.
        errors: Why the reply is invalid, by field name.
        read_time: The reply's time in ISO format under `read_time = "live"`, and otherwise empty.
        assumed_age: See `Reply`.
        is_anonymous: See `Reply`.
        partial_fields: The fields whose list has pages that were not read.
    """

    read_time: str
    assumed_age: timedelta
    is_anonymous: bool
    rows: dict[str, list[Row]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    partial_fields: set[str] = field(default_factory=set)


class InvalidReplyError(Exception):
    """The reply cannot be used for a field."""


def parse_pages(
    pages: Sequence[Reply], subject_id: str, scope: str, system: System, fields: Mapping[str, Field]
) -> Answer:
    """Extract the rows of each of `fields` from `pages`.

    Args:
        pages: The system's reply, and those that its `Link` headers led to.
        subject_id: The id that was requested.
        scope: The scope that was requested. It applies to the rows unless the system has a `scope_column`.
        system: The system's settings.
        fields: The system's fields, by name.
    """
    is_live = system.read_time == "live"
    times = [page.read_time for page in pages if page.read_time]
    read_time = min(times).isoformat() if is_live and len(times) == len(pages) else ""
    assumed_age = max(page.assumed_age for page in pages) if is_live else timedelta()
    answer = Answer(read_time, assumed_age, any(page.is_anonymous for page in pages))
    for name, settings in fields.items():
        try:
            if is_live and not read_time:
                raise InvalidReplyError('the response has no valid Date and Age, which read_time = "live" needs')
            field_pages = pages if len(pages) > 1 and can_merge_pages(pages[0].document, settings) else pages[:1]
            answer.rows[name] = [
                row
                for page in field_pages
                for row in _extract_rows(page.document, subject_id, Row(scope, read_time, "", {}), system, settings)
            ]
            if any(
                has_more_pages(page, settings, is_link_followed=page is not field_pages[-1]) for page in field_pages
            ):
                answer.partial_fields.add(name)
        except InvalidReplyError as error:
            answer.errors[name] = str(error)
    return answer


def _extract_rows(document: Any, subject_id: str, default_row: Row, system: System, settings: Field) -> list[Row]:
    if document is None:
        return []
    columns = {"id": system.subject_column, "scope": system.scope_column, "time": get_time_column(system)}
    paths = {name: path for name, path in columns.items() if path}
    cell_paths = {f"cell:{path}": path for path in (*system.where, system.latest_by, settings.currency_column) if path}
    ids: list[str] = []
    rows: list[Row] = []
    for nodes in select_rows(document, paths | cell_paths | {"value": str(settings.column)}):
        if not paths.keys() <= nodes.keys():  # an empty list of rows
            continue
        if len(rows) >= MAX_ROWS:
            raise InvalidReplyError(f"the `*` steps of its paths select more than the limit of {MAX_ROWS:,} rows")
        ids.append(_format_id(nodes["id"]) if "id" in paths else subject_id)
        if not ids[-1].strip():
            raise InvalidReplyError(f"the response has no id at subject_column ({system.subject_column})")
        node = nodes.get("value", [] if settings.is_set else None)  # a `*` step over an empty list gives no node
        value = _format_scalar(format_list(node, settings) if settings.is_set and isinstance(node, list) else node)
        rows.append(
            Row(
                _format_id(nodes["scope"]) if "scope" in paths else default_row.scope,
                (_format_scalar(nodes["time"]) or "") if "time" in paths else default_row.read_time,
                settings.value_type.format_as_input(value) if value and isinstance(node, JsonNumber) else value,
                {path: _format_cell(nodes.get(name)) for name, path in cell_paths.items()},
            )
        )
    if all(row_id == subject_id for row_id in ids):
        return rows
    expected_id, *ids = normalize_ids(pa.array([subject_id, *ids])).to_pylist()
    return [row for row, row_id in zip(rows, ids, strict=True) if row_id == expected_id]


def _format_cell(node: Any) -> str:
    """Return the text of any `node`. A list or an object is not an empty cell, unless it has no items."""
    text = _format_scalar(node)
    return (json.dumps(node) if node else "") if text is None else text


def _format_id(node: Any) -> str:
    text = _format_scalar(node) or ""
    return strip_zero_fraction(text) if isinstance(node, JsonNumber) else text


def _format_scalar(node: Any) -> str | None:
    """Return the text of a JSON scalar, an empty string for null, and None for a container or invalid Unicode."""
    if isinstance(node, dict | list):
        return None
    text = format_cell(node)
    return None if re.search("[\ud800-\udfff]", text) else text
