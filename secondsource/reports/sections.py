"""Presents the metrics as tables and charts, for the terminal, the HTML report and Dagster."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from secondsource.formatting import format_count, format_percent, format_short_duration
from secondsource.reports.capacity import Capacity
from secondsource.reports.charts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    RED,
    SKY,
    AgeHistogram,
    Bar,
    BarChart,
    Chart,
    render_template,
)
from secondsource.reports.metrics import DRAFT_DECISION_KINDS, Metrics
from secondsource.reports.reason_colours import COLOURS_BY_REASON
from secondsource.rules.reasons import Reason
from secondsource.store.records import Record

NO_SYSTEM_LABEL = "(no system)"
FUNNEL_STEPS = {
    "drafts": "Evaluated in this period, or still pending.",
    "judged": "Evaluated in this period.",
    "upheld": "Promoted, or sent to review.",
    "promoted": "Promoted by the rules, immediately or on a recheck.",
    "approved": "Promoted by a reviewer.",
    "demoted": "Facts that were demoted.",
    "facts": "Current facts, of any age. Drafts that agree make one fact.",
}


@dataclass(frozen=True)
class Section:
    """A table with its charts. The keys of `rows` are the column headings, and `title` names Dagster metadata."""

    title: str
    note: str
    rows: Sequence[dict[str, str | int]]
    charts: Sequence[Chart] = ()


def build_funnel_section(metrics: Metrics) -> Section:
    """Return the counts in `metrics` at each step from drafts to facts."""
    counts = metrics.funnel
    rows: list[Record] = [{"step": step, "count": counts[step], "meaning": text} for step, text in FUNNEL_STEPS.items()]
    bars = [
        Bar(step, {"drafts": counts[step]}, _format_count_and_share(counts[step], counts["drafts"]))
        for step in ("drafts", "judged", "upheld", "promoted")
    ]
    bars.append(Bar("facts now", {"facts": counts["facts"]}, f"{counts['facts']:,}"))
    chart = BarChart(f"From drafts to facts, {_format_period(metrics)}", {"drafts": BLUE, "facts": GREEN}, bars)
    return Section("Funnel", f"{format_count(counts['pending'], 'draft')} pending.", rows, [chart])


def build_refusals_section(metrics: Metrics) -> Section:
    """Return the refused claims in `metrics`, by field and cause."""
    rows: list[Record] = [
        {"field": row["field"] or "(unknown)", "cause": row["cause"], "count": row["claims"]}
        for row in metrics.refusals
    ]
    return Section("Refusals", "Claims and owners' values that intake refused. They left no draft.", rows)


def build_reason_codes_section(metrics: Metrics) -> Section:
    """Return the reason codes of the drafts in `metrics`."""
    note = "Verdicts on drafts, including rechecks."
    return _build_decisions_section(metrics, "Reason codes", note, DRAFT_DECISION_KINDS)


def build_reverification_section(metrics: Metrics) -> Section:
    """Return the reason codes of the re-verified facts in `metrics`."""
    note = "Verdicts on facts that were read again, and on the values that were adopted in their place."
    return _build_decisions_section(metrics, "Re-verification", note, ["reverification", "adoption"])


def build_read_ages_section(metrics: Metrics) -> Section:
    """Return a histogram of the read ages in `metrics` for each system."""
    rows: list[Record] = [
        {
            "system": bucket["system"],
            "age": _format_age_range(bucket["age_from_seconds"], bucket["age_to_seconds"]),
            "cutoff": format_short_duration(bucket["cutoff_seconds"]),
            "reads": bucket["reads"],
            "stale": bucket["stale"],
        }
        for bucket in metrics.read_ages
    ]
    charts = []
    for system, cutoff in {bucket["system"]: bucket["cutoff_seconds"] for bucket in metrics.read_ages}.items():
        buckets = [bucket for bucket in metrics.read_ages if bucket["system"] == system]
        fresh_counts = {bucket["age_from_seconds"]: bucket["reads"] - bucket["stale"] for bucket in buckets}
        stale_counts = {bucket["age_from_seconds"]: bucket["stale"] for bucket in buckets}
        title = f"Read ages of {system}, {_format_period(metrics)}"
        charts.append(AgeHistogram(title, metrics.read_age_buckets, cutoff, fresh_counts, stale_counts))
    return Section("Read ages", "The age of each system's data at the time of each decision.", rows, charts)


def build_fact_ages_section(metrics: Metrics) -> Section:
    """Return the ages of the facts in `metrics`, relative to each field's cadence."""
    limit = f"{metrics.policy.health.overdue_cadences:g}"
    labels = {"fresh": "under ½", "ageing": "½ to 1", "due": f"1 to {limit}", "overdue": f"over {limit}"}
    rows: list[Record] = []
    bars = []
    for ages in metrics.fact_ages:
        field, fact_count = ages["field"], ages["facts"]
        cadence = format_short_duration(ages["cadence_seconds"]) if ages["cadence_seconds"] else "never"
        segments = {label: ages[column] for column, label in labels.items()}
        rows.append({"field": field, "route": ages["route"], "cadence": cadence, "facts": fact_count, **segments})
        bars.append(Bar(field, segments, f"{ages['due'] + ages['overdue']:,} of {fact_count:,} past {cadence}"))
    colours = dict(zip(labels.values(), (GREEN, SKY, AMBER, RED), strict=True))
    note = (
        "Time since each fact was verified, in cadences, to the hour. Only a new quorum refreshes a corroborated one."
    )
    return Section("Fact ages", note, rows, [BarChart("Ages of facts, in cadences", colours, bars, is_normalized=True)])


