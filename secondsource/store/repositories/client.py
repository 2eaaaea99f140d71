"""Builds the calls on one claim or one key. It does no I/O, so sync and async clients share it.

Names are qualified, since a client behind PgBouncer keeps no search_path.
"""

from collections.abc import Sequence

from secondsource.store.arrays import format_text_array
from secondsource.store.repositories.intake import SQL, Call
from secondsource.values.base import is_storable


def build_session_call(reported_pid: int) -> Call:
    """Return the call that configures a session. It has no row via a pooler, whose `reported_pid` is fake."""
    query = "select set_config('default_transaction_isolation', 'read committed', false) where pg_backend_pid() = %s"
    return Call(query, [reported_pid])


def build_claim_call(
    row: Sequence[str],
    parent_ids: Sequence[str],
    canonical_value: str,
    policy_version: int,
    *,
    quarantined: bool,
    is_retraction: bool,
    is_unattributed: bool,
) -> Call:
    """Return the call that records one claim. Its one row holds the reason for a refusal, and the draft's id.

    Args:
        row: The claim's subject, field, value, scope, source_id, observed_at, claim_id, evidence and valid_until.
        parent_ids: The parents of the claim's source.
        canonical_value: The value as its field's type parsed it.
        policy_version: The version of the policy that defined the type.
        quarantined: Whether the draft goes straight to quarantine.
        is_retraction: Whether the draft says that the value no longer holds.
        is_unattributed: Whether the draft cannot be its subject's own statement.
    """
    flags = (quarantined, is_retraction, is_unattributed)
    return Call(SQL["record_claim"], [*row, format_text_array(parent_ids), canonical_value, policy_version, *flags])


def build_clear_call(subject: str, field: str, value: str | None, scope: str, policy_version: int) -> Call:
    """Return the call that clears the canonical `value`, or any if it is None. Its row holds a refusal's reason."""
    query = "select reason from secondsource.clear_value(%s, %s, %s, %s, %s)"
    return Call(query, [subject, field, value, scope, policy_version])


def build_merge_call(alias: str, subject: str, scope: str) -> Call:
    """Return the call that merges `alias` into `subject` in `scope`. Its row holds a refusal's reason."""
    return Call("select reason from secondsource.merge_subjects(%s, %s, %s)", [alias, subject, scope])


def build_settled_call(draft_id: int) -> Call:
    """Return the call whose one value is whether the draft `draft_id` has been through a pass that is applied."""
    return Call("select secondsource.is_draft_settled(%s::bigint)", [draft_id])


def build_reverification_call(subject: str, field: str | None, scope: str) -> Call:
    """Return the call that makes `field` of `subject` in `scope` due, or every field. It selects any refusal."""
    return Call("select reason from secondsource.request_reverification(%s, %s::text, %s)", [subject, field, scope])


def build_screening_call(names: Sequence[tuple[str, str, str]]) -> Call:
    """Return the call of `screen_messages` for `names`, each of which is a message's author, subject and scope."""
    # A name that PostgreSQL cannot store is sent as "", which makes its message context only or its claims invalid.
    arrays = [
        format_text_array([name if is_storable(name) else "" for name in column]) for column in zip(*names, strict=True)
    ]
    return Call("select * from secondsource.screen_messages(%s::text[], %s::text[], %s::text[])", arrays)
