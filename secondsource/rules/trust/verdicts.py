"""Decides the keys of one field from its trust model."""

import numpy as np
import pandas as pd

from secondsource.rules.lineage import Ancestry
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import Rule, evaluate_rules
from secondsource.rules.trust.hashing import hash_to_unit_interval, hash_values
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.scoring import compute_queue_ranks, score_keys
from secondsource.rules.trust.votes import join_roots

# The first matching rule decides. A key with an open case stays in review, so a new claim cannot evade a spot check.
# `promotion/trust_cases.py` re-evaluates the other cases, with all of their drafts.
TRUST_RULES = (
    Rule(Reason.NEEDS_REVIEW_SPOT_CHECK, lambda f: f.is_sampled),
    Rule(Reason.PROMOTE_TRACK_RECORD, lambda f: f.is_promotable),
    Rule(Reason.NEEDS_REVIEW_CONFLICT, lambda f: f.contested),
    Rule(Reason.NEEDS_REVIEW_SPOT_CHECK, lambda f: f.case_reason == Reason.NEEDS_REVIEW_SPOT_CHECK),
    Rule(Reason.NEEDS_REVIEW_UNPROVEN, lambda f: True),
)


def evaluate_keys(
    drafts: pd.DataFrame, ancestry: Ancestry, model: TrustModel, version: int | None, secret: bytes
) -> pd.DataFrame:
    """Return `reason_code`, the `value` to promote, if any, and the ledger `detail`, indexed by key.

    Args:
        drafts: The pending drafts of one field, with `candidate`, `quorum`, `contested` and `case_reason`.
        ancestry: The lineage above their sources.
        model: The field's model.
        version: The model's version, or None if it is not stored.
        secret: The key of the HMAC that samples spot checks and identifies values.
    """
    drafts = drafts[drafts.tombstoned_at.isna()]
    claims = drafts[["key", "candidate", "quorum", "source_id", "scope"]]
    votes = join_roots(claims.assign(value_hash=hash_values(secret, drafts.asserted)), ancestry, "key")
    scores = score_keys(model, votes)
    # If the leader has no quorum, the key's first draft with a quorum is recorded as its leader.
    candidates = drafts[drafts.quorum].drop_duplicates("candidate")
    is_leader = candidates.candidate.isin(scores.candidate)
    leaders = pd.concat([candidates[is_leader], candidates]).drop_duplicates("key").set_index("key")
    keys = leaders[["subject", "field", "scope", "asserted", "draft_id", "contested", "case_reason"]].join(scores)

    keys["is_promotable"] = keys.proven & keys.case_reason.isna()
    names = keys.subject + "\0" + keys.field + "\0" + keys.scope
    if "member" in leaders:
        names += ("\0" + leaders.member).fillna("")
    keys["is_sampled"] = keys.is_promotable & (hash_to_unit_interval(secret, names.tolist()) < keys.chance)
    # A separate draw, since reviewers can read the rank, and it must not reveal which keys would be sampled.
    draws = hash_to_unit_interval(secret + b"rank", names.tolist())
    is_ranked = ~keys.is_promotable & (keys.case_reason != Reason.NEEDS_REVIEW_SPOT_CHECK)
    # `detail` names no root, since erasure cannot rename one in a sealed row. The model's version holds their weights.
    evidence = pd.DataFrame(
        {
            "model": version,
            "leader": keys.draft_id,
            "score": keys.score,
            "dissent": keys.dissent,
            "chance": keys.chance.where(keys.is_sampled),
            "rank": np.where(is_ranked, compute_queue_ranks(model, keys.score.to_numpy(), draws), np.nan),
        }
    )
    return pd.DataFrame(
        {
            "reason_code": evaluate_rules(TRUST_RULES, keys),
            "value": keys.asserted.where(keys.is_promotable & ~keys.is_sampled),
            "detail": evidence.to_json(orient="records", lines=True, double_precision=6).splitlines(),
        }
    )
