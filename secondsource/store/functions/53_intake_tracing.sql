-- Finds the roots of claims, and the claims that their lineage refuses, through edges that need not be stored yet.
-- Each of `parent_ids` is a parent of the source of the claim with the same index in `parent_claim_numbers`.

-- Intake's only upward traversal: each pair of `source_ids` and `scopes` as a row with no child, and every edge above them.
-- `new_parents` maps format_scoped_root(source, scope) to parents that are not stored yet. The planner inlines it.
-- PostgreSQL sizes a recursion's hash table by an estimate, up to the caller's work_mem, and clears it on every call.
create function walk_lineage(source_ids text[], scopes text[], new_parents jsonb)
returns table (child text, parent text, scope text) language sql stable begin atomic
    with recursive edge (child, parent, scope) as (
        select null::text collate "C", unnest(source_ids) collate "C", unnest(scopes) collate "C"
        union
        select edge.parent, grandparent collate "C", edge.scope from edge, lateral (
            select * from get_parents(edge.parent, edge.scope)
            union all
            select jsonb_array_elements_text(new_parents -> edge.parent) where new_parents is not null
            union all
            select jsonb_array_elements_text(new_parents -> format_scoped_root(edge.parent, nullif(edge.scope, '')))
            where new_parents is not null
        ) as next_level (grandparent)
    )
    select * from edge;
end;

-- The roots, and the blocked or erased sources, above each pair of `source_ids` and `scopes`, in time linear in the edges above them.
create function find_relevant_ancestors(
    source_ids text[], scopes text[], new_parents jsonb, root_kinds text[], row_limit integer
) returns table (source_id text, scope text, ancestor_id text) language plpgsql stable set work_mem = '512kB' as $$
#variable_conflict use_column
begin
    return query
    with recursive edge (child, parent, scope) as materialized (
        select child collate "C", parent collate "C", scope collate "C" from walk_lineage(source_ids, scopes, new_parents)
    ),
    -- A map, because a join would read every edge again at each step down.
    tree as materialized (
        select jsonb_object_agg(format_scoped_root(parent, scope), children) as children
        from (
            select parent, scope, jsonb_agg(child) as children from edge where child is not null group by parent, scope
        ) as child_list
    ),
    erased as materialized (
        select erased.* from (
            select array_agg(parent) as names, array_agg(scope) as scopes from edge where scope <> ''
        ) as scoped, get_erased_names(scoped.names, scoped.scopes) as erased
    ),
    reached (source, scope, ancestor) as (
        select child, scope, parent from edge
        where child is not null
          and (get_source_kind(parent) = any (root_kinds) or (parent, scope) in (select * from erased)
               or exists (select from get_blocked_source_errors(parent, scope) offset 0))
        union
        select child collate "C", scope, ancestor
        from reached, jsonb_array_elements_text((select children from tree) -> format_scoped_root(source, scope)) as child
    )
    select source collate "default", scope collate "default", ancestor collate "default" from reached limit row_limit;
end $$;

-- The result of trace_claims for the claims from `first_number` to `last_number`. It is incomplete if `is_over_limit`.
-- The declared cost makes the planner run two calls in parallel.
create function trace_claim_range(
    source_ids text[], scopes text[], subjects text[], fields text[], parent_ids text[], parent_claim_numbers integer[],
    skipped_numbers integer[], isolated_numbers integer[], row_limit integer, first_number integer, last_number integer,
    out refused_numbers integer[], out causes text[], out claim_numbers integer[], out roots text[], out root_scopes text[],
    out is_over_limit boolean
) language plpgsql stable parallel safe cost 1000000 as $$
declare
    root_kinds text[] := array(select kind from root_kind);
    -- Hashing every blocked source is cheaper than an index probe for each ancestor, unless they outnumber the claims.
    has_many_blocked_sources boolean := exists (
        select from blocked_source order by source_id offset 4 * cardinality(source_ids)
    );
    has_erasures boolean := exists (select from erased_subject);
