"""Renders the templates. Their output is escaped, and invisible characters appear as code points."""

from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from itertools import groupby
from typing import Any
from urllib.parse import quote

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from secondsource.errors import Refused, UsageError
from secondsource.formatting import format_count, format_duration_in_words, is_hidden, reveal_hidden_characters
from secondsource.reports import case_messages, differences, lookalikes
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.reasons import Reason

# Without their prefixes, these codes would have the same label.
RULING_LABELS = {Reason.PROMOTE_REVIEWED: "approved", Reason.DROP_REVIEWED: "rejected"}


def _finalize_output(value: Any) -> Any:
    return reveal_hidden_characters(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _highlight_characters(text: str, whole_text: str | None = None) -> Markup:
    """Highlight the hidden and look-alike characters of `text`, which may be a part of `whole_text`.

    The highlight distinguishes a revealed character from literal text such as `⟨U+200B⟩`.
    """
    suspects = set(lookalikes.find_lookalikes(whole_text or text))
    if not suspects and text.isascii() and text.isprintable():
        return escape(text)

    def get_css_class(character: str) -> str:
        return "hidden-character" if is_hidden(character) else "lookalike" if character in suspects else ""

    runs = ((name, reveal_hidden_characters("".join(run))) for name, run in groupby(text, get_css_class))
    span = Markup('<span class="%s">%s</span>')
    return Markup().join(span % (name, run) if name else run for name, run in runs)


def _format_reason_label(reason_code: str) -> str:
    reason = Reason(reason_code)
    return RULING_LABELS.get(reason) or reason.lower().removeprefix(f"{reason.decision}_").replace("_", " ")


def _format_timestamp(timestamp: datetime) -> str:
    return f"{timestamp.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z"


TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    finalize=_finalize_output,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters |= {
    "highlight": _highlight_characters,
    "find_lookalikes": lookalikes.find_lookalikes,
    "format_reason": _format_reason_label,
    "format_timestamp": _format_timestamp,
    "format_number": "{:,}".format,
    "format_count": format_count,
    "format_duration": format_duration_in_words,
    # Also used for form values, since a browser normalizes their line breaks.
    "url_quote": partial(quote, safe=""),
}
TEMPLATES.globals |= {
    "CaseKind": CaseKind,
    "Reason": Reason,
    "case_messages": case_messages,
    "differences": differences,
    "lookalikes": lookalikes,
}


def get_status_code(error: Refused | UsageError | None) -> int:
    """Return the HTTP status of a page that reports `error`."""
    return 200 if error is None else 409 if isinstance(error, Refused) else 400


def render_page(request: Request, template_name: str, status_code: int = 200, **context: Any) -> HTMLResponse:
    """Render `template_name` with `context` and the reviewer of `request`.

    `back_url` in `context` is the queue or case that the reviewer is working on. Links keep it, and so its filters.
    """
    session = {name: getattr(request.state, name, None) for name in ("reviewer", "has_token")}
    session |= {"back_url": "", "section": "queue"}
    return HTMLResponse(TEMPLATES.get_template(f"{template_name}.html").render(session | context), status_code)


def render_error(request: Request, status_code: int, message: str) -> HTMLResponse:
    """Render the error page for `status_code`, with `message`."""
    return render_page(request, "error", status_code, title=HTTPStatus(status_code).phrase, message=message)
