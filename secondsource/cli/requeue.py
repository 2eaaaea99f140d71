"""The `requeue` command."""

from typing import Annotated

import typer

from secondsource.admin.requeue import requeue_demoted_facts
from secondsource.cli import output
from secondsource.cli.arguments import parse_timestamp
from secondsource.cli.shared_options import get_initialized_home
from secondsource.formatting import format_count


def requeue_facts(
    since: Annotated[str, typer.Option(metavar="TIME", help="When the incorrect export was first read.")],
) -> None:
    """Create drafts from the checked facts that were demoted since a time, and lift their tombstones."""
    start_time = parse_timestamp("--since", since)
    with get_initialized_home().connect("admin") as admin:
        draft_count = requeue_demoted_facts(admin, start_time)
    summary = f"Made {format_count(draft_count, 'draft')}, which the next run checks."
    output.print_result({"requeued": draft_count}, summary if draft_count else "No read has demoted a fact since then.")
