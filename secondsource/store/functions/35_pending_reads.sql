-- Pending reads, and what a read changes without a verdict.

-- The reads of `field_names` that have one of `causes` and are due, each field's longest due first.
create function list_due_reads(field_names text[], causes text[]) returns setof pending_read language sql stable begin atomic
    select due.* from unnest(field_names) as name, unnest(causes) as of_cause, lateral (
        select * from pending_read where field = name and cause = of_cause and min_read_time is null and due_at <= now()
        order by min_read_time, due_at offset 0
    ) as due;
end;

-- The reads of `field_names` that wait for data that is no newer than `max_read_time`.
create function list_waiting_reads(field_names text[], max_read_time timestamptz) returns setof pending_read
language sql stable begin atomic
    select waiting.* from unnest(field_names) as name, unnest(array['recheck', 'restoration', 'request']) as of_cause, lateral (
        select * from pending_read where field = name and cause = of_cause and min_read_time <= max_read_time
        order by min_read_time offset 0
    ) as waiting;
end;

-- The pending reads of a key, or of all the members of a set.
create function get_pending_reads(of_subject text, of_field text, of_scope text) returns setof pending_read
language sql stable begin atomic
    select * from (
        select * from pending_read where subject = of_subject and matches_scope(scope, of_scope) offset 0
    ) as of_subject where field = of_field;
end;

-- A recheck never undoes a person's or an owner's decision. That ends the rechecks of the values which it names, and
-- if it makes a fact, the restorations of its key too.
create function cancel_rechecks() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
begin
    if (select max(read_id) from pending_read) is not null then
        delete from pending_read where read_id = any (array(
            select read_id from written, get_pending_reads(written.subject, written.field, written.scope) as pending
            where kind in ('assertion', 'review') and (value = asserted_value or is_promotion(reason_code) and (
                value = previous_value or cause = 'restoration' and pending.member = ''
            ))
        ));
    end if;
    return null;
end $$;

create trigger cancel_rechecks after insert on ledger referencing new table as written
for each statement execute function cancel_rechecks();

-- Gives the reads of `field_names` that have one of `causes` all their attempts again, the first at once. A row that
-- another transaction has locked is being replaced, and is skipped.
create function restart_backoff(field_names text[], causes text[]) returns void language sql begin atomic
    update pending_read set attempt_count = 0, due_at = now(), min_read_time = null where read_id = any (array(
        select read_id from pending_read where field = any (field_names) and cause = any (causes) and attempt_count > 0
        for update skip locked
    ));
end;

-- Notes re-verifications that repeat their last verdict, and so get no ledger row. The caller has locked the shards.
create function record_unchanged_facts(subjects text[], fields text[], scopes text[], fact_values text[]) returns void
language sql security definer set search_path = secondsource, pg_temp set enable_seqscan = off set enable_hashjoin = off
set enable_mergejoin = off set jit = off begin atomic
    update memory_readonly as fact set last_read_at = statement_timestamp()
    from unnest(subjects, fields, scopes, fact_values) as key (subject, field, scope, value)
    where fact.subject = key.subject and matches_scope(fact.scope, key.scope)
      and fact.field = key.field and fact.value = key.value and fact.last_reason is not null;
end;

-- Closes cases whose cause a later read or trust model has removed, with a ledger row for each.
create function close_cases(case_ids bigint[]) returns void language sql security definer
set search_path = secondsource, pg_temp begin atomic
    with closed as (
        update review_case set closed_at = statement_timestamp() where case_id = any (case_ids) and closed_at is null
        returning case_id, system, subject, field, scope, closed_at
    )
    insert into ledger (kind, actor, system, subject, field, scope, decided_at, detail)
    select 'case_closed', 'rule.cause_removed.v1', system, subject, field, scope, closed_at, jsonb_build_object('case_id', case_id)
    from closed order by case_id;
    delete from case_view where case_id = any (case_ids);
end;
