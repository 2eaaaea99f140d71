-- `forget`. Throughout, a null `only_scope` means every scope, and '' means the unscoped claims and lineage.

create function is_in_scope(row_scope text, only_scope text) returns boolean language sql immutable parallel safe
return only_scope is null or coalesce(row_scope, '') = only_scope;

-- The ledger rows, other than those about `name` itself, in which `name` is a source or a parent.
create function get_ledger_ids_naming_source(name text, only_scope text) returns bigint[] language plpgsql stable
set enable_seqscan = off as $$
declare
    subjects text[] := array(
        select distinct subject from memory_draft
        where source_id = name and subject <> name and is_in_scope(scope, only_scope)
    );
begin
    return array(
        select ledger_id from ledger where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope)
        union
        select ledger_id from ledger where kind in ('merge', 'split') and source_id = name and is_in_scope(scope, only_scope)
        union all
        -- Rows about the store itself, which are few.
        select ledger_id from ledger where subject is null and case
            when kind = 'policy' then only_scope is null and policy_names_source(detail -> 'policy', name)
            when kind in ('revocation', 'revocation_ended')
            then source_id = name and (only_scope is null or nullif(scope, '') = only_scope)
            else is_in_scope(scope, only_scope) and (source_id = name or strpos(detail::text, to_jsonb(name)::text) > 0)
        end
    );
end $$;

-- Blanks the claim_id and the evidence of each draft from `name` or from a source that descends from it.
create function blank_source_texts(name text, only_scope text) returns void language plpgsql
set enable_seqscan = on set plan_cache_mode = force_custom_plan as $$
declare
    -- Pairs by position. The scope '' means that the source descends from `name` in every scope.
    sources text[] := array[name];
    scopes text[] := array[coalesce(only_scope, '')];
    generation_start integer := 1;
    parents text[];
    parent_scopes text[];
begin
    while generation_start <= cardinality(sources) loop
        select sources[generation_start:], scopes[generation_start:], cardinality(sources) + 1
        into parents, parent_scopes, generation_start;
        with child as (
            select source_id, coalesce(nullif(edge.scope, ''), parent.scope) as scope
            from get_child_edges(parents) as edge
            join unnest(parents, parent_scopes) as parent (parent_id, scope) using (parent_id)
            where parent.scope = '' or edge.scope in ('', parent.scope)
            except select * from unnest(sources, scopes)
        )
        select sources || array_agg(source_id), scopes || array_agg(scope) into sources, scopes from child;
    end loop;
    perform choose_source_lookup_plan(cardinality(sources));
    update memory_draft set claim_id = null, evidence = null
    where source_id = any (sources) and num_nonnulls(claim_id, evidence) > 0 and is_in_scope(scope, only_scope) and (
        (source_id, scope) in (select * from unnest(sources, scopes))
        or (source_id, '') in (select * from unnest(sources, scopes))
    );
end $$;

-- Returns whether any edge now names `alias`.
create function alias_source_in_lineage(name text, alias text, only_scope text) returns boolean language plpgsql as $$
declare
    is_changed boolean;
begin
    update lineage set source_id = case source_id when name then alias else source_id end,
                       parent_id = case parent_id when name then alias else parent_id end
    where (source_id = name and scope = '' or source_id = name and scope <> '' or parent_id = name)
      and is_in_scope(scope, only_scope);
    is_changed := found;
    if only_scope <> '' then
        -- Unscoped edges stay, as other scopes use them. Copies keep the alias dependent on the same sources.
        insert into lineage (source_id, parent_id, scope)
        select alias, parent_id, only_scope from get_recorded_parents(name, '') as parent_id
        union
        select source_id, alias, only_scope from lineage where parent_id = name and scope = '';
        return is_changed or found;
    end if;
    return is_changed;
end $$;

