-- Alerts are tracked for each sink, and the verdicts of expectations are no longer cached.

drop table suite_verdict;

alter table failing_check add column announced_to text[];
update failing_check set announced_to = case when announced then array['webhook'] else '{}' end;
alter table failing_check alter announced_to set not null, drop column announced;

alter table alert add column sink text not null default 'webhook';
alter table alert alter sink drop default;

-- A key whose facts are due whatever their age, until a fresh read answers it.
create table reverification_request (
    requested_at timestamptz not null,
    -- A forced backfill left it unread. Otherwise a writer asked for it.
    is_forced boolean not null default false,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null
) with (autovacuum_vacuum_scale_factor = 0.02);
create unique index reverification_request_one_per_key
on reverification_request (subject, left(scope, 100), field, compute_long_name_digest(scope));
create index reverification_request_by_field on reverification_request (field, is_forced);

alter table decision_change add column scope text collate "C";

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

insert into scope_total
select coalesce(scope, ''), date_trunc('hour', decided_at, 'UTC'), coalesce(field, ''), coalesce(system, ''), kind, reason_code,
       case when read_time is not null
            then bounds[greatest(width_bucket(date_part('epoch', decided_at) - date_part('epoch', read_time), bounds), 1)] end,
       count(*)
from ledger, cast(
    '{0, 1, 10, 60, 300, 900, 1800, 3600, 7200, 14400, 21600, 43200, 86400, 172800, 345600, 604800, 1209600, 2592000}'
    as double precision[]
) as bounds
where reason_code is not null group by 1, 2, 3, 4, 5, 6, 7;
