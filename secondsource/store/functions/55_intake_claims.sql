-- Records a batch of claims. Arrays hold one claim per index, and an optional array may be empty.

-- The claims, apart from `skipped_numbers`, that repeat a stored claim_id or that of an earlier claim. The claims at
-- `isolated_numbers` do not reserve theirs. `first_number` is null if the first use is a stored draft.
create function find_repeated_claims(
    subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[],
    skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean
) returns table (claim_number integer, is_retry boolean, first_number integer) language sql stable begin atomic
    with claim as materialized (
        select ordinal::integer, array[subject, field, value, (are_retractions is true)::text] collate "C" as content,
               (
                   select array[
                       coalesce(stored.claimed_subject, stored.subject), stored.field, stored.value, (stored.is_retraction is true)::text
                   ]
                   from get_claim_draft(source, scope, claim_id) as stored
               ) as stored_content,
               min(ordinal::integer) filter (where isolated is null)
                   over (partition by source collate "C", scope collate "C", claim_id collate "C") as first_number
        from unnest(subjects, fields, claim_values, scopes, source_ids, claim_ids) with ordinality
             as claim (subject, field, value, scope, source, claim_id, ordinal)
        left join unnest(isolated_numbers) as isolated on isolated = ordinal
        where claim_id <> '' and not exists (select from unnest(skipped_numbers) as skipped where skipped = ordinal)
    )
    select ordinal, content = stored_content, null from claim where stored_content is not null
    union all
    select claim.ordinal, claim.content = first.content, first.ordinal
    from claim join claim as first on first.ordinal = claim.first_number
    where claim.stored_content is null and claim.first_number < claim.ordinal;
end;

-- Applies the rules that depend on other claims to all claims but `skipped_numbers`, and charges the accepted ones.
-- The edges and claim_ids of the claims at `isolated_numbers` affect no other claim.
create function evaluate_claims(
    subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[],
    parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[],
    are_retractions boolean, out refused_numbers integer[], out causes text[], out retry_numbers integer[],
    out charged_numbers integer[], out roots text[], out root_scopes text[]
) language plpgsql as $$
declare
    reused_numbers integer[];
    first_numbers integer[];
    excess_numbers integer[];
    excess_causes text[];
begin
    if claim_ids <> '{}' then
        select array_agg(claim_number) filter (where not is_retry), array_agg(claim_number) filter (where is_retry),
               array_agg(first_number) filter (where is_retry)
        into reused_numbers, retry_numbers, first_numbers
        from find_repeated_claims(
            subjects, fields, claim_values, scopes, source_ids, claim_ids, skipped_numbers, isolated_numbers, are_retractions
        );
    end if;
    select * into refused_numbers, causes, charged_numbers, roots, root_scopes from trace_claims(
        source_ids, scopes, subjects, fields, parent_ids, parent_claim_numbers,
        skipped_numbers || reused_numbers || retry_numbers, isolated_numbers
    );
    select * into excess_numbers, excess_causes from apply_rate_limits(charged_numbers, roots, root_scopes);
    refused_numbers := refused_numbers || excess_numbers || reused_numbers;
    causes := causes || excess_causes
        || array_fill(text 'claim_id_reused', array[coalesce(cardinality(reused_numbers), 0)]);

    -- A retry of a claim that this call refuses is refused with it.
    if retry_numbers is not null then
        select refused_numbers || array_agg(retry.ordinal), causes || array_agg(cause) into refused_numbers, causes
        from unnest(retry_numbers, first_numbers) as retry (ordinal, first_number)
        join unnest(refused_numbers, causes) as refusal (ordinal, cause) on refusal.ordinal = first_number;
    end if;
end $$;

-- Evaluates all claims but `invalid_numbers`, so that no refused claim's edges or claim_id affect another claim.
-- It repeats the evaluation, with the refused claims isolated, until exactly those are refused.
create function evaluate_until_stable(
    subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[],
    parent_ids text[], parent_claim_numbers integer[], invalid_numbers integer[], are_retractions boolean,
    out refused_numbers integer[], out causes text[], out retry_numbers integer[],
    out charged_numbers integer[], out roots text[], out root_scopes text[]
) language plpgsql as $$
declare
    can_interact boolean := cardinality(subjects) > 1 and (parent_ids <> '{}' or claim_ids <> '{}') is true;
    isolated_numbers integer[] := '{}';
    final_numbers integer[] := '{}';
    final_causes text[] := '{}';
    round_number integer := 0;
