"""One GET of a JSON document, with a deadline and a size limit. Credentials are sent only to the configured origin."""

import json
import logging
import math
import re
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import TYPE_CHECKING, Any

import httpx

from secondsource.checkers.interface import Outage, ReadContext, require_environment_variable
from secondsource.checkers.request_errors import (
    BudgetExhaustedError,
    KeyRejectedError,
    KeyStatusError,
    RateLimitError,
    RequestFailedError,
)
from secondsource.files.cells import JsonNumber
from secondsource.policy import System

if TYPE_CHECKING:
    from secondsource.checkers.oauth import TokenProvider

MAX_BODY_BYTES = 2_000_000
MAX_REDIRECTS = 3
THREAD_PREFIX = "secondsource-http"
NO_VALUE_STATUSES = (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# These are about the account or the form of every request, so they are failures even if no key has been answered.
SYSTEM_STATUSES = (401, 402, 403, 405, 406, 407, 415, 426)
ANONYMOUS_HEADERS = {"Accept": "application/json", "Accept-Encoding": "gzip", "User-Agent": "secondsource"}
_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")


def _is_from_other_thread(record: logging.LogRecord) -> bool:
    return not threading.current_thread().name.startswith(THREAD_PREFIX)


# These loggers record each URL, which contains a subject. Records of other httpx users in the process are kept.
for _name in ("httpx", "httpcore.connection", "httpcore.http11", "httpcore.http2", "httpcore.proxy"):
    logging.getLogger(_name).addFilter(_is_from_other_thread)


@dataclass(frozen=True)
class Reply:
    """A response that answers the request.

    Attributes:
        document: The parsed JSON object or list, or None if the system has no resource at the URL.
        read_time: When the content was current according to the headers, or None if they are invalid.
        assumed_age: The `max-age` that was subtracted from `Date` because the response had no `Age`.
        is_anonymous: A redirect removed the request's credentials.
        status: The HTTP status.
        has_next_link: It has a `Link` header with `rel="next"`.
        next_url: That link's target, if it is within the origin.
    """

    document: Any
    read_time: datetime | None
    assumed_age: timedelta
    is_anonymous: bool
    status: int
    has_next_link: bool
    next_url: str | None


@dataclass
class _Exchange:
    """The state that a request shares with its redirects."""

    url: httpx.URL
    context: ReadContext
    deadline: float
    request_count: int = 0


class Fetcher:
    """A thread-safe HTTP client for one system.

    Args:
        system: The system's settings.
    """

    def __init__(self, system: System) -> None:
        self._timeout_seconds = system.timeout.total_seconds()
        self._headers = _load_headers(system.headers_env) if system.headers_env else {}
        self._tokens: TokenProvider | None = None
        if system.oauth:
            from secondsource.checkers import oauth

            self._tokens = oauth.TokenProvider(system.oauth, self._timeout_seconds)
        self._client = httpx.Client(
            headers=ANONYMOUS_HEADERS,
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=system.concurrency),
            follow_redirects=True,
            max_redirects=MAX_REDIRECTS,
            event_hooks={"request": [_prepare_request], "response": [_discard_redirect_body]},
        )
        self._resume_time = time.monotonic()  # a Retry-After applies to every read of this process

    def close(self) -> None:
        """Close all connections."""
        self._client.close()
        if self._tokens:
            self._tokens.close()

    def fetch_reply(self, url: str, context: ReadContext) -> Reply:
        """GET `url`, and charge each request to the budget of `context`.

        Raises:
            RequestError: The subclass tells the caller how to continue.
            Outage: The credentials are invalid.
        """
        if (wait_seconds := self._resume_time - time.monotonic()) > 0:
            raise RateLimitError(wait_seconds)
        token = self._tokens.get_access_token() if self._tokens else None
        response, body = self._send_request(url, token, context)
        if self._tokens and response.status_code == HTTPStatus.UNAUTHORIZED and not response.history:
            response, body = self._send_request(url, self._tokens.get_access_token(rejected_token=token), context)

        status, retry_after = response.status_code, _parse_retry_after(response.headers, context)
        if retry_after is not None and status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            self._resume_time = max(self._resume_time, time.monotonic() + retry_after)
            raise RateLimitError(retry_after)
        original_url = httpx.URL(url)
        has_credentials = bool(self._headers or self._tokens or original_url.userinfo or original_url.query)
        is_anonymous = has_credentials and bool(response.history)
        self._check_status(response, is_anonymous)
        document = None if status in NO_VALUE_STATUSES else _parse_document(body)
        links = [link["url"] for link in response.links.values() if "next" in link.get("rel", "").lower().split()]
        next_url = _resolve_link(links[0], response.url, original_url) if links else None
        return Reply(document, *_parse_read_time(response.headers), is_anonymous, status, bool(links), next_url)

    def _send_request(self, url: str, token: str | None, context: ReadContext) -> tuple[httpx.Response, bytes]:
        headers = httpx.Headers(self._headers)
        if token:
            headers["Authorization"] = f"Bearer {token}"
        try:
            exchange = _Exchange(httpx.URL(url), context, time.monotonic() + self._timeout_seconds)
            request = self._client.build_request("GET", url, headers=headers, extensions={"exchange": exchange})
            with closing(self._client.send(request, stream=True)) as response:
                return response, _read_body(response, exchange.deadline) if response.is_success else b""
        except httpx.InvalidURL:
            raise KeyRejectedError("the URL is not valid") from None
        except httpx.TooManyRedirects:
            raise RequestFailedError(f"the system redirects more than {MAX_REDIRECTS} times") from None
        except httpx.DecodingError:
            raise RequestFailedError("the response cannot be decompressed") from None
        except httpx.TimeoutException:
            raise RequestFailedError(f"no answer within the timeout of {self._timeout_seconds:g} s") from None
        except httpx.HTTPError as error:
            cause = "its certificate is not trusted" if "CERTIFICATE_VERIFY" in str(error) else type(error).__name__
            raise RequestFailedError(f"no answer from the system: {cause}", is_transient=True) from None

    def _check_status(self, response: httpx.Response, is_anonymous: bool) -> None:
        status = response.status_code
        if status in (HTTPStatus.OK, HTTPStatus.NON_AUTHORITATIVE_INFORMATION, *NO_VALUE_STATUSES):
            return
        message = f"the system answers {status}"
        if is_anonymous:
            message += " after a redirect, where no credential is sent: set url to the redirect's target"
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise RateLimitError(None)
        if status == HTTPStatus.UNAUTHORIZED and not is_anonymous:
            setting = "oauth" if self._tokens else "headers_env"
            raise Outage(f"{message}: check the credentials in {setting}", retry=False)
        if response.is_server_error or status == HTTPStatus.REQUEST_TIMEOUT:
            raise RequestFailedError(message, is_transient=True)
        if response.is_client_error and status not in SYSTEM_STATUSES:
            raise KeyStatusError(message)
        raise RequestFailedError(message)


