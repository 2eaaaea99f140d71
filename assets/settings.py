"""The settings that all definitions of one home share: names, upstream assets, worker count and partitions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import dagster as dg

from secondsource.resources.pipeline import SecondsourceResource

GROUP_NAME = "secondsource"
DEFAULT_FIRST_DAY = "2026-01-01"
# Marks the runs that `keep_runs` prunes. Its value tells apart the homes that share an instance.
PIPELINE_TAG = "secondsource/pipeline"
TABLES_BY_ASSET = {"drafts": "drafts", "evaluations": "decisions", "promotions": "served"}
PROMOTE_ASSET_NAMES = (
    "pruned_runs",
    "erasures",
    "drafts",
    "checker_reads",
    "track_records",
    "evaluations",
    "promotions",
)
ASSET_NAMES = (*PROMOTE_ASSET_NAMES, "extractions", "reverifications", "data_docs")


@dataclass(frozen=True)
class AssetSettings:
    """The arguments of `build_definitions` that apply to assets.

    Attributes:
        system_assets: The `asset_key` of each system.
        plans_every_check: Whether the jobs select every check, or only one on their last asset. The step `health`
            runs and reports all of them either way, but Dagster stores two more events for each selected one.
        has_extractions: Whether the policy names messages for the asset `extractions`.
        first_message_day: The policy's `extraction.first_day`.
    """

    key_prefix: Sequence[str] = ()
    name_prefix: str = ""
    upstream: Sequence[Any] = ()
    system_assets: Sequence[dg.AssetKey] = ()
    worker_count: int = 1
    first_day: str = DEFAULT_FIRST_DAY
    first_hour: str | None = None
    plans_every_check: bool = True
    has_extractions: bool = False
    first_message_day: date | None = None

    @cached_property
    def hourly_partitions(self) -> dg.TimeWindowPartitionsDefinition:
        """The partitions of the job `promote`."""
        return dg.HourlyPartitionsDefinition(start_date=self.first_hour or f"{self.first_day}-00:00", end_offset=1)

    @cached_property
    def daily_partitions(self) -> dg.TimeWindowPartitionsDefinition:
        """The partitions of the job `reverify`."""
        return dg.DailyPartitionsDefinition(start_date=self.first_day, end_offset=1)

    @cached_property
    def message_partitions(self) -> dg.TimeWindowPartitionsDefinition:
        """The partitions of the job `extract`. They cover those of `drafts`, which depends on them."""
        first_day = min(self.first_day, str(self.first_message_day or self.first_day))
        return dg.DailyPartitionsDefinition(start_date=first_day, end_offset=1)

    @property
    def resource_key(self) -> str:
        """The key of the home's `SecondsourceResource`."""
        return self.get_name("secondsource")

    @property
    def run_tags(self) -> dict[str, str]:
        """The tags of every run of this home's jobs."""
        return {PIPELINE_TAG: self.get_key("secondsource").to_python_identifier()}

    @property
    def asset_keys(self) -> set[dg.AssetKey]:
        """The keys of all assets of this home."""
        return set(map(self.get_key, ASSET_NAMES))

    @property
    def system_dependencies(self) -> list[dg.AssetDep]:
        """The dependencies on `system_assets`. A checker reads present values, so only the last partition counts."""
        other_keys = [key for key in self.system_assets if key not in self.asset_keys]  # An own key makes a cycle.
        return [dg.AssetDep(key, partition_mapping=dg.LastPartitionMapping()) for key in other_keys]

    def get_key(self, name: str) -> dg.AssetKey:
        """Return the key of the asset `name`, with the key prefix."""
        return dg.AssetKey([*self.key_prefix, name])

    def get_name(self, name: str) -> str:
        """Return the `name` of a job, schedule, sensor or resource, with the name prefix."""
        return self.name_prefix + name

    def get_resource(self, context: Any) -> SecondsourceResource:
        """Return the home's resource from the `context` of a step or a tick."""
        return getattr(context.resources, self.resource_key)

    def list_dependencies(self, *names: str) -> list[Any]:
        """Return the assets `names`, `upstream` and `system_dependencies`, as the `deps` of an asset."""
        declared_keys = {dependency.asset_key for dependency in dg.AssetSpec("_", deps=self.upstream).deps}
        system_dependencies = [dep for dep in self.system_dependencies if dep.asset_key not in declared_keys]
        return [*map(self.get_key, names), *self.upstream, *system_dependencies]

    def get_asset_arguments(
        self, name: str, description: str, partitions: dg.TimeWindowPartitionsDefinition | None = None
    ) -> dict[str, Any]:
        """Return the decorator arguments for the asset `name`, which has `description` and `partitions`."""
        table = TABLES_BY_ASSET.get(name)
        return {
            "key": self.get_key(name),
            "description": description,
            "group_name": GROUP_NAME,
            "kinds": {"postgres"},
            "metadata": {"dagster/table_name": f"secondsource.{table}"} if table else {},
            "partitions_def": partitions,
            "backfill_policy": dg.BackfillPolicy.single_run() if partitions else None,
            "required_resource_keys": {self.resource_key},
        }
