-- Policy edits to a field that is, or was, a set.

-- name: count_oversized_sets
select count(*), coalesce(max(size), 0) from (
    select count(*) as size from list_field_facts(%(field)s) group by subject, scope having count(*) > %(limit)s
) as oversized;

-- name: count_sets_with_several_cases
select count(*) from (
    select from review_case where field = %(field)s and kind = 'key' and closed_at is null
    group by subject, scope having count(*) > 1
) as contested;

-- An open case keeps its first candidate. Each other candidate moves, with its ledger rows, to a new case.
-- name: split_cases
with part as materialized (
    select case_id, asserted_value, array_agg(ledger_id) as ledger_ids,
           (array_agg(entry.reason_code order by ledger_id))[1] as reason_code,
           case when asserted_value = candidates[1] then case_id
                else nextval(pg_get_serial_sequence('review_case', 'case_id')) end as new_case_id
    from review_case join case_row using (case_id), lateral (
        select asserted_value, reason_code from ledger where ledger_id = case_row.ledger_id offset 0
    ) as entry
    where field = %(field)s and kind = 'key' and closed_at is null and cardinality(candidates) > 1
    group by case_id, asserted_value
), kept as (
    update review_case set candidates = array[asserted_value], reason_code = part.reason_code
    from part where review_case.case_id = part.case_id and new_case_id = part.case_id
), moved as (
    update case_row set case_id = new_case_id from part
    where case_row.case_id = part.case_id and ledger_id = any (ledger_ids) and new_case_id <> part.case_id
)
insert into review_case (case_id, subject, field, scope, system, reason_code, high_impact, candidates, opened_at, member)
overriding system value
select new_case_id, subject, field, scope, system, part.reason_code, high_impact, array[asserted_value], opened_at,
       asserted_value
from part join review_case using (case_id) where new_case_id <> case_id;

-- name: update_keys
with facts as (update memory_readonly set member = get_member(field, value, %(set_fields)s::text[]) where field = %(field)s),
reads as (
    update pending_read as pending set member = get_member(field, coalesce(value, (
        select value from get_fact(pending.subject, pending.field, pending.scope) limit 1
    ), ''), %(set_fields)s::text[]) where field = %(field)s
)
update review_case set member = get_member(field, candidates[1], %(set_fields)s::text[])
where field = %(field)s and kind = 'key' and closed_at is null;

-- Members that now have one canonical form become one fact.
-- name: convert_members
insert into ledger (
    kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, read_time, detail, actor
)
select entry.*, 'rule.canonical_form.v1'
from unnest(%(subjects)s::text[], %(scopes)s::text[], %(values)s::text[], %(new_values)s::text[])
     as member (subject, scope, value, new_value),
     get_fact(member.subject, %(field)s, member.scope, member.value) as fact, lateral (
    select *, null::timestamptz, null::jsonb from build_demotion_row(fact, 'DROP_INVALID')
    union all
    select 'restoration', fact.basis, fact.subject, fact.field, fact.scope, fact.source_id, fact.accepted_at, new_value,
           fact.value, fact.verified_at, (
               select jsonb '{"due": true}' from get_pending_reads(fact.subject, fact.field, fact.scope) as pending
               where cause = 'unconfirmed' and pending.member = fact.member limit 1
           )
) as entry
order by 1;

-- name: release_old_forms
with member as (
    select * from unnest(%(subjects)s::text[], %(scopes)s::text[], %(values)s::text[]) as member (subject, scope, value)
), holds as (
    delete from held_fact where field = %(field)s and (subject, scope, value) in (select * from member)
)
update memory_quarantine as demoted set released_at = clock_timestamp()
where field = %(field)s and (subject, scope, value) in (select * from member) and released_at is null
  and (select actor from ledger where ledger_id = demoted.ledger_id) = 'rule.canonical_form.v1';
