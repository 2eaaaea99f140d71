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

create table lineage (
    source_id text collate "C" not null,
    parent_id text collate "C" not null,
    -- An unscoped edge holds in every scope.
    scope text collate "C" not null default ''
) with (autovacuum_vacuum_insert_scale_factor = 0.02);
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
    source_id text collate "C" not null,
    why text not null check (why in ('revoked', 'erased')),
    closed_at timestamptz not null default clock_timestamp(),
    -- An unscoped row holds in every scope.
    scope text collate "C" not null default ''
);
create unique index closed_source_one_per_scope on closed_source (source_id, left(scope, 100), digest_if_long(scope));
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
create table erased_subject (
    -- Null if every subject of the scope is erased.
    digest bytea,
    erased_at timestamptz not null default clock_timestamp(),
    -- Null if the subject is erased in every scope.
    scope_digest bytea
);
create unique index erased_subject_one_per_scope on erased_subject (digest, scope_digest) nulls not distinct;

create schema secondsource_secrets;
create table secondsource_secrets.erasure_key (inner_pad bytea not null, outer_pad bytea not null);
with random as materialized (
    select sha512(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) as key
)
insert into secondsource_secrets.erasure_key
select string_agg(set_byte('\x00', 0, get_byte(key, n) # 54), '' order by n),
       string_agg(set_byte('\x00', 0, get_byte(key, n) # 92), '' order by n)
from random, generate_series(0, 63) as n;
