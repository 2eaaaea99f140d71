"""Authenticates a reviewer by a token cookie or by a trusted proxy's header."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import AfterValidator

from secondsource.errors import UsageError
from secondsource.review.decisions import validate_reviewer_name
from secondsource.review.tokens import authenticate_token
from secondsource.store.repositories.tokens import Principal, has_scoped_token
from secondsource.web.dependencies import StoreConnection, get_app_context
from secondsource.web.rendering import render_page

router = APIRouter()


class AuthenticationRequiredError(Exception):
    """The request has no valid token, and no trusted proxy names its reviewer."""


def _sanitize_redirect_path(path: str) -> str:
    """Return `path` if it is a page of this application, or else "/". This prevents an open redirect."""
    return (
        path
        if path.startswith(("/?", "/cases/", "/console", "/rulings")) and path.isascii() and path.isprintable()
        else "/"
    )


RedirectPath = Annotated[str, AfterValidator(_sanitize_redirect_path)]


def _authenticate_reviewer(request: Request, connection: StoreConnection) -> Principal:
    proxy_name = _get_proxy_reviewer_name(request)
    # The proxy's header grants every scope, so it is not enough for a reviewer who was ever bound to one.
    principal = Principal(proxy_name) if proxy_name and not has_scoped_token(connection, proxy_name) else None
    if principal is None and (token := request.cookies.get(get_app_context(request).cookie_name)):
        # Looked up on every request, so that a revocation takes effect at once.
        principal, request.state.has_token = authenticate_token(connection, token), True
    if principal is None:
        raise AuthenticationRequiredError
    request.state.reviewer = principal
    if principal.read_only and request.method != "GET":
        raise HTTPException(403, "Your token is read-only.")
    return principal


Reviewer = Annotated[Principal, Depends(_authenticate_reviewer)]


def _get_proxy_reviewer_name(request: Request) -> str | None:
    settings = get_app_context(request).settings
    if not (settings.proxy_header and request.client and (names := request.headers.getlist(settings.proxy_header))):
        return None
    peer_address = ip_address(request.client.host)
    if not any(peer_address in ip_network(network) for network in settings.trusted_proxies):
        return None
    # A second header means that the proxy added its own to one that the browser sent.
    if len(names) == 1:
        with suppress(UsageError, UnicodeDecodeError):
            return validate_reviewer_name(names[0].encode("latin-1").decode())
    raise HTTPException(403, f"The proxy's {settings.proxy_header} header does not name exactly one reviewer.")


def handle_unauthenticated_request(request: Request, _: Exception) -> Response:
    """Redirect a GET `request` to the sign-in form, and answer any other with 401."""
    # Each form posts to its own page's URL, apart from these suffixes.
    page_path = request.url.path.removesuffix("/reopen").removesuffix("/correct")
    requested_path = page_path + (f"?{request.url.query}" if request.url.query else "")
    if request.method == "GET":
        return _redirect_to_sign_in(requested_path)
    return render_page(
        request,
        "sign_in",
        401,
        to=_sanitize_redirect_path(requested_path),
        error="You are signed out, so nothing was changed.",
    )


def _redirect_to_sign_in(return_path: str) -> Response:
    return RedirectResponse("/sign-in" + ("" if return_path == "/" else f"?{urlencode({'to': return_path})}"), 303)


@router.get("/sign-in")
def show_sign_in_form(request: Request, to: Annotated[RedirectPath, Query()] = "/") -> Response:
    """Render the sign-in form, which redirects to the path `to`."""
    return render_page(request, "sign_in", to=to, error=None)


@router.post("/sign-in")
def sign_in(
    request: Request,
    connection: StoreConnection,
    token: Annotated[str, Form()] = "",
    to: Annotated[RedirectPath, Form()] = "/",
) -> Response:
    """Store `token` in a cookie if it is valid, and redirect to the path `to`."""
    if authenticate_token(connection, token) is None:
        return render_page(request, "sign_in", 401, to=to, error="That token is unknown, revoked or expired.")
    response = RedirectResponse(to, 303)
    is_https = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        get_app_context(request).cookie_name, token.strip(), httponly=True, samesite="lax", secure=is_https
    )
    return response


@router.post("/sign-out")
def sign_out(request: Request, to: Annotated[RedirectPath, Form()] = "/") -> Response:
    """Delete the token cookie. The next sign-in returns to the path `to`."""
    response = _redirect_to_sign_in(to)
    response.delete_cookie(get_app_context(request).cookie_name)
    return response
