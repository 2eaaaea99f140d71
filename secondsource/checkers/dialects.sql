-- The queries that the sql checker runs on a system of record, by dialect. None runs on the store.

-- name: postgresql_begin
set transaction isolation level read committed, read only;

-- name: postgresql_limit
select set_config('statement_timeout', :milliseconds, true), set_config('datestyle', 'ISO', true);

-- name: postgresql_live
select (case when pg_is_in_recovery() then pg_last_xact_replay_timestamp() else clock_timestamp() end)::text;

-- name: postgresql_is_text_type
select typcategory = 'S' from pg_type where oid = :oid;

-- name: postgresql_forbid_row_security
set local row_security = off;

-- name: postgresql_has_read_subscribed_table
-- The transaction holds a lock on each table that it has read, also through a view or a function.
select exists (select from pg_subscription_rel) and exists (
    select
    from pg_subscription_rel subscribed, pg_locks held
    where held.pid = pg_backend_pid()
      and (
        held.relation = subscribed.srrelid
        or held.relation in (select relid from pg_partition_ancestors(subscribed.srrelid))
        or subscribed.srrelid in (select relid from pg_partition_ancestors(held.relation))
      )
);

-- name: postgresql_login
select session_user::text;

-- name: postgresql_writable
-- Counts the roles that the login could switch to, as well as its own privileges.
select distinct relation.oid::regclass::text
from pg_class relation
join pg_namespace schema on schema.oid = relation.relnamespace
join pg_roles role on pg_has_role(role.oid, 'member')
where relation.relkind in ('r', 'p', 'v', 'f')
    and schema.nspname !~ '^(pg_|information_schema$)'
    and (
        has_table_privilege(role.oid, relation.oid, 'delete, truncate')
        or has_any_column_privilege(role.oid, relation.oid, 'insert, update')
    )
order by 1;

-- name: mysql_begin
start transaction read only;

-- name: mysql_limit
set session max_execution_time = :milliseconds;

-- name: mariadb_limit
set session max_statement_time = :milliseconds / 1000;

-- name: mysql_live
select concat(utc_timestamp(6), 'Z');

-- name: mysql_replica_status
show replica status;

-- name: mariadb_replica_status
show all slaves status;

-- name: mariadb_may_be_replica
-- Needs no privilege. A replica records its position in gtid_slave_pos even when it replicates by file offset.
select cast(@@global.read_only as char) not in ('0', 'OFF') or @@global.gtid_slave_pos <> '' or exists (
    select 1 from information_schema.global_status where variable_name = 'SLAVES_RUNNING' and variable_value <> '0'
);

-- name: mysql_grants
show grants;

-- name: sqlite_begin
pragma query_only = on;

-- name: duckdb_list_texts
select unnest(cast(cast(:ids as json) as varchar[])) as id;

-- name: duckdb_list_numbers
select cast(unnest(cast(cast(:ids as json) as varchar[])) as double) as id;
