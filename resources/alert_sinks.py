"""The destinations of alerts, as a Dagster resource."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import dagster as dg
from pydantic import PrivateAttr

from secondsource.monitoring.sinks import AlertSink, build_policy_sinks
from secondsource.store.connection import Connection


class AlertSinksResource(dg.ConfigurableResource):
    """The sinks of the policy's `[alerts]` table, and `extra_sinks`: resources or objects that are an `AlertSink`."""

    extra_sinks: dg.ResourceDependency[Sequence[Any]]
    _open_sinks: list[AlertSink] | None = PrivateAttr(default=None)
    _exit_stack: ExitStack = PrivateAttr(default_factory=ExitStack)

    def list_sinks(self, connection: Connection) -> list[AlertSink]:
        """Return every sink for the store at `connection`. The first call sets up `extra_sinks`."""
        if self._open_sinks is None:
            instance = self.get_resource_context().instance
            self._open_sinks = [
                self._exit_stack.enter_context(dg.build_resources({"sink": sink}, instance)).sink
                for sink in self.extra_sinks
            ]
        return [*build_policy_sinks(connection), *self._open_sinks]

    def teardown_after_execution(self, context: dg.InitResourceContext) -> None:
        self._exit_stack.close()
