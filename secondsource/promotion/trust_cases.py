"""Applies each field's newest trust model to its past decisions: it closes open cases, and demotes promotions."""

import logging
from collections import Counter
from datetime import timedelta
from functools import partial

from secondsource.promotion.corroboration import load_batch
from secondsource.promotion.trust_scoring import evaluate_with_trust
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.reevaluation import reevaluate_cases
from secondsource.store.connection import Connection
from secondsource.store.locks import SHARDS, apply_ledger
from secondsource.store.repositories import batches, corroboration, incidents, trust, trust_cases
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.trust_cases import ReevaluationState

logger = logging.getLogger(__name__)

# A case stays with a reviewer for this long after it was last shown to them.
VIEW_TIMEOUT = timedelta(hours=1)
CASE_BATCH_SIZE = 5000


def apply_models_to_cases(promoter: Connection) -> Counter[str]:
    """Return the numbers of `closed_cases` and `withdrawn_facts`, after re-evaluating what changed since the last call.

    A new model applies to every open case of its field. Otherwise only the cases that have changed are read.
    """
    counts = Counter[str]()
    for state in trust_cases.list_reevaluation_states(promoter):
        if state.reevaluated_at is None or state.reevaluated_version != state.version:
            model = trust.get_current_models(promoter).get(state.field)
            if model:
                counts["withdrawn_facts"] += _return_to_review(promoter, state, model.model)
            cases = trust_cases.list_open_cases(promoter, state.field) if model and model.model.threshold else []
        else:
            cases = trust_cases.list_changed_cases(promoter, state.field, state.reevaluated_at, VIEW_TIMEOUT)
        for start in range(0, len(cases), CASE_BATCH_SIZE):
            counts["closed_cases"] += reevaluate_batch(promoter, state.field, cases[start : start + CASE_BATCH_SIZE])
        trust_cases.set_reevaluation_state(promoter, state)
    return counts


def _return_to_review(promoter: Connection, state: ReevaluationState, model: TrustModel) -> int:
    """Return to review the facts whose spot checks failed or that `model` does not support, and return their count."""
    withdrawal = model.withdrawal
    if withdrawal and withdrawal.last_version < state.reevaluated_version:
        withdrawal = None
    if not (withdrawal or model.unsupported_promotions):
        return 0
    with batches.open_pipeline_transaction(promoter):
        # This also waits for any batch that is still deciding under one of the withdrawn versions.
        apply_ledger(promoter, list(SHARDS), [state.field])
        failed_ids = trust_cases.list_promotions(promoter, state.field, withdrawal) if withdrawal else []
        failed_count = trust_cases.demote_promotions(promoter, failed_ids, {"withdrawn": state.version})
        other_ids = sorted(set(model.unsupported_promotions).difference(failed_ids))
        unsupported_count = trust_cases.demote_promotions(promoter, other_ids, {"unsupported": state.version})
        apply_ledger(promoter, list(SHARDS), [state.field])
    if failed_count:
        logger.warning(
            "Returned %d facts of %s to review: their spot checks failed too often", failed_count, state.field
        )
    if unsupported_count:
        logger.info(
            "Returned %d facts of %s to review: the new model does not support them", unsupported_count, state.field
        )
    return failed_count + unsupported_count


def reevaluate_batch(promoter: Connection, field: str, cases: list[tuple[int, int]]) -> int:
    """Re-evaluate `cases`, which are pairs of id and shard, in one transaction, and return the number closed."""
    shards = sorted({shard for _, shard in cases})
    with batches.open_pipeline_transaction(promoter):
        apply_ledger(promoter, shards, [field])
        drafts = trust_cases.get_case_drafts(promoter, [case_id for case_id, _ in cases], VIEW_TIMEOUT)
        closed_count = sum(
            _reevaluate_drafts(promoter, case_ids, shards, is_withdrawn=is_withdrawn)
            for is_withdrawn, case_ids in sorted(drafts.items())
        )
        apply_ledger(promoter, shards, [field])
    if closed_count:
        logger.info("Track records closed %d open cases of %s", closed_count, field)
    return closed_count


def _reevaluate_drafts(promoter: Connection, case_ids: dict[int, int], shards: list[int], *, is_withdrawn: bool) -> int:
    applied = get_current_policy(promoter)
    batch = load_batch(promoter, applied.policy, list(case_ids), shards)
    evaluate = partial(evaluate_with_trust, promoter, batch.ancestry, is_withdrawn=is_withdrawn)
    outcome, closed_case_ids = reevaluate_cases(batch, evaluate, case_ids)
    corroboration.save_outcome(promoter, outcome, batch.now, applied.version)
    incidents.close_cases(promoter, closed_case_ids)
    return len(closed_case_ids)
