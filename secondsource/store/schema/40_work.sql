-- Work in progress. A pending draft is in exactly one of queue, batch and draft_awaiting_quorum, so no run scans
-- the history.

-- Keys are sharded by subject. A transaction locks a key's shard row before it writes or applies the key's ledger rows.
create table shard (shard smallint primary key);
insert into shard select generate_series(0, 255);

-- Empty tables that exist to be locked. Unlike an advisory lock, a table lock requires a privilege.
create table pipeline_lock ();
create table intake_lock ();
create table planning_lock ();
create table budget_lock ();
create table chain_lock ();

-- Drafts that are in no batch yet. Each row holds a group of one field and shard.
create table queue (
    entry_id bigint generated always as identity primary key,
    field text collate "C" not null,
    shard smallint not null,
    accepted_at timestamptz not null,
    -- They have passed screening, so they need a read and use the budget.
    screened boolean not null default false,
    -- No pass has seen them yet.
    is_new boolean not null default false,
    draft_ids bigint[] not null
) with (autovacuum_vacuum_scale_factor = 0.02);
alter table queue alter draft_ids set storage external;
create index queue_by_field on queue (field);

-- A chunk of a pass. It outlives the run that planned it, so any run or worker can resume it.
create table batch (
    batch_id bigint generated always as identity primary key,
    job text not null check (job in ('promote', 'reverify')),
    -- Null where the drafts need no read.
    system text,
    -- The batches of one pass share this.
    planned_at timestamptz not null default now(),
    shards smallint[] not null,
    size integer not null,
    draft_ids bigint[] not null default '{}',
    -- The pending reads of its rechecks and restorations.
    recheck_ids bigint[] not null default '{}',
    -- The keys of the facts to re-verify.
    subjects text[] not null default '{}',
    fields text[] not null default '{}',
    scopes text[] not null default '{}',
    -- The claims with their reads, as compressed MessagePack. The ledger keeps each read that is used.
    reads bytea,
    -- By position in `subjects`: the member to re-verify.
    members text[] not null default '{}'
);
alter table batch alter reads set storage external, alter draft_ids set storage external,
    alter recheck_ids set storage external, alter subjects set storage external;

-- Drafts whose value has no quorum yet, or whose subject lacks its lookup fact.
create table draft_awaiting_quorum (
    draft_id bigint primary key,
    accepted_at timestamptz not null,
    -- When it was last evaluated. Set only while a new edge to a root could give it a quorum without a new draft.
    checked_at timestamptz,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null
);
create index draft_awaiting_quorum_by_subject on draft_awaiting_quorum (subject, left(scope, 100));
create index draft_awaiting_quorum_by_age on draft_awaiting_quorum (accepted_at);
create index draft_awaiting_quorum_without_root on draft_awaiting_quorum (checked_at) where checked_at is not null;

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
