-- What the store holds on the keys of the route `check`, beside the queries of key_states.sql.

-- The limit bounds the cost of a key that is flooded with drafts.
-- name: get_pending_claims
select n, value, is_retraction
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select value, is_retraction is true as is_retraction from (
        select * from memory_draft where subject = keys.subject and matches_scope(scope, keys.scope) and field = keys.field
        order by draft_id + 0 desc limit 1000
    ) as draft
    where (select true from ledger where draft_id = draft.draft_id and kind = 'evaluation') is null
    union
    select value, (select is_retraction from memory_draft where draft_id = pending.draft_id) is true
    from get_pending_reads(keys.subject, keys.field, keys.scope) as pending where value is not null
) as claim;

-- name: get_unmatched_drafts
select n, draft_id, value, (select source_id from memory_draft where draft_id = unmatched.draft_id), accepted_at
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from unmatched_draft
    where subject = keys.subject and matches_scope(scope, keys.scope) and field = keys.field
    offset 0
) as unmatched;
