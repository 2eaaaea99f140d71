-- Table locks, and moving pending drafts between tables. Locks are taken in this order: pipeline_lock, intake_lock, planning_lock,
-- a batch, shards, chain_lock.

-- Until the transaction ends, the policy, revocations and erasures stay as they are.
create function acquire_pipeline_lock() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    lock table pipeline_lock in row share mode;
end $$;

-- One run at a time plans a pass.
create function acquire_planning_lock() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    lock table pipeline_lock in row share mode;
    lock table planning_lock in exclusive mode;
end $$;

-- The key of an advisory lock. The seed keeps other logins from taking it first.
create function get_lock_key(name text) returns bigint language sql stable
return hashtextextended(name, (select hash_seed from store));

create function enqueue_drafts(ids bigint[]) returns void language sql begin atomic
    insert into queue (field, shard, accepted_at, draft_ids)
    select draft.field, get_shard_id(draft.subject), draft.accepted_at, array_agg(id)
    from unnest(ids) as id, lateral (select * from memory_draft where draft_id = id offset 0) as draft
    group by 1, 2, 3;
end;

-- Removes the drafts `ids`, which are in `shards`, from the queue.
create function dequeue_drafts(ids bigint[], shards smallint[]) returns void language plpgsql
set enable_nestloop = off as $$
begin
    with affected as (
        select entry_id, is_new, date_trunc('hour', accepted_at) as hour, field, count(erased_id) as dropped_count,
               array_agg(id) filter (where erased_id is null) as remaining_ids
        from queue cross join unnest(draft_ids) as id left join unnest(ids) as erased_id on erased_id = id
        where shard = any (shards) group by entry_id having count(erased_id) > 0
    ), updated as (
        update queue set draft_ids = remaining_ids from affected
        where queue.entry_id = affected.entry_id and remaining_ids is not null
    ), deleted as (
        delete from queue using affected where queue.entry_id = affected.entry_id and remaining_ids is null
    )
    -- No pass will count these among the arrivals.
    insert into arrival as total (hour, field, drafts, keys)
    select hour, field, sum(dropped_count), 0 from affected where is_new group by 1, 2
    on conflict (hour, field) do update set drafts = total.drafts + excluded.drafts;
end $$;

-- The fields that have entries in the queue, by one index probe each. The policy may no longer have such a field.
create function list_ready_fields() returns table (field text, system text) language sql stable begin atomic
    with recursive ready (name) as (
        (select field from queue order by field limit 1)
        union all
        select (select field from queue where field > name order by field limit 1)
        from ready where name is not null
    )
    select name, system from ready left join field using (name) where name is not null;
end;

-- Those of `systems`, in which null stands for the fields that have no system.
create function list_queued_fields(systems text[]) returns text[] language sql stable
return array(select field from list_ready_fields() where array_position(systems, system) is not null);

-- A batch is held in memory, so it has at most about 20 MB of text, however few claims that is.
create function compute_batch_count(claim_count bigint, bytes_per_claim numeric, batch_size integer) returns integer language sql immutable
return least(256, ceil(greatest(claim_count::numeric / batch_size, claim_count * bytes_per_claim / 20e6)));

-- Returns the batches' drafts to the queue, and discards their reads.
create function release_batches(ids bigint[]) returns void language plpgsql
set search_path = secondsource, pg_temp as $$
begin
    perform enqueue_drafts(draft_ids) from batch where batch_id = any (ids);
    delete from batch where batch_id = any (ids);
end $$;

-- Queues drafts that wait for a quorum, so that the next pass evaluates them again.
create function resume_drafts_awaiting_quorum(ids bigint[]) returns void language sql begin atomic
    with resumed as (delete from draft_awaiting_quorum where draft_id = any (ids) returning draft_id)
    select enqueue_drafts(array(select draft_id from resumed));
end;

-- For an admin's change: waits for open transactions of writers and runs, then excludes them until the transaction ends.
-- Afterwards every ledger row is applied, and every pending draft is in queue or draft_awaiting_quorum.
create function lock_store() returns void language plpgsql set search_path = secondsource, pg_temp as $$
begin
    lock table pipeline_lock in exclusive mode;
    lock table intake_lock in exclusive mode;
    perform apply_ledger(array(select shard from shard), null);
    perform release_batches(array(select batch_id from batch));
    update queue set screened = false where screened;
end $$;

create or replace view pending_count as
select (select coalesce(sum(cardinality(draft_ids)), 0) from queue)
     + (select coalesce(sum(cardinality(draft_ids)), 0) from batch)
     + (select count(*) from draft_awaiting_quorum) as drafts;
