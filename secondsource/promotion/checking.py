"""Evaluates the reads of a batch of the route `check` in `rules/`, and writes the outcomes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from secondsource.policy import Policy
from secondsource.promotion.reading import BatchWork, KeyWork, ReadGroup
from secondsource.rules.ancestry import fold_case
from secondsource.rules.check_keys import Suspects, evaluate_key, list_observed_values
from secondsource.rules.check_outcomes import Attempt, Outcome
from secondsource.rules.check_statistics import CheckStatistics, EvaluatedCounts
from secondsource.rules.field_values import build_field_values
from secondsource.rules.guessing import MAX_UNMATCHED_VALUES, ClaimedValue
from secondsource.rules.reads import CheckContext, build_context
from secondsource.rules.records import EMPTY_STATE, Draft, Key, KeyState
from secondsource.rules.verdict_rows import build_draft_row
from secondsource.store.connection import Connection
from secondsource.store.repositories import batches, check_state, incidents, key_states, pending_reads, read_windows
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.batches import Batch
from secondsource.store.repositories.corroboration import add_waiting_drafts
from secondsource.store.repositories.export_versions import ExportVersions
from secondsource.store.repositories.policy import AppliedPolicy


@dataclass
class GroupOutcomes:
    """The outcomes of a `ReadGroup`, and the earlier unmatched drafts, by key, whose value the system now holds."""

    field: str
    context: CheckContext
    outcomes: list[Outcome]
    matched_draft_ids: dict[Key, list[int]]


def evaluate_work(
    promoter: Connection, policy: Policy, system: str, work: BatchWork, now: datetime
) -> list[GroupOutcomes]:
    """Load the state of the keys that `work` has read from `system`, and evaluate each. Their shards are locked."""
    keys = [key_work for group in work.groups for key_work in group.keys]
    lookup = key_states.KeyLookup(promoter, [key_work.key for key_work in keys])
    rechecked_keys = [key_work.key for key_work in keys if key_work.rechecks]
    states = check_state.get_check_states(lookup, rechecked_keys)
    has_claims = any(key_work.drafts or key_work.rechecks for key_work in keys)
    unmatched_drafts = check_state.get_unmatched_drafts(lookup) if has_claims else {}
    version = ExportVersions(promoter, policy, system).get_current() if policy.systems[system].kind == "file" else None

    lookup_ids = check_state.get_lookup_ids(promoter, policy.systems[system], [key_work.key for key_work in keys])

    results = []
    for group in work.groups:
        context = build_context(policy, group.field, group.fetch, now, version)
        suspects = _load_suspects(promoter, policy, context, group, unmatched_drafts)
        results.append(result := GroupOutcomes(group.field, context, [], {}))
        for key_work, read in zip(group.keys, group.reads, strict=True):
            key, state = key_work.key, states.get(key_work.key, EMPTY_STATE)
            if lookup_ids and read.lookup_id != lookup_ids.get(key):
                continue  # The lookup fact has changed since the read, which is repeated.
            attempts = _list_attempts(key_work, state)
            result.outcomes += evaluate_key(
                context, key, state, read, attempts, key_work.due_members, suspects.get(key)
            )
            if key in unmatched_drafts:
                values = list_observed_values(context, read)
                result.matched_draft_ids[key] = [
                    draft.draft_id for draft in unmatched_drafts[key] if draft.value in values
                ]
    return results


def save_outcomes(
    promoter: Connection,
    applied: AppliedPolicy,
    batch: Batch,
    work: BatchWork,
    results: Iterable[GroupOutcomes],
    now: datetime,
) -> EvaluatedCounts:
    """Write `results`, and the verdicts on the screened drafts of `work`. Other drafts return to the queue."""
    assert batch.system
    statistics, outcomes = CheckStatistics(), []
    matched_draft_ids: list[int] = []
    for result in results:
        context = result.context
        statistics.is_stopped = context.fetch.newest is not None and context.fetch.newest < context.stale_before
        for outcome in result.outcomes:
            if batch.job == "promote":
                statistics.add_drafts(context, outcome)
            else:
                statistics.add_fact(outcome)
            matched_draft_ids += (
                result.matched_draft_ids.get(outcome.evidence.key, ()) if result.matched_draft_ids else ()
            )
        outcomes += result.outcomes

    rows, values = [row for outcome in outcomes for row in outcome.rows], build_field_values(applied.policy, now)
    for draft, reason, read_id in work.screened:
        asserted, kind = values[draft.key.field].parse(draft.value), "recheck" if read_id else "evaluation"
        rows.append(build_draft_row(draft, asserted, reason, kind=kind, system=batch.system))
        statistics.counts.reasons[reason] += 1
    key_states.append_ledger_rows(promoter, rows, now, applied.version)
    _return_drafts(promoter, work, outcomes, set(batch.draft_ids).difference(row.draft_id for row in rows))

    deleted_ids = [read_id for outcome in outcomes for read_id in outcome.deleted_read_ids]
    deleted_ids += [read_id for _, _, read_id in work.screened if read_id] + work.obsolete_read_ids
    pending_reads.replace_pending_reads(
        promoter, deleted_ids, [read for outcome in outcomes for read in outcome.added_reads]
    )
    incidents.close_cases(
        promoter, [outcome.evidence.state.cases[0].case_id for outcome in outcomes if outcome.closes_case]
    )
    unchanged_rows = [
        outcome.fact_row for outcome in outcomes if outcome.fact_row and outcome.fact_row not in outcome.rows
    ]
    check_state.record_unchanged_facts(promoter, unchanged_rows)
    check_state.replace_unmatched_drafts(promoter, matched_draft_ids, statistics.unmatched_rows)
    read_windows.add_statistics(promoter, batch.system, batch.planned_at, statistics)
    return statistics.counts


def _return_drafts(promoter: Connection, work: BatchWork, outcomes: list[Outcome], draft_ids: set[int]) -> None:
    """Queue `draft_ids`, which got no verdict. One whose subject lacks its lookup fact waits for that instead."""
    if draft_ids:
        keys = {outcome.evidence.key for outcome in outcomes if outcome.evidence.read.lookup_id == ""}
        drafts = (draft for group in work.groups for key_work in group.keys for draft in key_work.drafts)
        waiting_drafts = [draft for draft in drafts if draft.key in keys and draft.draft_id in draft_ids]
        add_waiting_drafts(promoter, [(draft, None) for draft in waiting_drafts])
        batches.enqueue_drafts(promoter, draft_ids.difference(draft.draft_id for draft in waiting_drafts))


def _list_attempts(key_work: KeyWork, state: KeyState) -> Sequence[Attempt]:
    """A recheck that a person or an owner has cancelled since the read is left out."""
    attempts = list(map(Attempt, key_work.drafts))
    if key_work.rechecks:
        pending_by_id = {pending.read_id: pending for pending in state.pending_reads}
        attempts += [
            Attempt(claim, pending_by_id[read_id]) for read_id, claim in key_work.rechecks if read_id in pending_by_id
        ]
    return attempts


def _load_suspects(
    promoter: Connection,
    policy: Policy,
    context: CheckContext,
    group: ReadGroup,
    unmatched_drafts: Mapping[Key, list[ClaimedValue]],
) -> dict[Key, Suspects]:
    """Return the drafts and their claimants for each key of `group` with enough values for any root to be guessing."""
    values_by_key = {}
    for key_work in group.keys:
        earlier = unmatched_drafts.get(key_work.key, ()) if unmatched_drafts else ()
        if len(key_work.drafts) + len(key_work.rechecks) + len(earlier) <= MAX_UNMATCHED_VALUES:
            continue
        claimed = {draft.draft_id: draft for draft in earlier}
        for claim in (*key_work.drafts, *(claim for _, claim in key_work.rechecks)):
            if isinstance(claim, Draft) and not claim.is_retraction:
                value = context.values.parse(claim.value) or claim.value
                claimed[claim.draft_id] = ClaimedValue(claim.draft_id, value, claim.source_id, claim.accepted_at)
        if len({draft.value for draft in claimed.values()}) > MAX_UNMATCHED_VALUES:
            values_by_key[key_work.key] = list(claimed.values())
    if not values_by_key:
        return {}

    sources = {
        draft.draft_id: (draft.source_id, key.scope) for key, drafts in values_by_key.items() for draft in drafts
    }
    ancestry = get_ancestry(promoter, policy, sources.values())
    roots = {draft_id: set(map(fold_case, ancestry.get_roots(*source))) for draft_id, source in sources.items()}
    logins = check_state.get_login_hashes(promoter, [draft_id for draft_id in roots if not roots[draft_id]])
    claimants = {draft_id: roots[draft_id] or {str(logins[draft_id])} for draft_id in roots}
    return {key: Suspects(drafts, claimants) for key, drafts in values_by_key.items()}
