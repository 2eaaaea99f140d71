-- The batches of a pass. A worker holds a batch by a session's advisory lock, so that it can read a system outside any
-- transaction. An admin's change deletes every batch, held or not, and the worker then discards its reads.

-- name: list_batches
select batch_id, size, system from batch
where job = %(job)s and case %(stage)s when 'read' then system is not null and reads is null else held_fields is not null end
order by batch_id;

-- name: list_batches_in_window
select batch_id from batch
where job = 'promote' and not exists (
    select from (
        select unnest(draft_ids) as id
        union all
        select draft_id from recheck where recheck_id = any (recheck_ids)
    ) as claim, lateral (select accepted_at from memory_draft where draft_id = id offset 0) as draft
    where not accepted_at <@ tstzrange(%(start)s, %(end)s)
);

-- name: acquire_pipeline_lock
select acquire_pipeline_lock();

-- name: get_batch
select batch_id, job, system, planned_at, shards, size, held_fields, reads is not null from batch
where batch_id = %(batch_id)s for update;

-- name: get_claim_ids
select draft_ids, recheck_ids from batch where batch_id = %(batch_id)s;

-- name: get_fact_keys
select subject, field, scope, member as asserted
from batch, unnest(subjects, fields, scopes, members) as key (subject, field, scope, member) where batch_id = %(batch_id)s;

-- name: get_reads
select reads from batch where batch_id = %(batch_id)s;

-- name: save_reads
update batch set reads = %(reads)b, draft_ids = case when %(unread_ids)s::bigint[] = '{}' then draft_ids else array(
    select unnest(draft_ids) except select unnest(%(unread_ids)s::bigint[]) order by 1
) end
where batch_id = %(batch_id)s
returning enqueue_drafts(%(unread_ids)s::bigint[]);

-- name: release_batch
select release_batches(array[%(batch_id)s::bigint]);

-- name: release_unread_batches
select release_batches(array(
    select batch_id from (
        select batch_id from batch where system = %(system)s and reads is null and batch_id <> %(batch_id)s
        for update skip locked
    ) as unread
    where pg_try_advisory_xact_lock(get_lock_key('batch ' || batch_id))
));

-- name: delete_batch
delete from batch where batch_id = %(batch_id)s;

-- name: list_read_passes
select system, planned_at, array_agg(batch_id) from batch where held_fields is null
group by job, system, planned_at having every(reads is not null) order by planned_at;

-- name: set_held_fields
update batch set held_fields = %(held_fields)s where batch_id = any (%(batch_ids)s);

-- name: defer_drafts
select enqueue_drafts(%(draft_ids)s::bigint[], array(
    select timestamptz 'epoch' + microseconds * interval '1 microsecond' from unnest(%(newer_than)s::bigint[]) as microseconds
));

-- name: count_unapplied_rows
select shard, sum(cardinality(demotions) + cardinality(promotions) + cardinality(others)) from unapplied
group by shard order by shard;

-- name: list_unapplied_shards_in_window
select distinct shard from unapplied
where exists (
    select from unnest(demotions || promotions || others) as id,
                lateral (select accepted_at from ledger where ledger_id = id offset 0) as verdict
    where accepted_at <@ tstzrange(%(start)s, %(end)s)
);

-- name: count_pending_drafts
select drafts from pending_count;
