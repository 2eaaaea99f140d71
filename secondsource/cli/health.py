"""The `health` commands."""

import getpass
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import is_date_only, parse_timestamp
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.monitoring import acknowledgements
from secondsource.monitoring.delivery import describe_undelivered_alerts
from secondsource.monitoring.health_checks import run_health_checks
from secondsource.monitoring.models import HealthCheckResult
from secondsource.monitoring.runbook import get_runbook_entry, read_runbook

STYLES_BY_STATE = {"ok": "green", "acknowledged": "cyan", "WARNING": "bold yellow", "FAILED": "bold red"}

CheckArgument = Annotated[str, typer.Argument(help="The check, such as stale_fires.")]
SystemOption = Annotated[str | None, typer.Option(help="Only for this system. Default: every system.")]
ActorOption = Annotated[
    str | None, typer.Option("--as", metavar="NAME", help="Your name, for the ledger. Default: your login name.")
]

app = typer.Typer()


@app.callback(invoke_without_command=True)
def show_health(context: typer.Context) -> None:
    """Run the health checks. Changes nothing, and exits 1 if a check of severity `error` fails."""
    if context.invoked_subcommand:
        return
    home = get_initialized_home()
    with home.connect("auditor") as connection:
        results = run_health_checks(connection, home=home)
        delivery_warning = describe_undelivered_alerts(connection)
    if output.is_json_mode():
        output.print_json_lines(result.to_json() for result in results)
    else:
        _print_results(results)
    if delivery_warning:
        output.print_warning(delivery_warning)
    if any(not result.passed and result.severity == "error" for result in results):
        raise typer.Exit(1)


@app.command("ack")
def acknowledge_check(
    check: CheckArgument,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why the failure is acceptable, for the ledger.")],
    until: Annotated[str, typer.Option(metavar="DATE", help="The last day (UTC) that it covers, or an exact time.")],
    system: SystemOption = None,
    actor: ActorOption = None,
) -> None:
    """Acknowledge a check: until --until, it counts as passed and sends no alert."""
    end_time = _parse_end_time(until)
    with get_initialized_home().connect("admin") as admin:
        acknowledgements.acknowledge_check(admin, check, system, reason=reason, until=end_time, actor=_get_actor(actor))
    output.print_result(
        {"check": check, "system": system or "", "until": end_time, "reason": reason},
        f"Acknowledged {check}{f' for {system}' if system else ''} until {end_time:%Y-%m-%d %H:%M}Z.",
    )


@app.command("unack")
def withdraw_acknowledgement(check: CheckArgument, system: SystemOption = None, actor: ActorOption = None) -> None:
    """End an acknowledgement early."""
    with get_initialized_home().connect("admin") as admin:
        acknowledgements.withdraw_acknowledgement(admin, check, system, actor=_get_actor(actor))
    output.print_result({"check": check, "system": system or ""}, f"{check} is no longer acknowledged.")


@app.command("runbook")
def show_runbook(check: Annotated[str | None, typer.Argument(help="Only the entry of this check.")] = None) -> None:
    """Print the runbook as Markdown, or one check's entry: its meaning, its diagnosis and its fix."""
    if check is None:
        output.print_result({"markdown": read_runbook()}, *read_runbook().splitlines())
    else:
        entry = get_runbook_entry(check)
        output.print_result(entry, *entry.to_lines())


@app.command("expectations")
def validate_expectations() -> None:
    """Run each system's Great Expectations suite, and write the Data Docs. Exits 1 if one of your own fails."""
    from secondsource.monitoring.expectations import get_data_docs_directory, validate_systems

    home = get_initialized_home()
    with home.connect("auditor") as connection:
        report = validate_systems(connection, get_data_docs_directory(home))
    rows = [
        {"system": suite.system, "rows": suite.row_count, **asdict(outcome)}
        for suite in report.suites
        for outcome in suite.outcomes
    ]
    columns = {name: name for name in ("system", "rows", "passed", "description", "observed")} | {
        "is_builtin": "built in"
    }
    output.print_rows(rows, columns, empty_message="No expectation has a large enough sample yet.", limit=None)
    if report.data_docs_path:
        output.print_line(f"Data Docs: {report.data_docs_path}")
    if not all(suite.passed for suite in report.suites):
        raise typer.Exit(1)


def _get_state(result: HealthCheckResult) -> str:
    if result.passed:
        return "acknowledged" if result.acknowledged_until else "ok"
    return "FAILED" if result.severity == "error" else "WARNING"


def _print_results(results: Sequence[HealthCheckResult]) -> None:
    rows = [result.to_json() | {"state": output.format_cell(_get_state(result))} for result in results]
    for row in rows:
        row["state"].stylize(STYLES_BY_STATE[row["state"].plain])
    table = output.build_table(rows, ["state", "check", "system", "detail"])
    for column in table.columns[:2]:
        column.no_wrap = True
    output.create_console().print(table)
    failures = [result for result in results if not result.passed]
    for check, result in {failure.check: failure for failure in failures}.items():
        systems = ", ".join(failure.system for failure in failures if failure.check == check and failure.system)
        output.print_line()
        output.print_line(f"{check} is failing{systems and f' for {systems}'}", STYLES_BY_STATE[_get_state(result)])
        for line in get_runbook_entry(check).to_lines():
            output.print_line(f"  {line}")
        if result.runbook:
            output.print_line(f"  Runbook: {result.runbook}")
    if not failures:
        output.print_line()
        output.print_line("No check is failing.")


def _get_actor(actor: str | None) -> str:
    return getpass.getuser() if actor is None else actor


def _parse_end_time(until: str) -> datetime:
    offset = timedelta(days=1, seconds=-1) if is_date_only(until) else timedelta(0)
    try:
        return (parse_timestamp("--until", until) + offset).astimezone(UTC)
    except OverflowError:
        raise UsageError(f"--until: {until!r} is out of range.") from None
