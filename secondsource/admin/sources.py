"""An admin's corrections to lineage. Each re-evaluates the facts that depended on what it changed."""

import math
import re
from collections.abc import Set
from dataclasses import dataclass

from secondsource.admin.stored_names import require_valid_or_stored_name
from secondsource.errors import Refused, UsageError
from secondsource.rules.fact_support import get_support_basis, list_fact_drafts
from secondsource.rules.field_values import build_field_values
from secondsource.rules.reasons import Reason
from secondsource.rules.records import EMPTY_STATE
from secondsource.rules.revocation import ReplayInput, undo_statements
from secondsource.store.connection import Connection
from secondsource.store.locks import SHARDS, apply_ledger, open_exclusive_transaction
from secondsource.store.repositories import corrections, names
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.corroboration import get_drafts, get_supporting_drafts
from secondsource.store.repositories.key_states import KeyLookup, append_ledger_rows, get_database_time
from secondsource.store.repositories.policy import get_current_policy

DRAFTS_PER_PARTITION = 100_000
# The name that an erasure gives to a source.
ALIAS_PATTERN = re.compile(r":erased-[0-9a-f]{32,}$")


@dataclass(frozen=True)
class Correction:
    """Whether a correction `changed` the store, and how many facts it `demoted`."""

    changed: bool
    demoted: int = 0


@dataclass(frozen=True)
class Revocation(Correction):
    """A correction that also `restored` some facts."""

    restored: int = 0


@dataclass(frozen=True)
class RevocationPlan(Revocation):
    """What a revocation would do, with each of the `facts` that it would demote or restore."""

    facts: tuple[corrections.FactChange, ...] = ()


def link_source(admin: Connection, child: str, parent: str, scope: str | None = None) -> Correction:
    """Add an edge from `child` to `parent`, in `scope` or in every scope."""
    child = require_valid_or_stored_name(admin, "source", child)
    parent = names.require_valid_name(admin, "parent", parent)
    scope = _require_nonempty_scope(admin, scope)
    if child == parent:
        raise UsageError("A source cannot be its own parent.")
    with open_exclusive_transaction(admin):
        _require_not_erased(admin, [child, parent], scope)
        # An edge that a writer added re-evaluated nothing, so an existing edge is no reason to return early.
        is_new = not corrections.has_edge(admin, child, parent, scope)
        corrections.insert_edge(admin, child, parent, scope)
        corrections.insert_ledger_row(admin, "lineage", child, scope, linked_to=parent)
        return Correction(is_new, reevaluate_descendants(admin, {child}, [scope] if scope else None))


def unlink_source(admin: Connection, child: str, parent: str, scope: str | None = None) -> Correction:
    """Delete the edge from `child` to `parent` that was recorded in `scope`, or those of every scope."""
    child, parent = names.normalize_name(admin, child), names.normalize_name(admin, parent)
    scope = None if scope is None else names.normalize_scope(admin, scope)
    with open_exclusive_transaction(admin):
        edge_scopes = corrections.delete_edges(admin, child, parent, scope)
        if scope and corrections.has_edge(admin, child, parent, None):
            raise Refused(
                f"The edge from {child} to {parent} is unscoped, so it holds in every scope. Omit --scope to remove it."
            )
        if not edge_scopes:
            location = "" if scope is None else f' in the scope "{scope}"'
            raise Refused(
                f"{parent} is not a parent of {child}{location}. `secondsource sources list {child}` shows its parents."
            )
        corrections.insert_ledger_row(admin, "lineage", child, scope, unlinked_from=parent)
        return Correction(True, reevaluate_descendants(admin, {child}, None if "" in edge_scopes else edge_scopes))


def revoke_source(admin: Connection, source_id: str, scope: str | None = None, *, is_plan: bool = False) -> Revocation:
    """Revoke `source_id`, and so its descendants, in `scope` or in every scope. With `is_plan`, roll that back."""
    source_id, scope = require_valid_or_stored_name(admin, "source", source_id), _require_nonempty_scope(admin, scope)
    with admin.transaction(force_rollback=is_plan), open_exclusive_transaction(admin):
        _require_not_erased(admin, [source_id], scope)
        last_ledger_id = corrections.get_last_ledger_id(admin)
        is_new = corrections.insert_revocation(admin, source_id, scope)
        if is_new:
            corrections.insert_ledger_row(admin, "revocation", source_id, scope)
        # A migrated store can hold facts from another spelling of a revoked source, so always re-evaluate.
        partition_count = _collect_affected_drafts(admin, {source_id}, [scope] if scope else None)
        for partition in range(partition_count):
            _undo_revoked_statements(admin, partition, partition_count)
        _demote_unsupported_facts(admin, {source_id}, partition_count)
        changes = corrections.list_fact_changes(admin, last_ledger_id)
    demoted_count = sum(fact.change == "demoted" for fact in changes)
    counts = is_new, demoted_count, len(changes) - demoted_count
    return RevocationPlan(*counts, tuple(changes)) if is_plan else Revocation(*counts)


