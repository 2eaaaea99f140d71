-- What the store holds on one subject. A null `field` or `scope` selects all.

-- name: list_tombstones
select field, scope, value, max(dated) as dated from tombstone
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s))
  and (%(field)s::text is null or field = %(field)s)
group by 1, 2, 3 order by 4;

-- name: list_cases
select case_id, field, scope, reason_code::text, candidates, opened_at, closed_at,
       array(select ledger_id from case_row where case_id = review_case.case_id) as ledger_ids
from review_case
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s))
  and (%(field)s::text is null or field = %(field)s)
order by case_id;

-- name: list_served_intervals
select field, scope, value, served_from, served_until from served
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s))
  and (%(field)s::text is null or field = %(field)s)
order by served_from;

-- name: list_held_facts
select field, scope, value, observed_value, read_time, reason_code::text, case_id,
       exists (select from case_resolution where case_id = held_fact.case_id) as rejected
from held_fact
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s));

-- name: list_unconfirmed_facts
select field, scope, value, last_reason::text from memory_readonly
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s))
  and not is_promotion(last_reason)
  -- An adopted fact inherits the verdict on the fact that it replaced.
  and last_read_at > served_from;

-- name: list_waiting_drafts
select draft_id from draft_awaiting_quorum
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s));

-- name: list_rechecks
select draft_id, due_at, min_read_time from pending_read
where subject = %(subject)s and (%(scope)s::text is null or matches_scope(scope, %(scope)s)) and due_at is not null;

-- The subject is a source too, in the scope that is asked for or else in each one where it has a parent.
-- name: list_edges
select edge.* from (
    select array_agg(source_id) as source_ids, array_agg(scope) as scopes from (
        select * from unnest(%(source_ids)s::text[], %(scopes)s::text[]) as claim (source_id, scope)
        union select %(subject)s::text, coalesce(%(scope)s::text, '')
        union select source_id, scope from lineage where %(scope)s::text is null and source_id = %(subject)s and scope <> ''
        order by 2, 1
    ) as start
) as starts, get_ancestor_edges(source_ids, scopes) as edge;

-- name: list_own_claims
select draft_id, subject, field, scope, value, accepted_at from memory_draft
where source_id = %(subject)s and (%(scope)s::text is null or scope = %(scope)s)
order by draft_id;

-- name: list_children
select distinct source_id from lineage
where parent_id = %(subject)s and (%(scope)s::text is null or scope in ('', %(scope)s))
order by 1;
