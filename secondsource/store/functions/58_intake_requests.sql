-- A writer's request to re-verify facts.

-- Makes the checked facts of `subject` in `scope` due, or only those of `field`. The result does not reveal whether
-- there are any. Each login has one rate limit counter in each scope, under the rule for the kind `reverification`.
create function request_reverification(
    subject text, field text default null, scope text default '', out accepted boolean, out reason text
) language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare
    bound_scope text := get_bound_scope();
    of_field text := field;
    of_scope text := resolve_scope(scope, bound_scope);
    of_subject text := resolve_subject(subject, of_scope);
    checked_fields text[];
begin
    perform acquire_intake_lock(null);
    checked_fields := array(select name from field where system is not null and name = coalesce(of_field, name));
    reason := describe_refusal(coalesce(
        get_name_error('subject', of_subject, false), get_scope_access_error(of_scope, bound_scope),
        case when of_field is not null and not exists (select from field where name = of_field) then 'field_unknown' end
    ));
    if reason is null and of_field is not null and checked_fields = '{}' then
        reason := 'the field is not on the route `check`, so it has no system to verify it against';
    end if;
    if reason is null and (
        apply_rate_limits(array[1], array['reverification:' || session_user], array[of_scope])
    ).causes <> '{}' then
        reason := 'this login is over its rate limit for re-verification: send the request later, '
            'or raise `reverification` in `rate_limits` of [sources]';
    end if;
    accepted := reason is null;
    if accepted then
        -- A row that another transaction has locked is being answered, and is skipped. Only the subject's index is used.
        delete from pending_read where read_id = any (array(
            select read_id from pending_read
            where subject = of_subject and matches_scope(scope, of_scope) and field || '' = any (checked_fields) and cause || '' = 'request'
            for update skip locked
        ));
        insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
        select 'request', clock_timestamp(), now(), of_subject, name, of_scope, member
        from unnest(checked_fields) as name, get_fact(of_subject, name, of_scope);
        perform notify_worker();
    end if;
end $$;
