"""Turns a batch of the route `check` into one outcome: ledger rows, deferrals, rechecks, holds and closed cases."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from secondsource.rules import rechecks
from secondsource.rules.adoption import evaluate_adoptions, get_adoptable_values
from secondsource.rules.check import CheckEvaluator, format_fact_values
from secondsource.rules.check_rows import build_checked_claim_rows, build_checked_demotion_rows
from secondsource.rules.columns import add_columns, select_rows, view_columns
from secondsource.rules.comparison import canonicalize_values, format_stored_values
from secondsource.rules.guessing import GUESSING_WINDOW, find_guesses
from secondsource.rules.ledger_rows import add_details, build_claim_rows, count_reasons
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import KEY_COLUMNS, PROMOTIONS, is_in
from secondsource.rules.sets import discount_members, refuse_excess_members
from secondsource.values import Comparison

# Rows of a field, a number of keys, and how many of them are at risk or have a matching draft.
FieldCounts = list[tuple[str, int, int]]

# A case that only these reason codes opened is about a read, and a later read can close it.
READ_CASE_REASONS = (
    Reason.NEEDS_REVIEW_CHECKER_ERROR,
    Reason.NEEDS_REVIEW_AMBIGUOUS,
    Reason.DROP_NO_READ,
    Reason.DROP_SCOPE_MISMATCH,
)


@dataclass(frozen=True)
class CheckState:
    """A batch's keys with their reads, and what the store holds on them. `frames` declares the columns.

    `keys` is indexed by key number, and each other frame has a column `key`.
    """

    keys: pd.DataFrame
    tombstones: pd.DataFrame
    case_candidates: pd.DataFrame
    unmatched_drafts: pd.DataFrame
    suspect_drafts: pd.DataFrame


@dataclass
class CheckOutcome:
    """All that a batch writes to the store.

    Attributes:
        reason_counts: What the run reports.
        ledger_rows: In the order in which they are appended.
        released_keys: Keys whose held rows a newer read replaces.
        held_facts: Rows to add to the system's hold.
        closed_case_ids: Cases whose cause the reads have removed.
        rechecks: Rows that replace the batch's rechecks.
        unchanged_facts: Re-verified facts that get no ledger row.
        deferred_drafts: Pending drafts of held keys, with the read time that their system must pass.
        unmatched_drafts: New drafts whose value the system does not hold.
        matched_draft_ids: Earlier unmatched drafts whose value it holds now.
        match_counts: The newly evaluated keys, and those with a matching draft.
    """

    reason_counts: Counter[str] = field(default_factory=Counter)
    ledger_rows: list[pd.DataFrame] = field(default_factory=list)
    released_keys: pd.DataFrame = field(default_factory=pd.DataFrame)
    held_facts: pd.DataFrame = field(default_factory=pd.DataFrame)
    closed_case_ids: list[int] = field(default_factory=list)
    rechecks: list[pd.DataFrame] = field(default_factory=list)
    unchanged_facts: pd.DataFrame = field(default_factory=pd.DataFrame)
    deferred_drafts: pd.DataFrame = field(default_factory=pd.DataFrame)
    unmatched_drafts: pd.DataFrame = field(default_factory=pd.DataFrame)
    matched_draft_ids: list[int] = field(default_factory=list)
    match_counts: FieldCounts = field(default_factory=list)


def count_facts_at_risk(assessed: pd.DataFrame, claims: pd.DataFrame | None) -> FieldCounts:
    """Count, by field, the facts that were read and those at risk, except where a difference was expected.

    Args:
        assessed: The keys, from `CheckEvaluator.assess_keys`.
        claims: The drafts and rechecks that caused the reads, or None for a re-verification.
    """
    if not assessed.bears_on_fact.any():
        return []
    was_missing = is_in(assessed.fact_last_reason, (Reason.DROP_NO_READ, Reason.DROP_SCOPE_MISMATCH))
    is_expected = assessed.has_case | (assessed.missing & was_missing)
    if claims is not None:
        new_values = (
            assessed.observed.where(assessed.contradicted).reindex(claims.key.to_numpy()).set_axis(claims.index)
        )
        is_expected |= assessed.index.isin(claims.key[(claims.asserted == new_values) | claims.is_retraction])
    is_counted = assessed.bears_on_fact & ~is_expected
    return _count_by_field(assessed.field, is_counted.to_numpy(), assessed.at_risk.to_numpy())


def evaluate_facts(evaluator: CheckEvaluator, state: CheckState, held_fields: Collection[str]) -> CheckOutcome:
    """Re-verify the facts of `state.keys`. Those at risk in `held_fields` join the system's hold."""
    keys = assess_held_keys(evaluator, state, held_fields)
    facts = select_rows(keys, keys.fact_value.notna() & ~keys.is_paused)
    claims = facts[[]].assign(
        key=facts.index,
        kind="reverification",
        draft_id=None,
        value=format_fact_values(evaluator.policy, facts),
        asserted=facts.fact,
        source_id=facts.fact_source,
        accepted_at=facts.fact_accepted_at,
    )
    evaluated = evaluator.evaluate_claims(evaluator.compare_claims(claims, keys), state.tombstones)

    def is_missing_with(on_missing: str) -> pd.Series:
        fields = (name for name, settings in evaluator.policy.fields.items() if settings.on_missing == on_missing)
        return evaluated.missing & is_in(evaluated.field, fields)

    is_demoted = evaluated.contradicted | (is_missing_with("demote") & evaluated.newer & evaluated.read_time.notna())
    # An undated answer proves nothing, so a person decides.
    needs_person = is_missing_with("review") | (is_missing_with("demote") & evaluated.read_time.isna())
    evaluated = evaluated.assign(opens_case=needs_person | _needs_review(evaluated), keeps_fact=is_missing_with("keep"))
    is_recorded = is_demoted | _changes_state(evaluated, evaluated.fact_last_reason)

    outcome = CheckOutcome(ledger_rows=[build_checked_claim_rows(evaluator, select_rows(evaluated, is_recorded))])
    _add_fact_changes(outcome, evaluator, state, keys, evaluated, evaluated.reason_code[is_demoted])
    outcome.unchanged_facts = evaluated.loc[~is_recorded, [*KEY_COLUMNS, "fact_value", "keeps_fact"]]
    outcome.reason_counts = count_reasons(evaluated) + Counter(
        {Reason.NEEDS_REVIEW_MASS_DEMOTION.value: len(outcome.held_facts)}
    )
    _add_adoptions(outcome, evaluator, state, keys, evaluated)
    return outcome


