"""The queries that read facts for a client. Each function builds a call, which a blocking or an asyncio client runs."""

from datetime import timedelta
from typing import Any, NamedTuple, TypeAlias

from secondsource.store.arrays import format_text_array
from secondsource.store.query_files import load_queries

Call: TypeAlias = tuple[str, dict[str, Any]]

SQL = load_queries("recall")


class SubjectFilter(NamedTuple):
    """The scope and the subjects that a binding allows. The queries normalize every name."""

    scope: str
    allows_all: bool
    allowed_subjects: list[str]
    allowed_types: list[str]


class Page(NamedTuple):
    """A range of the subjects that have `subject_type` and `subject_id`. None matches any."""

    subject_type: str | None
    subject_id: str | None
    limit: int
    offset: int


def build_recall_call(subject: str, scope: str, max_age: timedelta | None) -> Call:
    """Select the facts of `subject` in `scope`, up to `max_age`.

    The columns are field, value, verified_at, accepted_at, source_id, the type, member and basis.
    """
    return SQL["recall"], {"subject": subject, "scope": scope, "max_age": max_age}


def build_recall_many_call(subjects: list[str], scope: str, max_age: timedelta | None) -> Call:
    """Select each of `subjects`, as it was given, with the columns of `build_recall_call`."""
    return SQL["recall_many"], {"subjects": format_text_array(subjects), "scope": scope, "max_age": max_age}


def build_bound_recall_call(subjects: list[str], subject_filter: SubjectFilter) -> Call:
    """Select each of `subjects`, whether `subject_filter` allows it, and the columns of `build_recall_call`."""
    return SQL["recall_bound"], subject_filter._asdict() | {"subjects": format_text_array(subjects)}


def build_search_call(subject_filter: SubjectFilter, page: Page, value: str | None, fields: list[str] | None) -> Call:
    """Select the subject and the columns of `build_recall_call` for the facts in `page` with `value` in `fields`."""
    return SQL["search_facts"], _build_parameters(subject_filter, page) | {"value": value, "fields": fields}


def build_list_subjects_call(subject_filter: SubjectFilter, page: Page, *, types_only: bool) -> Call:
    """Select the distinct subjects in `page`, or their types if `types_only` is set."""
    return SQL["list_subjects"], _build_parameters(subject_filter, page) | {"types_only": types_only}


def _build_parameters(subject_filter: SubjectFilter, page: Page) -> dict[str, Any]:
    return subject_filter._asdict() | page._asdict() | {"limit": max(page.limit, 0), "offset": max(page.offset, 0)}
