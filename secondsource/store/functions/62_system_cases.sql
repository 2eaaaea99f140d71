-- Appends the ledger rows that resolve a case about a system: a hold or a reverted export.

create function record_system_ruling(
    of_case review_case, approves boolean, actor_name text, note text, decision_time timestamptz
) returns void language sql begin atomic
    insert into ledger (kind, reason_code, actor, system, subject, field, scope, decided_at, detail)
    values (
        'review', case when approves then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end, actor_name,
        (of_case).system, '', '', '', decision_time, jsonb_strip_nulls(jsonb_build_object(
            'case_id', (of_case).case_id, 'note', note, 'held', (select size from get_case_version(of_case))
        ))
    );
end;

create function resolve_hold(hold review_case, approves boolean, actor_name text, decision_time timestamptz)
returns void language plpgsql as $$
declare
    current_version integer := get_policy_version();
    kept_fields text[] := array(
        select key from policy, jsonb_each(document -> 'fields')
        where version = current_version and value ->> 'on_missing' = 'keep'
    );
begin
    perform reset_after_hold(hold.system);
    if not approves then
        update held_fact set rejected = true where case_id = hold.case_id;
        return;
    end if;

    -- The held keys' claims can now be evaluated on the data that the system has.
    update queue set newer_than = null
    where newer_than is not null and field in (select name from field where system = hold.system);
    update recheck set newer_than = null, due_at = decision_time from held_fact as held
    where held.case_id = hold.case_id and recheck.subject = held.subject and recheck.field = held.field
      and matches_scope(recheck.scope, held.scope);

    -- A kept fact gets a re-verification row, which defers its next read by a cadence. Otherwise it would be held again.
    with appended as (
        insert into ledger (
            kind, keeps_fact, tombstone_at, reason_code, subject, field, scope, source_id, accepted_at, asserted_value,
            previous_value, observed_value, read_time, system, actor, decided_at, policy_version, detail
        )
        select case when is_kept then 'reverification' else demotion.kind end, is_kept,
               case when not is_kept then coalesce(held.read_time, decision_time) end, demotion.reason_code,
               demotion.subject, demotion.field, demotion.scope, demotion.source_id, demotion.accepted_at,
               demotion.asserted_value, demotion.previous_value, held.observed_value, held.read_time, hold.system,
               actor_name, decision_time, current_version, jsonb_build_object('case_id', hold.case_id)
        from held_fact as held, get_fact(held.subject, held.field, held.scope, held.value) as fact,
             build_demotion_row(fact, held.reason_code) as demotion,
             lateral (select held.reason_code <> 'DROP_CONTRADICTED' and held.field = any (kept_fields) as is_kept) as rule
        where held.case_id = hold.case_id and fact.value = held.value
          and (is_kept or fact.unconfirmed or fact.verified_at <= coalesce(held.read_time, hold.opened_at))
        returning kind, reason_code, subject, field, scope, previous_value
    )
    -- These demotions are based on a read, so a later read can undo them.
    insert into recheck (started_at, due_at, newer_than, last_reason, subject, field, scope, value, precise_value)
    select decision_time, decision_time,
           (select max(coalesce(newest, read_time)) from held_fact where case_id = hold.case_id),
           reason_code, subject, field, scope, previous_value,
           (select precise_value from get_fact(appended.subject, appended.field, appended.scope, previous_value))
    from appended where kind = 'demotion';
    perform adopt_held_values(hold, actor_name, decision_time);
    delete from held_fact where case_id = hold.case_id;
end $$;
