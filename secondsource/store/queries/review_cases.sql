-- The review queue, and the lookups of cases and subjects.
-- The queue's order is that of the index `review_case_queue`.

-- name: stream_open_cases
select case_id, kind, subject, field, scope, reason_code::text, candidates as values, high_impact, system, opened_at
from review_case where closed_at is null and {filters}
order by not high_impact and kind = 'key', queue_rank, case_id;

-- name: list_queue_page
select case_id, kind, subject, field, scope, reason_code::text, candidates[:3] as first_values,
       cardinality(candidates) as candidate_count, high_impact, system, opened_at, clock_timestamp() as now
from review_case join (
    select case_id from review_case where closed_at is null and {filters}
    order by not high_impact and kind = 'key', queue_rank, case_id offset %(offset)s limit %(limit)s
) as page using (case_id)
order by not high_impact and kind = 'key', queue_rank, case_id;

-- name: count_open_cases
select field, review_case.reason_code::text, count(*) as case_count from review_case
where closed_at is null and {filters} group by field, review_case.reason_code;

-- name: find_next_case_id
select case_id from review_case
where closed_at is null and {filters} and (not high_impact and kind = 'key', queue_rank, case_id) > (
    select not high_impact and kind = 'key', queue_rank, case_id from review_case where case_id = %(case_id)s
)
order by not high_impact and kind = 'key', queue_rank, case_id limit 1;

-- name: find_previous_case_id
select case_id from review_case
where closed_at is null and {filters} and (not high_impact and kind = 'key', queue_rank, case_id) < (
    select not high_impact and kind = 'key', queue_rank, case_id from review_case where case_id = %(case_id)s
)
order by not high_impact and kind = 'key' desc, queue_rank desc, case_id desc limit 1;

-- name: find_case
select case_id, kind, subject, field, scope, system, reason_code::text, high_impact, candidates as values, opened_at,
       closed_at, member, member <> '' as is_member, is_reading_case(review_case) as is_reading, size, mark, clock_timestamp() as now
from review_case, get_case_version(review_case) where case_id = %(case_id)s;

-- name: count_resolutions
select count(*) as resolution_count from case_resolution join review_case using (case_id) where {filters};

-- name: list_resolutions
select case_id, kind, subject, field, scope, system, reviewer, outcome, bulk, seconds, resolved_at, decision.*
from (
    select case_resolution.*, kind, subject, field, scope, system from case_resolution join review_case using (case_id)
    where {filters} order by resolved_at desc, case_id desc offset %(offset)s limit %(limit)s
) as page, lateral (
    select max(asserted_value) filter (where is_promotion(reason_code)) as value, max(detail ->> 'note') as note,
           max(detail ->> 'unconfirmed') as unconfirmed,
           max(asserted_value) filter (where reason_code = 'DROP_RETRACTED') as retracted_value,
           max((detail ->> 'held')::bigint) as held_count
    from ledger
    where subject = page.subject and (left(scope, 100) is null or matches_scope(scope, page.scope))
      and ledger.kind in ('review', 'demotion') and cited_case_id = case_id and decided_at = resolved_at
) as decision
order by resolved_at desc, case_id desc;

-- An owner's write leaves no draft, and a pending draft no ledger row.
-- name: list_subjects_with_prefix
(select distinct subject from memory_draft where starts_with(subject, %(prefix)s) and {filters} order by 1 limit %(limit)s)
union
(select distinct subject from ledger where starts_with(subject, %(prefix)s) and {filters} order by 1 limit %(limit)s)
order by 1 limit %(limit)s;
