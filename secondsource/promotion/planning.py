"""Plans a pass: puts in batches the drafts, rechecks or facts that the budgets allow."""

import logging
from collections import defaultdict
from dataclasses import dataclass

from secondsource.policy import Policy
from secondsource.promotion.screening import load_screened_drafts
from secondsource.rules.guessing import GUESSING_WINDOW
from secondsource.store.connection import Connection
from secondsource.store.repositories import budgets, planning, reverification
from secondsource.store.repositories.batches import Job
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.reverification import Cadences, FactFilter

logger = logging.getLogger(__name__)

# One part in this many of a budget is reserved for re-verification, while any is due.
REVERIFICATION_DIVISOR = 5


@dataclass(frozen=True)
class PlannedCounts:
    """The field names are the metadata keys of the asset `drafts`."""

    drafts: int = 0
    rechecks: int = 0
    left_for_later: int = 0


def has_due_facts(connection: Connection, policy: Policy, system: str | None = None) -> bool:
    """Return whether any fact of `system`, or of any system, is due for re-verification."""
    fields = [name for name, field in policy.fields.items() if field.system and system in (None, field.system)]
    return reverification.has_selected_facts(connection, _get_cadences(policy, fields))


def get_allowance(connection: Connection, policy: Policy, system: str, job: Job) -> int | None:
    """Return how many keys of `system` a pass of `job` may read now, or None if there is no budget."""
    if (budget := policy.systems[system].budget) is None:
        return None
    used = budgets.get_budget_use(connection, system, budget.period)
    remaining = max(0, budget.count - sum(used.values()))
    reserved = min(remaining, max(0, budget.count // REVERIFICATION_DIVISOR - used.get("reverify", 0)))
    if job == "promote":
        return remaining - (reserved if has_due_facts(connection, policy, system) else 0)
    return max(reserved, remaining - _count_queued_drafts(connection, system))


def can_afford_probe(connection: Connection, policy: Policy, system: str) -> bool:
    """Return whether the queued drafts of `system` leave over half of its budget. A busier system needs no probe."""
    budget, allowance = policy.systems[system].budget, get_allowance(connection, policy, system, "promote")
    if budget is None or allowance is None:
        return True
    return allowance - _count_queued_drafts(connection, system) > budget.count / 2


@dataclass(frozen=True)
class Planner:
    """Plans one pass, in a transaction that holds the planning lock.

    Attributes:
        connection: The promoter's.
        policy: The policy in force.
        window: Selects drafts by when they were accepted.
        batch_sizes: For each system to plan, and under None for the drafts that need no read.
        unavailable_fields: Fields whose system cannot be read now.
    """

    connection: Connection
    policy: Policy
    window: Window
    batch_sizes: dict[str | None, int]
    unavailable_fields: set[str]

    def plan_drafts(self) -> PlannedCounts:
        """Put new drafts in batches, and then rechecks, with the budget that the drafts leave."""
        connection, systems, pending_for = self.connection, self.policy.systems, self.policy.sources.pending_for
        budgeted_fields = [name for name, f in self.policy.fields.items() if f.system and systems[f.system].budget]
        planning.count_arrivals(connection, budgeted_fields, list(self.batch_sizes))
        planning.delete_expired_state(connection, pending_for, GUESSING_WINDOW)
        if self.window.start is None:
            planning.resume_drafts_awaiting_quorum(connection, pending_for)

        ready = planning.list_ready_entries(connection, self.window, list(self.batch_sizes))
        entry_ids_by_system: dict[str | None, list[int]] = defaultdict(list)
        for entries in ready:
            if entries.field not in self.unavailable_fields:
                field = self.policy.fields.get(entries.field)
                entry_ids_by_system[field.system if field else None] += entries.entry_ids
        counts = [self._plan_system(system, entry_ids_by_system[system]) for system in self.batch_sizes]
        draft_count, recheck_count = map(sum, zip((0, 0), *counts, strict=True))
        return PlannedCounts(draft_count, recheck_count, sum(entries.draft_count for entries in ready) - draft_count)

    def plan_facts(self, fact_filter: FactFilter) -> None:
        """Put the facts that pass `fact_filter` in batches, as far as the budgets allow."""
        connection, policy = self.connection, self.policy
        if fact_filter.selection != "requested":
            checked_fields = [name for name, field in policy.fields.items() if field.system]
            reverification.delete_obsolete_requests(connection, checked_fields)
        for system in filter(None, self.batch_sizes):
            cadences = _get_cadences(policy, self._list_available_fields(system))
            max_keys = get_allowance(connection, policy, system, "reverify")
            if fact_filter.selection == "all" and max_keys is not None:
                # Committed with the plan, so that later runs finish the backfill even if this one crashes.
                reverification.request_unverified_facts(connection, cadences, fact_filter)
            reverification.create_fact_batches(
                connection, system, cadences, fact_filter, max_keys=max_keys, batch_size=self.batch_sizes[system]
            )

    def _plan_system(self, system: str | None, entry_ids: list[int]) -> tuple[int, int]:
        recheck_ids: list[int] = []
        if system:
            allowance = get_allowance(self.connection, self.policy, system, "promote")
            if allowance is not None and entry_ids:
                entry_ids, allowance = self._select_within_allowance(system, entry_ids, allowance)
            fields = self._list_available_fields(system)
            recheck_ids = planning.select_due_rechecks(self.connection, fields, self.window, allowance)
        if not entry_ids and not recheck_ids:
            return 0, 0
        return planning.create_draft_batches(self.connection, system, entry_ids, recheck_ids, self.batch_sizes[system])

    def _select_within_allowance(self, system: str, entry_ids: list[int], allowance: int) -> tuple[list[int], int]:
        """Return entries for the drafts that need no read and for up to `allowance` keys, and the allowance left."""
        connection, selected_ids = self.connection, []
        for unscreened_ids in planning.list_unscreened_entries(connection, entry_ids):
            drafts = load_screened_drafts(
                connection, self.policy, system, planning.mark_screened(connection, unscreened_ids)
            )
            settled_ids = drafts.draft_id[drafts.reason_code.notna()].tolist()
            selected_ids += planning.split_entries(connection, unscreened_ids, settled_ids)
        draft_ids, key_count = planning.select_drafts_round_robin(connection, entry_ids, allowance)
        if key_count == allowance:
            budget = self.policy.systems[system].budget
            logger.info("The budget of %s (%s) is exhausted: this pass reads %d keys.", system, budget, key_count)
        return selected_ids + planning.split_entries(connection, entry_ids, draft_ids), allowance - key_count

    def _list_available_fields(self, system: str) -> list[str]:
        return sorted(self.policy.get_system_fields(system).keys() - self.unavailable_fields)


def _count_queued_drafts(connection: Connection, system: str) -> int:
    return sum(ready.draft_count for ready in planning.list_ready_entries(connection, Window(), [system]))


def _get_cadences(policy: Policy, fields: list[str]) -> Cadences:
    return {name: policy.fields[name].reverify_every for name in fields}
