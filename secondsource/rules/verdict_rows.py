"""The ledger rows that both routes write."""

from secondsource.rules.reasons import Reason
from secondsource.rules.records import Detail, Draft, Fact, Key, LedgerRow

RETRACTION_DETAIL: Detail = {"retraction": True}


def build_draft_row(
    draft: Draft, asserted: str | None, reason: Reason, *, kind: str = "evaluation", system: str | None = None
) -> LedgerRow:
    """Return the row of a verdict on `draft` that cites no read and no fact. `asserted` is its canonical form."""
    return LedgerRow(
        draft.key,
        kind,
        reason,
        reason.actor,
        draft.source_id,
        draft.accepted_at,
        asserted or draft.value,
        draft.draft_id,
        system=system,
        # Only values are quarantined, and a retraction claims none.
        quarantines=reason == Reason.DROP_INVALID and not draft.is_retraction,
        detail=RETRACTION_DETAIL if draft.is_retraction else None,
    )


def build_demotion_row(key: Key, fact: Fact, reason: Reason, actor: str) -> LedgerRow:
    """Return the row that removes `fact` from `key`, with no tombstone."""
    return LedgerRow(
        key, "demotion", reason, actor, fact.source_id, fact.accepted_at, fact.value, previous_value=fact.value
    )
