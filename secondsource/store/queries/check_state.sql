-- What the store holds on the keys of the route `check`.

-- name: get_held_facts
select n, value, read_time as held_read_time, observed_value as held_value, case when not rejected then held_id end as held_id
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from held_fact
    where subject = keys.subject and matches_scope(scope, keys.scope) and field = keys.field
    order by read_time desc nulls last offset 0
) as held;

-- name: get_case_candidates
select n, case_id, field, candidate, reason_code
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
get_open_case_id(subject, field, scope) as case_id
left join lateral (
    select distinct asserted_value as candidate, reason_code
    from get_ledger_rows(array(select ledger_id from case_row where case_row.case_id = case_id.case_id))
) as entry on true;

-- name: get_unmatched_drafts
select n, draft_id, value as asserted, accepted_at,
       (select source_id from memory_draft where draft_id = unmatched.draft_id) as source_id
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from unmatched_draft
    where subject = keys.subject and matches_scope(scope, keys.scope) and field = keys.field
    offset 0
) as unmatched;

-- name: get_login_hashes
select draft_id, root_hash from memory_draft where draft_id = any (%(draft_ids)s::bigint[]);

-- name: record_unchanged_facts
select record_unchanged_facts(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[], %(values)s::text[], %(keeps_fact)s);

-- name: delete_unmatched_drafts
delete from unmatched_draft where draft_id = any (%(draft_ids)s::bigint[]);
