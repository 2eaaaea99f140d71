"""The resource `secondsource`, which holds the store, the checkers and the alert sinks of one home."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import dagster as dg
import psycopg
from pydantic import Field, PrivateAttr

from secondsource.errors import SecondsourceError
from secondsource.monitoring.sinks import AlertSink
from secondsource.progress import OnProgress
from secondsource.resources.alert_sinks import AlertSinksResource
from secondsource.resources.checkers import CheckersResource
from secondsource.resources.liveness import tag_run_as_alive
from secondsource.resources.redaction import redact_errors
from secondsource.resources.store import StoreResource

if TYPE_CHECKING:
    from secondsource.promotion.service import PromotionService


class SecondsourceResource(dg.ConfigurableResource):
    """One home's store, checkers and alert sinks, and the promotion service over them."""

    store: StoreResource
    checkers: CheckersResource
    alert_sinks: AlertSinksResource
    progress_listeners: dg.ResourceDependency[Sequence[OnProgress]]
    holds_run_lock: bool = Field(
        default=False, description="Hold the lock that marks the run as alive. All steps must share one process."
    )
    _service: "PromotionService | None" = PrivateAttr(default=None)
    _exit_stack: ExitStack = PrivateAttr(default_factory=ExitStack)
    _logged_deciles: dict[str, int] = PrivateAttr(default_factory=dict)

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Self]:
        with ExitStack() as run_lock:
            if self.holds_run_lock and context.run and context.instance:
                # An error recurs in the first step, which reports it.
                with suppress(SecondsourceError, psycopg.Error):
                    home, run_id = self.store.get_home(), context.run.run_id
                    run_lock.enter_context(tag_run_as_alive(home, context.instance, run_id, self.list_sinks))
            try:
                yield self
            finally:
                if self._service:
                    with self.checkers.discard_output(context.log):
                        self._exit_stack.close()

    @contextmanager
    def open_service(self, run_logger: logging.Logger) -> Iterator["PromotionService"]:
        """Yield the service that a run's steps share, so that each export is loaded once.

        Within the block, errors are redacted, and the checkers' output is kept from `run_logger`.
        """
        from secondsource.promotion.service import PromotionService

        with redact_errors(), self.checkers.discard_output(run_logger):
            if self._service is None:
                home, systems = self.store.get_home(), self.store.get_policy().systems
                self.checkers.validate_systems({name: system.kind for name, system in systems.items()})
                service = PromotionService(
                    home.get_url("promoter"),
                    home.path,
                    on_progress=self._report_progress,
                    reader_factories=self.checkers.build_reader_factories(),
                )
                self._service = self._exit_stack.enter_context(service)
            yield self._service

    def list_sinks(self) -> list[AlertSink]:
        """Return the destinations of this home's alerts."""
        return self.alert_sinks.list_sinks(self.store.get_connection())

    def _report_progress(self, label: str, done_count: int, total_count: int | None) -> None:
        for listener in self.progress_listeners:
            listener(label, done_count, total_count)
        decile = 10 * done_count // total_count if total_count else 0
        if (run_logger := self.get_resource_context().log) and decile > self._logged_deciles.get(label, 0):
            self._logged_deciles[label] = decile
            run_logger.info(f"{label}: {done_count:,} of {total_count:,}")


def build_resource(
    home: Path | str | None,
    *,
    checkers: Mapping[str, Any] | None = None,
    alert_sinks: Sequence[Any] = (),
    holds_run_lock: bool = False,
    on_progress: OnProgress | None = None,
) -> SecondsourceResource:
    """Return the resource of `home`.

    Args:
        home: The home's directory, or None for the default.
        checkers: The resource that is each `python` system's checker, by system name.
        alert_sinks: Destinations of alerts, besides the policy's.
        holds_run_lock: Hold the lock that marks the run as alive. All steps must share one process.
        on_progress: Set by a command. It receives each stage's progress, and checkers may print to the terminal.
    """
    return SecondsourceResource(
        store=StoreResource(home=str(home) if isinstance(home, Path) else home),
        checkers=CheckersResource(resources_by_system=dict(checkers or {}), shows_output=on_progress is not None),
        alert_sinks=AlertSinksResource(extra_sinks=list(alert_sinks)),
        progress_listeners=[on_progress] if on_progress else [],
        holds_run_lock=holds_run_lock,
    )


@contextmanager
def open_resource(
    resource: SecondsourceResource, instance: dg.DagsterInstance | None = None
) -> Iterator[SecondsourceResource]:
    """Set up `resource` on `instance` outside a run, and redact the errors within the block."""
    with dg.build_resources({"secondsource": resource}, instance) as resources, redact_errors():
        yield resources.secondsource
