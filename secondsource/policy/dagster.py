"""The policy's `[dagster]` table."""

from datetime import timedelta

from secondsource.policy.section import DurationOrNever, Key, Section


class Dagster(Section):
    """What Dagster stores about this pipeline."""

    keep_runs: DurationOrNever = Key(
        default=timedelta(days=30),
        description="How long its runs, with their logs and charts, are kept. The plots keep their points. "
        '`"never"` turns pruning off.',
    )
