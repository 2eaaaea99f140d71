-- Rewrites every stored subject, source and scope in its normal form.

create table normalized_digest (raw_digest bytea primary key, digest bytea not null);

create temporary table renamed_name on commit drop as
select raw_name, normalize_name(raw_name) collate "C" as name from (
    select unnest(array[subject, source_id]) from memory_draft
    union all select unnest(array[subject, source_id, detail ->> 'linked_to', detail ->> 'unlinked_from']) from ledger
    union all select unnest(array[source_id, parent_id]) from lineage
    union all select source_id from closed_source
) as stored (raw_name)
where raw_name <> normalize_name(raw_name) group by raw_name;

create temporary table renamed_scope on commit drop as
select scope as raw_scope from (select scope from memory_draft union select scope from ledger) as stored
where scope <> normalize_scope(scope);

analyze renamed_name, renamed_scope;
insert into normalized_digest select erasure_digest(raw_name), erasure_digest(name) from renamed_name;

-- The keys, in normal form, that the ledger holds in more than one spelling.
create function create_merged_keys() returns void language plpgsql as $$
begin
    create temporary table merged_key on commit drop as
    with affected_subject as (
        select raw_name as subject from renamed_name union select name from renamed_name
        union select subject from ledger where scope in (select raw_scope from renamed_scope)
    ), raw_key as (
        select distinct subject, field, scope from ledger join affected_subject using (subject) where subject <> ''
    )
    select * from (
        select *, count(*) over (partition by new_subject, field, new_scope) as spelling_count from (
            select *, normalize_name(subject) collate "C" as new_subject, normalize_scope(scope) collate "C" as new_scope
            from raw_key
        ) as normalized
    ) as counted
    where spelling_count > 1;
    analyze merged_key;
end $$;

-- A fact must rest on promotions after its key's last demotion. So every fact of a merged key is demoted, the most
-- recently verified one last, and that one is restored once the names are rewritten.
create function demote_merged_facts() returns void language plpgsql as $$
begin
    create temporary table merged_fact on commit drop as
    select fact.*, new_subject, new_scope, 1 = row_number() over (
        partition by new_subject, field, new_scope order by verified_at desc, ledger_id desc
    ) and not exists (
        -- Restoring the fact would release a tombstone that another spelling received after the fact's promotion.
        select from tombstone join merged_key as twin using (subject, field, scope)
        where (twin.new_subject, twin.field, twin.new_scope) = (merged_key.new_subject, fact.field, merged_key.new_scope)
          and tombstone.value = fact.value and tombstone.ledger_id > fact.ledger_id
    ) as is_kept
    from memory_readonly as fact join merged_key using (subject, field, scope);

    insert into ledger (kind, reason_code, actor, subject, field, scope, source_id, accepted_at, asserted_value, previous_value)
    select 'demotion', 'DROP_INVALID', 'rule.names_merged.v1', subject, field, scope, source_id, accepted_at, value, value
    from merged_fact order by is_kept, ledger_id;
    perform apply_ledger(array(select shard from shard), null);
end $$;

create function restore_merged_facts() returns void language plpgsql as $$
begin
    update memory_quarantine set released_at = clock_timestamp() where ledger_id in (
        select max(ledger_id) from ledger where actor = 'rule.names_merged.v1'
          and (subject, field, scope) in (select new_subject, field, new_scope from merged_fact where is_kept)
        group by subject, field, scope
    );
    insert into ledger (kind, reason_code, actor, subject, field, scope, source_id, accepted_at, asserted_value, read_time)
    select 'restoration', basis, 'rule.names_merged.v1', new_subject, field, new_scope, normalize_name(source_id),
           accepted_at, value, verified_at
    from merged_fact where is_kept order by ledger_id;
    perform apply_ledger(array(select shard from shard), null);

    update memory_readonly as fact set unconfirmed = true from merged_fact
    where is_kept and merged_fact.unconfirmed
      and (fact.subject, fact.field, fact.scope) = (new_subject, merged_fact.field, new_scope);
    -- A promotion lifts the earlier tombstones on its value, whichever spelling they were under.
    delete from tombstone using merged_key, ledger as promotion
    where (tombstone.subject, tombstone.field, tombstone.scope) = (new_subject, merged_key.field, new_scope)
      and (promotion.subject, promotion.field, promotion.scope) = (new_subject, merged_key.field, new_scope)
      and asserted_value = tombstone.value and is_promotion(reason_code) and promotion.ledger_id > tombstone.ledger_id;
    delete from held_fact using held_fact as twin
    where (held_fact.case_id, held_fact.subject, held_fact.field, held_fact.scope, held_fact.value)
        = (twin.case_id, twin.subject, twin.field, twin.scope, twin.value) and held_fact.held_id < twin.held_id;
