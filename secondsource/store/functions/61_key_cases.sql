-- Appends the ledger rows and rulings that resolve cases of kind `key`.

create type case_decision as (
    case_id bigint,
    approves boolean,
    -- The version of the case that the reviewer was shown.
    size bigint,
    mark bigint,
    -- Canonical. Null for a rejection, and for a case about a system.
    value text,
    -- For a checked value: the result of the second read, and its time if it confirmed the value.
    observed_value text,
    read_time timestamptz,
    -- Why the second read did not confirm the value.
    unconfirmed text,
    -- True if the system could not give a fresh read, which makes the fact due for re-verification at once.
    is_due boolean,
    -- For a rejection: the key's fact is retracted too.
    retracts boolean,
    -- The value is the reviewer's own, and so does not merely confirm an extractor's reading.
    is_correction boolean,
    -- Under `lookup_by`: the id that the second read asked for.
    lookup_id text
);

-- The `detail` of the ledger rows of `decision`.
create function build_review_detail(decision case_decision, note text) returns jsonb language sql stable
return jsonb_strip_nulls(jsonb_build_object(
    'case_id', (decision).case_id, 'note', note, 'unconfirmed', (decision).unconfirmed, 'due', nullif((decision).is_due, false),
    'lookup_id', (decision).lookup_id
));

create function resolve_keys(decisions case_decision[], actor_name text, note text, decision_time timestamptz)
returns void language plpgsql as $$
declare
    current_version integer := get_policy_version();
begin
    with claim as materialized (
        select decision.case_id, entry.* from unnest(decisions) as decision
        join case_row using (case_id), lateral (
            select ledger_id, kind, reason_code, draft_id, source_id, accepted_at, asserted_value, observed_value,
                   previous_value, extractor, is_retraction
            from ledger where ledger_id = case_row.ledger_id offset 0
        ) as entry
    ), resolved as materialized (
        select decision.*, subject, field, scope, member, candidates, build_review_detail(decision, note) as detail
        from unnest(decisions) as decision join review_case using (case_id)
    ), new_ruling as (
        insert into ruling (subject, field, scope, asserted_value, observed_value, same, ruled_at)
        select distinct subject, field, scope, pair.asserted, claim.observed_value, pair.same, decision_time
        from resolved join claim using (case_id), lateral (values
            (asserted_value, asserted_value is not distinct from value),
            -- A value that the reviewer entered, and that the second read found close to the read in the case.
            (case when read_time is not null and resolved.observed_value = claim.observed_value then value end, true)
        ) as pair (asserted, same)
        where pair.asserted <> claim.observed_value and (reason_code = 'NEEDS_REVIEW_AMBIGUOUS' or pair.same)
    ), first_claim as (
        select distinct on (case_id, asserted_value) * from claim order by case_id, asserted_value, ledger_id
    ), verdict as (
        select case_id, candidate from resolved, unnest(candidates) as candidate
        union
        select case_id, value from resolved where approves
    )
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
        draft_id, tombstone_at, system, observed_value, read_time, detail, actor, decided_at, policy_version
    )
    select demotion.*, null::bigint, decision_time, null, null, null::timestamptz,
           detail, actor_name, decision_time, current_version
    from resolved, get_fact(resolved.subject, resolved.field, resolved.scope, resolved.member) as fact,
         build_demotion_row(fact, case
             when approves then reason_code 'DROP_CONTRADICTED' when retracts then 'DROP_RETRACTED' else 'DROP_REVIEWED'
         end) as demotion
    where case when approves then fact.value <> resolved.value else retracts or fact.value = any (candidates) or case_id in (
        -- A policy edit may have changed the fact's canonical form before it became a candidate.
        select case_id from claim where claim.kind = 'reverification' and claim.previous_value = fact.value
    ) end
    union all
    select 'review', case when is_approved then reason_code 'PROMOTE_REVIEWED' else 'DROP_REVIEWED' end,
           subject, field, scope, coalesce(source_id, actor_name), coalesce(accepted_at, decision_time), candidate,
           (select value from get_fact(subject, field, scope, candidate)), draft_id,
           case when not is_approved then decision_time end,
           case when read_time is not null and is_approved then (select system from field where name = resolved.field) end,
           case when read_time is not null and is_approved then resolved.observed_value end,
           case when is_approved then read_time end,
           detail || case when is_unproven_reading(reason_code, extractor) and not (is_approved and is_retraction)
                          then jsonb_build_object('extractor', extractor) else '{}' end,
           actor_name, decision_time, current_version
    from resolved join verdict using (case_id)
    left join first_claim on (first_claim.case_id, asserted_value) = (verdict.case_id, candidate),
    lateral (select candidate is not distinct from resolved.value as is_approved) as outcome
    -- Demotions first.
    order by 1;
end $$;
