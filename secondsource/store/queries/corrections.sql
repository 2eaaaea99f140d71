-- An admin's corrections to lineage. A null `scope` or `scopes` selects every scope.

-- name: is_known
select exists (
    select from lineage
    where (source_id = %(source_id)s and (scope = '' or scope <> '') or parent_id = %(source_id)s)
      and scope in ('', coalesce(%(scope)s, scope))
) or exists (select from memory_draft where source_id = %(source_id)s and scope = coalesce(%(scope)s, scope));

-- name: insert_revocation
insert into blocked_source (source_id, reason, scope)
select %(source_id)s, 'revoked', coalesce(%(scope)s, '')
where not exists (select from blocked_source where source_id = %(source_id)s and scope = '' and reason = 'revoked')
on conflict (source_id, left(scope, 100), compute_long_name_digest(scope))
do update set reason = 'revoked' where blocked_source.reason <> 'revoked';

-- name: end_revocations
with ended as (
    delete from blocked_source where source_id = %(source_id)s and reason = 'revoked' and scope = any (%(scopes)s::text[])
    returning source_id, scope
)
insert into ledger (kind, actor, source_id, scope)
select 'revocation_ended', 'admin:' || session_user, source_id, nullif(scope, '') from ended order by scope;

-- name: list_descendants_in_copy
with recursive descendant (name) as (
    select unnest(%(source_ids)s::text[]) collate "C"
    union
    select source_id from descendant, lateral (select source_id from edge_copy where parent_id = name offset 0) as child
)
select name from descendant;

-- name: collect_affected_drafts
create temporary table affected_draft on commit drop as
select draft_id, subject, field, scope from memory_draft
where source_id in (select unnest(%(source_ids)s::text[]))
  and (%(scopes)s::text[] is null or scope = any (%(scopes)s::text[]));

-- name: resume_affected_drafts
select resume_drafts_awaiting_quorum(array(select draft_id from affected_draft));

-- The facts that rest on their sources alone, on the affected keys of one partition.
-- name: list_affected_facts
select key.subject, key.field, key.scope, fact.value
from (
    select distinct subject, field, scope from affected_draft
    where abs(hashtext(subject || scope)::bigint) %% %(partition_count)s = %(partition)s
) as key, get_fact(key.subject, key.field, key.scope) as fact
where get_basis_rank(basis) <= get_basis_rank('PROMOTE_SELF_ATTESTED');

-- name: demote_facts
insert into ledger (kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor)
select demotion.*, %(actor)s
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[], %(values)s::text[]) as key (subject, field, scope, value),
     get_fact(key.subject, key.field, key.scope, key.value) as fact, build_demotion_row(fact, %(reason_code)s) as demotion;

-- name: list_affected_keys
select distinct subject, field, scope from affected_draft
where field = any (%(fields)s::text[]) and abs(hashtext(subject || scope)::bigint) %% %(partition_count)s = %(partition)s;

-- The columns after `n` are the attributes of `PastDecision`. A reopening cancels its own rows and its ruling's.
-- name: get_past_decisions
select n, ledger_id, kind, reason_code::text, actor, decided_at, coalesce(read_time, decided_at), asserted_value, source_id,
       coalesce(accepted_at, decided_at), draft_id, is_retraction, tombstone_at is not null
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select *, max(ledger_id) filter (where kind = 'reopening') over (partition by cited_case_id) as reopening_id
    from ledger where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope)
) as entry
where reason_code is not null and ledger_id > coalesce(reopening_id, 0) and not exists (select from get_draft_copy(draft_id))
order by ledger_id;

-- A case that asks only about values that are now facts has been answered.
-- name: close_answered_cases
select close_cases(array(
    select case_id
    from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) as key (subject, field, scope),
         get_open_case_id(key.subject, key.field, key.scope) as open_case_id
    join review_case on case_id = open_case_id
    where reason_code in ('DROP_CONFLICTS_VERIFIED', 'DROP_TOMBSTONED')
      and candidates <@ array(select value from get_fact(key.subject, key.field, key.scope))
));

-- A value that was demoted and promoted again has not changed.
-- name: list_fact_changes
select subject, field, scope, asserted_value, case when bool_or(kind = 'demotion') then 'demoted' else 'restored' end
from ledger where ledger_id > %(ledger_id)s and (kind = 'demotion' or is_promotion(reason_code))
group by 1, 2, 3, 4 having bool_or(kind = 'demotion') <> bool_or(kind <> 'demotion')
order by 1, 2, 3, 5, 4;
