"""Middleware that rejects cross-site and oversized requests, and sets the security headers."""

import logging
import traceback
from collections.abc import Awaitable, Callable

from fastapi import Request, Response

from secondsource.web.rendering import render_error

MAX_FORM_BYTES = 256 << 10
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
SAFE_METHODS = ("GET", "HEAD")

logger = logging.getLogger(__name__)


async def secure_request(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    """Reject `request` or pass it to `call_next`, and add the security headers to the response."""
    try:
        response = _build_rejection(request) or await call_next(request)
    except Exception as error:
        # The message may contain a subject or a value, so only the type and the traceback are logged.
        logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        response = render_error(request, 500, "An internal error occurred. The server's log has the traceback.")
    response.headers.update(SECURITY_HEADERS)
    response.headers["Cache-Control"] = "no-cache" if request.url.path.startswith("/static/") else "no-store"
    return response


def _build_rejection(request: Request) -> Response | None:
    if _is_cross_site(request):
        return render_error(request, 403, "Cross-site requests are refused.")
    if request.method not in SAFE_METHODS:
        if "transfer-encoding" in request.headers:
            return render_error(request, 411, "A form must be sent with Content-Length, not Transfer-Encoding.")
        if int(request.headers.get("content-length", 0)) > MAX_FORM_BYTES:
            return render_error(request, 413, f"A form must have at most {MAX_FORM_BYTES:,} bytes.")
    return None


def _is_cross_site(request: Request) -> bool:
    """Use the headers that a browser sets and a page cannot forge. Top-level navigation is allowed."""
    headers = request.headers
    if fetch_site := headers.get("sec-fetch-site"):
        is_navigation = request.method in SAFE_METHODS and headers.get("sec-fetch-dest") == "document"
        return fetch_site not in ("same-origin", "none") and not is_navigation
    # Over plain HTTP to a remote host, a browser sends Origin but no Sec-Fetch headers.
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")
