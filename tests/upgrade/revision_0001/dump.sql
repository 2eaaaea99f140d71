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

COMMENT ON SCHEMA secondsource IS 'secondsource store, revision 1';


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
	unconfirmed text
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
    'NEEDS_REVIEW_MASS_DEMOTION'
);


--
-- Name: accept_plain_claim(text, text, text, text, text[], text, text, text, text, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.accept_plain_claim(claim_subject text, claim_field text, claim_value text, source text, parents text[], claim_scope text, observed text, claim text, canonical_value text, parsed_under integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
    parent text := parents[1];
    line text[] := array[source];
    link text := source;
    above text[];
    root text := '';
    is_new_edge boolean := false;
    known record;
    rule record;
    account_id bigint;
    moment timestamptz;
begin
    if cardinality(parents) > 1 or length(observed) > 512 or length(claim) > 512 or name_fault('source', source) is not null
       or cardinality(parents) = 1 and name_fault('parent', parent) is not null then
        return false;
    end if;
    lock table intake_gate in row share mode;

    -- Up a short single line of ancestors, with at most one root on it.
    loop
        above := array(select parent_id from lineage where source_id = link);
        if link = source and parent is not null and parent <> all (above) then
            is_new_edge := true;
            above := above || parent;
        end if;
        exit when above = '{}';
        if cardinality(above) > 1 or above && line or cardinality(line) > 8 then
            return false;
        end if;
        link := above[1];
        line := line || link;
    end loop;

    select route, (select version from policy order by version desc limit 1), array(select kind from root_kind) as kinds,
           exists (select from closed_source where source_id = any (line)) as is_closed,
           exists (select from erased_subject) as any_erased
    into known from field where name = claim_field;
    foreach link in array line loop
        if kind_of(link) = any (known.kinds) then
            if root <> '' then
                return false;
            end if;
            root := link;
        end if;
    end loop;
    if known.is_closed or parsed_under <> known.version or known.route = 'authoritative'
       or known.route = 'corroborate' and root = '' and cardinality(line) = 1
       or entry_fault(claim_subject, known.route, claim_value, claim_scope, '{}') is not null then
        return false;
    end if;
    if known.any_erased then
        if erased_among(line || claim_subject) <> '{}' then
            return false;
        end if;
    end if;
    if claim <> '' then
        perform from memory_draft where source_id = source and left(claim_id, 100) = left(claim, 100) and claim_id = claim;
        if found then
            return false;
        end if;
    end if;

    moment := clock_timestamp();
    -- A source sorts after its kind, and that after the default.
    select allowed, period, (select hash_seed from store) into rule from rate_rule
    where applies_to = any (array[root, kind_of(root), '']) order by applies_to desc limit 1;
    if rule.allowed is not null then
        account_id := hashtextextended(coalesce(nullif(root, ''), 'login ' || session_user), rule.hash_seed);
        insert into rate_use as use (account, window_ends, allowed, used)
        values (account_id, moment + rule.period, rule.allowed, 1)
        on conflict (account) do update set
            used = 1 + case when use.window_ends > moment then use.used else 0 end,
            window_ends = case when use.window_ends > moment then least(use.window_ends, excluded.window_ends)
                               else excluded.window_ends end,
            allowed = excluded.allowed
        where use.used < excluded.allowed or use.window_ends <= moment;
        if not found then
            return false;
        end if;
    end if;
    if is_new_edge then
        insert into lineage (source_id, parent_id) values (source, parent);
    end if;
    with draft as (
        insert into memory_draft (accepted_at, turn, subject, field, scope, value, source_id, canonical, observed_at, claim_id)
        values (
            clock_timestamp(), hashtext(root) & 32767, claim_subject, claim_field, coalesce(claim_scope, ''), claim_value,
            source, nullif(nullif(left(canonical_value, 8192), ''), claim_value), nullif(observed, ''), nullif(claim, '')
        )
        returning draft_id, accepted_at
    )
    insert into queue (field, shard, accepted_at, is_new, draft_ids)
    select claim_field, shard_of(claim_subject), accepted_at, true, array[draft_id] from draft;
    return true;
end $$;


--
-- Name: age_edges(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.age_edges() RETURNS double precision[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '{0,1,10,60,300,900,1800,3600,7200,14400,21600,43200,86400,172800,345600,604800,1209600,2592000}'::double precision[];


--
-- Name: apply_demotions(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_demotions(ids bigint[], moment timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    with removed as (
        delete from memory_readonly as fact using ledger_rows(ids) as demotion
        where fact.subject = demotion.subject and left(fact.scope, 100) = left(demotion.scope, 100)
          and fact.field = demotion.field and fact.scope = demotion.scope and fact.value = demotion.previous_value
        returning demotion.ledger_id, fact.subject, fact.field, fact.scope, fact.value, fact.source_id,
                  demotion.reason_code, fact.accepted_at, fact.basis, fact.verified_at, fact.served_from
    )
    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, basis, verified_at, served_from,
        quarantined_at
    )
    select *, moment from removed;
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
    demoted bigint[];
    promoted bigint[];
    rest bigint[];
    moment timestamptz;
begin
    perform from shard where shard = any (shards) order by shard for update;
    moment := clock_timestamp();

    with taken as (
        delete from unapplied where shard = any (shards) and (fields is null or field = any (fields)) returning *
    )
    select array(select unnest(demotions) from taken), array(select unnest(promotions) from taken),
           array(select unnest(others) from taken)
    into demoted, promoted, rest;

    if demoted <> '{}' then perform apply_demotions(demoted, moment); end if;
    if promoted <> '{}' then perform apply_promotions(promoted, moment); end if;
    if demoted <> '{}' or rest <> '{}' then perform apply_side_effects(demoted || rest, moment); end if;
    return cardinality(demoted) + cardinality(promoted) + cardinality(rest);
end $$;


--
-- Name: apply_promotions(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_promotions(ids bigint[], moment timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    insert into memory_readonly as fact (
        subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by,
        asked_at
    )
    select distinct on (subject, field, scope)
           subject, field, scope, asserted_value, source_id, reason_code, coalesce(accepted_at, decided_at),
           coalesce(read_time, decided_at), moment, ledger_id, ledger_id,
           case kind when 'reverification' then decided_at end
    from ledger_rows(ids)
    order by subject, field, scope, reason_code desc, ledger_id
    -- Another value was demoted first, so this is the same one, at most respelled under a new policy.
    on conflict (subject, left(scope, 100), field, digest_if_long(scope)) do update set
        value = excluded.value,
        ledger_id = case when fact.value = excluded.value then fact.ledger_id else excluded.ledger_id end,
        basis = case when excluded.basis > 'PROMOTE_SELF_ATTESTED' then greatest(fact.basis, excluded.basis)
                     else fact.basis end,
        verified_at = greatest(fact.verified_at, excluded.verified_at),
        verified_by = case when excluded.verified_at > fact.verified_at then excluded.verified_by
                           else fact.verified_by end,
        asked_at = coalesce(excluded.asked_at, fact.asked_at),
        kept_at = null,
        unconfirmed = false;

    if exists (select from tombstone) then
        delete from tombstone using ledger_rows(ids) as promotion
        where (tombstone.subject, tombstone.field, tombstone.scope, tombstone.value)
            = (promotion.subject, promotion.field, promotion.scope, promotion.asserted_value);
    end if;
end $$;


--
-- Name: apply_side_effects(bigint[], timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.apply_side_effects(ids bigint[], moment timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    insert into tombstone (subject, field, scope, value, dated, ledger_id)
    select subject, field, scope, asserted_value, tombstone_at, ledger_id
    from ledger_rows(ids) where tombstone_at is not null;

    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, draft_id, quarantined_at
    )
    select ledger_id, subject, field, scope, asserted_value, source_id, reason_code, accepted_at, draft_id,
           moment
    from ledger_rows(ids) where quarantines;

    update memory_readonly as fact
    set asked_at = attempt.decided_at, kept_at = case when attempt.keeps_fact then attempt.decided_at end
    from ledger_rows(ids) as attempt
    where attempt.kind = 'reverification' and fact.subject = attempt.subject
      and left(fact.scope, 100) = left(attempt.scope, 100) and fact.field = attempt.field and fact.scope = attempt.scope;

    insert into review_case as standing (subject, field, scope, system, reason_code, high_impact, candidates)
    select subject, entry.field, scope, max(entry.system), (array_agg(reason_code order by ledger_id))[1],
           exists (select from field where name = entry.field and high_impact), array_agg(distinct asserted_value)
    from ledger_rows(ids) as entry where opens_case
    group by subject, entry.field, scope order by min(ledger_id)
    on conflict (subject, left(scope, 100), field, digest_if_long(scope)) where closed_at is null and subject <> ''
    do update set
        candidates = array(select distinct unnest(standing.candidates || excluded.candidates) order by 1),
        reason_code = case excluded.reason_code when 'NEEDS_REVIEW_CONFLICT' then excluded.reason_code
                                                else standing.reason_code end;

    insert into case_row (case_id, ledger_id)
    select case_id, ledger_id from ledger_rows(ids), open_case_at(subject, field, scope) as case_id where opens_case;
end $$;


--
-- Name: assert_values(text, text[], text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.assert_values(owner text, subjects text[], fields text[], new_values text[], scopes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    moment timestamptz := clock_timestamp();
    version integer := policy_in_force();
begin
    insert into ledger (
        kind, reason_code, asserted_value, source_id, accepted_at, tombstone_at, subject, field, scope, previous_value,
        actor, decided_at, policy_version
    )
    select step.kind, step.code, step.value, step.source, step.accepted, step.tombstone,
           given.subject, given.field, given.scope, fact.value, 'owner:' || owner, moment, version
    from unnest(subjects, fields, new_values, scopes) as given (subject, field, value, scope)
    left join lateral fact_at(given.subject, given.field, given.scope) as fact on true,
    lateral (values
        ('demotion', reason_code 'DROP_CONTRADICTED', fact.value, fact.source_id, fact.accepted_at, moment),
        ('assertion', 'PROMOTE_AUTHORITATIVE', given.value, 'owner:' || owner, moment, null)
    ) as step (kind, code, value, source, accepted, tombstone)
    where step.kind = 'assertion' or fact.value <> given.value;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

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
    asked_at timestamp with time zone,
    kept_at timestamp with time zone,
    unconfirmed boolean DEFAULT false NOT NULL
);


--
-- Name: fact_at(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.fact_at(of_subject text, of_field text, of_scope text) RETURNS SETOF secondsource.memory_readonly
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
     memory_readonly.asked_at,
     memory_readonly.kept_at,
     memory_readonly.unconfirmed
    FROM secondsource.memory_readonly
   WHERE ((memory_readonly.subject = fact_at.of_subject) AND ("left"(memory_readonly.scope, 100) = "left"(fact_at.of_scope, 100)) AND (memory_readonly.field = fact_at.of_field) AND (memory_readonly.scope = fact_at.of_scope))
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
    held_id bigint NOT NULL
);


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
    closed_at timestamp with time zone
);


--
-- Name: case_version(secondsource.review_case); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.case_version(of_case secondsource.review_case) RETURNS TABLE(size bigint, mark bigint)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT cardinality((case_version.of_case).candidates) AS cardinality,
     COALESCE(( SELECT fact_at.ledger_id
            FROM secondsource.fact_at((case_version.of_case).subject, (case_version.of_case).field, (case_version.of_case).scope) fact_at(subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by, asked_at, kept_at, unconfirmed)), (0)::bigint) AS "coalesce"
   WHERE ((case_version.of_case).subject <> ''::text)
 UNION ALL
  SELECT count(*) AS count,
     COALESCE(max(held_fact.held_id), (0)::bigint) AS "coalesce"
    FROM secondsource.held_fact
   WHERE ((held_fact.case_id = (case_version.of_case).case_id) AND ((case_version.of_case).subject = ''::text))
  HAVING ((case_version.of_case).subject = ''::text);
END;


--
-- Name: case_fault(secondsource.review_case, bigint, bigint, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.case_fault(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, in_bulk boolean) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((of_case).case_id IS NULL) THEN 'unknown'::text WHEN ((of_case).closed_at IS NOT NULL) THEN 'closed'::text WHEN (((of_case).subject = ''::text) AND ((of_case).reason_code = 'NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code)) THEN 'outage'::text WHEN (in_bulk AND ((of_case).subject = ''::text)) THEN 'hold_in_bulk'::text WHEN (in_bulk AND (of_case).high_impact) THEN 'high_impact_in_bulk'::text ELSE (SELECT CASE WHEN (((case_fault.of_case).subject = ''::text) AND ((case_version.size > case_fault.shown_size) OR (case_version.mark > case_fault.shown_mark))) THEN 'hold_grew'::text WHEN (case_version.size > case_fault.shown_size) THEN 'new_candidate'::text WHEN (case_version.mark > case_fault.shown_mark) THEN 'new_fact'::text ELSE NULL::text END AS "case" FROM secondsource.case_version(case_fault.of_case) case_version(size, mark)) END;


--
-- Name: chain_seal(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.chain_seal() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    head ledger_link;
begin
    lock table chain_gate in exclusive mode;
    select * into head from ledger_link order by position desc limit 1;
    insert into ledger_link
    values (coalesce(head.position, 0) + 1, new.seal_id, sha256(coalesce(head.link, '') || new.digest));
    return null;
end $$;


--
-- Name: charge_roots(integer[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.charge_roots(positions integer[], roots text[]) RETURNS integer[]
    LANGUAGE plpgsql
    AS $$
declare
    seed bigint := (select hash_seed from store);
    moment timestamptz := clock_timestamp();
    login text := 'login ' || session_user;
    full_accounts bigint[];
    excess bigint[];
    room bigint[];
    claim record;
    slot integer;
    refused integer[] := '{}';
begin
    with wanted as (
        select root, count(*) as claims from (select unnest(roots) collate "C" as root) as given group by root
    ), ruled as (
        select root, claims, case
            when root = any (names) then root when kind_of(root) = any (names) then kind_of(root) else ''
        end as applies_to
        from wanted, (select array_agg(applies_to) as names from rate_rule) as known
    ), charged as (
        insert into rate_use as use (account, window_ends, allowed, used)
        select hashtextextended(coalesce(nullif(root, ''), login), seed), moment + period, allowed, claims
        from ruled join rate_rule using (applies_to) where allowed is not null
        order by 1
        on conflict (account) do update set
            used = excluded.used + case when use.window_ends > moment then use.used else 0 end,
            window_ends = case when use.window_ends > moment then least(use.window_ends, excluded.window_ends)
                               else excluded.window_ends end,
            allowed = excluded.allowed
        returning account, used - allowed as over
    )
    select array_agg(account), array_agg(over) into full_accounts, excess from charged where over > 0;
    if full_accounts is null then
        return refused;
    end if;

    -- One by one, because a claim that one root refuses must not use up another's room.
    for claim in
        with charge as (
            select given.position, account.slot::integer
            from unnest(positions, roots) as given (position, root)
            join unnest(full_accounts) with ordinality as account (id, slot)
              on account.id = hashtextextended(coalesce(nullif(root, ''), login), seed)
        )
        select position, array_agg(charge.slot) as slots,
               case when position = (select min(position) from charge) then array(
                   select count(*) - excess[charge.slot] from charge group by charge.slot order by charge.slot
               ) end as first_room
        from charge group by position order by position
    loop
        room := coalesce(claim.first_room, room);
        if exists (select from unnest(claim.slots) as each where room[each] <= 0) then
            refused := array_append(refused, claim.position);
        else
            foreach slot in array claim.slots loop room[slot] := room[slot] - 1; end loop;
        end if;
    end loop;

    insert into rate_use as use (account, window_ends, allowed, used)
    select account, moment, 0, claims
    from (
        select hashtextextended(coalesce(nullif(root, ''), login), seed) as account, count(*) as claims
        from unnest(positions, roots) as given (position, root) join unnest(refused) as position using (position)
        group by 1
    ) as refund
    where (select window_ends > moment from rate_use where account = refund.account)
    on conflict (account) do update set used = greatest(use.used - excluded.used, 0);
    return refused;
end $$;


--
-- Name: claim_ancestry(text[], integer[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.claim_ancestry(source_ids text[], skip integer[], OUT positions integer[], OUT ancestors text[], OUT any_closed boolean) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
declare
    kinds text[] := array(select kind from root_kind);
    most integer := 1000000 + 20 * cardinality(source_ids);
    tangled boolean;
begin
    with claim as (
        select source collate "C", n::integer from unnest(source_ids) with ordinality as given (source, n)
        where not exists (select from unnest(skip) as skipped where skipped = n)
    ), near as materialized (
        select source, parent collate "C" from (select distinct index_order(source), source from claim order by 1) as each
        left join lateral parents_of(source) as parent on true
    ), above as (
        -- Most parents have none of their own, and need no walk.
        select source_id collate "C" as parent, ancestor_id collate "C" from notable_ancestors(array(
            select parent from near where exists (select from parents_of(parent) offset 0)
        ), kinds, most)
    ), related as (
        select source, source as ancestor from near
        union all
        select source, parent from near
        union all
        (select source, ancestor_id from near join above using (parent) limit most)
    ), pair as (
        select n, coalesce(ancestor, '') as ancestor, is_closed from claim left join (
            select distinct source, ancestor, is_closed from (
                -- Only a large batch repays hashing every closed source.
                select *, case when cardinality(source_ids) > 5000 then ancestor in (select source_id from closed_source)
                               else (select true from closed_source where source_id = ancestor) end as is_closed
                from related offset 0
            ) as marked
            where is_closed or kind_of(ancestor) = any (kinds)
        ) as notable using (source)
        limit most
    )
    select coalesce(array_agg(n), '{}'), coalesce(array_agg(ancestor), '{}'), bool_or(is_closed),
           most in (count(*), (select count(*) from above), (select count(*) from (
               select from near join above using (parent) limit most
           ) as inherited))
    into positions, ancestors, any_closed, tangled from pair;
    if tangled then
        raise program_limit_exceeded using message = format(
            'the lineage is too tangled: these claims count against roots more than %s times in all', most
        );
    end if;
end $$;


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
           case when band is not null then (age_edges())[greatest(band, 1)] end, oldest_read, decisions
    from (
        select hour_of(decided_at) as hour, case when draft_id is not null then hour_of(accepted_at) end as accepted_hour,
               field, system, kind, reason_code,
               width_bucket(date_part('epoch', decided_at) - date_part('epoch', read_time), age_edges()) as band,
               max(decided_at) - min(read_time) as oldest_read, count(*) as decisions
        from written where reason_code is not null
        group by 1, 2, 3, 4, 5, 6, 7
    ) as counted;
    return null;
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
        insert into fact_change select field, hour_of(verified_at), count(*) from added group by 1, 2;
    end if;
    if tg_op <> 'INSERT' then
        insert into fact_change select field, hour_of(verified_at), -count(*) from removed group by 1, 2;
    end if;
    return null;
end $$;


--
-- Name: is_promotion(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_promotion(code secondsource.reason_code) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (code <= 'PROMOTE_AUTHORITATIVE'::secondsource.reason_code);


--
-- Name: decision_of(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.decision_of(code secondsource.reason_code) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN secondsource.is_promotion(code) THEN 'promote'::text WHEN (code >= 'NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code) THEN 'needs_review'::text WHEN (code IS NOT NULL) THEN 'drop'::text ELSE NULL::text END;


--
-- Name: digest_if_long(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.digest_if_long(name text) RETURNS bytea
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (length(name) > 100) THEN sha256(decode(replace(name, '\'::text, '\\'::text), 'escape'::text)) ELSE '\x'::bytea END;


--
-- Name: drop_erased_drafts(bigint[], smallint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.drop_erased_drafts(ids bigint[], shards smallint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_nestloop TO 'off'
    AS $$
begin
    with parted as (
        select entry_id, is_new, date_trunc('hour', accepted_at) as hour, field, count(erased) as dropped,
               array_agg(id) filter (where erased is null) as rest
        from queue cross join unnest(draft_ids) as id left join unnest(ids) as erased on erased = id
        where shard = any (shards) group by entry_id having count(erased) > 0
    ), kept as (
        update queue set draft_ids = rest from parted where queue.entry_id = parted.entry_id and rest is not null
    ), emptied as (
        delete from queue using parted where queue.entry_id = parted.entry_id and rest is null
    )
    -- No pass will count these among the arrivals.
    insert into arrival as total (hour, field, drafts, keys)
    select hour, field, sum(dropped), 0 from parted where is_new group by 1, 2
    on conflict (hour, field) do update set drafts = total.drafts + excluded.drafts;

    insert into ledger (kind, reason_code, actor, draft_id, accepted_at, subject, field)
    select 'evaluation', 'DROP_ERASED', 'rule.erased.v1', draft_id, accepted_at, '', field
    from memory_draft as draft
    where draft_id = any (ids)
      and not exists (select from ledger where draft_id = draft.draft_id and kind = 'evaluation' offset 0)
    order by draft_id;
end $$;


--
-- Name: shard_of(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.shard_of(subject text) RETURNS smallint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((hashtext(subject) & 255))::smallint;


--
-- Name: memory_draft; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.memory_draft (
    draft_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    turn smallint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    canonical text COLLATE pg_catalog."C",
    observed_at text,
    claim_id text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');


--
-- Name: queue; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.queue (
    entry_id bigint NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    shard smallint NOT NULL,
    recheck boolean DEFAULT false NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    wakes_after timestamp with time zone,
    screened boolean DEFAULT false NOT NULL,
    is_new boolean DEFAULT false NOT NULL,
    draft_ids bigint[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE ONLY secondsource.queue ALTER COLUMN draft_ids SET STORAGE EXTERNAL;


--
-- Name: enqueue(bigint[], boolean, timestamp with time zone[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enqueue(ids bigint[], as_recheck boolean, asleep_until timestamp with time zone[] DEFAULT '{}'::timestamp with time zone[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO secondsource.queue (field, shard, recheck, accepted_at, wakes_after, draft_ids)  SELECT draft.field,
             secondsource.shard_of(draft.subject) AS shard_of,
             enqueue.as_recheck AS as_recheck,
             draft.accepted_at,
             given.until,
             array_agg(given.id) AS array_agg
            FROM UNNEST(enqueue.ids, enqueue.asleep_until) given(id, until),
             LATERAL ( SELECT memory_draft.draft_id,
                     memory_draft.accepted_at,
                     memory_draft.turn,
                     memory_draft.subject,
                     memory_draft.field,
                     memory_draft.scope,
                     memory_draft.value,
                     memory_draft.source_id,
                     memory_draft.canonical,
                     memory_draft.observed_at,
                     memory_draft.claim_id
                    FROM secondsource.memory_draft
                   WHERE (memory_draft.draft_id = given.id)
                  OFFSET 0) draft
           GROUP BY draft.field, (secondsource.shard_of(draft.subject)), draft.accepted_at, given.until;
END;


--
-- Name: enter_intake(integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enter_intake(parsed_under integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    lock table intake_gate in row share mode;
    if parsed_under <> policy_in_force() then
        raise object_not_in_prerequisite_state using message = 'the policy has changed';
    end if;
end $$;


--
-- Name: enter_learning(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enter_learning() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    perform enter_pipeline();
    lock table trust_gate in exclusive mode;
end $$;


--
-- Name: enter_pipeline(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enter_pipeline() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table pipeline_gate in row share mode;
end $$;


--
-- Name: enter_planning(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.enter_planning() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table pipeline_gate in row share mode;
    lock table planning_gate in exclusive mode;
end $$;


--
-- Name: is_typed(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.is_typed(name text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((strpos(name, ':'::text) >= 2) AND (strpos(name, ':'::text) <= (length(name) - 1)));


--
-- Name: name_fault(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.name_fault(what text, name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (length(name) > 512) THEN (('the '::text || what) || ' is over 512 characters'::text) WHEN (secondsource.is_typed(name) IS NOT TRUE) THEN (('the '::text || what) || ' has no type: write it as type:id, such as user:42'::text) ELSE NULL::text END;


--
-- Name: entry_fault(text, text, text, text, text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.entry_fault(subject text, route text, value text, scope text, erased text[]) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE(secondsource.name_fault('subject'::text, subject), CASE WHEN (route IS NULL) THEN 'the field is not in the policy'::text WHEN (COALESCE(value, ''::text) = ''::text) THEN 'the value is empty'::text WHEN (length(value) > 4096) THEN 'the value is over 4,096 characters'::text WHEN (length(scope) > 512) THEN 'the scope is over 512 characters'::text WHEN (subject = ANY (erased)) THEN 'the subject has been erased'::text ELSE NULL::text END);


--
-- Name: erase_keys(text[], text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_keys(subjects text[], fields text[], scopes text[], OUT ledger_ids bigint[], OUT drafts integer) RETURNS record
    LANGUAGE plpgsql
    AS $_$
declare
    -- Gathers the rows of the table %s by place. Each subject is looked up once, however many of its keys are given.
    rows_of constant text := $query$
        array(
            select place from (select distinct unnest($1) collate "C" as name) as given,
                 lateral (select ctid as place, subject, field, scope from %s where subject = name offset 0) as held
            where $2[1] is null or (subject, field, scope) in (select * from unnest($1, $2, $3))
        )
    $query$;
    draft_ids bigint[];
    keyed regclass;
begin
    execute format($query$
        with blank as (
            update memory_draft set
                subject = '', scope = '', value = '', source_id = 'erased:subject', turn = 0, canonical = null,
                observed_at = null, claim_id = null
            where ctid = any (%s) returning draft_id
        )
        select array(select draft_id from blank order by 1)
    $query$, format(rows_of, 'memory_draft')) into draft_ids using subjects, fields, scopes;
    drafts := cardinality(draft_ids);
    perform drop_erased_drafts(draft_ids, array(select distinct shard_of(unnest(subjects))));

    execute format($query$
        update review_case set subject = '', scope = '', candidates = '{}', closed_at = coalesce(closed_at, clock_timestamp())
        where ctid = any (%s)
    $query$, format(rows_of, 'review_case')) using subjects, fields, scopes;

    -- Found in the catalog, so that a table which is added later cannot be overlooked.
    for keyed in
        select attrelid from pg_attribute join pg_class on oid = attrelid
        where relnamespace = 'secondsource'::regnamespace and relkind = 'r' and attname in ('subject', 'field', 'scope')
          and relname not in ('ledger', 'memory_draft', 'review_case')
        group by 1 having count(*) = 3
    loop
        execute format('delete from %s where ctid = any (%s)', keyed, format(rows_of, keyed)) using subjects, fields, scopes;
    end loop;
    update review_case set closed_at = clock_timestamp()
    where closed_at is null and subject = '' and reason_code = 'NEEDS_REVIEW_MASS_DEMOTION'
      and not exists (select from held_fact where held_fact.case_id = review_case.case_id);

    execute format('select array(select ledger_id from ledger where ctid = any (%s) order by 1)', format(rows_of, 'ledger'))
    into ledger_ids using subjects, fields, scopes;
    perform forget_trust_examples(ledger_ids);
end $_$;


--
-- Name: erase_overdue(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erase_overdue(OUT keys integer, OUT more boolean) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
declare
    most constant integer := 50000;
    read_under integer := policy_in_force();
    rule record;
    due record;
    erased record;
    alone boolean := false;
begin
    select 0, false into keys, more;
    for rule in
        select name, period from (
            select distinct on (name) name, settings ->> 'retain_for' as period
            from policy, jsonb_each(document -> 'fields') as field (name, settings) order by name, version desc
        ) as latest
        where period <> 'never'
    loop
        due := overdue_keys(rule.name, rule.period::interval, most);
        continue when due.subjects is null and due.passed < most;
        -- A write can commit late with a low id. So the checkpoint moves only while no write is under way.
        if not alone then
            perform lock_store();
            if read_under <> policy_in_force() then
                more := true;
                return;
            end if;
            alone := true;
            due := overdue_keys(rule.name, rule.period::interval, most);
        end if;

        if due.subjects is not null then
            perform set_config('secondsource.erasing', 'on', true);
            erased := erase_keys(due.subjects, array_fill(rule.name, array[cardinality(due.subjects)]), due.scopes);
            perform rewrite_rows(erased.ledger_ids, '{}', null, null, 'rule.retain_for.v1', jsonb_build_object(
                'why', 'retain_for', 'field', rule.name, 'keys', cardinality(due.subjects), 'drafts', erased.drafts
            ));
            perform set_config('secondsource.erasing', 'off', true);
            keys := keys + cardinality(due.subjects);
        end if;
        insert into retention_checkpoint values (rule.name, due.last_draft, due.last_row)
        on conflict (field) do update set draft_id = excluded.draft_id, ledger_id = excluded.ledger_id;
        more := more or due.passed = most;
    end loop;
end $$;


--
-- Name: erased_among(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erased_among(names text[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if not exists (select from erased_subject) then
        return '{}';
    end if;
    return array(
        select name from (select distinct unnest(names) as name) as given, secondsource_secrets.erasure_key
        where (select true from erased_subject where digest = subject_digest(name, inner_pad, outer_pad))
    );
end $$;


--
-- Name: subject_digest(text, bytea, bytea); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.subject_digest(name text, inner_pad bytea, outer_pad bytea) RETURNS bytea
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
-- Name: erasure_digest(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.erasure_digest(name text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN (SELECT secondsource.subject_digest(erasure_digest.name, erasure_key.inner_pad, erasure_key.outer_pad) AS subject_digest FROM secondsource_secrets.erasure_key);


--
-- Name: fold_totals(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.fold_totals() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    lock table totals_gate in exclusive mode;

    with taken as (delete from decision_change as change returning change.*, change),
    decisions as (
        insert into decision_total as total
        select hour, field, system, kind, reason_code, sum(decisions) from taken group by 1, 2, 3, 4, 5
        on conflict (hour, field, system, kind, reason_code) do update set decisions = total.decisions + excluded.decisions
    ), partitions as (
        insert into partition_total as total
        select accepted_hour, reason_code, sum(decisions) from taken
        where accepted_hour is not null and kind in ('evaluation', 'recheck') group by 1, 2
        on conflict (accepted_hour, reason_code) do update
        set decisions = total.decisions + excluded.decisions, reported = false
    )
    insert into read_total as total
    select system, hour, age_from, max(oldest_read), sum(reads), sum(stale), sum(compared), sum(contradicted)
    from taken, reads_in(change) group by 1, 2, 3
    on conflict (system, hour, age_from) do update set
        oldest_read = greatest(total.oldest_read, excluded.oldest_read), reads = total.reads + excluded.reads,
        stale = total.stale + excluded.stale, compared = total.compared + excluded.compared,
        contradicted = total.contradicted + excluded.contradicted;

    with taken as (delete from fact_change returning *)
    insert into fact_total as total select field, verified_hour, sum(facts) from taken group by 1, 2
    on conflict (field, verified_hour) do update set facts = total.facts + excluded.facts;
    delete from fact_total where facts = 0;

    delete from read_batch using (select system, max(planned_at) as planned_at from read_batch group by 1) as latest
    where read_batch.system = latest.system and read_batch.planned_at < latest.planned_at;
end $$;


--
-- Name: forget_subject(bytea, text, boolean); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.forget_subject(keyed bytea, name text, replayed boolean, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    AS $$
declare
    alias text := kind_of(name) || ':erased-' || replace(gen_random_uuid()::text, '-', '');
    blanked bigint[] := '{}';
    aliased bigint[] := '{}';
begin
    perform set_config('secondsource.erasing', 'on', true);
    select 0, count(*) into drafts, facts from memory_readonly where subject = name;
    if name is not null then
        select * into blanked, drafts from erase_keys(array[name], '{null}', '{null}');
        aliased := rename_source(name, alias);
    end if;
    select cardinality(blanked), cardinality(aliased) into decisions, renamed;

    insert into erased_subject (digest) values (keyed) on conflict do nothing;
    if found or drafts + decisions + renamed > 0 then
        perform rewrite_rows(blanked, aliased, name, alias, 'admin:' || session_user, jsonb_build_object(
            'why', case when replayed then 'replay' else 'forget' end, 'subject_digest', encode(keyed, 'hex'), 'drafts', drafts
        ));
    end if;
    perform set_config('secondsource.erasing', 'off', true);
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
    with dropped as (delete from trust_example where ledger_id = any (ledger_ids) returning field)
    insert into trust_inbox (field) select distinct field from dropped join trust_field using (field);
end $$;


--
-- Name: hour_of(timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.hour_of(moment timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN date_bin('01:00:00'::interval, moment, '2000-01-01 00:00:00+00'::timestamp with time zone);


--
-- Name: index_order(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.index_order(source_id text) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (hashtext(source_id) & 1023);


--
-- Name: kind_of(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.kind_of(name text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN split_part(name, ':'::text, 1);


--
-- Name: case_showing; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_showing (
    case_id bigint NOT NULL,
    reviewer text NOT NULL,
    shown_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    size bigint NOT NULL,
    mark bigint NOT NULL
);


--
-- Name: last_showing(bigint, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.last_showing(of_case bigint, to_reviewer text) RETURNS SETOF secondsource.case_showing
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT case_showing.case_id,
     case_showing.reviewer,
     case_showing.shown_at,
     case_showing.size,
     case_showing.mark
    FROM secondsource.case_showing
   WHERE ((case_showing.case_id = last_showing.of_case) AND (case_showing.reviewer = ANY (ARRAY[last_showing.to_reviewer, ''::text])))
   ORDER BY (case_showing.reviewer = ''::text), case_showing.shown_at DESC
  LIMIT 1;
END;


--
-- Name: policy; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.policy (
    version integer NOT NULL,
    document jsonb NOT NULL,
    applied_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: policy_in_force(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.policy_in_force() RETURNS integer
    LANGUAGE sql STABLE
    RETURN (SELECT max(policy.version) AS max FROM secondsource.policy);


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
    policy_version integer DEFAULT secondsource.policy_in_force() NOT NULL,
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
-- Name: ledger_rows(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.ledger_rows(ids bigint[]) RETURNS SETOF secondsource.ledger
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
   WHERE (ledger.ledger_id = ANY (ledger_rows.ids))
  OFFSET 0;
END;


--
-- Name: lineage; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.lineage (
    source_id text NOT NULL COLLATE pg_catalog."C",
    parent_id text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');


--
-- Name: parents_of(text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.parents_of(child text) RETURNS SETOF text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT lineage.parent_id
    FROM secondsource.lineage
   WHERE (lineage.source_id = parents_of.child)
  OFFSET 0;
END;


--
-- Name: lineage_above(text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.lineage_above(sources text[]) RETURNS TABLE(source_id text, parent_id text)
    LANGUAGE sql STABLE
    SET work_mem TO '512kB'
    BEGIN ATOMIC
 WITH RECURSIVE edge(source_id, parent_id) AS (
          SELECT (start.start COLLATE "C") AS start,
             (parent.parent COLLATE "C") AS parent
            FROM unnest(lineage_above.sources) start(start),
             LATERAL secondsource.parents_of(start.start) parent(parent)
         UNION
          SELECT edge_1.parent_id,
             parent.parent
            FROM edge edge_1,
             LATERAL secondsource.parents_of(edge_1.parent_id) parent(parent)
         )
  SELECT edge.source_id,
     edge.parent_id
    FROM edge;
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
-- Name: list_fields(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) RETURNS record
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 SELECT secondsource.policy_in_force() AS policy_in_force,
     COALESCE(jsonb_object_agg(field.name, field.definition), '{}'::jsonb) AS "coalesce"
    FROM secondsource.field;
END;


--
-- Name: lock_store(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.lock_store() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    -- Writers carry on while this waits for a slow read.
    lock table pipeline_gate in exclusive mode;
    lock table intake_gate in exclusive mode;
    perform apply_ledger(array(select shard from shard), null);
    perform release_sheets(array(select sheet_id from worksheet));
    update queue set screened = false where screened and wakes_after is null;
end $$;


--
-- Name: notable_ancestors(text[], text[], integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.notable_ancestors(sources text[], kinds text[], most integer) RETURNS TABLE(source_id text, ancestor_id text)
    LANGUAGE plpgsql STABLE
    SET work_mem TO '512kB'
    AS $$
#variable_conflict use_column
begin
    if sources = '{}' then
        return;
    end if;
    return query
    with recursive edge as (select * from lineage_above(sources)),
    -- A map, because a join would read every edge again at each step down.
    tree as materialized (
        select jsonb_object_agg(parent_id, children) as children
        from (select parent_id, jsonb_agg(source_id) as children from edge group by parent_id) as family
    ),
    reached (source_id, ancestor_id) as (
        select source_id collate "C", parent_id collate "C" from edge
        where kind_of(parent_id) = any (kinds) or (select true from closed_source where source_id = edge.parent_id)
        union
        select child collate "C", ancestor_id
        from reached, jsonb_array_elements_text((select children from tree) -> reached.source_id) as child
    )
    select source_id collate "default", ancestor_id collate "default" from reached limit most;
end $$;


--
-- Name: note_settled(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.note_settled() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    if exists (select from trust_field) then
        insert into trust_inbox (field, ledger_id)
        select field, ledger_id from written where settles(reason_code) and field in (select field from trust_field);
    end if;
    return null;
end $$;


--
-- Name: open_case_at(text, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.open_case_at(of_subject text, of_field text, of_scope text) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT review_case.case_id
    FROM secondsource.review_case
   WHERE ((review_case.subject = open_case_at.of_subject) AND ("left"(review_case.scope, 100) = "left"(open_case_at.of_scope, 100)) AND (review_case.field = open_case_at.of_field) AND (review_case.scope = open_case_at.of_scope) AND (review_case.closed_at IS NULL) AND (review_case.subject <> ''::text))
  OFFSET 0;
END;


--
-- Name: overdue_keys(text, interval, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.overdue_keys(of_field text, kept_for interval, most integer, OUT last_draft bigint, OUT last_row bigint, OUT passed bigint, OUT subjects text[], OUT scopes text[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_bitmapscan TO 'off'
    AS $$
declare
    start retention_checkpoint;
    young bigint;
    rows_passed bigint;
begin
    select * into start from retention_checkpoint where field = of_field;
    select coalesce(start.draft_id, 0), coalesce(start.ledger_id, 0) into last_draft, last_row;

    young := (
        select draft_id from (select * from memory_draft where draft_id > last_draft order by draft_id limit most) as next
        where now() - accepted_at <= kept_for limit 1
    );
    select coalesce(max(draft_id), last_draft), count(*) into last_draft, passed from (
        select draft_id from memory_draft where draft_id > last_draft and draft_id < coalesce(young, 1e18::bigint)
        order by 1 limit most
    ) as aged;

    young := (
        select ledger_id from (select * from ledger where ledger_id > last_row order by ledger_id limit most) as next
        where now() - decided_at <= kept_for limit 1
    );
    select coalesce(max(ledger_id), last_row), count(*) into last_row, rows_passed from (
        select ledger_id from ledger where ledger_id > last_row and ledger_id < coalesce(young, 1e18::bigint)
        order by 1 limit most
    ) as aged;
    passed := greatest(passed, rows_passed);

    with aged as (
        select subject, scope from memory_draft
        where draft_id > coalesce(start.draft_id, 0) and draft_id <= last_draft and field = of_field and subject <> ''
        union
        select subject, scope from ledger
        where ledger_id > coalesce(start.ledger_id, 0) and ledger_id <= last_row and field = of_field and subject <> ''
          and kind = 'assertion'
    ), overdue as (
        select * from aged
        except
        select renewed.* from (select distinct subject from aged) as given, lateral (
            select subject, scope from memory_draft
            where subject = given.subject and field = of_field and now() - accepted_at <= kept_for
            union all
            select subject, scope from ledger
            where subject = given.subject and field = of_field and now() - decided_at <= kept_for and kind = 'assertion'
            offset 0
        ) as renewed
    )
    select array_agg(subject), array_agg(scope) into subjects, scopes from overdue;
end $$;


--
-- Name: policy_with_alias(jsonb, text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.policy_with_alias(document jsonb, name text, alias text) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN ((document #> '{sources,rate_limits}'::text[]) ? name) THEN jsonb_set((document #- ARRAY['sources'::text, 'rate_limits'::text, name]), ARRAY['sources'::text, 'rate_limits'::text, alias], (document #> ARRAY['sources'::text, 'rate_limits'::text, name])) ELSE document END;


--
-- Name: quarantine_drafts(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.quarantine_drafts(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    shards smallint[] := array(select distinct shard_of(subject) from memory_draft where draft_id = any (ids));
begin
    perform apply_ledger(shards, null);
    insert into ledger (
        kind, reason_code, actor, quarantines, draft_id, accepted_at, subject, field, scope, source_id, asserted_value
    )
    select 'evaluation', 'DROP_QUARANTINED', 'rule.writer_quarantine.v1', true, draft_id, accepted_at, subject, field,
           scope, source_id, coalesce(canonical, value)
    from memory_draft where draft_id = any (ids) order by draft_id;
    perform apply_ledger(shards, null);
end $$;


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
    decisions bigint NOT NULL
);


--
-- Name: reads_in(secondsource.decision_change); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.reads_in(change secondsource.decision_change) RETURNS TABLE(reads bigint, stale bigint, compared bigint, contradicted bigint)
    LANGUAGE sql IMMUTABLE
    BEGIN ATOMIC
 SELECT (change).decisions AS decisions,
         CASE
             WHEN ((change).reason_code = 'DROP_STALE'::secondsource.reason_code) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case",
         CASE
             WHEN (((change).kind <> 'reverification'::text) AND ((change).reason_code <> ALL (ARRAY['NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code, 'DROP_SCOPE_MISMATCH'::secondsource.reason_code, 'DROP_NO_READ'::secondsource.reason_code, 'DROP_STALE'::secondsource.reason_code]))) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case",
         CASE
             WHEN (((change).kind <> 'reverification'::text) AND ((change).reason_code = 'DROP_CONTRADICTED'::secondsource.reason_code)) THEN (change).decisions
             ELSE (0)::bigint
         END AS "case"
   WHERE (((change).age_from IS NOT NULL) AND ((change).kind = ANY (ARRAY['evaluation'::text, 'recheck'::text, 'reverification'::text])));
END;


--
-- Name: record_claim(text, text, text, text, text[], text, text, text, boolean, text, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[] DEFAULT '{}'::text[], scope text DEFAULT ''::text, observed_at text DEFAULT NULL::text, claim_id text DEFAULT NULL::text, quarantined boolean DEFAULT false, canonical_value text DEFAULT NULL::text, policy_version integer DEFAULT NULL::integer, OUT accepted boolean, OUT reason text) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    for attempt in 1..2 loop
        begin
            accepted := quarantined is not true and accept_plain_claim(
                subject, field, value, source_id, parent_source_ids, scope, observed_at, claim_id, canonical_value,
                policy_version
            );
            if accepted then
                return;
            end if;
            if parent_source_ids <> '{}' then
                perform record_sources(array_fill(source_id, array[cardinality(parent_source_ids)]), parent_source_ids);
            end if;
            select refusal.reason into reason from record_claims(
                array[subject], array[field], array[value], array[source_id], array[scope], array[canonical_value],
                array[observed_at], array_remove(array[nullif(claim_id, '')], null), coalesce(quarantined, false),
                policy_version
            ) as refusal;
            if reason is not null then
                raise invalid_parameter_value using message = reason;
            end if;
            accepted := true;
            return;
        exception
            when invalid_parameter_value or program_limit_exceeded then
                select false, sqlerrm into accepted, reason;
                return;
            -- The same claim_id committed meanwhile, and the second attempt will see it.
            when unique_violation then
                if attempt = 2 then raise; end if;
        end;
    end loop;
end $$;


--
-- Name: record_claims(text[], text[], text[], text[], text[], text[], text[], text[], boolean, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[] DEFAULT '{}'::text[], canonical_values text[] DEFAULT '{}'::text[], observed_ats text[] DEFAULT '{}'::text[], claim_ids text[] DEFAULT '{}'::text[], quarantined boolean DEFAULT false, policy_version integer DEFAULT NULL::integer) RETURNS TABLE(claim_number integer, reason text)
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
    erased text[];
    refused integer[];
    reasons text[];
    retries integer[] := '{}';
    retried integer[] := '{}';
    positions integer[];
    roots text[];
    any_closed boolean;
    flooded integer[];
    moment timestamptz;
    ids bigint[];
begin
    perform enter_intake(policy_version);
    erased := erased_among(subjects || source_ids);

    select coalesce(array_agg(n), '{}'), coalesce(array_agg(fault), '{}') into refused, reasons
    from (
        select n, coalesce(entry_fault(subject, route, value, scope, erased), name_fault('source', source), case
            when route = 'authoritative' then 'only its owners write this field'
            when length(claim) > 512 or length(observed) > 512 then 'claim_id or observed_at is over 512 characters'
            when source = any (erased) then 'the source has been erased'
            when route = 'corroborate' and kind_of(source) not in (select kind from root_kind)
                 and not exists (select from parents_of(source) offset 0)
            then 'the source is no root and has no parent, so it can corroborate nothing: name where it came from'
        end) as fault
        from unnest(subjects, fields, claim_values, source_ids, scopes, observed_ats, claim_ids) with ordinality
             as given (subject, name, value, source, scope, observed, claim, n)
        left join field using (name)
        offset 0
    ) as checked
    where fault is not null;

    if claim_ids <> '{}' then
        select refused || array_agg(n) filter (where not same),
               reasons || array_agg(text 'the source has used this claim_id for another claim') filter (where not same),
               retries || array_agg(n) filter (where same), retried || array_agg(first_n) filter (where same)
        into refused, reasons, retries, retried
        from repeated_claims(subjects, fields, claim_values, scopes, source_ids, claim_ids, refused);
    end if;

    select * into positions, roots, any_closed from claim_ancestry(source_ids, refused || retries);
    if any_closed then
        with pair as (select unnest(positions) as n, unnest(roots) collate "C" as source_id),
        closed as (select n, max(why) as why from pair join closed_source using (source_id) group by n)
        select refused || array(select n from closed),
               reasons || array(select 'the source, or one that it came from, has been ' || why from closed),
               array_agg(n), array_agg(source_id)
        into refused, reasons, positions, roots from pair where not exists (select from closed where closed.n = pair.n);
    end if;

    flooded := charge_roots(positions, roots);
    refused := refused || flooded;
    reasons := reasons || array_fill(text 'the source is over its rate limit', array[cardinality(flooded)]);

    moment := clock_timestamp();
    with accepted as (
        select n, min(hashtext(root) & 32767) as turn from (select unnest(positions) as n, unnest(roots) as root) as charge
        where not exists (select from unnest(flooded) as skipped where skipped = n)
        group by n
    ), draft as (
        insert into memory_draft (accepted_at, turn, subject, field, scope, value, source_id, canonical, observed_at, claim_id)
        select moment, turn, subject, field, coalesce(scope, ''), value, source,
               nullif(nullif(left(canonical, 8192), ''), value), nullif(observed, ''), nullif(claim, '')
        from unnest(subjects, fields, claim_values, source_ids, scopes, canonical_values, observed_ats, claim_ids)
             with ordinality as given (subject, field, value, source, scope, canonical, observed, claim, n)
        join accepted using (n)
        order by n
        returning draft_id, field, shard_of(subject) as shard
    ), queued as (
        insert into queue (field, shard, accepted_at, is_new, draft_ids)
        select field, shard, moment, true, array_agg(draft_id) from draft where not quarantined group by field, shard
    )
    select array_agg(draft_id) into ids from draft where quarantined;
    if ids is not null then
        perform quarantine_drafts(ids);
    end if;

    -- A retry of a claim that this very call refused is refused with it.
    return query
    with refusal as (select unnest(refused) as n, unnest(reasons) as why)
    select n, why from refusal
    union all
    select retry, why from unnest(retries, retried) as repeat (retry, n) join refusal using (n);
end $$;


--
-- Name: record_showing(bigint, text, bigint, bigint); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_showing(of_case bigint, to_reviewer text, shown_size bigint, shown_mark bigint) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO secondsource.case_showing (case_id, reviewer, size, mark)  SELECT review_case.case_id,
             record_showing.to_reviewer AS to_reviewer,
             record_showing.shown_size AS shown_size,
             record_showing.shown_mark AS shown_mark
            FROM secondsource.review_case
           WHERE ((review_case.case_id = record_showing.of_case) AND (review_case.closed_at IS NULL)) ON CONFLICT(case_id, reviewer) DO UPDATE SET shown_at = excluded.shown_at, size = excluded.size, mark = excluded.mark;
END;


--
-- Name: record_sources(text[], text[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[]) RETURNS void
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
    fault text;
    erased text[];
    known_children text[];
    known_parents text[];
begin
    lock table intake_gate in row share mode;
    select min(coalesce(name_fault('source', child), name_fault('parent', parent))) into fault
    from (select unnest(source_ids) as child, unnest(parent_ids) as parent) as given;
    if fault is not null then
        raise invalid_parameter_value using message = fault;
    end if;
    erased := erased_among(source_ids || parent_ids);

    -- A statement of its own: while a probe of a hash index is open, inserts cannot make that index grow.
    select array_agg(child), array_agg(parent) into known_children, known_parents
    from (
        select distinct index_order(child), child collate "C" from (select unnest(source_ids) as child) as given order by 1
    ) as each, parents_of(child) as parent;

    insert into lineage (source_id, parent_id)
    select * from (
        select child collate "C", case when parent = any (erased) then 'erased:subject' else parent end collate "C"
        from (select unnest(source_ids) as child, unnest(parent_ids) as parent) as edge
        where child <> parent and child <> all (erased)
        except select unnest(known_children), unnest(known_parents)
    ) as new order by index_order(child);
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
    erased text[];
    refused integer[];
    reasons text[];
    shards smallint[];
    touched text[];
    round record;
begin
    perform enter_intake(policy_version);
    erased := erased_among(subjects);
    select coalesce(array_agg(n) filter (where fault is not null), '{}'), array_agg(fault) filter (where fault is not null),
           array_agg(distinct shard_of(subject)) filter (where fault is null),
           array_agg(distinct name) filter (where fault is null)
    into refused, reasons, shards, touched
    from (
        select n, subject, name collate "C", coalesce(entry_fault(subject, route, value, scope, erased), case
            when (writing_owner = any (owners)) is not true then 'the field does not list this login among its owners'
        end) as fault
        from unnest(subjects, fields, new_values, scopes) with ordinality as given (subject, name, value, scope, n)
        left join field using (name)
        offset 0
    ) as checked;

    perform apply_ledger(shards, touched);
    -- Several writes to one key take effect in order, one a round.
    for round in
        select array_agg(subject) as subjects, array_agg(field) as fields, array_agg(value) as new_values,
               array_agg(scope) as scopes, array_agg(distinct shard_of(subject)) as shards
        from (
            select subject, field, value, coalesce(scope, '') as scope, row_number() over (
                partition by subject collate "C", field collate "C", coalesce(scope, '') collate "C" order by n
            ) as turn
            from unnest(subjects, fields, new_values, scopes) with ordinality as given (subject, field, value, scope, n)
            where not exists (select from unnest(refused) as skipped where skipped = n)
        ) as numbered
        group by turn order by turn
    loop
        perform assert_values(writing_owner, round.subjects, round.fields, round.new_values, round.scopes);
        perform apply_ledger(round.shards, touched);
    end loop;
    return query select unnest(refused), unnest(reasons);
end $$;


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
-- Name: release_sheets(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.release_sheets(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    perform enqueue(draft_ids, false), enqueue(recheck_ids, true) from worksheet where sheet_id = any (ids);
    delete from worksheet where sheet_id = any (ids);
end $$;


--
-- Name: rename_source(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.rename_source(name text, alias text) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
declare
    subjects text[];
    ids bigint[];
    edges bigint;
    revoked boolean := exists (select from closed_source where source_id = name and why = 'revoked');
begin
    with renamed as (update memory_draft set source_id = alias where source_id = name returning subject)
    select array(select distinct subject from renamed) into subjects;
    update memory_readonly set source_id = alias where subject = any (subjects) and source_id = name;
    update memory_quarantine set source_id = alias where subject = any (subjects) and source_id = name;

    with renamed as (
        update lineage set source_id = case source_id when name then alias else source_id end,
                           parent_id = case parent_id when name then alias else parent_id end
        where source_id = name or parent_id = name returning 1
    )
    select count(*) into edges from renamed;

    perform rename_trusted_root(name, alias);
    delete from closed_source where source_id = name;
    delete from rate_use where account = hashtextextended(name, (select hash_seed from store));
    update rate_rule set applies_to = alias where applies_to = name;
    update policy set document = policy_with_alias(document, name, alias) where document #> '{sources,rate_limits}' ? name;

    ids := array(
        select ledger_id from ledger where subject = any (subjects) and source_id = name
        union all
        -- Rows about the store itself, which are few.
        select ledger_id from ledger where subject is null and case kind
            when 'policy' then detail #> '{policy,sources,rate_limits}' ? name
            else source_id = name or strpos(detail::text, to_jsonb(name)::text) > 0
        end
    );
    if subjects <> '{}' or ids <> '{}' or edges > 0 then
        insert into closed_source (source_id, why) values (alias, case when revoked then 'revoked' else 'erased' end);
    end if;
    return ids;
end $$;


--
-- Name: rename_trusted_root(text, text); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.rename_trusted_root(source text, alias text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
begin
    update trust_vote set root = alias where root = source;
    update trust_model set document = jsonb_set(document #- array['roots', source], array['roots', alias],
                                                document -> 'roots' -> source)
    where document -> 'roots' ? source;
end $$;


--
-- Name: repeated_claims(text[], text[], text[], text[], text[], text[], integer[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skip integer[]) RETURNS TABLE(n integer, same boolean, first_n integer)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH given AS (
          SELECT (given.n)::integer AS n,
             given.source,
             given.claim,
             (ARRAY[given.subject, given.field, given.value, COALESCE(given.scope, ''::text)] COLLATE "C") AS content
            FROM UNNEST(repeated_claims.subjects, repeated_claims.fields, repeated_claims.claim_values, repeated_claims.scopes, repeated_claims.source_ids, repeated_claims.claim_ids) WITH ORDINALITY given(subject, field, value, scope, source, claim, n)
           WHERE ((given.claim <> ''::text) AND (NOT (EXISTS ( SELECT
                    FROM unnest(repeated_claims.skip) skipped(skipped)
                   WHERE (skipped.skipped = given.n)))))
         ), compared AS (
          SELECT given.n,
             given.content,
             first_value(given.n) OVER same_id AS first_n,
             first_value(given.content) OVER same_id AS first_content,
             ( SELECT ARRAY[memory_draft.subject, memory_draft.field, memory_draft.value, memory_draft.scope] AS "array"
                    FROM secondsource.memory_draft
                   WHERE ((memory_draft.source_id = given.source) AND ("left"(memory_draft.claim_id, 100) = "left"(given.claim, 100)) AND (memory_draft.claim_id = given.claim))) AS stored
            FROM given
           WINDOW same_id AS (PARTITION BY (given.source COLLATE "C"), (given.claim COLLATE "C") ORDER BY given.n)
         )
  SELECT compared.n,
     (compared.content = COALESCE(compared.stored, compared.first_content)),
         CASE
             WHEN (compared.stored IS NULL) THEN compared.first_n
             ELSE NULL::integer
         END AS "case"
    FROM compared
   WHERE ((compared.stored IS NOT NULL) OR (compared.n <> compared.first_n));
END;


--
-- Name: resolve_cases(jsonb, text, text, boolean, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_cases(given jsonb, by_reviewer text, note text, in_bulk boolean, policy_version integer) RETURNS TABLE(refused_case bigint, fault text)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    SET plan_cache_mode TO 'force_custom_plan'
    SET jit TO 'off'
    SET work_mem TO '64MB'
    AS $$
declare
    decisions case_decision[] := array(select each from jsonb_populate_recordset(null::case_decision, given) as each);
    by_actor text := 'reviewer:' || by_reviewer;
    shards smallint[];
    fields text[];
    refused bigint[];
    faults text[];
    moment timestamptz;
begin
    if coalesce(trim(by_reviewer), '') = '' then
        raise invalid_parameter_value using message = 'a resolution needs the name of its reviewer';
    end if;
    perform enter_pipeline();
    select array_agg(distinct shard_of(subject)), array_agg(distinct field) into shards, fields
    from unnest(decisions) join review_case using (case_id);
    -- A running pass may add to a hold from any shard.
    if '' = any (fields) then
        shards := array(select shard from shard);
        fields := null;
    end if;
    perform apply_ledger(shards, fields);
    moment := clock_timestamp();

    select coalesce(array_agg(case_id) filter (where why is not null), '{}'), array_agg(why) filter (where why is not null),
           array_agg(decision) filter (where why is null)
    into refused, faults, decisions
    from (
        select decision.case_id, decision, coalesce(case_fault(review_case, size, mark, in_bulk), case
            when policy_version is distinct from policy_in_force() then 'new_policy'
            when approves is null or subject <> '' and approves <> coalesce(length(value) between 1 and 4096, false) then 'no_value'
        end) as why
        from unnest(decisions) as decision left join review_case using (case_id) offset 0
    ) as checked;

    perform resolve_keys(array(
        select decision from unnest(decisions) as decision join review_case using (case_id) where subject <> ''
    ), by_actor, note, moment);
    perform resolve_hold(review_case, approves, by_actor, note, moment)
    from unnest(decisions) join review_case using (case_id) where subject = '';

    insert into case_resolution (case_id, resolved_at, seconds, bulk, outcome, reviewer)
    select decision.case_id, moment, coalesce(date_part('epoch', moment - shown_at), 0), in_bulk,
           case when approves then 'approved' else 'rejected' end, by_reviewer
    from unnest(decisions) as decision left join last_showing(decision.case_id, by_reviewer) on true;
    delete from case_showing where case_id in (select case_id from unnest(decisions));
    update review_case set closed_at = moment where case_id in (select case_id from unnest(decisions));
    perform apply_ledger(shards, fields);
    return query select unnest(refused), unnest(faults);
end $$;


--
-- Name: resolve_hold(secondsource.review_case, boolean, text, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_hold(hold secondsource.review_case, approves boolean, by_actor text, note text, moment timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    version integer := policy_in_force();
    kept_fields text[] := array(
        select key from policy, jsonb_each(document -> 'fields')
        where policy.version = policy_in_force() and value ->> 'on_missing' = 'keep'
    );
begin
    insert into ledger (kind, reason_code, actor, system, subject, field, scope, decided_at, detail)
    values (
        'review', case when approves then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end, by_actor,
        hold.system, '', '', '', moment, jsonb_strip_nulls(jsonb_build_object(
            'case_id', hold.case_id, 'note', note, 'held', (select size from case_version(hold))
        ))
    );
    if not approves then
        update held_fact set rejected = true where case_id = hold.case_id;
        return;
    end if;

    -- A fact that is kept rests for a cadence, or the next pass would hold it again.
    insert into ledger (
        kind, keeps_fact, tombstone_at, reason_code, subject, field, scope, source_id, accepted_at, asserted_value,
        previous_value, observed_value, read_time, system, actor, decided_at, policy_version, detail
    )
    select case when keeps then 'reverification' else 'demotion' end, keeps,
           case when not keeps then coalesce(held.read_time, moment) end, held.reason_code, held.subject, held.field,
           held.scope, fact.source_id, fact.accepted_at, fact.value, fact.value, held.observed_value, held.read_time,
           hold.system, by_actor, moment, version, jsonb_build_object('case_id', hold.case_id)
    from held_fact as held, fact_at(held.subject, held.field, held.scope) as fact,
         lateral (select held.reason_code <> 'DROP_CONTRADICTED' and held.field = any (kept_fields) as keeps) as rule
    where held.case_id = hold.case_id and fact.value = held.value
      and (keeps or fact.unconfirmed or fact.verified_at <= coalesce(held.read_time, hold.opened_at));

    -- A second chance that the hold did not pause goes on waiting for newer data.
    update queue set wakes_after = case when recheck then timestamptz '-infinity' end
    where wakes_after is not null and field in (select name from field where system = hold.system) and (
        not recheck or exists (
            select from memory_draft join held_fact using (subject, field, scope)
            where draft_id = any (draft_ids) and case_id = hold.case_id
        )
    );
    delete from held_fact where case_id = hold.case_id;
end $$;


--
-- Name: resolve_keys(secondsource.case_decision[], text, text, timestamp with time zone); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.resolve_keys(decisions secondsource.case_decision[], by_actor text, note text, moment timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    version integer := policy_in_force();
begin
    with claimed as materialized (
        select decision.case_id, entry.* from unnest(decisions) as decision
        join case_row using (case_id), lateral (
            select ledger_id, kind, reason_code, draft_id, source_id, accepted_at, asserted_value, observed_value,
                   previous_value
            from ledger where ledger_id = case_row.ledger_id offset 0
        ) as entry
    ), resolved as materialized (
        select decision.*, subject, field, scope, candidates, jsonb_strip_nulls(jsonb_build_object(
            'case_id', case_id, 'note', note, 'unconfirmed', unconfirmed
        )) as detail
        from unnest(decisions) as decision join review_case using (case_id)
    ), rulings as (
        insert into ruling (subject, field, scope, asserted_value, observed_value, same, ruled_at)
        select distinct subject, field, scope, pair.asserted, claimed.observed_value, pair.same, moment
        from resolved join claimed using (case_id), lateral (values
            (asserted_value, asserted_value is not distinct from value),
            -- A value of the reviewer's own, which the second read found close to what the case showed.
            (case when read_time is not null and resolved.observed_value = claimed.observed_value then value end, true)
        ) as pair (asserted, same)
        where pair.asserted <> claimed.observed_value and (reason_code = 'NEEDS_REVIEW_AMBIGUOUS' or pair.same)
    ), first_claim as (
        select distinct on (case_id, asserted_value) * from claimed order by case_id, asserted_value, ledger_id
    ), verdict as (
        select case_id, candidate from resolved, unnest(candidates) as candidate
        union
        select case_id, value from resolved where approves
    )
    insert into ledger (
        kind, reason_code, draft_id, source_id, accepted_at, asserted_value, tombstone_at, system, observed_value,
        read_time, subject, field, scope, previous_value, detail, actor, decided_at, policy_version
    )
    select 'demotion', case when approves then reason_code 'DROP_CONTRADICTED' else 'DROP_REVIEWED' end, null::bigint,
           fact.source_id, fact.accepted_at, fact.value, moment, null, null, null::timestamptz,
           resolved.subject, resolved.field, resolved.scope, fact.value, detail, by_actor, moment, version
    from resolved, fact_at(resolved.subject, resolved.field, resolved.scope) as fact
    where case when approves then fact.value <> resolved.value else fact.value = any (candidates) or case_id in (
        -- A new policy may have respelled the fact on its way into the case.
        select case_id from claimed where kind = 'reverification' and previous_value = fact.value
    ) end
    union all
    select 'review', case when wins then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end, draft_id,
           coalesce(source_id, by_actor), coalesce(accepted_at, moment), candidate, case when not wins then moment end,
           case when read_time is not null and wins then (select system from field where name = resolved.field) end,
           case when read_time is not null and wins then resolved.observed_value end, case when wins then read_time end,
           subject, field, scope, (select value from fact_at(subject, field, scope)), detail, by_actor, moment, version
    from resolved join verdict using (case_id)
    left join first_claim on (first_claim.case_id, asserted_value) = (verdict.case_id, candidate),
    lateral (select candidate is not distinct from resolved.value as wins) as outcome
    -- Demotions first.
    order by 1;
end $$;


--
-- Name: rewrite_rows(bigint[], bigint[], text, text, text, jsonb); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.rewrite_rows(blanked bigint[], renamed bigint[], name text, alias text, author text, about jsonb) RETURNS void
    LANGUAGE plpgsql
    SET "TimeZone" TO 'UTC'
    SET "DateStyle" TO 'ISO'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    at_a_time constant integer := 1000;
    ids bigint[] := blanked || renamed;
    erasure bigint;
    mark jsonb;
    digests jsonb;
begin
    for start in 1..greatest(cardinality(ids), 1) by at_a_time loop
        erasure := nextval(pg_get_serial_sequence('ledger', 'ledger_id'));
        mark := jsonb_build_object('erased_by', erasure);
        with blank as (
            update ledger set
                subject = '', scope = null, source_id = null, asserted_value = null, observed_value = null,
                previous_value = null, detail = mark, salt = gen_random_uuid()
            where ledger_id = any (ids[start : least(start + at_a_time - 1, cardinality(blanked))])
            returning ledger_id, ledger::text as written
        ), aliased as (
            update ledger set
                source_id = case source_id when name then alias else source_id end, salt = gen_random_uuid(),
                detail = mark || coalesce(case kind
                    when 'policy' then jsonb_set(detail, '{policy}', policy_with_alias(detail -> 'policy', name, alias))
                    else replace(detail::text, to_jsonb(name)::text, to_jsonb(alias)::text)::jsonb
                end - 'erased_by', '{}')
            where ledger_id = any (ids[greatest(start, cardinality(blanked) + 1) : start + at_a_time - 1])
            returning ledger_id, ledger::text as written
        )
        select jsonb_object_agg(ledger_id, encode(sha256(convert_to(written, 'utf8')), 'hex')) into digests
        from (select * from blank union all select * from aliased) as rewritten;

        insert into ledger (ledger_id, kind, actor, subject, detail) overriding system value
        values (erasure, 'erasure', author, '', about || jsonb_build_object(
            'part', start / at_a_time + 1, 'rows', coalesce(digests, '{}')
        ));
    end loop;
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
begin
    -- Both aggregates see the rows in one order, which is all that matters.
    insert into ledger_seal (written_by, ledger_ids, row_digests, digest)
    select session_user, ids, digests, sha256(digests || convert_to(session_user, 'utf8'))
    from (
        select array_agg(ledger_id) as ids, string_agg(sha256(convert_to(written::text, 'utf8')), '') as digests
        from written
    ) as batch
    where ids is not null;

    insert into unapplied (shard, field, demotions, promotions, others)
    select shard_of(subject), field,
           coalesce(array_agg(ledger_id) filter (where kind = 'demotion'), '{}'),
           coalesce(array_agg(ledger_id) filter (where is_promotion(reason_code)), '{}'),
           coalesce(array_agg(ledger_id) filter (where kind <> 'demotion' and not is_promotion(reason_code)), '{}')
    from written
    where reason_code is not null and subject <> '' and (
        is_promotion(reason_code) or kind in ('demotion', 'reverification')
        or quarantines or opens_case or tombstone_at is not null
    )
    group by 1, 2;

    if session_user = (select role_prefix || '_promoter' from store) and exists (
        select from written
        where not starts_with(actor, 'rule.') or reason_code in ('PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE')
    ) then
        raise insufficient_privilege using message = 'the promoter cannot decide in the name of a person or an owner';
    end if;
    return null;
end $$;


--
-- Name: settles(secondsource.reason_code); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.settles(code secondsource.reason_code) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (code = ANY (ARRAY['PROMOTE_REVIEWED'::secondsource.reason_code, 'DROP_REVIEWED'::secondsource.reason_code, 'PROMOTE_AUTHORITATIVE'::secondsource.reason_code]));


--
-- Name: sheets_for(bigint, numeric, integer); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.sheets_for(claims bigint, width numeric, chunk_size integer) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN LEAST((256)::numeric, ceil(GREATEST(((claims)::numeric / (chunk_size)::numeric), (((claims)::numeric * width) / '20000000'::numeric))));


--
-- Name: spend_budget(text, text, integer, bigint, interval); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    AS $$
declare
    entry bigint;
begin
    lock table budget_gate in exclusive mode;
    insert into budget_use (system, job, keys)
    select of_system, for_job, wanted from budget_use
    where system = of_system and used_at > statement_timestamp() - period
    having coalesce(sum(keys), 0) + wanted <= allowed
    returning use_id into entry;
    return entry;
end $$;


--
-- Name: spot_check_key; Type: TABLE; Schema: secondsource_secrets; Owner: -
--

CREATE TABLE secondsource_secrets.spot_check_key (
    secret bytea
);


--
-- Name: spot_check_secret(); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.spot_check_secret() RETURNS bytea
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'secondsource', 'pg_temp'
    RETURN (SELECT spot_check_key.secret FROM secondsource_secrets.spot_check_key);


--
-- Name: waiting; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.waiting (
    draft_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    looked_at timestamp with time zone,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: wake_waiting(bigint[]); Type: FUNCTION; Schema: secondsource; Owner: -
--

CREATE FUNCTION secondsource.wake_waiting(ids bigint[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 WITH woken AS (
          DELETE FROM secondsource.waiting
           WHERE (waiting.draft_id = ANY (wake_waiting.ids))
           RETURNING waiting.draft_id
         )
  SELECT secondsource.enqueue(ARRAY( SELECT woken.draft_id
            FROM woken), false) AS enqueue;
END;


--
-- Name: acknowledgement; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.acknowledgement (
    check_name text NOT NULL,
    system text NOT NULL,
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
-- Name: alert; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.alert (
    alert_id bigint NOT NULL,
    raised_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    body jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    delivered_at timestamp with time zone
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
 SELECT secondsource.hour_of(queue.accepted_at) AS hour,
    queue.field,
    cardinality(queue.draft_ids) AS drafts,
    cardinality(queue.draft_ids) AS keys
   FROM secondsource.queue
  WHERE (queue.is_new AND (queue.wakes_after IS NULL));


--
-- Name: audit_checkpoint; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.audit_checkpoint (
    head text,
    new_from bigint[],
    old_from bigint[],
    facts_from bigint
);


--
-- Name: budget_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.budget_gate (
);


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
-- Name: case_row; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.case_row (
    case_id bigint NOT NULL,
    ledger_id bigint NOT NULL
);


--
-- Name: chain_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.chain_gate (
);


--
-- Name: checks_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.checks_gate (
);


--
-- Name: closed_source; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.closed_source (
    source_id text NOT NULL COLLATE pg_catalog."C",
    why text NOT NULL,
    closed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT closed_source_why_check CHECK ((why = ANY (ARRAY['revoked'::text, 'erased'::text])))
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
    secondsource.decision_of(ledger.reason_code) AS decision,
    (ledger.reason_code)::text AS reason_code,
    ledger.actor,
    ledger.policy_version,
    ledger.detail
   FROM secondsource.ledger;


--
-- Name: decisions_by_hour; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.decisions_by_hour AS
 SELECT counted.hour,
    counted.field,
    counted.system,
    counted.kind,
    secondsource.decision_of(counted.reason_code) AS decision,
    (counted.reason_code)::text AS reason_code,
    counted.decisions
   FROM ( SELECT decision_total.hour,
            decision_total.field,
            decision_total.system,
            decision_total.kind,
            decision_total.reason_code,
            decision_total.decisions
           FROM secondsource.decision_total
        UNION ALL
         SELECT decision_change.hour,
            decision_change.field,
            decision_change.system,
            decision_change.kind,
            decision_change.reason_code,
            decision_change.decisions
           FROM secondsource.decision_change) counted;


--
-- Name: delivery_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.delivery_gate (
);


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
    NULLIF(min(draft.draft_id) OVER (PARTITION BY draft.subject, draft.field, draft.scope, COALESCE(draft.canonical, draft.value)), draft.draft_id) AS duplicate_of,
    (( SELECT true
           FROM secondsource.ledger
          WHERE ((ledger.draft_id = draft.draft_id) AND (ledger.kind = 'evaluation'::text))) IS NULL) AS pending
   FROM secondsource.memory_draft draft;


--
-- Name: erased_subject; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.erased_subject (
    digest bytea NOT NULL,
    erased_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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
    system text NOT NULL,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    announced boolean NOT NULL,
    acknowledged boolean NOT NULL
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
-- Name: intake_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.intake_gate (
);


--
-- Name: last_run; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.last_run (
    job text NOT NULL,
    finished_at timestamp with time zone NOT NULL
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
-- Name: outage; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.outage (
    system text NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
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
    decisions bigint NOT NULL,
    reported boolean DEFAULT false NOT NULL
);


--
-- Name: worksheet; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.worksheet (
    sheet_id bigint NOT NULL,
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
    facts_read integer,
    facts_at_risk integer,
    held boolean,
    CONSTRAINT worksheet_job_check CHECK ((job = ANY (ARRAY['promote'::text, 'reverify'::text])))
);
ALTER TABLE ONLY secondsource.worksheet ALTER COLUMN draft_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.worksheet ALTER COLUMN recheck_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.worksheet ALTER COLUMN subjects SET STORAGE EXTERNAL;
ALTER TABLE ONLY secondsource.worksheet ALTER COLUMN reads SET STORAGE EXTERNAL;


--
-- Name: pending_count; Type: VIEW; Schema: secondsource; Owner: -
--

CREATE VIEW secondsource.pending_count AS
 SELECT ((( SELECT COALESCE(sum(cardinality(queue.draft_ids)), (0)::bigint) AS "coalesce"
           FROM secondsource.queue
          WHERE (NOT queue.recheck)) + ( SELECT COALESCE(sum(cardinality(worksheet.draft_ids)), (0)::bigint) AS "coalesce"
           FROM secondsource.worksheet)) + ( SELECT count(*) AS count
           FROM secondsource.waiting)) AS drafts;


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
-- Name: pipeline_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.pipeline_gate (
);


--
-- Name: planning_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.planning_gate (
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
-- Name: rate_rule; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.rate_rule (
    applies_to text NOT NULL COLLATE pg_catalog."C",
    allowed bigint,
    period interval
);


--
-- Name: rate_use; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.rate_use (
    account bigint NOT NULL,
    window_ends timestamp with time zone NOT NULL,
    allowed bigint NOT NULL,
    used bigint NOT NULL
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
    (secondsource.age_edges())[(array_position(secondsource.age_edges(), counted.age_from) + 1)] AS age_to_seconds,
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
            LATERAL secondsource.reads_in(change.*) counts(reads, stale, compared, contradicted)) counted;


--
-- Name: retention_checkpoint; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.retention_checkpoint (
    field text NOT NULL COLLATE pg_catalog."C",
    draft_id bigint NOT NULL,
    ledger_id bigint NOT NULL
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
    revoked_at timestamp with time zone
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
 SELECT (date_trunc('week'::text, (events.moment AT TIME ZONE 'UTC'::text)))::date AS week,
    count(*) FILTER (WHERE (events.event = 'opened'::text)) AS opened,
    count(*) FILTER (WHERE (events.event = 'closed'::text)) AS closed,
    count(*) FILTER (WHERE (events.event = 'by hand'::text)) AS by_hand,
    count(*) FILTER (WHERE (events.event = 'in bulk'::text)) AS in_bulk,
    percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY events.seconds) FILTER (WHERE (events.event = 'by hand'::text)) AS median_seconds
   FROM ( SELECT events_1.moment,
            events_1.event,
            NULL::double precision AS seconds
           FROM secondsource.review_case,
            LATERAL ( VALUES (review_case.opened_at,'opened'::text), (review_case.closed_at,'closed'::text)) events_1(moment, event)
          WHERE ((events_1.moment IS NOT NULL) AND ((review_case.subject <> ''::text) OR (review_case.reason_code <> 'NEEDS_REVIEW_CHECKER_ERROR'::secondsource.reason_code)))
        UNION ALL
         SELECT case_resolution.resolved_at,
                CASE
                    WHEN case_resolution.bulk THEN 'in bulk'::text
                    ELSE 'by hand'::text
                END AS "case",
            case_resolution.seconds
           FROM secondsource.case_resolution) events
  GROUP BY ((date_trunc('week'::text, (events.moment AT TIME ZONE 'UTC'::text)))::date);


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
-- Name: store; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.store (
    role_prefix text NOT NULL,
    hash_seed bigint DEFAULT hashtextextended((gen_random_uuid())::text, (0)::bigint) NOT NULL
);


--
-- Name: suite_verdict; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.suite_verdict (
    expectation text NOT NULL,
    figure double precision NOT NULL,
    passed boolean NOT NULL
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
    ledger_id bigint NOT NULL
);


--
-- Name: totals_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.totals_gate (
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
    max_false_rate double precision NOT NULL
);


--
-- Name: trust_gate; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_gate (
);


--
-- Name: trust_inbox; Type: TABLE; Schema: secondsource; Owner: -
--

CREATE TABLE secondsource.trust_inbox (
    field text NOT NULL COLLATE pg_catalog."C",
    ledger_id bigint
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
    root text NOT NULL COLLATE pg_catalog."C"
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
-- Name: worksheet_sheet_id_seq; Type: SEQUENCE; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.worksheet ALTER COLUMN sheet_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME secondsource.worksheet_sheet_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: acknowledgement; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.alembic_version VALUES
	('0001');


--
-- Data for Name: alert; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: arrival; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.arrival VALUES
	('2024-01-15 00:00:00+00', 'gate', 60, 60),
	('2024-01-15 00:00:00+00', 'seats', 101, 101),
	('2024-01-15 00:00:00+00', 'name', 3, 3),
	('2024-01-15 00:00:00+00', 'tier', 1, 1),
	('2024-01-15 00:00:00+00', 'plan', 3, 3),
	('2024-01-15 00:00:00+00', 'city', 60, 60);


--
-- Data for Name: audit_checkpoint; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.audit_checkpoint VALUES
	(NULL, NULL, NULL, NULL);


--
-- Data for Name: budget_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: budget_use; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: case_resolution; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.case_resolution VALUES
	(1, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(2, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(3, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(4, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(5, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(6, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(7, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(8, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(9, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(10, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(11, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(12, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(13, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(14, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(15, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(16, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(17, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(18, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(19, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(20, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(21, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(22, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(23, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(24, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(25, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(26, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(27, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(28, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(29, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(30, '2024-01-15 00:00:15.095205+00', 0, true, 'approved', 'dana'),
	(31, '2024-01-15 00:00:20.146576+00', 0, false, 'approved', 'dana'),
	(32, '2024-01-15 00:00:20.377082+00', 0, false, 'rejected', 'dana'),
	(34, '2024-01-15 00:00:24.599798+00', 0, false, 'rejected', 'dana');


--
-- Data for Name: case_row; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.case_row VALUES
	(1, 2),
	(1, 3),
	(2, 4),
	(2, 5),
	(3, 6),
	(3, 7),
	(4, 8),
	(4, 9),
	(5, 10),
	(5, 11),
	(6, 12),
	(6, 13),
	(7, 14),
	(7, 15),
	(8, 16),
	(8, 17),
	(9, 18),
	(9, 19),
	(10, 20),
	(10, 21),
	(11, 22),
	(11, 23),
	(12, 24),
	(12, 25),
	(13, 26),
	(13, 27),
	(14, 28),
	(14, 29),
	(15, 30),
	(15, 31),
	(16, 32),
	(16, 33),
	(17, 34),
	(17, 35),
	(18, 36),
	(18, 37),
	(19, 38),
	(19, 39),
	(20, 40),
	(20, 41),
	(21, 42),
	(21, 43),
	(22, 44),
	(22, 45),
	(23, 46),
	(23, 47),
	(24, 48),
	(24, 49),
	(25, 50),
	(25, 51),
	(26, 52),
	(26, 53),
	(27, 54),
	(27, 55),
	(28, 56),
	(28, 57),
	(29, 58),
	(29, 59),
	(30, 60),
	(30, 61),
	(31, 103),
	(31, 104),
	(31, 105),
	(31, 106),
	(32, 107),
	(32, 108),
	(32, 109),
	(32, 110),
	(33, 111),
	(33, 112),
	(33, 113),
	(33, 114),
	(34, 244),
	(34, 245),
	(34, 246),
	(34, 247),
	(35, 248),
	(35, 249),
	(35, 250),
	(35, 251),
	(36, 252),
	(36, 253),
	(36, 254),
	(36, 255);


--
-- Data for Name: case_showing; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: chain_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: checks_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: closed_source; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.closed_source VALUES
	('erased:subject', 'erased', '2024-01-15 00:00:11.766472+00'),
	('site:spam.example', 'revoked', '2024-01-15 00:00:20.700065+00'),
	('site:Bad.Example', 'revoked', '2024-01-15 00:00:24.801165+00'),
	('user:erased-060c1a45a8084669b93b4e18471c0a29', 'erased', '2024-01-15 00:00:25.238511+00');


--
-- Data for Name: decision_change; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.decision_change VALUES
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'gate', '', 'evaluation', 'NEEDS_REVIEW_UNPROVEN', NULL, NULL, 60),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'gate', '', 'review', 'PROMOTE_REVIEWED', NULL, NULL, 30),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'evaluation', 'PROMOTE_CORROBORATED', NULL, NULL, 10),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'name', '', 'evaluation', 'PROMOTE_SELF_ATTESTED', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'evaluation', 'NEEDS_REVIEW_CONFLICT', NULL, NULL, 12),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'plan', 'crm', 'evaluation', 'DROP_CONTRADICTED', 3600, '01:00:02.335174', 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'plan', 'crm', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 3600, '01:00:02.335174', 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'seats', 'billing', 'evaluation', 'PROMOTE_INDEPENDENT_MATCH', 7200, '03:00:02.915614', 101),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'review', 'DROP_REVIEWED', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'review', 'PROMOTE_REVIEWED', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'review', 'DROP_REVIEWED', NULL, NULL, 2),
	('2024-01-15 00:00:00+00', NULL, 'note', '', 'assertion', 'PROMOTE_AUTHORITATIVE', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', NULL, 'city', '', 'demotion', 'DROP_SUPPORT_LOST', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'evaluation', 'PROMOTE_CORROBORATED', NULL, NULL, 16),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'evaluation', 'NEEDS_REVIEW_CONFLICT', NULL, NULL, 12),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'name', '', 'evaluation', 'PROMOTE_CORROBORATED', NULL, NULL, 2),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'evaluation', 'PROMOTE_CORROBORATED', NULL, NULL, 2),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'city', '', 'review', 'DROP_REVIEWED', NULL, NULL, 2),
	('2024-01-15 00:00:00+00', NULL, 'plan', 'crm', 'reverification', 'PROMOTE_INDEPENDENT_MATCH', 3600, '01:00:10.555143', 1),
	('2024-01-15 00:00:00+00', NULL, '', 'billing', 'hold', 'NEEDS_REVIEW_MASS_DEMOTION', NULL, NULL, 1),
	('2024-01-15 00:00:00+00', '2024-01-15 00:00:00+00', 'tier', 'loyalty', 'evaluation', 'NEEDS_REVIEW_CHECKER_ERROR', NULL, NULL, 1);


--
-- Data for Name: decision_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: delivery_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: erased_subject; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.erased_subject VALUES
	('\x72cecb52e44f4c180d6b13d016d7fdc493cacbfe7e34c9f4df8e5198f9ccaede', '2024-01-15 00:00:25.238687+00');


--
-- Data for Name: fact_change; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.fact_change VALUES
	('gate', '2024-01-15 00:00:00+00', 30),
	('seats', '2024-01-14 21:00:00+00', 101),
	('name', '2024-01-15 00:00:00+00', 1),
	('plan', '2024-01-14 23:00:00+00', 1),
	('city', '2024-01-15 00:00:00+00', 5),
	('city', '2024-01-15 00:00:00+00', 1),
	('note', '2024-01-15 00:00:00+00', 1),
	('city', '2024-01-15 00:00:00+00', -1),
	('name', '2024-01-15 00:00:00+00', 1),
	('city', '2024-01-15 00:00:00+00', 8),
	('city', '2024-01-15 00:00:00+00', 1),
	('city', '2024-01-15 00:00:00+00', -1),
	('name', '2024-01-15 00:00:00+00', 1),
	('city', '2024-01-15 00:00:00+00', 1),
	('name', '2024-01-15 00:00:00+00', -1),
	('city', '2024-01-15 00:00:00+00', -1),
	('plan', '2024-01-14 23:00:00+00', 1),
	('plan', '2024-01-14 23:00:00+00', -1);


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
	('plan', 'check', 'crm', '{}', false, '{"type": "text", "route": "check", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}'),
	('seats', 'check', 'billing', '{}', false, '{"type": "text", "route": "check", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}'),
	('tier', 'check', 'loyalty', '{}', false, '{"type": "text", "route": "check", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}'),
	('city', 'corroborate', NULL, '{app}', false, '{"type": "text", "route": "corroborate", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}'),
	('name', 'corroborate', NULL, '{}', false, '{"type": "text", "route": "corroborate", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": true, "reverify_every": "36500d"}'),
	('gate', 'corroborate', NULL, '{}', false, '{"type": "text", "route": "corroborate", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}'),
	('note', 'authoritative', NULL, '{app}', false, '{"type": "text", "route": "authoritative", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "retain_for": "never", "description": null, "high_impact": false, "decimal_mark": null, "self_attested": false, "reverify_every": "36500d"}');


--
-- Data for Name: held_fact; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.held_fact OVERRIDING SYSTEM VALUE VALUES
	(37, 'user:100', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 1),
	(37, 'user:101', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 2),
	(37, 'user:102', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 3),
	(37, 'user:103', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 4),
	(37, 'user:104', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 5),
	(37, 'user:105', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 6),
	(37, 'user:106', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 7),
	(37, 'user:107', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 8),
	(37, 'user:108', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 9),
	(37, 'user:109', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 10),
	(37, 'user:110', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 11),
	(37, 'user:111', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 12),
	(37, 'user:112', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 13),
	(37, 'user:113', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 14),
	(37, 'user:114', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 15),
	(37, 'user:115', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 16),
	(37, 'user:116', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 17),
	(37, 'user:117', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 18),
	(37, 'user:118', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 19),
	(37, 'user:119', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 20),
	(37, 'user:120', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 21),
	(37, 'user:121', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 22),
	(37, 'user:122', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 23),
	(37, 'user:123', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 24),
	(37, 'user:124', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 25),
	(37, 'user:125', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 26),
	(37, 'user:126', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 27),
	(37, 'user:127', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 28),
	(37, 'user:128', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 29),
	(37, 'user:129', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 30),
	(37, 'user:130', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 31),
	(37, 'user:131', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 32),
	(37, 'user:132', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 33),
	(37, 'user:133', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 34),
	(37, 'user:134', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 35),
	(37, 'user:135', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 36),
	(37, 'user:136', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 37),
	(37, 'user:137', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 38),
	(37, 'user:138', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 39),
	(37, 'user:139', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 40),
	(37, 'user:140', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 41),
	(37, 'user:141', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 42),
	(37, 'user:142', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 43),
	(37, 'user:143', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 44),
	(37, 'user:144', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 45),
	(37, 'user:145', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 46),
	(37, 'user:146', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 47),
	(37, 'user:147', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 48),
	(37, 'user:148', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 49),
	(37, 'user:149', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 50),
	(37, 'user:150', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 51),
	(37, 'user:151', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 52),
	(37, 'user:152', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 53),
	(37, 'user:153', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 54),
	(37, 'user:154', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 55),
	(37, 'user:155', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 56),
	(37, 'user:156', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 57),
	(37, 'user:157', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 58),
	(37, 'user:158', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 59),
	(37, 'user:159', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 60),
	(37, 'user:160', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 61),
	(37, 'user:161', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 62),
	(37, 'user:162', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 63),
	(37, 'user:163', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 64),
	(37, 'user:164', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 65),
	(37, 'user:165', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 66),
	(37, 'user:166', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 67),
	(37, 'user:167', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 68),
	(37, 'user:168', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 69),
	(37, 'user:169', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 70),
	(37, 'user:170', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 71),
	(37, 'user:171', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 72),
	(37, 'user:172', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 73),
	(37, 'user:173', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 74),
	(37, 'user:174', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 75),
	(37, 'user:175', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 76),
	(37, 'user:176', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 77),
	(37, 'user:177', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 78),
	(37, 'user:178', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 79),
	(37, 'user:179', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 80),
	(37, 'user:180', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 81),
	(37, 'user:181', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 82),
	(37, 'user:182', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 83),
	(37, 'user:183', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 84),
	(37, 'user:184', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 85),
	(37, 'user:185', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 86),
	(37, 'user:186', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 87),
	(37, 'user:187', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 88),
	(37, 'user:188', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 89),
	(37, 'user:189', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 90),
	(37, 'user:190', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 91),
	(37, 'user:191', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 92),
	(37, 'user:192', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 93),
	(37, 'user:193', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 94),
	(37, 'user:194', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 95),
	(37, 'user:195', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 96),
	(37, 'user:196', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 97),
	(37, 'user:197', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 98),
	(37, 'user:198', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 99),
	(37, 'user:199', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 100),
	(37, 'user:200', 'seats', '', '5', '0', '2024-01-14 22:00:25.286409+00', 'DROP_CONTRADICTED', false, 101);


--
-- Data for Name: intake_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: last_run; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: ledger; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, NULL, NULL, '2024-01-15 00:00:12.591096+00', NULL, NULL, 1, 'b1cb7f7d-6b1c-4001-a55b-6ee35476617d', false, false, false, 'policy', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"policy": {"audit": {"heads_to": null}, "alerts": {"webhook_env": null}, "fields": {"city": {"type": "text", "route": "corroborate", "column": null, "owners": ["app"], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "gate": {"type": "text", "route": "corroborate", "column": null, "owners": [], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": 0.1, "reverify_every": "36500d"}, "name": {"type": "text", "route": "corroborate", "column": null, "owners": [], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": true, "max_false_rate": null, "reverify_every": "36500d"}, "note": {"type": "text", "route": "authoritative", "column": null, "owners": ["app"], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "plan": {"type": "text", "route": "check", "column": "plan", "owners": [], "system": "crm", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "tier": {"type": "text", "route": "check", "column": "tier", "owners": [], "system": "loyalty", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "seats": {"type": "text", "route": "check", "column": "seats", "owners": [], "system": "billing", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}}, "health": {"window": "7d", "run_every": "10m", "growth_days": 3, "missed_runs": 3, "runbook_url": "docs/runbook.md", "stale_above": 0.0, "fresh_sample": 10, "shape_sample": 100, "stale_sample": 1000, "backlog_weeks": 2, "growth_sample": 100, "review_sample": 20, "backlog_sample": 20, "max_budget_use": 1.0, "max_stale_share": 0.5, "min_review_time": "5s", "overdue_cadences": 2.0, "contradicted_above": 0.0, "max_unusable_share": 0.5, "contradiction_sample": 300}, "review": {"hosts": [], "proxy_header": null, "trusted_proxies": []}, "sources": {"rate_limit": "none", "root_kinds": ["user", "site", "document", "api"], "pending_for": "36500d", "rate_limits": {}}, "systems": {"crm": {"url": null, "why": "Exported every night.", "kind": "file", "path": "crm.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}, "billing": {"url": null, "why": "Exported every night.", "kind": "file", "path": "billing.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}, "loyalty": {"url": null, "why": "Exported every night.", "kind": "file", "path": "loyalty.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}}}, "changes": ["Add the system billing", "Add the system crm", "Add the system loyalty", "Add the field plan", "Add the field seats", "Add the field tier", "Add the field city", "Add the field name", "Add the field gate", "Add the field note", "Change rate_limit, pending_for in [sources]"]}'),
	(2, 1, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '255bcbc6-c116-658e-4eb5-d2a3a84493ed', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:0', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 1, "dissent": 0.0}'),
	(3, 2, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '84eea67f-20bb-95ea-3617-7a3c44238f0f', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:0', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 1, "dissent": 0.0}'),
	(4, 3, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '844f51ba-7337-30fe-1bc2-17664aa3cb88', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:1', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 3, "dissent": 0.0}'),
	(5, 4, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'bf647362-21d6-ad8d-cf72-5e215d018b7b', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:1', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 3, "dissent": 0.0}'),
	(6, 5, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'e4b98bbc-5e5c-7eca-c16e-f4bcc9fa629b', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:2', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 5, "dissent": 0.0}'),
	(7, 6, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '147311bc-c9a6-83b5-d1b7-f0e95c149be4', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:2', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 5, "dissent": 0.0}'),
	(8, 7, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'b7491f67-9477-af79-73ce-460c87c5e297', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:3', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 7, "dissent": 0.0}'),
	(9, 8, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'f9368c42-b347-6fae-2b4f-695f90da7bda', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:3', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 7, "dissent": 0.0}'),
	(10, 9, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '0749cdf1-ec7e-fb61-f9e8-2a63880a832d', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:4', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 9, "dissent": 0.0}'),
	(11, 10, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'e0858d2d-0c64-1386-5b5d-f367e8269029', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:4', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 9, "dissent": 0.0}'),
	(12, 11, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '6ddcbaa9-1d78-1825-234c-ae00bee833c1', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:5', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 11, "dissent": 0.0}'),
	(13, 12, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'ebfe351a-d248-28a1-c620-0b85f7c17440', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:5', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 11, "dissent": 0.0}'),
	(14, 13, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '960e0b72-a975-77a4-2af5-111bd9d0ea99', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:6', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 13, "dissent": 0.0}'),
	(15, 14, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '73f0c040-905e-054e-a5bb-c2f1f30438e5', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:6', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 13, "dissent": 0.0}'),
	(16, 15, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'bec3eb99-c661-33f3-9adf-2feead610755', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:7', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 15, "dissent": 0.0}'),
	(17, 16, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '0bf861ba-16d3-86a3-9634-65e87c3c49fa', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:7', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 15, "dissent": 0.0}'),
	(18, 17, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '7929217c-f595-45cb-d985-184a8b347954', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:8', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 17, "dissent": 0.0}'),
	(19, 18, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'b00a6284-8f44-a59c-ee3f-366586b66fa2', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:8', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 17, "dissent": 0.0}'),
	(20, 19, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '8ef68969-5d88-9b49-11e7-a4d575db69b1', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:9', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 19, "dissent": 0.0}'),
	(21, 20, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '2cbca82a-12d6-2c1b-0034-163eb03746bd', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:9', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 19, "dissent": 0.0}'),
	(22, 21, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '38912759-242b-34ca-9637-93a2dfc7f450', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:10', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 21, "dissent": 0.0}'),
	(23, 22, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '9bd0ef06-3983-5a29-c86c-541d3982f2a4', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:10', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 21, "dissent": 0.0}'),
	(24, 23, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '89f92b4e-75c9-c804-669e-83e976173d61', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:11', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 23, "dissent": 0.0}'),
	(25, 24, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '9f75b139-d5ed-1bdd-79a9-67cb7605e99b', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:11', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 23, "dissent": 0.0}'),
	(26, 25, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '457ac9a2-c53e-17d4-f13e-96c6cd8ad1b0', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:12', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 25, "dissent": 0.0}'),
	(27, 26, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '81138b2e-8f88-3882-be29-c98daac477f4', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:12', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 25, "dissent": 0.0}'),
	(28, 27, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '466dabf1-d150-f10c-67ae-28461c002f6e', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:13', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 27, "dissent": 0.0}'),
	(29, 28, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '62aab762-4d08-4bcd-99bb-5febbc6404dd', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:13', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 27, "dissent": 0.0}'),
	(30, 29, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '784446b6-c993-13aa-1018-61c2c91bb3a0', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:14', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 29, "dissent": 0.0}'),
	(31, 30, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '9f107e87-c61f-5bb8-e3cb-05e2b00c8c56', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:14', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 29, "dissent": 0.0}'),
	(32, 31, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'bfee7477-02c0-dbd4-db5b-b4d4887d1c24', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:15', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 31, "dissent": 0.0}'),
	(33, 32, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'ee297d46-8fdd-237f-8a62-8d3e6b1de6e2', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:15', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 31, "dissent": 0.0}'),
	(34, 33, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'a7db8a04-d28c-7794-17c5-dfae5247bf7d', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:16', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 33, "dissent": 0.0}'),
	(35, 34, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'f9f5a73b-9c97-dcae-193b-7daa97a2ebaf', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:16', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 33, "dissent": 0.0}'),
	(36, 35, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '0f3c55f4-be5e-723f-d3bd-e12f72048a51', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:17', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 35, "dissent": 0.0}'),
	(37, 36, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '3e2a3ad2-0aa1-5707-6cb2-3f0851a010e3', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:17', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 35, "dissent": 0.0}'),
	(38, 37, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '1808b65e-3039-bf85-0c5f-f398d1251f14', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:18', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 37, "dissent": 0.0}'),
	(39, 38, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '4fe9cc17-3265-21b9-36db-3411bcda6f06', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:18', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 37, "dissent": 0.0}'),
	(40, 39, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '64e40a8b-f618-0f98-1e72-a9df705be0b3', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:19', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 39, "dissent": 0.0}'),
	(41, 40, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '6f2c51c5-6160-b5bc-5f23-17e82efeea35', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:19', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 39, "dissent": 0.0}'),
	(42, 41, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'de5d40c4-92b9-fd73-e6f1-5a451e85d35f', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:20', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 41, "dissent": 0.0}'),
	(43, 42, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '2341a987-2949-4885-103a-c8fc89942c45', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:20', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 41, "dissent": 0.0}'),
	(44, 43, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '2c5c21e1-241c-3d57-8e74-30ee8bc67c7f', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:21', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 43, "dissent": 0.0}'),
	(45, 44, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'a151713d-af24-ddd0-616d-09aeaf628e6d', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:21', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 43, "dissent": 0.0}'),
	(46, 45, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'b620de54-64c2-82a8-ebfd-91a80bc7f79f', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:22', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 45, "dissent": 0.0}'),
	(47, 46, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '5969f9c9-7a93-e164-f9d3-89ed479c6488', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:22', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 45, "dissent": 0.0}'),
	(48, 47, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'ddf87bb2-9f90-c231-7956-6e10f7a17300', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:23', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 47, "dissent": 0.0}'),
	(49, 48, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'a098b056-2e4d-f5f9-e78c-7292392ca42b', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:23', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 47, "dissent": 0.0}'),
	(50, 49, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '4c207a4f-ab6f-1731-f24e-33281f160d2c', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:24', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 49, "dissent": 0.0}'),
	(51, 50, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'a3dbde1f-3268-de2f-156b-43558ec1e6c5', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:24', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 49, "dissent": 0.0}'),
	(52, 51, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'e24d6809-6966-bc8c-4b67-47db8f778867', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:25', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 51, "dissent": 0.0}'),
	(53, 52, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '62024bc0-02e8-0cad-454a-f75ba2a66bb8', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:25', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 51, "dissent": 0.0}'),
	(54, 53, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '13e57438-1e44-aa06-5fa8-4a8d4bfc31e3', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:26', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 53, "dissent": 0.0}'),
	(55, 54, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '3e4437c1-31e7-ae8f-ffa8-2db7b00bb4ab', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:26', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 53, "dissent": 0.0}'),
	(56, 55, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '97b4ca37-ecd1-8241-4a1a-cf0b76a9c4b3', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:27', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 55, "dissent": 0.0}'),
	(57, 56, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '3fcf3f99-99ff-a5c7-2d8b-aba9382bfdd2', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:27', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 55, "dissent": 0.0}'),
	(102, 174, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, 'bdad86a2-3836-f4fc-83e5-45a59c298f2c', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:3', 'city', '', 'site:b', 'Riga', NULL, NULL, NULL),
	(58, 57, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '6f7dca2d-4e22-7a08-d3d1-2c86e4df3aff', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:28', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 57, "dissent": 0.0}'),
	(59, 58, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '82bb8577-46fc-0a4f-009f-561f3ad6fadd', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:28', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 57, "dissent": 0.0}'),
	(60, 59, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, 'bdfdf4c1-de1e-479d-d84e-7bfed1aed17d', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:29', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 59, "dissent": 0.0}'),
	(61, 60, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:13.837098+00', NULL, 'NEEDS_REVIEW_UNPROVEN', 1, '01f23ac8-db46-e18a-bb0c-f15e006e95d6', false, true, false, 'evaluation', 'rule.unproven.v1', NULL, 'flight:29', 'gate', '', 'site:b', 'A1', NULL, NULL, '{"model": 1, "score": null, "chance": null, "leader": 59, "dissent": 0.0}'),
	(62, 1, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '53377649-34b1-4e56-a06a-439cae8c613e', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:0', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 1}'),
	(63, 3, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'b5bdf4d2-c447-4bea-9526-abe66e8c2631', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:1', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 2}'),
	(64, 5, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'dd49fafd-a718-45f4-89fc-84a02b932286', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:2', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 3}'),
	(65, 7, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'd68fdc3f-0ffc-4dcd-bdce-f3c085941d83', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:3', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 4}'),
	(66, 9, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '4eea42d8-0e7f-4ad3-8420-3c9770d7fb5a', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:4', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 5}'),
	(67, 11, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'ccd437bb-3622-4546-b7c3-a0404d560944', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:5', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 6}'),
	(68, 13, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '4fa42ddf-1a10-4433-bd50-9f2e907af3f5', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:6', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 7}'),
	(69, 15, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '951ec145-0502-494c-8234-4cb10b7e9322', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:7', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 8}'),
	(70, 17, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'ceef09a4-37ad-478d-8772-d9b3df0c2cb4', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:8', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 9}'),
	(71, 19, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '5c3eb07b-8224-4e7a-915c-0eec43ae4bb8', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:9', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 10}'),
	(72, 21, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'a233ec90-e099-4942-9b19-163ee6a7c63a', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:10', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 11}'),
	(73, 23, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'b943ee79-1212-4f5b-bd4a-113ab46e6b82', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:11', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 12}'),
	(74, 25, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'fa51172e-3a73-4134-ac9a-8c6978a92085', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:12', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 13}'),
	(75, 27, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '4ef956d1-3036-440d-9296-8c26540a70b2', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:13', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 14}'),
	(76, 29, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '3be8c791-9da2-4109-b29f-8c12744ef4ee', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:14', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 15}'),
	(77, 31, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '7fbbedd9-be25-4170-b80b-a12e0c0ed8d1', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:15', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 16}'),
	(78, 33, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '28af9ff8-7f2a-4a67-9919-3c969b030430', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:16', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 17}'),
	(79, 35, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '60078be4-0792-458f-8935-6597d62a9eeb', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:17', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 18}'),
	(80, 37, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '52086480-9dd7-4718-9ed0-7cfd12a95468', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:18', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 19}'),
	(81, 39, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '2af8e593-9e3f-4602-85bf-8a4e387c1c58', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:19', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 20}'),
	(82, 41, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '63d19298-3d50-4d59-a552-4d88601f9593', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:20', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 21}'),
	(83, 43, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '647ed820-322f-4c03-a66a-c28194973eaf', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:21', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 22}'),
	(84, 45, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '07817a71-ddab-4a66-84d5-967ccbff46e5', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:22', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 23}'),
	(85, 47, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '66177c1b-a0f6-499f-b7de-112e9cad0f7e', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:23', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 24}'),
	(86, 49, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'bd3a4108-d2cf-4901-8f60-bc2419d5ad88', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:24', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 25}'),
	(87, 51, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '72027d7c-1b15-4633-889f-df2bc9b393ca', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:25', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 26}'),
	(88, 53, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '80bc952b-cff9-4e3c-9a6c-b929c28b6fb2', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:26', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 27}'),
	(89, 55, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '4f7aebd1-e1a7-41b3-a228-7b21338171f8', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:27', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 28}'),
	(90, 57, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, 'a40c8f53-0938-40b7-995b-8d280488e748', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:28', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 29}'),
	(91, 59, '2024-01-15 00:00:13.042565+00', NULL, '2024-01-15 00:00:15.095205+00', NULL, 'PROMOTE_REVIEWED', 1, '9995059f-5625-43bc-b472-27fe2ed77046', false, false, false, 'review', 'reviewer:dana', NULL, 'flight:29', 'gate', '', 'site:Air.example', 'A1', NULL, NULL, '{"case_id": 30}'),
	(92, 63, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_SELF_ATTESTED', 1, 'ce95a0e1-9f67-27a3-6c66-fa50025aac1d', false, false, false, 'evaluation', 'rule.self_attested.v1', NULL, 'user:1', 'name', '', 'chat:1', 'Sam', NULL, NULL, NULL),
	(93, 165, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, '22df9003-9995-7277-f3d3-ba877caa69e5', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:1', 'city', 'acme', 'site:a', 'Oslo', NULL, NULL, NULL),
	(94, 166, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, 'f3370b11-f4e6-a1c5-ec75-56fcf113b205', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:1', 'city', 'acme', 'site:b', 'Oslo', NULL, NULL, NULL),
	(95, 167, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, '7039fe1b-9754-aaaf-4392-b9b628f9b66a', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:1', 'city', 'globex', 'site:a', 'Lima', NULL, NULL, NULL),
	(96, 168, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, 'c43a8b01-736a-9661-2b7e-61a273dca9e1', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:1', 'city', 'globex', 'site:b', 'Lima', NULL, NULL, NULL),
	(97, 169, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, 'a4a1ea08-6d3a-3ccf-7584-f6cb402f3786', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:2', 'city', '', 'site:spam.example', 'Kyiv', NULL, NULL, NULL),
	(98, 170, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, '9eb57f27-3304-93fe-454d-ce361bb5b05f', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:2', 'city', '', 'site:b', 'Kyiv', NULL, NULL, NULL),
	(103, 176, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '0bca140b-4329-950a-efea-f9dc1b9109cb', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:5', 'city', '', 'site:a0', 'Oslo', NULL, NULL, NULL),
	(104, 177, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '98a4165f-08c2-9eef-6efc-043d2ff3b47a', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:5', 'city', '', 'site:b0', 'Oslo', NULL, NULL, NULL),
	(105, 178, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '772c6793-2b94-bb59-52f7-20553bd4d837', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:5', 'city', '', 'site:a1', 'Rome', NULL, NULL, NULL),
	(106, 179, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'dfeca884-9349-9521-c5de-71cfbcb4c670', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:5', 'city', '', 'site:b1', 'Rome', NULL, NULL, NULL),
	(107, 180, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'e2fb54d2-c760-6e9d-bee3-8674e9c86b4e', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:6', 'city', '', 'site:a0', 'Oslo', NULL, NULL, NULL),
	(108, 181, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '1e8ffa99-3748-3bb6-9f5b-5d8a17cbbc80', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:6', 'city', '', 'site:b0', 'Oslo', NULL, NULL, NULL),
	(109, 182, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'f346fc29-5115-d09a-4cb1-2522cd9373a9', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:6', 'city', '', 'site:a1', 'Rome', NULL, NULL, NULL),
	(110, 183, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '70cb252d-c581-c3b3-379a-bcc390547798', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:6', 'city', '', 'site:b1', 'Rome', NULL, NULL, NULL),
	(111, 184, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '43232c9a-c3f8-e020-e772-96a7eca468a8', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:7', 'city', '', 'site:a0', 'Oslo', NULL, NULL, NULL),
	(112, 185, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'c97f722a-717b-80f2-a427-93050f274fd6', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:7', 'city', '', 'site:b0', 'Oslo', NULL, NULL, NULL),
	(113, 186, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'd9ad19f2-d64d-aa2c-7fe5-372fc4471dfc', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:7', 'city', '', 'site:a1', 'Rome', NULL, NULL, NULL),
	(114, 187, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'bdb6415f-bd1a-3ebb-aeca-ce108cc6e673', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:7', 'city', '', 'site:b1', 'Rome', NULL, NULL, NULL),
	(115, 61, '2024-01-15 00:00:16.63401+00', '2024-01-14 23:00:16.453206+00', '2024-01-15 00:00:18.78838+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b99a4074-5e43-ab8c-57fc-1d151165796d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'crm', 'user:1', 'plan', '', 'email:1', 'pro', 'pro', NULL, NULL),
	(116, 62, '2024-01-15 00:00:16.63401+00', '2024-01-14 23:00:16.453206+00', '2024-01-15 00:00:18.78838+00', NULL, 'DROP_CONTRADICTED', 1, '441ff6bd-d269-f7e3-5f0f-4d69d0b70de5', false, false, false, 'evaluation', 'rule.contradicted.v1', 'crm', 'user:2', 'plan', '', 'user:author', 'team', 'pro', NULL, NULL),
	(117, 64, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7c0f47f9-bfc7-6d69-d57f-d7a82694b2ca', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:100', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(118, 65, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e360d551-9cff-c95f-8d85-52de13a1bc82', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:101', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(119, 66, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '89043db6-fe12-464b-94a0-276cd7baec83', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:102', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(120, 67, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '8cab2fd6-4728-b5f6-7334-423faf057d0d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:103', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(121, 68, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '15a8d959-552b-dd6c-c5e2-9cdebcbe0ff4', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:104', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(122, 69, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '1439bfb4-565d-b3cd-9369-53598a226a98', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:105', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(123, 70, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'bfe488da-f86c-934c-65c6-390168acaa36', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:106', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(124, 71, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '43a0e961-397c-e8d1-3969-aab545f59428', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:107', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(125, 72, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2e947adf-6fab-b31f-318e-15d2b87433af', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:108', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(126, 73, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '45ead1d8-f611-c3ec-068f-17ef0fd3c4b5', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:109', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(127, 74, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd44a9d10-395f-2d73-ff69-0ab7c3b36dfc', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:110', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(128, 75, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '5d5aac4a-a0f5-ef6d-2acb-21663ebfe539', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:111', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(129, 76, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd575d2e4-16c0-1323-9c74-6d5bf88a1810', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:112', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(130, 77, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '02a8b69e-5174-314b-1e58-c00a0d904723', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:113', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(131, 78, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '4f60453c-443a-d492-5043-e4c682e277d2', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:114', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(132, 79, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'abf609c7-11a2-81c9-ccc7-f6748293748d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:115', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(133, 80, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '65a5d0e7-8c60-13b4-6dad-be6ec4447fb2', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:116', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(134, 81, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '17f5a311-381a-08c3-5b74-cf644a774502', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:117', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(135, 82, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f7cb8072-e651-4e00-4c7c-09f5df2605ca', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:118', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(136, 83, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'bff49742-bb9a-863a-1130-61f998ec1d66', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:119', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(137, 84, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '371959f2-e92b-1e9e-14c4-8a2f5b47a8ae', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:120', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(138, 85, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c52d825a-531f-7bd7-4073-72279b978d4c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:121', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(139, 86, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '11530f4b-93df-2192-1540-9c872f2346f5', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:122', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(140, 87, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd082ad81-9af5-e1c1-b900-438082e8a853', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:123', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(141, 88, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'a1ae1494-0187-458d-d5e0-8b0234486924', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:124', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(142, 89, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'a9a72d31-69b7-e09f-8c05-d67162ebc899', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:125', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(143, 90, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'bf0edfee-41b7-af31-56f4-c18cb446a906', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:126', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(144, 91, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '9b7ee77c-e031-5ebe-a530-5e3ab39a824a', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:127', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(145, 92, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '280f5941-6fa0-ad36-ce7e-46acccc809cd', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:128', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(146, 93, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ac4c5b3f-d586-9ba7-8faf-516f33f43ee1', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:129', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(147, 94, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '94f13525-d151-cad9-af25-94adf17fd288', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:130', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(148, 95, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'af94973d-615d-9395-a2df-a66a2035e5e5', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:131', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(241, 203, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '0e02163c-f3ef-171d-cf2b-7fe8d26f5731', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:hid​den', 'city', '', 'site:b', 'Lund', NULL, NULL, NULL),
	(149, 96, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '005a3232-773e-cae7-1fd1-6804e6de4069', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:132', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(150, 97, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd2e57d41-d38a-37c7-adb5-bbe03a6003d1', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:133', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(151, 98, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '454277ad-aa20-2d50-ca9a-10aeaae8e13e', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:134', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(152, 99, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2e3abe1a-8a51-e376-ad8e-a3fce3a81b40', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:135', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(153, 100, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f5209287-0b49-422e-94f1-21734e5b2ac6', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:136', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(154, 101, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c836ae1f-34a6-e070-f8b4-5a2fd76405aa', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:137', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(155, 102, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '15970ae0-4579-9afe-a34d-12d75f4ded74', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:138', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(156, 103, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '973ff6f3-0285-9278-05f2-b89d2583b413', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:139', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(157, 104, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '22f465e9-e25d-1f4c-786b-3381bf0e159b', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:140', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(158, 105, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '739c904f-3b32-dac1-28b7-71a1f7768b86', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:141', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(159, 106, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '302a9093-00fc-301c-6f46-a9f7a23b6c38', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:142', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(160, 107, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '26364ec9-6d41-9ab1-1f45-5f856410001c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:143', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(161, 108, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '99c46848-eccc-d85e-5de3-8cad7e38719c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:144', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(162, 109, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '347f92c6-a999-6101-972c-a5687eb57a97', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:145', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(163, 110, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '203c3756-5400-773e-6792-f559159ff4d4', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:146', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(164, 111, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '28a9c590-0c40-e525-8b58-3242cf1e093c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:147', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(165, 112, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'de08aa20-3688-3307-4c09-073a17d43384', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:148', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(166, 113, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0581ca02-8b9f-53ef-f9f7-f1a0d2bf1550', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:149', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(167, 114, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '20fb094e-d0a0-b5e5-a49f-468ba0158823', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:150', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(168, 115, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '51aa2e61-9d57-0190-8744-ea1761ef7153', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:151', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(169, 116, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e53b68ce-cf98-0104-2554-87b2bdadd748', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:152', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(170, 117, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f010024d-e7cb-aa13-2f7b-6f7deb317429', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:153', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(171, 118, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '1d1343bd-fd72-fa00-b90f-761fa5df51f7', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:154', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(172, 119, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '5b63cce7-20b7-7145-830e-33dfa3121f68', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:155', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(173, 120, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '4d20b111-08e6-442e-bc58-12793d4db507', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:156', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(174, 121, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'da9d3dfa-4114-4d34-4356-6f567511f5d1', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:157', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(175, 122, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '1bf378c9-a337-3110-b732-7548fdfbc3a5', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:158', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(176, 123, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ac0533e0-c68a-4d31-62d8-a5ddbe500eb6', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:159', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(177, 124, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e262d750-deee-4987-25d7-6e18164466ec', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:160', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(178, 125, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '57776379-532c-88ba-9f46-fdaa2580cda4', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:161', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(179, 126, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '24325f3c-9fc2-4285-a8cc-d37f380e482e', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:162', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(180, 127, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd2a26ee8-fc2d-5205-4e2f-785deef2f9f8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:163', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(181, 128, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '19fc8411-c8c5-0a0b-ec4a-5f262d3626a8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:164', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(182, 129, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '51acd8fd-50d3-2e5b-61a1-a958f7a3eb33', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:165', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(183, 130, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'f558873c-7e65-1447-826d-cbc58a3346f8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:166', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(184, 131, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'bd923403-c7b5-8ef0-7d9f-218fee2bd30b', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:167', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(185, 132, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2361a9a2-eeea-a014-7614-bf9b8e877192', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:168', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(186, 133, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b85f8be4-1819-a06c-e3c0-051b767d261d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:169', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(187, 134, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c443846f-7193-abeb-6daa-4fa643e60276', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:170', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(188, 135, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '27dfd88f-522e-5bca-2b54-f1301807775a', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:171', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(189, 136, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b1dfbfaf-6fe2-63af-0fde-884bffde8174', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:172', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(190, 137, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2d8dd71c-ca93-310f-4704-e0a7fe327049', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:173', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(191, 138, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ca45bcf7-6ba0-5e80-909c-2860a0cb37d6', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:174', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(192, 139, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'dfd41133-c8e9-d92e-d3d2-b4acea86a000', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:175', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(193, 140, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'ab50b88c-b681-a434-adb2-56a94161a890', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:176', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(194, 141, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '93b1101e-606c-ec72-91a6-c2c6acf2173b', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:177', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(195, 142, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd482cccc-537e-447b-c56e-e8b9653144ea', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:178', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(196, 143, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '2fd697f7-5202-f049-1fb2-00977d9a09a8', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:179', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(197, 144, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'b216eb0f-8e90-1a39-4b81-7921ac5e6f5b', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:180', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(198, 145, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0b7cc9d6-7dfa-965c-3f11-9de9ab95d17d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:181', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(199, 146, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd7a2b331-4efd-9a06-31d4-3ed66b96588c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:182', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(200, 147, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7955fd16-6512-c727-db55-c524eb764cc4', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:183', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(201, 148, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'c016326b-73e9-a38b-10e1-be95f56e3eb0', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:184', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(202, 149, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'd5dc9779-83d7-9b87-0990-8f9f3f24e33c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:185', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(203, 150, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '25da438f-85ed-ab4f-f2d6-300979bda6c7', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:186', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(204, 151, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '211eba3f-7ec2-3698-effc-6c8fabb0f27c', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:187', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(205, 152, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '10e81863-f1ae-220e-1627-9285c671409d', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:188', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(206, 153, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '289dc5c5-cce1-ded8-3356-5bbf0ea22da6', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:189', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(207, 154, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '0db47384-3d36-1478-3a20-a02a6517ac49', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:190', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(208, 155, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '600fdc21-e23c-3db5-5711-12bef51eccd3', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:191', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(209, 156, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'e809645d-79d1-0110-a47e-08c1b8862318', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:192', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(210, 157, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '24acc145-69a6-41d7-857e-0c1e5490a22b', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:193', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(211, 158, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '19085c8c-21a3-754a-03aa-24b03275f341', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:194', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(212, 159, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, 'da935ae0-6f02-72d4-16aa-562645d1a023', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:195', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(213, 160, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '07ee922f-c6a6-12e1-89b9-e4b1fc9fb4a2', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:196', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(214, 161, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '42d69389-a07c-8033-9b64-2eaaf7828019', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:197', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(215, 162, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '5f539502-80c7-c0cb-bc03-d5a16eb1fa33', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:198', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(216, 163, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '3c588b4b-55c3-031d-994a-0de38de2c6e5', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:199', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(217, 164, '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.370041+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '536ae750-c83b-b87f-a504-0eb97b8a9bde', false, false, false, 'evaluation', 'rule.independent_match.v1', 'billing', 'user:200', 'seats', '', 'user:author', '5', '5', NULL, NULL),
	(218, 176, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:20.146576+00', NULL, 'PROMOTE_REVIEWED', 1, '00e8d8dd-1189-4338-9e9a-cb7d870c6ce5', false, false, false, 'review', 'reviewer:dana', NULL, 'user:5', 'city', '', 'site:a0', 'Oslo', NULL, NULL, '{"note": "Confirmed by phone.", "case_id": 31}'),
	(219, 178, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:20.146576+00', '2024-01-15 00:00:20.146576+00', 'DROP_REVIEWED', 1, '4a929f82-ec5f-4431-9fe4-2c6f56d5e362', false, false, false, 'review', 'reviewer:dana', NULL, 'user:5', 'city', '', 'site:a1', 'Rome', NULL, NULL, '{"note": "Confirmed by phone.", "case_id": 31}'),
	(220, 180, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:20.377082+00', '2024-01-15 00:00:20.377082+00', 'DROP_REVIEWED', 1, '150792f8-5506-49f6-8ccd-76fc988378ea', false, false, false, 'review', 'reviewer:dana', NULL, 'user:6', 'city', '', 'site:a0', 'Oslo', NULL, NULL, '{"case_id": 32}'),
	(221, 182, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:20.377082+00', '2024-01-15 00:00:20.377082+00', 'DROP_REVIEWED', 1, '33cf8cee-b8da-4c46-9f45-a593f7742dbb', false, false, false, 'review', 'reviewer:dana', NULL, 'user:6', 'city', '', 'site:a1', 'Rome', NULL, NULL, '{"case_id": 32}'),
	(222, NULL, '2024-01-15 00:00:20.547866+00', NULL, '2024-01-15 00:00:20.547866+00', NULL, 'PROMOTE_AUTHORITATIVE', 1, 'd041b7bf-fe31-4148-b8c1-bc144be5599c', false, false, false, 'assertion', 'owner:app', NULL, 'user:1', 'note', '', 'owner:app', 'Prefers email', NULL, NULL, NULL),
	(223, NULL, NULL, NULL, '2024-01-15 00:00:20.701291+00', NULL, NULL, 1, 'd61d2eee-51cd-47e2-b915-2fb65e8542df', false, false, false, 'revocation', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, 'site:spam.example', NULL, NULL, NULL, NULL),
	(224, NULL, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:20.807074+00', NULL, 'DROP_SUPPORT_LOST', 1, '61f427b2-de81-d33f-c35a-e3a357215021', false, false, false, 'demotion', 'rule.support_lost.v1', NULL, 'user:2', 'city', '', 'site:spam.example', 'Kyiv', NULL, 'Kyiv', NULL),
	(225, NULL, NULL, NULL, '2024-01-15 00:00:21.046503+00', NULL, NULL, 1, '8ac0bb6a-0564-49f5-bdb8-a30fd3c0bbe8', false, false, false, 'lineage', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, 'summary:1', NULL, NULL, NULL, '{"linked_to": "chat:1"}'),
	(226, 188, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '76fe8467-7739-f2d5-e07f-2e35ce103c29', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:twin', 'city', '', 'site:a', 'Older', NULL, NULL, NULL),
	(227, 189, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '27e32eb1-a4c9-9392-a564-29d72076c1f4', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:twin', 'city', '', 'site:b', 'Older', NULL, NULL, NULL),
	(228, 190, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '1b1de4c1-ea97-aa2b-0f4d-f3214eb5be28', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:solo', 'city', '', 'site:a', 'Pisa', NULL, NULL, NULL),
	(229, 191, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '214eff61-f11a-73ba-ce66-f1f841d52a51', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:solo', 'city', '', 'site:b', 'Pisa', NULL, NULL, NULL),
	(230, 192, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, 'b6254b11-4d7c-f668-2c5a-70836276a94b', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:Zoë', 'city', '', 'site:a', 'Gent', NULL, NULL, NULL),
	(231, 193, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '5641dbe3-2667-bab0-d583-7757819eb85b', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:Zoë', 'city', '', 'site:b', 'Gent', NULL, NULL, NULL),
	(232, 194, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '5686efa7-f143-203b-2112-fa4fcae53101', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:Pad', 'city', '', 'user: eve', 'Turku', NULL, NULL, NULL),
	(233, 195, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '2ead2c32-e1b5-f086-5a52-a3b995352093', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:Pad', 'city', '', 'site:b', 'Turku', NULL, NULL, NULL),
	(234, 196, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '8bfb919f-9e19-986d-9b5b-bd36d2a59085', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:12', 'city', 'café', 'site:a', 'Ulm', NULL, NULL, NULL),
	(235, 197, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, 'f953506f-d6af-3842-6958-82ce643507e1', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:12', 'city', 'café', 'site:b', 'Ulm', NULL, NULL, NULL),
	(236, 198, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '3d869a5a-f14e-4cf9-f41e-a6102298ff86', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:gone', 'city', '', 'site:a', 'Basel', NULL, NULL, NULL),
	(237, 199, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '15bdaba0-6a06-a290-6cda-bd04a8de5599', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:gone', 'city', '', 'site:b', 'Basel', NULL, NULL, NULL),
	(238, 200, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, 'e6f774ab-734f-f08e-4896-06079512b335', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:left', 'city', '', 'site:a', 'Cork', NULL, NULL, NULL),
	(239, 201, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '491ac1a8-bf1e-9ff8-e187-db2169a00ada', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:left', 'city', '', 'site:b', 'Cork', NULL, NULL, NULL),
	(240, 202, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '3c64c4ba-f197-4194-2fa8-b60398e87326', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:hid​den', 'city', '', 'site:a', 'Lund', NULL, NULL, NULL),
	(243, 205, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, 'cd327149-b14c-4dc1-ba51-9fdfa7d0103c', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:3', 'name', '', 'site:b', 'Ann', NULL, NULL, NULL),
	(244, 211, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'f2beb2d1-8500-f9eb-8f77-56f062a84e03', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:refused', 'city', '', 'site:a0', 'Oslo', NULL, NULL, NULL),
	(245, 212, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '5ecbf64a-ddb8-452e-09f9-c921931e5bc5', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:refused', 'city', '', 'site:b0', 'Oslo', NULL, NULL, NULL),
	(246, 213, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'f6491320-c707-e8d3-39ad-b39343f069ef', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:refused', 'city', '', 'site:a1', 'Rome', NULL, NULL, NULL),
	(247, 214, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '420f8122-2872-b4fb-bf25-cc297073df31', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:refused', 'city', '', 'site:b1', 'Rome', NULL, NULL, NULL),
	(248, 215, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '0b9f7058-f8e9-a20b-66f4-1c2894441d57', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:both', 'city', '', 'site:a0', 'Oslo', NULL, NULL, NULL),
	(249, 216, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'f0834c10-0048-1d9a-1862-b0e9d7bfe8d3', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:both', 'city', '', 'site:b0', 'Oslo', NULL, NULL, NULL),
	(250, 217, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'c1995fa5-c925-d2a5-284d-0531e526469f', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:both', 'city', '', 'site:a1', 'Rome', NULL, NULL, NULL),
	(251, 218, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '2828d24a-ca62-3d0a-012b-3ed066f37edd', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'user:both', 'city', '', 'site:b1', 'Rome', NULL, NULL, NULL),
	(252, 219, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '548b1a69-5103-c085-0a28-865c950709d7', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:both', 'city', '', 'site:a0', 'Rome', NULL, NULL, NULL),
	(253, 220, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '2d537d99-ee14-d381-b04a-4d323b775968', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:both', 'city', '', 'site:b0', 'Rome', NULL, NULL, NULL),
	(254, 221, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, '5fd4ef8c-26b1-abb9-e0c3-7986067a1e0f', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:both', 'city', '', 'site:a1', 'Nice', NULL, NULL, NULL),
	(255, 222, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'NEEDS_REVIEW_CONFLICT', 1, 'c2e51702-3d89-e30b-7b32-cbcaa11e2749', false, true, false, 'evaluation', 'rule.conflict.v1', NULL, 'User:both', 'city', '', 'site:b1', 'Nice', NULL, NULL, NULL),
	(256, 223, '2024-01-15 00:00:22.610478+00', NULL, '2024-01-15 00:00:23.425048+00', NULL, 'PROMOTE_CORROBORATED', 1, '7bd1dd33-067f-4993-fae6-3f74a7509c55', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user: twin', 'city', '', 'site:a', 'Newer', NULL, NULL, NULL),
	(257, 224, '2024-01-15 00:00:22.610478+00', NULL, '2024-01-15 00:00:23.425048+00', NULL, 'PROMOTE_CORROBORATED', 1, 'cf6f6a2b-f3fb-8c85-4e78-35a4cdfdf980', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user: twin', 'city', '', 'site:b', 'Newer', NULL, NULL, NULL),
	(258, 211, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:24.599798+00', '2024-01-15 00:00:24.599798+00', 'DROP_REVIEWED', 1, 'e90bf760-f176-4e98-83ee-da49fec0c6e8', false, false, false, 'review', 'reviewer:dana', NULL, 'User:refused', 'city', '', 'site:a0', 'Oslo', NULL, NULL, '{"note": "Neither \"city\", (see C:\\notes)", "case_id": 34}'),
	(259, 213, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:24.599798+00', '2024-01-15 00:00:24.599798+00', 'DROP_REVIEWED', 1, '243b6e03-8d90-423e-8ecd-ba9c955a3fec', false, false, false, 'review', 'reviewer:dana', NULL, 'User:refused', 'city', '', 'site:a1', 'Rome', NULL, NULL, '{"note": "Neither \"city\", (see C:\\notes)", "case_id": 34}'),
	(260, NULL, NULL, NULL, '2024-01-15 00:00:24.805437+00', NULL, NULL, 1, '95be88c1-affc-4b55-9d62-83501671220d', false, false, false, 'revocation', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, 'site:Bad.Example', NULL, NULL, NULL, NULL),
	(261, NULL, NULL, NULL, '2024-01-15 00:00:24.969798+00', NULL, NULL, 1, '58c11af7-50d0-4184-91d6-c42cdfe2b5b8', false, false, false, 'lineage', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, 'Page:1', NULL, NULL, NULL, '{"linked_to": "site:News.Example"}'),
	(99, 171, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, '0ef760ce-2e8e-4615-bb6b-f7f27c2bdb1f', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, '', 'city', NULL, NULL, NULL, NULL, NULL, '{"erased_by": 262}'),
	(100, 172, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, 'a512c87e-35c6-43e6-80d9-332528698b1c', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, '', 'city', NULL, NULL, NULL, NULL, NULL, '{"erased_by": 262}'),
	(101, 173, '2024-01-15 00:00:16.63401+00', NULL, '2024-01-15 00:00:18.277173+00', NULL, 'PROMOTE_CORROBORATED', 1, '397015ef-8241-4bdf-aa46-07f0c9646a55', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'user:3', 'city', '', 'user:erased-060c1a45a8084669b93b4e18471c0a29', 'Riga', NULL, NULL, '{"erased_by": 262}'),
	(242, 204, '2024-01-15 00:00:21.197303+00', NULL, '2024-01-15 00:00:21.77747+00', NULL, 'PROMOTE_CORROBORATED', 1, '02e30dd1-2b46-4f3d-a125-0ef5c640c42f', false, false, false, 'evaluation', 'rule.corroborated.v1', NULL, 'User:3', 'name', '', 'user:erased-060c1a45a8084669b93b4e18471c0a29', 'Ann', NULL, NULL, '{"erased_by": 262}'),
	(262, NULL, NULL, NULL, '2024-01-15 00:00:25.252697+00', NULL, NULL, 1, 'bff2d0a2-1a9a-4972-8468-9ff25a995faf', false, false, false, 'erasure', 'admin:secondsource_admin', NULL, '', NULL, NULL, NULL, NULL, NULL, NULL, '{"why": "forget", "part": 1, "rows": {"99": "6fe895c2ecb3c5c0e48bf8bae95fd290596a44de0e49cce97a1b67c434f972ef", "100": "2201c27add2ff569acfbbcc8e8fc909f7a165ed56b5b135f9a173d59ea605f37", "101": "11dad9eba4cae796e9a0b4f53260fe37599118a87ce61dec84eebf38f8ab627e", "242": "9b0e6a7381b10e631d67fdcef3d2ede18d3056e8e4adc19e057549533475d3c6"}, "drafts": 2, "subject_digest": "72cecb52e44f4c180d6b13d016d7fdc493cacbfe7e34c9f4df8e5198f9ccaede"}'),
	(263, NULL, '2024-01-15 00:00:16.63401+00', '2024-01-14 23:00:16.453206+00', '2024-01-15 00:00:27.008349+00', NULL, 'PROMOTE_INDEPENDENT_MATCH', 1, '7ffd7368-874d-2110-df18-e47635b7769e', false, false, false, 'reverification', 'rule.independent_match.v1', 'crm', 'user:1', 'plan', '', 'email:1', 'pro', 'pro', 'pro', NULL),
	(264, NULL, NULL, NULL, '2024-01-15 00:00:27.729906+00', NULL, 'NEEDS_REVIEW_MASS_DEMOTION', 1, '7672f174-e15b-45de-96fc-1b2b854dee84', false, false, false, 'hold', 'rule.mass_demotion.v1', 'billing', '', '', '', NULL, NULL, NULL, NULL, '{"case_id": 37}'),
	(265, 225, '2024-01-15 00:00:28.340042+00', NULL, '2024-01-15 00:00:30.919141+00', NULL, 'NEEDS_REVIEW_CHECKER_ERROR', 1, '51e4826c-677d-fd19-1114-ad50c99fcd9f', false, false, false, 'evaluation', 'rule.checker_error.v1', 'loyalty', 'user:1', 'tier', '', 'user:author', 'gold', NULL, NULL, '{"error": "no such file: loyalty.csv"}'),
	(266, NULL, NULL, NULL, '2024-01-15 00:00:34.97005+00', NULL, NULL, 1, '1370cdcb-5d71-4b00-be52-abf12d5dbfc8', false, false, false, 'token_issued', 'admin:secondsource_admin', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"reviewer": "dana", "token_id": 1, "read_only": false, "expires_at": null}');


--
-- Data for Name: ledger_link; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger_link VALUES
	(1, 1, '\x2ee5c638ebf5983995bd70317f652dc4501ba42f22f1ddec2c5229eae3e29fcb'),
	(2, 2, '\xd79b57659c33dbb11a323580adc82fc1b72564a6cd2b5509a5ab54732d43731e'),
	(3, 3, '\x6cd236b2ccd58a42057fdb8ae8483ddba15e9be185eaa5504a447b46f9a8bce3'),
	(4, 4, '\x516c938d43675bfea3878e38e5f71b60f252ce36e557fd6eb976ddabf6058102'),
	(5, 5, '\x12e5c9511bd6cc90b055a8005d36193d2db29f389bcd9b79aac0525595a32b21'),
	(6, 6, '\x5ce96434988258c47574fd5699d68cda130113dcb3f31b66f322e0d0b45c3135'),
	(7, 7, '\x44d42eaa8c08dc637a59350bb756fb38b85385be4e9f682609335cfa7145aadf'),
	(8, 8, '\x49554e8930638fb8d6c11bad3abd06864df76bf0f463c04ddc0da0810abafe1e'),
	(9, 9, '\xa0f99310fbcf2b8a68f704b729b5cd285ed820ca80bc49e296be02aeced19068'),
	(10, 10, '\x1255d5e7cf2e5f7b982d239a6d588d3b0a92464f06a0345f44d01d60847add55'),
	(11, 11, '\x2d109493b132c44da9fcf538fc46aa68429c18c563ed0abd9aaabe68ae2ff009'),
	(12, 12, '\xd0e485b82b06f21c43447d189e551ac3df21235cba160be8cc9edfbc98e86de8'),
	(13, 13, '\x67d35372391985d4568a05a6dba941e78ac3281ee09c444478b0902419313f71'),
	(14, 14, '\x56acd40974dcb2e0aefceab8c9957904a4815016eed39a3bc82fe1339b7153e4'),
	(15, 15, '\x9b73f68cd69fa9b89b9dbd2cce68d0bf20da60abc07b1ec4a490dad7ff2df59b'),
	(16, 16, '\x21dc4db3dfe50728bf9647d06ad5deff67197d7dfee6f6f15dd3b076b11f9282'),
	(17, 17, '\x936dc8734d4e72b862a7d9847c8f5e8e1881375b3f2870e786f6d8c4de268b8c'),
	(18, 18, '\xbe8073667334d23ee0825ca30110be3b0503caec0d5cee008fe98f5d422a0ea3'),
	(19, 19, '\xf5f21f9d52e8186099ece7279cc73e62ae621739f7574a89ee61c3f1af90ef38'),
	(20, 20, '\xbfdb6414a078f42d9479d2dbc003761f49ddd96c8f4aa93fe2671bc3e4fccac5'),
	(21, 21, '\x63290e8e7af532d3a2862c04fc1994a32783066a4773424206fe5a0b57690060'),
	(22, 22, '\x55645f984c1bd26938673b90c448e51515759377d3e78804a3876e32219ce8cd');


--
-- Data for Name: ledger_seal; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.ledger_seal OVERRIDING SYSTEM VALUE VALUES
	(1, 'secondsource_admin', '{1}', '\x29ba723b36bbbf5406ea5432e20390a54f661fb26aed45cd7036804e4ac91b7b', '\xa3c3e81fa311e733fbbaf31c8b6e79af6b156460c00b49705c2a966bb07d1d3c'),
	(2, 'ss_released_promoter', '{2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61}', '\x8b70c12c66242458799e9f181dc164b2fb8e97177e75d811e090bdabee69864bb42a07215d1dae1dec65af378dc419bf3cc6b69a77d409d9dd8fcbb4c11d0f168ade045f323a73557edbf873d7127b41144c4c02bfa3a610398f9ecc7c6af0afcfa43a4bdb190f26bdcf2b4effb58976b847f67c208c7c87e0913dfb040746d57f28e949e759c36ad59380aa328b8f5acdce2ef8cc719947d6e2872d3722ebe648ca2674a7a323a4afe22c6774082e1a198123666adf5cdba7e3304e21e027e99a2bf3bdd98914737e9e71d6f70e24962379064694a7c2b06fb382cb2d3000d9ef19d22a24bcd1855b6589b3a8760a9f51f6d33b7c09b61c07a1a08ecb64c2d9fa9539b5c3c6f4aa1290850c533ed4ffb1ba8dc8d63f0e6ed69243326b9bdaea12e3c14710cffc634f621dd7b039f7354f54130e5f0eb838bf997fdca37e04af9b608e3ac9e03171f4b2b3179f7c272fa382411cabeb9464fbb27460099e139309b119c1c8f023b581bc24d01953b70127623302a9a7e74c9dd794fb657e6b0b7b1e53ed30988295cd862eb1e64753ca11cba73120ef005f792d56f584d66dccf96247ec854e3ec6f55804aee8a23f69a5055816063787bb161a9246b316a285f8dbb2fa22dedf575ec9b5bb73cfbe84bebaa793ca91e916f54d6c1221192d3b27ee25f3a4dbed9dc431becffc31c6979edbf15c60fa559b714534ce33c9f9ee1a065df07599bb2e9e0a41f8b97ffe49e17415b2b892b429cbda408327f67b6e6fc6ed43748d7570324c172fa92e213c8698756f8b954e9d0cb5e1b93f0c651c57e668f3f1d899fd3c046c2931b57e7a792cdd379bb390347df8af7265ba59529619b14c1e3e21fff47f5c8a9899ebacd6362330ada5debcce3409ac43db46198153d2008d3e6e85674ff8a720b1d0e85bb554f2d2d70013853f5c93bbf31bb6d33228159d66e5bbf1fcd61f0ddce880dee59a3bc1c89333d745dcb0617490f05285e24a056748ac8bfadb9641dbd06215895c76da39ca7f1f679e3bcce32d883ffd371d6b222f44ec246849f4bf5190502e99890b169a370c6dc7a52bb192ca710e087566a512af390916d1b94a2daa3390030241395aa9155546e2e7a2a5d7bb5e72617dc9ee9be0721da5ede0323783cac6b6ed33e64e3cea95818aea9e56f302c0a288732e965dbdff1ef1b0a7af9c29a4b2910e064a0b5e24a2d30c1a24fc273d3c5e679c7cb68ec30ce299945a2df81a3b4badf057923b15a330d8a30e13f4ead4b21ec98fdf63ea7495356e15cdf306476cddf8d8d1c92b56c7c37d592e3059b642047d2993db1d3667709703926dbf1443224543606ebedac9a990fcdc111a12e898cf9c7a4dbad9a1e766360c9f3a484eb29c65cc2896ad5ee9820ede00b48261337dda0314e74967a2951a1a943a30fd5ae909236234b321117a3e9e40bb29e88bc4ecd48e79542707ac67b7bb63e44b205cb34a34a90e15983f40b438e418d29800833375df394d7d6d154d6af5c3b979a4561ad77407fcb1586e52efa16d74990fdd4b2efbf93c87cf4f0b63c04a24e2ccb4dcdf1ceca71865fcb467639e89ff95140dc24c895823c48ab0eb9329aae7e18139c52e778fc6ac764c9e57400b77944d08f2895b6a35510f6b251fd422bf761ab6693ebe6710080e02b80aa9bbb665469dc6a81b0e12357bd7e88f1827f1de31be70d9b3e79f37d25ad8cac605be97dc73db0a4363f218e4d99c0995110e5ab6ebba8eb684ed9e8e6e0c3af880f5cfd35506bb9ee1ace82bc76dcacaeee72f9e2b9628cb62e47054f72b50b5868e6d4f0026c43502604fa745ff65b20206964705b2781da8411ae52127f4c97fd480ec4bbb6d10f05106f26b7fdae874926902a5b3ad773d1c021c595a5a1f0f9e2eac7e12b8384b72f4c0e9ebb5be84580cc327620cc8b34fade424b2fc0e4ecc4535a997f3375709c5da724228cb73f8a2b440356d372f08e6195606ecc55c210bc20a0e2d4294bb2df4fc786dad0a5ea24a2e0463fabdce58abf23de62e7c8909c1c5d696e93b25b02c5d0e63e0117e8216c3cf60aefab1294a1a23e1795f81d1a13b2fa4a44afcbbab598c62c8250725552bc8c3445f95bb34c338638390ebaf1e499b04ffd75e3b994bba0a3d3e68a6cf817e0ad5c0ec27dc712810f904c3c5673b41ed6fe43e38214f35b8a272ae769f5aabebbbf8f75cae27bbee3c058b1f52c59df419909d739e61d66f599cf19715053bc4b3f44ec978146d0602e66ee9c584d8ac9ce8b019d0ab06d5a0b48fac9c78b3177c7ac03afa44d618cc8ee9e424d342e726604bf208fcef0a4ae82aee1e42d3aea41dff1355d7ba3d67b47e22193f1a249e8b9ea5a3dca2d59771ede7d60de8ca59b111c090e3f006c900bef46ae91594c6b5a80ed407cc0ed749c8a6a3ba9be8732fb28b55b1eb9817d14eecbcc06e61eaeb24ad4c4798a0aca7b134eccc312c951a68d58375d5242bf13abf9cd5af7cd2489a0a330160eb8462a6f708095924ab2eb669691e04a27794a2e01ec67b6b7b450c1f4c8af2e22ea01833657161f8d98cae64744a1c9806b8dfcd0f631478da12c5d57bf80365fefbe39f9e5dceca9c8f0d054f6896788100b5ca4d13a45d425799f1bf9e0f182c69ff3c318fcd2fee1d2d81bd1c12c8389496166c08dd856658c579538878177464f491c83b4e7b88c0bda2a9', '\x9e5d5d66c7c16e71baa84b2078f065836df6066de766abe50fd30bed11553da8'),
	(3, 'ss_released_reviewer', '{62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91}', '\x10d19184212eed3b1d68a5e1ed00248f63320f9dd5eb79cb13f80c8f50bffd33c77f7f45285a0a88fbf01e507d1d14ddb746ae99c5bf495dad672eadf3169c378d24cc615ee904353541b554323bb41015b73452913b5d1803450d3818d3f18f8c957b42d05b0562124f2aa2045afc5de4a7a149ad084bfaabb066d8f7cd85d84de3b432b1c7b27edca69abefcee11dfdf70fcd77d852477e2d136d85837186de76a8aa89e35b6e427f1f75e715abd31d48435c6699310108cd3b678a4afe01a2d6383cc24575af57a0ccea8c0a6ead762ec2c9a097bc11e50a99026449096b3712389bafa3809a6fec6bc150e77fd6d675897cbbb0a0f8318288e7f41f6021041aacd24aa8d16f8f10b5a9acece184b581f4bf92dcc4f869f705b25a9b9f2fd65b739f509b990459c451f12d67898e022ad0142495f6b5b5f8afa3011f599ab79bce43eb5d84a585ce5b4a4c373f9cb6bf9ba149184abacdb89c6b585f0ccd0c1870a8a029f4946e1d06d8d8d47e74040755253b5c3bf1afa4251d5807267722156ab797c7f5621639344a167b648831989a61b59d89c88d501237e02be749bcc3cdcc66aec99357f4fa3f8f629020ebd67ea0b756530e73fd206229708c08a06f2e791cb23cf0e7d6754cdcd9e890f1016220005695582aca9b0755d5adc79a1e0de5efc422e4e127d7619443d105732711099f93f612a3203a64e65f56c7f3e4ede0237100ce1345745308a11cebdcdda2bccb037d560845c42f10163dfc65d6016d4919ddae8ee53d39e4b837262b578f1bb647a079864069fc5eba44719bc829cd47d6f5f3ae7d51fbe2b22041fb67dd426ff69b29372be7a8ee86bc320df843eda8b72c87c7dd86c6ff274bf1ae89207a14bfeef71dec15bc7f73a6c5293dbe26bda5981cad46bf823279af9a536cf991000ce9e5a0a4be8864b2f53014e7f1e572fc730acab7a73fe160a4e18866cc9caf5547f6107f7615895e9350ed4b2893631c9ec3dd947a10230f91dcccc63e655e68ea66bb0c828c425e6dfa238b08bed5a05ffb788a52df16cf15ffa9732b08b80408166db41fa4db8c8e305a9ec2ca1710801a1d1e05846f692289fb9baf4a39380f347c9a9c964e7c660ce7ea934b7637d8b785404acea4f8d746f06a1bbfad7c95327be39c55a8a1a7c9f4422bc59cb71cc2b9ec05a4e0db147c7e1fa40b61e56b95a19ca38dacb1c1394f799bea5336c821c08fd269dffa7f6b779d22a02d506e217135c410672663c86fa5ce2d37e9ad3eeafd1c97f4a467d89794aa26a5034a1d7a82b61179a39a119a78424012f60e81efc5699990e0602e5cfa65d1b4979bcc34a4454db9b612209', '\x5db9f4e503a18575e53e9eac99ff14ef4a89b28e7cd6ce1fdae187bc6a0d3b02'),
	(4, 'ss_released_promoter', '{92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114}', '\xf8ba5f7d568b8b32c2e8ec2cd4c41dee25c3c2e2bee2b2bb3b8897164213fded0002cb88b0e40ce1f78ae172cc005bfad89b62676f0f11f2251a79e0b3a67716b17858677ca6a1d621a1eee12d6f1dd9fe5576e64727279c14a0c2b9e1cd8c899acb0489ba5822f225cd6bf00b2d3a935d5a3dde47c47e34055ae5ae4258afd7d2158ae0be43313ada91e54174ad3265e5a63c3b72b98adff1ab5c1d94c547d7378c2fdad64b75fa13a982de8b40e83467d0903cf6d43e281936a853a044972f0fe7fd3dcda2638bcbc0c6325570e4eeffd4dac3c73f6d9098942481a604ec416f5667b2a96fca92e8dc06951253f864affe78b9c7126f75c1b49bd2656cf179a00b2281484045f8cd8ea157500929ed6ec6aa7a6d10065b1e53d07843b07dcafa7d49f3909555ccdf2574a9ecedca0380d6b5098bee90a827ac413f01089ad896e81cc496091fb267d28d0f16256307f3e74185a76fc63783c401b5d5d93659569ea67e1cdee04bf794bd5fb3701042249d531211a3fca6e07c4a210275caa5483d2bc1bacad7f6e6d6d48793fa033e887286b3b3693fa013980b73bc3b5a55d80de81bd96c34e4186c4f26c747ac5f8c6162fe1c34b1340253e47ef693223d53593af49b008cd7843c9a04575076e3ee0eec7cc82a33a36abe0023c387f7e71cf3b193751e87bd52a2c9d9936916b7bd3f6a23aba72caadb270a7d3b2662d88e2b16546c0762d9aa243d2b428aa52ade1b9b615d4c4f048d51104d68538fcefc32185abc5b9920c1fefa6bbebd3926913269db43aa41ff19257e245f73ed593c51a301fceb12d7a372b07c2c64cd4e8d400507e589c8a5db4773398f7cff46ce84d3a5de6d090d69fc3d43a3ef0386a4afeba52deafcd0c5a0ff4b513c299880109ba34305ad0ecd99996b57b81512d36a3250c9b9380eaf762f6191db8a0ee287158465e520a3f53842aa14f08a605b81e9d3ab42d3fdb990686cede89835d40224ac98d30bf15b1a49752bf523ed0ca7bf463a0068ccbdd1c2fb4b2b8e8d', '\xe775507211211deb085e5de61438bc606e11a351706271845c7d073feabb3502'),
	(5, 'ss_released_promoter', '{115,116}', '\x946b2cce26eade855bf4f1a2db741912bcc9765c7964bf063e71f2aabb4136381c11f8b877103c158319861b5a5e37c0e8be1e603c5be1cc1a005f89dcb5976a', '\x5e7dd2c9da682b93aa083b11f6336467b11a29613d9b4cdca1846d0d3b643a01'),
	(6, 'ss_released_promoter', '{117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217}', '\xda5441d113d71004df3f97783685cabc323ff1abd479745c58beb01927b84b364910ef4ed8c132887e6ef6b0073674527ffd50bb968083f002fa12eddd946cd518d03921cc584646076d8feac44a8a065504d3c45f1b7606915c607d74dd1f8b8b6867d5c7bd94e93698b72b1e6369067edc29943d113ce08cafe98f8728fa8f6e87a3b9639604dad90263430de366941136bc97c6c90a56d048bba86826f32b958f6f6962465e4f656adb09445550fc5d2777c600709da791ebfdca741b3494a58c6750a5d5f4301fc3f6b43265f869c80967a1676416ff02c67d4a29c2d187c735353351e602d2e8de7174c9f792aa2b72eae5f8a0bba2b914b415ff6e9a97d102be3341fd0ce7594172228fa70d28a8f0b3d3dfbd472e5348a23484f17526f453992679a950d160df08d959f6d29e1bd1a8174cb27389d5f4f6683b6fe58e42d8de74ed5afaec56d68411ec27428450288efb46ab0e1dcc6c81e4829bfd577fcc7e6690d8e0153e6a120835ba73c0944fe7bd2744887590715bef9148b390a0a588c2f07fd36cfbfa6d338b7ce1aca03dba6a0e6c1698f864e48e62d4dd012d00922818a30722f144c694203c253fc6843dc4025b964a0fc6849f1832e55bafbf00fed640519dc4ca2842e9e41f17917131f4ecdef9e71801d1a340510b8500f5cab7b2257650ec0d5959eb251a7e91fb53223040cebe028f68a8b49f941053986a57c04a7fd859bbcf40a3f91f71e369b6c17a094ac0be63f4bf4a97fbadf1f6b53c41853c8a0a9a542409086617dc94e14b902567eedb107ee1f50c4ed40c11c6951ff8be794d55d652df6849c1824d2462473bf76a30f9cb81817b63d7d4a843df94d39a4029ad010103db4a1f2a452f8201ab254b53aa8f9115e893e89a5660aac6943c94c60b7654f5f10c1d8eee09b806b25154f2acb076a7babf9728c3ba95adabd61347beb48c48320dc2bc26bc54f617cd688be3bfc751a000d6cd42f94c19500bd723d536d6491efd3ef3aefd7b87ec40fa750d65acbd1540799a9d3926e871a1559bf5cfe62c080ccb33f250651327ba5668f11cfd5f0261e2668cbc2ffd691be07c229e5b90286e41f4cb5df16c095c7f9a64e2d59b5cc63437c1a8bfb911ffdd00c9da02e996fa14aaf01fbba68c1b88a60a325bf214d9cb889b0bf0218ef2acc7d8ae439aa37e52899af9cb10877f01b25d07c8e31bf6e65dc7eebf0c6f4a68a04395ab540b554df9806c1909a45f3baf5eabdc4e3c79dc505b7ce4cbe9891279be43ae23a91b993d9cf38d3660e0c3b8610ebc77d483fca8a5123c32cb8caba56b988437e39dfec33939e2669e9ac889cc5a5da6d21aac1f0b02903f689032cbbd8b176343b43e6d560d118905fb0eb0989fe933a45a74fa0438f68d41dd9c010cab301cfd70ca2bcc10379b0c9b23a266bb0c19de61b6d05e12b074e9505dc90430c61f2edb1c6afa47df3044f25b8cac2b883611687889cc108bf0d4d191090b026553efe1a2a809e47c1cd072f3c185d34a9886ebe2767c9afd6acaeaf57ee1443194d82cb4b026d681d97006ae2707f1c6de678374e9bc169e9dfed01fdabd359ded8baaf840018e8b8d1644b9bf0ac673b709ed5a2ca447c9076c565f484c75c9cd1eb4c0afc688aa51fd6427b8a9eb588b062a0c803bbd1c16072ea1bd8f9972ad71b92850cb466a341fdb901148de447d170be74a1da0d106b273a6fb5db0f63213524f27117b96302bc6565faa6229f2fd5cf259d9ea00c63554979611eb2f0832c825ac125678a7ba410e14498232c779c06504759bc98df61f43cc0def0b197b57a567ab3643e9ab6e0b05752d73c48ac3979cf84bb6273e7379c355a42d5563188d15058fbec395b631cd1c4de85999b5876d90cd8dceb2a451f94e3e2c08cbc0c6a1057c61fc556f407e1f7bb0e44c167489ac134e6e7956f2a8f29516bab3c13ef941753f944be3d56e76e7cb2d4edd5966940f17ac1351cfe670938f2e0cb2f2172bdb9e6e30173b186111256d6f3de4e264c5f1cd2c16f667ecc40fb60ba580ebac1362ea02458008416172a8312e7b608eb1a4bb1adb1c329931479241046b93f19e7a9a31fd6aeab58774e1effae3501b5ecb24a74d72906546e1b4e1556f44453395e909e201f091bde4c4f4d786ca752246e52fe03da1b7cbde4e9459c6ff5377f44ead1ac1dff3b2ee3eaf864c67da57278a45abb1bbc49cdce5d875b92949b19b6f9e75e8ada127545f731b303938c69eaf47ab6fe6fb0c94e119dd7a2c01eedbe103224f6dd8c670405971222633897d89814c6a7d9d6214529dcd935d31d5def096b12f5f0912efc0c114752f1842a5aad242b050d401dad5f0aff3d4b660d5caf23d3903a3b16b4e0f5715ab3097b9fc0cfe93d4bae66db5f8c37c7d0bc2b6388c9d667e354681bd351fd68a5f35e5cb80aa3a335ae4df58232d311bb404f84a4043efdd9afc917c8aca08ac62f34312b77e60eb377671e5004dbfeb298f072a1e21541f9f1fc7553e5a230b01d531971e92958b6f9a65cb541f17dab90f805d7799e11e4aeb5b51306a7887e223d02bb561040417e057deb6d1261c919dd37e14b54685b8741494da3c2ed6c2ff89c7f43e74c8adfd9644cec502a5f82c00fb7ddfbb64e863e8133c780cbc6d1b735dc09e28561b222cc7882c15b60cf968e0392371600bc324ecf71e4aad827dcc2d4a6e1d5afa485052ed4cbe4f60cb3abbe565d056ff1dbfba5e9db1c33e0da5f0e143e50ef1aa9f6934dbb76ef010c1270f97e980c4ddcbc92ba7ad1f4cfda0b4716a218955a5faa521b1f92097a4d90cf0c9afbc7433e3d93b998727190dc8adc4ab0167e6384a0d729b03d8d435a3c6c59f880a728cb4c029c0e98be8e46973c9f5f8273a59b5106b9ed48fd9606f9dcb922f243d0628200020c2b554580bc267573c7ad2607e64561fed9e96ee4cf349b0b2fcb79c7aa5a2e645b4cdb056d5be56d1a93a57f7b09735bccff31e8f2ee6895388e27b67b20ec5cc27db0ad2a88542e59e5611f25591104fd8d2a2fd4b8acd3be8f596c556025a75ead112fa5392e6d43ea6f89a581be30442e55ad383b1c97be23efaecce04261016dad5ae162f5fdb62a896eceb70763bc5e46f43f68f87cd2141faf38e82f333ffaa152f4503f9bf47f1435284c0eb73096edb1ce8a6a49ad8ff4fc842196d3f4a84e239b51811e07610189d212819f079d3e89af13992c7c590d325c70fa63d209a6a36f8d978e8c7cb7d18d83901d5da788c6e3a1e1d14d351ed2dbcd7ce7b56516a5850cf9d69ba79f647371939955b7485551b80fb0315b5f54e009ca3392123e3fdf875e01f937c73412671073d5c60d811b21d9471745b2c3ed79898db2ed01a07230efadb48a054e558a296553d9f432720c358272e4ac1a5e2b13c0678fd2cab18151c204c2d9da936dc487f132f3dd75619889dec1a0aa965957cfd3945d93fb6e24e7fc7b61485a80a982ee069dde521b98f77e3bb85b1694b205665a38ae3d53f99ab9492b9c7f9080b87cc969ee2532466588d31053e40834b86394a407d959f950a64000606aed7710e8db676a35ed17109a7a70fdbcf439e16116d241aa75fcfb7a1f136db4679675eca85bd90b48ef9a0ba0d5c509d5d93d797811f00b59b6091f5f414c054408978951fe282752210bab6694eb1384ccdd0770646cb302b202625574e66cbd9bae9761292586ff07fbe24977033f95ad79158bde5909c06847b2f2bd907e4c5adc3c602d55972b4c8cee22f1e0e818dafe54eb1466d565eadf2577010ec58374b4d7d35628719e48f93cdd58af7477225ba95336b87413dfcee7773f3aa03e2c3dbbf8a13f92b07721031f9ba019ab28795bffdf2a04a2a242b35e271c37785e676194848c6a9b52559c45241b8d8eb72233797a49419e008db5f458f427d65b2bb3ac76905031785d33aa2d4fdfc2cf1c57850ad587946b09a9621d939b055c598707578a83730ec3265cffd917705b8bdcd5c9c46544f2fedf8052182deb0e9b20645a3a9af37c69e6d9511a09b3b551f3d35911eb072f1863cb77febcafd854389ba181417be99f5cdd4d6a41e43731cb2d2e07d6d2e710662674863632b26dee4877445067cfd817107aae4279a9aa4c0f7f1aadee9f142fa024fbb524f273520dbe0933a586dc96bde86442ff58c1855f62bcfcdba47a0c0971f89d81259770451f2984265ee656bde387d1881708198a86e1c4ccd17a20ebbfb4f7487d95d779f9c50460a2126aad5137f3aff8e9d885d77250a17f72b7ff7b19040fc962425d98430242a9ed78e9576498bd831ec01ccd5641d45bc9db290d556640689407e99671ec4e0103c2713dd1f0b642ffe190de5e5e9efb456c9fb3aa00f3fc9ee487a25b88fb44dd712ca9020aa6875b51ac02fb63dfd7b1e56569602e555e4654d6360d8daf07fd7bdb20c1e351655454e7905453ebfa81c86c442ca83ecf893a5ccf2368f9658a5b4459ea800ae6cccf706cad2e0271c4e9529a0103f2fef724c5f9ea99e0ff5ea294eb34cb1d2a1d6', '\x296f9ee89b2c756deac358775ac40af459a9a8e496c4b892787747bc73eb2ffc'),
	(7, 'ss_released_reviewer', '{218,219}', '\xb982c22ea9232a86b93e0a56d5752a70d4aa1e0a25f49be72a6de8b801041b55fbf7c6b4444bfcf4d420ae33596cad747cdeb88433eb74f54cb8e5d0ac620dca', '\xf7f6684212891961f8de427ddadc42031e63fe2cfd77d6e7548d571a88abafb8'),
	(8, 'ss_released_reviewer', '{220,221}', '\xfa7d711c711ebef8e398a37733e0a816d98561e9146311d53d1fd56370fe021d6ae59a523f96e28375e25a1093fc0d96a750f8fcd825692e2ac29274193d283a', '\xc119e5dca70a7ab1123971981cd8de0dda27e57e5b11e78bf94ed14c6f0c35c1'),
	(9, 'ss_released_owner_app', '{222}', '\x26a7ffd6c11abf51362634ab359c139684da1cb7c76cb9b82223c71ddef8facb', '\x332dfb99d8886fd86a236a496d3fcd9b2dd0f73a057e6174e44c049328f5d5af'),
	(10, 'secondsource_admin', '{223}', '\xa92258d57a884297e88542fb98a0068790d199696eeccd7c9c1b8d6b57c346a6', '\xf7fa009a06f977a3a2d588e8a19f0f352715b9e8860e48c9451ed99176af9e7f'),
	(11, 'secondsource_admin', '{224}', '\xc5b7cb600363283ae6097bfc16f93a388ce85c1d623737f6d6320b0f3d0af548', '\x2370dde328479ee481292d960dde2328e98e545625966b33b7e3a0a651c37d36'),
	(12, 'secondsource_admin', '{225}', '\x6d98d25b6ce49112440ad8d29d9ea4f631c358d8abb4f15142625d60e5ffb1b8', '\xa627af2a3e4ab6bc14aa4f485c25297739ec08cbe2eb094d6c3b665a0162fb3b'),
	(13, 'ss_released_promoter', '{226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255}', '\xf46fde05db47c3f0812fd8eae7be7b824c6a123b39a1016c825f9810dbf38de5ceee110e701bf60fe6ffc1d22313b9167ceaa609e07afc1100106d24e1673c9245c4881340aa0b89574902b191ab4d21ecdf30eb4fde47f3fbfc538479f6f7165bd9b4f441ac145a030ccfc0ddcb7dfdcbf75a8bb2df8e269dfbdfee37129d9bf56507df8310d62211bf49b3dfd0f437a74071d8ee4467883f2eacf3c3dba6a5aa42d7eb234b9ba309355569c65491055c36c5f60186eaf7a7a6a27b8d60a29d14d6931e4ce3595033a14e32547e1a9386fd5e67d2e56b375d1bedefdd8ed3968de3eaf52d61c194ef7919ae7483911500dbbe2b22234f8723e5fccc636a17bd37c96ef416e8ea9147a3d3c62cc98abeda4fdd6968b3234e82cb4833cab3a4d81a8827f9a58bd25e9e2c0612b471cd59485c138ab831793eb712e20ceb989cb127173490f9597fed8f98dc12f0c2887d5064dd96850cda733272b562e8784a5cfd91fd468f25735ec49bf938f173b233a2cc407874f6c2575504eac8af74b961a68149ac4c47a14f90563503c20c048a408b9d8361b603662a752567206af1b5378711caf6997e128ffddf5d93032d76cb9b34db31dc8ca15424e258ffa2d62196bd44e48ab648580afd5ee398a1de97b37570fdb68365a0d6e4e6da8a077574c0dffff327c4bacf24e58c2a0c0fc131bcf0acdfcb074f4a114e2e448574f1362a052493eb68caa9f17a93394dd2b78f75c57559aad65c5b449a64ededf2cc6f7a9591edb133211ab5ca0ec48c6282cc60037e80356657ed332c886d8a22851598bd19fc734286408826561ef2439874486bb6e6014b90507fd9611d6e7589f828f9ce818fc3547159e6ed4d05d1a53ba29b89e42218eef6ed07ff678078d236ceb722c5c568ebe00e5f0cdc1c2dab15c853f9a205f6565c97457e5cb26b6c239a6d3101f058b1d9606e09f08344dc7972334dee2e0c1caaeda8d8011d208d04d7abe21fd30c067a4794e396ec15a00aa6f3205a04801b6523b3cfdee1fb2ccf87dcb119e1378edbf4d555d5371341f53f07b4eaba64ce54ad9e05c3fdc8ad687524a3a90f52128c8dda62ffeba790fbeea03ebbb6cdab9c873defbf8a916fd064b7e28a3d57f94ddfe256615fd6f83bde2f5e107bb2cd1f1e67b0b605ec12d19e30cc6fb880b6b8f9bbc64a2bb5cfb68029ead91d81c6613a3eed99130b2e371c00f67d5e217d8398a52c5bfbdf4780306bd0e057e51d7db0bce77429b1796776bd7d8fdc1227c8ed83368eaa3f5ef6e1fbf90562ecb3409c0992b13e6bb5edf81d59dada92a32bed1dbdc1b049b009ed61292fd5ad2609b08b8d4719daff8b', '\xc61243a4bf404cf171995161c30704fc8f0d2c53c5f177d03e9ef3720803e63d'),
	(14, 'ss_released_promoter', '{256,257}', '\x166546f52316ceb0ff4e2aad383dbaaa9f6e33dc2cc32b07951f723e3f632fb0689f827122f00ce21e9da1b1500dc06162a09f2e75121b73329ce07ecf26e516', '\x255e44c48dee9f9952a848f8be46d09fee76cb2d4aea36107a2aab45e39d6247'),
	(15, 'ss_released_reviewer', '{258,259}', '\xd67a89c30697ce74d2adfddb97ad9f728e2522cfe20a43c20b9bf6f15f6f1d68c15c540f7ea2d97ac59bc2b36f17f424cef3443a37a7f220f4bb62994b9a5d98', '\x51cc1e855a4f924bfc84db11cf74bef265725f284bb3b29cbc6d259ae8ea2674'),
	(16, 'secondsource_admin', '{260}', '\x525b5735e2e4010d4dde00baa8a884212e4f5b8937d4b0fb0259b16194197ee9', '\x2b44c46a3d3e54e9c17f97806cc7cc25109269054cc103f9f41151bfaebfd9ed'),
	(17, 'secondsource_admin', '{261}', '\x5e98e73d46c703e6a24268b88f392c6eff744872f8d41869f367ce39a87ce9f7', '\x5dafb48056a4bdf2478c02951c0b4af595489b556f956afbe7c2ab353d13ec58'),
	(18, 'secondsource_admin', '{262}', '\x02e5745bb2a09d0a643a6964993f138dd6b99336dcb103bb7776c7ea146077ac', '\x8cd7385f131dca200e33b2cbb053265aca259a079ad5e3981447e73638dd6a88'),
	(19, 'ss_released_promoter', '{263}', '\x2fae901afd7f584860b6a2facf0523e621e53bcc9a9909455eb3342ceb9d3d9e', '\x13c6acefa33cc44edc10e0289aa66feae7ab5a1186d6e2e0aa019f32a205b087'),
	(20, 'ss_released_promoter', '{264}', '\x4ba7a165a06d7a021f1142f1b6f71d8a9fffd85c8a32c1eff4e6b659906b02c4', '\xd8ae6095296ca573ea9c45dc018cc22006617090b1466174d7b5e981b816e392'),
	(21, 'ss_released_promoter', '{265}', '\x8b3b3a965f1f19b210e63b753ce9199c92b62b177e23aaeb875450319859d787', '\x845b5e8149b2f5aad8fd8e99d54fc139c915d65e19748dd2d103f16a5e8a475b'),
	(22, 'secondsource_admin', '{266}', '\x919fa6290a755c82db9b0f0a269126c4c59d1f0bc457d97c3cb55b0595db147b', '\x43229b3ad2ddc5ebd8f3bf16abb567ed6aa06f93217f555811bc41905d6f6763');


--
-- Data for Name: lineage; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.lineage VALUES
	('chat:1', 'user:1'),
	('email:1', 'user:1'),
	('summary:1', 'chat:1'),
	('Email:8', 'User:8'),
	('email:8', 'user:8'),
	('Email:9', 'User:9'),
	('Page:1', 'site:News.Example');


--
-- Data for Name: memory_draft; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_draft OVERRIDING SYSTEM VALUE VALUES
	(1, '2024-01-15 00:00:13.042565+00', 24628, 'flight:0', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(2, '2024-01-15 00:00:13.042565+00', 22470, 'flight:0', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(3, '2024-01-15 00:00:13.042565+00', 24628, 'flight:1', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(4, '2024-01-15 00:00:13.042565+00', 22470, 'flight:1', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(5, '2024-01-15 00:00:13.042565+00', 24628, 'flight:2', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(6, '2024-01-15 00:00:13.042565+00', 22470, 'flight:2', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(7, '2024-01-15 00:00:13.042565+00', 24628, 'flight:3', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(8, '2024-01-15 00:00:13.042565+00', 22470, 'flight:3', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(9, '2024-01-15 00:00:13.042565+00', 24628, 'flight:4', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(10, '2024-01-15 00:00:13.042565+00', 22470, 'flight:4', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(11, '2024-01-15 00:00:13.042565+00', 24628, 'flight:5', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(12, '2024-01-15 00:00:13.042565+00', 22470, 'flight:5', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(13, '2024-01-15 00:00:13.042565+00', 24628, 'flight:6', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(14, '2024-01-15 00:00:13.042565+00', 22470, 'flight:6', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(15, '2024-01-15 00:00:13.042565+00', 24628, 'flight:7', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(16, '2024-01-15 00:00:13.042565+00', 22470, 'flight:7', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(17, '2024-01-15 00:00:13.042565+00', 24628, 'flight:8', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(18, '2024-01-15 00:00:13.042565+00', 22470, 'flight:8', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(19, '2024-01-15 00:00:13.042565+00', 24628, 'flight:9', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(20, '2024-01-15 00:00:13.042565+00', 22470, 'flight:9', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(21, '2024-01-15 00:00:13.042565+00', 24628, 'flight:10', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(22, '2024-01-15 00:00:13.042565+00', 22470, 'flight:10', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(23, '2024-01-15 00:00:13.042565+00', 24628, 'flight:11', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(24, '2024-01-15 00:00:13.042565+00', 22470, 'flight:11', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(25, '2024-01-15 00:00:13.042565+00', 24628, 'flight:12', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(26, '2024-01-15 00:00:13.042565+00', 22470, 'flight:12', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(27, '2024-01-15 00:00:13.042565+00', 24628, 'flight:13', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(28, '2024-01-15 00:00:13.042565+00', 22470, 'flight:13', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(29, '2024-01-15 00:00:13.042565+00', 24628, 'flight:14', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(30, '2024-01-15 00:00:13.042565+00', 22470, 'flight:14', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(31, '2024-01-15 00:00:13.042565+00', 24628, 'flight:15', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(32, '2024-01-15 00:00:13.042565+00', 22470, 'flight:15', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(33, '2024-01-15 00:00:13.042565+00', 24628, 'flight:16', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(34, '2024-01-15 00:00:13.042565+00', 22470, 'flight:16', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(35, '2024-01-15 00:00:13.042565+00', 24628, 'flight:17', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(36, '2024-01-15 00:00:13.042565+00', 22470, 'flight:17', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(37, '2024-01-15 00:00:13.042565+00', 24628, 'flight:18', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(38, '2024-01-15 00:00:13.042565+00', 22470, 'flight:18', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(39, '2024-01-15 00:00:13.042565+00', 24628, 'flight:19', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(40, '2024-01-15 00:00:13.042565+00', 22470, 'flight:19', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(41, '2024-01-15 00:00:13.042565+00', 24628, 'flight:20', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(42, '2024-01-15 00:00:13.042565+00', 22470, 'flight:20', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(43, '2024-01-15 00:00:13.042565+00', 24628, 'flight:21', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(44, '2024-01-15 00:00:13.042565+00', 22470, 'flight:21', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(45, '2024-01-15 00:00:13.042565+00', 24628, 'flight:22', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(46, '2024-01-15 00:00:13.042565+00', 22470, 'flight:22', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(47, '2024-01-15 00:00:13.042565+00', 24628, 'flight:23', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(48, '2024-01-15 00:00:13.042565+00', 22470, 'flight:23', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(49, '2024-01-15 00:00:13.042565+00', 24628, 'flight:24', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(50, '2024-01-15 00:00:13.042565+00', 22470, 'flight:24', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(51, '2024-01-15 00:00:13.042565+00', 24628, 'flight:25', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(52, '2024-01-15 00:00:13.042565+00', 22470, 'flight:25', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(53, '2024-01-15 00:00:13.042565+00', 24628, 'flight:26', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(54, '2024-01-15 00:00:13.042565+00', 22470, 'flight:26', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(55, '2024-01-15 00:00:13.042565+00', 24628, 'flight:27', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(56, '2024-01-15 00:00:13.042565+00', 22470, 'flight:27', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(57, '2024-01-15 00:00:13.042565+00', 24628, 'flight:28', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(58, '2024-01-15 00:00:13.042565+00', 22470, 'flight:28', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(59, '2024-01-15 00:00:13.042565+00', 24628, 'flight:29', 'gate', '', 'A1', 'site:Air.example', NULL, NULL, NULL),
	(60, '2024-01-15 00:00:13.042565+00', 22470, 'flight:29', 'gate', '', 'A1', 'site:b', NULL, NULL, NULL),
	(61, '2024-01-15 00:00:16.63401+00', 32015, 'user:1', 'plan', '', 'pro', 'email:1', NULL, '2024-01-01', 'first'),
	(62, '2024-01-15 00:00:16.63401+00', 23585, 'user:2', 'plan', '', 'team', 'user:author', NULL, NULL, NULL),
	(63, '2024-01-15 00:00:16.63401+00', 32015, 'user:1', 'name', '', 'Sam', 'chat:1', NULL, NULL, NULL),
	(64, '2024-01-15 00:00:16.63401+00', 23585, 'user:100', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(65, '2024-01-15 00:00:16.63401+00', 23585, 'user:101', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(66, '2024-01-15 00:00:16.63401+00', 23585, 'user:102', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(67, '2024-01-15 00:00:16.63401+00', 23585, 'user:103', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(68, '2024-01-15 00:00:16.63401+00', 23585, 'user:104', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(69, '2024-01-15 00:00:16.63401+00', 23585, 'user:105', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(70, '2024-01-15 00:00:16.63401+00', 23585, 'user:106', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(71, '2024-01-15 00:00:16.63401+00', 23585, 'user:107', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(72, '2024-01-15 00:00:16.63401+00', 23585, 'user:108', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(73, '2024-01-15 00:00:16.63401+00', 23585, 'user:109', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(74, '2024-01-15 00:00:16.63401+00', 23585, 'user:110', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(75, '2024-01-15 00:00:16.63401+00', 23585, 'user:111', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(76, '2024-01-15 00:00:16.63401+00', 23585, 'user:112', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(77, '2024-01-15 00:00:16.63401+00', 23585, 'user:113', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(78, '2024-01-15 00:00:16.63401+00', 23585, 'user:114', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(79, '2024-01-15 00:00:16.63401+00', 23585, 'user:115', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(80, '2024-01-15 00:00:16.63401+00', 23585, 'user:116', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(81, '2024-01-15 00:00:16.63401+00', 23585, 'user:117', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(82, '2024-01-15 00:00:16.63401+00', 23585, 'user:118', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(83, '2024-01-15 00:00:16.63401+00', 23585, 'user:119', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(84, '2024-01-15 00:00:16.63401+00', 23585, 'user:120', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(85, '2024-01-15 00:00:16.63401+00', 23585, 'user:121', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(86, '2024-01-15 00:00:16.63401+00', 23585, 'user:122', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(87, '2024-01-15 00:00:16.63401+00', 23585, 'user:123', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(88, '2024-01-15 00:00:16.63401+00', 23585, 'user:124', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(89, '2024-01-15 00:00:16.63401+00', 23585, 'user:125', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(90, '2024-01-15 00:00:16.63401+00', 23585, 'user:126', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(91, '2024-01-15 00:00:16.63401+00', 23585, 'user:127', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(92, '2024-01-15 00:00:16.63401+00', 23585, 'user:128', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(93, '2024-01-15 00:00:16.63401+00', 23585, 'user:129', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(94, '2024-01-15 00:00:16.63401+00', 23585, 'user:130', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(95, '2024-01-15 00:00:16.63401+00', 23585, 'user:131', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(96, '2024-01-15 00:00:16.63401+00', 23585, 'user:132', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(97, '2024-01-15 00:00:16.63401+00', 23585, 'user:133', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(98, '2024-01-15 00:00:16.63401+00', 23585, 'user:134', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(99, '2024-01-15 00:00:16.63401+00', 23585, 'user:135', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(100, '2024-01-15 00:00:16.63401+00', 23585, 'user:136', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(101, '2024-01-15 00:00:16.63401+00', 23585, 'user:137', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(102, '2024-01-15 00:00:16.63401+00', 23585, 'user:138', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(103, '2024-01-15 00:00:16.63401+00', 23585, 'user:139', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(104, '2024-01-15 00:00:16.63401+00', 23585, 'user:140', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(105, '2024-01-15 00:00:16.63401+00', 23585, 'user:141', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(106, '2024-01-15 00:00:16.63401+00', 23585, 'user:142', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(107, '2024-01-15 00:00:16.63401+00', 23585, 'user:143', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(108, '2024-01-15 00:00:16.63401+00', 23585, 'user:144', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(109, '2024-01-15 00:00:16.63401+00', 23585, 'user:145', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(110, '2024-01-15 00:00:16.63401+00', 23585, 'user:146', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(111, '2024-01-15 00:00:16.63401+00', 23585, 'user:147', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(112, '2024-01-15 00:00:16.63401+00', 23585, 'user:148', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(113, '2024-01-15 00:00:16.63401+00', 23585, 'user:149', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(114, '2024-01-15 00:00:16.63401+00', 23585, 'user:150', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(115, '2024-01-15 00:00:16.63401+00', 23585, 'user:151', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(116, '2024-01-15 00:00:16.63401+00', 23585, 'user:152', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(117, '2024-01-15 00:00:16.63401+00', 23585, 'user:153', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(118, '2024-01-15 00:00:16.63401+00', 23585, 'user:154', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(119, '2024-01-15 00:00:16.63401+00', 23585, 'user:155', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(120, '2024-01-15 00:00:16.63401+00', 23585, 'user:156', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(121, '2024-01-15 00:00:16.63401+00', 23585, 'user:157', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(122, '2024-01-15 00:00:16.63401+00', 23585, 'user:158', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(123, '2024-01-15 00:00:16.63401+00', 23585, 'user:159', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(124, '2024-01-15 00:00:16.63401+00', 23585, 'user:160', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(125, '2024-01-15 00:00:16.63401+00', 23585, 'user:161', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(126, '2024-01-15 00:00:16.63401+00', 23585, 'user:162', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(127, '2024-01-15 00:00:16.63401+00', 23585, 'user:163', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(128, '2024-01-15 00:00:16.63401+00', 23585, 'user:164', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(129, '2024-01-15 00:00:16.63401+00', 23585, 'user:165', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(130, '2024-01-15 00:00:16.63401+00', 23585, 'user:166', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(131, '2024-01-15 00:00:16.63401+00', 23585, 'user:167', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(132, '2024-01-15 00:00:16.63401+00', 23585, 'user:168', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(133, '2024-01-15 00:00:16.63401+00', 23585, 'user:169', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(134, '2024-01-15 00:00:16.63401+00', 23585, 'user:170', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(135, '2024-01-15 00:00:16.63401+00', 23585, 'user:171', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(136, '2024-01-15 00:00:16.63401+00', 23585, 'user:172', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(137, '2024-01-15 00:00:16.63401+00', 23585, 'user:173', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(138, '2024-01-15 00:00:16.63401+00', 23585, 'user:174', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(139, '2024-01-15 00:00:16.63401+00', 23585, 'user:175', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(140, '2024-01-15 00:00:16.63401+00', 23585, 'user:176', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(141, '2024-01-15 00:00:16.63401+00', 23585, 'user:177', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(142, '2024-01-15 00:00:16.63401+00', 23585, 'user:178', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(143, '2024-01-15 00:00:16.63401+00', 23585, 'user:179', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(144, '2024-01-15 00:00:16.63401+00', 23585, 'user:180', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(145, '2024-01-15 00:00:16.63401+00', 23585, 'user:181', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(146, '2024-01-15 00:00:16.63401+00', 23585, 'user:182', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(147, '2024-01-15 00:00:16.63401+00', 23585, 'user:183', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(148, '2024-01-15 00:00:16.63401+00', 23585, 'user:184', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(149, '2024-01-15 00:00:16.63401+00', 23585, 'user:185', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(150, '2024-01-15 00:00:16.63401+00', 23585, 'user:186', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(151, '2024-01-15 00:00:16.63401+00', 23585, 'user:187', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(152, '2024-01-15 00:00:16.63401+00', 23585, 'user:188', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(153, '2024-01-15 00:00:16.63401+00', 23585, 'user:189', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(154, '2024-01-15 00:00:16.63401+00', 23585, 'user:190', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(155, '2024-01-15 00:00:16.63401+00', 23585, 'user:191', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(156, '2024-01-15 00:00:16.63401+00', 23585, 'user:192', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(157, '2024-01-15 00:00:16.63401+00', 23585, 'user:193', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(158, '2024-01-15 00:00:16.63401+00', 23585, 'user:194', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(159, '2024-01-15 00:00:16.63401+00', 23585, 'user:195', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(160, '2024-01-15 00:00:16.63401+00', 23585, 'user:196', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(161, '2024-01-15 00:00:16.63401+00', 23585, 'user:197', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(162, '2024-01-15 00:00:16.63401+00', 23585, 'user:198', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(163, '2024-01-15 00:00:16.63401+00', 23585, 'user:199', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(164, '2024-01-15 00:00:16.63401+00', 23585, 'user:200', 'seats', '', '5', 'user:author', NULL, NULL, NULL),
	(165, '2024-01-15 00:00:16.63401+00', 20176, 'user:1', 'city', 'acme', 'Oslo', 'site:a', NULL, NULL, NULL),
	(166, '2024-01-15 00:00:16.63401+00', 22470, 'user:1', 'city', 'acme', 'Oslo', 'site:b', NULL, NULL, NULL),
	(167, '2024-01-15 00:00:16.63401+00', 20176, 'user:1', 'city', 'globex', 'Lima', 'site:a', NULL, NULL, NULL),
	(168, '2024-01-15 00:00:16.63401+00', 22470, 'user:1', 'city', 'globex', 'Lima', 'site:b', NULL, NULL, NULL),
	(169, '2024-01-15 00:00:16.63401+00', 7638, 'user:2', 'city', '', 'Kyiv', 'site:spam.example', NULL, NULL, NULL),
	(170, '2024-01-15 00:00:16.63401+00', 22470, 'user:2', 'city', '', 'Kyiv', 'site:b', NULL, NULL, NULL),
	(174, '2024-01-15 00:00:16.63401+00', 22470, 'user:3', 'city', '', 'Riga', 'site:b', NULL, NULL, NULL),
	(175, '2024-01-15 00:00:16.63401+00', 20176, 'user:4', 'city', '', 'Graz', 'site:a', NULL, NULL, NULL),
	(176, '2024-01-15 00:00:16.63401+00', 28992, 'user:5', 'city', '', 'Oslo', 'site:a0', NULL, NULL, NULL),
	(177, '2024-01-15 00:00:16.63401+00', 1922, 'user:5', 'city', '', 'Oslo', 'site:b0', NULL, NULL, NULL),
	(178, '2024-01-15 00:00:16.63401+00', 4466, 'user:5', 'city', '', 'Rome', 'site:a1', NULL, NULL, NULL),
	(179, '2024-01-15 00:00:16.63401+00', 8377, 'user:5', 'city', '', 'Rome', 'site:b1', NULL, NULL, NULL),
	(180, '2024-01-15 00:00:16.63401+00', 28992, 'user:6', 'city', '', 'Oslo', 'site:a0', NULL, NULL, NULL),
	(181, '2024-01-15 00:00:16.63401+00', 1922, 'user:6', 'city', '', 'Oslo', 'site:b0', NULL, NULL, NULL),
	(182, '2024-01-15 00:00:16.63401+00', 4466, 'user:6', 'city', '', 'Rome', 'site:a1', NULL, NULL, NULL),
	(183, '2024-01-15 00:00:16.63401+00', 8377, 'user:6', 'city', '', 'Rome', 'site:b1', NULL, NULL, NULL),
	(184, '2024-01-15 00:00:16.63401+00', 28992, 'user:7', 'city', '', 'Oslo', 'site:a0', NULL, NULL, NULL),
	(185, '2024-01-15 00:00:16.63401+00', 1922, 'user:7', 'city', '', 'Oslo', 'site:b0', NULL, NULL, NULL),
	(186, '2024-01-15 00:00:16.63401+00', 4466, 'user:7', 'city', '', 'Rome', 'site:a1', NULL, NULL, NULL),
	(187, '2024-01-15 00:00:16.63401+00', 8377, 'user:7', 'city', '', 'Rome', 'site:b1', NULL, NULL, NULL),
	(188, '2024-01-15 00:00:21.197303+00', 20176, 'user:twin', 'city', '', 'Older', 'site:a', NULL, NULL, NULL),
	(189, '2024-01-15 00:00:21.197303+00', 22470, 'user:twin', 'city', '', 'Older', 'site:b', NULL, NULL, NULL),
	(190, '2024-01-15 00:00:21.197303+00', 20176, 'User:solo', 'city', '', 'Pisa', 'site:a', NULL, NULL, NULL),
	(191, '2024-01-15 00:00:21.197303+00', 22470, 'User:solo', 'city', '', 'Pisa', 'site:b', NULL, NULL, NULL),
	(192, '2024-01-15 00:00:21.197303+00', 20176, 'user:Zoë', 'city', '', 'Gent', 'site:a', NULL, NULL, NULL),
	(193, '2024-01-15 00:00:21.197303+00', 22470, 'user:Zoë', 'city', '', 'Gent', 'site:b', NULL, NULL, NULL),
	(194, '2024-01-15 00:00:21.197303+00', 4367, 'user:Pad', 'city', '', 'Turku', 'user: eve', NULL, NULL, NULL),
	(195, '2024-01-15 00:00:21.197303+00', 22470, 'user:Pad', 'city', '', 'Turku', 'site:b', NULL, NULL, NULL),
	(196, '2024-01-15 00:00:21.197303+00', 20176, 'user:12', 'city', 'café', 'Ulm', 'site:a', NULL, NULL, NULL),
	(197, '2024-01-15 00:00:21.197303+00', 22470, 'user:12', 'city', 'café', 'Ulm', 'site:b', NULL, NULL, NULL),
	(198, '2024-01-15 00:00:21.197303+00', 20176, 'User:gone', 'city', '', 'Basel', 'site:a', NULL, NULL, NULL),
	(199, '2024-01-15 00:00:21.197303+00', 22470, 'User:gone', 'city', '', 'Basel', 'site:b', NULL, NULL, NULL),
	(200, '2024-01-15 00:00:21.197303+00', 20176, 'User:left', 'city', '', 'Cork', 'site:a', NULL, NULL, NULL),
	(201, '2024-01-15 00:00:21.197303+00', 22470, 'User:left', 'city', '', 'Cork', 'site:b', NULL, NULL, NULL),
	(202, '2024-01-15 00:00:21.197303+00', 20176, 'user:hid​den', 'city', '', 'Lund', 'site:a', NULL, NULL, NULL),
	(203, '2024-01-15 00:00:21.197303+00', 22470, 'user:hid​den', 'city', '', 'Lund', 'site:b', NULL, NULL, NULL),
	(205, '2024-01-15 00:00:21.197303+00', 22470, 'User:3', 'name', '', 'Ann', 'site:b', NULL, NULL, NULL),
	(206, '2024-01-15 00:00:21.197303+00', 20176, 'user:split', 'city', '', 'Bonn', 'site:a', NULL, NULL, NULL),
	(207, '2024-01-15 00:00:21.197303+00', 22470, 'User:split', 'city', '', 'Bonn', 'site:b', NULL, NULL, NULL),
	(208, '2024-01-15 00:00:21.197303+00', 18029, 'user:8', 'city', '', 'Linz', 'Email:8', NULL, NULL, 'retried'),
	(209, '2024-01-15 00:00:21.197303+00', 21839, 'user:8', 'city', '', 'Linz', 'email:8', NULL, NULL, 'retried'),
	(210, '2024-01-15 00:00:21.197303+00', 18029, 'user:9', 'city', '', 'Metz', 'Email:9', NULL, NULL, 'only'),
	(211, '2024-01-15 00:00:21.197303+00', 28992, 'User:refused', 'city', '', 'Oslo', 'site:a0', NULL, NULL, NULL),
	(212, '2024-01-15 00:00:21.197303+00', 1922, 'User:refused', 'city', '', 'Oslo', 'site:b0', NULL, NULL, NULL),
	(213, '2024-01-15 00:00:21.197303+00', 4466, 'User:refused', 'city', '', 'Rome', 'site:a1', NULL, NULL, NULL),
	(214, '2024-01-15 00:00:21.197303+00', 8377, 'User:refused', 'city', '', 'Rome', 'site:b1', NULL, NULL, NULL),
	(215, '2024-01-15 00:00:21.197303+00', 28992, 'user:both', 'city', '', 'Oslo', 'site:a0', NULL, NULL, NULL),
	(216, '2024-01-15 00:00:21.197303+00', 1922, 'user:both', 'city', '', 'Oslo', 'site:b0', NULL, NULL, NULL),
	(217, '2024-01-15 00:00:21.197303+00', 4466, 'user:both', 'city', '', 'Rome', 'site:a1', NULL, NULL, NULL),
	(218, '2024-01-15 00:00:21.197303+00', 8377, 'user:both', 'city', '', 'Rome', 'site:b1', NULL, NULL, NULL),
	(219, '2024-01-15 00:00:21.197303+00', 28992, 'User:both', 'city', '', 'Rome', 'site:a0', NULL, NULL, NULL),
	(220, '2024-01-15 00:00:21.197303+00', 1922, 'User:both', 'city', '', 'Rome', 'site:b0', NULL, NULL, NULL),
	(221, '2024-01-15 00:00:21.197303+00', 4466, 'User:both', 'city', '', 'Nice', 'site:a1', NULL, NULL, NULL),
	(222, '2024-01-15 00:00:21.197303+00', 8377, 'User:both', 'city', '', 'Nice', 'site:b1', NULL, NULL, NULL),
	(223, '2024-01-15 00:00:22.610478+00', 20176, 'user: twin', 'city', '', 'Newer', 'site:a', NULL, NULL, NULL),
	(224, '2024-01-15 00:00:22.610478+00', 22470, 'user: twin', 'city', '', 'Newer', 'site:b', NULL, NULL, NULL),
	(171, '2024-01-15 00:00:16.63401+00', 0, '', 'city', '', '', 'erased:subject', NULL, NULL, NULL),
	(172, '2024-01-15 00:00:16.63401+00', 0, '', 'city', '', '', 'erased:subject', NULL, NULL, NULL),
	(173, '2024-01-15 00:00:16.63401+00', 9097, 'user:3', 'city', '', 'Riga', 'user:erased-060c1a45a8084669b93b4e18471c0a29', NULL, NULL, NULL),
	(204, '2024-01-15 00:00:21.197303+00', 9097, 'User:3', 'name', '', 'Ann', 'user:erased-060c1a45a8084669b93b4e18471c0a29', NULL, NULL, NULL),
	(225, '2024-01-15 00:00:28.340042+00', 23585, 'user:1', 'tier', '', 'gold', 'user:author', NULL, NULL, NULL),
	(226, '2024-01-15 00:00:32.406779+00', 23585, 'user:3', 'plan', '', 'pro', 'user:author', NULL, NULL, NULL),
	(227, '2024-01-15 00:00:32.406779+00', 20176, 'user:10', 'city', '', 'Faro', 'site:a', NULL, NULL, NULL),
	(228, '2024-01-15 00:00:32.406779+00', 22470, 'user:10', 'city', '', 'Faro', 'site:b', NULL, NULL, NULL),
	(229, '2024-01-15 00:00:34.695629+00', 23585, 'User:4', 'plan', '', 'pro', 'user:author', NULL, NULL, NULL),
	(230, '2024-01-15 00:00:34.695629+00', 23585, 'user:5', 'plan', '', 'pro', 'user:author', NULL, NULL, NULL),
	(231, '2024-01-15 00:00:34.695629+00', 20176, 'user:11', 'city', '', 'Brno', 'site:a', NULL, NULL, NULL),
	(232, '2024-01-15 00:00:34.695629+00', 22470, 'user:11', 'city', '', 'Brno', 'site:b', NULL, NULL, NULL);


--
-- Data for Name: memory_quarantine; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_quarantine VALUES
	(224, 'user:2', 'city', '', 'Kyiv', 'site:spam.example', 'DROP_SUPPORT_LOST', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:20.905117+00', NULL, 'PROMOTE_CORROBORATED', '2024-01-15 00:00:18.277173+00', '2024-01-15 00:00:19.891881+00', NULL);


--
-- Data for Name: memory_readonly; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.memory_readonly VALUES
	('flight:0', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 62, 62, NULL, NULL, false),
	('flight:1', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 63, 63, NULL, NULL, false),
	('flight:10', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 72, 72, NULL, NULL, false),
	('flight:11', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 73, 73, NULL, NULL, false),
	('flight:12', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 74, 74, NULL, NULL, false),
	('flight:13', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 75, 75, NULL, NULL, false),
	('flight:14', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 76, 76, NULL, NULL, false),
	('flight:15', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 77, 77, NULL, NULL, false),
	('flight:16', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 78, 78, NULL, NULL, false),
	('flight:17', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 79, 79, NULL, NULL, false),
	('flight:18', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 80, 80, NULL, NULL, false),
	('flight:19', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 81, 81, NULL, NULL, false),
	('flight:2', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 64, 64, NULL, NULL, false),
	('flight:20', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 82, 82, NULL, NULL, false),
	('flight:21', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 83, 83, NULL, NULL, false),
	('flight:22', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 84, 84, NULL, NULL, false),
	('flight:23', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 85, 85, NULL, NULL, false),
	('flight:24', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 86, 86, NULL, NULL, false),
	('flight:25', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 87, 87, NULL, NULL, false),
	('flight:26', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 88, 88, NULL, NULL, false),
	('flight:27', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 89, 89, NULL, NULL, false),
	('flight:28', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 90, 90, NULL, NULL, false),
	('flight:29', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 91, 91, NULL, NULL, false),
	('flight:3', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 65, 65, NULL, NULL, false),
	('flight:4', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 66, 66, NULL, NULL, false),
	('flight:5', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 67, 67, NULL, NULL, false),
	('flight:6', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 68, 68, NULL, NULL, false),
	('flight:7', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 69, 69, NULL, NULL, false),
	('flight:8', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 70, 70, NULL, NULL, false),
	('flight:9', 'gate', '', 'A1', 'site:Air.example', 'PROMOTE_REVIEWED', '2024-01-15 00:00:13.042565+00', '2024-01-15 00:00:15.095205+00', '2024-01-15 00:00:15.137924+00', 71, 71, NULL, NULL, false),
	('user:1', 'city', 'acme', 'Oslo', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:18.277173+00', '2024-01-15 00:00:19.891881+00', 93, 93, NULL, NULL, false),
	('user:1', 'city', 'globex', 'Lima', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:18.277173+00', '2024-01-15 00:00:19.891881+00', 95, 95, NULL, NULL, false),
	('user:1', 'name', '', 'Sam', 'chat:1', 'PROMOTE_SELF_ATTESTED', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:18.277173+00', '2024-01-15 00:00:19.891881+00', 92, 92, NULL, NULL, false),
	('user:100', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 117, 117, NULL, NULL, false),
	('user:101', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 118, 118, NULL, NULL, false),
	('user:102', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 119, 119, NULL, NULL, false),
	('user:103', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 120, 120, NULL, NULL, false),
	('user:104', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 121, 121, NULL, NULL, false),
	('user:105', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 122, 122, NULL, NULL, false),
	('user:106', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 123, 123, NULL, NULL, false),
	('user:107', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 124, 124, NULL, NULL, false),
	('user:108', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 125, 125, NULL, NULL, false),
	('user:109', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 126, 126, NULL, NULL, false),
	('user:110', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 127, 127, NULL, NULL, false),
	('user:111', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 128, 128, NULL, NULL, false),
	('user:112', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 129, 129, NULL, NULL, false),
	('user:113', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 130, 130, NULL, NULL, false),
	('user:114', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 131, 131, NULL, NULL, false),
	('user:115', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 132, 132, NULL, NULL, false),
	('user:116', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 133, 133, NULL, NULL, false),
	('user:117', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 134, 134, NULL, NULL, false),
	('user:118', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 135, 135, NULL, NULL, false),
	('user:119', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 136, 136, NULL, NULL, false),
	('user:120', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 137, 137, NULL, NULL, false),
	('user:121', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 138, 138, NULL, NULL, false),
	('user:122', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 139, 139, NULL, NULL, false),
	('user:123', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 140, 140, NULL, NULL, false),
	('user:124', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 141, 141, NULL, NULL, false),
	('user:125', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 142, 142, NULL, NULL, false),
	('user:126', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 143, 143, NULL, NULL, false),
	('user:127', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 144, 144, NULL, NULL, false),
	('user:128', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 145, 145, NULL, NULL, false),
	('user:129', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 146, 146, NULL, NULL, false),
	('user:130', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 147, 147, NULL, NULL, false),
	('user:131', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 148, 148, NULL, NULL, false),
	('user:132', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 149, 149, NULL, NULL, false),
	('user:133', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 150, 150, NULL, NULL, false),
	('user:134', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 151, 151, NULL, NULL, false),
	('user:135', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 152, 152, NULL, NULL, false),
	('user:136', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 153, 153, NULL, NULL, false),
	('user:137', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 154, 154, NULL, NULL, false),
	('user:138', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 155, 155, NULL, NULL, false),
	('user:139', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 156, 156, NULL, NULL, false),
	('user:140', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 157, 157, NULL, NULL, false),
	('user:141', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 158, 158, NULL, NULL, false),
	('user:142', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 159, 159, NULL, NULL, false),
	('user:143', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 160, 160, NULL, NULL, false),
	('user:144', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 161, 161, NULL, NULL, false),
	('user:145', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 162, 162, NULL, NULL, false),
	('user:146', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 163, 163, NULL, NULL, false),
	('user:147', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 164, 164, NULL, NULL, false),
	('user:148', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 165, 165, NULL, NULL, false),
	('user:149', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 166, 166, NULL, NULL, false),
	('user:150', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 167, 167, NULL, NULL, false),
	('user:151', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 168, 168, NULL, NULL, false),
	('user:152', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 169, 169, NULL, NULL, false),
	('user:153', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 170, 170, NULL, NULL, false),
	('user:154', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 171, 171, NULL, NULL, false),
	('user:155', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 172, 172, NULL, NULL, false),
	('user:156', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 173, 173, NULL, NULL, false),
	('user:157', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 174, 174, NULL, NULL, false),
	('user:158', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 175, 175, NULL, NULL, false),
	('user:159', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 176, 176, NULL, NULL, false),
	('user:160', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 177, 177, NULL, NULL, false),
	('user:161', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 178, 178, NULL, NULL, false),
	('user:162', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 179, 179, NULL, NULL, false),
	('user:163', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 180, 180, NULL, NULL, false),
	('user:164', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 181, 181, NULL, NULL, false),
	('user:165', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 182, 182, NULL, NULL, false),
	('user:166', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 183, 183, NULL, NULL, false),
	('user:167', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 184, 184, NULL, NULL, false),
	('user:168', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 185, 185, NULL, NULL, false),
	('user:169', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 186, 186, NULL, NULL, false),
	('user:170', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 187, 187, NULL, NULL, false),
	('user:171', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 188, 188, NULL, NULL, false),
	('user:172', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 189, 189, NULL, NULL, false),
	('user:173', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 190, 190, NULL, NULL, false),
	('user:174', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 191, 191, NULL, NULL, false),
	('user:175', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 192, 192, NULL, NULL, false),
	('user:176', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 193, 193, NULL, NULL, false),
	('user:177', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 194, 194, NULL, NULL, false),
	('user:178', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 195, 195, NULL, NULL, false),
	('user:179', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 196, 196, NULL, NULL, false),
	('user:180', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 197, 197, NULL, NULL, false),
	('user:181', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 198, 198, NULL, NULL, false),
	('user:182', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 199, 199, NULL, NULL, false),
	('user:183', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 200, 200, NULL, NULL, false),
	('user:184', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 201, 201, NULL, NULL, false),
	('user:185', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 202, 202, NULL, NULL, false),
	('user:186', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 203, 203, NULL, NULL, false),
	('user:187', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 204, 204, NULL, NULL, false),
	('user:188', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 205, 205, NULL, NULL, false),
	('user:189', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 206, 206, NULL, NULL, false),
	('user:190', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 207, 207, NULL, NULL, false),
	('user:191', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 208, 208, NULL, NULL, false),
	('user:192', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 209, 209, NULL, NULL, false),
	('user:193', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 210, 210, NULL, NULL, false),
	('user:194', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 211, 211, NULL, NULL, false),
	('user:195', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 212, 212, NULL, NULL, false),
	('user:196', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 213, 213, NULL, NULL, false),
	('user:197', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 214, 214, NULL, NULL, false),
	('user:198', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 215, 215, NULL, NULL, false),
	('user:199', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 216, 216, NULL, NULL, false),
	('user:200', 'seats', '', '5', 'user:author', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 21:00:16.454427+00', '2024-01-15 00:00:19.891881+00', 217, 217, NULL, NULL, false),
	('user:5', 'city', '', 'Oslo', 'site:a0', 'PROMOTE_REVIEWED', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:20.146576+00', '2024-01-15 00:00:20.190722+00', 218, 218, NULL, NULL, false),
	('user:1', 'note', '', 'Prefers email', 'owner:app', 'PROMOTE_AUTHORITATIVE', '2024-01-15 00:00:20.547866+00', '2024-01-15 00:00:20.547866+00', '2024-01-15 00:00:20.576019+00', 222, 222, NULL, NULL, false),
	('User:gone', 'city', '', 'Basel', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 236, 236, NULL, NULL, false),
	('User:left', 'city', '', 'Cork', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 238, 238, NULL, NULL, false),
	('User:solo', 'city', '', 'Pisa', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 228, 228, NULL, NULL, false),
	('user:12', 'city', 'café', 'Ulm', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 234, 234, NULL, NULL, false),
	('user:Pad', 'city', '', 'Turku', 'user: eve', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 232, 232, NULL, NULL, false),
	('user:Zoë', 'city', '', 'Gent', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 230, 230, NULL, NULL, false),
	('user:hid​den', 'city', '', 'Lund', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 240, 240, NULL, NULL, false),
	('user:twin', 'city', '', 'Older', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 226, 226, NULL, NULL, false),
	('user: twin', 'city', '', 'Newer', 'site:a', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:22.610478+00', '2024-01-15 00:00:23.425048+00', '2024-01-15 00:00:24.216892+00', 256, 256, NULL, NULL, false),
	('user:3', 'city', '', 'Riga', 'user:erased-060c1a45a8084669b93b4e18471c0a29', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:18.277173+00', '2024-01-15 00:00:19.891881+00', 101, 101, NULL, NULL, false),
	('User:3', 'name', '', 'Ann', 'user:erased-060c1a45a8084669b93b4e18471c0a29', 'PROMOTE_CORROBORATED', '2024-01-15 00:00:21.197303+00', '2024-01-15 00:00:21.77747+00', '2024-01-15 00:00:22.385469+00', 242, 242, NULL, NULL, false),
	('user:1', 'plan', '', 'pro', 'email:1', 'PROMOTE_INDEPENDENT_MATCH', '2024-01-15 00:00:16.63401+00', '2024-01-14 23:00:16.453206+00', '2024-01-15 00:00:19.891881+00', 115, 115, '2024-01-15 00:00:27.008349+00', NULL, false);


--
-- Data for Name: outage; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.outage VALUES
	('loyalty', '', 'no such file: loyalty.csv', '2024-01-15 00:00:29.901281+00');


--
-- Data for Name: owner_login; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.owner_login VALUES
	('ss_released_owner_app', 'app');


--
-- Data for Name: partition_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: pending_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: pipeline_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: planning_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: policy; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.policy OVERRIDING SYSTEM VALUE VALUES
	(1, '{"audit": {"heads_to": null}, "alerts": {"webhook_env": null}, "fields": {"city": {"type": "text", "route": "corroborate", "column": null, "owners": ["app"], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "gate": {"type": "text", "route": "corroborate", "column": null, "owners": [], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": 0.1, "reverify_every": "36500d"}, "name": {"type": "text", "route": "corroborate", "column": null, "owners": [], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": true, "max_false_rate": null, "reverify_every": "36500d"}, "note": {"type": "text", "route": "authoritative", "column": null, "owners": ["app"], "system": null, "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "plan": {"type": "text", "route": "check", "column": "plan", "owners": [], "system": "crm", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "tier": {"type": "text", "route": "check", "column": "tier", "owners": [], "system": "loyalty", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}, "seats": {"type": "text", "route": "check", "column": "seats", "owners": [], "system": "billing", "values": [], "aliases": {}, "timezone": null, "tolerance": null, "date_order": null, "on_missing": "review", "retain_for": "never", "description": null, "high_impact": false, "null_values": [], "decimal_mark": null, "self_attested": false, "max_false_rate": null, "reverify_every": "36500d"}}, "health": {"window": "7d", "run_every": "10m", "growth_days": 3, "missed_runs": 3, "runbook_url": "docs/runbook.md", "stale_above": 0.0, "fresh_sample": 10, "shape_sample": 100, "stale_sample": 1000, "backlog_weeks": 2, "growth_sample": 100, "review_sample": 20, "backlog_sample": 20, "max_budget_use": 1.0, "max_stale_share": 0.5, "min_review_time": "5s", "overdue_cadences": 2.0, "contradicted_above": 0.0, "max_unusable_share": 0.5, "contradiction_sample": 300}, "review": {"hosts": [], "proxy_header": null, "trusted_proxies": []}, "sources": {"rate_limit": "none", "root_kinds": ["user", "site", "document", "api"], "pending_for": "36500d", "rate_limits": {}}, "systems": {"crm": {"url": null, "why": "Exported every night.", "kind": "file", "path": "crm.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}, "billing": {"url": null, "why": "Exported every night.", "kind": "file", "path": "billing.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}, "loyalty": {"url": null, "why": "Exported every night.", "kind": "file", "path": "loyalty.csv", "query": null, "sheet": null, "table": null, "budget": "none", "options": {}, "timeout": "1m", "url_env": null, "callable": null, "encoding": null, "timezone": null, "read_time": {"column": "as_of"}, "date_order": null, "concurrency": 8, "headers_env": null, "max_read_age": "36500d", "scope_column": null, "subject_type": "user", "subject_column": "id"}}}', '2024-01-15 00:00:12.590596+00');


--
-- Data for Name: queue; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.queue OVERRIDING SYSTEM VALUE VALUES
	(127, 'plan', 172, true, '2024-01-15 00:00:16.63401+00', '2024-01-15 00:00:16.63401+00', false, false, '{62}'),
	(148, 'tier', 15, true, '2024-01-15 00:00:28.340042+00', '1970-01-01 00:00:00+00', false, false, '{225}'),
	(152, 'plan', 35, false, '2024-01-15 00:00:34.695629+00', NULL, false, true, '{230}'),
	(153, 'city', 156, false, '2024-01-15 00:00:34.695629+00', NULL, false, true, '{231,232}'),
	(154, 'plan', 176, false, '2024-01-15 00:00:34.695629+00', NULL, false, true, '{229}');


--
-- Data for Name: rate_rule; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.rate_rule VALUES
	('', NULL, NULL);


--
-- Data for Name: rate_use; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: read_batch; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.read_batch VALUES
	('crm', '2024-01-15 00:00:16.887076+00', 2, 0, 2, 0, false, false),
	('billing', '2024-01-15 00:00:16.887076+00', 101, 0, 101, 0, false, false),
	('crm', '2024-01-15 00:00:25.471469+00', 1, 0, 1, 0, false, false),
	('billing', '2024-01-15 00:00:25.471469+00', 101, 0, 101, 0, false, false),
	('crm', '2024-01-15 00:00:33.661283+00', 1, 0, 1, 0, false, false);


--
-- Data for Name: read_total; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: retention_checkpoint; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: review_case; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.review_case OVERRIDING SYSTEM VALUE VALUES
	(1, 'flight:0', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.584709+00', '2024-01-15 00:00:15.095205+00'),
	(2, 'flight:1', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594228+00', '2024-01-15 00:00:15.095205+00'),
	(3, 'flight:2', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594267+00', '2024-01-15 00:00:15.095205+00'),
	(4, 'flight:3', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594278+00', '2024-01-15 00:00:15.095205+00'),
	(5, 'flight:4', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594293+00', '2024-01-15 00:00:15.095205+00'),
	(6, 'flight:5', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594301+00', '2024-01-15 00:00:15.095205+00'),
	(7, 'flight:6', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594309+00', '2024-01-15 00:00:15.095205+00'),
	(8, 'flight:7', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594317+00', '2024-01-15 00:00:15.095205+00'),
	(9, 'flight:8', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594326+00', '2024-01-15 00:00:15.095205+00'),
	(10, 'flight:9', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594343+00', '2024-01-15 00:00:15.095205+00'),
	(11, 'flight:10', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594351+00', '2024-01-15 00:00:15.095205+00'),
	(12, 'flight:11', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594359+00', '2024-01-15 00:00:15.095205+00'),
	(13, 'flight:12', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594367+00', '2024-01-15 00:00:15.095205+00'),
	(14, 'flight:13', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594376+00', '2024-01-15 00:00:15.095205+00'),
	(15, 'flight:14', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594384+00', '2024-01-15 00:00:15.095205+00'),
	(16, 'flight:15', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594392+00', '2024-01-15 00:00:15.095205+00'),
	(17, 'flight:16', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594403+00', '2024-01-15 00:00:15.095205+00'),
	(18, 'flight:17', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.59441+00', '2024-01-15 00:00:15.095205+00'),
	(19, 'flight:18', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594419+00', '2024-01-15 00:00:15.095205+00'),
	(20, 'flight:19', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594427+00', '2024-01-15 00:00:15.095205+00'),
	(21, 'flight:20', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594435+00', '2024-01-15 00:00:15.095205+00'),
	(22, 'flight:21', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594443+00', '2024-01-15 00:00:15.095205+00'),
	(23, 'flight:22', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594451+00', '2024-01-15 00:00:15.095205+00'),
	(24, 'flight:23', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594462+00', '2024-01-15 00:00:15.095205+00'),
	(25, 'flight:24', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594471+00', '2024-01-15 00:00:15.095205+00'),
	(26, 'flight:25', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594479+00', '2024-01-15 00:00:15.095205+00'),
	(27, 'flight:26', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594487+00', '2024-01-15 00:00:15.095205+00'),
	(28, 'flight:27', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594495+00', '2024-01-15 00:00:15.095205+00'),
	(29, 'flight:28', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594503+00', '2024-01-15 00:00:15.095205+00'),
	(30, 'flight:29', 'gate', '', NULL, 'NEEDS_REVIEW_UNPROVEN', false, '{A1}', '2024-01-15 00:00:14.594511+00', '2024-01-15 00:00:15.095205+00'),
	(33, 'user:7', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Oslo,Rome}', '2024-01-15 00:00:19.920571+00', NULL),
	(31, 'user:5', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Oslo,Rome}', '2024-01-15 00:00:19.92044+00', '2024-01-15 00:00:20.146576+00'),
	(32, 'user:6', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Oslo,Rome}', '2024-01-15 00:00:19.920554+00', '2024-01-15 00:00:20.377082+00'),
	(35, 'user:both', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Oslo,Rome}', '2024-01-15 00:00:22.427323+00', NULL),
	(36, 'User:both', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Nice,Rome}', '2024-01-15 00:00:22.427342+00', NULL),
	(34, 'User:refused', 'city', '', NULL, 'NEEDS_REVIEW_CONFLICT', false, '{Oslo,Rome}', '2024-01-15 00:00:22.427182+00', '2024-01-15 00:00:24.599798+00'),
	(37, '', '', '', 'billing', 'NEEDS_REVIEW_MASS_DEMOTION', false, '{}', '2024-01-15 00:00:27.723578+00', NULL),
	(38, '', '', '', 'loyalty', 'NEEDS_REVIEW_CHECKER_ERROR', false, '{}', '2024-01-15 00:00:29.893198+00', NULL);


--
-- Data for Name: reviewer_token; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.reviewer_token OVERRIDING SYSTEM VALUE VALUES
	(1, 'dana', '\x2de73b5f2ea3784d9c1325276edee31fc108a182f5d34ef33bd2a6c32c2929f4', false, '2024-01-15 00:00:34.964669+00', NULL, NULL);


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
	('ss_released', -8089575098181517442);


--
-- Data for Name: suite_verdict; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: tombstone; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.tombstone VALUES
	('user:5', 'city', '', 'Rome', '2024-01-15 00:00:20.146576+00', 219),
	('user:6', 'city', '', 'Oslo', '2024-01-15 00:00:20.377082+00', 220),
	('user:6', 'city', '', 'Rome', '2024-01-15 00:00:20.377082+00', 221),
	('User:refused', 'city', '', 'Oslo', '2024-01-15 00:00:24.599798+00', 258),
	('User:refused', 'city', '', 'Rome', '2024-01-15 00:00:24.599798+00', 259);


--
-- Data for Name: totals_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_example; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.trust_example VALUES
	(62, 'gate', 1, 1, false),
	(63, 'gate', 1, 1, false),
	(64, 'gate', 1, 1, false),
	(65, 'gate', 1, 1, false),
	(66, 'gate', 1, 1, false),
	(67, 'gate', 1, 1, false),
	(68, 'gate', 1, 1, false),
	(69, 'gate', 1, 1, false),
	(70, 'gate', 1, 1, false),
	(71, 'gate', 1, 1, false),
	(72, 'gate', 1, 1, false),
	(73, 'gate', 1, 1, false),
	(74, 'gate', 1, 1, false),
	(75, 'gate', 1, 1, false),
	(76, 'gate', 1, 1, false),
	(77, 'gate', 1, 1, false),
	(78, 'gate', 1, 1, false),
	(79, 'gate', 1, 1, false),
	(80, 'gate', 1, 1, false),
	(81, 'gate', 1, 1, false),
	(82, 'gate', 1, 1, false),
	(83, 'gate', 1, 1, false),
	(84, 'gate', 1, 1, false),
	(85, 'gate', 1, 1, false),
	(86, 'gate', 1, 1, false),
	(87, 'gate', 1, 1, false),
	(88, 'gate', 1, 1, false),
	(89, 'gate', 1, 1, false),
	(90, 'gate', 1, 1, false),
	(91, 'gate', 1, 1, false);


--
-- Data for Name: trust_field; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.trust_field VALUES
	('gate', 2, 0.1);


--
-- Data for Name: trust_gate; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_inbox; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: trust_model; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.trust_model OVERRIDING SYSTEM VALUE VALUES
	(1, 'gate', '2024-01-15 00:00:13.1861+00', '{"cases": 0, "roots": {}, "threshold": null, "base_doubt": 0.0, "backed_off_at": null, "max_false_rate": 0.1, "spot_check_rate": 0.0}'),
	(2, 'gate', '2024-01-15 00:00:16.444698+00', '{"cases": 30, "roots": {"site:b": {"cases": 30, "doubt": 0.00000000000000009134705130605861, "right": 30, "weight": 1.47946751897182, "copy_group": null}, "site:Air.example": {"cases": 30, "doubt": 0.00000000000000009134705130605861, "right": 30, "weight": 1.47946751897182, "copy_group": null}}, "threshold": null, "base_doubt": -0.00000000000000018269410261211722, "backed_off_at": null, "max_false_rate": 0.1, "spot_check_rate": 0.015}');


--
-- Data for Name: trust_vote; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.trust_vote VALUES
	(62, 0, true, true, 'site:Air.example'),
	(62, 0, true, true, 'site:b'),
	(63, 0, true, true, 'site:Air.example'),
	(63, 0, true, true, 'site:b'),
	(64, 0, true, true, 'site:Air.example'),
	(64, 0, true, true, 'site:b'),
	(65, 0, true, true, 'site:Air.example'),
	(65, 0, true, true, 'site:b'),
	(66, 0, true, true, 'site:Air.example'),
	(66, 0, true, true, 'site:b'),
	(67, 0, true, true, 'site:Air.example'),
	(67, 0, true, true, 'site:b'),
	(68, 0, true, true, 'site:Air.example'),
	(68, 0, true, true, 'site:b'),
	(69, 0, true, true, 'site:Air.example'),
	(69, 0, true, true, 'site:b'),
	(70, 0, true, true, 'site:Air.example'),
	(70, 0, true, true, 'site:b'),
	(71, 0, true, true, 'site:Air.example'),
	(71, 0, true, true, 'site:b'),
	(72, 0, true, true, 'site:Air.example'),
	(72, 0, true, true, 'site:b'),
	(73, 0, true, true, 'site:Air.example'),
	(73, 0, true, true, 'site:b'),
	(74, 0, true, true, 'site:Air.example'),
	(74, 0, true, true, 'site:b'),
	(75, 0, true, true, 'site:Air.example'),
	(75, 0, true, true, 'site:b'),
	(76, 0, true, true, 'site:Air.example'),
	(76, 0, true, true, 'site:b'),
	(77, 0, true, true, 'site:Air.example'),
	(77, 0, true, true, 'site:b'),
	(78, 0, true, true, 'site:Air.example'),
	(78, 0, true, true, 'site:b'),
	(79, 0, true, true, 'site:Air.example'),
	(79, 0, true, true, 'site:b'),
	(80, 0, true, true, 'site:Air.example'),
	(80, 0, true, true, 'site:b'),
	(81, 0, true, true, 'site:Air.example'),
	(81, 0, true, true, 'site:b'),
	(82, 0, true, true, 'site:Air.example'),
	(82, 0, true, true, 'site:b'),
	(83, 0, true, true, 'site:Air.example'),
	(83, 0, true, true, 'site:b'),
	(84, 0, true, true, 'site:Air.example'),
	(84, 0, true, true, 'site:b'),
	(85, 0, true, true, 'site:Air.example'),
	(85, 0, true, true, 'site:b'),
	(86, 0, true, true, 'site:Air.example'),
	(86, 0, true, true, 'site:b'),
	(87, 0, true, true, 'site:Air.example'),
	(87, 0, true, true, 'site:b'),
	(88, 0, true, true, 'site:Air.example'),
	(88, 0, true, true, 'site:b'),
	(89, 0, true, true, 'site:Air.example'),
	(89, 0, true, true, 'site:b'),
	(90, 0, true, true, 'site:Air.example'),
	(90, 0, true, true, 'site:b'),
	(91, 0, true, true, 'site:Air.example'),
	(91, 0, true, true, 'site:b');


--
-- Data for Name: unapplied; Type: TABLE DATA; Schema: secondsource; Owner: -
--



--
-- Data for Name: waiting; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.waiting VALUES
	(175, '2024-01-15 00:00:16.63401+00', NULL, 'user:4', 'city', ''),
	(206, '2024-01-15 00:00:21.197303+00', NULL, 'user:split', 'city', ''),
	(207, '2024-01-15 00:00:21.197303+00', NULL, 'User:split', 'city', ''),
	(209, '2024-01-15 00:00:21.197303+00', NULL, 'user:8', 'city', ''),
	(210, '2024-01-15 00:00:21.197303+00', NULL, 'user:9', 'city', '');


--
-- Data for Name: worksheet; Type: TABLE DATA; Schema: secondsource; Owner: -
--

INSERT INTO secondsource.worksheet OVERRIDING SYSTEM VALUE VALUES
	(11, 'promote', NULL, '2024-01-15 00:00:33.661283+00', '{19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79}', 3, '{208,227,228}', '{}', '{}', '{}', '{}', NULL, NULL, NULL, false),
	(12, 'promote', 'crm', '2024-01-15 00:00:33.661283+00', '{222}', 1, '{226}', '{}', '{}', '{}', '{}', '\xffffffff000d00001000000000000a000e000600050008000a000000000104001000000000000a000c000000040008000a0000001c09000004000000010000000c00000008000c000400080008000000f408000004000000e70800007b22696e6465785f636f6c756d6e73223a205b5d2c2022636f6c756d6e5f696e6465786573223a205b5d2c2022636f6c756d6e73223a205b7b226e616d65223a202264726166745f6964222c20226669656c645f6e616d65223a202264726166745f6964222c202270616e6461735f74797065223a2022696e743634222c20226e756d70795f74797065223a2022696e743634222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20227375626a656374222c20226669656c645f6e616d65223a20227375626a656374222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20226669656c64222c20226669656c645f6e616d65223a20226669656c64222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a202273636f7065222c20226669656c645f6e616d65223a202273636f7065222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a202276616c7565222c20226669656c645f6e616d65223a202276616c7565222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a2022736f757263655f6964222c20226669656c645f6e616d65223a2022736f757263655f6964222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a202261636365707465645f6174222c20226669656c645f6e616d65223a202261636365707465645f6174222c202270616e6461735f74797065223a20226461746574696d65747a222c20226e756d70795f74797065223a20226461746574696d6536345b75735d222c20226d65746164617461223a207b2274696d657a6f6e65223a2022555443227d7d2c207b226e616d65223a20226173736572746564222c20226669656c645f6e616d65223a20226173736572746564222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a2022726561736f6e5f636f6465222c20226669656c645f6e616d65223a2022726561736f6e5f636f6465222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20226b696e64222c20226669656c645f6e616d65223a20226b696e64222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a2022726561645f76616c7565222c20226669656c645f6e616d65223a2022726561645f76616c7565222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20226f746865725f73636f7065222c20226669656c645f6e616d65223a20226f746865725f73636f7065222c202270616e6461735f74797065223a2022626f6f6c222c20226e756d70795f74797065223a20226f626a656374222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a2022726561645f74696d65222c20226669656c645f6e616d65223a2022726561645f74696d65222c202270616e6461735f74797065223a20226461746574696d65747a222c20226e756d70795f74797065223a20226461746574696d6536345b75735d222c20226d65746164617461223a207b2274696d657a6f6e65223a2022555443227d7d2c207b226e616d65223a20226572726f72222c20226669656c645f6e616d65223a20226572726f72222c202270616e6461735f74797065223a20226f626a656374222c20226e756d70795f74797065223a2022737472222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20226f7574616765222c20226669656c645f6e616d65223a20226f7574616765222c202270616e6461735f74797065223a2022626f6f6c222c20226e756d70795f74797065223a20226f626a656374222c20226d65746164617461223a206e756c6c7d2c207b226e616d65223a20226e6577657374222c20226669656c645f6e616d65223a20226e6577657374222c202270616e6461735f74797065223a20226461746574696d65747a222c20226e756d70795f74797065223a20226461746574696d6536345b75735d222c20226d65746164617461223a207b2274696d657a6f6e65223a2022555443227d7d2c207b226e616d65223a2022666574636865645f6174222c20226669656c645f6e616d65223a2022666574636865645f6174222c202270616e6461735f74797065223a20226461746574696d65747a222c20226e756d70795f74797065223a20226461746574696d6536345b75735d222c20226d65746164617461223a207b2274696d657a6f6e65223a2022555443227d7d2c207b226e616d65223a20226b6579222c20226669656c645f6e616d65223a20226b6579222c202270616e6461735f74797065223a2022666c6f61743634222c20226e756d70795f74797065223a2022666c6f61743634222c20226d65746164617461223a206e756c6c7d5d2c202261747472696275746573223a207b7d2c202263726561746f72223a207b226c696272617279223a202270796172726f77222c202276657273696f6e223a202232372e302e30227d2c202270616e6461735f76657273696f6e223a2022332e312e32227d000600000070616e646173000012000000740300003403000008030000dc020000b0020000800200003802000008020000d8010000ac0100007c0100004c0100000c010000e0000000b4000000780000003800000004000000e4fcffff00000103100000001c0000000400000000000000030000006b6579000000060008000600060000000000020014fdffff0000010a100000001c00000004000000000000000a000000666574636865645f6174000028feffff0000020004000000030000005554430050fdffff0000010a10000000180000000400000000000000060000006e6577657374000060feffff0000020004000000030000005554430088fdffff0000010610000000180000000400000000000000060000006f75746167650000b4fdffffb0fdffff0000011410000000180000000400000000000000050000006572726f72000000dcfdffffd8fdffff0000010a100000001c000000040000000000000009000000726561645f74696d65000000ecfeffff0000020004000000030000005554430014feffff00000106100000001c00000004000000000000000b0000006f746865725f73636f70650044feffff40feffff00000114100000001c00000004000000000000000a000000726561645f76616c7565000070feffff6cfeffff0000011410000000180000000400000000000000040000006b696e640000000098feffff94feffff00000114100000001c00000004000000000000000b000000726561736f6e5f636f646500c4feffffc0feffff00000114100000001c000000040000000000000008000000617373657274656400000000f0feffffecfeffff0000010a100000002400000004000000000000000b00000061636365707465645f61740008000c0006000800080000000000020004000000030000005554430030ffffff00000114100000001c000000040000000000000009000000736f757263655f696400000060ffffff5cffffff00000114100000001800000004000000000000000500000076616c756500000088ffffff84ffffff00000114100000001800000004000000000000000500000073636f7065000000b0ffffffacffffff0000011410000000180000000400000000000000050000006669656c64000000d8ffffffd4ffffff00000114100000001c0000000400000000000000070000007375626a656374000400040004000000100014000800060007000c00000010001000000000000102100000002400000004000000000000000800000064726166745f69640000000008000c000800070008000000000000014000000000000000ffffffff6804000014000000000000000c0018000600050008000c000c000000000304001c000000a003000000000000000000000c001c001000040008000c000c000000080300001c0000001400000001000000000000000000000004000400040000002e0000000000000000000000000000000000000000000000000000001f00000000000000200000000000000000000000000000002000000000000000240000000000000048000000000000001d00000000000000680000000000000000000000000000006800000000000000240000000000000090000000000000001b00000000000000b0000000000000000000000000000000b0000000000000002100000000000000d8000000000000000000000000000000d8000000000000000000000000000000d800000000000000240000000000000000010000000000001a000000000000002001000000000000000000000000000020010000000000002400000000000000480100000000000022000000000000007001000000000000000000000000000070010000000000001f000000000000009001000000000000000000000000000090010000000000002400000000000000b8010000000000001a00000000000000d8010000000000001800000000000000f001000000000000210000000000000018020000000000000000000000000000180200000000000000000000000000001802000000000000240000000000000040020000000000002100000000000000680200000000000000000000000000006802000000000000240000000000000090020000000000001a00000000000000b0020000000000000000000000000000b0020000000000001800000000000000c8020000000000000000000000000000c8020000000000001f00000000000000e8020000000000001800000000000000000300000000000021000000000000002803000000000000000000000000000028030000000000000000000000000000280300000000000018000000000000004003000000000000000000000000000040030000000000001f000000000000006003000000000000000000000000000060030000000000001f000000000000008003000000000000000000000000000080030000000000001f000000000000000000000012000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000100000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000010000000000000001000000000000000000000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000000000000000000080000000000000004224d1860408208000080e2000000000000000000000000100000000000000004224d186040820d000000130001008006000000000000000000000000000000060000000000000004224d1860408206000080757365723a3300000000000000100000000000000004224d186040820d000000130001008004000000000000000000000000000000040000000000000004224d1860408204000080706c616e000000000000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000100000000000000004224d186040820d00000013000100800b0000000000000000000000000000000b0000000000000004224d186040820b000080757365723a617574686f7200000000000000000000080000000000000004224d1860408208000080fbdcd6b3f00e06000000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000100000000000000004224d186040820d00000013000100800a0000000000000000000000000000000a0000000000000004224d186040820a0000806576616c756174696f6e0000000000000000000000100000000000000004224d186040820d000000130001008003000000000000000000000000000000030000000000000004224d186040820300008070726f00000000000000000000010000000000000004224d18604082010000800000000000080000000000000004224d186040820800008056ca4fdcef0e06000000000000010000000000000004224d18604082010000800000000000100000000000000004224d186040820a000000160001005000000000000000000000000000000000010000000000000004224d18604082010000800000000000080000000000000004224d186040820800008056ca4fdcef0e06000000000000080000000000000004224d18604082080000801a2eeeb3f00e06000000000000080000000000000004224d186040820800008000000000000000000000000000ffffffff00000000', 0, 0, NULL);


--
-- Data for Name: erasure_key; Type: TABLE DATA; Schema: secondsource_secrets; Owner: -
--

INSERT INTO secondsource_secrets.erasure_key VALUES
	('\xcdad30503b5274a49825e688e792a23a3f8b42dcb1f69ac6203065b47bcf4000914dec0473d6cdff282cf1d1837bf46baf0da056f7d53a2a98cbd8ef71a6f977', '\xa7c75a3a51381ecef24f8ce28df8c85055e128b6db9cf0ac4a5a0fde11a52a6afb27866e19bca79542469bbbe9119e01c567ca3c9dbf5040f2a1b2851bcc931d');


--
-- Data for Name: spot_check_key; Type: TABLE DATA; Schema: secondsource_secrets; Owner: -
--

INSERT INTO secondsource_secrets.spot_check_key VALUES
	('\xaae78ee2caab3b9c89618818afcabeb745b5393945838f0be1e98fb26b53bafd');


--
-- Name: alert_alert_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.alert_alert_id_seq', 1, false);


--
-- Name: budget_use_use_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.budget_use_use_id_seq', 1, false);


--
-- Name: held_fact_held_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.held_fact_held_id_seq', 101, true);


--
-- Name: ledger_ledger_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.ledger_ledger_id_seq', 266, true);


--
-- Name: ledger_seal_seal_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.ledger_seal_seal_id_seq', 22, true);


--
-- Name: memory_draft_draft_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.memory_draft_draft_id_seq', 232, true);


--
-- Name: policy_version_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.policy_version_seq', 1, true);


--
-- Name: queue_entry_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.queue_entry_id_seq', 154, true);


--
-- Name: review_case_case_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.review_case_case_id_seq', 39, true);


--
-- Name: reviewer_token_token_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.reviewer_token_token_id_seq', 1, true);


--
-- Name: trust_model_version_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.trust_model_version_seq', 2, true);


--
-- Name: worksheet_sheet_id_seq; Type: SEQUENCE SET; Schema: secondsource; Owner: -
--

SELECT pg_catalog.setval('secondsource.worksheet_sheet_id_seq', 12, true);


--
-- Name: acknowledgement acknowledgement_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.acknowledgement
    ADD CONSTRAINT acknowledgement_pkey PRIMARY KEY (check_name, system);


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
-- Name: budget_use budget_use_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.budget_use
    ADD CONSTRAINT budget_use_pkey PRIMARY KEY (use_id);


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
-- Name: case_showing case_showing_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.case_showing
    ADD CONSTRAINT case_showing_pkey PRIMARY KEY (case_id, reviewer);


--
-- Name: closed_source closed_source_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.closed_source
    ADD CONSTRAINT closed_source_pkey PRIMARY KEY (source_id);


--
-- Name: decision_total decision_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.decision_total
    ADD CONSTRAINT decision_total_pkey PRIMARY KEY (hour, field, system, kind, reason_code);


--
-- Name: erased_subject erased_subject_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.erased_subject
    ADD CONSTRAINT erased_subject_pkey PRIMARY KEY (digest);


--
-- Name: fact_total fact_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.fact_total
    ADD CONSTRAINT fact_total_pkey PRIMARY KEY (field, verified_hour);


--
-- Name: failing_check failing_check_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.failing_check
    ADD CONSTRAINT failing_check_pkey PRIMARY KEY (check_name, system);


--
-- Name: field field_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.field
    ADD CONSTRAINT field_pkey PRIMARY KEY (name);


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
-- Name: outage outage_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.outage
    ADD CONSTRAINT outage_pkey PRIMARY KEY (system, field);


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
-- Name: rate_rule rate_rule_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.rate_rule
    ADD CONSTRAINT rate_rule_pkey PRIMARY KEY (applies_to);


--
-- Name: rate_use rate_use_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.rate_use
    ADD CONSTRAINT rate_use_pkey PRIMARY KEY (account);


--
-- Name: read_total read_total_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.read_total
    ADD CONSTRAINT read_total_pkey PRIMARY KEY (system, hour, age_from);


--
-- Name: retention_checkpoint retention_checkpoint_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.retention_checkpoint
    ADD CONSTRAINT retention_checkpoint_pkey PRIMARY KEY (field);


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
-- Name: suite_verdict suite_verdict_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.suite_verdict
    ADD CONSTRAINT suite_verdict_pkey PRIMARY KEY (expectation, figure);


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
-- Name: waiting waiting_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (draft_id);


--
-- Name: worksheet worksheet_pkey; Type: CONSTRAINT; Schema: secondsource; Owner: -
--

ALTER TABLE ONLY secondsource.worksheet
    ADD CONSTRAINT worksheet_pkey PRIMARY KEY (sheet_id);


--
-- Name: alert_undelivered; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX alert_undelivered ON secondsource.alert USING btree (alert_id) WHERE (delivered_at IS NULL);


--
-- Name: audit_checkpoint_is_one; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX audit_checkpoint_is_one ON secondsource.audit_checkpoint USING btree ((true));


--
-- Name: budget_use_by_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX budget_use_by_system ON secondsource.budget_use USING btree (system, used_at);


--
-- Name: case_resolution_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX case_resolution_by_age ON secondsource.case_resolution USING btree (resolved_at);


--
-- Name: case_resolution_by_reviewer; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX case_resolution_by_reviewer ON secondsource.case_resolution USING btree (reviewer, resolved_at) WHERE (NOT bulk);


--
-- Name: fact_total_emptied; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX fact_total_emptied ON secondsource.fact_total USING btree (field) WHERE (facts = 0);


--
-- Name: held_fact_by_case; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX held_fact_by_case ON secondsource.held_fact USING btree (case_id);


--
-- Name: held_fact_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX held_fact_by_subject ON secondsource.held_fact USING btree (subject);


--
-- Name: ledger_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ledger_by_subject ON secondsource.ledger USING btree (subject);


--
-- Name: ledger_one_evaluation; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX ledger_one_evaluation ON secondsource.ledger USING btree (draft_id) WHERE (kind = 'evaluation'::text);


--
-- Name: lineage_by_parent; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_by_parent ON secondsource.lineage USING brin (parent_id text_bloom_ops (n_distinct_per_range='4500')) WITH (pages_per_range='32');


--
-- Name: lineage_by_source; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_by_source ON secondsource.lineage USING hash (source_id);


--
-- Name: lineage_from_systems; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX lineage_from_systems ON secondsource.lineage USING btree (parent_id) WHERE starts_with(parent_id, 'system:'::text);


--
-- Name: memory_draft_by_source; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_draft_by_source ON secondsource.memory_draft USING brin (source_id text_bloom_ops (n_distinct_per_range='3000')) WITH (pages_per_range='32');


--
-- Name: memory_draft_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_draft_by_subject ON secondsource.memory_draft USING btree (subject);


--
-- Name: memory_draft_one_claim_id; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX memory_draft_one_claim_id ON secondsource.memory_draft USING btree (source_id, "left"(claim_id, 100), secondsource.digest_if_long(claim_id)) WHERE (claim_id IS NOT NULL);


--
-- Name: memory_quarantine_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_quarantine_by_subject ON secondsource.memory_quarantine USING btree (subject);


--
-- Name: memory_readonly_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_readonly_by_age ON secondsource.memory_readonly USING btree (field, verified_at);


--
-- Name: memory_readonly_one_fact; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX memory_readonly_one_fact ON secondsource.memory_readonly USING btree (subject, "left"(scope, 100), field, secondsource.digest_if_long(scope));


--
-- Name: memory_readonly_unconfirmed; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX memory_readonly_unconfirmed ON secondsource.memory_readonly USING btree (field) WHERE unconfirmed;


--
-- Name: partition_total_unreported; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX partition_total_unreported ON secondsource.partition_total USING btree (accepted_hour) WHERE (NOT reported);


--
-- Name: queue_asleep; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_asleep ON secondsource.queue USING btree (field, wakes_after) WHERE (wakes_after IS NOT NULL);


--
-- Name: queue_awake; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_awake ON secondsource.queue USING btree (field) WHERE (wakes_after IS NULL);


--
-- Name: queue_held; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_held ON secondsource.queue USING btree (field) WHERE ((wakes_after IS NOT NULL) AND (NOT recheck));


--
-- Name: queue_second_chances; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX queue_second_chances ON secondsource.queue USING btree (accepted_at) WHERE recheck;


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

CREATE INDEX review_case_by_subject ON secondsource.review_case USING btree (subject);


--
-- Name: review_case_one_per_key; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX review_case_one_per_key ON secondsource.review_case USING btree (subject, "left"(scope, 100), field, secondsource.digest_if_long(scope)) WHERE ((closed_at IS NULL) AND (subject <> ''::text));


--
-- Name: review_case_one_per_system; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX review_case_one_per_system ON secondsource.review_case USING btree (system, reason_code) WHERE ((closed_at IS NULL) AND (subject = ''::text));


--
-- Name: review_case_queue; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX review_case_queue ON secondsource.review_case USING btree ((((NOT high_impact) AND (subject <> ''::text))), case_id) WHERE (closed_at IS NULL);


--
-- Name: ruling_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX ruling_by_subject ON secondsource.ruling USING btree (subject);


--
-- Name: store_is_one; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE UNIQUE INDEX store_is_one ON secondsource.store USING btree ((true));


--
-- Name: tombstone_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX tombstone_by_subject ON secondsource.tombstone USING btree (subject);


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
-- Name: waiting_by_age; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX waiting_by_age ON secondsource.waiting USING btree (accepted_at);


--
-- Name: waiting_by_subject; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX waiting_by_subject ON secondsource.waiting USING btree (subject);


--
-- Name: waiting_for_a_root; Type: INDEX; Schema: secondsource; Owner: -
--

CREATE INDEX waiting_for_a_root ON secondsource.waiting USING btree (looked_at) WHERE (looked_at IS NOT NULL);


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
-- Name: ledger_seal chain_seal; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE CONSTRAINT TRIGGER chain_seal AFTER INSERT ON secondsource.ledger_seal DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION secondsource.chain_seal();


--
-- Name: memory_readonly count_changed_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_changed_facts AFTER UPDATE ON secondsource.memory_readonly REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: ledger count_decisions; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_decisions AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_decisions();


--
-- Name: memory_readonly count_new_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_new_facts AFTER INSERT ON secondsource.memory_readonly REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: memory_readonly count_removed_facts; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER count_removed_facts AFTER DELETE ON secondsource.memory_readonly REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION secondsource.count_facts();


--
-- Name: ledger note_settled; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER note_settled AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION secondsource.note_settled();


--
-- Name: ledger seal_rows; Type: TRIGGER; Schema: secondsource; Owner: -
--

CREATE TRIGGER seal_rows AFTER INSERT ON secondsource.ledger REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION secondsource.seal_rows();


--
-- Name: memory_readonly every_scope; Type: POLICY; Schema: secondsource; Owner: -
--

CREATE POLICY every_scope ON secondsource.memory_readonly FOR SELECT TO ss_released_answer, ss_released_promoter, ss_released_reviewer, ss_released_auditor USING (true);


--
-- Name: memory_readonly; Type: ROW SECURITY; Schema: secondsource; Owner: -
--

ALTER TABLE secondsource.memory_readonly ENABLE ROW LEVEL SECURITY;

--
-- Name: memory_readonly own_scope; Type: POLICY; Schema: secondsource; Owner: -
--

CREATE POLICY own_scope ON secondsource.memory_readonly FOR SELECT TO ss_released_scoped_answers USING (("right"((SESSION_USER)::text, 30) = "left"(encode(sha256(convert_to(scope, 'utf8'::name)), 'hex'::text), 30)));


--
-- Name: SCHEMA secondsource; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA secondsource TO ss_released_answer;
GRANT USAGE ON SCHEMA secondsource TO ss_released_scoped_answers;
GRANT USAGE ON SCHEMA secondsource TO ss_released_writer;
GRANT USAGE ON SCHEMA secondsource TO ss_released_owners;
GRANT USAGE ON SCHEMA secondsource TO ss_released_promoter;
GRANT USAGE ON SCHEMA secondsource TO ss_released_reviewer;
GRANT USAGE ON SCHEMA secondsource TO ss_released_auditor;


--
-- Name: FUNCTION accept_plain_claim(claim_subject text, claim_field text, claim_value text, source text, parents text[], claim_scope text, observed text, claim text, canonical_value text, parsed_under integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.accept_plain_claim(claim_subject text, claim_field text, claim_value text, source text, parents text[], claim_scope text, observed text, claim text, canonical_value text, parsed_under integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.accept_plain_claim(claim_subject text, claim_field text, claim_value text, source text, parents text[], claim_scope text, observed text, claim text, canonical_value text, parsed_under integer) TO ss_released_writer;


--
-- Name: FUNCTION age_edges(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.age_edges() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.age_edges() TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.age_edges() TO ss_released_auditor;


--
-- Name: FUNCTION apply_demotions(ids bigint[], moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_demotions(ids bigint[], moment timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION apply_ledger(shards smallint[], fields text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_ledger(shards smallint[], fields text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.apply_ledger(shards smallint[], fields text[]) TO ss_released_promoter;


--
-- Name: FUNCTION apply_promotions(ids bigint[], moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_promotions(ids bigint[], moment timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION apply_side_effects(ids bigint[], moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.apply_side_effects(ids bigint[], moment timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION assert_values(owner text, subjects text[], fields text[], new_values text[], scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.assert_values(owner text, subjects text[], fields text[], new_values text[], scopes text[]) FROM PUBLIC;


--
-- Name: TABLE memory_readonly; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_released_answer;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_released_scoped_answers;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.memory_readonly TO ss_released_reviewer;


--
-- Name: FUNCTION fact_at(of_subject text, of_field text, of_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.fact_at(of_subject text, of_field text, of_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.fact_at(of_subject text, of_field text, of_scope text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.fact_at(of_subject text, of_field text, of_scope text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.fact_at(of_subject text, of_field text, of_scope text) TO ss_released_auditor;


--
-- Name: TABLE held_fact; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.held_fact TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.held_fact TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.held_fact TO ss_released_reviewer;


--
-- Name: TABLE review_case; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.review_case TO ss_released_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.review_case TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.review_case TO ss_released_reviewer;


--
-- Name: COLUMN review_case.closed_at; Type: ACL; Schema: secondsource; Owner: -
--

GRANT UPDATE(closed_at) ON TABLE secondsource.review_case TO ss_released_promoter;


--
-- Name: FUNCTION case_version(of_case secondsource.review_case); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.case_version(of_case secondsource.review_case) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.case_version(of_case secondsource.review_case) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.case_version(of_case secondsource.review_case) TO ss_released_auditor;


--
-- Name: FUNCTION case_fault(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, in_bulk boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.case_fault(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, in_bulk boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.case_fault(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, in_bulk boolean) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.case_fault(of_case secondsource.review_case, shown_size bigint, shown_mark bigint, in_bulk boolean) TO ss_released_auditor;


--
-- Name: FUNCTION chain_seal(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.chain_seal() FROM PUBLIC;


--
-- Name: FUNCTION charge_roots(positions integer[], roots text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.charge_roots(positions integer[], roots text[]) FROM PUBLIC;


--
-- Name: FUNCTION claim_ancestry(source_ids text[], skip integer[], OUT positions integer[], OUT ancestors text[], OUT any_closed boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.claim_ancestry(source_ids text[], skip integer[], OUT positions integer[], OUT ancestors text[], OUT any_closed boolean) FROM PUBLIC;


--
-- Name: FUNCTION count_decisions(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_decisions() FROM PUBLIC;


--
-- Name: FUNCTION count_facts(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.count_facts() FROM PUBLIC;


--
-- Name: FUNCTION is_promotion(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.is_promotion(code secondsource.reason_code) TO ss_released_auditor;


--
-- Name: FUNCTION decision_of(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.decision_of(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.decision_of(code secondsource.reason_code) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.decision_of(code secondsource.reason_code) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.decision_of(code secondsource.reason_code) TO ss_released_auditor;


--
-- Name: FUNCTION digest_if_long(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.digest_if_long(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.digest_if_long(name text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.digest_if_long(name text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.digest_if_long(name text) TO ss_released_auditor;


--
-- Name: FUNCTION drop_erased_drafts(ids bigint[], shards smallint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.drop_erased_drafts(ids bigint[], shards smallint[]) FROM PUBLIC;


--
-- Name: FUNCTION shard_of(subject text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.shard_of(subject text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.shard_of(subject text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.shard_of(subject text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.shard_of(subject text) TO ss_released_auditor;


--
-- Name: TABLE memory_draft; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_draft TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.memory_draft TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.memory_draft TO ss_released_reviewer;


--
-- Name: TABLE queue; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.queue TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.queue TO ss_released_reviewer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.queue TO ss_released_promoter;


--
-- Name: FUNCTION enqueue(ids bigint[], as_recheck boolean, asleep_until timestamp with time zone[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enqueue(ids bigint[], as_recheck boolean, asleep_until timestamp with time zone[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.enqueue(ids bigint[], as_recheck boolean, asleep_until timestamp with time zone[]) TO ss_released_promoter;


--
-- Name: FUNCTION enter_intake(parsed_under integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enter_intake(parsed_under integer) FROM PUBLIC;


--
-- Name: FUNCTION enter_learning(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enter_learning() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.enter_learning() TO ss_released_promoter;


--
-- Name: FUNCTION enter_pipeline(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enter_pipeline() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.enter_pipeline() TO ss_released_promoter;


--
-- Name: FUNCTION enter_planning(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.enter_planning() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.enter_planning() TO ss_released_promoter;


--
-- Name: FUNCTION is_typed(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.is_typed(name text) FROM PUBLIC;


--
-- Name: FUNCTION name_fault(what text, name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.name_fault(what text, name text) FROM PUBLIC;


--
-- Name: FUNCTION entry_fault(subject text, route text, value text, scope text, erased text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.entry_fault(subject text, route text, value text, scope text, erased text[]) FROM PUBLIC;


--
-- Name: FUNCTION erase_keys(subjects text[], fields text[], scopes text[], OUT ledger_ids bigint[], OUT drafts integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_keys(subjects text[], fields text[], scopes text[], OUT ledger_ids bigint[], OUT drafts integer) FROM PUBLIC;


--
-- Name: FUNCTION erase_overdue(OUT keys integer, OUT more boolean); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erase_overdue(OUT keys integer, OUT more boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.erase_overdue(OUT keys integer, OUT more boolean) TO ss_released_promoter;


--
-- Name: FUNCTION erased_among(names text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erased_among(names text[]) FROM PUBLIC;


--
-- Name: FUNCTION subject_digest(name text, inner_pad bytea, outer_pad bytea); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.subject_digest(name text, inner_pad bytea, outer_pad bytea) FROM PUBLIC;


--
-- Name: FUNCTION erasure_digest(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.erasure_digest(name text) FROM PUBLIC;


--
-- Name: FUNCTION fold_totals(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.fold_totals() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.fold_totals() TO ss_released_promoter;


--
-- Name: FUNCTION forget_subject(keyed bytea, name text, replayed boolean, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.forget_subject(keyed bytea, name text, replayed boolean, OUT drafts integer, OUT facts integer, OUT decisions integer, OUT renamed integer) FROM PUBLIC;


--
-- Name: FUNCTION forget_trust_examples(ledger_ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.forget_trust_examples(ledger_ids bigint[]) FROM PUBLIC;


--
-- Name: FUNCTION hour_of(moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.hour_of(moment timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.hour_of(moment timestamp with time zone) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.hour_of(moment timestamp with time zone) TO ss_released_auditor;


--
-- Name: FUNCTION index_order(source_id text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.index_order(source_id text) FROM PUBLIC;


--
-- Name: FUNCTION kind_of(name text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.kind_of(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.kind_of(name text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.kind_of(name text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.kind_of(name text) TO ss_released_auditor;


--
-- Name: TABLE case_showing; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_showing TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.case_showing TO ss_released_reviewer;


--
-- Name: FUNCTION last_showing(of_case bigint, to_reviewer text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.last_showing(of_case bigint, to_reviewer text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.last_showing(of_case bigint, to_reviewer text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.last_showing(of_case bigint, to_reviewer text) TO ss_released_auditor;


--
-- Name: TABLE policy; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.policy TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.policy TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.policy TO ss_released_reviewer;


--
-- Name: FUNCTION policy_in_force(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.policy_in_force() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.policy_in_force() TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.policy_in_force() TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.policy_in_force() TO ss_released_auditor;


--
-- Name: TABLE ledger; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger TO ss_released_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.ledger TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.ledger TO ss_released_reviewer;


--
-- Name: FUNCTION ledger_rows(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.ledger_rows(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.ledger_rows(ids bigint[]) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.ledger_rows(ids bigint[]) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.ledger_rows(ids bigint[]) TO ss_released_auditor;


--
-- Name: TABLE lineage; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.lineage TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.lineage TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.lineage TO ss_released_reviewer;


--
-- Name: FUNCTION parents_of(child text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.parents_of(child text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.parents_of(child text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.parents_of(child text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.parents_of(child text) TO ss_released_auditor;


--
-- Name: FUNCTION lineage_above(sources text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.lineage_above(sources text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.lineage_above(sources text[]) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.lineage_above(sources text[]) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.lineage_above(sources text[]) TO ss_released_auditor;


--
-- Name: TABLE field; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.field TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.field TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.field TO ss_released_reviewer;


--
-- Name: FUNCTION list_fields(OUT policy_version integer, OUT fields jsonb); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) TO ss_released_writer;
GRANT ALL ON FUNCTION secondsource.list_fields(OUT policy_version integer, OUT fields jsonb) TO ss_released_owners;


--
-- Name: FUNCTION lock_store(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.lock_store() FROM PUBLIC;


--
-- Name: FUNCTION notable_ancestors(sources text[], kinds text[], most integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.notable_ancestors(sources text[], kinds text[], most integer) FROM PUBLIC;


--
-- Name: FUNCTION note_settled(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.note_settled() FROM PUBLIC;


--
-- Name: FUNCTION open_case_at(of_subject text, of_field text, of_scope text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.open_case_at(of_subject text, of_field text, of_scope text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.open_case_at(of_subject text, of_field text, of_scope text) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.open_case_at(of_subject text, of_field text, of_scope text) TO ss_released_reviewer;
GRANT ALL ON FUNCTION secondsource.open_case_at(of_subject text, of_field text, of_scope text) TO ss_released_auditor;


--
-- Name: FUNCTION overdue_keys(of_field text, kept_for interval, most integer, OUT last_draft bigint, OUT last_row bigint, OUT passed bigint, OUT subjects text[], OUT scopes text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.overdue_keys(of_field text, kept_for interval, most integer, OUT last_draft bigint, OUT last_row bigint, OUT passed bigint, OUT subjects text[], OUT scopes text[]) FROM PUBLIC;


--
-- Name: FUNCTION policy_with_alias(document jsonb, name text, alias text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.policy_with_alias(document jsonb, name text, alias text) FROM PUBLIC;


--
-- Name: FUNCTION quarantine_drafts(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.quarantine_drafts(ids bigint[]) FROM PUBLIC;


--
-- Name: TABLE decision_change; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decision_change TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.decision_change TO ss_released_promoter;


--
-- Name: FUNCTION reads_in(change secondsource.decision_change); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.reads_in(change secondsource.decision_change) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.reads_in(change secondsource.decision_change) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.reads_in(change secondsource.decision_change) TO ss_released_auditor;


--
-- Name: FUNCTION record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, OUT accepted boolean, OUT reason text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, OUT accepted boolean, OUT reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_claim(subject text, field text, value text, source_id text, parent_source_ids text[], scope text, observed_at text, claim_id text, quarantined boolean, canonical_value text, policy_version integer, OUT accepted boolean, OUT reason text) TO ss_released_writer;


--
-- Name: FUNCTION record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_claims(subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[], canonical_values text[], observed_ats text[], claim_ids text[], quarantined boolean, policy_version integer) TO ss_released_writer;


--
-- Name: FUNCTION record_showing(of_case bigint, to_reviewer text, shown_size bigint, shown_mark bigint); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_showing(of_case bigint, to_reviewer text, shown_size bigint, shown_mark bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_showing(of_case bigint, to_reviewer text, shown_size bigint, shown_mark bigint) TO ss_released_reviewer;


--
-- Name: FUNCTION record_sources(source_ids text[], parent_ids text[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_sources(source_ids text[], parent_ids text[]) TO ss_released_writer;


--
-- Name: FUNCTION record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.record_values(subjects text[], fields text[], new_values text[], scopes text[], policy_version integer) TO ss_released_owners;


--
-- Name: FUNCTION refuse_change(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.refuse_change() FROM PUBLIC;


--
-- Name: FUNCTION release_sheets(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.release_sheets(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.release_sheets(ids bigint[]) TO ss_released_promoter;


--
-- Name: FUNCTION rename_source(name text, alias text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.rename_source(name text, alias text) FROM PUBLIC;


--
-- Name: FUNCTION rename_trusted_root(source text, alias text); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.rename_trusted_root(source text, alias text) FROM PUBLIC;


--
-- Name: FUNCTION repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skip integer[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.repeated_claims(subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skip integer[]) FROM PUBLIC;


--
-- Name: FUNCTION resolve_cases(given jsonb, by_reviewer text, note text, in_bulk boolean, policy_version integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_cases(given jsonb, by_reviewer text, note text, in_bulk boolean, policy_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.resolve_cases(given jsonb, by_reviewer text, note text, in_bulk boolean, policy_version integer) TO ss_released_reviewer;


--
-- Name: FUNCTION resolve_hold(hold secondsource.review_case, approves boolean, by_actor text, note text, moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_hold(hold secondsource.review_case, approves boolean, by_actor text, note text, moment timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION resolve_keys(decisions secondsource.case_decision[], by_actor text, note text, moment timestamp with time zone); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.resolve_keys(decisions secondsource.case_decision[], by_actor text, note text, moment timestamp with time zone) FROM PUBLIC;


--
-- Name: FUNCTION rewrite_rows(blanked bigint[], renamed bigint[], name text, alias text, author text, about jsonb); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.rewrite_rows(blanked bigint[], renamed bigint[], name text, alias text, author text, about jsonb) FROM PUBLIC;


--
-- Name: FUNCTION seal_rows(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.seal_rows() FROM PUBLIC;


--
-- Name: FUNCTION settles(code secondsource.reason_code); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.settles(code secondsource.reason_code) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.settles(code secondsource.reason_code) TO ss_released_promoter;


--
-- Name: FUNCTION sheets_for(claims bigint, width numeric, chunk_size integer); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.sheets_for(claims bigint, width numeric, chunk_size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.sheets_for(claims bigint, width numeric, chunk_size integer) TO ss_released_promoter;


--
-- Name: FUNCTION spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval) TO ss_released_promoter;
GRANT ALL ON FUNCTION secondsource.spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval) TO ss_released_reviewer;


--
-- Name: FUNCTION spot_check_secret(); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.spot_check_secret() FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.spot_check_secret() TO ss_released_promoter;


--
-- Name: TABLE waiting; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.waiting TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.waiting TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.waiting TO ss_released_reviewer;


--
-- Name: FUNCTION wake_waiting(ids bigint[]); Type: ACL; Schema: secondsource; Owner: -
--

REVOKE ALL ON FUNCTION secondsource.wake_waiting(ids bigint[]) FROM PUBLIC;
GRANT ALL ON FUNCTION secondsource.wake_waiting(ids bigint[]) TO ss_released_promoter;


--
-- Name: TABLE acknowledgement; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.acknowledgement TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.acknowledgement TO ss_released_promoter;


--
-- Name: TABLE alembic_version; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.alembic_version TO ss_released_auditor;


--
-- Name: TABLE alert; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.alert TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.alert TO ss_released_promoter;


--
-- Name: TABLE arrival; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.arrival TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.arrival TO ss_released_promoter;


--
-- Name: TABLE arrivals_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.arrivals_by_hour TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.arrivals_by_hour TO ss_released_promoter;


--
-- Name: TABLE audit_checkpoint; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.audit_checkpoint TO ss_released_auditor;
GRANT SELECT,UPDATE ON TABLE secondsource.audit_checkpoint TO ss_released_promoter;


--
-- Name: TABLE budget_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.budget_gate TO ss_released_auditor;


--
-- Name: TABLE budget_use; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.budget_use TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.budget_use TO ss_released_promoter;


--
-- Name: TABLE case_resolution; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_resolution TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.case_resolution TO ss_released_reviewer;
GRANT SELECT ON TABLE secondsource.case_resolution TO ss_released_promoter;


--
-- Name: TABLE case_row; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.case_row TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.case_row TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.case_row TO ss_released_reviewer;


--
-- Name: TABLE chain_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.chain_gate TO ss_released_auditor;


--
-- Name: TABLE checks_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.checks_gate TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.checks_gate TO ss_released_promoter;


--
-- Name: TABLE closed_source; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.closed_source TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.closed_source TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.closed_source TO ss_released_reviewer;


--
-- Name: TABLE decision_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decision_total TO ss_released_auditor;


--
-- Name: TABLE decisions; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.decisions TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.decisions TO ss_released_reviewer;


--
-- Name: TABLE decisions_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.decisions_by_hour TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.decisions_by_hour TO ss_released_promoter;


--
-- Name: TABLE delivery_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.delivery_gate TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.delivery_gate TO ss_released_promoter;


--
-- Name: TABLE drafts; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.drafts TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.drafts TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.drafts TO ss_released_reviewer;


--
-- Name: TABLE erased_subject; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.erased_subject TO ss_released_auditor;


--
-- Name: TABLE fact_change; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.fact_change TO ss_released_auditor;


--
-- Name: TABLE fact_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.fact_total TO ss_released_auditor;


--
-- Name: TABLE facts_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.facts_by_hour TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.facts_by_hour TO ss_released_promoter;


--
-- Name: TABLE failing_check; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.failing_check TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.failing_check TO ss_released_promoter;


--
-- Name: TABLE intake_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.intake_gate TO ss_released_auditor;


--
-- Name: TABLE last_run; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.last_run TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.last_run TO ss_released_promoter;


--
-- Name: TABLE ledger_link; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger_link TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.ledger_link TO ss_released_promoter;


--
-- Name: TABLE ledger_seal; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ledger_seal TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.ledger_seal TO ss_released_promoter;


--
-- Name: TABLE memory_quarantine; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.memory_quarantine TO ss_released_reviewer;


--
-- Name: TABLE outage; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.outage TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.outage TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.outage TO ss_released_reviewer;


--
-- Name: TABLE owner_login; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.owner_login TO ss_released_auditor;


--
-- Name: TABLE partition_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.partition_total TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.partition_total TO ss_released_promoter;


--
-- Name: COLUMN partition_total.reported; Type: ACL; Schema: secondsource; Owner: -
--

GRANT UPDATE(reported) ON TABLE secondsource.partition_total TO ss_released_promoter;


--
-- Name: TABLE worksheet; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.worksheet TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.worksheet TO ss_released_promoter;


--
-- Name: TABLE pending_count; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_count TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.pending_count TO ss_released_promoter;


--
-- Name: TABLE pending_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_total TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.pending_total TO ss_released_promoter;


--
-- Name: TABLE pending_by_day; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pending_by_day TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.pending_by_day TO ss_released_promoter;


--
-- Name: TABLE pipeline_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.pipeline_gate TO ss_released_auditor;


--
-- Name: TABLE planning_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.planning_gate TO ss_released_auditor;


--
-- Name: TABLE rate_rule; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.rate_rule TO ss_released_auditor;


--
-- Name: TABLE rate_use; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.rate_use TO ss_released_auditor;


--
-- Name: TABLE read_batch; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.read_batch TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.read_batch TO ss_released_promoter;


--
-- Name: TABLE read_total; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.read_total TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.read_total TO ss_released_promoter;


--
-- Name: TABLE reads_by_hour; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reads_by_hour TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.reads_by_hour TO ss_released_promoter;


--
-- Name: TABLE retention_checkpoint; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.retention_checkpoint TO ss_released_auditor;


--
-- Name: TABLE reviewer_token; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reviewer_token TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.reviewer_token TO ss_released_reviewer;


--
-- Name: TABLE reviews_by_week; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.reviews_by_week TO ss_released_auditor;


--
-- Name: TABLE root_kind; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.root_kind TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.root_kind TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.root_kind TO ss_released_reviewer;


--
-- Name: TABLE ruling; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.ruling TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.ruling TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.ruling TO ss_released_reviewer;


--
-- Name: TABLE served; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.served TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.served TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.served TO ss_released_reviewer;


--
-- Name: TABLE shard; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.shard TO ss_released_auditor;


--
-- Name: TABLE store; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.store TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.store TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.store TO ss_released_reviewer;


--
-- Name: TABLE suite_verdict; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.suite_verdict TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.suite_verdict TO ss_released_promoter;


--
-- Name: TABLE tombstone; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.tombstone TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.tombstone TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.tombstone TO ss_released_reviewer;


--
-- Name: TABLE totals_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.totals_gate TO ss_released_auditor;


--
-- Name: TABLE trust_example; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_example TO ss_released_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_example TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.trust_example TO ss_released_reviewer;


--
-- Name: TABLE trust_field; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_field TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.trust_field TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.trust_field TO ss_released_reviewer;


--
-- Name: TABLE trust_gate; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_gate TO ss_released_auditor;


--
-- Name: TABLE trust_inbox; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_inbox TO ss_released_auditor;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE secondsource.trust_inbox TO ss_released_promoter;


--
-- Name: TABLE trust_model; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_model TO ss_released_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_model TO ss_released_promoter;
GRANT SELECT ON TABLE secondsource.trust_model TO ss_released_reviewer;


--
-- Name: TABLE trust_vote; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.trust_vote TO ss_released_auditor;
GRANT SELECT,INSERT ON TABLE secondsource.trust_vote TO ss_released_promoter;


--
-- Name: TABLE unapplied; Type: ACL; Schema: secondsource; Owner: -
--

GRANT SELECT ON TABLE secondsource.unapplied TO ss_released_auditor;
GRANT SELECT ON TABLE secondsource.unapplied TO ss_released_promoter;


--
-- PostgreSQL database dump complete
--


