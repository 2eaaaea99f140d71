"""An extractor's track record: whether rulings prove it, and which of its drafts go to review."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from secondsource.rules.corroborate_records import PendingDraft
from secondsource.rules.reasons import Reason
from secondsource.rules.trust.bounds import compute_upper_bound
from secondsource.rules.trust.spot_checks import assess_spot_checks, is_sampled

MIN_TIME, MAX_TIME = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)


class ExtractorRuling(NamedTuple):
    """A reviewer's ruling on a case with readings by one extractor."""

    case_id: int
    opened_at: datetime
    resolved_at: datetime
    is_spot_check: bool
    is_wrong: bool


class BackOff(NamedTuple):
    """Spot checks failed at `ended_at`, for the promotions after `started_at`. No earlier case counts again."""

    started_at: datetime
    ended_at: datetime


NO_BACK_OFF = BackOff(MIN_TIME, MIN_TIME)


class ExtractorRecord(NamedTuple):
    """What the rulings that count say of an extractor.

    Attributes:
        withdrawals: The intervals whose automatic promotions must return to review.
    """

    case_count: int
    error_count: int
    upper_bound: float
    is_proven: bool
    sampling_probability: float = 0
    withdrawals: tuple[tuple[datetime, datetime], ...] = ()


def find_last_back_off(rulings: Sequence[ExtractorRuling], max_false_rate: float | None) -> BackOff:
    """Return the last time that the spot checks among `rulings`, which are in the queue's order, failed."""
    back_off = NO_BACK_OFF
    while max_false_rate:
        checks = [ruling for ruling in rulings if ruling.is_spot_check and ruling.opened_at > back_off.ended_at]
        failures = [check.is_wrong for check in checks]
        if not (period := assess_spot_checks(failures, max_false_rate)).has_failed:
            break
        back_off = BackOff(
            _get_period_start(checks, period.start_index, back_off),
            max(check.resolved_at for check in checks[: _count_until_failure(failures, max_false_rate)]),
        )
    return back_off


def assess_extractor(
    rulings: Sequence[ExtractorRuling], back_off: BackOff, first_open_case_id: int | None, max_false_rate: float | None
) -> ExtractorRecord:
    """Return the record that `rulings` give after `back_off`. With no `max_false_rate`, the extractor is believed.

    Apart from spot checks, no case after `first_open_case_id` counts: a reviewer may have skipped the hard ones.
    """
    counted = [
        ruling
        for ruling in rulings
        if ruling.opened_at > back_off.ended_at
        and (ruling.is_spot_check or first_open_case_id is None or ruling.case_id < first_open_case_id)
    ]
    error_count = sum(ruling.is_wrong for ruling in counted)
    upper_bound = float(compute_upper_bound(error_count, len(counted)))
    if max_false_rate is None:
        return ExtractorRecord(len(counted), error_count, upper_bound, is_proven=True)
    checks, is_proven = [ruling for ruling in counted if ruling.is_spot_check], upper_bound <= max_false_rate
    period = assess_spot_checks([check.is_wrong for check in checks], max_false_rate)
    withdrawals: list[tuple[datetime, datetime]] = [] if back_off == NO_BACK_OFF else [back_off]
    if period.requires_withdrawal(is_promoting=is_proven):
        withdrawals.append((_get_period_start(checks, period.start_index, back_off), MAX_TIME))
    return ExtractorRecord(
        len(counted), error_count, upper_bound, is_proven, period.sampling_probability, tuple(withdrawals)
    )


def get_review_reasons(
    drafts: Iterable[PendingDraft], records: Mapping[str, ExtractorRecord], secret: bytes
) -> dict[int, Reason]:
    """Return, by id, why each of the extracted `drafts` needs a review if it is its subject's own statement."""
    reasons = {}
    for draft in drafts:
        record, key = records[draft.extractor or ""], draft.key
        if not record.is_proven:
            reasons[draft.draft_id] = Reason.NEEDS_REVIEW_UNPROVEN
        elif is_sampled(secret + b"extractor", f"{key.subject}\0{key.field}\0{key.scope}", record.sampling_probability):
            reasons[draft.draft_id] = Reason.NEEDS_REVIEW_SPOT_CHECK
    return reasons


def _get_period_start(checks: Sequence[ExtractorRuling], start_index: int, back_off: BackOff) -> datetime:
    return checks[start_index - 1].opened_at if start_index else back_off.ended_at


def _count_until_failure(failures: Sequence[bool], max_false_rate: float) -> int:
    def has_failed(count: int) -> bool:
        return assess_spot_checks(failures[:count], max_false_rate).has_failed

    return bisect_left(range(len(failures) + 1), True, key=has_failed)
