-- `retain_for`. Drafts and owners' writes are scanned in id order, each once, when they become older than the period.

-- Scans up to `batch_size` drafts and ledger rows past the checkpoint of `of_field` that are older than `retention`.
-- Returns the last ids scanned, and the keys among them that have no newer draft or owner's write.
-- A bitmap scan would read the whole range to find its first row.
create function list_overdue_keys(
    of_field text, retention interval, batch_size integer, out last_draft_id bigint, out last_ledger_id bigint,
    out scanned_count bigint, out subjects text[], out scopes text[]
) language plpgsql stable set enable_bitmapscan = off as $$
declare
    names text[] := list_field_names(of_field);
    start retention_checkpoint;
    first_retained_id bigint;
    ledger_row_count bigint;
begin
    select * into start from retention_checkpoint where field = of_field;
    select coalesce(start.draft_id, 0), coalesce(start.ledger_id, 0) into last_draft_id, last_ledger_id;

    first_retained_id := (
        select draft_id from (select * from memory_draft where draft_id > last_draft_id order by draft_id limit batch_size) as next
        where now() - accepted_at <= retention limit 1
    );
    select coalesce(max(draft_id), last_draft_id), count(*) into last_draft_id, scanned_count from (
        select draft_id from memory_draft where draft_id > last_draft_id and draft_id < coalesce(first_retained_id, 1e18::bigint)
        order by 1 limit batch_size
    ) as expired;

    first_retained_id := (
        select ledger_id from (select * from ledger where ledger_id > last_ledger_id order by ledger_id limit batch_size) as next
        where now() - decided_at <= retention limit 1
    );
    select coalesce(max(ledger_id), last_ledger_id), count(*) into last_ledger_id, ledger_row_count from (
        select ledger_id from ledger where ledger_id > last_ledger_id and ledger_id < coalesce(first_retained_id, 1e18::bigint)
        order by 1 limit batch_size
    ) as expired;
    scanned_count := greatest(scanned_count, ledger_row_count);

    with expired as (
        select subject, scope from memory_draft
        where draft_id > coalesce(start.draft_id, 0) and draft_id <= last_draft_id and field = any (names) and has_subject(subject)
        union
        select subject, scope from ledger
        where ledger_id > coalesce(start.ledger_id, 0) and ledger_id <= last_ledger_id and field = any (names)
          and has_subject(subject) and kind = 'assertion'
    ), overdue as (
        select * from expired
        except
        select renewed.* from (select distinct subject from expired) as candidate, lateral (
            select subject, scope from memory_draft
            where subject = candidate.subject and field = of_field and now() - accepted_at <= retention
            union all
            select subject, scope from ledger
            where subject = candidate.subject and field = of_field and now() - decided_at <= retention and kind = 'assertion'
            offset 0
        ) as renewed
    )
    select array_agg(subject), array_agg(scope) into subjects, scopes from overdue;
end $$;

-- Erases one batch of overdue keys for each field. It takes no argument, so the promoter cannot choose what is erased.
-- A field that was removed from the policy keeps its last `retain_for`.
create function erase_overdue(out key_count integer, out has_more boolean) language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off set work_mem = '64MB'
set plan_cache_mode = force_custom_plan as $$
declare
    batch_size constant integer := 50000;
    initial_policy_version integer := get_policy_version();
    rule record;
    overdue record;
    keys record;
    erased record;
    is_store_locked boolean := false;
begin
    select 0, false into key_count, has_more;
    for rule in
        select name, period from (
            select distinct on (name) name, settings ->> 'retain_for' as period
            from policy, jsonb_each(document -> 'fields') as field (name, settings) order by name, version desc
        ) as latest
        where period <> 'never' and name not in (select former_name from list_renamed_fields())
    loop
        overdue := list_overdue_keys(rule.name, rule.period::interval, batch_size);
        continue when overdue.subjects is null and overdue.scanned_count < batch_size;
        -- A write can commit late with a low id, so the checkpoint advances only under the store lock.
        if not is_store_locked then
            perform lock_store();
            if initial_policy_version <> get_policy_version() then
                has_more := true;
                return;
            end if;
            is_store_locked := true;
            overdue := list_overdue_keys(rule.name, rule.period::interval, batch_size);
        end if;

        if overdue.subjects is not null then
            perform set_config('secondsource.erasing', 'on', true);
            select array_agg(subject) as subjects, array_agg(name) as fields, array_agg(scope) as scopes into keys
            from unnest(overdue.subjects, overdue.scopes) as key (subject, scope), unnest(list_field_names(rule.name)) as name;
            erased := erase_keys(keys.subjects, keys.fields, keys.scopes, null);
            perform rewrite_ledger_rows(erased.ledger_ids, '{}', null, null, 'rule.retain_for.v1', jsonb_build_object(
                'why', 'retain_for', 'field', rule.name, 'keys', cardinality(overdue.subjects), 'drafts', erased.draft_count
            ));
            perform set_config('secondsource.erasing', 'off', true);
            key_count := key_count + cardinality(overdue.subjects);
        end if;
        insert into retention_checkpoint values (rule.name, overdue.last_draft_id, overdue.last_ledger_id)
        on conflict (field) do update set draft_id = excluded.draft_id, ledger_id = excluded.ledger_id;
        has_more := has_more or overdue.scanned_count = batch_size;
    end loop;
end $$;
