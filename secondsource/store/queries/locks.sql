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
