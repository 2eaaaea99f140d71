-- The evidence of holds.

-- A fact that was removed or erased since it was read is left out. One that is held again for the same answer keeps
-- its id, so it does not change what a reviewer was shown.
-- name: add_held_facts
insert into held_fact as stored (case_id, read_time, reason_code, subject, field, scope, value, observed_value, precise_value)
select %(case_id)s, read_time, reason_code, subject, field, scope, value, observed_value, precise_value
from jsonb_populate_recordset(null::held_fact, %(facts)s::jsonb) as held
where (select value from get_fact(held.subject, held.field, held.scope, held.value)) = value
on conflict (subject, left(scope, 100), field, compute_key_digest(scope, value)) do update set
    held_id = case when (stored.case_id, stored.observed_value) is not distinct from (excluded.case_id, excluded.observed_value)
                   then stored.held_id else excluded.held_id end,
    case_id = excluded.case_id, seen_at = excluded.seen_at, read_time = excluded.read_time, reason_code = excluded.reason_code,
    observed_value = excluded.observed_value, precise_value = excluded.precise_value;

-- name: delete_held_facts
delete from held_fact
where field = %(field)s and seen_at < %(seen_before)s
  and (%(is_all)s or (subject, scope) in (select * from unnest(%(subjects)s::text[], %(scopes)s::text[])));

-- The reviewer vouches for a read that has no time, as of when it was made.
-- name: list_held_facts
select held_id, subject, field, scope, value, reason_code::text, coalesce(read_time, seen_at), observed_value, precise_value
from held_fact where case_id = %s and held_id > %s order by held_id limit %s;
