"""Plans and applies a policy edit, with its effects on facts and drafts."""

import json
import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from secondsource.admin.renames import find_renames, revert_renames
from secondsource.errors import UsageError
from secondsource.formatting import format_count
from secondsource.policy import Field, Policy
from secondsource.store.connection import Connection
from secondsource.store.locks import open_exclusive_transaction
from secondsource.store.repositories import policy_edits as repository
from secondsource.store.repositories import set_edits
from secondsource.store.repositories.names import normalize_name
from secondsource.store.repositories.policy import find_current_policy

logger = logging.getLogger(__name__)

# Facts were verified against these settings. If one changes, they are due, and any fresh read may demote them.
VERIFICATION_KEYS = ("type", "system", "column")
# These settings do not affect a pending draft.
FACT_ONLY_KEYS = {
    "description",
    "reverify_every",
    "on_missing",
    "on_change",
    "expires_after",
    "retain_for",
    "owners",
    "hold",
}
# A client may read a field's value format, but not the settings that describe its system or owners.
CLIENT_HIDDEN_KEYS = {
    "system",
    "column",
    "owners",
    "max_false_rate",
    "on_missing",
    "on_change",
    "hold",
    "separator",
    "renamed_from",
}


@dataclass(frozen=True)
class PolicyChange:
    """One difference between the applied policy and a new one.

    Attributes:
        summary: A line for the user and the ledger. It quotes no setting, since one may name an erasable source.
        settings: A line for each changed key, with its old and new values.
        invalid_facts: The facts that the new policy does not accept.
        converted_members: The members of sets that the new policy gives another canonical form.
        erased_key_count: How many keys a shorter `retain_for` makes overdue.
        expired_fact_count: How many facts a shorter `expires_after` makes expire.
        renamed_from: The stored name of a field that is renamed to `field`.
        rechecked_fact_count: How many facts the next pass evaluates as claims, since their route becomes `check`.
        new_bases: If the route becomes `corroborate`, the basis that each fact has there. None demotes it.
    """

    summary: str
    field: str | None = None
    settings: tuple[str, ...] = ()
    invalid_facts: tuple[repository.FactKey, ...] = ()
    erased_key_count: int = 0
    expired_fact_count: int = 0
    removes_field: bool = False
    restores_field: bool = False
    redefines_field: bool = False
    makes_due: bool = False
    changes_type: bool = False
    changes_cardinality: bool = False
    converted_members: tuple[set_edits.ConvertedMember, ...] = ()
    resumes_drafts: bool = False
    changes_roots: bool = False
    renamed_from: str | None = None
    rechecked_fact_count: int = 0
    new_bases: Mapping[repository.FactKey, str | None] | None = None

    def __str__(self) -> str:
        return "\n  ".join([self.summary, *self.settings])

    @property
    def is_destructive(self) -> bool:
        """Whether it, or the next run, may demote facts or erase keys."""
        counts = (self.erased_key_count, self.expired_fact_count, self.rechecked_fact_count)
        return bool(self.removes_field or self.invalid_facts or any(counts))


def plan_policy(admin: Connection, policy: Policy) -> list[PolicyChange]:
    """Return the changes that `apply_policy` would make for `policy`. Write nothing."""
    applied_policy = find_current_policy(admin)
    old_policy, policy = applied_policy.policy if applied_policy else Policy(), _normalize_names(admin, policy)
    renames = find_renames(admin, policy)
    policy, new_names = revert_renames(policy, renames), {old_name: name for name, old_name in renames.items()}
    old_document, new_document = old_policy.to_document(), policy.to_document()
    changes = []
    for name in sorted(old_document["systems"] | new_document["systems"]):
        before, after = old_document["systems"].get(name), new_document["systems"].get(name)
        if before is None or after is None:
            changes.append(PolicyChange(f"{'Add' if after else 'Remove'} the system {name}"))
        elif settings := _describe_settings(before, after):
            changes.append(
                PolicyChange(f"Change {', '.join(settings)} of the system {name}", None, (*settings.values(),))
            )
    for change in _plan_fields(admin, old_policy, policy):
        changes.append(replace(change, field=new_names.get(change.field or "", change.field)))
    for name, old_name in renames.items():
        fact_count = format_count(repository.count_facts(admin, old_name), "fact")
        summary = f"Rename the field {old_name} to {name}, with {fact_count}"
        changes.append(PolicyChange(summary, name, renamed_from=old_name))
    for table in sorted(new_document.keys() - {"systems", "fields"}):
        if settings := _describe_settings(old_document[table], new_document[table]):
            summary = f"Change {', '.join(settings)} in [{table}]"
            changes.append(PolicyChange(summary, None, (*settings.values(),), changes_roots="root_kinds" in settings))
    return changes


