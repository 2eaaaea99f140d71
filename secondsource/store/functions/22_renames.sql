-- `renamed_from`. Sealed rows cannot change, so a field's drafts and ledger rows are copied to its new name, in order, and
-- the derived tables move to the copies. The originals stay under the former name, where no rule reads them.

-- Each former name, with the name that its field has now.
create function list_renamed_fields() returns table (former_name text, current_name text) language sql stable begin atomic
    select distinct on (previous_value) previous_value, field from ledger
    where subject is null and kind = 'rename' order by previous_value, ledger_id + 0 desc;
end;

-- `of_field` and its former names.
create function list_field_names(of_field text) returns text[] language sql stable
return of_field || array(select former_name from list_renamed_fields() where current_name = of_field);

-- Fills the temporary tables `draft_copy` and `ledger_copy` with the id of each copy.
create function copy_field_history(old_name text, new_name text) returns void language plpgsql as $$
begin
    create temporary table draft_copy as
    select id, nextval(pg_get_serial_sequence('memory_draft', 'draft_id')) as copy_id
    from (select draft_id as id from memory_draft where field = old_name and has_subject(subject) order by 1) as original;
    create temporary table ledger_copy as
    select id, nextval(pg_get_serial_sequence('ledger', 'ledger_id')) as copy_id
    from (select ledger_id as id from ledger where field = old_name and has_subject(subject) order by 1) as original;
    alter table draft_copy add primary key (id);
    alter table ledger_copy add primary key (id);
    analyze draft_copy, ledger_copy;

    -- The original keeps its `claim_id`, which is unique.
    insert into memory_draft overriding system value
    select copied.* from memory_draft as draft join draft_copy on id = draft_id, jsonb_populate_record(draft, jsonb_build_object(
        'draft_id', copy_id, 'field', new_name, 'claim_id', null, 'copy_of', (select copy_id from draft_copy where id = draft.copy_of)
    )) as copied;

    -- `erased_by` and the cells in `raw_names` describe the original's digest.
    insert into ledger (
        ledger_id, draft_id, field, detail, accepted_at, read_time, decided_at, tombstone_at, reason_code, policy_version,
        quarantines, opens_case, keeps_fact, kind, actor, system, subject, scope, source_id, asserted_value, observed_value,
        previous_value
    ) overriding system value
    select ledger_copy.copy_id, draft_copy.copy_id, new_name,
           jsonb_build_object('original_id', ledger_id)
           || coalesce(jsonb_set(detail - 'erased_by', '{raw_names}', 'null', create_if_missing => false), '{}')
           || jsonb_strip_nulls(jsonb_build_object(
               'lifts', (select array_agg(copy_id) from ledger_copy where id = any (lifted_ids)),
               'original', (select copy_id from ledger_copy where id = (detail ->> 'original')::bigint),
               'leader', (select copy_id from draft_copy where id = (detail ->> 'leader')::bigint)
           )),
           accepted_at, read_time, decided_at, tombstone_at, reason_code, policy_version, quarantines, opens_case, keeps_fact,
           kind, actor, system, subject, scope, source_id, asserted_value, observed_value, previous_value
    from ledger join ledger_copy on ledger_copy.id = ledger_id left join draft_copy on draft_copy.id = draft_id
    order by 1;
    -- The originals have taken effect.
    delete from unapplied where field = new_name;
end $$;

-- The caller has locked the store, and applied every ledger row.
create function rename_field(old_name text, new_name text) returns void language plpgsql set jit = off as $$
declare
    table_name text;
    id_updates text;
begin
    perform copy_field_history(old_name, new_name);
    -- The audit accepts only the copies that precede these rows.
    insert into ledger (kind, actor, field, previous_value)
    select 'rename', 'admin:' || session_user, new_name, unnest(list_field_names(old_name));

    -- The copy of a pending draft replaces it.
    insert into ledger (kind, reason_code, actor, draft_id, accepted_at, subject, field, scope, source_id, asserted_value)
    select 'evaluation', 'DROP_SUPERSEDED', 'rule.field_renamed.v1', draft_id, accepted_at, subject, field, scope, source_id,
           coalesce(canonical, value)
    from memory_draft as draft join draft_copy on id = draft_id
    where not exists (select from ledger where draft_id = draft.draft_id and kind = 'evaluation');
    update queue set field = new_name, draft_ids = array(select copy_id from draft_copy where id = any (draft_ids) order by 1)
    where field = old_name;
    update case_row set ledger_id = copy_id from ledger_copy where id = ledger_id;

    for table_name, id_updates in
        select name, string_agg(format(
            ', %1$I = (select copy_id from %2$I where id = %1$I)', attname,
            case attname when 'draft_id' then 'draft_copy' else 'ledger_copy' end
        ), '') filter (where attname in ('draft_id', 'ledger_id', 'verified_by'))
        from unnest(array[
            'memory_readonly', 'memory_quarantine', 'tombstone', 'review_case', 'case_read', 'ruling', 'pending_read',
            'draft_awaiting_quorum', 'unmatched_draft', 'held_fact', 'incident', 'control_sample', 'read_window'
        ]) as name join pg_attribute on attrelid = name::regclass
        group by name
    loop
        execute format('update %I set field = $2 %s where field = $1', table_name, id_updates) using old_name, new_name;
    end loop;
    drop table draft_copy, ledger_copy;
end $$;
