-- The schema, functions and views of format version 0001. Released: never edit this file.

-- The policy, and the parts of it that the database enforces by itself.

create table store (
    role_prefix text not null,
    -- Keeps anyone from choosing names that share a rate limit.
    hash_seed bigint not null default hashtextextended(gen_random_uuid()::text, 0)
);
-- Prevents a second row.
create unique index store_is_one on store ((true));

create table policy (
    version integer generated always as identity primary key,
    document jsonb not null,
    applied_at timestamptz not null default clock_timestamp()
);

create table field (
    name text collate "C" primary key,
    route text not null,
    system text,
    owners text[] not null,
    high_impact boolean not null,
    -- What a client needs to parse the field's values.
    definition jsonb not null
);

create table root_kind (kind text collate "C" primary key);

create table rate_rule (
    -- A source, a kind, or '' for the default.
    applies_to text collate "C" primary key,
    -- Null means no limit.
    allowed bigint,
    period interval
);

create table owner_login (login name primary key, owner text not null);
-- The ledger, and the seals that make an edit to it evident.

-- Promotions are listed weakest first: a fact's basis only ever moves down this list.
create type reason_code as enum (
    'PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD', 'PROMOTE_SELF_ATTESTED', 'PROMOTE_INDEPENDENT_MATCH',
    'PROMOTE_SCOPED_MATCH', 'PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE',
    'DROP_NOT_INDEPENDENT', 'DROP_SCOPE_MISMATCH', 'DROP_NO_READ', 'DROP_STALE', 'DROP_CONTRADICTED',
    'DROP_TOMBSTONED', 'DROP_CONFLICTS_VERIFIED', 'DROP_EXPIRED', 'DROP_INVALID', 'DROP_SOURCE_REVOKED',
    'DROP_SUPPORT_LOST', 'DROP_REVIEWED', 'DROP_QUARANTINED', 'DROP_ERASED',
    'NEEDS_REVIEW_CHECKER_ERROR', 'NEEDS_REVIEW_AMBIGUOUS', 'NEEDS_REVIEW_HIGH_IMPACT', 'NEEDS_REVIEW_CONFLICT',
    'NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_SPOT_CHECK', 'NEEDS_REVIEW_MASS_DEMOTION'
);

create function policy_in_force() returns integer language sql stable
return (select max(version) from policy);

-- A row about the store itself, such as a policy change, has no key and no reason code.
create table ledger (
    ledger_id bigint generated always as identity primary key,
    draft_id bigint,
    accepted_at timestamptz,
    read_time timestamptz,
    decided_at timestamptz not null default clock_timestamp(),
    -- The date of the tombstone that this row leaves on its asserted value.
    tombstone_at timestamptz,
    reason_code reason_code,
    policy_version integer not null default policy_in_force(),
    -- Keeps an erased row's content from being guessed from its digest.
    salt uuid not null default gen_random_uuid(),
    quarantines boolean not null default false,
    opens_case boolean not null default false,
    -- The system has no value, and the fact is to rest for a cadence.
    keeps_fact boolean not null default false,
    kind text collate "C" not null,
    actor text collate "C" not null,
    system text collate "C",
    subject text collate "C",
    field text collate "C",
    scope text collate "C",
    source_id text collate "C",
    asserted_value text collate "C",
    observed_value text collate "C",
    previous_value text collate "C",
    detail jsonb
);
-- Prevents a draft from being evaluated twice.
create unique index ledger_one_evaluation on ledger (draft_id) where kind = 'evaluation';
create index ledger_by_subject on ledger (subject);

-- One for each statement that wrote to the ledger, in the same transaction.
create table ledger_seal (
    seal_id bigint generated always as identity primary key,
    written_by text not null,
    ledger_ids bigint[] not null,
    -- The SHA-256 of each row's text, end to end, in the order of ledger_ids.
    row_digests bytea not null,
    -- SHA-256 of row_digests followed by written_by.
    digest bytea not null
);
alter table ledger_seal alter ledger_ids set storage external, alter row_digests set storage external;

-- The seals in the order in which they committed.
create table ledger_link (
    -- Prevents a fork.
    position bigint primary key,
    seal_id bigint not null unique,
    -- SHA-256 of the previous link followed by the seal's digest.
    link bytea not null
);

-- Committed rows that have yet to take effect.
create table unapplied (
    shard smallint not null,
    field text collate "C" not null,
    written_at timestamptz not null default clock_timestamp(),
    demotions bigint[] not null,
    promotions bigint[] not null,
    others bigint[] not null
);
create index unapplied_by_shard on unapplied (shard);
alter table unapplied alter demotions set storage external, alter promotions set storage external,
    alter others set storage external;
-- The three tiers, and what stands beside them.