def _get_origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _resolve_link(target: str, base_url: httpx.URL, original_url: httpx.URL) -> str | None:
    """Resolve `target` against `base_url`, with the login of `original_url`. Return None if it leaves that origin."""
    with suppress(httpx.InvalidURL, ValueError):
        if _get_origin(url := base_url.join(target)) == _get_origin(original_url):
            return str(url.copy_with(userinfo=original_url.userinfo))
    return None


def _prepare_request(request: httpx.Request) -> None:
    """Charge `request` to the budget and set its timeout. For a redirect, check the origin and remove credentials."""
    exchange: _Exchange = request.extensions["exchange"]
    if exchange.request_count:
        url = request.url
        if _get_origin(url) != _get_origin(exchange.url):
            raise RequestFailedError("the system redirects to another host, which is not followed")
        request.headers = httpx.Headers(ANONYMOUS_HEADERS | {"Host": url.netloc.decode()})
    if not exchange.context.acquire_request():
        raise BudgetExhaustedError
    exchange.request_count += 1
    request.extensions["timeout"] = httpx.Timeout(_get_remaining_seconds(exchange.deadline)).as_dict()


def _discard_redirect_body(response: httpx.Response) -> None:
    """Prevent httpx from reading a redirect's body, which it would do without a size limit."""
    if response.has_redirect_location and isinstance(response.stream, httpx.SyncByteStream):
        response.stream.close()
        response.stream = httpx.ByteStream(b"")


def _get_remaining_seconds(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise httpx.ReadTimeout("the deadline has passed")
    return seconds


def _read_body(response: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise KeyRejectedError(f"the response is over the limit of {MAX_BODY_BYTES:,} bytes")
        _get_remaining_seconds(deadline)
    return bytes(body)


def _parse_document(body: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        if isinstance(document := json.loads(body, parse_int=str, parse_float=JsonNumber), dict | list):
            return document
    raise RequestFailedError("the response is not a JSON object or list")


def _parse_date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        timestamp = parsedate_to_datetime(text)
        return timestamp.replace(tzinfo=timestamp.tzinfo or UTC)  # HTTP dates are in GMT
    return None


def _parse_read_time(headers: httpx.Headers) -> tuple[datetime | None, timedelta]:
    """Return `Date` less the response's age, and the part of that age that is assumed from `max-age`."""
    with suppress(ValueError, OverflowError):
        if date := _parse_date(headers.get("Date", "")):
            if "Age" in headers:
                return date - timedelta(seconds=max(0, *map(int, headers["Age"].split(",")))), timedelta()
            max_age = _parse_max_age(headers)
            return date - max_age, max_age
    return None, timedelta()


def _parse_max_age(headers: httpx.Headers) -> timedelta:
    """Return how long a shared cache may serve the response."""
    directives = [directive.lower() for directive in headers.get_list("Cache-Control", split_commas=True)]
    if {"no-store", "no-cache", "private"}.intersection(directives):
        return timedelta()
    matches = (re.fullmatch(r'(?:max-age|s-maxage)="?(\d+)"?', directive) for directive in directives)
    return timedelta(seconds=max((int(match[1]) for match in matches if match), default=0))


def _parse_retry_after(headers: httpx.Headers, context: ReadContext) -> float | None:
    text = headers.get("Retry-After", "")
    with suppress(ValueError):
        return max(0, float(text)) if math.isfinite(float(text)) else None
    if retry_time := _parse_date(text):
        return max(0, (retry_time - (_parse_date(headers.get("Date", "")) or context.get_time())).total_seconds())
    return None


def _load_headers(variable: str) -> dict[str, str]:
    try:
        headers = {name: value.strip() for name, value in json.loads(require_environment_variable(variable)).items()}
    except (ValueError, AttributeError):
        raise Outage(f'{variable} must hold a JSON object of strings: {{"Header": "value"}}', retry=False) from None
    if not all(
        _HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable() for name, value in headers.items()
    ):
        raise Outage(f"{variable} holds a character that is not valid in an HTTP header", retry=False)
    return headers
