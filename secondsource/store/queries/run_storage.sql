-- name: list_grantees
select distinct r.rolname
from pg_namespace n, aclexplode(n.nspacl) a join pg_roles r on r.oid = a.grantee
where n.nspname = %s and a.grantee <> n.nspowner;

-- name: grant_privileges
grant usage on schema {schema} to {promoter}, {auditor};
grant select, insert, update, delete on all tables in schema {schema} to {promoter};
grant usage on all sequences in schema {schema} to {promoter};
grant select on all tables in schema {schema} to {auditor};

-- name: get_store_identity
-- A restored copy has another oid, and a store in another cluster another creation time.
select oid || '/' || coalesce((select extract(epoch from applied_at) from policy order by version limit 1), 0)
from pg_database
where datname = current_database();

-- name: get_first_partitions
-- Dagster counts a partition from before the store as missing. Only a fact from an older export can be in one.
select (least(created_at, (select min(verified_hour) from facts_by_hour where facts > 0)) at time zone 'UTC')::date,
       date_trunc('hour', created_at at time zone 'UTC')
from (select min(applied_at) as created_at from policy) as store;
