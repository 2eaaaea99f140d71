-- Selects the facts to re-verify, and keeps the requests that make a fact due.

-- name: has_selected_facts
select exists (select from list_selected_facts(%(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, null));

-- Within a budget, a writer's requests go first. Facts that were read without being refreshed go last, so that they
-- cannot starve the others. The members of a set share a read.
-- name: create_fact_batches
with due as materialized (
    select subject, field, scope, nullif(member, '') as member, greatest(last_read_at, verified_at) as read_at,
           octet_length(subject) + octet_length(scope) + octet_length(value) + octet_length(source_id) as width
    from list_filtered_facts(
        %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
        %(start)s::timestamptz, %(end)s::timestamptz
    ) as fact
    where last_read_at is null or last_read_at < %(started_at)s
), selected as materialized (
    select *, get_shard_id(subject)::integer as shard from (
        select subject, field, scope, null::text[] as members, read_at, width from due where member is null
        union all
        select subject, field, scope, array_agg(member), min(read_at), max(width) from due where member is not null
        group by subject, field, scope
    ) as key
    order by case when %(max_keys)s::bigint is not null then (
        exists (select from held_fact where subject = key.subject and matches_scope(scope, key.scope)
                                        and field = key.field),
        (subject, field, scope) not in (select subject, field, scope from reverification_request where not is_forced),
        read_at
    ) end
    limit %(max_keys)s::bigint
), fact as not materialized (
    select subject, field, scope, null as member, shard, width from selected where members is null
    union all
    select subject, field, scope, unnest(members), shard, width from selected where members is not null
)
insert into batch (job, system, shards, size, subjects, fields, scopes, members)
select 'reverify', %(system)s, array(select generate_series(min(shard), max(shard))), count(*),
       array_agg(subject), array_agg(field), array_agg(scope), array_agg(member)
from fact
group by shard * (select compute_batch_count(count(*), avg(width), %(batch_size)s::integer) from fact) / 256;

-- name: has_reverification_batches
select exists (select from batch where job = 'reverify' and system = any (%(systems)s::text[]));

-- A held fact is read without a change to its row, and waits for a reviewer.
-- name: count_unread_facts
select count(*) from list_filtered_facts(
    %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
    %(start)s::timestamptz, %(end)s::timestamptz
) as fact
where is_unread_since(fact, %(started_at)s, %(unavailable_fields)s::text[]) and served_from < %(started_at)s
  and not exists (
      select from held_fact
      where subject = fact.subject and field = fact.field and matches_scope(scope, fact.scope) and fact.member in ('', value)
  );

-- name: request_unverified_facts
insert into reverification_request (subject, field, scope, requested_at, is_forced)
select subject, field, scope, %(started_at)s, true from list_filtered_facts(
    %(fields)s::text[], %(cadences)s::interval[], %(selection)s::text, %(subject)s::text, %(scopes)s::text[],
    %(start)s::timestamptz, %(end)s::timestamptz
) as fact
where (is_unread_since(fact, %(started_at)s, %(unavailable_fields)s::text[]) or last_reason = 'DROP_STALE')
  and served_from < %(started_at)s
  and not exists (
      select from held_fact
      where subject = fact.subject and field = fact.field and matches_scope(scope, fact.scope) and fact.member in ('', value)
  )
on conflict do nothing;

-- name: has_requests
select exists (select from reverification_request);

-- name: list_requested_indexes
select array(
    select n - 1
    from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as key (subject, field, scope, n),
    lateral (
        select from reverification_request
        where subject = key.subject and matches_scope(scope, key.scope) and field = key.field and not is_forced offset 0
    ) as request
);

-- A request that arrived after the pass was planned may be newer than the read.
-- name: delete_answered_requests
delete from reverification_request where ctid = any (array(
    select row_id from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) as key (subject, field, scope),
    lateral (
        select ctid as row_id from reverification_request
        where subject = key.subject and matches_scope(scope, key.scope) and field = key.field offset 0
    ) as request
)) and requested_at <= %(planned_at)s;

-- name: delete_obsolete_requests
delete from reverification_request as request
where field <> all (%(checked_fields)s::text[]) or not exists (select from get_fact(subject, field, scope));

-- name: find_subject_ledger_id
select min(ledger_id) from memory_readonly where subject = %(subject)s;

-- name: get_ledger_subject
select coalesce((select normalize_name(subject) from ledger where ledger_id = %(ledger_id)s), '');
