"""Fields with `cardinality = "many"`. Each member is evaluated as a key of its own, so no rule table mentions sets."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from secondsource.rules.field_values import FieldValues
from secondsource.rules.reasons import Reason
from secondsource.rules.records import KeyState, LedgerRow
from secondsource.values.numbers import FLOAT_DIGITS


def merge_equivalent_values(
    values: FieldValues,
    texts: Iterable[str],
    fact_values: Sequence[str],
    count_sources: Callable[[str], int] = lambda _: 0,
) -> dict[str, str]:
    """Return a canonical form for each of `texts` that parses, with one form for those that compare as the same.

    That is the form among `fact_values`, or else the shortest. On the route `corroborate`, the spellings of a text have
    one form too, and the one for which `count_sources` is highest comes before the shortest.
    """
    forms = {text: canonical for text in texts if (canonical := values.parse(text))}
    distinct_forms = {*forms.values(), *fact_values}
    if len(distinct_forms) < 2:
        return forms
    if values.field.type == "text" and values.field.route == "corroborate":
        return _merge_spellings(values, forms, fact_values, count_sources)
    # Only timestamps, printed floats and texts with a no-break space have several forms.
    has_precision = values.value_type.has_precision
    if all(len(form) <= FLOAT_DIGITS if has_precision else form.isascii() for form in distinct_forms):
        return forms

    list_keys = values.value_type.list_equivalence_keys
    keys_by_fact = {fact: list_keys(fact) for fact in sorted(fact_values)}
    fact_by_own_key = {keys[-1]: fact for fact, keys in keys_by_fact.items()}
    fact_by_any_key = {key: fact for fact, keys in keys_by_fact.items() for key in keys}
    shortest_by_key: dict[str, str] = {}
    merged = {}
    for text, canonical in sorted(forms.items(), key=lambda item: (len(item[1]), item[1])):
        keys = list_keys(values.format_with_precision(text))
        candidates = [canonical, *map(fact_by_own_key.get, keys), fact_by_any_key.get(keys[-1])]
        if not (form := next((candidate for candidate in candidates if candidate in keys_by_fact), None)):
            shortest_by_key.setdefault(keys[-1], canonical)
            form = next(shortest_by_key[key] for key in keys if key in shortest_by_key)
        merged[text] = form
    return merged


def _merge_spellings(
    values: FieldValues, forms: dict[str, str], fact_values: Sequence[str], count_sources: Callable[[str], int]
) -> dict[str, str]:
    """Return `forms` with one spelling of each text. A spelling among `fact_values` is never replaced."""
    get_key, stored_forms = values.get_spelling_key, set(fact_values)
    spellings = defaultdict(list)
    for form in {*forms.values(), *stored_forms}:
        spellings[get_key(form)].append(form)

    def rank_spelling(form: str) -> tuple[bool, int, int, bool, str]:
        return form not in stored_forms, -count_sources(form), len(form), form.isupper(), form

    winners = {key: min(group, key=rank_spelling) if len(group) > 1 else group[0] for key, group in spellings.items()}
    return {text: form if form in stored_forms else winners[get_key(form)] for text, form in forms.items()}


def split_members(state: KeyState, claimed_members: Iterable[str]) -> dict[str, KeyState]:
    """Return the state of each member of a set: of `claimed_members`, and of those that have a fact.

    A tombstone also covers the other spellings of a member, so each member gets them all.
    """
    facts = {fact.member: (fact,) for fact in state.facts}
    cases = {case.member: (case,) for case in state.cases}
    pending_reads = defaultdict(list)
    for pending in state.pending_reads:
        pending_reads[pending.member].append(pending)
    return {
        member: KeyState(
            facts.get(member, ()), state.tombstones, cases.get(member, ()), state.rulings, tuple(pending_reads[member])
        )
        for member in (*claimed_members, *facts)
    }


def refuse_excess_members(rows: list[LedgerRow], fact_count: int, max_members: int) -> list[LedgerRow]:
    """Return one set's `rows`, with DROP_INVALID for each promotion that would take it past `max_members`.

    The set had `fact_count` members before the rows. The members that were claimed first are kept.
    """
    additions = [row for row in rows if row.reason_code.is_promotion and row.previous_value is None]
    additions.sort(key=lambda row: (row.accepted_at, row.draft_id or 0))
    free_count = max(0, max_members - fact_count + sum(row.kind == "demotion" for row in rows))
    excess_members = set(list(dict.fromkeys(row.asserted_value for row in additions))[free_count:])
    if not excess_members:
        return rows
    reason, detail = Reason.DROP_INVALID, {"error": f"the set already has max_members ({max_members:,}) members"}
    return [
        replace(row, reason_code=reason, actor=reason.actor, quarantines=True, detail=detail)
        if row.reason_code.is_promotion and row.asserted_value in excess_members
        else row
        for row in rows
    ]
