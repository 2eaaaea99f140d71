-- The batches of a pass.

-- name: list_batches
select batch_id, size, system, case when system is not null and reads is null then 'read' else 'evaluate' end from batch
where job = %s order by batch_id;

-- name: list_batches_in_window
select batch_id from batch
where job = 'promote' and not exists (
    select from (
        select unnest(draft_ids) as id
        union all
        select draft_id from pending_read where read_id = any (recheck_ids)
    ) as claim, lateral (select accepted_at from memory_draft where draft_id = id offset 0) as draft
    where not accepted_at <@ tstzrange(%(start)s, %(end)s)
);

-- name: get_batch
select batch_id, job, system, planned_at, shards, draft_ids, recheck_ids, subjects, fields, scopes, members, reads from batch
where batch_id = %s;

-- name: release_unread_batches
select release_batches(array(
    select batch_id from (
        select batch_id from batch where system = %s and reads is null and batch_id <> %s for update skip locked
    ) as unread
    where pg_try_advisory_xact_lock(get_lock_key('batch ' || batch_id))
));

-- name: count_unapplied_rows
select shard, sum(cardinality(demotions) + cardinality(promotions) + cardinality(others)) from unapplied
group by shard having bool_or(%(is_all)s or exists (
    select from unnest(demotions || promotions || others) as id,
                lateral (select accepted_at from ledger where ledger_id = id offset 0) as verdict
    where accepted_at <@ tstzrange(%(start)s, %(end)s)
))
order by shard;
