-- What the route `check` remembers about its reads, so that bad data from a system delays a fact and never costs one.

-- A key that is to be read again. `Cause` in rules/records.py describes the causes.
create table pending_read (
    read_id bigint generated always as identity primary key,
    -- The draft of a recheck.
    draft_id bigint,
    -- `pending_for` counts from here, for a recheck or a restoration.
    started_at timestamptz not null,
    -- The end of the back-off. Null once the attempts are used up, and for a kept fact.
    due_at timestamptz,
    -- If set, it also waits until its system has fresh data that is this new. The read that finds such data clears it.
    min_read_time timestamptz,
    attempt_count smallint not null default 0,
    last_reason reason_code,
    cause text collate "C" not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    member text collate "C" not null default '',
    -- For a recheck or a restoration.
    value text collate "C",
    precise_value text collate "C",
    constraint pending_read_cause check (
        cause in ('recheck', 'restoration', 'request', 'forced', 'approved_hold', 'unconfirmed', 'kept')
        and (cause = 'recheck') = (draft_id is not null) and (cause in ('recheck', 'restoration')) = (value is not null)
    )
) with (autovacuum_vacuum_scale_factor = 0.02);
create index pending_read_by_key on pending_read (subject, left(scope, 100));
create index pending_read_by_readiness on pending_read (field, cause, min_read_time, due_at);
create index pending_read_by_age on pending_read (started_at) where value is not null;
-- These end with their fact's next promotion or demotion.
create index pending_read_of_fact on pending_read (subject) where cause in ('unconfirmed', 'kept');

-- What is wrong with a system, or with one of its fields. A row exists from the opening to the recovery or approval.
create table incident (
    system text collate "C" not null,
    kind text collate "C" not null,
    -- Null for the whole system.
    field text collate "C",
    opened_at timestamptz not null default clock_timestamp(),
    -- A system's incidents of one kind share a case. A low match rate has none.
    case_id bigint,
    -- The cause of an outage.
    message text,
    -- The content of the export that is held or reverted, and the modification time of a reverted one.
    export_digest text,
    modified_at timestamptz,
    -- Null until a reviewer resolves the case.
    is_approved boolean,
    ruled_at timestamptz,
    constraint incident_kind check (kind in ('outage', 'hold', 'reverted_export', 'low_match_rate'))
);
create unique index incident_one_per_kind on incident (system, kind, coalesce(field, ''));

-- The latest control sample of each checked field.
create table control_sample (
    field text collate "C" primary key,
    sampled_at timestamptz,
    -- A sample with the same seed and size selects the same facts, so chance alone cannot end a hold.
    seed integer not null default 0,
    size integer not null default 0,
    -- A sample of `size` is waiting for the budget, which keeps room for it.
    is_waiting boolean not null default false,
    -- For each fact that has been read since, oldest first: whether it was at risk.
    recent_risks boolean[] not null default '{}',
    -- The digest and the newest read time of the export that was sampled.
    export_version text,
    -- The change token of the last export that was searched for the facts that it contradicts.
    scanned_token text,
    -- When a hold was last approved. The facts that had expired by then are no longer sampled.
    approved_at timestamptz,
    -- When a hold last ended. An earlier read may be of the data that was held, and is repeated.
    hold_ended_at timestamptz
);

-- The last day's drafts whose value no read has held, in order to detect guessing.
create table unmatched_draft (
    draft_id bigint primary key,
    accepted_at timestamptz not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null
) with (autovacuum_vacuum_scale_factor = 0.02);
create index unmatched_draft_by_key on unmatched_draft (subject, left(scope, 100));
create index unmatched_draft_by_age on unmatched_draft (accepted_at);

-- A batch's counts for the check `match_rate`: `hit_count` of `total` newly evaluated keys had a matching draft.
create table read_window (
    system text collate "C" not null,
    field text collate "C" not null,
    planned_at timestamptz not null,
    total integer not null,
    hit_count integer not null
);

-- The contents that an export has had. Superseded ones are kept only under read_time = "modified".
create table export_version (
    system text collate "C",
    -- A digest of the settings that decide what is read, since other settings give other content digests.
    settings_digest text,
    content_digest text,
    read_time timestamptz not null,
    -- Null once it is superseded.
    current_since timestamptz,
    -- Whether this version, and the one before it, is text that ends with a line break.
    has_line_break boolean not null default false,
    follows_line_break boolean not null default false,
    primary key (system, settings_digest, content_digest)
);
create index export_version_current on export_version (system, settings_digest) where current_since is not null;
