-- A reviewer's approval of a value for a key that has no open case.

-- The message of the error that prevents making the canonical `value` a fact of the key, or null.
create function get_correction_error(subject text, field text, value text, scope text) returns text
language plpgsql stable security definer set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    key_subject text := resolve_subject(subject, scope);
    key_scope text := normalize_scope(scope);
    settings record;
begin
    select route, subject_type into settings from list_field_rules() where name = get_correction_error.field;
    return describe_refusal(coalesce(
        get_entry_error(
            key_subject, false, (flag_erased_names(array[subject], array[key_subject], array[key_scope]))[1],
            settings.route, value, key_scope, null
        ),
        get_key_error(key_subject, key_scope, settings.subject_type),
        (select 'max_members' from list_excess_members(array[key_subject], array[field], array[key_scope], array[value]))
    ));
end $$;

-- Makes a value the key's fact. `approval_json` has the value and the second read, as in `case_decision`.
-- Returns the message of the error that prevents it, or null.
create function correct_fact(
    of_subject text, of_field text, of_scope text, approval_json jsonb, reviewer_name text, note text, of_policy_version integer
) returns text language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    approval case_decision := jsonb_populate_record(null::case_decision, approval_json);
    key_subject text := resolve_subject(of_subject, of_scope);
    key_scope text := normalize_scope(of_scope);
    shards smallint[] := array[get_shard_id(key_subject)];
    actor_name text := 'reviewer:' || reviewer_name;
    error_message text;
    decision_time timestamptz;
begin
    if coalesce(trim(reviewer_name), '') = '' then
        raise invalid_parameter_value using message = 'reviewer_name must not be empty';
    end if;
    perform acquire_pipeline_lock();
    perform apply_ledger(shards, array[of_field]);
    error_message := case
        when of_policy_version is distinct from get_policy_version() then 'the policy changed during the call: try again'
        when exists (select from get_open_case_id(key_subject, of_field, key_scope, approval.value))
        then 'a case was opened for the key during the call: review it'
        else get_correction_error(of_subject, of_field, approval.value, of_scope)
    end;
    if error_message is not null then
        return error_message;
    end if;
    decision_time := clock_timestamp();
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, tombstone_at,
        system, observed_value, read_time, detail, actor, decided_at
    )
    select ledger_row.*, build_review_detail(approval, note), actor_name, decision_time
    from field as settings left join get_fact(key_subject, of_field, key_scope, approval.value) as fact on true, lateral (
        select *, decision_time as tombstone_at, null, null, null::timestamptz
        from build_demotion_row(fact, 'DROP_CONTRADICTED')
        where fact.value <> approval.value
        union all
        select 'review', 'PROMOTE_REVIEWED', key_subject, of_field, key_scope, actor_name, decision_time, approval.value,
               fact.value, null, case when approval.read_time is not null then settings.system end,
               approval.observed_value, approval.read_time
    ) as ledger_row
    where settings.name = of_field
    -- The demotion first.
    order by 1;
    perform apply_ledger(shards, array[of_field]);
    return null;
end $$;
