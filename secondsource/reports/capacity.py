"""Compares the demand for reads with each system's budget."""

from dataclasses import dataclass
from datetime import timedelta

from secondsource.policy import Policy
from secondsource.store.connection import Connection
from secondsource.store.repositories.metrics import get_demand

HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Capacity:
    """A system's demand and budget, in keys. The field names are public, in `report --json`.

    Attributes:
        peak_per_hour: The rate in the busiest hour, or in the busiest day for a daily budget.
        drain_hours_at_best: The time to read the backlog with the whole budget.
        drain_hours: The time with what the average demand leaves of the budget, or None if it leaves nothing.
    """

    system: str
    budget: str
    budget_per_hour: float | None
    arriving_per_hour: float
    due_per_hour: float
    average_per_hour: float
    peak_per_hour: float
    backlog: int
    drain_hours_at_best: float | None
    drain_hours: float | None


def compute_capacity(connection: Connection, policy: Policy, system: str) -> Capacity:
    """Return the capacity of `system` over the `health.window` of `policy`."""
    budget = policy.systems[system].budget
    bin_width = max(HOUR, budget.period) if budget else HOUR
    demand = get_demand(connection, policy.get_system_fields(system), policy.health.window, bin_width)
    arriving_per_hour = demand.arrived_key_count / demand.observed_hours
    average_per_hour = arriving_per_hour + demand.due_per_hour
    # A run spends at most one period's budget, so a period that is shorter than the schedule's adds no capacity.
    budget_per_hour = budget.count * (HOUR / max(budget.period, policy.health.run_every)) if budget else None

    def compute_drain_hours(used_per_hour: float) -> float | None:
        if budget_per_hour is None or not demand.backlog:
            return 0.0
        return demand.backlog / (budget_per_hour - used_per_hour) if budget_per_hour > used_per_hour else None

    return Capacity(
        system=system,
        budget=str(budget or "none"),
        budget_per_hour=budget_per_hour,
        arriving_per_hour=arriving_per_hour,
        due_per_hour=demand.due_per_hour,
        average_per_hour=average_per_hour,
        peak_per_hour=max(average_per_hour, demand.peak_key_count / (bin_width / HOUR)),
        backlog=demand.backlog,
        drain_hours_at_best=compute_drain_hours(0),
        drain_hours=compute_drain_hours(average_per_hour),
    )
