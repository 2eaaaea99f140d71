"""Evaluates one key of the route `check`: once if its field has one value, and once for each member of a set."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from secondsource.rules.check import compare_claim
from secondsource.rules.check_outcomes import Attempt, Outcome, evaluate_read
from secondsource.rules.guessing import ClaimedValue, find_guesses
from secondsource.rules.lookups import defer_attempts
from secondsource.rules.members import merge_equivalent_values, refuse_excess_members, split_members
from secondsource.rules.reads import CheckContext, Evidence, Read, assess_read
from secondsource.rules.records import Draft, Key, KeyState, Record
from secondsource.rules.set_reads import SetRead, get_partial_read
from secondsource.values import Comparison


class Suspects(Record, frozen=True):
    """The arguments of `find_guesses`, for a key on which enough values were claimed for any root to be guessing."""

    claimed_values: list[ClaimedValue]
    claimants: Mapping[int, Iterable[Hashable]]


def assess_members(
    context: CheckContext, key: Key, state: KeyState, read: Read, attempts: Sequence[Attempt] = ()
) -> dict[str, tuple[Evidence, Sequence[Attempt]]]:
    """Return, by member, the evidence and the `attempts` on each that is claimed or has a fact.

    A field with one value has the single member "".
    """
    values = context.values
    if not values.field.is_set:
        evidence = assess_read(context, key, state, read)
        if read.members and (partial_read := get_partial_read(read)):
            comparisons = [compare_claim(context, evidence, attempt.claim.value) for attempt in attempts]
            if Comparison.DIFFERENT in (evidence.fact_comparison, *comparisons):
                evidence = assess_read(context, key, state, partial_read)
        return {"": (evidence, attempts)}
    texts = [attempt.claim.value for attempt in attempts]
    members = merge_equivalent_values(values, texts, [fact.value for fact in state.facts])
    attempts_by_member = defaultdict(list)
    for attempt in attempts:
        attempts_by_member[members[attempt.claim.value]].append(attempt)
    set_read, assessed = SetRead(values, read), {}
    for member, member_state in split_members(state, attempts_by_member).items():
        member_attempts: Sequence[Attempt] = attempts_by_member.get(member, [])
        text = member_attempts[0].claim.value if member_attempts else values.format_fact(member_state.facts[0])
        assessed[member] = assess_read(context, key, member_state, set_read.select_member(text)), member_attempts
    return assessed


def list_observed_values(context: CheckContext, read: Read) -> set[str]:
    """Return the canonical values that `read` holds."""
    texts = [text for text, _ in read.members] if context.values.field.is_set else [read.value] if read.value else []
    return set() if read.error else set(filter(None, map(context.values.parse, texts)))


def evaluate_key(
    context: CheckContext,
    key: Key,
    state: KeyState,
    read: Read,
    attempts: Sequence[Attempt] = (),
    due_members: Container[str] = (),
    suspects: Suspects | None = None,
) -> list[Outcome]:
    """Return the outcomes of `read` for `attempts`, and for the facts of `due_members`, which are re-verified.

    The read of a set is evidence on all its members, so one that it contradicts is re-verified too.
    """
    assessed, field = assess_members(context, key, state, read, attempts), context.values.field
    if read.lookup_id == "" and attempts:
        return [defer_attempts(context, evidence, member_attempts) for evidence, member_attempts in assessed.values()]
    if suspects:
        assessed = _flag_guesses(context, state, read, assessed, suspects)
    outcomes = [
        evaluate_read(context, evidence, member_attempts, reverifies_fact=member in due_members or not member_attempts)
        for member, (evidence, member_attempts) in assessed.items()
        if member_attempts or member in due_members or (attempts and evidence.contradicts_fact)
    ]
    if field.is_set:
        rows = [row for outcome in outcomes for row in outcome.rows]
        limited_rows = iter(refuse_excess_members(rows, len(state.facts), field.max_members))
        for outcome in outcomes:
            outcome.rows = [next(limited_rows) for _ in outcome.rows]
    return outcomes


def _flag_guesses(
    context: CheckContext,
    state: KeyState,
    read: Read,
    assessed: dict[str, tuple[Evidence, Sequence[Attempt]]],
    suspects: Suspects,
) -> dict[str, tuple[Evidence, Sequence[Attempt]]]:
    comparisons = {
        attempt.claim.value: compare_claim(context, evidence, attempt.claim.value)
        for evidence, attempts in assessed.values()
        for attempt in attempts
    }
    held_values = list_observed_values(context, read) | {fact.value for fact in state.facts}
    held_values |= {context.values.parse(text) or text for text in comparisons if comparisons[text] is Comparison.SAME}
    draft_ids = find_guesses(suspects.claimed_values, suspects.claimants, held_values)

    def flag_attempt(attempt: Attempt) -> Attempt:
        claim = attempt.claim
        # Each member would have a case of its own, so those that the system lacks get their usual verdict.
        is_lacking = context.values.field.is_set and comparisons[claim.value] is Comparison.DIFFERENT
        return replace(attempt, is_guess=isinstance(claim, Draft) and claim.draft_id in draft_ids and not is_lacking)

    return {member: (evidence, list(map(flag_attempt, attempts))) for member, (evidence, attempts) in assessed.items()}
