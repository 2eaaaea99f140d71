-- Running totals, so that no check or chart reads history, and the state of the checks and alerts.
-- Nothing here holds a subject or a value. Where a ledger row has no field, system or scope, its totals have '',
-- as the analysts' views show it.

-- Writers only insert changes, so that they never wait for each other. Each run merges them into the totals.
create table decision_change (
    hour timestamptz not null,
    accepted_hour timestamptz,
    field text collate "C" not null,
    system text collate "C" not null,
    kind text collate "C" not null,
    reason_code reason_code not null,
    -- The lower bound of the read age's bucket, in seconds. Null where there was no read.
    age_from double precision,
    oldest_read interval,
    decisions bigint not null,
    -- Null if a migration or an erasure has already counted the change in scope_total.
    scope text collate "C"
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

-- The same rows by scope and read age. Scopes can be many, so checks and charts do not read it.
create table scope_total (
    scope text collate "C" not null,
    hour timestamptz not null,
    field text collate "C" not null,
    system text collate "C" not null,
    kind text collate "C" not null,
    reason_code reason_code not null,
    age_from double precision,
    decisions bigint not null
);
create unique index scope_total_one_per_key on scope_total (scope, hour, field, system, kind, reason_code, age_from)
nulls not distinct;
create index scope_total_by_hour on scope_total (hour);
-- The planner's statistics would keep an erased scope.
alter table scope_total alter scope set statistics 0;
alter table decision_change alter scope set statistics 0;

-- The verdicts on each hourly partition's drafts, whenever they were reached.
create table partition_total (
    accepted_hour timestamptz,
    reason_code reason_code,
    decisions bigint not null,
    primary key (accepted_hour, reason_code)
);

-- The sum of the counts that Dagster last got for each recent partition. A different sum is reported again.
create table reported_partition (
    asset text,
    partition_start timestamptz,
    total bigint not null,
    primary key (asset, partition_start)
);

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

-- The batches of each system's latest pass, in keys. Keys that met an outage are not counted.
create table read_batch (
    system text collate "C" not null,
    planned_at timestamptz not null,
    reads integer not null,
    unusable integer not null,
    dated integer not null,
    stale integer not null,
    -- Even the system's newest data was stale.
    stopped boolean not null,
    -- A probe has since found fresh data.
    resumed boolean not null default false
);

-- How many drafts each day's last run left pending.
create table pending_total (day date primary key, drafts bigint not null);

create table last_run (job text primary key, finished_at timestamptz not null);

create index review_case_by_opening on review_case (opened_at);
-- With the open cases in it, a lookup of one key's open case could scan them all.
create index review_case_by_closing on review_case (closed_at) where closed_at is not null;
create index case_resolution_by_reviewer on case_resolution (reviewer, resolved_at) where not bulk;

-- The reason is in the ledger row. It covers every system where `system` is null.
create table acknowledgement (
    check_name text not null,
    system text,
    until timestamptz not null,
    ledger_id bigint not null
);
create unique index acknowledgement_one_per_system on acknowledgement (check_name, coalesce(system, ''));

create table failing_check (
    check_name text not null,
    -- Null for a check on the whole store.
    system text,
    since timestamptz not null default clock_timestamp(),
    acknowledged boolean not null,
    -- The sinks that were sent its failure, and so are sent its recovery.
    announced_to text[] not null
);
create unique index failing_check_one_per_system on failing_check (check_name, coalesce(system, ''));

-- The outbox, with a row for each alert and sink.
create table alert (
    alert_id bigint generated always as identity primary key,
    raised_at timestamptz not null default clock_timestamp(),
    body jsonb not null,
    attempts integer not null default 0,
    last_error text,
    delivered_at timestamptz,
    sink text not null
);
create index alert_undelivered on alert (alert_id) where delivered_at is null;

-- Serializes merge_totals.
create table totals_lock ();
