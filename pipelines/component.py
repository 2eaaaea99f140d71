"""`build_definitions` as a Dagster Component, for a project's `defs.yaml`."""

from pathlib import Path
from pkgutil import resolve_name

import dagster as dg
from pydantic import Field

from secondsource.assets.settings import DEFAULT_FIRST_DAY
from secondsource.pipelines.factory import build_definitions
from secondsource.pipelines.schedules import DEFAULT_PROMOTE_CRON, DEFAULT_REVERIFY_CRON


class SecondsourceComponent(dg.Component, dg.Model, dg.Resolvable):
    """Checks the writes to AI agents' memory against a second source.

    It adds the assets, checks, jobs, schedules and sensor of one secondsource home.
    """

    home: str | None = Field(
        default=None,
        description="The directory of secondsource.toml, absolute or relative to this defs.yaml. "
        "Default: $SECONDSOURCE_HOME, else the current directory.",
    )
    key_prefix: str | list[str] | None = Field(default=None, description="Prepended to each asset's key.")
    name_prefix: str | None = Field(
        default=None,
        description="Prepended to the names of the jobs, schedules, sensor and resource. Default: from `key_prefix`.",
    )
    cron: str = Field(default=DEFAULT_PROMOTE_CRON, description="When `promote` runs, in UTC.")
    reverify_cron: str = Field(default=DEFAULT_REVERIFY_CRON, description="When `reverify` runs, if any fact is due.")
    upstream: list[str] = Field(
        default=[], description="Keys of assets that `drafts` and `reverifications` depend on, such as `crm/export`."
    )
    checkers: dict[str, str] = Field(
        default={}, description="For a `python` system, `package.module:name` of the resource that is its checker."
    )
    alert_sinks: list[str] = Field(default=[], description="`package.module:name` of each further alert sink.")
    workers: int = Field(default=1, ge=1, description="Parallel ops for each stage. Above 1, each op is a process.")
    first_day: str = Field(default=DEFAULT_FIRST_DAY, description="The first partition's day, in quotes.")
    first_hour: str | None = Field(default=None, description="The first hourly partition, if not `first_day` at 00:00.")

    @classmethod
    def get_spec(cls) -> dg.ComponentTypeSpec:
        """Return what `dg list components` shows."""
        return dg.ComponentTypeSpec(description=cls.__doc__, tags=["memory", "data-quality"])

    def build_defs(self, context: dg.ComponentLoadContext) -> dg.Definitions:
        """Return the definitions, with a relative `home` resolved against the directory of `context`."""
        return build_definitions(
            context.path / Path(self.home).expanduser() if self.home else None,
            key_prefix=self.key_prefix,
            name_prefix=self.name_prefix,
            cron=self.cron,
            reverify_cron=self.reverify_cron,
            upstream=[dg.AssetKey.from_user_string(key) for key in self.upstream],
            checkers={system: resolve_name(name) for system, name in self.checkers.items()},
            alert_sinks=[resolve_name(name) for name in self.alert_sinks],
            workers=self.workers,
            executor=dg.multiprocess_executor if self.workers > 1 else dg.in_process_executor,
            first_day=self.first_day,
            first_hour=self.first_hour,
        )
