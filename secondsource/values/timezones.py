"""The type `timezone`, from the tzdata package, so that results do not depend on the operating system."""

from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import pairwise
from zoneinfo import ZoneInfo

from secondsource.values.base import InvalidValueError, ValueType

# The database defines these as fixed offsets, but people use them for zones that have daylight saving time.
_AMBIGUOUS_ABBREVIATIONS = ("EST", "MST")


class Timezone(ValueType):
    """The type `timezone`: an IANA name."""

    def _parse(self, text: str) -> str:
        if text.upper() in _AMBIGUOUS_ABBREVIATIONS:
            raise InvalidValueError(
                "the abbreviation does not say whether daylight saving time applies: write an IANA time zone, "
                "such as America/New_York or America/Denver"
            )
        return get_canonical_zone_name(text)

    def format_as_input(self, canonical: str) -> str:
        return get_canonical_zone_name(canonical) if canonical.upper() in _AMBIGUOUS_ABBREVIATIONS else canonical

    def _is_close(self, first: str, second: str, year: int) -> bool:
        return _list_offsets(first, year) == _list_offsets(second, year)


def get_canonical_zone_name(text: str) -> str:
    """Return the current IANA name of the zone `text`. Raise `InvalidValueError`."""
    try:
        return _load_canonical_names()[text.lower().replace(" ", "_")]
    except KeyError:
        raise InvalidValueError("the value is not an IANA time zone, such as Europe/Oslo") from None


@cache
def load_zone(name: str) -> ZoneInfo:
    """Return the zone with the canonical `name`."""
    with files("tzdata.zoneinfo").joinpath(*name.split("/")).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


@cache
def _load_canonical_names() -> dict[str, str]:
    """Return the canonical name for each lower-case name."""
    from babel.core import get_global

    def read_table(name: str) -> list[list[str]]:
        lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
        return [line.split() for line in lines if line and line[0] != "#"]

    database = read_table("tzdata.zi")
    in_zone_tab = {row[2] for row in read_table("zone.tab")}
    canonical_names = in_zone_tab | {row[1] for row in database if row[0] == "Z"}
    links = {row[2]: row[1] for row in database if row[0] == "L"}

    # The database links old names to any zone with equal offsets: Iceland to Abidjan. CLDR keeps the location.
    location_by_name = get_global("zone_aliases")
    name_by_location = {location_by_name.get(name, name): name for name in sorted(in_zone_tab)}

    def resolve_name(name: str) -> str:
        return (
            name
            if name in canonical_names
            else name_by_location.get(location_by_name.get(name, name)) or resolve_name(links[name])
        )

    return {name.lower(): resolve_name(name) for name in (canonical_names | links.keys()) - {"Factory"}}


@cache
def _list_offsets(name: str, year: int) -> tuple[object, ...]:
    """Return the offsets of `name` at each midnight of `year`, and at each quarter hour of a day with a transition."""

    def get_offset(timestamp: datetime) -> timedelta | None:
        return timestamp.astimezone(load_zone(name)).utcoffset()

    start = datetime(year, 1, 1, tzinfo=UTC)
    days = [start + timedelta(days=index) for index in range((start.replace(year=year + 1) - start).days + 1)]
    transition_days = [day for day, next_day in pairwise(days) if get_offset(day) != get_offset(next_day)]
    quarter_hours = [day + timedelta(minutes=15 * index) for day in transition_days for index in range(96)]
    return tuple(map(get_offset, days + quarter_hours))
