"""Carries out an approved hold, by the pipeline's rules."""

from secondsource.policy import Policy
from secondsource.rules.holds import build_approval_context, evaluate_held_fact
from secondsource.rules.members import split_members
from secondsource.rules.reads import Fetch, build_context
from secondsource.rules.records import EMPTY_STATE
from secondsource.store.connection import Connection
from secondsource.store.repositories import held_facts
from secondsource.store.repositories.check_state import get_check_states
from secondsource.store.repositories.key_states import KeyLookup, get_database_time

CHUNK_SIZE = 10_000


def apply_approved_hold(reviewer: Connection, policy: Policy, case_id: int) -> None:
    """Demote the held facts of the case `case_id`, in the transaction of `reviewer` that has approved it."""
    last_id, now = 0, get_database_time(reviewer)
    while facts := held_facts.list_held_facts(reviewer, case_id, last_id, CHUNK_SIZE):
        states = get_check_states(KeyLookup(reviewer, {held.key for held in facts.values()}))
        newest = max(filter(None, (held.read_time for held in facts.values())), default=None)
        fetch = Fetch(now, newest)
        fields = {held.key.field for held in facts.values()}
        contexts = {field: build_approval_context(build_context(policy, field, fetch, now)) for field in fields}
        outcomes = {}
        for held_id, held in facts.items():
            state = states.get(held.key, EMPTY_STATE)
            if policy.fields[held.key.field].is_set:
                state = split_members(state, [held.value])[held.value]
            if outcome := evaluate_held_fact(contexts[held.key.field], state, held):
                outcomes[held_id] = outcome
        last_id = max(facts)
        held_facts.apply_approved_hold(reviewer, case_id, last_id, outcomes)
