-- The facts that a re-verification selects.

-- Whether the system had no value for `fact` within the last `cadence`, under `on_missing = "keep"`.
create function is_kept(of_subject text, of_field text, of_scope text, of_member text, cadence interval) returns boolean
language sql stable return exists (
    select from get_pending_reads(of_subject, of_field, of_scope)
    where cause = 'kept' and member = of_member and (started_at < now() - cadence) is not true
);

-- `selection` is 'all', 'due' or 'requested' (by a writer). A fact is due if it is older than its cadence, or has a
-- pending read. It is listed once for each of those. A null `only_subject` selects every subject.
-- PostgreSQL inlines the function, and keeps only the branches that constant arguments allow.
create function list_selected_facts(field_names text[], cadences interval[], selection text, only_subject text)
returns setof memory_readonly language sql stable begin atomic
    select fact.* from unnest(field_names, cadences) as rule (name, cadence), lateral (
        select * from memory_readonly
        where selection <> 'requested' and field = name and (only_subject is null or subject = only_subject)
          and verified_at < case when selection = 'all' then 'infinity' else now() - cadence end
          -- Only a fact with a last reason code can be kept.
          and (selection = 'all' or last_reason is null or not is_kept(subject, field, scope, member, cadence))
        union all
        select due.* from (
            select * from list_due_reads(array[name], '{request}') where selection = 'requested'
            union all
            select * from pending_read
            where selection = 'due' and field = name and cause in ('request', 'forced', 'approved_hold', 'unconfirmed')
        ) as pending, get_fact(pending.subject, pending.field, pending.scope, pending.member) as due
        where (only_subject is null or pending.subject = only_subject)
          and (cause <> 'unconfirmed' or due.last_reason is null or not is_kept(due.subject, name, due.scope, due.member, cadence))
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
