-- Optimistic concurrency for reviews: the version of a case, and the version that each reviewer was shown.

-- Two numbers that increase when a case changes. For a key: the candidate count, and the ledger id of its fact or
-- its latest retraction. For a hold: the fact count, and the id of the last fact that was held.
create function get_case_version(of_case review_case) returns table (size bigint, mark bigint)
language sql stable begin atomic
    select cardinality((of_case).candidates),
           greatest(0, (
               select ledger_id from get_fact((of_case).subject, (of_case).field, (of_case).scope, (of_case).member)
           ), (
               select max(ledger_id) from tombstone
               where subject = (of_case).subject and matches_scope(scope, (of_case).scope) and field = (of_case).field
                 and is_retraction and (of_case).member in ('', value)
           ))
    where (of_case).kind = 'key'
    union all
    select count(*), coalesce(max(held_id), 0) from held_fact
    where case_id = (of_case).case_id and (of_case).kind <> 'key' having (of_case).kind <> 'key';
end;

-- The reviewer's own view of the case, or else the anonymous one.
create function get_last_case_view(of_case bigint, reviewer_name text) returns setof case_view
language sql stable begin atomic
    select * from case_view where case_id = of_case and (reviewer = reviewer_name or reviewer is null)
    order by reviewer nulls last limit 1;
end;

-- A null `reviewer_name` records an anonymous view.
create function record_case_view(of_case bigint, reviewer_name text, shown_size bigint, shown_mark bigint) returns void
language sql security definer set search_path = secondsource, pg_temp begin atomic
    insert into case_view (case_id, reviewer, size, mark)
    select case_id, reviewer_name, shown_size, shown_mark from review_case where case_id = of_case and closed_at is null
    on conflict (case_id, reviewer) do update set shown_at = excluded.shown_at, size = excluded.size, mark = excluded.mark;
end;

-- Stores the second reads in `reads_json`, an array of case_read rows without their keys. The row lock orders it with an
-- erasure of the case.
create function record_case_reads(reads_json jsonb) returns void
language sql security definer set search_path = secondsource, pg_temp begin atomic
    insert into case_read (case_id, read_time, reason_code, system, subject, field, scope, value, error)
    select input.case_id, read_time, input.reason_code, input.system, open_case.subject, open_case.field, open_case.scope,
           value, error
    from jsonb_populate_recordset(null::case_read, reads_json) as input, lateral (
        select subject, field, scope from review_case
        where case_id = input.case_id and kind = 'key' and closed_at is null for share
    ) as open_case
    on conflict (case_id) do update set
        recorded_at = excluded.recorded_at, read_time = excluded.read_time, reason_code = excluded.reason_code,
        system = excluded.system, value = excluded.value, error = excluded.error;
end;

-- The code of the error that prevents resolving the case, or null. review/refusals.py has the messages.
create function get_case_error(of_case review_case, shown_size bigint, shown_mark bigint, is_bulk boolean) returns text
language sql stable return case
    when (of_case).case_id is null then 'unknown'
    when (of_case).closed_at is not null then 'closed'
    when (of_case).kind = 'outage' then 'outage'
    when is_bulk and (of_case).kind <> 'key' then 'system_case_in_bulk'
    when is_bulk and (of_case).high_impact then 'high_impact_in_bulk'
    else (
        select case when (of_case).kind <> 'key' and (size > shown_size or mark > shown_mark) then 'hold_grew'
                    when size > shown_size then 'new_candidate'
                    when mark > shown_mark then 'new_fact' end
        from get_case_version(of_case)
    )
end;
