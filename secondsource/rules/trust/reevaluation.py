"""Evaluates the drafts of open cases again, under the same rules as new drafts."""

from collections.abc import Mapping

from msgspec.structs import replace

from secondsource.rules.corroborate_outcomes import Trust, evaluate_batch
from secondsource.rules.corroborate_records import CorroborationBatch, CorroborationOutcome
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key, LedgerRow


def reevaluate_cases(
    batch: CorroborationBatch, trust: Trust, case_ids: Mapping[int, int]
) -> tuple[CorroborationOutcome, list[int]]:
    """Return the outcome for the cases that track records now prove, and those of them to close.

    A proven case that is sampled becomes a spot check, and stays open. The other cases get no ledger row.

    Args:
        batch: The drafts of the cases, and those that wait for a quorum on their keys.
        trust: As for `evaluate_batch`.
        case_ids: The case of each draft that is in one, by draft id.
    """

    def get_member_key(row: LedgerRow) -> tuple[Key, str]:
        values = batch.field_values.get(row.key.field)
        return row.key, row.asserted_value if values and values.field.cardinality == "many" else ""

    states = {key: replace(state, cases=()) for key, state in batch.states.items()}
    outcome = evaluate_batch(replace(batch, states=states), trust)
    case_by_key = {get_member_key(row): case_id for row in outcome.rows if (case_id := case_ids.get(row.draft_id or 0))}
    promoted, sampled = (
        case_by_key.keys() & {get_member_key(row) for row in outcome.rows if row.reason_code == reason}
        for reason in (Reason.PROMOTE_TRACK_RECORD, Reason.NEEDS_REVIEW_SPOT_CHECK)
    )
    # A case with only extractors' readings is settled once they need no review, whatever the verdicts on them are.
    extracted_ids = {draft.draft_id for drafts in batch.drafts.values() for draft in drafts if draft.extractor}
    promoted |= case_by_key.keys() - {
        get_member_key(row)
        for row in outcome.rows
        if row.opens_case or (row.draft_id in case_ids and row.draft_id not in extracted_ids)
    }
    proven = promoted | sampled
    # A draft in a case has had its one evaluation, and never waits for a quorum again.
    rows = [
        replace(row, kind="recheck") if row.draft_id in case_ids else row
        for row in outcome.rows
        if get_member_key(row) in proven
    ]
    removed_ids = sorted(set(outcome.removed_draft_ids).intersection(row.draft_id for row in rows))
    return CorroborationOutcome(rows, removed_ids, []), sorted(case_by_key[key] for key in promoted)
