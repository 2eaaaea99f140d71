"""Finds the facts of a field that an edited policy would not accept."""

from functools import lru_cache, partial

from secondsource.policy import Field, Policy
from secondsource.rules.fact_support import get_support_basis, list_fact_drafts
from secondsource.rules.field_values import FieldValues
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key
from secondsource.rules.self_attestation import REPLACEABLE_BASES
from secondsource.store.connection import Connection
from secondsource.store.repositories import policy_edits as repository
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.corroboration import get_supporting_drafts
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy_edits import FactKey, FieldFact
from secondsource.values import InvalidValueError

BATCH_SIZE = 20_000

_AUTHORITATIVE_BASES = (Reason.PROMOTE_AUTHORITATIVE, Reason.PROMOTE_REVIEWED)


def find_invalid_facts(admin: Connection, field: str, previous: Policy, policy: Policy) -> tuple[FactKey, ...]:
    """Return the keys of the facts of `field` that `policy` does not accept, given the `previous` policy.

    These are facts whose value no longer parses or whose subject has another type, facts that no owner or reviewer
    gave to a field that is now `authoritative`, and facts that needed `self_attested` or a removed root kind.
    """
    before, after = previous.fields[field], policy.fields[field]
    is_reparsed = changes_parsing(before, after)
    requires_owner = after.route == "authoritative" != before.route
    ends_self_attestation = before.self_attested and not after.self_attested and after.route != "check"
    removes_roots = after.route == "corroborate" and bool({*previous.sources.root_kinds} - {*policy.sources.root_kinds})
    limits_subjects = after.subject_type not in (None, before.subject_type)
    if not (is_reparsed or limits_subjects or requires_owner or ends_self_attestation or removes_roots):
        return ()

    convert = lru_cache(BATCH_SIZE)(partial(convert_value, before, after))
    invalid_keys: list[FactKey] = []
    for facts in repository.iterate_fact_batches(admin, field, BATCH_SIZE):
        facts_to_evaluate = []
        for fact in facts:
            lacks_owner = requires_owner and fact.basis not in _AUTHORITATIVE_BASES
            if lacks_owner or not after.allows_subject(fact.subject) or (is_reparsed and convert(fact.value) is None):
                invalid_keys.append(FactKey(fact.subject, fact.scope, fact.value))
            elif (ends_self_attestation or removes_roots) and fact.basis in REPLACEABLE_BASES:
                facts_to_evaluate.append(fact)
        if facts_to_evaluate:
            invalid_keys += _find_unsupported_keys(admin, field, facts_to_evaluate, previous, policy)
    return tuple(invalid_keys)


def changes_parsing(before: Field, after: Field) -> bool:
    """Return whether a value can have another canonical form under the settings `after` than under `before`."""
    return (before.type, before.value_type.settings) != (after.type, after.value_type.settings)


def convert_value(before: Field, after: Field, value: str) -> str | None:
    """Return the canonical form under `after` of a `value` that was stored under `before`, or None if it has none."""
    # A stored text was never disambiguated by a type, so it must parse as input does.
    was_text = before.type in ("text", "enum")
    try:
        return after.value_type.canonicalize(value if was_text else after.value_type.format_as_input(value))
    except InvalidValueError:
        return None


def find_corroborated_bases(admin: Connection, field: str, policy: Policy) -> dict[FactKey, Reason | None]:
    """Return the basis on the route `corroborate`, or None, of each fact of `field` that no owner or reviewer gave."""
    bases = {}
    for batch in repository.iterate_fact_batches(admin, field, BATCH_SIZE):
        facts = [fact for fact in batch if fact.basis not in _AUTHORITATIVE_BASES]
        for fact, basis in zip(facts, _list_bases(admin, field, facts, policy), strict=True):
            bases[FactKey(fact.subject, fact.scope, fact.value)] = basis
    return bases


def _list_bases(admin: Connection, field: str, facts: list[FieldFact], policy: Policy) -> list[Reason | None]:
    """Return the basis that its drafts give each of `facts` under `policy`, or None if they do not support it."""
    keys = [Key(fact.subject, field, fact.scope) for fact in facts]
    drafts = get_supporting_drafts(admin, set(keys))
    sources = {(draft.source_id, key.scope) for key in drafts for draft in drafts[key]}
    values = FieldValues(policy.fields[field], get_database_time(admin).year)
    ancestry = get_ancestry(admin, policy, sources)
    return [
        get_support_basis(list_fact_drafts(fact.value, drafts.get(key, []), values), values.field, ancestry)
        for key, fact in zip(keys, facts, strict=True)
    ]


def _find_unsupported_keys(
    admin: Connection, field: str, facts: list[FieldFact], previous: Policy, policy: Policy
) -> list[FactKey]:
    """Return the keys of `facts` that lose their support under `policy`."""
    bases, previous_bases = _list_bases(admin, field, facts, policy), _list_bases(admin, field, facts, previous)
    # Lineage recorded after a promotion is not retroactive, so a fact that `previous` does not support either stays.
    allows_attestation = policy.fields[field].self_attested
    return [
        FactKey(fact.subject, fact.scope, fact.value)
        for fact, basis, previous_basis in zip(facts, bases, previous_bases, strict=True)
        if not basis and (previous_basis or (fact.basis == Reason.PROMOTE_SELF_ATTESTED and not allows_attestation))
    ]
