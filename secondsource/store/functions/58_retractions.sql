-- Retractions by reviewers and owners. The fact leaves in the caller's transaction, with a retraction tombstone.

-- Retracts the facts of a key in the name of `actor_name`, and returns the ids of the ledger rows. A null `of_value`
-- selects every fact of the key. The names are normalized.
create function retract_facts(of_name text, of_field text, of_scope text, of_value text, actor_name text, note text)
returns bigint[] language plpgsql as $$
declare
    of_subject text := resolve_subject(of_name, of_scope);
    shards smallint[] := array[get_shard_id(of_subject)];
    call_time timestamptz;
    ledger_ids bigint[];
    retracted_values text[];
begin
    perform apply_ledger(shards, array[of_field]);
    call_time := clock_timestamp();
    with appended as (
        insert into ledger (
            kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
            tombstone_at, decided_at, actor, detail
        )
        select demotion.*, call_time, call_time, actor_name, nullif(jsonb_strip_nulls(jsonb_build_object(
            'note', nullif(note, ''), 'claimed_subject', nullif(of_name, of_subject)
        )), '{}')
        from get_fact(of_subject, of_field, of_scope) as fact, build_demotion_row(fact, 'DROP_RETRACTED') as demotion
        where fact.value = coalesce(of_value, fact.value)
        returning ledger_id, asserted_value
    )
    select array_agg(ledger_id), array_agg(asserted_value) into ledger_ids, retracted_values from appended;
    if ledger_ids is null then
        return '{}';
    end if;
    perform apply_ledger(shards, array[of_field]);
    -- A case that asks only about a retracted fact has been answered.
    perform close_cases(array(
        select case_id from get_open_case_id(of_subject, of_field, of_scope) as open_case_id
        join review_case on case_id = open_case_id where candidates <@ retracted_values
    ));
    return ledger_ids;
end $$;

-- Retracts the fact whose canonical form is `value`, as a reviewer. Returns its ledger row, or null if it is not served.
create function retract_fact(
    subject text, field text, value text, reviewer_name text, scope text default '', note text default null
) returns bigint language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
begin
    if coalesce(trim(reviewer_name), '') = '' or value is null then
        raise invalid_parameter_value using message = 'reviewer_name and value must not be empty';
    end if;
    perform acquire_pipeline_lock();
    return (retract_facts(
        normalize_name(subject), field, resolve_scope(scope, null), value, 'reviewer:' || reviewer_name, note
    ))[1];
end $$;

-- Retracts a fact as the session's owner. A canonical `value` must be the fact's, and selects one member of a set.
create function clear_value(
    subject text, field text, value text default null, scope text default '', policy_version integer default null,
    out accepted boolean, out reason text
) language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    writing_owner text := (select owner from owner_login where login = session_user);
    bound_scope text := get_bound_scope();
    key_scope text := resolve_scope(scope, bound_scope);
    subjects text[];
    are_plain boolean;
    settings record;
    cause text;
begin
    perform acquire_intake_lock(policy_version);
    select * into subjects, are_plain from normalize_names(array[subject]);
    select route, owners into settings from secondsource.field where name = clear_value.field;
    cause := coalesce(
        -- The field's name stands in for an omitted value, which is valid here.
        get_entry_error(
            subjects[1], are_plain, (flag_erased_names(array[subject], subjects, array[key_scope]))[1], settings.route,
            coalesce(value, field), key_scope, bound_scope
        ),
        case when (writing_owner = any (settings.owners)) is not true then 'field_not_owned' end
    );
    if cause is null then
        if retract_facts(subjects[1], field, key_scope, value, 'owner:' || writing_owner, null) = '{}' then
            cause := case when exists (select from get_fact(resolve_subject(subjects[1], key_scope), clear_value.field, key_scope))
                          then 'value_not_served' else 'fact_not_found' end;
        end if;
    end if;
    accepted := cause is null;
    if not accepted then
        select refusal.reason into reason from record_refusals(array[clear_value.field], array[1], array[cause]) as refusal;
    end if;
end $$;

-- Records a writer's draft which says that `value` no longer holds. Every intake rule of a claim applies to it.
create function record_retraction(
    subject text, field text, value text, source_id text, parent_source_ids text[] default '{}', scope text default '',
    observed_at text default null, claim_id text default null, canonical_value text default null,
    policy_version integer default null, evidence text default null,
    out accepted boolean, out reason text, out draft_id bigint
) language plpgsql set search_path = secondsource, pg_temp as $$
begin
    select * into accepted, reason, draft_id from record_claim(
        subject, field, value, source_id, parent_source_ids, scope, observed_at, claim_id,
        canonical_value => canonical_value, policy_version => policy_version, evidence => evidence, is_retraction => true
    );
end $$;
