"""Decides the keys of one field from its trust model."""

import math
from collections.abc import Sequence

import pandas as pd

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate import Candidate, Evidence
from secondsource.rules.corroborate_records import TrustVerdict
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key
from secondsource.rules.trust.hashing import hash_to_unit_interval, hash_value
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.scoring import score_keys
from secondsource.rules.trust.spot_checks import is_sampled
from secondsource.rules.trust.votes import list_voters


def get_trust_reason(evidence: Evidence, *, is_proven: bool, is_spot_check: bool) -> Reason:
    """Return the reason code of the first rule that applies to a key.

    A key with an open case stays in review, so a new claim cannot evade a spot check. `reevaluation` evaluates the
    other cases again, with all of their drafts.
    """
    case = evidence.state.case
    if is_proven and not case:
        return Reason.NEEDS_REVIEW_SPOT_CHECK if is_spot_check else Reason.PROMOTE_TRACK_RECORD
    if evidence.is_contested:
        return Reason.NEEDS_REVIEW_CONFLICT
    if case and case.reason_code == Reason.NEEDS_REVIEW_SPOT_CHECK:
        return Reason.NEEDS_REVIEW_SPOT_CHECK
    return Reason.NEEDS_REVIEW_UNPROVEN


def evaluate_keys(
    keys: Sequence[Evidence], ancestry: Ancestry, model: TrustModel, version: int | None, secret: bytes
) -> dict[tuple[Key, str], TrustVerdict]:
    """Return the verdict on each of `keys`, by key and member.

    Args:
        keys: Keys of one field, each with a value that has a quorum.
        ancestry: The lineage above their sources.
        model: The field's model.
        version: The model's version, or None if it is not stored.
        secret: The key of the HMAC that samples spot checks and identifies values.
    """
    votes, leaders_by_key = [], []
    for key_index, evidence in enumerate(keys):
        candidates = [claims for claims in evidence.candidates if not (claims.is_retraction or claims.tombstoned_at)]
        sources = ([draft.source_id for draft in candidate.drafts] for candidate in candidates)
        leaders: dict[int, Candidate] = {}
        for index, roots in enumerate(list_voters(sources, evidence.key.scope, ancestry)):
            candidate = candidates[index]
            if can_lead := candidate.has_quorum and candidate.value not in evidence.close_values.outvoted:
                leaders[index] = candidate
            value_hash = hash_value(secret, candidate.value)
            votes += [(key_index, index, value_hash, root, can_lead) for root in roots]
        leaders_by_key.append(leaders)
    scores = score_keys(model, pd.DataFrame(votes, columns=["key", "candidate", "value_hash", "root", "quorum"]))

    verdicts = {}
    for evidence, leaders, scored in zip(keys, leaders_by_key, scores.to_dict("records"), strict=True):
        key = evidence.key
        name = "\0".join([key.subject, key.field, key.scope, evidence.member]).removesuffix("\0")
        # If the best candidate has no quorum, the first that has one is recorded as the leader.
        leader, case = leaders.get(scored["candidate"], leaders[min(leaders)]), evidence.state.case
        is_promotable = scored["is_proven"] and not case
        is_spot_check = is_promotable and is_sampled(secret, name, model.sampling_probability)
        has_rank = not (is_promotable or (case and case.reason_code == Reason.NEEDS_REVIEW_SPOT_CHECK))
        # This names no root, since erasure cannot rename one in a sealed row. The model's version holds their weights.
        detail = {
            "model": version,
            "leader": leader.drafts[0].draft_id,
            "score": scored["score"] if math.isfinite(scored["score"]) else None,
            "dissent": scored["dissent"],
            "chance": model.sampling_probability if is_spot_check else None,
            # Random and above 0, so any prefix of the queue is a fair sample, and spot checks precede it. Reviewers can
            # read the rank, so it is independent of the sampling.
            "rank": 1 - hash_to_unit_interval(secret + b"rank", name) if has_rank else None,
        }
        reason = get_trust_reason(evidence, is_proven=scored["is_proven"], is_spot_check=is_spot_check)
        value = leader.value if reason.is_promotion else None
        verdicts[key, evidence.member] = TrustVerdict(reason, value, detail)
    return verdicts
