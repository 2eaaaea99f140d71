-- What a worker waits for, and its liveness.

-- name: listen
listen secondsource_work;

-- name: request_notification
select request_notification();

-- Held until the session ends, so that a killed worker is detected immediately.
-- name: acquire_liveness_lock
select pg_advisory_lock_shared(get_lock_key('worker'));

-- name: record_heartbeat
insert into last_run values ('worker', clock_timestamp())
on conflict (job) do update set finished_at = excluded.finished_at;

-- name: delete_heartbeat
delete from last_run where job = 'worker' returning true;

-- name: get_liveness
select (select finished_at from last_run where job = 'worker'), count(*) from pg_locks
where locktype = 'advisory' and granted and objsubid = 1
  and database = (select oid from pg_database where datname = current_database())
  and (classid::bigint << 32 | objid::bigint) = (select get_lock_key('worker'));

-- The system is null for the drafts that need no read.
-- name: list_pending_work
select system, bool_or(kind = 'new'), bool_or(kind = 'remaining'), bool_or(kind = 'outage'), bool_or(kind = 'request')
from (
    select system, case when is_new then 'new' else 'remaining' end as kind
    from (select distinct field, is_new from queue where newer_than is null) as ready left join field on name = field
    union all
    select system, 'remaining' from batch where job = 'promote'
    union all
    select system, 'remaining' from (select distinct field from unapplied) as written left join field on name = field
    union all
    select system, 'remaining' from field, lateral (
        select from recheck where field = name and newer_than is null and due_at <= now() order by due_at limit 1
    ) as due
    where system is not null
    union all
    select system, 'outage' from outage
    union all
    select system, 'outage' from reverted_export
    union all
    select system, 'request' from field
    where system is not null and exists (select from list_selected_facts(array[name], '{null}', 'requested', null))
) as work
group by system;
