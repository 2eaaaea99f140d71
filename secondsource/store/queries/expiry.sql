-- Facts that are past their `valid_until`, or their field's `expires_after`. Each condition has its own index.

-- `min` reads one index entry.
-- name: list_fields_with_expired_facts
select name from unnest(%s::text[], %s::interval[]) as rule (name, max_age)
where max_age is not null and (select min(verified_at) from memory_readonly where field = name) < now() - max_age
   or (select min(valid_until) from memory_readonly where field = name) <= now();

-- name: list_shards
select distinct get_shard_id(subject) from (
    (select subject from memory_readonly where field = %(field)s and verified_at < %(cutoff)s order by verified_at limit %(max_count)s)
    union all
    (select subject from memory_readonly where field = %(field)s and valid_until <= now() order by valid_until limit %(max_count)s)
) as oldest;

-- name: list_expired_facts
with locked as not materialized (
    select * from memory_readonly where field = %(field)s and get_shard_id(subject) = any (%(shards)s::smallint[])
)
select subject, field, scope, value, source_id, accepted_at, verified_at, basis::text, member, precise_value from (
    (select * from locked where verified_at < %(cutoff)s order by verified_at limit %(max_count)s)
    union
    (select * from locked where valid_until <= now() order by valid_until limit %(max_count)s)
) as expired
order by verified_at limit %(max_count)s;
