"""The messages for the error codes of the SQL functions `get_case_error` and `resolve_cases`."""

from collections.abc import Mapping
from datetime import UTC

from secondsource.reports.case_messages import describe_ruling
from secondsource.store.connection import Connection
from secondsource.store.repositories.review import list_closed_cases

MESSAGES_BY_ERROR_CODE = {
    "unknown": "There is no case {}.",
    "outage": "Case {} is an outage, which cannot be resolved. It closes itself when the system answers.",
    "system_case_in_bulk": "Case {} is about a system, so it cannot be approved in bulk. Resolve it individually.",
    "high_impact_in_bulk": "Case {} is high-impact, so it cannot be approved in bulk. Resolve it individually.",
    "hold_grew": "More facts have joined case {} since it was shown. Review it again.",
    "new_candidate": "Case {} has gained a candidate since it was shown. Review it again.",
    "new_fact": "The key of case {} has a new fact or retraction since it was shown. Review the case again.",
    "new_policy": "The policy changed while case {} was being resolved. Try again.",
    "max_members": "Case {} stays open, as its set has max_members members. Retract one, or raise max_members.",
    "no_fact": "Case {} stays open: it has no current fact to retract. Reject it without a retraction.",
    "no_value": "Case {} needs a value of 1 to 4,096 characters.",
}


def describe_errors(connection: Connection, error_codes: Mapping[int, str]) -> dict[int, str]:
    """Return a message for each of `error_codes`, by case id. That of a closed case says who closed it, and when."""
    messages = {
        case_id: MESSAGES_BY_ERROR_CODE[code].format(case_id)
        for case_id, code in error_codes.items()
        if code != "closed"
    }
    if closed_ids := error_codes.keys() - messages.keys():
        for case_id, kind, closed_at, reviewer, outcome in list_closed_cases(connection, closed_ids):
            cause = f"{reviewer} {describe_ruling(kind, outcome)} it" if outcome else "it closed itself"
            messages[case_id] = f"Case {case_id} is closed: {cause} at {closed_at.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z."
    return messages
