"""`tolerance` on the route `corroborate`: values within it of each other do not conflict.

Each key's values are sorted once, so the cost is O(n log n) in a key's drafts, and their order has no effect.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import median_low

import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.comparison import canonicalize_values
from secondsource.rules.lineage import Ancestry
from secondsource.values import ValueType
from secondsource.values.base import Interval
from secondsource.values.numbers import EXACT

# Two sources are independent when their origins are disjoint.
Origins = frozenset[int]

FLAG_COLUMNS = ["is_near_current_value", "is_outvoted", "has_joint_quorum"]


@dataclass
class _KeyDrafts:
    """The pending values of one key."""

    value_type: ValueType
    current_value: str | None
    origins: dict[str, set[Origins]] = field(default_factory=lambda: defaultdict(set))
    quorum_values: set[str] = field(default_factory=set)


def classify_close_values(policy: Policy, ancestry: Ancestry, drafts: pd.DataFrame) -> pd.DataFrame:
    """Return `FLAG_COLUMNS` for those of `drafts` that share a key with another value.

    `drafts` has key, field, scope, source_id, asserted, quorum, and `current_value`: the key's fact, or NA.
    Each field must have a `tolerance`.

    - is_near_current_value: the value is within tolerance of `current_value`.
    - is_outvoted: the value has a quorum, and so has a close value that wins.
    - has_joint_quorum: the value has a quorum only together with close values, and is close to none that has its own.
    """
    differs = drafts.asserted != drafts.current_value.fillna(drafts.groupby("key").asserted.transform("first"))
    drafts = drafts[drafts.key.isin(drafts.key[differs])]
    if drafts.empty:
        return pd.DataFrame(columns=FLAG_COLUMNS, dtype=bool)

    current_values = canonicalize_values(policy, drafts.field, drafts.current_value, stored=True)
    columns = [column.tolist() for column in (drafts.key, drafts.field, drafts.asserted, drafts.quorum, current_values)]
    keys: dict[int, _KeyDrafts] = {}
    for key, name, value, has_quorum, fact, origins in zip(*columns, ancestry.get_origins(drafts), strict=True):
        if key not in keys:
            keys[key] = _KeyDrafts(policy.fields[name].value_type, fact if isinstance(fact, str) else None)
        keys[key].origins[value].add(origins)
        if has_quorum:
            keys[key].quorum_values.add(value)
    flagged = {key: _classify_key(key_drafts) for key, key_drafts in keys.items()}
    flags = [[value in values for values in flagged[key]] for key, value in zip(columns[0], columns[2], strict=True)]
    return pd.DataFrame(flags, drafts.index, FLAG_COLUMNS)


class _Axis:
    """The values of one key that are comparable with each other, by position."""

    def __init__(self, positions: Mapping[str, Decimal], tolerance: Decimal, period: int | None) -> None:
        self.positions, self._tolerance, self._period = positions, tolerance, period

    def find_near(self, values: Iterable[str], targets: Iterable[str]) -> set[str]:
        """Return those of `values` that are within tolerance of one of `targets`."""
        points = [position for position, _ in self._sort_points(targets)]

        def is_near(value: str) -> bool:
            start, end = self._get_window(value)
            index = bisect_left(points, start)
            return index < len(points) and points[index] <= end

        return set(filter(is_near, values))

    def find_joint_quorums(self, origins: Mapping[str, set[Origins]]) -> set[str]:
        """Return the values of `origins` that have a source which is independent of a close value's source."""
        points = self._sort_points(origins)
        window, start_index, end_index, found = _OriginWindow(), 0, 0, set()
        for value in sorted(origins, key=self.positions.__getitem__):
            start, end = self._get_window(value)
            while end_index < len(points) and points[end_index][0] <= end:
                window.update(origins[points[end_index][1]], 1)
                end_index += 1
            while points[start_index][0] < start:
                window.update(origins[points[start_index][1]], -1)
                start_index += 1
            if any(map(window.has_independent_source, origins[value])):
                found.add(value)
        return found

    def find_central(self, candidates: Collection[str], values: Collection[str]) -> str | None:
        """Return the median of those `candidates` that are within tolerance of all `values`, or None."""
        reference = min(candidates)
        offsets = {value: self._get_offset(value, reference) for value in values}
        lowest, highest = min(offsets.values()), max(offsets.values())
        central = [
            (offsets[value], value)
            for value in candidates
            if max(EXACT.subtract(highest, offsets[value]), EXACT.subtract(offsets[value], lowest)) <= self._tolerance
        ]
        return median_low(central)[1] if central else None

    def _get_offset(self, value: str, reference: str) -> Decimal:
        offset = EXACT.subtract(self.positions[value], self.positions[reference])
        return offset.remainder_near(self._period) if self._period else offset

    def _get_window(self, value: str) -> tuple[Decimal, Decimal]:
        return EXACT.subtract(self.positions[value], self._tolerance), EXACT.add(self.positions[value], self._tolerance)

    def _sort_points(self, values: Iterable[str]) -> list[tuple[Decimal, str]]:
        shifts = (-self._period, 0, self._period) if self._period else (0,)
        return sorted((EXACT.add(self.positions[value], shift), value) for value in values for shift in shifts)