def apply_policy(admin: Connection, policy: Policy, *, explicit: bool) -> list[PolicyChange]:
    """Make `policy` the store's policy, in one transaction, and return the changes.

    Unless `explicit`, raise `UsageError` and change nothing if a change would demote facts or erase keys.
    """
    applied_policy, policy = find_current_policy(admin), _normalize_names(admin, policy)
    if applied_policy and applied_policy.policy.to_document() == policy.to_document():
        return []
    with open_exclusive_transaction(admin) as apply_ledger:
        apply_ledger()
        changes = plan_policy(admin, policy)
        if not explicit and (destructive := [change.summary for change in changes if change.is_destructive]):
            raise UsageError(
                f"The edited policy was not applied, since it demotes facts or erases data: {'; '.join(destructive)}. "
                "Review it with `secondsource init --plan` and apply it with `secondsource init`, or undo the edit."
            )
        summaries = [change.summary for change in changes]
        repository.insert_policy(admin, policy, summaries, hidden_keys=CLIENT_HIDDEN_KEYS)
        for change in changes:
            if change.field and change.renamed_from:
                repository.rename_field(admin, change.renamed_from, change.field)
        for change in changes:
            if change.field is None:
                continue
            if change.removes_field:
                repository.remove_field(admin, change.field)
            if change.changes_cardinality:
                set_edits.change_cardinality(admin, change.field, is_set=policy.fields[change.field].is_set)
            if change.restores_field:
                repository.restore_facts(admin, change.field)
                apply_ledger()
            if change.invalid_facts:
                repository.demote_invalid_facts(admin, change.field, change.invalid_facts)
            if change.new_bases:
                _apply_bases(admin, change.field, change.new_bases)
            if change.converted_members:
                apply_ledger()
                set_edits.convert_members(admin, change.field, change.converted_members)
            if change.changes_type:
                repository.clear_precision(admin, change.field)
            if change.makes_due:
                apply_ledger()
                repository.make_facts_due(admin, change.field)
            if change.rechecked_fact_count:
                repository.recheck_facts(admin, change.field)
            if change.redefines_field or change.removes_field:
                repository.delete_holds_and_rulings(admin, change.field)
        resumed_fields = [change.field for change in changes if change.field and change.resumes_drafts]
        if any(change.changes_roots for change in changes):
            resumed_fields += [name for name, field in policy.fields.items() if field.route == "corroborate"]
        repository.resume_drafts(admin, resumed_fields)
        repository.reconcile_work_and_cases(admin)
    logger.info("Applied the policy, with %s.", format_count(len(changes), "change"))
    return changes


def _apply_bases(admin: Connection, field: str, bases: Mapping[repository.FactKey, str | None]) -> None:
    """Give each fact its basis from `bases`. The drafts of one that has none await a quorum."""
    repository.replace_bases(admin, field, {key: basis for key, basis in bases.items() if basis})
    repository.requeue_fact_drafts(admin, field, [key for key, basis in bases.items() if not basis])


def _normalize_names(admin: Connection, policy: Policy) -> Policy:
    """Return `policy` with its kinds and sources in the form in which intake stores names."""
    document = policy.to_document()
    sources = document["sources"]
    rate_limits: dict[str, str] = {}
    sources["root_kinds"] = list(dict.fromkeys(normalize_name(admin, kind) for kind in sources["root_kinds"]))
    for name, rate in sources["rate_limits"].items():
        normalized = normalize_name(admin, name)
        if rate_limits.setdefault(normalized, rate) != rate:
            raise UsageError(f"sources.rate_limits: two keys name {normalized}, with different limits. Remove one.")
    sources["rate_limits"] = rate_limits
    for system in document["systems"].values():
        system["subject_type"] = normalize_name(admin, system["subject_type"])
    return Policy.from_document(document)


def _plan_fields(admin: Connection, old_policy: Policy, policy: Policy) -> Iterator[PolicyChange]:
    for name in sorted(old_policy.fields.keys() - policy.fields.keys()):
        fact_count = format_count(repository.count_facts(admin, name), "fact")
        summary = f"Remove the field {name}, and quarantine {fact_count} until it is put back"
        yield PolicyChange(summary, name, removes_field=True, resumes_drafts=True)
    for name in policy.fields:
        # A field that is restored is compared with the last policy that had it.
        is_restored = name not in old_policy.fields
        previous = repository.get_last_policy_with_field(admin, name) if is_restored else old_policy
        if previous is None:
            yield PolicyChange(f"Add the field {name}", name)
        elif change := _plan_field(admin, name, previous, policy, is_restored=is_restored):
            yield change


