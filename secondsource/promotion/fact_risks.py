"""Compares a system's data with facts that no claim or re-verification has selected: a sample, or a whole field."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from secondsource.checkers.pool import Answer
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.check_keys import assess_members
from secondsource.rules.holds import HeldFact, build_held_fact, differs_from_fact, is_at_risk
from secondsource.rules.reads import CheckContext, Evidence, build_context
from secondsource.rules.records import EMPTY_STATE, Fact, Key, KeyState
from secondsource.store.connection import Connection
from secondsource.store.repositories.check_state import get_check_states, get_pending_claims
from secondsource.store.repositories.export_versions import ExportVersions
from secondsource.store.repositories.key_states import KeyLookup
from secondsource.values import Comparison


class Differences(NamedTuple):
    """The facts that the data contradicts, those that it puts at risk, and whether it has any valid answer."""

    contradicted: list[Evidence]
    at_risk: list[HeldFact]
    has_valid_read: bool


def compare_facts(reader: SystemReader, field: str, answer: Answer, facts: Sequence[tuple[Key, Fact]]) -> Differences:
    """Compare `facts` of `field`, which may have expired, with their reads in `answer`."""
    promoter, policy = reader.promoter, reader.applied.policy
    version = ExportVersions(promoter, policy, reader.system).get_current() if reader.is_export else None
    context = build_context(policy, field, answer.fetch, answer.fetch.fetched_at, version)

    def assess_fact(key: Key, fact: Fact, state: KeyState) -> Evidence:
        ((evidence, _),) = assess_members(context, key, replace(state, facts=(fact,)), answer.reads[key]).values()
        return evidence

    # Most facts agree with the data, and then the rest of their key's state does not matter.
    assessed = [assess_fact(key, fact, EMPTY_STATE) for key, fact in facts]
    suspects = [evidence for evidence in assessed if evidence.fact_comparison is not Comparison.SAME]
    states = get_check_states(KeyLookup(promoter, {evidence.key for evidence in suspects}))
    suspects = [assess_fact(e.key, e.state.facts[0], states.get(e.key, EMPTY_STATE)) for e in suspects]
    return Differences(
        [evidence for evidence in suspects if evidence.contradicts_fact],
        list_facts_at_risk(promoter, context, suspects),
        any(not evidence.error for evidence in assessed),
    )


def list_facts_at_risk(promoter: Connection, context: CheckContext, assessed: Sequence[Evidence]) -> list[HeldFact]:
    """Return the facts of `assessed` that are at risk."""
    differing = [evidence for evidence in assessed if differs_from_fact(evidence)]
    claims = get_pending_claims(KeyLookup(promoter, {evidence.key for evidence in differing}))
    return [
        build_held_fact(context, evidence)
        for evidence in differing
        if is_at_risk(context, evidence, claims.get(evidence.key, ()))
    ]
