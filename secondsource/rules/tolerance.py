"""`tolerance` on the route `corroborate`: values within it of each other do not conflict.

Each key's values are sorted once, so the cost is O(n log n) in a key's drafts, and their order has no effect.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from decimal import Decimal
from statistics import median_low

from secondsource.rules.records import Record
from secondsource.values import ValueType
from secondsource.values.base import Interval
from secondsource.values.numbers import EXACT

# Two sources are independent when their origins are disjoint.
Origins = frozenset[str]


class CloseValues(Record, frozen=True):
    """What `tolerance` makes of the pending values of one key.

    Attributes:
        near_current_value: Those within tolerance of the key's current value.
        outvoted: Those that have a quorum, and so has a close value that wins.
        with_joint_quorum: Those with a quorum only together with close values, and close to none that has its own.
    """

    near_current_value: Set[str] = frozenset()
    outvoted: Set[str] = frozenset()
    with_joint_quorum: Set[str] = frozenset()


NO_CLOSE_VALUES = CloseValues()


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
        window, start_index, end_index, joint_values = _OriginWindow(), 0, 0, set()
        for value in sorted(origins, key=self.positions.__getitem__):
            start, end = self._get_window(value)
            while end_index < len(points) and points[end_index][0] <= end:
                window.update(origins[points[end_index][1]], 1)
                end_index += 1
            while points[start_index][0] < start:
                window.update(origins[points[start_index][1]], -1)
                start_index += 1
            if any(map(window.has_independent_source, origins[value])):
                joint_values.add(value)
        return joint_values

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
        self._origin_counts: Counter[str] = Counter()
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


def classify_close_values(
    value_type: ValueType, origins: Mapping[str, set[Origins]], quorum_values: set[str], current_value: str | None
) -> CloseValues:
    """Classify the pending values of one key, given the `origins` of each one's sources. All values are canonical."""
    near_current_value: set[str] = set()
    outvoted: set[str] = set()
    joint: set[str] = set()
    current_values = {current_value} if current_value else set()
    for axis in _build_axes(value_type, origins.keys() | current_values):
        values = axis.positions.keys() & origins.keys()
        near_current_value |= axis.find_near(values, current_values & axis.positions.keys())
        if not current_values and len(quorum_values) > 1 and quorum_values <= values:
            counts = {value: _count_independent(origins[value]) for value in quorum_values}
            highest_count = max(counts.values())
            leaders = [value for value, count in counts.items() if count == highest_count]
            if winner := axis.find_central(leaders, quorum_values):
                outvoted = quorum_values - {winner}
        remaining = values - near_current_value - axis.find_near(values, quorum_values & values)
        joint |= axis.find_joint_quorums({value: origins[value] - {frozenset()} for value in remaining})
    return CloseValues(near_current_value, outvoted, joint)


def _build_axes(value_type: ValueType, values: Iterable[str]) -> Iterator[_Axis]:
    """A tolerance with no unit must hold in each unit that the values use, so an axis takes the narrowest."""
    intervals: dict[str, dict[str, Interval]] = defaultdict(dict)
    for value in values:
        interval = value_type.get_interval(value)
        intervals[interval.axis][value] = interval
    for by_value in intervals.values():
        tolerance = min(EXACT.subtract(interval.end, interval.start) for interval in by_value.values())
        yield _Axis({value: interval.start for value, interval in by_value.items()}, tolerance, value_type.period)


def _count_independent(sources: Iterable[Origins]) -> int:
    """Return the size of a set of mutually independent `sources`, chosen greedily from the fewest origins up.

    The largest such set is NP-hard to find. A value with a quorum counts at least 2.
    """
    used: set[str] = set()
    count = 0
    for origins in sorted(sources, key=lambda origins: (len(origins), sorted(origins))):
        if origins and used.isdisjoint(origins):
            used |= origins
            count += 1
    return max(count, 2)
