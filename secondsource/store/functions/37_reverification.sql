-- The facts that a re-verification selects.

-- `selection` is 'all', 'due' or 'requested' (by a writer). A fact is due if it is older than its cadence, is not yet
-- confirmed by the system that the policy names, or has a request. A null `only_subject` selects every subject.
-- PostgreSQL inlines the function, and keeps only the branches that constant arguments allow.
create function list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text)
returns setof memory_readonly language sql stable begin atomic
    select fact.* from unnest(field_names, cadences) as rule (name, cadence), lateral (
        select * from memory_readonly
        where selection <> 'requested' and field = name and (only_subject is null or subject = only_subject)
          and not unconfirmed and verified_at < case when selection = 'all' then 'infinity' else now() - cadence end
          and (selection = 'all' or kept_at is null or kept_at < now() - cadence)
        union all
        select * from memory_readonly
        where selection <> 'requested' and field = name and (only_subject is null or subject = only_subject)
          and unconfirmed and (selection = 'all' or kept_at is null or kept_at < now() - cadence)
        union all
        select requested.* from reverification_request as request, get_fact(request.subject, request.field, request.scope) as requested
        where selection <> 'all' and request.field = name and (only_subject is null or request.subject = only_subject)
          -- A request that has had an unusable read is left to the schedule, or each new request would repeat that read.
          and (selection = 'due' or not is_forced and (
              last_read_at > requested_at and last_reason::text in ('DROP_STALE', 'NEEDS_REVIEW_CHECKER_ERROR')
          ) is not true)
          and (selection = 'requested' or (
              (unconfirmed or verified_at < now() - cadence) and (kept_at is null or kept_at < now() - cadence)
          ) is not true)
        offset 0
    ) as fact;
end;

-- Those of them that pass a run's filters. A null filter passes every fact.
create function list_filtered_facts(
    field_names text[], cadences interval[], selection text, only_subject text, scopes text[],
    verified_from timestamptz, verified_before timestamptz
) returns setof memory_readonly language sql stable begin atomic
    select * from list_selected_facts(field_names, cadences, selection, only_subject)
    where (scopes is null or scope = any (scopes))
      and (verified_from is null or verified_at >= verified_from) and (verified_before is null or verified_at < verified_before);
end;

-- Whether `fact` has had no answer from its system since `started_at`. An outage is no answer.
create function is_unread_since(fact memory_readonly, started_at timestamptz, unavailable_fields text[]) returns boolean
language sql stable
return (fact).last_read_at is null or (fact).last_read_at < started_at
    or (fact).last_reason is not distinct from 'NEEDS_REVIEW_CHECKER_ERROR' and (fact).field = any (unavailable_fields);