-- An index entry holds 2,704 bytes, which two names of 512 characters can pass. So a unique index takes
-- the first 100 characters of its second name, and this digest of a name that is longer.
create function digest_if_long(name text) returns bytea language sql immutable parallel safe
return case when length(name) > 100 then sha256(decode(replace(name, '\', '\\'), 'escape')) else '' end;

create table memory_draft (
    draft_id bigint generated always as identity primary key,
    accepted_at timestamptz not null,
    -- Drafts of one root share this number, and take turns by it for a checker's budget.
    turn smallint not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    source_id text collate "C" not null,
    -- The writer's word for the canonical form, where it differs. It serves to find duplicates, and nothing else.
    canonical text collate "C",
    -- As written, since nothing depends on it.
    observed_at text,
    claim_id text collate "C"
) with (autovacuum_vacuum_insert_scale_factor = 0.02);
create index memory_draft_by_subject on memory_draft (subject);
-- Prevents a retry from adding a draft.
create unique index memory_draft_one_claim_id on memory_draft (source_id, left(claim_id, 100), digest_if_long(claim_id))
where claim_id is not null;

create table lineage (source_id text collate "C" not null, parent_id text collate "C" not null)
with (autovacuum_vacuum_insert_scale_factor = 0.02);
-- Half the cost of a B-tree, to write and to probe, and nothing needs sources in order.
create index lineage_by_source on lineage using hash (source_id);
create index lineage_from_systems on lineage (parent_id) where starts_with(parent_id, 'system:');

-- Only an admin looks in these directions. A Bloom summary is made at vacuum, so that writers pay nothing for it.
create index memory_draft_by_source on memory_draft
using brin (source_id text_bloom_ops (n_distinct_per_range = 3000)) with (pages_per_range = 32);
create index lineage_by_parent on lineage
using brin (parent_id text_bloom_ops (n_distinct_per_range = 4500)) with (pages_per_range = 32);
select brin_desummarize_range('memory_draft_by_source', 0), brin_desummarize_range('lineage_by_parent', 0);

-- Sources from which no claim is accepted. What a revoked one said earlier counts for nothing, too.
create table closed_source (
    source_id text collate "C" primary key,
    why text not null check (why in ('revoked', 'erased')),
    closed_at timestamptz not null default clock_timestamp()
);
-- Stands in for an erased subject that is named as a parent.
insert into closed_source (source_id, why) values ('erased:subject', 'erased');

create table rate_use (
    -- A keyed hash of a root, or of the login that writes claims without one.
    account bigint primary key,
    window_ends timestamptz not null,
    allowed bigint not null,
    used bigint not null
);

create table memory_readonly (
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    source_id text collate "C" not null,
    -- The strongest reason code that it has been promoted with.
    basis reason_code not null,
    accepted_at timestamptz not null,
    verified_at timestamptz not null,
    served_from timestamptz not null,
    -- The row that promoted it, and the row that gave it its verified_at.
    ledger_id bigint not null,
    verified_by bigint not null,
    -- When re-verification last read it, and when it last found no value and kept it.
    asked_at timestamptz,
    kept_at timestamptz,
    -- Its field's type, system or column has changed since it was verified.
    unconfirmed boolean not null default false
);
-- Prevents a second fact for one key.
create unique index memory_readonly_one_fact on memory_readonly (subject, left(scope, 100), field, digest_if_long(scope));
create index memory_readonly_by_age on memory_readonly (field, verified_at);
create index memory_readonly_unconfirmed on memory_readonly (field) where unconfirmed;

create table memory_quarantine (
    -- The row that put it here.
    ledger_id bigint primary key,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    source_id text collate "C" not null,
    reason_code reason_code not null,
    accepted_at timestamptz not null,
    quarantined_at timestamptz not null,
    -- Set for a draft.
    draft_id bigint,
    -- Set for a demoted fact.
    basis reason_code,
    verified_at timestamptz,
    served_from timestamptz,
    -- When it became a fact again, or a new draft.
    released_at timestamptz
);
create index memory_quarantine_by_subject on memory_quarantine (subject);

create table tombstone (
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    dated timestamptz not null,
    ledger_id bigint not null
);
create index tombstone_by_subject on tombstone (subject);

-- An erased subject survives only as its HMAC-SHA-256, under a key that only admin reads.
create table erased_subject (digest bytea primary key, erased_at timestamptz not null default clock_timestamp());

create schema secondsource_secrets;
create table secondsource_secrets.erasure_key (inner_pad bytea not null, outer_pad bytea not null);
with random as materialized (
    select sha512(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) as key
)
insert into secondsource_secrets.erasure_key
select string_agg(set_byte('\x00', 0, get_byte(key, n) # 54), '' order by n),
       string_agg(set_byte('\x00', 0, get_byte(key, n) # 92), '' order by n)
from random, generate_series(0, 63) as n;
-- Work in progress. A pending draft is in exactly one of queue, worksheet and waiting, so no tick reads history.

-- Keys are spread over shards by subject. Whoever decides or applies anything for a key locks its shard's row first.
create table shard (shard smallint primary key);
insert into shard select generate_series(0, 255);

create function shard_of(subject text) returns smallint language sql immutable parallel safe
return (hashtext(subject) & 255)::smallint;

-- Empty tables that exist to be locked. Unlike an advisory lock, these are closed to a role with no grant.
create table pipeline_gate ();
create table intake_gate ();
create table planning_gate ();
create table budget_gate ();
create table chain_gate ();

-- Drafts that no pass has taken, a group to a row.
create table queue (
    entry_id bigint generated always as identity primary key,
    field text collate "C" not null,
    shard smallint not null,
    -- A second chance: the drafts have their evaluation already.
    recheck boolean not null default false,
    accepted_at timestamptz not null,
    -- If set, they sleep until their system has fresh data from after this time.
    wakes_after timestamptz,
    -- They are known to need a read, and so to need the budget.
    screened boolean not null default false,
    -- No pass has seen them yet.
    is_new boolean not null default false,
    draft_ids bigint[] not null
) with (autovacuum_vacuum_scale_factor = 0.02);
alter table queue alter draft_ids set storage external;
create index queue_awake on queue (field) where wakes_after is null;
create index queue_asleep on queue (field, wakes_after) where wakes_after is not null;
create index queue_second_chances on queue (accepted_at) where recheck;
create index queue_held on queue (field) where wakes_after is not null and not recheck;

-- A chunk of a pass. It outlives the run that made it, so any run or worker can carry it on.
create table worksheet (
    sheet_id bigint generated always as identity primary key,
    job text not null check (job in ('promote', 'reverify')),
    -- Null where the drafts need no read.
    system text,
    -- The worksheets of one pass share this.
    planned_at timestamptz not null default now(),
    shards smallint[] not null,
    size integer not null,
    draft_ids bigint[] not null default '{}',
    recheck_ids bigint[] not null default '{}',
    -- The keys of the facts to re-verify.
    subjects text[] not null default '{}',
    fields text[] not null default '{}',
    scopes text[] not null default '{}',
    -- The claims with their reads, as an Arrow stream. The ledger keeps each read that is used.
    reads bytea,
    facts_read integer,
    facts_at_risk integer,
    -- Whether its pass looks like a broken export. Null until the whole pass has been read.
    held boolean
);
alter table worksheet alter reads set storage external, alter draft_ids set storage external,
    alter recheck_ids set storage external, alter subjects set storage external;

-- Drafts whose value has no quorum yet.
create table waiting (
    draft_id bigint primary key,
    accepted_at timestamptz not null,
    -- Set while an edge to a root might settle it with no new draft: when it was last looked at.
    looked_at timestamptz,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null
);
create index waiting_by_subject on waiting (subject);
create index waiting_by_age on waiting (accepted_at);
create index waiting_for_a_root on waiting (looked_at) where looked_at is not null;

-- Running totals of the drafts that passes have seen. Keys are counted only for systems that have a budget.
create table arrival (
    hour timestamptz not null,
    field text collate "C" not null,
    drafts bigint not null,
    keys bigint not null,
    primary key (hour, field)
);

create table budget_use (
    use_id bigint generated always as identity primary key,
    system text not null,
    job text not null,
    used_at timestamptz not null default clock_timestamp(),
    keys integer not null
);
create index budget_use_by_system on budget_use (system, used_at);

create table outage (
    system text not null,
    -- '' for the whole system, or the field whose column is missing.
    field text collate "C" not null,
    message text not null,
    since timestamptz not null default clock_timestamp(),
    primary key (system, field)
);
-- What waits for a person.

-- An outage or a hold has an empty key, and names its system.
create table review_case (
    case_id bigint generated always as identity primary key,
    subject text collate "C" not null default '',
    field text collate "C" not null default '',
    scope text collate "C" not null default '',
    system text,
    reason_code reason_code not null,
    high_impact boolean not null default false,
    candidates text[] collate "C" not null default '{}',
    opened_at timestamptz not null default clock_timestamp(),
    closed_at timestamptz
);
-- Prevents a second open case for one key.
create unique index review_case_one_per_key on review_case (subject, left(scope, 100), field, digest_if_long(scope))
where closed_at is null and subject <> '';
-- Prevents a second open outage, or hold, for one system.
create unique index review_case_one_per_system on review_case (system, reason_code)
where closed_at is null and subject = '';
create index review_case_by_subject on review_case (subject);

create table case_row (case_id bigint not null, ledger_id bigint not null, primary key (case_id, ledger_id));

-- A fact that a suspect pass would have demoted, or found missing.
create table held_fact (
    case_id bigint not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    observed_value text collate "C",
    -- Null if the system had no valid time at all.
    read_time timestamptz,
    reason_code reason_code not null,
    -- Once the hold is rejected, reads no newer than this one count for nothing on this key.
    rejected boolean not null default false
);
create index held_fact_by_subject on held_fact (subject);
create index held_fact_by_case on held_fact (case_id);

-- A person's word on two close values, in canonical form. The latest one for a pair stands.
create table ruling (
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    asserted_value text collate "C" not null,
    observed_value text collate "C" not null,
    same boolean not null,
    ruled_at timestamptz not null default clock_timestamp()
);
create index ruling_by_subject on ruling (subject);
-- Who saw a case and who settled it. No subject or value is here: a note is in the ledger's `detail`.

-- The queue's order: high-impact cases, holds and outages, then the rest, each oldest first.
create index review_case_queue on review_case ((not high_impact and subject <> ''), case_id) where closed_at is null;

-- Tells the facts that joined a hold after it was shown.
alter table held_fact add column held_id bigint generated always as identity;

-- The latest showing of an open case to each reviewer, with the case's version at the time.
create table case_showing (
    case_id bigint not null,
    -- '' for a command line that named no one.
    reviewer text not null,
    shown_at timestamptz not null default clock_timestamp(),
    size bigint not null,
    mark bigint not null,
    primary key (case_id, reviewer)
);

create table case_resolution (
    -- Prevents a case from being resolved twice.
    case_id bigint primary key,
    resolved_at timestamptz not null,
    -- Since the case was shown to this reviewer. Zero if it never was.
    seconds double precision not null,
    bulk boolean not null,
    outcome text not null check (outcome in ('approved', 'rejected')),
    reviewer text not null
);
create index case_resolution_by_age on case_resolution (resolved_at);

create table reviewer_token (
    token_id integer generated always as identity primary key,
    reviewer text not null,
    -- SHA-256 of the token, which is random, and so needs no slow hash.
    digest bytea not null unique,
    -- For an auditor: it opens every page, and resolves nothing.
    read_only boolean not null,
    issued_at timestamptz not null default clock_timestamp(),
    expires_at timestamptz,
    revoked_at timestamptz
);
-- How far the check `ledger_intact` has come. A place in the chain is {position, rows of that seal, highest ledger_id}.
create table audit_checkpoint (
    -- The chain's head, as the last check that passed saw it.
    head text,
    new_from bigint[],
    old_from bigint[],
    -- A ledger row of the subject whose facts come next. An id, so that no subject is kept here.
    facts_from bigint
);
-- Prevents a second row.
create unique index audit_checkpoint_is_one on audit_checkpoint ((true));
insert into audit_checkpoint default values;

-- Every key of the field that is still held has a draft, or an owner's write, past these ids.
create table retention_checkpoint (
    field text collate "C" primary key,
    draft_id bigint not null,
    ledger_id bigint not null
);
-- Earned trust. These tables name roots and ledger rows, and hold no subject or value.

-- Every version is kept, since decisions cite them.
create table trust_model (
    version integer generated always as identity primary key,
    field text collate "C" not null,
    fitted_at timestamptz not null default clock_timestamp(),
    document jsonb not null
);
create index trust_model_by_field on trust_model (field, fitted_at);

-- The fields that are learning, each with the model in force.
create table trust_field (field text collate "C" primary key, version integer not null, max_false_rate float8 not null);

-- Ledger rows of reviewers and owners that are yet to be learnt from. Null asks for a refit alone.
create table trust_inbox (field text collate "C" not null, ledger_id bigint);

-- A settled case, named by the row that settled it.
create table trust_example (
    ledger_id bigint primary key,
    field text collate "C" not null,
    -- The model in force when a person was asked, or 0.
    asked_under integer not null,
    -- Its chance of being settled: below 1 for a spot check, and null where it may have been picked for being wrong.
    chance float8,
    -- A spot check whose favoured value was wrong.
    failed boolean not null
);
create index trust_example_by_field on trust_example (field, asked_under);
create index trust_spot_checks on trust_example (field, asked_under) where chance < 1;

create table trust_vote (
    ledger_id bigint not null,
    -- Equal within a case for equal values.
    candidate integer not null,
    quorum boolean not null,
    is_right boolean not null,
    root text collate "C" not null
);
create index trust_vote_by_example on trust_vote (ledger_id);

create table trust_gate ();

create table secondsource_secrets.spot_check_key as
select sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) as secret;
-- Running totals, so that no check or chart reads history, and what the checks and alerts remember.
-- Nothing here holds a subject or a value. Where a ledger row has no field or system, its totals have ''.

-- Writers only insert changes, so that they never wait for each other. Each run folds them into the totals.
create table decision_change (
    hour timestamptz not null,
    accepted_hour timestamptz,
    field text collate "C" not null,
    system text collate "C" not null,
    kind text collate "C" not null,
    reason_code reason_code not null,
    -- The lower edge of the read age's band, in seconds. Null where there was no read.
    age_from double precision,
    oldest_read interval,
    decisions bigint not null
);

create table fact_change (field text collate "C" not null, verified_hour timestamptz not null, facts bigint not null);

create table decision_total (
    hour timestamptz,
    field text collate "C",
    system text collate "C",
    kind text collate "C",
    reason_code reason_code,
    decisions bigint not null,
    primary key (hour, field, system, kind, reason_code)
);

-- The verdicts on each hourly partition's drafts, whenever they were reached.
create table partition_total (
    accepted_hour timestamptz,
    reason_code reason_code,
    decisions bigint not null,
    -- Dagster has been told this figure.
    reported boolean not null default false,
    primary key (accepted_hour, reason_code)
);
create index partition_total_unreported on partition_total (accepted_hour) where not reported;

create table read_total (
    system text collate "C",
    hour timestamptz,
    age_from double precision,
    oldest_read interval not null,
    reads bigint not null,
    stale bigint not null,
    compared bigint not null,
    contradicted bigint not null,
    primary key (system, hour, age_from)
);

create table fact_total (
    field text collate "C",
    verified_hour timestamptz,
    facts bigint not null,
    primary key (field, verified_hour)
);
create index fact_total_emptied on fact_total (field) where facts = 0;

-- The chunks of each system's latest pass, in keys. Keys that met an outage are not counted.
create table read_batch (
    system text collate "C" not null,
    planned_at timestamptz not null,
    reads integer not null,
    unusable integer not null,
    dated integer not null,
    stale integer not null,
    -- Even the system's newest data was too old, and whether a probe has found fresh data since.
    stopped boolean not null,
    resumed boolean not null default false
);

-- How many drafts each day's last run left pending.
create table pending_total (day date primary key, drafts bigint not null);

create table last_run (job text primary key, finished_at timestamptz not null);

create index review_case_by_opening on review_case (opened_at);
create index review_case_by_closing on review_case (closed_at);
create index case_resolution_by_reviewer on case_resolution (reviewer, resolved_at) where not bulk;

-- What Great Expectations said of a figure, so that it is asked only once.
create table suite_verdict (expectation text, figure double precision, passed boolean not null, primary key (expectation, figure));

-- The reason is in the ledger row. '' stands for every system.
create table acknowledgement (
    check_name text,
    system text,
    until timestamptz not null,
    ledger_id bigint not null,
    primary key (check_name, system)
);

create table failing_check (
    check_name text,
    system text,
    since timestamptz not null default clock_timestamp(),
    announced boolean not null,
    acknowledged boolean not null,
    primary key (check_name, system)
);

-- The outbox.
create table alert (
    alert_id bigint generated always as identity primary key,
    raised_at timestamptz not null default clock_timestamp(),
    body jsonb not null,
    attempts integer not null default 0,
    last_error text,
    delivered_at timestamptz
);
create index alert_undelivered on alert (alert_id) where delivered_at is null;

create table totals_gate ();
create table checks_gate ();
create table delivery_gate ();
-- Every ledger row is sealed, and chained, by the transaction that writes it.

create function is_promotion(code reason_code) returns boolean language sql immutable parallel safe
return code <= 'PROMOTE_AUTHORITATIVE';

create function decision_of(code reason_code) returns text language sql immutable parallel safe
return case when is_promotion(code) then 'promote' when code >= 'NEEDS_REVIEW_CHECKER_ERROR' then 'needs_review'
            when code is not null then 'drop' end;

-- The two settings fix how a row's times are spelled, and so its digest.
create function seal_rows() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set timezone = 'UTC' set datestyle = 'ISO' set work_mem = '64MB' as $$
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

create trigger seal_rows after insert on ledger referencing new table as written
for each statement execute function seal_rows();

create function chain_seal() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp as $$
declare
    head ledger_link;
begin
    lock table chain_gate in exclusive mode;
    select * into head from ledger_link order by position desc limit 1;
    insert into ledger_link
    values (coalesce(head.position, 0) + 1, new.seal_id, sha256(coalesce(head.link, '') || new.digest));
    return null;
end $$;

-- Deferred, so that writers queue for the chain only while they commit.
create constraint trigger chain_seal after insert on ledger_seal deferrable initially deferred
for each row execute function chain_seal();

-- Grants keep the other roles out. This keeps admin from a slip.
create function refuse_change() returns trigger language plpgsql as $$
begin
    if tg_op = 'UPDATE' and current_setting('secondsource.erasing', true) = 'on' then
        return null;
    end if;
    raise insufficient_privilege using message = format('%s is append-only', tg_table_name);
end $$;

create trigger append_only before update or delete or truncate on ledger execute function refuse_change();
create trigger append_only before update or delete or truncate on ledger_seal execute function refuse_change();
create trigger append_only before update or delete or truncate on ledger_link execute function refuse_change();
create trigger append_only before update or delete or truncate on memory_draft execute function refuse_change();
-- Look-ups by key, to be joined laterally. PostgreSQL inlines each, and `offset 0` keeps it an index probe
-- whatever the statistics say, so that a batch costs the same over any history.

create function fact_at(of_subject text, of_field text, of_scope text) returns setof memory_readonly
language sql stable begin atomic
    select * from memory_readonly
    where subject = of_subject and left(scope, 100) = left(of_scope, 100) and field = of_field and scope = of_scope
    offset 0;
end;

create function open_case_at(of_subject text, of_field text, of_scope text) returns setof bigint
language sql stable begin atomic
    select case_id from review_case
    where subject = of_subject and left(scope, 100) = left(of_scope, 100) and field = of_field and scope = of_scope
      and closed_at is null and subject <> ''
    offset 0;
end;

create function ledger_rows(ids bigint[]) returns setof ledger language sql stable begin atomic
    select * from ledger where ledger_id = any (ids) offset 0;
end;

create function parents_of(child text) returns setof text language sql stable begin atomic
    select parent_id from lineage where source_id = child offset 0;
end;

-- Every edge above these sources, each once. A cycle ends the walk like any edge seen before.
-- PostgreSQL sizes a recursion's hash table by a wild estimate, up to work_mem, and clears it on every call.
create function lineage_above(sources text[]) returns table (source_id text, parent_id text)
language sql stable set work_mem = '512kB' begin atomic
    with recursive edge (source_id, parent_id) as (
        select start collate "C", parent collate "C" from unnest(sources) as start, parents_of(start) as parent
        union
        select edge.parent_id, parent from edge, parents_of(edge.parent_id) as parent
    )
    select source_id, parent_id from edge;
end;

create function kind_of(name text) returns text language sql immutable parallel safe
return split_part(name, ':', 1);
-- The one way in which ledger rows become facts, quarantine, tombstones and cases.
--
-- Whoever is about to decide anything calls apply_ledger first, and keeps its locks until its own rows commit.
-- So each decision sees the effect of all earlier ones, and no row is ever applied out of turn or twice.

create function apply_demotions(ids bigint[], moment timestamptz) returns void language plpgsql as $$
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

create function apply_promotions(ids bigint[], moment timestamptz) returns void language plpgsql as $$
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

create function apply_side_effects(ids bigint[], moment timestamptz) returns void language plpgsql as $$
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

-- Locks these shards until the transaction ends, and applies what is due in them. Null means every field.
-- The planner settings leave it index probes alone, for one row as for a hundred thousand.
create function apply_ledger(shards smallint[], fields text[]) returns bigint language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off as $$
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
-- Locks, and moving pending drafts about. Locks are taken in this order: pipeline_gate, intake_gate, planning_gate,
-- a worksheet, shards, chain_gate.

-- Until the transaction ends, the policy, revocations and erasures stay as they are.
create function enter_pipeline() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    lock table pipeline_gate in row share mode;
end $$;

-- One run at a time chooses work.
create function enter_planning() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    lock table pipeline_gate in row share mode;
    lock table planning_gate in exclusive mode;
end $$;

create function enqueue(ids bigint[], as_recheck boolean, asleep_until timestamptz[] default '{}') returns void
language sql begin atomic
    insert into queue (field, shard, recheck, accepted_at, wakes_after, draft_ids)
    select draft.field, shard_of(draft.subject), as_recheck, draft.accepted_at, given.until, array_agg(given.id)
    from unnest(ids, asleep_until) as given (id, until),
         lateral (select * from memory_draft where draft_id = given.id offset 0) as draft
    group by 1, 2, 4, 5;
end;

-- A worksheet is held in memory, so long values make more of them: about 20 MB of text to each.
create function sheets_for(claims bigint, width numeric, chunk_size integer) returns integer language sql immutable
return least(256, ceil(greatest(claims::numeric / chunk_size, claims * width / 20e6)));

-- Puts the worksheets' drafts back in the queue, and forgets their reads.
create function release_sheets(ids bigint[]) returns void language plpgsql
set search_path = secondsource, pg_temp as $$
begin
    perform enqueue(draft_ids, false), enqueue(recheck_ids, true) from worksheet where sheet_id = any (ids);
    delete from worksheet where sheet_id = any (ids);
end $$;

-- Has the next pass look at these waiting drafts again.
create function wake_waiting(ids bigint[]) returns void language sql begin atomic
    with woken as (delete from waiting where draft_id = any (ids) returning draft_id)
    select enqueue(array(select draft_id from woken), false);
end;

-- For an admin's change: waits for work in hand, then keeps all else out until the transaction ends.
-- Afterwards every ledger row is applied, and every pending draft is in queue or waiting.
create function lock_store() returns void language plpgsql set search_path = secondsource, pg_temp as $$
begin
    -- Writers carry on while this waits for a slow read.
    lock table pipeline_gate in exclusive mode;
    lock table intake_gate in exclusive mode;
    perform apply_ledger(array(select shard from shard), null);
    perform release_sheets(array(select sheet_id from worksheet));
    update queue set screened = false where screened and wakes_after is null;
end $$;

-- Returns the entry that records the use, or null if the budget has no room. Call it outside any transaction, so that
-- a run which dies in mid-read has still paid.
create function spend_budget(of_system text, for_job text, wanted integer, allowed bigint, period interval)
returns bigint language plpgsql security definer set search_path = secondsource, pg_temp as $$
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

create view pending_count as
select (select coalesce(sum(cardinality(draft_ids)), 0) from queue where not recheck)
     + (select coalesce(sum(cardinality(draft_ids)), 0) from worksheet)
     + (select count(*) from waiting) as drafts;
-- Names, and the lineage that writers record.

create function is_typed(name text) returns boolean language sql immutable parallel safe
return strpos(name, ':') between 2 and length(name) - 1;

-- Why this cannot be a subject or a source, or null.
create function name_fault(what text, name text) returns text language sql immutable parallel safe
return case
    when length(name) > 512 then 'the ' || what || ' is over 512 characters'
    when is_typed(name) is not true then 'the ' || what || ' has no type: write it as type:id, such as user:42'
end;

create function subject_digest(name text, inner_pad bytea, outer_pad bytea) returns bytea language sql stable
return sha256(outer_pad || sha256(inner_pad || convert_to(name, 'utf8')));

create function erased_among(names text[]) returns text[] language plpgsql stable as $$
begin
    if not exists (select from erased_subject) then
        return '{}';
    end if;
    return array(
        select name from (select distinct unnest(names) as name) as given, secondsource_secrets.erasure_key
        where (select true from erased_subject where digest = subject_digest(name, inner_pad, outer_pad))
    );
end $$;

-- Sources taken in this order visit a few pages of the hash index on lineage at a time, which stay in the CPU's cache.
create function index_order(source_id text) returns integer language sql immutable parallel safe
return hashtext(source_id) & 1023;

-- Adds the edge from each source to the parent at the same position.
create function record_sources(source_ids text[], parent_ids text[]) returns void language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_bitmapscan = off set enable_nestloop = off set enable_mergejoin = off
set enable_sort = off as $$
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

-- The roots and closed sources among each source's ancestors, in time that grows with the edges above them.
-- PostgreSQL sizes a recursion's hash table by a wild estimate, up to work_mem, and clears it on every call.
create function notable_ancestors(sources text[], kinds text[], most integer)
returns table (source_id text, ancestor_id text) language plpgsql stable set work_mem = '512kB' as $$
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
-- Rate limits. A root's window opens with its first claim, and lasts for its rule's period.

-- Each pair is a claim's position and a root that it counts against ('' if it has none).
-- Returns the claims that are over a limit, having charged the others.
create function charge_roots(positions integer[], roots text[]) returns integer[] language plpgsql as $$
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
-- The only way in for a claim. Arrays hold one claim per position, and an optional one may be empty.

create function list_fields(out policy_version integer, out fields jsonb) language sql stable security definer
set search_path = secondsource, pg_temp begin atomic
    select policy_in_force(), coalesce(jsonb_object_agg(name, definition), '{}') from field;
end;

-- A client that parsed its values under another version is told to load the fields again.
create function enter_intake(parsed_under integer) returns void language plpgsql as $$
begin
    lock table intake_gate in row share mode;
    if parsed_under <> policy_in_force() then
        raise object_not_in_prerequisite_state using message = 'the policy has changed';
    end if;
end $$;

-- Why this cannot be a key and a value, or null. `route` is null for a field that the policy lacks.
create function entry_fault(subject text, route text, value text, scope text, erased text[]) returns text
language sql immutable parallel safe
return coalesce(name_fault('subject', subject), case
    when route is null then 'the field is not in the policy'
    when coalesce(value, '') = '' then 'the value is empty'
    when length(value) > 4096 then 'the value is over 4,096 characters'
    when length(scope) > 512 then 'the scope is over 512 characters'
    when subject = any (erased) then 'the subject has been erased'
end);

-- Of the claims that repeat a claim_id: whether the content is the same, and the first one's position if it is new too.
create function repeated_claims(
    subjects text[], fields text[], claim_values text[], scopes text[], source_ids text[], claim_ids text[], skip integer[]
) returns table (n integer, same boolean, first_n integer) language sql stable begin atomic
    with given as (
        select n::integer, source, claim, array[subject, field, value, coalesce(scope, '')] collate "C" as content
        from unnest(subjects, fields, claim_values, scopes, source_ids, claim_ids) with ordinality
             as given (subject, field, value, scope, source, claim, n)
        where claim <> '' and not exists (select from unnest(skip) as skipped where skipped = n)
    ), compared as (
        select n, content, first_value(n) over same_id as first_n, first_value(content) over same_id as first_content, (
            select array[subject, field, value, scope] from memory_draft
            where source_id = source and left(claim_id, 100) = left(claim, 100) and claim_id = claim
        ) as stored
        from given window same_id as (partition by source collate "C", claim collate "C" order by n)
    )
    select n, content = coalesce(stored, first_content), case when stored is null then first_n end
    from compared where stored is not null or n <> first_n;
end;

-- Each claim's roots and closed sources, among its source and that source's ancestors, or '' if it has none.
create function claim_ancestry(
    source_ids text[], skip integer[], out positions integer[], out ancestors text[], out any_closed boolean
) language plpgsql stable as $$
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

-- Returns the claims that it refused. The planner settings make it hash what it is given, and probe what is stored.
create function record_claims(
    subjects text[], fields text[], claim_values text[], source_ids text[], scopes text[] default '{}',
    canonical_values text[] default '{}', observed_ats text[] default '{}', claim_ids text[] default '{}',
    quarantined boolean default false, policy_version integer default null
) returns table (claim_number integer, reason text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_bitmapscan = off set enable_nestloop = off set enable_mergejoin = off
set enable_sort = off as $$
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

create function quarantine_drafts(ids bigint[]) returns void language plpgsql as $$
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

-- One claim, for any language. A refused claim leaves no lineage behind.
create function record_claim(
    subject text, field text, value text, source_id text, parent_source_ids text[] default '{}', scope text default '',
    observed_at text default null, claim_id text default null, quarantined boolean default false,
    canonical_value text default null, policy_version integer default null, out accepted boolean, out reason text
) language plpgsql set search_path = secondsource, pg_temp as $$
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
-- An owner's write, which becomes the fact at once.

-- The keys are distinct, and their shards are locked.
create function assert_values(owner text, subjects text[], fields text[], new_values text[], scopes text[]) returns void
language plpgsql as $$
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

-- Takes canonical values, and returns the ones that it refused.
create function record_values(
    subjects text[], fields text[], new_values text[], scopes text[] default '{}', policy_version integer default null
) returns table (claim_number integer, reason text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_nestloop = off as $$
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
-- A short cut for the usual single claim, which the set-based path takes several times as long over.
-- It only ever accepts. For anything else it writes nothing and returns false, and record_claims decides.
create function accept_plain_claim(
    claim_subject text, claim_field text, claim_value text, source text, parents text[], claim_scope text,
    observed text, claim text, canonical_value text, parsed_under integer
) returns boolean language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set jit = off as $$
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
-- The reviewer's way into the ledger.

-- Two numbers that rise when a case gains something. For a key: how many candidates, and the row behind its fact.
-- For a hold: how many facts, and the latest to join.
create function case_version(of_case review_case) returns table (size bigint, mark bigint)
language sql stable begin atomic
    select cardinality((of_case).candidates),
           coalesce((select ledger_id from fact_at((of_case).subject, (of_case).field, (of_case).scope)), 0)
    where (of_case).subject <> ''
    union all
    select count(*), coalesce(max(held_id), 0) from held_fact
    where case_id = (of_case).case_id and (of_case).subject = '' having (of_case).subject = '';
end;

create function last_showing(of_case bigint, to_reviewer text) returns setof case_showing
language sql stable begin atomic
    select * from case_showing where case_id = of_case and reviewer in (to_reviewer, '')
    order by reviewer = '', shown_at desc limit 1;
end;

create function record_showing(of_case bigint, to_reviewer text, shown_size bigint, shown_mark bigint) returns void
language sql security definer set search_path = secondsource, pg_temp begin atomic
    insert into case_showing (case_id, reviewer, size, mark)
    select case_id, to_reviewer, shown_size, shown_mark from review_case where case_id = of_case and closed_at is null
    on conflict (case_id, reviewer) do update set shown_at = excluded.shown_at, size = excluded.size, mark = excluded.mark;
end;

-- Why a case cannot be resolved, or null.
create function case_fault(of_case review_case, shown_size bigint, shown_mark bigint, in_bulk boolean) returns text
language sql stable return case
    when (of_case).case_id is null then 'unknown'
    when (of_case).closed_at is not null then 'closed'
    when (of_case).subject = '' and (of_case).reason_code = 'NEEDS_REVIEW_CHECKER_ERROR' then 'outage'
    when in_bulk and (of_case).subject = '' then 'hold_in_bulk'
    when in_bulk and (of_case).high_impact then 'high_impact_in_bulk'
    else (
        select case when (of_case).subject = '' and (size > shown_size or mark > shown_mark) then 'hold_grew'
                    when size > shown_size then 'new_candidate'
                    when mark > shown_mark then 'new_fact' end
        from case_version(of_case)
    )
end;

create type case_decision as (
    case_id bigint,
    approves boolean,
    -- The case's version, as the reviewer saw it.
    size bigint,
    mark bigint,
    -- Canonical. Null for a rejection, and for a hold.
    value text,
    -- For a checked value: what the second read held, and its time if it confirmed the value.
    observed_value text,
    read_time timestamptz,
    -- Why it did not confirm the value.
    unconfirmed text
);

create function resolve_keys(decisions case_decision[], by_actor text, note text, moment timestamptz) returns void
language plpgsql as $$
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

create function resolve_hold(hold review_case, approves boolean, by_actor text, note text, moment timestamptz)
returns void language plpgsql as $$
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

-- Resolves these cases, each at most once, and returns the ones that it refused.
create function resolve_cases(given jsonb, by_reviewer text, note text, in_bulk boolean, policy_version integer)
returns table (refused_case bigint, fault text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_custom_plan set jit = off set work_mem = '64MB' as $$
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
-- What earned trust needs from the store: news of settled cases, its secret, and erasure.

-- Only a person or an owner settles a key. The rules' own promotions teach nothing.
create function settles(code reason_code) returns boolean language sql immutable parallel safe
return code in ('PROMOTE_REVIEWED', 'DROP_REVIEWED', 'PROMOTE_AUTHORITATIVE');

-- A cursor over the ledger would lose rows that commit late.
create function note_settled() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    if exists (select from trust_field) then
        insert into trust_inbox (field, ledger_id)
        select field, ledger_id from written where settles(reason_code) and field in (select field from trust_field);
    end if;
    return null;
end $$;

create trigger note_settled after insert on ledger referencing new table as written
for each statement execute function note_settled();

-- One run at a time fits models.
create function enter_learning() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    perform enter_pipeline();
    lock table trust_gate in exclusive mode;
end $$;

create function spot_check_secret() returns bytea language sql stable security definer
set search_path = secondsource, pg_temp
return (select secret from secondsource_secrets.spot_check_key);

-- Drops what was learnt from these ledger rows. The next run refits without it.
create function forget_trust_examples(ledger_ids bigint[]) returns void language plpgsql
set search_path = secondsource, pg_temp as $$
begin
    delete from trust_inbox where ledger_id = any (ledger_ids);
    delete from trust_vote where ledger_id = any (ledger_ids);
    with dropped as (delete from trust_example where ledger_id = any (ledger_ids) returning field)
    insert into trust_inbox (field) select distinct field from dropped join trust_field using (field);
end $$;

create function rename_trusted_root(source text, alias text) returns void language plpgsql
set search_path = secondsource, pg_temp as $$
begin
    update trust_vote set root = alias where root = source;
    update trust_model set document = jsonb_set(document #- array['roots', source], array['roots', alias],
                                                document -> 'roots' -> source)
    where document -> 'roots' ? source;
end $$;
-- Erasure. Whoever calls these has called lock_store(), so no worksheet exists and every ledger row is applied.

-- A rate limit is the one place where a policy can name a source.
create function policy_with_alias(document jsonb, name text, alias text) returns jsonb language sql immutable
return case when document #> '{sources,rate_limits}' ? name then jsonb_set(
    document #- array['sources', 'rate_limits', name], array['sources', 'rate_limits', alias],
    document #> array['sources', 'rate_limits', name]
) else document end;

-- Blanks some ledger rows, gives others an alias for a source, and records each one's new digest in a row of kind
-- `erasure`, which is sealed like any other. The old digests stay in their seals, and are useless without the old salts.
create function rewrite_rows(blanked bigint[], renamed bigint[], name text, alias text, author text, about jsonb)
returns void language plpgsql set timezone = 'UTC' set datestyle = 'ISO' set plan_cache_mode = force_generic_plan as $$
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

-- Takes these keys out of every table but the ledger, and returns the ledger rows to blank. A null field stands for
-- every key of its subject. Drafts and cases stay as blank rows, so that the counts add up.
create function erase_keys(subjects text[], fields text[], scopes text[], out ledger_ids bigint[], out drafts integer)
language plpgsql as $$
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
end $$;

-- Ends the wait of blanked drafts. Those that had no verdict get one.
create function drop_erased_drafts(ids bigint[], shards smallint[]) returns void language plpgsql
set enable_nestloop = off as $$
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

-- Puts the alias wherever the name stands as a source, and returns the ledger rows to rewrite.
create function rename_source(name text, alias text) returns bigint[] language plpgsql as $$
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

create function erasure_digest(name text) returns bytea language sql stable
return (select subject_digest(name, inner_pad, outer_pad) from secondsource_secrets.erasure_key);

-- Bars a subject by its digest, and with its name also erases it. The planner settings leave it the indexes alone.
create function forget_subject(
    keyed bytea, name text, replayed boolean, out drafts integer, out facts integer, out decisions integer, out renamed integer
) language plpgsql set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off set work_mem = '64MB' as $$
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
-- retain_for. Drafts and owners' writes are met in the order of their ids, each once, as they come of age.

-- The next stretch of a field's drafts and writes that have come of age: where it ends, and its keys that have no
-- younger draft or write. A bitmap scan would read the whole stretch to find its first row.
create function overdue_keys(
    of_field text, kept_for interval, most integer, out last_draft bigint, out last_row bigint, out passed bigint,
    out subjects text[], out scopes text[]
) language plpgsql stable set enable_bitmapscan = off as $$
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

-- Erases one batch, and says whether there may be more. It takes no argument, so its caller chooses nothing.
-- A field that has left the policy keeps the retain_for that it last had.
create function erase_overdue(out keys integer, out more boolean) language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off set work_mem = '64MB'
set plan_cache_mode = force_custom_plan as $$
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
-- The ledger and the drafts, as people read them.

create view decisions as
select ledger_id, kind, draft_id, subject, coalesce(field, '') as field,
       coalesce(scope, '') as scope, source_id, asserted_value, observed_value, previous_value, system, read_time,
       date_part('epoch', decided_at - read_time) as read_age_seconds, decided_at,
       decision_of(reason_code) as decision, reason_code::text, actor, policy_version, detail
from ledger;

create view drafts as
select draft_id, subject, field, scope, value, source_id, accepted_at, observed_at, claim_id,
       nullif(min(draft_id) over (partition by subject, field, scope, coalesce(canonical, value)), draft_id)
           as duplicate_of,
       -- A probe for each draft. `not exists` would let the planner hash the whole ledger for one subject.
       (select true from ledger where ledger.draft_id = draft.draft_id and kind = 'evaluation') is null as pending
from memory_draft as draft;

-- Every stretch of time for which a value was served. `served_until` is null while it still is.
create view served as
select subject, field, scope, value, source_id, basis::text, accepted_at, verified_at, served_from,
       null::timestamptz as served_until
from memory_readonly
union all
select subject, field, scope, value, source_id, basis::text, accepted_at, verified_at, served_from, quarantined_at
from memory_quarantine where served_from is not null;
-- Keeps the running totals. Each trigger is one hash aggregate over its statement's rows.

-- Far cheaper than date_trunc, and the same in every time zone.
create function hour_of(moment timestamptz) returns timestamptz language sql immutable parallel safe
return date_bin('1 hour', moment, timestamptz '2000-01-01 00:00Z');

-- Where the bands of read ages start, in seconds.
create function age_edges() returns double precision[] language sql immutable parallel safe
return '{0, 1, 10, 60, 300, 900, 1800, 3600, 7200, 14400, 21600, 43200, 86400, 172800, 345600, 604800, 1209600, 2592000}'
    ::double precision[];

-- A session keeps the plan of its first statement, however small. With sorting off, that plan suits any size.
create function count_decisions() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_sort = off set jit = off as $$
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

create trigger count_decisions after insert on ledger referencing new table as written
for each statement execute function count_decisions();

create function count_facts() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_sort = off set jit = off as $$
begin
    if tg_op <> 'DELETE' then
        insert into fact_change select field, hour_of(verified_at), count(*) from added group by 1, 2;
    end if;
    if tg_op <> 'INSERT' then
        insert into fact_change select field, hour_of(verified_at), -count(*) from removed group by 1, 2;
    end if;
    return null;
end $$;

create trigger count_new_facts after insert on memory_readonly referencing new table as added
for each statement execute function count_facts();
create trigger count_changed_facts after update on memory_readonly referencing old table as removed new table as added
for each statement execute function count_facts();
create trigger count_removed_facts after delete on memory_readonly referencing old table as removed
for each statement execute function count_facts();

-- What one of decision_change's rows adds to read_total. A demotion shares the read of the row beside it.
create function reads_in(change decision_change)
returns table (reads bigint, stale bigint, compared bigint, contradicted bigint) language sql immutable begin atomic
    select (change).decisions,
           case when (change).reason_code = 'DROP_STALE' then (change).decisions else 0 end,
           case when (change).kind <> 'reverification' and (change).reason_code not in (
               'NEEDS_REVIEW_CHECKER_ERROR', 'DROP_SCOPE_MISMATCH', 'DROP_NO_READ', 'DROP_STALE'
           ) then (change).decisions else 0 end,
           case when (change).kind <> 'reverification' and (change).reason_code = 'DROP_CONTRADICTED'
                then (change).decisions else 0 end
    where (change).age_from is not null and (change).kind in ('evaluation', 'recheck', 'reverification');
end;

create function fold_totals() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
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

-- The views for analysts. Each includes the changes that no run has folded yet, so sum over its rows.

create view decisions_by_hour as
select hour, field, system, kind, decision_of(reason_code) as decision, reason_code::text, decisions
from (
    select hour, field, system, kind, reason_code, decisions from decision_total
    union all
    select hour, field, system, kind, reason_code, decisions from decision_change
) as counted;

create view reads_by_hour as
select system, hour, age_from as age_from_seconds,
       (age_edges())[array_position(age_edges(), age_from) + 1] as age_to_seconds,
       date_part('epoch', oldest_read) as oldest_seconds, reads, stale, compared, contradicted
from (
    select * from read_total
    union all
    select system, hour, age_from, oldest_read, counts.* from decision_change as change, reads_in(change) as counts
) as counted;

create view facts_by_hour as
select field, verified_hour, sum(facts)::bigint as facts
from (select * from fact_total union all select * from fact_change) as counted
group by 1, 2 having sum(facts) <> 0;

create view pending_by_day as
select day, drafts from pending_total where day < (now() at time zone 'UTC')::date
union all
select (now() at time zone 'UTC')::date, drafts::bigint from pending_count;

-- Drafts that no pass has seen yet count as a key each.
create view arrivals_by_hour as
select hour, field, drafts, keys from arrival
union all
select hour_of(accepted_at), field, cardinality(draft_ids), cardinality(draft_ids) from queue
where is_new and wakes_after is null;

-- An outage's case needs no reviewer.
create view reviews_by_week as
select date_trunc('week', moment at time zone 'UTC')::date as week,
       count(*) filter (where event = 'opened') as opened, count(*) filter (where event = 'closed') as closed,
       count(*) filter (where event = 'by hand') as by_hand, count(*) filter (where event = 'in bulk') as in_bulk,
       percentile_cont(0.5) within group (order by seconds) filter (where event = 'by hand') as median_seconds
from (
    select moment, event, null::double precision as seconds
    from review_case, lateral (values (opened_at, 'opened'), (closed_at, 'closed')) as events (moment, event)
    where moment is not null and (subject <> '' or reason_code <> 'NEEDS_REVIEW_CHECKER_ERROR')
    union all
    select resolved_at, case when bulk then 'in bulk' else 'by hand' end, seconds from case_resolution
) as events
group by 1;
