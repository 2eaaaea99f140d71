-- Undoes the ruling on a case of kind `key`, in new ledger rows.

-- The ledger rows of a resolved case's key. On a set, they are those of the members that the ruling names, and
-- `member` is each row's member. `is_ruling` marks the rows of the case's latest ruling.
create function list_case_history(of_case review_case) returns table (
    entry ledger, member text, is_ruling boolean, precedes_ruling boolean
) language sql stable begin atomic
    with history as materialized (
        select entry, ledger_id, case (of_case).member when '' then '' else asserted_value end as member,
               (cited_case_id = (of_case).case_id and decided_at = (of_case).closed_at) is true as is_ruling
        from ledger as entry
        where subject = (of_case).subject and field = (of_case).field and matches_scope(scope, (of_case).scope)
    )
    select entry, member, is_ruling, ledger_id < (select min(ledger_id) from history where is_ruling)
    from history where member in (select member from history where is_ruling);
end;

-- The facts that the ruling displaced or approved again, as they would be without it. `has_support` is false if the
-- fact rests on its sources alone, and one of them has been revoked or has had its lineage corrected since the ruling,
-- or if its subject has retracted it since.
create function list_facts_before_ruling(of_case review_case) returns table (
    value text, source_id text, basis reason_code, accepted_at timestamptz, verified_at timestamptz, detail jsonb,
    has_support boolean
) language sql stable begin atomic
    with history as materialized (select (entry).*, member, is_ruling, precedes_ruling from list_case_history(of_case)),
    affected as (
        select member, bool_or(is_ruling and kind = 'demotion') as was_displaced,
               coalesce(max(ledger_id) filter (where precedes_ruling and kind = 'demotion'), 0) as demotion_id
        from history group by member having bool_or(is_ruling and (kind = 'demotion' or is_promotion(reason_code)))
    ), fact as (
        select (array_agg(asserted_value order by ledger_id desc))[1] as value,
               array_agg(source_id order by ledger_id) as source_ids,
               -- As in apply_promotions, only a read, a reviewer or an owner strengthens the first basis.
               (array_agg(reason_code order by
                   greatest(get_basis_rank(reason_code), get_basis_rank('PROMOTE_SELF_ATTESTED')) desc, decided_at,
                   get_basis_rank(reason_code) desc
               ))[1] as basis,
               (array_agg(coalesce(accepted_at, decided_at) order by ledger_id))[1] as accepted_at,
               max(coalesce(read_time, decided_at)) as verified_at,
               jsonb_strip_nulls(jsonb_build_object(
                   'precise_value', (array_agg(precise_value order by precise_value is null, ledger_id desc))[1],
                   'due', nullif((array_agg(is_due order by ledger_id desc))[1], false)
               )) as detail
        from history join affected using (member)
        where is_promotion(reason_code) and ledger_id > demotion_id and not is_ruling and (precedes_ruling or not was_displaced)
        group by member having bool_or(precedes_ruling)
    )
    select value, source_ids[1], basis, accepted_at, verified_at, detail,
           get_basis_rank(basis) > get_basis_rank('PROMOTE_SELF_ATTESTED') or not exists (
               select from ledger as correction
               where correction.subject is null and kind in ('revocation', 'lineage') and decided_at > (of_case).closed_at
                 and coalesce(scope, (of_case).scope) = (of_case).scope and correction.source_id in (
                     select unnest(source_ids) union all
                     select parent_id
                     from get_ancestor_edges(source_ids, array_fill((of_case).scope, array[cardinality(source_ids)]))
                 )
           ) and not exists (
               select from history
               where not (precedes_ruling or is_ruling) and is_retraction and asserted_value = fact.value
                 and (tombstone_at is not null or reason_code = 'DROP_CONFLICTS_VERIFIED')
           )
    from fact;
end;

-- The settings of a field that decide whether a value can be its fact, under the policy `of_version`. A document
-- that an earlier release stored lacks the keys that were added since, so those take this release's defaults.
create function get_field_rules(of_field text, of_version integer) returns jsonb language sql stable
return (
    select ({field_defaults}::jsonb || (document -> 'fields' -> name))
           - array['description', 'owners', 'high_impact', 'reverify_every', 'retain_for', 'expires_after', 'on_missing']
           - array['on_change', 'hold', 'max_members', 'separator', 'renamed_from']
    from policy, unnest(list_field_names(of_field)) as name where version = of_version and document -> 'fields' ? name
);

-- The code of the error that prevents reopening the case, or null. review/corrections.py has the messages.
create function get_reopen_error(of_case_id bigint) returns text language plpgsql stable security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    closed review_case;
    summary record;
begin
    select * into closed from review_case where case_id = of_case_id;
    if not found then return 'unknown'; end if;
    if closed.closed_at is null then return 'open'; end if;
    if closed.kind = 'erased' then return 'erased'; end if;
    if not exists (select from case_resolution where case_id = of_case_id) then return 'no_ruling'; end if;
    if closed.kind <> 'key' then return 'system_case'; end if;
    if not exists (select from field where name = closed.field) then return 'field_removed'; end if;

    select max((entry).policy_version) filter (where is_ruling) as ruling_version,
           -- A promotion that only refreshes the current fact is no change.
           bool_or((entry).kind in ('demotion', 'assertion', 'review') or (entry).ledger_id in (
               select ledger_id from get_fact(closed.subject, closed.field, closed.scope)
           )) filter (where not (is_ruling or precedes_ruling)) as has_changed,
           bool_or((entry).opens_case) filter (where not (is_ruling or precedes_ruling)) as has_later_case
    into summary from list_case_history(closed);
    return case
        when summary.has_changed or summary.ruling_version is null or resolve_subject(closed.subject, closed.scope) <> closed.subject then 'key_changed'
        when summary.has_later_case then 'later_case'
        when (closed.member <> '') <> (closed.field = any (list_set_fields())) then 'field_changed'
        when get_field_rules(closed.field, summary.ruling_version) <> get_field_rules(closed.field, get_policy_version())
             and exists (select from list_facts_before_ruling(closed)) then 'field_changed'
        -- The set's size after the approved member leaves and the earlier ones return.
        when closed.member <> '' and (select (definition ->> 'max_members')::bigint from field where name = closed.field) < (
            select count(*) from (
                select value from get_fact(closed.subject, closed.field, closed.scope)
                except
                select member from list_case_history(closed) where is_ruling and is_promotion((entry).reason_code)
                union
                select value from list_facts_before_ruling(closed) where has_support
            ) as members
        ) then 'max_members'
    end;