def build_review_burden_section(metrics: Metrics) -> Section:
    """Return the cases and resolutions in `metrics`, by week."""
    rows: list[Record] = [
        {
            "week from": f"{week['week_from']:%Y-%m-%d}",
            "opened": week["opened"],
            "closed": week["closed"],
            "by hand": week["by_hand"],
            "in bulk": week["in_bulk"],
            "median time": "" if week["median_seconds"] is None else format_short_duration(week["median_seconds"]),
        }
        for week in metrics.review_weeks
    ]
    bars = [
        Bar(row["week from"], {"cases": row["opened"]}, f"{row['opened']:,} opened, {row['closed']:,} closed")
        for row in reversed(rows)
    ]
    chart = BarChart("Cases opened, by week", {"cases": AMBER}, bars)
    return Section("Review burden", f"{format_count(metrics.open_case_count, 'case')} open now.", rows, [chart])


def build_draft_growth_section(metrics: Metrics) -> Section:
    """Return the pending drafts in `metrics`, by day."""
    rows: list[Record] = [{"day": str(row["day"]), "pending": row["drafts"]} for row in metrics.pending_by_day]
    bars = [Bar(row["day"], {"pending": row["pending"]}, f"{row['pending']:,}") for row in reversed(rows)]
    chart = BarChart("Pending drafts, by day", {"pending": BLUE}, bars)
    return Section("Draft growth", "The drafts that were pending after each day's last run, and now.", rows, [chart])


def build_capacity_section(metrics: Metrics) -> Section:
    """Return each system's demand in `metrics`, against its budget."""
    rows: list[Record] = [
        {
            "system": capacity.system,
            "budget": capacity.budget,
            "arriving": round(capacity.arriving_per_hour),
            "falling due": round(capacity.due_per_hour),
            "peak": round(capacity.peak_per_hour),
            "backlog": capacity.backlog,
            "drains in": _format_drain_time(capacity.drain_hours),
            "at best": _format_drain_time(capacity.drain_hours_at_best),
        }
        for capacity in metrics.capacity
    ]
    charts = [
        _build_capacity_chart(capacity, capacity.budget_per_hour)
        for capacity in metrics.capacity
        if capacity.budget_per_hour
    ]
    note = (
        "Keys per hour. The backlog drains with the budget that the average leaves, or at best with the whole budget."
    )
    return Section("Capacity", note, rows, charts)


def build_extracted_claims_section(metrics: Metrics) -> Section:
    """Return how often the extracted claims in `metrics` were contradicted, by field."""
    rows = [
        row | {"contradicted": _format_count_and_share(row["contradicted"], row["claims"])}
        for row in metrics.extracted_claims
    ]
    return Section(
        "Extracted claims", "Drafts from messages, and those that a system or a reviewer contradicted.", rows
    )


