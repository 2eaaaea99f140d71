-- Facts that are past their field's `expires_after`.

-- `min` reads one entry of the index on (field, verified_at).
-- name: list_fields_with_expired_facts
select name from unnest(%(fields)s::text[], %(max_ages)s::interval[]) as rule (name, max_age)
where (select min(verified_at) from memory_readonly where field = name) < now() - max_age;

-- name: expire_facts
select expire_facts(%(field)s, now() - %(max_age)s, %(restoring_system)s, %(max_count)s::integer);
