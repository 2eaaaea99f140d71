"""A fact that is past its `valid_until`, or its field's `expires_after`."""

from datetime import datetime

from msgspec.structs import replace

from secondsource.policy import Field
from secondsource.rules.pending_reads import build_restoration
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Fact, Key, LedgerRow, PendingRead
from secondsource.rules.verdict_rows import build_demotion_row


def evaluate_expired_fact(field: Field, key: Key, fact: Fact, now: datetime) -> tuple[LedgerRow, PendingRead | None]:
    """Return the row that demotes `fact` at `now`, and the read that can restore it, if any.

    A checked fact that was due before it expired lacked only a fresh read, which must not cost it for good.
    """
    reason = Reason.DROP_EXPIRED
    row = build_demotion_row(key, fact, reason, reason.actor)
    cadence, max_age = field.reverify_every, field.expires_after
    if not (field.system and cadence and max_age and cadence <= max_age):
        return row, None
    return replace(row, system=field.system), build_restoration(key, fact, reason, now, now - max_age)
