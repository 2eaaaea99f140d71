-- Writes lineage.
-- Each of `parent_ids` is a parent of the source of the claim with the same index in `parent_claim_numbers`.

-- Sources taken in this order visit a few pages of the hash index on lineage at a time, which stay in the CPU's cache.
-- The hash's low bits select the bucket, so they lead. The other bits spare the sort most comparisons of text.
create function compute_index_order(source_id text) returns bigint language sql immutable parallel safe
return (hashtext(source_id)::bigint << 54) | (hashtext(source_id) & 2147483647);

-- Inserts the edges of all claims but `skipped_numbers`, unless they already hold in the claim's scope.
create function insert_edges(
    source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[]
) returns void language plpgsql as $$
declare
    new_children text[];
    new_parents text[];
    new_scopes text[];
begin
    if parent_ids = '{}' then
        return;
    end if;
    -- A statement of its own: while a probe of a hash index is open, inserts cannot make that index grow.
    with edge as materialized (
        select child, scope, parent, exists (select from get_recorded_parents(child, scope) offset 0) as has_stored_parents
        from (
            select distinct on (compute_index_order(child), child, scope, parent) * from (
                select source_ids[ordinal] collate "C" as child, scopes[ordinal] collate "C" as scope, parent
                from (select unnest(parent_claim_numbers) as ordinal, unnest(parent_ids) collate "C" as parent) as edge
                where not exists (select from unnest(skipped_numbers) as skipped where skipped = ordinal)
            ) as edge
            where child <> parent
        ) as edge
    ), extension as materialized (
        select child, scope, array_agg(parent) as parents from edge where has_stored_parents group by child, scope
    )
    select array_agg(child), array_agg(parent), array_agg(scope) into new_children, new_parents, new_scopes
    from (
        select child, scope, parent from edge where not has_stored_parents
        union all
        select child, scope, unnest(array(
            select unnest(parents) except select parent collate "C" from get_recorded_parents(child, scope) as parent
        ))
        from extension
    ) as new_edge;

    perform desummarize_empty_ranges('lineage_by_parent', cardinality(new_children));
    insert into lineage (source_id, parent_id, scope) select unnest(new_children), unnest(new_parents), unnest(new_scopes);
end $$;

-- Records the lineage of claims, without the claims. Returns those that it refused, and then has recorded nothing.
-- With `are_claims`, the edges are stored as record_claims would store them.
create function record_lineage(
    source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[], are_claims boolean default false
) returns table (claim_number integer, reason text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_bitmapscan = off set enable_nestloop = off set enable_mergejoin = off
set enable_sort = off as $$
declare
    bound_scope text := get_bound_scope();
    raw_source_ids text[] := source_ids;
    are_plain boolean;
    parent_causes text[];
    erased_numbers integer[];
begin
    perform acquire_intake_lock(null);
    select * into source_ids, are_plain from normalize_names(raw_source_ids);
    scopes := resolve_scopes(scopes, cardinality(source_ids), bound_scope);
    select * into parent_ids, parent_causes from prepare_parents(parent_ids, parent_claim_numbers, scopes);

    return query
    select ordinal::integer, describe_refusal(cause) from (
        select ordinal, coalesce(
            get_scope_access_error(scope, bound_scope), get_name_error('source', source, are_plain), parent_cause
        ) as cause
        from unnest(source_ids, scopes, parent_causes) with ordinality as claim (source, scope, parent_cause, ordinal)
        offset 0
    ) as checked
    where cause is not null;
    if found then
        return;
    end if;
    erased_numbers := array_positions(flag_erased_names(raw_source_ids, source_ids, scopes), true);
    if are_claims is not true and exists (select from erased_subject where scope_digest is not null) then
        source_ids := alias_erased_names(source_ids, scopes);
        parent_ids := alias_erased_names(parent_ids, array(select scopes[ordinal] from unnest(parent_claim_numbers) as ordinal));
    end if;
    perform insert_edges(source_ids, scopes, parent_ids, parent_claim_numbers, erased_numbers);
end $$;

-- Adds an edge from each of `source_ids` to the parent with the same index, in the scope with the same index.
create function record_sources(source_ids text[], parent_ids text[], scopes text[] default '{}') returns void
language plpgsql set search_path = secondsource, pg_temp as $$
declare
    error text;
begin
    if cardinality(source_ids) <> cardinality(parent_ids) then
        raise invalid_parameter_value using message = 'source_ids and parent_ids must have the same length';
    end if;
    select min(reason) into error
    from record_lineage(source_ids, scopes, parent_ids, array(select generate_series(1, cardinality(parent_ids))));
    if error is not null then
        raise invalid_parameter_value using message = error;
    end if;
end $$;
