"""The `retract` command."""

from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import NoteOption, ReviewerOption
from secondsource.cli.shared_options import get_initialized_home
from secondsource.review import corrections


def retract_fact(
    subject: Annotated[str, typer.Argument(help="Such as user:42.")],
    field: Annotated[str, typer.Argument(help="Such as plan.")],
    reviewer: ReviewerOption,
    value: Annotated[
        str | None, typer.Option(metavar="V", help="Only if the fact is this value. It selects a member of a set.")
    ] = None,
    scope: Annotated[str, typer.Option(help="The fact's scope. Default: unscoped.", show_default=False)] = "",
    note: NoteOption = "",
) -> None:
    """Remove an incorrect fact at once. `correct` undoes this."""
    with get_initialized_home().connect("reviewer") as connection:
        retraction = corrections.retract_fact(connection, subject, field, reviewer, value=value, scope=scope, note=note)
    output.print_result(retraction, retraction.format_summary())
