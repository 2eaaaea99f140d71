-- What `forget` and `retain_for` share. The caller has called lock_store(), so no batch exists and every ledger row is
-- applied.

-- A rate limit is the only setting that can name a source.
create function policy_names_source(document jsonb, name text) returns boolean language sql immutable
return exists (select from jsonb_object_keys(document #> '{sources,rate_limits}') as key where normalize_name(key) = name);

create function alias_source_in_policy(document jsonb, name text, alias text) returns jsonb language sql immutable
return jsonb_set(document, '{sources,rate_limits}', coalesce((
    select jsonb_object_agg(case when normalize_name(key) = name then alias else key end, value)
    from jsonb_each(document #> '{sources,rate_limits}')
), '{}'));

-- Blanks the rows `blanked_ids`, replaces `name` with `alias` in the rows `aliased_ids`, and records each new digest in
-- a row of kind `erasure`, which is sealed like any other. The old digests stay in their seals, and confirm nothing
-- without the old salts.
create function rewrite_ledger_rows(
    blanked_ids bigint[], aliased_ids bigint[], name text, alias text, erasing_actor text, erasure_detail jsonb
) returns void language plpgsql set timezone = 'UTC' set datestyle = 'ISO' set plan_cache_mode = force_generic_plan as $$
declare
    chunk_size constant integer := 1000;
    ids bigint[] := blanked_ids || aliased_ids;
    erasure_id bigint;
    marker jsonb;
    digests jsonb;
begin
    for start_index in 1..greatest(cardinality(ids), 1) by chunk_size loop
        erasure_id := nextval(pg_get_serial_sequence('ledger', 'ledger_id'));
        marker := jsonb_build_object('erased_by', erasure_id);
        with blanked as (
            update ledger set
                subject = '', scope = null, source_id = null, asserted_value = null, observed_value = null,
                previous_value = null, detail = marker, salt = gen_random_uuid()
            where ledger_id = any (ids[start_index : least(start_index + chunk_size - 1, cardinality(blanked_ids))])
            returning ledger_id, format_ledger_row(ledger) as row_text
        ), aliased as (
            update ledger set
                source_id = case source_id when name then alias else source_id end, salt = gen_random_uuid(),
                detail = marker || coalesce(case kind
                    when 'policy'
                    then jsonb_set(detail, '{policy}', alias_source_in_policy(detail -> 'policy', name, alias))
                    else replace(detail::text, to_jsonb(name)::text, to_jsonb(alias)::text)::jsonb
                end - 'erased_by' - 'raw_names', '{}')
            where ledger_id = any (ids[greatest(start_index, cardinality(blanked_ids) + 1) : start_index + chunk_size - 1])
            returning ledger_id, format_ledger_row(ledger) as row_text
        )
        select jsonb_object_agg(ledger_id, encode(sha256(convert_to(row_text, 'utf8')), 'hex')) into digests
        from (select * from blanked union all select * from aliased) as rewritten;

        insert into ledger (ledger_id, kind, actor, subject, detail) overriding system value
        values (erasure_id, 'erasure', erasing_actor, '', erasure_detail || jsonb_build_object(
            'part', start_index / chunk_size + 1, 'rows', coalesce(digests, '{}')
        ));
    end loop;
end $$;

-- Removes keys from every table but the ledger, and returns the ledger rows to blank. The keys are given by position
-- in `subjects`, `fields` and `scopes`. If `fields` is null, they are all keys of `subjects` in `only_scope`, or in
-- every scope if that is null. Drafts and cases stay as blank rows, so that the counts add up.
create function erase_keys(
    subjects text[], fields text[], scopes text[], only_scope text, out ledger_ids bigint[], out draft_count integer
) language plpgsql as $$
declare
    -- The tuple ids of the matching rows of the table %s. Each subject is looked up once, however many keys it has.
    tuple_ids_query constant text := $query$
        array(
            select tuple_id from (select distinct unnest($1) collate "C" as name) as input,
                 lateral (select ctid as tuple_id, subject, field, scope from %s where subject = name offset 0) as stored
            where
    $query$ || case
        when fields is null then '$4 is null or scope = $4)'
        else '(subject, field, scope) in (select * from unnest($1, $2, $3)))'
    end;
    draft_ids bigint[];
    keyed_table regclass;
begin
    execute format($query$
        with blanked as (
            update memory_draft set
                subject = '', scope = '', value = '', source_id = 'erased:subject', root_hash = 0, canonical = null,
                observed_at = null, claim_id = null, evidence = null, valid_until = null, claimed_subject = null
            where ctid = any (%s) returning draft_id
        )
        select array(select draft_id from blanked order by 1)
    $query$, format(tuple_ids_query, 'memory_draft')) into draft_ids using subjects, fields, scopes, only_scope;
    draft_count := cardinality(draft_ids);
    perform drop_erased_drafts(draft_ids, array(select distinct get_shard_id(unnest(subjects))));

    execute format($query$
        update review_case set kind = 'erased', subject = '', scope = '', member = '', candidates = '{}',
                               closed_at = coalesce(closed_at, clock_timestamp())
        where ctid = any (%s)
    $query$, format(tuple_ids_query, 'review_case')) using subjects, fields, scopes, only_scope;

    -- Read from the catalog, so that a table which is added later is covered.
    for keyed_table in
        select attrelid from pg_attribute join pg_class on oid = attrelid
        where relnamespace = 'secondsource'::regnamespace and relkind = 'r' and attname in ('subject', 'field', 'scope')
          and relname not in ('ledger', 'memory_draft', 'review_case')
        group by 1 having count(*) = 3
    loop
        execute format('delete from %s where ctid = any (%s)', keyed_table, format(tuple_ids_query, keyed_table))
        using subjects, fields, scopes, only_scope;
    end loop;

    execute format(
        'select array(select ledger_id from ledger where ctid = any (%s) order by 1)', format(tuple_ids_query, 'ledger')
    ) into ledger_ids using subjects, fields, scopes, only_scope;
    perform forget_trust_examples(ledger_ids);
end $$;

-- Removes the blanked drafts `ids` from the queue, and gives an evaluation to those that have none.
create function drop_erased_drafts(ids bigint[], shards smallint[]) returns void language plpgsql
set enable_nestloop = off as $$
begin
    perform dequeue_drafts(ids, shards);
    insert into ledger (kind, reason_code, actor, draft_id, accepted_at, subject, field)
    select 'evaluation', 'DROP_ERASED', 'rule.erased.v1', draft_id, accepted_at, '', field
    from memory_draft as draft
    where draft_id = any (ids)
      and not exists (select from ledger where draft_id = draft.draft_id and kind = 'evaluation' offset 0)
    order by draft_id;
end $$;
