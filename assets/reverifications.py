"""The asset `reverifications`."""

import dagster as dg
from pydantic import Field

from secondsource.assets.charts import build_zero_totals, render_sections
from secondsource.assets.partitions import get_selected_window
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, publish_report
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics

DESCRIPTION = """New verdicts on facts that are older than their field's `reverify_every`.

A match refreshes a fact, and a contradiction demotes it. A partition selects the facts that were last verified on its
day, and the first also selects all older ones. A backfill is one run. If it exhausts a budget, the schedule reads the
`remaining` facts. The count of each reason code is the total of the verdicts made on the partition's day."""
OUTCOME_NAMES = ("refreshed", "demoted", "sent_to_review", "unchanged", "remaining")


class ReverifyConfig(dg.Config):
    """Selects the facts of a run, within its partitions."""

    force: bool = Field(default=False, description="Also re-verify facts that are not due.")
    fields: list[str] = Field(default=[], description="Only the facts of these fields. Empty selects all fields.")
    scopes: list[str] = Field(
        default=[], description='Only the facts in these scopes. Empty selects all, and "" the unscoped facts.'
    )
    subject_ledger_id: int | None = Field(
        default=None, description="Only the facts of this ledger row's subject. Dagster must not store a subject."
    )


def build_default_op_config(settings: AssetSettings) -> dict[str, object]:
    """Return the `ops` entry of the run config that the backfill dialog opens with, for the asset of `settings`."""
    op_name = settings.get_key("reverifications").to_python_identifier()
    return {op_name: {"config": ReverifyConfig().model_dump(exclude_none=True)}}


def build_reverifications_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `reverifications`, configured by `settings`."""
    arguments = settings.get_asset_arguments("reverifications", DESCRIPTION, settings.daily_partitions)

    @dg.asset(**arguments, deps=settings.list_dependencies())
    def reverifications(context: dg.AssetExecutionContext, config: ReverifyConfig) -> None:
        op_context = context.op_execution_context
        with settings.get_resource(context).open_service(context.log) as service:
            result = service.reverify_facts(
                get_selected_window(op_context, settings.daily_partitions), **config.model_dump()
            )
            outcomes = {name: getattr(result, name) for name in OUTCOME_NAMES}
            metrics = Metrics(service.connection)
            report = AssetReport(
                run=outcomes | {"more_due": service.has_due_facts(), "reasons": dict(result.reasons)},
                charts=render_sections(
                    metrics, sections.build_reverification_section, sections.build_fact_ages_section
                ),
                zero_totals=build_zero_totals(metrics, "reverification"),
            )
            publish_report(op_context, settings, "reverifications", report)
        summary = ", ".join(f"{name}: {count:,}" for name, count in outcomes.items())
        if result.remaining:
            schedule_name = settings.get_name("reverify_schedule")
            context.log.warning(f"Result: {summary}. {schedule_name} reads the rest as soon as it can.")
        else:
            context.log.info(f"Result: {summary}.")

    return reverifications
