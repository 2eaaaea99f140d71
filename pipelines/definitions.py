"""The Dagster code location: load `defs`, or merge `build_definitions` into another project."""

import os

import dagster as dg

from secondsource.assets.reverifications import build_default_op_config
from secondsource.assets.settings import DEFAULT_FIRST_DAY, AssetSettings
from secondsource.pipelines.factory import build_definitions
from secondsource.pipelines.schedules import DEFAULT_PROMOTE_CRON
from secondsource.resources.dagster_internals import prefill_backfill_dialog

__all__ = ["build_definitions", "defs"]

defs = dg.Definitions.merge(
    build_definitions(
        cron=os.environ.get("SECONDSOURCE_CRON", DEFAULT_PROMOTE_CRON),
        first_day=os.environ.get("SECONDSOURCE_FIRST_DAY", DEFAULT_FIRST_DAY),
        first_hour=os.environ.get("SECONDSOURCE_FIRST_HOUR"),
    ),
    # For runs launched from an asset's page, outside the jobs. The default executor starts a process for each step.
    dg.Definitions(executor=dg.in_process_executor),
)
prefill_backfill_dialog(defs, build_default_op_config(AssetSettings()))
