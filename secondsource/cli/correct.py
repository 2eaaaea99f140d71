"""The `correct` command."""

from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import NoteOption, ReviewerOption
from secondsource.cli.shared_options import get_initialized_home
from secondsource.review.service import ReviewService


def correct_fact(
    subject: Annotated[str, typer.Argument(help="Such as user:42.")],
    field: Annotated[str, typer.Argument(help="Such as plan.")],
    value: Annotated[str, typer.Argument(help="The correct value. On a set, the member to add.")],
    reviewer: ReviewerOption,
    scope: Annotated[str, typer.Option(help="The fact's scope. Default: unscoped.", show_default=False)] = "",
    note: NoteOption = "",
) -> None:
    """Make a value the fact, as an approval does, with no case needed. This also undoes a retraction."""
    home = get_initialized_home()
    with home.connect("reviewer") as connection, ReviewService(home.path) as service:
        correction = service.correct_fact(connection, subject, field, value, reviewer, scope=scope, note=note)
    output.print_result(correction, correction.format_summary())
