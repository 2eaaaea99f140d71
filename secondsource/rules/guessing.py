"""Detects a root that tries many values for one key, in order to learn what the system holds.

The members of a set count together, so every `key` here is a base key.
"""

from datetime import timedelta

import numpy as np
import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.comparison import canonicalize_values
from secondsource.rules.lineage import fold_case
from secondsource.rules.rule_tables import is_in
from secondsource.values import Comparison

MAX_UNMATCHED_VALUES = 5
GUESSING_WINDOW = timedelta(days=1)
DRAFT_COLUMNS = ["key", "draft_id", "asserted", "source_id", "accepted_at"]


def select_suspect_drafts(policy: Policy, claims: pd.DataFrame, unmatched_drafts: pd.DataFrame) -> pd.DataFrame:
    """Return the drafts, among `claims` and `unmatched_drafts`, of keys with enough values for any root to be flagged.

    Only these need their roots loaded.
    """
    key_ids = np.concatenate([claims.base_key.to_numpy(), unmatched_drafts.key.to_numpy()])
    if np.bincount(key_ids, minlength=1).max() <= MAX_UNMATCHED_VALUES:
        return unmatched_drafts.iloc[:0]
    is_in_set = is_in(claims.field, policy.set_fields) & ~claims.lacks_member
    observed = claims.read_value.where(is_in_set)
    if (is_noncanonical := is_in_set & (observed != claims.asserted)).any():
        observed[is_noncanonical] = canonicalize_values(
            policy, claims.field[is_noncanonical], observed[is_noncanonical]
        )
    new_drafts = claims[DRAFT_COLUMNS].assign(key=claims.base_key, is_member=claims.asserted == observed)
    drafts = pd.concat([new_drafts[claims.draft_id.notna()], unmatched_drafts[DRAFT_COLUMNS].assign(is_member=False)])
    drafts = drafts[drafts.key.duplicated(keep=False).to_numpy()].drop_duplicates("draft_id")
    value_counts = drafts[~drafts.pop("is_member").to_numpy()].drop_duplicates(["key", "asserted"]).key.value_counts()
    return drafts[drafts.key.isin(value_counts.index[value_counts > MAX_UNMATCHED_VALUES]).to_numpy()]


def find_guesses(policy: Policy, compared: pd.DataFrame, suspects: pd.DataFrame) -> pd.Series:
    """Return, for each of the `compared` claims, whether one of its roots is guessing at its key.

    Args:
        policy: Says which fields are sets.
        compared: The batch's claims, with their reads and comparisons.
        suspects: The result of `select_suspect_drafts`, with a row for each `root` of a draft. A draft with no root
            has a `login_hash` instead.
    """
    if suspects.empty:
        return pd.Series(False, compared.index)
    keys = compared[compared.base_key.isin(suspects.key)]
    keys = keys.assign(key=keys.base_key)
    held_values = pd.concat(
        [
            keys.loc[keys.comparison == Comparison.SAME, ["key", "asserted"]],
            keys[["key"]].assign(asserted=keys.observed),
            keys[["key"]].assign(asserted=keys.fact_value),
        ]
    ).drop_duplicates()
    drafts = suspects.assign(
        claimant_id=suspects.groupby(["key", fold_case(suspects.root.fillna("")), "login_hash"], dropna=False).ngroup()
    ).sort_values("accepted_at")
    unmatched = drafts.merge(held_values, how="left_anti", on=["key", "asserted"]).sort_values("accepted_at")
    values = unmatched.drop_duplicates(["claimant_id", "asserted"], keep="last")
    window_start = values.groupby("claimant_id").accepted_at.shift(MAX_UNMATCHED_VALUES)
    bursts = values.loc[values.accepted_at - window_start <= GUESSING_WINDOW, ["claimant_id", "accepted_at"]]
    matched = pd.merge_asof(
        drafts,
        bursts.assign(in_burst=True),
        on="accepted_at",
        by="claimant_id",
        direction="nearest",
        tolerance=GUESSING_WINDOW,
    )
    is_flagged = compared.draft_id.isin(matched.draft_id[matched.in_burst.notna()]).astype(bool)
    # Each member would have a case of its own, so those that the system does not hold get their usual verdict.
    return is_flagged & ~(is_in(compared.field, policy.set_fields) & (compared.comparison == Comparison.DIFFERENT))
