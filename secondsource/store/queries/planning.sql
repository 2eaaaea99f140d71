-- Selects a pass's work. The caller holds the planning lock. In `systems`, null stands for the drafts that need no read.

-- Keys read within the period, keys that unread batches are about to read, and the samples that wait for room.
-- name: get_budget_use
select job, sum(keys) from (
    select job, keys from budget_use where system = %(system)s and used_at > now() - %(period)s
    union all
    select job, size from batch where system = %(system)s and reads is null
    union all
    select 'sample', size from control_sample join field on name = field where system = %(system)s and is_waiting
) as used
group by job;

-- name: count_arrivals
with seen as (
    update queue set is_new = false
    where is_new and field = any ((select list_queued_fields(%(systems)s::text[]))::text[])
    returning *
),
draft as (select date_trunc('hour', accepted_at) as hour, field, draft_ids from seen),
keyed as (
    select hour, field, count(distinct (subject, scope)) as keys
    from draft, unnest(draft_ids) as id, lateral (select subject, scope from memory_draft where draft_id = id offset 0) as key
    where field = any (%(budgeted_fields)s::text[]) group by 1, 2
)
insert into arrival as total (hour, field, drafts, keys)
select hour, field, drafts, coalesce(keys, drafts)
from (select hour, field, sum(cardinality(draft_ids)) as drafts from draft group by 1, 2) as counted
left join keyed using (hour, field)
on conflict (hour, field) do update set drafts = total.drafts + excluded.drafts, keys = total.keys + excluded.keys;

-- A row that another transaction has locked is left for the next pass.
-- name: delete_expired_state
with old_use as (
    delete from budget_use where system = any (array(select distinct system from field)) and used_at < now() - interval '8 days'
),
old_drafts as (
    delete from unmatched_draft where draft_id = any (array(
        select draft_id from unmatched_draft where accepted_at < now() - %(guessing_window)s
        order by accepted_at for update skip locked
    ))
)
delete from pending_read where read_id = any (array(
    select read_id from pending_read where value is not null and started_at < now() - %(pending_for)s
    order by started_at for update skip locked
));

-- Drafts that are to expire, and a bounded share of those that a new edge may have given a root.
-- name: resume_drafts_awaiting_quorum
select resume_drafts_awaiting_quorum(
    array(select draft_id from draft_awaiting_quorum where accepted_at < now() - %(pending_for)s for update skip locked)
    || array(select draft_id from draft_awaiting_quorum where checked_at is not null order by checked_at limit 1000 for update skip locked)
);

-- name: list_queued_groups
select field, array_agg(entry_id), sum(cardinality(draft_ids)) from queue
where accepted_at >= coalesce(%(start)s, timestamptz '-infinity') and accepted_at < coalesce(%(end)s, timestamptz 'infinity')
  and field = any ((select list_queued_fields(%(systems)s::text[]))::text[])
group by field, shard order by max(accepted_at) desc, 3;

-- name: list_unscreened_entries
select array_agg(entry_id) from queue where entry_id = any (%(entry_ids)s::bigint[]) and not screened
group by entry_id / 2000;

-- name: mark_screened
with marked as (update queue set screened = true where entry_id = any (%(entry_ids)s::bigint[]) returning draft_ids)
select array(select unnest(draft_ids) from marked);

-- Roots take turns, and each root's keys go oldest first. Drafts that share a key share its read.
-- name: select_drafts_round_robin
with key as (
    select array_agg(id) as ids, min(id) as oldest, (array_agg(root_hash order by id))[1] as root_hash
    from queue, unnest(draft_ids) as id,
         lateral (select subject, scope, root_hash from memory_draft where draft_id = id offset 0) as draft
    where entry_id = any (%(entry_ids)s::bigint[])
    group by subject, field, scope
), selected as (
    select ids from key order by row_number() over (partition by root_hash order by oldest), oldest limit %(max_keys)s
)
select array(select unnest(ids) from selected), (select count(*) from selected);

-- name: split_entries
with parted as (
    select entry_id, array_agg(id) filter (where selected is not null) as moved_ids,
           array_agg(id) filter (where selected is null) as other_ids
    from queue cross join unnest(draft_ids) as id left join unnest(%(draft_ids)s::bigint[]) as selected on selected = id
    where entry_id = any (%(entry_ids)s::bigint[])
    group by entry_id having count(selected) > 0
), kept as (
    update queue set draft_ids = other_ids from parted where queue.entry_id = parted.entry_id and other_ids is not null
), emptied as (
    delete from queue using parted where queue.entry_id = parted.entry_id and other_ids is null
), added as (
    insert into queue (field, shard, accepted_at, draft_ids)
    select field, shard, accepted_at, moved_ids from parted join queue using (entry_id)
    returning entry_id
)
select array(select entry_id from added);

-- The due rechecks that no batch holds, the longest due first. Those of one key share a read.
-- name: select_due_rechecks
with due as (
    select read_id, due_at, subject, field, scope from list_due_reads(%(fields)s::text[], '{recheck,restoration}')
    where started_at >= coalesce(%(start)s, timestamptz '-infinity') and started_at < coalesce(%(end)s, timestamptz 'infinity')
      and started_at > now() - %(pending_for)s
      and not exists (select from (select unnest(recheck_ids) as id from batch) as planned where id = read_id)
)
select array(select unnest(ids) from (
    select array_agg(read_id) as ids from due group by subject, field, scope
    order by min(due_at), min(read_id) limit %(max_keys)s::bigint
) as selected);

-- A shard is never split, so all of a key's drafts and rechecks are evaluated together.
-- name: create_draft_batches
with dequeued as (delete from queue where entry_id = any (%(entry_ids)s::bigint[]) returning *),
rechecked as (
    select read_id, get_shard_id(subject) as shard, octet_length(subject) + octet_length(scope) + octet_length(value) as width
    from pending_read where read_id = any (%(recheck_ids)s::bigint[])
),
sample as (
    select avg(octet_length(subject) + octet_length(scope) + octet_length(value) + octet_length(source_id)) as width
    from (select draft_ids from dequeued order by -ln(1 - random()) / cardinality(draft_ids) limit 200) as entry, lateral (
        select * from memory_draft where draft_id = draft_ids[(cardinality(draft_ids) + 1) / 2] offset 0
    ) as draft
),
size as (
    select compute_batch_count(
        (select coalesce(sum(cardinality(draft_ids)), 0) from dequeued) + (select count(*) from rechecked),
        greatest((select width from sample), (select avg(width) from rechecked)), %(batch_size)s::integer
    ) as batch_count
),
added as (
    insert into batch (job, system, shards, size, draft_ids, recheck_ids)
    select 'promote', %(system)s::text, array(select generate_series(min(shard), max(shard), 1)), count(*),
           coalesce(array_agg(id order by id) filter (where not is_recheck), '{}'),
           coalesce(array_agg(id order by id) filter (where is_recheck), '{}')
    from (
        select shard::integer, false as is_recheck, unnest(draft_ids) as id from dequeued
        union all
        select shard, true, read_id from rechecked
    ) as claim
    group by shard * (select batch_count from size) / 256
    returning batch_id, draft_ids, recheck_ids
)
select batch_id, cardinality(draft_ids), cardinality(recheck_ids) from added;
