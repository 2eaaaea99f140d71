-- Selects the facts to re-verify, and makes them due.

-- Within a budget, a writer's requests go first. Facts that were read without being refreshed go last, so that they
-- cannot starve the others. The members of a set share a read.
-- name: create_fact_batches
with due as materialized (
    select subject, field, scope, array_agg(distinct member) as members, min(greatest(last_read_at, verified_at)) as read_at,
           max(octet_length(subject) + octet_length(scope) + octet_length(value) + octet_length(source_id)) as width
    from list_filtered_facts(
        %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
        %(start)s::timestamptz, %(end)s::timestamptz
    ) as fact
    where last_read_at is null or last_read_at < %(started_at)s
    group by subject, field, scope
), fact as materialized (
    select subject, field, scope, unnest(members) as member, get_shard_id(subject)::integer as shard, width from (
        select * from due
        order by case when %(max_keys)s::bigint is not null then (
            not exists (select from get_pending_reads(subject, field, scope) where cause = 'request'), read_at
        ) end
        limit %(max_keys)s::bigint
    ) as selected
)
insert into batch (job, system, shards, size, subjects, fields, scopes, members)
select 'reverify', %(system)s, array(select generate_series(min(shard), max(shard))), count(*),
       array_agg(subject), array_agg(field), array_agg(scope), array_agg(member)
from fact
group by shard * (select compute_batch_count(count(*), avg(width), %(batch_size)s::integer) from fact) / 256;

-- The facts that were not read, and those of them that wait for a reviewer in a hold.
-- name: count_unread_facts
select count(*), count(*) filter (where exists (
    select from held_fact as held join incident using (case_id, field)
    where held.subject = fact.subject and field = fact.field and matches_scope(held.scope, fact.scope) and held.value = fact.value
      and ruled_at is null
))
from (
    select distinct subject, field, scope, value from list_filtered_facts(
        %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
        %(start)s::timestamptz, %(end)s::timestamptz
    ) as fact
    where is_unread_since(fact, %(started_at)s, %(unavailable_fields)s::text[]) and served_from < %(started_at)s
) as fact;

-- name: force_unverified_facts
insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
select 'forced', %(started_at)s, %(started_at)s, subject, field, scope, member from list_filtered_facts(
    %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
    %(start)s::timestamptz, %(end)s::timestamptz
) as fact
where (is_unread_since(fact, %(started_at)s, %(unavailable_fields)s::text[]) or last_reason = 'DROP_STALE')
  and served_from < %(started_at)s
  and not exists (select from get_pending_reads(subject, field, scope) as pending where cause = 'forced' and pending.member = fact.member);

-- name: delete_obsolete_reads
delete from pending_read as pending
where field = any (%s::text[]) and cause in ('request', 'forced', 'approved_hold')
  and not exists (select from get_fact(subject, field, scope, pending.member));
