-- The totals of Dagster's partitions, and the record of which ones Dagster has.

-- name: count_drafts
select hour, '', sum(drafts)::bigint from arrival where hour >= %(since)s group by 1;

-- name: count_evaluations
select accepted_hour, reason_code::text, decisions from partition_total where accepted_hour >= %(since)s;

-- name: count_promotions
select accepted_hour, '', sum(decisions)::bigint from partition_total
where accepted_hour >= %(since)s and starts_with(reason_code::text, 'PROMOTE_') group by 1;

-- name: count_reverifications
select date_trunc('day', hour, 'UTC'), reason_code::text, sum(decisions)::bigint from decisions_over_scopes
where kind = 'reverification' and hour >= %(since)s group by 1, 2;

-- name: save_reported_totals
with expired as (delete from reported_partition where asset = %(asset)s and partition_start < %(since)s)
insert into reported_partition (asset, partition_start, total)
select %(asset)s, * from unnest(%(starts)s::timestamptz[], %(totals)s::bigint[])
on conflict (asset, partition_start) do update set total = excluded.total;

-- name: list_columns
select attname::text, format_type(atttypid, atttypmod) from pg_attribute
where attrelid = %(table)s::regclass and attnum > 0 and not attisdropped order by attnum;
