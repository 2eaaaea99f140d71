-- Records one claim.

-- Calls the rules for one claim with a short lineage and at most one root, without the set-based statements' start-up
-- cost. It only accepts, and returns the draft's id. In any other case it writes nothing and returns null,
-- and record_claims decides.
create function accept_single_claim(
    raw_subject text, claim_field text, claim_value text, raw_source_id text, raw_parent_ids text[], raw_scope text,
    claim_observed_at text, raw_claim_id text, canonical_value text, policy_version integer, claim_evidence text
) returns bigint language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set jit = off set work_mem = '64kB' as $$
declare
    bound_scope text := get_bound_scope();
    claim_scope text := coalesce(bound_scope, '');
    -- The subject, the source, and its parent if it has one.
    raw_names text[] := array[raw_subject, raw_source_id] || raw_parent_ids;
    names text[] := raw_names;
    are_plain boolean := are_plain_names(raw_names);
    max_edge_count constant integer := 32;
    checked_names text[];
    root text;
    settings record;
    rule record;
    call_time timestamptz;
    new_draft_id bigint;
begin
    if cardinality(names) > 3 then
        return null;
    end if;
    lock table intake_lock in row share mode;
    if not are_plain then
        names := (normalize_names(raw_names)).names;
    end if;
    if raw_scope <> '' then
        claim_scope := resolve_scope(raw_scope, bound_scope);
    end if;

    select route, definition ->> 'subject_type' as subject_type, (definition -> 'self_attested')::boolean as is_self_attested,
           (select version from policy order by version desc limit 1), ancestry.*,
           array(select applies_to from rate_rule) as rule_names, exists (select from erased_subject) as has_erasures,
           coalesce((select * from get_alias_subject(names[1], claim_scope)), names[1]) as subject
    into settings from field, (
        select array_agg(parent) as source_ids, array_agg(parent) filter (where is_root) as roots,
               bool_or(exists (select from get_blocked_source_errors(parent, claim_scope))) as is_blocked
        from (
            select child, parent, get_source_kind(parent) = any (array(select kind from root_kind)) as is_root
            from walk_lineage(names[2:], array_fill(claim_scope, array[cardinality(names) - 1]), null) limit max_edge_count
        ) as edge
    ) as ancestry
    where name = claim_field;
    root := settings.roots[1];
    if root <> any (settings.roots) or cardinality(settings.source_ids) = max_edge_count then
        return null;
    end if;
    if settings.is_blocked or policy_version <> settings.version or coalesce(
        get_entry_error(names[1], are_plain, false, settings.route, claim_value, claim_scope, bound_scope),
        get_claim_error(names[2], are_plain, false, settings.route, claim_observed_at, raw_claim_id, claim_evidence),
        get_key_error(settings.subject, claim_scope, settings.subject_type),
        case when cardinality(names) = 3 then get_name_error('parent', names[3], are_plain) end,
        get_provenance_error(
            settings.route, root is not null, cardinality(settings.source_ids) > 1,
            settings.is_self_attested and names[2] = settings.subject
        )
    ) is not null then
        return null;
    end if;
    if settings.has_erasures then
        checked_names := raw_names || names[1] || settings.source_ids;
        perform from get_erased_names(checked_names, array_fill(claim_scope, array[cardinality(checked_names)]));
        if found then
            return null;
        end if;
    end if;
    if raw_claim_id <> '' then
        perform from get_claim_draft(names[2], claim_scope, raw_claim_id);
        if found then
            return null;
        end if;
    end if;

    call_time := clock_timestamp();
    select allowed, period, (select hash_seed from store) into rule from rate_rule
    where applies_to is not distinct from select_rate_rule(root, settings.rule_names);
    if rule.allowed is not null then
        insert into rate_limit_counter as stored (account, window_ends, allowed, used)
        values (compute_rate_account(root, claim_scope, rule.hash_seed), call_time + rule.period, rule.allowed, 1)
        on conflict (account) do update set
            used = excluded.used + get_used_count(stored, call_time),
            window_ends = compute_window_end(stored, excluded.window_ends, call_time),
            allowed = excluded.allowed
        where get_used_count(stored, call_time) < excluded.allowed;
        if not found then
            return null;
        end if;
    end if;
    if names[2] <> names[3] and names[3] not in (select * from get_recorded_parents(names[2], claim_scope)) then
        insert into lineage (source_id, parent_id, scope) values (names[2], names[3], claim_scope);
    end if;
    with draft as (
        insert into memory_draft (
            accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id, evidence,
            claimed_subject
        )
        values (
            clock_timestamp(), compute_root_hash(root, claim_scope), settings.subject, claim_field, claim_scope, claim_value,
            names[2], compact_canonical_value(canonical_value, claim_value), nullif(claim_observed_at, ''),
            nullif(raw_claim_id, ''), nullif(claim_evidence, ''), nullif(names[1], settings.subject)
        )
        returning draft_id, accepted_at
    )
    insert into queue (field, shard, accepted_at, is_new, draft_ids)
    select claim_field, get_shard_id(settings.subject), accepted_at, true, array[draft_id] from draft
    returning draft_ids[1] into new_draft_id;
    perform notify_worker();
    return new_draft_id;
end $$;

-- The entry point for any language.
create function record_claim(
    subject text, field text, value text, source_id text, parent_source_ids text[] default '{}', scope text default '',
    observed_at text default null, claim_id text default null, quarantined boolean default false,
    canonical_value text default null, policy_version integer default null, evidence text default null,
    is_retraction boolean default false, is_unattributed boolean default false, valid_until timestamptz default null,
    out accepted boolean, out reason text, out draft_id bigint
) language plpgsql set search_path = secondsource, pg_temp as $$
begin
    for attempt in 1..2 loop
        begin
            if (quarantined or is_retraction or is_unattributed) is not true and valid_until is null then
                draft_id := accept_single_claim(
                    subject, field, value, source_id, parent_source_ids, scope, observed_at, claim_id, canonical_value,
                    policy_version, evidence
                );
            end if;
            if draft_id is null then
                select result.reason, result.draft_id into reason, draft_id from record_claims(
                    array[subject], array[field], array[value], array[source_id], array[scope], array[canonical_value],
                    array[observed_at], array_remove(array[nullif(claim_id, '')], null), quarantined, policy_version,
                    coalesce(parent_source_ids, '{}'), array_fill(1, array[coalesce(cardinality(parent_source_ids), 0)]),
                    array[evidence], returns_draft_ids => true, are_retractions => is_retraction,
                    are_unattributed => is_unattributed, valid_untils => array[valid_until]
                ) as result;
            end if;
            accepted := reason is null;
            return;
        exception
            when program_limit_exceeded then
                select false, sqlerrm into accepted, reason;
                return;
            -- The same claim_id was committed meanwhile, and the second attempt will see it.
            when unique_violation then
                if attempt = 2 then raise; end if;
        end;
    end loop;
end $$;
