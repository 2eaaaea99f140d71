"""The routes that list, show, resolve and reopen cases."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal
from urllib.parse import unquote, urlencode

from fastapi import APIRouter, Depends, Form, HTTPException, Path, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from secondsource.errors import Refused, UsageError
from secondsource.reports import cases
from secondsource.review import corrections
from secondsource.review.decisions import MAX_CASE_ID, CanonicalValue
from secondsource.review.service import record_case_view
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.repositories import review_cases
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.review import CaseVersion
from secondsource.store.repositories.review_cases import Resolution
from secondsource.web.authentication import Reviewer
from secondsource.web.dependencies import NameParameter, StoreConnection, get_app_context
from secondsource.web.rendering import get_status_code, render_page
from secondsource.web.scopes import can_access_case, resolve_scope_filter

PAGE_SIZE = 50
OTHER_VALUE = "other"
# What a reopening did to the fact that the ruling had displaced. It is "done" if there was none.
ReopenOutcome = Literal["restored", "unsupported", "done"]

router = APIRouter()


@dataclass
class QueueSelection:
    """The queue's `filters` by column, and the query parameters that carry them from case to case."""

    field: str
    reason: str
    scope: str
    filters: dict[str, str | None]

    def build_url(self, case_id: int | None = None, suffix: str = "", **extra_parameters: object) -> str:
        """Return the URL of `case_id` plus `suffix`, or of the queue, with filters and `extra_parameters`."""
        parameters = {"field": self.field, "reason": self.reason, "scope": self.scope} | extra_parameters
        query = urlencode({name: value for name, value in parameters.items() if value})
        return ("/" if case_id is None else f"/cases/{case_id}{suffix}") + (f"?{query}" if query else "")


class RulingForm(BaseModel):
    """The form that resolves a case. `size` and `mark` are the version that was shown."""

    # "retract" rejects the candidates, and retracts the current fact.
    verdict: Literal["approve", "reject", "retract"]
    size: int = Field(ge=0, le=MAX_CASE_ID)
    mark: int = Field(ge=0, le=MAX_CASE_ID)
    # "=" and a value that the page showed, or OTHER_VALUE.
    choice: str = ""
    other: str = ""
    note: str = ""

    @property
    def value(self) -> str | None:
        """The value to approve, or None if the form chose none. Raise UsageError if it has two."""
        if self.verdict != "approve":
            return None
        if not self.choice.startswith("="):
            return self.other if self.choice == OTHER_VALUE or self.other else None
        if self.other.strip():
            raise UsageError("A value is selected, and another is typed. Clear the typed one, or select it.")
        return CanonicalValue(unquote(self.choice[1:]))


class ReopenForm(BaseModel):
    """The form that reopens a case. `resolved_at` identifies the ruling that was shown."""

    resolved_at: datetime
    note: str = ""


def _parse_selection(
    reviewer: Reviewer,
    connection: StoreConnection,
    field: NameParameter = "",
    reason: Reason | Literal[""] = "",
    scope: NameParameter = "",
) -> QueueSelection:
    scope_filter = resolve_scope_filter(connection, reviewer, scope)
    filters = {"field": field or None, "reason_code": str(reason) or None, "scope": scope_filter}
    return QueueSelection(field, reason, scope if reviewer.scope is None else "", filters)


def _authorize_case(
    reviewer: Reviewer, connection: StoreConnection, case_id: Annotated[int, Path(ge=0, le=MAX_CASE_ID)]
) -> int:
    if not can_access_case(connection, reviewer, case_id):
        raise _build_not_found_error(case_id)
    return case_id


def _load_last_resolution(
    reviewer: Reviewer, connection: StoreConnection, done: Annotated[int | None, Query(ge=0, le=MAX_CASE_ID)] = None
) -> Resolution | None:
    return (
        review_cases.find_resolution(connection, done) if done and can_access_case(connection, reviewer, done) else None
    )


# Each of these dependencies enforces the reviewer's scope, so a route takes no case id or filter in any other way.
CurrentSelection = Annotated[QueueSelection, Depends(_parse_selection)]
AuthorizedCaseId = Annotated[int, Depends(_authorize_case)]
LastResolution = Annotated[Resolution | None, Depends(_load_last_resolution)]


