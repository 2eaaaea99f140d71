--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: secondsource; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA secondsource;


--
-- Name: SCHEMA secondsource; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA secondsource IS 'secondsource store, revision 2';


--
-- Name: secondsource_secrets; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA secondsource_secrets;


--
-- Name: case_decision; Type: TYPE; Schema: secondsource; Owner: -
--

CREATE TYPE secondsource.case_decision AS (
	case_id bigint,
	approves boolean,
	size bigint,
	mark bigint,
	value text,
	observed_value text,
	read_time timestamp with time zone,
	unconfirmed text,
	is_due boolean,
	retracts boolean
);


--
-- Name: reason_code; Type: TYPE; Schema: secondsource; Owner: -
--

CREATE TYPE secondsource.reason_code AS ENUM (
    'PROMOTE_CORROBORATED',
    'PROMOTE_TRACK_RECORD',
    'PROMOTE_SELF_ATTESTED',
    'PROMOTE_INDEPENDENT_MATCH',
    'PROMOTE_SCOPED_MATCH',
    'PROMOTE_REVIEWED',
    'PROMOTE_AUTHORITATIVE',
    'DROP_NOT_INDEPENDENT',
    'DROP_SCOPE_MISMATCH',
    'DROP_NO_READ',
    'DROP_STALE',
    'DROP_CONTRADICTED',
    'DROP_TOMBSTONED',
    'DROP_CONFLICTS_VERIFIED',
    'DROP_EXPIRED',
    'DROP_INVALID',
    'DROP_SOURCE_REVOKED',
    'DROP_SUPPORT_LOST',
    'DROP_REVIEWED',
    'DROP_QUARANTINED',
    'DROP_ERASED',
    'NEEDS_REVIEW_CHECKER_ERROR',
    'NEEDS_REVIEW_AMBIGUOUS',
    'NEEDS_REVIEW_HIGH_IMPACT',
    'NEEDS_REVIEW_CONFLICT',
    'NEEDS_REVIEW_UNPROVEN',
    'NEEDS_REVIEW_SPOT_CHECK',
    'NEEDS_REVIEW_MASS_DEMOTION',
    'DROP_SUPERSEDED',
    'NEEDS_REVIEW_TOO_MANY_VALUES',
    'DROP_RETRACTED',
    'PROMOTE_ADOPTED'
);


--
-- Name: accept_single_claim(text, text, text, text, text[], text, text, text, text, integer, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.accept_single_claim(raw_subject text, claim_field text, claim_value text, raw_source_id text, raw_parent_ids text[], raw_scope text, claim_observed_at text, raw_claim_id text, canonical_value text, policy_version integer, claim_evidence text) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    bound_scope text := get_bound_scope();
    claim_scope text := coalesce(bound_scope, '');
    -- The subject, the source, and its parent if it has one.
    raw_names text[] := array[raw_subject, raw_source_id] || raw_parent_ids;
    names text[] := raw_names;
    are_plain boolean := are_plain_names(raw_names);
    chain text[] := '{}';
    checked_names text[];
    node text;
    parents text[];
    root text;
    is_new_edge boolean := false;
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

    node := names[2];
    while node is not null loop
        select coalesce(array_agg(parent), '{}') into parents from get_parents(node, claim_scope) as parent;
        if chain = '{}' and names[3] <> all (parents) and names[3] is not null then
            is_new_edge := true;
            parents := parents || names[3];
        end if;
        chain := chain || node;
        if cardinality(parents) > 1 or parents && chain or cardinality(chain) > 8 then
            return null;
        end if;
        node := parents[1];
    end loop;

    select route, (select version from policy order by version desc limit 1),
           array(select kind from root_kind) as root_kinds,
           array(select applies_to from rate_rule) as rule_names, exists (select from erased_subject) as has_erasures,
           exists (select from unnest(chain) as source, get_blocked_source_errors(source, claim_scope)) as is_blocked
    into settings from field where name = claim_field;
    foreach node in array chain loop
        continue when get_source_kind(node) <> all (settings.root_kinds);
        if root is not null then
            return null;
        end if;
        root := node;
    end loop;
    if settings.is_blocked or policy_version <> settings.version or coalesce(
        get_entry_error(names[1], are_plain, false, settings.route, claim_value, claim_scope, bound_scope),
        get_claim_error(names[2], are_plain, false, settings.route, claim_observed_at, raw_claim_id, claim_evidence),
        case when cardinality(names) = 3 then get_name_error('parent', names[3], are_plain) end,
        get_provenance_error(settings.route, root is not null, cardinality(chain) > 1)
    ) is not null then
        return null;
    end if;
    if settings.has_erasures then
        checked_names := raw_names || names[1] || chain;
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
    if is_new_edge then
        insert into lineage (source_id, parent_id, scope) values (names[2], names[3], claim_scope);
    end if;
    with draft as (
        insert into memory_draft (
            accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id, evidence
        )
        values (
            clock_timestamp(), compute_root_hash(root, claim_scope), names[1], claim_field, claim_scope, claim_value,
            names[2], compact_canonical_value(canonical_value, claim_value), nullif(claim_observed_at, ''),
            nullif(raw_claim_id, ''), nullif(claim_evidence, '')
        )
        returning draft_id, accepted_at
    )
    insert into queue (field, shard, accepted_at, is_new, draft_ids)
    select claim_field, get_shard_id(names[1]), accepted_at, true, array[draft_id] from draft
    returning draft_ids[1] into new_draft_id;
    perform notify_worker();
    return new_draft_id;
end $$;


--
-- Name: acquire_intake_lock(integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.acquire_intake_lock(policy_version integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    lock table intake_lock in row share mode;
    if policy_version <> (select version from policy order by version desc limit 1) then
        raise object_not_in_prerequisite_state using
            message = 'the policy has changed: call list_fields again, and pass its policy_version';
    end if;
end $$;


--
-- Name: acquire_pipeline_lock(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.acquire_pipeline_lock() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table pipeline_lock in row share mode;
end $$;


--
-- Name: acquire_planning_lock(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.acquire_planning_lock() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table pipeline_lock in row share mode;
    lock table planning_lock in exclusive mode;
end $$;


--
-- Name: acquire_training_lock(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.acquire_training_lock() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    perform acquire_pipeline_lock();
    lock table trust_lock in exclusive mode;
end $$;


--
-- Name: add_refusal_counts(text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.add_refusal_counts(fields text[], causes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    current_hour timestamptz := date_trunc('hour', clock_timestamp(), 'UTC');
    total record;
    row_id tid;
begin
    for total in
        select field.name as field, split_part(cause, ':', 1) as cause, count(*) as claim_count
        from unnest(fields, causes) as refusal (name, cause) left join field using (name) group by 1, 2
    loop
        -- A row that another transaction holds is skipped, so a counter has one row for each concurrent writer.
        -- The update is a separate statement, whose snapshot includes the row version that was locked.
        select ctid into row_id from refusal_count
        where hour = current_hour and field is not distinct from total.field and cause = total.cause
        limit 1 for update skip locked;
        if found then
            update refusal_count set claim_count = claim_count + total.claim_count where ctid = row_id;
        else
            insert into refusal_count (hour, field, cause, claim_count)
            values (current_hour, total.field, total.cause, total.claim_count);
        end if;
    end loop;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: review_case; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.review_case (
    case_id bigint NOT NULL,
    subject text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    field text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    scope text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    system text,
    reason_code secondsource.reason_code NOT NULL,
    high_impact boolean DEFAULT false NOT NULL,
    candidates text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    opened_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    closed_at timestamp with time zone,
    kind text DEFAULT 'key'::text NOT NULL,
    is_member boolean,
    queue_rank real DEFAULT 0 NOT NULL,
    CONSTRAINT review_case_kind CHECK (((kind = ANY (ARRAY['key'::text, 'erased'::text, 'outage'::text, 'hold'::text, 'reverted_export'::text])) AND ((kind = 'key'::text) = (subject <> ''::text))))
);


--
-- Name: adopt_held_values(secondsource.review_case, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.adopt_held_values(hold secondsource.review_case, actor_name text, decision_time timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    insert into ledger (
        kind, reason_code, opens_case, subject, field, scope, source_id, accepted_at, asserted_value, observed_value,
        previous_value, read_time, system, actor, decided_at, policy_version, detail
    )
    select 'adoption', (case when high_impact then 'NEEDS_REVIEW_HIGH_IMPACT' else 'PROMOTE_ADOPTED' end)::reason_code,
           high_impact, held.subject, held.field, held.scope, normalize_name('system:' || hold.system), decision_time,
           held.observed_value, held.observed_value, held.value, held.read_time, hold.system, actor_name, decision_time,
           policy.version, jsonb_strip_nulls(jsonb_build_object(
               'case_id', hold.case_id, 'precise_value', nullif(held.adoptable_value, held.observed_value)
           ))
    from policy cross join jsonb_each(policy.document -> 'fields') as setting
    join field on field.name = setting.key
    join held_fact as held on held.field = field.name
    where policy.version = (select get_policy_version()) and setting.value ->> 'on_change' = 'adopt'
      and held.case_id = hold.case_id and held.adoptable_value is not null
      and exists (
          select from ledger as demotion
          where demotion.subject = held.subject and matches_scope(demotion.scope, held.scope) and demotion.field = held.field
            and demotion.kind = 'demotion' and demotion.previous_value = held.value and demotion.decided_at = decision_time
          offset 0
      )
      and not exists (
          select from tombstone
          where tombstone.subject = held.subject and matches_scope(tombstone.scope, held.scope) and tombstone.field = held.field
            and dated > held.read_time and (tombstone.value = held.observed_value or is_retraction)
          offset 0
      );
end $$;


--
-- Name: alias_source(text, text, text, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.alias_source(name text, alias text, only_scope text, has_ledger_rows boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
    subjects text[];
    scopes text[];
    has_edges boolean;
begin
    with aliased as (
        update memory_draft set source_id = alias where source_id = name and is_in_scope(scope, only_scope)
        returning subject
    )
    select array(select distinct subject from aliased) into subjects;
    update memory_readonly set source_id = alias
    where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope);
    update memory_quarantine set source_id = alias
    where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope);
    has_edges := alias_source_in_lineage(name, alias, only_scope);
    perform alias_source_in_track_records(name, alias, only_scope);
    if only_scope is null then
        update rate_rule set applies_to = alias where normalize_name(applies_to) = name;
        update policy set document = alias_source_in_policy(document, name, alias)
        where policy_names_source(document, name);
    end if;

    update blocked_source set source_id = alias
    where source_id = name and is_in_scope(scope, only_scope) and (only_scope is null or scope <> '' or reason <> 'revoked');
    if not (found or has_edges or has_ledger_rows or subjects <> '{}') then
        return false;
    end if;
    -- An unscoped revocation stays for the other scopes, so the alias needs one of its own.
    with revocation as (
        insert into blocked_source (source_id, reason, scope)
        select alias, 'revoked', only_scope from blocked_source where source_id = name and scope = '' and reason = 'revoked'
        on conflict do nothing returning scope
    )
    insert into ledger (kind, actor, source_id, scope)
    select 'revocation', 'admin:' || session_user, alias, nullif(scope, '') from revocation;
    insert into blocked_source (source_id, reason, scope) values (alias, 'erased', coalesce(only_scope, ''))
    on conflict do nothing;
    return true;
end $$;


--
-- Name: alias_source_in_lineage(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.alias_source_in_lineage(name text, alias text, only_scope text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
    is_changed boolean;
begin
    update lineage set source_id = case source_id when name then alias else source_id end,
                       parent_id = case parent_id when name then alias else parent_id end
    where (source_id = name and scope = '' or source_id = name and scope <> '' or parent_id = name)
      and is_in_scope(scope, only_scope);
    is_changed := found;
    if only_scope <> '' then
        -- Unscoped edges stay, as other scopes use them. Copies keep the alias dependent on the same sources.
        insert into lineage (source_id, parent_id, scope)
        select alias, parent_id, only_scope from get_parents(name, '') as parent_id
        union
        select source_id, alias, only_scope from lineage where parent_id = name and scope = '';
        return is_changed or found;
    end if;
    return is_changed;
end $$;


--
-- Name: match_plain_names(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.match_plain_names(names text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((names COLLATE "C") ~ '^[a-z0-9_-]+:[!-+\--:<-{}~]+(?: [a-z0-9_-]+:[!-+\--:<-{}~]+)*$'::text) AND (((strpos(names, 'site:'::text) + strpos(names, 'system:'::text)) = 0) OR ((names COLLATE "C") !~ '(?:site|system):[^ ]*[A-Z]'::text)));


--
-- Name: is_plain_name(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_plain_name(name text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((strpos(name, ' '::text) = 0) AND secondsource.match_plain_names(name));


--
-- Name: normalize_complex_name(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.normalize_complex_name(name text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
declare
    colon_index integer := strpos(name, ':');
    kind text := secondsource.convert_to_lower_case(
        normalize(secondsource.trim_whitespace(split_part(name, ':', 1)), nfc)
    );
    id text := normalize(secondsource.trim_whitespace(substr(name, colon_index + 1)), nfc);
begin
    if kind in ('site', 'system') then
        id := secondsource.convert_to_lower_case(id);
    end if;
    -- A lower-case letter can compose with a mark that its capital cannot.
    return normalize(case when colon_index = 0 then kind else kind || ':' || id end, nfc);
end $$;


--
-- Name: normalize_name(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.normalize_name(name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN secondsource.is_plain_name(name) THEN name ELSE secondsource.normalize_complex_name(name) END;


--
-- Name: alias_source_in_policy(jsonb, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.alias_source_in_policy(document jsonb, name text, alias text) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN jsonb_set(document, '{sources,rate_limits}'::text[], COALESCE((SELECT jsonb_object_agg(CASE WHEN (secondsource.normalize_name(jsonb_each.key) = alias_source_in_policy.name) THEN alias_source_in_policy.alias ELSE jsonb_each.key END, jsonb_each.value) AS jsonb_object_agg FROM jsonb_each((alias_source_in_policy.document #> '{sources,rate_limits}'::text[])) jsonb_each(key, value)), '{}'::jsonb));


--
-- Name: alias_source_in_track_records(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.alias_source_in_track_records(name text, alias text, only_scope text) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    update trust_vote as vote set root = alias
    where root = name and is_in_scope((select scope from ledger where ledger_id = vote.ledger_id), only_scope);
    if not exists (select from trust_vote where root = name) then
        update trust_model
        set document = jsonb_set(document #- array['roots', name], array['roots', alias], document -> 'roots' -> name)
        where document -> 'roots' ? name;
    end if;
end $$;


--
-- Name: append_seal_to_chain(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.append_seal_to_chain() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    head ledger_link;
begin
    lock table chain_lock in exclusive mode;
    select * into head from ledger_link order by position desc limit 1;
    insert into ledger_link
    values (coalesce(head.position, 0) + 1, new.seal_id, sha256(coalesce(head.link, '') || new.digest));
    return null;
end $$;


--
-- Name: apply_demotions(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_demotions(ledger_ids bigint[], applied_at timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    with removed as (
        delete from memory_readonly as fact using get_ledger_rows(ledger_ids) as demotion
        where fact.subject = demotion.subject and matches_scope(fact.scope, demotion.scope)
          and fact.field = demotion.field and fact.value = demotion.previous_value
        returning demotion.ledger_id, fact.subject, fact.field, fact.scope, fact.value, fact.source_id,
                  demotion.reason_code, fact.accepted_at, fact.basis, fact.verified_at, fact.served_from
    )
    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, basis, verified_at, served_from,
        quarantined_at
    )
    select *, applied_at from removed;
end $$;


--
-- Name: apply_ledger(smallint[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_ledger(shards smallint[], fields text[]) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
declare
    demotion_ids bigint[];
    promotion_ids bigint[];
    other_ids bigint[];
    applied_at timestamptz;
begin
    perform from shard where shard = any (shards) order by shard for update;
    applied_at := clock_timestamp();

    with dequeued as (
        delete from unapplied where shard = any (shards) and (fields is null or field = any (fields)) returning *
    )
    select array(select unnest(demotions) from dequeued), array(select unnest(promotions) from dequeued),
           array(select unnest(others) from dequeued)
    into demotion_ids, promotion_ids, other_ids;

    if demotion_ids <> '{}' then perform apply_demotions(demotion_ids, applied_at); end if;
    if promotion_ids <> '{}' then perform apply_promotions(promotion_ids, applied_at); end if;
    if demotion_ids <> '{}' or other_ids <> '{}' then perform apply_side_effects(demotion_ids || other_ids, applied_at); end if;
    return cardinality(demotion_ids) + cardinality(promotion_ids) + cardinality(other_ids);
end $$;


--
-- Name: apply_promotions(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_promotions(ledger_ids bigint[], applied_at timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    has_tombstones boolean := exists (select from tombstone);
    set_fields text[] := list_set_fields();
begin
    with promotion as materialized (
        select ledger_id, kind, reason_code, draft_id, subject, field, scope, asserted_value, source_id, accepted_at,
               previous_value, read_time, decided_at, detail,
               case when field = any (set_fields) then asserted_value end as member
        from get_ledger_rows(ledger_ids)
    ), replaced as (
        -- A member that was stored in another canonical form, such as by an owner's SQL, does not stay beside the new one.
        delete from memory_readonly where ctid = any (array(
            select row_id from promotion, lateral (
                select ctid as row_id from memory_readonly
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.previous_value
                offset 0
            ) as old_form
            where set_fields <> '{}' and member <> previous_value
        ))
    ), lifted as (
        delete from tombstone where ctid = any (array(
            select row_id from promotion, lateral (
                select ctid as row_id from tombstone
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.asserted_value
                offset 0
            ) as lifted
            where has_tombstones
        ))
    ), restored as (
        update memory_quarantine set released_at = applied_at where ledger_id = any (array(
            select demoted.ledger_id from promotion, lateral (
                select ledger_id from memory_quarantine
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.asserted_value and served_from is not null and released_at is null
                offset 0
            ) as demoted
            where kind in ('recheck', 'reopening') and draft_id is null
        ))
    )
    insert into memory_readonly as fact (
        subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by,
        last_read_at, unconfirmed, precise_value, is_member
    )
    select distinct on (subject, field, scope, member)
           subject, field, scope, asserted_value, source_id, reason_code, coalesce(accepted_at, decided_at),
           coalesce(read_time, decided_at), applied_at, ledger_id, ledger_id,
           case when kind in ('reverification', 'adoption') then decided_at end, coalesce(detail ? 'due', false), detail ->> 'precise_value',
           nullif(member is not null, false)
    from promotion
    order by subject, field, scope, member, get_basis_rank(reason_code) desc, ledger_id
    -- Another value was demoted first, so this is the same one, at most in a new policy's canonical form.
    on conflict (subject, left(scope, 100), field, compute_key_digest(scope, case when is_member then value end))
    do update set
        value = excluded.value,
        ledger_id = case when fact.value = excluded.value then fact.ledger_id else excluded.ledger_id end,
        -- Only a read, a reviewer or an owner strengthens a basis.
        basis = case when get_basis_rank(excluded.basis) > get_basis_rank('PROMOTE_SELF_ATTESTED')
                      and get_basis_rank(excluded.basis) > get_basis_rank(fact.basis) then excluded.basis else fact.basis end,
        verified_at = greatest(fact.verified_at, excluded.verified_at),
        verified_by = case when excluded.verified_at > fact.verified_at then excluded.verified_by
                           else fact.verified_by end,
        last_read_at = coalesce(excluded.last_read_at, fact.last_read_at),
        kept_at = null,
        unconfirmed = excluded.unconfirmed,
        last_reason = null,
        precise_value = coalesce(excluded.precise_value, case when fact.value = excluded.value then fact.precise_value end);
end $$;


--
-- Name: apply_rate_limits(integer[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_rate_limits(claim_numbers integer[], roots text[], scopes text[], OUT refused_numbers integer[], OUT causes text[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
declare
    seed bigint := (select hash_seed from store);
    call_time timestamptz := clock_timestamp();
    rule_names text[];
    limits bigint[];
    new_window_ends timestamptz[];
    full_accounts bigint[];
    excess_counts bigint[];
    remaining_counts bigint[];
    claim record;
    account_index integer;
begin
    refused_numbers := '{}';
    causes := '{}';
    select array_agg(applies_to), array_agg(allowed), array_agg(call_time + period)
    into rule_names, limits, new_window_ends from rate_rule;
    with demand as (
        select account, count(*) as claim_count, min(rule_index) as rule_index from (
            select compute_rate_account(root, scope, seed) as account,
                   array_position(rule_names, select_rate_rule(root, rule_names)) as rule_index
            from (select unnest(roots) collate "C" as root, unnest(scopes) collate "C" as scope) as charge
            where array_remove(limits, null) <> '{}'
            order by 1
        ) as sorted
        group by account
    ), charged as (
        -- In the order of the accounts, so that concurrent calls cannot deadlock.
        insert into rate_limit_counter as stored (account, window_ends, allowed, used)
        select account, new_window_ends[rule_index], limits[rule_index], claim_count
        from demand where limits[rule_index] is not null
        order by 1
        on conflict (account) do update set
            used = excluded.used + get_used_count(stored, call_time),
            window_ends = compute_window_end(stored, excluded.window_ends, call_time),
            allowed = excluded.allowed
        returning account, used - allowed as excess_count
    )
    select array_agg(account), array_agg(excess_count) into full_accounts, excess_counts
    from charged where excess_count > 0;
    if full_accounts is null then
        return;
    end if;

    -- Claim by claim, because a claim that one root refuses must not use up another's limit.
    for claim in
        with charge as (
            select ordinal, account.index::integer, select_rate_rule(root, rule_names) as rule_name
            from unnest(claim_numbers, roots, scopes) as charge (ordinal, root, scope)
            join unnest(full_accounts) with ordinality as account (id, index)
              on account.id = compute_rate_account(root, scope, seed)
        )
        select ordinal, array_agg(index) as account_indexes, array_agg(rule_name) as account_rules,
               case when ordinal = (select min(ordinal) from charge) then array(
                   select count(*) - excess_counts[index] from charge group by index order by index
               ) end as initial_counts
        from charge group by ordinal order by ordinal
    loop
        if claim.initial_counts is not null then
            remaining_counts := claim.initial_counts;
        end if;
        for index in 1..cardinality(claim.account_indexes) loop
            if remaining_counts[claim.account_indexes[index]] <= 0 then
                refused_numbers := array_append(refused_numbers, claim.ordinal);
                causes := array_append(causes, concat_ws(':', 'rate_limit', claim.account_rules[index]));
                exit;
            end if;
        end loop;
        continue when refused_numbers[cardinality(refused_numbers)] = claim.ordinal;
        foreach account_index in array claim.account_indexes loop
            remaining_counts[account_index] := remaining_counts[account_index] - 1;
        end loop;
    end loop;

    -- Refunds the refused claims. A window that only they opened is closed again.
    insert into rate_limit_counter as stored (account, window_ends, allowed, used)
    select account, call_time, 0, claim_count
    from (
        select compute_rate_account(root, scope, seed) as account, count(*) as claim_count
        from unnest(claim_numbers, roots, scopes) as charge (ordinal, root, scope)
        join unnest(refused_numbers) as ordinal using (ordinal)
        group by 1
    ) as refund
    where (select window_ends > call_time from rate_limit_counter where account = refund.account)
    on conflict (account) do update set
        used = greatest(stored.used - excluded.used, 0),
        window_ends = case when stored.used > excluded.used then stored.window_ends else call_time end;
end $$;


--
-- Name: apply_reopenings(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_reopenings(ledger_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    entry ledger;
    reopened_id bigint;
begin
    for entry in select * from get_ledger_rows(ledger_ids) loop
        reopened_id := entry.detail -> 'case_id';
        delete from tombstone
        where subject = entry.subject and matches_scope(scope, entry.scope) and entry.detail -> 'lifts' @> to_jsonb(ledger_id);
        delete from ruling
        where subject = entry.subject and matches_scope(scope, entry.scope) and field = entry.field
          and ruled_at = (select closed_at from review_case where case_id = reopened_id)
          and (entry.field <> all (list_set_fields()) or asserted_value in (
              select review.asserted_value from ledger as review
              where review.subject = entry.subject and matches_scope(review.scope, entry.scope)
                and kind = 'review' and detail -> 'case_id' = to_jsonb(reopened_id)
          ));
        delete from case_resolution where case_id = reopened_id;
        update review_case
        set closed_at = null, high_impact = exists (select from field where name = entry.field and high_impact)
        where case_id = reopened_id;
    end loop;
end $$;


--
-- Name: apply_side_effects(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_side_effects(ledger_ids bigint[], applied_at timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    reopening_ids bigint[];
    set_fields text[] := list_set_fields();
begin
    with entry as materialized (
        select subject, field, scope, asserted_value, tombstone_at, ledger_id, reason_code
        from get_ledger_rows(ledger_ids) where tombstone_at is not null or kind = 'reopening'
    ), added as (
        insert into tombstone (subject, field, scope, value, dated, ledger_id, is_retraction)
        select subject, field, scope, asserted_value, tombstone_at, ledger_id, reason_code = 'DROP_RETRACTED'
        from entry where tombstone_at is not null
    )
    select array_agg(ledger_id) into reopening_ids from entry where tombstone_at is null;
    if reopening_ids is not null then
        perform apply_reopenings(reopening_ids);
    end if;

    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, draft_id, quarantined_at
    )
    select ledger_id, subject, field, scope, asserted_value, source_id, reason_code, accepted_at, draft_id,
           applied_at
    from get_ledger_rows(ledger_ids) where quarantines;

    update memory_readonly as fact
    set last_read_at = attempt.decided_at, kept_at = case when attempt.keeps_fact then attempt.decided_at end,
        last_reason = attempt.reason_code
    from get_ledger_rows(ledger_ids) as attempt
    where attempt.kind = 'reverification' and fact.subject = attempt.subject
      and matches_scope(fact.scope, attempt.scope) and fact.field = attempt.field
      and fact.value = attempt.previous_value;

    insert into review_case as open_case (
        subject, field, scope, system, reason_code, high_impact, candidates, is_member, queue_rank
    )
    select subject, entry.field, scope, max(entry.system), (array_agg(reason_code order by ledger_id))[1],
           exists (select from field where name = entry.field and high_impact), array_agg(distinct asserted_value),
           nullif(entry.field = any (set_fields), false), coalesce(min((detail ->> 'rank')::real), 0)
    from get_ledger_rows(ledger_ids) as entry where opens_case
    group by subject, entry.field, scope, case when entry.field = any (set_fields) then asserted_value end
    order by min(ledger_id)
    on conflict (subject, left(scope, 100), field, compute_key_digest(scope, case when is_member then candidates[1] end))
    where closed_at is null and kind = 'key'
    do update set
        candidates = array(select distinct unnest(open_case.candidates || excluded.candidates) order by 1),
        reason_code = case when excluded.reason_code in ('NEEDS_REVIEW_CONFLICT', 'NEEDS_REVIEW_SPOT_CHECK')
                           then excluded.reason_code else open_case.reason_code end,
        queue_rank = case excluded.queue_rank when 0 then 0 else open_case.queue_rank end;

    insert into case_row (case_id, ledger_id)
    select case_id, ledger_id from get_ledger_rows(ledger_ids), get_open_case_id(subject, field, scope, asserted_value) as case_id
    where opens_case;
end $$;


--
-- Name: are_plain_names(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.are_plain_names(names text[]) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ((strpos(array_to_string(names, ''::text), ' '::text) = 0) AND secondsource.match_plain_names(array_to_string(names, ' '::text, '?'::text)));


--
-- Name: blank_source_texts(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.blank_source_texts(name text, only_scope text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'on'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
declare
    -- Pairs by position. The scope '' means that the source descends from `name` in every scope.
    sources text[] := array[name];
    scopes text[] := array[coalesce(only_scope, '')];
    generation_start integer := 1;
    parents text[];
    parent_scopes text[];
begin
    while generation_start <= cardinality(sources) loop
        select sources[generation_start:], scopes[generation_start:], cardinality(sources) + 1
        into parents, parent_scopes, generation_start;
        with child as (
            select source_id, coalesce(nullif(edge.scope, ''), parent.scope) as scope
            from get_child_edges(parents) as edge
            join unnest(parents, parent_scopes) as parent (parent_id, scope) using (parent_id)
            where parent.scope = '' or edge.scope in ('', parent.scope)
            except select * from unnest(sources, scopes)
        )
        select sources || array_agg(source_id), scopes || array_agg(scope) into sources, scopes from child;
    end loop;
    perform choose_source_lookup_plan(cardinality(sources));
    update memory_draft set claim_id = null, evidence = null
    where source_id = any (sources) and num_nonnulls(claim_id, evidence) > 0 and is_in_scope(scope, only_scope) and (
        (source_id, scope) in (select * from unnest(sources, scopes))
        or (source_id, '') in (select * from unnest(sources, scopes))
    );
end $$;


--
-- Name: memory_readonly; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.memory_readonly (
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    basis secondsource.reason_code NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    verified_at timestamp with time zone NOT NULL,
    served_from timestamp with time zone NOT NULL,
    ledger_id bigint NOT NULL,
    verified_by bigint NOT NULL,
    last_read_at timestamp with time zone,
    kept_at timestamp with time zone,
    unconfirmed boolean DEFAULT false NOT NULL,
    last_reason secondsource.reason_code,
    precise_value text COLLATE pg_catalog."C",
    is_member boolean
);


--
-- Name: build_demotion_row(secondsource.memory_readonly, secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.build_demotion_row(fact secondsource.memory_readonly, reason secondsource.reason_code) RETURNS TABLE(kind text, reason_code secondsource.reason_code, subject text, field text, scope text, source_id text, accepted_at timestamp with time zone, asserted_value text, previous_value text)
    LANGUAGE sql IMMUTABLE
    BEGIN ATOMIC
 SELECT 'demotion'::text AS text,
     reason AS reason,
     (fact).subject AS subject,
     (fact).field AS field,
     (fact).scope AS scope,
     (fact).source_id AS source_id,
     (fact).accepted_at AS accepted_at,
     (fact).value AS value,
     (fact).value AS value;
END;


--
-- Name: build_id_ranges(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.build_id_ranges(ids bigint[]) RETURNS int8multirange
    LANGUAGE sql IMMUTABLE
    RETURN (SELECT CASE WHEN (((max(id.id) - min(id.id)) + 1) = count(*)) THEN int8multirange(int8range(min(id.id), (max(id.id) + 1))) ELSE (SELECT range_agg(int8range(id_1.id, (id_1.id + 1))) AS range_agg FROM unnest(build_id_ranges.ids) id_1(id)) END AS range_agg FROM unnest(build_id_ranges.ids) id(id));


--
-- Name: cancel_rechecks(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.cancel_rechecks() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
    if (select max(recheck_id) from recheck) is not null then
        delete from recheck where recheck_id = any (array(
            select recheck_id from written, lateral (
                select recheck_id, value, draft_id is null as is_restoration from recheck
                where subject = written.subject and matches_scope(scope, written.scope)
                  and field = written.field offset 0
            ) as pending
            where kind in ('assertion', 'review')
              and (value = asserted_value or is_promotion(reason_code) and (
                  value = previous_value or is_restoration and written.field <> all ((select list_set_fields())::text[])
              ))
        ));
    end if;
    return null;
end $$;


--
-- Name: choose_source_lookup_plan(integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.choose_source_lookup_plan(name_count integer) RETURNS text
    LANGUAGE sql
    RETURN set_config('enable_seqscan'::text, ((name_count > 20))::text, true);


--
-- Name: clear_value(text, text, text, text, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.clear_value(subject text, field text, value text DEFAULT NULL::text, scope text DEFAULT ''::text, policy_version integer DEFAULT NULL::integer, OUT accepted boolean, OUT reason text) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    writing_owner text := (select owner from owner_login where login = session_user);
    bound_scope text := get_bound_scope();
    key_scope text := resolve_scope(scope, bound_scope);
    subjects text[];
    are_plain boolean;
    settings record;
    cause text;
begin
    perform acquire_intake_lock(policy_version);
    select * into subjects, are_plain from normalize_names(array[subject]);
    select route, owners into settings from secondsource.field where name = clear_value.field;
    cause := coalesce(
        -- The field's name stands in for an omitted value, which is valid here.
        get_entry_error(
            subjects[1], are_plain, (flag_erased_names(array[subject], subjects, array[key_scope]))[1], settings.route,
            coalesce(value, field), key_scope, bound_scope
        ),
        case when (writing_owner = any (settings.owners)) is not true then 'field_not_owned' end
    );
    if cause is null then
        if retract_facts(subjects[1], field, key_scope, value, 'owner:' || writing_owner, null) = '{}' then
            cause := case when exists (select from get_fact(subjects[1], clear_value.field, key_scope))
                          then 'value_not_served' else 'fact_not_found' end;
        end if;
    end if;
    accepted := cause is null;
    if not accepted then
        select refusal.reason into reason from record_refusals(array[clear_value.field], array[1], array[cause]) as refusal;
    end if;
end $$;


--
-- Name: policy; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.policy (
    version integer NOT NULL,
    document jsonb NOT NULL,
    applied_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: get_policy_version(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_policy_version() RETURNS integer
    LANGUAGE sql STABLE
    RETURN (SELECT max(policy.version) AS max FROM secondsource.policy);


--
-- Name: case_view; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_view (
    case_id bigint NOT NULL,
    reviewer text,
    shown_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    size bigint NOT NULL,
    mark bigint NOT NULL
);


--
-- Name: ledger; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.ledger (
    ledger_id bigint NOT NULL,
    draft_id bigint,
    accepted_at timestamp with time zone,
    read_time timestamp with time zone,
    decided_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    tombstone_at timestamp with time zone,
    reason_code secondsource.reason_code,
    policy_version integer DEFAULT secondsource.get_policy_version() NOT NULL,
    salt uuid DEFAULT gen_random_uuid() NOT NULL,
    quarantines boolean DEFAULT false NOT NULL,
    opens_case boolean DEFAULT false NOT NULL,
    keeps_fact boolean DEFAULT false NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL COLLATE pg_catalog."C",
    system text COLLATE pg_catalog."C",
    subject text COLLATE pg_catalog."C",
    field text COLLATE pg_catalog."C",
    scope text COLLATE pg_catalog."C",
    source_id text COLLATE pg_catalog."C",
    asserted_value text COLLATE pg_catalog."C",
    observed_value text COLLATE pg_catalog."C",
    previous_value text COLLATE pg_catalog."C",
    detail jsonb
);


--
-- Name: close_cases(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.close_cases(case_ids bigint[]) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 WITH closed AS (
          UPDATE secondsource.review_case SET closed_at = statement_timestamp()
           WHERE ((review_case.case_id = ANY (close_cases.case_ids)) AND (review_case.closed_at IS NULL))
           RETURNING review_case.case_id,
             review_case.system,
             review_case.subject,
             review_case.field,
             review_case.scope,
             review_case.closed_at
         )
  INSERT INTO secondsource.ledger (kind, actor, system, subject, field, scope, decided_at, detail)  SELECT 'case_closed',
             'rule.cause_removed.v1',
             closed.system,
             closed.subject,
             closed.field,
             closed.scope,
             closed.closed_at,
             jsonb_build_object('case_id', closed.case_id) AS jsonb_build_object
            FROM closed
           ORDER BY closed.case_id;
 DELETE FROM secondsource.case_view
   WHERE (case_view.case_id = ANY (close_cases.case_ids));
END;


--
-- Name: compact_canonical_value(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compact_canonical_value(canonical_value text, value text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN NULLIF(NULLIF("left"(canonical_value, 8192), ''::text), value);


--
-- Name: compute_batch_count(bigint, numeric, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_batch_count(claim_count bigint, bytes_per_claim numeric, batch_size integer) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN LEAST((256)::numeric, ceil(GREATEST(((claim_count)::numeric / (batch_size)::numeric), (((claim_count)::numeric * bytes_per_claim) / '20000000'::numeric))));


--
-- Name: compute_block_digest(text, int8multirange, uuid); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_block_digest(of_table text, ids int8multirange, salt uuid) RETURNS text
    LANGUAGE plpgsql STABLE
    SET client_encoding TO 'UTF8'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
begin
    return (
        select encode(sha256(uuid_send(salt) || coalesce(string_agg(content, '' order by id, content), '')), 'hex')
        from (select 'memory_draft'::text as table_name, draft_id::bigint as id, case when num_nonnulls(evidence, is_retraction, is_unattributed) > 0 then record_send(row(draft_id, accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id, evidence, is_retraction, is_unattributed)) else record_send(row(draft_id, accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id)) end as content from secondsource.memory_draft union all select 'lineage'::text as table_name, edge_id::bigint as id, record_send(row(edge_id, source_id, parent_id, scope)) as content from secondsource.lineage union all select 'trust_model'::text as table_name, version::bigint as id, record_send(row(version, field, fitted_at, document)) as content from secondsource.trust_model union all select 'trust_example'::text as table_name, ledger_id::bigint as id, record_send(row(ledger_id, field, asked_under, chance, failed)) as content from secondsource.trust_example union all select 'trust_vote'::text as table_name, ledger_id::bigint as id, case when num_nonnulls(value_hash) > 0 then record_send(row(ledger_id, candidate, quorum, is_right, root, value_hash)) else record_send(row(ledger_id, candidate, quorum, is_right, root)) end as content from secondsource.trust_vote) as sealed_row
        where table_name = of_table and id >= lower(ids) and id < upper(ids) and id <@ ids
    );
end $$;


--
-- Name: compute_keyed_digest(text, bytea, bytea); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_keyed_digest(name text, inner_pad bytea, outer_pad bytea) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256((outer_pad || sha256((inner_pad || convert_to(name, 'utf8'::name)))));


--
-- Name: erasure_key; Type: TABLE; Schema: secondsource_secrets; Owner: -
--

CREATE TABLE secondsource_secrets.erasure_key (
    inner_pad bytea NOT NULL,
    outer_pad bytea NOT NULL
);


--
-- Name: compute_erasure_digest(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_erasure_digest(name text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN (SELECT secondsource.compute_keyed_digest(compute_erasure_digest.name, erasure_key.inner_pad, erasure_key.outer_pad) AS compute_keyed_digest FROM secondsource_secrets.erasure_key);


--
-- Name: compute_index_order(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_index_order(source_id text) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((hashtext(source_id))::bigint << 54) | ((hashtext(source_id) & 2147483647))::bigint);


--
-- Name: compute_long_name_digest(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_long_name_digest(name text) RETURNS bytea
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (length(name) > 100) THEN sha256(decode(replace(name, '\'::text, '\\'::text), 'escape'::text)) ELSE '\x'::bytea END;


--
-- Name: compute_key_digest(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_key_digest(scope text, member text) RETURNS bytea
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (secondsource.compute_long_name_digest(scope) || COALESCE(sha256(decode(replace(member, '\'::text, '\\'::text), 'escape'::text)), '\x'::bytea));


--
-- Name: format_scoped_root(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.format_scoped_root(root text, scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (scope = ''::text) THEN root ELSE ((scope || '
'::text) || root) END;


--
-- Name: format_account(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.format_account(root text, scope text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN secondsource.format_scoped_root(COALESCE(root, ('login '::text || (SESSION_USER)::text)), scope);


--
-- Name: compute_rate_account(text, text, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_rate_account(root text, scope text, hash_seed bigint) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN hashtextextended(secondsource.format_account(root, scope), hash_seed);


--
-- Name: compute_root_hash(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_root_hash(root text, scope text) RETURNS integer
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (hashtext(secondsource.format_account(root, scope)) & 32767);


--
-- Name: rate_limit_counter; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.rate_limit_counter (
    account bigint NOT NULL,
    window_ends timestamp with time zone NOT NULL,
    allowed bigint NOT NULL,
    used bigint NOT NULL
);


--
-- Name: compute_window_end(secondsource.rate_limit_counter, timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.compute_window_end(stored secondsource.rate_limit_counter, new_window_end timestamp with time zone, call_time timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((stored).window_ends > call_time) THEN LEAST((stored).window_ends, new_window_end) ELSE new_window_end END;


--
-- Name: convert_to_lower_case(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.convert_to_lower_case(input text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (octet_length(input) = length(input)) THEN (lower((input COLLATE "C")) COLLATE "default") ELSE translate(input, 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞĠĢĤĦĨĪĬĮĲĴĶĹĻĽĿŁŃŅŇŊŌŎŐŒŔŖŘŚŜŞŠŢŤŦŨŪŬŮŰŲŴŶŸŹŻŽƁƂƄƆƇƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƠƢƤƦƧƩƬƮƯƱƲƳƵƷƸƼǄǅǇǈǊǋǍǏǑǓǕǗǙǛǞǠǢǤǦǨǪǬǮǱǲǴǶǷǸǺǼǾȀȂȄȆȈȊȌȎȐȒȔȖȘȚȜȞȠȢȤȦȨȪȬȮȰȲȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫϏϘϚϜϞϠϢϤϦϨϪϬϮϴϷϹϺϽϾϿЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯѠѢѤѦѨѪѬѮѰѲѴѶѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӁӃӅӇӉӋӍӐӒӔӖӘӚӜӞӠӢӤӦӨӪӬӮӰӲӴӶӸӺӼӾԀԂԄԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖḀḂḄḆḈḊḌḎḐḒḔḖḘḚḜḞḠḢḤḦḨḪḬḮḰḲḴḶḸḺḼḾṀṂṄṆṈṊṌṎṐṒṔṖṘṚṜṞṠṢṤṦṨṪṬṮṰṲṴṶṸṺṼṾẀẂẄẆẈẊẌẎẐẒẔẞẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸỺỼỾＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ'::text, 'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįĳĵķĺļľŀłńņňŋōŏőœŕŗřśŝşšţťŧũūŭůűųŵŷÿźżžɓƃƅɔƈɖɗƌǝəɛƒɠɣɩɨƙɯɲɵơƣƥʀƨʃƭʈưʊʋƴƶʒƹƽǆǆǉǉǌǌǎǐǒǔǖǘǚǜǟǡǣǥǧǩǫǭǯǳǳǵƕƿǹǻǽǿȁȃȅȇȉȋȍȏȑȓȕȗșțȝȟƞȣȥȧȩȫȭȯȱȳⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳάέήίόύώαβγδεζηθικλμνξοπρστυφχψωϊϋϗϙϛϝϟϡϣϥϧϩϫϭϯθϸϲϻͻͼͽѐёђѓєѕіїјљњћќѝўџабвгдежзийклмнопрстуфхцчшщъыьэюяѡѣѥѧѩѫѭѯѱѳѵѷѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӂӄӆӈӊӌӎӑӓӕӗәӛӝӟӡӣӥӧөӫӭӯӱӳӵӷӹӻӽӿԁԃԅԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆḁḃḅḇḉḋḍḏḑḓḕḗḙḛḝḟḡḣḥḧḩḫḭḯḱḳḵḷḹḻḽḿṁṃṅṇṉṋṍṏṑṓṕṗṙṛṝṟṡṣṥṧṩṫṭṯṱṳṵṷṹṻṽṿẁẃẅẇẉẋẍẏẑẓẕßạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹỻỽỿａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ'::text) END;


--
-- Name: count_decisions(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.count_decisions() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
begin
    insert into decision_change
    select hour, accepted_hour, coalesce(field, ''), coalesce(system, ''), kind, reason_code,
           get_bucket_start(bucket), oldest_read, decisions, coalesce(scope, '')
    from (
        select truncate_to_hour(decided_at) as hour, case when draft_id is not null then truncate_to_hour(accepted_at) end as accepted_hour,
               field, system, kind, reason_code, get_read_age_bucket(decided_at, read_time) as bucket, scope,
               max(decided_at) - min(read_time) as oldest_read, count(*) as decisions
        from inserted where reason_code is not null
        group by 1, 2, 3, 4, 5, 6, 7, 8
    ) as counted;
    return null;
end $$;


--
-- Name: is_promotion(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_promotion(code secondsource.reason_code) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN starts_with((code)::text, 'PROMOTE_'::text);


--
-- Name: memory_draft; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.memory_draft (
    draft_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    root_hash smallint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    canonical text COLLATE pg_catalog."C",
    observed_at text,
    claim_id text COLLATE pg_catalog."C",
    evidence text,
    is_retraction boolean,
    is_unattributed boolean
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');
ALTER TABLE ONLY secondsource.memory_draft ALTER COLUMN evidence SET STATISTICS 0;


--
-- Name: count_drafts_by_source(text, text, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.count_drafts_by_source(only_source text, only_scope text, first_draft_id bigint) RETURNS TABLE(source_id text, scope text, drafts bigint, promoted bigint, contradicted bigint, pending bigint, last_seen timestamp with time zone)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT draft.source_id,
     draft.scope,
     count(*) AS count,
     count(*) FILTER (WHERE secondsource.is_promotion(verdict.reason_code)) AS count,
     count(*) FILTER (WHERE (verdict.reason_code = 'DROP_CONTRADICTED'::secondsource.reason_code)) AS count,
     count(*) FILTER (WHERE (verdict.reason_code IS NULL)) AS count,
     max(draft.accepted_at) AS max
    FROM (secondsource.memory_draft draft
      LEFT JOIN ( SELECT ledger.draft_id,
             ledger.reason_code
            FROM secondsource.ledger
           WHERE ((ledger.kind = 'evaluation'::text) AND ((count_drafts_by_source.first_draft_id IS NULL) OR (ledger.draft_id >= count_drafts_by_source.first_draft_id)))) verdict USING (draft_id))
   WHERE (((count_drafts_by_source.only_source IS NULL) OR (draft.source_id = count_drafts_by_source.only_source)) AND ((count_drafts_by_source.only_scope IS NULL) OR (draft.scope = count_drafts_by_source.only_scope)) AND ((count_drafts_by_source.first_draft_id IS NULL) OR (draft.draft_id >= count_drafts_by_source.first_draft_id)))
   GROUP BY draft.source_id, draft.scope;
END;


--
-- Name: count_erasure(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.count_erasure(name text, only_scope text, OUT drafts bigint, OUT facts bigint, OUT decisions bigint, OUT renamed bigint) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    subjects text[] := case when name is null then get_subjects_in_scope(only_scope) else array[name] end;
begin
    select count(*) into drafts from memory_draft where subject = any (subjects) and is_in_scope(scope, only_scope);
    select count(*) into facts from memory_readonly where subject = any (subjects) and is_in_scope(scope, only_scope);
    select count(*) into decisions from ledger where subject = any (subjects) and is_in_scope(scope, only_scope);
    if name is null then
        select decisions + count(*), 0 into decisions, renamed from ledger where subject is null and scope = only_scope;
    else
        renamed := cardinality(get_ledger_ids_naming_source(name, only_scope));
    end if;
end $$;


--
-- Name: count_facts(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.count_facts() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
begin
    if tg_op <> 'DELETE' then
        insert into fact_change select field, truncate_to_hour(verified_at), count(*) from added group by 1, 2;
    end if;
    if tg_op <> 'INSERT' then
        insert into fact_change select field, truncate_to_hour(verified_at), -count(*) from removed group by 1, 2;
    end if;
    return null;
end $$;


--
-- Name: is_compared_verdict(text, secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_compared_verdict(kind text, code secondsource.reason_code) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((kind <> 'reverification'::text) AND (code <> ALL (ARRAY['NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code, 'DROP_SCOPE_MISMATCH'::secondsource.reason_code, 'DROP_NO_READ'::secondsource.reason_code, 'DROP_STALE'::secondsource.reason_code])));


--
-- Name: decision_change; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.decision_change (
    hour timestamp with time zone NOT NULL,
    accepted_hour timestamp with time zone,
    field text NOT NULL COLLATE pg_catalog."C",
    system text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    reason_code secondsource.reason_code NOT NULL,
    age_from double precision,
    oldest_read interval,
    decisions bigint NOT NULL,
    scope text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY secondsource.decision_change ALTER COLUMN scope SET STATISTICS 0;


--
-- Name: count_reads_in_change(secondsource.decision_change); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.count_reads_in_change(change secondsource.decision_change) RETURNS TABLE(reads bigint, stale bigint, compared bigint, contradicted bigint)
    LANGUAGE sql IMMUTABLE
    BEGIN ATOMIC
 SELECT (change).decisions AS decisions,
         CASE
             WHEN ((change).reason_code = 'DROP_STALE'::secondsource.reason_code) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case",
         CASE
             WHEN secondsource.is_compared_verdict((change).kind, (change).reason_code) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case",
         CASE
             WHEN (((change).kind <> 'reverification'::text) AND ((change).reason_code = 'DROP_CONTRADICTED'::secondsource.reason_code)) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case"
   WHERE (((change).age_from IS NOT NULL) AND ((change).kind = ANY (ARRAY['evaluation'::text, 'reverification'::text])));
END;


--
-- Name: define_field_types(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.define_field_types() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    execute format(
        'create or replace function get_field_types() returns jsonb language sql stable parallel safe return %L::jsonb',
        (select jsonb_object_agg(name, definition -> 'type') from field where definition ->> 'type' <> 'text')
    );
end $$;


--
-- Name: delete_expired_counters(bigint, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.delete_expired_counters(start_account bigint, row_limit integer, OUT deleted_count integer, OUT last_account bigint) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    accounts bigint[] := array(
        (select account from rate_limit_counter where account >= start_account order by account limit row_limit)
        union all
        (select account from rate_limit_counter where account < start_account order by account limit row_limit)
        limit row_limit
    );
begin
    delete from rate_limit_counter where account = any (array(
        select account from rate_limit_counter where account = any (accounts) and window_ends <= now()
        for update skip locked
    ));
    get diagnostics deleted_count = row_count;
    last_account := accounts[cardinality(accounts)];
end $$;


--
-- Name: describe_name_error(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.describe_name_error(cause text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (('the '::text || split_part(cause, '_'::text, 1)) || CASE substr(cause, (strpos(cause, '_'::text) + 1)) WHEN 'too_long'::text THEN ' is over 512 characters: use a shorter id, or a digest of it'::text WHEN 'has_several_names'::text THEN ' holds several names: give them as a list, such as ["email:1", "email:2"]'::text WHEN 'has_invisible_character'::text THEN ' has a control or invisible character: remove it'::text WHEN 'has_no_type'::text THEN ' has no type: write it as type:id, such as user:42'::text ELSE NULL::text END);


--
-- Name: rate_rule; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.rate_rule (
    applies_to text COLLATE pg_catalog."C",
    allowed bigint,
    period interval
);


--
-- Name: describe_rate_limit(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.describe_rate_limit(rule_name text) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT format('the source, or a root that it came from, is over its rate limit of %s per %s: send the claim later, or raise `%s` in [sources]'::text, rate_rule.allowed,
         CASE rate_rule.period
             WHEN '00:00:01'::interval THEN 'second'::text
             WHEN '00:01:00'::interval THEN 'minute'::text
             WHEN '01:00:00'::interval THEN 'hour'::text
             WHEN '1 day'::interval THEN 'day'::text
             ELSE (rate_rule.period)::text
         END,
         CASE
             WHEN (rate_rule.applies_to IS NULL) THEN 'rate_limit'::text
             ELSE 'rate_limits'::text
         END) AS format
    FROM secondsource.rate_rule
   WHERE (NOT (rate_rule.applies_to IS DISTINCT FROM describe_rate_limit.rule_name));
END;


--
-- Name: describe_refusal(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.describe_refusal(cause text) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE split_part(cause, ':'::text, 1) WHEN 'field_unknown'::text THEN 'the field is not in the policy: declare it in [fields], or correct its name'::text WHEN 'field_authoritative'::text THEN 'only its owners write this field, whose `route` is authoritative: use Owner, or `ingest --owner`'::text WHEN 'field_not_owned'::text THEN 'the field does not list this login among its owners: add the owner to its `owners`'::text WHEN 'max_members'::text THEN 'the set already has `max_members` members: clear one, or raise `max_members` of the field'::text WHEN 'fact_not_found'::text THEN 'the key has no fact, so there is nothing to clear'::text WHEN 'value_not_served'::text THEN 'that value is not a fact of the key, so nothing was cleared'::text WHEN 'value_empty'::text THEN 'the value is empty'::text WHEN 'value_too_long'::text THEN 'the value is over 4,096 characters: record a shorter one'::text WHEN 'observed_at_too_long'::text THEN 'observed_at is over 512 characters: give a date and time'::text WHEN 'claim_id_too_long'::text THEN 'the claim_id is over 512 characters: use a shorter id, or a digest of it'::text WHEN 'evidence_too_long'::text THEN 'the evidence is over 2,000 characters: quote a shorter passage'::text WHEN 'claim_id_reused'::text THEN 'the source has used this claim_id for another claim: give each claim its own'::text WHEN 'scope_not_allowed'::text THEN 'this login is bound to another scope: omit the scope, or use a URL that was made with that `--scope`'::text WHEN 'subject_erased'::text THEN 'the subject has been erased, and its name cannot be recorded again'::text WHEN 'source_erased'::text THEN 'the source, or one that it came from, has been erased'::text WHEN 'source_revoked'::text THEN 'the source, or one that it came from, has been revoked'::text WHEN 'source_has_no_parent'::text THEN 'the source is no root and has no parent, so it can corroborate nothing: name where it came from in parent_source_id, or add its kind to `root_kinds` in [sources]'::text WHEN 'too_many_parents'::text THEN 'the source has over 10,000 parents: name fewer, or group them under other sources'::text WHEN 'rate_limit'::text THEN secondsource.describe_rate_limit("substring"(cause, ':(.*)'::text)) ELSE secondsource.describe_name_error(cause) END;


--
-- Name: desummarize_empty_ranges(regclass, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.desummarize_empty_ranges(of_index regclass, row_count integer) RETURNS void
    LANGUAGE plpgsql
    AS $_$
declare
    pages_per_range constant integer := 32;
    of_table regclass;
    end_page bigint;
begin
    if (row_count >= 10000) is not true then
        return;
    end if;
    select indrelid, pg_relation_size(indrelid) / current_setting('block_size')::integer / pages_per_range * pages_per_range
    into of_table, end_page from pg_index where indexrelid = of_index;
    begin
        -- brin_desummarize_range would wait for a vacuum.
        execute format('lock table %s in share update exclusive mode nowait', of_table);
        execute format($query$
            select count(brin_desummarize_range($1, page)) from generate_series($2, $3, $4) as page
            where page >= 0 and not exists (
                select from %s where ctid >= ('(' || page || ',0)')::tid and ctid < ('(' || page + 1 || ',0)')::tid offset 0
            )
        $query$, of_table)
        using of_index, end_page - row_count / 128 * pages_per_range, end_page + row_count / 16, pages_per_range;
        raise sqlstate 'SS001';
    exception when lock_not_available or sqlstate 'SS001' then
        -- The rollback releases the lock, and does not restore the summaries.
        null;
    end;
end $_$;


--
-- Name: digest_claim_id(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.digest_claim_id(scope text, claim_id text) RETURNS bytea
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN sha256(decode(replace(((((length(scope))::text || ' '::text) || scope) || claim_id), '\'::text, '\\'::text), 'escape'::text));


--
-- Name: drop_erased_drafts(bigint[], smallint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.drop_erased_drafts(ids bigint[], shards smallint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_nestloop TO 'off'
    AS $$
begin
    with affected as (
        select entry_id, is_new, date_trunc('hour', accepted_at) as hour, field, count(erased_id) as dropped_count,
               array_agg(id) filter (where erased_id is null) as remaining_ids
        from queue cross join unnest(draft_ids) as id left join unnest(ids) as erased_id on erased_id = id
        where shard = any (shards) group by entry_id having count(erased_id) > 0
    ), updated as (
        update queue set draft_ids = remaining_ids from affected
        where queue.entry_id = affected.entry_id and remaining_ids is not null
    ), deleted as (
        delete from queue using affected where queue.entry_id = affected.entry_id and remaining_ids is null
    )
    -- No pass will count these among the arrivals.
    insert into arrival as total (hour, field, drafts, keys)
    select hour, field, sum(dropped_count), 0 from affected where is_new group by 1, 2
    on conflict (hour, field) do update set drafts = total.drafts + excluded.drafts;

    insert into ledger (kind, reason_code, actor, draft_id, accepted_at, subject, field)
    select 'evaluation', 'DROP_ERASED', 'rule.erased.v1', draft_id, accepted_at, '', field
    from memory_draft as draft
    where draft_id = any (ids)
      and not exists (select from ledger where draft_id = draft.draft_id and kind = 'evaluation' offset 0)
    order by draft_id;
end $$;


--
-- Name: get_shard_id(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_shard_id(subject text) RETURNS smallint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((hashtext(subject) & 255))::smallint;


--
-- Name: queue; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.queue (
    entry_id bigint NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    shard smallint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    newer_than timestamp with time zone,
    screened boolean DEFAULT false NOT NULL,
    is_new boolean DEFAULT false NOT NULL,
    draft_ids bigint[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE ONLY secondsource.queue ALTER COLUMN draft_ids SET STORAGE EXTERNAL;


--
-- Name: enqueue_drafts(bigint[], timestamp with time zone[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enqueue_drafts(ids bigint[], newer_than timestamp with time zone[] DEFAULT '{}'::timestamp with time zone[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO secondsource.queue (field, shard, accepted_at, newer_than, draft_ids)  SELECT draft.field,
             secondsource.get_shard_id(draft.subject) AS get_shard_id,
             draft.accepted_at,
             entry.read_time,
             array_agg(entry.id) AS array_agg
            FROM UNNEST(enqueue_drafts.ids, enqueue_drafts.newer_than) entry(id, read_time),
             LATERAL ( SELECT memory_draft.draft_id,
                     memory_draft.accepted_at,
                     memory_draft.root_hash,
                     memory_draft.subject,
                     memory_draft.field,
                     memory_draft.scope,
                     memory_draft.value,
                     memory_draft.source_id,
                     memory_draft.canonical,
                     memory_draft.observed_at,
                     memory_draft.claim_id,
                     memory_draft.evidence,
                     memory_draft.is_retraction,
                     memory_draft.is_unattributed
                    FROM secondsource.memory_draft
                   WHERE (memory_draft.draft_id = entry.id)
                  OFFSET 0) draft
           GROUP BY draft.field, (secondsource.get_shard_id(draft.subject)), draft.accepted_at, entry.read_time;
END;


--
-- Name: enqueue_trust_examples(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enqueue_trust_examples() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    if exists (select from trust_field) then
        insert into trust_inbox (field, ledger_id)
        select field, ledger_id from new_rows where is_human_verdict(reason_code) and field in (select field from trust_field);
    end if;
    return null;
end $$;


--
-- Name: erase_keys(text[], text[], text[], text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_keys(subjects text[], fields text[], scopes text[], only_scope text, OUT ledger_ids bigint[], OUT draft_count integer) RETURNS record
    LANGUAGE plpgsql
    AS $_$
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
                observed_at = null, claim_id = null, evidence = null
            where ctid = any (%s) returning draft_id
        )
        select array(select draft_id from blanked order by 1)
    $query$, format(tuple_ids_query, 'memory_draft')) into draft_ids using subjects, fields, scopes, only_scope;
    draft_count := cardinality(draft_ids);
    perform drop_erased_drafts(draft_ids, array(select distinct get_shard_id(unnest(subjects))));

    execute format($query$
        update review_case set kind = 'erased', subject = '', scope = '', candidates = '{}', closed_at = coalesce(closed_at, clock_timestamp())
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
    update review_case set closed_at = clock_timestamp()
    where closed_at is null and kind = 'hold'
      and not exists (select from held_fact where held_fact.case_id = review_case.case_id);

    execute format(
        'select array(select ledger_id from ledger where ctid = any (%s) order by 1)', format(tuple_ids_query, 'ledger')
    ) into ledger_ids using subjects, fields, scopes, only_scope;
    perform forget_trust_examples(ledger_ids);
end $_$;


--
-- Name: erase_overdue(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_overdue(OUT key_count integer, OUT has_more boolean) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
declare
    batch_size constant integer := 50000;
    initial_policy_version integer := get_policy_version();
    rule record;
    overdue record;
    erased record;
    is_store_locked boolean := false;
begin
    select 0, false into key_count, has_more;
    for rule in
        select name, period from (
            select distinct on (name) name, settings ->> 'retain_for' as period
            from policy, jsonb_each(document -> 'fields') as field (name, settings) order by name, version desc
        ) as latest
        where period <> 'never'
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
            erased := erase_keys(
                overdue.subjects, array_fill(rule.name, array[cardinality(overdue.subjects)]), overdue.scopes, null
            );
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


--
-- Name: erase_scope_sources(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_scope_sources(only_scope text) RETURNS bigint[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'on'
    AS $$
declare
    sources text[];
    unused_roots text[];
begin
    with deleted as (delete from lineage where scope = only_scope returning source_id, parent_id)
    select array(
        select source_id from deleted union select parent_id from deleted
        union select source_id from memory_draft where scope = only_scope
    ) into sources;
    delete from blocked_source where scope = only_scope;
    delete from rate_limit_counter where account in (select get_rate_account(source, only_scope) from unnest(sources) as source);

    unused_roots := array(
        select unnest(sources)
        except select root from trust_vote join ledger using (ledger_id) where scope <> only_scope
    );
    update trust_model set document = jsonb_set(document, '{roots}', (
        select jsonb_object_agg(case when root is null then key else make_alias(key) end, value)
        from jsonb_each(document -> 'roots') left join unnest(unused_roots) as root on root = key
    ))
    where document -> 'roots' ?| unused_roots;
    return array(select ledger_id from ledger where subject is null and scope = only_scope);
end $$;


--
-- Name: erase_subjects(bytea, bytea, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_subjects(name_digest bytea, erased_scope_digest bytea, name text, only_scope text, cause text, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    AS $$
declare
    is_stored boolean := (name is null) = (name_digest is null) and (only_scope is null) = (erased_scope_digest is null);
    subjects text[];
    alias text;
    blanked_ids bigint[] := '{}';
    aliased_ids bigint[] := '{}';
    subjectless_ids bigint[] := '{}';
begin
    perform set_config('secondsource.erasing', 'on', true);
    select 0, 0 into drafts, facts;
    if is_stored then
        if name is null then
            subjects := get_subjects_in_scope(only_scope);
            subjectless_ids := erase_scope_sources(only_scope);
        else
            subjects := array[name];
            delete from rate_limit_counter where account in (
                select get_rate_account(name, coalesce(scope, '')) from get_scopes_holding(name) as scope
                where is_in_scope(scope, only_scope)
            );
        end if;
        select count(*) into facts from memory_readonly where subject = any (subjects) and is_in_scope(scope, only_scope);
        select ledger_ids || subjectless_ids, draft_count into blanked_ids, drafts
        from erase_keys(subjects, null, null, only_scope);
    end if;
    if is_stored and name is not null then
        perform blank_source_texts(name, only_scope);
        aliased_ids := get_ledger_ids_naming_source(name, only_scope);
        alias := make_alias(name);
        if not alias_source(name, alias, only_scope, aliased_ids <> '{}') then
            alias := null;
        end if;
    end if;
    select cardinality(blanked_ids), cardinality(aliased_ids) into decisions, renamed;

    insert into erased_subject (digest, scope_digest) values (name_digest, erased_scope_digest) on conflict do nothing;
    if found or drafts + decisions > 0 or alias is not null then
        perform rewrite_ledger_rows(
            blanked_ids, aliased_ids, name, alias, 'admin:' || session_user, jsonb_strip_nulls(jsonb_build_object(
                'why', cause, 'subject_digest', encode(name_digest, 'hex'),
                'scope_digest', encode(erased_scope_digest, 'hex'), 'alias', alias, 'drafts', drafts
            ))
        );
    end if;
    perform set_config('secondsource.erasing', 'off', true);
end $$;


--
-- Name: evaluate_claims(text[], text[], text[], text[], text[], text[], text[], integer[], integer[], integer[], boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.evaluate_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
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
        source_ids, scopes, fields, parent_ids, parent_claim_numbers, skipped_numbers || reused_numbers || retry_numbers,
        isolated_numbers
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


--
-- Name: evaluate_until_stable(text[], text[], text[], text[], text[], text[], text[], integer[], integer[], boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.evaluate_until_stable(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], invalid_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: expire_facts(text, timestamp with time zone, text, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.expire_facts(field_name text, cutoff timestamp with time zone, restoring_system text, max_count integer) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    shards smallint[] := array(
        select distinct get_shard_id(subject) from (
            select subject from memory_readonly where field = field_name and verified_at < cutoff
            order by verified_at limit max_count
        ) as oldest
    );
    expired_count bigint;
begin
    if shards = '{}' then
        return null;
    end if;
    -- A committed row that is not yet applied may refresh a fact.
    perform apply_ledger(shards, array[field_name]);

    with expired as materialized (
        select fact, subject, field, scope, value, precise_value from memory_readonly as fact
        where field = field_name and verified_at < cutoff and get_shard_id(subject) = any (shards)
        order by verified_at limit max_count
    ), released as (
        delete from held_fact as held using expired
        where held.subject = expired.subject and matches_scope(held.scope, expired.scope)
          and held.field = expired.field and held.value = expired.value and not held.rejected
    ), restorations as (
        insert into recheck (started_at, due_at, newer_than, last_reason, subject, field, scope, value, precise_value)
        select now(), now(), cutoff, 'DROP_EXPIRED', subject, field, scope, value, precise_value
        from expired where restoring_system is not null
    )
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor, system
    )
    select demotion.*, 'rule.expired.v1', restoring_system
    from expired, build_demotion_row(expired.fact, 'DROP_EXPIRED') as demotion;
    get diagnostics expired_count = row_count;

    perform apply_ledger(shards, array[field_name]);
    return expired_count;
end $$;


--
-- Name: find_relevant_ancestors(text[], text[], jsonb, text[], integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.find_relevant_ancestors(source_ids text[], scopes text[], new_parents jsonb, root_kinds text[], row_limit integer) RETURNS TABLE(source_id text, scope text, ancestor_id text)
    LANGUAGE plpgsql STABLE
    SET work_mem TO '512kB'
    AS $$
#variable_conflict use_column
begin
    return query
    with recursive edge (child, parent, scope) as (
        -- The starting rows have no child.
        select null::text collate "C", source collate "C", scope collate "C"
        from unnest(source_ids, scopes) as start (source, scope)
        union
        select edge.parent, grandparent collate "C", edge.scope from edge, lateral (
            select * from get_parents(edge.parent, edge.scope)
            union all
            select jsonb_array_elements_text(new_parents -> edge.parent)
            union all
            select jsonb_array_elements_text(new_parents -> format_scoped_root(edge.parent, nullif(edge.scope, '')))
        ) as next_level (grandparent)
    ),
    -- A map, because a join would read every edge again at each step down.
    tree as materialized (
        select jsonb_object_agg(format_scoped_root(parent, scope), children) as children
        from (
            select parent, scope, jsonb_agg(child) as children from edge where child is not null group by parent, scope
        ) as child_list
    ),
    erased as materialized (
        select erased.* from (
            select array_agg(parent) as names, array_agg(scope) as scopes from edge where scope <> ''
        ) as scoped, get_erased_names(scoped.names, scoped.scopes) as erased
    ),
    reached (source, scope, ancestor) as (
        select child, scope, parent from edge
        where child is not null
          and (get_source_kind(parent) = any (root_kinds) or (parent, scope) in (select * from erased)
               or exists (select from get_blocked_source_errors(parent, scope) offset 0))
        union
        select child collate "C", scope, ancestor
        from reached, jsonb_array_elements_text((select children from tree) -> format_scoped_root(source, scope)) as child
    )
    select source collate "default", scope collate "default", ancestor collate "default" from reached limit row_limit;
end $$;


--
-- Name: get_claim_draft(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_claim_draft(source text, claim_scope text, claim text) RETURNS SETOF secondsource.memory_draft
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT memory_draft.draft_id,
     memory_draft.accepted_at,
     memory_draft.root_hash,
     memory_draft.subject,
     memory_draft.field,
     memory_draft.scope,
     memory_draft.value,
     memory_draft.source_id,
     memory_draft.canonical,
     memory_draft.observed_at,
     memory_draft.claim_id,
     memory_draft.evidence,
     memory_draft.is_retraction,
     memory_draft.is_unattributed
    FROM secondsource.memory_draft
   WHERE ((memory_draft.source_id = get_claim_draft.source) AND (secondsource.digest_claim_id(memory_draft.scope, memory_draft.claim_id) = secondsource.digest_claim_id(get_claim_draft.claim_scope, get_claim_draft.claim)) AND (memory_draft.claim_id IS NOT NULL))
  OFFSET 0;
END;


--
-- Name: find_repeated_claims(text[], text[], text[], text[], text[], text[], integer[], integer[], boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.find_repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean) RETURNS TABLE(claim_number integer, is_retry boolean, first_number integer)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH claim AS MATERIALIZED (
          SELECT (claim.ordinal)::integer AS ordinal,
             (ARRAY[claim.subject, claim.field, claim.value, ((find_repeated_claims.are_retractions IS TRUE))::text] COLLATE "C") AS content,
             ( SELECT ARRAY[stored.subject, stored.field, stored.value, ((stored.is_retraction IS TRUE))::text] AS "array"
                    FROM secondsource.get_claim_draft(claim.source, claim.scope, claim.claim_id) stored(draft_id, accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id, evidence, is_retraction, is_unattributed)) AS stored_content,
             min((claim.ordinal)::integer) FILTER (WHERE (isolated.isolated IS NULL)) OVER (PARTITION BY (claim.source COLLATE "C"), (claim.scope COLLATE "C"), (claim.claim_id COLLATE "C")) AS first_number
            FROM (UNNEST(find_repeated_claims.subjects, find_repeated_claims.fields, find_repeated_claims.claim_values, find_repeated_claims.scopes, find_repeated_claims.source_ids, find_repeated_claims.claim_ids) WITH ORDINALITY claim(subject, field, value, scope, source, claim_id, ordinal)
              LEFT JOIN unnest(find_repeated_claims.isolated_numbers) isolated(isolated) ON ((isolated.isolated = claim.ordinal)))
           WHERE ((claim.claim_id <> ''::text) AND (NOT (EXISTS ( SELECT
                    FROM unnest(find_repeated_claims.skipped_numbers) skipped(skipped)
                   WHERE (skipped.skipped = claim.ordinal)))))
         )
  SELECT claim.ordinal,
     (claim.content = claim.stored_content),
     NULL::integer
    FROM claim
   WHERE (claim.stored_content IS NOT NULL)
 UNION ALL
  SELECT claim.ordinal,
     (claim.content = first.content),
     first.ordinal
    FROM (claim
      JOIN claim first ON ((first.ordinal = claim.first_number)))
   WHERE ((claim.stored_content IS NULL) AND (claim.first_number < claim.ordinal));
END;


--
-- Name: flag_erased_names(text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.flag_erased_names(raw_names text[], names text[], scopes text[]) RETURNS boolean[]
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if not exists (select from erased_subject) then
        return '{}';
    end if;
    return (
        with input as materialized (
            select raw_name, name, scope from unnest(raw_names, names, scopes) as input (raw_name, name, scope)
        ), erased as materialized (
            select erased.name || E'\n' || erased.scope as key
            from (
                select array_agg(name) as names, array_agg(scope) as scopes
                from (select name, scope from input
                      union all select raw_name, scope from input where raw_name <> name) as name_form
            ) as name_forms, get_erased_names(name_forms.names, name_forms.scopes) as erased
        )
        select array(
            select name || E'\n' || scope in (select key from erased)
                or raw_name || E'\n' || scope in (select key from erased)
            from input where exists (select from erased)
        )
    );
end $$;


--
-- Name: forget_trust_examples(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.forget_trust_examples(ledger_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    delete from trust_inbox where ledger_id = any (ledger_ids);
    delete from trust_vote where ledger_id = any (ledger_ids);
    with deleted_example as (delete from trust_example where ledger_id = any (ledger_ids) returning field)
    insert into trust_inbox (field) select distinct field from deleted_example join trust_field using (field);
end $$;


--
-- Name: format_ledger_row(secondsource.ledger); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.format_ledger_row(entry secondsource.ledger) RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT (ROW(expanded.ledger_id, expanded.draft_id, expanded.accepted_at, expanded.read_time, expanded.decided_at, expanded.tombstone_at, expanded.reason_code, expanded.policy_version, expanded.salt, expanded.quarantines, expanded.opens_case, expanded.keeps_fact, expanded.kind, expanded.actor, expanded.system, expanded.subject, expanded.field, expanded.scope, expanded.source_id, expanded.asserted_value, expanded.observed_value, expanded.previous_value, expanded.detail))::text AS "row" FROM (SELECT (format_ledger_row.entry).ledger_id AS ledger_id, (format_ledger_row.entry).draft_id AS draft_id, (format_ledger_row.entry).accepted_at AS accepted_at, (format_ledger_row.entry).read_time AS read_time, (format_ledger_row.entry).decided_at AS decided_at, (format_ledger_row.entry).tombstone_at AS tombstone_at, (format_ledger_row.entry).reason_code AS reason_code, (format_ledger_row.entry).policy_version AS policy_version, (format_ledger_row.entry).salt AS salt, (format_ledger_row.entry).quarantines AS quarantines, (format_ledger_row.entry).opens_case AS opens_case, (format_ledger_row.entry).keeps_fact AS keeps_fact, (format_ledger_row.entry).kind AS kind, (format_ledger_row.entry).actor AS actor, (format_ledger_row.entry).system AS system, (format_ledger_row.entry).subject AS subject, (format_ledger_row.entry).field AS field, (format_ledger_row.entry).scope AS scope, (format_ledger_row.entry).source_id AS source_id, (format_ledger_row.entry).asserted_value AS asserted_value, (format_ledger_row.entry).observed_value AS observed_value, (format_ledger_row.entry).previous_value AS previous_value, (format_ledger_row.entry).detail AS detail) expanded);


--
-- Name: matches_scope(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.matches_scope(row_scope text, scope text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$ select left(row_scope, 100) = left(scope, 100) and row_scope = scope $$;


--
-- Name: lineage; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.lineage (
    source_id text NOT NULL COLLATE pg_catalog."C",
    parent_id text NOT NULL COLLATE pg_catalog."C",
    scope text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    edge_id bigint NOT NULL
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');


--
-- Name: get_parents(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_parents(child text, claim_scope text) RETURNS SETOF text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
( SELECT lineage.parent_id
    FROM secondsource.lineage
   WHERE ((lineage.source_id = get_parents.child) AND (lineage.scope = ''::text))
  OFFSET 0)
 UNION ALL
 ( SELECT lineage.parent_id
    FROM secondsource.lineage
   WHERE ((get_parents.claim_scope <> ''::text) AND (lineage.source_id = get_parents.child) AND (lineage.scope <> ''::text) AND secondsource.matches_scope(lineage.scope, get_parents.claim_scope))
  OFFSET 0);
END;


--
-- Name: get_ancestor_edges(text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_ancestor_edges(source_ids text[], scopes text[]) RETURNS TABLE(source_id text, parent_id text, scope text)
    LANGUAGE sql STABLE
    SET work_mem TO '512kB'
    BEGIN ATOMIC
 WITH RECURSIVE edge(source_id, parent_id, scope) AS (
          SELECT (claim.child COLLATE "C") AS child,
             (parent.parent COLLATE "C") AS parent,
             (claim.claim_scope COLLATE "C") AS claim_scope
            FROM UNNEST(get_ancestor_edges.source_ids, get_ancestor_edges.scopes) claim(child, claim_scope),
             LATERAL secondsource.get_parents(claim.child, claim.claim_scope) parent(parent)
         UNION
          SELECT edge_1.parent_id,
             parent.parent,
             edge_1.scope
            FROM edge edge_1,
             LATERAL secondsource.get_parents(edge_1.parent_id, edge_1.scope) parent(parent)
         )
  SELECT edge.source_id,
     edge.parent_id,
     edge.scope
    FROM edge;
END;


--
-- Name: get_basis_rank(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_basis_rank(code secondsource.reason_code) RETURNS integer
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN array_position(ARRAY['PROMOTE_CORROBORATED'::text, 'PROMOTE_TRACK_RECORD'::text, 'PROMOTE_SELF_ATTESTED'::text, 'PROMOTE_ADOPTED'::text, 'PROMOTE_INDEPENDENT_MATCH'::text, 'PROMOTE_SCOPED_MATCH'::text, 'PROMOTE_REVIEWED'::text, 'PROMOTE_AUTHORITATIVE'::text], (code)::text);


--
-- Name: get_block_seal(text, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_block_seal(of_table text, first_id bigint) RETURNS TABLE(ids int8multirange, digest text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT ((ledger.detail ->> 'ids'::text))::int8multirange AS int8multirange,
     (ledger.detail ->> 'digest'::text)
    FROM secondsource.ledger
   WHERE ((ledger.kind = 'seal'::text) AND ((ledger.detail ->> 'table'::text) = get_block_seal.of_table) AND (((ledger.detail ->> 'first_id'::text))::bigint = get_block_seal.first_id))
   ORDER BY ledger.ledger_id DESC
  LIMIT 1;
END;


--
-- Name: blocked_source; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.blocked_source (
    source_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    closed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    scope text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT blocked_source_reason_check CHECK ((reason = ANY (ARRAY['revoked'::text, 'erased'::text])))
);


--
-- Name: get_blocked_source_errors(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_blocked_source_errors(source text, claim_scope text) RETURNS SETOF text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT ('source_'::text || blocked_source.reason)
    FROM secondsource.blocked_source
   WHERE ((blocked_source.source_id = get_blocked_source_errors.source) AND ("left"(blocked_source.scope, 100) = ANY (ARRAY[''::text, "left"(get_blocked_source_errors.claim_scope, 100)])) AND (blocked_source.scope = ANY (ARRAY[''::text, get_blocked_source_errors.claim_scope])))
  OFFSET 0;
END;


--
-- Name: get_bound_scope(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_bound_scope() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $_$
declare
    bound_scope text;
begin
    if session_user::text collate "C" !~ '_(?:writer_[0-9a-f]{30}|owner_[0-9a-f]{8}_[0-9a-f]{23})$' then
        return null;
    end if;
    -- The name ends with the scope's digest, so a missing or edited row cannot widen the login's access.
    select scope into bound_scope from login_scope
    where login = session_user
      and starts_with(encode(sha256(convert_to(scope, 'utf8')), 'hex'), split_part(login, '_', -1));
    if not found then
        raise insufficient_privilege using
            message = 'this login is not bound in this store: get its URL from `secondsource url ROLE --scope --rotate`';
    end if;
    return bound_scope;
end $_$;


--
-- Name: get_read_age_buckets(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_read_age_buckets() RETURNS double precision[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '{0,1,10,60,300,900,1800,3600,7200,14400,21600,43200,86400,172800,345600,604800,1209600,2592000}'::double precision[];


--
-- Name: get_bucket_start(integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_bucket_start(bucket integer) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (bucket IS NOT NULL) THEN (secondsource.get_read_age_buckets())[GREATEST(bucket, 1)] ELSE NULL::double precision END;


--
-- Name: get_fact(text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text, of_value text) RETURNS SETOF secondsource.memory_readonly
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT memory_readonly.subject,
     memory_readonly.field,
     memory_readonly.scope,
     memory_readonly.value,
     memory_readonly.source_id,
     memory_readonly.basis,
     memory_readonly.accepted_at,
     memory_readonly.verified_at,
     memory_readonly.served_from,
     memory_readonly.ledger_id,
     memory_readonly.verified_by,
     memory_readonly.last_read_at,
     memory_readonly.kept_at,
     memory_readonly.unconfirmed,
     memory_readonly.last_reason,
     memory_readonly.precise_value,
     memory_readonly.is_member
    FROM secondsource.memory_readonly
   WHERE ((memory_readonly.subject = get_fact.of_subject) AND (memory_readonly.field = get_fact.of_field) AND secondsource.matches_scope(memory_readonly.scope, get_fact.of_scope) AND (secondsource.compute_key_digest(memory_readonly.scope,
         CASE
             WHEN memory_readonly.is_member THEN memory_readonly.value
             ELSE NULL::text
         END) = ANY (ARRAY[secondsource.compute_key_digest(get_fact.of_scope, NULL::text), secondsource.compute_key_digest(get_fact.of_scope, get_fact.of_value)])))
  OFFSET 0;
END;


--
-- Name: held_fact; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.held_fact (
    case_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    observed_value text COLLATE pg_catalog."C",
    read_time timestamp with time zone,
    reason_code secondsource.reason_code NOT NULL,
    rejected boolean DEFAULT false NOT NULL,
    held_id bigint NOT NULL,
    newest timestamp with time zone,
    adoptable_value text COLLATE pg_catalog."C"
);


--
-- Name: tombstone; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.tombstone (
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    dated timestamp with time zone NOT NULL,
    ledger_id bigint NOT NULL,
    is_retraction boolean DEFAULT false NOT NULL
);


--
-- Name: get_case_version(secondsource.review_case); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_case_version(of_case secondsource.review_case) RETURNS TABLE(size bigint, mark bigint)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT cardinality((get_case_version.of_case).candidates) AS cardinality,
     GREATEST((0)::bigint, ( SELECT get_fact.ledger_id
            FROM secondsource.get_fact((get_case_version.of_case).subject, (get_case_version.of_case).field, (get_case_version.of_case).scope, (get_case_version.of_case).candidates[1]) get_fact(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member)), ( SELECT max(tombstone.ledger_id) AS max
            FROM secondsource.tombstone
           WHERE ((tombstone.subject = (get_case_version.of_case).subject) AND secondsource.matches_scope(tombstone.scope, (get_case_version.of_case).scope) AND (tombstone.field = (get_case_version.of_case).field) AND tombstone.is_retraction AND (((get_case_version.of_case).is_member IS NULL) OR (tombstone.value = (get_case_version.of_case).candidates[1]))))) AS "greatest"
   WHERE ((get_case_version.of_case).kind = 'key'::text)
 UNION ALL
  SELECT count(*) AS count,
     COALESCE(max(held_fact.held_id), (0)::bigint) AS "coalesce"
    FROM secondsource.held_fact
   WHERE ((held_fact.case_id = (get_case_version.of_case).case_id) AND ((get_case_version.of_case).kind <> 'key'::text))
  HAVING ((get_case_version.of_case).kind <> 'key'::text);
END;


--
-- Name: get_case_error(secondsource.review_case, bigint, bigint, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_case_error(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, is_bulk boolean) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((of_case).case_id IS NULL) THEN 'unknown'::text WHEN ((of_case).closed_at IS NOT NULL) THEN 'closed'::text WHEN ((of_case).kind = 'outage'::text) THEN 'outage'::text WHEN (is_bulk AND ((of_case).kind <> 'key'::text)) THEN 'system_case_in_bulk'::text WHEN (is_bulk AND (of_case).high_impact) THEN 'high_impact_in_bulk'::text ELSE (SELECT CASE WHEN (((get_case_error.of_case).kind <> 'key'::text) AND ((get_case_version.size > get_case_error.shown_size) OR (get_case_version.mark > get_case_error.shown_mark))) THEN 'hold_grew'::text WHEN (get_case_version.size > get_case_error.shown_size) THEN 'new_candidate'::text WHEN (get_case_version.mark > get_case_error.shown_mark) THEN 'new_fact'::text ELSE NULL::text END AS "case" FROM secondsource.get_case_version(get_case_error.of_case) get_case_version(size, mark)) END;


--
-- Name: get_child_edges(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_child_edges(parents text[]) RETURNS SETOF secondsource.lineage
    LANGUAGE plpgsql
    SET enable_seqscan TO 'on'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
begin
    perform choose_source_lookup_plan(cardinality(parents));
    return query select * from lineage where parent_id = any (parents);
end $$;


--
-- Name: has_invisible_character(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.has_invisible_character(input text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((input COLLATE "C") ~ '[\u0001-\u001F\u007F-\u00A0\u00AD\u034F\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u115F\u1160\u1680\u17B4\u17B5\u180B-\u180F\u2000-\u200F\u2028-\u202F\u205F-\u206F\u2800\u3000\u3164\uFDD0-\uFDEF\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFFB\uFFFE\uFFFF\U000110BD\U000110CD\U00013430-\U0001343F\U0001BCA0-\U0001BCA3\U0001D173-\U0001D17A\U000E0000-\U000E0FFF]'::text);


--
-- Name: get_name_error(text, text, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (label || CASE WHEN (length(name) > 512) THEN '_too_long'::text WHEN (is_plain AND (name IS NOT NULL) AND ((label <> 'parent'::text) OR (strpos(name, '+'::text) = 0))) THEN NULL::text WHEN ((label = 'parent'::text) AND ((name COLLATE "C") ~ replace('[SEPARATORS]\s*[a-z][\w-]*:(?!//)|[SEPARATORS\s]["'']?[A-Za-z][\w-]*:[^\s/]|^[^:]+:(?:[^:]|:\S)*[SEPARATORS]\s*[A-Za-z][\w-]*:\s'::text, 'SEPARATORS'::text, ',;|+\u3001\uFF0B\uFF0C\uFF1B\uFF5C'::text))) THEN '_has_several_names'::text WHEN secondsource.has_invisible_character(name) THEN '_has_invisible_character'::text WHEN (((strpos(name, ':'::text) >= 2) AND (strpos(name, ':'::text) <= (length(name) - 1))) IS NOT TRUE) THEN '_has_no_type'::text ELSE NULL::text END);


--
-- Name: get_claim_error(text, boolean, boolean, text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_claim_error(source_id text, is_plain boolean, is_erased boolean, route text, observed_at text, claim_id text, evidence text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE(secondsource.get_name_error('source'::text, source_id, is_plain), CASE WHEN (route = 'authoritative'::text) THEN 'field_authoritative'::text WHEN (length(observed_at) > 512) THEN 'observed_at_too_long'::text WHEN (length(claim_id) > 512) THEN 'claim_id_too_long'::text WHEN (length(evidence) > 2000) THEN 'evidence_too_long'::text WHEN is_erased THEN 'source_erased'::text ELSE NULL::text END);


--
-- Name: get_decision(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_decision(code secondsource.reason_code) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN CASE WHEN secondsource.is_promotion(code) THEN 'promote'::text WHEN starts_with((code)::text, 'NEEDS_REVIEW_'::text) THEN 'needs_review'::text WHEN starts_with((code)::text, 'DROP_'::text) THEN 'drop'::text ELSE NULL::text END;


--
-- Name: get_scope_error(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_scope_error(scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (scope = ''::text) THEN NULL::text WHEN (length(scope) > 512) THEN 'scope_too_long'::text WHEN secondsource.has_invisible_character(scope) THEN 'scope_has_invisible_character'::text ELSE NULL::text END;


--
-- Name: get_scope_access_error(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_scope_access_error(scope text, bound_scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (scope <> bound_scope) THEN 'scope_not_allowed'::text ELSE secondsource.get_scope_error(scope) END;


--
-- Name: get_entry_error(text, boolean, boolean, text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_entry_error(subject text, is_plain boolean, is_erased boolean, route text, value text, scope text, bound_scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE(secondsource.get_name_error('subject'::text, subject, is_plain), secondsource.get_scope_access_error(scope, bound_scope), CASE WHEN (route IS NULL) THEN 'field_unknown'::text WHEN (COALESCE(value, ''::text) = ''::text) THEN 'value_empty'::text WHEN (length(value) > 4096) THEN 'value_too_long'::text WHEN is_erased THEN 'subject_erased'::text ELSE NULL::text END);


--
-- Name: get_erased_names(text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_erased_names(names text[], scopes text[]) RETURNS TABLE(name text, scope text)
    LANGUAGE plpgsql STABLE
    AS $$
#variable_conflict use_column
declare
    key secondsource_secrets.erasure_key;
    erased_scopes text[] := '{}';
begin
    if not exists (select from erased_subject) then
        return;
    end if;
    select * into key from secondsource_secrets.erasure_key;
    if exists (select from erased_subject where digest is null) then
        erased_scopes := array(
            select scope from (select distinct unnest(scopes) as scope) as input
            where (select true from erased_subject
                   where digest is null and scope_digest = compute_keyed_digest(scope, key.inner_pad, key.outer_pad))
        );
    end if;
    return query
    select name, scope
    from (select distinct name, coalesce(scope, '') as scope from unnest(names, scopes) as pair (name, scope)) as input
    where name is not null and (scope = any (erased_scopes) or (
        select true from erased_subject
        where digest = compute_keyed_digest(name, key.inner_pad, key.outer_pad)
          and (scope_digest is null or scope_digest = compute_keyed_digest(scope, key.inner_pad, key.outer_pad))
        limit 1
    ));
end $$;


--
-- Name: get_fact(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text) RETURNS SETOF secondsource.memory_readonly
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT memory_readonly.subject,
     memory_readonly.field,
     memory_readonly.scope,
     memory_readonly.value,
     memory_readonly.source_id,
     memory_readonly.basis,
     memory_readonly.accepted_at,
     memory_readonly.verified_at,
     memory_readonly.served_from,
     memory_readonly.ledger_id,
     memory_readonly.verified_by,
     memory_readonly.last_read_at,
     memory_readonly.kept_at,
     memory_readonly.unconfirmed,
     memory_readonly.last_reason,
     memory_readonly.precise_value,
     memory_readonly.is_member
    FROM secondsource.memory_readonly
   WHERE ((memory_readonly.subject = get_fact.of_subject) AND (memory_readonly.field = get_fact.of_field) AND secondsource.matches_scope(memory_readonly.scope, get_fact.of_scope))
  OFFSET 0;
END;


--
-- Name: get_field_rules(text, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_field_rules(of_field text, of_version integer) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN (SELECT ((((policy.document -> 'fields'::text) -> get_field_rules.of_field) - ARRAY['description'::text, 'owners'::text, 'high_impact'::text, 'reverify_every'::text, 'retain_for'::text, 'expires_after'::text, 'on_missing'::text]) - ARRAY['on_change'::text, 'hold'::text, 'max_members'::text, 'separator'::text]) FROM secondsource.policy WHERE (policy.version = get_field_rules.of_version));


--
-- Name: get_field_types(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_field_types() RETURNS jsonb
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN NULL::jsonb;


--
-- Name: get_last_case_view(bigint, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_last_case_view(of_case bigint, reviewer_name text) RETURNS SETOF secondsource.case_view
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT case_view.case_id,
     case_view.reviewer,
     case_view.shown_at,
     case_view.size,
     case_view.mark
    FROM secondsource.case_view
   WHERE ((case_view.case_id = get_last_case_view.of_case) AND ((case_view.reviewer = get_last_case_view.reviewer_name) OR (case_view.reviewer IS NULL)))
   ORDER BY case_view.reviewer
  LIMIT 1;
END;


--
-- Name: get_ledger_ids_naming_source(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_ledger_ids_naming_source(name text, only_scope text) RETURNS bigint[]
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
declare
    subjects text[] := array(
        select distinct subject from memory_draft
        where source_id = name and subject <> name and is_in_scope(scope, only_scope)
    );
begin
    return array(
        select ledger_id from ledger where subject = any (subjects) and source_id = name and is_in_scope(scope, only_scope)
        union all
        -- Rows about the store itself, which are few.
        select ledger_id from ledger where subject is null and case
            when kind = 'policy' then only_scope is null and policy_names_source(detail -> 'policy', name)
            when kind in ('revocation', 'revocation_ended')
            then source_id = name and (only_scope is null or nullif(scope, '') = only_scope)
            else is_in_scope(scope, only_scope) and (source_id = name or strpos(detail::text, to_jsonb(name)::text) > 0)
        end
    );
end $$;


--
-- Name: get_ledger_rows(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_ledger_rows(ids bigint[]) RETURNS SETOF secondsource.ledger
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT ledger.ledger_id,
     ledger.draft_id,
     ledger.accepted_at,
     ledger.read_time,
     ledger.decided_at,
     ledger.tombstone_at,
     ledger.reason_code,
     ledger.policy_version,
     ledger.salt,
     ledger.quarantines,
     ledger.opens_case,
     ledger.keeps_fact,
     ledger.kind,
     ledger.actor,
     ledger.system,
     ledger.subject,
     ledger.field,
     ledger.scope,
     ledger.source_id,
     ledger.asserted_value,
     ledger.observed_value,
     ledger.previous_value,
     ledger.detail
    FROM secondsource.ledger
   WHERE (ledger.ledger_id = ANY (get_ledger_rows.ids))
  OFFSET 0;
END;


--
-- Name: store; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.store (
    role_prefix text NOT NULL,
    hash_seed bigint DEFAULT hashtextextended((gen_random_uuid())::text, (0)::bigint) NOT NULL
);


--
-- Name: get_lock_key(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_lock_key(name text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN hashtextextended(name, (SELECT store.hash_seed FROM secondsource.store));


--
-- Name: get_member(text, text, text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_member(field text, value text, set_fields text[]) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (field = ANY (set_fields)) THEN value ELSE ''::text END;


--
-- Name: get_open_case_id(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT review_case.case_id
    FROM secondsource.review_case
   WHERE ((review_case.subject = get_open_case_id.of_subject) AND (review_case.field = get_open_case_id.of_field) AND secondsource.matches_scope(review_case.scope, get_open_case_id.of_scope) AND (review_case.closed_at IS NULL) AND (review_case.kind = 'key'::text))
  OFFSET 0;
END;


--
-- Name: get_open_case_id(text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT review_case.case_id
    FROM secondsource.review_case
   WHERE ((review_case.subject = get_open_case_id.of_subject) AND (review_case.field = get_open_case_id.of_field) AND secondsource.matches_scope(review_case.scope, get_open_case_id.of_scope) AND (secondsource.compute_key_digest(review_case.scope,
         CASE
             WHEN review_case.is_member THEN review_case.candidates[1]
             ELSE NULL::text
         END) = ANY (ARRAY[secondsource.compute_key_digest(get_open_case_id.of_scope, NULL::text), secondsource.compute_key_digest(get_open_case_id.of_scope, get_open_case_id.of_value)])) AND (review_case.closed_at IS NULL) AND (review_case.kind = 'key'::text))
  OFFSET 0;
END;


--
-- Name: get_provenance_error(text, boolean, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_provenance_error(route text, is_root boolean, has_parent boolean) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((route = 'corroborate'::text) AND (NOT is_root) AND (NOT has_parent)) THEN 'source_has_no_parent'::text ELSE NULL::text END;


--
-- Name: get_rate_account(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_rate_account(root text, scope text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN secondsource.compute_rate_account(root, scope, (SELECT store.hash_seed FROM secondsource.store));


--
-- Name: get_read_age_bucket(timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_read_age_bucket(decided_at timestamp with time zone, read_time timestamp with time zone) RETURNS integer
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN width_bucket((date_part('epoch'::text, decided_at) - date_part('epoch'::text, read_time)), secondsource.get_read_age_buckets());


--
-- Name: get_reopen_error(bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_reopen_error(of_case_id bigint) RETURNS text
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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
        when summary.has_changed or summary.ruling_version is null then 'key_changed'
        when summary.has_later_case then 'later_case'
        when coalesce(closed.is_member, false) <> (closed.field = any (list_set_fields())) then 'field_changed'
        when get_field_rules(closed.field, summary.ruling_version) <> get_field_rules(closed.field, get_policy_version())
             and exists (select from list_facts_before_ruling(closed)) then 'field_changed'
        -- The set's size after the approved member leaves and the earlier ones return.
        when closed.is_member and (select (definition ->> 'max_members')::bigint from field where name = closed.field) < (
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


--
-- Name: policy_names_source(jsonb, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.policy_names_source(document jsonb, name text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (EXISTS (SELECT FROM jsonb_object_keys((policy_names_source.document #> '{sources,rate_limits}'::text[])) key(key) WHERE (secondsource.normalize_name(key.key) = policy_names_source.name)));


--
-- Name: get_scopes_holding(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_scopes_holding(name text) RETURNS SETOF text
    LANGUAGE sql STABLE
    SET enable_seqscan TO 'off'
    BEGIN ATOMIC
 SELECT memory_draft.scope
    FROM secondsource.memory_draft
   WHERE (memory_draft.subject = get_scopes_holding.name)
 UNION
  SELECT ledger.scope
    FROM secondsource.ledger
   WHERE (ledger.subject = get_scopes_holding.name)
 UNION
  SELECT memory_draft.scope
    FROM secondsource.memory_draft
   WHERE (memory_draft.source_id = get_scopes_holding.name)
 UNION
  SELECT NULLIF(lineage.scope, ''::text) AS "nullif"
    FROM secondsource.lineage
   WHERE ((lineage.source_id = get_scopes_holding.name) AND (lineage.scope = ''::text))
 UNION
  SELECT lineage.scope
    FROM secondsource.lineage
   WHERE ((lineage.source_id = get_scopes_holding.name) AND (lineage.scope <> ''::text))
 UNION
  SELECT NULLIF(lineage.scope, ''::text) AS "nullif"
    FROM secondsource.lineage
   WHERE (lineage.parent_id = get_scopes_holding.name)
 UNION
  SELECT NULLIF(blocked_source.scope, ''::text) AS "nullif"
    FROM secondsource.blocked_source
   WHERE (blocked_source.source_id = get_scopes_holding.name)
 UNION
  SELECT NULLIF(ledger.scope, ''::text) AS "nullif"
    FROM secondsource.ledger
   WHERE ((ledger.subject IS NULL) AND (ledger.kind = 'revocation_ended'::text) AND (ledger.source_id = get_scopes_holding.name))
 UNION
  SELECT NULL::text
    FROM secondsource.policy
   WHERE secondsource.policy_names_source(policy.document, get_scopes_holding.name);
END;


--
-- Name: get_source_kind(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_source_kind(name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN split_part(name, ':'::text, 1);


--
-- Name: spot_check_key; Type: TABLE; Schema: secondsource_secrets; Owner: -
--

CREATE TABLE secondsource_secrets.spot_check_key (
    secret bytea
);


--
-- Name: get_spot_check_secret(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_spot_check_secret() RETURNS bytea
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    RETURN (SELECT spot_check_key.secret FROM secondsource_secrets.spot_check_key);


--
-- Name: has_subject(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.has_subject(subject text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (subject <> ''::text);


--
-- Name: get_subjects_in_scope(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_subjects_in_scope(only_scope text) RETURNS text[]
    LANGUAGE sql STABLE
    SET enable_seqscan TO 'on'
    RETURN ARRAY(SELECT memory_draft.subject FROM secondsource.memory_draft WHERE ((memory_draft.scope = get_subjects_in_scope.only_scope) AND secondsource.has_subject(memory_draft.subject)) UNION SELECT ledger.subject FROM secondsource.ledger WHERE ((ledger.scope = get_subjects_in_scope.only_scope) AND secondsource.has_subject(ledger.subject)));


--
-- Name: get_used_count(secondsource.rate_limit_counter, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.get_used_count(stored secondsource.rate_limit_counter, call_time timestamp with time zone) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((stored).window_ends > call_time) THEN (stored).used ELSE (0)::bigint END;


--
-- Name: insert_assertions(text, text[], text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.insert_assertions(owner text, subjects text[], fields text[], new_values text[], scopes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    call_time timestamptz := clock_timestamp();
    version integer := get_policy_version();
begin
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, tombstone_at,
        actor, decided_at, policy_version
    )
    select ledger_row.*, 'owner:' || owner, call_time, version
    from unnest(subjects, fields, new_values, scopes) as entry (subject, field, value, scope)
    left join lateral get_fact(entry.subject, entry.field, entry.scope, entry.value) as fact on true,
    lateral (
        select *, call_time as tombstone_at from build_demotion_row(fact, 'DROP_CONTRADICTED')
        where fact.value <> entry.value
        union all
        select 'assertion', 'PROMOTE_AUTHORITATIVE', entry.subject, entry.field, entry.scope, 'owner:' || owner,
               call_time, entry.value, fact.value, null
    ) as ledger_row;
end $$;


--
-- Name: insert_edges(text[], text[], text[], integer[], integer[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.insert_edges(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    new_children text[];
    new_parents text[];
    new_scopes text[];
begin
    if parent_ids = '{}' then
        return;
    end if;
    -- A statement of its own: while a probe of a hash index is open, inserts cannot make that index grow.
    with edge as materialized (
        select child, scope, parent, exists (select from get_parents(child, scope) offset 0) as has_stored_parents
        from (
            select distinct on (compute_index_order(child), child, scope, parent) * from (
                select source_ids[ordinal] collate "C" as child, scopes[ordinal] collate "C" as scope, parent
                from (select unnest(parent_claim_numbers) as ordinal, unnest(parent_ids) collate "C" as parent) as edge
                where not exists (select from unnest(skipped_numbers) as skipped where skipped = ordinal)
            ) as edge
            where child <> parent
        ) as edge
    ), extension as materialized (
        select child, scope, array_agg(parent) as parents from edge where has_stored_parents group by child, scope
    )
    select array_agg(child), array_agg(parent), array_agg(scope) into new_children, new_parents, new_scopes
    from (
        select child, scope, parent from edge where not has_stored_parents
        union all
        select child, scope, unnest(array(
            select unnest(parents) except select parent collate "C" from get_parents(child, scope) as parent
        ))
        from extension
    ) as new_edge;

    perform desummarize_empty_ranges('lineage_by_parent', cardinality(new_children));
    insert into lineage (source_id, parent_id, scope) select unnest(new_children), unnest(new_parents), unnest(new_scopes);
end $$;


--
-- Name: insert_reopening_rows(secondsource.review_case, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.insert_reopening_rows(closed secondsource.review_case, actor_name text, note text) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
               source_id, accepted_at, asserted_value, null, null, tombstone_at, '{}'
        from history as lifted join approval on value = asserted_value
        where precedes_ruling and tombstone_at is not null
          and not exists (
              select from history as later
              where later.precedes_ruling and later.ledger_id > lifted.ledger_id and (
                  is_promotion(later.reason_code) and later.asserted_value = lifted.asserted_value
                  or later.detail -> 'lifts' @> to_jsonb(lifted.ledger_id)
              )
          )
          and not exists (select from memory_quarantine where ledger_id = lifted.ledger_id and released_at is not null)
        union all
        -- This row joins the case. It repeats one of the case's rows, so that it adds no candidate and no source.
        (
            select 4, 'reopening', reason_code, source_id, accepted_at, asserted_value, null, null, null,
                   jsonb_build_object('lifts', array(select ledger_id from history where is_ruling and tombstone_at is not null))
                   || jsonb_strip_nulls(jsonb_build_object('retraction', detail -> 'retraction'))
            from get_ledger_rows(array(select ledger_id from case_row where case_id = closed.case_id))
            order by reason_code <> closed.reason_code, ledger_id limit 1
        )
    ) as planned
    order by step;
end $$;


--
-- Name: is_block_intact(text, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_block_intact(of_table text, of_first_id bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
begin
    return not exists (
        select from get_block_seal(of_table, of_first_id) as seal
        where seal.digest is distinct from compute_block_digest(of_table, seal.ids, (
            select salt from input_salt where table_name = of_table and first_id = of_first_id
        ))
    );
end $$;


--
-- Name: is_draft_promoted(secondsource.ledger); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_draft_promoted(evaluation secondsource.ledger) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((evaluation).reason_code = ANY (ARRAY['NEEDS_REVIEW_UNPROVEN'::secondsource.reason_code, 'NEEDS_REVIEW_CONFLICT'::secondsource.reason_code])) THEN (EXISTS (SELECT FROM secondsource.ledger WHERE ((ledger.subject = (is_draft_promoted.evaluation).subject) AND secondsource.matches_scope(ledger.scope, (is_draft_promoted.evaluation).scope) AND (ledger.draft_id = (is_draft_promoted.evaluation).draft_id) AND (ledger.reason_code = 'PROMOTE_TRACK_RECORD'::secondsource.reason_code)) OFFSET 0)) ELSE secondsource.is_promotion((evaluation).reason_code) END;


--
-- Name: is_draft_settled(bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_draft_settled(draft_id bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    of_draft_id bigint := draft_id;
    bound_scope text := get_bound_scope();
    draft record;
    evaluated_at timestamptz;
begin
    select subject, field, scope, get_shard_id(subject) as shard into draft from memory_draft
    where memory_draft.draft_id = of_draft_id and scope = coalesce(bound_scope, scope);
    if not found then
        return false;
    end if;
    select decided_at into evaluated_at from ledger where ledger.draft_id = of_draft_id and kind = 'evaluation';
    if not found and not exists (
        select from draft_awaiting_quorum as waiting where waiting.draft_id = of_draft_id
        union all
        select from queue
        where field = draft.field and newer_than is not null and shard = draft.shard and of_draft_id = any (draft_ids)
    ) then
        return false;
    end if;
    -- The pass's other rows on the key count too: an evaluation can have no effect itself, beside a demotion.
    return not exists (
        select from unapplied, get_ledger_rows(demotions || promotions || others) as entry
        where unapplied.shard = draft.shard and unapplied.field = draft.field
          and entry.subject = draft.subject and entry.scope = draft.scope
          and entry.decided_at <= coalesce(evaluated_at, 'infinity')
    );
end $$;


--
-- Name: is_human_verdict(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_human_verdict(code secondsource.reason_code) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (code = ANY (ARRAY['PROMOTE_REVIEWED'::secondsource.reason_code, 'DROP_REVIEWED'::secondsource.reason_code, 'PROMOTE_AUTHORITATIVE'::secondsource.reason_code]));


--
-- Name: is_in_scope(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_in_scope(row_scope text, only_scope text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((only_scope IS NULL) OR (COALESCE(row_scope, ''::text) = only_scope));


--
-- Name: case_resolution; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_resolution (
    case_id bigint NOT NULL,
    resolved_at timestamp with time zone NOT NULL,
    seconds double precision NOT NULL,
    bulk boolean NOT NULL,
    outcome text NOT NULL,
    reviewer text NOT NULL,
    CONSTRAINT case_resolution_outcome_check CHECK ((outcome = ANY (ARRAY['approved'::text, 'rejected'::text])))
);


--
-- Name: is_undone_ruling(jsonb, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_undone_ruling(detail jsonb, decided_at timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    RETURN (((detail ->> 'case_id'::text) IS NOT NULL) AND (NOT (EXISTS (SELECT FROM secondsource.case_resolution WHERE ((case_resolution.case_id = ((is_undone_ruling.detail ->> 'case_id'::text))::bigint) AND (case_resolution.resolved_at = is_undone_ruling.decided_at))))));


--
-- Name: is_unread_since(secondsource.memory_readonly, timestamp with time zone, text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_unread_since(fact secondsource.memory_readonly, started_at timestamp with time zone, unavailable_fields text[]) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((fact).last_read_at IS NULL) OR ((fact).last_read_at < started_at) OR ((NOT ((fact).last_reason IS DISTINCT FROM 'NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code)) AND ((fact).field = ANY (unavailable_fields))));


--
-- Name: list_case_history(secondsource.review_case); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_case_history(of_case secondsource.review_case) RETURNS TABLE(entry secondsource.ledger, member text, is_ruling boolean, precedes_ruling boolean)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH history AS MATERIALIZED (
          SELECT entry.*::secondsource.ledger AS entry,
             entry.ledger_id,
                 CASE
                     WHEN (list_case_history.of_case).is_member THEN entry.asserted_value
                     ELSE ''::text
                 END AS member,
             COALESCE((((entry.detail -> 'case_id'::text) = to_jsonb((list_case_history.of_case).case_id)) AND (entry.decided_at = (list_case_history.of_case).closed_at)), false) AS is_ruling
            FROM secondsource.ledger entry
           WHERE ((entry.subject = (list_case_history.of_case).subject) AND (entry.field = (list_case_history.of_case).field) AND secondsource.matches_scope(entry.scope, (list_case_history.of_case).scope))
         )
  SELECT history.entry,
     history.member,
     history.is_ruling,
     (history.ledger_id < ( SELECT min(history_1.ledger_id) AS min
            FROM history history_1
           WHERE history_1.is_ruling))
    FROM history
   WHERE (history.member IN ( SELECT history_1.member
            FROM history history_1
           WHERE history_1.is_ruling));
END;


--
-- Name: field; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.field (
    name text NOT NULL COLLATE pg_catalog."C",
    route text NOT NULL,
    system text,
    owners text[] NOT NULL,
    high_impact boolean NOT NULL,
    definition jsonb NOT NULL
);


--
-- Name: list_set_fields(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_set_fields() RETURNS text[]
    LANGUAGE sql STABLE
    RETURN ARRAY(SELECT field.name FROM secondsource.field WHERE ((field.definition ->> 'cardinality'::text) = 'many'::text));


--
-- Name: list_excess_members(text[], text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_excess_members(subjects text[], fields text[], scopes text[], new_values text[]) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH addition AS (
          SELECT entry.subject,
             entry.name,
             entry.scope,
             array_agg(entry.ordinal) AS ordinals,
             row_number() OVER (PARTITION BY entry.subject, entry.name, entry.scope ORDER BY (min(entry.ordinal))) AS rank
            FROM UNNEST(list_excess_members.subjects, list_excess_members.fields, list_excess_members.scopes, list_excess_members.new_values) WITH ORDINALITY entry(subject, name, scope, value, ordinal)
           WHERE ((entry.name = ANY (( SELECT secondsource.list_set_fields() AS list_set_fields)::text[])) AND (NOT (EXISTS ( SELECT
                    FROM secondsource.get_fact(entry.subject, entry.name, entry.scope, entry.value) get_fact(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member)
                  OFFSET 0))))
           GROUP BY entry.subject, entry.name, entry.scope, entry.value
         ), capacity AS MATERIALIZED (
          SELECT addition_1.subject,
             addition_1.name,
             addition_1.scope,
             (( SELECT ((field.definition ->> 'max_members'::text))::bigint AS int8
                    FROM secondsource.field
                   WHERE (field.name = addition_1.name)) - ( SELECT count(*) AS count
                    FROM secondsource.get_fact(addition_1.subject, addition_1.name, addition_1.scope) get_fact(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member))) AS free_count
            FROM addition addition_1
           WHERE (addition_1.rank = 1)
         )
  SELECT unnest(addition.ordinals) AS unnest
    FROM (addition
      FULL JOIN capacity USING (subject, name, scope))
   WHERE (addition.rank > capacity.free_count);
END;


--
-- Name: list_facts_before_ruling(secondsource.review_case); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_facts_before_ruling(of_case secondsource.review_case) RETURNS TABLE(value text, source_id text, basis secondsource.reason_code, accepted_at timestamp with time zone, verified_at timestamp with time zone, detail jsonb, has_support boolean)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH history AS MATERIALIZED (
          SELECT (list_case_history.entry).ledger_id AS ledger_id,
             (list_case_history.entry).draft_id AS draft_id,
             (list_case_history.entry).accepted_at AS accepted_at,
             (list_case_history.entry).read_time AS read_time,
             (list_case_history.entry).decided_at AS decided_at,
             (list_case_history.entry).tombstone_at AS tombstone_at,
             (list_case_history.entry).reason_code AS reason_code,
             (list_case_history.entry).policy_version AS policy_version,
             (list_case_history.entry).salt AS salt,
             (list_case_history.entry).quarantines AS quarantines,
             (list_case_history.entry).opens_case AS opens_case,
             (list_case_history.entry).keeps_fact AS keeps_fact,
             (list_case_history.entry).kind AS kind,
             (list_case_history.entry).actor AS actor,
             (list_case_history.entry).system AS system,
             (list_case_history.entry).subject AS subject,
             (list_case_history.entry).field AS field,
             (list_case_history.entry).scope AS scope,
             (list_case_history.entry).source_id AS source_id,
             (list_case_history.entry).asserted_value AS asserted_value,
             (list_case_history.entry).observed_value AS observed_value,
             (list_case_history.entry).previous_value AS previous_value,
             (list_case_history.entry).detail AS detail,
             list_case_history.member,
             list_case_history.is_ruling,
             list_case_history.precedes_ruling
            FROM secondsource.list_case_history(list_facts_before_ruling.of_case) list_case_history(entry, member, is_ruling, precedes_ruling)
         ), affected AS (
          SELECT history.member,
             bool_or((history.is_ruling AND (history.kind = 'demotion'::text))) AS was_displaced,
             COALESCE(max(history.ledger_id) FILTER (WHERE (history.precedes_ruling AND (history.kind = 'demotion'::text))), (0)::bigint) AS demotion_id
            FROM history
           GROUP BY history.member
          HAVING bool_or((history.is_ruling AND ((history.kind = 'demotion'::text) OR secondsource.is_promotion(history.reason_code))))
         ), fact AS (
          SELECT (array_agg(history.asserted_value ORDER BY history.ledger_id DESC))[1] AS value,
             array_agg(history.source_id ORDER BY history.ledger_id) AS source_ids,
             (array_agg(history.reason_code ORDER BY GREATEST(secondsource.get_basis_rank(history.reason_code), secondsource.get_basis_rank('PROMOTE_SELF_ATTESTED'::secondsource.reason_code)) DESC, history.decided_at, (secondsource.get_basis_rank(history.reason_code)) DESC))[1] AS basis,
             (array_agg(COALESCE(history.accepted_at, history.decided_at) ORDER BY history.ledger_id))[1] AS accepted_at,
             max(COALESCE(history.read_time, history.decided_at)) AS verified_at,
             jsonb_strip_nulls(jsonb_build_object('precise_value', (array_agg((history.detail -> 'precise_value'::text) ORDER BY ((history.detail ? 'precise_value'::text) IS TRUE) DESC, history.ledger_id DESC))[1], 'due', (array_agg((history.detail -> 'due'::text) ORDER BY history.ledger_id DESC))[1])) AS detail
            FROM (history
              JOIN affected USING (member))
           WHERE (secondsource.is_promotion(history.reason_code) AND (history.ledger_id > affected.demotion_id) AND (NOT history.is_ruling) AND (history.precedes_ruling OR (NOT affected.was_displaced)))
           GROUP BY history.member
          HAVING bool_or(history.precedes_ruling)
         )
  SELECT fact.value,
     fact.source_ids[1] AS source_ids,
     fact.basis,
     fact.accepted_at,
     fact.verified_at,
     fact.detail,
     ((secondsource.get_basis_rank(fact.basis) > secondsource.get_basis_rank('PROMOTE_SELF_ATTESTED'::secondsource.reason_code)) OR (NOT (EXISTS ( SELECT
            FROM secondsource.ledger correction
           WHERE ((correction.subject IS NULL) AND (correction.kind = ANY (ARRAY['revocation'::text, 'lineage'::text])) AND (correction.decided_at > (list_facts_before_ruling.of_case).closed_at) AND (COALESCE(correction.scope, (list_facts_before_ruling.of_case).scope) = (list_facts_before_ruling.of_case).scope) AND (correction.source_id IN ( SELECT unnest(fact.source_ids) AS unnest
                 UNION ALL
                  SELECT get_ancestor_edges.parent_id
                    FROM secondsource.get_ancestor_edges(fact.source_ids, array_fill((list_facts_before_ruling.of_case).scope, ARRAY[cardinality(fact.source_ids)])) get_ancestor_edges(source_id, parent_id, scope))))))))
    FROM fact;
END;


--
-- Name: memory_quarantine; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.memory_quarantine (
    ledger_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    reason_code secondsource.reason_code NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    quarantined_at timestamp with time zone NOT NULL,
    draft_id bigint,
    basis secondsource.reason_code,
    verified_at timestamp with time zone,
    served_from timestamp with time zone,
    released_at timestamp with time zone
);


--
-- Name: list_removed_field_facts(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_removed_field_facts(field_name text) RETURNS SETOF secondsource.memory_quarantine
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT fact.ledger_id,
     fact.subject,
     fact.field,
     fact.scope,
     fact.value,
     fact.source_id,
     fact.reason_code,
     fact.accepted_at,
     fact.quarantined_at,
     fact.draft_id,
     fact.basis,
     fact.verified_at,
     fact.served_from,
     fact.released_at
    FROM secondsource.memory_quarantine fact
   WHERE ((fact.field = list_removed_field_facts.field_name) AND (fact.reason_code = 'DROP_INVALID'::secondsource.reason_code) AND (fact.basis IS NOT NULL) AND (fact.released_at IS NULL) AND (( SELECT ledger.actor
            FROM secondsource.ledger
           WHERE (ledger.ledger_id = fact.ledger_id)) = 'rule.field_removed.v1'::text));
END;


--
-- Name: list_field_facts(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_field_facts(field_name text) RETURNS TABLE(subject text, scope text, value text, basis secondsource.reason_code)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT memory_readonly.subject,
     memory_readonly.scope,
     memory_readonly.value,
     memory_readonly.basis
    FROM secondsource.memory_readonly
   WHERE (memory_readonly.field = list_field_facts.field_name)
 UNION ALL
  SELECT list_removed_field_facts.subject,
     list_removed_field_facts.scope,
     list_removed_field_facts.value,
     list_removed_field_facts.basis
    FROM secondsource.list_removed_field_facts(list_field_facts.field_name) list_removed_field_facts(ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, quarantined_at, draft_id, basis, verified_at, served_from, released_at)
   WHERE (NOT (EXISTS ( SELECT
            FROM secondsource.field
           WHERE (field.name = list_field_facts.field_name))));
END;


--
-- Name: list_fields(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) RETURNS record
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 SELECT secondsource.get_policy_version() AS get_policy_version,
     COALESCE(jsonb_object_agg(field.name, field.definition), '{}'::jsonb) AS "coalesce"
    FROM secondsource.field;
END;


--
-- Name: reverification_request; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.reverification_request (
    requested_at timestamp with time zone NOT NULL,
    is_forced boolean DEFAULT false NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.02');


--
-- Name: list_selected_facts(text[], interval[], text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text) RETURNS SETOF secondsource.memory_readonly
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT fact.subject,
     fact.field,
     fact.scope,
     fact.value,
     fact.source_id,
     fact.basis,
     fact.accepted_at,
     fact.verified_at,
     fact.served_from,
     fact.ledger_id,
     fact.verified_by,
     fact.last_read_at,
     fact.kept_at,
     fact.unconfirmed,
     fact.last_reason,
     fact.precise_value,
     fact.is_member
    FROM UNNEST(list_selected_facts.field_names, list_selected_facts.cadences) rule(name, cadence),
     LATERAL ( SELECT memory_readonly.subject,
             memory_readonly.field,
             memory_readonly.scope,
             memory_readonly.value,
             memory_readonly.source_id,
             memory_readonly.basis,
             memory_readonly.accepted_at,
             memory_readonly.verified_at,
             memory_readonly.served_from,
             memory_readonly.ledger_id,
             memory_readonly.verified_by,
             memory_readonly.last_read_at,
             memory_readonly.kept_at,
             memory_readonly.unconfirmed,
             memory_readonly.last_reason,
             memory_readonly.precise_value,
             memory_readonly.is_member
            FROM secondsource.memory_readonly
           WHERE ((list_selected_facts.selection <> 'requested'::text) AND (memory_readonly.field = rule.name) AND ((list_selected_facts.only_subject IS NULL) OR (memory_readonly.subject = list_selected_facts.only_subject)) AND (NOT memory_readonly.unconfirmed) AND (memory_readonly.verified_at <
                 CASE
                     WHEN (list_selected_facts.selection = 'all'::text) THEN 'infinity'::timestamp with time zone
                     ELSE (now() - rule.cadence)
                 END) AND ((list_selected_facts.selection = 'all'::text) OR (memory_readonly.kept_at IS NULL) OR (memory_readonly.kept_at < (now() - rule.cadence))))
         UNION ALL
          SELECT memory_readonly.subject,
             memory_readonly.field,
             memory_readonly.scope,
             memory_readonly.value,
             memory_readonly.source_id,
             memory_readonly.basis,
             memory_readonly.accepted_at,
             memory_readonly.verified_at,
             memory_readonly.served_from,
             memory_readonly.ledger_id,
             memory_readonly.verified_by,
             memory_readonly.last_read_at,
             memory_readonly.kept_at,
             memory_readonly.unconfirmed,
             memory_readonly.last_reason,
             memory_readonly.precise_value,
             memory_readonly.is_member
            FROM secondsource.memory_readonly
           WHERE ((list_selected_facts.selection <> 'requested'::text) AND (memory_readonly.field = rule.name) AND ((list_selected_facts.only_subject IS NULL) OR (memory_readonly.subject = list_selected_facts.only_subject)) AND memory_readonly.unconfirmed AND ((list_selected_facts.selection = 'all'::text) OR (memory_readonly.kept_at IS NULL) OR (memory_readonly.kept_at < (now() - rule.cadence))))
         UNION ALL
          SELECT requested.subject,
             requested.field,
             requested.scope,
             requested.value,
             requested.source_id,
             requested.basis,
             requested.accepted_at,
             requested.verified_at,
             requested.served_from,
             requested.ledger_id,
             requested.verified_by,
             requested.last_read_at,
             requested.kept_at,
             requested.unconfirmed,
             requested.last_reason,
             requested.precise_value,
             requested.is_member
            FROM secondsource.reverification_request request,
             LATERAL secondsource.get_fact(request.subject, request.field, request.scope) requested(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member)
           WHERE ((list_selected_facts.selection <> 'all'::text) AND (request.field = rule.name) AND ((list_selected_facts.only_subject IS NULL) OR (request.subject = list_selected_facts.only_subject)) AND ((list_selected_facts.selection = 'due'::text) OR ((NOT request.is_forced) AND (((requested.last_read_at > request.requested_at) AND ((requested.last_reason)::text = ANY (ARRAY['DROP_STALE'::text, 'NEEDS_REVIEW_CHECKER_ERROR'::text]))) IS NOT TRUE))) AND ((list_selected_facts.selection = 'requested'::text) OR (((requested.unconfirmed OR (requested.verified_at < (now() - rule.cadence))) AND ((requested.kept_at IS NULL) OR (requested.kept_at < (now() - rule.cadence)))) IS NOT TRUE)))
  OFFSET 0) fact;
END;


--
-- Name: list_filtered_facts(text[], interval[], text, text, text[], timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_filtered_facts(field_names text[], cadences interval[], selection text, only_subject text, scopes text[], verified_from timestamp with time zone, verified_before timestamp with time zone) RETURNS SETOF secondsource.memory_readonly
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT list_selected_facts.subject,
     list_selected_facts.field,
     list_selected_facts.scope,
     list_selected_facts.value,
     list_selected_facts.source_id,
     list_selected_facts.basis,
     list_selected_facts.accepted_at,
     list_selected_facts.verified_at,
     list_selected_facts.served_from,
     list_selected_facts.ledger_id,
     list_selected_facts.verified_by,
     list_selected_facts.last_read_at,
     list_selected_facts.kept_at,
     list_selected_facts.unconfirmed,
     list_selected_facts.last_reason,
     list_selected_facts.precise_value,
     list_selected_facts.is_member
    FROM secondsource.list_selected_facts(list_filtered_facts.field_names, list_filtered_facts.cadences, list_filtered_facts.selection, list_filtered_facts.only_subject) list_selected_facts(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member)
   WHERE (((list_filtered_facts.scopes IS NULL) OR (list_selected_facts.scope = ANY (list_filtered_facts.scopes))) AND ((list_filtered_facts.verified_from IS NULL) OR (list_selected_facts.verified_at >= list_filtered_facts.verified_from)) AND ((list_filtered_facts.verified_before IS NULL) OR (list_selected_facts.verified_at < list_filtered_facts.verified_before)));
END;


--
-- Name: list_overdue_keys(text, interval, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_overdue_keys(of_field text, retention interval, batch_size integer, OUT last_draft_id bigint, OUT last_ledger_id bigint, OUT scanned_count bigint, OUT subjects text[], OUT scopes text[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_bitmapscan TO 'off'
    AS $$
declare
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
        where draft_id > coalesce(start.draft_id, 0) and draft_id <= last_draft_id and field = of_field and has_subject(subject)
        union
        select subject, scope from ledger
        where ledger_id > coalesce(start.ledger_id, 0) and ledger_id <= last_ledger_id and field = of_field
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


--
-- Name: list_ready_fields(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_ready_fields() RETURNS TABLE(field text, system text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH RECURSIVE ready(name) AS (
         ( SELECT queue.field
            FROM secondsource.queue
           WHERE (queue.newer_than IS NULL)
           ORDER BY queue.field
          LIMIT 1)
         UNION ALL
          SELECT ( SELECT queue.field
                    FROM secondsource.queue
                   WHERE ((queue.newer_than IS NULL) AND (queue.field > ready_1.name))
                   ORDER BY queue.field
                  LIMIT 1) AS field
            FROM ready ready_1
           WHERE (ready_1.name IS NOT NULL)
         )
  SELECT ready.name,
     field.system
    FROM (ready
      LEFT JOIN secondsource.field USING (name))
   WHERE (ready.name IS NOT NULL);
END;


--
-- Name: list_queued_fields(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_queued_fields(systems text[]) RETURNS text[]
    LANGUAGE sql STABLE
    RETURN ARRAY(SELECT list_ready_fields.field FROM secondsource.list_ready_fields() list_ready_fields(field, system) WHERE (array_position(list_queued_fields.systems, list_ready_fields.system) IS NOT NULL));


--
-- Name: last_run; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.last_run (
    job text NOT NULL,
    finished_at timestamp with time zone NOT NULL
);


--
-- Name: read_batch; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.read_batch (
    system text NOT NULL COLLATE pg_catalog."C",
    planned_at timestamp with time zone NOT NULL,
    reads integer NOT NULL,
    unusable integer NOT NULL,
    dated integer NOT NULL,
    stale integer NOT NULL,
    stopped boolean NOT NULL,
    resumed boolean DEFAULT false NOT NULL
);


--
-- Name: list_recent_passes(integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_recent_passes(sample_size integer) RETURNS TABLE(system text, planned_at timestamp with time zone)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT pass.system,
     pass.planned_at
    FROM ( SELECT read_batch.system,
             read_batch.planned_at,
             (sum(sum(read_batch.reads)) OVER newest_first - (sum(read_batch.reads))::numeric) AS newer_read_count,
             (bool_and(every(read_batch.stopped)) OVER newest_first = bool_or(every(read_batch.stopped)) OVER newest_first) AS is_unchanged
            FROM secondsource.read_batch
           GROUP BY read_batch.system, read_batch.planned_at
           WINDOW newest_first AS (PARTITION BY read_batch.system ORDER BY read_batch.planned_at DESC)) pass
   WHERE ((pass.newer_read_count = (0)::numeric) OR ((pass.newer_read_count < (list_recent_passes.sample_size)::numeric) AND pass.is_unchanged AND (EXISTS ( SELECT
            FROM secondsource.last_run
           WHERE (last_run.job = 'worker'::text)))));
END;


--
-- Name: list_revocations(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_revocations(only_source text, only_scope text) RETURNS TABLE(source_id text, is_revoked boolean, scopes text[])
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT blocked.source_id,
     bool_or((blocked.scope = ANY (ARRAY[''::text, list_revocations.only_scope]))) AS bool_or,
     array_agg(blocked.scope ORDER BY blocked.scope) FILTER (WHERE (blocked.scope <> ''::text)) AS array_agg
    FROM secondsource.blocked_source blocked
   WHERE ((blocked.reason = 'revoked'::text) AND ((list_revocations.only_source IS NULL) OR (blocked.source_id = list_revocations.only_source)) AND ((list_revocations.only_scope IS NULL) OR (blocked.scope = ANY (ARRAY[''::text, list_revocations.only_scope]))))
   GROUP BY blocked.source_id;
END;


--
-- Name: lock_store(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.lock_store() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table pipeline_lock in exclusive mode;
    lock table intake_lock in exclusive mode;
    perform apply_ledger(array(select shard from shard), null);
    perform release_batches(array(select batch_id from batch));
    update queue set screened = false where screened and newer_than is null;
end $$;


--
-- Name: make_alias(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.make_alias(name text) RETURNS text
    LANGUAGE sql
    RETURN ((secondsource.get_source_kind(name) || ':erased-'::text) || replace((gen_random_uuid())::text, '-'::text, ''::text));


--
-- Name: merge_totals(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.merge_totals() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table totals_lock in exclusive mode;

    with deleted as (delete from decision_change as change returning change.*, change),
    decisions as (
        insert into decision_total as total
        select hour, field, system, kind, reason_code, sum(decisions) from deleted group by 1, 2, 3, 4, 5
        on conflict (hour, field, system, kind, reason_code) do update set decisions = total.decisions + excluded.decisions
    ), scopes as (
        insert into scope_total as total
        select scope, hour, field, system, kind, reason_code, age_from, sum(decisions) from deleted
        where scope is not null group by 1, 2, 3, 4, 5, 6, 7
        on conflict (scope, hour, field, system, kind, reason_code, age_from) do update
        set decisions = total.decisions + excluded.decisions
    ), partitions as (
        insert into partition_total as total
        select accepted_hour, reason_code, sum(decisions) from deleted
        where accepted_hour is not null and kind in ('evaluation', 'recheck') group by 1, 2
        on conflict (accepted_hour, reason_code) do update
        set decisions = total.decisions + excluded.decisions
    )
    insert into read_total as total
    select system, hour, age_from, max(oldest_read), sum(reads), sum(stale), sum(compared), sum(contradicted)
    from deleted, count_reads_in_change(change) group by 1, 2, 3
    on conflict (system, hour, age_from) do update set
        oldest_read = greatest(total.oldest_read, excluded.oldest_read), reads = total.reads + excluded.reads,
        stale = total.stale + excluded.stale, compared = total.compared + excluded.compared,
        contradicted = total.contradicted + excluded.contradicted;

    with deleted as (delete from fact_change returning *)
    insert into fact_total as total select field, verified_hour, sum(facts) from deleted group by 1, 2
    on conflict (field, verified_hour) do update set facts = total.facts + excluded.facts;
    delete from fact_total where facts = 0;

    delete from read_batch where (system, planned_at) not in (select * from list_recent_passes(1000));
end $$;


--
-- Name: normalize_names(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.normalize_names(raw_names text[], OUT names text[], OUT are_plain boolean) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
begin
    are_plain := array_ndims(raw_names) = 1 and array_lower(raw_names, 1) = 1 and are_plain_names(raw_names);
    names := raw_names;
    if are_plain is not true then
        names := array(select normalize_name(name) from unnest(raw_names) as name);
    end if;
end $$;


--
-- Name: trim_whitespace(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.trim_whitespace(input text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN btrim(input, ' 	

                 　'::text);


--
-- Name: normalize_scope(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.normalize_scope(scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (COALESCE(scope, ''::text) = ''::text) THEN ''::text WHEN ((scope COLLATE "C") ~ '^[!-~]+$'::text) THEN scope ELSE NORMALIZE(secondsource.trim_whitespace(scope), NFC) END;


--
-- Name: notify_worker(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.notify_worker() RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    if (select last_value from worker_wait_flag) = 1 then
        perform setval('worker_wait_flag', 0), pg_notify('secondsource_work', '');
    end if;
end $$;


--
-- Name: prepare_parents(text[], integer[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.prepare_parents(raw_parent_ids text[], claim_numbers integer[], scopes text[], OUT parent_ids text[], OUT causes text[]) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
declare
    are_plain boolean;
    erased_flags boolean[];
begin
    select * into parent_ids, are_plain from normalize_names(raw_parent_ids);
    causes := '{}';
    if cardinality(parent_ids) <> coalesce(cardinality(claim_numbers), 0) or exists (
        select from unnest(claim_numbers) as ordinal where (ordinal between 1 and cardinality(scopes)) is not true
    ) then
        raise invalid_parameter_value using
            message = 'parent_claim_numbers must hold, for each of parent_ids, the number of its claim, from 1';
    end if;
    if parent_ids = '{}' then
        return;
    end if;

    with refusal as materialized (
        select ordinal, min(cause) as cause from (
            select ordinal, get_name_error('parent', parent, are_plain) as cause
            from (select unnest(claim_numbers) as ordinal, unnest(parent_ids) as parent) as edge
            union all
            select ordinal, 'too_many_parents' from (select unnest(claim_numbers) as ordinal) as edge
            -- A count for each of 1,024 buckets is an upper bound, and is cheaper than a count for each claim.
            where exists (select from unnest(claim_numbers) as number group by number & 1023 having count(*) > 10000)
            group by ordinal having count(*) > 10000
        ) as checked
        where cause is not null group by ordinal
    )
    select array(
        select cause from generate_series(1, cardinality(scopes)) as ordinal left join refusal using (ordinal)
        where exists (select from refusal) order by ordinal
    ) into causes;

    if exists (select from erased_subject) then
        erased_flags := flag_erased_names(raw_parent_ids, parent_ids, array(
            select scope from unnest(claim_numbers) with ordinality as edge (ordinal, edge_number)
            join unnest(scopes) with ordinality as claim (scope, ordinal) using (ordinal) order by edge_number
        ));
        parent_ids := array(
            select case when is_erased then 'erased:subject' else parent end
            from unnest(parent_ids, erased_flags) as edge (parent, is_erased)
        );
    end if;
end $$;


--
-- Name: quarantine_drafts(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.quarantine_drafts(draft_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: case_read; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_read (
    case_id bigint NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read_time timestamp with time zone,
    reason_code secondsource.reason_code NOT NULL,
    system text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text COLLATE pg_catalog."C",
    error text
);


--
-- Name: record_case_reads(jsonb); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_case_reads(reads_json jsonb) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO secondsource.case_read (case_id, read_time, reason_code, system, subject, field, scope, value, error)  SELECT input.case_id,
             input.read_time,
             input.reason_code,
             input.system,
             open_case.subject,
             open_case.field,
             open_case.scope,
             input.value,
             input.error
            FROM jsonb_populate_recordset(NULL::secondsource.case_read, record_case_reads.reads_json) input(case_id, recorded_at, read_time, reason_code, system, subject, field, scope, value, error),
             LATERAL ( SELECT review_case.subject,
                     review_case.field,
                     review_case.scope
                    FROM secondsource.review_case
                   WHERE ((review_case.case_id = input.case_id) AND (review_case.kind = 'key'::text) AND (review_case.closed_at IS NULL))
                  FOR SHARE OF review_case) open_case ON CONFLICT(case_id) DO UPDATE SET recorded_at = excluded.recorded_at, read_time = excluded.read_time, reason_code = excluded.reason_code, system = excluded.system, value = excluded.value, error = excluded.error;
END;


--
-- Name: record_case_view(bigint, text, bigint, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_case_view(of_case bigint, reviewer_name text, shown_size bigint, shown_mark bigint) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO secondsource.case_view (case_id, reviewer, size, mark)  SELECT review_case.case_id,
             record_case_view.reviewer_name AS reviewer_name,
             record_case_view.shown_size AS shown_size,
             record_case_view.shown_mark AS shown_mark
            FROM secondsource.review_case
           WHERE ((review_case.case_id = record_case_view.of_case) AND (review_case.closed_at IS NULL)) ON CONFLICT(case_id, reviewer) DO UPDATE SET shown_at = excluded.shown_at, size = excluded.size, mark = excluded.mark;
END;


--
-- Name: record_claim(text, text, text, text, text[], text, text, text, boolean, text, integer, text, boolean, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[] DEFAULT '{}'::text[], scope text DEFAULT ''::text, observed_at text DEFAULT NULL::text, claim_id text DEFAULT NULL::text, quarantined boolean DEFAULT false, canonical_value text DEFAULT NULL::text, policy_version integer DEFAULT NULL::integer, evidence text DEFAULT NULL::text, is_retraction boolean DEFAULT false, is_unattributed boolean DEFAULT false, OUT accepted boolean, OUT reason text, OUT draft_id bigint) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    for attempt in 1..2 loop
        begin
            draft_id := case when (quarantined or is_retraction or is_unattributed) is not true then accept_single_claim(
                subject, field, value, source_id, parent_source_ids, scope, observed_at, claim_id, canonical_value,
                policy_version, evidence
            ) end;
            if draft_id is null then
                select result.reason, result.draft_id into reason, draft_id from record_claims(
                    array[subject], array[field], array[value], array[source_id], array[scope], array[canonical_value],
                    array[observed_at], array_remove(array[nullif(claim_id, '')], null), quarantined, policy_version,
                    coalesce(parent_source_ids, '{}'), array_fill(1, array[coalesce(cardinality(parent_source_ids), 0)]),
                    array[evidence], returns_draft_ids => true, are_retractions => is_retraction,
                    are_unattributed => is_unattributed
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


--
-- Name: record_claims(text[], text[], text[], text[], text[], text[], text[], text[], boolean, integer, text[], integer[], text[], boolean, boolean, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[] DEFAULT '{}'::text[], canonical_values text[] DEFAULT '{}'::text[], observed_ats text[] DEFAULT '{}'::text[], claim_ids text[] DEFAULT '{}'::text[], quarantined boolean DEFAULT false, policy_version integer DEFAULT NULL::integer, parent_ids text[] DEFAULT '{}'::text[], parent_claim_numbers integer[] DEFAULT '{}'::integer[], evidence_texts text[] DEFAULT '{}'::text[], returns_draft_ids boolean DEFAULT false, are_retractions boolean DEFAULT false, are_unattributed boolean DEFAULT false) RETURNS TABLE(claim_number integer, reason text, draft_id bigint)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_nestloop TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_sort TO 'off'
    AS $$
#variable_conflict use_column
declare
    bound_scope text := get_bound_scope();
    raw_subjects text[] := subjects;
    raw_source_ids text[] := source_ids;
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
    select * into parent_ids, parent_causes from prepare_parents(parent_ids, parent_claim_numbers, scopes);

    select coalesce(array_agg(ordinal), '{}'), coalesce(array_agg(cause), '{}') into invalid_numbers, invalid_causes
    from (
        select ordinal, coalesce(
            get_entry_error(subject, are_subjects_plain, is_subject_erased, route, value, scope, bound_scope),
            get_claim_error(source, are_sources_plain, is_source_erased, route, observed_at, claim_id, evidence),
            parent_cause
        ) as cause
        from (
            select unnest(subjects) as subject, unnest(fields) as name, unnest(claim_values) as value,
                   unnest(source_ids) as source, unnest(scopes) as scope, unnest(observed_ats) as observed_at,
                   unnest(claim_ids) as claim_id, unnest(evidence_texts) as evidence, unnest(parent_causes) as parent_cause,
                   unnest(flag_erased_names(raw_subjects, subjects, scopes)) as is_subject_erased,
                   unnest(flag_erased_names(raw_source_ids, source_ids, scopes)) as is_source_erased,
                   generate_series(1, greatest(
                       cardinality(subjects), cardinality(fields), cardinality(claim_values), cardinality(source_ids)
                   )) as ordinal
        ) as claim
        left join field using (name)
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
            is_retraction, is_unattributed
        )
        select call_time, root_hash, subject, field, scope, value, source, compact_canonical_value(canonical_value, value),
               nullif(observed_at, ''), nullif(claim_id, ''), nullif(evidence, ''), nullif(are_retractions, false),
               nullif(are_unattributed, false)
        from (
            select unnest(subjects) as subject, unnest(fields) as field, unnest(claim_values) as value,
                   unnest(source_ids) as source, unnest(scopes) as scope, unnest(canonical_values) as canonical_value,
                   unnest(observed_ats) as observed_at, unnest(claim_ids) as claim_id, unnest(evidence_texts) as evidence,
                   unnest(root_hashes) as root_hash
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


--
-- Name: record_client_refusals(text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_client_refusals(fields text[], causes text[]) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    if not causes <@ array['value_invalid', 'unreadable'] or cardinality(fields) <> cardinality(causes) then
        raise invalid_parameter_value using message = 'each field needs a cause: value_invalid or unreadable';
    end if;
    perform add_refusal_counts(fields, causes);
end $$;


--
-- Name: record_lineage(text[], text[], text[], integer[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_lineage(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[]) RETURNS TABLE(claim_number integer, reason text)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_nestloop TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_sort TO 'off'
    AS $$
declare
    bound_scope text := get_bound_scope();
    raw_source_ids text[] := source_ids;
    are_plain boolean;
    parent_causes text[];
begin
    perform acquire_intake_lock(null);
    select * into source_ids, are_plain from normalize_names(raw_source_ids);
    scopes := resolve_scopes(scopes, cardinality(source_ids), bound_scope);
    select * into parent_ids, parent_causes from prepare_parents(parent_ids, parent_claim_numbers, scopes);

    return query
    select ordinal::integer, describe_refusal(cause) from (
        select ordinal, coalesce(
            get_scope_access_error(scope, bound_scope), get_name_error('source', source, are_plain), parent_cause
        ) as cause
        from unnest(source_ids, scopes, parent_causes) with ordinality as claim (source, scope, parent_cause, ordinal)
        offset 0
    ) as checked
    where cause is not null;
    if not found then
        perform insert_edges(
            source_ids, scopes, parent_ids, parent_claim_numbers,
            array_positions(flag_erased_names(raw_source_ids, source_ids, scopes), true)
        );
    end if;
end $$;


--
-- Name: record_modified_block(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_modified_block() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    block_id bigint := (to_jsonb(old) ->> tg_argv[0])::bigint & -tg_argv[1]::bigint;
    of_table text collate "default" := tg_table_name;
begin
    if not exists (
        select from modified_block
        where transaction_id = pg_current_xact_id() and table_name = of_table and first_id = block_id
    ) then
        lock table seal_lock in exclusive mode;
        insert into modified_block values (pg_current_xact_id(), of_table, block_id, is_block_intact(of_table, block_id));
    end if;
    return coalesce(new, old);
end $$;


--
-- Name: record_refusals(text[], integer[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_refusals(fields text[], claim_numbers integer[], causes text[]) RETURNS TABLE(claim_number integer, reason text)
    LANGUAGE plpgsql
    AS $$
begin
    if claim_numbers = '{}' then
        return;
    end if;
    perform add_refusal_counts(array_agg(field), array_agg(cause))
    from unnest(claim_numbers, causes) as refusal (ordinal, cause)
    left join unnest(fields) with ordinality as claim (field, ordinal) using (ordinal);

    return query
    with description as materialized (
        select cause, describe_refusal(cause) as message from (select distinct unnest(causes) as cause) as distinct_cause
    )
    select ordinal, message from unnest(claim_numbers, causes) as refusal (ordinal, cause) join description using (cause);
end $$;


--
-- Name: record_retraction(text, text, text, text, text[], text, text, text, text, integer, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_retraction(subject text, field text, value text, source_id text, parent_source_ids text[] DEFAULT '{}'::text[], scope text DEFAULT ''::text, observed_at text DEFAULT NULL::text, claim_id text DEFAULT NULL::text, canonical_value text DEFAULT NULL::text, policy_version integer DEFAULT NULL::integer, evidence text DEFAULT NULL::text, OUT accepted boolean, OUT reason text, OUT draft_id bigint) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    select * into accepted, reason, draft_id from record_claim(
        subject, field, value, source_id, parent_source_ids, scope, observed_at, claim_id,
        canonical_value => canonical_value, policy_version => policy_version, evidence => evidence, is_retraction => true
    );
end $$;


--
-- Name: record_sources(text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[], scopes text[] DEFAULT '{}'::text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    error text;
begin
    if cardinality(source_ids) <> cardinality(parent_ids) then
        raise invalid_parameter_value using message = 'source_ids and parent_ids must have the same length';
    end if;
    select min(reason) into error
    from record_lineage(source_ids, scopes, parent_ids, array(select generate_series(1, cardinality(parent_ids))));
    if error is not null then
        raise invalid_parameter_value using message = error;
    end if;
end $$;


--
-- Name: record_system_ruling(secondsource.review_case, boolean, text, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_system_ruling(of_case secondsource.review_case, approves boolean, actor_name text, note text, decision_time timestamp with time zone) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO secondsource.ledger (kind, reason_code, actor, system, subject, field, scope, decided_at, detail)
   VALUES ('review'::text,
         CASE
             WHEN record_system_ruling.approves THEN 'PROMOTE_REVIEWED'::secondsource.reason_code
             ELSE 'DROP_REVIEWED'::secondsource.reason_code
         END, record_system_ruling.actor_name, (record_system_ruling.of_case).system, ''::text, ''::text, ''::text, record_system_ruling.decision_time, jsonb_strip_nulls(jsonb_build_object('case_id', (record_system_ruling.of_case).case_id, 'note', record_system_ruling.note, 'held', ( SELECT get_case_version.size
            FROM secondsource.get_case_version(record_system_ruling.of_case) get_case_version(size, mark)))));
END;


--
-- Name: record_unchanged_facts(text[], text[], text[], text[], boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unchanged_facts(subjects text[], fields text[], scopes text[], fact_values text[], keeps_fact boolean) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    BEGIN ATOMIC
 UPDATE secondsource.memory_readonly fact SET last_read_at = statement_timestamp(), kept_at =
         CASE
             WHEN record_unchanged_facts.keeps_fact THEN statement_timestamp()
             ELSE NULL::timestamp with time zone
         END
    FROM UNNEST(record_unchanged_facts.subjects, record_unchanged_facts.fields, record_unchanged_facts.scopes, record_unchanged_facts.fact_values) key(subject, field, scope, value)
   WHERE ((fact.subject = key.subject) AND secondsource.matches_scope(fact.scope, key.scope) AND (fact.field = key.field) AND (fact.value = key.value) AND (fact.last_reason IS NOT NULL));
END;


--
-- Name: record_unsealed_lineage(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unsealed_lineage() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select 'lineage', edge_id & -1024, array_agg(edge_id) from inserted group by 2;
                return null;
            end $$;


--
-- Name: record_unsealed_memory_draft(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unsealed_memory_draft() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select 'memory_draft', draft_id & -1024, array_agg(draft_id) from inserted group by 2;
                return null;
            end $$;


--
-- Name: record_unsealed_trust_example(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unsealed_trust_example() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select 'trust_example', ledger_id & -1024, array_agg(ledger_id) from inserted group by 2;
                return null;
            end $$;


--
-- Name: record_unsealed_trust_model(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unsealed_trust_model() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select 'trust_model', version & -1, array_agg(version) from inserted group by 2;
                return null;
            end $$;


--
-- Name: record_unsealed_trust_vote(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_unsealed_trust_vote() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select 'trust_vote', ledger_id & -1024, array_agg(ledger_id) from inserted group by 2;
                return null;
            end $$;


--
-- Name: record_values(text[], text[], text[], text[], integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_values(subjects text[], fields text[], new_values text[], scopes text[] DEFAULT '{}'::text[], policy_version integer DEFAULT NULL::integer) RETURNS TABLE(claim_number integer, reason text)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET enable_seqscan TO 'off'
    SET enable_nestloop TO 'off'
    AS $$
declare
    writing_owner text := (select owner from owner_login where login = session_user);
    bound_scope text := get_bound_scope();
    raw_subjects text[] := subjects;
    are_plain boolean;
    refused_numbers integer[];
    causes text[];
    shards smallint[];
    written_fields text[];
    set_fields text[] := list_set_fields();
    round record;
begin
    perform acquire_intake_lock(policy_version);
    select * into subjects, are_plain from normalize_names(raw_subjects);
    scopes := resolve_scopes(scopes, cardinality(subjects), bound_scope);
    select coalesce(array_agg(ordinal) filter (where cause is not null), '{}'),
           array_agg(cause) filter (where cause is not null),
           array_agg(distinct get_shard_id(subject)) filter (where cause is null),
           array_agg(distinct name) filter (where cause is null)
    into refused_numbers, causes, shards, written_fields
    from (
        select ordinal, subject, name collate "C", coalesce(
            get_entry_error(subject, are_plain, is_erased, route, value, scope, bound_scope),
            case when (writing_owner = any (owners)) is not true then 'field_not_owned' end
        ) as cause
        from unnest(subjects, fields, new_values, scopes, flag_erased_names(raw_subjects, subjects, scopes))
             with ordinality as entry (subject, name, value, scope, is_erased, ordinal)
        left join field using (name)
        offset 0
    ) as checked;

    perform apply_ledger(shards, written_fields);
    if written_fields && set_fields then
        select refused_numbers || array_agg(ordinals[excess]), causes || array_agg('max_members'::text)
        into refused_numbers, causes
        from (
            select array_agg(subject) as subjects, array_agg(field) as fields, array_agg(scope) as scopes,
                   array_agg(value) as new_values, array_agg(ordinal::integer) as ordinals
            from (
                select * from unnest(subjects, fields, new_values, scopes)
                              with ordinality as entry (subject, field, value, scope, ordinal)
                where not exists (select from unnest(refused_numbers) as skipped where skipped = ordinal) order by ordinal
            ) as entry
        ) as accepted, list_excess_members(accepted.subjects, accepted.fields, accepted.scopes, accepted.new_values) as excess;
    end if;
    -- Several writes to one key take effect in order, one in each round.
    for round in
        select array_agg(subject) as subjects, array_agg(field) as fields, array_agg(value) as new_values,
               array_agg(scope) as scopes, array_agg(distinct get_shard_id(subject)) as shards
        from (
            select subject, field, value, scope, row_number() over (
                partition by subject collate "C", field collate "C", scope collate "C",
                             case when field = any (set_fields) then value collate "C" end
                order by ordinal
            ) as round_number
            from unnest(subjects, fields, new_values, scopes)
                 with ordinality as entry (subject, field, value, scope, ordinal)
            where not exists (select from unnest(refused_numbers) as skipped where skipped = ordinal)
        ) as numbered
        group by round_number order by round_number
    loop
        perform insert_assertions(writing_owner, round.subjects, round.fields, round.new_values, round.scopes);
        perform apply_ledger(round.shards, written_fields);
    end loop;
    return query select * from record_refusals(fields, refused_numbers, causes);
end $$;


--
-- Name: recount_scopes(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.recount_scopes() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET jit TO 'off'
    AS $$
declare
    emptied_ids tid[];
begin
    lock table totals_lock in exclusive mode;
    with unmerged as (
        delete from decision_change where scope in (select scope from removed) returning *
    ), unscoped as (
        insert into decision_change (hour, accepted_hour, field, system, kind, reason_code, age_from, oldest_read, decisions)
        select hour, accepted_hour, field, system, kind, reason_code, age_from, oldest_read, decisions from unmerged
    ), recounted as (
        insert into scope_total as total
        select scope, hour, field, system, kind, reason_code, age_from, sum(decisions) from (
            select scope, hour, field, system, kind, reason_code, age_from, decisions from unmerged
            union all
            select coalesce(scope, ''), truncate_to_hour(decided_at), coalesce(field, ''), coalesce(system, ''), kind,
                   reason_code, get_bucket_start(get_read_age_bucket(decided_at, read_time)), delta
            from (select *, -1 as delta from removed union all select *, 1 from added) as entry where reason_code is not null
        ) as change
        group by 1, 2, 3, 4, 5, 6, 7 having sum(decisions) <> 0
        on conflict (scope, hour, field, system, kind, reason_code, age_from) do update
        set decisions = total.decisions + excluded.decisions
        returning total.ctid as row_id, decisions
    )
    select array_agg(row_id) into emptied_ids from recounted where decisions = 0;
    delete from scope_total where ctid = any (emptied_ids);
    return null;
end $$;


--
-- Name: redefine_field_types(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.redefine_field_types() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform secondsource.define_field_types();
    return null;
end $$;


--
-- Name: refresh_statistics(regclass); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.refresh_statistics(table_name regclass) RETURNS void
    LANGUAGE plpgsql
    AS $_$
declare
    is_empty boolean;
    placeholder jsonb;
    placeholder_id tid;
begin
    execute format('select not exists (select from %s)', table_name) into is_empty;
    if is_empty then
        select jsonb_object_agg(attname, case typcategory
            when 'S' then '' when 'D' then 'epoch' when 'A' then '{}'
            when 'E' then (select min(enumlabel::text) from pg_enum where enumtypid = atttypid) else '0'
        end) into placeholder
        from pg_attribute join pg_type on pg_type.oid = atttypid where attrelid = table_name and attnum > 0;
    end if;
    if placeholder ? 'subject' then
        execute format(
            'insert into %1$s overriding system value select * from jsonb_populate_record(null::%1$s, $1) returning ctid',
            table_name
        ) into placeholder_id using placeholder;
    end if;
    execute format('analyze %s', table_name);
    if placeholder_id is not null then
        execute format('delete from %s where ctid = $1', table_name) using placeholder_id;
    end if;
end $_$;


--
-- Name: budget_use; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.budget_use (
    use_id bigint NOT NULL,
    system text NOT NULL,
    job text NOT NULL,
    used_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    keys integer NOT NULL
);


--
-- Name: refund_budget(bigint, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.refund_budget(of_use_id bigint, key_count integer) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 UPDATE secondsource.budget_use SET keys = (budget_use.keys - refund_budget.key_count)
   WHERE ((budget_use.use_id = refund_budget.of_use_id) AND ((refund_budget.key_count >= 0) AND (refund_budget.key_count <= budget_use.keys)));
END;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if tg_op = 'UPDATE' and current_setting('secondsource.erasing', true) = 'on' then
        return null;
    end if;
    raise insufficient_privilege using message = format('%s is append-only', tg_table_name);
end $$;


--
-- Name: release_batches(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.release_batches(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    perform enqueue_drafts(draft_ids) from batch where batch_id = any (ids);
    delete from batch where batch_id = any (ids);
end $$;


--
-- Name: release_removed_facts(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.release_removed_facts(of_subject text, of_field text, of_scope text) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 DELETE FROM secondsource.held_fact
   WHERE ((held_fact.subject = release_removed_facts.of_subject) AND secondsource.matches_scope(held_fact.scope, release_removed_facts.of_scope) AND (held_fact.field = release_removed_facts.of_field) AND (NOT held_fact.rejected) AND (NOT (held_fact.value IN ( SELECT fact.value
            FROM secondsource.get_fact(release_removed_facts.of_subject, release_removed_facts.of_field, release_removed_facts.of_scope) fact(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, last_read_at, kept_at, unconfirmed, last_reason, precise_value, is_member)))));
END;


--
-- Name: reopen_case(bigint, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.reopen_case(case_id bigint, reviewer_name text, note text DEFAULT NULL::text, OUT error_code text, OUT removed_values text[], OUT restored_values text[], OUT unsupported_values text[]) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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
    perform release_removed_facts(closed.subject, closed.field, closed.scope);
    insert into trust_inbox (field) select field from trust_field where field = closed.field;

    removed_values := array(
        select unnest(previous_values) except select value from get_fact(closed.subject, closed.field, closed.scope)
    );
    restored_values := array(
        select value from get_fact(closed.subject, closed.field, closed.scope) except select unnest(previous_values)
    );
end $$;


--
-- Name: request_notification(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.request_notification() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    perform setval('worker_wait_flag', 1) from worker_wait_flag where last_value = 0;
end $$;


--
-- Name: request_reverification(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.request_reverification(subject text, field text DEFAULT NULL::text, scope text DEFAULT ''::text, OUT accepted boolean, OUT reason text) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
#variable_conflict use_column
declare
    bound_scope text := get_bound_scope();
    of_subject text := normalize_name(subject);
    of_field text := field;
    of_scope text := resolve_scope(scope, bound_scope);
    checked_fields text[];
begin
    perform acquire_intake_lock(null);
    checked_fields := array(select name from field where system is not null and name = coalesce(of_field, name));
    reason := describe_refusal(coalesce(
        get_name_error('subject', of_subject, false), get_scope_access_error(of_scope, bound_scope),
        case when of_field is not null and not exists (select from field where name = of_field) then 'field_unknown' end
    ));
    if reason is null and of_field is not null and checked_fields = '{}' then
        reason := 'the field is not on the route `check`, so it has no system to verify it against';
    end if;
    if reason is null and (
        apply_rate_limits(array[1], array['reverification:' || session_user], array[of_scope])
    ).causes <> '{}' then
        reason := 'this login is over its rate limit for re-verification: send the request later, '
            'or raise `reverification` in `rate_limits` of [sources]';
    end if;
    accepted := reason is null;
    if accepted then
        insert into reverification_request (subject, field, scope, requested_at)
        select of_subject, name, of_scope, clock_timestamp() from unnest(checked_fields) as name
        where exists (select from get_fact(of_subject, name, of_scope)) order by name
        on conflict (subject, left(scope, 100), field, compute_long_name_digest(scope))
        do update set requested_at = excluded.requested_at, is_forced = false;
        perform notify_worker();
    end if;
end $$;


--
-- Name: reseal_modified_blocks(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.reseal_modified_blocks() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET jit TO 'off'
    AS $$
declare
    table_names text[];
    first_ids bigint[];
begin
    delete from pending_correction;
    if not found then
        return null;
    end if;
    with consumed as (delete from modified_block where transaction_id = pg_current_xact_id() returning *),
    -- A block that was already damaged keeps its seal, which must not confirm a guess at an erased value.
    salt_removed as (
        delete from input_salt where (table_name, first_id) in (select table_name, first_id from consumed where not was_intact)
    )
    select array_agg(table_name), array_agg(first_id) into table_names, first_ids from consumed where was_intact;
    perform write_block_seals(table_names, first_ids, new.ledger_id);
    perform seal_new_inputs('lineage');
    return null;
end $$;


--
-- Name: recheck; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.recheck (
    recheck_id bigint NOT NULL,
    draft_id bigint,
    started_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    newer_than timestamp with time zone,
    expedite_after timestamp with time zone,
    read_count smallint DEFAULT 0 NOT NULL,
    last_reason secondsource.reason_code,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    precise_value text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.02');


--
-- Name: restart_backoff(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.restart_backoff(field_names text[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 UPDATE secondsource.recheck SET read_count = 0, due_at = now(), expedite_after = NULL::timestamp with time zone
   WHERE (recheck.recheck_id = ANY (ARRAY( SELECT recheck_1.recheck_id
            FROM secondsource.recheck recheck_1
           WHERE ((recheck_1.field = ANY (restart_backoff.field_names)) AND (recheck_1.read_count > 0))
          FOR UPDATE OF recheck_1 SKIP LOCKED)));
END;


--
-- Name: batch; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.batch (
    batch_id bigint NOT NULL,
    job text NOT NULL,
    system text,
    planned_at timestamp with time zone DEFAULT now() NOT NULL,
    shards smallint[] NOT NULL,
    size integer NOT NULL,
    draft_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    recheck_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    subjects text[] DEFAULT '{}'::text[] NOT NULL,
    fields text[] DEFAULT '{}'::text[] NOT NULL,
    scopes text[] DEFAULT '{}'::text[] NOT NULL,
    reads bytea,
    held_fields text[],
    members text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT batch_job_check CHECK ((job = ANY (ARRAY['promote'::text, 'reverify'::text])))
);
ALTER TABLE ONLY secondsource.batch ALTER COLUMN draft_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.batch ALTER COLUMN recheck_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.batch ALTER COLUMN subjects SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.batch ALTER COLUMN reads SET STORAGE EXTERNAL;


--
-- Name: read_window; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.read_window (
    system text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    metric text NOT NULL,
    planned_at timestamp with time zone NOT NULL,
    total integer NOT NULL,
    hit_count integer NOT NULL,
    CONSTRAINT read_window_metric_check CHECK ((metric = ANY (ARRAY['at_risk'::text, 'match'::text])))
);


--
-- Name: reset_after_hold(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.reset_after_hold(of_system text) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 DELETE FROM secondsource.read_window
   WHERE ((read_window.system = reset_after_hold.of_system) AND (read_window.metric = 'at_risk'::text) AND (NOT (read_window.planned_at IN ( SELECT batch.planned_at
            FROM secondsource.batch
           WHERE (batch.held_fields IS NULL)))));
 SELECT secondsource.restart_backoff(ARRAY( SELECT field.name
            FROM secondsource.field
           WHERE (field.system = reset_after_hold.of_system))) AS restart_backoff;
END;


--
-- Name: resolve_cases(jsonb, text, text, boolean, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_cases(decisions_json jsonb, reviewer_name text, note text, is_bulk boolean, policy_version integer) RETURNS TABLE(refused_case_id bigint, error_code text)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_custom_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    AS $$
declare
    decisions case_decision[] := array(
        select decision from jsonb_populate_recordset(null::case_decision, decisions_json) as decision
    );
    actor_name text := 'reviewer:' || reviewer_name;
    shards smallint[];
    fields text[];
    refused_case_ids bigint[];
    error_codes text[];
    decision_time timestamptz;
begin
    if coalesce(trim(reviewer_name), '') = '' then
        raise invalid_parameter_value using message = 'reviewer_name must not be empty';
    end if;
    perform acquire_pipeline_lock();
    select array_agg(distinct get_shard_id(subject)), array_agg(distinct field) into shards, fields
    from unnest(decisions) join review_case using (case_id);
    -- A running pass may add to a hold from any shard.
    if exists (select from unnest(decisions) join review_case using (case_id) where kind <> 'key') then
        shards := array(select shard from shard);
        fields := null;
    end if;
    perform apply_ledger(shards, fields);
    -- The pipeline can close a case about a system without holding any shard lock.
    perform from review_case where case_id in (select case_id from unnest(decisions)) and kind <> 'key' for update;
    decision_time := clock_timestamp();

    select coalesce(array_agg(case_id) filter (where error is not null), '{}'),
           array_agg(error) filter (where error is not null), array_agg(decision) filter (where error is null)
    into refused_case_ids, error_codes, decisions
    from (
        select decision.case_id, decision, coalesce(get_case_error(review_case, size, mark, is_bulk), case
            when policy_version is distinct from get_policy_version() then 'new_policy'
            when approves is null or kind = 'key' and approves <> coalesce(length(value) between 1 and 4096, false) then 'no_value'
            when retracts and not exists (select from get_fact(subject, field, scope, candidates[1])) then 'no_fact'
        end) as error
        from unnest(decisions) as decision left join review_case using (case_id) offset 0
    ) as validated;

    -- An approval that replaces the case's own member adds none.
    select refused_case_ids || array_agg(case_ids[excess]), error_codes || array_agg('max_members'::text)
    into refused_case_ids, error_codes
    from (
        select array_agg(case_id) as case_ids, array_agg(subject) as subjects, array_agg(field) as field_names,
               array_agg(scope) as scopes, array_agg(value) as new_values
        from unnest(decisions) join review_case using (case_id)
        where is_member and approves and not exists (select from get_fact(subject, field, scope, candidates[1]))
    ) as approval, list_excess_members(subjects, field_names, scopes, new_values) as excess;
    decisions := array(select decision from unnest(decisions) as decision where case_id not in (select unnest(refused_case_ids)));

    perform resolve_keys(array(
        select decision from unnest(decisions) as decision join review_case using (case_id) where kind = 'key'
    ), actor_name, note, decision_time);
    perform record_system_ruling(review_case, approves, actor_name, note, decision_time)
    from unnest(decisions) join review_case using (case_id) where kind <> 'key';
    perform resolve_hold(review_case, approves, actor_name, decision_time)
    from unnest(decisions) join review_case using (case_id) where kind = 'hold';
    update reverted_export set is_approved = approves from unnest(decisions) as decision
    where reverted_export.case_id = decision.case_id;

    insert into case_resolution (case_id, resolved_at, seconds, bulk, outcome, reviewer)
    select decision.case_id, decision_time, coalesce(date_part('epoch', decision_time - shown_at), 0), is_bulk,
           case when approves then 'approved' else 'rejected' end, reviewer_name
    from unnest(decisions) as decision left join get_last_case_view(decision.case_id, reviewer_name) on true;
    delete from case_view where case_id in (select case_id from unnest(decisions));
    update review_case set closed_at = decision_time where case_id in (select case_id from unnest(decisions));
    perform apply_ledger(shards, fields);
    perform release_removed_facts(subject, field, scope) from unnest(decisions) join review_case using (case_id)
    where kind = 'key' and exists (select from held_fact);
    return query select unnest(refused_case_ids), unnest(error_codes);
end $$;


--
-- Name: resolve_hold(secondsource.review_case, boolean, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_hold(hold secondsource.review_case, approves boolean, actor_name text, decision_time timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    current_version integer := get_policy_version();
    kept_fields text[] := array(
        select key from policy, jsonb_each(document -> 'fields')
        where version = current_version and value ->> 'on_missing' = 'keep'
    );
begin
    perform reset_after_hold(hold.system);
    if not approves then
        update held_fact set rejected = true where case_id = hold.case_id;
        return;
    end if;

    -- The held keys' claims can now be evaluated on the data that the system has.
    update queue set newer_than = null
    where newer_than is not null and field in (select name from field where system = hold.system);
    update recheck set newer_than = null, due_at = decision_time from held_fact as held
    where held.case_id = hold.case_id and recheck.subject = held.subject and recheck.field = held.field
      and matches_scope(recheck.scope, held.scope);

    -- A kept fact gets a re-verification row, which defers its next read by a cadence. Otherwise it would be held again.
    with appended as (
        insert into ledger (
            kind, keeps_fact, tombstone_at, reason_code, subject, field, scope, source_id, accepted_at, asserted_value,
            previous_value, observed_value, read_time, system, actor, decided_at, policy_version, detail
        )
        select case when is_kept then 'reverification' else demotion.kind end, is_kept,
               case when not is_kept then coalesce(held.read_time, decision_time) end, demotion.reason_code,
               demotion.subject, demotion.field, demotion.scope, demotion.source_id, demotion.accepted_at,
               demotion.asserted_value, demotion.previous_value, held.observed_value, held.read_time, hold.system,
               actor_name, decision_time, current_version, jsonb_build_object('case_id', hold.case_id)
        from held_fact as held, get_fact(held.subject, held.field, held.scope, held.value) as fact,
             build_demotion_row(fact, held.reason_code) as demotion,
             lateral (select held.reason_code <> 'DROP_CONTRADICTED' and held.field = any (kept_fields) as is_kept) as rule
        where held.case_id = hold.case_id and fact.value = held.value
          and (is_kept or fact.unconfirmed or fact.verified_at <= coalesce(held.read_time, hold.opened_at))
        returning kind, reason_code, subject, field, scope, previous_value
    )
    -- These demotions are based on a read, so a later read can undo them.
    insert into recheck (started_at, due_at, newer_than, last_reason, subject, field, scope, value, precise_value)
    select decision_time, decision_time,
           (select max(coalesce(newest, read_time)) from held_fact where case_id = hold.case_id),
           reason_code, subject, field, scope, previous_value,
           (select precise_value from get_fact(appended.subject, appended.field, appended.scope, previous_value))
    from appended where kind = 'demotion';
    perform adopt_held_values(hold, actor_name, decision_time);
    delete from held_fact where case_id = hold.case_id;
end $$;


--
-- Name: resolve_keys(secondsource.case_decision[], text, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_keys(decisions secondsource.case_decision[], actor_name text, note text, decision_time timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    current_version integer := get_policy_version();
begin
    with claim as materialized (
        select decision.case_id, entry.* from unnest(decisions) as decision
        join case_row using (case_id), lateral (
            select ledger_id, kind, reason_code, draft_id, source_id, accepted_at, asserted_value, observed_value,
                   previous_value
            from ledger where ledger_id = case_row.ledger_id offset 0
        ) as entry
    ), resolved as materialized (
        select decision.*, subject, field, scope, candidates, jsonb_strip_nulls(jsonb_build_object(
            'case_id', case_id, 'note', note, 'unconfirmed', unconfirmed, 'due', nullif(is_due, false)
        )) as detail
        from unnest(decisions) as decision join review_case using (case_id)
    ), new_ruling as (
        insert into ruling (subject, field, scope, asserted_value, observed_value, same, ruled_at)
        select distinct subject, field, scope, pair.asserted, claim.observed_value, pair.same, decision_time
        from resolved join claim using (case_id), lateral (values
            (asserted_value, asserted_value is not distinct from value),
            -- A value that the reviewer entered, and that the second read found close to the read in the case.
            (case when read_time is not null and resolved.observed_value = claim.observed_value then value end, true)
        ) as pair (asserted, same)
        where pair.asserted <> claim.observed_value and (reason_code = 'NEEDS_REVIEW_AMBIGUOUS' or pair.same)
    ), first_claim as (
        select distinct on (case_id, asserted_value) * from claim order by case_id, asserted_value, ledger_id
    ), verdict as (
        select case_id, candidate from resolved, unnest(candidates) as candidate
        union
        select case_id, value from resolved where approves
    )
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
        draft_id, tombstone_at, system, observed_value, read_time, detail, actor, decided_at, policy_version
    )
    select demotion.*, null::bigint, decision_time, null, null, null::timestamptz,
           detail, actor_name, decision_time, current_version
    from resolved, get_fact(resolved.subject, resolved.field, resolved.scope, candidates[1]) as fact,
         build_demotion_row(fact, case
             when approves then reason_code 'DROP_CONTRADICTED' when retracts then 'DROP_RETRACTED' else 'DROP_REVIEWED'
         end) as demotion
    where case when approves then fact.value <> resolved.value else retracts or fact.value = any (candidates) or case_id in (
        -- A policy edit may have changed the fact's canonical form before it became a candidate.
        select case_id from claim where claim.kind = 'reverification' and claim.previous_value = fact.value
    ) end
    union all
    select 'review', case when is_approved then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end,
           subject, field, scope, coalesce(source_id, actor_name), coalesce(accepted_at, decision_time), candidate,
           (select value from get_fact(subject, field, scope, candidate)), draft_id,
           case when not is_approved then decision_time end,
           case when read_time is not null and is_approved then (select system from field where name = resolved.field) end,
           case when read_time is not null and is_approved then resolved.observed_value end,
           case when is_approved then read_time end, detail, actor_name, decision_time, current_version
    from resolved join verdict using (case_id)
    left join first_claim on (first_claim.case_id, asserted_value) = (verdict.case_id, candidate),
    lateral (select candidate is not distinct from resolved.value as is_approved) as outcome
    -- Demotions first.
    order by 1;
end $$;


--
-- Name: resolve_scope(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_scope(scope text, bound_scope text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE(NULLIF(secondsource.normalize_scope(scope), ''::text), bound_scope, ''::text);


--
-- Name: resolve_scopes(text[], integer, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_scopes(scopes text[], claim_count integer, bound_scope text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE
    AS $$
begin
    if coalesce(scopes, '{}') = '{}' then
        return array_fill(resolve_scope('', bound_scope), array[claim_count]);
    end if;
    return array(
        select resolve_scope(scope, bound_scope)
        from (select unnest(scopes) as scope, generate_series(1, claim_count)) as padded
    );
end $$;


--
-- Name: draft_awaiting_quorum; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.draft_awaiting_quorum (
    draft_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    checked_at timestamp with time zone,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: resume_drafts_awaiting_quorum(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resume_drafts_awaiting_quorum(ids bigint[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 WITH resumed AS (
          DELETE FROM secondsource.draft_awaiting_quorum
           WHERE (draft_awaiting_quorum.draft_id = ANY (resume_drafts_awaiting_quorum.ids))
           RETURNING draft_awaiting_quorum.draft_id
         )
  SELECT secondsource.enqueue_drafts(ARRAY( SELECT resumed.draft_id
            FROM resumed)) AS enqueue_drafts;
END;


--
-- Name: retract_fact(text, text, text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.retract_fact(subject text, field text, value text, reviewer_name text, scope text DEFAULT ''::text, note text DEFAULT NULL::text) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
    if coalesce(trim(reviewer_name), '') = '' or value is null then
        raise invalid_parameter_value using message = 'reviewer_name and value must not be empty';
    end if;
    perform acquire_pipeline_lock();
    return (retract_facts(
        normalize_name(subject), field, resolve_scope(scope, null), value, 'reviewer:' || reviewer_name, note
    ))[1];
end $$;


--
-- Name: retract_facts(text, text, text, text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.retract_facts(of_subject text, of_field text, of_scope text, of_value text, actor_name text, note text) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
declare
    shards smallint[] := array[get_shard_id(of_subject)];
    call_time timestamptz;
    ledger_ids bigint[];
    retracted_values text[];
begin
    perform apply_ledger(shards, array[of_field]);
    call_time := clock_timestamp();
    with appended as (
        insert into ledger (
            kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
            tombstone_at, decided_at, actor, detail
        )
        select demotion.*, call_time, call_time, actor_name, case when note <> '' then jsonb_build_object('note', note) end
        from get_fact(of_subject, of_field, of_scope) as fact, build_demotion_row(fact, 'DROP_RETRACTED') as demotion
        where fact.value = coalesce(of_value, fact.value)
        returning ledger_id, asserted_value
    )
    select array_agg(ledger_id), array_agg(asserted_value) into ledger_ids, retracted_values from appended;
    if ledger_ids is null then
        return '{}';
    end if;
    perform apply_ledger(shards, array[of_field]);
    perform release_removed_facts(of_subject, of_field, of_scope);
    -- A case that asks only about a retracted fact has been answered.
    perform close_cases(array(
        select case_id from get_open_case_id(of_subject, of_field, of_scope) as open_case_id
        join review_case on case_id = open_case_id where candidates <@ retracted_values
    ));
    return ledger_ids;
end $$;


--
-- Name: rewrite_ledger_rows(bigint[], bigint[], text, text, text, jsonb); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.rewrite_ledger_rows(blanked_ids bigint[], aliased_ids bigint[], name text, alias text, erasing_actor text, erasure_detail jsonb) RETURNS void
    LANGUAGE plpgsql
    SET "TimeZone" TO 'UTC'
    SET "DateStyle" TO 'ISO'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: seal_new_inputs(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.seal_new_inputs(of_table text DEFAULT NULL::text) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    AS $$
declare
    table_names text[];
    first_ids bigint[];
begin
    if not exists (select from unsealed_input) then
        return 0;
    end if;
    perform acquire_pipeline_lock();
    lock table seal_lock in exclusive mode;
    select array_agg(table_name), array_agg(first_id) into table_names, first_ids
    from (
        select distinct table_name, first_id from unsealed_input where table_name = coalesce(of_table, table_name) offset 0
    ) as block
    where is_block_intact(table_name, first_id);
    perform write_block_seals(table_names, first_ids, null);
    return coalesce(cardinality(first_ids), 0);
end $$;


--
-- Name: seal_rows(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.seal_rows() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET "TimeZone" TO 'UTC'
    SET "DateStyle" TO 'ISO'
    SET work_mem TO '64MB'
    AS $$
declare
    correction_id bigint;
begin
    -- Any order will do, provided that both aggregates use the same one.
    with summary as (
        select array_agg(ledger_id) as ids, string_agg(sha256(convert_to(row(ledger_id, draft_id, accepted_at, read_time, decided_at, tombstone_at, reason_code, policy_version, salt, quarantines, opens_case, keeps_fact, kind, actor, system, subject, field, scope, source_id, asserted_value, observed_value, previous_value, detail)::text, 'utf8')), '') as digests,
               min(ledger_id) filter (where kind in ('erasure', 'lineage')) as first_correction_id
        from inserted
    ), sealed as (
        insert into ledger_seal (written_by, ledger_ids, row_digests, digest)
        select session_user, ids, digests, sha256(digests || convert_to(session_user, 'utf8')) from summary
        where ids is not null
    )
    select first_correction_id into correction_id from summary;
    if correction_id is not null then
        insert into pending_correction values (correction_id);
    end if;

    insert into unapplied (shard, field, demotions, promotions, others)
    select get_shard_id(subject), field,
           coalesce(array_agg(ledger_id) filter (where kind = 'demotion'), '{}'),
           coalesce(array_agg(ledger_id) filter (where is_promotion(reason_code)), '{}'),
           coalesce(array_agg(ledger_id) filter (where kind <> 'demotion' and not is_promotion(reason_code)), '{}')
    from inserted
    where reason_code is not null and has_subject(subject) and (
        is_promotion(reason_code) or kind in ('demotion', 'reverification')
        or quarantines or opens_case or tombstone_at is not null
    )
    group by 1, 2;

    if session_user = (select role_prefix || '_promoter' from store) and exists (
        select from inserted
        where not starts_with(actor, 'rule.') or kind = 'reopening' or reason_code in ('PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE')
    ) then
        raise insufficient_privilege using message = 'the promoter cannot decide in the name of a person or an owner';
    end if;
    return null;
end $$;


--
-- Name: select_rate_rule(text, text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.select_rate_rule(root text, rule_names text[]) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (root = ANY (rule_names)) THEN root WHEN (secondsource.get_source_kind(root) = ANY (rule_names)) THEN secondsource.get_source_kind(root) ELSE NULL::text END;


--
-- Name: spend_budget(text, text, integer, bigint, interval); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    charged_use_id bigint;
begin
    lock table budget_lock in exclusive mode;
    if max_count < key_count + (
        select coalesce(sum(keys), 0) from budget_use where system = of_system and used_at > statement_timestamp() - period
    ) then
        return null;
    end if;
    update budget_use set keys = keys + key_count, used_at = clock_timestamp() where use_id = (
        select max(use_id + 0) from budget_use
        where system = of_system and job = for_job and used_at >= date_bin(period / 1000, statement_timestamp(), 'epoch')
    )
    returning use_id into charged_use_id;
    if not found then
        insert into budget_use (system, job, keys) values (of_system, for_job, key_count) returning use_id into charged_use_id;
    end if;
    return charged_use_id;
end $$;


--
-- Name: trace_claim_range(text[], text[], text[], text[], integer[], integer[], integer[], integer, integer, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.trace_claim_range(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer, first_number integer, last_number integer, OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[], OUT is_over_limit boolean) RETURNS record
    LANGUAGE plpgsql STABLE COST 1e+06 PARALLEL SAFE
    AS $$
declare
    root_kinds text[] := array(select kind from root_kind);
    -- Hashing every blocked source is cheaper than an index probe for each ancestor, unless they outnumber the claims.
    has_many_blocked_sources boolean := exists (
        select from blocked_source order by source_id offset 4 * cardinality(source_ids)
    );
    has_erasures boolean := exists (select from erased_subject);
begin
    -- Claims with one source and scope share a `node`, which is the number of the first. An isolated claim has its own.
    -- Most nodes have one claim, for which array_agg would cost more than finding the later claims with a join.
    with traced as not materialized (
        select ordinal, source, scope, isolated
        from (
            select unnest(source_ids[first_number:last_number]) collate "C" as source,
                   unnest(scopes[first_number:last_number]) collate "C" as scope,
                   generate_series(first_number, last_number) as ordinal
        ) as claim
        left join unnest(isolated_numbers) as isolated on isolated = ordinal
        where not exists (select from unnest(skipped_numbers) as skipped where skipped = ordinal)
    ), node as materialized (
        select min(ordinal) as node, source, scope, isolated is not null as is_isolated, count(*) > 1 as is_repeated
        from (select compute_index_order(source) as index_order, * from traced order by 1, source, scope, isolated) as sorted
        group by index_order, source, scope, isolated
    ), later_claim as materialized (
        select ordinal, node, source, scope
        from traced join (select * from node where is_repeated) as node using (source, scope)
        where isolated is null and ordinal <> node and (select exists (select from node where is_repeated))
    ), claim_node as not materialized (
        select node as ordinal, node, source, scope, is_isolated from node
        union all
        select ordinal, node, source, scope, false from later_claim
    ), own_edge as materialized (
        select node, source, scope, parent, is_isolated
        from (select unnest(parent_claim_numbers) as ordinal, unnest(parent_ids) collate "C" as parent) as edge
        join claim_node using (ordinal)
        where parent <> source
    ), shared_edge as not materialized (
        select source, scope, parent from own_edge where not is_isolated
    ), direct_edge as materialized (
        select node, scope, parent collate "C" from node, get_parents(source, scope) as parent
        union all
        select node, scope, parent from own_edge
        union all
        select node, scope, parent from node join (select distinct * from shared_edge) as edge using (source, scope)
        where is_isolated and isolated_numbers <> '{}'
        union all
        select node, node.scope, parent
        from node join (select distinct * from shared_edge where scope = '') as edge using (source)
        where node.scope <> '' and (select exists (select from node where scope <> ''))
    ), inner_parent as materialized (
        -- Most parents have none of their own, and need no traversal.
        select distinct parent, scope from direct_edge
        where case
            when parent in (select source from shared_edge) then true
            else exists (select from get_parents(parent, scope) offset 0)
        end
    ), indirect_ancestor as materialized (
        select source_id collate "C" as parent, scope collate "C", ancestor_id collate "C" as ancestor
        from (select array_agg(parent) as parents, array_agg(scope) as scopes from inner_parent having count(*) > 0) as start,
        find_relevant_ancestors(start.parents, start.scopes, (
            select jsonb_object_agg(format_scoped_root(source, scope), parents)
            from (select source, scope, jsonb_agg(parent) as parents from shared_edge group by source, scope) as child
        ), root_kinds, row_limit)
    ), inherited as materialized (
        select node, scope, ancestor
        from (select distinct * from direct_edge where (select exists (select from indirect_ancestor))) as direct_edge
        join indirect_ancestor using (parent, scope) limit row_limit
    ), ancestry as not materialized (
        select node, scope, parent as ancestor from direct_edge
        union all
        select node, scope, ancestor from inherited
    ), erased as materialized (
        -- An unscoped edge can name a source that has been erased in the claim's scope alone.
        select erased.* from (
            select array_agg(ancestor) as names, array_agg(scope) as scopes from ancestry where scope <> ''
        ) as scoped, get_erased_names(scoped.names, scoped.scopes) as erased
    ), relevant as materialized (
        select distinct on (node, ancestor) node, scope, ancestor, cause from (
            select node, scope, ancestor, case
                when has_erasures and (ancestor, scope) in (select * from erased) then 'source_erased'
                when has_many_blocked_sources or ancestor in (select source_id from blocked_source)
                then (select max(cause) from get_blocked_source_errors(ancestor, scope) as cause)
            end as cause
            from (select node, scope, source as ancestor from node union all select * from ancestry) as related
            offset 0
        ) as marked
        where cause is not null or get_source_kind(ancestor) = any (root_kinds)
    ), rootless as materialized (
        -- The claims with no root and no blocked ancestor. The counts show whether there are any, without a join.
        select ordinal, node, scope from claim_node
        where (select count(distinct node) from relevant) < (select count(*) from node)
          and not exists (select from relevant where relevant.node = claim_node.node)
    ), finding as materialized (
        select node as ordinal, scope, ancestor, cause from relevant
        union all
        select ordinal, relevant.scope, ancestor, cause from later_claim join relevant using (node)
        where exists (select from later_claim)
        union all
        select ordinal, scope, null, null from rootless
        limit row_limit
    ), refusal as materialized (
        select ordinal, max(cause) as cause from finding where cause is not null group by ordinal
        union all
        select ordinal, cause from (
            select ordinal, get_provenance_error(
                route, false, case when route = 'corroborate' then node in (select node from direct_edge) end
            ) as cause
            from rootless
            join unnest(fields) with ordinality as claim (name, ordinal) using (ordinal) join field using (name)
            where exists (select from rootless)
            offset 0
        ) as checked
        where cause is not null
    )
    select array(select ordinal from refusal), array(select cause from refusal),
           coalesce(array_agg(ordinal), '{}'), coalesce(array_agg(ancestor), '{}'), coalesce(array_agg(scope), '{}'),
           row_limit in (
               (select count(*) from finding), (select count(*) from indirect_ancestor), (select count(*) from inherited)
           )
    into refused_numbers, causes, claim_numbers, roots, root_scopes, is_over_limit
    from finding where not exists (select from refusal where refusal.ordinal = finding.ordinal);
end $$;


--
-- Name: trace_claim_ranges(text[], text[], text[], text[], integer[], integer[], integer[], integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.trace_claim_ranges(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer) RETURNS TABLE(refused_numbers integer[], causes text[], claim_numbers integer[], roots text[], root_scopes text[], is_over_limit boolean)
    LANGUAGE plpgsql STABLE
    AS $$
declare
    claim_count integer := cardinality(source_ids);
    middle_number integer := claim_count / 2;
begin
    if claim_count >= 20000 and parent_ids = '{}' then
        return query
        select * from trace_claim_range(
            source_ids, scopes, fields, '{}', '{}', skipped_numbers, '{}', row_limit, 1, middle_number
        )
        union all
        select * from trace_claim_range(
            source_ids, scopes, fields, '{}', '{}', skipped_numbers, '{}', row_limit, middle_number + 1, claim_count
        );
    else
        return query
        select * from trace_claim_range(
            source_ids, scopes, fields, parent_ids, parent_claim_numbers, skipped_numbers, isolated_numbers, row_limit,
            1, claim_count
        );
    end if;
end $$;


--
-- Name: trace_claims(text[], text[], text[], text[], integer[], integer[], integer[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.trace_claims(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[]) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
declare
    row_limit integer := 1000000 + 20 * cardinality(source_ids);
    part record;
begin
    for part in select * from trace_claim_ranges(
        source_ids, scopes, fields, parent_ids, parent_claim_numbers, skipped_numbers, isolated_numbers, row_limit
    ) loop
        refused_numbers := refused_numbers || part.refused_numbers;
        causes := causes || part.causes;
        claim_numbers := claim_numbers || part.claim_numbers;
        roots := roots || part.roots;
        root_scopes := root_scopes || part.root_scopes;
        exit when part.is_over_limit;
    end loop;
    if part.is_over_limit or cardinality(roots) >= row_limit then
        raise program_limit_exceeded using message = format(
            'the lineage is too complex: the call has over %s pairs of a claim and a root; '
            'send fewer claims at once, or name fewer parents', row_limit
        );
    end if;
end $$;


--
-- Name: truncate_to_hour(timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.truncate_to_hour(input_time timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN date_bin('01:00:00'::interval, input_time, '2000-01-01 00:00:00+00'::timestamp with time zone);


--
-- Name: validate_name(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.validate_name(label text, name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN secondsource.describe_name_error(CASE WHEN (label = 'scope'::text) THEN secondsource.get_scope_error(secondsource.normalize_scope(name)) ELSE secondsource.get_name_error(label, secondsource.normalize_name(name), false) END);


--
-- Name: wait_until_settled(bigint, interval); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.wait_until_settled(draft_id bigint, timeout interval) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    started_at timestamptz := clock_timestamp();
    elapsed interval;
begin
    if (timeout >= interval '0') is not true then
        raise invalid_parameter_value using message = 'timeout must be an interval of zero or more, such as ''2 s''';
    end if;
    while not is_draft_settled(draft_id) loop
        elapsed := clock_timestamp() - started_at;
        if elapsed >= timeout or draft_id is null then
            return false;
        end if;
        perform pg_sleep_for(least(greatest(elapsed / 10, '5 ms'), '250 ms', timeout - elapsed));
    end loop;
    return true;
end $$;


--
-- Name: write_block_seals(text[], bigint[], bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.write_block_seals(table_names text[], first_ids bigint[], cause_id bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
begin
    with block as (
        insert into input_salt (table_name, first_id) select * from unnest(table_names, first_ids)
        on conflict (table_name, first_id) do update set salt = excluded.salt
        returning *
    ), consumed as (
        delete from unsealed_input where (table_name, first_id) in (select * from unnest(table_names, first_ids))
        returning *
    ), added as (
        select table_name, first_id, range_agg(build_id_ranges(ids)) as ids from consumed group by 1, 2
    ), covered as materialized (
        select table_name, first_id, salt, coalesce(seal.ids, '{}') + coalesce(added.ids, '{}') as ids
        from block left join added using (table_name, first_id)
        left join lateral get_block_seal(table_name, first_id) as seal on true
    )
    insert into ledger (kind, actor, subject, detail)
    select 'seal', 'rule.seal.v1', '', jsonb_strip_nulls(jsonb_build_object(
        'table', table_name, 'first_id', first_id, 'ids', ids::text, 'cause', cause_id,
        'digest', compute_block_digest(table_name, ids, salt)
    ))
    from covered order by table_name, first_id;
end $$;


--
-- Name: acknowledgement; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.acknowledgement (
    check_name text NOT NULL,
    system text,
    until timestamp with time zone NOT NULL,
    ledger_id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: TABLE alembic_version; Type: COMMENT; Schema: secondsource; Owner: -
--

COMMENT ON TABLE secondsource.alembic_version IS 'b01629e753fabb3161e6fc19bdb91a938e00bfe954c42055185809fd8ec5b1d6';


--
-- Name: alert; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.alert (
    alert_id bigint NOT NULL,
    raised_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    body jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    delivered_at timestamp with time zone,
    sink text NOT NULL
);


--
-- Name: alert_alert_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.alert ALTER COLUMN alert_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.alert_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: arrival; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.arrival (
    hour timestamp with time zone NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    drafts bigint NOT NULL,
    keys bigint NOT NULL
);


--
-- Name: arrivals_by_hour; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.arrivals_by_hour AS
 SELECT arrival.hour,
    arrival.field,
    arrival.drafts,
    arrival.keys
   FROM secondsource.arrival
UNION ALL
 SELECT secondsource.truncate_to_hour(queue.accepted_at) AS hour,
    queue.field,
    cardinality(queue.draft_ids) AS drafts,
    cardinality(queue.draft_ids) AS keys
   FROM secondsource.queue
  WHERE (queue.is_new AND (queue.newer_than IS NULL));


--
-- Name: audit_checkpoint; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.audit_checkpoint (
    head text,
    new_from bigint[],
    old_from bigint[],
    facts_from bigint,
    cursors jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: batch_batch_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.batch ALTER COLUMN batch_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.batch_batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: budget_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.budget_lock (
);


--
-- Name: budget_use_use_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.budget_use ALTER COLUMN use_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.budget_use_use_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: case_row; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_row (
    case_id bigint NOT NULL,
    ledger_id bigint NOT NULL
);


--
-- Name: chain_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.chain_lock (
);


--
-- Name: decision_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.decision_total (
    hour timestamp with time zone NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    system text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    reason_code secondsource.reason_code NOT NULL,
    decisions bigint NOT NULL
);


--
-- Name: decisions; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.decisions AS
 SELECT ledger.ledger_id,
    ledger.kind,
    ledger.draft_id,
    ledger.subject,
    COALESCE(ledger.field, ''::text) AS field,
    COALESCE(ledger.scope, ''::text) AS scope,
    ledger.source_id,
    ledger.asserted_value,
    ledger.observed_value,
    ledger.previous_value,
    ledger.system,
    ledger.read_time,
    date_part('epoch'::text, (ledger.decided_at - ledger.read_time)) AS read_age_seconds,
    ledger.decided_at,
    secondsource.get_decision(ledger.reason_code) AS decision,
    (ledger.reason_code)::text AS reason_code,
    ledger.actor,
    ledger.policy_version,
    ledger.detail
   FROM secondsource.ledger
  WHERE (ledger.kind <> 'seal'::text);


--
-- Name: scope_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.scope_total (
    scope text NOT NULL COLLATE pg_catalog."C",
    hour timestamp with time zone NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    system text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    reason_code secondsource.reason_code NOT NULL,
    age_from double precision,
    decisions bigint NOT NULL
);
ALTER TABLE ONLY secondsource.scope_total ALTER COLUMN scope SET STATISTICS 0;


--
-- Name: decisions_by_scope; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.decisions_by_scope AS
 SELECT scope_total.scope,
    scope_total.hour,
    scope_total.field,
    scope_total.system,
    scope_total.kind,
    scope_total.reason_code,
    scope_total.age_from,
    scope_total.decisions
   FROM secondsource.scope_total
UNION ALL
 SELECT decision_change.scope,
    decision_change.hour,
    decision_change.field,
    decision_change.system,
    decision_change.kind,
    decision_change.reason_code,
    decision_change.age_from,
    decision_change.decisions
   FROM secondsource.decision_change
  WHERE (decision_change.scope IS NOT NULL);


--
-- Name: decisions_by_hour; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.decisions_by_hour AS
 SELECT decisions_by_scope.hour,
    decisions_by_scope.field,
    decisions_by_scope.system,
    decisions_by_scope.kind,
    secondsource.get_decision(decisions_by_scope.reason_code) AS decision,
    (decisions_by_scope.reason_code)::text AS reason_code,
    decisions_by_scope.decisions,
    decisions_by_scope.scope
   FROM secondsource.decisions_by_scope;


--
-- Name: decisions_over_scopes; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.decisions_over_scopes AS
 SELECT decision_total.hour,
    decision_total.field,
    decision_total.system,
    decision_total.kind,
    (decision_total.reason_code)::text AS reason_code,
    decision_total.decisions
   FROM secondsource.decision_total
UNION ALL
 SELECT decision_change.hour,
    decision_change.field,
    decision_change.system,
    decision_change.kind,
    (decision_change.reason_code)::text AS reason_code,
    decision_change.decisions
   FROM secondsource.decision_change;


--
-- Name: drafts; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.drafts AS
 SELECT draft.draft_id,
    draft.subject,
    draft.field,
    draft.scope,
    draft.value,
    draft.source_id,
    draft.accepted_at,
    draft.observed_at,
    draft.claim_id,
    NULLIF(min(draft.draft_id) OVER (PARTITION BY draft.subject, draft.field, draft.scope, COALESCE(draft.canonical, draft.value), draft.is_retraction), draft.draft_id) AS duplicate_of,
    (( SELECT true
           FROM secondsource.ledger
          WHERE ((ledger.draft_id = draft.draft_id) AND (ledger.kind = 'evaluation'::text))) IS NULL) AS pending,
    draft.evidence,
    (draft.is_retraction IS TRUE) AS is_retraction
   FROM secondsource.memory_draft draft;


--
-- Name: erased_subject; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.erased_subject (
    digest bytea,
    erased_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    scope_digest bytea
);


--
-- Name: export_version; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.export_version (
    system text NOT NULL COLLATE pg_catalog."C",
    settings_digest text NOT NULL,
    content_digest text NOT NULL,
    read_time timestamp with time zone NOT NULL,
    current_since timestamp with time zone
);


--
-- Name: fact_change; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.fact_change (
    field text NOT NULL COLLATE pg_catalog."C",
    verified_hour timestamp with time zone NOT NULL,
    facts bigint NOT NULL
);


--
-- Name: fact_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.fact_total (
    field text NOT NULL COLLATE pg_catalog."C",
    verified_hour timestamp with time zone NOT NULL,
    facts bigint NOT NULL
);


--
-- Name: facts_by_hour; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.facts_by_hour AS
 SELECT counted.field,
    counted.verified_hour,
    (sum(counted.facts))::bigint AS facts
   FROM ( SELECT fact_total.field,
            fact_total.verified_hour,
            fact_total.facts
           FROM secondsource.fact_total
        UNION ALL
         SELECT fact_change.field,
            fact_change.verified_hour,
            fact_change.facts
           FROM secondsource.fact_change) counted
  GROUP BY counted.field, counted.verified_hour
 HAVING (sum(counted.facts) <> (0)::numeric);


--
-- Name: failing_check; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.failing_check (
    check_name text NOT NULL,
    system text,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    acknowledged boolean NOT NULL,
    announced_to text[] NOT NULL
);


--
-- Name: held_fact_held_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.held_fact ALTER COLUMN held_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.held_fact_held_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: input_salt; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.input_salt (
    table_name text NOT NULL,
    first_id bigint NOT NULL,
    salt uuid DEFAULT gen_random_uuid() NOT NULL
);


--
-- Name: intake_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.intake_lock (
);


--
-- Name: ledger_ledger_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.ledger ALTER COLUMN ledger_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.ledger_ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: ledger_link; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.ledger_link (
    "position" bigint NOT NULL,
    seal_id bigint NOT NULL,
    link bytea NOT NULL
);


--
-- Name: ledger_seal; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.ledger_seal (
    seal_id bigint NOT NULL,
    written_by text NOT NULL,
    ledger_ids bigint[] NOT NULL,
    row_digests bytea NOT NULL,
    digest bytea NOT NULL
);
ALTER TABLE ONLY secondsource.ledger_seal ALTER COLUMN ledger_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.ledger_seal ALTER COLUMN row_digests SET STORAGE EXTERNAL;


--
-- Name: ledger_seal_seal_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.ledger_seal ALTER COLUMN seal_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.ledger_seal_seal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: lineage_edge_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.lineage ALTER COLUMN edge_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME secondsource.lineage_edge_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: login_scope; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.login_scope (
    login name NOT NULL,
    scope text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: low_match_rate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.low_match_rate (
    system text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: memory_draft_draft_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.memory_draft ALTER COLUMN draft_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.memory_draft_draft_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: modified_block; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.modified_block (
    transaction_id xid8 NOT NULL,
    table_name text NOT NULL,
    first_id bigint NOT NULL,
    was_intact boolean NOT NULL
);


--
-- Name: normalized_digest; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.normalized_digest (
    raw_digest bytea NOT NULL,
    digest bytea NOT NULL
);


--
-- Name: outage; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.outage (
    system text NOT NULL,
    field text COLLATE pg_catalog."C",
    message text NOT NULL,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: owner_login; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.owner_login (
    login name NOT NULL,
    owner text NOT NULL
);


--
-- Name: partition_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.partition_total (
    accepted_hour timestamp with time zone NOT NULL,
    reason_code secondsource.reason_code NOT NULL,
    decisions bigint NOT NULL
);


--
-- Name: pending_count; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.pending_count AS
 SELECT ((( SELECT COALESCE(sum(cardinality(queue.draft_ids)), (0)::bigint) AS "coalesce"
           FROM secondsource.queue) + ( SELECT COALESCE(sum(cardinality(batch.draft_ids)), (0)::bigint) AS "coalesce"
           FROM secondsource.batch)) + ( SELECT count(*) AS count
           FROM secondsource.draft_awaiting_quorum)) AS drafts;


--
-- Name: pending_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.pending_total (
    day date NOT NULL,
    drafts bigint NOT NULL
);


--
-- Name: pending_by_day; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.pending_by_day AS
 SELECT pending_total.day,
    pending_total.drafts
   FROM secondsource.pending_total
  WHERE (pending_total.day < ((now() AT TIME ZONE 'UTC'::text))::date)
UNION ALL
 SELECT ((now() AT TIME ZONE 'UTC'::text))::date AS day,
    pending_count.drafts
   FROM secondsource.pending_count;


--
-- Name: pending_correction; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.pending_correction (
    ledger_id bigint NOT NULL
);


--
-- Name: pipeline_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.pipeline_lock (
);


--
-- Name: planning_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.planning_lock (
);


--
-- Name: policy_version_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.policy ALTER COLUMN version ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.policy_version_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: queue_entry_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.queue ALTER COLUMN entry_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.queue_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: read_total; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.read_total (
    system text NOT NULL COLLATE pg_catalog."C",
    hour timestamp with time zone NOT NULL,
    age_from double precision NOT NULL,
    oldest_read interval NOT NULL,
    reads bigint NOT NULL,
    stale bigint NOT NULL,
    compared bigint NOT NULL,
    contradicted bigint NOT NULL
);


--
-- Name: reads_by_hour; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.reads_by_hour AS
 SELECT counted.system,
    counted.hour,
    counted.age_from AS age_from_seconds,
    (secondsource.get_read_age_buckets())[(array_position(secondsource.get_read_age_buckets(), counted.age_from) + 1)] AS age_to_seconds,
    date_part('epoch'::text, counted.oldest_read) AS oldest_seconds,
    counted.reads,
    counted.stale,
    counted.compared,
    counted.contradicted
   FROM ( SELECT read_total.system,
            read_total.hour,
            read_total.age_from,
            read_total.oldest_read,
            read_total.reads,
            read_total.stale,
            read_total.compared,
            read_total.contradicted
           FROM secondsource.read_total
        UNION ALL
         SELECT change.system,
            change.hour,
            change.age_from,
            change.oldest_read,
            counts.reads,
            counts.stale,
            counts.compared,
            counts.contradicted
           FROM secondsource.decision_change change,
            LATERAL secondsource.count_reads_in_change(change.*) counts(reads, stale, compared, contradicted)) counted;


--
-- Name: recheck_recheck_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.recheck ALTER COLUMN recheck_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.recheck_recheck_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: refusal_count; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.refusal_count (
    hour timestamp with time zone NOT NULL,
    field text COLLATE pg_catalog."C",
    cause text NOT NULL COLLATE pg_catalog."C",
    claim_count bigint NOT NULL
);


--
-- Name: reported_partition; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.reported_partition (
    asset text NOT NULL,
    partition_start timestamp with time zone NOT NULL,
    total bigint NOT NULL
);


--
-- Name: retention_checkpoint; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.retention_checkpoint (
    field text NOT NULL COLLATE pg_catalog."C",
    draft_id bigint NOT NULL,
    ledger_id bigint NOT NULL
);


--
-- Name: reverted_export; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.reverted_export (
    system text NOT NULL COLLATE pg_catalog."C",
    content_digest text NOT NULL,
    modified_at timestamp with time zone NOT NULL,
    case_id bigint NOT NULL,
    is_approved boolean
);


--
-- Name: review_case_case_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.review_case ALTER COLUMN case_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.review_case_case_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: reviewer_token; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.reviewer_token (
    token_id integer NOT NULL,
    reviewer text NOT NULL,
    digest bytea NOT NULL,
    read_only boolean NOT NULL,
    issued_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    scope text COLLATE pg_catalog."C"
);


--
-- Name: reviewer_token_token_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.reviewer_token ALTER COLUMN token_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.reviewer_token_token_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: reviews_by_week; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.reviews_by_week AS
 SELECT (date_trunc('week'::text, (events.occurred_at AT TIME ZONE 'UTC'::text)))::date AS week,
    count(*) FILTER (WHERE (events.event = 'opened'::text)) AS opened,
    count(*) FILTER (WHERE (events.event = 'closed'::text)) AS closed,
    count(*) FILTER (WHERE (events.event = 'by hand'::text)) AS by_hand,
    count(*) FILTER (WHERE (events.event = 'in bulk'::text)) AS in_bulk,
    percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY events.seconds) FILTER (WHERE (events.event = 'by hand'::text)) AS median_seconds
   FROM ( SELECT events_1.occurred_at,
            events_1.event,
            NULL::double precision AS seconds
           FROM secondsource.review_case,
            LATERAL ( VALUES (review_case.opened_at,'opened'::text), (review_case.closed_at,'closed'::text)) events_1(occurred_at, event)
          WHERE ((events_1.occurred_at IS NOT NULL) AND (review_case.kind <> 'outage'::text))
        UNION ALL
         SELECT case_resolution.resolved_at,
                CASE
                    WHEN case_resolution.bulk THEN 'in bulk'::text
                    ELSE 'by hand'::text
                END AS "case",
            case_resolution.seconds
           FROM secondsource.case_resolution) events
  GROUP BY ((date_trunc('week'::text, (events.occurred_at AT TIME ZONE 'UTC'::text)))::date);


--
-- Name: root_kind; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.root_kind (
    kind text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: ruling; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.ruling (
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    asserted_value text NOT NULL COLLATE pg_catalog."C",
    observed_value text NOT NULL COLLATE pg_catalog."C",
    same boolean NOT NULL,
    ruled_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: seal_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.seal_lock (
);


--
-- Name: served; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.served AS
 SELECT memory_readonly.subject,
    memory_readonly.field,
    memory_readonly.scope,
    memory_readonly.value,
    memory_readonly.source_id,
    (memory_readonly.basis)::text AS basis,
    memory_readonly.accepted_at,
    memory_readonly.verified_at,
    memory_readonly.served_from,
    NULL::timestamp with time zone AS served_until
   FROM secondsource.memory_readonly
UNION ALL
 SELECT memory_quarantine.subject,
    memory_quarantine.field,
    memory_quarantine.scope,
    memory_quarantine.value,
    memory_quarantine.source_id,
    (memory_quarantine.basis)::text AS basis,
    memory_quarantine.accepted_at,
    memory_quarantine.verified_at,
    memory_quarantine.served_from,
    memory_quarantine.quarantined_at AS served_until
   FROM secondsource.memory_quarantine
  WHERE (memory_quarantine.served_from IS NOT NULL);


--
-- Name: shard; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.shard (
    shard smallint NOT NULL
);


--
-- Name: totals_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.totals_lock (
);


--
-- Name: trust_example; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_example (
    ledger_id bigint NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    asked_under integer NOT NULL,
    chance double precision,
    failed boolean NOT NULL
);


--
-- Name: trust_field; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_field (
    field text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    max_false_rate double precision NOT NULL,
    reevaluated_version integer DEFAULT 0 NOT NULL,
    reevaluated_at timestamp with time zone
);


--
-- Name: trust_inbox; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_inbox (
    field text NOT NULL COLLATE pg_catalog."C",
    ledger_id bigint
);


--
-- Name: trust_lock; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_lock (
);


--
-- Name: trust_model; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_model (
    version integer NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    fitted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    document jsonb NOT NULL
);


--
-- Name: trust_model_version_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.trust_model ALTER COLUMN version ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.trust_model_version_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: trust_vote; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_vote (
    ledger_id bigint NOT NULL,
    candidate integer NOT NULL,
    quorum boolean NOT NULL,
    is_right boolean NOT NULL,
    root text NOT NULL COLLATE pg_catalog."C",
    value_hash bigint
);


--
-- Name: unapplied; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.unapplied (
    shard smallint NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    written_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    demotions bigint[] NOT NULL,
    promotions bigint[] NOT NULL,
    others bigint[] NOT NULL
);
ALTER TABLE ONLY secondsource.unapplied ALTER COLUMN demotions SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.unapplied ALTER COLUMN promotions SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.unapplied ALTER COLUMN others SET STORAGE EXTERNAL;


--
-- Name: unmatched_draft; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.unmatched_draft (
    draft_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.02');


--
-- Name: unsealed_input; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.unsealed_input (
    table_name text NOT NULL,
    first_id bigint NOT NULL,
    ids bigint[] NOT NULL
);
ALTER TABLE ONLY secondsource.unsealed_input ALTER COLUMN ids SET STORAGE EXTERNAL;


--
-- Name: worker_wait_flag; Type: SEQUENCE; Schema: secondsource; Owner: -
--

CREATE SEQUENCE secondsource.worker_wait_flag
    AS smallint
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    MAXVALUE 1
    CACHE 1;


--
-- Data for Name: acknowledgement; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.alembic_version VALUES
	('0002');


--
-- Data for Name: alert; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: arrival; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.arrival VALUES
	('2024-01-15 00:00:00+00', 'backoff', 1, 1),
	('2024-01-15 00:00:00+00', 'expedited', 1, 1),
	('2024-01-15 00:00:00+00', 'demoted', 3, 3),
	('2024-01-15 00:00:00+00', 'forced', 3, 3),
	('2024-01-15 00:00:00+00', 'kept', 3, 3),
	('2024-01-15 00:00:00+00', 'requested', 3, 3),
	('2024-01-15 00:00:00+00', 'product', 6, 6),
	('2024-01-15 00:00:00+00', 'open_hold', 25, 25),
	('2024-01-15 00:00:00+00', 'rejected_hold', 25, 25),
	('2024-01-15 00:00:00+00', 'reverted', 4, 4),
	('2024-01-15 00:00:00+00', 'low_match', 100, 100),
	('2024-01-15 00:00:00+00', 'unconfirmed', 1, 1),
	('2024-01-15 00:00:00+00', 'outage', 1, 1),
	('2024-01-15 00:00:00+00', 'waiting', 1, 1),
	('2024-01-15 00:00:00+00', 'read_batch', 1, 1),
	('2024-01-15 00:00:00+00', 'planned_batch', 1, 1);


--
-- Data for Name: audit_checkpoint; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.audit_checkpoint VALUES
	(NULL, NULL, NULL, NULL, '{}');


--
-- Data for Name: batch; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.batch OVERRIDING SYSTEM VALUE VALUES
	(36, 'promote', 'read_batch', '2024-01-15 00:00:12.998604+00', '{15}', 1, '{178}', '{}', '{}', '{}', '{}', '\xffffffff900500001000000000000a000c000600050008000a000000000104000c000000080008000000040008000000040000001a00000024050000e4040000b80400008c0400006004000030040000e8030000b4030000840300005403000018030000d8020000a402000074020000400200000c020000e0010000b0010000800100004c0100000c010000e0000000b400000078000000380000000400000054fbffff00000114100000002000000004000000000000000d0000006578706f72745f64696765737400000088fbffff84fbffff0000010a100000001c00000004000000000000000a000000666574636865645f6174000098fcffff00000200040000000300000055544300c0fbffff0000010a10000000180000000400000000000000060000006e65776573740000d0fcffff00000200040000000300000055544300f8fbffff0000010610000000180000000400000000000000060000006f7574616765000024fcffff20fcffff0000011410000000180000000400000000000000050000006572726f720000004cfcffff48fcffff0000010a100000001c000000040000000000000009000000726561645f74696d650000005cfdffff0000020004000000030000005554430084fcffff00000106100000002000000004000000000000000c0000006c61636b735f6d656d62657200000000b8fcffffb4fcffff00000106100000001c00000004000000000000000b0000006f746865725f73636f706500e4fcffffe0fcffff00000114100000001c00000004000000000000000a000000726561645f76616c7565000010fdffff0cfdffff0000011410000000180000000400000000000000040000006b696e640000000038fdffff34fdffff00000114100000002000000004000000000000000d000000707265636973655f76616c756500000068fdffff64fdffff00000114100000002000000004000000000000000c00000073746f7265645f76616c75650000000098fdffff94fdffff00000114100000001c00000004000000000000000b0000006c6173745f726561736f6e00c4fdffffc0fdffff00000103100000001c00000004000000000000000a000000726561645f636f756e74000092ffffff00000200f0fdffff0000010a100000001c00000004000000000000000a000000737461727465645f6174000004ffffff000002000400000003000000555443002cfeffff00000103100000002400000004000000000000000a0000007265636865636b5f696400000000060008000600060000000000020064feffff00000114100000001c00000004000000000000000b000000726561736f6e5f636f64650094feffff90feffff00000114100000001c000000040000000000000008000000617373657274656400000000c0feffffbcfeffff00000106100000002000000004000000000000000d00000069735f72657472616374696f6e000000f0feffffecfeffff0000010a100000002400000004000000000000000b00000061636365707465645f61740008000c0006000800080000000000020004000000030000005554430030ffffff00000114100000001c000000040000000000000009000000736f757263655f696400000060ffffff5cffffff00000114100000001800000004000000000000000500000076616c756500000088ffffff84ffffff00000114100000001800000004000000000000000500000073636f7065000000b0ffffffacffffff0000011410000000180000000400000000000000050000006669656c64000000d8ffffffd4ffffff00000114100000001c0000000400000000000000070000007375626a656374000400040004000000100014000800060007000c00000010001000000000000102100000002400000004000000000000000800000064726166745f69640000000008000c0008000700080000000000000140000000ffffffff2806000014000000000000000c0018000600050008000c000c000000000304001c000000a005000000000000000000000c001c001000040008000c000c000000480400001c000000140000000100000000000000000000000400040004000000420000000000000000000000000000000000000000000000000000001f00000000000000200000000000000000000000000000002000000000000000240000000000000048000000000000001d00000000000000680000000000000000000000000000006800000000000000240000000000000090000000000000002100000000000000b8000000000000000000000000000000b8000000000000002100000000000000e0000000000000000000000000000000e0000000000000000000000000000000e000000000000000240000000000000008010000000000001a000000000000002801000000000000000000000000000028010000000000002400000000000000500100000000000022000000000000007801000000000000000000000000000078010000000000001f000000000000009801000000000000000000000000000098010000000000001800000000000000b0010000000000000000000000000000b0010000000000002400000000000000d8010000000000001a00000000000000f801000000000000180000000000000010020000000000002100000000000000380200000000000000000000000000003802000000000000180000000000000050020000000000001f000000000000007002000000000000180000000000000088020000000000001f00000000000000a8020000000000001800000000000000c0020000000000001f00000000000000e0020000000000001800000000000000f8020000000000002100000000000000200300000000000000000000000000002003000000000000180000000000000038030000000000002100000000000000600300000000000000000000000000006003000000000000180000000000000078030000000000002100000000000000a0030000000000000000000000000000a0030000000000000000000000000000a0030000000000002400000000000000c8030000000000002100000000000000f0030000000000000000000000000000f003000000000000240000000000000018040000000000001a00000000000000380400000000000000000000000000003804000000000000180000000000000050040000000000000000000000000000500400000000000018000000000000006804000000000000000000000000000068040000000000001f0000000000000088040000000000001800000000000000a0040000000000002100000000000000c8040000000000000000000000000000c8040000000000000000000000000000c8040000000000001800000000000000e0040000000000000000000000000000e0040000000000001f000000000000000005000000000000000000000000000000050000000000001f00000000000000200500000000000000000000000000002005000000000000240000000000000048050000000000005700000000000000000000001a0000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000010000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000080000000000000004224d1860408208000080b2000000000000000000000000100000000000000004224d186040820d000000130001008006000000000000000000000000000000060000000000000004224d1860408206000080757365723a3100000000000000100000000000000004224d186040820d00000013000100800a0000000000000000000000000000000a0000000000000004224d186040820a000080726561645f62617463680000000000000000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000100000000000000004224d186040820d00000013000100800b0000000000000000000000000000000b0000000000000004224d186040820b000080757365723a617574686f7200000000000000000000080000000000000004224d18604082080000801f789eb2f00e06000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000010000000000000004224d18604082010000800000000000080000000000000004224d1860408208000080000000000000f87f0000000000010000000000000004224d18604082010000800000000000080000000000000004224d186040820800008000000000000000800000000000010000000000000004224d18604082010000800000000000080000000000000004224d1860408208000080000000000000f87f0000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000100000000000000004224d186040820d00000013000100800a0000000000000000000000000000000a0000000000000004224d186040820a0000806576616c756174696f6e0000000000000000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000010000000000000004224d18604082010000800000000000010000000000000004224d18604082010000800000000000080000000000000004224d1860408208000080bdce09dcef0e06000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000010000000000000004224d18604082010000800000000000080000000000000004224d1860408208000080bdce09dcef0e06000000000000080000000000000004224d1860408208000080a227afb2f00e06000000000000100000000000000004224d186040820d000000130001008040000000000000000000000000000000400000000000000004224d1860408240000080326365396464396335646338306235356434613234633665343332393231646165663631643666346635323532666634626365343436656561653434353562350000000000ffffffff00000000', NULL, '{}'),
	(37, 'promote', 'planned_batch', '2024-01-15 00:00:14.158298+00', '{15}', 1, '{179}', '{}', '{}', '{}', '{}', NULL, NULL, '{}');


--
-- Data for Name: blocked_source; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.blocked_source VALUES
	('erased:subject', 'erased', '2024-01-15 00:00:02.012128+00', '');


--
-- Data for Name: budget_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: budget_use; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.budget_use OVERRIDING SYSTEM VALUE VALUES
	(1, 'forced', 'promote', '2024-01-15 00:00:06.499056+00', 3);


--
-- Data for Name: case_read; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: case_resolution; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.case_resolution VALUES
	(4, '2024-01-15 00:00:08.991034+00', 0, false, 'rejected', 'dana'),
	(7, '2024-01-15 00:00:11.847833+00', 0, false, 'approved', 'dana');


--
-- Data for Name: case_row; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.case_row VALUES
	(1, 17),
	(2, 19),
	(7, 200);


--
-- Data for Name: case_view; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: chain_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: decision_change; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.decision_change VALUES
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'backoff', 'backoff', 'evaluation', 'DROP_CONTRADICTED', 0, '00:00:00.617095', 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'expedited', 'expedited', 'evaluation', 'DROP_CONTRADICTED', 21600, '10:00:00.665931', 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'forced', 'forced', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:00.882668', 3, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'kept', 'kept', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:00.967981', 3, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'demoted', 'demoted', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:01.047956', 3, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'product', 'product', 'evaluation', 'NEEDS_REVIEW_AMBIGUOUS', 7200, '03:00:00.789573', 2, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'product', 'product', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:00.789573', 4, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'reverted', 'reverted', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 0, '00:00:00.969656', 3, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'open_hold', 'open_hold', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:00.957986', 24, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'requested', 'requested', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:01.137954', 3, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'rejected_hold', 'rejected_hold', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:01.033774', 24, ''),
	('2024-01-15 00:00:00+00', NULL, 'kept', 'kept', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 7200, '02:00:00.542616', 2, ''),
	('2024-01-15 00:00:00+00', NULL, 'kept', 'kept', 'reverification', 'DROP_NO_READ', 7200, '02:00:00.542616', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'demoted', 'demoted', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 7200, '02:00:00.584302', 2, ''),
	('2024-01-15 00:00:00+00', NULL, 'demoted', 'demoted', 'reverification', 'DROP_CONTRADICTED', 7200, '02:00:00.584302', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'demoted', 'demoted', 'demotion', 'DROP_CONTRADICTED', 7200, '02:00:00.584302', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'product', 'product', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 7200, '02:00:00.657058', 3, ''),
	('2024-01-15 00:00:00+00', NULL, 'product', 'product', 'reverification', 'DROP_CONTRADICTED', 7200, '02:00:00.657058', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'product', 'product', 'demotion', 'DROP_CONTRADICTED', 7200, '02:00:00.657058', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'reverted', 'reverted', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 0, '00:00:00.70488', 3, ''),
	('2024-01-15 00:00:00+00', NULL, '', 'open_hold', 'hold', 'NEEDS_REVIEW_MASS_DEMOTION', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'requested', 'requested', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:02.045179', 3, ''),
	('2024-01-15 00:00:00+00', NULL, '', 'rejected_hold', 'hold', 'NEEDS_REVIEW_MASS_DEMOTION', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', NULL, '', 'rejected_hold', 'review', 'DROP_REVIEWED', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', NULL, '', 'reverted', 'hold', 'NEEDS_REVIEW_AMBIGUOUS', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'outage', 'outage', 'evaluation', 'NEEDS_REVIEW_CHECKER_ERROR', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'waiting', 'waiting', 'evaluation', 'DROP_CONTRADICTED', 3600, '01:00:01.530148', 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'low_match', 'low_match', 'evaluation', 'DROP_NO_READ', 3600, '01:00:01.687193', 100, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'unconfirmed', 'unconfirmed', 'evaluation', 'NEEDS_REVIEW_AMBIGUOUS', 3600, '01:00:01.745603', 1, ''),
	('2024-01-15 00:00:00+00', NULL, 'unconfirmed', '', 'review', 'PROMOTE_REVIEWED', NULL, NULL, 1, ''),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'unconfirmed', '', 'review', 'DROP_REVIEWED', NULL, NULL, 1, '');


--
-- Data for Name: decision_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: draft_awaiting_quorum; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: erased_subject; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: export_version; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.export_version VALUES
	('low_match', 'e3651d29bf3d585ee2aee24247aeaf8e3ae6a9242b4d48b5abf2aa72e4a7d335', 'fe54a83389e16656d56a67326b49d861cde557fa4e69084538f44a8f932ba8b2', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:09.567872+00'),
	('unconfirmed', '8f2cef9abd180442d4bc593e7761b230ccbe04579a9f169a57dee8523f5dc361', 'b74a9c7ad022c62eb24a3e401a5883378fa3a8dc0ca000c5f8c238f6ab27a6e5', '2024-01-14 23:00:09.036946+00', '2024-01-15 00:00:09.569426+00'),
	('backoff', 'e484ab1168176cb369a215a5b67fde463f79eff526b6d8a138015cc0612d1b37', 'd694d35dacabff88a6816173d02580be4f069a21bcd7b83420ca6bb5bcf85723', '2024-01-15 00:00:05.421724+00', '2024-01-15 00:00:03.418733+00'),
	('forced', '6f59a771cb4274cc8c692084d276ee316b0b2c6aa83c9d1b0b7db771c3c14154', '7654488b46596ab4dc679fb63fe96210a4ff34f46e4a6213cb2058809dcf0152', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:06.525863+00'),
	('kept', 'ee59fcada10c9176ece3563a6936a3cf89d5e0cf26b3091ae660d5db7d752a14', 'aec57d53e0325eef0221a4ea882271304b238ef108bb0ccc0ea73a3e066b1398', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.453973+00'),
	('reverted', 'c252c237c6a201194058eb6130d63ded08fe5b985abbfc882491c6519aedfb9e', 'a42fab914d41f55ab588e5f62296f8c3fa93362f40b00d12432b5d3cd09d4e61', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.5739+00'),
	('reverted', 'c252c237c6a201194058eb6130d63ded08fe5b985abbfc882491c6519aedfb9e', '195266451d08bb69487ecad53e4f54ce7441a32907601cbce05853e5702bafc3', '2024-01-15 00:00:06.02046+00', NULL),
	('requested', '139c9c35ab2b0ad02fc08205862dfcfde07c01af5da6ca2b4494b4a201dabee0', '4d133493118e62042c75586cba7dbb762ab297d3f8e3a6d07e63584dca1fe858', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:06.726777+00'),
	('read_batch', 'aa04923b2b20fb3469831a5ae68c7df51db2e8311ed62a756c508b647ecd6ed1', '2ce9dd9c5dc80b55d4a24c6e432921daef61d6f4f5252ff4bce446eeae4455b5', '2024-01-14 23:00:11.866813+00', '2024-01-15 00:00:13.036631+00'),
	('demoted', '0cac2c1402b45c6cb287d19246538e646fb46001035ca5bf22175be35b6d4c00', '87133232eb5af281c6d81b6ad9fe9de9145ce263d9166d72bbc6e10e0deaa31a', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.460206+00'),
	('expedited', 'a7290971b0a509c71c16ac608481071d8fd0a3e88ada93225be612b9976aea84', '3433c59fdba7ad1cb63bfe289b38f691125f80096a36c38954b386eb901c4506', '2024-01-14 19:00:05.423998+00', '2024-01-15 00:00:03.418135+00'),
	('product', '24214208b89144cb7fce14a24ac9226449b7ad5b2cead92bc3d4a5fe4f8c2153', '1db1cccd67966ef96ca61c1979c524b7774cac353fc96e55f0e309c8ed3cfa45', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.459482+00'),
	('waiting', '2b13199187eabfe12453d6f70e8cb32ebadc27e4f26e3b3c4e1d8c0ead993497', '5add5fc85bc307b6f24e48cea8aec61c495bb7d4ea1bb1931ce54a86fa6386cb', '2024-01-14 23:00:09.035464+00', '2024-01-15 00:00:09.506346+00'),
	('open_hold', 'b3e5e967473aa1b25f9ac3f5759d5385242f85c1d33857e18dc3f1f2af15fa64', '4a7028f3d09a0ac672838873632eb92a3f2cbdc0bcb7e9169309e388cba462d3', '2024-01-14 22:00:07.224316+00', '2024-01-15 00:00:07.572081+00'),
	('rejected_hold', '6d83c7bb9c39ec5c8f896c012e68681a0b5c00b2f4b0e458637ecc384cda57cd', 'fc364ebb97654075bd58f2c82412fd4adf2b5c1c032776867fd88048052d61f3', '2024-01-14 22:00:07.224599+00', '2024-01-15 00:00:07.6664+00');


--
-- Data for Name: fact_change; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.fact_change VALUES
	('requested', '2024-01-14 21:00:00+00', 3),
	('rejected_hold', '2024-01-14 21:00:00+00', 24),
	('kept', '2024-01-14 21:00:00+00', 3),
	('open_hold', '2024-01-14 21:00:00+00', 24),
	('forced', '2024-01-14 21:00:00+00', 3),
	('reverted', '2024-01-15 00:00:00+00', 3),
	('product', '2024-01-14 21:00:00+00', 4),
	('demoted', '2024-01-14 21:00:00+00', 3),
	('product', '2024-01-14 21:00:00+00', -1),
	('demoted', '2024-01-14 21:00:00+00', -1),
	('reverted', '2024-01-15 00:00:00+00', 3),
	('product', '2024-01-14 22:00:00+00', 3),
	('requested', '2024-01-14 21:00:00+00', 3),
	('demoted', '2024-01-14 22:00:00+00', 2),
	('kept', '2024-01-14 22:00:00+00', 2),
	('product', '2024-01-14 21:00:00+00', -3),
	('demoted', '2024-01-14 21:00:00+00', -2),
	('reverted', '2024-01-15 00:00:00+00', -3),
	('requested', '2024-01-14 21:00:00+00', -3),
	('kept', '2024-01-14 21:00:00+00', -2),
	('kept', '2024-01-14 21:00:00+00', 1),
	('kept', '2024-01-14 21:00:00+00', -1),
	('unconfirmed', '2024-01-15 00:00:00+00', 1);


--
-- Data for Name: fact_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: failing_check; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: field; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.field VALUES
	('backoff', 'check', 'backoff', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('expedited', 'check', 'expedited', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('waiting', 'check', 'waiting', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('demoted', 'check', 'demoted', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('kept', 'check', 'kept', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('forced', 'check', 'forced', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('requested', 'check', 'requested', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('open_hold', 'check', 'open_hold', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('rejected_hold', 'check', 'rejected_hold', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('outage', 'check', 'outage', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('reverted', 'check', 'reverted', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('low_match', 'check', 'low_match', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('unconfirmed', 'check', 'unconfirmed', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('product', 'check', 'product', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "many", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('read_batch', 'check', 'read_batch', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}'),
	('planned_batch', 'check', 'planned_batch', '{}', false, '{"type": "text", "unit": null, "route": "check", "region": null, "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "tolerance": null, "date_order": null, "max_length": null, "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "reverify_every": "36500d"}');


--
-- Data for Name: held_fact; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.held_fact OVERRIDING SYSTEM VALUE VALUES
	(3, 'user:1', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 1, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:10', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 2, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:11', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 3, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:12', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 4, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:13', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 5, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:14', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 6, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:15', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 7, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:16', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 8, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:17', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 9, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:18', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 10, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:19', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 11, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:2', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 12, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:20', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 13, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:21', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 14, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:22', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 15, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:23', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 16, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:24', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 17, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:3', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 18, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:4', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 19, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:5', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 20, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:6', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 21, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:7', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 22, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:8', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 23, '2024-01-14 22:00:07.224316+00', 'free'),
	(3, 'user:9', 'open_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224316+00', 'DROP_CONTRADICTED', false, 24, '2024-01-14 22:00:07.224316+00', 'free'),
	(4, 'user:1', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 25, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:10', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 26, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:11', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 27, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:12', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 28, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:13', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 29, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:14', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 30, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:15', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 31, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:16', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 32, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:17', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 33, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:18', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 34, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:19', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 35, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:2', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 36, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:20', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 37, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:21', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 38, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:22', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 39, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:23', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 40, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:24', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 41, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:3', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 42, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:4', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 43, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:5', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 44, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:6', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 45, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:7', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 46, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:8', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 47, '2024-01-14 22:00:07.224599+00', 'free'),
	(4, 'user:9', 'rejected_hold', '', 'pro', 'free', '2024-01-14 22:00:07.224599+00', 'DROP_CONTRADICTED', true, 48, '2024-01-14 22:00:07.224599+00', 'free');


--
-- Data for Name: input_salt; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.input_salt VALUES
	('memory_draft', 0, 'e568bd7e-570e-4ab4-b98f-00baaad539fa');


--
-- Data for Name: intake_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: last_run; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: ledger; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, NULL, NULL, '2024-01-15 00:00:02.296181+00', NULL, NULL, 1, '5586dd4f-d10a-4fc6-85c1-bf0e2409303c', false, false, false, 'policy', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"policy": {"audit": {"heads_to": null}, "alerts": {"webhook_env": null, "min_severity": "warning", "pagerduty_url": "https://events.pagerduty.com/v2/enqueue", "pagerduty_key_env": null}, "fields": {"kept": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "kept", "owners": [], "region": null, "system": "kept", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "keep", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "forced": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "forced", "owners": [], "region": null, "system": "forced", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "outage": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "outage", "owners": [], "region": null, "system": "outage", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "backoff": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "backoff", "owners": [], "region": null, "system": "backoff", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "demoted": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "demoted", "owners": [], "region": null, "system": "demoted", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "product": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "product", "owners": [], "region": null, "system": "product", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": ";", "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "many", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "waiting": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "waiting", "owners": [], "region": null, "system": "waiting", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "reverted": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "reverted", "owners": [], "region": null, "system": "reverted", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "expedited": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "expedited", "owners": [], "region": null, "system": "expedited", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "low_match": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "low_match", "owners": [], "region": null, "system": "low_match", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "open_hold": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "open_hold", "owners": [], "region": null, "system": "open_hold", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "adopt", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "requested": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "requested", "owners": [], "region": null, "system": "requested", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "read_batch": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "read_batch", "owners": [], "region": null, "system": "read_batch", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "unconfirmed": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "unconfirmed", "owners": [], "region": null, "system": "unconfirmed", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "planned_batch": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "planned_batch", "owners": [], "region": null, "system": "planned_batch", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "rejected_hold": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "rejected_hold", "owners": [], "region": null, "system": "rejected_hold", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "adopt", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}}, "health": {"window": "7d", "run_every": "10m", "growth_days": 3, "missed_runs": 3, "runbook_url": null, "stale_above": 0.0, "expectations": [], "fresh_sample": 10, "match_sample": 100, "shape_sample": 100, "stale_sample": 1000, "backlog_weeks": 2, "growth_sample": 100, "review_sample": 20, "backlog_sample": 20, "max_budget_use": 1.0, "max_stale_share": 0.5, "min_match_share": 0.2, "min_review_time": "5s", "overdue_cadences": 2.0, "contradicted_above": 0.0, "max_unusable_share": 0.5, "contradiction_sample": 300}, "review": {"hosts": [], "proxy_header": null, "trusted_proxies": []}, "dagster": {"keep_runs": "30d"}, "sources": {"rate_limit": "none", "root_kinds": ["user", "site", "document", "api"], "pending_for": "36500d", "rate_limits": {}}, "systems": {"kept": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "kept.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "forced": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "forced.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "3/day", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "outage": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "outage.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "backoff": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "backoff.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "demoted": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "demoted.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "product": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "product.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "waiting": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "waiting.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "reverted": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "reverted.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": "modified", "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "expedited": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "expedited.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "low_match": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "low_match.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "open_hold": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "open_hold.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "requested": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "requested.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "read_batch": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "read_batch.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "unconfirmed": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "unconfirmed.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "planned_batch": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "planned_batch.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "rejected_hold": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "rejected_hold.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}}}, "changes": ["Add the system backoff", "Add the system demoted", "Add the system expedited", "Add the system forced", "Add the system kept", "Add the system low_match", "Add the system open_hold", "Add the system outage", "Add the system planned_batch", "Add the system product", "Add the system read_batch", "Add the system rejected_hold", "Add the system requested", "Add the system reverted", "Add the system unconfirmed", "Add the system waiting", "Add the field backoff", "Add the field expedited", "Add the field waiting", "Add the field demoted", "Add the field kept", "Add the field forced", "Add the field requested", "Add the field open_hold", "Add the field rejected_hold", "Add the field outage", "Add the field reverted", "Add the field low_match", "Add the field unconfirmed", "Add the field product", "Add the field read_batch", "Add the field planned_batch", "Change rate_limit, pending_for in [sources]"]}'),
	(2, 1, '2024-01-15 00:00:02.852136+00', '2024-01-15 00:00:02.869288+00', '2024-01-15 00:00:03.486383+00', NULL, 'DROP_CONTRADICTED', 1, 'c815d612-8233-dd3b-66a1-d5f264f75e7e', false, false, false, 'evaluation', 'rule.contradicted.v1', 'backoff', 'user:1', 'backoff', '', 'user:author', 'pro', 'free', NULL, NULL),
	(3, 2, '2024-01-15 00:00:02.852136+00', '2024-01-14 14:00:02.869565+00', '2024-01-15 00:00:03.535496+00', NULL, 'DROP_CONTRADICTED', 1, 'aa4eb62d-66ff-8e43-7563-dae50b8cd398', false, false, false, 'evaluation', 'rule.contradicted.v1', 'expedited', 'user:1', 'expedited', '', 'user:author', 'pro', 'free', NULL, NULL),
	(4, NULL, NULL, NULL, '2024-01-15 00:00:03.6148+00', NULL, NULL, 1, 'c9f5ca9d-bde0-4957-95b8-4e9bcaea0c2f', false, false, false, 'seal', 'rule.seal.v1', NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, '{"ids": "{[1,3)}", "table": "memory_draft", "digest": "ac61a87d09891f9d7c046a3e27c5302234dbc1f330466bcca1ba891b0257b456", "first_id": 0}'),
	(5, 9, '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:06.811772+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '09405fb4-669f-dd54-e58f-2efc58c93fad', false, false, false, 'evaluation', 'rule.independent_match.v1', 'forced', 'user:1', 'forced', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(6, 10, '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:06.811772+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9089db42-cc37-c16d-7476-4964029effcc', false, false, false, 'evaluation', 'rule.independent_match.v1', 'forced', 'user:2', 'forced', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(7, 11, '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:06.811772+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7df416ff-a007-d1c8-3d66-88d9b3097b98', false, false, false, 'evaluation', 'rule.independent_match.v1', 'forced', 'user:3', 'forced', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(8, 6, '2024-01-15 00:00:05.926358+00', '2024-01-14 21:00:05.888275+00', '2024-01-15 00:00:06.856256+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '39dbd00d-3b8c-af2f-abe5-063cda041e61', false, false, false, 'evaluation', 'rule.independent_match.v1', 'kept', 'user:1', 'kept', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(9, 7, '2024-01-15 00:00:05.926358+00', '2024-01-14 21:00:05.888275+00', '2024-01-15 00:00:06.856256+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '78242d29-4578-f6d6-42c0-112e444498ec', false, false, false, 'evaluation', 'rule.independent_match.v1', 'kept', 'user:2', 'kept', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(10, 8, '2024-01-15 00:00:05.926358+00', '2024-01-14 21:00:05.888275+00', '2024-01-15 00:00:06.856256+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2f5cd292-f695-cfba-ca23-0fb1a3b3f35c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'kept', 'user:3', 'kept', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(11, 3, '2024-01-15 00:00:05.882548+00', '2024-01-14 21:00:05.842726+00', '2024-01-15 00:00:06.890682+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e09d7bdb-ee29-a334-52f9-235c9657fe21', false, false, false, 'evaluation', 'rule.independent_match.v1', 'demoted', 'user:1', 'demoted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(12, 4, '2024-01-15 00:00:05.882548+00', '2024-01-14 21:00:05.842726+00', '2024-01-15 00:00:06.890682+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c67cc57c-6b34-4a07-e4b8-73ed666643a8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'demoted', 'user:2', 'demoted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(13, 5, '2024-01-15 00:00:05.882548+00', '2024-01-14 21:00:05.842726+00', '2024-01-15 00:00:06.890682+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '464c053a-5c48-b5b2-d8d1-4ce83739ac8d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'demoted', 'user:3', 'demoted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(14, 66, '2024-01-15 00:00:06.20136+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '4dd4b091-4485-a3b7-357b-eac7a07243b3', false, false, false, 'evaluation', 'rule.independent_match.v1', 'product', 'user:1', 'product', '', 'user:author', 'mail', 'mail', NULL, NULL),
	(15, 67, '2024-01-15 00:00:06.20136+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '68a27299-2bda-1994-0bab-eefb5462cecc', false, false, false, 'evaluation', 'rule.independent_match.v1', 'product', 'user:2', 'product', '', 'user:author', 'mail', 'mail', NULL, NULL),
	(16, 68, '2024-01-15 00:00:06.252738+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '1a5b6cf0-69f7-2ecd-7a60-230427860201', false, false, false, 'evaluation', 'rule.independent_match.v1', 'product', 'user:1', 'product', '', 'user:author', 'chat', 'chat', NULL, NULL),
	(17, 69, '2024-01-15 00:00:06.252738+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'NEEDS_REVIEW_AMBIGUOUS', 1, 'ec3f3d9f-384f-cb14-f908-b37de7d7390e', false, true, false, 'evaluation', 'rule.ambiguous.v1', 'product', 'user:2', 'product', '', 'user:author', 'chat', 'Chat', NULL, NULL),
	(18, 70, '2024-01-15 00:00:06.292777+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '25c916f5-9faf-8825-7620-688ca5920719', false, false, false, 'evaluation', 'rule.independent_match.v1', 'product', 'user:1', 'product', '', 'user:author', 'drive', 'drive', NULL, NULL),
	(19, 71, '2024-01-15 00:00:06.292777+00', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:06.936712+00', NULL, 'NEEDS_REVIEW_AMBIGUOUS', 1, 'e78c1aba-25ef-b524-b1b3-99207a5a53f2', false, true, false, 'evaluation', 'rule.ambiguous.v1', 'product', 'user:2', 'product', '', 'user:author', 'drive', 'Drive', NULL, NULL),
	(20, 15, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:06.02046+00', '2024-01-15 00:00:06.990116+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f40779dd-9c54-02ad-ab33-834a486a7756', false, false, false, 'evaluation', 'rule.independent_match.v1', 'reverted', 'user:1', 'reverted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(21, 16, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:06.02046+00', '2024-01-15 00:00:06.990116+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '4208f921-b35c-f8be-ed99-bac1266dee83', false, false, false, 'evaluation', 'rule.independent_match.v1', 'reverted', 'user:2', 'reverted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(22, 17, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:06.02046+00', '2024-01-15 00:00:06.990116+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'efb99890-3bb7-7fad-173f-96bea6e1d157', false, false, false, 'evaluation', 'rule.independent_match.v1', 'reverted', 'user:3', 'reverted', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(23, 18, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '025f7d3b-d789-2c5b-76ae-526c12436860', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:1', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(24, 19, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '50885089-004d-784d-401f-a83c8bc75938', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:2', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(25, 20, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ed04bad0-6b9c-144a-b4e4-8f8b0120068c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:3', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(26, 21, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7e9fcdd2-ca78-b03c-4e8d-767e97a1f467', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:4', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(27, 22, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7c07f303-9e2e-f6e2-19b1-cd897bd3798f', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:5', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(28, 23, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'bf7f53a2-5e4a-68b2-9c84-9703c3bd84ba', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:6', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(29, 24, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '597962a2-b36f-1f87-d474-a86a0db64054', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:7', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(30, 25, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '026fadb6-e151-bc4f-1bc6-2911b689518e', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:8', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(31, 26, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd2f78e5e-4d05-bbdd-bd3d-113b2d04d1e9', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:9', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(32, 27, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '25560443-d536-f815-28ea-3f3f5d1e7aa3', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:10', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(33, 28, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b4564608-729c-7360-f97e-2d109aa5c7a2', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:11', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(34, 29, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '66dda6be-03d7-d898-8a73-2a7852382ff6', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:12', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(35, 30, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '64e797fe-7c0f-9da2-a3f0-28db2a1c98bc', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:13', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(36, 31, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'a9a1bb2e-1719-f90b-265d-bd4f541ef739', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:14', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(37, 32, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '466cb2a0-b611-40c9-592d-8527790836bc', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:15', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(38, 33, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '03a97d07-7870-e6a1-a54e-0a6aaeace96a', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:16', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(39, 34, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'be65224b-fc1e-a8f1-716e-369a1cb7cf71', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:17', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(40, 35, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ea1788fb-70a8-ff40-a901-12e1f1d45f44', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:18', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(41, 36, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '61e8717f-4894-463b-0aa8-0e8ed86527b7', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:19', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(42, 37, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'afaeed76-b050-e4ca-dd51-8eb81ec5bf65', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:20', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(43, 38, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9cc1b1a4-ff15-f0c4-ed0e-9c97502901c8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:21', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(44, 39, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '4e7aab91-9284-08d6-4a46-fa1c907b9c09', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:22', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(45, 40, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '71f1709a-9e79-0744-5a09-d2d865c15537', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:23', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(46, 41, '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.017909+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2da4e366-3d5a-4006-789b-2b4b3c2acd9f', false, false, false, 'evaluation', 'rule.independent_match.v1', 'open_hold', 'user:24', 'open_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(47, 12, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.111064+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '6e4cae79-6126-a4ed-2c30-722e83151d17', false, false, false, 'evaluation', 'rule.independent_match.v1', 'requested', 'user:1', 'requested', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(48, 13, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.111064+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0913a34c-cc61-31f5-a8c6-3f49ce0ecfcf', false, false, false, 'evaluation', 'rule.independent_match.v1', 'requested', 'user:2', 'requested', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(49, 14, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.111064+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '5d386c3b-5beb-2bb1-201a-d9736e9bdc72', false, false, false, 'evaluation', 'rule.independent_match.v1', 'requested', 'user:3', 'requested', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(50, 42, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9751f46f-d219-cc38-c4b5-a7a24e75bbec', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:1', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(51, 43, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '09a519fe-cd4a-ab4f-8e6b-7748a410506e', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:2', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(52, 44, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '41fe8d85-04d8-ef60-8ea8-4849447758ad', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:3', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(53, 45, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'cbf0a254-fd60-8bb3-1c21-161824727eec', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:4', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(54, 46, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'cc0b417e-dbd3-7a3c-9cf0-3a8a26653cda', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:5', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(55, 47, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '3147d963-86e1-95ca-d9f7-4ea039e61532', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:6', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(56, 48, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c24620ca-bcf5-4b03-b4a2-83f997753a5d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:7', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(57, 49, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd573ff41-69f1-e979-906f-778e4ae83186', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:8', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(58, 50, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '06e6c8c6-f7a1-eb75-2b7d-cffe456c3a16', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:9', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(59, 51, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f20fc78c-5e59-d531-e21f-cfb2cff9ed5a', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:10', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(60, 52, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '58ef8008-6818-6b6d-2c8e-982d26166cf7', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:11', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(61, 53, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9c0ee3cb-d78b-9364-11af-819bcbe33063', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:12', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(62, 54, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '85133277-2c9d-596c-91c2-0b4786aaf023', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:13', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(63, 55, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ec944905-e4c9-37b8-b43e-da6390bea1cb', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:14', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(64, 56, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '44e9168c-b730-7bd6-6de7-2a5c4125f02c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:15', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(65, 57, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7117e00a-33c5-b945-acdc-7e3dd57cc951', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:16', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(66, 58, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '92849c7a-7c35-8a6b-a18d-1bd3e6da2c12', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:17', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(67, 59, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '6c758341-b36b-4b0a-f19c-aeaf4224d31d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:18', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(68, 60, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e7a05668-e6e0-7c9f-05d8-b252325731e0', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:19', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(69, 61, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '27e8326f-143a-ac1e-21d4-a97c4e6d58ec', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:20', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(70, 62, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b79b0215-81e0-f180-1cad-bb57ee835e4f', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:21', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(71, 63, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '11c1771f-e145-9b77-2b21-0f675c5aaf26', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:22', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(72, 64, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '3c84b3b9-ae00-2663-2f3f-f2adbd6765f7', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:23', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(73, 65, '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.137379+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '291f4b41-ab55-2385-0471-7e70c6f9a861', false, false, false, 'evaluation', 'rule.independent_match.v1', 'rejected_hold', 'user:24', 'rejected_hold', '', 'user:author', 'pro', 'pro', NULL, NULL),
	(74, NULL, NULL, NULL, '2024-01-15 00:00:07.219245+00', NULL, NULL, 1, 'debc6704-2c3a-4228-aebc-0b2316146f5e', false, false, false, 'seal', 'rule.seal.v1', NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, '{"ids": "{[1,72)}", "table": "memory_draft", "digest": "c8df175bd38e77f42fff1934b75382712d7dd07b68d23354d9119e53645ad2db", "first_id": 0}'),
	(75, NULL, '2024-01-15 00:00:05.926358+00', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.766445+00', NULL, 'DROP_NO_READ', 1, '2b4d6b4e-1ab0-34a0-6184-44b18cd02ec3', false, false, true, 'reverification', 'rule.no_read.v1', 'kept', 'user:1', 'kept', '', 'user:author', 'pro', NULL, 'pro', NULL),
	(76, NULL, '2024-01-15 00:00:05.926358+00', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.766445+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'dfe410b5-fb89-86fc-77a0-659a8243bd9e', false, false, false, 'reverification', 'rule.independent_match.v1', 'kept', 'user:2', 'kept', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(77, NULL, '2024-01-15 00:00:05.926358+00', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.766445+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0bc3d34a-038a-3b8d-48d3-04221d656495', false, false, false, 'reverification', 'rule.independent_match.v1', 'kept', 'user:3', 'kept', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(78, NULL, '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.807854+00', NULL, 'DROP_CONTRADICTED', 1, 'c1bc8c97-fe9e-f4eb-ab6c-d22e61bd7d46', false, false, false, 'reverification', 'rule.contradicted.v1', 'demoted', 'user:1', 'demoted', '', 'user:author', 'pro', 'free', 'pro', NULL),
	(79, NULL, '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.807854+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b1398c03-24b7-905a-e539-1f0175e12fed', false, false, false, 'reverification', 'rule.independent_match.v1', 'demoted', 'user:2', 'demoted', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(80, NULL, '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.807854+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9eeaf97f-6dcd-3b5b-ae1b-3f4c3bfa00e6', false, false, false, 'reverification', 'rule.independent_match.v1', 'demoted', 'user:3', 'demoted', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(81, NULL, '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.807854+00', '2024-01-14 22:00:07.223552+00', 'DROP_CONTRADICTED', 1, 'b93e3b84-4ca6-4e7b-1640-9ec8264da869', false, false, false, 'demotion', 'rule.demotion.v1', 'demoted', 'user:1', 'demoted', '', 'user:author', 'pro', 'free', 'pro', NULL),
	(82, NULL, '2024-01-15 00:00:06.20136+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.88105+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e84a8073-129e-32bf-cc64-3733f04eddee', false, false, false, 'reverification', 'rule.independent_match.v1', 'product', 'user:2', 'product', '', 'user:author', 'mail', 'mail', 'mail', NULL),
	(83, NULL, '2024-01-15 00:00:06.252738+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.88105+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7be8e7fc-a4fd-a09b-a610-e0b05e91e37d', false, false, false, 'reverification', 'rule.independent_match.v1', 'product', 'user:1', 'product', '', 'user:author', 'chat', 'chat', 'chat', NULL),
	(84, NULL, '2024-01-15 00:00:06.292777+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.88105+00', NULL, 'DROP_CONTRADICTED', 1, '83e25dcb-8fb1-2b6a-3dc8-0d5e94200255', false, false, false, 'reverification', 'rule.contradicted.v1', 'product', 'user:1', 'product', '', 'user:author', 'drive', '[chat, mail]', 'drive', NULL),
	(85, NULL, '2024-01-15 00:00:06.20136+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.88105+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '239d8f00-9038-adce-d9af-9bac24082475', false, false, false, 'reverification', 'rule.independent_match.v1', 'product', 'user:1', 'product', '', 'user:author', 'mail', 'mail', 'mail', NULL),
	(86, NULL, '2024-01-15 00:00:06.292777+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.88105+00', '2024-01-14 22:00:07.223992+00', 'DROP_CONTRADICTED', 1, 'c588a821-e83a-7181-88e0-6f01f06f889f', false, false, false, 'demotion', 'rule.demotion.v1', 'product', 'user:1', 'product', '', 'user:author', 'drive', '[chat, mail]', 'drive', NULL),
	(87, NULL, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.929169+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0145f74c-4d15-7354-2fcf-06c7a5ecea06', false, false, false, 'reverification', 'rule.independent_match.v1', 'reverted', 'user:1', 'reverted', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(88, NULL, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.929169+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c132dd7f-392f-5bfe-12c1-6c84bf3ee3cf', false, false, false, 'reverification', 'rule.independent_match.v1', 'reverted', 'user:2', 'reverted', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(89, NULL, '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.929169+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '22109132-5705-9a9e-0242-52d64f5785db', false, false, false, 'reverification', 'rule.independent_match.v1', 'reverted', 'user:3', 'reverted', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(90, NULL, NULL, NULL, '2024-01-15 00:00:08.000135+00', NULL, 'NEEDS_REVIEW_MASS_DEMOTION', 1, '4c8aad96-2dff-4e7c-967c-e45d105a8dae', false, false, false, 'hold', 'rule.mass_demotion.v1', 'open_hold', '', '', '', NULL, NULL, NULL, NULL, '{"case_id": 3}'),
	(94, NULL, NULL, NULL, '2024-01-15 00:00:08.083797+00', NULL, 'NEEDS_REVIEW_MASS_DEMOTION', 1, 'df9e6e8e-ff7c-44a3-b60b-09f9278bff6d', false, false, false, 'hold', 'rule.mass_demotion.v1', 'rejected_hold', '', '', '', NULL, NULL, NULL, NULL, '{"case_id": 4}'),
	(91, NULL, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:08.018289+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '850d98a9-8511-36f9-071a-a4b0139b6531', false, false, false, 'reverification', 'rule.independent_match.v1', 'requested', 'user:1', 'requested', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(92, NULL, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:08.018289+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '12e3fc7b-671c-9958-364e-e4ea24992439', false, false, false, 'reverification', 'rule.independent_match.v1', 'requested', 'user:2', 'requested', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(93, NULL, '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:08.018289+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '8b0b4806-e51b-fbe7-77f0-cedf81bfedbf', false, false, false, 'reverification', 'rule.independent_match.v1', 'requested', 'user:3', 'requested', '', 'user:author', 'pro', 'pro', 'pro', NULL),
	(95, NULL, NULL, NULL, '2024-01-15 00:00:08.87298+00', NULL, NULL, 1, '2aa8be76-a99b-4f3e-a557-dcebc6552076', false, false, false, 'seal', 'rule.seal.v1', NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, '{"ids": "{[1,74)}", "table": "memory_draft", "digest": "e2560caef19a0c5651d73ac7fc4cc04cdb124d10bc791b0b66094752d3386814", "first_id": 0}'),
	(96, NULL, NULL, NULL, '2024-01-15 00:00:08.991034+00', NULL, 'DROP_REVIEWED', 1, 'c221661d-44a9-4440-a794-ae555e035dc4', false, false, false, 'review', 'reviewer:dana', 'rejected_hold', '', '', '', NULL, NULL, NULL, NULL, '{"held": 24, "case_id": 4}'),
	(97, NULL, NULL, NULL, '2024-01-15 00:00:09.510959+00', NULL, 'NEEDS_REVIEW_AMBIGUOUS', 1, '2a1d0814-af9d-4357-bfdb-04f15e06d615', false, false, false, 'hold', 'rule.ambiguous.v1', 'reverted', '', '', '', NULL, NULL, NULL, NULL, '{"case_id": 5}'),
	(98, 176, '2024-01-15 00:00:09.18489+00', NULL, '2024-01-15 00:00:10.478801+00', NULL, 'NEEDS_REVIEW_CHECKER_ERROR', 1, 'c5d7aa75-dae7-f142-0700-53949457a42f', false, false, false, 'evaluation', 'rule.checker_error.v1', 'outage', 'user:1', 'outage', '', 'user:author', 'pro', NULL, NULL, '{"error": "no such file: outage.csv"}'),
	(99, 175, '2024-01-15 00:00:09.18489+00', '2024-01-14 23:00:09.035464+00', '2024-01-15 00:00:10.565612+00', NULL, 'DROP_CONTRADICTED', 1, '2db2eb01-727b-7089-eefb-0fc2010ee5d5', false, false, false, 'evaluation', 'rule.contradicted.v1', 'waiting', 'user:1', 'waiting', '', 'user:author', 'pro', 'free', NULL, NULL),
	(100, 74, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '104d10f4-6a57-4b47-649f-664f5a0ed4e5', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:1', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(101, 75, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'fd16e613-e912-e423-6f38-677d5afb1a23', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:2', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(102, 76, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '8eb56408-0483-6582-8f56-162e7ce778a4', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:3', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(103, 77, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '4d9fb8aa-11e8-036f-d179-0d6277506aba', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:4', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(104, 78, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '92275974-dcc5-1a6a-f6c4-4bd48be510a4', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:5', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(105, 79, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '0b60dc40-4628-a228-b27e-72fe9e7f6c31', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:6', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(106, 80, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'a6335d36-6bed-2023-8f17-6e467c21a0f3', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:7', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(107, 81, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'fdc54943-7104-073d-83ae-52e55365975e', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:8', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(108, 82, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '8b8f4caa-6229-c310-6399-e06c65dc28df', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:9', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(109, 83, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'bee7c055-a906-b513-f837-d6484af6a199', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:10', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(110, 84, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'bf9e7b18-57a8-f7c6-f5e9-e467f98012e3', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:11', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(111, 85, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'caf4244d-83ea-83a6-f487-e950fd46d052', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:12', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(112, 86, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '5c5ae6c8-1540-bd8c-d2f0-d8e91546ba52', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:13', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(113, 87, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'ca5dc0b5-82d5-e374-2fcf-eb5a41d5a0a3', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:14', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(114, 88, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '162f03da-597c-8023-b6b6-2c9ee9af5947', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:15', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(115, 89, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '4c3d7664-a13f-e29c-5b1f-e09acc9a1ffa', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:16', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(116, 90, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '76739156-60ce-60ee-d232-0770a04ff0f5', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:17', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(117, 91, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '8a38ad78-e110-6372-293e-edcca0cab450', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:18', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(118, 92, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '38cce2b2-133c-cff8-e5d3-2850f327e90a', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:19', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(119, 93, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '744dd132-0e15-c900-02c2-c1c7126e3446', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:20', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(120, 94, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'b117196e-3678-ce47-8b43-5269748b5e93', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:21', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(121, 95, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '67c723bc-4e2e-de1c-fb5b-a56d8e61a1f1', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:22', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(122, 96, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '3ee087b7-5ab1-b2d5-f9e8-77950a0c52e7', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:23', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(123, 97, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '9cc1a8c5-928c-2f95-9872-6bf52583f55d', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:24', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(124, 98, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'b555284d-dbc7-7512-94e8-f0a488c9fce7', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:25', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(125, 99, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '3e27cdf9-c07b-bcc3-3475-285ead3e702f', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:26', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(126, 100, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'e06ebfeb-5fcb-c0ec-8193-516126985196', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:27', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(127, 101, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '3642fb67-ba69-4687-d340-ca1d94ecb081', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:28', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(128, 102, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '1154f12b-c4ee-880b-3f55-5788674e285d', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:29', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(129, 103, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '611c7da4-9132-4230-29cc-4fcb58715d4c', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:30', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(130, 104, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '59baa035-4a80-05f6-4c2a-eb5ac6430f5a', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:31', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(131, 105, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '941bad38-114b-d0ed-2310-c1ca6175c2e9', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:32', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(132, 106, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '1c3db1e3-8c4f-3f49-2d34-6302e75a7409', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:33', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(133, 107, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '9ee0c8c1-114d-c8cf-d8f4-48be51158127', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:34', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(134, 108, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'e579e866-c52a-247b-59ac-3e58c30c1f80', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:35', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(135, 109, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'b02861dc-2914-9aaf-59b0-ece4f6e61522', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:36', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(136, 110, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '3961455f-e98f-702a-aa04-33385c4df2ad', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:37', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(137, 111, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '334b06fb-4f9c-63b3-3191-ceaabf68c551', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:38', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(138, 112, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '8dba9b38-27de-bb1e-eb4d-a934c9ce4e5d', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:39', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(139, 113, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'eb996f3d-b835-be19-2b1e-d1a986d6a631', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:40', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(140, 114, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'fcf7b49c-bef9-9aae-98ce-b798358416ec', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:41', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(141, 115, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'ab11a122-c3ab-be2c-fdff-9348189ab1d8', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:42', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(142, 116, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'c9f807f2-c1d7-22e5-4047-75a98ec7e422', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:43', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(143, 117, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'f2358801-cbc1-f69c-2be5-6c815ba2da39', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:44', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(144, 118, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '85887d77-ce3a-c703-560d-1e0f260586f3', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:45', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(145, 119, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '9b03de75-6225-5186-f57b-cb1b1f9cd355', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:46', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(146, 120, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'd53e34fd-8716-1047-c0a0-571fcf04054f', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:47', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(147, 121, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '2e9814ac-87d4-ccc1-223d-49504f153b2a', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:48', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(148, 122, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '114bcc53-7ff4-0d55-45ed-88fc19c82d66', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:49', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(149, 123, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'b130a3a9-a66b-9a68-f39e-6fa9ddc7a657', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:50', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(150, 124, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '16739e73-35e3-bc83-491f-1f6c4f450e1f', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:51', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(151, 125, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'b1d338d3-99f2-ff07-0d3c-e030c821390b', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:52', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(152, 126, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'fe730bdb-6bd2-1516-0ea1-2784fd7fe614', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:53', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(153, 127, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '1b25ae0c-6afe-bc0e-7845-b8833c967282', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:54', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(154, 128, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'd02080d1-18fb-f8cb-5f29-8646852c9d6a', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:55', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(155, 129, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'dfee32e9-4d1a-2d6c-68ed-b5fcbb10f3e6', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:56', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(156, 130, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'db94ff09-0ef1-79b8-84b9-220c3163b1e1', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:57', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(157, 131, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'c87800e2-deea-ac3a-1b77-54b24fcff5bb', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:58', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(158, 132, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'e93c8633-be78-8455-3fd3-a8b56e33ef2b', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:59', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(159, 133, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'f50203ba-eb15-b847-18c4-3ffd2167c5a3', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:60', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(160, 134, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '265103a7-2f7b-231a-af21-cb5d091d7fcc', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:61', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(161, 135, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'eff0ae14-4584-11e0-795c-35683ae2c904', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:62', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(162, 136, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '77243540-a42a-2453-7154-9f22a14d9e0e', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:63', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(163, 137, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '39c2e51a-5476-fe72-cd4d-19b48d5eb2f7', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:64', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(164, 138, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '2a61311a-cde5-01c5-8e54-16b7753fe6b7', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:65', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(165, 139, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '4fb5c448-8d2b-ec84-4594-bb22c1ae5a05', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:66', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(166, 140, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'f6a57181-8ce5-667f-8929-47fd55001fcc', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:67', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(167, 141, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '4183afdd-e310-72de-e7c4-988befec148b', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:68', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(168, 142, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '60b13ca1-514c-cc4d-c587-13c365b26241', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:69', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(169, 143, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '78638096-636f-3ae7-ef84-3811416a7917', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:70', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(170, 144, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '85f61672-1169-8db5-2d3d-5121a74dc5d4', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:71', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(171, 145, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '0257e9aa-dd84-7f6e-b3ef-6a57d1fb06c2', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:72', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(172, 146, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '39bb411f-deb8-5559-3f6c-9e6369feeeb8', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:73', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(173, 147, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '934e27a6-34b1-1215-f45d-857deb5965d1', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:74', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(174, 148, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '7144e337-c55a-2ee3-f0b1-eb3453d6be3f', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:75', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(175, 149, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '94aa42a4-f4d6-afcf-cd57-5c7267bcda05', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:76', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(176, 150, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '0778592c-c85c-2851-b06e-574d0b4c070c', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:77', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(177, 151, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '34fecdd6-ed5f-74fb-fdba-a665939ab8fc', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:78', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(178, 152, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'bdf32863-0520-a46a-2ea4-f216d85b4da4', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:79', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(179, 153, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '1c19aef3-fb6d-4456-d9bd-2bf09d7768ce', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:80', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(180, 154, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '49c59752-4b37-7a74-06c5-9dd00b0582b2', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:81', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(181, 155, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '0a52c244-c431-df42-dc5a-f9aef060a236', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:82', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(182, 156, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'f65df1ed-1532-f43b-570a-862bd95a922e', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:83', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(183, 157, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'ac9029cc-c124-faa2-4b5a-e5587f5f692e', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:84', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(184, 158, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'd1854a63-d91b-31b4-6037-e7a43743a365', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:85', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(185, 159, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '8afdd3ae-9e2f-2624-0fa7-2bcd65897b5d', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:86', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(186, 160, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '904f3c1d-43b3-72e4-c79b-e6ba7756b712', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:87', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(187, 161, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '65bd0382-a304-092c-0c8c-16834309dfd1', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:88', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(188, 162, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '479fecf3-321b-2001-58ee-9ae5426d773b', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:89', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(189, 163, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '83c86e5c-3f08-1366-b454-3b264b5a9e08', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:90', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(190, 164, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'de9faf34-6278-57ff-80c6-9d6861def8bb', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:91', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(191, 165, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'a5aec3b5-3dba-f361-3b1a-061e5e8ad421', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:92', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(192, 166, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '92ef744e-9ce7-5fe6-5375-6662eb2bcd61', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:93', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(193, 167, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '2ac1f03c-cf58-6c5d-e367-c8d2852979a8', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:94', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(194, 168, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'e9adc408-ab09-1918-d68f-1063f5831fa2', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:95', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(195, 169, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'f0078d08-5425-8f66-16bd-e569cad6754f', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:96', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(196, 170, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '6469ceca-aada-1209-0717-9ed2ebef9aca', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:97', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(197, 171, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'ffdb78d4-5507-8245-15ec-019391edc7c0', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:98', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(198, 172, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, 'bd9f0053-2a92-875d-e0d8-3a6df5397680', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:99', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(199, 173, '2024-01-15 00:00:09.080262+00', '2024-01-14 23:00:09.036808+00', '2024-01-15 00:00:10.724001+00', NULL, 'DROP_NO_READ', 1, '961c246c-0f62-9288-bf09-abcf9aa15e94', false, false, false, 'evaluation', 'rule.no_read.v1', 'low_match', 'user:100', 'low_match', '', 'user:author', 'pro', NULL, NULL, NULL),
	(200, 177, '2024-01-15 00:00:09.18489+00', '2024-01-14 23:00:09.036946+00', '2024-01-15 00:00:10.782549+00', NULL, 'NEEDS_REVIEW_AMBIGUOUS', 1, '3d548c08-c580-daae-3ca7-8bae04fe0add', false, true, false, 'evaluation', 'rule.ambiguous.v1', 'unconfirmed', 'user:1', 'unconfirmed', '', 'user:author', 'pro', 'Pro', NULL, NULL),
	(201, NULL, NULL, NULL, '2024-01-15 00:00:10.862213+00', NULL, NULL, 1, '3233d5ab-ea56-4c04-b99f-ad9c3f563668', false, false, false, 'seal', 'rule.seal.v1', NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, '{"ids": "{[1,178)}", "table": "memory_draft", "digest": "7a4d6e89fabd7c1a845b0edcc0485e08ec8308cf4b77a563d5444ae922716591", "first_id": 0}'),
	(202, 177, '2024-01-15 00:00:09.18489+00', NULL, '2024-01-15 00:00:11.847833+00', '2024-01-15 00:00:11.847833+00', 'DROP_REVIEWED', 1, 'c8ff2ca7-a0f9-4e1a-b631-9c08cde91b31', false, false, false, 'review', 'reviewer:dana', NULL, 'user:1', 'unconfirmed', '', 'user:author', 'pro', NULL, NULL, '{"due": true, "case_id": 7, "unconfirmed": "unconfirmed cannot be read"}'),
	(203, NULL, '2024-01-15 00:00:11.847833+00', NULL, '2024-01-15 00:00:11.847833+00', NULL, 'PROMOTE_REVIEWED', 1, 'f8c7b71c-14af-4063-b46b-4f22ab1447aa', false, false, false, 'review', 'reviewer:dana', NULL, 'user:1', 'unconfirmed', '', 'reviewer:dana', 'team', NULL, NULL, '{"due": true, "case_id": 7, "unconfirmed": "unconfirmed cannot be read"}');


--
-- Data for Name: ledger_link; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger_link VALUES
	(1, 1, '\x53b5023b4b8f31ec52edf6a665173b8694d115fd7f66418d00f2d9ef40eb544c'),
	(2, 2, '\xc72a54197a0affd15a4a8e64c3801c58e85eb4191ca736335ea359c4e362ee91'),
	(3, 3, '\xe79920f45744bc9328bc3294a4e035bde7043db2a8c97e54878e9d85e032b514'),
	(4, 4, '\x577e49082f661ee6e3e793e62ae1f366cf8478d4c0688eb34e8f713ed508db14'),
	(5, 5, '\x864f439e29249bd066d85596c44e8ca5715f11246152fd3515308a453a88d68c'),
	(6, 6, '\x5e75c163ffbbdb53eb6fb3c4f5304ecf387cf9a8a21ca88bc6461e1e07f58e69'),
	(7, 7, '\x2df6fbfd2cbd93db63e28dcaadafdc5c9be60f6084229b2b6bc202f0271ce158'),
	(8, 8, '\xd01ba80fee36e7d8c3ead091ef23b14d5dcef9503793855d46eac032b1a50639'),
	(9, 9, '\xffc0ae357d26fa765e2302ec082b4aae0a30eb9e44f8db74caa4cf4ef620d3f4'),
	(10, 10, '\xa6ad740f989cb7df86cd69fc3abe6a0c22d8afb64f78cf3e37c05dc500bd1e5a'),
	(11, 11, '\xdd59c290bbbe09e5458f6e412e1389694f1d9fb2adbec9c929785f277c7e6843'),
	(12, 12, '\xc4f6c32bb4ab6987de067a1fb9267226531e13eff9ece9878409274043596e27'),
	(13, 13, '\x614acf310926e5935a6b59e66307082e10288424840be8ad1776a4dcf63567ec'),
	(14, 14, '\x51822da1c4bbd6a6c9474ef0d6e2acb13d2f8e5f31606935430e5a7cf0346f98'),
	(15, 15, '\x4bad9e074e1c92abe5a5935b1123a52b55c8773ac50797102e027e7350c8af5b'),
	(16, 16, '\xde0501ec2c494b8f13e0a51fc7ab4444b5218e5a568a207dfb6f36bf96367a45'),
	(17, 17, '\x3d0dc4369430fd8e1b7439204adc92636dddf678fb2437dc571362781972db88'),
	(18, 18, '\x3e99e31ed2963f5c102b2c3196607bfd2760e1b6ab04205aa60c9c104b44ab45'),
	(19, 19, '\xf104899b6a811e6e4faa6a9c3e9327a0d825a80c86d6ca64bdfd776451193405'),
	(20, 20, '\x8b94cf56921c7bf9f1c980fa7d632862131ee700dd09dc8137265a42f638c110'),
	(21, 21, '\x1d0093a7ce1bac3b6c2260eae649e3d8194204e01ecd9e204235345c13eba9a7'),
	(22, 22, '\x506ab2a10c3bbca217ef5a3c631bfa9d7b9dcb724d7a947de80594ae2b8e7614'),
	(23, 23, '\xa72371372c9860fabb084ceba681cd95a7fa572dbad31c474a5084f3f319b6dd'),
	(24, 24, '\x26e281797c1fd83dd639a707b674bf8687a676e4256e91988690800287b23c25'),
	(25, 25, '\x8a4fced13d033072f7c0b70b1bedde9ed6086075441c44f16f125991ed2720ea'),
	(26, 26, '\x5894ad4976b4abec0584acc114e1904ece6dc883cc517aa4a5e6025f0b732763'),
	(27, 27, '\x69de95ecfb9f22d01b412b823565a059a20f101c41a9b817a30c0db0eb01d100'),
	(28, 28, '\x636fa9781baad37ce62c2451413d112d6b34066f0e3642d58a7a4422ce4bc168'),
	(29, 29, '\x7d47f4450c6835dc47720504cac383400eda666dab417295cc827846ed480fbe'),
	(30, 30, '\xd84661823317ca99a343fee67b09c2ba8d13ae8280f738b73f32280aeea30a65'),
	(31, 31, '\x401e646e91202148c7134088735d35b6a3af0c7d1a2319d6bc730cb524c75e77');


--
-- Data for Name: ledger_seal; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger_seal OVERRIDING SYSTEM VALUE VALUES
	(1, 'secondsource_admin', '{1}', '\x10cfc2171cdd354ba90c2be2d1d923ce2d259c4405586f18e4f427cc39f3d505', '\x0181c8e421a35723f70f792f2055472d2b23490d4bf3394331cb2e9bba5f8707'),
	(2, 'ss_revision_0002_promoter', '{2}', '\x9f84699ff8757ee41f172c424e43384be102cf7aaf691ca71fd3a1dd040e75f1', '\xe9cd58fd43d65c0d8a1fd9bc94241ab3cd2a29aa9c6f1eb5005b76bfb5ee02b6'),
	(3, 'ss_revision_0002_promoter', '{3}', '\x680c2ec6a2b542568f6bdfb470cae4ab57cc32897c2cb6c7c14676b5be777f30', '\x98c80ac33cba9753ccfc3486af72e867c3c44b97d167c4858bee510e2c3a341e'),
	(4, 'ss_revision_0002_promoter', '{4}', '\x2d80b5478d2ae0a376ed3dad7597dac9f5dff327df98452633af32b50852e4ad', '\xd3307cc003fdf0e71a410d0a5cad23cb50241e17be0cdb0db6f6231b60a7d34c'),
	(5, 'ss_revision_0002_promoter', '{5,6,7}', '\x8679d1a4dc8db506de4a56d942191bbda2e32fa24eec1aecd3caa473f8cdb5cac4023f3ba5425b69c39b0e3b95d511a7068a9f4d642a3903dfa59ada1a5c464a7eabed9317fded42be4766f1c70c02982a0e9f6d75d84836de35bfd164a034a8', '\x9496b8b7ae59d4fca336d94fffdc30ee4a7db869df2cf104866e5bcd80100ece'),
	(6, 'ss_revision_0002_promoter', '{8,9,10}', '\x0ca45997e2cb23703e69a339ec236097da58ebeffe83c720da0679735912cc1319825c9f95e204a8c92d906d8e6bf9526a524aee82c02819f8f0d8d4fc5443cd138757c6b738f37e17aab6f5bc46be562583bf963005bbe4f8220862d524c014', '\x82163e0f03e21e1f9eb13f04b0fcc26b5fd092efbaef1041d60e799927bd6190'),
	(7, 'ss_revision_0002_promoter', '{11,12,13}', '\xf4f8904734591a5f8a30854f5cfcc80be5e0a23a08ac27c8025205c92b0831eb2291b5c0f6fdabdb3bb56e93da466a6776621bcf1f9233b2fc62ee275deceb3383053f53ec1cee8d06012a73919f1b64831318b968072dfa9e59caa59d8f0ee8', '\x801e118cc6c93d0860c84f449410feb3b7765b881b25f589202e25f1883b6976'),
	(8, 'ss_revision_0002_promoter', '{14,15,16,17,18,19}', '\x801b4118ef757d9bce3fb80a06a51e57e36c9470b29678f79b5671ce5031154e7df5bddf43e808fc241892d0a871c3f4038a732f6fb6faeab2788bd9534e131b9b65d6886227acd16d0662fc9a2698434f2c2b8b371581238b5c7e949790b57836cf141fc25737297fe4715d795f78821eddf41715703335089923b617190d6cc19c4050fcf95b6e918a1d0593551ec7ad2009fbd65ae8083e71121ce59a2ab6221ac707cbd15cb35eb443db5a74f2bb17eb1c50a87bdcb4019bc44ac9797025', '\xdc2d3c2c9ab7f7b84cd862ae9054bb17168d12620cfc8244a23e9b5cb6b84c17'),
	(9, 'ss_revision_0002_promoter', '{20,21,22}', '\x1b4aea842c38d56a80432b3b73fa4ad66bd2ffaa23784d6dc4028301a115c4be3c37242f5f58ff24e465ecd8f5201f52c0dad04f2489756239606cead606634e1af5d2a29480ca69ee60e3d162a5398a23121c4ef8d98047ef2f18f62afe577c', '\xb5391e5609f12e06b4781e73eb58cc4a96b8cd45bb4c99bb86d75a2d2d610f40'),
	(10, 'ss_revision_0002_promoter', '{23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46}', '\x9c17abbac1d0d829f7f6a609fa5cde8be53d3cd061bf69921d227d8b05f71348336c5d302e59cd46c9a88652e6ea84ff9843a63ce5834da036d6eb5e6e8ec6fbc10e7510105e99889d9b6547ae528764791a7dae17a9700b3dc11738a22314552368d3bf50257e871bdc321ce5f73552ad3c200da5ab3f675160bbe65ca3f2bdf829212cb2e8cd30de52f1572356bfd0190221388972c77a170f7832c42cb447b81f67455fa3c2d0f8e9c4ddef42c816cafb91aa98a9114f609fc3efdac763e38c20bf09e3d127e5c03930db7d3573f809b3b349257944dadb1549956d8457c5af8a377557f836cb7aec517256fcde7a8177c5e72760442261bd12be4761447451595de979cbd6be839fe3c306419238aa5dde0a8fd9d55d651dd29f55edb0c0f2a3d645b5c30d08a63dd8634873776035179bc56167f241d7bd97dcba9fd27f71e128f27c44cec595ecec20bb90443e3c9c11b95ddbf02692ba395c642c9f8344640387f29dabde30671fb4dfc95c973b08071a4a76cd26a023eff357938cd2293039222c2a704f6ef9f8b0db7dc6bfeb0dd8843a747abbcaa9b6c218a98c1dd8482f26e394d3d329a8878f9ff38c1b30dc1cac46bc4468dba1f1d1d6ae7c5707e40366bd38a7d6ec477f722a82f0e33c43440a5282ee6196370e2df973e63a14b01bcf77a2394565050676806d1d174f25cab80bc7d3ec3756667e541b5d5de47420deb281ae133831bd36f1c00e0f25f8f74b58e5e558d8ca6bf8f82eab67508aebefe8f94f3aacb5851cc5d7465242a20362f0d7536de398f914e6f6694ee4b801d70a922b26d1a75bdcf4da5b4aef2b6452172101c513ac29c5fadcbb91c269d2af32da420cbed3f483aeb336b15c13bbaa933f7692985b77e0cddf33744552c68f452d02de97593a6554e1c75188df9f1b715f550e3575c17938c1cb4399ac34dcea7cfea92a462c2a38d98a6b07d41c2efedf5a0e7360706785ca8a8b187f7fea08e087723916b53dcc5e4369c5e1388f3c41172445b95a8d16f23a0bcc018fa83d5e61d2b58310d3834506be4f26aa2fbb19be7342714f2f6c86b173', '\xec63bf17e37735c9a83a979f0f5929e7ac03aecc39cb5d6e95c20ad78df5eef8'),
	(11, 'ss_revision_0002_promoter', '{47,48,49}', '\xdcbf27f487d9b36c60d26994163088cae1db5bcc5f9675e5259bbb79791bcea178940630308b36cdd2b676e64d55b15377459ff73e5a8694ebf85444d484939825ba080a245f694baddbbb09186609dd912c6624ea4054db082a219296fd90be', '\x3a996ce9c469f5b42d8083f3de1f4b57a11075b1bdbe6c8c8c873d9d1376bb6d'),
	(12, 'ss_revision_0002_promoter', '{50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73}', '\x27133d37c5c3e7af3eb76562212ab04ce44f26c0f4c96868bec4192b395212ce368f1ea198a3cab88e9eae33e0709f9eb3ef8b4c61213006dc651a8523e95c6fb35baee42efaaf68a005efcec0be835a8442aaa45c7c4980f908b0d082f41d448df60e1565f6af8cbf0a267e18c93a14cfeb4902698ba7f0c6673ba20e397abaae38aa7ff3ddc5faa8731c810531beddc7f4277c746c9c57bb89edf82a86bfb2be63bdd76179da1d4b7f79d9cb4af898d1458bbf463bf2a7a9cc3cd0458939729b9124a2dbaf0553629f01f70eafe2ba632ad144406417ecd95839e0c9830780bfc2c3855bc344d3cc9b04327fe899ec2a72bfba82d72b4b10bdd92534c7b416799f0811cc75938e3e487b5bff8fa1dd28904254145190024cde0ef2db2281c0fe0976d131a40699198cd3221f7e82de217232bd11b0d236ef4fcbd3077417365ce14cb8e80b4fa2453f5c2cb617598a4086f88aebcd0bb6dc0c46a2a2e90a9a195e6e8ba0a6be8ad30e8c2e86488fa0647054b62f3d4183749534348cba981b1b65902daa5caced83df9abb2ff9730b3e02dae9eb2e17dee7ed4f468011672bc2afc19bebfd6d98e58c8d0cfb16a5b6c85bb9b5105188019ac4eda92d3632e7876242196f69442978acafc8cb1a37fa5b420a13a80d38aa25bbee294deab05543a75ce49ec7978432b9538c9330356ba2187ac323f54279bd8576824be582df9c9feec103360231e1b2fa61db453bc3524ff01b9515b48a84ba72430179571feb8d5b8ea54eec01dc875696519acdb7961d2eb16d92c2f24dbd2d4ee7a70544671cfb48f2aa16d2100e53b5dc4be3387bf66a39d4b095fba125e9fee65facf186a9fd4e231f009cc3628af44f0dbd2d66274fdfe0a02031dba345cbae3c74db380d64cca068b981546df801d4505b0baf59faffa615c585dec4e6b54b3e161dd71027141d452140d969e1811afc8ad4bf21f9a5ff0f32385680ef8ea16577138128cbb24098dace9c09306333ee698eb1bd611bcf826b74254297acc3b67e0fc126f4273487202cbb9391adcb6c64210730be7b8962979fb0e1af943d08a362', '\xe1f837670314cca90b85a6cc8fcf741614199d09972cdf875a3e56c1fff4424b'),
	(13, 'ss_revision_0002_promoter', '{74}', '\xa09ae4102270d8138a1217b0aacdae78c270d1f3e65c579cd311165d8b8a1d69', '\xbcaba76472f0f146e433fb5fc77379311902c9389cfa98ed603592b4171fda64'),
	(14, 'ss_revision_0002_promoter', '{75,76,77}', '\xea0e74671ac3cf7147125fac8b4c1dec2baf684313e55d3ba9239f5a4663b933b43ae7ec6b4c1ed5656893719a776af1e22b7f8ff11292eea67cfb11c241e688cb0b6860c851eb72cfb4fe6d09f8a9f1c892d98cbe5959c7f6599462b6332433', '\x66aecae3597419e7410b592abc26138131f14b4bfcd86107ff7c89ce3b4543b3'),
	(15, 'ss_revision_0002_promoter', '{78,79,80}', '\x929fddf36cf6601f361e1617a1fb6052f56c68d1c2f917b0b255c2ed27657c826751cc4dc99b5481956dd94871333bb1cdbc01a6d8ddc87514019ebb100e47dfa50d41d4e51475a8f1c867bc78c077bd62d99792d9bb0796c9f006d6488b2b8b', '\x121241f4aeed6eefec558835276aa785f2cab0cd392dd0d6d988c70698819429'),
	(16, 'ss_revision_0002_promoter', '{81}', '\x2fc6c71a435a1a985b32d648ab3661c522446943a4b7d41a17dfa6d0b0b906d5', '\x31c052ee410397008ae39a810d1d9cb6e5f580d318df7484925f9d8c60d9a0b0'),
	(17, 'ss_revision_0002_promoter', '{82,83,84,85}', '\xb377b5108f01e2ccb7eab5b189275c57c96b98e057c6148786cfd4bf96c1a574f2608fa9ad989352270a693ebaafb3c398025e085a5414f9e25a9d31e7c8a1f8dbd07436b41845ba0aa3e314ba5f13a1dd7db261965b765ff51f48db0f258ad0fd886b861c6052184f6d180a983ad6a3d772b57d788f73814469a056036ff1cc', '\x1a9209ce2a741490c16b6b488dff58bc286ff1a8900a7dd3b72327a99b326792'),
	(18, 'ss_revision_0002_promoter', '{86}', '\xec3ce8ed1cd6c8f15e324b7cd46df2732252b5db83ba67536fde76686fdd690b', '\xa273bad6216e99ac0b46a8351d615a35b0a2973d6adfa933412e2a3d339ff0eb'),
	(19, 'ss_revision_0002_promoter', '{87,88,89}', '\x651e94557761bcc455d14daa7d82084f276e67cb16b5cd68d7015b8cee621857dc0d0328b3aa0f50a50154b940b732f7a9da09f8b4790394a3e7dba4927430703d791e6ccdcc0d131c44957cc85dc75f018cb07cfe4bd6ec734b6900fdec1875', '\x60fd48baa2121b9e8fe70a48e3496efa1a2b50e4d647d6257f9d104980844a12'),
	(20, 'ss_revision_0002_promoter', '{90}', '\x2a8b66184c899ad26c640e48e425b144033ab99298f7d00df2cfb6609c7c4269', '\xfe7f095b62b7035a426f0352ab38e47237ad2df1e6921da1fe12bf8f3440c858'),
	(21, 'ss_revision_0002_promoter', '{91,92,93}', '\xf2aba9d3010f633486515f0d46ce34040b6dfb8207fd6fe38ccf42d69e102658c8e3bab10607430441003fc3e7e45c134ad1ee7b93056661c60aee2b96c80279e4d23b41bdbb5b096362d3c055020cae1e9c5aa5ade2080efc1dc8341c1dc350', '\x540256a2576ffb8c6e330ea45b7457cdc3f72a74db0109ab005eb3726c26ac0c'),
	(22, 'ss_revision_0002_promoter', '{94}', '\x721362026ff6e3c7ec365d7be674474e5d7aa98938ea175715c06585cb92e3c6', '\x68a0ebd6413da77ac8b5923aeb45692e6281dfb444769bdd4978c85ede7212a2'),
	(23, 'ss_revision_0002_promoter', '{95}', '\x28633f461015ca59f3433b03e2beab72f1a5e35b2e1b9e5aed44618eaaa45b53', '\x150953010376b5945f807d6e863c58e47978219930d9efc2450ac9d5d2355702'),
	(24, 'ss_revision_0002_reviewer', '{96}', '\xc9d74e917b16efa7409abb7e4a7a21c9bf3d8d70458dd1db27c0d8c6646f13f4', '\xc2f4f2a1cad4eef032021ab306f959e3b71e23a1d88e5ebecfd4918f48ed7866'),
	(25, 'ss_revision_0002_promoter', '{97}', '\x214c994bbe4a8733daea4e0c6335ed27bee7ed52693e708146764b54fa765cda', '\x85bae84e1525991b8028d6ce92ea654a82a14807cfeb761120e72137efc2ddf7'),
	(26, 'ss_revision_0002_promoter', '{98}', '\x4e1e8b6baacf6fbeb32ee471da43cdff545579ca0467a7803e8daf4946ec0e91', '\x3b9a1e59d347162523eff1f0ad8cc5aa408b53b367ba7671026d8b886594aefd'),
	(27, 'ss_revision_0002_promoter', '{99}', '\x665a5f9bcf28af647dd007cce958ef6a7739c4401a00f358f89f4338eb49f831', '\xfe0d6ffe59bd37a9072dd758234e2323f19b04cb96e7fad8e7a54fc08de01c32'),
	(29, 'ss_revision_0002_promoter', '{200}', '\x23610d6402babf80ea19c9a6a9219429872dd2c107a30b21299dd1fa669496f0', '\x5d6a996f26300947a7fa34c34cba8147ad10b9e1aea1cc8e55a200a5891ae088'),
	(28, 'ss_revision_0002_promoter', '{100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199}', '\xaeda6d4e8c96a9dcb3352a1b9d56cc41c411fb47cd48f2b8947d7664a586b306079cec9b7dbdc05a082a5095988092034c54ac04b12c90e1fe7ec181cd4bfcd2e94568c95aae7139526b7f250df207a67532570a0161eb727ced49a77455d52afcf702ff93dc9a0834fb85c4b3152d70525173b3f900c2725dff4ad09a95590877346d85924e62a868ce006b444feb9cb1f7f94160106d76fa14c8657c3c44cde6bb5d6601e7c5449c45bd65b3ea1a5b3786da32cb9f3aa1c27e2131378671c9e37de7286ec0e05ccb49a7a1a6709dd0cc8d471270b0e1bde9e9a1d9739ca7115316369bb4cbcf57aa45ee90950ae2efb888639549a8428331e5fb48e0a1f1ba445fbfa09b91c6a961366873ec250cf39a00e86fc21812e2bfc5b4aab4931bc84fbda8911bf12265cc94241349c29979c06ab2033c3fc0d53f259b4a413107971895f70d0b1e890c6960d2087863d85179884af7e5851d222cb5d915dec31a291737939d1c9cee91633a1e3a9977e7a106335486d4b44a05f8dea5749ca4fb28ed59710bad5c526e55e2934ae86bc67ff2584978092eb185a09be1531b61eb99f38094fad14b7ac334944355ff9de598d29ec3200107d6701b77b03cd37a938273b8c925d47ca626ed5f3ac6212a8363e959dc0dc2f4801e141cb499c01a20e32812af841e6274e6607ae5195014e9a1246d096ae2b1f7e44b1fee6e57a12b227546f21d1967f6812606f05302b948c7b157024dd77588eadd8c26cbdeebe1d038041d31924e5915169f5c6ee24cf17aa6f12e1046a145093ff22ff737542853ab2aaeea31aad77b8cd45369f28f744ed5ed63725dd8b0e7c38347b65372376f68b940880bf6a7733f7ff72248b6dacb3c60e19c0e4e72b8cac6affdc7dcd1c07e6ef43fd831b0bfd16a742a6ef5d5c1158557d563050de45ccfa9ca06f420f04f6b047e5a9bb7428e625d21f42d0a29e217b37cb71a8be4599cf3771e5b7843e00291932cd7e9c20113ca6c29730906cd21afa3e5a39580973bf38d21e0f90e38bf23d21d2cc2f95929c70bc763ebe561337f2349dd13942bc05fc1a9cd1285192c853be5617e53016c3673182b96ceec91fc5e36fc21e63283731f713e1b5c732a2ccaedaa61bda6feb4178b46f205cc1f0d3ea84e5d0a7be6710b6689f37e42e70108f27c1439dc064c6dfc2929b4abe03f7dce58fbdf8a96af5a5f41de9f50044ddac5074b61a81f7e63afacb5ad76a29bc34a4c165fe9de1f91d405c8dee998dceb4375ead831f7a2d8f025897a94a9a9a0edf5ed216173f3e2d45c99870d51c96f8fde1c4d6c25b9188c6c4db240135d0baf99242cb8b9d78ebd8ae7845c03eaff1325dfb5d18ee40d72e5224e845d6b800f0770e9534faa62497c89d229167ee190e34e6a88bc73834c74cda7a3f92f69c1cfd3c8355d0a1eda2aa579c0de76dfc6751dcdfe7f05f6b3d296c2ce90243e31486b6065f264291e3c064b7a137f99074b897dbb1b11051167b7f25f75e98c5bc76b80be7b66b4624c9c770328c066f973857b3db07d31b84bb1d6d4fa0fc5f0a643ec7cdc219c001a36810091029f529501dfb31a515dff6c5c0bf5b92e0c8a9147e9faefcf111c5cdb69264cb6a3a366e20b8541cabcaa1b55371b7ff535861b17d8348141c7223181d6b4b779742ada9453c1aa47d95a4cd3651878be82ee23145cb094192508df8e29e474232bb997a80d28b7d311910316bf23dafc370839d56f6b0440ed5422a20484dff8040d8087ee0b11eef2d191f888da0c683dedbc5c28d19d557f49cd0aa71c76caa8412891ca491a6f522ef1d11e3fc2678c687b28067de9b578c1acc828dd94205d26b2445d90f3d9bddf2c7943bdfc9f1c21a1bbe1b7c45708e8b449c51d4960a572eabef88c4946769e1d919e92076438f4cfdb1f0d23d90e2d99f363e99666b4fe66e33cab10b6dbaadc1e9f0ee624909175d541758c3bc247156ad3017e96b62684753be9cb833e68577a60ce86b5d221cf0c361c9dee6d794ab624be0959b7162ba9256c70cf933d8933c5982f0798bf06c5600d9ed3d76de60d9bd69645da856321766cf183f46d9d1d9fcdbfee0c93529d03e1b75e4b5fa7d4695e24ead0c63d55aef6c91ca6573a0972d0216547ae6fe90689c45308e0786632bcb91522a15345edbc2e65e0d6c78ec86817766c4097712b6bfe4ebb0ab2b5da242897aa8489163508c3cce0ac7f62946fffce14403992e7af8f24586d61a2825130766d18ddc9583cd8b92b9278f3f4b81b31eca9988f78f75b54faeef3af56eb5009c356fe3e2b5ef511559f267705f81af673fcc54dc0b78240f0e59881f9f3cbcc7f0ec483c751ea8af5c1ec8dbf7746d479123e721a7cce90879e40ed207a0ef7397c7307e636d06fba44b6a0953766dfc9bbf4883fd87cf03246d6d34eddb85a6a5df79f1b78fb71d652fbba28dd74eb78432d1b9dcd0af4159c1f9409df33d4da7c7ee944b3478fc6fe969141be737c760ae49bf37342a24e224e153e098a38213d685b9152cf3c09cdab7a65e0fa054d1a6dfd45e698737435c2805ac2ac4d015ad4bdbf35792450f88f258cf531025e0ed230101023629be222a25b6ae094bbee910b7ce23c1b811121584be03059ce6ad6a143d5c2afae62cf27d7c1515c0421508e3426ee38189c533829726071e2c98aa67a24c6b0d8850cd31e9eb86187b78993a08c6b9df6a95f0b2a6f7fcfc1baa5c077c02fa100bc52d0e54878abc2f9f0e39f4a59ef39dc48b1d6caee3d76adc88c85d225db70bc79de9a3180c69e3ca8194611ba455b92053bbd1675851bc86d086aff623de5c873365f6eee9bf5cfbe906a135d8532c907d967241c4ee0eaeba99fe4ae71f217ada6fc61cf2248090937e2b3bdfe19a69d89b4d6060ff590fe3055dcabe01a24e3472c3739361508b3a6540b4e0c2c5236cd4025b8547510a87e19914da8c14d50bb7cf8bf559e07d8a44314ff5680b4d5d7afc443d4bd9010f004950f440ce157dcf9aa44fc75293a5d483f7225cb10d383e86a01dd5670acace1e0d5a928b080eaa69bcd74fc2eb46dc144322e52ba4f2da5927022210e84962d4e4b821bdef112f745248b9f5d81e626e536237a5ae6695a1f7cdc6b9ebb9e04a6387fd198b5861d50fb820aa91991603b21455703c2f908a7d2dc3266e9912b574b52bb79c69646e9e93b67b85ba767ff86279aacf10d5f75d6f97088378c924b90babafb61bbe94d0309be09ffb43e7c27129f551393dce6f28cf24007ebad1fbfe520cab1a4137ded9b77235aca09c5c0f92009574f9198f423d5166fe931a4c046854e11e170987a169824a24ad7ed0170f876d3064fb344f958554b10152a91e095fbd64b1f157b04738aea8a852ce0460dd6900678fc5ce27330a00e3751c2f5e1893c50e75a28ea3a94da49ff64ee0cf10305d07c427c5c3d255b7009778773ed4a10133cc49905f8412db7a501a41e29fa8854a41f84cb52ab5911c0525da22b4303d8330008fed3bd4d6ffad3c0f845d4c6424527ae998963607e2e74509e69455455a5e24e22a99f39d5bd0bf4598a4cd0801f1f52b5446d428ce6000e6a8fff1cb40e2cb88176692c814edb75d641ddd6792135296c7ca71206d6387e04b1e6a0c84b2dd5fb7636a4eb8d6e05cc50210841069ff114fd281d77151a6be511498a8066653693e89b4091c90619084caa8af1c94f3c9f084e7f1f9e5c425bedd74022fea7910afe67d5517dd9fa0b449f73abbd3758f0612aee720c8293c908f990f93e9c4a29409e053220748b1b338e54a99d77d291591d0160177d08b6f53ac47c8ac52f4ca20dea637a5697b90887a169f3cb967cadea562357819b7f12be43e3b04187a61fddb5ac45d81606ee8492d04e8d4cc548dc9863cca64201c5af70c11bec566b6d7777cab9ff474113528d598ecbc1fbbf7d8b29995a90017f9fcb2c5d78c8e165b42eedb6b40cc0ac292e84d2f5bfdd11801966a4eb10eb0ed90def4008c52400f0b3ba66227b0c7ee749542ee19f20cc222ce52ed7862806d42bed7fce1e84203a02a5bfb4a0150ad67ca9f76ab6465afd046dbcb2f594d29821da4f26a03a36cb482f13b89a31633f02b159568c86d0abb7c74800cb57715349d164e6f6ad2dbf8e243d4252299af3301fdc2f213d0544fc87b92f12a71b470f1ca4ff77c9eb6f14a5e4eefa81c241223d2f7fa949c710581d70991b35bcae0ddfdb641a56e68ce3160f193a93fdecc5b33b4d091a66d51ddadde2820261ffc7ebea8e6709a708ade1cca730eff461420d13c3ec90fcc0d57419eaf3a31c397c7c9912378da68e9f4a70ac57c790cc5438171bb83b73d73966ac69b31d62752ebccacac89448da5f920009941259ad62626f44c4ab708a8ab2be32fdaba78461dd605915fd09ceb4a397b385689cef47a3b07551521214d87150b658c2fe0554927eca521ef24f76aacbb4a45eec2647372ab0c6290ad390c6f69e9b7e5ea1511561', '\x03cca2a175ec4c82b418b9e71a913738206a267a46eb90a6ec6e67fe77e3cf11'),
	(30, 'ss_revision_0002_promoter', '{201}', '\x15aa6908f9409ecadb2577b41a2e801c5b60a4f54ed7479680e8dc7f7707ae1f', '\x7435c1521d886ff82bdd8ee04d801cab51d4a57a4482d03203c8bdfe0aef7762'),
	(31, 'ss_revision_0002_reviewer', '{202,203}', '\xad393fc40f26d428439dbbd479b29683ec7d7c94522e5e6de946bd43486110a67760900573b617a3c952f3289bad3eb2c934590ee101c0436381c5bfc7544e72', '\xd5afb26a9cacc381c3711e0bac287bdda4e0be293843e59883bf19f6130f30b9');


--
-- Data for Name: lineage; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: login_scope; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: low_match_rate; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.low_match_rate VALUES
	('low_match', 'low_match');


--
-- Data for Name: memory_draft; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_draft OVERRIDING SYSTEM VALUE VALUES
	(1, '2024-01-15 00:00:02.852136+00', 23585, 'user:1', 'backoff', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(2, '2024-01-15 00:00:02.852136+00', 23585, 'user:1', 'expedited', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(3, '2024-01-15 00:00:05.882548+00', 23585, 'user:1', 'demoted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(4, '2024-01-15 00:00:05.882548+00', 23585, 'user:2', 'demoted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(5, '2024-01-15 00:00:05.882548+00', 23585, 'user:3', 'demoted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(6, '2024-01-15 00:00:05.926358+00', 23585, 'user:1', 'kept', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(7, '2024-01-15 00:00:05.926358+00', 23585, 'user:2', 'kept', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(8, '2024-01-15 00:00:05.926358+00', 23585, 'user:3', 'kept', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(9, '2024-01-15 00:00:05.970374+00', 23585, 'user:1', 'forced', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(10, '2024-01-15 00:00:05.970374+00', 23585, 'user:2', 'forced', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(11, '2024-01-15 00:00:05.970374+00', 23585, 'user:3', 'forced', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(12, '2024-01-15 00:00:06.014555+00', 23585, 'user:1', 'requested', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(13, '2024-01-15 00:00:06.014555+00', 23585, 'user:2', 'requested', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(14, '2024-01-15 00:00:06.014555+00', 23585, 'user:3', 'requested', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(15, '2024-01-15 00:00:06.057343+00', 23585, 'user:1', 'reverted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(16, '2024-01-15 00:00:06.057343+00', 23585, 'user:2', 'reverted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(17, '2024-01-15 00:00:06.057343+00', 23585, 'user:3', 'reverted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(18, '2024-01-15 00:00:06.100655+00', 23585, 'user:1', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(19, '2024-01-15 00:00:06.100655+00', 23585, 'user:2', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(20, '2024-01-15 00:00:06.100655+00', 23585, 'user:3', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(21, '2024-01-15 00:00:06.100655+00', 23585, 'user:4', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(22, '2024-01-15 00:00:06.100655+00', 23585, 'user:5', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(23, '2024-01-15 00:00:06.100655+00', 23585, 'user:6', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(24, '2024-01-15 00:00:06.100655+00', 23585, 'user:7', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(25, '2024-01-15 00:00:06.100655+00', 23585, 'user:8', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(26, '2024-01-15 00:00:06.100655+00', 23585, 'user:9', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(27, '2024-01-15 00:00:06.100655+00', 23585, 'user:10', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(28, '2024-01-15 00:00:06.100655+00', 23585, 'user:11', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(29, '2024-01-15 00:00:06.100655+00', 23585, 'user:12', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(30, '2024-01-15 00:00:06.100655+00', 23585, 'user:13', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(31, '2024-01-15 00:00:06.100655+00', 23585, 'user:14', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(32, '2024-01-15 00:00:06.100655+00', 23585, 'user:15', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(33, '2024-01-15 00:00:06.100655+00', 23585, 'user:16', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(34, '2024-01-15 00:00:06.100655+00', 23585, 'user:17', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(35, '2024-01-15 00:00:06.100655+00', 23585, 'user:18', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(36, '2024-01-15 00:00:06.100655+00', 23585, 'user:19', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(37, '2024-01-15 00:00:06.100655+00', 23585, 'user:20', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(38, '2024-01-15 00:00:06.100655+00', 23585, 'user:21', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(39, '2024-01-15 00:00:06.100655+00', 23585, 'user:22', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(40, '2024-01-15 00:00:06.100655+00', 23585, 'user:23', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(41, '2024-01-15 00:00:06.100655+00', 23585, 'user:24', 'open_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(42, '2024-01-15 00:00:06.144302+00', 23585, 'user:1', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(43, '2024-01-15 00:00:06.144302+00', 23585, 'user:2', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(44, '2024-01-15 00:00:06.144302+00', 23585, 'user:3', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(45, '2024-01-15 00:00:06.144302+00', 23585, 'user:4', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(46, '2024-01-15 00:00:06.144302+00', 23585, 'user:5', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(47, '2024-01-15 00:00:06.144302+00', 23585, 'user:6', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(48, '2024-01-15 00:00:06.144302+00', 23585, 'user:7', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(49, '2024-01-15 00:00:06.144302+00', 23585, 'user:8', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(50, '2024-01-15 00:00:06.144302+00', 23585, 'user:9', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(51, '2024-01-15 00:00:06.144302+00', 23585, 'user:10', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(52, '2024-01-15 00:00:06.144302+00', 23585, 'user:11', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(53, '2024-01-15 00:00:06.144302+00', 23585, 'user:12', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(54, '2024-01-15 00:00:06.144302+00', 23585, 'user:13', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(55, '2024-01-15 00:00:06.144302+00', 23585, 'user:14', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(56, '2024-01-15 00:00:06.144302+00', 23585, 'user:15', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(57, '2024-01-15 00:00:06.144302+00', 23585, 'user:16', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(58, '2024-01-15 00:00:06.144302+00', 23585, 'user:17', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(59, '2024-01-15 00:00:06.144302+00', 23585, 'user:18', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(60, '2024-01-15 00:00:06.144302+00', 23585, 'user:19', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(61, '2024-01-15 00:00:06.144302+00', 23585, 'user:20', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(62, '2024-01-15 00:00:06.144302+00', 23585, 'user:21', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(63, '2024-01-15 00:00:06.144302+00', 23585, 'user:22', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(64, '2024-01-15 00:00:06.144302+00', 23585, 'user:23', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(65, '2024-01-15 00:00:06.144302+00', 23585, 'user:24', 'rejected_hold', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(66, '2024-01-15 00:00:06.20136+00', 23585, 'user:1', 'product', '', 'mail', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(67, '2024-01-15 00:00:06.20136+00', 23585, 'user:2', 'product', '', 'mail', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(68, '2024-01-15 00:00:06.252738+00', 23585, 'user:1', 'product', '', 'chat', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(69, '2024-01-15 00:00:06.252738+00', 23585, 'user:2', 'product', '', 'chat', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(70, '2024-01-15 00:00:06.292777+00', 23585, 'user:1', 'product', '', 'drive', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(71, '2024-01-15 00:00:06.292777+00', 23585, 'user:2', 'product', '', 'drive', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(72, '2024-01-15 00:00:08.192692+00', 23585, 'user:1', 'open_hold', '', 'team', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(73, '2024-01-15 00:00:08.192692+00', 23585, 'user:1', 'rejected_hold', '', 'team', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(74, '2024-01-15 00:00:09.080262+00', 23585, 'user:1', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(75, '2024-01-15 00:00:09.080262+00', 23585, 'user:2', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(76, '2024-01-15 00:00:09.080262+00', 23585, 'user:3', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(77, '2024-01-15 00:00:09.080262+00', 23585, 'user:4', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(78, '2024-01-15 00:00:09.080262+00', 23585, 'user:5', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(79, '2024-01-15 00:00:09.080262+00', 23585, 'user:6', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(80, '2024-01-15 00:00:09.080262+00', 23585, 'user:7', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(81, '2024-01-15 00:00:09.080262+00', 23585, 'user:8', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(82, '2024-01-15 00:00:09.080262+00', 23585, 'user:9', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(83, '2024-01-15 00:00:09.080262+00', 23585, 'user:10', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(84, '2024-01-15 00:00:09.080262+00', 23585, 'user:11', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(85, '2024-01-15 00:00:09.080262+00', 23585, 'user:12', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(86, '2024-01-15 00:00:09.080262+00', 23585, 'user:13', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(87, '2024-01-15 00:00:09.080262+00', 23585, 'user:14', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(88, '2024-01-15 00:00:09.080262+00', 23585, 'user:15', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(89, '2024-01-15 00:00:09.080262+00', 23585, 'user:16', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(90, '2024-01-15 00:00:09.080262+00', 23585, 'user:17', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(91, '2024-01-15 00:00:09.080262+00', 23585, 'user:18', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(92, '2024-01-15 00:00:09.080262+00', 23585, 'user:19', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(93, '2024-01-15 00:00:09.080262+00', 23585, 'user:20', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(94, '2024-01-15 00:00:09.080262+00', 23585, 'user:21', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(95, '2024-01-15 00:00:09.080262+00', 23585, 'user:22', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(96, '2024-01-15 00:00:09.080262+00', 23585, 'user:23', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(97, '2024-01-15 00:00:09.080262+00', 23585, 'user:24', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(98, '2024-01-15 00:00:09.080262+00', 23585, 'user:25', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(99, '2024-01-15 00:00:09.080262+00', 23585, 'user:26', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(100, '2024-01-15 00:00:09.080262+00', 23585, 'user:27', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(101, '2024-01-15 00:00:09.080262+00', 23585, 'user:28', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(102, '2024-01-15 00:00:09.080262+00', 23585, 'user:29', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(103, '2024-01-15 00:00:09.080262+00', 23585, 'user:30', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(104, '2024-01-15 00:00:09.080262+00', 23585, 'user:31', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(105, '2024-01-15 00:00:09.080262+00', 23585, 'user:32', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(106, '2024-01-15 00:00:09.080262+00', 23585, 'user:33', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(107, '2024-01-15 00:00:09.080262+00', 23585, 'user:34', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(108, '2024-01-15 00:00:09.080262+00', 23585, 'user:35', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(109, '2024-01-15 00:00:09.080262+00', 23585, 'user:36', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(110, '2024-01-15 00:00:09.080262+00', 23585, 'user:37', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(111, '2024-01-15 00:00:09.080262+00', 23585, 'user:38', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(112, '2024-01-15 00:00:09.080262+00', 23585, 'user:39', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(113, '2024-01-15 00:00:09.080262+00', 23585, 'user:40', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(114, '2024-01-15 00:00:09.080262+00', 23585, 'user:41', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(115, '2024-01-15 00:00:09.080262+00', 23585, 'user:42', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(116, '2024-01-15 00:00:09.080262+00', 23585, 'user:43', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(117, '2024-01-15 00:00:09.080262+00', 23585, 'user:44', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(118, '2024-01-15 00:00:09.080262+00', 23585, 'user:45', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(119, '2024-01-15 00:00:09.080262+00', 23585, 'user:46', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(120, '2024-01-15 00:00:09.080262+00', 23585, 'user:47', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(121, '2024-01-15 00:00:09.080262+00', 23585, 'user:48', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(122, '2024-01-15 00:00:09.080262+00', 23585, 'user:49', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(123, '2024-01-15 00:00:09.080262+00', 23585, 'user:50', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(124, '2024-01-15 00:00:09.080262+00', 23585, 'user:51', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(125, '2024-01-15 00:00:09.080262+00', 23585, 'user:52', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(126, '2024-01-15 00:00:09.080262+00', 23585, 'user:53', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(127, '2024-01-15 00:00:09.080262+00', 23585, 'user:54', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(128, '2024-01-15 00:00:09.080262+00', 23585, 'user:55', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(129, '2024-01-15 00:00:09.080262+00', 23585, 'user:56', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(130, '2024-01-15 00:00:09.080262+00', 23585, 'user:57', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(131, '2024-01-15 00:00:09.080262+00', 23585, 'user:58', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(132, '2024-01-15 00:00:09.080262+00', 23585, 'user:59', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(133, '2024-01-15 00:00:09.080262+00', 23585, 'user:60', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(134, '2024-01-15 00:00:09.080262+00', 23585, 'user:61', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(135, '2024-01-15 00:00:09.080262+00', 23585, 'user:62', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(136, '2024-01-15 00:00:09.080262+00', 23585, 'user:63', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(137, '2024-01-15 00:00:09.080262+00', 23585, 'user:64', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(138, '2024-01-15 00:00:09.080262+00', 23585, 'user:65', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(139, '2024-01-15 00:00:09.080262+00', 23585, 'user:66', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(140, '2024-01-15 00:00:09.080262+00', 23585, 'user:67', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(141, '2024-01-15 00:00:09.080262+00', 23585, 'user:68', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(142, '2024-01-15 00:00:09.080262+00', 23585, 'user:69', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(143, '2024-01-15 00:00:09.080262+00', 23585, 'user:70', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(144, '2024-01-15 00:00:09.080262+00', 23585, 'user:71', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(145, '2024-01-15 00:00:09.080262+00', 23585, 'user:72', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(146, '2024-01-15 00:00:09.080262+00', 23585, 'user:73', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(147, '2024-01-15 00:00:09.080262+00', 23585, 'user:74', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(148, '2024-01-15 00:00:09.080262+00', 23585, 'user:75', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(149, '2024-01-15 00:00:09.080262+00', 23585, 'user:76', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(150, '2024-01-15 00:00:09.080262+00', 23585, 'user:77', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(151, '2024-01-15 00:00:09.080262+00', 23585, 'user:78', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(152, '2024-01-15 00:00:09.080262+00', 23585, 'user:79', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(153, '2024-01-15 00:00:09.080262+00', 23585, 'user:80', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(154, '2024-01-15 00:00:09.080262+00', 23585, 'user:81', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(155, '2024-01-15 00:00:09.080262+00', 23585, 'user:82', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(156, '2024-01-15 00:00:09.080262+00', 23585, 'user:83', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(157, '2024-01-15 00:00:09.080262+00', 23585, 'user:84', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(158, '2024-01-15 00:00:09.080262+00', 23585, 'user:85', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(159, '2024-01-15 00:00:09.080262+00', 23585, 'user:86', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(160, '2024-01-15 00:00:09.080262+00', 23585, 'user:87', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(161, '2024-01-15 00:00:09.080262+00', 23585, 'user:88', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(162, '2024-01-15 00:00:09.080262+00', 23585, 'user:89', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(163, '2024-01-15 00:00:09.080262+00', 23585, 'user:90', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(164, '2024-01-15 00:00:09.080262+00', 23585, 'user:91', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(165, '2024-01-15 00:00:09.080262+00', 23585, 'user:92', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(166, '2024-01-15 00:00:09.080262+00', 23585, 'user:93', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(167, '2024-01-15 00:00:09.080262+00', 23585, 'user:94', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(168, '2024-01-15 00:00:09.080262+00', 23585, 'user:95', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(169, '2024-01-15 00:00:09.080262+00', 23585, 'user:96', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(170, '2024-01-15 00:00:09.080262+00', 23585, 'user:97', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(171, '2024-01-15 00:00:09.080262+00', 23585, 'user:98', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(172, '2024-01-15 00:00:09.080262+00', 23585, 'user:99', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(173, '2024-01-15 00:00:09.080262+00', 23585, 'user:100', 'low_match', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(174, '2024-01-15 00:00:09.138017+00', 23585, 'user:4', 'reverted', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(175, '2024-01-15 00:00:09.18489+00', 23585, 'user:1', 'waiting', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(176, '2024-01-15 00:00:09.18489+00', 23585, 'user:1', 'outage', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(177, '2024-01-15 00:00:09.18489+00', 23585, 'user:1', 'unconfirmed', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(178, '2024-01-15 00:00:11.933727+00', 23585, 'user:1', 'read_batch', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL),
	(179, '2024-01-15 00:00:13.095954+00', 23585, 'user:1', 'planned_batch', '', 'pro', 'user:author', NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: memory_quarantine; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_quarantine VALUES
	(81, 'user:1', 'demoted', '', 'pro', 'user:author', 'DROP_CONTRADICTED', '2024-01-15 00:00:05.882548+00', '2024-01-15 00:00:08.118709+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', '2024-01-14 21:00:05.842726+00', '2024-01-15 00:00:07.188248+00', NULL),
	(86, 'user:1', 'product', '', 'drive', 'user:author', 'DROP_CONTRADICTED', '2024-01-15 00:00:06.292777+00', '2024-01-15 00:00:08.118709+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', '2024-01-14 21:00:06.147139+00', '2024-01-15 00:00:07.188248+00', NULL);


--
-- Data for Name: memory_readonly; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_readonly VALUES
	('user:1', 'forced', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:07.188248+00', 5, 5, NULL, NULL, false, NULL, NULL, NULL),
	('user:1', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 23, 23, NULL, NULL, false, NULL, NULL, NULL),
	('user:1', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 50, 50, NULL, NULL, false, NULL, NULL, NULL),
	('user:10', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 32, 32, NULL, NULL, false, NULL, NULL, NULL),
	('user:10', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 59, 59, NULL, NULL, false, NULL, NULL, NULL),
	('user:11', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 33, 33, NULL, NULL, false, NULL, NULL, NULL),
	('user:11', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 60, 60, NULL, NULL, false, NULL, NULL, NULL),
	('user:12', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 34, 34, NULL, NULL, false, NULL, NULL, NULL),
	('user:12', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 61, 61, NULL, NULL, false, NULL, NULL, NULL),
	('user:13', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 35, 35, NULL, NULL, false, NULL, NULL, NULL),
	('user:13', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 62, 62, NULL, NULL, false, NULL, NULL, NULL),
	('user:14', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 36, 36, NULL, NULL, false, NULL, NULL, NULL),
	('user:14', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 63, 63, NULL, NULL, false, NULL, NULL, NULL),
	('user:15', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 37, 37, NULL, NULL, false, NULL, NULL, NULL),
	('user:15', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 64, 64, NULL, NULL, false, NULL, NULL, NULL),
	('user:16', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 38, 38, NULL, NULL, false, NULL, NULL, NULL),
	('user:16', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 65, 65, NULL, NULL, false, NULL, NULL, NULL),
	('user:17', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 39, 39, NULL, NULL, false, NULL, NULL, NULL),
	('user:17', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 66, 66, NULL, NULL, false, NULL, NULL, NULL),
	('user:18', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 40, 40, NULL, NULL, false, NULL, NULL, NULL),
	('user:18', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 67, 67, NULL, NULL, false, NULL, NULL, NULL),
	('user:19', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 41, 41, NULL, NULL, false, NULL, NULL, NULL),
	('user:19', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 68, 68, NULL, NULL, false, NULL, NULL, NULL),
	('user:2', 'forced', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:07.188248+00', 6, 6, NULL, NULL, false, NULL, NULL, NULL),
	('user:2', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 24, 24, NULL, NULL, false, NULL, NULL, NULL),
	('user:2', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 51, 51, NULL, NULL, false, NULL, NULL, NULL),
	('user:20', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 42, 42, NULL, NULL, false, NULL, NULL, NULL),
	('user:20', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 69, 69, NULL, NULL, false, NULL, NULL, NULL),
	('user:21', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 43, 43, NULL, NULL, false, NULL, NULL, NULL),
	('user:21', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 70, 70, NULL, NULL, false, NULL, NULL, NULL),
	('user:22', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 44, 44, NULL, NULL, false, NULL, NULL, NULL),
	('user:22', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 71, 71, NULL, NULL, false, NULL, NULL, NULL),
	('user:23', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 45, 45, NULL, NULL, false, NULL, NULL, NULL),
	('user:23', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 72, 72, NULL, NULL, false, NULL, NULL, NULL),
	('user:24', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 46, 46, NULL, NULL, false, NULL, NULL, NULL),
	('user:24', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 73, 73, NULL, NULL, false, NULL, NULL, NULL),
	('user:3', 'forced', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.970374+00', '2024-01-14 21:00:05.929104+00', '2024-01-15 00:00:07.188248+00', 7, 7, NULL, NULL, false, NULL, NULL, NULL),
	('user:3', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 25, 25, NULL, NULL, false, NULL, NULL, NULL),
	('user:3', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 52, 52, NULL, NULL, false, NULL, NULL, NULL),
	('user:4', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 26, 26, NULL, NULL, false, NULL, NULL, NULL),
	('user:4', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 53, 53, NULL, NULL, false, NULL, NULL, NULL),
	('user:5', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 27, 27, NULL, NULL, false, NULL, NULL, NULL),
	('user:5', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 54, 54, NULL, NULL, false, NULL, NULL, NULL),
	('user:6', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 28, 28, NULL, NULL, false, NULL, NULL, NULL),
	('user:6', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 55, 55, NULL, NULL, false, NULL, NULL, NULL),
	('user:7', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 29, 29, NULL, NULL, false, NULL, NULL, NULL),
	('user:7', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 56, 56, NULL, NULL, false, NULL, NULL, NULL),
	('user:8', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 30, 30, NULL, NULL, false, NULL, NULL, NULL),
	('user:8', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 57, 57, NULL, NULL, false, NULL, NULL, NULL),
	('user:9', 'open_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.100655+00', '2024-01-14 21:00:06.059923+00', '2024-01-15 00:00:07.188248+00', 31, 31, NULL, NULL, false, NULL, NULL, NULL),
	('user:9', 'rejected_hold', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.144302+00', '2024-01-14 21:00:06.103605+00', '2024-01-15 00:00:07.188248+00', 58, 58, NULL, NULL, false, NULL, NULL, NULL),
	('user:1', 'product', '', 'chat', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.252738+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.188248+00', 16, 83, '2024-01-15 00:00:07.88105+00', NULL, false, NULL, NULL, true),
	('user:1', 'product', '', 'mail', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.20136+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.188248+00', 14, 85, '2024-01-15 00:00:07.88105+00', NULL, false, NULL, NULL, true),
	('user:1', 'requested', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.188248+00', 47, 47, '2024-01-15 00:00:08.018289+00', NULL, false, NULL, NULL, NULL),
	('user:1', 'reverted', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.188248+00', 20, 87, '2024-01-15 00:00:07.929169+00', NULL, false, NULL, NULL, NULL),
	('user:2', 'demoted', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.188248+00', 12, 79, '2024-01-15 00:00:07.807854+00', NULL, false, NULL, NULL, NULL),
	('user:2', 'kept', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.926358+00', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.188248+00', 9, 76, '2024-01-15 00:00:07.766445+00', NULL, false, NULL, NULL, NULL),
	('user:2', 'product', '', 'mail', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.20136+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:07.188248+00', 15, 82, '2024-01-15 00:00:07.88105+00', NULL, false, NULL, NULL, true),
	('user:2', 'requested', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.188248+00', 48, 48, '2024-01-15 00:00:08.018289+00', NULL, false, NULL, NULL, NULL),
	('user:2', 'reverted', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.188248+00', 21, 88, '2024-01-15 00:00:07.929169+00', NULL, false, NULL, NULL, NULL),
	('user:3', 'demoted', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.882548+00', '2024-01-14 22:00:07.223552+00', '2024-01-15 00:00:07.188248+00', 13, 80, '2024-01-15 00:00:07.807854+00', NULL, false, NULL, NULL, NULL),
	('user:3', 'kept', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.926358+00', '2024-01-14 22:00:07.223829+00', '2024-01-15 00:00:07.188248+00', 10, 77, '2024-01-15 00:00:07.766445+00', NULL, false, NULL, NULL, NULL),
	('user:3', 'requested', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.014555+00', '2024-01-14 21:00:05.97311+00', '2024-01-15 00:00:07.188248+00', 49, 49, '2024-01-15 00:00:08.018289+00', NULL, false, NULL, NULL, NULL),
	('user:3', 'reverted', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:06.057343+00', '2024-01-15 00:00:07.224289+00', '2024-01-15 00:00:07.188248+00', 22, 89, '2024-01-15 00:00:07.929169+00', NULL, false, NULL, NULL, NULL),
	('user:1', 'kept', '', 'pro', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:05.926358+00', '2024-01-14 21:00:05.888275+00', '2024-01-15 00:00:07.188248+00', 8, 8, '2024-01-15 00:00:07.766445+00', '2024-01-15 00:00:07.766445+00', false, 'DROP_NO_READ', NULL, NULL),
	('user:1', 'unconfirmed', '', 'team', 'reviewer:dana', 'PROMOTE_REVIEWED', '2024-01-15 00:00:11.847833+00', '2024-01-15 00:00:11.847833+00', '2024-01-15 00:00:11.859685+00', 203, 203, NULL, NULL, true, NULL, NULL, NULL);


--
-- Data for Name: modified_block; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: normalized_digest; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: outage; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.outage VALUES
	('outage', NULL, 'no such file: outage.csv', '2024-01-15 00:00:10.394652+00');


--
-- Data for Name: owner_login; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: partition_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: pending_correction; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: pending_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: pipeline_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: planning_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: policy; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.policy OVERRIDING SYSTEM VALUE VALUES
	(1, '{"audit": {"heads_to": null}, "alerts": {"webhook_env": null, "min_severity": "warning", "pagerduty_url": "https://events.pagerduty.com/v2/enqueue", "pagerduty_key_env": null}, "fields": {"kept": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "kept", "owners": [], "region": null, "system": "kept", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "keep", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "forced": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "forced", "owners": [], "region": null, "system": "forced", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "outage": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "outage", "owners": [], "region": null, "system": "outage", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "backoff": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "backoff", "owners": [], "region": null, "system": "backoff", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "demoted": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "demoted", "owners": [], "region": null, "system": "demoted", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "product": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "product", "owners": [], "region": null, "system": "product", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": ";", "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "many", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "waiting": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "waiting", "owners": [], "region": null, "system": "waiting", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "reverted": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "reverted", "owners": [], "region": null, "system": "reverted", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "expedited": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "expedited", "owners": [], "region": null, "system": "expedited", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "low_match": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "low_match", "owners": [], "region": null, "system": "low_match", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "open_hold": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "open_hold", "owners": [], "region": null, "system": "open_hold", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "adopt", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "requested": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "requested", "owners": [], "region": null, "system": "requested", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "read_batch": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "read_batch", "owners": [], "region": null, "system": "read_batch", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "unconfirmed": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "unconfirmed", "owners": [], "region": null, "system": "unconfirmed", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "planned_batch": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "planned_batch", "owners": [], "region": null, "system": "planned_batch", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "demote", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "rejected_hold": {"hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "type": "text", "unit": null, "route": "check", "column": "rejected_hold", "owners": [], "region": null, "system": "rejected_hold", "values": [], "aliases": {}, "pattern": null, "currency": null, "timezone": null, "on_change": "adopt", "separator": null, "tolerance": null, "date_order": null, "max_length": null, "on_missing": "review", "retain_for": "never", "cardinality": "one", "description": null, "high_impact": false, "max_members": 100, "null_values": [], "time_format": null, "decimal_mark": null, "expires_after": "never", "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}}, "health": {"window": "7d", "run_every": "10m", "growth_days": 3, "missed_runs": 3, "runbook_url": null, "stale_above": 0.0, "expectations": [], "fresh_sample": 10, "match_sample": 100, "shape_sample": 100, "stale_sample": 1000, "backlog_weeks": 2, "growth_sample": 100, "review_sample": 20, "backlog_sample": 20, "max_budget_use": 1.0, "max_stale_share": 0.5, "min_match_share": 0.2, "min_review_time": "5s", "overdue_cadences": 2.0, "contradicted_above": 0.0, "max_unusable_share": 0.5, "contradiction_sample": 300}, "review": {"hosts": [], "proxy_header": null, "trusted_proxies": []}, "dagster": {"keep_runs": "30d"}, "sources": {"rate_limit": "none", "root_kinds": ["user", "site", "document", "api"], "pending_for": "36500d", "rate_limits": {}}, "systems": {"kept": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "kept.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "forced": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "forced.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "3/day", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "outage": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "outage.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "backoff": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "backoff.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "demoted": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "demoted.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "product": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "product.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "waiting": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "waiting.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "reverted": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "reverted.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": "modified", "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "expedited": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "expedited.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "low_match": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "low_match.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "open_hold": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "open_hold.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "requested": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "requested.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "read_batch": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "read_batch.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "unconfirmed": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "unconfirmed.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "planned_batch": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "planned_batch.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}, "rejected_hold": {"url": null, "why": "Exported every night.", "hold": {"large_count": null, "large_share": null, "small_share": null, "large_window": null, "small_window": null}, "kind": "file", "path": "rejected_hold.csv", "oauth": null, "query": null, "sheet": null, "table": null, "budget": "none", "scopes": null, "select": null, "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "asset_key": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id", "allow_row_security": false}}}', '2024-01-15 00:00:02.295748+00');


--
-- Data for Name: queue; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.queue OVERRIDING SYSTEM VALUE VALUES
	(73, 'rejected_hold', 15, '2024-01-15 00:00:08.192692+00', '2024-01-14 22:00:07.224599+00', false, false, '{73}'),
	(74, 'open_hold', 15, '2024-01-15 00:00:08.192692+00', '2024-01-14 22:00:07.224316+00', false, false, '{72}'),
	(164, 'reverted', 4, '2024-01-15 00:00:09.138017+00', NULL, false, false, '{174}');


--
-- Data for Name: rate_limit_counter; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: rate_rule; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.rate_rule VALUES
	(NULL, NULL, NULL);


--
-- Data for Name: read_batch; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.read_batch VALUES
	('expedited', '2024-01-15 00:00:03.280645+00', 1, 0, 1, 0, false, false),
	('backoff', '2024-01-15 00:00:03.280645+00', 1, 0, 1, 0, false, false),
	('forced', '2024-01-15 00:00:06.429762+00', 3, 0, 3, 0, false, false),
	('kept', '2024-01-15 00:00:06.429762+00', 3, 0, 3, 0, false, false),
	('demoted', '2024-01-15 00:00:06.429762+00', 3, 0, 3, 0, false, false),
	('reverted', '2024-01-15 00:00:06.429762+00', 3, 0, 3, 0, false, false),
	('open_hold', '2024-01-15 00:00:06.429762+00', 24, 0, 24, 0, false, false),
	('product', '2024-01-15 00:00:06.429762+00', 6, 0, 6, 0, false, false),
	('rejected_hold', '2024-01-15 00:00:06.429762+00', 24, 0, 24, 0, false, false),
	('requested', '2024-01-15 00:00:06.429762+00', 3, 0, 3, 0, false, false),
	('kept', '2024-01-15 00:00:07.351266+00', 3, 0, 3, 0, false, false),
	('demoted', '2024-01-15 00:00:07.351266+00', 3, 0, 3, 0, false, false),
	('reverted', '2024-01-15 00:00:07.351266+00', 3, 0, 3, 0, false, false),
	('open_hold', '2024-01-15 00:00:07.351266+00', 24, 0, 24, 0, false, false),
	('product', '2024-01-15 00:00:07.351266+00', 4, 0, 4, 0, false, false),
	('requested', '2024-01-15 00:00:07.351266+00', 3, 0, 3, 0, false, false),
	('rejected_hold', '2024-01-15 00:00:07.351266+00', 24, 0, 24, 0, false, false),
	('open_hold', '2024-01-15 00:00:08.38709+00', 1, 0, 1, 0, false, false),
	('rejected_hold', '2024-01-15 00:00:08.38709+00', 1, 0, 1, 0, false, false),
	('waiting', '2024-01-15 00:00:09.419142+00', 1, 0, 1, 0, false, false),
	('low_match', '2024-01-15 00:00:09.419142+00', 100, 0, 100, 0, false, false),
	('unconfirmed', '2024-01-15 00:00:09.419142+00', 1, 0, 1, 0, false, false),
	('read_batch', '2024-01-15 00:00:12.998604+00', 1, 0, 1, 0, false, false);


--
-- Data for Name: read_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: read_window; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.read_window VALUES
	('backoff', 'backoff', 'match', '2024-01-15 00:00:03.280645+00', 1, 0),
	('expedited', 'expedited', 'match', '2024-01-15 00:00:03.280645+00', 1, 0),
	('forced', 'forced', 'match', '2024-01-15 00:00:06.429762+00', 3, 3),
	('kept', 'kept', 'match', '2024-01-15 00:00:06.429762+00', 3, 3),
	('demoted', 'demoted', 'match', '2024-01-15 00:00:06.429762+00', 3, 3),
	('product', 'product', 'match', '2024-01-15 00:00:06.429762+00', 6, 4),
	('reverted', 'reverted', 'match', '2024-01-15 00:00:06.429762+00', 3, 3),
	('open_hold', 'open_hold', 'match', '2024-01-15 00:00:06.429762+00', 24, 24),
	('requested', 'requested', 'match', '2024-01-15 00:00:06.429762+00', 3, 3),
	('rejected_hold', 'rejected_hold', 'match', '2024-01-15 00:00:06.429762+00', 24, 24),
	('kept', 'kept', 'at_risk', '2024-01-15 00:00:07.351266+00', 3, 1),
	('demoted', 'demoted', 'at_risk', '2024-01-15 00:00:07.351266+00', 3, 1),
	('reverted', 'reverted', 'at_risk', '2024-01-15 00:00:07.351266+00', 3, 0),
	('open_hold', 'open_hold', 'at_risk', '2024-01-15 00:00:07.351266+00', 24, 24),
	('product', 'product', 'at_risk', '2024-01-15 00:00:07.351266+00', 4, 1),
	('requested', 'requested', 'at_risk', '2024-01-15 00:00:07.351266+00', 3, 0),
	('product', 'product', 'at_risk', '2024-01-15 00:00:08.38709+00', 1, 0),
	('waiting', 'waiting', 'match', '2024-01-15 00:00:09.419142+00', 1, 0),
	('low_match', 'low_match', 'match', '2024-01-15 00:00:09.419142+00', 100, 0),
	('unconfirmed', 'unconfirmed', 'match', '2024-01-15 00:00:09.419142+00', 1, 0);


--
-- Data for Name: recheck; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.recheck OVERRIDING SYSTEM VALUE VALUES
	(11, 1, '2024-01-15 00:00:02.852136+00', '2095-12-28 00:00:05.729862+00', '2024-01-15 00:00:05.421724+00', NULL, 5, 'DROP_CONTRADICTED', 'user:1', 'backoff', '', 'pro', NULL),
	(12, 2, '2024-01-15 00:00:02.852136+00', '2095-12-28 00:00:05.77585+00', '2024-01-14 19:00:05.423998+00', '2024-01-15 00:00:02.852136+00', 5, 'DROP_CONTRADICTED', 'user:1', 'expedited', '', 'pro', NULL),
	(15, NULL, '2024-01-15 00:00:07.807854+00', '2024-01-15 00:00:07.807854+00', '2024-01-14 22:00:07.223552+00', NULL, 0, 'DROP_CONTRADICTED', 'user:1', 'demoted', '', 'pro', NULL),
	(16, NULL, '2024-01-15 00:00:07.88105+00', '2024-01-15 00:00:07.88105+00', '2024-01-14 22:00:07.223992+00', NULL, 0, 'DROP_CONTRADICTED', 'user:1', 'product', '', 'drive', NULL),
	(17, 69, '2024-01-15 00:00:06.252738+00', '2024-04-26 15:45:08.703591+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:06.252738+00', 1, 'NEEDS_REVIEW_AMBIGUOUS', 'user:2', 'product', '', 'chat', NULL),
	(18, 71, '2024-01-15 00:00:06.292777+00', '2024-04-26 15:45:08.703591+00', '2024-01-14 22:00:07.223992+00', '2024-01-15 00:00:06.292777+00', 1, 'NEEDS_REVIEW_AMBIGUOUS', 'user:2', 'product', '', 'drive', NULL),
	(19, 176, '2024-01-15 00:00:09.18489+00', '2024-01-15 00:00:10.478801+00', '1970-01-01 00:00:00+00', NULL, 0, 'NEEDS_REVIEW_CHECKER_ERROR', 'user:1', 'outage', '', 'pro', NULL),
	(20, 175, '2024-01-15 00:00:09.18489+00', '2024-01-15 00:00:10.565612+00', '2024-01-14 23:00:09.035464+00', NULL, 0, 'DROP_CONTRADICTED', 'user:1', 'waiting', '', 'pro', NULL),
	(21, 74, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:1', 'low_match', '', 'pro', NULL),
	(22, 75, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:2', 'low_match', '', 'pro', NULL),
	(23, 76, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:3', 'low_match', '', 'pro', NULL),
	(24, 77, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:4', 'low_match', '', 'pro', NULL),
	(25, 78, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:5', 'low_match', '', 'pro', NULL),
	(26, 79, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:6', 'low_match', '', 'pro', NULL),
	(27, 80, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:7', 'low_match', '', 'pro', NULL),
	(28, 81, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:8', 'low_match', '', 'pro', NULL),
	(29, 82, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:9', 'low_match', '', 'pro', NULL),
	(30, 83, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:10', 'low_match', '', 'pro', NULL),
	(31, 84, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:11', 'low_match', '', 'pro', NULL),
	(32, 85, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:12', 'low_match', '', 'pro', NULL),
	(33, 86, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:13', 'low_match', '', 'pro', NULL),
	(34, 87, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:14', 'low_match', '', 'pro', NULL),
	(35, 88, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:15', 'low_match', '', 'pro', NULL),
	(36, 89, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:16', 'low_match', '', 'pro', NULL),
	(37, 90, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:17', 'low_match', '', 'pro', NULL),
	(38, 91, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:18', 'low_match', '', 'pro', NULL),
	(39, 92, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:19', 'low_match', '', 'pro', NULL),
	(40, 93, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:20', 'low_match', '', 'pro', NULL),
	(41, 94, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:21', 'low_match', '', 'pro', NULL),
	(42, 95, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:22', 'low_match', '', 'pro', NULL),
	(43, 96, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:23', 'low_match', '', 'pro', NULL),
	(44, 97, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:24', 'low_match', '', 'pro', NULL),
	(45, 98, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:25', 'low_match', '', 'pro', NULL),
	(46, 99, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:26', 'low_match', '', 'pro', NULL),
	(47, 100, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:27', 'low_match', '', 'pro', NULL),
	(48, 101, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:28', 'low_match', '', 'pro', NULL),
	(49, 102, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:29', 'low_match', '', 'pro', NULL),
	(50, 103, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:30', 'low_match', '', 'pro', NULL),
	(51, 104, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:31', 'low_match', '', 'pro', NULL),
	(52, 105, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:32', 'low_match', '', 'pro', NULL),
	(53, 106, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:33', 'low_match', '', 'pro', NULL),
	(54, 107, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:34', 'low_match', '', 'pro', NULL),
	(55, 108, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:35', 'low_match', '', 'pro', NULL),
	(56, 109, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:36', 'low_match', '', 'pro', NULL),
	(57, 110, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:37', 'low_match', '', 'pro', NULL),
	(58, 111, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:38', 'low_match', '', 'pro', NULL),
	(59, 112, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:39', 'low_match', '', 'pro', NULL),
	(60, 113, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:40', 'low_match', '', 'pro', NULL),
	(61, 114, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:41', 'low_match', '', 'pro', NULL),
	(62, 115, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:42', 'low_match', '', 'pro', NULL),
	(63, 116, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:43', 'low_match', '', 'pro', NULL),
	(64, 117, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:44', 'low_match', '', 'pro', NULL),
	(65, 118, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:45', 'low_match', '', 'pro', NULL),
	(66, 119, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:46', 'low_match', '', 'pro', NULL),
	(67, 120, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:47', 'low_match', '', 'pro', NULL),
	(68, 121, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:48', 'low_match', '', 'pro', NULL),
	(69, 122, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:49', 'low_match', '', 'pro', NULL),
	(70, 123, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:50', 'low_match', '', 'pro', NULL),
	(71, 124, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:51', 'low_match', '', 'pro', NULL),
	(72, 125, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:52', 'low_match', '', 'pro', NULL),
	(73, 126, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:53', 'low_match', '', 'pro', NULL),
	(74, 127, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:54', 'low_match', '', 'pro', NULL),
	(75, 128, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:55', 'low_match', '', 'pro', NULL),
	(76, 129, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:56', 'low_match', '', 'pro', NULL),
	(77, 130, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:57', 'low_match', '', 'pro', NULL),
	(78, 131, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:58', 'low_match', '', 'pro', NULL),
	(79, 132, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:59', 'low_match', '', 'pro', NULL),
	(80, 133, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:60', 'low_match', '', 'pro', NULL),
	(81, 134, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:61', 'low_match', '', 'pro', NULL),
	(82, 135, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:62', 'low_match', '', 'pro', NULL),
	(83, 136, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:63', 'low_match', '', 'pro', NULL),
	(84, 137, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:64', 'low_match', '', 'pro', NULL),
	(85, 138, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:65', 'low_match', '', 'pro', NULL),
	(86, 139, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:66', 'low_match', '', 'pro', NULL),
	(87, 140, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:67', 'low_match', '', 'pro', NULL),
	(88, 141, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:68', 'low_match', '', 'pro', NULL),
	(89, 142, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:69', 'low_match', '', 'pro', NULL),
	(90, 143, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:70', 'low_match', '', 'pro', NULL),
	(91, 144, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:71', 'low_match', '', 'pro', NULL),
	(92, 145, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:72', 'low_match', '', 'pro', NULL),
	(93, 146, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:73', 'low_match', '', 'pro', NULL),
	(94, 147, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:74', 'low_match', '', 'pro', NULL),
	(95, 148, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:75', 'low_match', '', 'pro', NULL),
	(96, 149, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:76', 'low_match', '', 'pro', NULL),
	(97, 150, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:77', 'low_match', '', 'pro', NULL),
	(98, 151, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:78', 'low_match', '', 'pro', NULL),
	(99, 152, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:79', 'low_match', '', 'pro', NULL),
	(100, 153, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:80', 'low_match', '', 'pro', NULL),
	(101, 154, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:81', 'low_match', '', 'pro', NULL),
	(102, 155, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:82', 'low_match', '', 'pro', NULL),
	(103, 156, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:83', 'low_match', '', 'pro', NULL),
	(104, 157, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:84', 'low_match', '', 'pro', NULL),
	(105, 158, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:85', 'low_match', '', 'pro', NULL),
	(106, 159, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:86', 'low_match', '', 'pro', NULL),
	(107, 160, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:87', 'low_match', '', 'pro', NULL),
	(108, 161, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:88', 'low_match', '', 'pro', NULL),
	(109, 162, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:89', 'low_match', '', 'pro', NULL),
	(110, 163, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:90', 'low_match', '', 'pro', NULL),
	(111, 164, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:91', 'low_match', '', 'pro', NULL),
	(112, 165, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:92', 'low_match', '', 'pro', NULL),
	(113, 166, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:93', 'low_match', '', 'pro', NULL),
	(114, 167, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:94', 'low_match', '', 'pro', NULL),
	(115, 168, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:95', 'low_match', '', 'pro', NULL),
	(116, 169, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:96', 'low_match', '', 'pro', NULL),
	(117, 170, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:97', 'low_match', '', 'pro', NULL),
	(118, 171, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:98', 'low_match', '', 'pro', NULL),
	(119, 172, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:99', 'low_match', '', 'pro', NULL),
	(120, 173, '2024-01-15 00:00:09.080262+00', '2024-01-15 00:00:10.724001+00', '2024-01-14 23:00:09.036808+00', NULL, 0, 'DROP_NO_READ', 'user:100', 'low_match', '', 'pro', NULL);


--
-- Data for Name: refusal_count; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: reported_partition; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: retention_checkpoint; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: reverification_request; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.reverification_request VALUES
	('2024-01-15 00:00:07.243505+00', true, 'user:1', 'forced', ''),
	('2024-01-15 00:00:07.243505+00', true, 'user:2', 'forced', ''),
	('2024-01-15 00:00:07.243505+00', true, 'user:3', 'forced', ''),
	('2024-01-15 00:00:14.2126+00', false, 'user:1', 'requested', '');


--
-- Data for Name: reverted_export; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.reverted_export VALUES
	('reverted', '195266451d08bb69487ecad53e4f54ce7441a32907601cbce05853e5702bafc3', '2024-01-15 00:00:09.036785+00', 5, NULL);


--
-- Data for Name: review_case; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.review_case OVERRIDING SYSTEM VALUE VALUES
	(1, 'user:2', 'product', '', 'product', 'NEEDS_REVIEW_AMBIGUOUS', false, '{chat}', '2024-01-15 00:00:07.195767+00', NULL, 'key', true, 0),
	(2, 'user:2', 'product', '', 'product', 'NEEDS_REVIEW_AMBIGUOUS', false, '{drive}', '2024-01-15 00:00:07.196035+00', NULL, 'key', true, 0),
	(3, '', '', '', 'open_hold', 'NEEDS_REVIEW_MASS_DEMOTION', false, '{}', '2024-01-15 00:00:07.999626+00', NULL, 'hold', NULL, 0),
	(4, '', '', '', 'rejected_hold', 'NEEDS_REVIEW_MASS_DEMOTION', false, '{}', '2024-01-15 00:00:08.083351+00', '2024-01-15 00:00:08.991034+00', 'hold', NULL, 0),
	(5, '', '', '', 'reverted', 'NEEDS_REVIEW_AMBIGUOUS', false, '{}', '2024-01-15 00:00:09.509912+00', NULL, 'reverted_export', NULL, 0),
	(6, '', '', '', 'outage', 'NEEDS_REVIEW_CHECKER_ERROR', false, '{}', '2024-01-15 00:00:10.394014+00', NULL, 'outage', NULL, 0),
	(7, 'user:1', 'unconfirmed', '', 'unconfirmed', 'NEEDS_REVIEW_AMBIGUOUS', false, '{pro}', '2024-01-15 00:00:10.840576+00', '2024-01-15 00:00:11.847833+00', 'key', NULL, 0);


--
-- Data for Name: reviewer_token; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: root_kind; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.root_kind VALUES
	('site'),
	('api'),
	('document'),
	('user');


--
-- Data for Name: ruling; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ruling VALUES
	('user:1', 'unconfirmed', '', 'pro', 'Pro', false, '2024-01-15 00:00:11.847833+00');


--
-- Data for Name: scope_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: seal_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: shard; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.shard VALUES
	(0),
	(1),
	(2),
	(3),
	(4),
	(5),
	(6),
	(7),
	(8),
	(9),
	(10),
	(11),
	(12),
	(13),
	(14),
	(15),
	(16),
	(17),
	(18),
	(19),
	(20),
	(21),
	(22),
	(23),
	(24),
	(25),
	(26),
	(27),
	(28),
	(29),
	(30),
	(31),
	(32),
	(33),
	(34),
	(35),
	(36),
	(37),
	(38),
	(39),
	(40),
	(41),
	(42),
	(43),
	(44),
	(45),
	(46),
	(47),
	(48),
	(49),
	(50),
	(51),
	(52),
	(53),
	(54),
	(55),
	(56),
	(57),
	(58),
	(59),
	(60),
	(61),
	(62),
	(63),
	(64),
	(65),
	(66),
	(67),
	(68),
	(69),
	(70),
	(71),
	(72),
	(73),
	(74),
	(75),
	(76),
	(77),
	(78),
	(79),
	(80),
	(81),
	(82),
	(83),
	(84),
	(85),
	(86),
	(87),
	(88),
	(89),
	(90),
	(91),
	(92),
	(93),
	(94),
	(95),
	(96),
	(97),
	(98),
	(99),
	(100),
	(101),
	(102),
	(103),
	(104),
	(105),
	(106),
	(107),
	(108),
	(109),
	(110),
	(111),
	(112),
	(113),
	(114),
	(115),
	(116),
	(117),
	(118),
	(119),
	(120),
	(121),
	(122),
	(123),
	(124),
	(125),
	(126),
	(127),
	(128),
	(129),
	(130),
	(131),
	(132),
	(133),
	(134),
	(135),
	(136),
	(137),
	(138),
	(139),
	(140),
	(141),
	(142),
	(143),
	(144),
	(145),
	(146),
	(147),
	(148),
	(149),
	(150),
	(151),
	(152),
	(153),
	(154),
	(155),
	(156),
	(157),
	(158),
	(159),
	(160),
	(161),
	(162),
	(163),
	(164),
	(165),
	(166),
	(167),
	(168),
	(169),
	(170),
	(171),
	(172),
	(173),
	(174),
	(175),
	(176),
	(177),
	(178),
	(179),
	(180),
	(181),
	(182),
	(183),
	(184),
	(185),
	(186),
	(187),
	(188),
	(189),
	(190),
	(191),
	(192),
	(193),
	(194),
	(195),
	(196),
	(197),
	(198),
	(199),
	(200),
	(201),
	(202),
	(203),
	(204),
	(205),
	(206),
	(207),
	(208),
	(209),
	(210),
	(211),
	(212),
	(213),
	(214),
	(215),
	(216),
	(217),
	(218),
	(219),
	(220),
	(221),
	(222),
	(223),
	(224),
	(225),
	(226),
	(227),
	(228),
	(229),
	(230),
	(231),
	(232),
	(233),
	(234),
	(235),
	(236),
	(237),
	(238),
	(239),
	(240),
	(241),
	(242),
	(243),
	(244),
	(245),
	(246),
	(247),
	(248),
	(249),
	(250),
	(251),
	(252),
	(253),
	(254),
	(255);


--
-- Data for Name: store; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.store VALUES
	('ss_revision_0002', 1265679385660583933);


--
-- Data for Name: tombstone; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.tombstone VALUES
	('user:1', 'demoted', '', 'pro', '2024-01-14 22:00:07.223552+00', 81, false),
	('user:1', 'product', '', 'drive', '2024-01-14 22:00:07.223992+00', 86, false),
	('user:1', 'unconfirmed', '', 'pro', '2024-01-15 00:00:11.847833+00', 202, false);


--
-- Data for Name: totals_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_example; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_field; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_inbox; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_lock; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_model; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_vote; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: unapplied; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: unmatched_draft; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.unmatched_draft VALUES
	(1, '2024-01-15 00:00:02.852136+00', 'user:1', 'backoff', '', 'pro'),
	(2, '2024-01-15 00:00:02.852136+00', 'user:1', 'expedited', '', 'pro'),
	(69, '2024-01-15 00:00:06.252738+00', 'user:2', 'product', '', 'chat'),
	(71, '2024-01-15 00:00:06.292777+00', 'user:2', 'product', '', 'drive'),
	(176, '2024-01-15 00:00:09.18489+00', 'user:1', 'outage', '', 'pro'),
	(175, '2024-01-15 00:00:09.18489+00', 'user:1', 'waiting', '', 'pro'),
	(74, '2024-01-15 00:00:09.080262+00', 'user:1', 'low_match', '', 'pro'),
	(75, '2024-01-15 00:00:09.080262+00', 'user:2', 'low_match', '', 'pro'),
	(76, '2024-01-15 00:00:09.080262+00', 'user:3', 'low_match', '', 'pro'),
	(77, '2024-01-15 00:00:09.080262+00', 'user:4', 'low_match', '', 'pro'),
	(78, '2024-01-15 00:00:09.080262+00', 'user:5', 'low_match', '', 'pro'),
	(79, '2024-01-15 00:00:09.080262+00', 'user:6', 'low_match', '', 'pro'),
	(80, '2024-01-15 00:00:09.080262+00', 'user:7', 'low_match', '', 'pro'),
	(81, '2024-01-15 00:00:09.080262+00', 'user:8', 'low_match', '', 'pro'),
	(82, '2024-01-15 00:00:09.080262+00', 'user:9', 'low_match', '', 'pro'),
	(83, '2024-01-15 00:00:09.080262+00', 'user:10', 'low_match', '', 'pro'),
	(84, '2024-01-15 00:00:09.080262+00', 'user:11', 'low_match', '', 'pro'),
	(85, '2024-01-15 00:00:09.080262+00', 'user:12', 'low_match', '', 'pro'),
	(86, '2024-01-15 00:00:09.080262+00', 'user:13', 'low_match', '', 'pro'),
	(87, '2024-01-15 00:00:09.080262+00', 'user:14', 'low_match', '', 'pro'),
	(88, '2024-01-15 00:00:09.080262+00', 'user:15', 'low_match', '', 'pro'),
	(89, '2024-01-15 00:00:09.080262+00', 'user:16', 'low_match', '', 'pro'),
	(90, '2024-01-15 00:00:09.080262+00', 'user:17', 'low_match', '', 'pro'),
	(91, '2024-01-15 00:00:09.080262+00', 'user:18', 'low_match', '', 'pro'),
	(92, '2024-01-15 00:00:09.080262+00', 'user:19', 'low_match', '', 'pro'),
	(93, '2024-01-15 00:00:09.080262+00', 'user:20', 'low_match', '', 'pro'),
	(94, '2024-01-15 00:00:09.080262+00', 'user:21', 'low_match', '', 'pro'),
	(95, '2024-01-15 00:00:09.080262+00', 'user:22', 'low_match', '', 'pro'),
	(96, '2024-01-15 00:00:09.080262+00', 'user:23', 'low_match', '', 'pro'),
	(97, '2024-01-15 00:00:09.080262+00', 'user:24', 'low_match', '', 'pro'),
	(98, '2024-01-15 00:00:09.080262+00', 'user:25', 'low_match', '', 'pro'),
	(99, '2024-01-15 00:00:09.080262+00', 'user:26', 'low_match', '', 'pro'),
	(100, '2024-01-15 00:00:09.080262+00', 'user:27', 'low_match', '', 'pro'),
	(101, '2024-01-15 00:00:09.080262+00', 'user:28', 'low_match', '', 'pro'),
	(102, '2024-01-15 00:00:09.080262+00', 'user:29', 'low_match', '', 'pro'),
	(103, '2024-01-15 00:00:09.080262+00', 'user:30', 'low_match', '', 'pro'),
	(104, '2024-01-15 00:00:09.080262+00', 'user:31', 'low_match', '', 'pro'),
	(105, '2024-01-15 00:00:09.080262+00', 'user:32', 'low_match', '', 'pro'),
	(106, '2024-01-15 00:00:09.080262+00', 'user:33', 'low_match', '', 'pro'),
	(107, '2024-01-15 00:00:09.080262+00', 'user:34', 'low_match', '', 'pro'),
	(108, '2024-01-15 00:00:09.080262+00', 'user:35', 'low_match', '', 'pro'),
	(109, '2024-01-15 00:00:09.080262+00', 'user:36', 'low_match', '', 'pro'),
	(110, '2024-01-15 00:00:09.080262+00', 'user:37', 'low_match', '', 'pro'),
	(111, '2024-01-15 00:00:09.080262+00', 'user:38', 'low_match', '', 'pro'),
	(112, '2024-01-15 00:00:09.080262+00', 'user:39', 'low_match', '', 'pro'),
	(113, '2024-01-15 00:00:09.080262+00', 'user:40', 'low_match', '', 'pro'),
	(114, '2024-01-15 00:00:09.080262+00', 'user:41', 'low_match', '', 'pro'),
	(115, '2024-01-15 00:00:09.080262+00', 'user:42', 'low_match', '', 'pro'),
	(116, '2024-01-15 00:00:09.080262+00', 'user:43', 'low_match', '', 'pro'),
	(117, '2024-01-15 00:00:09.080262+00', 'user:44', 'low_match', '', 'pro'),
	(118, '2024-01-15 00:00:09.080262+00', 'user:45', 'low_match', '', 'pro'),
	(119, '2024-01-15 00:00:09.080262+00', 'user:46', 'low_match', '', 'pro'),
	(120, '2024-01-15 00:00:09.080262+00', 'user:47', 'low_match', '', 'pro'),
	(121, '2024-01-15 00:00:09.080262+00', 'user:48', 'low_match', '', 'pro'),
	(122, '2024-01-15 00:00:09.080262+00', 'user:49', 'low_match', '', 'pro'),
	(123, '2024-01-15 00:00:09.080262+00', 'user:50', 'low_match', '', 'pro'),
	(124, '2024-01-15 00:00:09.080262+00', 'user:51', 'low_match', '', 'pro'),
	(125, '2024-01-15 00:00:09.080262+00', 'user:52', 'low_match', '', 'pro'),
	(126, '2024-01-15 00:00:09.080262+00', 'user:53', 'low_match', '', 'pro'),
	(127, '2024-01-15 00:00:09.080262+00', 'user:54', 'low_match', '', 'pro'),
	(128, '2024-01-15 00:00:09.080262+00', 'user:55', 'low_match', '', 'pro'),
	(129, '2024-01-15 00:00:09.080262+00', 'user:56', 'low_match', '', 'pro'),
	(130, '2024-01-15 00:00:09.080262+00', 'user:57', 'low_match', '', 'pro'),
	(131, '2024-01-15 00:00:09.080262+00', 'user:58', 'low_match', '', 'pro'),
	(132, '2024-01-15 00:00:09.080262+00', 'user:59', 'low_match', '', 'pro'),
	(133, '2024-01-15 00:00:09.080262+00', 'user:60', 'low_match', '', 'pro'),
	(134, '2024-01-15 00:00:09.080262+00', 'user:61', 'low_match', '', 'pro'),
	(135, '2024-01-15 00:00:09.080262+00', 'user:62', 'low_match', '', 'pro'),
	(136, '2024-01-15 00:00:09.080262+00', 'user:63', 'low_match', '', 'pro'),
	(137, '2024-01-15 00:00:09.080262+00', 'user:64', 'low_match', '', 'pro'),
	(138, '2024-01-15 00:00:09.080262+00', 'user:65', 'low_match', '', 'pro'),
	(139, '2024-01-15 00:00:09.080262+00', 'user:66', 'low_match', '', 'pro'),
	(140, '2024-01-15 00:00:09.080262+00', 'user:67', 'low_match', '', 'pro'),
	(141, '2024-01-15 00:00:09.080262+00', 'user:68', 'low_match', '', 'pro'),
	(142, '2024-01-15 00:00:09.080262+00', 'user:69', 'low_match', '', 'pro'),
	(143, '2024-01-15 00:00:09.080262+00', 'user:70', 'low_match', '', 'pro'),
	(144, '2024-01-15 00:00:09.080262+00', 'user:71', 'low_match', '', 'pro'),
	(145, '2024-01-15 00:00:09.080262+00', 'user:72', 'low_match', '', 'pro'),
	(146, '2024-01-15 00:00:09.080262+00', 'user:73', 'low_match', '', 'pro'),
	(147, '2024-01-15 00:00:09.080262+00', 'user:74', 'low_match', '', 'pro'),
	(148, '2024-01-15 00:00:09.080262+00', 'user:75', 'low_match', '', 'pro'),
	(149, '2024-01-15 00:00:09.080262+00', 'user:76', 'low_match', '', 'pro'),
	(150, '2024-01-15 00:00:09.080262+00', 'user:77', 'low_match', '', 'pro'),
	(151, '2024-01-15 00:00:09.080262+00', 'user:78', 'low_match', '', 'pro'),
	(152, '2024-01-15 00:00:09.080262+00', 'user:79', 'low_match', '', 'pro'),
	(153, '2024-01-15 00:00:09.080262+00', 'user:80', 'low_match', '', 'pro'),
	(154, '2024-01-15 00:00:09.080262+00', 'user:81', 'low_match', '', 'pro'),
	(155, '2024-01-15 00:00:09.080262+00', 'user:82', 'low_match', '', 'pro'),
	(156, '2024-01-15 00:00:09.080262+00', 'user:83', 'low_match', '', 'pro'),
	(157, '2024-01-15 00:00:09.080262+00', 'user:84', 'low_match', '', 'pro'),
	(158, '2024-01-15 00:00:09.080262+00', 'user:85', 'low_match', '', 'pro'),
	(159, '2024-01-15 00:00:09.080262+00', 'user:86', 'low_match', '', 'pro'),
	(160, '2024-01-15 00:00:09.080262+00', 'user:87', 'low_match', '', 'pro'),
	(161, '2024-01-15 00:00:09.080262+00', 'user:88', 'low_match', '', 'pro'),
	(162, '2024-01-15 00:00:09.080262+00', 'user:89', 'low_match', '', 'pro'),
	(163, '2024-01-15 00:00:09.080262+00', 'user:90', 'low_match', '', 'pro'),
	(164, '2024-01-15 00:00:09.080262+00', 'user:91', 'low_match', '', 'pro'),
	(165, '2024-01-15 00:00:09.080262+00', 'user:92', 'low_match', '', 'pro'),
	(166, '2024-01-15 00:00:09.080262+00', 'user:93', 'low_match', '', 'pro'),
	(167, '2024-01-15 00:00:09.080262+00', 'user:94', 'low_match', '', 'pro'),
	(168, '2024-01-15 00:00:09.080262+00', 'user:95', 'low_match', '', 'pro'),
	(169, '2024-01-15 00:00:09.080262+00', 'user:96', 'low_match', '', 'pro'),
	(170, '2024-01-15 00:00:09.080262+00', 'user:97', 'low_match', '', 'pro'),
	(171, '2024-01-15 00:00:09.080262+00', 'user:98', 'low_match', '', 'pro'),
	(172, '2024-01-15 00:00:09.080262+00', 'user:99', 'low_match', '', 'pro'),
	(173, '2024-01-15 00:00:09.080262+00', 'user:100', 'low_match', '', 'pro'),
	(177, '2024-01-15 00:00:09.18489+00', 'user:1', 'unconfirmed', '', 'pro');


--
-- Data for Name: unsealed_input; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.unsealed_input VALUES
	('memory_draft', 0, '{178}'),
	('memory_draft', 0, '{179}');


--
-- Data for Name: erasure_key; Type: TABLE DATA; Schema: secondsource_secrets; Owner: -
--

INSERT INTO secondsource_secrets.erasure_key VALUES
	('\x713df816ae0ae0452601f5e52a6d56e8a3e516eb98885c04f33cf9272994ffb420d63b9e469628a604948323d930500ce0c2368201a604bfe196689a2d653028', '\x1b57927cc4608a2f4c6b9f8f40073c82c98f7c81f2e2366e9956934d43fe95de4abc51f42cfc42cc6efee949b35a3a668aa85ce86bcc6ed58bfc02f0470f5a42');


--
-- Data for Name: spot_check_key; Type: TABLE DATA; Schema: secondsource_secrets; Owner: -
--

INSERT INTO secondsource_secrets.spot_check_key VALUES
	('\xc12dcf7522b6c7b6ce353164a07c2231050ba61f3d991f9614a7cdada9789961');


--
-- Name: alert_alert_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.alert_alert_id_seq', 1, false);


--
-- Name: batch_batch_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.batch_batch_id_seq', 37, true);


--
-- Name: budget_use_use_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.budget_use_use_id_seq', 1, true);


--
-- Name: held_fact_held_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.held_fact_held_id_seq', 48, true);


--
-- Name: ledger_ledger_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.ledger_ledger_id_seq', 203, true);


--
-- Name: ledger_seal_seal_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.ledger_seal_seal_id_seq', 31, true);


--
-- Name: lineage_edge_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.lineage_edge_id_seq', 1, false);


--
-- Name: memory_draft_draft_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.memory_draft_draft_id_seq', 179, true);


--
-- Name: policy_version_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.policy_version_seq', 1, true);


--
-- Name: queue_entry_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.queue_entry_id_seq', 166, true);


--
-- Name: recheck_recheck_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.recheck_recheck_id_seq', 121, true);


--
-- Name: review_case_case_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.review_case_case_id_seq', 7, true);


--
-- Name: reviewer_token_token_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.reviewer_token_token_id_seq', 1, false);


--
-- Name: trust_model_version_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.trust_model_version_seq', 1, false);


--
-- Name: worker_wait_flag; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.worker_wait_flag', 0, false);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: alert alert_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.alert
    ADD CONSTRAINT alert_pkey PRIMARY KEY (alert_id);


--
-- Name: arrival arrival_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.arrival
    ADD CONSTRAINT arrival_pkey PRIMARY KEY (hour, field);


--
-- Name: batch batch_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.batch
    ADD CONSTRAINT batch_pkey PRIMARY KEY (batch_id);


--
-- Name: budget_use budget_use_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.budget_use
    ADD CONSTRAINT budget_use_pkey PRIMARY KEY (use_id);


--
-- Name: case_read case_read_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.case_read
    ADD CONSTRAINT case_read_pkey PRIMARY KEY (case_id);


--
-- Name: case_resolution case_resolution_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.case_resolution
    ADD CONSTRAINT case_resolution_pkey PRIMARY KEY (case_id);


--
-- Name: case_row case_row_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.case_row
    ADD CONSTRAINT case_row_pkey PRIMARY KEY (case_id, ledger_id);


--
-- Name: case_view case_view_one_per_reviewer; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.case_view
    ADD CONSTRAINT case_view_one_per_reviewer UNIQUE NULLS NOT DISTINCT (case_id, reviewer);


--
-- Name: decision_total decision_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.decision_total
    ADD CONSTRAINT decision_total_pkey PRIMARY KEY (hour, field, system, kind, reason_code);


--
-- Name: draft_awaiting_quorum draft_awaiting_quorum_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.draft_awaiting_quorum
    ADD CONSTRAINT draft_awaiting_quorum_pkey PRIMARY KEY (draft_id);


--
-- Name: export_version export_version_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.export_version
    ADD CONSTRAINT export_version_pkey PRIMARY KEY (system, settings_digest, content_digest);


--
-- Name: fact_total fact_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.fact_total
    ADD CONSTRAINT fact_total_pkey PRIMARY KEY (field, verified_hour);


--
-- Name: field field_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.field
    ADD CONSTRAINT field_pkey PRIMARY KEY (name);


--
-- Name: input_salt input_salt_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.input_salt
    ADD CONSTRAINT input_salt_pkey PRIMARY KEY (table_name, first_id);


--
-- Name: last_run last_run_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.last_run
    ADD CONSTRAINT last_run_pkey PRIMARY KEY (job);


--
-- Name: ledger_link ledger_link_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.ledger_link
    ADD CONSTRAINT ledger_link_pkey PRIMARY KEY ("position");


--
-- Name: ledger_link ledger_link_seal_id_key; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.ledger_link
    ADD CONSTRAINT ledger_link_seal_id_key UNIQUE (seal_id);


--
-- Name: ledger ledger_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (ledger_id);


--
-- Name: ledger_seal ledger_seal_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.ledger_seal
    ADD CONSTRAINT ledger_seal_pkey PRIMARY KEY (seal_id);


--
-- Name: login_scope login_scope_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.login_scope
    ADD CONSTRAINT login_scope_pkey PRIMARY KEY (login);


--
-- Name: low_match_rate low_match_rate_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.low_match_rate
    ADD CONSTRAINT low_match_rate_pkey PRIMARY KEY (system, field);


--
-- Name: memory_draft memory_draft_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.memory_draft
    ADD CONSTRAINT memory_draft_pkey PRIMARY KEY (draft_id);


--
-- Name: memory_quarantine memory_quarantine_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.memory_quarantine
    ADD CONSTRAINT memory_quarantine_pkey PRIMARY KEY (ledger_id);


--
-- Name: modified_block modified_block_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.modified_block
    ADD CONSTRAINT modified_block_pkey PRIMARY KEY (transaction_id, table_name, first_id);


--
-- Name: normalized_digest normalized_digest_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.normalized_digest
    ADD CONSTRAINT normalized_digest_pkey PRIMARY KEY (raw_digest);


--
-- Name: owner_login owner_login_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.owner_login
    ADD CONSTRAINT owner_login_pkey PRIMARY KEY (login);


--
-- Name: partition_total partition_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.partition_total
    ADD CONSTRAINT partition_total_pkey PRIMARY KEY (accepted_hour, reason_code);


--
-- Name: pending_total pending_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.pending_total
    ADD CONSTRAINT pending_total_pkey PRIMARY KEY (day);


--
-- Name: policy policy_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.policy
    ADD CONSTRAINT policy_pkey PRIMARY KEY (version);


--
-- Name: queue queue_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (entry_id);


--
-- Name: rate_limit_counter rate_limit_counter_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.rate_limit_counter
    ADD CONSTRAINT rate_limit_counter_pkey PRIMARY KEY (account);


--
-- Name: rate_rule rate_rule_applies_to_key; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.rate_rule
    ADD CONSTRAINT rate_rule_applies_to_key UNIQUE NULLS NOT DISTINCT (applies_to);


--
-- Name: read_total read_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.read_total
    ADD CONSTRAINT read_total_pkey PRIMARY KEY (system, hour, age_from);


--
-- Name: recheck recheck_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.recheck
    ADD CONSTRAINT recheck_pkey PRIMARY KEY (recheck_id);


--
-- Name: reported_partition reported_partition_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.reported_partition
    ADD CONSTRAINT reported_partition_pkey PRIMARY KEY (asset, partition_start);


--
-- Name: retention_checkpoint retention_checkpoint_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.retention_checkpoint
    ADD CONSTRAINT retention_checkpoint_pkey PRIMARY KEY (field);


--
-- Name: reverted_export reverted_export_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.reverted_export
    ADD CONSTRAINT reverted_export_pkey PRIMARY KEY (system);


--
-- Name: review_case review_case_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.review_case
    ADD CONSTRAINT review_case_pkey PRIMARY KEY (case_id);


--
-- Name: reviewer_token reviewer_token_digest_key; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.reviewer_token
    ADD CONSTRAINT reviewer_token_digest_key UNIQUE (digest);


--
-- Name: reviewer_token reviewer_token_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.reviewer_token
    ADD CONSTRAINT reviewer_token_pkey PRIMARY KEY (token_id);


--
-- Name: root_kind root_kind_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.root_kind
    ADD CONSTRAINT root_kind_pkey PRIMARY KEY (kind);


--
-- Name: shard shard_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.shard
    ADD CONSTRAINT shard_pkey PRIMARY KEY (shard);


--
-- Name: trust_example trust_example_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.trust_example
    ADD CONSTRAINT trust_example_pkey PRIMARY KEY (ledger_id);


--
-- Name: trust_field trust_field_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.trust_field
    ADD CONSTRAINT trust_field_pkey PRIMARY KEY (field);


--
-- Name: trust_model trust_model_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.trust_model
    ADD CONSTRAINT trust_model_pkey PRIMARY KEY (version);


--
-- Name: unmatched_draft unmatched_draft_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.unmatched_draft
    ADD CONSTRAINT unmatched_draft_pkey PRIMARY KEY (draft_id);


--
-- Name: acknowledgement_one_per_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX acknowledgement_one_per_system ON secondsource.acknowledgement USING btree (check_name, COALESCE(system, ''::text));


--
-- Name: alert_undelivered; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX alert_undelivered ON secondsource.alert USING btree (alert_id) WHERE (delivered_at IS NULL);


--
-- Name: audit_checkpoint_single_row; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX audit_checkpoint_single_row ON secondsource.audit_checkpoint USING btree ((true));


--
-- Name: blocked_source_one_per_scope; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX blocked_source_one_per_scope ON secondsource.blocked_source USING btree (source_id, "left"(scope, 100), secondsource.compute_long_name_digest(scope));


--
-- Name: budget_use_by_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX budget_use_by_system ON secondsource.budget_use USING btree (system, used_at);


--
-- Name: case_read_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX case_read_by_subject ON secondsource.case_read USING btree (subject, "left"(scope, 100));


--
-- Name: case_resolution_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX case_resolution_by_age ON secondsource.case_resolution USING btree (resolved_at);


--
-- Name: case_resolution_by_reviewer; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX case_resolution_by_reviewer ON secondsource.case_resolution USING btree (reviewer, resolved_at) WHERE (NOT bulk);


--
-- Name: draft_awaiting_quorum_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX draft_awaiting_quorum_by_age ON secondsource.draft_awaiting_quorum USING btree (accepted_at);


--
-- Name: draft_awaiting_quorum_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX draft_awaiting_quorum_by_subject ON secondsource.draft_awaiting_quorum USING btree (subject, "left"(scope, 100));


--
-- Name: draft_awaiting_quorum_without_root; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX draft_awaiting_quorum_without_root ON secondsource.draft_awaiting_quorum USING btree (checked_at) WHERE (checked_at IS NOT NULL);


--
-- Name: erased_subject_one_per_scope; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX erased_subject_one_per_scope ON secondsource.erased_subject USING btree (digest, scope_digest) NULLS NOT DISTINCT;


--
-- Name: export_version_current; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX export_version_current ON secondsource.export_version USING btree (system, settings_digest) WHERE (current_since IS NOT NULL);


--
-- Name: fact_total_emptied; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX fact_total_emptied ON secondsource.fact_total USING btree (field) WHERE (facts = 0);


--
-- Name: failing_check_one_per_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX failing_check_one_per_system ON secondsource.failing_check USING btree (check_name, COALESCE(system, ''::text));


--
-- Name: held_fact_by_case; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX held_fact_by_case ON secondsource.held_fact USING btree (case_id);


--
-- Name: held_fact_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX held_fact_by_subject ON secondsource.held_fact USING btree (subject, "left"(scope, 100));


--
-- Name: ledger_admin_actions; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_admin_actions ON secondsource.ledger USING btree (kind, source_id) WHERE (subject IS NULL);


--
-- Name: ledger_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_by_subject ON secondsource.ledger USING btree (subject, "left"(scope, 100));


--
-- Name: ledger_erasures; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_erasures ON secondsource.ledger USING btree (COALESCE((detail ->> 'subject_digest'::text), (detail ->> 'scope_digest'::text))) WHERE (kind = 'erasure'::text);


--
-- Name: ledger_input_seals; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_input_seals ON secondsource.ledger USING btree (((detail ->> 'table'::text)), (((detail ->> 'first_id'::text))::bigint), ledger_id) WHERE (kind = 'seal'::text);


--
-- Name: ledger_one_evaluation; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX ledger_one_evaluation ON secondsource.ledger USING btree (draft_id) WHERE (kind = 'evaluation'::text);


--
-- Name: ledger_trust_decisions; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_trust_decisions ON secondsource.ledger USING btree (field, decided_at, hashint8(draft_id)) WHERE ((detail ->> 'leader'::text) = (draft_id)::text);


--
-- Name: lineage_by_id; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_by_id ON secondsource.lineage USING btree (edge_id);


--
-- Name: lineage_by_parent; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_by_parent ON secondsource.lineage USING brin (parent_id text_bloom_ops (n_distinct_per_range='4500')) WITH (pages_per_range='32');


--
-- Name: lineage_from_systems; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_from_systems ON secondsource.lineage USING btree (parent_id) WHERE starts_with(parent_id, 'system:'::text);


--
-- Name: lineage_scoped_by_source; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_scoped_by_source ON secondsource.lineage USING btree (source_id, "left"(scope, 100)) WHERE (scope <> ''::text);


--
-- Name: lineage_unscoped_by_source; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_unscoped_by_source ON secondsource.lineage USING hash (source_id) WHERE (scope = ''::text);


--
-- Name: memory_draft_by_source; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_draft_by_source ON secondsource.memory_draft USING brin (source_id text_bloom_ops (n_distinct_per_range='3000')) WITH (pages_per_range='32');


--
-- Name: memory_draft_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_draft_by_subject ON secondsource.memory_draft USING btree (subject, "left"(scope, 100));


--
-- Name: memory_draft_one_claim_id; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX memory_draft_one_claim_id ON secondsource.memory_draft USING btree (source_id, secondsource.digest_claim_id(scope, claim_id)) WHERE (claim_id IS NOT NULL);


--
-- Name: memory_quarantine_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_quarantine_by_subject ON secondsource.memory_quarantine USING btree (subject, "left"(scope, 100));


--
-- Name: memory_readonly_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_readonly_by_age ON secondsource.memory_readonly USING btree (field, verified_at);


--
-- Name: memory_readonly_one_fact; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX memory_readonly_one_fact ON secondsource.memory_readonly USING btree (subject, "left"(scope, 100), field, secondsource.compute_key_digest(scope,
CASE
    WHEN is_member THEN value
    ELSE NULL::text
END));


--
-- Name: memory_readonly_unconfirmed; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_readonly_unconfirmed ON secondsource.memory_readonly USING btree (field) WHERE unconfirmed;


--
-- Name: outage_one_per_field; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX outage_one_per_field ON secondsource.outage USING btree (system, COALESCE(field, ''::text));


--
-- Name: queue_deferred; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_deferred ON secondsource.queue USING btree (field, newer_than) WHERE (newer_than IS NOT NULL);


--
-- Name: queue_ready; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_ready ON secondsource.queue USING btree (field) WHERE (newer_than IS NULL);


--
-- Name: recheck_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX recheck_by_age ON secondsource.recheck USING btree (started_at);


--
-- Name: recheck_by_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX recheck_by_key ON secondsource.recheck USING btree (subject, "left"(scope, 100));


--
-- Name: recheck_by_readiness; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX recheck_by_readiness ON secondsource.recheck USING btree (field, newer_than, due_at);


--
-- Name: recheck_expedited; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX recheck_expedited ON secondsource.recheck USING btree (field, expedite_after) WHERE (expedite_after IS NOT NULL);


--
-- Name: refusal_count_by_hour; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX refusal_count_by_hour ON secondsource.refusal_count USING btree (hour, field, cause);


--
-- Name: reverification_request_by_field; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX reverification_request_by_field ON secondsource.reverification_request USING btree (field, is_forced);


--
-- Name: reverification_request_one_per_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX reverification_request_one_per_key ON secondsource.reverification_request USING btree (subject, "left"(scope, 100), field, secondsource.compute_long_name_digest(scope));


--
-- Name: review_case_by_closing; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX review_case_by_closing ON secondsource.review_case USING btree (closed_at);


--
-- Name: review_case_by_opening; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX review_case_by_opening ON secondsource.review_case USING btree (opened_at);


--
-- Name: review_case_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX review_case_by_subject ON secondsource.review_case USING btree (subject, "left"(scope, 100));


--
-- Name: review_case_one_per_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX review_case_one_per_key ON secondsource.review_case USING btree (subject, "left"(scope, 100), field, secondsource.compute_key_digest(scope,
CASE
    WHEN is_member THEN candidates[1]
    ELSE NULL::text
END)) WHERE ((closed_at IS NULL) AND (kind = 'key'::text));


--
-- Name: review_case_one_per_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX review_case_one_per_system ON secondsource.review_case USING btree (system, kind) WHERE ((closed_at IS NULL) AND (kind <> 'key'::text));


--
-- Name: review_case_queue; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX review_case_queue ON secondsource.review_case USING btree ((((NOT high_impact) AND (kind = 'key'::text))), queue_rank, case_id) WHERE (closed_at IS NULL);


--
-- Name: ruling_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ruling_by_subject ON secondsource.ruling USING btree (subject, "left"(scope, 100));


--
-- Name: scope_total_by_hour; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX scope_total_by_hour ON secondsource.scope_total USING btree (hour);


--
-- Name: scope_total_one_per_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX scope_total_one_per_key ON secondsource.scope_total USING btree (scope, hour, field, system, kind, reason_code, age_from) NULLS NOT DISTINCT;


--
-- Name: store_single_row; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX store_single_row ON secondsource.store USING btree ((true));


--
-- Name: tombstone_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX tombstone_by_subject ON secondsource.tombstone USING btree (subject, "left"(scope, 100));


--
-- Name: trust_example_by_field; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX trust_example_by_field ON secondsource.trust_example USING btree (field, asked_under);


--
-- Name: trust_model_by_field; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX trust_model_by_field ON secondsource.trust_model USING btree (field, fitted_at);


--
-- Name: trust_spot_checks; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX trust_spot_checks ON secondsource.trust_example USING btree (field, asked_under) WHERE (chance < (1)::double precision);


--
-- Name: trust_vote_by_example; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX trust_vote_by_example ON secondsource.trust_vote USING btree (ledger_id);


--
-- Name: unapplied_by_shard; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX unapplied_by_shard ON secondsource.unapplied USING btree (shard);


--
-- Name: unmatched_draft_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX unmatched_draft_by_age ON secondsource.unmatched_draft USING btree (accepted_at);


--
-- Name: unmatched_draft_by_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX unmatched_draft_by_key ON secondsource.unmatched_draft USING btree (subject, "left"(scope, 100));


--
-- Name: unsealed_input_by_block; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX unsealed_input_by_block ON secondsource.unsealed_input USING btree (table_name, first_id);


--
-- Name: ledger append_only; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON secondsource.ledger FOR EACH STATEMENT EXECUTE FUNCTION secondsource.refuse_change();


--
-- Name: ledger_link append_only; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON secondsource.ledger_link FOR EACH STATEMENT EXECUTE FUNCTION secondsource.refuse_change();


--
-- Name: ledger_seal append_only; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON secondsource.ledger_seal FOR EACH STATEMENT EXECUTE FUNCTION secondsource.refuse_change();


--
-- Name: memory_draft append_only; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON secondsource.memory_draft FOR EACH STATEMENT EXECUTE FUNCTION secondsource.refuse_change();


--
-- Name: ledger_seal append_seal_to_chain; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE CONSTRAINT TRIGGER append_seal_to_chain AFTER INSERT ON secondsource.ledger_seal DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION secondsource.append_seal_to_chain();


--
-- Name: ledger cancel_rechecks; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER cancel_rechecks AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION secondsource.cancel_rechecks();


--
-- Name: memory_readonly count_changed_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_changed_facts AFTER UPDATE ON secondsource.memory_readonly REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: ledger count_decisions; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_decisions AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_decisions();


--
-- Name: memory_readonly count_new_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_new_facts AFTER INSERT ON secondsource.memory_readonly REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: memory_readonly count_removed_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_removed_facts AFTER DELETE ON secondsource.memory_readonly REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: ledger enqueue_trust_examples; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER enqueue_trust_examples AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION secondsource.enqueue_trust_examples();


--
-- Name: lineage record_modified_block; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_modified_block BEFORE DELETE OR UPDATE ON secondsource.lineage FOR EACH ROW EXECUTE FUNCTION secondsource.record_modified_block('edge_id', '1024');


--
-- Name: memory_draft record_modified_block; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_modified_block BEFORE DELETE OR UPDATE ON secondsource.memory_draft FOR EACH ROW EXECUTE FUNCTION secondsource.record_modified_block('draft_id', '1024');


--
-- Name: trust_example record_modified_block; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_modified_block BEFORE DELETE OR UPDATE ON secondsource.trust_example FOR EACH ROW EXECUTE FUNCTION secondsource.record_modified_block('ledger_id', '1024');


--
-- Name: trust_model record_modified_block; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_modified_block BEFORE DELETE OR UPDATE ON secondsource.trust_model FOR EACH ROW EXECUTE FUNCTION secondsource.record_modified_block('version', '1');


--
-- Name: trust_vote record_modified_block; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_modified_block BEFORE DELETE OR UPDATE ON secondsource.trust_vote FOR EACH ROW EXECUTE FUNCTION secondsource.record_modified_block('ledger_id', '1024');


--
-- Name: lineage record_unsealed; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_unsealed AFTER INSERT ON secondsource.lineage REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.record_unsealed_lineage();


--
-- Name: memory_draft record_unsealed; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_unsealed AFTER INSERT ON secondsource.memory_draft REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.record_unsealed_memory_draft();


--
-- Name: trust_example record_unsealed; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_unsealed AFTER INSERT ON secondsource.trust_example REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.record_unsealed_trust_example();


--
-- Name: trust_model record_unsealed; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_unsealed AFTER INSERT ON secondsource.trust_model REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.record_unsealed_trust_model();


--
-- Name: trust_vote record_unsealed; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER record_unsealed AFTER INSERT ON secondsource.trust_vote REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.record_unsealed_trust_vote();


--
-- Name: ledger recount_scopes; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER recount_scopes AFTER UPDATE ON secondsource.ledger REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION secondsource.recount_scopes();


--
-- Name: field redefine_field_types; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER redefine_field_types AFTER INSERT OR DELETE OR UPDATE ON secondsource.field FOR EACH STATEMENT EXECUTE FUNCTION secondsource.redefine_field_types();


--
-- Name: pending_correction reseal_modified_blocks; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE CONSTRAINT TRIGGER reseal_modified_blocks AFTER INSERT ON secondsource.pending_correction DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION secondsource.reseal_modified_blocks();


--
-- Name: ledger seal_rows; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER seal_rows AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION secondsource.seal_rows();


--
-- Name: memory_readonly every_scope; Type: POLICY; Schema: secondsource; Owner: -
--

CREATE POLICY every_scope ON secondsource.memory_readonly FOR SELECT TO ss_revision_0002_answer, ss_revision_0002_promoter, ss_revision_0002_reviewer, ss_revision_0002_auditor USING (true);


--
-- Name: memory_readonly; Type: ROW SECURITY; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.memory_readonly ENABLE ROW LEVEL SECURITY;

--
-- Name: memory_readonly own_scope; Type: POLICY; Schema: secondsource; Owner: -
--

CREATE POLICY own_scope ON secondsource.memory_readonly FOR SELECT TO ss_revision_0002_scoped_answers USING (("right"((SESSION_USER)::text, 30) = "left"(encode(sha256(convert_to(scope, 'utf8'::name)), 'hex'::text), 30)));


--
-- Name: SCHEMA secondsource; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_answer;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_scoped_answers;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_writer;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_owners;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_promoter;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_reviewer;
GRANT USAGE ON SCHEMA secondsource TO ss_revision_0002_auditor;


--
-- Name: FUNCTION accept_single_claim(raw_subject text, claim_field text, claim_value text, raw_source_id text, raw_parent_ids text[], raw_scope text, claim_observed_at text, raw_claim_id text, canonical_value text, policy_version integer, claim_evidence text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.accept_single_claim(raw_subject text, claim_field text, claim_value text, raw_source_id text, raw_parent_ids text[], raw_scope text, claim_observed_at text, raw_claim_id text, canonical_value text, policy_version integer, claim_evidence text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.accept_single_claim(raw_subject text, claim_field text, claim_value text, raw_source_id text, raw_parent_ids text[], raw_scope text, claim_observed_at text, raw_claim_id text, canonical_value text, policy_version integer, claim_evidence text) TO ss_revision_0002_writer;


--
-- Name: FUNCTION acquire_intake_lock(policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.acquire_intake_lock(policy_version integer) FROM PUBLIC;


--
-- Name: FUNCTION acquire_pipeline_lock(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.acquire_pipeline_lock() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.acquire_pipeline_lock() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION acquire_planning_lock(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.acquire_planning_lock() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.acquire_planning_lock() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION acquire_training_lock(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.acquire_training_lock() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.acquire_training_lock() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION add_refusal_counts(fields text[], causes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.add_refusal_counts(fields text[], causes text[]) FROM PUBLIC;


--
-- Name: TABLE review_case; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.review_case TO ss_revision_0002_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.review_case TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.review_case TO ss_revision_0002_reviewer;


--
-- Name: COLUMN review_case.closed_at; Type: ACL; Schema: secondsource; Owner: -
--

GRANT UPDATE(closed_at) ON TABLE secondsource.review_case TO ss_revision_0002_promoter;


--
-- Name: FUNCTION adopt_held_values(hold secondsource.review_case, actor_name text, decision_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.adopt_held_values(hold secondsource.review_case, actor_name text, decision_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION alias_source(name text, alias text, only_scope text, has_ledger_rows boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.alias_source(name text, alias text, only_scope text, has_ledger_rows boolean) FROM PUBLIC;


--
-- Name: FUNCTION alias_source_in_lineage(name text, alias text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.alias_source_in_lineage(name text, alias text, only_scope text) FROM PUBLIC;


--
-- Name: FUNCTION match_plain_names(names text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.match_plain_names(names text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.match_plain_names(names text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION is_plain_name(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_plain_name(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.is_plain_name(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION normalize_complex_name(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.normalize_complex_name(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.normalize_complex_name(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION normalize_name(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.normalize_name(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.normalize_name(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION alias_source_in_policy(document jsonb, name text, alias text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.alias_source_in_policy(document jsonb, name text, alias text) FROM PUBLIC;


--
-- Name: FUNCTION alias_source_in_track_records(name text, alias text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.alias_source_in_track_records(name text, alias text, only_scope text) FROM PUBLIC;


--
-- Name: FUNCTION append_seal_to_chain(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.append_seal_to_chain() FROM PUBLIC;


--
-- Name: FUNCTION apply_demotions(ledger_ids bigint[], applied_at timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_demotions(ledger_ids bigint[], applied_at timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION apply_ledger(shards smallint[], fields text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_ledger(shards smallint[], fields text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.apply_ledger(shards smallint[], fields text[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION apply_promotions(ledger_ids bigint[], applied_at timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_promotions(ledger_ids bigint[], applied_at timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION apply_rate_limits(claim_numbers integer[], roots text[], scopes text[], OUT refused_numbers integer[], OUT causes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_rate_limits(claim_numbers integer[], roots text[], scopes text[], OUT refused_numbers integer[], OUT causes text[]) FROM PUBLIC;


--
-- Name: FUNCTION apply_reopenings(ledger_ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_reopenings(ledger_ids bigint[]) FROM PUBLIC;


--
-- Name: FUNCTION apply_side_effects(ledger_ids bigint[], applied_at timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_side_effects(ledger_ids bigint[], applied_at timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION are_plain_names(names text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.are_plain_names(names text[]) FROM PUBLIC;


--
-- Name: FUNCTION blank_source_texts(name text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.blank_source_texts(name text, only_scope text) FROM PUBLIC;


--
-- Name: TABLE memory_readonly; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_revision_0002_answer;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_revision_0002_scoped_answers;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION build_demotion_row(fact secondsource.memory_readonly, reason secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.build_demotion_row(fact secondsource.memory_readonly, reason secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.build_demotion_row(fact secondsource.memory_readonly, reason secondsource.reason_code) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION build_id_ranges(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.build_id_ranges(ids bigint[]) FROM PUBLIC;


--
-- Name: FUNCTION cancel_rechecks(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.cancel_rechecks() FROM PUBLIC;


--
-- Name: FUNCTION choose_source_lookup_plan(name_count integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.choose_source_lookup_plan(name_count integer) FROM PUBLIC;


--
-- Name: FUNCTION clear_value(subject text, field text, value text, scope text, policy_version integer, OUT accepted boolean, OUT reason text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.clear_value(subject text, field text, value text, scope text, policy_version integer, OUT accepted boolean, OUT reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.clear_value(subject text, field text, value text, scope text, policy_version integer, OUT accepted boolean, OUT reason text) TO ss_revision_0002_owners;


--
-- Name: TABLE policy; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.policy TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.policy TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.policy TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION get_policy_version(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_policy_version() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_policy_version() TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_policy_version() TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_policy_version() TO ss_revision_0002_auditor;


--
-- Name: TABLE case_view; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_view TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.case_view TO ss_revision_0002_reviewer;
GRANT SELECT ON TABLE secondsource.case_view TO ss_revision_0002_promoter;


--
-- Name: TABLE ledger; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger TO ss_revision_0002_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.ledger TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.ledger TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION close_cases(case_ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.close_cases(case_ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.close_cases(case_ids bigint[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION compact_canonical_value(canonical_value text, value text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compact_canonical_value(canonical_value text, value text) FROM PUBLIC;


--
-- Name: FUNCTION compute_batch_count(claim_count bigint, bytes_per_claim numeric, batch_size integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_batch_count(claim_count bigint, bytes_per_claim numeric, batch_size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.compute_batch_count(claim_count bigint, bytes_per_claim numeric, batch_size integer) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION compute_block_digest(of_table text, ids int8multirange, salt uuid); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_block_digest(of_table text, ids int8multirange, salt uuid) FROM PUBLIC;


--
-- Name: FUNCTION compute_keyed_digest(name text, inner_pad bytea, outer_pad bytea); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_keyed_digest(name text, inner_pad bytea, outer_pad bytea) FROM PUBLIC;


--
-- Name: FUNCTION compute_erasure_digest(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_erasure_digest(name text) FROM PUBLIC;


--
-- Name: FUNCTION compute_index_order(source_id text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_index_order(source_id text) FROM PUBLIC;


--
-- Name: FUNCTION compute_long_name_digest(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_long_name_digest(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.compute_long_name_digest(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.compute_long_name_digest(name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.compute_long_name_digest(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION compute_key_digest(scope text, member text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_key_digest(scope text, member text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.compute_key_digest(scope text, member text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.compute_key_digest(scope text, member text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.compute_key_digest(scope text, member text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION format_scoped_root(root text, scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.format_scoped_root(root text, scope text) FROM PUBLIC;


--
-- Name: FUNCTION format_account(root text, scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.format_account(root text, scope text) FROM PUBLIC;


--
-- Name: FUNCTION compute_rate_account(root text, scope text, hash_seed bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_rate_account(root text, scope text, hash_seed bigint) FROM PUBLIC;


--
-- Name: FUNCTION compute_root_hash(root text, scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_root_hash(root text, scope text) FROM PUBLIC;


--
-- Name: TABLE rate_limit_counter; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.rate_limit_counter TO ss_revision_0002_auditor;


--
-- Name: FUNCTION compute_window_end(stored secondsource.rate_limit_counter, new_window_end timestamp with time zone, call_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.compute_window_end(stored secondsource.rate_limit_counter, new_window_end timestamp with time zone, call_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION convert_to_lower_case(input text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.convert_to_lower_case(input text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.convert_to_lower_case(input text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION count_decisions(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_decisions() FROM PUBLIC;


--
-- Name: FUNCTION is_promotion(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_revision_0002_auditor;


--
-- Name: TABLE memory_draft; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_draft TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.memory_draft TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.memory_draft TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION count_drafts_by_source(only_source text, only_scope text, first_draft_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_drafts_by_source(only_source text, only_scope text, first_draft_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.count_drafts_by_source(only_source text, only_scope text, first_draft_id bigint) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION count_erasure(name text, only_scope text, OUT drafts bigint, OUT facts bigint, OUT decisions bigint, OUT renamed bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_erasure(name text, only_scope text, OUT drafts bigint, OUT facts bigint, OUT decisions bigint, OUT renamed bigint) FROM PUBLIC;


--
-- Name: FUNCTION count_facts(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_facts() FROM PUBLIC;


--
-- Name: FUNCTION is_compared_verdict(kind text, code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_compared_verdict(kind text, code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_compared_verdict(kind text, code secondsource.reason_code) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.is_compared_verdict(kind text, code secondsource.reason_code) TO ss_revision_0002_auditor;


--
-- Name: TABLE decision_change; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decision_change TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.decision_change TO ss_revision_0002_promoter;


--
-- Name: FUNCTION count_reads_in_change(change secondsource.decision_change); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_reads_in_change(change secondsource.decision_change) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.count_reads_in_change(change secondsource.decision_change) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.count_reads_in_change(change secondsource.decision_change) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION define_field_types(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.define_field_types() FROM PUBLIC;


--
-- Name: FUNCTION delete_expired_counters(start_account bigint, row_limit integer, OUT deleted_count integer, OUT last_account bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.delete_expired_counters(start_account bigint, row_limit integer, OUT deleted_count integer, OUT last_account bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.delete_expired_counters(start_account bigint, row_limit integer, OUT deleted_count integer, OUT last_account bigint) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION describe_name_error(cause text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.describe_name_error(cause text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.describe_name_error(cause text) TO ss_revision_0002_auditor;


--
-- Name: TABLE rate_rule; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.rate_rule TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.rate_rule TO ss_revision_0002_promoter;


--
-- Name: FUNCTION describe_rate_limit(rule_name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.describe_rate_limit(rule_name text) FROM PUBLIC;


--
-- Name: FUNCTION describe_refusal(cause text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.describe_refusal(cause text) FROM PUBLIC;


--
-- Name: FUNCTION desummarize_empty_ranges(of_index regclass, row_count integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.desummarize_empty_ranges(of_index regclass, row_count integer) FROM PUBLIC;


--
-- Name: FUNCTION digest_claim_id(scope text, claim_id text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.digest_claim_id(scope text, claim_id text) FROM PUBLIC;


--
-- Name: FUNCTION drop_erased_drafts(ids bigint[], shards smallint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.drop_erased_drafts(ids bigint[], shards smallint[]) FROM PUBLIC;


--
-- Name: FUNCTION get_shard_id(subject text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_shard_id(subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_shard_id(subject text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_shard_id(subject text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_shard_id(subject text) TO ss_revision_0002_auditor;


--
-- Name: TABLE queue; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.queue TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.queue TO ss_revision_0002_reviewer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.queue TO ss_revision_0002_promoter;


--
-- Name: FUNCTION enqueue_drafts(ids bigint[], newer_than timestamp with time zone[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enqueue_drafts(ids bigint[], newer_than timestamp with time zone[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.enqueue_drafts(ids bigint[], newer_than timestamp with time zone[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION enqueue_trust_examples(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enqueue_trust_examples() FROM PUBLIC;


--
-- Name: FUNCTION erase_keys(subjects text[], fields text[], scopes text[], only_scope text, OUT ledger_ids bigint[], OUT draft_count integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_keys(subjects text[], fields text[], scopes text[], only_scope text, OUT ledger_ids bigint[], OUT draft_count integer) FROM PUBLIC;


--
-- Name: FUNCTION erase_overdue(OUT key_count integer, OUT has_more boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_overdue(OUT key_count integer, OUT has_more boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.erase_overdue(OUT key_count integer, OUT has_more boolean) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION erase_scope_sources(only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_scope_sources(only_scope text) FROM PUBLIC;


--
-- Name: FUNCTION erase_subjects(name_digest bytea, erased_scope_digest bytea, name text, only_scope text, cause text, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_subjects(name_digest bytea, erased_scope_digest bytea, name text, only_scope text, cause text, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer) FROM PUBLIC;


--
-- Name: FUNCTION evaluate_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.evaluate_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION evaluate_until_stable(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], invalid_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.evaluate_until_stable(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], parent_ids text[], parent_claim_numbers integer[], invalid_numbers integer[], are_retractions boolean, OUT refused_numbers integer[], OUT causes text[], OUT retry_numbers integer[], OUT charged_numbers integer[], OUT roots text[], OUT root_scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION expire_facts(field_name text, cutoff timestamp with time zone, restoring_system text, max_count integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.expire_facts(field_name text, cutoff timestamp with time zone, restoring_system text, max_count integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.expire_facts(field_name text, cutoff timestamp with time zone, restoring_system text, max_count integer) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION find_relevant_ancestors(source_ids text[], scopes text[], new_parents jsonb, root_kinds text[], row_limit integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.find_relevant_ancestors(source_ids text[], scopes text[], new_parents jsonb, root_kinds text[], row_limit integer) FROM PUBLIC;


--
-- Name: FUNCTION get_claim_draft(source text, claim_scope text, claim text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_claim_draft(source text, claim_scope text, claim text) FROM PUBLIC;


--
-- Name: FUNCTION find_repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.find_repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skipped_numbers integer[], isolated_numbers integer[], are_retractions boolean) FROM PUBLIC;


--
-- Name: FUNCTION flag_erased_names(raw_names text[], names text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.flag_erased_names(raw_names text[], names text[], scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION forget_trust_examples(ledger_ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.forget_trust_examples(ledger_ids bigint[]) FROM PUBLIC;


--
-- Name: FUNCTION format_ledger_row(entry secondsource.ledger); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.format_ledger_row(entry secondsource.ledger) FROM PUBLIC;


--
-- Name: FUNCTION matches_scope(row_scope text, scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.matches_scope(row_scope text, scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.matches_scope(row_scope text, scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.matches_scope(row_scope text, scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.matches_scope(row_scope text, scope text) TO ss_revision_0002_auditor;


--
-- Name: TABLE lineage; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.lineage TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.lineage TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.lineage TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION get_parents(child text, claim_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_parents(child text, claim_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_parents(child text, claim_scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_parents(child text, claim_scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_parents(child text, claim_scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_ancestor_edges(source_ids text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_ancestor_edges(source_ids text[], scopes text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_ancestor_edges(source_ids text[], scopes text[]) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_ancestor_edges(source_ids text[], scopes text[]) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_ancestor_edges(source_ids text[], scopes text[]) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_basis_rank(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_basis_rank(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_basis_rank(code secondsource.reason_code) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_basis_rank(code secondsource.reason_code) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_basis_rank(code secondsource.reason_code) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_block_seal(of_table text, first_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_block_seal(of_table text, first_id bigint) FROM PUBLIC;


--
-- Name: TABLE blocked_source; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.blocked_source TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.blocked_source TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.blocked_source TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION get_blocked_source_errors(source text, claim_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_blocked_source_errors(source text, claim_scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_bound_scope(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_bound_scope() FROM PUBLIC;


--
-- Name: FUNCTION get_read_age_buckets(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_read_age_buckets() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_read_age_buckets() TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_read_age_buckets() TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_bucket_start(bucket integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_bucket_start(bucket integer) FROM PUBLIC;


--
-- Name: FUNCTION get_fact(of_subject text, of_field text, of_scope text, of_value text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text, of_value text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_auditor;


--
-- Name: TABLE held_fact; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.held_fact TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.held_fact TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.held_fact TO ss_revision_0002_reviewer;


--
-- Name: TABLE tombstone; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.tombstone TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.tombstone TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.tombstone TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION get_case_version(of_case secondsource.review_case); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_case_version(of_case secondsource.review_case) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_case_version(of_case secondsource.review_case) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_case_version(of_case secondsource.review_case) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_case_error(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, is_bulk boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_case_error(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, is_bulk boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_case_error(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, is_bulk boolean) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_case_error(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, is_bulk boolean) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_child_edges(parents text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_child_edges(parents text[]) FROM PUBLIC;


--
-- Name: FUNCTION has_invisible_character(input text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.has_invisible_character(input text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.has_invisible_character(input text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_name_error(label text, name text, is_plain boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_name_error(label text, name text, is_plain boolean) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_claim_error(source_id text, is_plain boolean, is_erased boolean, route text, observed_at text, claim_id text, evidence text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_claim_error(source_id text, is_plain boolean, is_erased boolean, route text, observed_at text, claim_id text, evidence text) FROM PUBLIC;


--
-- Name: FUNCTION get_decision(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_decision(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_decision(code secondsource.reason_code) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_decision(code secondsource.reason_code) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_decision(code secondsource.reason_code) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_scope_error(scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_scope_error(scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_scope_error(scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_scope_access_error(scope text, bound_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_scope_access_error(scope text, bound_scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_entry_error(subject text, is_plain boolean, is_erased boolean, route text, value text, scope text, bound_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_entry_error(subject text, is_plain boolean, is_erased boolean, route text, value text, scope text, bound_scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_erased_names(names text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_erased_names(names text[], scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION get_fact(of_subject text, of_field text, of_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_fact(of_subject text, of_field text, of_scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_field_rules(of_field text, of_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_field_rules(of_field text, of_version integer) FROM PUBLIC;


--
-- Name: FUNCTION get_field_types(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_field_types() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_field_types() TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.get_field_types() TO ss_revision_0002_scoped_answers;


--
-- Name: FUNCTION get_last_case_view(of_case bigint, reviewer_name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_last_case_view(of_case bigint, reviewer_name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_last_case_view(of_case bigint, reviewer_name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_last_case_view(of_case bigint, reviewer_name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_ledger_ids_naming_source(name text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_ledger_ids_naming_source(name text, only_scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_ledger_rows(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_ledger_rows(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_ledger_rows(ids bigint[]) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_ledger_rows(ids bigint[]) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_ledger_rows(ids bigint[]) TO ss_revision_0002_auditor;


--
-- Name: TABLE store; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.store TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.store TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.store TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION get_lock_key(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_lock_key(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_lock_key(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_lock_key(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_member(field text, value text, set_fields text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_member(field text, value text, set_fields text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_member(field text, value text, set_fields text[]) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_member(field text, value text, set_fields text[]) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_member(field text, value text, set_fields text[]) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_open_case_id(of_subject text, of_field text, of_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_open_case_id(of_subject text, of_field text, of_scope text, of_value text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_provenance_error(route text, is_root boolean, has_parent boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_provenance_error(route text, is_root boolean, has_parent boolean) FROM PUBLIC;


--
-- Name: FUNCTION get_rate_account(root text, scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_rate_account(root text, scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_read_age_bucket(decided_at timestamp with time zone, read_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_read_age_bucket(decided_at timestamp with time zone, read_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION get_reopen_error(of_case_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_reopen_error(of_case_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_reopen_error(of_case_id bigint) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_reopen_error(of_case_id bigint) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION policy_names_source(document jsonb, name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.policy_names_source(document jsonb, name text) FROM PUBLIC;


--
-- Name: FUNCTION get_scopes_holding(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_scopes_holding(name text) FROM PUBLIC;


--
-- Name: FUNCTION get_source_kind(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_source_kind(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_source_kind(name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.get_source_kind(name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.get_source_kind(name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_spot_check_secret(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_spot_check_secret() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.get_spot_check_secret() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION has_subject(subject text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.has_subject(subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.has_subject(subject text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.has_subject(subject text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.has_subject(subject text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION get_subjects_in_scope(only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_subjects_in_scope(only_scope text) FROM PUBLIC;


--
-- Name: FUNCTION get_used_count(stored secondsource.rate_limit_counter, call_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.get_used_count(stored secondsource.rate_limit_counter, call_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION insert_assertions(owner text, subjects text[], fields text[], new_values text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.insert_assertions(owner text, subjects text[], fields text[], new_values text[], scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION insert_edges(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.insert_edges(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[]) FROM PUBLIC;


--
-- Name: FUNCTION insert_reopening_rows(closed secondsource.review_case, actor_name text, note text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.insert_reopening_rows(closed secondsource.review_case, actor_name text, note text) FROM PUBLIC;


--
-- Name: FUNCTION is_block_intact(of_table text, of_first_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_block_intact(of_table text, of_first_id bigint) FROM PUBLIC;


--
-- Name: FUNCTION is_draft_promoted(evaluation secondsource.ledger); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_draft_promoted(evaluation secondsource.ledger) FROM PUBLIC;


--
-- Name: FUNCTION is_draft_settled(draft_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_draft_settled(draft_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_draft_settled(draft_id bigint) TO ss_revision_0002_writer;


--
-- Name: FUNCTION is_human_verdict(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_human_verdict(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_human_verdict(code secondsource.reason_code) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION is_in_scope(row_scope text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_in_scope(row_scope text, only_scope text) FROM PUBLIC;


--
-- Name: TABLE case_resolution; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_resolution TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.case_resolution TO ss_revision_0002_reviewer;
GRANT SELECT ON TABLE secondsource.case_resolution TO ss_revision_0002_promoter;


--
-- Name: FUNCTION is_undone_ruling(detail jsonb, decided_at timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_undone_ruling(detail jsonb, decided_at timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_undone_ruling(detail jsonb, decided_at timestamp with time zone) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.is_undone_ruling(detail jsonb, decided_at timestamp with time zone) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.is_undone_ruling(detail jsonb, decided_at timestamp with time zone) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION is_unread_since(fact secondsource.memory_readonly, started_at timestamp with time zone, unavailable_fields text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_unread_since(fact secondsource.memory_readonly, started_at timestamp with time zone, unavailable_fields text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_unread_since(fact secondsource.memory_readonly, started_at timestamp with time zone, unavailable_fields text[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION list_case_history(of_case secondsource.review_case); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_case_history(of_case secondsource.review_case) FROM PUBLIC;


--
-- Name: TABLE field; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.field TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.field TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.field TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION list_set_fields(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_set_fields() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_set_fields() TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.list_set_fields() TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.list_set_fields() TO ss_revision_0002_auditor;


--
-- Name: FUNCTION list_excess_members(subjects text[], fields text[], scopes text[], new_values text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_excess_members(subjects text[], fields text[], scopes text[], new_values text[]) FROM PUBLIC;


--
-- Name: FUNCTION list_facts_before_ruling(of_case secondsource.review_case); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_facts_before_ruling(of_case secondsource.review_case) FROM PUBLIC;


--
-- Name: TABLE memory_quarantine; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION list_removed_field_facts(field_name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_removed_field_facts(field_name text) FROM PUBLIC;


--
-- Name: FUNCTION list_field_facts(field_name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_field_facts(field_name text) FROM PUBLIC;


--
-- Name: FUNCTION list_fields(OUT policy_version integer, OUT fields jsonb); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) TO ss_revision_0002_owners;


--
-- Name: TABLE reverification_request; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reverification_request TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.reverification_request TO ss_revision_0002_promoter;


--
-- Name: FUNCTION list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION list_filtered_facts(field_names text[], cadences interval[], selection text, only_subject text, scopes text[], verified_from timestamp with time zone, verified_before timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_filtered_facts(field_names text[], cadences interval[], selection text, only_subject text, scopes text[], verified_from timestamp with time zone, verified_before timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_filtered_facts(field_names text[], cadences interval[], selection text, only_subject text, scopes text[], verified_from timestamp with time zone, verified_before timestamp with time zone) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION list_overdue_keys(of_field text, retention interval, batch_size integer, OUT last_draft_id bigint, OUT last_ledger_id bigint, OUT scanned_count bigint, OUT subjects text[], OUT scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_overdue_keys(of_field text, retention interval, batch_size integer, OUT last_draft_id bigint, OUT last_ledger_id bigint, OUT scanned_count bigint, OUT subjects text[], OUT scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION list_ready_fields(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_ready_fields() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_ready_fields() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION list_queued_fields(systems text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_queued_fields(systems text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_queued_fields(systems text[]) TO ss_revision_0002_promoter;


--
-- Name: TABLE last_run; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.last_run TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.last_run TO ss_revision_0002_promoter;


--
-- Name: TABLE read_batch; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.read_batch TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.read_batch TO ss_revision_0002_promoter;


--
-- Name: FUNCTION list_recent_passes(sample_size integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_recent_passes(sample_size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_recent_passes(sample_size integer) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.list_recent_passes(sample_size integer) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION list_revocations(only_source text, only_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_revocations(only_source text, only_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_revocations(only_source text, only_scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION lock_store(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.lock_store() FROM PUBLIC;


--
-- Name: FUNCTION make_alias(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.make_alias(name text) FROM PUBLIC;


--
-- Name: FUNCTION merge_totals(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.merge_totals() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.merge_totals() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION normalize_names(raw_names text[], OUT names text[], OUT are_plain boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.normalize_names(raw_names text[], OUT names text[], OUT are_plain boolean) FROM PUBLIC;


--
-- Name: FUNCTION trim_whitespace(input text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.trim_whitespace(input text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.trim_whitespace(input text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION normalize_scope(scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.normalize_scope(scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.normalize_scope(scope text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION notify_worker(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.notify_worker() FROM PUBLIC;


--
-- Name: FUNCTION prepare_parents(raw_parent_ids text[], claim_numbers integer[], scopes text[], OUT parent_ids text[], OUT causes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.prepare_parents(raw_parent_ids text[], claim_numbers integer[], scopes text[], OUT parent_ids text[], OUT causes text[]) FROM PUBLIC;


--
-- Name: FUNCTION quarantine_drafts(draft_ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.quarantine_drafts(draft_ids bigint[]) FROM PUBLIC;


--
-- Name: TABLE case_read; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_read TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.case_read TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION record_case_reads(reads_json jsonb); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_case_reads(reads_json jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_case_reads(reads_json jsonb) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION record_case_view(of_case bigint, reviewer_name text, shown_size bigint, shown_mark bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_case_view(of_case bigint, reviewer_name text, shown_size bigint, shown_mark bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_case_view(of_case bigint, reviewer_name text, shown_size bigint, shown_mark bigint) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, evidence text, is_retraction boolean, is_unattributed boolean, OUT accepted boolean, OUT reason text, OUT draft_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, evidence text, is_retraction boolean, is_unattributed boolean, OUT accepted boolean, OUT reason text, OUT draft_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, evidence text, is_retraction boolean, is_unattributed boolean, OUT accepted boolean, OUT reason text, OUT draft_id bigint) TO ss_revision_0002_writer;


--
-- Name: FUNCTION record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer, parent_ids text[], parent_claim_numbers integer[], evidence_texts text[], returns_draft_ids boolean, are_retractions boolean, are_unattributed boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer, parent_ids text[], parent_claim_numbers integer[], evidence_texts text[], returns_draft_ids boolean, are_retractions boolean, are_unattributed boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer, parent_ids text[], parent_claim_numbers integer[], evidence_texts text[], returns_draft_ids boolean, are_retractions boolean, are_unattributed boolean) TO ss_revision_0002_writer;


--
-- Name: FUNCTION record_client_refusals(fields text[], causes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_client_refusals(fields text[], causes text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_client_refusals(fields text[], causes text[]) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.record_client_refusals(fields text[], causes text[]) TO ss_revision_0002_owners;


--
-- Name: FUNCTION record_lineage(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_lineage(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_lineage(source_ids text[], scopes text[], parent_ids text[], parent_claim_numbers integer[]) TO ss_revision_0002_writer;


--
-- Name: FUNCTION record_modified_block(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_modified_block() FROM PUBLIC;


--
-- Name: FUNCTION record_refusals(fields text[], claim_numbers integer[], causes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_refusals(fields text[], claim_numbers integer[], causes text[]) FROM PUBLIC;


--
-- Name: FUNCTION record_retraction(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, canonical_value text, policy_version integer, evidence text, OUT accepted boolean, OUT reason text, OUT draft_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_retraction(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, canonical_value text, policy_version integer, evidence text, OUT accepted boolean, OUT reason text, OUT draft_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_retraction(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, canonical_value text, policy_version integer, evidence text, OUT accepted boolean, OUT reason text, OUT draft_id bigint) TO ss_revision_0002_writer;


--
-- Name: FUNCTION record_sources(source_ids text[], parent_ids text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[], scopes text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[], scopes text[]) TO ss_revision_0002_writer;


--
-- Name: FUNCTION record_system_ruling(of_case secondsource.review_case, approves boolean, actor_name text, note text, decision_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_system_ruling(of_case secondsource.review_case, approves boolean, actor_name text, note text, decision_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION record_unchanged_facts(subjects text[], fields text[], scopes text[], fact_values text[], keeps_fact boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unchanged_facts(subjects text[], fields text[], scopes text[], fact_values text[], keeps_fact boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_unchanged_facts(subjects text[], fields text[], scopes text[], fact_values text[], keeps_fact boolean) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION record_unsealed_lineage(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unsealed_lineage() FROM PUBLIC;


--
-- Name: FUNCTION record_unsealed_memory_draft(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unsealed_memory_draft() FROM PUBLIC;


--
-- Name: FUNCTION record_unsealed_trust_example(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unsealed_trust_example() FROM PUBLIC;


--
-- Name: FUNCTION record_unsealed_trust_model(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unsealed_trust_model() FROM PUBLIC;


--
-- Name: FUNCTION record_unsealed_trust_vote(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_unsealed_trust_vote() FROM PUBLIC;


--
-- Name: FUNCTION record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer) TO ss_revision_0002_owners;


--
-- Name: FUNCTION recount_scopes(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.recount_scopes() FROM PUBLIC;


--
-- Name: FUNCTION redefine_field_types(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.redefine_field_types() FROM PUBLIC;


--
-- Name: FUNCTION refresh_statistics(table_name regclass); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.refresh_statistics(table_name regclass) FROM PUBLIC;


--
-- Name: TABLE budget_use; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.budget_use TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.budget_use TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.budget_use TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION refund_budget(of_use_id bigint, key_count integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.refund_budget(of_use_id bigint, key_count integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.refund_budget(of_use_id bigint, key_count integer) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.refund_budget(of_use_id bigint, key_count integer) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION refuse_change(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.refuse_change() FROM PUBLIC;


--
-- Name: FUNCTION release_batches(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.release_batches(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.release_batches(ids bigint[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION release_removed_facts(of_subject text, of_field text, of_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.release_removed_facts(of_subject text, of_field text, of_scope text) FROM PUBLIC;


--
-- Name: FUNCTION reopen_case(case_id bigint, reviewer_name text, note text, OUT error_code text, OUT removed_values text[], OUT restored_values text[], OUT unsupported_values text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.reopen_case(case_id bigint, reviewer_name text, note text, OUT error_code text, OUT removed_values text[], OUT restored_values text[], OUT unsupported_values text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.reopen_case(case_id bigint, reviewer_name text, note text, OUT error_code text, OUT removed_values text[], OUT restored_values text[], OUT unsupported_values text[]) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION request_notification(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.request_notification() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.request_notification() TO ss_revision_0002_promoter;


--
-- Name: FUNCTION request_reverification(subject text, field text, scope text, OUT accepted boolean, OUT reason text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.request_reverification(subject text, field text, scope text, OUT accepted boolean, OUT reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.request_reverification(subject text, field text, scope text, OUT accepted boolean, OUT reason text) TO ss_revision_0002_writer;


--
-- Name: FUNCTION reseal_modified_blocks(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.reseal_modified_blocks() FROM PUBLIC;


--
-- Name: TABLE recheck; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.recheck TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.recheck TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.recheck TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION restart_backoff(field_names text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.restart_backoff(field_names text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.restart_backoff(field_names text[]) TO ss_revision_0002_promoter;


--
-- Name: TABLE batch; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.batch TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.batch TO ss_revision_0002_promoter;


--
-- Name: TABLE read_window; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.read_window TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.read_window TO ss_revision_0002_promoter;


--
-- Name: FUNCTION reset_after_hold(of_system text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.reset_after_hold(of_system text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.reset_after_hold(of_system text) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION resolve_cases(decisions_json jsonb, reviewer_name text, note text, is_bulk boolean, policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_cases(decisions_json jsonb, reviewer_name text, note text, is_bulk boolean, policy_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.resolve_cases(decisions_json jsonb, reviewer_name text, note text, is_bulk boolean, policy_version integer) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION resolve_hold(hold secondsource.review_case, approves boolean, actor_name text, decision_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_hold(hold secondsource.review_case, approves boolean, actor_name text, decision_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION resolve_keys(decisions secondsource.case_decision[], actor_name text, note text, decision_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_keys(decisions secondsource.case_decision[], actor_name text, note text, decision_time timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION resolve_scope(scope text, bound_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_scope(scope text, bound_scope text) FROM PUBLIC;


--
-- Name: FUNCTION resolve_scopes(scopes text[], claim_count integer, bound_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_scopes(scopes text[], claim_count integer, bound_scope text) FROM PUBLIC;


--
-- Name: TABLE draft_awaiting_quorum; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.draft_awaiting_quorum TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.draft_awaiting_quorum TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.draft_awaiting_quorum TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION resume_drafts_awaiting_quorum(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resume_drafts_awaiting_quorum(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.resume_drafts_awaiting_quorum(ids bigint[]) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION retract_fact(subject text, field text, value text, reviewer_name text, scope text, note text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.retract_fact(subject text, field text, value text, reviewer_name text, scope text, note text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.retract_fact(subject text, field text, value text, reviewer_name text, scope text, note text) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION retract_facts(of_subject text, of_field text, of_scope text, of_value text, actor_name text, note text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.retract_facts(of_subject text, of_field text, of_scope text, of_value text, actor_name text, note text) FROM PUBLIC;


--
-- Name: FUNCTION rewrite_ledger_rows(blanked_ids bigint[], aliased_ids bigint[], name text, alias text, erasing_actor text, erasure_detail jsonb); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.rewrite_ledger_rows(blanked_ids bigint[], aliased_ids bigint[], name text, alias text, erasing_actor text, erasure_detail jsonb) FROM PUBLIC;


--
-- Name: FUNCTION seal_new_inputs(of_table text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.seal_new_inputs(of_table text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.seal_new_inputs(of_table text) TO ss_revision_0002_promoter;


--
-- Name: FUNCTION seal_rows(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.seal_rows() FROM PUBLIC;


--
-- Name: FUNCTION select_rate_rule(root text, rule_names text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.select_rate_rule(root text, rule_names text[]) FROM PUBLIC;


--
-- Name: FUNCTION spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval) TO ss_revision_0002_reviewer;


--
-- Name: FUNCTION trace_claim_range(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer, first_number integer, last_number integer, OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[], OUT is_over_limit boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.trace_claim_range(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer, first_number integer, last_number integer, OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[], OUT is_over_limit boolean) FROM PUBLIC;


--
-- Name: FUNCTION trace_claim_ranges(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.trace_claim_ranges(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], row_limit integer) FROM PUBLIC;


--
-- Name: FUNCTION trace_claims(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.trace_claims(source_ids text[], scopes text[], fields text[], parent_ids text[], parent_claim_numbers integer[], skipped_numbers integer[], isolated_numbers integer[], OUT refused_numbers integer[], OUT causes text[], OUT claim_numbers integer[], OUT roots text[], OUT root_scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION truncate_to_hour(input_time timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.truncate_to_hour(input_time timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.truncate_to_hour(input_time timestamp with time zone) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.truncate_to_hour(input_time timestamp with time zone) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION validate_name(label text, name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.validate_name(label text, name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_answer;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_scoped_answers;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_writer;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_owners;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_promoter;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_reviewer;
GRANT ALL ON FUNCTION secondsource.validate_name(label text, name text) TO ss_revision_0002_auditor;


--
-- Name: FUNCTION wait_until_settled(draft_id bigint, timeout interval); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.wait_until_settled(draft_id bigint, timeout interval) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.wait_until_settled(draft_id bigint, timeout interval) TO ss_revision_0002_writer;


--
-- Name: FUNCTION write_block_seals(table_names text[], first_ids bigint[], cause_id bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.write_block_seals(table_names text[], first_ids bigint[], cause_id bigint) FROM PUBLIC;


--
-- Name: TABLE acknowledgement; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.acknowledgement TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.acknowledgement TO ss_revision_0002_promoter;


--
-- Name: TABLE alembic_version; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.alembic_version TO ss_revision_0002_auditor;


--
-- Name: TABLE alert; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.alert TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.alert TO ss_revision_0002_promoter;


--
-- Name: TABLE arrival; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.arrival TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.arrival TO ss_revision_0002_promoter;


--
-- Name: TABLE arrivals_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.arrivals_by_hour TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.arrivals_by_hour TO ss_revision_0002_promoter;


--
-- Name: TABLE audit_checkpoint; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.audit_checkpoint TO ss_revision_0002_auditor;
GRANT SELECT,UPDATE ON TABLE secondsource.audit_checkpoint TO ss_revision_0002_promoter;


--
-- Name: TABLE budget_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.budget_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE case_row; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_row TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.case_row TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.case_row TO ss_revision_0002_reviewer;


--
-- Name: TABLE chain_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.chain_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE decision_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decision_total TO ss_revision_0002_auditor;


--
-- Name: TABLE decisions; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.decisions TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.decisions TO ss_revision_0002_reviewer;


--
-- Name: TABLE scope_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.scope_total TO ss_revision_0002_auditor;


--
-- Name: TABLE decisions_by_scope; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions_by_scope TO ss_revision_0002_auditor;


--
-- Name: TABLE decisions_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions_by_hour TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.decisions_by_hour TO ss_revision_0002_promoter;


--
-- Name: TABLE decisions_over_scopes; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions_over_scopes TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.decisions_over_scopes TO ss_revision_0002_promoter;


--
-- Name: TABLE drafts; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.drafts TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.drafts TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.drafts TO ss_revision_0002_reviewer;


--
-- Name: TABLE erased_subject; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.erased_subject TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.erased_subject TO ss_revision_0002_promoter;


--
-- Name: TABLE export_version; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.export_version TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.export_version TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.export_version TO ss_revision_0002_reviewer;


--
-- Name: TABLE fact_change; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.fact_change TO ss_revision_0002_auditor;


--
-- Name: TABLE fact_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.fact_total TO ss_revision_0002_auditor;


--
-- Name: TABLE facts_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.facts_by_hour TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.facts_by_hour TO ss_revision_0002_promoter;


--
-- Name: TABLE failing_check; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.failing_check TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.failing_check TO ss_revision_0002_promoter;


--
-- Name: TABLE input_salt; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.input_salt TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.input_salt TO ss_revision_0002_promoter;


--
-- Name: TABLE intake_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.intake_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE ledger_link; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger_link TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.ledger_link TO ss_revision_0002_promoter;


--
-- Name: TABLE ledger_seal; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger_seal TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.ledger_seal TO ss_revision_0002_promoter;


--
-- Name: TABLE login_scope; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.login_scope TO ss_revision_0002_auditor;


--
-- Name: TABLE low_match_rate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.low_match_rate TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.low_match_rate TO ss_revision_0002_promoter;


--
-- Name: TABLE modified_block; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.modified_block TO ss_revision_0002_auditor;


--
-- Name: TABLE normalized_digest; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.normalized_digest TO ss_revision_0002_auditor;


--
-- Name: TABLE outage; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.outage TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.outage TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.outage TO ss_revision_0002_reviewer;


--
-- Name: TABLE owner_login; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.owner_login TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.owner_login TO ss_revision_0002_promoter;


--
-- Name: TABLE partition_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.partition_total TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.partition_total TO ss_revision_0002_promoter;


--
-- Name: TABLE pending_count; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_count TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.pending_count TO ss_revision_0002_promoter;


--
-- Name: TABLE pending_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_total TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.pending_total TO ss_revision_0002_promoter;


--
-- Name: TABLE pending_by_day; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_by_day TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.pending_by_day TO ss_revision_0002_promoter;


--
-- Name: TABLE pending_correction; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_correction TO ss_revision_0002_auditor;


--
-- Name: TABLE pipeline_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pipeline_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE planning_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.planning_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE read_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.read_total TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.read_total TO ss_revision_0002_promoter;


--
-- Name: TABLE reads_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reads_by_hour TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.reads_by_hour TO ss_revision_0002_promoter;


--
-- Name: TABLE refusal_count; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.refusal_count TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.refusal_count TO ss_revision_0002_promoter;


--
-- Name: TABLE reported_partition; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reported_partition TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.reported_partition TO ss_revision_0002_promoter;


--
-- Name: TABLE retention_checkpoint; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.retention_checkpoint TO ss_revision_0002_auditor;


--
-- Name: TABLE reverted_export; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reverted_export TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.reverted_export TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.reverted_export TO ss_revision_0002_reviewer;


--
-- Name: TABLE reviewer_token; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reviewer_token TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.reviewer_token TO ss_revision_0002_reviewer;
GRANT SELECT ON TABLE secondsource.reviewer_token TO ss_revision_0002_promoter;


--
-- Name: TABLE reviews_by_week; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reviews_by_week TO ss_revision_0002_auditor;


--
-- Name: TABLE root_kind; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.root_kind TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.root_kind TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.root_kind TO ss_revision_0002_reviewer;


--
-- Name: TABLE ruling; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ruling TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.ruling TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.ruling TO ss_revision_0002_reviewer;


--
-- Name: TABLE seal_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.seal_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE served; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.served TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.served TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.served TO ss_revision_0002_reviewer;


--
-- Name: TABLE shard; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.shard TO ss_revision_0002_auditor;


--
-- Name: TABLE totals_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.totals_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE trust_example; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_example TO ss_revision_0002_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_example TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.trust_example TO ss_revision_0002_reviewer;


--
-- Name: TABLE trust_field; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_field TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.trust_field TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.trust_field TO ss_revision_0002_reviewer;


--
-- Name: TABLE trust_inbox; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_inbox TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.trust_inbox TO ss_revision_0002_promoter;


--
-- Name: TABLE trust_lock; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_lock TO ss_revision_0002_auditor;


--
-- Name: TABLE trust_model; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_model TO ss_revision_0002_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_model TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.trust_model TO ss_revision_0002_reviewer;


--
-- Name: TABLE trust_vote; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_vote TO ss_revision_0002_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_vote TO ss_revision_0002_promoter;


--
-- Name: TABLE unapplied; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.unapplied TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.unapplied TO ss_revision_0002_promoter;


--
-- Name: TABLE unmatched_draft; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.unmatched_draft TO ss_revision_0002_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.unmatched_draft TO ss_revision_0002_promoter;
GRANT SELECT ON TABLE secondsource.unmatched_draft TO ss_revision_0002_reviewer;


--
-- Name: TABLE unsealed_input; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.unsealed_input TO ss_revision_0002_auditor;
GRANT SELECT ON TABLE secondsource.unsealed_input TO ss_revision_0002_promoter;


--
-- PostgreSQL database dump complete
--


