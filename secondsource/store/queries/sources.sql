-- The listing of sources. It counts the drafts from `first_draft_id` on, or all of them where that is null.

-- name: find_first_draft_id
select max(draft_id) from (
    select draft_id from memory_draft where %(scope)s::text is null or scope = %(scope)s
    order by draft_id desc offset %(draft_count)s::bigint - 1 limit 2
) as boundary
having count(*) = 2;

-- name: stream_sources
with counted as (
    select source_id, sum(drafts)::bigint as drafts, sum(promoted)::bigint as promoted,
           sum(contradicted)::bigint as contradicted, sum(pending)::bigint as pending, max(last_seen) as last_seen
    from count_drafts_by_source(%(name)s::text, %(scope)s::text, %(first_draft_id)s::bigint) group by source_id
), child as (
    select distinct source_id from lineage
    where %(first_draft_id)s::bigint is null
      and (%(name)s::text is null or source_id = %(name)s and (scope = '' or scope <> ''))
      and (%(scope)s::text is null or scope in ('', %(scope)s))
), listed as (
    select source_id, coalesce(drafts, 0) as drafts, coalesce(promoted, 0) as promoted,
           coalesce(contradicted, 0) as contradicted, coalesce(pending, 0) as pending, last_seen,
           is_revoked is true as revoked, coalesce(scopes, '{}') as revoked_in
    from counted full join child using (source_id)
    full join list_revocations(%(name)s::text, %(scope)s::text) using (source_id)
    order by case when %(sort)s::text is null then (is_revoked is not true, scopes is null) end,
             case when %(sort)s = 'contradicted' then coalesce(contradicted, 0) end desc, 2 desc, source_id
    limit %(limit)s::bigint
)
select source_id, array(
           select parent_id from lineage where source_id = listed.source_id and scope = ''
           union
           select parent_id from lineage where source_id = listed.source_id and scope <> ''
              and (%(scope)s::text is null or matches_scope(scope, %(scope)s))
           order by 1
       ) as parents,
       drafts, promoted, contradicted, pending, last_seen, revoked, revoked_in
from listed;

-- A draft counts once for each of its roots, and under '' if it has none.
-- name: stream_roots
with recursive source as materialized (
    select * from count_drafts_by_source(null, %(scope)s::text, %(first_draft_id)s::bigint)
), ancestry (source_id, scope, ancestor) as (
    select source_id collate "C", scope collate "C", source_id collate "C" from source
    union
    select source_id, scope, parent collate "C" from ancestry, get_parents(ancestor, scope) as parent
), rooted as (
    select source_id, scope, ancestor from ancestry where get_source_kind(ancestor) in (select kind from root_kind)
), counted as (
    select coalesce(ancestor, '') as root, count(distinct source_id) as sources, sum(drafts)::bigint as drafts,
           sum(promoted)::bigint as promoted, sum(contradicted)::bigint as contradicted, sum(pending)::bigint as pending,
           max(last_seen) as last_seen
    from source left join rooted using (source_id, scope) group by 1
)
select root, root as source_id, sources, drafts, promoted, contradicted, pending, last_seen,
       is_revoked is true as revoked, coalesce(scopes, '{}') as revoked_in
from counted left join list_revocations(null, %(scope)s::text) as revocation on revocation.source_id = root
where %(name)s::text is null or root = %(name)s
order by case when %(sort)s::text is null then (is_revoked is not true, scopes is null) end,
         case when %(sort)s = 'contradicted' then contradicted end desc, drafts desc, root
limit %(limit)s::bigint;

-- name: stream_kinds
select get_source_kind(source_id) as kind, count(distinct source_id) as sources, sum(drafts)::bigint as drafts,
       sum(promoted)::bigint as promoted, sum(contradicted)::bigint as contradicted, sum(pending)::bigint as pending,
       max(last_seen) as last_seen
from count_drafts_by_source(null, %(scope)s::text, %(first_draft_id)s::bigint)
where %(name)s::text is null or get_source_kind(source_id) = %(name)s
group by 1 order by case when %(sort)s::text = 'contradicted' then sum(contradicted) end desc, 3 desc, 1
limit %(limit)s::bigint;

-- name: list_names_in_scope
with source as (
    select distinct source_id from memory_draft where scope = %(scope)s and draft_id >= coalesce(%(first_draft_id)s::bigint, 0)
)
select name from unnest(%(names)s::text[]) as name
where name in (
    select source_id from source
    union all
    select parent_id from get_ancestor_edges(
        array(select source_id from source), array(select %(scope)s::text from source)
    )
);