-- Track records belong to a field, so a model keeps `name` while another scope has votes under it.
create function alias_source_in_track_records(name text, alias text, only_scope text) returns void language plpgsql as $$
begin
    update trust_vote as vote set root = alias
    where root = name and is_in_scope((select scope from ledger where ledger_id = vote.ledger_id), only_scope);
    if not exists (select from trust_vote where root = name) then
        update trust_model
        set document = jsonb_set(document #- array['roots', name], array['roots', alias], document -> 'roots' -> name)
        where document -> 'roots' ? name;
    end if;
end $$;

-- Replaces `name` with `alias` as a source in every table but the ledger, and blocks the alias.
-- Returns whether the alias is in use.
create function alias_source(name text, alias text, only_scope text, has_ledger_rows boolean) returns boolean
language plpgsql as $$
declare
    subjects text[];
    scopes text[];
    has_edges boolean;
begin
    with aliased as (
        update memory_draft set source_id = alias where source_id = name and is_in_scope(scope, only_scope)
        returning subject
    )
    select array(select distinct subject from aliased) into subjects;
    update memory_readonly set source_id = alias
    where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope);
    update memory_quarantine set source_id = alias
    where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope);
    has_edges := alias_source_in_lineage(name, alias, only_scope);
    perform alias_source_in_track_records(name, alias, only_scope);
    if only_scope is null then
        update rate_rule set applies_to = alias where normalize_name(applies_to) = name;
        update policy set document = alias_source_in_policy(document, name, alias)
        where policy_names_source(document, name);
    end if;

    update blocked_source set source_id = alias
    where source_id = name and is_in_scope(scope, only_scope) and (only_scope is null or scope <> '' or reason <> 'revoked');
    if not (found or has_edges or has_ledger_rows or subjects <> '{}') then
        return false;
    end if;
    -- An unscoped revocation stays for the other scopes, so the alias needs one of its own.
    with revocation as (
        insert into blocked_source (source_id, reason, scope)
        select alias, 'revoked', only_scope from blocked_source where source_id = name and scope = '' and reason = 'revoked'
        on conflict do nothing returning scope
    )
    insert into ledger (kind, actor, source_id, scope)
    select 'revocation', 'admin:' || session_user, alias, nullif(scope, '') from revocation;
    insert into blocked_source (source_id, reason, scope) values (alias, 'erased', coalesce(only_scope, ''))
    on conflict do nothing;
    return true;
end $$;

-- The scopes that hold `name` as a subject or a source. A null stands for unscoped lineage, an unscoped revocation or
-- the policy, which apply to every scope.
create function get_scopes_holding(name text) returns setof text language sql stable set enable_seqscan = off
begin atomic
    select scope from memory_draft where subject = name
    union select scope from ledger where subject = name
    union select scope from memory_draft where source_id = name
    union select scope from ledger where kind in ('merge', 'split') and source_id = name
    union select nullif(scope, '') from lineage where source_id = name and scope = ''
    union select scope from lineage where source_id = name and scope <> ''
    union select nullif(scope, '') from lineage where parent_id = name
    union select nullif(scope, '') from blocked_source where source_id = name
    union select nullif(scope, '') from ledger where subject is null and kind = 'revocation_ended' and source_id = name
    union select null from policy where policy_names_source(document, name);
end;

-- Every subject that `only_scope` holds. No index leads with the scope, so this reads the drafts and the ledger.
create function get_subjects_in_scope(only_scope text) returns text[] language sql stable set enable_seqscan = on
return array(
    select subject from memory_draft where scope = only_scope and has_subject(subject)
    union select subject from ledger where scope = only_scope and has_subject(subject)
);

-- Deletes the lineage, blocked sources and rate counters of a tenant. Returns its ledger rows that have no subject.
create function erase_scope_sources(only_scope text) returns bigint[] language plpgsql set enable_seqscan = on as $$
declare
    sources text[];
    unused_roots text[];
begin
    with deleted as (delete from lineage where scope = only_scope returning source_id, parent_id)
    select array(
        select source_id from deleted union select parent_id from deleted
        union select source_id from memory_draft where scope = only_scope
    ) into sources;
    delete from blocked_source where scope = only_scope;
    delete from rate_limit_counter where account in (select get_rate_account(source, only_scope) from unnest(sources) as source);

    unused_roots := array(
        select unnest(sources)
        except select root from trust_vote join ledger using (ledger_id) where scope <> only_scope
    );
    update trust_model set document = jsonb_set(document, '{roots}', (
        select jsonb_object_agg(case when root is null then key else make_alias(key) end, value)
        from jsonb_each(document -> 'roots') left join unnest(unused_roots) as root on root = key
    ))
    where document -> 'roots' ?| unused_roots;
    return array(select ledger_id from ledger where subject is null and scope = only_scope);
end $$;

create function make_alias(name text) returns text language sql volatile
return compute_alias_prefix(name) || right(replace(gen_random_uuid()::text, '-', ''), 16);

-- What `erase_subjects` would report. A null `name` means every subject of `only_scope`.
create function count_erasure(
    name text, only_scope text, out drafts bigint, out facts bigint, out decisions bigint, out renamed bigint
) language plpgsql stable set enable_seqscan = off set jit = off as $$
declare
    subjects text[] := case when name is null then get_subjects_in_scope(only_scope) else array[name] end;
