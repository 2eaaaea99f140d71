-- Maintains the running totals. Each trigger is one hash aggregate over its statement's rows.

-- Far cheaper than date_trunc, and the same in every time zone.
create function truncate_to_hour(input_time timestamptz) returns timestamptz language sql immutable parallel safe
return date_bin('1 hour', input_time, timestamptz '2000-01-01 00:00Z');

-- The lower bound of each read age bucket, in seconds.
create function get_read_age_buckets() returns double precision[] language sql immutable parallel safe
return '{0, 1, 10, 60, 300, 900, 1800, 3600, 7200, 14400, 21600, 43200, 86400, 172800, 345600, 604800, 1209600, 2592000}'
    ::double precision[];

create function get_read_age_bucket(decided_at timestamptz, read_time timestamptz) returns integer
language sql stable parallel safe
return width_bucket(date_part('epoch', decided_at) - date_part('epoch', read_time), get_read_age_buckets());

-- The lower bound of `bucket`, or null where there was no read. A read from the future is in the first bucket.
create function get_bucket_start(bucket integer) returns double precision language sql immutable parallel safe
return case when bucket is not null then (get_read_age_buckets())[greatest(bucket, 1)] end;

-- A session caches the plan of its first statement, however few rows that had. With sorting off, the plan suits any size.
create function count_decisions() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_sort = off set jit = off as $$
begin
    insert into decision_change
    select hour, accepted_hour, coalesce(field, ''), coalesce(system, ''), kind, reason_code,
           get_bucket_start(bucket), oldest_read, decisions, coalesce(scope, '')
    from (
        select truncate_to_hour(decided_at) as hour, case when draft_id is not null then truncate_to_hour(accepted_at) end as accepted_hour,
               field, system, kind, reason_code, get_read_age_bucket(decided_at, read_time) as bucket, scope,
               max(decided_at) - min(read_time) as oldest_read, count(*) as decisions
        from inserted where reason_code is not null and detail ? 'original_id' is not true  -- a rename's copies count once
        group by 1, 2, 3, 4, 5, 6, 7, 8
    ) as counted;
    return null;
end $$;

create trigger count_decisions after insert on ledger referencing new table as inserted
for each statement execute function count_decisions();

-- An erasure removes the scope from ledger rows. Their counts follow, so that the totals name no erased scope.
create function recount_scopes() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set jit = off as $$
declare
    emptied_ids tid[];
begin
    lock table totals_lock in exclusive mode;
    with unmerged as (
        delete from decision_change where scope in (select scope from removed) returning *
    ), unscoped as (
        insert into decision_change (hour, accepted_hour, field, system, kind, reason_code, age_from, oldest_read, decisions)
        select hour, accepted_hour, field, system, kind, reason_code, age_from, oldest_read, decisions from unmerged
    ), recounted as (
        insert into scope_total as total
        select scope, hour, field, system, kind, reason_code, age_from, sum(decisions) from (
            select scope, hour, field, system, kind, reason_code, age_from, decisions from unmerged
            union all
            select coalesce(scope, ''), truncate_to_hour(decided_at), coalesce(field, ''), coalesce(system, ''), kind,
                   reason_code, get_bucket_start(get_read_age_bucket(decided_at, read_time)), delta
            from (select *, -1 as delta from removed union all select *, 1 from added) as entry
            where reason_code is not null and not exists (select from removed where ledger_id = entry.ledger_id and detail ? 'original_id')
        ) as change
        group by 1, 2, 3, 4, 5, 6, 7 having sum(decisions) <> 0
        on conflict (scope, hour, field, system, kind, reason_code, age_from) do update
        set decisions = total.decisions + excluded.decisions
        returning total.ctid as row_id, decisions
    )
    select array_agg(row_id) into emptied_ids from recounted where decisions = 0;
    delete from scope_total where ctid = any (emptied_ids);
    return null;
end $$;

create trigger recount_scopes after update on ledger referencing old table as removed new table as added
for each statement execute function recount_scopes();

create function count_facts() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_sort = off set jit = off as $$
begin
    if tg_op <> 'DELETE' then
        insert into fact_change select field, truncate_to_hour(verified_at), count(*) from added group by 1, 2;
    end if;
    if tg_op <> 'INSERT' then
        insert into fact_change select field, truncate_to_hour(verified_at), -count(*) from removed group by 1, 2;
    end if;
    return null;
end $$;

create trigger count_new_facts after insert on memory_readonly referencing new table as added
for each statement execute function count_facts();
create trigger count_changed_facts after update on memory_readonly referencing old table as removed new table as added
for each statement execute function count_facts();
create trigger count_removed_facts after delete on memory_readonly referencing old table as removed
for each statement execute function count_facts();

-- Whether a verdict on a read compared a draft's value with the system's.
create function is_compared_verdict(kind text, code reason_code) returns boolean language sql immutable parallel safe
return kind <> 'reverification'
   and code not in ('NEEDS_REVIEW_CHECKER_ERROR', 'DROP_SCOPE_MISMATCH', 'DROP_NO_READ', 'DROP_STALE');

-- What a row of decision_change adds to read_total. Demotions are excluded because each shares the read of another
-- row, and rechecks because they count in no check's window.
create function count_reads_in_change(change decision_change)
returns table (reads bigint, stale bigint, compared bigint, contradicted bigint) language sql immutable begin atomic
    select (change).decisions,
           case when (change).reason_code = 'DROP_STALE' then (change).decisions else 0 end,
           case when is_compared_verdict((change).kind, (change).reason_code) then (change).decisions else 0 end,
           case when (change).kind <> 'reverification' and (change).reason_code = 'DROP_CONTRADICTED'
                then (change).decisions else 0 end
    where (change).age_from is not null and (change).system <> '' and (change).kind in ('evaluation', 'reverification');
