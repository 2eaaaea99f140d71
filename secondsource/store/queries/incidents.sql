-- Outages, holds and reverted exports. However many keys one affects, it is one case for its system.

-- name: open_system_case
insert into review_case (system, kind, reason_code) values (%(system)s, %(kind)s, %(reason)s)
on conflict (system, kind) where closed_at is null and kind <> 'key' do nothing
returning case_id;

-- name: lock_system_case
select case_id from review_case
where kind <> 'key' and closed_at is null and system = %(system)s and kind = %(kind)s for update;

-- name: record_case_opening
insert into ledger (kind, reason_code, actor, system, subject, field, scope, detail)
values ('hold', %(reason)s, %(actor)s, %(system)s, '', '', '', jsonb_build_object('case_id', %(case_id)s::bigint));

-- name: close_cases
select close_cases(%(case_ids)s::bigint[]);

-- name: list_outages
select field from outage where system = %(system)s;

-- name: record_outage
insert into outage (system, field, message) values (%(system)s, %(field)s, %(message)s)
on conflict (system, coalesce(field, '')) do update set message = excluded.message;

-- name: end_outages
delete from outage where system = %(system)s and (field is null or field = any (%(fields)s::text[])) and since < %(fetched_at)s
returning field;

-- name: close_outage_case
update review_case set closed_at = clock_timestamp()
where kind = 'outage' and closed_at is null and system = %(system)s
  and not exists (select from outage where system = %(system)s);

-- name: list_held_fields
select distinct held_fact.field from review_case join held_fact using (case_id)
where kind = 'hold' and closed_at is null and system = %(system)s;

-- name: release_held_facts
delete from held_fact
using unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[], %(values)s::text[]) as key (subject, field, scope, value)
where held_fact.subject = key.subject and matches_scope(held_fact.scope, key.scope)
  and held_fact.field = key.field and (held_fact.value = key.value or key.field <> all ((select list_set_fields())::text[]));

-- name: has_held_facts
select exists (select from held_fact where case_id = %(case_id)s);

-- name: reset_after_hold
select reset_after_hold(%(system)s);
