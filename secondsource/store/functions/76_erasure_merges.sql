-- What `forget` does for a name that is or was merged. A null `only_scope` means every scope.

-- Ends the merges from and into `of_name`. A null `of_name` means every subject of `only_scope`.
create function erase_merges(of_name text, only_scope text) returns void language plpgsql as $$
begin
    if of_name is null then
        delete from subject_alias where scope = only_scope;
    else
        perform split_subject(alias, scope) from subject_alias where of_name in (alias, merged_into) and scope = coalesce(only_scope, scope);
    end if;
    delete from pending_transfer where subject = coalesce(of_name, subject) and scope = coalesce(only_scope, scope);
end $$;

-- Erases each key of another subject whose history holds something about `of_name`, and writes the rest of its contents
-- again. Returns the ledger rows to blank.
create function erase_shared_keys(of_name text, only_scope text) returns bigint[] language plpgsql as $$
declare
    shared_keys record;
    drafts memory_draft[];
    entries transferred_row[];
    ledger_ids bigint[] := '{}';
begin
    for shared_keys in
        select subject, scope, array_agg(field) as fields, count(*)::integer as field_count
        from (
            select subject, field, scope from memory_draft where claimed_subject = of_name
            union select subject, field, scope from ledger where claimed_subject = of_name
        ) as shared_key
        where scope = coalesce(only_scope, scope) group by 1, 2
    loop
        drafts := add_adopted_drafts(array(
            select draft from list_transferable_drafts(shared_keys.subject, shared_keys.scope) as draft
            where field = any (shared_keys.fields) and claimed_subject <> of_name
        ), shared_keys.subject, shared_keys.scope, shared_keys.fields);
        entries := array(
            select entry from (
                select * from list_attributed_tombstones(shared_keys.subject, shared_keys.scope)
                union all select * from list_decided_facts(shared_keys.subject, shared_keys.scope)
            ) as attributed, lateral (select row(attributed.*)::transferred_row as entry) as typed
            where field = any (shared_keys.fields) and claimed_subject <> of_name order by tombstone_at
        );
        ledger_ids := ledger_ids || (erase_keys(
            array_fill(shared_keys.subject, array[shared_keys.field_count]), shared_keys.fields, array_fill(shared_keys.scope, array[shared_keys.field_count]), null
        )).ledger_ids;
        perform write_transferred_rows(entries, shared_keys.scope);
        perform copy_drafts(drafts);
    end loop;
    return ledger_ids;
end $$;
