-- The training data of the trust models. `offset 0` keeps a lateral subquery an index probe for each row.

-- name: dequeue_verdicts
delete from trust_inbox where ctid = any (array(select ctid from trust_inbox where field = %(field)s limit %(limit)s))
returning ledger_id;

-- One resolution or owner's write can append several verdicts. Only the representative one yields a row.
-- A member of a set is labelled only by the ruling on its case: an owner's writes would label none as wrong.
-- name: get_settlements
select verdict.ledger_id, verdict.subject, verdict.field, verdict.scope, member, verdict.decided_at as settled_at, since,
       case when is_promotion(verdict.reason_code) then verdict.asserted_value end as true_value,
       coalesce(case_opened_at, verdict.decided_at) as case_opened_at, summary.sampling_probability,
       leader_value, was_withdrawn, was_unsupported, undone_at,
       coalesce(sampled_under, (
           select version from trust_model
           where field = verdict.field and fitted_at <= coalesce(case_opened_at, verdict.decided_at)
           order by fitted_at desc limit 1
       ), 0) as model_version
from unnest(%(ledger_ids)s::bigint[]) as id,
lateral (select *, get_member(field, asserted_value, (select list_set_fields())) as member from ledger where ledger_id = id offset 0) as verdict,
lateral (
    with history as materialized (
        select ledger_id, decided_at, reason_code, asserted_value, model_version, is_leader, sampling_probability,
               withdrawn_version, is_unsupported,
               case when is_human_verdict(reason_code) then not is_undone_ruling(cited_case_id, decided_at) end as is_in_force
        from ledger
        where subject = verdict.subject and field = verdict.field and matches_scope(scope, verdict.scope)
          and decided_at <= verdict.decided_at and member in ('', asserted_value)
    ), previous as materialized (
        select coalesce(max(decided_at) filter (where is_in_force), 'epoch') as since,
               coalesce(max(decided_at) filter (where reason_code = 'PROMOTE_TRACK_RECORD'), 'epoch') as promoted_at
        from history where decided_at < verdict.decided_at
    )
    select since, min(decided_at) filter (where get_decision(reason_code) = 'needs_review') as case_opened_at,
           min(sampling_probability) as sampling_probability,
           min(asserted_value) filter (where sampling_probability is not null and is_leader) as leader_value,
           coalesce(
               max(model_version) filter (where sampling_probability is not null),
               max(withdrawn_version) filter (where decided_at > promoted_at)
           ) as sampled_under,
           coalesce(bool_or(withdrawn_version is not null and decided_at > promoted_at), false) as was_withdrawn,
           coalesce(bool_or(is_unsupported and decided_at > promoted_at), false) as was_unsupported,
           min(decided_at) filter (where not is_in_force) as undone_at,
           (array_agg(ledger_id order by reason_code, ledger_id)
               filter (where is_in_force and decided_at = verdict.decided_at))[1] as representative_id
    from previous, history where decided_at > since group by since
) as summary
where verdict.ledger_id = representative_id and (member = '' or verdict.kind = 'review' and case_opened_at is not null)
  and not exists (select from trust_example where trust_example.ledger_id = verdict.ledger_id offset 0);

-- A sample of the keys that the field's models have decided, whatever the outcome. The index `ledger_trust_decisions`
-- gives the order.
-- name: get_recent_decisions
select ledger_id, subject, field, scope, member, asserted_value, decided_at, since, is_settled,
       hashtextextended(subject || ' ' || scope || member, 0) as key_hash,
       case when reason_code = 'PROMOTE_TRACK_RECORD' then model_version end as promoted_under
from (
    select *, get_member(field, asserted_value, (select list_set_fields())) as member
    from ledger where field = %(field)s and is_leader
    order by decided_at desc, hashint8(draft_id) desc limit %(limit)s
) as decision, lateral (
    select coalesce(max(decided_at) filter (where decided_at < decision.decided_at), 'epoch') as since,
           coalesce(max(decided_at) > decision.decided_at, false) as is_settled
    from ledger
    where subject = decision.subject and field = decision.field and matches_scope(scope, decision.scope)
      and member in ('', asserted_value)
      and case when is_human_verdict(reason_code) then not is_undone_ruling(cited_case_id, decided_at) end
) as verdicts;

-- name: get_drafts
select n, value, source_id, accepted_at
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from memory_draft
    where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) and is_retraction is null
    offset 0
) as draft;

-- name: get_served_intervals
select n, value, served_from, served_until
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from served where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) offset 0
) as served_interval;

-- `key_hash` orders the cases of one model independently of the order of drafts and reviews.
-- name: get_latest_examples
select example.ledger_id, example.model_version, example.sampling_probability is not null as is_unbiased,
       hashtextextended(subject || ' ' || scope || member, 0) as key_hash,
       -- Read from the key's other ledger rows, which only these few examples need.
       case when example.sampling_probability is null then exists (
           select from ledger
           where subject = verdict.subject and field = verdict.field and matches_scope(scope, verdict.scope)
             and member in ('', asserted_value) and withdrawn_version = example.model_version
       ) else false end as is_withdrawn
from trust_example as example, lateral (
    select *, get_member(field, asserted_value, (select list_set_fields())) as member from ledger where ledger_id = example.ledger_id offset 0
) as verdict
where example.field = %(field)s and not is_undone_ruling(cited_case_id, decided_at)
order by example.model_version desc, key_hash desc limit %(limit)s;

-- name: insert_model
with new_model as (insert into trust_model (field, document) values (%(field)s, %(document)s) returning version)
insert into trust_field (field, version, max_false_rate) select %(field)s, version, %(max_false_rate)s from new_model
on conflict (field) do update set version = excluded.version, max_false_rate = excluded.max_false_rate
returning version;
