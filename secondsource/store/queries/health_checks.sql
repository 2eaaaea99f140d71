-- The inputs of the health checks. No query reads more than its window, or its sample.

-- A system's totals over the window, which is extended until it holds the sample. The sample is counted in compared
-- drafts if `is_compared_sample`, and otherwise in reads.
-- name: list_read_age_buckets
with recent as (
    (select hour, case when %(is_compared_sample)s then compared else reads end as row_count from read_total
     where system = %(system)s and case when %(is_compared_sample)s then compared else reads end > 0
     order by hour desc limit %(sample_size)s)
    union all
    select hour, case when %(is_compared_sample)s then compared else reads end
    from decision_change as change, count_reads_in_change(change) where system = %(system)s
), window_start as (
    select least(truncate_to_hour(now() - %(window)s), min(hour)) as hour from (
        select hour, sum(row_count) over (order by hour desc) - sum(row_count) over (partition by hour) as newer_count
        from recent
    ) as cumulative
    where newer_count < %(sample_size)s
)
select max(oldest_seconds) as max_age_seconds, sum(reads)::bigint as read_count, sum(stale)::bigint as stale_count,
       sum(compared)::bigint as compared_count, sum(contradicted)::bigint as contradicted_count
from reads_by_hour where system = %(system)s and hour >= (select hour from window_start)
group by age_from_seconds order by age_from_seconds;

-- name: get_latest_passes
select system, sum(reads) as read_count, sum(unusable) as invalid_count, sum(dated) as dated_count,
       sum(stale) as stale_count, every(stopped) as is_stopped, every(resumed) as is_resumed
from read_batch join list_recent_passes(%(sample_size)s::integer) using (system, planned_at) group by system;

-- The ledger has no index by system, so the search stops after `max_scanned_rows`. An outage opens no case of a key.
-- name: list_latest_verdicts
select decided_at, field, kind, get_decision(reason_code) as decision, reason_code::text,
       date_part('epoch', decided_at - read_time) as read_age_seconds,
       case kind when 'evaluation' then date_part('epoch', decided_at - accepted_at) end as latency_seconds,
       case when read_time is not null then (reason_code = 'DROP_STALE')::integer end as is_stale,
       case when read_time is not null and is_compared_verdict(kind, reason_code)
            then (reason_code = 'DROP_CONTRADICTED')::integer end as is_contradicted,
       (reason_code = 'NEEDS_REVIEW_CHECKER_ERROR' and opens_case)::integer as is_invalid,
       (kind = 'evaluation' and decided_at >= (
           select coalesce(min(planned_at), 'infinity') from list_recent_passes(100) where system = %(system)s
       ))::integer as in_latest_pass
from ledger
where ledger_id > (select max(ledger_id) from ledger) - %(max_scanned_rows)s and system = %(system)s
  and kind in ('evaluation', 'reverification') and decided_at > now() - %(window)s
order by ledger_id desc limit %(max_rows)s;

-- An open case excuses only a checked fact, and an open hold excuses its whole field.
-- name: count_overdue_facts
select count(*) as fact_count, coalesce(date_part('epoch', now() - min(verified_at)), 0) as max_age_seconds from (
    select verified_at from memory_readonly
    where field = %(field)s and verified_at < %(cutoff)s
      and not exists (select from incident where kind = 'hold' and field = %(field)s and ruled_at is null)
      and (last_reason is null or not is_kept(subject, field, scope, member, now() - %(cutoff)s))
      and ((select system is null from field where name = %(field)s) or not exists (select from get_open_case_id(subject, field, scope, value)))
    order by verified_at limit %(max_count)s
) as overdue;

-- name: get_pipeline_activity
select (select greatest(max(finished_at), (select max(planned_at) from batch)) from last_run where job = 'promote')
           as last_run_at,
       least((select min(accepted_at) from queue), (select min(planned_at) from batch),
             (select min(accepted_at) + %(pending_for)s from draft_awaiting_quorum
              having min(accepted_at) < now() - %(pending_for)s))
           as waiting_since;

-- name: record_promote_run
with pending as (
    insert into pending_total values ((now() at time zone 'UTC')::date, %(pending_count)s)
    on conflict (day) do update set drafts = excluded.drafts
)
insert into last_run values ('promote', clock_timestamp())
on conflict (job) do update set finished_at = excluded.finished_at;

-- Covers each reviewer who resolved a case in the window, over that window or as many older cases as fill the sample.
-- name: list_review_times
select reviewer, count(*) as case_count, percentile_cont(0.5) within group (order by seconds) as median_seconds
from (select distinct reviewer from case_resolution where resolved_at > now() - %(window)s and not bulk) as active,
     lateral (
         (select case_id, seconds from case_resolution where reviewer = active.reviewer and not bulk
          order by resolved_at desc limit %(sample_size)s)
         union
         select case_id, seconds from case_resolution
         where reviewer = active.reviewer and not bulk and resolved_at > now() - %(window)s
     ) as latest
group by reviewer order by median_seconds, reviewer;

-- name: list_acknowledgements
select check_name, acknowledgement.system, until, actor, detail ->> 'reason' as reason
from acknowledgement, get_ledger_rows(array[ledger_id]) where until > now() order by until;

-- name: acquire_pipeline_lock
select acquire_pipeline_lock();

-- name: record_acknowledgement
with recorded as (
    insert into ledger (kind, actor, system, detail)
    values ('acknowledgement', %(actor)s, %(system)s::text,
            jsonb_build_object('check', %(check_name)s::text, 'reason', %(reason)s::text, 'until', %(until)s::timestamptz))
    returning ledger_id
)
insert into acknowledgement select %(check_name)s, %(system)s::text, %(until)s, ledger_id from recorded
on conflict (check_name, coalesce(system, '')) do update set until = excluded.until, ledger_id = excluded.ledger_id;