def _plan_field(
    admin: Connection, name: str, previous: Policy, policy: Policy, *, is_restored: bool
) -> PolicyChange | None:
    before, after = previous.fields[name], policy.fields[name]
    settings = _describe_settings(_dump_field(previous, before), _dump_field(policy, after))
    if not (settings or is_restored or previous.sources.root_kinds != policy.sources.root_kinds):
        return None
    from secondsource.admin.invalid_facts import find_corroborated_bases, find_invalid_facts
    from secondsource.admin.set_edits import find_converted_members, require_sets_within_limit

    require_sets_within_limit(admin, name, before, after)
    invalid_facts = find_invalid_facts(admin, name, previous, policy)
    new_route = after.route if "route" in settings else None
    new_bases = find_corroborated_bases(admin, name, policy) if new_route == "corroborate" else {}
    new_bases |= dict.fromkeys(new_bases.keys() & invalid_facts)
    invalid_facts = tuple(dict.fromkeys([*invalid_facts, *(key for key, basis in new_bases.items() if not basis)]))
    if not (settings or is_restored or invalid_facts):
        return None
    erased_key_count = _count_erased_keys(admin, name, before, after)
    expired_fact_count = _count_expired_facts(admin, name, before, after)
    redefines_field = any(key in settings for key in VERIFICATION_KEYS)
    makes_due = redefines_field or "lookup_by" in settings

    effects = []
    if invalid_facts:
        effects.append(f"demotes {format_count(len(invalid_facts), 'fact')}")
    if converted_members := tuple(find_converted_members(admin, name, before, after)):
        effects.append(f"gives {format_count(len(converted_members), 'member')} a new canonical form")
    remaining_count = repository.count_facts(admin, name) - len(invalid_facts) if makes_due else 0
    if new_route == "check":
        effects.append(f"checks {format_count(remaining_count, 'fact')} in the next run, which may demote them")
    elif makes_due and not new_route:
        effects.append(f"makes {format_count(remaining_count, 'fact')} due")
    elif "reverify_every" in settings and after.reverify_every and not is_restored:
        due_count = repository.count_due_facts(admin, name, after.reverify_every)
        effects.append(f"makes {format_count(due_count, 'fact')} due")
    if expired_fact_count is not None:
        effects.append(f"expires {format_count(expired_fact_count, 'fact')} in the next run")
    if erased_key_count is not None:
        effects.append(f"erases {format_count(erased_key_count, 'key')} in the next run")

    if is_restored:
        summary = f"Put back the field {name}, with {format_count(repository.count_facts(admin, name), 'fact')}"
    elif settings:
        summary = f"Change {', '.join(settings)} of the field {name}"
    else:
        summary = f"Apply the new root_kinds to the field {name}"
    return PolicyChange(
        summary + (f", which {' and '.join(effects)}" if effects else ""),
        name,
        (*settings.values(),),
        invalid_facts,
        erased_key_count or 0,
        expired_fact_count or 0,
        restores_field=is_restored,
        redefines_field=redefines_field,
        makes_due=makes_due,
        changes_type="type" in settings,
        changes_cardinality="cardinality" in settings,
        converted_members=converted_members,
        rechecked_fact_count=remaining_count if new_route == "check" else 0,
        new_bases=new_bases,
        resumes_drafts=not is_restored and bool(settings.keys() - FACT_ONLY_KEYS),
    )


def _dump_field(policy: Policy, field: Field) -> dict[str, Any]:
    """Return the settings of `field`, and its system's `lookup_by`, which selects the row that it is checked by."""
    lookup_by = field.system and policy.systems[field.system].lookup_by
    return field.model_dump(mode="json", exclude={"renamed_from"}) | {"lookup_by": lookup_by}


def _count_erased_keys(admin: Connection, name: str, before: Field, after: Field) -> int | None:
    """Return None unless `retain_for` was added or shortened."""
    if after.retain_for is None or (before.retain_for is not None and before.retain_for <= after.retain_for):
        return None
    return repository.count_overdue_keys(admin, name, after.retain_for)


def _count_expired_facts(admin: Connection, name: str, before: Field, after: Field) -> int | None:
    """Return None unless `expires_after` was added or shortened."""
    if after.expires_after is None or (before.expires_after and before.expires_after <= after.expires_after):
        return None
    return repository.count_due_facts(admin, name, after.expires_after)


def _describe_settings(before: dict[str, Any], after: dict[str, Any]) -> dict[str, str]:
    """Return a line with the old and the new value, for each key whose value differs."""
    return {
        key: f"{key}: {_format_setting(before.get(key))} -> {_format_setting(after.get(key))}"
        for key in after | before
        if before.get(key) != after.get(key)
    }


def _format_setting(value: object) -> str:
    return "(not set)" if value is None else json.dumps(value, ensure_ascii=False)
