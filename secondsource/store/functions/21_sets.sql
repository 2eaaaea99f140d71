-- Fields with cardinality = "many". A member's canonical value is the fourth part of its key.

create function list_set_fields() returns text[] language sql stable
return array(select name from field where definition ->> 'cardinality' = 'many');

-- The fourth part of the key of `value` on `field`, or '' if that is none of the `set_fields`.
create function get_member(field text, value text, set_fields text[]) returns text language sql immutable parallel safe
return case when field = any (set_fields) then value else '' end;

-- The positions, in the parallel arrays, of the `new_values` that would take a set past `max_members` if all became
-- facts in order. The caller has locked their shards.
create function list_excess_members(subjects text[], fields text[], scopes text[], new_values text[]) returns setof bigint
language sql stable begin atomic
    with addition as (
        select subject, name, scope, array_agg(ordinal) as ordinals,
               row_number() over (partition by subject, name, scope order by min(ordinal)) as rank
        from unnest(subjects, fields, scopes, new_values) with ordinality as entry (subject, name, scope, value, ordinal)
        where name = any ((select list_set_fields())::text[])
          and not exists (select from get_fact(subject, name, scope, entry.value) offset 0)
        group by subject, name, scope, value
    ), capacity as materialized (
        select subject, name, scope, (
            select (definition ->> 'max_members')::bigint from field where field.name = addition.name
        ) - (select count(*) from get_fact(subject, name, scope)) as free_count
        from addition where rank = 1
    )
    select unnest(ordinals) from addition full join capacity using (subject, name, scope) where rank > free_count;
end;
