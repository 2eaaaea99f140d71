-- Reads of lineage.

-- Most parents have no parent, so the recursive function starts only from those that do. An edge may repeat.
-- name: list_edges
with direct_edge as materialized (
    select source_id, parent_id, scope
    from unnest(%s::text[], %s::text[]) as claim (source_id, scope), get_parents(source_id, scope) as parent_id
)
select source_id, parent_id, scope from direct_edge
union all
select edge.* from (
    select array_agg(parent_id) as source_ids, array_agg(scope) as scopes from direct_edge
    where exists (select from get_parents(parent_id, scope) offset 0)
) as inner_node, get_ancestor_edges(source_ids, scopes) as edge;

-- name: needs_screening
select exists (select from blocked_source where reason = 'revoked' and scope in (select unnest(%s::text[]))) or (
    select true from lineage where starts_with(parent_id, 'system:') and parent_id = %s order by parent_id limit 1
) is not null;
