"""Access tokens from the OAuth 2 client credentials grant."""

import re
import threading
import time
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import OAuth2Client
from tenacity import Retrying, retry_if_exception, stop_after_attempt, stop_after_delay, wait_exponential

from secondsource.checkers.interface import Outage, require_environment_variable
from secondsource.policy.oauth import OAuth

MAX_REFRESH_LEEWAY_SECONDS = 60
# Any other text from the token endpoint could quote the client secret, so it stays out of messages.
_STANDARD_ERROR_CODES = (
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "invalid_scope",
    "unauthorized_client",
    "unsupported_grant_type",
    "access_denied",
)


class TokenProvider:
    """Caches one access token for all threads, and replaces it before it expires.

    Args:
        settings: The system's `oauth` table.
        timeout_seconds: The timeout of a request to the token endpoint.
    """

    def __init__(self, settings: OAuth, timeout_seconds: float) -> None:
        self._settings = settings
        self._client = OAuth2Client(
            require_environment_variable(settings.client_id_env),
            require_environment_variable(settings.client_secret_env),
            token_endpoint_auth_method=settings.auth_method,
            scope=settings.scope,
            timeout=timeout_seconds,
        )
        self._retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, Outage) and error.retry),
            stop=stop_after_attempt(3) | stop_after_delay(timeout_seconds),
            wait=wait_exponential(multiplier=0.25),
            reraise=True,
        )
        self._lock = threading.Lock()
        self._access_token: str | None = None
        self._refresh_time: float | None = None
        self._last_failure: tuple[float, str] | None = None

    def get_access_token(self, rejected_token: str | None = None) -> str:
        """Return a current access token, or raise Outage.

        Args:
            rejected_token: A token to which the system answered 401. It is replaced if it is still the cached one.
        """
        call_time = time.monotonic()
        with self._lock:
            if self._last_failure and self._last_failure[0] >= call_time:  # it failed while this thread waited
                raise Outage(self._last_failure[1], retry=False)
            is_expiring = self._refresh_time is not None and time.monotonic() >= self._refresh_time
            if self._access_token is None or self._access_token == rejected_token or is_expiring:
                try:
                    self._access_token, self._refresh_time = self._retrying(self._fetch_token)
                except Outage as outage:
                    self._last_failure = time.monotonic(), str(outage)
                    raise
            return self._access_token

    def close(self) -> None:
        """Close the connections to the token endpoint."""
        self._client.close()

    def _fetch_token(self) -> tuple[str, float | None]:
        """Return a new access token, and the monotonic time at which to replace it if it expires."""
        settings, request_time = self._settings, time.monotonic()
        parameters: dict[str, Any] = settings.model_dump(include={"audience", "resource"}, exclude_none=True)
        try:
            token = self._client.fetch_token(settings.token_url, grant_type="client_credentials", **parameters)
            lifetime = float(token.get("expires_in") or 0)
        except Exception as error:  # Authlib passes on the errors of its HTTP client and of the JSON parser
            if isinstance(error, AuthlibBaseError) and error.error in _STANDARD_ERROR_CODES:
                raise Outage(
                    f"oauth.token_url answers {error.error}: check {settings.client_id_env}, "
                    f"{settings.client_secret_env}, oauth.scope and oauth.auth_method",
                    retry=False,
                ) from None
            raise Outage(f"oauth.token_url returned no token: {type(error).__name__}") from None
        access_token = token.get("access_token")
        if not isinstance(access_token, str) or not re.fullmatch("[!-~]+", access_token):
            raise Outage("the response of oauth.token_url has no valid access_token", retry=False)
        leeway = min(MAX_REFRESH_LEEWAY_SECONDS, lifetime / 2)
        return access_token, request_time + lifetime - leeway if lifetime > 0 else None