end $$;

-- A key has one open case. The earliest takes the rows and candidates of the others, which are closed.
create function merge_open_cases() returns void language plpgsql as $$
begin
    create temporary table merged_case on commit drop as
    select case_id, candidates, reason_code, min(case_id) over (partition by new_subject, field, new_scope) as kept_id
    from review_case join merged_key using (subject, field, scope) where closed_at is null;

    update case_row set case_id = kept_id from merged_case
    where case_row.case_id = merged_case.case_id and kept_id <> merged_case.case_id;
    update review_case set closed_at = clock_timestamp()
    where case_id in (select case_id from merged_case where case_id <> kept_id);
    update review_case set
        candidates = merged.candidates,
        reason_code = case when has_conflict then 'NEEDS_REVIEW_CONFLICT' else reason_code end
    from (
        select kept_id, array_agg(distinct candidate) as candidates,
               bool_or(reason_code = 'NEEDS_REVIEW_CONFLICT') as has_conflict
        from merged_case, unnest(candidates) as candidate group by kept_id having count(distinct case_id) > 1
    ) as merged
    where case_id = kept_id;
end $$;

-- Each row keeps its salt, and `detail.raw_names` keeps the cells as they were sealed, so that the verifier can
-- recompute the sealed digest. A row that names an erased source is about to be rewritten by that erasure instead.
create function rewrite_ledger_names(erased_names text[]) returns void language plpgsql as $$
begin
    update ledger set
        subject = normalize_name(subject),
        scope = case when scope is not null then normalize_scope(scope) end,
        source_id = normalize_name(source_id),
        detail = coalesce(detail, '{}') || jsonb_strip_nulls(jsonb_build_object(
            'linked_to', normalize_name(detail ->> 'linked_to'),
            'unlinked_from', normalize_name(detail ->> 'unlinked_from'),
            'raw_names', case when not erased_names && array[
                normalize_name(source_id), normalize_name(detail ->> 'linked_to'), normalize_name(detail ->> 'unlinked_from')
            ] collate "default" then jsonb_build_object(
                'subject', subject, 'scope', scope, 'source_id', source_id, 'detail', detail::text
            ) end
        ))
    where ledger_id in (
        select ledger_id from ledger, unnest(array[subject, source_id, detail ->> 'linked_to', detail ->> 'unlinked_from']) as stored (raw_name)
        where stored.raw_name in (select raw_name from renamed_name)
        union all
        select ledger_id from ledger where scope in (select raw_scope from renamed_scope)
    );
end $$;

create function rewrite_table_names() returns void language plpgsql as $$
declare
    table_name regclass;
    column_name name;