begin
    -- Claims with one source and scope share a `node`, which is the number of the first. An isolated claim has its own.
    -- Most nodes have one claim, for which array_agg would cost more than finding the later claims with a join.
    with traced as not materialized (
        select ordinal, source, scope, isolated
        from (
            select unnest(source_ids[first_number:last_number]) collate "C" as source,
                   unnest(scopes[first_number:last_number]) collate "C" as scope,
                   generate_series(first_number, last_number) as ordinal
        ) as claim
        left join unnest(isolated_numbers) as isolated on isolated = ordinal
        where not exists (select from unnest(skipped_numbers) as skipped where skipped = ordinal)
    ), node as materialized (
        select min(ordinal) as node, source, scope, isolated is not null as is_isolated, count(*) > 1 as is_repeated
        from (select compute_index_order(source) as index_order, * from traced order by 1, source, scope, isolated) as sorted
        group by index_order, source, scope, isolated
    ), later_claim as materialized (
        select ordinal, node, source, scope
        from traced join (select * from node where is_repeated) as node using (source, scope)
        where isolated is null and ordinal <> node and (select exists (select from node where is_repeated))
    ), claim_node as not materialized (
        select node as ordinal, node, source, scope, is_isolated from node
        union all
        select ordinal, node, source, scope, false from later_claim
    ), own_edge as materialized (
        select node, source, scope, parent, is_isolated
        from (select unnest(parent_claim_numbers) as ordinal, unnest(parent_ids) collate "C" as parent) as edge
        join claim_node using (ordinal)
        where parent <> source
    ), shared_edge as not materialized (
        select source, scope, parent from own_edge where not is_isolated
    ), direct_edge as materialized (
        select node, scope, parent collate "C" from node, get_parents(source, scope) as parent
        union all
        select node, scope, parent from own_edge
        union all
        select node, scope, parent from node join (select distinct * from shared_edge) as edge using (source, scope)
        where is_isolated and isolated_numbers <> '{}'
        union all
        select node, node.scope, parent
        from node join (select distinct * from shared_edge where scope = '') as edge using (source)
        where node.scope <> '' and (select exists (select from node where scope <> ''))
    ), inner_parent as materialized (
        -- Most parents have none of their own, and need no traversal.
        select distinct parent, scope from direct_edge
        where case
            when parent in (select source from shared_edge) then true
            else exists (select from get_parents(parent, scope) offset 0)
        end
    ), indirect_ancestor as materialized (
        select source_id collate "C" as parent, scope collate "C", ancestor_id collate "C" as ancestor
        from (select array_agg(parent) as parents, array_agg(scope) as scopes from inner_parent having count(*) > 0) as start,
        find_relevant_ancestors(start.parents, start.scopes, (
            select jsonb_object_agg(format_scoped_root(source, scope), parents)
            from (select source, scope, jsonb_agg(parent) as parents from shared_edge group by source, scope) as child
        ), root_kinds, row_limit)
    ), inherited as materialized (
        select node, scope, ancestor
        from (select distinct * from direct_edge where (select exists (select from indirect_ancestor))) as direct_edge
        join indirect_ancestor using (parent, scope) limit row_limit
    ), ancestry as not materialized (
        select node, scope, parent as ancestor from direct_edge
        union all
        select node, scope, ancestor from inherited
    ), erased as materialized (
        -- An unscoped edge can name a source that has been erased in the claim's scope alone.
        select erased.* from (
            select array_agg(ancestor) as names, array_agg(scope) as scopes from ancestry where scope <> ''
        ) as scoped, get_erased_names(scoped.names, scoped.scopes) as erased
    ), relevant as materialized (
        select distinct on (node, ancestor) node, scope, ancestor, cause from (
            select node, scope, ancestor, case
                when has_erasures and (ancestor, scope) in (select * from erased) then 'source_erased'
                when has_many_blocked_sources or ancestor in (select source_id from blocked_source)
                then (select max(cause) from get_blocked_source_errors(ancestor, scope) as cause)
            end as cause
            from (select node, scope, source as ancestor from node union all select * from ancestry) as related
            offset 0
        ) as marked
        where cause is not null or get_source_kind(ancestor) = any (root_kinds)
    ), rootless as materialized (
        -- The claims with no root and no blocked ancestor. The counts show whether there are any, without a join.
        select ordinal, node, source, scope from claim_node
        where (select count(distinct node) from relevant) < (select count(*) from node)
          and not exists (select from relevant where relevant.node = claim_node.node)
    ), finding as materialized (
        select node as ordinal, scope, ancestor, cause from relevant
        union all
        select ordinal, relevant.scope, ancestor, cause from later_claim join relevant using (node)
        where exists (select from later_claim)
        union all
        select ordinal, scope, null, null from rootless
        limit row_limit
    ), refusal as materialized (
        select ordinal, max(cause) as cause from finding where cause is not null group by ordinal
        union all
        select ordinal, cause from (
            select ordinal, get_provenance_error(
                route, false, case when route = 'corroborate' then node in (select node from direct_edge) end,
                case when is_self_attested then source = coalesce((select * from get_alias_subject(subject, scope)), subject) end
            ) as cause
            from rootless
            join unnest(subjects, fields) with ordinality as claim (subject, name, ordinal) using (ordinal)
            join list_field_rules() using (name)
            where exists (select from rootless)
            offset 0
        ) as checked
        where cause is not null
    )
    select array(select ordinal from refusal), array(select cause from refusal),
           coalesce(array_agg(ordinal), '{}'), coalesce(array_agg(ancestor), '{}'), coalesce(array_agg(scope), '{}'),
           row_limit in (
               (select count(*) from finding), (select count(*) from indirect_ancestor), (select count(*) from inherited)
           )
    into refused_numbers, causes, claim_numbers, roots, root_scopes, is_over_limit
    from finding where not exists (select from refusal where refusal.ordinal = finding.ordinal);
