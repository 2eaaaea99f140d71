"""The asset jobs: `promote`, `reverify`, `extract` and `validate_expectations`."""

from typing import Any

import dagster as dg

from secondsource.assets.checks import get_checks_by_key
from secondsource.assets.settings import PROMOTE_ASSET_NAMES, AssetSettings

# dagster.yaml limits the concurrent runs of `promote` by this tag, so that they cannot take every run slot.
JOB_TAG = "secondsource/job"


def build_promote_job(settings: AssetSettings, executor: dg.ExecutorDefinition) -> Any:
    """Return the job `promote` over the assets of `settings`, to run on `executor`."""
    return dg.define_asset_job(
        **get_job_arguments(settings, "promote"),
        selection=_select_with_checks(settings, *PROMOTE_ASSET_NAMES),
        description="Checks pending drafts against a second source, and promotes those that it confirms.",
        executor_def=executor,
    )


def build_reverify_job(settings: AssetSettings, executor: dg.ExecutorDefinition) -> Any:
    """Return the job `reverify` over the assets of `settings`, to run on `executor`."""
    # The job has no `config`: Dagster fails a backfill that sets its own config on a partitioned job that has one.
    return dg.define_asset_job(
        **get_job_arguments(settings, "reverify"),
        selection=_select_with_checks(settings, "reverifications"),
        description="Re-verifies the facts that are due, and demotes those that their system contradicts.",
        executor_def=executor,
    )


def build_extract_job(settings: AssetSettings) -> Any:
    """Return the job `extract` of `settings`. It is apart from `promote`, which a slow model must not delay."""
    return dg.define_asset_job(
        **get_job_arguments(settings, "extract"),
        selection=[settings.get_key("extractions")],
        description="Proposes claims from messages with a model, and records them as drafts.",
        executor_def=dg.in_process_executor,
    )


def build_expectations_job(settings: AssetSettings) -> Any:
    """Return the job `validate_expectations` of `settings`. Its imports are too slow for every run of `promote`."""
    return dg.define_asset_job(
        **get_job_arguments(settings, "validate_expectations"),
        selection=[settings.get_key("data_docs")],
        description="Validates each system's reads and verdicts with Great Expectations, and writes its Data Docs.",
        executor_def=dg.in_process_executor,
    )


def get_job_arguments(settings: AssetSettings, name: str) -> dict[str, Any]:
    """Return the name and the tags of the job `name` of `settings`."""
    return {"name": settings.get_name(name), "tags": settings.run_tags | {JOB_TAG: settings.get_name(name)}}


def _select_with_checks(settings: AssetSettings, *asset_names: str) -> dg.AssetSelection:
    """Select `asset_names` and the checks. Either job can make a check on the other job's assets fail."""
    asset_keys, check_keys = list(map(settings.get_key, asset_names)), list(get_checks_by_key(settings))
    if not settings.plans_every_check:
        check_keys = [next(key for key in check_keys if key.asset_key == asset_keys[-1])]
    return dg.AssetSelection.assets(*asset_keys).without_checks() | dg.AssetSelection.checks(*check_keys)
