-- One table for the reads that are pending, and one for what is wrong with a system.

create table pending_read (
    read_id bigint generated always as identity primary key,
    draft_id bigint,
    started_at timestamptz not null,
    due_at timestamptz,
    min_read_time timestamptz,
    attempt_count smallint not null default 0,
    last_reason reason_code,
    cause text collate "C" not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    member text collate "C" not null default '',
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
create index pending_read_of_fact on pending_read (subject) where cause in ('unconfirmed', 'kept');

create table incident (
    system text collate "C" not null,
    kind text collate "C" not null,
    field text collate "C",
    opened_at timestamptz not null default clock_timestamp(),
    case_id bigint,
    message text,
    export_digest text,
    modified_at timestamptz,
    is_approved boolean,
    ruled_at timestamptz,
    constraint incident_kind check (kind in ('outage', 'hold', 'reverted_export', 'low_match_rate'))
);
create unique index incident_one_per_kind on incident (system, kind, coalesce(field, ''));

create table control_sample (
    field text collate "C" primary key,
    sampled_at timestamptz,
    seed integer not null default 0,
    size integer not null default 0,
    is_waiting boolean not null default false,
    recent_risks boolean[] not null default '{}',
    export_version text,
    scanned_token text,
    approved_at timestamptz,
    hold_ended_at timestamptz
);
create index memory_quarantine_expired on memory_quarantine (field, quarantined_at)
where reason_code = 'DROP_EXPIRED' and served_from is not null;

-- A recheck in back-off that data from after its claim would have expedited now waits for that data alone.
insert into pending_read (
    draft_id, started_at, due_at, min_read_time, attempt_count, last_reason, cause, subject, field, scope, member, value,
    precise_value
)
select draft_id, started_at, case when expedite_after is null then due_at else least(due_at, now()) end,
       coalesce(expedite_after, newer_than) + interval '1 microsecond', read_count, last_reason,
       case when draft_id is null then 'restoration' else 'recheck' end, subject, field, scope,
       case when field in (select name from field where definition ->> 'cardinality' = 'many') then value else '' end,
       value, precise_value
from recheck order by recheck_id;

insert into pending_read (started_at, due_at, cause, subject, field, scope, member)
select requested_at, requested_at, case when is_forced then 'forced' else 'request' end, subject, field, scope, member
from reverification_request join memory_readonly using (subject, field, scope)
union all
select now(), now(), 'unconfirmed', subject, field, scope, member from memory_readonly where unconfirmed
union all
select kept_at, null, 'kept', subject, field, scope, member from memory_readonly where kept_at is not null;

insert into incident (system, kind, field, opened_at, message, case_id)
select system, 'outage', field, since, message, (
    select case_id from review_case where kind = 'outage' and system = outage.system and closed_at is null
)
from outage;

insert into incident (system, kind, opened_at, case_id, export_digest, modified_at, is_approved, ruled_at)
select reverted.system, 'reverted_export', opened_at, case_id, content_digest, modified_at, is_approved, closed_at
from reverted_export as reverted join review_case using (case_id);

insert into incident (system, kind, field) select system, 'low_match_rate', field from low_match_rate;

-- A field's latest hold applies to its current export. The next sample ends it if that export is sound.
insert into incident (system, kind, field, opened_at, case_id, export_digest, is_approved, ruled_at)
select distinct on (held.field) hold.system, 'hold', held.field, opened_at, case_id, (
           select content_digest from export_version
           where system = hold.system collate "C" and current_since is not null order by current_since desc limit 1
       ), case when closed_at is not null then false end, closed_at
from held_fact as held join review_case as hold using (case_id)
where (held.field, hold.system) in (select name, system from field)
order by held.field, case_id desc;

-- The next run would have closed a hold that has no facts left.
update review_case set closed_at = now()
where kind = 'hold' and closed_at is null and case_id not in (select case_id from incident where kind = 'hold');

create temporary table old_held_fact on commit drop as select * from held_fact;
drop table recheck, reverification_request, outage, reverted_export, low_match_rate, held_fact;
create table held_fact (
    case_id bigint not null,
    held_id bigint generated by default as identity,
    seen_at timestamptz not null default clock_timestamp(),
    read_time timestamptz,
    reason_code reason_code not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C" not null,
    observed_value text collate "C",
    precise_value text collate "C"
);
create unique index held_fact_one_per_fact on held_fact (subject, left(scope, 100), field, compute_key_digest(scope, value));
create index held_fact_by_case on held_fact (case_id, held_id);
insert into held_fact (case_id, held_id, seen_at, read_time, reason_code, subject, field, scope, value, observed_value, precise_value)
select distinct on (subject, field, scope, value) case_id, held_id, opened_at, read_time, held.reason_code, subject, field, scope,
       value, observed_value, nullif(adoptable_value, observed_value)
from old_held_fact as held join (select case_id, opened_at from review_case) as hold using (case_id)
where field in (select field from incident where kind = 'hold')
order by subject, field, scope, value, held_id desc;
select setval(pg_get_serial_sequence('held_fact', 'held_id'), max(held_id)) from old_held_fact;

alter table memory_readonly drop column kept_at, drop column unconfirmed;
alter table batch drop column held_fields;
alter table queue drop column newer_than;
create index queue_by_field on queue (field);
delete from read_window where metric <> 'match';
alter table read_window drop column metric;
alter table export_version add column has_line_break boolean not null default false,
    add column follows_line_break boolean not null default false;
