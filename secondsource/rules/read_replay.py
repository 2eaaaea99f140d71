"""Evaluates a checked draft again from the read that the ledger recorded, under another policy."""

from dataclasses import replace
from datetime import datetime

from secondsource.policy import Policy
from secondsource.rules.ancestry import Ancestry
from secondsource.rules.check import get_check_reason
from secondsource.rules.draft_screening import get_screening_reason
from secondsource.rules.pending_reads import EPOCH
from secondsource.rules.reads import Fetch, Read, assess_read, build_context
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Draft, Fact, KeyState, Record, Tombstone

# A policy edit changes neither lineage nor revocations, so a draft that was read passes those rules again.
_EMPTY_ANCESTRY = Ancestry((), (), ())


class RecordedVerdict(Record, frozen=True):
    """The evaluation of `draft`. The attributes after `reason_code` are columns of its ledger row."""

    draft: Draft
    reason_code: str
    decided_at: datetime
    read_time: datetime | None
    observed_value: str | None
    previous_value: str | None
    error: str | None


class ReadReplay:
    """Applies the rules of `policy` to recorded verdicts on its checked `field`."""

    def __init__(self, policy: Policy, field: str, now: datetime) -> None:
        self._context = build_context(policy, field, Fetch(now), now)
        self._max_read_age = policy.systems[self._context.system].max_read_age
        self.values = self._context.values

    def build_read(self, verdict: RecordedVerdict) -> Read:
        """Return the read behind `verdict`, which was reached under this policy."""
        text, values = verdict.observed_value, self.values
        is_canonical = text is not None and values.parse_stored(text) == text
        return Read(
            values.value_type.format_as_input(text) if text and is_canonical else text,
            verdict.read_time,
            verdict.error,
            is_other_scope=verdict.reason_code == Reason.DROP_SCOPE_MISMATCH,
            lacks_member=values.field.is_set and not is_canonical,
        )

    def get_reason(self, verdict: RecordedVerdict, read: Read) -> Reason:
        """Return the reason code that the draft of `verdict` would have got from `read`, at the same time."""
        draft, now = verdict.draft, verdict.decided_at
        if reason := get_screening_reason(draft, self.values, _EMPTY_ANCESTRY, None):
            return reason
        if read.value is not None and self.values.value_type.is_null(read.value):
            read = Read(None, read.read_time)
        context = replace(self._context, now=now, stale_before=now - self._max_read_age)
        evidence = assess_read(context, draft.key, self._build_state(verdict), read)
        is_guess = verdict.reason_code == Reason.NEEDS_REVIEW_TOO_MANY_VALUES
        return get_check_reason(context, evidence, draft, is_guess=is_guess)

    def _build_state(self, verdict: RecordedVerdict) -> KeyState:
        """The row names the key's fact. Only its reason code shows a tombstone, or a fact newer than the read."""
        draft, reason, now = verdict.draft, verdict.reason_code, verdict.decided_at
        verified_at = now if reason == Reason.DROP_CONFLICTS_VERIFIED else EPOCH
        facts = (Fact(verdict.previous_value, "", EPOCH, verified_at, ""),) if verdict.previous_value else ()
        tombstone = Tombstone(self.values.parse(draft.value) or draft.value, now)
        return KeyState(facts, (tombstone,) if reason == Reason.DROP_TOMBSTONED else ())
