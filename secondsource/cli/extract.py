"""The `extract` command."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.client.messages import Message
from secondsource.client.writer import Writer
from secondsource.errors import UsageError
from secondsource.extraction import ExtractionCounts, Extractor
from secondsource.extraction.conversations import group_conversations
from secondsource.extraction.message_files import read_messages
from secondsource.extraction.models import load_model
from secondsource.policy import load_policy

COUNT_NAMES = ("messages", "accepted", "discarded", "unconfirmed", "refused", "failed", "tokens")


def extract_messages(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE",
            help="A claims format, JSON Lines of OpenAI-style `messages`, or .eml. `-` is standard input.",
        ),
    ],
    scope: Annotated[str, typer.Option("--scope", metavar="S", help="The scope of all the messages.")] = "",
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of text files, such as cp1252. Default: UTF-8.")
    ] = None,
) -> None:
    """Propose claims from messages with the policy's extractor, and record them. Repeating it adds no draft.

    Exits 1 if a conversation failed or a row was unreadable. Exits 2, and extracts nothing, if a file is unreadable.
    """
    home = get_initialized_home()
    settings, counts, unreadable_count = load_policy(home.policy_file).extraction, ExtractionCounts(), 0

    def read_files() -> Iterator[Message]:
        for file in files:
            name = "standard input" if file == "-" else file

            def report_unreadable(line_number: int, reason: str, name: str = name) -> None:
                nonlocal unreadable_count
                unreadable_count += 1
                output.print_warning(f"{name}, line {line_number}: {reason}")

            with _open_file(file) as stream:
                yield from read_messages(stream, name, report_unreadable, encoding)

    model = load_model(settings, home.path)
    with Writer(home.get_url("writer")) as writer, output.show_progress() as on_progress:
        extractor = Extractor(writer, model, fields=settings.fields, concurrency=settings.concurrency)
        on_progress("Extracting messages", 0, None)
        for _ in extractor.record_conversations(group_conversations(read_files(), scope), counts):
            on_progress("Extracting messages", counts.messages, None)
    for error, count in counts.errors.items():
        output.print_warning(f"{count:,} failed or refused: {error}")
    summary = {name: getattr(counts, name) for name in COUNT_NAMES} | {"unreadable": unreadable_count}
    output.print_result(summary, ", ".join(f"{count:,} {name}" for name, count in summary.items()))
    if counts.failed or unreadable_count:
        raise typer.Exit(1)


def _open_file(file: str) -> Any:
    try:
        return nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise UsageError(f"{file} cannot be read: {error.strerror}") from None
