-- Table locks, and applying the ledger.

-- name: apply_ledger
select apply_ledger(%(shards)s::smallint[], %(fields)s::text[]);

-- name: lock_store
select lock_store();

-- name: lock_tables
lock table {tables} in {mode} mode;

-- Until the transaction ends. Returns the previous setting.
-- name: set_lock_timeout
select previous, set_config('lock_timeout', %(timeout)s, true)
from (select current_setting('lock_timeout') as previous offset 0) as setting;

-- The process id of each other transaction that holds a lock on one of the tables, by virtual transaction id.
-- name: get_lock_holders
select distinct virtualtransaction, pid from pg_locks
where granted and pid is distinct from pg_backend_pid()
  and database = (select oid from pg_database where datname = current_database())
  and relation in (select to_regclass(name) from unnest(%(tables)s::text[]) as name);

-- In the order in which other transactions lock them: the two lock tables, then views, then the rest.
-- name: list_relations
select relname::text from pg_class where relnamespace = 'secondsource'::regnamespace and relkind in ('r', 'v')
order by relname <> 'pipeline_lock', relname <> 'intake_lock', relkind desc, relname;

-- name: list_tables_with_row_security
select relname::text from pg_class where relnamespace = 'secondsource'::regnamespace and relrowsecurity;
