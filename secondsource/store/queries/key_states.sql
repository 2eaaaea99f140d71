-- What the store holds on a batch's keys. Each lookup is lateral, behind `offset 0`, so that it probes an index
-- whatever the statistics say. The columns after `n` are the attributes of a record in rules/records.py.

-- name: get_drafts
select subject, field, scope, value, source_id, accepted_at, draft_id, is_retraction is true
from memory_draft where draft_id = any ((select %s::bigint[])::bigint[]) order by draft_id;

-- A table whose rows are deleted in bulk is tested through its index, since a scan would read its dead rows.
-- name: list_nonempty_tables
select array[
    'memory_draft',
    (select 'memory_readonly' from memory_readonly limit 1),
    (select 'review_case' from review_case limit 1),
    (select 'tombstone' from tombstone limit 1),
    (select 'ruling' from ruling limit 1),
    (select 'draft_awaiting_quorum' where (select max(draft_id) from draft_awaiting_quorum) is not null),
    (select 'pending_read' where (select max(read_id) from pending_read) is not null),
    (select 'unmatched_draft' where (select max(draft_id) from unmatched_draft) is not null)
];

-- name: get_facts
select n, value, source_id, accepted_at, verified_at, basis::text, member, precise_value, last_reason::text
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
     get_fact(keys.subject, keys.field, keys.scope);

-- name: get_tombstones
select n, value, dated, is_retraction, ledger_id, case when is_retraction then (
    select source_id from ledger where ledger_id = tombstone.ledger_id and ledger.is_retraction
) end
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from tombstone where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) offset 0
) as tombstone;

-- name: get_open_cases
select n, case_id, reason_code::text, candidates, member, array(
    select distinct entry.reason_code::text
    from get_ledger_rows(array(select ledger_id from case_row where case_id = open_case.case_id)) as entry
    where open_case.system is not null
)
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
     get_open_case_id(keys.subject, keys.field, keys.scope) as open_case_id,
     lateral (select * from review_case where case_id = open_case_id offset 0) as open_case;

-- name: get_rulings
select n, asserted_value, observed_value, same
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from ruling where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) offset 0
) as ruling
order by ruled_at;