end $$;

-- Claims that bring no edges are independent, so a parallel worker traces half of a large call. It sees the edges that
-- this transaction has inserted. Of PL/pgSQL's statements that return rows, only `return query` can run in parallel.
create function trace_claim_ranges(
    source_ids text[], scopes text[], subjects text[], fields text[], parent_ids text[], parent_claim_numbers integer[],
    skipped_numbers integer[], isolated_numbers integer[], row_limit integer
) returns table (
    refused_numbers integer[], causes text[], claim_numbers integer[], roots text[], root_scopes text[], is_over_limit boolean
) language plpgsql stable as $$
declare
    claim_count integer := cardinality(source_ids);
    middle_number integer := claim_count / 2;
begin
    if claim_count >= 20000 and parent_ids = '{}' then
        return query
        select * from trace_claim_range(
            source_ids, scopes, subjects, fields, '{}', '{}', skipped_numbers, '{}', row_limit, 1, middle_number
        )
        union all
        select * from trace_claim_range(
            source_ids, scopes, subjects, fields, '{}', '{}', skipped_numbers, '{}', row_limit, middle_number + 1, claim_count
        );
    else
        return query
        select * from trace_claim_range(
            source_ids, scopes, subjects, fields, parent_ids, parent_claim_numbers, skipped_numbers, isolated_numbers, row_limit,
            1, claim_count
        );
    end if;
end $$;

-- Traces all claims but `skipped_numbers` through stored lineage and each other's edges. The edges of the claims at
-- `isolated_numbers` hold for their own claim alone.
-- Returns the claims that their lineage refuses, with the causes, and each other claim's roots (null if it has none).
create function trace_claims(
    source_ids text[], scopes text[], subjects text[], fields text[], parent_ids text[], parent_claim_numbers integer[],
    skipped_numbers integer[], isolated_numbers integer[],
    out refused_numbers integer[], out causes text[], out claim_numbers integer[], out roots text[], out root_scopes text[]
) language plpgsql stable as $$
declare
    row_limit integer := 1000000 + 20 * cardinality(source_ids);
    part record;
begin
    for part in select * from trace_claim_ranges(
        source_ids, scopes, subjects, fields, parent_ids, parent_claim_numbers, skipped_numbers, isolated_numbers, row_limit
    ) loop
        refused_numbers := refused_numbers || part.refused_numbers;
        causes := causes || part.causes;
        claim_numbers := claim_numbers || part.claim_numbers;
        roots := roots || part.roots;
        root_scopes := root_scopes || part.root_scopes;
        exit when part.is_over_limit;
    end loop;
    if part.is_over_limit or cardinality(roots) >= row_limit then
        raise program_limit_exceeded using message = format(
            'the lineage is too complex: the call has over %s pairs of a claim and a root; '
            'send fewer claims at once, or name fewer parents', row_limit
        );
    end if;
end $$;
