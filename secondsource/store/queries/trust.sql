-- Reads of the trust models, their spot checks and their decisions.

-- Within a model version, the order is independent of the order and the outcomes of the rulings.
-- name: list_settled_spot_checks
select example.model_version, example.sampling_probability, failed
from trust_example as example, lateral (select * from ledger where ledger_id = example.ledger_id offset 0) as verdict
where example.field = %(field)s and example.sampling_probability < 1 and not is_undone_ruling(cited_case_id, decided_at)
order by example.model_version, hashtextextended(subject || ' ' || scope, 0), example.ledger_id;

-- name: get_latest_decision
select decided_at, reason_code::text, asserted_value as leader_value, version, document,
       (detail ->> 'score')::float8 as score, (detail ->> 'dissent')::float8 as dissent,
       withdrawn_version is not null as is_withdrawn, is_unsupported,
       exists (select from get_open_case_id(subject, ledger.field, scope, asserted_value)) as has_open_case
from ledger join trust_model on version = model_version
where subject = %(subject)s and ledger.field = %(field)s and matches_scope(scope, %(scope)s)
  and is_leader and (%(member)s::text is null or asserted_value = %(member)s)
order by ledger_id desc limit 1;

-- The drafts that were pending at `decided_at`, or were then in the key's open case.
-- name: list_voting_claims
select distinct coalesce(verdict.asserted_value, draft.canonical, draft.value), draft.source_id
from memory_draft as draft
left join lateral (select * from ledger where draft_id = draft.draft_id and kind = 'evaluation' offset 0) as verdict
on true
where draft.subject = %(subject)s and draft.field = %(field)s and matches_scope(draft.scope, %(scope)s)
  and draft.is_retraction is null and draft.accepted_at <= %(decided_at)s
  and (coalesce(verdict.decided_at, 'infinity') >= %(decided_at)s or draft.draft_id in (
      select draft_id from ledger
      where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and decided_at = %(decided_at)s
  ))
  and (verdict.reason_code in ('DROP_INVALID', 'DROP_SOURCE_REVOKED', 'DROP_TOMBSTONED')) is not true;