end $$;

-- Appends the rows that undo the ruling on `closed`. apply_reopenings reads the last of them.
create function insert_reopening_rows(closed review_case, actor_name text, note text) returns void language plpgsql as $$
declare
    call_time timestamptz := clock_timestamp();
    shared_detail jsonb := jsonb_strip_nulls(jsonb_build_object('case_id', closed.case_id, 'note', note));
begin
    insert into ledger (
        kind, reason_code, source_id, accepted_at, asserted_value, previous_value, read_time, tombstone_at, opens_case,
        detail, subject, field, scope, actor, decided_at
    )
    with history as materialized (select (entry).*, is_ruling, precedes_ruling from list_case_history(closed)),
    approval as (select asserted_value as value from history where is_ruling and is_promotion(reason_code))
    select kind, reason_code, source_id, accepted_at, asserted_value, previous_value, read_time, tombstone_at, step = 4,
           shared_detail || detail, closed.subject, closed.field, closed.scope, actor_name, call_time
    from (
        -- The approved fact leaves, with no tombstone.
        select 1 as step, demotion.kind, demotion.reason_code, demotion.source_id, demotion.accepted_at,
               demotion.asserted_value, demotion.previous_value, null::timestamptz as read_time,
               null::timestamptz as tombstone_at, jsonb '{}' as detail
        from approval, get_fact(closed.subject, closed.field, closed.scope, approval.value) as fact,
             build_demotion_row(fact, 'DROP_RETRACTED') as demotion
        union all
        select 2, 'reopening', basis, source_id, accepted_at, value, null, verified_at, null, detail
        from list_facts_before_ruling(closed) where has_support
        union all
        -- The tombstones that the approval lifted return, with their dates.
        select 3, 'reopening', case when reason_code = 'DROP_RETRACTED' then reason_code else 'DROP_TOMBSTONED' end,
               source_id, accepted_at, asserted_value, null, null, tombstone_at,
               jsonb_strip_nulls(jsonb_build_object('retraction', nullif(is_retraction, false)))
        from history as lifted join approval on value = asserted_value
        where precedes_ruling and tombstone_at is not null
          and not exists (
              select from history as later
              where later.precedes_ruling and later.ledger_id > lifted.ledger_id and (
                  is_promotion(later.reason_code) and later.asserted_value = lifted.asserted_value
                  or lifted.ledger_id = any (later.lifted_ids)
              )
          )
          and not exists (select from memory_quarantine where ledger_id = lifted.ledger_id and released_at is not null)
        union all
        -- This row joins the case. It repeats one of the case's rows, so that it adds no candidate and no source.
        (
            select 4, 'reopening', reason_code, source_id, accepted_at, asserted_value, null, null, null,
                   jsonb_build_object('lifts', array(select ledger_id from history where is_ruling and tombstone_at is not null))
                   || jsonb_strip_nulls(jsonb_build_object('retraction', nullif(is_retraction, false)))
            from get_ledger_rows(array(select ledger_id from case_row where case_id = closed.case_id))
            order by reason_code <> closed.reason_code, ledger_id limit 1
        )
    ) as planned
    order by step;
end $$;

-- Reopens a case as a reviewer. Returns an error code, or else the facts that left, those that returned, and those
-- that did not return because they have lost their support.
create function reopen_case(
    case_id bigint, reviewer_name text, note text default null,
    out error_code text, out removed_values text[], out restored_values text[], out unsupported_values text[]
) language plpgsql security definer set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    closed review_case;
    shards smallint[];
    previous_values text[];
begin
    if coalesce(trim(reviewer_name), '') = '' then
        raise invalid_parameter_value using message = 'reviewer_name must not be empty';
    end if;
    perform acquire_pipeline_lock();
    select * into closed from review_case where review_case.case_id = reopen_case.case_id;
    shards := array[get_shard_id(closed.subject)];
    perform apply_ledger(shards, array[closed.field]);
    error_code := get_reopen_error(case_id);
    if error_code is not null then
        return;
    end if;
    -- It may have been resolved again before the shard was locked.
    select * into closed from review_case where review_case.case_id = reopen_case.case_id;

    previous_values := array(select value from get_fact(closed.subject, closed.field, closed.scope));
    unsupported_values := array(select value from list_facts_before_ruling(closed) where not has_support);
    perform insert_reopening_rows(closed, 'reviewer:' || reviewer_name, nullif(note, ''));
    perform apply_ledger(shards, array[closed.field]);
    insert into trust_inbox (field) select field from trust_field where field = closed.field;

    removed_values := array(
        select unnest(previous_values) except select value from get_fact(closed.subject, closed.field, closed.scope)
    );
    restored_values := array(
        select value from get_fact(closed.subject, closed.field, closed.scope) except select unnest(previous_values)
    );
end $$;
