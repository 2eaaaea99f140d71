"""Evaluates the drafts of open cases again, under the same rules as new drafts."""

from collections.abc import Iterable
from dataclasses import replace

import pandas as pd

from secondsource.rules.corroborate import CorroborationEvaluator, CorroborationOutcome, CorroborationState
from secondsource.rules.reasons import Reason


def reevaluate_cases(
    evaluator: CorroborationEvaluator, state: CorroborationState, case_ids: pd.Series
) -> tuple[CorroborationOutcome, list[int]] | None:
    """Return the outcome for the cases that track records now prove, and those of them to close. None if there is none.

    A proven case that is sampled becomes a spot check, and stays open. The other cases get no ledger row.

    Args:
        evaluator: The rules.
        state: The drafts of the cases, and those that wait for a quorum on their keys.
        case_ids: The case of each draft that is in one, indexed by draft id.
    """
    drafts = state.drafts[state.drafts.key.isin(state.drafts.key[state.drafts.draft_id.isin(case_ids.index)])]
    drafts = drafts.assign(case_reason=pd.Series(index=drafts.index, dtype="str"))
    outcome = evaluator.evaluate_batch(replace(state, drafts=drafts))
    proven_ids = _find_draft_ids(outcome, (Reason.PROMOTE_TRACK_RECORD, Reason.NEEDS_REVIEW_SPOT_CHECK))
    if not proven_ids:
        return None
    drafts = drafts[drafts.key.isin(drafts.key[drafts.draft_id.isin(proven_ids)])]
    outcome = evaluator.evaluate_batch(replace(state, drafts=drafts))

    promoted_keys = drafts.key[drafts.draft_id.isin(_find_draft_ids(outcome, (Reason.PROMOTE_TRACK_RECORD,)))]
    closed_case_ids = case_ids[case_ids.index.isin(drafts.draft_id[drafts.key.isin(promoted_keys)])]
    # A draft in a case has had its one evaluation, and never waits for a quorum again.
    ledger_rows = [
        rows.assign(kind=rows.kind.mask(rows.draft_id.isin(case_ids.index), "recheck")) if "draft_id" in rows else rows
        for rows in outcome.ledger_rows
    ]
    if len(waiting_drafts := outcome.waiting_drafts):
        waiting_drafts = waiting_drafts[~waiting_drafts.draft_id.isin(case_ids.index)]
    return replace(outcome, ledger_rows=ledger_rows, waiting_drafts=waiting_drafts), closed_case_ids.unique().tolist()


def _find_draft_ids(outcome: CorroborationOutcome, reasons: Iterable[Reason]) -> list[int]:
    codes = [reason.value for reason in reasons]
    return [
        draft_id
        for rows in outcome.ledger_rows
        if "draft_id" in rows
        for draft_id in rows.draft_id[rows.reason_code.isin(codes)].tolist()
    ]
