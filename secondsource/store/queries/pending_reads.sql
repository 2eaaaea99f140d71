-- Pending reads, and the keys with which a system is probed.

-- name: get_pending_reads
select n, keys.subject, keys.field, keys.scope, cause, started_at, due_at, min_read_time, attempt_count, member,
       last_reason::text, draft_id, value, precise_value, read_id
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
     get_pending_reads(keys.subject, keys.field, keys.scope);

-- A demoted fact's source and time of acceptance are in its demotion's row, which commits with the restoration.
-- After a change of route, the fact is still served, and they are in its last promotion's row.
-- name: list_rechecks
select read_id, draft_id, subject, field, scope, coalesce(precise_value, value), source_id, accepted_at
from pending_read as pending left join lateral (
    select source_id, accepted_at from ledger
    where pending.draft_id is null and ledger.subject = pending.subject and matches_scope(ledger.scope, pending.scope)
      and ledger.field = pending.field and (
          kind = 'demotion' and previous_value = pending.value or is_promotion(reason_code) and asserted_value = pending.value
      )
    order by ledger_id + 0 desc limit 1
) as demotion on true
where read_id = any ((select %s::bigint[])::bigint[]) order by read_id;

-- name: make_facts_due
insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
select 'forced', now(), now(), fact.subject, fact.field, fact.scope, fact.member
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[], %(members)s::text[]) as key (subject, field, scope, member),
     get_fact(key.subject, key.field, key.scope, key.member) as fact
where not exists (select from get_pending_reads(key.subject, key.field, key.scope) where cause = 'forced' and member = fact.member);

-- A row that another transaction has locked is being replaced, and is skipped.
-- name: resume_for_newer_data
with resumed as (update read_batch set resumed = true where system = %(system)s and stopped and not resumed)
update pending_read set min_read_time = null where read_id = any (array(
    select read_id from pending_read
    where read_id = any (array(select read_id from list_waiting_reads(%(fields)s::text[], %(newest)s))) for update skip locked
));

-- Picked at random, so that no one key speaks for all.
-- name: sample_waiting_key
select subject, field, scope from (
    select * from list_waiting_reads(%s::text[], 'infinity') where due_at <= now() limit 100
) as waiting
order by random() limit 1;

-- name: sample_queued_keys
select subject, field, scope from (
    select draft_ids[1 + floor(random() * cardinality(draft_ids))] as id from queue
    where field = any (%s::text[]) order by random() limit %s
) as queued, lateral (select * from memory_draft where draft_id = id offset 0) as draft;

-- name: get_latest_fact_keys
select subject, field, scope from unnest(%(fields)s::text[]) as name, lateral (
    select * from memory_readonly where field = name order by verified_at desc limit %(key_count)s
) as fact
order by verified_at desc limit %(key_count)s;
