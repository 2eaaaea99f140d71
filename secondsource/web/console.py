"""The console: a subject's history on one timeline, and the retraction and correction of its facts."""

import math
from dataclasses import dataclass
from operator import itemgetter
from typing import Annotated
from urllib.parse import unquote, urlencode

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from secondsource.errors import Refused, UsageError
from secondsource.reports.subject_history import KeyHistory, load_subject_history
from secondsource.reports.timeline import build_timeline
from secondsource.review import corrections
from secondsource.review.decisions import CanonicalValue
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.records import Record
from secondsource.store.repositories.listings import stream_facts
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.review_cases import list_subjects_with_prefix
from secondsource.store.repositories.tokens import Principal
from secondsource.web.authentication import RedirectPath, Reviewer
from secondsource.web.dependencies import NameParameter, StoreConnection, get_app_context
from secondsource.web.rendering import get_status_code, render_page
from secondsource.web.scopes import require_scope_access, resolve_scope_filter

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

    def build_url(self, suffix: str = "", **changes: object) -> str:
        """Return the URL of this query's first page plus `suffix`, with `changes` to its parameters."""
        parameters = {"subject": self.subject, "scope": self.scope, "back": self.back != "/" and self.back} | changes
        return f"/console{suffix}?" + urlencode({name: value for name, value in parameters.items() if value})


class RetractionForm(BaseModel):
    """The form that retracts a fact. `value` is the one that was shown, percent-encoded."""

    field: NameParameter
    scope: NameParameter = ""
    value: str
    note: str = ""


class CorrectionForm(BaseModel):
    """The form that makes `value`, or else the percent-encoded `restored_value`, a fact.

    `shown_value` is the percent-encoded fact that it replaces, which is empty if the key had none or is a set.
    """

    field: NameParameter
    scope: NameParameter = ""
    value: str = ""
    restored_value: str = ""
    shown_value: str = ""
    note: str = ""


CurrentQuery = Annotated[ConsoleQuery, Depends()]


@router.get("/console")
def show_console(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    query: CurrentQuery,
    retracted: int | None = None,
    corrected: bool = False,
) -> Response:
    """Render one page of the history that `query` selects, or the subjects that start with its subject.

    `retracted` is the ledger id of a retraction to confirm. `corrected` confirms the reviewer's latest approval.
    """
    return _render_console(request, reviewer, connection, query, retraction_id=retracted, confirms_correction=corrected)


@router.post("/console")
def retract_fact(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    query: CurrentQuery,
    form: Annotated[RetractionForm, Form()],
) -> Response:
    """Retract the fact that `form` names for the subject of `query`, and redirect to the subject's history."""
    require_scope_access(reviewer, form.scope)
    value = CanonicalValue(unquote(form.value))
    try:
        retraction = corrections.retract_fact(
            connection, query.subject, form.field, reviewer.name, value=value, scope=form.scope, note=form.note
        )
    except (Refused, UsageError) as error:
        return _render_console(request, reviewer, connection, query, error=error)
    return RedirectResponse(query.build_url(retracted=retraction.ledger_id), 303)


@router.post("/console/correct")
def correct_fact(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    query: CurrentQuery,
    form: Annotated[CorrectionForm, Form()],
) -> Response:
    """Make the value of `form` a fact for the subject of `query`, and redirect to the subject's history."""
    require_scope_access(reviewer, form.scope)
    value = CanonicalValue(unquote(form.restored_value)) if form.restored_value else form.value
    try:
        if form.field not in get_current_policy(connection).policy.set_fields:
            filters = {"subject": query.subject, "field": form.field, "scope": form.scope}
            fact_values = [fact["value"] for fact in stream_facts(connection, filters)]
            if next(iter(fact_values), "") != unquote(form.shown_value):
                raise Refused(f"Nothing was corrected: {form.field} has changed since it was shown. Review it again.")
        get_app_context(request).review_service.correct_fact(
            connection, query.subject, form.field, value, reviewer.name, scope=form.scope, note=form.note
        )
    except (Refused, UsageError) as error:
        return _render_console(request, reviewer, connection, query, error=error)
    return RedirectResponse(query.build_url(corrected=1), 303)


def _render_console(
    request: Request,
    reviewer: Principal,
    connection: Connection,
    query: ConsoleQuery,
    *,
    retraction_id: int | None = None,
    confirms_correction: bool = False,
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
    retractions = (row for key in keys for row in _list_active_retractions(key))
    return render_page(
        request,
        "console",
        get_status_code(error),
        section="console",
        query=query,
        fields=get_current_policy(connection).policy.fields,
        back_url=query.back,
        keys=[(key, _list_active_retractions(key)) for key in keys[:MAX_LISTED_KEYS]],
        key_count=len(keys),
        events=events[(page - 1) * EVENTS_PER_PAGE : page * EVENTS_PER_PAGE],
        page=page,
        page_count=page_count,
        similar_subjects=similar_subjects[:MAX_SUGGESTED_SUBJECTS],
        has_more_subjects=len(similar_subjects) > MAX_SUGGESTED_SUBJECTS,
        retraction=next((row for row in retractions if row["ledger_id"] == retraction_id), None),
        correction=_find_last_approval(keys, reviewer.name) if confirms_correction else None,
        error=error and str(error),
    )


def _list_active_retractions(key: KeyHistory) -> list[Record]:
    """Return the ledger rows that retracted a value of `key` which has not been a fact since."""
    last_changes = {
        row["asserted_value"]: row for row in key.decisions if row["kind"] == "demotion" or row["decision"] == "promote"
    }
    # A reopening demotes the approved fact with the same reason code.
    reopening_times = {row["decided_at"] for row in key.decisions if row["kind"] == "reopening"}
    return [
        row
        for row in last_changes.values()
        if row["reason_code"] == Reason.DROP_RETRACTED and row["decided_at"] not in reopening_times
    ]


def _find_last_approval(keys: list[KeyHistory], reviewer_name: str) -> Record | None:
    approvals = (
        row
        for key in keys
        for row in key.decisions
        if row["reason_code"] == Reason.PROMOTE_REVIEWED and row["actor"] == f"reviewer:{reviewer_name}"
    )
    return max(approvals, key=itemgetter("ledger_id"), default=None)