def build_extractors_section(metrics: Metrics) -> Section:
    """Return each extractor's record in `metrics`."""
    rows: list[Record] = [
        {
            "extractor": row["extractor"],
            "rulings": row["case_count"],
            "wrong": row["error_count"],
            "false rate at most": format_percent(row["upper_bound"]),
            "status": "believed" if row["is_proven"] else "unproven",
        }
        for row in metrics.extractors
    ]
    return Section(
        "Extractors", "The rulings on self-attested claims that count, in all scopes, and their bound.", rows
    )


SECTION_BUILDERS = (
    build_funnel_section,
    build_refusals_section,
    build_reason_codes_section,
    build_reverification_section,
    build_read_ages_section,
    build_fact_ages_section,
    build_review_burden_section,
    build_extracted_claims_section,
    build_extractors_section,
    build_draft_growth_section,
    build_capacity_section,
)


def render_html_report(metrics: Metrics) -> str:
    """Return every section of `metrics` as one self-contained page, with no script, font or image."""
    sections = [build_section(metrics) for build_section in SECTION_BUILDERS]
    return render_template("report.html", metrics=metrics, sections=sections)


def _build_decisions_section(metrics: Metrics, title: str, note: str, kinds: Sequence[str]) -> Section:
    row_counts, code_counts = Counter[tuple[str, str, str]](), Counter[str]()
    by_field, by_system = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for row in metrics.filter_decisions(*kinds):
        code, count = row["reason_code"], row["decisions"]
        row_counts[row["field"], row["system"], code] += count
        code_counts[code] += count
        by_field[row["field"]][code] += count
        by_system[row["system"] or NO_SYSTEM_LABEL][code] += count
    rows: list[Record] = [
        {
            "field": field,
            "system": system,
            "reason code": code,
            "count": count,
            "share of field": format_percent(count / by_field[field].total()),
        }
        for (field, system, code), count in sorted(row_counts.items(), key=lambda item: (item[0][:2], -item[1]))
    ]
    colours = {code: colour for code, colour in COLOURS_BY_REASON.items() if code in code_counts}
    bars = [
        Bar(code, {code: count}, _format_count_and_share(count, code_counts.total()))
        for code, count in code_counts.most_common()
    ]
    charts = [BarChart(f"{title}, {_format_period(metrics)}", colours, bars, has_legend=False)]
    for dimension, groups in (("field", by_field), ("system", by_system)):
        bars = _build_stacked_bars(groups, colours)
        charts.append(
            BarChart(f"By {dimension}, in the same colours", colours, bars, is_normalized=True, has_legend=False)
        )
    return Section(title, note, rows, charts)


def _build_stacked_bars(groups: dict[str, Counter[str]], code_order: Iterable[str]) -> list[Bar]:
    bars = []
    for label, counts in sorted(groups.items(), key=lambda group: -group[1].total()):
        promoted_count = sum(count for code, count in counts.items() if Reason(code).decision == "promote")
        caption = f"{format_percent(promoted_count / counts.total())} of {counts.total():,} promoted"
        bars.append(Bar(label, {code: counts[code] for code in code_order}, caption))
    return bars


def _build_capacity_chart(capacity: Capacity, budget_per_hour: float) -> BarChart:
    bars = [Bar("budget", {"budget": budget_per_hour}, f"{budget_per_hour:,.0f}")]
    for label, rate in (("average", capacity.average_per_hour), ("peak", capacity.peak_per_hour)):
        segments = {"within budget": min(rate, budget_per_hour), "over budget": max(0, rate - budget_per_hour)}
        bars.append(Bar(label, segments, _format_count_and_share(round(rate), budget_per_hour)))
    colours = {"budget": GREY, "within budget": BLUE, "over budget": RED}
    return BarChart(f"Keys per hour for {capacity.system}", colours, bars)


def _format_period(metrics: Metrics) -> str:
    return f"last {format_short_duration(metrics.period.total_seconds())}"


def _format_count_and_share(count: int, total: float) -> str:
    return f"{count:,} ({format_percent(count / total)})" if total else f"{count:,}"


def _format_age_range(min_seconds: float, max_seconds: float | None) -> str:
    lower_bound = format_short_duration(min_seconds)
    return f"{lower_bound} to {format_short_duration(max_seconds)}" if max_seconds else f"over {lower_bound}"


def _format_drain_time(hours: float | None) -> str:
    if hours is None:
        return "never"
    return format_short_duration(hours * 3600) if hours else "-"
