"""When a key is read again."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from secondsource.rules.reads import CheckContext, Evidence
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Cause, Fact, Key, PendingRead

# The verdicts that rest on a read.
RECHECKED_REASONS = {
    Reason.NEEDS_REVIEW_CHECKER_ERROR,
    Reason.DROP_SCOPE_MISMATCH,
    Reason.DROP_NO_READ,
    Reason.DROP_STALE,
    Reason.DROP_CONTRADICTED,
    Reason.NEEDS_REVIEW_AMBIGUOUS,
    Reason.DROP_TOMBSTONED,
    Reason.DROP_CONFLICTS_VERIFIED,
}
MAX_ATTEMPT_COUNT = 6
BACKOFF_FACTOR = 4
# The last attempt is due after this share of `pending_for`.
LAST_ATTEMPT_SHARE = 0.96
# As a `min_read_time`, it waits for any fresh answer.
EPOCH = datetime.fromtimestamp(0, UTC)
MICROSECOND = timedelta(microseconds=1)
# A live system whose answer is older than this is lagging.
MAX_LIVE_LAG = timedelta(minutes=1)


def schedule_recheck(
    context: CheckContext, evidence: Evidence, pending: PendingRead, accepted_at: datetime, reason: Reason
) -> PendingRead | None:
    """Return the next attempt of `pending` after the verdict `reason`, or None if `pending_for` has passed.

    `pending` is not stored yet if this is the first verdict on its claim, which was accepted at `accepted_at`.
    """
    if pending.started_at <= context.now - context.pending_for:
        return None
    read, newest = evidence.read, context.fetch.newest
    # An outage is no attempt.
    if pending.read_id and not read.is_outage:
        pending = replace(pending, attempt_count=pending.attempt_count + 1, last_reason=reason)
    due_at, min_read_time = _get_due_time(context, pending), _get_min_read_time(context, evidence)

    # Data from before a claim cannot refute it, so the first data from after it is read with no back-off. A row can
    # lag behind its system without limit, and gets that exemption once.
    predates_claim = evidence.is_stale or (read.read_time is not None and read.read_time < accepted_at)
    if predates_claim and due_at and pending.attempt_count and newest:
        if newest <= accepted_at:
            due_at, min_read_time = context.now, accepted_at + MICROSECOND
        elif pending.attempt_count == 1:
            due_at, min_read_time = context.now, newest + MICROSECOND
    return replace(pending, due_at=due_at, min_read_time=min_read_time, read_id=0)


def build_restoration(
    key: Key, fact: Fact, reason: Reason, now: datetime, min_read_time: datetime | None
) -> PendingRead:
    """Return the read that can restore `fact`, which is demoted at `now` for `reason`."""
    return PendingRead(
        key,
        Cause.RESTORATION,
        now,
        now,
        min_read_time,
        member=fact.member,
        last_reason=reason,
        value=fact.value,
        precise_value=fact.precise_value,
    )


def schedule_restoration(context: CheckContext, evidence: Evidence, fact: Fact, reason: Reason) -> PendingRead:
    """Return the read that can restore `fact`, which the read of `evidence` demotes for `reason`."""
    return build_restoration(evidence.key, fact, reason, context.now, _get_min_read_time(context, evidence))


def reschedule_fact_read(context: CheckContext, evidence: Evidence, pending: PendingRead) -> PendingRead | None:
    """Return what remains of `pending` after its fact was re-verified with `evidence`, or None if it is answered."""
    read = evidence.read
    # Only a promotion or a demotion ends the state `unconfirmed`.
    if read.is_outage or pending.cause in (Cause.RECHECK, Cause.RESTORATION, Cause.UNCONFIRMED):
        return pending
    if pending.cause == Cause.FORCED and evidence.is_stale:
        return pending
    read_time = read.read_time or context.fetch.fetched_at
    if pending.cause != Cause.REQUEST or (evidence.is_usable and read_time >= pending.started_at):
        return None
    # The job `reverify` repeats a request in every run. A worker waits until the system may have caught up.
    if (min_read_time := _get_min_read_time(context, evidence)) is not None:
        return replace(pending, min_read_time=max(min_read_time, pending.started_at), read_id=0)
    delay = pending.started_at - read_time if evidence.is_usable else MAX_LIVE_LAG
    return replace(pending, due_at=context.now + delay, read_id=0)


def _get_due_time(context: CheckContext, pending: PendingRead) -> datetime | None:
    if pending.attempt_count >= MAX_ATTEMPT_COUNT:
        return None
    if pending.attempt_count == 0:
        return context.now
    duration = context.pending_for * LAST_ATTEMPT_SHARE
    delay = duration * (BACKOFF_FACTOR - 1) / BACKOFF_FACTOR ** (MAX_ATTEMPT_COUNT - pending.attempt_count)
    return min(context.now + delay, pending.started_at + duration)


def _get_min_read_time(context: CheckContext, evidence: Evidence) -> datetime | None:
    """Return the read time that data needs to be newer than that of `evidence`, or None if any later read is newer."""
    read, fetch = evidence.read, context.fetch
    if read.is_outage or context.has_newer_export:
        return EPOCH
    if context.is_live and read.read_time and read.read_time > fetch.fetched_at - MAX_LIVE_LAG:
        return None
    return fetch.newest and fetch.newest + MICROSECOND