begin
    loop
        round_number := round_number + 1;
        begin
            select * into refused_numbers, causes, retry_numbers, charged_numbers, roots, root_scopes
            from evaluate_claims(
                subjects, fields, claim_values, scopes, source_ids, claim_ids, parent_ids, parent_claim_numbers,
                invalid_numbers || final_numbers, isolated_numbers, are_retractions
            );
            exit when not can_interact;
            exit when cardinality(refused_numbers) = cardinality(isolated_numbers)
                and not exists (select unnest(refused_numbers) except select unnest(isolated_numbers));
            raise sqlstate 'SS001';
        exception when sqlstate 'SS001' then
            -- The charges are rolled back, and the variables are kept.
            null;
        end;

        if round_number < 3 then
            isolated_numbers := refused_numbers;
            continue;
        end if;
        -- Rounds can alternate: a claim's edge admits other claims, which exhaust the rate limit that it needs.
        -- Such a claim's refusal becomes final. From round 8 every refusal does, to bound the work.
        select final_numbers || array_agg(ordinal) filter (where is_final),
               final_causes || array_agg(cause) filter (where is_final),
               coalesce(array_agg(ordinal) filter (where not is_final), '{}')
        into final_numbers, final_causes, isolated_numbers
        from (
            select ordinal, cause, round_number >= 8 or isolated is null and parent is not null as is_final
            from unnest(refused_numbers, causes) as refusal (ordinal, cause)
            join unnest(source_ids) with ordinality as claim (source, ordinal) using (ordinal)
            left join unnest(isolated_numbers) as isolated on isolated = ordinal
            left join (select distinct unnest(parent_ids) as parent) as edge on parent = source
        ) as classified;
    end loop;
    refused_numbers := refused_numbers || final_numbers;
    causes := causes || final_causes;
end $$;

create function quarantine_drafts(draft_ids bigint[]) returns void language plpgsql as $$
declare
    shards smallint[] := array(select distinct get_shard_id(subject) from memory_draft where draft_id = any (draft_ids));
begin
    perform apply_ledger(shards, null);
    insert into ledger (
        kind, reason_code, actor, quarantines, draft_id, accepted_at, subject, field, scope, source_id, asserted_value
    )
    select 'evaluation', 'DROP_QUARANTINED', 'rule.writer_quarantine.v1', true, draft_id, accepted_at, subject, field,
           scope, source_id, coalesce(canonical, value)
    from memory_draft where draft_id = any (draft_ids) order by draft_id;
    perform apply_ledger(shards, null);
end $$;

-- Returns the claims that it refused, and with `returns_draft_ids` the others too. A retry has its original's id.
-- Each of `parent_ids` is a parent of the source of the claim whose number, from 1,
-- has the same index in `parent_claim_numbers`. The planner settings make it hash its input and probe what is stored.
create function record_claims(
    subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[] default '{}',
    canonical_values text[] default '{}', observed_ats text[] default '{}', claim_ids text[] default '{}',
    quarantined boolean default false, policy_version integer default null, parent_ids text[] default '{}',
    parent_claim_numbers integer[] default '{}', evidence_texts text[] default '{}',
    returns_draft_ids boolean default false, are_retractions boolean default false,
    are_unattributed boolean default false, valid_untils timestamptz[] default '{}', extractor_name text default null
) returns table (claim_number integer, reason text, draft_id bigint) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_bitmapscan = off set enable_nestloop = off set enable_mergejoin = off
set enable_sort = off as $$
#variable_conflict use_column
declare
    bound_scope text := get_bound_scope();
    raw_subjects text[] := subjects;
    raw_source_ids text[] := source_ids;
    targets text[];
    are_subjects_plain boolean;
    are_sources_plain boolean;
    parent_causes text[];
    invalid_numbers integer[];
    invalid_causes text[];
    decision record;
    skipped_numbers integer[];
    root_hashes integer[];
    call_time timestamptz;
    new_draft_ids bigint[];