def restore_source(admin: Connection, source_id: str, scope: str | None = None) -> Correction:
    """End the revocation of `source_id` in `scope`, or all of its revocations. No fact changes."""
    source_id, scope = names.normalize_name(admin, source_id), _require_nonempty_scope(admin, scope)
    with open_exclusive_transaction(admin):
        if ALIAS_PATTERN.search(source_id):
            raise Refused("That source has been erased, so it cannot be restored.")
        _require_not_erased(admin, [source_id], scope)
        revoked_scopes = corrections.list_revoked_scopes(admin, source_id)
        if scope and "" in revoked_scopes:
            raise Refused(f"{source_id} is revoked in every scope. Omit --scope to restore it.")
        if not (ended_scopes := [revoked for revoked in revoked_scopes if scope in (None, revoked)]):
            location = f' in the scope "{scope}"' if scope else ""
            raise Refused(
                f"{source_id} is not revoked{location}. If a source that it came from is, restore that one: "
                "`secondsource sources list` shows the revoked sources first."
            )
        corrections.end_revocations(admin, source_id, ended_scopes)
    return Correction(True)


def reevaluate_descendants(admin: Connection, source_ids: Set[str], scopes: list[str] | None) -> int:
    """Demote the facts in `scopes` that new lineage above `source_ids` left unsupported, and return their count."""
    return _demote_unsupported_facts(admin, source_ids, _collect_affected_drafts(admin, source_ids, scopes))


def _require_nonempty_scope(admin: Connection, scope: str | None) -> str | None:
    # An unset shell variable must not widen a correction to every scope.
    if scope is not None and not (scope := names.require_valid_name(admin, "scope", scope)):
        raise UsageError("--scope is empty, and unscoped lineage holds in every scope. Omit the option to cover all.")
    return scope


def _require_not_erased(admin: Connection, source_ids: list[str], scope: str | None) -> None:
    if corrections.is_erased(admin, source_ids, scope):
        raise Refused("That source has been erased, and its name cannot be recorded again.")


def _collect_affected_drafts(admin: Connection, source_ids: Set[str], scopes: list[str] | None) -> int:
    """Mark the drafts of `source_ids` and their descendants in `scopes` as affected. Return their partition count."""
    descendants = corrections.list_descendants(admin, source_ids, scopes)
    draft_count = corrections.collect_affected_drafts(admin, descendants, scopes)
    corrections.resume_affected_drafts(admin)
    return math.ceil(draft_count / DRAFTS_PER_PARTITION)


def _undo_revoked_statements(admin: Connection, partition: int, partition_count: int) -> None:
    """Replay the affected keys of `self_attested` fields in one `partition`, and apply the rows that result."""
    applied, now = get_current_policy(admin), get_database_time(admin)
    fields = [name for name, field in applied.policy.fields.items() if field.self_attested]
    if not (keys := corrections.list_affected_keys(admin, fields, partition, partition_count)):
        return
    decisions, supporting_drafts = corrections.get_past_decisions(admin, keys), get_supporting_drafts(admin, keys)
    drafts = get_drafts(admin, {row.draft_id for rows in decisions.values() for row in rows if row.draft_id})
    sources = {(row.source_id, key.scope) for key, rows in decisions.items() for row in rows}
    sources.update((draft.source_id, key.scope) for key, group in supporting_drafts.items() for draft in group)
    ancestry, states = get_ancestry(admin, applied.policy, sources), KeyLookup(admin, keys).get_states()
    field_values, ended_revocations = build_field_values(applied.policy, now), corrections.get_ended_revocations(admin)
    rows = []
    for key in decisions:
        replay_input = ReplayInput(
            key,
            field_values[key.field],
            ancestry,
            states.get(key, EMPTY_STATE),
            decisions[key],
            {draft.draft_id: draft for draft in drafts.get(key, ())},
            supporting_drafts.get(key, ()),
            ended_revocations[""] + ended_revocations[key.scope],
        )
        rows += undo_statements(replay_input)
    append_ledger_rows(admin, rows, now, applied.version)
    apply_ledger(admin, list(SHARDS))
    corrections.close_answered_cases(admin, {row.key for row in rows if row.reason_code.is_promotion})


def _demote_unsupported_facts(admin: Connection, source_ids: Set[str], partition_count: int) -> int:
    """Demote the affected facts that a change to `source_ids` left unsupported, and return their count."""
    policy = get_current_policy(admin).policy
    field_values, demoted_count = build_field_values(policy, get_database_time(admin)), 0
    for partition in range(partition_count):
        facts = corrections.list_affected_facts(admin, partition, partition_count)
        drafts = get_supporting_drafts(admin, {key for key, _ in facts})
        ancestry = get_ancestry(
            admin, policy, ((draft.source_id, key.scope) for key in drafts for draft in drafts[key])
        )
        unsupported_facts, changed_ancestors = [], ancestry.index_ancestors(source_ids.__contains__)
        for key, value in facts:
            values, key_drafts = field_values[key.field], drafts.get(key, [])
            fact_drafts = list_fact_drafts(value, key_drafts, values)
            # The affected drafts follow the edges of several scopes, and only a draft's own scope counts.
            is_affected = any(
                changed_ancestors[draft.source_id, key.scope]
                for draft in (fact_drafts if values.field.cardinality == "many" else key_drafts)
            )
            if is_affected and not get_support_basis(fact_drafts, values.field, ancestry):
                unsupported_facts.append((key, value))
        demoted_count += corrections.demote_facts(admin, unsupported_facts, Reason.DROP_SUPPORT_LOST)
    return demoted_count
