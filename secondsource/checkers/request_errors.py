"""The ways in which an HTTP request or a Python call can fail. No message contains a subject, value or secret."""

from typing import Any


class RequestError(Exception):
    """A request produced no answer."""


class KeyRejectedError(RequestError):
    """The failure is specific to the key, such as an invalid URL."""


class RequestFailedError(RequestError):
    """The cause may be the key or the system, such as a 403 or a 500.

    Args:
        message: The cause.
        is_transient: Whether a retry may succeed.
    """

    def __init__(self, message: str, *, is_transient: bool = False) -> None:
        super().__init__(message)
        self.is_transient = is_transient


class KeyStatusError(RequestFailedError):
    """A 4xx that describes its key, unless the system also gives it for the keys that it has answered before.

    Args:
        message: The cause.
        answer: The key's answer if the status does describe it, or None if the key then has an error.
    """

    def __init__(self, message: str, answer: Any = None) -> None:
        super().__init__(message)
        self.answer = answer


class RateLimitError(RequestError):
    """The system asks for fewer requests.

    Args:
        retry_after: The seconds in the `Retry-After` header, or None if it is absent.
    """

    def __init__(self, retry_after: float | None) -> None:
        super().__init__("the system answers 429" if retry_after is None else "the system answers with Retry-After")
        self.retry_after = retry_after


class BudgetExhaustedError(RequestError):
    """The request was not sent, because the system's `budget` is exhausted."""
