"""What follows a pass and need not delay it: the incident of a low match rate, and deleting state that has expired."""

from collections.abc import Iterable

from secondsource.rules.guessing import GUESSING_WINDOW
from secondsource.rules.incidents import IncidentKind
from secondsource.rules.match_rate import is_match_rate_low, sum_window
from secondsource.store.connection import Connection
from secondsource.store.repositories import incidents, planning, read_windows
from secondsource.store.repositories.policy import get_current_policy

KIND = IncidentKind.LOW_MATCH_RATE


def maintain_systems(promoter: Connection, systems: Iterable[str]) -> None:
    """Open or end the incident of each field of `systems` by its match rate, and delete what has left its window."""
    with promoter.transaction():
        planning.acquire_planning_lock(promoter)
        policy = get_current_policy(promoter).policy
        for system in systems:
            low_fields: set[str | None] = {
                field
                for field, passes in read_windows.get_match_counts(promoter, system).items()
                if is_match_rate_low(sum_window(passes, policy.health.match_sample), policy.health)
            }
            open_fields = {incident.field for incident in incidents.list_incidents(promoter, system, KIND)}
            for field in low_fields - open_fields:
                incidents.open_incident(promoter, system, KIND, field)
            if recovered_fields := open_fields - low_fields:
                incidents.end_incidents(promoter, system, KIND, recovered_fields)
        read_windows.delete_old_passes(promoter, policy.health.match_sample)
        planning.delete_expired_state(promoter, policy.sources.pending_for, GUESSING_WINDOW)
