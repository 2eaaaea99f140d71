-- Merges and splits of subjects. Each redirects intake, recall and lineage at once, and queues a transfer.

-- `of_name`, and every name whose chain of merges passes through it.
create function list_alias_tree(of_name text, of_scope text) returns setof text language sql stable begin atomic
    with recursive tree (name) as (
        select of_name collate "C"
        union
        select alias from tree, lateral (
            select alias from subject_alias where merged_into = name and matches_scope(scope, of_scope) offset 0
        ) as child
    )
    select name from tree;
end;

-- The other names of the subject `of_name` in `only_scope`, or in each scope if that is null.
create function list_merged_names(of_name text, only_scope text) returns table (name text, scope text, subject text)
language sql stable security definer set search_path = secondsource, pg_temp begin atomic
    select name, scope, subject
    from (select distinct scope, subject from subject_alias where of_name in (alias, merged_into)) as merged,
         list_alias_tree(subject, scope) as name
    where scope = coalesce(only_scope, scope) and name <> of_name;
end;

create function set_alias_subject(of_name text, of_scope text, new_subject text) returns void language plpgsql as $$
begin
    update subject_alias set subject = new_subject
    where alias = any (array(select list_alias_tree(of_name, of_scope))) and matches_scope(scope, of_scope);
end $$;

-- Merges each of `aliases` into the subject with the same index, in order, as the admin or as an owner in
-- `[subjects] owners`. Returns those that it refused. A merge that already holds changes nothing.
create function record_merges(aliases text[], subjects text[], scopes text[] default '{}')
returns table (merge_number integer, reason text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
    bound_scope text := get_bound_scope();
    merging_owner text := (select owner from owner_login where login = session_user);
    is_allowed boolean;
    entry record;
    stored_subject text;
    target text;
    cause text;
    merged subject_alias[] := '{}';
begin
    perform acquire_intake_lock(null);
    select pg_has_role(session_user, current_user, 'usage') or document #> '{subjects,owners}' ? merging_owner
    into is_allowed from policy order by version desc limit 1;
    -- Two concurrent merges could otherwise form a cycle.
    lock table subject_alias in share row exclusive mode;
    for entry in
        select ordinal, normalize_name(alias) as alias, normalize_name(subject) as subject, resolve_scope(scope, bound_scope) as scope
        from unnest(aliases, subjects, scopes) with ordinality as input (alias, subject, scope, ordinal) order by ordinal
    loop
        stored_subject := (select * from get_alias_subject(entry.alias, entry.scope));
        target := coalesce((select * from get_alias_subject(entry.subject, entry.scope)), entry.subject);
        cause := coalesce(
            case when is_allowed is not true then 'merge_not_allowed' end,
            get_name_error('subject', entry.alias, false), get_name_error('subject', entry.subject, false),
            get_scope_access_error(entry.scope, bound_scope), get_key_error(target, entry.scope, null),
            case
                when 'erased:subject' in (entry.alias, entry.subject) or exists (
                    select from get_erased_names(array[entry.alias, entry.subject], array[entry.scope, entry.scope])
                ) then 'subject_erased'
                when entry.subject in (select list_alias_tree(entry.alias, entry.scope)) then 'merge_cycle'
                when stored_subject <> target then 'alias_merged'
            end
        );
        if cause is not null then
            return query select entry.ordinal::integer, describe_refusal(cause);
        elsif stored_subject is null then
            merged := array_append(merged, (entry.alias, entry.scope, entry.subject, target)::subject_alias);
            perform set_alias_subject(entry.alias, entry.scope, target);
            insert into subject_alias values (entry.alias, entry.scope, entry.subject, target);
        end if;
    end loop;
    if merged <> '{}' then
        insert into ledger (kind, actor, subject, scope, source_id)
        select 'merge', coalesce('owner:' || merging_owner, 'admin:' || session_user), alias, scope, merged_into from unnest(merged);
        insert into pending_transfer (subject, scope) select alias, scope from unnest(merged);
        perform notify_worker();
    end if;
end $$;

-- The entry point for any language.
create function merge_subjects(alias text, subject text, scope text default '', out accepted boolean, out reason text)
language plpgsql set search_path = secondsource, pg_temp as $$
begin
    reason := (select refusal.reason from record_merges(array[alias], array[subject], array[scope]) as refusal);
    accepted := reason is null;
end $$;

-- Ends the merge of `of_alias`, which keeps its own aliases. Returns the name that it was merged into, or null.
-- The caller has called lock_store().
create function split_subject(of_alias text, of_scope text) returns text language plpgsql as $$
declare
    ended subject_alias;
begin
    delete from subject_alias where alias = of_alias and matches_scope(scope, of_scope) returning * into ended;
    if found then
        perform set_alias_subject(of_alias, of_scope, of_alias);
        insert into ledger (kind, actor, subject, scope, source_id)
        values ('split', 'admin:' || session_user, of_alias, of_scope, ended.merged_into);
        insert into pending_transfer (subject, scope) values (ended.subject, of_scope), (of_alias, of_scope);
        perform notify_worker();
    end if;
    return ended.merged_into;
end $$;
