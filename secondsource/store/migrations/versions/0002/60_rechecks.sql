-- A verdict that is to be read again: of a draft, or of a demoted fact, which has no draft_id.
create table recheck (
    recheck_id bigint generated always as identity primary key,
    draft_id bigint,
    -- `pending_for` counts from here.
    started_at timestamptz not null,
    -- The end of the back-off. Null once the reads are used up.
    due_at timestamptz,
    -- If set, it also waits for its system to have fresh data from after this time.
    newer_than timestamptz,
    -- If set, fresh data from after this time ends the back-off.
    expedite_after timestamptz,
    read_count smallint not null default 0,
    last_reason reason_code,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    -- For a demoted fact: its memory_readonly.precise_value.
    precise_value text collate "C"
) with (autovacuum_vacuum_scale_factor = 0.02);
create index recheck_by_key on recheck (subject, left(scope, 100));
create index recheck_by_readiness on recheck (field, newer_than, due_at);
create index recheck_by_age on recheck (started_at);
create index recheck_expedited on recheck (field, expedite_after) where expedite_after is not null;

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

-- A batch's counts, kept while its pass is within a window. `hit_count` of `total` facts were at risk, or keys had a
-- matching draft.
create table read_window (
    system text collate "C" not null,
    field text collate "C" not null,
    metric text not null check (metric in ('at_risk', 'match')),
    planned_at timestamptz not null,
    total integer not null,
    hit_count integer not null
);

-- The fields that fail the check `match_rate`, so that a pass can tell when one recovers.
create table low_match_rate (system text collate "C", field text collate "C", primary key (system, field));

-- The contents that an export has had. Superseded ones are kept only under read_time = "modified".
create table export_version (
    system text collate "C",
    -- A digest of the settings that decide what is read, since other settings give other content digests.
    settings_digest text,
    content_digest text,
    read_time timestamptz not null,
    -- Null once it is superseded.
    current_since timestamptz,
    primary key (system, settings_digest, content_digest)
);
create index export_version_current on export_version (system, settings_digest) where current_since is not null;

-- An export that has gone back to a superseded version's content, and its case.
create table reverted_export (
    system text collate "C" primary key,
    content_digest text not null,
    modified_at timestamptz not null,
    case_id bigint not null,
    -- Null until the case is resolved.
    is_approved boolean
);

alter table memory_readonly add column last_reason reason_code, add column precise_value text collate "C";
alter table held_fact add column newest timestamptz;
alter table worksheet drop column facts_read, drop column facts_at_risk, drop column held, add column held_fields text[];

-- Rechecks move out of the queue, and the drafts in open cases about a read get a recheck too.
insert into recheck (draft_id, started_at, due_at, newer_than, last_reason, subject, field, scope, value)
select distinct on (draft_id) draft_id, accepted_at, now(), newer_than, reason_code, subject, field, scope, asserted_value
from (
    select unnest(draft_ids) as draft_id, case when wakes_after is not null then greatest(wakes_after, 'epoch') end
    from queue where recheck
    union
    select draft_id, read_time from review_case join case_row using (case_id) join ledger using (ledger_id)
    where closed_at is null and ledger.reason_code in ('NEEDS_REVIEW_CHECKER_ERROR', 'NEEDS_REVIEW_AMBIGUOUS')
) as pending (draft_id, newer_than)
join ledger using (draft_id)
where kind = 'evaluation' and subject <> ''
order by draft_id, newer_than;
delete from queue where recheck;
alter table queue drop column recheck;

-- Session locks replace these empty tables.
drop table checks_gate, delivery_gate;
