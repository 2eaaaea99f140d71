"""Renders the report's sections as Dagster metadata."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import dagster as dg

from secondsource.reports import sections
from secondsource.reports.metrics import Metrics

SectionBuilder = Callable[[Metrics], sections.Section]

# An asset's page shows only the first two or three columns of a table without scrolling.
LEADING_COLUMNS = ("count", "reads", "facts", "reason code")
SECTION_BUILDERS_BY_CHECK = {
    "contradiction_rate": sections.build_reason_codes_section,
    "stale_fires": sections.build_read_ages_section,
    "system_fresh": sections.build_read_ages_section,
    "reverification_overdue": sections.build_fact_ages_section,
    "facts_overdue": sections.build_fact_ages_section,
    "capacity": sections.build_capacity_section,
    "draft_growth": sections.build_draft_growth_section,
    "review_backlog": sections.build_review_burden_section,
}


def render_sections(metrics: Metrics, *builders: SectionBuilder) -> dict[str, Any]:
    """Return a chart entry and a table entry for the section of `metrics` that each of `builders` builds."""
    metadata: dict[str, Any] = {}
    for section in (build_section(metrics) for build_section in builders):
        metadata |= _render_charts(section)
        if section.rows:
            metadata[f"{section.title}: table"] = dg.MetadataValue.table(list(map(_build_record, section.rows)))
    return metadata


def render_check_chart(metrics: Metrics, check_name: str) -> dict[str, Any]:
    """Return the chart of `metrics` that explains a failure of `check_name`, if that check has one."""
    build_section = SECTION_BUILDERS_BY_CHECK.get(check_name)
    return _render_charts(build_section(metrics)) if build_section else {}


def build_zero_totals(metrics: Metrics, *kinds: str) -> dict[str, int]:
    """Return 0 for each reason code in the decisions of `metrics` whose ledger kind is one of `kinds`."""
    return dict.fromkeys(sorted(row["reason_code"] for row in metrics.filter_decisions(*kinds)), 0)


def _build_record(row: dict[str, str | int]) -> dg.TableRecord:
    return dg.TableRecord({column: row[column] for column in LEADING_COLUMNS if column in row} | row)


def _render_charts(section: sections.Section) -> dict[str, Any]:
    if not (section.rows and section.charts):
        return {}
    images = [
        f"![{section.title}](data:image/svg+xml;base64,{b64encode(chart.render_svg().encode()).decode()})"
        for chart in section.charts
    ]
    return {f"{section.title}: chart": dg.MetadataValue.md("\n\n".join([section.note, *images]))}
