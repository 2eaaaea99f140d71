-- The re-evaluation of open cases by a newer trust model, and the demotion of its promotions.
-- `offset 0` keeps a lateral subquery an index probe for each row.

-- The open cases that drafts have joined since `since`, or whose last view has expired since then.
-- name: list_changed_cases
select case_id, get_shard_id(subject) as shard from (
    select case_id, decided_at
    from ledger, get_open_case_id(subject, field, scope, asserted_value) as case_id
    where field = %(field)s and is_leader and decided_at > %(since)s and opens_case
    union all
    select case_id, 'infinity' from case_view
    where shown_at > %(since)s - %(view_timeout)s and shown_at <= clock_timestamp() - %(view_timeout)s
) as changed,
lateral (select subject, field, opened_at from review_case where case_id = changed.case_id offset 0) as open_case
where field = %(field)s and opened_at < decided_at
group by 1, 2 order by shard, case_id;

-- A case qualifies if each of its rows says only that track records could not prove a value. That excludes spot checks,
-- disputed facts, reopened rulings, and promotions that a later model did not support.
-- name: get_case_drafts
select case_id, unnest(draft_ids) as draft_id, is_withdrawn
from unnest(%(case_ids)s::bigint[]) as requested (case_id),
lateral (
    select from review_case where case_id = requested.case_id and closed_at is null and not high_impact offset 0
) as open_case,
lateral (
    select array_agg(distinct draft_id) as draft_ids, count(withdrawn_version) > 0 as is_withdrawn
    from case_row, lateral (select * from ledger where ledger_id = case_row.ledger_id offset 0) as entry
    where case_row.case_id = requested.case_id
    having bool_and(
        kind in ('evaluation', 'recheck') and draft_id is not null and not is_unsupported
        and reason_code in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_CONFLICT')
    )
) as summary
where not exists (
    select from case_view where case_id = requested.case_id and shown_at > clock_timestamp() - %(view_timeout)s offset 0
);

-- name: list_promotions
select ledger_id from ledger
where field = %(field)s and is_leader and reason_code = 'PROMOTE_TRACK_RECORD'
  and decided_at >= (select min(fitted_at) from trust_model where field = %(field)s and version >= %(first_version)s)
  and model_version between %(first_version)s and %(last_version)s;

-- Demotes each fact that rests only on one of the promotions `ledger_ids`, with no tombstone, and opens a case with the
-- drafts of that decision. `cause` is added to each row's `detail`. Returns the number of facts.
-- name: demote_promotions
with promoted as materialized (
    select fact.*, decision.decided_at, 1 - round(random()::numeric, 6) * 0.999 as rank
    from unnest(%(ledger_ids)s::bigint[]) as id, lateral (select * from ledger where ledger_id = id offset 0) as decision,
         get_fact(decision.subject, decision.field, decision.scope, decision.asserted_value) as fact
    where fact.basis = 'PROMOTE_TRACK_RECORD'
      and (select decided_at from ledger where ledger_id = fact.ledger_id) = decision.decided_at
), appended as (
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, draft_id,
        opens_case, detail, actor, decided_at
    )
    select *, 'rule.withdrawn.v1', statement_timestamp() from (
        select 'demotion', reason_code 'DROP_SUPPORT_LOST', subject, field, scope, source_id, accepted_at, value, value,
               null::bigint, false, %(cause)s::jsonb
        from promoted
        union all
        select 'recheck', 'NEEDS_REVIEW_UNPROVEN', subject, field, scope, entry.source_id, entry.accepted_at,
               asserted_value, null, draft_id, true,
               detail - 'original_id' || %(cause)s::jsonb || jsonb_build_object('rank', rank)
        from promoted, lateral (
            select source_id, accepted_at, asserted_value, draft_id, detail from ledger
            where subject = promoted.subject and field = promoted.field and matches_scope(scope, promoted.scope)
              and decided_at = promoted.decided_at and model_version is not null
              and promoted.member in ('', asserted_value)
            offset 0
        ) as entry
    ) as new_row
)
select count(*) from promoted;
