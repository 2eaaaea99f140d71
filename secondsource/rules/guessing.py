"""Detects a root that tries many values for one key, in order to learn what the system holds.

The members of a set count together.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping
from datetime import datetime, timedelta

from secondsource.rules.records import Record

MAX_UNMATCHED_VALUES = 5
GUESSING_WINDOW = timedelta(days=1)


class ClaimedValue(Record, frozen=True):
    """A draft's canonical value."""

    draft_id: int
    value: str
    source_id: str
    accepted_at: datetime


def find_guesses(
    claimed_values: Iterable[ClaimedValue], claimants: Mapping[int, Iterable[Hashable]], held_values: Container[str]
) -> set[int]:
    """Return the ids of one key's drafts that are within GUESSING_WINDOW of a burst of guesses by their claimant.

    Args:
        claimed_values: The drafts that are being evaluated, and the earlier ones whose value no read has held.
        claimants: By draft id, its roots, or its writer login if it has none.
        held_values: The values of the key's facts and of its read, which are no guesses.
    """
    drafts_by_claimant = defaultdict(list)
    for claimed in sorted(claimed_values, key=lambda claimed: claimed.accepted_at):
        for claimant in claimants[claimed.draft_id]:
            drafts_by_claimant[claimant].append(claimed)

    draft_ids = set()
    for drafts in drafts_by_claimant.values():
        times = sorted({draft.value: draft.accepted_at for draft in drafts if draft.value not in held_values}.values())
        windows = zip(times, times[MAX_UNMATCHED_VALUES:], strict=False)
        burst_times = [end for start, end in windows if end - start <= GUESSING_WINDOW]
        for draft in drafts:
            index = bisect_left(burst_times, draft.accepted_at - GUESSING_WINDOW)
            if index < len(burst_times) and burst_times[index] <= draft.accepted_at + GUESSING_WINDOW:
                draft_ids.add(draft.draft_id)
    return draft_ids
