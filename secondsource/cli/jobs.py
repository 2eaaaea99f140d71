"""The commands `run` and `reverify`, which execute the two Dagster jobs in this process."""

import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from datetime import UTC, date, datetime
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.progress import OnProgress
from secondsource.store.connection import Connection
from secondsource.store.repositories.names import normalize_name, normalize_scope
from secondsource.store.repositories.reverification import find_subject_ledger_id
from secondsource.store.repositories.subjects import list_merged_names

EPOCH = date(1970, 1, 1)
UNUSED_LEDGER_ID = 0

DebugOption = Annotated[bool, typer.Option("--debug", help="If the job fails, show the traceback. It may quote data.")]


def promote_drafts(debug: DebugOption = False) -> None:
    """Check the pending drafts, as far as budgets allow, and promote those that pass.

    This is the Dagster job `promote`, with its checks and their alerts. It exits 0 whatever the verdicts and checks.
    Outages, holds and exhausted budgets are logged to standard error.
    """
    home = get_initialized_home()
    with _open_job_output(debug) as on_progress:
        from secondsource.pipelines.runner import run_promote

        result = run_promote(home, on_progress)
    _print_reason_counts(result.reasons, "drafts", "No draft was ready for a verdict.")
    if result.pending:
        output.print_line(
            f"Still pending: {result.pending:,}. `secondsource explain SUBJECT` shows what a draft waits for."
        )
    output.print_result(result, *_list_next_steps(result.reasons, result.failed_checks))


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date such as 2027-01-31.") from None


def reverify_facts(
    first_day: Annotated[
        date | None,
        typer.Option(
            "--from", parser=_parse_date, metavar="DATE", help="Only facts last verified from this day (UTC)."
        ),
    ] = None,
    last_day: Annotated[
        date | None,
        typer.Option("--to", parser=_parse_date, metavar="DATE", help="With --from, the last day. Default: today."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Include facts that are not due.")] = False,
    fields: Annotated[
        list[str] | None, typer.Option("--field", metavar="FIELD", help="Only this field. May be repeated.")
    ] = None,
    scopes: Annotated[
        list[str] | None,
        typer.Option("--scope", metavar="SCOPE", help='Only this scope, or "" for unscoped facts. May be repeated.'),
    ] = None,
    subject: Annotated[str | None, typer.Option(help="Only this subject, such as user:42.")] = None,
    debug: DebugOption = False,
) -> None:
    """Check the facts that are due against their systems again.

    This is the Dagster job `reverify`. It stops when a budget is exhausted, and later runs read the remaining facts.
    """
    from secondsource.promotion.reverification import validate_checked_fields
    from secondsource.store.repositories.policy import get_current_policy

    days = _validate_date_range(first_day, last_day)
    home = get_initialized_home()
    with home.connect("promoter") as promoter:
        validate_checked_fields(get_current_policy(promoter).policy, fields or ())
        scopes = [normalize_scope(promoter, scope) for scope in scopes or ()]
        subject_ledger_id = None if subject is None else _find_subject_ledger_id(promoter, subject)
    with _open_job_output(debug) as on_progress:
        from secondsource.pipelines.runner import run_reverify

        result = run_reverify(
            home,
            on_progress,
            days=days,
            force=force,
            fields=fields or (),
            scopes=scopes,
            subject_ledger_id=subject_ledger_id,
        )
    empty_message = "No fact was checked." if force or result.more_due else "No fact is due."
    _print_reason_counts(result.reasons, "facts", empty_message)
    if result.reasons or result.remaining:
        output.print_line(
            f"Refreshed: {result.refreshed:,}. Demoted: {result.demoted:,}. Sent to review: {result.sent_to_review:,}. "
            f"Unchanged: {result.unchanged:,}. Remaining: {result.remaining:,}."
        )
    elif not force:
        output.print_line("--force includes facts that are not due.")
    if result.remaining:
        output.print_line("A budget or an outage left the remaining facts unread. They stay due for the next run.")
    elif result.more_due:
        output.print_line("Some facts are still due: outside this selection, or with no fresh read.")
    output.print_result(result, *_list_next_steps(result.reasons, result.failed_checks))


def _find_subject_ledger_id(promoter: Connection, subject: str) -> int:
    """Return the id that stands for `subject` in the run's config, because Dagster must not store a subject."""
    subject = normalize_name(promoter, subject)
    subjects = [merged.subject for merged in list_merged_names(promoter, subject, None)] or [subject]
    ledger_id = find_subject_ledger_id(promoter, subjects[0])
    if ledger_id is None:
        output.print_warning("The subject has no fact. Check its spelling with `secondsource explain SUBJECT`.")
    return ledger_id or UNUSED_LEDGER_ID


def _validate_date_range(first_day: date | None, last_day: date | None) -> tuple[date, date] | None:
    if first_day is None:
        if last_day is not None:
            raise UsageError("--to needs --from.")
        return None
    today = datetime.now(UTC).date()
    last_day = last_day or today
    if (latest_day := max(first_day, last_day)) > today:
        raise UsageError(f"{latest_day} is in the future, so no fact was verified then. Today is {today} in UTC.")
    if first_day > last_day:
        raise UsageError(f"The range is reversed: --from {first_day} is after --to {last_day}.")
    if last_day < EPOCH:
        raise UsageError(f"{last_day} is before {EPOCH}, so no fact was verified then.")
    return first_day, last_day


@contextmanager
def _open_job_output(debug: bool) -> Iterator[OnProgress]:
    """Send a job's progress, its log records and whatever a Python checker prints to standard error."""
    with output.show_progress() as on_progress, output.show_log_records(), redirect_stdout(sys.stderr):
        on_progress("Starting", 0, None)
        from secondsource.pipelines.runner import JobFailedError  # Importing Dagster takes seconds.

        on_progress("Starting", 1, 1)
        try:
            yield on_progress
        except JobFailedError as error:
            if debug:
                traceback.print_exception(error.original)
            raise


def _print_reason_counts(reason_counts: Mapping[str, int], unit: str, empty_message: str) -> None:
    if not output.is_json_mode():
        rows = [{"reason_code": code, unit: reason_counts[code]} for code in sorted(reason_counts, reverse=True)]
        output.print_rows(rows, ["reason_code", unit], empty_message=empty_message)


def _list_next_steps(reason_counts: Mapping[str, int], failed_checks: Sequence[str]) -> Iterator[str]:
    if any(code.startswith("NEEDS_REVIEW") for code in reason_counts):
        yield "Some need review: `secondsource review list`."
    if failed_checks:
        yield f"Failing checks: {', '.join(failed_checks)}. `secondsource health` shows what to do."
