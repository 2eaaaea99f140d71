-- name: list_facts
select subject, field, scope, value, verified_at, source_id, accepted_at, basis::text
from memory_readonly
where {filters} and not is_expired(field, verified_at, valid_until)
  and (%(source_id)s::text is null or (subject, field, scope, value) in (select * from list_source_facts(%(source_id)s, 'infinity')))
order by subject, field, scope, value;

-- `verified_at` is that of the last ledger row that had confirmed the fact by `as_of`.
-- name: list_facts_as_of
select subject, field, scope, value,
       coalesce((
           select max(coalesce(read_time, decided_at)) from ledger
           where subject = served.subject and field = served.field and matches_scope(scope, served.scope) and asserted_value = served.value
             and is_promotion(reason_code) and decided_at <= %(as_of)s
       ), verified_at) as verified_at,
       source_id, accepted_at, basis, served_from, served_until
from served
where {filters} and served_from <= %(as_of)s and (served_until is null or served_until > %(as_of)s)
  and (%(source_id)s::text is null or (subject, field, scope, value) in (select * from list_source_facts(%(source_id)s, %(as_of)s)))
order by subject, field, scope, value;

-- name: list_first_subjects
select subject from (
    select draft_id, subject, field, scope,
           (select true from ledger where draft_id = draft.draft_id and kind = 'evaluation') is null as pending
    from memory_draft as draft
) as draft
where {filters} order by draft_id limit %(limit)s;

-- name: list_first_pending_subjects
select subject from (
    select unnest(draft_ids) from queue
    union all select unnest(draft_ids) from batch
    union all select draft_id from draft_awaiting_quorum
    order by 1
) as pending_draft (id), lateral (select *, true as pending from memory_draft where draft_id = id offset 0) as draft
where {filters} order by id limit %(limit)s;

-- name: list_decisions
select ledger_id, kind, draft_id, coalesce(subject, '') as subject, field, scope, source_id, asserted_value,
       observed_value, previous_value, system, read_time, read_age_seconds, decided_at, decision, reason_code, actor,
       policy_version, detail
from decisions where {filters} order by ledger_id;

-- name: list_decisions_newest_first
select ledger_id, kind, draft_id, coalesce(subject, '') as subject, field, scope, source_id, asserted_value,
       observed_value, previous_value, system, read_time, read_age_seconds, decided_at, decision, reason_code, actor,
       policy_version, detail
from decisions where {filters} order by ledger_id desc;

-- name: list_decisions_with_ids
select ledger_id, kind, draft_id, coalesce(subject, '') as subject, field, scope, source_id, asserted_value,
       observed_value, previous_value, system, read_time, read_age_seconds, decided_at, decision, reason_code, actor,
       policy_version, detail
from decisions where ledger_id = any (%(ledger_ids)s::bigint[]) and {filters}
order by case when %(newest_first)s then -ledger_id else ledger_id end;

-- name: list_quarantine
select subject, field, scope, value, reason_code::text, source_id, draft_id, quarantined_at, ledger_id,
       served_from is not null as was_fact
from memory_quarantine where {filters} and released_at is null order by ledger_id;
