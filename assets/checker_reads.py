"""The asset `checker_reads`."""

import dagster as dg

from secondsource.assets.parallel_asset import build_parallel_asset
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, describe_run
from secondsource.promotion import job

DESCRIPTION = """The values that the systems of record hold for the planned drafts.

Reads each key once, and records the time at which the value was current. A backfill also reads the present values."""


def build_checker_reads_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `checker_reads`, configured by `settings`."""
    return build_parallel_asset(
        settings,
        "checker_reads",
        dependencies=[dg.AssetDep(settings.get_key("drafts")), *settings.system_dependencies],
        description=DESCRIPTION,
        step=job.read_batches,
        build_report=lambda service, counts: AssetReport(describe_run(counts)),
    )
