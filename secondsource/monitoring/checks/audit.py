"""The health checks `ledger_intact` and `configuration`."""

from collections.abc import Iterator

from secondsource.audit.heads import get_heads_location, get_highest_saved_head
from secondsource.audit.incremental import verify_incrementally
from secondsource.monitoring.models import Finding, HealthCheckContext


def check_ledger_intact(context: HealthCheckContext) -> Iterator[Finding]:
    """Verify the next part of the store, and that the chain extends the highest saved head."""
    location = get_heads_location(context.home, context.policy) if context.home else None
    saved_head, read_error = None, None
    try:
        saved_head = get_highest_saved_head(location) if location else None
    except Exception as error:  # Each fsspec backend has its own exceptions, whose messages may hold credentials.
        read_error = type(error).__name__
    verdict = verify_incrementally(context.connection, advance_checkpoint=context.may_write, saved_head=saved_head)
    if read_error and verdict.passed:
        detail = f"The saved heads cannot be read ({read_error}). Run `secondsource audit verify` for details."
        yield Finding(None, False, detail)
    else:
        yield Finding(None, verdict.passed, verdict.detail)


def check_configuration(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if a store that is not embedded lacks `heads_to` or an alert sink."""
    if context.home and context.home.is_embedded:
        yield Finding(None, True, "The store is embedded, so `heads_to` and an alert sink are optional.")
        return
    warnings = []
    if not context.policy.audit.heads_to:
        warnings.append("[audit] sets no `heads_to`, so a restored snapshot or a rewritten chain is not detected.")
    if not (context.policy.alerts.webhook_env or context.policy.alerts.pagerduty_key_env):
        warnings.append("[alerts] sets no `webhook_env` or `pagerduty_key_env`, so a failing check notifies no one.")
    yield Finding(None, not warnings, " ".join(warnings) or "`heads_to` and an alert sink are set.")
