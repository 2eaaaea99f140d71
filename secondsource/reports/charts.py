"""Small SVG charts. Each has its own white background, so that it is legible on both light and dark pages."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from secondsource.formatting import format_short_duration, reveal_hidden_characters

if TYPE_CHECKING:
    from jinja2 import Environment

# The Okabe-Ito palette, which colour-blind readers can distinguish.
GREEN, SKY, AMBER, RED, BLUE, GREY = "#009E73", "#56B4E9", "#E69F00", "#D55E00", "#0072B2", "#9AA4B2"
MAX_BARS = 30
MAX_LABEL_LENGTH = 32


@dataclass(frozen=True)
class Bar:
    """A horizontal bar. `segments` are stacked, and keyed by their names in the legend. `caption` follows the bar."""

    label: str
    segments: Mapping[str, float]
    caption: str

    @property
    def length(self) -> float:
        """The sum of the segments."""
        return sum(self.segments.values())


@dataclass(frozen=True)
class BarChart:
    """A stacked bar chart. If `is_normalized`, each bar fills the width, to compare shares instead of counts."""

    title: str
    colours: Mapping[str, str]
    bars: Sequence[Bar]
    is_normalized: bool = False
    has_legend: bool = True

    def render_svg(self) -> str:
        """Return the chart as SVG, with its first `MAX_BARS` bars."""
        bars = self.bars[:MAX_BARS]
        title = self.title if len(bars) == len(self.bars) else f"{self.title} (the first {MAX_BARS})"
        legend = self.colours if self.has_legend and len(self.colours) > 1 else {}
        max_length = max((bar.length for bar in bars), default=0)
        return render_template(
            "chart_bars.svg", chart=self, title=title, legend=legend, bars=bars, max_length=max_length
        )


@dataclass(frozen=True)
class AgeHistogram:
    """A histogram of read ages in seconds, with `cutoff` marked.

    `edges` are the buckets' lower bounds, and the keys of the counts. The last bucket has no upper bound.
    """

    title: str
    edges: Sequence[float]
    cutoff: float
    fresh_counts: Mapping[float, int]
    stale_counts: Mapping[float, int]
    colours: Mapping[str, str] = field(default_factory=lambda: {"not DROP_STALE": BLUE, "DROP_STALE": RED})

    @property
    def cutoff_position(self) -> float:
        """The cutoff's offset from the left, in buckets."""
        index = bisect_right(self.edges, self.cutoff) - 1
        start = self.edges[index]
        end = self.edges[index + 1] if index + 1 < len(self.edges) else self.cutoff * 2
        return index + (self.cutoff - start) / (end - start)

    def render_svg(self) -> str:
        """Return the chart as SVG."""
        max_count = max(self.fresh_counts.get(edge, 0) + self.stale_counts.get(edge, 0) for edge in self.edges)
        return render_template("chart_ages.svg", chart=self, title=self.title, max_count=max_count or 1)


Chart = BarChart | AgeHistogram


def render_template(name: str, **variables: object) -> str:
    """Render `templates/<name>` with `variables`, escaped for HTML."""
    return _get_template_environment().get_template(name).render(**variables)


@cache
def _get_template_environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("secondsource.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "format_duration": format_short_duration,
        "abbreviate_count": _abbreviate_count,
        "select_text_colour": _select_text_colour,
        "truncate_label": _truncate_label,
        "reveal_hidden": reveal_hidden_characters,
    }
    return environment


def _abbreviate_count(count: int) -> str:
    """Return `count` in at most five characters, to fit above a column."""
    if count < 10_000:
        return f"{count:,}"
    return f"{count / 1000:.0f}k" if count < 999_500 else f"{count / 1e6:.3g}M"


def _select_text_colour(background: str) -> str:
    """Return black or white, whichever is more legible on `background`, which is `#RRGGBB`."""
    red, green, blue = bytes.fromhex(background[1:])
    return "#000" if 0.299 * red + 0.587 * green + 0.114 * blue > 130 else "#fff"


def _truncate_label(text: str) -> str:
    text = reveal_hidden_characters(text)
    return text if len(text) <= MAX_LABEL_LENGTH else text[: MAX_LABEL_LENGTH - 1] + "…"
