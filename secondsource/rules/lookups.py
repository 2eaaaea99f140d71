"""`lookup_by`: a system finds a subject's row by its fact in another field, in place of its id."""

from collections.abc import Sequence

from msgspec.structs import replace

from secondsource.policy import System
from secondsource.rules.check_outcomes import Attempt, Outcome
from secondsource.rules.reads import CheckContext, Evidence
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Draft, Key
from secondsource.rules.verdict_rows import build_draft_row


def get_row_key(system: System, key: Key, lookup_id: str | None) -> Key:
    """Return the key that `system` is asked for, in place of `key`. An empty `lookup_id` finds no row."""
    if lookup_id is None:
        return key
    return Key(lookup_id and f"{system.subject_type}:{lookup_id}", key.field, key.scope)


def defer_attempts(context: CheckContext, evidence: Evidence, attempts: Sequence[Attempt]) -> Outcome:
    """Return the outcome of `attempts` on a key whose subject lacks its lookup fact. They wait for `pending_for`."""
    outcome = Outcome(evidence, [])
    for attempt in attempts:
        claim = attempt.claim
        if attempt.pending:
            outcome.deleted_read_ids += (attempt.pending.read_id,)
            outcome.added_reads += (replace(attempt.pending, due_at=None, read_id=0),)
        elif isinstance(claim, Draft) and claim.accepted_at < context.now - context.pending_for:
            asserted = context.values.parse(claim.value)
            outcome.rows.append(build_draft_row(claim, asserted, Reason.DROP_EXPIRED, system=context.system))
    return outcome
