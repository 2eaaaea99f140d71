-- The ledger, and the seals that make an edit to it evident.

-- A new code goes last. The order has no meaning.
create type reason_code as enum (
    'PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD', 'PROMOTE_SELF_ATTESTED', 'PROMOTE_INDEPENDENT_MATCH',
    'PROMOTE_SCOPED_MATCH', 'PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE',
    'DROP_NOT_INDEPENDENT', 'DROP_SCOPE_MISMATCH', 'DROP_NO_READ', 'DROP_STALE', 'DROP_CONTRADICTED',
    'DROP_TOMBSTONED', 'DROP_CONFLICTS_VERIFIED', 'DROP_EXPIRED', 'DROP_INVALID', 'DROP_SOURCE_REVOKED',
    'DROP_SUPPORT_LOST', 'DROP_REVIEWED', 'DROP_QUARANTINED', 'DROP_ERASED',
    'NEEDS_REVIEW_CHECKER_ERROR', 'NEEDS_REVIEW_AMBIGUOUS', 'NEEDS_REVIEW_HIGH_IMPACT', 'NEEDS_REVIEW_CONFLICT',
    'NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_SPOT_CHECK', 'NEEDS_REVIEW_MASS_DEMOTION',
    'DROP_SUPERSEDED', 'NEEDS_REVIEW_TOO_MANY_VALUES', 'DROP_RETRACTED', 'PROMOTE_ADOPTED'
);

create function get_policy_version() returns integer language sql stable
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
    policy_version integer not null default get_policy_version(),
    -- Keeps an erased row's content from being guessed from its digest.
    salt uuid not null default gen_random_uuid(),
    quarantines boolean not null default false,
    opens_case boolean not null default false,
    -- The system has no value, and the fact is not read again for one cadence.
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
    detail jsonb,

    -- The keys of `detail` that affect a decision. SQL reads these columns, and not the keys. The digest covers `detail`
    -- alone, so the audit computes them again.
    -- The case that a ruling, a reopening or a row about a system concerns. `case_row` lists the rows that open a case.
    cited_case_id bigint generated always as ((detail ->> 'case_id')::bigint) stored,
    -- The rows whose tombstones it lifts.
    lifted_ids bigint[] generated always as (string_to_array(btrim(detail ->> 'lifts', '[]'), ', ')::bigint[]) stored,
    -- For a promotion: the value with its trailing zeros, and whether the fact is due for re-verification at once.
    precise_value text collate "C" generated always as (detail ->> 'precise_value') stored,
    is_due boolean not null generated always as (detail ? 'due' is true) stored,
    -- The draft is a retraction, and whether it ended its value.
    is_retraction boolean not null generated always as (detail ? 'retraction' is true) stored,
    ends_value boolean not null generated always as (detail ? 'ends_value' is true) stored,
    -- For a trust model's decision. One row of each decision is the leader. Only a spot check has a sampling probability.
    model_version integer generated always as ((detail ->> 'model')::integer) stored,
    is_leader boolean not null generated always as ((detail ->> 'leader' = draft_id::text) is true) stored,
    sampling_probability float8 generated always as ((detail ->> 'chance')::float8) stored,
    queue_rank real generated always as ((detail ->> 'rank')::real) stored,
    -- For an undone promotion: the model version that failed its spot checks, or that a later model does not support it.
    withdrawn_version integer generated always as ((detail ->> 'withdrawn')::integer) stored,
    is_unsupported boolean not null generated always as (detail ? 'unsupported' is true) stored,
    -- For an owner's write or a transfer: the name that it is about, if that was merged into `subject`.
    claimed_subject text collate "C" generated always as (detail ->> 'claimed_subject') stored,
    -- For a decision on a subject's own statement: the extractor that read it from a message.
    extractor text collate "C" generated always as (detail ->> 'extractor') stored
);
-- Planner statistics would keep samples of these after an erasure.
alter table ledger alter precise_value set statistics 0, alter claimed_subject set statistics 0;
-- Prevents a draft from being evaluated twice.
create unique index ledger_one_evaluation on ledger (draft_id) where kind = 'evaluation';
create index ledger_by_subject on ledger (subject, left(scope, 100));

-- One for each statement that wrote to the ledger, in the same transaction.
create table ledger_seal (
    seal_id bigint generated always as identity primary key,
    written_by text not null,
    ledger_ids bigint[] not null,
    -- The SHA-256 of each row's text, concatenated, in the order of ledger_ids.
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