def evaluate_drafts(
    evaluator: CheckEvaluator,
    state: CheckState,
    held_fields: Collection[str],
    claims: pd.DataFrame,
    screened: pd.DataFrame,
) -> CheckOutcome:
    """Evaluate new drafts and rechecks.

    Args:
        evaluator: The rules, for the batch's system.
        state: The keys of `claims`.
        held_fields: Facts of these fields that are at risk join the system's hold, and their keys' claims wait.
        claims: The claims that were read.
        screened: The drafts that got their `reason_code` without a read.
    """
    outcome, keys = CheckOutcome(), assess_held_keys(evaluator, state, held_fields)
    compared = rechecks.mark_expired_reads(evaluator, evaluator.compare_claims(claims, keys))
    if compared.is_paused.any():
        add_paused_claims(outcome, evaluator, compared[compared.is_paused])
        compared = compared[~compared.is_paused]
    evaluated = evaluator.evaluate_claims(
        compared, state.tombstones, find_guesses(evaluator.policy, compared, state.suspect_drafts)
    )
    discount_members(evaluated, evaluated.contradicted)
    refusal_details = refuse_excess_members(evaluator.policy, evaluated)
    evaluated = add_columns(evaluated, opens_case=_needs_review(evaluated), keeps_fact=False)

    claim, demotion_reasons = view_columns(evaluated), pd.Series(dtype="str")
    replaces_fact = is_in(evaluated.reason_code, PROMOTIONS).to_numpy() & pd.notna(claim.fact_value) & ~claim.is_fact
    if (is_demoting := claim.contradicted | replaces_fact).any():
        demoted_index = evaluated.key[is_demoting].drop_duplicates().index
        demotion_reasons = pd.Series(Reason.DROP_CONTRADICTED.value, demoted_index, dtype="str")
    _add_fact_changes(outcome, evaluator, state, keys, evaluated, demotion_reasons)

    recorded = evaluated
    if not (is_new := claim.kind == "evaluation").all():
        recorded = select_rows(evaluated, is_new | (~claim.outage & _changes_state(evaluated, evaluated.last_reason)))
    outcome.ledger_rows.append(add_details(build_checked_claim_rows(evaluator, recorded), refusal_details))
    outcome.reason_counts = count_reasons(recorded)
    if len(screened):
        outcome.ledger_rows.append(build_claim_rows(screened, system=evaluator.system).astype({"draft_id": "int64"}))
        outcome.reason_counts += count_reasons(screened)
    is_rechecked = is_in(evaluated.reason_code, rechecks.RECHECKED_REASONS).to_numpy() & ~claim.disputes_retraction
    if is_rechecked.any():
        outcome.rechecks.append(rechecks.schedule_claim_rechecks(evaluator, select_rows(evaluated, is_rechecked)))
    _add_adoptions(outcome, evaluator, state, keys, evaluated)
    _add_matches(outcome, evaluator, state.unmatched_drafts, keys, evaluated)
    return outcome


