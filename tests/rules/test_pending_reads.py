"""When a key is read again, with no database."""

from dataclasses import replace
from itertools import pairwise

import pytest

from secondsource.rules.pending_reads import EPOCH, MICROSECOND, reschedule_fact_read, schedule_recheck
from secondsource.rules.records import Cause, PendingRead
from support.check_rules import (
    ACCEPTED_AT,
    ERROR_READ,
    HOUR,
    KEY,
    NOW,
    OUTAGE_READ,
    READ_TIME,
    STALE_TIME,
    make_context,
    make_evidence,
    make_read,
)


def schedule(context, read, attempt_count=0, started_at=ACCEPTED_AT, read_id=1):
    pending = PendingRead(KEY, Cause.RECHECK, started_at, NOW, attempt_count=attempt_count, read_id=read_id)
    return schedule_recheck(context, make_evidence(context, read), pending, started_at, "DROP_CONTRADICTED")


def test_six_attempts_back_off_exponentially_within_pending_for():
    context, due_times = make_context(), []
    pending = schedule(context, "free", read_id=0)
    while pending.due_at:
        due_times.append(pending.due_at)
        pending = schedule(replace(context, now=pending.due_at), "free", pending.attempt_count)
    delays = [later - earlier for earlier, later in pairwise(due_times)]
    assert len(due_times) == 6 and due_times[0] == NOW and due_times[-1] < ACCEPTED_AT + context.pending_for
    assert all(later > 3 * earlier for earlier, later in pairwise(delays))


def test_rechecks_end_with_pending_for():
    context = make_context()
    assert schedule(context, "free", started_at=NOW - context.pending_for) is None


def test_outage_is_no_attempt_and_waits_for_any_answer():
    pending = schedule(make_context(), OUTAGE_READ, attempt_count=2)
    assert (pending.attempt_count, pending.min_read_time) == (2, EPOCH)


@pytest.mark.parametrize(
    ("read_time", "newest", "attempt_count", "is_due", "awaited_time"),
    [
        (READ_TIME, READ_TIME, 0, False, READ_TIME),
        (ACCEPTED_AT - HOUR, ACCEPTED_AT - HOUR, 3, True, ACCEPTED_AT),
        (ACCEPTED_AT - HOUR, READ_TIME, 0, True, READ_TIME),
        (ACCEPTED_AT - HOUR, READ_TIME, 1, False, READ_TIME),
    ],
)
def test_data_from_before_the_claim_causes_no_backoff(read_time, newest, attempt_count, is_due, awaited_time):
    pending = schedule(make_context(newest=newest), make_read("free", read_time), attempt_count)
    assert (pending.due_at == NOW, pending.min_read_time) == (is_due, awaited_time + MICROSECOND)


@pytest.mark.parametrize(("read_time", "expected"), [(NOW, None), (READ_TIME, READ_TIME + MICROSECOND)])
def test_live_system_needs_newer_data_only_while_it_lags(read_time, expected):
    context = replace(make_context(newest=read_time), is_live=True)
    assert schedule(context, make_read("free", read_time)).min_read_time == expected


@pytest.mark.parametrize(
    ("cause", "read", "is_answered"),
    [
        (Cause.REQUEST, "pro", True),
        (Cause.REQUEST, None, True),
        (Cause.REQUEST, make_read("pro", ACCEPTED_AT - HOUR), False),
        (Cause.REQUEST, ERROR_READ, False),
        (Cause.FORCED, ERROR_READ, True),
        (Cause.FORCED, make_read("pro", STALE_TIME), False),
        (Cause.APPROVED_HOLD, "pro", True),
        (Cause.APPROVED_HOLD, OUTAGE_READ, False),
        (Cause.KEPT, None, True),
        (Cause.UNCONFIRMED, None, False),
        (Cause.RESTORATION, "pro", False),
    ],
)
def test_reverification_answers_pending_read(cause, read, is_answered):
    context, pending = make_context(), PendingRead(KEY, cause, ACCEPTED_AT, NOW, read_id=1)
    assert (reschedule_fact_read(context, make_evidence(context, read, fact="pro"), pending) is None) == is_answered
