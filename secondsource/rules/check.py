"""The rule table of the route `check`. The same rules evaluate drafts, rechecks, facts and approvals."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.columns import (
    add_columns,
    build_frame,
    get_arrays,
    look_up_rows,
    select_columns,
    select_rows,
    view_columns,
)
from secondsource.rules.comparison import (
    canonicalize_values,
    compare_values,
    find_retracted_values,
    find_unlisted_values,
    format_stored_values,
    get_tombstone_dates,
)
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import Rule, broadcast_by_key, evaluate_rules, is_in
from secondsource.values import Comparison

# The first matching rule decides, so a stale read never reaches the comparison.
CHECK_RULES = (
    Rule(Reason.NEEDS_REVIEW_CHECKER_ERROR, lambda f: f.failed),
    Rule(Reason.NEEDS_REVIEW_TOO_MANY_VALUES, lambda f: f.is_guess),
    Rule(Reason.DROP_SCOPE_MISMATCH, lambda f: f.other_scope),
    Rule(Reason.DROP_NO_READ, lambda f: f.read_value.isna()),
    Rule(Reason.DROP_STALE, lambda f: f.stale),
    Rule(Reason.DROP_CONTRADICTED, lambda f: f.comparison == Comparison.DIFFERENT),
    Rule(Reason.NEEDS_REVIEW_AMBIGUOUS, lambda f: (f.comparison == Comparison.CLOSE) & ~f.confirms_fact),
    Rule(Reason.DROP_TOMBSTONED, lambda f: f.tombstoned),
    Rule(Reason.DROP_CONFLICTS_VERIFIED, lambda f: f.yields_to_fact | f.outranked),
    Rule(Reason.NEEDS_REVIEW_HIGH_IMPACT, lambda f: f.high_impact & ~f.is_fact),
    Rule(Reason.PROMOTE_SCOPED_MATCH, lambda f: f.scope != ""),
    Rule(Reason.PROMOTE_INDEPENDENT_MATCH, lambda f: True),
)


@dataclass(frozen=True)
class CheckEvaluator:
    """Evaluates reads of `system` at the time `now`. `rulings` holds reviewers' rulings on close values."""

    policy: Policy
    system: str
    now: datetime
    rulings: pd.DataFrame

    def assess_keys(self, keys: pd.DataFrame) -> pd.DataFrame:
        """Add to `keys` whether each read is usable, and what it means for the key's fact.

        Args:
            keys: Indexed by key number, with the columns of `frames.READ` and `frames.KEY_STATE`.
        """
        key, policy = view_columns(keys), self.policy
        has_error, has_value = pd.notna(key.error), pd.notna(key.read_value)
        is_unusable = has_error | key.lacks_member
        read_values = keys.read_value.mask(is_unusable) if is_unusable.any() else keys.read_value
        observed = canonicalize_values(policy, keys.field, read_values).array
        fact = canonicalize_values(policy, keys.field, keys.fact_value, stored=True)
        failed, observed_text = has_error, observed
        if (lacks_canonical := has_value & observed.isna()).any():
            observed_text = observed.fillna(keys.read_value.mask(key.other_scope).str.strip().array)
        if (unparsed := lacks_canonical & ~key.lacks_member).any():
            # A value that its enum lacks is no error. It differs from every claim.
            is_unlisted = find_unlisted_values(policy, keys.field[unparsed], keys.read_value[unparsed])
            failed = failed | ~is_unlisted.reindex(keys.index, fill_value=True).to_numpy()
        stale = key.read_time < self.now - policy.systems[self.system].max_read_age

        # The current version of an export supersedes any version that gave another answer under the same read time.
        newer = _is_newer(key.read_time, key.verified_at, key.is_current_export) | key.unconfirmed
        if (discounted := key.has_hold & ~failed).any():
            answer_changed = key.is_current_export & (observed_text.fillna("") != key.held_value.fillna(""))
            discounted &= ~_is_newer(key.read_time, key.held_read_time, answer_changed)
            discounted &= pd.isna(key.read_time) | pd.notna(key.held_read_time)
        bears_on_fact = pd.notna(key.fact_value) & ~failed & ~stale & ~discounted

        confirms_fact = contradicted = np.zeros(len(keys), bool)
        if (is_compared := bears_on_fact & has_value).any():
            names = ["field", "read_value", "fact_value", "fact_precise_value"]
            pairs = select_columns(keys, names, key=keys.index.to_numpy(), asserted=fact, observed=observed)
            pairs = select_rows(pairs, is_compared)
            pairs = add_columns(pairs, value=format_fact_values(policy, pairs))
            comparison = compare_values(policy, pairs, self.rulings, self.now.year).reindex(keys.index).array
            confirms_fact, contradicted = comparison == Comparison.SAME, (comparison == Comparison.DIFFERENT) & newer
        missing = bears_on_fact & ~has_value
        return add_columns(
            keys,
            observed=observed,
            observed_text=observed_text,
            fact=fact,
            failed=failed,
            stale=stale,
            newer=newer,
            discounted=discounted,
            bears_on_fact=bears_on_fact,
            confirms_fact=confirms_fact,
            contradicted=contradicted,
            missing=missing,
            at_risk=contradicted | missing,
        )

    def compare_claims(self, claims: pd.DataFrame, assessed: pd.DataFrame) -> pd.DataFrame:
        """Join `claims` (key, value, asserted) to their `assessed` keys, and add their `comparison` with the read."""
        frame = build_frame(claims.index, look_up_rows(assessed, claims.key) | get_arrays(claims))
        # A contradicted fact is demoted before its key's drafts are evaluated.
        fact = frame.fact.mask(frame.contradicted) if frame.contradicted.any() else frame.fact
        comparison = compare_values(self.policy, frame, self.rulings, self.now.year)
        return add_columns(frame, fact=fact, is_fact=frame.asserted.array == fact.array, comparison=comparison)

    def evaluate_claims(
        self, compared: pd.DataFrame, tombstones: pd.DataFrame, is_guess: pd.Series | bool = False
    ) -> pd.DataFrame:
        """Add a `reason_code` to each row of `compared`, which `compare_claims` returned."""
        claim = view_columns(compared)
        tombstoned = disputes_retraction = np.zeros(len(compared), bool)
        if len(tombstones):
            tombstoned_at = get_tombstone_dates(self.policy, compared, tombstones).array
            is_lifted = _is_newer(claim.read_time, tombstoned_at, claim.is_current_export)
            is_retracted = find_retracted_values(self.policy, compared, tombstones).to_numpy()
            tombstoned = (pd.notna(tombstoned_at) & ~is_lifted) | is_retracted
            # A read that would lift any other tombstone goes to a person.
            disputes_retraction = is_retracted & is_lifted
        frame = add_columns(
            compared,
            is_guess=is_guess,
            tombstoned=tombstoned,
            yields_to_fact=pd.notna(claim.fact) & ~claim.is_fact & (claim.confirms_fact | ~claim.newer),
            high_impact=is_in(compared.field, (name for name, f in self.policy.fields.items() if f.high_impact)),
        )
        frame = add_columns(frame, outranked=_is_outranked(frame))
        reason_code = evaluate_rules(CHECK_RULES, frame)
        disputes_retraction = disputes_retraction & (reason_code.array == Reason.DROP_TOMBSTONED)
        return add_columns(frame, reason_code=reason_code, disputes_retraction=disputes_retraction)


def format_fact_values(policy: Policy, keys: pd.DataFrame) -> pd.Series:
    """Return the fact of each of `keys` as raw text, at the precision at which it was verified."""
    return format_stored_values(policy, keys.field, keys.fact_precise_value.fillna(keys.fact_value))


def _is_newer(read_time: Any, other_time: Any, wins_ties: np.ndarray) -> np.ndarray:
    return (read_time > other_time) | ((read_time == other_time) & wins_ties)


def _is_outranked(frame: pd.DataFrame) -> pd.Series | bool:
    """Where several values match one read, the current fact's wins, and then the system's own."""
    claim = view_columns(frame)
    is_match = (claim.comparison == Comparison.SAME) & ~claim.tombstoned & ~claim.is_guess
    if not (is_match & (claim.asserted != claim.observed)).any():
        return False
    matches = frame[is_match]
    ranked = matches.assign(exact=matches.asserted == matches.observed).sort_values(["is_fact", "exact", "asserted"])
    winners = ranked.drop_duplicates("key", keep="last").set_index("key").asserted
    return broadcast_by_key(winners, frame.key) != frame.asserted
