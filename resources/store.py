"""The store of a home, as a Dagster resource."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import dagster as dg
from pydantic import Field, PrivateAttr

from secondsource.home import Home
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from secondsource.store.connection import Connection
from secondsource.store.repositories.policy import get_current_policy

if TYPE_CHECKING:
    from secondsource.policy import Policy


def find_home(path: Path | str | None) -> Home:
    """Return the home at `path`, or else the default home, or `demo/` under it if only that has a policy file."""
    home = Home.locate(path)
    demo_home = Home(home.path / "demo")
    return demo_home if path is None and not home.policy_file.exists() and demo_home.policy_file.exists() else home


class StoreResource(dg.ConfigurableResource):
    """A home's store, under the promoter's login. It connects on first use, so that a step reports any error."""

    home: str | None = Field(
        default=None, description="The directory of secondsource.toml. Default: $SECONDSOURCE_HOME, else the current."
    )
    _home: Home | None = PrivateAttr(default=None)
    _connection: Connection | None = PrivateAttr(default=None)
    _exit_stack: ExitStack = PrivateAttr(default_factory=ExitStack)

    def get_home(self) -> Home:
        """Return the home, after applying its edited policy file. A refused edit leaves the last policy in force."""
        self._home = self._home or ensure_store_with_fallback(find_home(self.home))
        return self._home

    def get_connection(self) -> Connection:
        """Return the connection that all steps of a run share."""
        self._connection = self._connection or self._exit_stack.enter_context(self.get_home().connect("promoter"))
        return self._connection

    def get_policy(self) -> "Policy":
        """Return the policy that was last applied to the store."""
        return get_current_policy(self.get_connection()).policy

    def teardown_after_execution(self, context: dg.InitResourceContext) -> None:
        self._exit_stack.close()