begin
    -- Of the drafts that now share a source and a claim_id, the first keeps the claim_id.
    update memory_draft set claim_id = null where draft_id in (
        select draft_id from (
            select draft_id, min(draft_id) over (partition by normalize_name(source_id), claim_id) as first_id
            from memory_draft
            where claim_id is not null and source_id in (select raw_name from renamed_name union select name from renamed_name)
        ) as numbered
        where draft_id <> first_id
    );
    with deleted as (
        delete from closed_source using renamed_name where source_id = raw_name returning name, why, closed_at
    )
    insert into closed_source as kept (source_id, why, closed_at) select name, max(why), min(closed_at) from deleted group by name
    on conflict (source_id) do update set why = greatest(kept.why, excluded.why);

    for table_name, column_name in
        select attrelid, attname from pg_attribute join pg_class on oid = attrelid
        where relnamespace = 'secondsource'::regnamespace and relkind = 'r' and relname <> 'ledger'
          and attname in ('subject', 'scope', 'source_id', 'parent_id', 'root')
    loop
        execute format(case column_name
            when 'scope' then 'update %s set %2$I = normalize_scope(%2$I) from renamed_scope where %2$I = raw_scope'
            else 'update %s set %2$I = name from renamed_name where %2$I = raw_name'
        end, table_name, column_name);
    end loop;

    delete from lineage where ctid = any (array(
        select ctid from (
            select ctid, source_id, parent_id, row_number() over (partition by source_id, parent_id) as copy_number
            from lineage
            where source_id in (select name from renamed_name) or parent_id in (select name from renamed_name)
        ) as edge
        where copy_number > 1 or source_id = parent_id
    ));
end $$;

-- Two spellings of a root had one vote in a case, and a model keeps one record until the next run refits it.
create function merge_track_records() returns void language plpgsql as $$
begin
    delete from trust_vote as vote using trust_vote as twin
    where (vote.ledger_id, vote.candidate, vote.root) = (twin.ledger_id, twin.candidate, twin.root) and vote.ctid > twin.ctid;
    with rewritten as (
        update trust_model set document = jsonb_set(document, '{roots}', (
            select jsonb_object_agg(normalize_name(key), value order by key = normalize_name(key))
            from jsonb_each(document -> 'roots')
        ))
        where exists (select from jsonb_object_keys(document -> 'roots') as key where key <> normalize_name(key))
        returning field
    )
    insert into trust_inbox (field) select distinct field from rewritten join trust_field using (field);
end $$;

-- A draft's shard follows its subject, and drafts that waited under two spellings may now have a quorum.
create function requeue_renamed_drafts() returns void language plpgsql as $$
begin
    with deleted as (
        delete from queue where entry_id in (
            select entry_id from queue cross join unnest(draft_ids) as draft_id join memory_draft using (draft_id)
            where shard <> shard_of(subject)
        )
        returning *
    )
    insert into queue (field, shard, recheck, accepted_at, wakes_after, screened, is_new, draft_ids)
    select deleted.field, shard_of(subject), recheck, deleted.accepted_at, wakes_after, screened, is_new, array_agg(draft_id)
    from deleted cross join unnest(draft_ids) as draft_id join memory_draft using (draft_id) group by 1, 2, 3, 4, 5, 6, 7;

    perform wake_waiting(array(
        select draft_id from waiting join memory_draft as draft using (draft_id)
        where draft.subject in (select name from renamed_name) or source_id in (select name from renamed_name)
           or draft.scope in (select normalize_scope(raw_scope) from renamed_scope)
    ));
end $$;

do $$
declare
    -- Names that were erased in normal form, while another spelling stayed in the store.
    erased_names text[] := array(select distinct name from renamed_name join erased_subject on digest = erasure_digest(name));
begin
    if not exists (select from renamed_name) and not exists (select from renamed_scope) then
        return;
    end if;
    perform set_config('secondsource.erasing', 'on', true);
    perform create_merged_keys();
    perform demote_merged_facts();
    perform merge_open_cases();
    perform rewrite_ledger_names(erased_names);
    perform rewrite_table_names();
    perform restore_merged_facts();
    perform merge_track_records();
    perform requeue_renamed_drafts();
    perform forget_subject(erasure_digest(name), name, true) from unnest(erased_names) as name;
    perform set_config('secondsource.erasing', 'off', true);
    -- These have columns of the store's types, which later files alter.
    drop table merged_key, merged_fact, merged_case;
end $$;
