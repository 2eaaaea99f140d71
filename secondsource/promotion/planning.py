"""Plans a pass: puts in batches the drafts, rechecks or facts that the budgets allow."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from secondsource.policy import Policy
from secondsource.promotion.reading import screen_drafts
from secondsource.rules.incidents import IncidentKind
from secondsource.store.connection import Connection
from secondsource.store.repositories import budgets, incidents, key_states, planning, reverification
from secondsource.store.repositories.batches import Job
from secondsource.store.repositories.planning import PlannedBatch, QueuedGroup, Window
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
    """Return whether any fact of `system`, or of any system, is due for re-verification, and is not held."""
    held_fields = {hold.field for hold in incidents.list_incidents(connection, system, IncidentKind.HOLD)}
    fields = [name for name, field in policy.fields.items() if field.system and system in (None, field.system)]
    return reverification.has_selected_facts(connection, _get_cadences(policy, sorted({*fields} - held_fields)))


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
    """Plans one pass, in a transaction that excludes other planners of its job.

    Attributes:
        connection: The promoter's.
        policy: The policy in force.
        batch_sizes: For each system to plan, and under None for the drafts that need no read.
        unavailable_fields: Fields whose system decides nothing now.
        max_size: If set, the pass takes about this many drafts of a system at most, and as many rechecks or facts.
    """

    connection: Connection
    policy: Policy
    batch_sizes: dict[str | None, int]
    unavailable_fields: set[str]
    max_size: int | None = None

    def plan_drafts(self, window: Window) -> tuple[PlannedCounts, list[int]]:
        """Put the drafts of `window` in batches, and then rechecks, with the budget that the drafts leave.

        Return the counts, and the ids of the batches. Drafts beyond `max_size` are not counted as left for later.
        """
        connection, systems, pending_for = self.connection, self.policy.systems, self.policy.sources.pending_for
        budgeted_fields = [name for name, f in self.policy.fields.items() if f.system and systems[f.system].budget]
        planning.count_arrivals(connection, budgeted_fields, list(self.batch_sizes))
        if window.start is None and None in self.batch_sizes:
            planning.resume_drafts_awaiting_quorum(connection, pending_for)

        groups_by_system: dict[str | None, list[QueuedGroup]] = defaultdict(list)
        selected_count = 0
        for group in planning.list_queued_groups(connection, window, list(self.batch_sizes)):
            if group.field in self.unavailable_fields:
                selected_count += group.draft_count
            else:
                field = self.policy.fields.get(group.field)
                groups_by_system[field.system if field else None].append(group)

        planned: list[PlannedBatch] = []
        for system, groups in ((system, groups_by_system[system]) for system in self.batch_sizes):
            allowance = get_allowance(connection, self.policy, system, "promote") if system else None
            # Where the budget binds, it is shared among all the drafts.
            if self.max_size and (allowance is None or allowance >= sum(group.draft_count for group in groups)):
                groups = _select_latest_groups(groups, self.max_size)
            selected_count += sum(group.draft_count for group in groups)
            planned += self._plan_system(system, [id for group in groups for id in group.entry_ids], window, allowance)
        draft_count, recheck_count = sum(b.draft_count for b in planned), sum(b.recheck_count for b in planned)
        return PlannedCounts(draft_count, recheck_count, selected_count - draft_count), [b.batch_id for b in planned]

    def plan_facts(self, fact_filter: FactFilter) -> None:
        """Put the facts that pass `fact_filter` in batches, as far as the budgets allow."""
        connection, policy = self.connection, self.policy
        for system in filter(None, self.batch_sizes):
            if fact_filter.selection != "requested":
                reverification.delete_obsolete_reads(connection, policy.get_system_fields(system))
            cadences = _get_cadences(policy, self._list_available_fields(system))
            allowance = get_allowance(connection, policy, system, "reverify")
            if fact_filter.selection == "all" and allowance is not None:
                # Committed with the plan, so that later runs finish the backfill even if this one crashes.
                reverification.force_unverified_facts(connection, cadences, fact_filter)
            max_keys, batch_size = self._limit_size(allowance), self.batch_sizes[system]
            reverification.create_fact_batches(
                connection, system, cadences, fact_filter, max_keys=max_keys, batch_size=batch_size
            )

    def _plan_system(
        self, system: str | None, entry_ids: list[int], window: Window, allowance: int | None
    ) -> list[PlannedBatch]:
        recheck_ids: list[int] = []
        if system:
            if allowance is not None and entry_ids:
                entry_ids, allowance = self._select_within_allowance(system, entry_ids, allowance)
            fields, pending_for = self._list_available_fields(system), self.policy.sources.pending_for
            recheck_ids = planning.select_due_rechecks(
                self.connection, fields, window, pending_for, self._limit_size(allowance)
            )
        if not entry_ids and not recheck_ids:
            return []
        return planning.create_draft_batches(self.connection, system, entry_ids, recheck_ids, self.batch_sizes[system])

    def _select_within_allowance(self, system: str, entry_ids: list[int], allowance: int) -> tuple[list[int], int]:
        """Return entries for the drafts that need no read and for up to `allowance` keys, and the allowance left."""
        connection, selected_ids = self.connection, []
        for unscreened_ids in planning.list_unscreened_entries(connection, entry_ids):
            drafts = key_states.get_drafts(connection, planning.mark_screened(connection, unscreened_ids))
            reasons = screen_drafts(connection, self.policy, system, drafts)
            settled_ids = [draft.draft_id for draft, reason in zip(drafts, reasons, strict=True) if reason]
            selected_ids += planning.split_entries(connection, unscreened_ids, settled_ids)
        draft_ids, key_count = planning.select_drafts_round_robin(connection, entry_ids, allowance)
        if key_count == allowance:
            budget = self.policy.systems[system].budget
            logger.info("The budget of %s (%s) is exhausted: this pass reads %d keys.", system, budget, key_count)
        return selected_ids + planning.split_entries(connection, entry_ids, draft_ids), allowance - key_count

    def _limit_size(self, allowance: int | None) -> int | None:
        return min((limit for limit in (allowance, self.max_size) if limit is not None), default=None)

    def _list_available_fields(self, system: str) -> list[str]:
        return sorted(self.policy.get_system_fields(system).keys() - self.unavailable_fields)


def _select_latest_groups(groups: list[QueuedGroup], max_size: int) -> list[QueuedGroup]:
    """Return the first of `groups`, and as many more as fit in `max_size` drafts."""
    sizes = accumulate(group.draft_count for group in groups)
    return [group for group, size in zip(groups, sizes, strict=True) if size <= max_size] or groups[:1]


def _count_queued_drafts(connection: Connection, system: str) -> int:
    return sum(group.draft_count for group in planning.list_queued_groups(connection, Window(), [system]))


def _get_cadences(policy: Policy, fields: list[str]) -> Cadences:
    return {name: policy.fields[name].reverify_every for name in fields}
