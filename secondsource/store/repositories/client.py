"""Builds the calls of `client.sql`. It does no I/O, so sync and async clients share it."""

from collections.abc import Sequence

from secondsource.store.arrays import format_text_array
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.intake import Call

SQL = load_queries("client")


def build_session_call(reported_pid: int) -> Call:
    """Return the call that configures a session whose server reported `reported_pid`. Via a pooler, it has no row."""
    return Call(SQL["keep_session"], {"reported_pid": reported_pid})


def build_claim_call(
    row: Sequence[str],
    parent_ids: Sequence[str],
    *,
    canonical_value: str,
    quarantined: bool,
    is_retraction: bool,
    is_unattributed: bool,
    policy_version: int,
) -> Call:
    """Return the call that records one claim. Its one row holds the reason for a refusal, and the draft's id.

    Args:
        row: The claim's subject, field, value, scope, source_id, observed_at, claim_id and evidence.
        parent_ids: The parents of the claim's source.
        canonical_value: The value as its field's type parsed it.
        quarantined: Whether the draft goes straight to quarantine.
        is_retraction: Whether the draft says that the value no longer holds.
        is_unattributed: Whether the draft cannot be its subject's own statement.
        policy_version: The version of the policy that defined the type.
    """
    subject, field, value, scope, source_id, observed_at, claim_id, evidence = row
    parameters = {
        "subject": subject,
        "field": field,
        "value": value,
        "source_id": source_id,
        "parent_ids": format_text_array(parent_ids),
        "scope": scope,
        "observed_at": observed_at,
        "claim_id": claim_id,
        "evidence": evidence,
        "quarantined": quarantined,
        "is_retraction": is_retraction,
        "is_unattributed": is_unattributed,
        "canonical_value": canonical_value,
        "policy_version": policy_version,
    }
    return Call(SQL["record_claim"], parameters)


def build_clear_call(subject: str, field: str, value: str | None, scope: str, policy_version: int) -> Call:
    """Return the call that clears the canonical `value`, or any if it is None. Its row holds a refusal's reason."""
    parameters = {"subject": subject, "field": field, "value": value, "scope": scope}
    return Call(SQL["clear_value"], parameters | {"policy_version": policy_version})


def build_settled_call(draft_id: int) -> Call:
    """Return the call whose one value is whether the draft `draft_id` has been through a pass that is applied."""
    return Call(SQL["is_draft_settled"], {"draft_id": draft_id})


def build_reverification_call(subject: str, field: str | None, scope: str) -> Call:
    """Return the call that makes `field` of `subject` in `scope` due, or every field. It selects any refusal."""
    return Call(SQL["request_reverification"], {"subject": subject, "field": field, "scope": scope})
