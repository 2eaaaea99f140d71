"""The `demo` command."""

import os
import shlex
import shutil
import sys
from collections import Counter
from pathlib import Path

from secondsource.cli import output
from secondsource.cli.shared_options import HOME_OPTION
from secondsource.demo import sample_data
from secondsource.errors import UsageError
from secondsource.home import Home, get_url_variable
from secondsource.monitoring.health_checks import run_health_checks
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics
from secondsource.rules.reasons import Reason
from secondsource.store.roles import ROLES

# Holds the output of a completed demo. If it is empty, the demo was interrupted and its state may be deleted.
TRANSCRIPT_FILE_NAME = "story.txt"


def run_demo() -> None:
    """Run a complete example on synthetic data, in ./demo or in an empty --home."""
    # The demo has its own store, and must never connect to one that the environment names.
    if ignored_variables := [name for name in map(get_url_variable, ROLES) if os.environ.pop(name, None)]:
        output.print_warning(f"The demo ignores ${', $'.join(ignored_variables)}. Unset them before other commands.")
    home = Home(HOME_OPTION.get() or os.environ.get("SECONDSOURCE_HOME") or "demo")
    transcript_file = home.state_directory / TRANSCRIPT_FILE_NAME
    if transcript_file.exists() and (transcript := transcript_file.read_text("utf-8")):
        output.print_line(f"The demo has run in {home.path}. To repeat it, `stop` it and delete the directory.", "dim")
        for line in transcript.splitlines():
            output.print_line(line)
    else:
        _prepare_home(home, transcript_file)
        transcript_file.write_text(_run_and_print_scenario(home), "utf-8")
    _print_results(home)


def _prepare_home(home: Home, transcript_file: Path) -> None:
    if transcript_file.exists():
        home.server.stop()
        shutil.rmtree(home.state_directory)
    elif home.path.exists() and any(home.path.iterdir()):
        raise UsageError(f"{home.path} is not empty. Name an empty or new directory: secondsource demo --home DIR")
    home.state_directory.mkdir(0o700, parents=True)
    transcript_file.touch()


def _run_and_print_scenario(home: Home) -> str:
    from secondsource.demo.scenario import run_scenario  # Imports Dagster.

    lines = []
    for line in run_scenario(home):
        lines.append(line)
        output.print_line(line)
    return "\n".join(lines)


def _print_results(home: Home) -> None:
    with home.connect("auditor") as connection:
        metrics = Metrics(connection)
        reason_counts = Counter[str]()
        for row in metrics.filter_decisions("evaluation", "recheck", "assertion", "adoption"):
            reason_counts[row["reason_code"]] += row["decisions"]
        funnel_rows = sections.build_funnel_section(metrics).rows
        failures = [result for result in run_health_checks(connection, home=home) if not result.passed]
    if output.is_json_mode():
        failed_checks = [{"check": failure.check, "system": failure.system or ""} for failure in failures]
        output.print_json(
            {"home": home.path, "reasons": reason_counts, "funnel": metrics.funnel, "failing": failed_checks}
        )
        return
    reason_rows = [
        {"reason_code": code, "count": reason_counts[code], "meaning": code.meaning}
        for code in Reason
        if reason_counts[code]
    ]
    for rows in (reason_rows, funnel_rows):
        output.print_line()
        output.print_rows(rows, list(rows[0]) if rows else [])
    for failure in failures:
        system = f" for {failure.system}" if failure.system else ""
        output.print_line()
        output.print_line(f"The check {failure.check} fails{system}. {failure.detail}", "yellow")
    _print_next_steps(home)


def _print_next_steps(home: Home) -> None:
    program = "secondsource" if shutil.which("secondsource") else shlex.quote(_shorten_path(Path(sys.argv[0])))
    descriptions = {
        f"explain {sample_data.POISONED_SUBJECT}": "why the poisoned email's claims are not facts",
        f"explain {sample_data.DOWNGRADED_SUBJECT} plan_tier": "a fact that was demoted, and not restored",
        f"explain {sample_data.RELOCATED_SUBJECT}": "an adopted change, and a set that lost a member",
        "review list": "the open review cases",
        "health": "the system that never contradicts a claim",
        "up": "the Dagster UI and the review page",
        "stop": "stop the demo's database",
    }
    output.print_line()
    output.print_line("Where to look next:", "bold")
    output.print_line(f"  export SECONDSOURCE_HOME={shlex.quote(str(home.path))}")
    for command, description in descriptions.items():
        output.print_line(f"  {program} {command:<26}# {description}")


def _shorten_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
