-- Locking and input normalization for the intake functions.
-- Arrays hold one claim per index, and an optional array may be empty.

-- A field with no `subject_type` of its own has that of its system.
create function list_fields(out policy_version integer, out fields jsonb) language sql stable security definer
set search_path = secondsource, pg_temp begin atomic
    select get_policy_version(), coalesce(jsonb_object_agg(name, definition || jsonb_build_object('subject_type', coalesce(
        definition ->> 'subject_type',
        normalize_name((select document -> 'systems' from policy order by version desc limit 1) -> system ->> 'subject_type')
    ))), '{}')
    from field;
end;

-- Takes the intake lock. A client that parsed its values under another `policy_version` must load the fields again.
create function acquire_intake_lock(policy_version integer) returns void language plpgsql as $$
begin
    lock table intake_lock in row share mode;
    if policy_version <> (select version from policy order by version desc limit 1) then
        raise object_not_in_prerequisite_state using
            message = 'the policy has changed: call list_fields again, and pass its policy_version';
    end if;
end $$;

-- The normal form of each of `raw_names`, with subscripts from 1, and whether all passed the fast path.
create function normalize_names(raw_names text[], out names text[], out are_plain boolean)
language plpgsql stable as $$
begin
    are_plain := array_ndims(raw_names) = 1 and array_lower(raw_names, 1) = 1 and are_plain_names(raw_names);
    names := raw_names;
    if are_plain is not true then
        names := array(select normalize_name(name) from unnest(raw_names) as name);
    end if;
end $$;

-- The scope of each of `claim_count` claims.
create function resolve_scopes(scopes text[], claim_count integer, bound_scope text) returns text[]
language plpgsql immutable as $$
begin
    if coalesce(scopes, '{}') = '{}' then
        return array_fill(resolve_scope('', bound_scope), array[claim_count]);
    end if;
    return array(
        select resolve_scope(scope, bound_scope)
        from (select unnest(scopes) as scope, generate_series(1, claim_count)) as padded
    );
end $$;

-- The subject that each of the normalized `names` belongs to, in the scope with the same index.
create function resolve_subjects(names text[], scopes text[]) returns text[] language plpgsql stable as $$
begin
    if (select min(alias) from subject_alias) is null then
        return names;
    end if;
    return array(
        select coalesce((select * from get_alias_subject(name, scope)), name) from unnest(names, scopes) as input (name, scope)
    );
end $$;

-- Whether each name is erased in its scope, as written or normalized. The result is empty if none is.
create function flag_erased_names(raw_names text[], names text[], scopes text[]) returns boolean[]
language plpgsql stable as $$
begin
    if not exists (select from erased_subject) then
        return '{}';
    end if;
    return (
        with input as materialized (
            select raw_name, name, scope from unnest(raw_names, names, scopes) as input (raw_name, name, scope)
        ), erased as materialized (
            select erased.name || E'\n' || erased.scope as key
            from (
                select array_agg(name) as names, array_agg(scope) as scopes
                from (select name, scope from input
                      union all select raw_name, scope from input where raw_name <> name) as name_form
            ) as name_forms, get_erased_names(name_forms.names, name_forms.scopes) as erased
        )
        select array(
            select name || E'\n' || scope in (select key from erased)
                or raw_name || E'\n' || scope in (select key from erased)
            from input where exists (select from erased)
        )
    );
end $$;

-- Normalizes `raw_parent_ids`, each of which belongs to the claim with the same index in `claim_numbers`.
-- An erased parent becomes erased:subject. `causes` holds the refusal cause of each claim, or is empty if none has one.
create function prepare_parents(
    raw_parent_ids text[], claim_numbers integer[], scopes text[], out parent_ids text[], out causes text[]
) language plpgsql stable as $$
declare
    are_plain boolean;
    erased_flags boolean[];
begin
    select * into parent_ids, are_plain from normalize_names(raw_parent_ids);
    causes := '{}';
    if cardinality(parent_ids) <> coalesce(cardinality(claim_numbers), 0) or exists (
        select from unnest(claim_numbers) as ordinal where (ordinal between 1 and cardinality(scopes)) is not true
    ) then
        raise invalid_parameter_value using
            message = 'parent_claim_numbers must hold, for each of parent_ids, the number of its claim, from 1';
    end if;
    if parent_ids = '{}' then
        return;
    end if;

    with refusal as materialized (
        select ordinal, min(cause) as cause from (
            select ordinal, get_name_error('parent', parent, are_plain) as cause
            from (select unnest(claim_numbers) as ordinal, unnest(parent_ids) as parent) as edge
            union all
            select ordinal, 'too_many_parents' from (select unnest(claim_numbers) as ordinal) as edge
            -- A count for each of 1,024 buckets is an upper bound, and is cheaper than a count for each claim.
            where exists (select from unnest(claim_numbers) as number group by number & 1023 having count(*) > 10000)
            group by ordinal having count(*) > 10000
        ) as checked
        where cause is not null group by ordinal
    )
    select array(
        select cause from generate_series(1, cardinality(scopes)) as ordinal left join refusal using (ordinal)
        where exists (select from refusal) order by ordinal
    ) into causes;

    if exists (select from erased_subject) then
        erased_flags := flag_erased_names(raw_parent_ids, parent_ids, array(
            select scope from unnest(claim_numbers) with ordinality as edge (ordinal, edge_number)
            join unnest(scopes) with ordinality as claim (scope, ordinal) using (ordinal) order by edge_number
        ));
        parent_ids := array(
            select case when is_erased then 'erased:subject' else parent end
            from unnest(parent_ids, erased_flags) as edge (parent, is_erased)
        );
    end if;
end $$;
