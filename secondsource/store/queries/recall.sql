-- Names are qualified, since a client behind PgBouncer keeps no search_path. Row-level security hides expired facts.

-- name: recall
select field, value, verified_at, accepted_at, source_id, secondsource.get_field_types() ->> field, member, basis::text
from secondsource.memory_readonly
where subject = secondsource.resolve_subject(%(subject)s, %(scope)s)
  and scope::name = secondsource.normalize_scope(%(scope)s)::name
  and scope = secondsource.normalize_scope(%(scope)s)
  and (now() - verified_at > %(max_age)s::interval) is not true;

-- name: recall_many
select requested.name, field, value, verified_at, accepted_at, source_id, secondsource.get_field_types() ->> field, member, basis::text
from unnest(%(subjects)s::text[]) as requested (name)
cross join lateral (
    select field, value, verified_at, accepted_at, source_id, member, basis from secondsource.memory_readonly
    where subject = secondsource.resolve_subject(requested.name, %(scope)s)
      and scope::name = secondsource.normalize_scope(%(scope)s)::name
      and scope = secondsource.normalize_scope(%(scope)s)
      and (now() - verified_at > %(max_age)s::interval) is not true
    offset 0  -- one index lookup for each subject, whatever the table's statistics are
) as fact;

-- name: recall_bound
-- A subject with no facts, or one that is not allowed, has one row with a null field.
select requested.name, access.is_allowed, field, value, verified_at, accepted_at, source_id,
       secondsource.get_field_types() ->> field, member, basis::text
from unnest(%(subjects)s::text[]) as requested (name)
cross join secondsource.resolve_subject(requested.name, %(scope)s) as resolved (name)
cross join lateral (
    select %(allows_all)s
        or resolved.name = any (array(select secondsource.resolve_subject(unnest(%(allowed_subjects)s::text[]), %(scope)s)))
        or array[split_part(resolved.name, ':', 1), split_part(secondsource.normalize_name(requested.name), ':', 1)]
           && array(select secondsource.normalize_name(unnest(%(allowed_types)s::text[])))
) as access (is_allowed)
left join lateral (
    select field, value, verified_at, accepted_at, source_id, member, basis from secondsource.memory_readonly
    where access.is_allowed and subject = resolved.name
      and scope::name = secondsource.normalize_scope(%(scope)s)::name
      and scope = secondsource.normalize_scope(%(scope)s)
    offset 0
) as fact on true;

-- name: search_facts
-- A null parameter omits its condition. ';' is the character after ':'. A set counts once in a page, and comes whole.
select page.subject, page.field, value, verified_at, accepted_at, source_id,
       secondsource.get_field_types() ->> page.field, member, basis::text
from (
    select distinct subject, field from secondsource.memory_readonly
    where scope = secondsource.normalize_scope(%(scope)s)
      and (%(allows_all)s
           or subject = any (array(select secondsource.resolve_subject(unnest(%(allowed_subjects)s::text[]), %(scope)s)))
           or cardinality(%(allowed_types)s::text[]) > 0 and split_part(subject, ':', 1)
              = any (array(select secondsource.normalize_name(unnest(%(allowed_types)s::text[])))))
      and (%(subject_type)s::text is null
           or subject > secondsource.normalize_name(%(subject_type)s) || ':'
              and subject < secondsource.normalize_name(%(subject_type)s) || ';')
      and (%(subject_id)s::text is null or subject = secondsource.normalize_name(
              coalesce(%(subject_type)s, split_part(subject, ':', 1)) || ':' || %(subject_id)s))
      and (%(value)s::text is null or value = %(value)s)
      and (%(fields)s::text[] is null or field = any (%(fields)s::text[]))
    order by subject, field limit %(limit)s offset %(offset)s
) as page
cross join lateral (
    select * from secondsource.memory_readonly
    where subject = page.subject and field = page.field
      and scope::name = secondsource.normalize_scope(%(scope)s)::name
      and scope = secondsource.normalize_scope(%(scope)s)
    offset 0
) as fact
order by page.subject, page.field;

-- name: list_subjects
-- The conditions on the subject are those of search_facts. Each step skips, in the index, past one subject or type.
with recursive listed (name, skipped_to) as (
    select null::text collate "C", text '' collate "C"
    union all
    select next_fact.name, case when %(types_only)s then next_fact.name || ';' else next_fact.name end
    from listed, lateral (
        select case when %(types_only)s then split_part(subject, ':', 1) else subject end as name
        from secondsource.memory_readonly
        where scope = secondsource.normalize_scope(%(scope)s)
          and (%(allows_all)s
               or subject = any (array(select secondsource.resolve_subject(unnest(%(allowed_subjects)s::text[]), %(scope)s)))
               or cardinality(%(allowed_types)s::text[]) > 0 and split_part(subject, ':', 1)
                  = any (array(select secondsource.normalize_name(unnest(%(allowed_types)s::text[])))))
          and (%(subject_type)s::text is null
               or subject > secondsource.normalize_name(%(subject_type)s) || ':'
                  and subject < secondsource.normalize_name(%(subject_type)s) || ';')
          and (%(subject_id)s::text is null or subject = secondsource.normalize_name(
                  coalesce(%(subject_type)s, split_part(subject, ':', 1)) || ':' || %(subject_id)s))
          and subject > listed.skipped_to
        order by subject limit 1
    ) as next_fact
)
select name from listed where name is not null limit %(limit)s offset %(offset)s;
