"""Summarizes a subject's history for the subject, with no source, reviewer, quote, note, scope or id."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from secondsource.reports.subject_history import KeyHistory
from secondsource.rules.reasons import Reason

RECORDS_DESCRIPTION = "It matched our records."
BASIS_DESCRIPTIONS: dict[str, str] = {
    Reason.PROMOTE_CORROBORATED: "Two independent sources reported it.",
    Reason.PROMOTE_TRACK_RECORD: "A source with a reliable record reported it.",
    Reason.PROMOTE_SELF_ATTESTED: "You told us.",
    Reason.PROMOTE_INDEPENDENT_MATCH: RECORDS_DESCRIPTION,
    Reason.PROMOTE_SCOPED_MATCH: RECORDS_DESCRIPTION,
    Reason.PROMOTE_ADOPTED: RECORDS_DESCRIPTION,
    Reason.PROMOTE_REVIEWED: "A member of our staff confirmed it.",
    Reason.PROMOTE_AUTHORITATIVE: "One of our applications recorded it.",
}


def summarize_keys(keys: Sequence[KeyHistory]) -> list[str]:
    """Return the lines of a summary of `keys`, which are one subject's in one scope."""
    lines = []
    for key in keys:
        if descriptions := list(_describe_values(key)):
            lines += ["", key.field.replace("_", " ").capitalize(), *(f"  {line}" for line in descriptions)]
    return ["This is what we have recorded about you.", *lines] if lines else ["We have recorded nothing about you."]


def _describe_values(key: KeyHistory) -> Iterator[str]:
    for fact in key.facts:
        basis = BASIS_DESCRIPTIONS[fact["basis"]]
        yield f"We use “{fact['value']}”. {basis} Last confirmed on {_format_date(fact['verified_at'])}."
    fact_values = {fact["value"] for fact in key.facts}
    for interval in key.served:
        description = f"We used “{interval['value']}” from {_format_date(interval['served_from'])}"
        if interval["served_until"]:
            yield f"{description} to {_format_date(interval['served_until'])}."
        elif interval["value"] not in fact_values:
            yield f"{description} until it expired."
    # A draft has its writer's spelling, and its decision has the canonical form.
    canonical_values = {row["draft_id"]: row["asserted_value"] for row in key.decisions}
    listed_values = {(interval["value"], False) for interval in key.served}
    for draft in key.drafts:
        value = canonical_values.get(draft["draft_id"]) or draft["value"]
        if (value, draft["is_retraction"]) in listed_values:
            continue
        listed_values.add((value, draft["is_retraction"]))
        date = _format_date(draft["accepted_at"])
        if draft["is_retraction"]:
            yield f"On {date} we were told that “{value}” no longer applies."
        else:
            yield f"On {date} we were told “{value}”. We have not used it."


def _format_date(timestamp: datetime) -> str:
    date = timestamp.astimezone(UTC)
    return f"{date.day} {date:%B %Y}"
