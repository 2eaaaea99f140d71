"""Whether a field's drafts still match its system, over the latest passes."""

from collections.abc import Iterable
from typing import NamedTuple

from secondsource.policy.health import Health


class Counts(NamedTuple):
    """`hit_count` of `total` keys had a matching draft."""

    total: float
    hit_count: float


def sum_window(passes: Iterable[Counts], sample_size: int) -> Counts:
    """Sum the first of `passes`, which are newest first, and as much of the others as fills `sample_size`."""
    total = hit_count = 0.0
    for counts in passes:
        taken = min(counts.total, sample_size - total) if total else counts.total
        if taken > 0:
            total, hit_count = total + taken, hit_count + counts.hit_count * taken / counts.total
    return Counts(total, hit_count)


def is_match_rate_low(window: Counts, health: Health) -> bool:
    """Return whether the check `match_rate` fails on `window`."""
    return window.total >= health.match_sample and window.hit_count / window.total < health.min_match_share
