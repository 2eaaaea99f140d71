-- The metrics of the report and the charts, from the running totals.

-- name: count_decisions
select field, system, kind, reason_code, sum(decisions) as decisions from decisions_over_scopes
where hour >= truncate_to_hour(%(since)s) group by 1, 2, 3, 4 order by 1, 2, 3, 4;

-- name: count_decisions_in_scope
select field, system, kind, reason_code::text, sum(decisions) as decisions from decisions_by_scope
where scope = %(scope)s and hour >= truncate_to_hour(%(since)s) group by 1, 2, 3, 4 order by 1, 2, 3, 4;

-- name: count_reads_by_age
select system, age_from_seconds, age_to_seconds, sum(reads) as reads, sum(stale) as stale from reads_by_hour
where hour >= truncate_to_hour(%(since)s) group by 1, 2, 3 order by 1, 2;

-- name: count_reads_by_age_in_scope
select system, age_from as age_from_seconds,
       (get_read_age_buckets())[array_position(get_read_age_buckets(), age_from) + 1] as age_to_seconds,
       sum(decisions) as reads, coalesce(sum(decisions) filter (where reason_code = 'DROP_STALE'), 0) as stale
from decisions_by_scope
where scope = %(scope)s and hour >= truncate_to_hour(%(since)s) and age_from is not null
  and kind in ('evaluation', 'reverification')
group by 1, 2 order by 1, 2;

-- The totals have a resolution of one hour, so each fact counts from the midpoint of its hour.
-- name: count_facts_by_age
select field, date_part('epoch', cadence) as cadence_seconds, sum(facts) as facts,
       coalesce(sum(facts) filter (where age <= cadence / 2 or cadence is null), 0) as fresh,
       coalesce(sum(facts) filter (where age > cadence / 2 and age <= cadence), 0) as ageing,
       coalesce(sum(facts) filter (where age > cadence and age <= cadence * %(overdue_cadences)s), 0) as due,
       coalesce(sum(facts) filter (where age > cadence * %(overdue_cadences)s), 0) as overdue
from (
    select field, facts, now() - (verified_hour + (least(now(), verified_hour + '1 hour') - verified_hour) / 2) as age
    from (
        select * from facts_by_hour where %(scope)s::text is null
        union all
        select field, truncate_to_hour(verified_at), count(*) from memory_readonly where scope = %(scope)s group by 1, 2
    ) as counted
) as fact_age
left join unnest(%(fields)s::text[], %(cadences)s::interval[]) as rule (field, cadence) using (field)
group by field, cadence order by field;

-- name: count_pending_by_day
select day, drafts from pending_by_day where day >= (%(since)s at time zone 'UTC')::date order by day;

-- Past days are not recorded by scope.
-- name: count_pending_by_day_in_scope
select (now() at time zone 'UTC')::date as day, count(*) as drafts
from (
    select unnest(draft_ids) from queue
    union all select unnest(draft_ids) from batch
    union all select draft_id from draft_awaiting_quorum
) as pending (id), lateral (select scope from memory_draft where draft_id = id offset 0) as draft
where scope = %(scope)s;

-- Weeks of seven days, counted back from now. An outage's case needs no reviewer, and is excluded.
-- name: count_cases_by_week
select week_from,
       (select count(*) from review_case where opened_at > week_from and opened_at <= week_from + '7 days'
          and kind <> 'outage' and (%(scope)s::text is null or kind = 'key' and scope = %(scope)s)) as opened,
       (select count(*) from review_case where closed_at > week_from and closed_at <= week_from + '7 days'
          and kind <> 'outage' and (%(scope)s::text is null or kind = 'key' and scope = %(scope)s)) as closed
from (
    select clock_timestamp() - weeks_ago * interval '7 days' as week_from from generate_series(1, %(week_count)s) as weeks_ago
) as week
order by week_from;

-- name: count_resolutions
select count(*) filter (where not bulk) as by_hand, count(*) filter (where bulk) as in_bulk,
       percentile_cont(0.5) within group (order by seconds) filter (where not bulk) as median_seconds
from case_resolution where resolved_at > %(week_from)s and resolved_at <= %(week_from)s + interval '7 days'
  and (%(scope)s::text is null or exists (
      select from review_case as settled
      where case_id = case_resolution.case_id and settled.kind = 'key' and settled.scope = %(scope)s
  ));

-- name: count_open_cases
select count(*) from review_case where closed_at is null and (%(scope)s::text is null or kind = 'key' and scope = %(scope)s);

-- name: get_demand
with rule as (select * from unnest(%(fields)s::text[], %(cadences)s::interval[]) as rule (field, cadence)),
arrived as (select hour, keys from arrivals_by_hour join rule using (field) where hour >= truncate_to_hour(now() - %(window)s)),
scheduled as (select verified_hour + cadence as due_at, cadence, facts from facts_by_hour join rule using (field)),
binned as (
    select date_bin(%(bin_width)s, hour, timestamptz '2000-01-01 00:00Z'), sum(keys) as keys from (
        select hour, keys from arrived
        union all
        select due_at, facts from scheduled where due_at between now() - %(window)s and now() + %(window)s
    ) as demand
    group by 1
)
select (select coalesce(max(keys), 0) from binned) as peak_key_count,
       (select coalesce(sum(keys), 0) from arrived) as arrived_key_count,
       date_part('epoch', greatest(%(bin_width)s, least(%(window)s, now() - (
           select min(hour) from arrival where field = any (%(fields)s::text[])
       )))) / 3600 as observed_hours,
       (select coalesce(sum(facts * 3600 / date_part('epoch', cadence)), 0) from scheduled) as due_per_hour,
       (select coalesce(sum(facts), 0) from scheduled where due_at + interval '1 hour' <= now())
       + (select coalesce(sum(cardinality(draft_ids)), 0) from queue join rule using (field))
           as backlog;

-- name: count_refusals
select coalesce(field, '') as field, cause, sum(claim_count)::bigint as claims from refusal_count
where hour >= date_trunc('hour', %(since)s::timestamptz, 'UTC')
group by 1, cause order by 1, claims desc, cause;
