-- Extractors' track records. `offset 0` keeps a lateral subquery an index probe for each row.
-- An extractor's cases have the queue rank 0, so their ids give the queue's order.

-- name: list_extractors
with recursive listed (name) as (
    select min(extractor) from ledger where extractor is not null
    union all
    select (select min(extractor) from ledger where extractor > name) from listed where name is not null
)
select name from listed where name is not null;

-- A ruling that was undone has no resolution of the same time.
-- name: list_rulings
select cited_case_id, opened_at, decided_at, is_spot_check, bool_or(reason_code = 'DROP_REVIEWED')
from ledger, lateral (
    select opened_at, reason_code = 'NEEDS_REVIEW_SPOT_CHECK' as is_spot_check
    from review_case join case_resolution using (case_id) where case_id = cited_case_id and resolved_at = decided_at offset 0
) as resolved
where extractor = %s and kind = 'review'
group by 1, 2, 3, 4 order by 1;

-- name: list_unproven_cases
select case_id, field, get_shard_id(subject) from review_case
where closed_at is null and (not high_impact and kind = 'key') = true and queue_rank = 0
  and reason_code = 'NEEDS_REVIEW_UNPROVEN' and opened_at > %(since)s and exists (
    select from case_row, lateral (select extractor from ledger where ledger_id = case_row.ledger_id offset 0) as entry
    where case_id = review_case.case_id and extractor = %(extractor)s offset 0
)
order by not high_impact and kind = 'key', queue_rank, case_id limit %(limit)s;

-- Demotes each fact that rests only on automatic promotions by `extractor` within the interval, with no tombstone, and
-- opens a case with its reading. Returns the number of facts.
-- name: withdraw_promotions
with promoted as materialized (
    select promotion.* from ledger as promotion, get_fact(subject, field, scope, asserted_value) as fact
    where extractor = %(extractor)s and kind in ('evaluation', 'recheck') and decided_at > %(start)s and decided_at <= %(end)s
      and fact.ledger_id = promotion.ledger_id and fact.basis = 'PROMOTE_SELF_ATTESTED' and not exists (
          select from ledger as later
          where later.subject = fact.subject and later.field = fact.field and matches_scope(later.scope, fact.scope)
            and later.ledger_id > fact.ledger_id and later.asserted_value = fact.value and is_promotion(later.reason_code)
            and (later.extractor is distinct from promotion.extractor or later.kind = 'review' or later.decided_at > %(end)s)
          offset 0
      )
), appended as (
    insert into ledger (
        subject, field, scope, source_id, accepted_at, asserted_value, actor, decided_at,
        kind, reason_code, previous_value, draft_id, read_time, opens_case, detail
    )
    select subject, field, scope, source_id, accepted_at, asserted_value, 'rule.withdrawn.v1', statement_timestamp(), step.*
    from promoted, lateral (values
        ('demotion', reason_code 'DROP_SUPPORT_LOST', asserted_value, null, null, false, null),
        ('recheck', 'NEEDS_REVIEW_UNPROVEN', null, draft_id, coalesce(read_time, decided_at), true, detail - 'original_id')
    ) as step
    order by 9, ledger_id
)
select count(*) from promoted;

-- A subject's later statement leaves no tombstone, and contradicts nothing.
-- name: count_contradictions
select field, count(*) as claims, count(*) filter (where exists (
    select from ledger as entry
    where entry.subject = draft.subject and entry.field = draft.field and matches_scope(entry.scope, draft.scope)
      and decided_at >= draft.accepted_at
      and (entry.draft_id = draft.draft_id or kind = 'demotion' and asserted_value = coalesce(canonical, value))
      and (reason_code = 'DROP_REVIEWED' or reason_code = 'DROP_CONTRADICTED' and (system is not null or tombstone_at is not null))
    offset 0
)) as contradicted
from memory_draft as draft
where extractor is not null and accepted_at >= %(since)s and (%(scope)s::text is null or scope = %(scope)s)
group by field order by field;
