-- Review cases, held facts and reviewers' rulings.

-- Only a case of kind `key` has a subject. An outage, a hold and a reverted export name their system.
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
    closed_at timestamptz,
    kind text not null default 'key',
    -- In (0, 1] for a case that a later trust model could close, and otherwise 0. It orders the queue, and no verdict reads it.
    queue_rank real not null default 0,
    -- The fourth part of the key: the only candidate if the field is a set, and otherwise ''.
    member text collate "C" not null default '',
    constraint review_case_member check (member = '' or candidates = array[member]),
    constraint review_case_kind check (kind in ('key', 'erased', 'outage', 'hold', 'reverted_export') and (kind = 'key') = (subject <> ''))
);
-- Prevents a second open case for one key.
create unique index review_case_one_per_key on review_case (subject, left(scope, 100), field, compute_key_digest(scope, member))
where closed_at is null and kind = 'key';
-- Prevents a second open case of one kind for one system.
create unique index review_case_one_per_system on review_case (system, kind)
where closed_at is null and kind <> 'key';
create index review_case_by_subject on review_case (subject, left(scope, 100));

create table case_row (case_id bigint not null, ledger_id bigint not null, primary key (case_id, ledger_id));

-- The last second read that refused an approval of each case. It is only displayed.
create table case_read (
    case_id bigint primary key,
    recorded_at timestamptz not null default clock_timestamp(),
    read_time timestamptz,
    reason_code reason_code not null,
    system text not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C",
    error text
);
create index case_read_by_subject on case_read (subject, left(scope, 100));

-- A fact that a pass over its hold threshold would have demoted, or found missing.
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
    -- Once the hold is rejected, reads of this key that are not newer than read_time are ignored.
    rejected boolean not null default false
);
create index held_fact_by_subject on held_fact (subject, left(scope, 100));
create index held_fact_by_case on held_fact (case_id);

-- A reviewer's ruling on whether two similar canonical values are the same. The latest for a pair applies.
create table ruling (
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    asserted_value text collate "C" not null,
    observed_value text collate "C" not null,
    same boolean not null,
    ruled_at timestamptz not null default clock_timestamp()
);
create index ruling_by_subject on ruling (subject, left(scope, 100));