def add_paused_claims(outcome: CheckOutcome, evaluator: CheckEvaluator, paused: pd.DataFrame) -> None:
    """Make the claims on held keys wait until a person rules or the system has newer data."""
    paused = paused.assign(newer_than=paused.newest.fillna(paused.read_time).fillna(paused.fetched_at))
    outcome.rechecks.append(rechecks.postpone_rechecks(evaluator, paused[paused.kind == "recheck"]))
    outcome.deferred_drafts = paused.loc[paused.kind == "evaluation", ["draft_id", "newer_than"]]


def _add_adoptions(
    outcome: CheckOutcome, evaluator: CheckEvaluator, state: CheckState, keys: pd.DataFrame, evaluated: pd.DataFrame
) -> None:
    """Add the verdicts on the system's own values. Their rows must follow the demotions."""
    adoptions = evaluate_adoptions(evaluator, keys, evaluated, state.tombstones, state.case_candidates)
    if adoptions is not None:
        adoptions = adoptions.assign(opens_case=_needs_review(adoptions), keeps_fact=False)
        outcome.ledger_rows.append(build_checked_claim_rows(evaluator, adoptions))
        outcome.reason_counts += count_reasons(adoptions)


def _add_matches(
    outcome: CheckOutcome, evaluator: CheckEvaluator, earlier: pd.DataFrame, keys: pd.DataFrame, evaluated: pd.DataFrame
) -> None:
    """Record which drafts match their read, for the check `match_rate` and to detect guessing."""
    claim, key = view_columns(evaluated), view_columns(keys)
    is_new, is_match = claim.kind == "evaluation", claim.comparison == Comparison.SAME
    if (is_unmatched := is_new & ~is_match & (claim.accepted_at > evaluator.now - GUESSING_WINDOW)).any():
        unmatched = evaluated[[*KEY_COLUMNS, "draft_id", "accepted_at", "asserted"]][is_unmatched]
        outcome.unmatched_drafts = unmatched.astype({"draft_id": "int64"}).rename(columns={"asserted": "value"})
    if len(earlier):
        held_values = keys[["base_key", "observed"]].set_axis(["key", "asserted"], axis=1)
        outcome.matched_draft_ids = earlier.merge(held_values).draft_id.tolist()
    is_counted = np.isin(keys.index, claim.key[is_new]) & ~key.stale & ~key.outage
    outcome.match_counts = _count_by_field(keys.field, is_counted, np.isin(keys.index, claim.key[is_new & is_match]))


def assess_held_keys(evaluator: CheckEvaluator, state: CheckState, held_fields: Collection[str]) -> pd.DataFrame:
    """Assess `state.keys`, and add whether each fact `is_held`, and whether its key's claims wait (`is_paused`)."""
    keys = evaluator.assess_keys(state.keys)
    is_held = keys.at_risk.to_numpy() & is_in(keys.field, held_fields).to_numpy()
    return add_columns(keys, is_held=is_held, is_paused=is_held | keys.discounted.to_numpy())


def _needs_review(evaluated: pd.DataFrame) -> pd.Series:
    """An outage has one case of its own, not one for each key."""
    has_review_reason = is_in(evaluated.reason_code, (code for code in Reason if code.decision == "needs_review"))
    return (has_review_reason & ~evaluated.outage) | evaluated.disputes_retraction


