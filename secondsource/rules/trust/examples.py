"""Builds training examples from settled keys: which roots voted for each value, and which value was right."""

from datetime import timedelta
from typing import NamedTuple

import numpy as np
import pandas as pd

from secondsource.rules.lineage import Ancestry
from secondsource.rules.rule_tables import assign_group_ids
from secondsource.rules.trust.hashing import hash_values
from secondsource.rules.trust.votes import join_roots


class KeyHistories(NamedTuple):
    """The past claims on some keys. Both frames have a `key` column, and their values are canonical.

    Attributes:
        drafts: `draft_id`, `asserted`, `source_id`, `scope` and `accepted_at`.
        served: `asserted`, `served_from` and `served_until` for each interval in which a key had a fact.
        ancestry: The lineage above the sources of `drafts`.
    """

    drafts: pd.DataFrame
    served: pd.DataFrame
    ancestry: Ancestry


def build_examples(
    settlements: pd.DataFrame, histories: KeyHistories, pending_for: timedelta, secret: bytes
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the rows of `trust_example` and of `trust_vote`.

    Args:
        settlements: Rows of `frames.SETTLEMENT`, with a `key` column and canonical values.
        histories: The claims on those keys.
        pending_for: How long a draft waits for a quorum. An older draft has no vote.
        secret: The key of the HMAC that identifies values.
    """
    intervals = settlements[["ledger_id", "key", "since", "settled_at", "undone_at"]].merge(histories.served)
    # The fact of an undone ruling was not the reason for the review, and neither was a withdrawn promotion.
    ends_at = intervals.undone_at.fillna(intervals.settled_at)
    overlaps = (intervals.served_from < ends_at) & ~(intervals.served_until <= intervals.since)
    had_fact = settlements.ledger_id.isin(intervals.ledger_id[overlaps])
    had_fact &= ~(settlements.was_withdrawn | settlements.was_unsupported)
    # A fact is reviewed when it is in doubt, and withdrawn keys have their own threshold, so neither has a `chance`.
    is_biased = had_fact | (settlements.was_withdrawn & settlements.chance.isna())
    # Rejecting a fact's rivals does not label the fact.
    settlements = settlements[settlements.true_value.notna() | ~had_fact]
    votes = build_votes(settlements, histories, pending_for, secret)
    examples = settlements[["ledger_id", "field", "asked_under"]].assign(
        chance=settlements.chance.fillna(1.0).mask(is_biased, np.nan),
        failed=settlements.leader_value.notna() & (settlements.leader_value != settlements.true_value),
    )
    return examples[examples.ledger_id.isin(votes.ledger_id)], votes


def build_votes(
    settlements: pd.DataFrame, histories: KeyHistories, pending_for: timedelta, secret: bytes
) -> pd.DataFrame:
    """Return the rows of `trust_vote` for `settlements`. The parameters are those of `build_examples`."""
    drafts, served, ancestry = histories
    # Any source can repeat a fact while it is served, so such a draft has no vote.
    repeats = drafts.merge(served)
    is_echo = (repeats.served_from <= repeats.accepted_at) & ~(repeats.served_until < repeats.accepted_at)
    claims = drafts[~drafts.draft_id.isin(repeats.draft_id[is_echo])].merge(settlements, on=["key", "scope"])
    is_recent = (claims.accepted_at > claims.since) & (claims.accepted_at > claims.case_opened_at - pending_for)
    claims = claims[is_recent & (claims.accepted_at < claims.settled_at)]
    claims = claims.sort_values(["ledger_id", "asserted"], ignore_index=True)
    candidate_ids = assign_group_ids(claims.ledger_id, claims.asserted)
    votes = claims[["ledger_id", "source_id", "scope"]].assign(
        candidate=candidate_ids - pd.Series(candidate_ids).groupby(claims.ledger_id).transform("min"),
        quorum=ancestry.has_quorum(candidate_ids, claims),
        is_right=claims.asserted == claims.true_value,
        value_hash=hash_values(secret, claims.asserted),
    )
    return join_roots(votes, ancestry, "ledger_id")
