-- `lookup_by`: a system finds a subject's row by its fact in another field. What was read through that fact follows it.

-- Each checked field whose system has `lookup_by`, with the field that holds its id.
create function list_lookup_fields() returns table (lookup_field text, checked_field text) language sql stable begin atomic
    select system.value ->> 'lookup_by', field.name
    from policy, jsonb_each(document -> 'systems') as system join field on field.system = system.key
    where version = (select get_policy_version()) and system.value ->> 'lookup_by' is not null;
end;

-- Follows the applied rows `ledger_ids`, whose `shards` are locked. The facts that were read through a lookup fact
-- leave with it, in the same transaction, and await their restoration. A new lookup fact resumes what waited for it.
create function apply_lookup_changes(shards smallint[], ledger_ids bigint[]) returns void language plpgsql as $$
declare
    changed_ids bigint[];
    checked_fields text[];
begin
    if not exists (select from list_lookup_fields()) then
        return;
    end if;
    select array_agg(distinct ledger_id), array_agg(distinct checked_field) into changed_ids, checked_fields
    from list_lookup_fields() as lookup, lateral (select * from get_ledger_rows(ledger_ids) where field = lookup_field offset 0) as entry
    where kind = 'demotion' or ledger_id = (select ledger_id from get_fact(entry.subject, entry.field, entry.scope));
    if changed_ids is null then
        return;
    end if;
    -- A committed row that is not yet applied may rest on a read through the former id.
    perform apply_ledger(shards, checked_fields);

    with lookup as materialized (select * from list_lookup_fields()), change as materialized (
        select subject, checked_field, scope, bool_or(kind = 'demotion') as is_removed
        from get_ledger_rows(changed_ids) as entry join lookup on lookup_field = entry.field group by 1, 2, 3
    ), unsupported as materialized (
        select fact from change, get_fact(change.subject, checked_field, change.scope) as fact
        where is_removed and basis <> 'PROMOTE_AUTHORITATIVE'
    ), demoted as (
        insert into ledger (kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor, system)
        select demotion.*, 'rule.support_lost.v1', (select system from field where name = demotion.field)
        from unsupported, build_demotion_row(fact, 'DROP_SUPPORT_LOST') as demotion
    ), restorations as (
        insert into pending_read (cause, started_at, due_at, last_reason, subject, field, scope, member, value, precise_value)
        select 'restoration', now(), now(), 'DROP_SUPPORT_LOST', (fact).subject, (fact).field, (fact).scope, (fact).member,
               (fact).value, (fact).precise_value
        from unsupported
    ), restarted as (
        update pending_read set attempt_count = 0, due_at = now(), min_read_time = null where read_id = any (array(
            select read_id from change, get_pending_reads(change.subject, checked_field, change.scope) where value is not null
        ))
    )
    select array(
        select draft_id from change, lateral (
            select draft_id from draft_awaiting_quorum
            where subject = change.subject and field = checked_field and matches_scope(scope, change.scope) offset 0
        ) as waiting
    ) into changed_ids;
    perform resume_drafts_awaiting_quorum(changed_ids);
    perform apply_ledger(shards, checked_fields);
end $$;
