-- Planning and applying a policy edit.

-- name: get_last_policy_with_field
select document from policy where document -> 'fields' ? %(field)s order by version desc limit 1;

-- name: count_facts
select count(*) from list_field_facts(%(field)s);

-- name: list_facts
select subject, scope, value, basis::text from list_field_facts(%(field)s);

-- The keys whose last draft or owner's write is older than retain_for.
-- name: count_overdue_keys
select count(*) from (
    select from (
        select subject, scope, accepted_at as written_at from memory_draft where field = %(field)s
        union all
        select subject, scope, decided_at from ledger where field = %(field)s and kind = 'assertion'
    ) as writes
    where has_subject(subject) group by subject, scope having now() - max(written_at) > %(retain_for)s
) as overdue;

-- name: count_due_facts
select count(*) from memory_readonly where field = %(field)s and verified_at < clock_timestamp() - %(cadence)s;

-- Screened drafts and retractions cite no read.
-- name: list_recorded_verdicts
select draft.subject, draft.scope, value, draft.source_id, draft.accepted_at, draft_id,
       reason_code::text, decided_at, read_time, observed_value, previous_value, detail ->> 'error'
from ledger join memory_draft as draft using (draft_id)
where kind = 'evaluation' and ledger.field = %(field)s and decided_at >= %(since)s and has_subject(ledger.subject)
  and system is not null and not ledger.is_retraction
  and reason_code not in ('DROP_INVALID', 'DROP_SOURCE_REVOKED', 'DROP_NOT_INDEPENDENT', 'DROP_EXPIRED');

-- name: insert_policy_version
with inserted as (insert into policy (document) values (%(document)s) returning version)
insert into ledger (kind, actor, policy_version, detail)
select 'policy', 'admin:' || session_user, version,
       jsonb_build_object('changes', %(changes)s::jsonb, 'policy', %(document)s::jsonb)
from inserted;

-- name: delete_derived_rows
with fields as (delete from field), kinds as (delete from root_kind)
delete from rate_rule;

-- name: insert_field
insert into field (name, route, system, owners, high_impact, definition)
values (%(name)s, %(route)s, %(system)s, %(owners)s, %(high_impact)s, %(definition)s);

-- name: insert_root_kinds
insert into root_kind select distinct unnest(%s::text[]);

-- name: insert_rate_rule
insert into rate_rule (applies_to, allowed, period) values (%s, %s, %s);

-- name: make_facts_due
with replaced as (delete from pending_read where field = %(field)s and cause in ('unconfirmed', 'kept'))
insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
select 'unconfirmed', now(), now(), subject, field, scope, member from memory_readonly where field = %(field)s;

-- name: recheck_facts
insert into pending_read (cause, started_at, due_at, subject, field, scope, member, value, precise_value)
select 'restoration', now(), now(), subject, field, scope, member, value, precise_value from memory_readonly where field = %(field)s;

-- name: requeue_fact_drafts
select copy_drafts(array(
    select draft
    from unnest(%(subjects)s::text[], %(scopes)s::text[], %(values)s::text[]) as key (subject, scope, value),
         list_transferable_drafts(key.subject, key.scope) as draft
    where draft.field = %(field)s and exists (
        select from ledger
        where subject = key.subject and matches_scope(scope, key.scope) and draft_id = draft.draft_id
          and asserted_value = key.value and is_promotion(reason_code)
        offset 0
    )
));

-- A promotion cannot weaken the basis of a fact that is served.
-- name: replace_bases
insert into ledger (
    kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, read_time, actor
)
select entry.*, 'rule.route_changed.v1'
from unnest(%(subjects)s::text[], %(scopes)s::text[], %(values)s::text[], %(bases)s::reason_code[]) as key (subject, scope, value, basis),
     get_fact(key.subject, %(field)s, key.scope, key.value) as fact, lateral (
    select *, null::timestamptz from build_demotion_row(fact, 'DROP_INVALID')
    union all
    select 'restoration', key.basis, fact.subject, fact.field, fact.scope, fact.source_id, fact.accepted_at, fact.value, null, fact.verified_at
) as entry
order by 1;

-- name: release_replaced_facts
update memory_quarantine as demoted set released_at = clock_timestamp()
where field = %(field)s and released_at is null
  and (select actor from ledger where ledger_id = demoted.ledger_id) = 'rule.route_changed.v1';

-- name: delete_holds_and_rulings
with rulings as (delete from ruling where field = %(field)s)
select end_incidents(system, kind, array[field], 'infinity') from incident where kind = 'hold' and field = %(field)s;

-- name: demote_removed_facts
insert into ledger (
    kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor, detail
)
select demotion.*, 'rule.field_removed.v1',
       case when precise_value is not null then jsonb_build_object('precise_value', precise_value) end
from memory_readonly as fact, build_demotion_row(fact, 'DROP_INVALID') as demotion where fact.field = %(field)s;

-- name: demote_invalid_facts
insert into ledger (
    kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor
)
select demotion.*, 'rule.invalid.v1'
from unnest(%(subjects)s::text[], %(scopes)s::text[], %(values)s::text[]) as key (subject, scope, value),
     get_fact(key.subject, %(field)s, key.scope, key.value) as fact, build_demotion_row(fact, 'DROP_INVALID') as demotion;

-- name: restore_facts
with released as (
    update memory_quarantine set released_at = clock_timestamp()
    where ledger_id in (select ledger_id from list_removed_field_facts(%(field)s))
    returning *
)
insert into ledger (
    kind, reason_code, actor, subject, field, scope, source_id, accepted_at, asserted_value, read_time, detail
)
select 'restoration', basis, 'rule.field_restored.v1', subject, field, scope, source_id, accepted_at, value, verified_at,
       (select detail - 'original_id' from ledger where ledger_id = released.ledger_id)
from released;

-- name: close_cases
update review_case set closed_at = clock_timestamp() where field = %(field)s and closed_at is null;

-- name: update_case_impact
update review_case set high_impact = field.high_impact from field
where field.name = review_case.field and closed_at is null and review_case.high_impact <> field.high_impact;

-- name: resume_drafts
with rechecks as (
    update pending_read set min_read_time = 'epoch', due_at = now(), attempt_count = 0
    where field = any (%(fields)s) and value is not null
)
select resume_drafts_awaiting_quorum(array(select draft_id from draft_awaiting_quorum where field = any (%(fields)s)));

-- Any setting may change the result of a sample, so each is taken again.
-- name: delete_obsolete_work
with reads as (
    delete from pending_read where field not in (select name from field where route = 'check')
), samples as (
    update control_sample set sampled_at = null, export_version = null, scanned_token = null, is_waiting = false
)
select end_incidents(system, kind, array[coalesce(field, '')], 'infinity') from incident
where not exists (select from field where field.system = incident.system and name = coalesce(incident.field, name));