@router.get("/")
def show_queue(
    request: Request,
    connection: StoreConnection,
    selection: CurrentSelection,
    last_resolution: LastResolution,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    """Render one `page` of the open cases that match `selection`."""
    filters = selection.filters
    counts_by_field, counts_by_reason, case_count = Counter[str](), Counter[str](), 0
    # Each filter's choices are counted with only the other filters applied.
    for row in review_cases.count_open_cases(connection, {"scope": filters["scope"]}):
        matches_field, matches_reason = (filters[name] in (None, row[name]) for name in ("field", "reason_code"))
        counts_by_field[row["field"]] += row["case_count"] * matches_reason
        counts_by_reason[row["reason_code"]] += row["case_count"] * matches_field
        case_count += row["case_count"] * (matches_field and matches_reason)
    page_count = max(1, math.ceil(case_count / PAGE_SIZE))
    page = min(page, page_count)
    return render_page(
        request,
        "queue",
        selection=selection,
        back_url=selection.build_url(page=page if page > 1 else None),
        rows=review_cases.list_queue_page(connection, filters, (page - 1) * PAGE_SIZE, PAGE_SIZE),
        counts_by_field=counts_by_field,
        counts_by_reason=counts_by_reason,
        case_count=case_count,
        page=page,
        page_count=page_count,
        last_resolution=last_resolution,
    )


@router.get("/rulings")
def show_rulings(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    selection: CurrentSelection,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    """Render one `page` of the rulings that `reviewer` may see, newest first. `selection` applies only to its links."""
    page_count = max(1, math.ceil(review_cases.count_resolutions(connection, reviewer.scope) / PAGE_SIZE))
    page = min(page, page_count)
    resolutions = review_cases.list_resolutions(connection, reviewer.scope, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    return render_page(
        request,
        "rulings",
        section="rulings",
        selection=selection,
        rows=[(row, corrections.get_reopen_refusal(connection, row["case_id"])) for row in resolutions],
        page=page,
        page_count=page_count,
    )


@router.get("/cases/{case_id}")
def show_case(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    case_id: AuthorizedCaseId,
    selection: CurrentSelection,
    last_resolution: LastResolution,
    reopened: ReopenOutcome | None = None,
) -> Response:
    """Render the case `case_id` with its evidence, and the outcome of the request that `reopened` it."""
    return _render_case(
        request, reviewer, connection, case_id, selection, last_resolution=last_resolution, reopen_outcome=reopened
    )


@router.post("/cases/{case_id}")
def resolve_case(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    case_id: AuthorizedCaseId,
    selection: CurrentSelection,
    ruling: Annotated[RulingForm, Form()],
) -> Response:
    """Apply `ruling` to the case `case_id`, and redirect to the next case of `selection`."""
    try:
        get_app_context(request).review_service.resolve_case(
            connection,
            case_id,
            reviewer.name,
            approve=ruling.verdict == "approve",
            retract=ruling.verdict == "retract",
            value=ruling.value,
            note=ruling.note,
            version=CaseVersion(ruling.size, ruling.mark),
        )
    except (Refused, UsageError) as error:
        return _render_case(request, reviewer, connection, case_id, selection, error=error, ruling=ruling)
    next_case_id = review_cases.find_next_case_id(connection, case_id, selection.filters)
    return RedirectResponse(selection.build_url(next_case_id, done=case_id), 303)


@router.post("/cases/{case_id}/reopen")
def reopen_case(
    request: Request,
    reviewer: Reviewer,
    connection: StoreConnection,
    case_id: AuthorizedCaseId,
    selection: CurrentSelection,
    form: Annotated[ReopenForm, Form()],
) -> Response:
    """Undo the ruling that `form` names on the case `case_id`, and redirect to the case."""
    try:
        resolution = review_cases.find_resolution(connection, case_id)
        if resolution and resolution["resolved_at"] != form.resolved_at:
            raise Refused(f"Case {case_id} has had another ruling since it was shown. Review it again.")
        reopening = corrections.reopen_case(connection, case_id, reviewer.name, note=form.note)
    except (Refused, UsageError) as error:
        return _render_case(request, reviewer, connection, case_id, selection, error=error)
    outcome = "unsupported" if reopening.unsupported_values else "restored" if reopening.restored_values else "done"
    return RedirectResponse(selection.build_url(case_id, reopened=outcome), 303)


def _render_case(
    request: Request,
    reviewer: Reviewer,
    connection: Connection,
    case_id: int,
    selection: QueueSelection,
    *,
    last_resolution: Resolution | None = None,
    reopen_outcome: ReopenOutcome | None = None,
    error: Refused | UsageError | None = None,
    ruling: RulingForm | None = None,
) -> Response:
    if (case := cases.load_case(connection, case_id)) is None:
        raise _build_not_found_error(case_id)
    version = CaseVersion(case.size, case.mark)
    # An invalid form does not reset the time at which the case was shown.
    if not reviewer.read_only and (ruling is None or version != (ruling.size, ruling.mark)):
        record_case_view(connection, case_id, version, reviewer.name)
    policy = get_current_policy(connection).policy
    return render_page(
        request,
        "case",
        get_status_code(error),
        back_url=selection.build_url(case_id),
        reopen_refusal=case.resolution and corrections.get_reopen_refusal(connection, case_id),
        case=case,
        field_policy=policy.fields.get(case.field),
        system_policy=policy.systems.get(case.system) if case.system else None,
        adopting_fields=[
            name for name, field in policy.fields.items() if name in case.held_fields and field.on_change == "adopt"
        ],
        reopen_outcome=reopen_outcome,
        selection=selection,
        previous_case_id=review_cases.find_previous_case_id(connection, case_id, selection.filters),
        next_case_id=review_cases.find_next_case_id(connection, case_id, selection.filters),
        last_resolution=last_resolution,
        error=error and str(error),
        submitted_form=ruling,
    )


def _build_not_found_error(case_id: int) -> HTTPException:
    return HTTPException(404, f"There is no case {case_id}.")
