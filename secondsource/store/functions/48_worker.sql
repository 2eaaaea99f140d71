-- Notifying a worker of new work, and waiting for its pass.

-- A transaction that has notified holds a server-wide lock while it commits. So only the first writer after
-- request_notification notifies, and none does if no worker runs.
create function notify_worker() returns void language plpgsql as $$
begin
    if (select last_value from worker_wait_flag) = 1 then
        perform setval('worker_wait_flag', 0), pg_notify('secondsource_work', '');
    end if;
end $$;

-- Makes the next writer call pg_notify. A writer that has passed notify_worker and not yet committed sends nothing.
create function request_notification() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    perform setval('worker_wait_flag', 1) from worker_wait_flag where last_value = 0;
end $$;

-- Whether the draft `draft_id` has been through a pass whose rows are applied. A draft that the pass left awaiting a
-- quorum or the end of a hold counts too, so the result reveals no verdict. It is false for a draft outside the login's scope.
create function is_draft_settled(draft_id bigint) returns boolean language plpgsql stable security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set jit = off as $$
declare
    of_draft_id bigint := draft_id;
    bound_scope text := get_bound_scope();
    draft record;
    evaluated_at timestamptz;
begin
    select subject, field, scope, get_shard_id(subject) as shard into draft from memory_draft
    where memory_draft.draft_id = of_draft_id and scope = coalesce(bound_scope, scope);
    if not found then
        return false;
    end if;
    select decided_at into evaluated_at from ledger where ledger.draft_id = of_draft_id and kind = 'evaluation';
    if not found and not exists (
        select from draft_awaiting_quorum as waiting where waiting.draft_id = of_draft_id
        union all
        select from queue
        where exists (select from incident where kind = 'hold' and field = draft.field)
          and field = draft.field and not is_new and shard = draft.shard and of_draft_id = any (draft_ids)
    ) then
        return false;
    end if;
    -- The pass's other rows on the key count too: an evaluation can have no effect itself, beside a demotion.
    return not exists (
        select from unapplied, get_ledger_rows(demotions || promotions || others) as entry
        where unapplied.shard = draft.shard and unapplied.field = draft.field
          and entry.subject = draft.subject and entry.scope = draft.scope
          and entry.decided_at <= coalesce(evaluated_at, 'infinity')
    );
end $$;

-- Polls is_draft_settled for up to `timeout`. Call it after the claim has committed, in a read committed transaction.
create function wait_until_settled(draft_id bigint, timeout interval) returns boolean language plpgsql
set search_path = secondsource, pg_temp as $$
declare
    started_at timestamptz := clock_timestamp();
    elapsed interval;
begin
    if (timeout >= interval '0') is not true then
        raise invalid_parameter_value using message = 'timeout must be an interval of zero or more, such as ''2 s''';
    end if;
    while not is_draft_settled(draft_id) loop
        elapsed := clock_timestamp() - started_at;
        if elapsed >= timeout or draft_id is null then
            return false;
        end if;
        perform pg_sleep_for(least(greatest(elapsed / 10, '2 ms'), '250 ms', timeout - elapsed));
    end loop;
    return true;
end $$;
