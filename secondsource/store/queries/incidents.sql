-- A transaction locks a system's case before it changes the incidents that share the case.

-- name: list_incidents
select system, kind, field, opened_at, case_id, message, export_digest, modified_at, is_approved, ruled_at from incident
where system = coalesce(%(system)s, system) and kind = coalesce(%(kind)s, kind) order by system, field nulls first;

-- name: lock_case
select case_id from review_case
where kind <> 'key' and closed_at is null and system = %(system)s and kind = %(kind)s for update;

-- A case that a person must resolve gets a ledger row.
-- name: open_case
with opened as (
    insert into review_case (system, kind, reason_code) values (%(system)s, %(kind)s, %(reason)s)
    on conflict (system, kind) where closed_at is null and kind <> 'key' do nothing
    returning case_id, system, kind, reason_code
)
insert into ledger (kind, reason_code, actor, system, subject, field, scope, detail)
select 'hold', reason_code, %(actor)s, system, '', '', '', jsonb_build_object('case_id', case_id) from opened where kind <> 'outage';

-- name: open_incident
insert into incident (system, kind, field, case_id, message, export_digest, modified_at)
values (%(system)s, %(kind)s, %(field)s, %(case_id)s, %(message)s, %(export_digest)s, %(modified_at)s)
on conflict (system, kind, coalesce(field, '')) do update set
    case_id = excluded.case_id, message = excluded.message, export_digest = excluded.export_digest,
    modified_at = excluded.modified_at, is_approved = null, ruled_at = null;
