-- What a worker waits for, and its liveness.

-- name: record_heartbeat
insert into last_run values ('worker', clock_timestamp())
on conflict (job) do update set finished_at = excluded.finished_at;

-- name: get_liveness
select (select finished_at from last_run where job = 'worker'), count(*) from pg_locks
where locktype = 'advisory' and granted and objsubid = 1
  and database = (select oid from pg_database where datname = current_database())
  and (classid::bigint << 32 | objid::bigint) = (select get_lock_key('worker'));

-- The system is null for the drafts that need no read.
-- name: list_pending_work
select system, bool_or(kind = 'new'), bool_or(kind = 'remaining'), bool_or(kind = 'unfinished'), bool_or(kind = 'incident'),
       bool_or(kind = 'request')
from (
    select system, case when is_new then 'new' else 'remaining' end as kind
    from (select distinct field, is_new from queue) as queued left join field on name = field
    union all
    select system, 'remaining' from field where exists (select from list_due_reads(array[name], '{recheck,restoration}'))
    union all
    select null, 'new' where (select min(transfer_id) from pending_transfer) is not null
    union all
    select system, 'unfinished' from batch
    union all
    select system, 'unfinished' from (select distinct field from unapplied) as written left join field on name = field
    union all
    select system, 'incident' from incident where kind <> 'low_match_rate'
    union all
    select system, 'incident' from control_sample join field on name = field where is_waiting
    union all
    select system, 'request' from field where exists (select from list_selected_facts(array[name], '{null}', 'requested', null))
) as work
group by system;