begin
    select count(*) into drafts from memory_draft where subject = any (subjects) and is_in_scope(scope, only_scope);
    select count(*) into facts from memory_readonly where subject = any (subjects) and is_in_scope(scope, only_scope);
    select count(*) into decisions from ledger where subject = any (subjects) and is_in_scope(scope, only_scope);
    if name is null then
        select decisions + count(*), 0 into decisions, renamed from ledger where subject is null and scope = only_scope;
    else
        renamed := cardinality(get_ledger_ids_naming_source(name, only_scope));
    end if;
end $$;

-- Records the erasure (`name_digest`, `erased_scope_digest`), as in erased_subject, and erases `name` in `only_scope`.
-- A replay passes a null `name` or `only_scope` for a digest that matches nothing stored, and then nothing is erased.
-- The planner settings allow index scans alone.
create function erase_subjects(
    name_digest bytea, erased_scope_digest bytea, name text, only_scope text, cause text,
    out drafts integer, out facts integer, out decisions integer, out renamed integer
) language plpgsql set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off set work_mem = '64MB' as $$
declare
    is_stored boolean := (name is null) = (name_digest is null) and (only_scope is null) = (erased_scope_digest is null);
    subjects text[];
    alias text;
    blanked_ids bigint[] := '{}';
    aliased_ids bigint[] := '{}';
    subjectless_ids bigint[] := '{}';
begin
    perform set_config('secondsource.erasing', 'on', true);
    select 0, 0 into drafts, facts;
    if is_stored then
        perform erase_merges(name, only_scope);
        if name is null then
            subjects := get_subjects_in_scope(only_scope);
            subjectless_ids := erase_scope_sources(only_scope);
        else
            subjects := array[name];
            delete from rate_limit_counter where account in (
                select get_rate_account(name, coalesce(scope, '')) from get_scopes_holding(name) as scope
                where is_in_scope(scope, only_scope)
            );
        end if;
        select count(*) into facts from memory_readonly where subject = any (subjects) and is_in_scope(scope, only_scope);
        select ledger_ids || subjectless_ids, draft_count into blanked_ids, drafts
        from erase_keys(subjects, null, null, only_scope);
    end if;
    if is_stored and name is not null then
        blanked_ids := blanked_ids || erase_shared_keys(name, only_scope);
        perform blank_source_texts(name, only_scope);
        aliased_ids := get_ledger_ids_naming_source(name, only_scope);
        aliased_ids := array(select unnest(aliased_ids) except select unnest(blanked_ids));
        alias := make_alias(name);
        if not alias_source(name, alias, only_scope, aliased_ids <> '{}') then
            alias := null;
        end if;
    end if;
    select cardinality(blanked_ids), cardinality(aliased_ids) into decisions, renamed;

    insert into erased_subject (digest, scope_digest) values (name_digest, erased_scope_digest) on conflict do nothing;
    if found or drafts + decisions > 0 or alias is not null then
        perform rewrite_ledger_rows(
            blanked_ids, aliased_ids, name, alias, 'admin:' || session_user, jsonb_strip_nulls(jsonb_build_object(
                'why', cause, 'subject_digest', encode(name_digest, 'hex'),
                'scope_digest', encode(erased_scope_digest, 'hex'), 'alias', alias, 'drafts', drafts
            ))
        );
    end if;
    perform set_config('secondsource.erasing', 'off', true);
end $$;

-- ANALYZE leaves the statistics of an empty table as they were. So a table of keys that an erasure has emptied holds
-- one placeholder row while it is analyzed, which no other transaction sees.
create function refresh_statistics(table_name regclass) returns void language plpgsql as $$
declare
    is_empty boolean;
    placeholder jsonb;
    placeholder_id tid;
begin
    execute format('select not exists (select from %s)', table_name) into is_empty;
    if is_empty then
        select jsonb_object_agg(attname, case typcategory
            when 'S' then '' when 'D' then 'epoch' when 'A' then '{}'
            when 'E' then (select min(enumlabel::text) from pg_enum where enumtypid = atttypid) else '0'
        end) into placeholder
        from pg_attribute join pg_type on pg_type.oid = atttypid where attrelid = table_name and attnum > 0;
    end if;
    if placeholder ? 'subject' then
        execute format(
            'insert into %1$s overriding system value select * from jsonb_populate_record(null::%1$s, $1) returning ctid',
            table_name
        ) into placeholder_id using placeholder;
    end if;
    execute format('analyze %s', table_name);
    if placeholder_id is not null then
        execute format('delete from %s where ctid = $1', table_name) using placeholder_id;
    end if;
end $$;
