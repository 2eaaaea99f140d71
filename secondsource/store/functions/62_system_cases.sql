-- A reviewer's ruling on a case about a system: a hold or a reverted export.

-- Records the ruling on the closed case `of_case`. An approval ends a hold, and makes the facts of its fields due.
create function resolve_incidents(of_case review_case, approves boolean, actor_name text, note text) returns void
language plpgsql as $$
declare
    field_names text[] := array(select field from incident where case_id = of_case.case_id);
begin
    insert into ledger (kind, reason_code, actor, system, subject, field, scope, decided_at, detail)
    values (
        'review', case when approves then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end, actor_name,
        of_case.system, '', '', '', of_case.closed_at, jsonb_strip_nulls(jsonb_build_object(
            'case_id', of_case.case_id, 'note', note, 'held', (select size from get_case_version(of_case))
        ))
    );
    update incident set is_approved = approves, ruled_at = of_case.closed_at where case_id = of_case.case_id;
    if approves and of_case.kind = 'hold' then
        perform end_incidents(of_case.system, 'hold', field_names, 'infinity');
        update control_sample set approved_at = of_case.closed_at, sampled_at = null, is_waiting = false
        where field = any (field_names);
        insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
        select 'approved_hold', now(), now(), subject, field, scope, member from memory_readonly where field = any (field_names);
    end if;
end $$;

-- Writes what the rules decided for the held facts of `of_case_id` up to `last_held_id`, in the transaction that
-- approved the case. `outcomes_json` has, for each `held_id`, its ledger `rows` and its pending `reads`. Keys, values
-- and reads come from the held facts, so the reviewer role can change nothing else through this function.
create function apply_approved_hold(of_case_id bigint, last_held_id bigint, outcomes_json jsonb) returns void
language plpgsql security definer set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    approval record;
    settings jsonb := (select document -> 'fields' from policy where version = (select get_policy_version()));
begin
    select system, resolved_at, 'reviewer:' || reviewer as actor into approval
    from review_case join case_resolution using (case_id)
    where case_id = of_case_id and kind = 'hold' and outcome = 'approved' and resolved_at >= now();
    if not found then
        raise insufficient_privilege using message = 'of_case_id must be a hold that this transaction has approved';
    end if;
    with held as materialized (
        select held.*, fact.member, fact.source_id, fact.accepted_at, fact.precise_value as fact_precise_value, rows, reads
        from jsonb_to_recordset(outcomes_json) as outcome (held_id bigint, rows jsonb, reads jsonb), lateral (
            select * from held_fact where case_id = of_case_id and held_id = outcome.held_id offset 0
        ) as held, get_fact(held.subject, held.field, held.scope, held.value) as fact
        where fact.value = held.value
    ), answered as (
        delete from pending_read where read_id = any (array(
            select read_id from held, get_pending_reads(held.subject, held.field, held.scope) as pending
            where pending.member = held.member and cause in ('approved_hold', 'forced', 'kept')
        ))
    ), scheduled as (
        insert into pending_read (cause, started_at, due_at, min_read_time, last_reason, subject, field, scope, member, value, precise_value)
        select cause, approval.resolved_at, due_at, min_read_time, last_reason, subject, field, scope, member,
               case cause when 'restoration' then value end, case cause when 'restoration' then fact_precise_value end
        from held, jsonb_to_recordset(reads) as pending (cause text, due_at timestamptz, min_read_time timestamptz, last_reason reason_code)
        where cause in ('restoration', 'kept')
    )
    insert into ledger (
        kind, reason_code, opens_case, keeps_fact, tombstone_at, subject, field, scope, source_id, accepted_at, asserted_value,
        previous_value, observed_value, read_time, system, actor, decided_at, detail
    )
    select kind, entry.reason_code, opens_case, keeps_fact, case kind when 'demotion' then coalesce(read_time, seen_at) end,
           subject, field, scope,
           case when is_adoption then normalize_name('system:' || approval.system) else source_id end,
           case when is_adoption then approval.resolved_at else accepted_at end,
           case when is_adoption then observed_value else value end, value, observed_value, read_time,
           approval.system, approval.actor, approval.resolved_at,
           jsonb_strip_nulls(jsonb_build_object('case_id', of_case_id, 'precise_value', case when is_adoption then precise_value end))
    from held, jsonb_to_recordset(rows) as entry (
        kind text, reason_code reason_code, asserted_value text, opens_case boolean, keeps_fact boolean
    ), lateral (select kind = 'adoption' as is_adoption) as flag
    where case when is_adoption then asserted_value = observed_value and rows @> '[{"kind": "demotion"}]'
                    and settings -> field ->> 'on_change' = 'adopt'
                    and (not is_promotion(entry.reason_code)
                         or entry.reason_code::text = 'PROMOTE_ADOPTED' and (settings -> field -> 'high_impact') is distinct from 'true')
               else kind in ('demotion', 'reverification') and entry.reason_code = held.reason_code end
    order by is_adoption, held_id;
    delete from held_fact where case_id = of_case_id and held_id <= last_held_id;
    perform apply_ledger(array(select shard from shard), null);
end $$;
