-- Facts that are past their field's `expires_after`.

-- `min` reads one entry of the index on (field, verified_at).
-- name: list_fields_with_expired_facts
select name from unnest(%s::text[], %s::interval[]) as rule (name, max_age)
where (select min(verified_at) from memory_readonly where field = name) < now() - max_age;

-- name: list_shards
select distinct get_shard_id(subject) from (
    select subject from memory_readonly where field = %(field)s and verified_at < %(cutoff)s
    order by verified_at limit %(max_count)s
) as oldest;

-- name: list_expired_facts
select subject, field, scope, value, source_id, accepted_at, verified_at, basis::text, member, precise_value
from memory_readonly where field = %(field)s and verified_at < %(cutoff)s and get_shard_id(subject) = any (%(shards)s::smallint[])
order by verified_at limit %(max_count)s;
