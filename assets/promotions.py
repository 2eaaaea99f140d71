"""The asset `promotions`."""

from collections import Counter
from typing import TYPE_CHECKING

import dagster as dg

from secondsource.assets.charts import render_sections
from secondsource.assets.parallel_asset import build_parallel_asset
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, describe_run
from secondsource.monitoring.totals import PROMOTED_LABEL
from secondsource.promotion import job
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics
from secondsource.store.repositories.health_checks import record_promote_run

if TYPE_CHECKING:
    from secondsource.promotion.service import PromotionService

DESCRIPTION = """The facts: the only values that agents can answer from.

Applies the ledger's verdicts. Promoted values enter `memory_readonly`, and contradicted facts move to quarantine.
The step is idempotent."""
SECTION_BUILDERS = (
    sections.build_funnel_section,
    sections.build_fact_ages_section,
    sections.build_review_burden_section,
)


def build_promotions_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `promotions`, configured by `settings`."""
    return build_parallel_asset(
        settings,
        "promotions",
        dependencies=[dg.AssetDep(settings.get_key("evaluations"))],
        description=DESCRIPTION,
        step=job.apply_ledger_rows,
        build_report=_record_run_and_build_report,
    )


def _record_run_and_build_report(service: "PromotionService", counts: Counter[str]) -> AssetReport:
    pending_count = service.count_pending_drafts()
    record_promote_run(service.connection, pending_count)
    metrics = Metrics(service.connection)
    fact_count = metrics.funnel["facts"]
    return AssetReport(
        run=describe_run({"ledger rows applied": counts["applied"]}),
        charts=render_sections(metrics, *SECTION_BUILDERS),
        gauges={
            "facts": fact_count,
            "pending": pending_count,
            "open cases": metrics.open_case_count,
            "dagster/row_count": fact_count,
        },
        zero_totals={PROMOTED_LABEL: 0},
    )