class _OriginWindow:
    """A multiset of sources, by their origins."""

    def __init__(self) -> None:
        self._sources: Counter[Origins] = Counter()
        self._origin_counts: Counter[int] = Counter()
        self._size = 0

    def update(self, sources: Iterable[Origins], change: int) -> None:
        """Add `sources` if `change` is 1, or remove them if it is -1."""
        for origins in sources:
            self._size += change
            self._sources[origins] += change
            if not self._sources[origins]:
                del self._sources[origins]
            for origin in origins:
                self._origin_counts[origin] += change

    def has_independent_source(self, origins: Origins) -> bool:
        """Return whether the multiset has a source that shares none of `origins`."""
        counts = [self._origin_counts[origin] for origin in origins]
        if sum(counts) < self._size:
            return True
        return self._size not in counts and any(map(origins.isdisjoint, self._sources))


def _classify_key(key: _KeyDrafts) -> tuple[set[str], set[str], set[str]]:
    """Return the values of `key` that have each flag of `FLAG_COLUMNS`."""
    near_current_value: set[str] = set()
    outvoted: set[str] = set()
    joint: set[str] = set()
    current_values = {key.current_value} if key.current_value else set()
    for axis in _build_axes(key.value_type, key.origins.keys() | current_values):
        values = axis.positions.keys() & key.origins.keys()
        near_current_value |= axis.find_near(values, current_values & axis.positions.keys())
        if not current_values and len(key.quorum_values) > 1 and key.quorum_values <= values:
            counts = {value: _count_independent(key.origins[value]) for value in key.quorum_values}
            highest_count = max(counts.values())
            leaders = [value for value, count in counts.items() if count == highest_count]
            if winner := axis.find_central(leaders, key.quorum_values):
                outvoted = key.quorum_values - {winner}
        remaining = values - near_current_value - axis.find_near(values, key.quorum_values & values)
        joint |= axis.find_joint_quorums({value: key.origins[value] - {frozenset()} for value in remaining})
    return near_current_value, outvoted, joint


def _build_axes(value_type: ValueType, values: Iterable[str]) -> Iterator[_Axis]:
    """A tolerance with no unit must hold in each unit that the values use, so an axis takes the narrowest."""
    intervals: dict[str, dict[str, Interval]] = defaultdict(dict)
    for value in values:
        interval = value_type.get_interval(value)
        intervals[interval.axis][value] = interval
    for by_value in intervals.values():
        tolerance = min(EXACT.subtract(each.end, each.start) for each in by_value.values())
        yield _Axis({value: each.start for value, each in by_value.items()}, tolerance, value_type.period)


def _count_independent(sources: Iterable[Origins]) -> int:
    """Return the size of a set of mutually independent `sources`, chosen greedily from the fewest origins up.

    The largest such set is NP-hard to find. A value with a quorum counts at least 2.
    """
    used: set[int] = set()
    count = 0
    for origins in sorted(sources, key=lambda each: (len(each), sorted(each))):
        if origins and used.isdisjoint(origins):
            used |= origins
            count += 1
    return max(count, 2)
