-- The evidence of a case. No result set grows with the number of a key's drafts.
-- A closed case shows its key as it was just before `closed_at`.

-- name: list_facts
select value, source_id, basis::text, verified_at from get_fact(%(subject)s, %(field)s, %(scope)s) order by value;

-- The promotions since the last demotion make up a fact, as in apply_promotions.
-- name: list_past_facts
with entry as (
    select *, max(ledger_id) filter (where kind = 'demotion') over (partition by member) as demotion_id
    from ledger, lateral (select case %(member)s when '' then '' else asserted_value end as member) as key
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and decided_at < %(closed_at)s
)
select (array_agg(asserted_value order by ledger_id desc))[1] as value,
       (array_agg(source_id order by ledger_id))[1] as source_id,
       (array_agg(reason_code::text order by
           greatest(get_basis_rank(reason_code), get_basis_rank('PROMOTE_SELF_ATTESTED')) desc, ledger_id
       ))[1] as basis,
       max(coalesce(read_time, decided_at)) as verified_at
from entry where is_promotion(reason_code) and ledger_id > coalesce(demotion_id, 0) group by member order by 1;

-- Sources are interleaved by root, so that a root with many sources does not push the others past the limit.
-- name: list_candidates
with entry as (
    select ledger_id, draft_id, asserted_value, source_id, accepted_at
    from get_ledger_rows(array(select ledger_id from case_row where case_id = %(case_id)s))
    where is_retraction = %(is_retraction)s
), draft as (
    select draft_id, root_hash, evidence is not null as has_evidence from memory_draft
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s)
), claim as (
    -- A full join is never a nested loop, whatever the statistics say.
    select asserted_value, source_id, count(distinct draft_id) as drafts, min(accepted_at) as first_claimed,
           min(ledger_id) as first_ledger_id, count(distinct draft_id) filter (where has_evidence) as quote_count,
           min(draft_id) filter (where has_evidence) as quoted_draft_id,
           row_number() over (partition by asserted_value, min(root_hash) order by min(ledger_id)) as rank_in_root
    from entry full join draft using (draft_id) group by 1, 2
)
select asserted_value as value, sum(drafts)::bigint as drafts, count(*) as source_count,
       (array_agg(source_id order by rank_in_root, first_ledger_id))[:%(max_sources)s] as sources,
       min(first_claimed) as first_claimed, sum(quote_count)::bigint as quote_count,
       coalesce((
           array_agg(quoted_draft_id order by rank_in_root, first_ledger_id) filter (where quoted_draft_id is not null)
       )[:%(max_quotes)s], '{}') as quoted_draft_ids
from claim group by asserted_value having min(first_ledger_id) is not null
order by source_count desc, min(first_ledger_id) limit %(limit)s;

-- The last of the case's own reads, the key's reads of newer data, and the second read that refused an approval.
-- name: find_read
with case_entry as materialized (
    select ledger_id, read_time from get_ledger_rows(array(select ledger_id from case_row where case_id = %(case_id)s))
    where system is not null
)
select * from (
    select system, observed_value as value, read_time, decided_at, reason_code::text, detail ->> 'error' as error,
           false as is_second_read
    from ledger
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and system is not null
      and %(member)s in ('', asserted_value)
      and (ledger_id = (select max(ledger_id) from case_entry) or read_time > (select max(read_time) from case_entry))
    union all
    select system, value, read_time, recorded_at, reason_code::text, error, true from case_read where case_id = %(case_id)s
) as key_read
where decided_at < coalesce(%(closed_at)s::timestamptz, 'infinity') order by decided_at desc limit 1;

-- name: list_values_awaiting_quorum
select coalesce(canonical, value) as value, coalesce(is_retraction, false) as is_retraction, count(*) as drafts,
       count(distinct source_id) as source_count, min(source_id) as source_id
from memory_draft where draft_id = any (array(
    select draft_id from draft_awaiting_quorum
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s)
))
group by 1, 2 order by 4 desc, 1 limit %(limit)s;

