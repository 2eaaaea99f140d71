"""The command table and the root command. Only the invoked command's module is imported, to keep start-up fast."""

from collections.abc import Callable, Sequence
from contextvars import Context
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from secondsource.cli.shared_options import declare_shared_options

# For each help panel: the command's name, its function or `typer.Typer` in this package, and its summary.
COMMANDS_BY_PANEL = {
    "Set up": [
        ("demo", "demo:run_demo", "Run a complete example on synthetic data."),
        ("assess", "assess:assess_file", "Say what share of an existing memory is false."),
        ("init", "setup:initialize_store", "Create or migrate the store, and apply the policy."),
        ("doctor", "doctor:check_systems", "Test each system of record, and report what to fix."),
    ],
    "Write and check": [
        ("ingest", "ingest:ingest_files", "Record claims from files."),
        ("extract", "extract:extract_messages", "Record the claims that a model finds in messages."),
        ("run", "jobs:promote_drafts", "Check the pending drafts, and promote those that pass."),
        ("reverify", "jobs:reverify_facts", "Check facts again as they age."),
        ("review", "review:app", "Resolve the cases that the rules could not decide."),
    ],
    "Inspect": [
        ("facts", "listings:list_facts", "List the facts, now or at a past time."),
        ("drafts", "listings:list_drafts", "List the drafts."),
        ("decisions", "listings:list_decisions", "List the ledger."),
        ("quarantine", "listings:list_quarantine", "List demoted facts and quarantined drafts."),
        ("explain", "explain:explain_subject", "Show why a value is or is not a fact."),
        ("report", "report:show_report", "Show the funnel, refusals, reason codes, read ages and capacity."),
        ("health", "health:app", "Run the health checks."),
        ("metrics", "metrics:print_metrics", "Print the checks, totals, backlog and budgets for Prometheus."),
    ],
    "Correct": [
        ("correct", "correct:correct_fact", "Make a value the fact, or undo a retraction."),
        ("retract", "retract:retract_fact", "Remove an incorrect fact."),
        ("sources", "sources:app", "Link, revoke, restore and list sources."),
        ("subjects", "subjects:app", "Merge two names of one subject, or split them."),
        ("requeue", "requeue:requeue_facts", "Requeue the facts that an incorrect export demoted."),
        ("audit", "audit:app", "Verify and export the ledger."),
        ("forget", "forget:forget_subject", "Erase a subject or a tenant."),
    ],
    "Serve": [
        ("up", "services:start_services", "Start the Dagster UI, the schedules, a worker and the review page."),
        ("worker", "worker:run_worker", "Check each draft as soon as it arrives."),
        ("stop", "services:stop_services", "Stop every process that this home started."),
        ("url", "setup:print_url", "Print a role's connection URL."),
        ("serve", "serve:serve_api", "Serve memory over HTTP, as a JSON API and as MCP."),
        ("mcp", "mcp:serve_mcp", "Serve memory to an agent over MCP."),
    ],
}
COMMANDS = {name: target for commands in COMMANDS_BY_PANEL.values() for name, target, _ in commands}
HELP_OPTION_NAMES = ["-h", "--help"]


class LazyGroup(TyperGroup):
    """A group of placeholders, each of which is replaced by the real command when it is invoked."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, remaining_arguments = super().resolve_command(ctx, args)
        assert name is not None
        return name, load_command(name), remaining_arguments

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise BrokenPipeError from None  # Drops the errno, which Typer would convert to exit status 1.


app = typer.Typer(cls=LazyGroup, add_completion=False, epilog="To get started, run `secondsource demo`.")
for _panel, _commands in COMMANDS_BY_PANEL.items():
    for _name, _, _summary in _commands:
        app.command(_name, help=_summary, rich_help_panel=_panel)(lambda: None)


def _print_version(is_set: bool) -> None:
    if is_set:
        from importlib.metadata import version

        print(f"secondsource {version('secondsource')}")
        raise typer.Exit


@app.callback()
def declare_root_options(
    version: Annotated[bool, typer.Option("--version", help="Print the version.", callback=_print_version)] = False,
) -> None:
    """Keeps false things out of AI agents' memory: a write is a draft until a second source agrees."""


def dispatch_command(arguments: Sequence[str]) -> int:
    """Parse and run the command line `arguments`, and return the exit status."""
    root = _configure_command(typer.main.get_command(app))
    try:
        Context().run(root.main, list(arguments) or ["--help"], "secondsource", help_option_names=HELP_OPTION_NAMES)
    except SystemExit as system_exit:
        return int(system_exit.code or 0)
    return 0


def load_command(name: str) -> Any:
    """Import the command `name`, and return it with the shared options."""
    target = resolve_name(f"secondsource.cli.{COMMANDS[name]}")
    command = typer.main.get_group(target) if isinstance(target, typer.Typer) else _build_command(target)
    command.name = name
    return _configure_command(command)


def _build_command(function: Callable[..., None]) -> Any:
    single_command_app = typer.Typer(add_completion=False)
    single_command_app.command()(function)
    return typer.main.get_command(single_command_app)


def _configure_command(command: Any) -> Any:
    """Add the shared options to `command` and its subcommands, and hide Python types from their help."""
    command.params += _build_command(declare_shared_options).params
    for parameter in command.get_params(typer.Context(command, help_option_names=HELP_OPTION_NAMES)):
        if not getattr(parameter, "is_flag", False):
            parameter.metavar = parameter.metavar or parameter.name.upper()
        parameter.display_type = lambda ctx: None  # Typer has no setting that hides `<bool>` and `<list[str]>`.
    if isinstance(command, TyperGroup) and not isinstance(command, LazyGroup):
        for subcommand in command.commands.values():
            _configure_command(subcommand)
    return command
