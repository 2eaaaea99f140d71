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
