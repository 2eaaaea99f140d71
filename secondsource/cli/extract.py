"""The `extract` command."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from secondsource.cli import file_options, output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.client.messages import Message
from secondsource.client.writer import Writer
from secondsource.extraction import ExtractionCounts, Extractor
from secondsource.extraction.conversations import group_conversations
from secondsource.extraction.message_files import OnUnreadable, convert_to_message, read_messages
from secondsource.extraction.models import load_model
from secondsource.files.memory_exports import ExportedMemory, ExportLayout, MemoryFormat, read_memory_export
from secondsource.files.rows import open_source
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
    memory_format: file_options.Format = MemoryFormat.CLAIMS,
    subject_type: file_options.SubjectType = "user",
    namespace: file_options.Namespace = None,
    encoding: file_options.Encoding = None,
) -> None:
    """Propose claims from messages with the policy's extractor, and record them. Repeating it adds no draft.

    Exits 1 if a conversation failed or a row was unreadable. Exits 2, and extracts nothing, if a file is unreadable.
    """
    layout, home = ExportLayout(memory_format, subject_type, namespace), get_initialized_home()
    policy, import_source_id = load_policy(home.policy_file), layout.import_source_id
    settings, counts, unreadable_count = policy.extraction, ExtractionCounts(), 0

    def report_unreadable_row(file_name: str, line_number: int, reason: str) -> None:
        nonlocal unreadable_count
        unreadable_count += 1
        output.print_warning(f"{file_name}, line {line_number}: {reason}")

    def read_files() -> Iterator[Message]:
        for file in files:
            with open_source(file) as (name, stream):
                report_unreadable = partial(report_unreadable_row, name)
                if import_source_id:
                    memories = read_memory_export(stream, layout, policy.fields, encoding=encoding)
                    yield from _select_free_text(memories, name, report_unreadable)
                else:
                    yield from read_messages(stream, name, report_unreadable, encoding)

    model = load_model(settings, home.path)
    with Writer(home.get_url("writer")) as writer, output.show_progress() as on_progress:
        extractor = Extractor(writer, model, fields=settings.fields, concurrency=settings.concurrency)
        on_progress("Extracting messages", 0, None)
        conversations = group_conversations(read_files(), scope)
        for _ in extractor.record_conversations(conversations, counts, import_source_id=import_source_id):
            on_progress("Extracting messages", counts.messages, None)
    for error, count in counts.errors.items():
        output.print_warning(f"{count:,} failed or refused: {error}")
    summary = {name: getattr(counts, name) for name in COUNT_NAMES} | {"unreadable": unreadable_count}
    output.print_result(summary, ", ".join(f"{count:,} {name}" for name, count in summary.items()))
    if counts.failed or unreadable_count:
        raise typer.Exit(1)


def _select_free_text(
    memories: Iterator[ExportedMemory], file_name: str, on_unreadable: OnUnreadable
) -> Iterator[Message]:
    typed_count = 0
    for memory in memories:
        if memory.error:
            on_unreadable(memory.line, memory.error)
        elif memory.text:
            yield convert_to_message(memory)
        else:
            typed_count += 1
    if typed_count:
        output.print_warning(
            f"{file_name}: skipped {typed_count:,} typed memories, which `secondsource ingest` imports."
        )