end;

-- Each system's latest pass. A worker's passes are too small for a sample, so once one has run, the passes before it
-- are added until there are `sample_size` reads, or back to where the system stopped or resumed.
create function list_recent_passes(sample_size integer) returns table (system text, planned_at timestamptz)
language sql stable begin atomic
    select system, planned_at from (
        select system, planned_at, sum(sum(reads)) over newest_first - sum(reads) as newer_read_count,
               bool_and(every(stopped)) over newest_first = bool_or(every(stopped)) over newest_first as is_unchanged
        from read_batch group by system, planned_at
        window newest_first as (partition by system order by planned_at desc)
    ) as pass
    where newer_read_count = 0
       or newer_read_count < sample_size and is_unchanged and exists (select from last_run where job = 'worker');
end;

create function merge_totals() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    lock table totals_lock in exclusive mode;

    with deleted as (delete from decision_change as change returning change.*, change),
    decisions as (
        insert into decision_total as total
        select hour, field, system, kind, reason_code, sum(decisions) from deleted group by 1, 2, 3, 4, 5
        on conflict (hour, field, system, kind, reason_code) do update set decisions = total.decisions + excluded.decisions
    ), scopes as (
        insert into scope_total as total
        select scope, hour, field, system, kind, reason_code, age_from, sum(decisions) from deleted
        where scope is not null group by 1, 2, 3, 4, 5, 6, 7
        on conflict (scope, hour, field, system, kind, reason_code, age_from) do update
        set decisions = total.decisions + excluded.decisions
    ), partitions as (
        insert into partition_total as total
        select accepted_hour, reason_code, sum(decisions) from deleted
        where accepted_hour is not null and kind in ('evaluation', 'recheck') group by 1, 2
        on conflict (accepted_hour, reason_code) do update
        set decisions = total.decisions + excluded.decisions
    )
    insert into read_total as total
    select system, hour, age_from, max(oldest_read), sum(reads), sum(stale), sum(compared), sum(contradicted)
    from deleted, count_reads_in_change(change) group by 1, 2, 3
    on conflict (system, hour, age_from) do update set
        oldest_read = greatest(total.oldest_read, excluded.oldest_read), reads = total.reads + excluded.reads,
        stale = total.stale + excluded.stale, compared = total.compared + excluded.compared,
        contradicted = total.contradicted + excluded.contradicted;

    with deleted as (delete from fact_change returning *)
    insert into fact_total as total select field, verified_hour, sum(facts) from deleted group by 1, 2
    on conflict (field, verified_hour) do update set facts = total.facts + excluded.facts;
    delete from fact_total where facts = 0;

    delete from read_batch where (system, planned_at) not in (select * from list_recent_passes(1000));
end $$;

-- For checks and charts, whose cost must not depend on the number of scopes.
create or replace view decisions_over_scopes as
select hour, field, system, kind, reason_code::text, decisions from decision_total
union all
select hour, field, system, kind, reason_code::text, decisions from decision_change;

create or replace view decisions_by_scope as
select scope, hour, field, system, kind, reason_code, age_from, decisions from scope_total
union all
select scope, hour, field, system, kind, reason_code, age_from, decisions from decision_change where scope is not null;

-- The views for analysts. Each includes the changes that no run has merged yet, so sum over its rows.

create or replace view decisions_by_hour as
select hour, field, system, kind, get_decision(reason_code) as decision, reason_code::text, decisions, scope
from decisions_by_scope;

create or replace view reads_by_hour as
select system, hour, age_from as age_from_seconds,
       (get_read_age_buckets())[array_position(get_read_age_buckets(), age_from) + 1] as age_to_seconds,
       date_part('epoch', oldest_read) as oldest_seconds, reads, stale, compared, contradicted
from (
    select * from read_total
    union all
    select system, hour, age_from, oldest_read, counts.* from decision_change as change, count_reads_in_change(change) as counts
) as counted;

create or replace view facts_by_hour as
select field, verified_hour, sum(facts)::bigint as facts
from (select * from fact_total union all select * from fact_change) as counted
group by 1, 2 having sum(facts) <> 0;

create or replace view pending_by_day as
select day, drafts from pending_total where day < (now() at time zone 'UTC')::date
union all
select (now() at time zone 'UTC')::date, drafts::bigint from pending_count;

-- Drafts that no pass has planned yet count as one key each.
create or replace view arrivals_by_hour as
select hour, field, drafts, keys from arrival
union all
select truncate_to_hour(accepted_at), field, cardinality(draft_ids), cardinality(draft_ids) from queue
where is_new;

-- An outage's case needs no reviewer, and is excluded.
create or replace view reviews_by_week as
select date_trunc('week', occurred_at at time zone 'UTC')::date as week,
       count(*) filter (where event = 'opened') as opened, count(*) filter (where event = 'closed') as closed,
       count(*) filter (where event = 'by hand') as by_hand, count(*) filter (where event = 'in bulk') as in_bulk,
       percentile_cont(0.5) within group (order by seconds) filter (where event = 'by hand') as median_seconds
from (
    select occurred_at, event, null::double precision as seconds
    from review_case, lateral (values (opened_at, 'opened'), (closed_at, 'closed')) as events (occurred_at, event)
    where occurred_at is not null and kind <> 'outage'
    union all
    select resolved_at, case when bulk then 'in bulk' else 'by hand' end, seconds from case_resolution
) as events
group by 1;
