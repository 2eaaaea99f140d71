"""The policy's `[health]` table."""

from datetime import timedelta
from typing import Annotated

from secondsource.policy.expectations import Expectation
from secondsource.policy.section import Duration, Key, Section

Count = Annotated[int, Key(ge=1, le=1_000_000_000)]
Share = Annotated[float, Key(ge=0, le=1)]


class Health(Section):
    """The thresholds of the checks on the pipeline itself. Shares run from 0 to 1, with three decimals."""

    window: Duration = Key(
        timedelta(days=7),
        description="The period that the checks cover. It is extended if it holds too small a sample.",
    )
    contradiction_sample: Count = Key(300, description="`contradiction_rate`: the minimum number of compared drafts.")
    contradicted_above: Share = Key(0.0, description="`contradiction_rate`: the contradicted share must be above this.")
    stale_sample: Count = Key(1000, description="`stale_fires`: the minimum number of ledger rows with a read.")
    stale_above: Share = Key(0.0, description="`stale_fires`: the share of `DROP_STALE` must be above this.")
    match_sample: Count = Key(100, description="`match_rate`: how many of a field's latest evaluated keys it covers.")
    min_match_share: Share = Key(0.2, description="`match_rate`: the share of them that must have a matching draft.")
    fresh_sample: Count = Key(
        10, description="`system_fresh`: the minimum reads in a pass, unless all the system's data is stale."
    )
    max_stale_share: Share = Key(0.5, description="`system_fresh`: the share of a pass's reads that may be stale.")
    shape_sample: Count = Key(100, description="`read_shape`: the minimum reads in a pass.")
    max_unusable_share: Share = Key(0.5, description="`read_shape`: the share of a pass's reads that may be invalid.")
    overdue_cadences: float = Key(
        2.0, ge=1, le=100, description="`reverification_overdue`, `facts_overdue`: how many cadences old a fact may be."
    )
    review_sample: Count = Key(20, description="`rubber_stamp`: the minimum number of cases from one reviewer.")
    min_review_time: Duration = Key(
        timedelta(seconds=5), description="`rubber_stamp`: the minimum median time on a case."
    )
    max_budget_use: float = Key(1.0, gt=0, description="`capacity`: the demand allowed, as a multiple of the budget.")
    growth_days: int = Key(3, ge=1, le=365, description="`draft_growth`: the consecutive days that count as growth.")
    growth_sample: Count = Key(100, description="`draft_growth`: how many drafts must be pending.")
    backlog_weeks: int = Key(
        2, ge=1, le=52, description="`review_backlog`: the consecutive weeks that count as a backlog."
    )
    backlog_sample: Count = Key(20, description="`review_backlog`: how many cases must have opened in those weeks.")
    run_every: Duration = Key(
        timedelta(minutes=10), description="`pipeline_running`, `capacity`: how often the job `promote` is scheduled."
    )
    missed_runs: int = Key(3, ge=1, le=1000, description="`pipeline_running`: how many missed runs fail it.")
    runbook_url: str | None = Key(
        None, description="The http or https URL of your copy of the runbook. Alerts and checks link to its entries."
    )
    expectations: list[Expectation] = Key(
        [], description="Your own [expectations](expectations.md), as `[[health.expectations]]` tables."
    )
