-- Control samples.

-- name: get_sample_states
select name, sampled_at, coalesce(seed, 0), coalesce(size, 0), coalesce(recent_risks, '{}'), export_version, scanned_token,
       is_waiting is true, hold_ended_at,
       exists (
           select from list_due_reads(array[name], '{approved_hold}') as pending,
                       get_fact(pending.subject, pending.field, pending.scope, pending.member)
       )
from unnest(%s::text[]) as name left join control_sample on field = name;

-- name: has_stored_work
select (select min(verified_at) from memory_readonly where field = %(field)s) is not null
    or (select min(cause) from pending_read where field = %(field)s) is not null
    or exists (select from incident where field = %(field)s and kind = 'hold');

-- A field with over a hundred times `size` facts is sampled from that many, on random pages of the table, so that the
-- cost does not grow with the field. The subjects of a page are unrelated, since facts are written by shard.
-- name: select_sample
with total as materialized (
    select least(100, 100 * 100.0 * %(size)s / greatest(sum(facts), 1)) as percent from facts_by_hour where field = %(field)s
), candidate as (
    select subject, scope, value, source_id, accepted_at, verified_at, basis, member, precise_value, last_reason, false as is_expired
    from (
        select * from memory_readonly where field = %(field)s and (select percent from total) = 100
        union all
        select * from memory_readonly tablesample system ((select percent from total)) repeatable (%(seed)s::integer)
        where field = %(field)s and (select percent from total) < 100
    ) as fact
    union all
    (
        select subject, scope, value, source_id, accepted_at, verified_at, basis,
               get_member(field, value, (select list_set_fields())), null, null, true
        from memory_quarantine as expired
        where reason_code = 'DROP_EXPIRED' and served_from is not null and field = %(field)s and released_at is null
          and quarantined_at > greatest(now() - %(pending_for)s, (select approved_at from control_sample where field = %(field)s))
          and not exists (select from get_fact(subject, field, scope, expired.value))
        order by quarantined_at desc limit 100 * %(size)s::bigint
    )
)
select subject, %(field)s::text, scope, value, source_id, accepted_at, verified_at, basis::text, member, precise_value, last_reason::text
from (
    select distinct on (subject) * from candidate order by subject, is_expired, hashtextextended(subject || scope || member, %(seed)s), verified_at desc
) as fact
order by is_expired, hashtextextended(subject, %(seed)s) limit %(size)s;

-- name: list_facts
select subject, field, scope, value, source_id, accepted_at, verified_at, basis::text, member, precise_value, last_reason::text
from memory_readonly where field = %s;