def _changes_state(evaluated: pd.DataFrame, last_reason: pd.Series) -> pd.Series:
    """Whether a repeated verdict needs a ledger row: it has a new reason code, refreshes a fact or opens a case."""
    is_new_reason = evaluated.reason_code != last_reason
    return is_new_reason | is_in(evaluated.reason_code, PROMOTIONS) | (evaluated.opens_case & ~evaluated.has_case)


def _count_by_field(fields: pd.Series, is_counted: np.ndarray, is_hit: np.ndarray) -> FieldCounts:
    codes, names = fields.array.factorize()
    totals = np.bincount(codes[is_counted], minlength=len(names)).tolist()
    hit_counts = np.bincount(codes[is_counted & is_hit], minlength=len(names)).tolist()
    return [counts for counts in zip(names.tolist(), totals, hit_counts, strict=True) if counts[1]]


def _add_fact_changes(
    outcome: CheckOutcome,
    evaluator: CheckEvaluator,
    state: CheckState,
    keys: pd.DataFrame,
    evaluated: pd.DataFrame,
    demotion_reasons: pd.Series,
) -> None:
    """Add what both jobs share: holds, closed cases, and a demotion for each row in `demotion_reasons`."""
    if len(demotion_reasons):
        demoted = evaluated.loc[demotion_reasons.index].assign(demotion_reason=demotion_reasons)
        outcome.ledger_rows.append(build_checked_demotion_rows(evaluator, demoted))
        outcome.rechecks.append(rechecks.schedule_restorations(evaluator, demoted))
    if keys.has_hold.any():
        outcome.released_keys = keys.loc[keys.has_hold & keys.bears_on_fact, [*KEY_COLUMNS, "fact_value"]]
    if keys.is_held.any():
        held = keys[keys.is_held]
        held_reason = pd.Series(Reason.DROP_NO_READ.value, held.index, dtype="str")
        held_reason[held.other_scope] = Reason.DROP_SCOPE_MISMATCH.value
        held_reason[held.contradicted] = Reason.DROP_CONTRADICTED.value
        outcome.held_facts = held[[*KEY_COLUMNS, "read_time", "newest"]].assign(
            value=held.fact_value,
            observed_value=held.observed_text,
            adoptable_value=get_adoptable_values(evaluator, held, state.tombstones),
            reason_code=held_reason,
            # A fact that is held again for the same answer does not change what a reviewer was shown.
            held_id=held.held_id.where(held.observed_text.fillna("") == held.held_value.fillna("")).astype("Int64"),
        )
    if len(state.case_candidates):
        demoted_keys = evaluated.key[demotion_reasons.index]
        outcome.closed_case_ids = _find_closed_cases(evaluator, state.case_candidates, keys, evaluated, demoted_keys)


def _find_closed_cases(
    evaluator: CheckEvaluator,
    candidates: pd.DataFrame,
    keys: pd.DataFrame,
    evaluated: pd.DataFrame,
    demoted_keys: pd.Series,
) -> list[int]:
    """Return the open cases about a read in which this batch's read leaves nothing for a person to decide."""
    value = format_stored_values(evaluator.policy, candidates.field, candidates.candidate)
    claims = candidates.assign(value=value, asserted=canonicalize_values(evaluator.policy, candidates.field, value))
    compared = evaluator.compare_claims(claims, keys)
    is_evaluated = pd.MultiIndex.from_frame(compared[["key", "asserted"]]).isin(
        pd.MultiIndex.from_frame(evaluated.loc[evaluated.key.isin(compared.key), ["key", "asserted"]])
    )
    is_fact_settled = compared.fact_value.isna() | compared.confirms_fact | compared.key.isin(demoted_keys)
    is_candidate_settled = (compared.comparison == Comparison.DIFFERENT) | compared.confirms_fact | is_evaluated
    is_settled = (
        is_in(compared.reason_code, READ_CASE_REASONS)
        & ~(compared.failed | compared.stale | compared.is_paused)
        & is_fact_settled
        & is_candidate_settled
        & ~compared.key.isin(evaluated.key[evaluated.opens_case])
    )
    return sorted(set(compared.case_id) - set(compared.case_id[~is_settled]))
