"""The console: a subject's history on one timeline, and the retraction of its facts."""

import math
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import unquote, urlencode

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from secondsource.errors import Refused, UsageError
from secondsource.reports.subject_history import load_subject_history
from secondsource.reports.timeline import build_timeline
from secondsource.review import corrections
from secondsource.review.decisions import CanonicalValue
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.repositories.review_cases import list_subjects_with_prefix
from secondsource.store.repositories.tokens import Principal
from secondsource.web.authentication import RedirectPath, Reviewer
from secondsource.web.dependencies import NameParameter, StoreConnection
from secondsource.web.rendering import get_status_code, render_page
from secondsource.web.scopes import resolve_scope_filter

EVENTS_PER_PAGE = 100
MAX_SUGGESTED_SUBJECTS = 24
MAX_LISTED_KEYS = 100

router = APIRouter()


@dataclass
class ConsoleQuery:
    """The `subject` and `scope` to show. `back` is the URL of the queue or case that the reviewer came from."""

    subject: NameParameter = ""
    scope: NameParameter = ""
    back: RedirectPath = "/"
    page: Annotated[int, Query(ge=1)] = 1

    def build_url(self, **changes: object) -> str:
        """Return the URL of this query's first page, with `changes` to its parameters."""
        parameters = {"subject": self.subject, "scope": self.scope, "back": self.back != "/" and self.back} | changes
        return "/console?" + urlencode({name: value for name, value in parameters.items() if value})


class RetractionForm(BaseModel):
    """The form that retracts a fact. `value` is the one that was shown, percent-encoded."""

    field: NameParameter
    scope: NameParameter = ""
    value: str
    note: str = ""


CurrentQuery = Annotated[ConsoleQuery, Depends()]


@router.get("/console")
def show_console(
    request: Request, reviewer: Reviewer, connection: StoreConnection, query: CurrentQuery, retracted: int | None = None
) -> Response:
    """Render one page of the history that `query` selects, or the subjects that start with its subject.

    `retracted` is the ledger id of a retraction to confirm.
    """
    return _render_console(request, reviewer, connection, query, retraction_id=retracted)


@router.post("/console")
def retract_fact(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    query: CurrentQuery,
    form: Annotated[RetractionForm, Form()],
) -> Response:
    """Retract the fact that `form` names for the subject of `query`, and redirect to the subject's history."""
    if reviewer.scope not in (None, form.scope):
        raise HTTPException(403, "Your token is bound to another scope.")
    value = CanonicalValue(unquote(form.value))
    try:
        retraction = corrections.retract_fact(
            connection, query.subject, form.field, reviewer.name, value=value, scope=form.scope, note=form.note
        )
    except (Refused, UsageError) as error:
        return _render_console(request, reviewer, connection, query, error=error)
    return RedirectResponse(query.build_url(retracted=retraction.ledger_id), 303)


def _render_console(
    request: Request,
    reviewer: Principal,
    connection: Connection,
    query: ConsoleQuery,
    *,
    retraction_id: int | None = None,
    error: Refused | UsageError | None = None,
) -> Response:
    scope_filter = resolve_scope_filter(connection, reviewer, query.scope)
    query.subject, query.scope = query.subject.strip(), query.scope if reviewer.scope is None else ""
    keys, similar_subjects = [], []
    if query.subject:
        history = load_subject_history(
            connection, query.subject, scope=scope_filter, include_incidents=reviewer.scope is None
        )
        query.subject, keys = history.subject, history.keys
        if not keys:
            similar_subjects = list_subjects_with_prefix(
                connection, query.subject, scope_filter, MAX_SUGGESTED_SUBJECTS + 1
            )
    events = build_timeline(keys)[::-1]
    page_count = max(1, math.ceil(len(events) / EVENTS_PER_PAGE))
    page = min(query.page, page_count)
    retractions = (row for key in keys for row in key.decisions if row["reason_code"] == Reason.DROP_RETRACTED)
    return render_page(
        request,
        "console",
        get_status_code(error),
        query=query,
        back_url=query.back,
        keys=keys[:MAX_LISTED_KEYS],
        key_count=len(keys),
        events=events[(page - 1) * EVENTS_PER_PAGE : page * EVENTS_PER_PAGE],
        page=page,
        page_count=page_count,
        similar_subjects=similar_subjects[:MAX_SUGGESTED_SUBJECTS],
        has_more_subjects=len(similar_subjects) > MAX_SUGGESTED_SUBJECTS,
        retraction=next((row for row in retractions if row["ledger_id"] == retraction_id), None),
        error=error and str(error),
    )
