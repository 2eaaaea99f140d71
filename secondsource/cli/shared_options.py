"""The options `--home` and `--json`, which every command accepts before or after its name.

Their values are context variables, so that `output` can read them without a `typer.Context` in every signature.
`dispatch_command` runs each command in a new context.
"""

from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

import typer

from secondsource.admin.setup import ensure_store
from secondsource.home import Home

HOME_OPTION = ContextVar[Path | None]("home_option", default=None)
JSON_OPTION = ContextVar("json_option", default=False)


def declare_shared_options(
    home: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The directory with secondsource.toml. Default: $SECONDSOURCE_HOME, else the working directory.",
            callback=lambda path: path and HOME_OPTION.set(path),
            expose_value=False,
        ),
    ] = None,
    json: Annotated[
        bool,
        typer.Option(
            "--json", help="Print JSON.", callback=lambda is_set: is_set and JSON_OPTION.set(True), expose_value=False
        ),
    ] = False,
) -> None:
    """Declare `--home` and `--json`. Typer reads this signature, and the function is never called."""


def get_home() -> Home:
    """Return the selected home, without creating its store or applying its policy."""
    return Home.locate(HOME_OPTION.get())


def get_initialized_home() -> Home:
    """Return the selected home, after creating its store and applying its policy if needed."""
    return ensure_store(get_home())
