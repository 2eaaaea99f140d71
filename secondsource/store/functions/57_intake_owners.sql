-- Records an owner's values, which become facts immediately.

-- Writes the assertions of `owner`, each after the demotion of any fact that it replaces.
-- The keys must be distinct, and their shards locked. `names` has each subject as the owner named it.
create function insert_assertions(owner text, subjects text[], fields text[], new_values text[], scopes text[], names text[])
returns void language plpgsql as $$
declare
    call_time timestamptz := clock_timestamp();
    version integer := get_policy_version();
begin
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, tombstone_at,
        actor, decided_at, policy_version, detail
    )
    select ledger_row.*, 'owner:' || owner, call_time, version,
           case when name <> entry.subject then jsonb_build_object('claimed_subject', name) end
    from unnest(subjects, fields, new_values, scopes, names) as entry (subject, field, value, scope, name)
    left join lateral get_fact(entry.subject, entry.field, entry.scope, entry.value) as fact on true,
    lateral (
        select *, call_time as tombstone_at from build_demotion_row(fact, 'DROP_CONTRADICTED')
        where fact.value <> entry.value
        union all
        select 'assertion', 'PROMOTE_AUTHORITATIVE', entry.subject, entry.field, entry.scope, 'owner:' || owner,
               call_time, entry.value, fact.value, null
    ) as ledger_row;
end $$;

-- Records the canonical `new_values` as the session's owner. Returns those that it refused.
create function record_values(
    subjects text[], fields text[], new_values text[], scopes text[] default '{}', policy_version integer default null
) returns table (claim_number integer, reason text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_nestloop = off as $$
declare
    writing_owner text := (select owner from owner_login where login = session_user);
    bound_scope text := get_bound_scope();
    raw_subjects text[] := subjects;
    names text[];
    are_plain boolean;
    refused_numbers integer[];
    causes text[];
    shards smallint[];
    written_fields text[];
    set_fields text[] := list_set_fields();
    round record;
begin
    perform acquire_intake_lock(policy_version);
    select * into names, are_plain from normalize_names(raw_subjects);
    scopes := resolve_scopes(scopes, cardinality(names), bound_scope);
    subjects := resolve_subjects(names, scopes);
    select coalesce(array_agg(ordinal) filter (where cause is not null), '{}'),
           array_agg(cause) filter (where cause is not null),
           array_agg(distinct get_shard_id(subject)) filter (where cause is null),
           array_agg(distinct name) filter (where cause is null)
    into refused_numbers, causes, shards, written_fields
    from (
        select ordinal, subject, name collate "C", coalesce(
            get_entry_error(subject, are_plain, is_erased, route, value, scope, bound_scope),
            case when (writing_owner = any (owners)) is not true then 'field_not_owned' end,
            get_key_error(subject, scope, subject_type)
        ) as cause
        from unnest(subjects, fields, new_values, scopes, flag_erased_names(raw_subjects, names, scopes))
             with ordinality as entry (subject, name, value, scope, is_erased, ordinal)
        left join list_field_rules() using (name)
        offset 0
    ) as checked;

    perform apply_ledger(shards, written_fields);
    if written_fields && set_fields then
        select refused_numbers || array_agg(ordinals[excess]), causes || array_agg('max_members'::text)
        into refused_numbers, causes
        from (
            select array_agg(subject) as subjects, array_agg(field) as fields, array_agg(scope) as scopes,
                   array_agg(value) as new_values, array_agg(ordinal::integer) as ordinals
            from (
                select * from unnest(subjects, fields, new_values, scopes)
                              with ordinality as entry (subject, field, value, scope, ordinal)
                where not exists (select from unnest(refused_numbers) as skipped where skipped = ordinal) order by ordinal
            ) as entry
        ) as accepted, list_excess_members(accepted.subjects, accepted.fields, accepted.scopes, accepted.new_values) as excess;
    end if;
    -- Several writes to one key take effect in order, one in each round.
    for round in
        select array_agg(subject) as subjects, array_agg(field) as fields, array_agg(value) as new_values,
               array_agg(scope) as scopes, array_agg(name) as names, array_agg(distinct get_shard_id(subject)) as shards
        from (
            select subject, field, value, scope, name, row_number() over (
                partition by subject collate "C", field collate "C", scope collate "C",
                             case when field = any (set_fields) then value collate "C" end
                order by ordinal
            ) as round_number
            from unnest(subjects, fields, new_values, scopes, names)
                 with ordinality as entry (subject, field, value, scope, name, ordinal)
            where not exists (select from unnest(refused_numbers) as skipped where skipped = ordinal)
        ) as numbered
        group by round_number order by round_number
    loop
        perform insert_assertions(writing_owner, round.subjects, round.fields, round.new_values, round.scopes, round.names);
        perform apply_ledger(round.shards, written_fields);
    end loop;
    return query select * from record_refusals(fields, refused_numbers, causes);
end $$;