-- name: list_past_values_awaiting_quorum
select coalesce(canonical, value) as value, coalesce(is_retraction, false) as is_retraction, count(*) as drafts,
       count(distinct source_id) as source_count, min(source_id) as source_id
from memory_draft as draft
where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and accepted_at < %(closed_at)s
  and %(system)s::text is null and (
      select decided_at from ledger where draft_id = draft.draft_id and kind = 'evaluation'
  ) < %(closed_at)s is not true
group by 1, 2 order by 4 desc, 1 limit %(limit)s;

-- name: list_tombstones
select value, max(dated) as dated from tombstone
where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s)
group by 1 order by 2 desc limit %(limit)s;

-- A promotion of its value, a reopening or a requeue lifts a tombstone.
-- name: list_past_tombstones
with entry as materialized (
    select ledger_id, asserted_value, tombstone_at, lifted_ids,
           max(ledger_id) filter (where is_promotion(reason_code)) over (partition by asserted_value) as promotion_id
    from ledger
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and decided_at < %(closed_at)s
)
select asserted_value as value, max(tombstone_at) as dated from entry
where tombstone_at is not null and ledger_id > coalesce(promotion_id, 0)
  and ledger_id not in (select unnest(lifted_ids) from entry)
  and (select released_at from memory_quarantine where ledger_id = entry.ledger_id) < %(closed_at)s is not true
group by 1 order by 2 desc limit %(limit)s;

-- name: has_later_trust_decision
select exists (
    select from ledger
    where subject = %(subject)s and field = %(field)s and matches_scope(scope, %(scope)s) and decided_at > %(closed_at)s
      and model_version is not null
);

-- An approval deletes the held facts, and appends one or two rows for each directly after the ruling's own row. It holds every
-- shard's lock, so only rows without a key can come between them.
-- name: list_held_changes
with ruling as materialized (
    select ledger_id, (detail ->> 'held')::bigint as held_count from ledger
    where subject = '' and matches_scope(scope, '') and kind = 'review' and reason_code = 'PROMOTE_REVIEWED'
      and cited_case_id = %(case_id)s
), change as (
    select subject, field, value, observed_value, reason_code, read_time from held_fact where case_id = %(case_id)s
    union all
    select entry.* from ruling, lateral (
        select subject, field, previous_value, observed_value, reason_code, read_time from ledger
        where ledger_id between ruling.ledger_id + 1 and ruling.ledger_id + 2 * held_count + 10000
          and kind in ('demotion', 'reverification') and cited_case_id = %(case_id)s
        offset 0
    ) as entry
)
select field, value, observed_value, reason_code::text, count(*) as facts, min(subject) as example,
       max(read_time) as read_time
from change group by 1, 2, 3, 4 order by facts desc, 1, 2, 3 limit %(limit)s;

-- With `closed_at`, the links and unlinks that an admin has made since are undone. A writer's edge has no date.
-- name: list_nearest_edges
with correction as materialized (
    select distinct on (1, 2) source_id, coalesce(detail ->> 'linked_to', detail ->> 'unlinked_from') collate "C" as parent_id,
           detail ? 'linked_to' as is_link
    from ledger
    where %(closed_at)s::timestamptz is not null and subject is null and kind = 'lineage' and decided_at > %(closed_at)s
      and coalesce(scope, '') in ('', %(scope)s)
    order by 1, 2, ledger_id
), start as (
    select %(source_ids)s::text[] || array(select parent_id from correction where not is_link) as source_ids
)
select source_id, parent_id from correction where not is_link
union all
select source_id, parent_id
from start, get_ancestor_edges(source_ids, array_fill(%(scope)s::text, array[cardinality(source_ids)]))
where (source_id, parent_id) not in (select source_id, parent_id from correction where is_link)
limit %(limit)s;

-- name: list_revoked_sources
select source_id from blocked_source
where reason = 'revoked' and source_id = any (%(source_ids)s::text[]) and scope in ('', %(scope)s)
  and closed_at < coalesce(%(until)s::timestamptz, 'infinity');
