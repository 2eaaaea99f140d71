-- The state of each failing check, and the outbox of alerts. A null `system` stands for the whole store.

-- name: upsert_failing_check
insert into failing_check (check_name, system, announced_to, acknowledged)
values (%(check_name)s, %(system)s, %(announced_to)s, %(is_acknowledged)s)
on conflict (check_name, coalesce(system, '')) do update
set announced_to = excluded.announced_to, acknowledged = excluded.acknowledged;

-- name: list_undelivered_alerts
select alert_id, raised_at, body, attempts, attempts > 0 or raised_at < now() - interval '1 minute' as is_late
from alert where delivered_at is null and sink = %(sink_name)s order by alert_id;

-- name: list_outbox_statuses
select sink, count(*) as alert_count, (array_agg(last_error order by alert_id))[1] as last_error
from alert where delivered_at is null and sink = any (%(sink_names)s::text[]) group by sink order by sink;

-- Earlier alerts on the same check and system are superseded: sent later, they would report an outdated state.
-- name: record_delivery
with delivered as (
    update alert set attempts = attempts + 1, last_error = null, delivered_at = clock_timestamp()
    where alert_id = %(alert_id)s returning alert_id, sink, body
)
delete from alert as earlier using delivered
where earlier.delivered_at is null and earlier.alert_id < delivered.alert_id and earlier.sink = delivered.sink
  and (earlier.body -> 'check', earlier.body -> 'system') = (delivered.body -> 'check', delivered.body -> 'system');

-- name: record_delivery_failure
with expired as (
    delete from alert where alert_id = %(alert_id)s and raised_at < now() - %(max_age)s::interval returning alert_id
)
update alert set attempts = attempts + 1, last_error = %(error)s
where alert_id = %(alert_id)s and not exists (select from expired);

-- name: get_alert_settings
select document #>> '{alerts,webhook_env}' as webhook_env, document #>> '{alerts,pagerduty_key_env}' as pagerduty_key_env,
       document #>> '{alerts,pagerduty_url}' as pagerduty_url, document #>> '{alerts,min_severity}' as min_severity,
       document #>> '{health,runbook_url}' as runbook_url,
       (select extract(epoch from applied_at)::text from policy order by version limit 1) as store_id
from policy order by version desc limit 1;
