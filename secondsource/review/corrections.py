"""A reviewer's corrections: retracting a fact, and undoing a ruling.

Each function takes a `connection` of the reviewer role that is not in a transaction.
"""

from contextlib import suppress
from dataclasses import dataclass

from secondsource.errors import Refused, UsageError
from secondsource.formatting import format_count
from secondsource.policy import Field
from secondsource.review.decisions import CanonicalValue, validate_note, validate_reviewer_name
from secondsource.store.connection import Connection
from secondsource.store.repositories import names, retractions
from secondsource.store.repositories.policy import get_current_policy
from secondsource.values import InvalidValueError

MAX_VALUES_LISTED = 10
REOPEN_MESSAGES_BY_ERROR_CODE = {
    "unknown": "There is no case {}.",
    "open": "Case {} is open already.",
    "erased": "Case {} cannot be reopened: its key has been erased.",
    "no_ruling": "Case {} cannot be reopened: it closed itself, so it has no ruling to undo.",
    "system_case": "Case {} cannot be reopened: it is about a system. `requeue` restores the facts that reads demoted.",
    "field_removed": "Case {} cannot be reopened: the policy no longer has its field.",
    "max_members": "Case {} cannot be reopened: its member would return to a set that has max_members members.",
    "field_changed": "Case {} cannot be reopened: its field's settings have changed since the ruling. "
    "To remove the current fact, retract it.",
    "key_changed": "Case {} cannot be reopened: its key has changed since the ruling. "
    "To remove the current fact, retract it.",
    "later_case": "Case {} cannot be reopened: its key has changed since the ruling, and has had a later case. "
    "Resolve that one, or retract the current fact.",
}


@dataclass(frozen=True)
class Correction:
    """The value that became a fact, why it is `unconfirmed` if it is, and the open case that it resolved, if any."""

    subject: str
    field: str
    scope: str
    value: str
    unconfirmed: str | None
    case_id: int | None = None

    def format_summary(self) -> str:
        """Return a description of the correction's effect."""
        summary = f"Approved “{self.value}” as {_describe_key(self.subject, self.field, self.scope)}."
        summary += f" This resolved case {self.case_id}." if self.case_id else ""
        return summary + (f" The approval is unconfirmed: {self.unconfirmed}." if self.unconfirmed else "")


@dataclass(frozen=True)
class Retraction:
    """The fact that was retracted, and the `ledger_id` of the row that removed it."""

    subject: str
    field: str
    scope: str
    value: str
    ledger_id: int

    def format_summary(self) -> str:
        """Return a description of the retraction's effect."""
        return f"Retracted “{self.value}” as {_describe_key(self.subject, self.field, self.scope)}."


@dataclass(frozen=True)
class Reopening:
    """The reopened case, with the facts that left and returned. `unsupported_values` were displaced and stay out."""

    case_id: int
    removed_values: list[str]
    restored_values: list[str]
    unsupported_values: list[str]

    def format_summary(self) -> str:
        """Return a description of the reopening's effect."""
        effects = [
            *(f"“{value}” is no longer a fact." for value in self.removed_values),
            *(f"“{value}” is a fact again." for value in self.restored_values),
            *(
                f"“{value}” is not restored: since then its subject retracted it, or a source was revoked or relinked."
                for value in self.unsupported_values
            ),
        ]
        return " ".join([f"Reopened case {self.case_id}.", *effects])


def retract_fact(
    connection: Connection,
    subject: str,
    field: str,
    reviewer: str,
    *,
    value: str | None = None,
    scope: str = "",
    note: str = "",
) -> Retraction:
    """Retract the fact for `field` of `subject` in `scope`, as `reviewer`. Raise Refused if it is not served.

    If `value` is given, it must be the fact's. A set with several members needs it.
    """
    reviewer, stored_note = validate_reviewer_name(reviewer), validate_note(note)
    subject, scope = names.resolve_subject(connection, subject, scope), names.normalize_scope(connection, scope)
    if (settings := get_current_policy(connection).policy.fields.get(field)) is None:
        raise Refused(f"Nothing was retracted: the policy has no field {field!r}.")
    key = _describe_key(subject, field, scope)
    if not (fact_values := retractions.list_fact_values(connection, subject, field, scope)):
        hint = "" if scope else " A scoped fact needs --scope."
        raise Refused(f"Nothing was retracted: no fact is served as {key}.{hint}")
    if value is None and len(fact_values) > 1:
        raise UsageError(
            f"Nothing was retracted: {key} has {format_count(len(fact_values), 'member')}. "
            f"Select one with --value: {_format_values(fact_values)}."
        )
    fact_value = fact_values[0] if value is None else find_fact_value(settings, fact_values, value)
    if fact_value is None:
        raise Refused(f"Nothing was retracted: {key} is {_format_values(fact_values)}, not the given value.")
    ledger_id = retractions.retract_fact(connection, subject, field, scope, fact_value, reviewer, stored_note)
    if ledger_id is None:
        raise Refused(f"Nothing was retracted: “{fact_value}” is no longer served as {key}.")
    return Retraction(subject, field, scope, fact_value, ledger_id)


def get_reopen_refusal(connection: Connection, case_id: int) -> str | None:
    """Return why the case `case_id` cannot be reopened, or None if it can."""
    error_code = retractions.get_reopen_error(connection, case_id)
    return error_code and REOPEN_MESSAGES_BY_ERROR_CODE[error_code].format(case_id)


def reopen_case(connection: Connection, case_id: int, reviewer: str, *, note: str = "") -> Reopening:
    """Undo the ruling on the case `case_id`, as `reviewer`. Raise Refused if its key has changed since."""
    result = retractions.reopen_case(connection, case_id, validate_reviewer_name(reviewer), validate_note(note))
    if result.error_code:
        raise Refused(REOPEN_MESSAGES_BY_ERROR_CODE[result.error_code].format(case_id))
    return Reopening(case_id, result.removed_values, result.restored_values, result.unsupported_values)


def find_fact_value(settings: Field, fact_values: list[str], value: str) -> str | None:
    """Return the element of `fact_values` that `value` spells. It may be stored in an earlier policy's form."""
    if value in fact_values:
        return str(value)
    if isinstance(value, CanonicalValue):
        return None
    value_type = settings.value_type
    try:
        canonical = value_type.canonicalize(value)
    except InvalidValueError as error:
        raise Refused(f"Nothing was retracted, as the field cannot take that value: {error}") from None
    get_key = value_type.get_spelling_key if settings.route == "corroborate" else str
    for fact_value in fact_values:
        with suppress(InvalidValueError):
            if get_key(value_type.canonicalize(value_type.format_as_input(fact_value))) == get_key(canonical):
                return fact_value
    return None


def _describe_key(subject: str, field: str, scope: str) -> str:
    return f"the {field} of {subject}{f' in {scope}' if scope else ''}"


def _format_values(values: list[str]) -> str:
    omitted_count = len(values) - MAX_VALUES_LISTED
    listed = ", ".join(f"“{value}”" for value in values[:MAX_VALUES_LISTED])
    return f"{listed} and {omitted_count:,} more" if omitted_count > 0 else listed
