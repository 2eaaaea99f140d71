-- Reading a store's revision, and replacing its functions, views and triggers.

-- Every role can read a comment, so each can check the revision without a grant on any table.
-- name: get_schema_comment
select obj_description(oid, 'pg_namespace') from pg_namespace where nspname = 'secondsource';

-- name: get_alembic_revision
select version_num from secondsource.alembic_version;

-- Null if there is no store.
-- name: get_code_digest
select coalesce(obj_description(oid, 'pg_class'), '') from pg_class where oid = to_regclass('secondsource.alembic_version');

-- name: get_encoding
show server_encoding;

-- name: create_schema
create schema if not exists secondsource;

-- name: record_revision
comment on schema secondsource is {revision_comment};
comment on table secondsource.alembic_version is {code_digest};

-- Nothing is dropped with `cascade`, so no object of a user's is lost. A view becomes a placeholder with the same
-- columns, which keeps the views and grants that users have built on it. A function that an index, default or
-- constraint needs is part of the schema, and stays.
-- name: drop_functions
set constraints all immediate;
set constraints all deferred;
do $$
declare
    statement text;
begin
    for statement in
        with function as (
            select oid from pg_proc where pronamespace = 'secondsource'::regnamespace and not exists (
                select from pg_depend
                where refobjid = pg_proc.oid and classid in ('pg_class'::regclass, 'pg_attrdef'::regclass, 'pg_constraint'::regclass)
            )
        ), step (position, statement) as (
            select 1, format('create or replace view %s as select %s where false', attrelid::regclass, string_agg(format(
                'null::%s %s as %I', format_type(atttypid, atttypmod), 'collate ' || nullif(attcollation, 0)::regcollation, attname
            ), ', ' order by attnum))
            from pg_attribute join pg_class on oid = attrelid
            where relnamespace = 'secondsource'::regnamespace and relkind = 'v' group by attrelid
            union all
            select 2, format('drop trigger %I on %s', tgname, tgrelid::regclass)
            from pg_trigger where tgfoid in (select oid from function)
            union all
            select 3, format('drop policy %I on %s', polname, polrelid::regclass) from pg_policy
            where oid in (select objid from pg_depend where refobjid in (select oid from function))
            union all
            select 4, 'drop routine ' || string_agg(oid::regprocedure::text, ', ') from function
            union all
            select 5, 'drop type ' || string_agg(oid::regclass::text, ', ')
            from pg_class where relnamespace = 'secondsource'::regnamespace and relkind = 'c'
        )
        select step.statement from step where step.statement is not null order by position
    loop
        execute statement;
    end loop;
end $$;

-- PUBLIC may execute a new function until this runs.
-- name: revoke_public_execute
revoke all on all functions in schema secondsource from public;
