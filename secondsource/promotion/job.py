"""The steps of the job `promote`. The Dagster assets call them one by one, and `run_promote_job` calls them all.

Each step takes a `PromotionService`, and returns the counts that its asset reports.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING

# Loading the Dagster definitions must not import pandas.
if TYPE_CHECKING:
    from secondsource.promotion.service import PromotionService, Window

Step = Callable[["PromotionService"], Mapping[str, int]]


def train_track_records(service: "PromotionService") -> dict[str, int]:
    """Refit each model in the store of `service` that has newly settled cases."""
    from secondsource.promotion.trust_training import refit_models

    return {"refitted": len(refit_models(service.connection))}


def plan_drafts(service: "PromotionService", window: "Window | None" = None) -> dict[str, int]:
    """Plan batches of the drafts that were accepted within `window`, or of all pending drafts."""
    return asdict(service.plan_drafts(window))


def read_batches(service: "PromotionService", window: "Window | None" = None) -> dict[str, int]:
    """Read the systems of record for the planned batches of `window`, or for all."""
    return asdict(service.read_batches(window=window))


def evaluate_batches(service: "PromotionService", window: "Window | None" = None) -> Counter[str]:
    """Evaluate the batches of `window`, or all, that have their reads, and count each reason code."""
    return service.evaluate_batches(window=window)


def apply_ledger_rows(service: "PromotionService", window: "Window | None" = None) -> dict[str, int]:
    """Apply the unapplied ledger rows of `window`, or all, and then the newest track records to the open cases."""
    from secondsource.promotion.extractor_cases import apply_extractor_records
    from secondsource.promotion.trust_cases import apply_models_to_cases

    applied_count = service.apply_ledger_rows(window=window)
    # Last, so that a case is not closed without the claims that this run added to it.
    counts = apply_models_to_cases(service.connection)
    counts.update(apply_extractor_records(service.connection))
    return {"applied": applied_count, **counts}


STEPS: tuple[Step, ...] = (train_track_records, plan_drafts, read_batches, evaluate_batches, apply_ledger_rows)


def run_promote_job(service: "PromotionService", on_step_done: Callable[[str], object] | None = None) -> Counter[str]:
    """Run every step on `service`, without Dagster or health checks, and return the count of each reason code.

    `on_step_done` is called with each step's name after that step.
    """
    counts_by_step = {}
    for step in STEPS:
        counts_by_step[step] = step(service)
        if on_step_done:
            on_step_done(step.__name__)
    return Counter(counts_by_step[evaluate_batches])
