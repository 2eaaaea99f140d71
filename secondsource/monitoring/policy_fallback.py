"""Keeps unattended work running on the last applied policy while the policy file cannot be applied."""

import re

from secondsource.admin.setup import ensure_store
from secondsource.errors import UsageError
from secondsource.home import Home
from secondsource.monitoring.alerts import Sinks, report_result
from secondsource.monitoring.models import HealthCheckResult
from secondsource.store.repositories.alerts import list_failing_checks

POLICY_INVALID = "policy_invalid"


def ensure_store_with_fallback(home: Home, sinks: Sinks = None) -> Home:
    """Return `home`, after applying its edited policy file as `ensure_store` does.

    If the edit is refused, the last applied policy stays in force. `sinks` (default: the policy's) get one alert
    then, and one when the file can be applied again. A home that has no store yet raises the UsageError.
    """
    if not home.is_embedded:
        return home
    try:
        ensure_store(home)
    except UsageError as error:
        if home.load_credentials().prefix is None:
            raise
        detail = f"The last applied policy stays in force. {_redact_sources(str(error))}"
        result = HealthCheckResult(POLICY_INVALID, None, False, "error", detail)
    else:
        result = HealthCheckResult(POLICY_INVALID, None, True, "error", f"{home.policy_file.name} is applied.")
    with home.connect("promoter") as promoter:
        if not result.passed or list_failing_checks(promoter, [POLICY_INVALID]):
            report_result(promoter, result, sinks)
    return home


def _redact_sources(message: str) -> str:
    """Return `message` on one line, without names of the form `kind:id`: a key of `rate_limits` can be a subject."""
    return re.sub(r"""(["'])[^"'\s]+:[^"'\n]+\1|\b[\w-]+:[^\s"',/\\][^\s"',]*""", "…", message).replace("\n", " ")
