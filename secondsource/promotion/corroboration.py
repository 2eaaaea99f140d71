"""Evaluates drafts that need no read, together with the drafts that already wait on their keys."""

from collections import Counter
from functools import partial

from secondsource.policy import Policy
from secondsource.promotion.trust_scoring import evaluate_with_trust
from secondsource.reports.extractors import load_extractor_record
from secondsource.rules.corroborate_outcomes import evaluate_batch
from secondsource.rules.corroborate_records import CorroborationBatch, PendingDraft
from secondsource.rules.field_values import build_field_values
from secondsource.rules.reasons import Reason
from secondsource.rules.trust.extractors import get_review_reasons
from secondsource.store.connection import Connection
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import corroboration, key_states
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.policy import AppliedPolicy
from secondsource.store.repositories.trust import get_spot_check_secret


def corroborate_drafts(
    promoter: Connection, applied: AppliedPolicy, draft_ids: list[int], shards: list[int]
) -> Counter[str]:
    """Lock `shards`, evaluate `draft_ids` under the `applied` policy, and write the outcome.

    Return the count of each reason code. The caller has opened a pipeline transaction.
    """
    batch = load_batch(promoter, applied.policy, draft_ids, shards)
    outcome = evaluate_batch(batch, partial(evaluate_with_trust, promoter, batch.ancestry))
    corroboration.save_outcome(promoter, outcome, batch.now, applied.version)
    counts = Counter(row.reason_code for row in outcome.rows if row.draft_id)
    return Counter({reason.value: count for reason, count in counts.items()})


def load_batch(promoter: Connection, policy: Policy, draft_ids: list[int], shards: list[int]) -> CorroborationBatch:
    """Lock `shards`, and return all that the rules read to evaluate the keys of `draft_ids` under `policy`."""
    drafts = corroboration.get_drafts(promoter, draft_ids)
    apply_ledger(promoter, shards, list({key.field for key in drafts}))
    lookup = key_states.KeyLookup(promoter, drafts)
    for key, waiting_drafts in corroboration.lock_waiting_drafts(lookup).items():
        drafts[key] = sorted(drafts[key] + waiting_drafts, key=lambda draft: draft.draft_id)
    states = lookup.get_states()
    attested_fields = {name for name, field in policy.fields.items() if field.self_attested}
    attested_keys = [key for key in drafts if key.field in attested_fields]
    statements = corroboration.get_past_statements(promoter, attested_keys)
    tombstone_keys = {key for key in states if states[key].tombstones}
    tombstone_keys.update(key for key in attested_keys if any(draft.is_retraction for draft in drafts[key]))
    earlier_drafts = corroboration.get_earlier_drafts(promoter, tombstone_keys)

    sources = {(draft.source_id, key.scope) for key, group in drafts.items() for draft in group}
    sources.update((draft.source_id, key.scope) for key, group in earlier_drafts.items() for draft in group)
    sources.update((past.source_id, key.scope) for key, group in statements.items() for past in group)
    extracted_drafts = [draft for key in attested_keys for draft in drafts[key] if draft.extractor]
    review_reasons = _get_review_reasons(promoter, policy, extracted_drafts)
    ancestry, now = get_ancestry(promoter, policy, sources), key_states.get_database_time(promoter)
    field_values, expired_before = build_field_values(policy, now), now - policy.sources.pending_for
    return CorroborationBatch(
        drafts, field_values, ancestry, now, expired_before, states, earlier_drafts, statements, review_reasons
    )


def _get_review_reasons(promoter: Connection, policy: Policy, drafts: list[PendingDraft]) -> dict[int, Reason]:
    """Return the result of `get_review_reasons` for the extracted `drafts`, under their extractors' current records."""
    if not drafts or (max_false_rate := policy.extraction.max_false_rate) is None:
        return {}
    names = {draft.extractor or "" for draft in drafts}
    records = {name: load_extractor_record(promoter, name, max_false_rate) for name in names}
    return get_review_reasons(drafts, records, get_spot_check_secret(promoter))
