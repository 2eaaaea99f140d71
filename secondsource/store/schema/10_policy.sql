-- The policy, and the parts of it that the database enforces.

create table store (
    role_prefix text not null,
    -- A random seed, so that a writer cannot construct names whose rate limit counters collide.
    hash_seed bigint not null default hashtextextended(gen_random_uuid()::text, 0)
);
-- Prevents a second row.
create unique index store_single_row on store ((true));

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
    -- A source, a kind, or null for the default rule.
    applies_to text collate "C" unique nulls not distinct,
    -- Null means no limit.
    allowed bigint,
    period interval
);

create table owner_login (login name primary key, owner text not null);