begin
    perform acquire_intake_lock(policy_version);
    select * into subjects, are_subjects_plain from normalize_names(raw_subjects);
    select * into source_ids, are_sources_plain from normalize_names(raw_source_ids);
    scopes := resolve_scopes(scopes, cardinality(subjects), bound_scope);
    targets := resolve_subjects(subjects, scopes);
    select * into parent_ids, parent_causes from prepare_parents(parent_ids, parent_claim_numbers, scopes);

    select coalesce(array_agg(ordinal), '{}'), coalesce(array_agg(cause), '{}') into invalid_numbers, invalid_causes
    from (
        select ordinal, coalesce(
            get_entry_error(subject, are_subjects_plain, is_subject_erased, route, value, scope, bound_scope),
            get_claim_error(source, are_sources_plain, is_source_erased, route, observed_at, claim_id, evidence),
            get_key_error(target, scope, subject_type), get_valid_until_error(valid_until, is_self_attested), parent_cause
        ) as cause
        from (
            select unnest(subjects) as subject, unnest(fields) as name, unnest(claim_values) as value,
                   unnest(source_ids) as source, unnest(scopes) as scope, unnest(observed_ats) as observed_at,
                   unnest(claim_ids) as claim_id, unnest(evidence_texts) as evidence, unnest(parent_causes) as parent_cause,
                   unnest(flag_erased_names(raw_subjects, subjects, scopes)) as is_subject_erased,
                   unnest(flag_erased_names(raw_source_ids, source_ids, scopes)) as is_source_erased,
                   unnest(valid_untils) as valid_until, unnest(targets) as target,
                   generate_series(1, greatest(
                       cardinality(subjects), cardinality(fields), cardinality(claim_values), cardinality(source_ids)
                   )) as ordinal
        ) as claim
        left join list_field_rules() using (name)
        where ordinal is not null
        offset 0
    ) as checked
    where cause is not null;

    decision := evaluate_until_stable(
        subjects, fields, claim_values, scopes, source_ids, claim_ids, parent_ids, parent_claim_numbers, invalid_numbers,
        are_retractions
    );
    skipped_numbers := invalid_numbers || decision.refused_numbers || decision.retry_numbers;
    perform insert_edges(source_ids, scopes, parent_ids, parent_claim_numbers, skipped_numbers);

    perform desummarize_empty_ranges('memory_draft_by_source', cardinality(subjects));
    call_time := clock_timestamp();
    -- One element for each claim, since each is charged or skipped. It is -1 for a claim that adds no draft.
    root_hashes := array(
        select min(root_hash) from (
            select ordinal, compute_root_hash(root, scope) as root_hash from (
                select unnest(decision.charged_numbers) as ordinal, unnest(decision.roots) as root,
                       unnest(decision.root_scopes) as scope
            ) as charge
            union all
            select unnest(skipped_numbers), -1
            order by 1
        ) as sorted
        group by ordinal order by ordinal
    );
    with draft as (
        insert into memory_draft (
            accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id, evidence,
            is_retraction, is_unattributed, valid_until, claimed_subject, extractor
        )
        select call_time, root_hash, target, field, scope, value, source, compact_canonical_value(canonical_value, value),
               nullif(observed_at, ''), nullif(claim_id, ''), nullif(evidence, ''), nullif(are_retractions, false),
               nullif(are_unattributed, false), valid_until, nullif(subject, target), left(nullif(extractor_name, ''), 512)
        from (
            select unnest(subjects) as subject, unnest(fields) as field, unnest(claim_values) as value,
                   unnest(source_ids) as source, unnest(scopes) as scope, unnest(canonical_values) as canonical_value,
                   unnest(observed_ats) as observed_at, unnest(claim_ids) as claim_id, unnest(evidence_texts) as evidence,
                   unnest(valid_untils) as valid_until, unnest(root_hashes) as root_hash, unnest(targets) as target
        ) as claim
        where root_hash >= 0
        returning draft_id, field, get_shard_id(subject) as shard
    ), queued as (
        insert into queue (field, shard, accepted_at, is_new, draft_ids)
        select field, shard, call_time, true, array_agg(draft_id) from draft where quarantined is not true
        group by field, shard
    )
    select array_agg(draft_id order by draft_id) into new_draft_ids from draft where quarantined or returns_draft_ids;
    if quarantined is not true then
        perform notify_worker();
    elsif new_draft_ids is not null then
        perform quarantine_drafts(new_draft_ids);
    end if;

    return query
    select *, null::bigint
    from record_refusals(fields, invalid_numbers || decision.refused_numbers, invalid_causes || decision.causes);
    if returns_draft_ids then
        -- Drafts are inserted in the order of their claims, so the two arrays correspond.
        return query select unnest(array(
            select ordinal from generate_subscripts(root_hashes, 1) as ordinal where root_hashes[ordinal] >= 0
        )), null::text, unnest(new_draft_ids);
    end if;
    if returns_draft_ids and decision.retry_numbers is not null then
        return query
        select ordinal::integer, null::text, (select draft_id from get_claim_draft(source, scope, claim_id))
        from unnest(source_ids, scopes, claim_ids) with ordinality as claim (source, scope, claim_id, ordinal)
        join unnest(decision.retry_numbers) as ordinal using (ordinal)
        where not exists (select from unnest(decision.refused_numbers) as refused where refused = ordinal);
    end if;
end $$;
