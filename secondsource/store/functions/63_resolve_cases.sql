-- The function through which the reviewer role resolves cases.

-- Resolves each case of `decisions_json`, an array of `case_decision`, at most once. Returns the cases that it refused.
create function resolve_cases(decisions_json jsonb, reviewer_name text, note text, is_bulk boolean, policy_version integer)
returns table (refused_case_id bigint, error_code text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_custom_plan set jit = off set work_mem = '64MB' as $$
declare
    decisions case_decision[] := array(
        select decision from jsonb_populate_recordset(null::case_decision, decisions_json) as decision
    );
    actor_name text := 'reviewer:' || reviewer_name;
    shards smallint[];
    fields text[];
    refused_case_ids bigint[];
    error_codes text[];
    reading_decisions case_decision[];
    key_decisions case_decision[];
    decision_time timestamptz;
begin
    if coalesce(trim(reviewer_name), '') = '' then
        raise invalid_parameter_value using message = 'reviewer_name must not be empty';
    end if;
    perform acquire_pipeline_lock();
    select array_agg(distinct get_shard_id(subject)), array_agg(distinct field) into shards, fields
    from unnest(decisions) join review_case using (case_id);
    -- A running pass may add to a hold from any shard.
    if exists (select from unnest(decisions) join review_case using (case_id) where kind <> 'key') then
        shards := array(select shard from shard);
        fields := null;
    end if;
    perform apply_ledger(shards, fields);
    -- The pipeline can close a case about a system without holding any shard lock.
    perform from review_case where case_id in (select case_id from unnest(decisions)) and kind <> 'key' for update;
    decision_time := clock_timestamp();

    select coalesce(array_agg(case_id) filter (where error is not null), '{}'),
           array_agg(error) filter (where error is not null), array_agg(decision) filter (where error is null)
    into refused_case_ids, error_codes, decisions
    from (
        select decision.case_id, decision, coalesce(get_case_error(review_case, size, mark, is_bulk), case
            when policy_version is distinct from get_policy_version() then 'new_policy'
            when approves is null or kind = 'key' and approves <> coalesce(length(value) between 1 and 4096, false) then 'no_value'
            when retracts and not exists (select from get_fact(subject, field, scope, member)) then 'no_fact'
        end) as error
        from unnest(decisions) as decision left join review_case using (case_id) offset 0
    ) as validated;

    -- An approval that replaces the case's own member adds none.
    select refused_case_ids || array_agg(case_ids[excess]), error_codes || array_agg('max_members'::text)
    into refused_case_ids, error_codes
    from (
        select array_agg(case_id) as case_ids, array_agg(subject) as subjects, array_agg(field) as field_names,
               array_agg(scope) as scopes, array_agg(value) as new_values
        from unnest(decisions) join review_case using (case_id)
        where member <> '' and approves and not exists (select from get_fact(subject, field, scope, member))
    ) as approval, list_excess_members(subjects, field_names, scopes, new_values) as excess;
    decisions := array(select decision from unnest(decisions) as decision where case_id not in (select unnest(refused_case_ids)));

    select array_agg(decision) filter (where is_reading), array_agg(decision) filter (where not is_reading)
    into reading_decisions, key_decisions
    from (
        select decision, is_correction is not true and (not approves or value = any (candidates))
               and is_reading_case(review_case) as is_reading
        from unnest(decisions) as decision join review_case using (case_id) where kind = 'key' offset 0
    ) as classified;
    perform resolve_keys(key_decisions, actor_name, note, decision_time);
    if reading_decisions is not null then
        perform resolve_readings(reading_decisions, actor_name, note, decision_time);
    end if;

    insert into case_resolution (case_id, resolved_at, seconds, bulk, outcome, reviewer)
    select decision.case_id, decision_time, coalesce(date_part('epoch', decision_time - shown_at), 0), is_bulk,
           case when approves then 'approved' else 'rejected' end, reviewer_name
    from unnest(decisions) as decision left join get_last_case_view(decision.case_id, reviewer_name) on true;
    delete from case_view where case_id in (select case_id from unnest(decisions));
    update review_case set closed_at = decision_time where case_id in (select case_id from unnest(decisions));
    perform resolve_incidents(review_case, approves, actor_name, note)
    from unnest(decisions) join review_case using (case_id) where kind <> 'key';
    perform apply_ledger(shards, fields);
    return query select unnest(refused_case_ids), unnest(error_codes);
end $$;
