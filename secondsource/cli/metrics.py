"""The `metrics` command."""

import sys

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.monitoring.prometheus import StoreCollector


def print_metrics() -> None:
    """Print the checks, reason code totals, backlog and budgets in Prometheus's text format.

    It changes nothing, and exits 0 whatever the checks show. With --json, each line is one sample.
    """
    collector = StoreCollector(get_initialized_home())
    if output.is_json_mode():
        samples = [sample for family in collector.collect() for sample in family.samples]
        output.print_json_lines(
            {"name": sample.name, "labels": sample.labels, "value": float(sample.value)} for sample in samples
        )
    else:
        sys.stdout.buffer.write(collector.render_text().encode())
