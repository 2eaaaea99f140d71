"""Runs one benchmark with its options, or all of them with their defaults and a table of their headline figures."""

import importlib
import os
import subprocess
import sys
import tempfile

from benchmarks.harness import HEADLINES_VARIABLE

BENCHMARK_NAMES = (
    "pipeline",
    "history",
    "client",
    "api",
    "subjects",
    "latency",
    "review",
    "corrections",
    "monitoring",
    "audit",
    "trust",
    "extraction",
)


def run_all_benchmarks() -> None:
    """Run each benchmark in a process of its own, and then print their headline rows."""
    with tempfile.NamedTemporaryFile("r") as headlines:
        environment = os.environ | {HEADLINES_VARIABLE: headlines.name}
        for name in BENCHMARK_NAMES:
            print(f"\n{name}\n", flush=True)
            subprocess.run([sys.executable, "-m", "benchmarks", name], check=True, env=environment)
        print(f"\nsummary\n\n{headlines.read()}", end="")


def main() -> None:
    if len(sys.argv) == 1:
        run_all_benchmarks()
    elif (name := sys.argv.pop(1)) in BENCHMARK_NAMES:
        importlib.import_module(f"benchmarks.{name}").main()
    else:
        sys.exit(f"usage: python -m benchmarks [{'|'.join(BENCHMARK_NAMES)}] [options]")


main()
