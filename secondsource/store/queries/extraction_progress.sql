-- name: add_day_totals
insert into extracted_day as stored (day, completed_source, totals)
values (%(day)s, %(source)s, %(counts)s || %(gauges)s)
on conflict (day) do update set completed_source = excluded.completed_source, totals = %(gauges)s || (
    select jsonb_object_agg(key, value::bigint + coalesce((stored.totals -> key)::bigint, 0)) from jsonb_each(%(counts)s)
)
returning totals;

-- name: add_message_attempts
insert into extracted_message as stored (digest, fields)
select * from jsonb_to_recordset(%s) as attempt (digest uuid, fields text[])
on conflict (digest) do update
set fields = array(select distinct unnest(stored.fields || excluded.fields)), attempt_count = stored.attempt_count + 1;
