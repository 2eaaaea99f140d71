"""The asset `drafts`."""

import dagster as dg

from secondsource.assets.charts import render_sections
from secondsource.assets.partitions import get_past_window
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, describe_run, publish_report
from secondsource.monitoring.totals import ACCEPTED_LABEL
from secondsource.promotion import job
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics

DESCRIPTION = """Claims that agents have recorded, and that have no verdict yet.

Plans batches of pending drafts within each system's budget. A partition selects the drafts that were accepted in its
hour. The current hour selects all pending drafts."""


def build_drafts_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `drafts`, configured by `settings`."""
    arguments = settings.get_asset_arguments("drafts", DESCRIPTION, settings.hourly_partitions)

    upstream_names = ["erasures", "extractions"] if settings.has_extractions else ["erasures"]

    # Planning probes the systems, so this asset also depends on their assets.
    @dg.asset(**arguments, deps=settings.list_dependencies(*upstream_names))
    def drafts(context: dg.AssetExecutionContext) -> None:
        op_context = context.op_execution_context
        with settings.get_resource(context).open_service(context.log) as service:
            counts = job.plan_drafts(service, get_past_window(op_context, settings.hourly_partitions))
            metrics = Metrics(service.connection)
            charts = render_sections(metrics, sections.build_draft_growth_section, sections.build_capacity_section)
            report = AssetReport(describe_run(counts), charts, zero_totals={ACCEPTED_LABEL: 0})
            publish_report(op_context, settings, "drafts", report)

    return drafts
