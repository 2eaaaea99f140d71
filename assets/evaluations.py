"""The asset `evaluations`."""

from collections import Counter
from typing import TYPE_CHECKING

import dagster as dg

from secondsource.assets.charts import build_zero_totals, render_sections
from secondsource.assets.parallel_asset import build_parallel_asset
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, describe_run
from secondsource.promotion import job
from secondsource.reports import sections
from secondsource.reports.metrics import DRAFT_DECISION_KINDS, Metrics

if TYPE_CHECKING:
    from secondsource.promotion.service import PromotionService

DESCRIPTION = """A verdict and a reason code for each draft: promote, drop, or review.

Compares drafts with their reads, or with the claims of independent sources, and appends the verdicts to the ledger.
The count of each reason code is the total for the partition's hour. `reasons` holds only the latest run's counts."""


def build_evaluations_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `evaluations`, configured by `settings`."""
    return build_parallel_asset(
        settings,
        "evaluations",
        dependencies=[dg.AssetDep(settings.get_key(name)) for name in ("checker_reads", "track_records")],
        description=DESCRIPTION,
        step=job.evaluate_batches,
        build_report=_build_report,
    )


def _build_report(service: "PromotionService", reason_counts: Counter[str]) -> AssetReport:
    metrics = Metrics(service.connection)
    return AssetReport(
        run=describe_run({"verdicts": reason_counts.total()}) | {"reasons": dict(reason_counts)},
        charts=render_sections(metrics, sections.build_reason_codes_section, sections.build_read_ages_section),
        zero_totals=build_zero_totals(metrics, *DRAFT_DECISION_KINDS),
    )
