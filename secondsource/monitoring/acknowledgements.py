"""Acknowledgements, which make a failing check count as passed until they expire."""

from datetime import datetime

from secondsource.errors import UsageError
from secondsource.monitoring.health_checks import HEALTH_CHECKS_BY_NAME
from secondsource.policy import Policy
from secondsource.policy.section import suggest_close_match
from secondsource.store.connection import Connection
from secondsource.store.repositories.health_checks import Acknowledgement, list_acknowledgements, record_acknowledgement
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy import get_current_policy

MAX_TEXT_LENGTH = 1000


def acknowledge_check(
    admin: Connection, check_name: str, system: str | None, *, reason: str, until: datetime, actor: str
) -> None:
    """Record that `actor` accepts failures of `check_name` for `reason`, up to `until`.

    It covers `system`, or every system if that is None or empty, and replaces an earlier one with the same coverage.
    """
    system = system or None
    _validate_target(get_current_policy(admin).policy, check_name, system)
    if until <= (now := get_database_time(admin)):
        raise UsageError(f"--until: {until:%Y-%m-%d %H:%M}Z has passed. It is now {now:%Y-%m-%d %H:%M}Z.")
    reason, actor = _validate_text("--reason", reason), _validate_text("--as", actor)
    record_acknowledgement(admin, Acknowledgement(check_name, system, until, actor, reason))


def withdraw_acknowledgement(admin: Connection, check_name: str, system: str | None, *, actor: str) -> None:
    """Record that `actor` ends the acknowledgement of `check_name` for `system` now."""
    system = system or None
    if (check_name, system) not in {(active.check_name, active.system) for active in list_acknowledgements(admin)}:
        raise UsageError(f"{check_name} is not acknowledged for {system or 'the whole store'}.")
    actor = _validate_text("--as", actor)
    record_acknowledgement(admin, Acknowledgement(check_name, system, get_database_time(admin), actor, "Withdrawn."))


def _validate_text(option: str, text: str) -> str:
    if not text.strip() or len(text) > MAX_TEXT_LENGTH or not text.isprintable():
        raise UsageError(f"{option} must be one line of 1 to {MAX_TEXT_LENGTH:,} characters.")
    return text.strip()


def _validate_target(policy: Policy, check_name: str, system: str | None) -> None:
    if check_name not in HEALTH_CHECKS_BY_NAME:
        check_names = list(HEALTH_CHECKS_BY_NAME)
        hint = suggest_close_match(check_name, check_names, f"The checks are: {', '.join(check_names)}.")
        raise UsageError(f"There is no check {check_name!r}. {hint}")
    if system is None:
        return
    granularity = HEALTH_CHECKS_BY_NAME[check_name].granularity
    if granularity == "store":
        raise UsageError(f"{check_name} is about the whole store, so leave out --system.")
    names = list(policy.systems if granularity == "system" else policy.fields)
    if system not in names:
        hint = suggest_close_match(system, names, "See secondsource.toml.")
        raise UsageError(f"There is no {granularity} {system!r}. {hint}")
