-- `requeue`: demoted facts become drafts again.

-- name: insert_ledger_row
insert into ledger (kind, actor, detail) values ('requeue', 'admin:' || session_user, %(detail)s);

-- The unreleased facts that a read demoted.
-- name: collect_demotions
create temporary table demoted on commit drop as
select demotion.ledger_id, subject, field, scope, value
from memory_quarantine as demotion
where quarantined_at >= %(since)s and served_from is not null and released_at is null
  and field = any (%(fields)s::text[])
  and (select system is not null and reason_code <> 'DROP_REVIEWED' from ledger where ledger_id = demotion.ledger_id);

-- Tombstones from a review or an owner's write are not deleted.
-- name: release_demotions
with deleted_tombstone as (
    delete from tombstone using demoted
    where tombstone.subject = demoted.subject and matches_scope(tombstone.scope, demoted.scope)
      and tombstone.ledger_id = demoted.ledger_id
), deleted_restoration as (
    delete from pending_read as pending using demoted
    where pending.subject = demoted.subject and matches_scope(pending.scope, demoted.scope)
      and pending.field = demoted.field and pending.value = demoted.value and cause = 'restoration'
)
update memory_quarantine set released_at = clock_timestamp() from demoted
where memory_quarantine.ledger_id = demoted.ledger_id;

-- The latest demotion of each key and value supplies the source. A draft from the system itself would be dropped as an
-- echo, so an adopted fact's `system:NAME` becomes `adoption:NAME`.
-- name: list_released_values
select distinct on (subject, field, scope, value) subject, field, scope, value,
       regexp_replace(source_id, '^system:', 'adoption:') as source_id
from demoted join (select ledger_id, source_id from memory_quarantine) as origin using (ledger_id)
where not exists (select from get_fact(subject, field, scope, demoted.value) as fact where fact.value = demoted.value)
order by subject, field, scope, value, ledger_id desc;

-- No rate limit applies: the admin inserts these, under their original sources.
-- name: insert_drafts
with draft as (
    insert into memory_draft (accepted_at, root_hash, subject, field, scope, value, canonical, source_id, claimed_subject)
    select statement_timestamp(), 0, target, field, scope, input_text, nullif(value, input_text), source_id, nullif(subject, target)
    from unnest(%(subject)s::text[], %(field)s::text[], %(scope)s::text[], %(input_text)s::text[], %(value)s::text[],
                %(source_id)s::text[]) as input (subject, field, scope, input_text, value, source_id),
         resolve_subject(subject, scope) as target
    returning draft_id, subject, field
)
insert into queue (field, shard, accepted_at, is_new, draft_ids)
select field, get_shard_id(subject), statement_timestamp(), true, array_agg(draft_id) from draft group by 1, 2;
