"""What the benchmarks share: options, a temporary home, and timers."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from secondsource.admin.setup import set_up_store
from secondsource.home import Home
from secondsource.promotion.job import run_promote_job
from secondsource.promotion.service import PromotionService

HEADLINES_VARIABLE = "SECONDSOURCE_BENCHMARK_HEADLINES"
EXECUTABLE = Path(sys.executable).with_name("secondsource")

# A child inherits its parent's peak resident size, so this small process starts the command.
PEAK_MEMORY_SCRIPT = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    file.write(f"{usage.ru_maxrss // (1024 if sys.platform == 'darwin' else 1)} {usage.ru_utime + usage.ru_stime}")
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class CommandResult:
    """`seconds` includes start-up. `peak_megabytes` is the command's resident size, without PostgreSQL's."""

    seconds: float
    peak_megabytes: float
    stdout: str
    cpu_seconds: float

    @property
    def json(self) -> dict:
        return json.loads(self.stdout)


def print_row(
    label: str, measurement: str, ratio: float | None = None, baseline: str = "", *, is_headline: bool = False
) -> None:
    """Print `measurement` under `label`, with its `ratio` to `baseline`.

    With `is_headline`, the row is also part of the table that a run of all the benchmarks ends with.
    """
    row = f"{label:<56}{measurement:>30}{'' if ratio is None else f'{ratio:8.2f} x {baseline}'}"
    print(row, flush=True)
    if is_headline and (path := os.environ.get(HEADLINES_VARIABLE)):
        with Path(path).open("a") as file:
            print(row, file=file)


def parse_options(description: str | None, **options: tuple[int, str]) -> argparse.Namespace:
    """Parse the command line. Each of `options` is an integer flag, with its default and its help text."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, (default, help_text) in options.items():
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=f"{help_text} ({default:,})")
    return parser.parse_args()


@contextmanager
def create_temporary_home(policy_text: str) -> Iterator[Home]:
    """Yield a home with an embedded store and the policy `policy_text`, and delete it afterwards."""
    with tempfile.TemporaryDirectory() as directory:
        home = Home(directory)
        if not home.is_embedded:
            sys.exit("A benchmark creates its own store. Unset the SECONDSOURCE_*_URL variables.")
        home.policy_file.write_text(policy_text, "utf-8")
        try:
            set_up_store(home)
            yield home
        finally:
            home.server.stop()


def run_command(home: Home, *arguments: object, **environment: str) -> CommandResult:
    """Run `secondsource` with `arguments` on `home`, in a subprocess with the extra variables `environment`."""
    with tempfile.NamedTemporaryFile("r") as peak_file:
        wrapper = [sys.executable, "-S", "-c", PEAK_MEMORY_SCRIPT, peak_file.name]
        command = [*wrapper, EXECUTABLE, *arguments, "--home", home.path]
        started_at = time.perf_counter()
        stdout = subprocess.check_output(list(map(str, command)), env=os.environ | environment, text=True)
        peak_kilobytes, cpu_seconds = map(float, peak_file.read().split())
        return CommandResult(time.perf_counter() - started_at, peak_kilobytes / 1024, stdout, cpu_seconds)


def promote_drafts(home: Home) -> None:
    """Run the steps of the job `promote` on `home`, in this process and without Dagster."""
    with PromotionService(home.get_url("promoter"), home.path) as service:
        run_promote_job(service)


def time_call(function: Callable[[], object], round_count: int = 1) -> float:
    """Return the median duration, in seconds, of `round_count` calls of `function`."""
    durations = []
    for _ in range(round_count):
        started_at = time.perf_counter()
        function()
        durations.append(time.perf_counter() - started_at)
    return statistics.median(durations)


def time_script(source: str, round_count: int) -> float:
    """Run `source`, which prints a duration, in `round_count` new interpreters, and return the median."""
    return statistics.median(float(subprocess.check_output([sys.executable, "-c", source])) for _ in range(round_count))
