"""The ways in which an HTTP request or a Python call can fail. No message contains a subject, value or secret."""


class RequestError(Exception):
    """A request produced no answer."""


class KeyRejectedError(RequestError):
    """The failure is specific to the key, such as a 400."""


class RequestFailedError(RequestError):
    """The cause may be the key or the system, such as a 403 or a 500.

    Args:
        message: The cause.
        is_transient: Whether a retry may succeed.
    """

    def __init__(self, message: str, *, is_transient: bool = False) -> None:
        super().__init__(message)
        self.is_transient = is_transient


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
