-- Resolves a case that asks only whether an extractor read its subject's statements correctly.

-- Whether the ledger row with `code` and `extractor` holds a statement back until a reviewer confirms the reading.
create function is_unproven_reading(code reason_code, extractor text) returns boolean language sql immutable parallel safe
return extractor is not null and code in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_SPOT_CHECK');

create function is_reading_case(of_case review_case) returns boolean language sql stable
return (of_case).reason_code in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_SPOT_CHECK') and (
    select bool_and(is_unproven_reading(reason_code, extractor)) is true
    from get_ledger_rows(array(select ledger_id from case_row where case_id = (of_case).case_id)) where kind <> 'reopening'
);

-- Each of `decisions` rejects a case, or approves one of its candidates. The latest reading of the approved value takes
-- effect as the subject's own statement or retraction, unless it has been overtaken. The `read_time` of a reading is
-- the time at which the subject made the statement.
create function resolve_readings(decisions case_decision[], actor_name text, note text, decision_time timestamptz)
returns void language plpgsql as $$
declare
    current_version integer := get_policy_version();
begin
    with reading as materialized (
        select distinct on (decision.case_id, asserted_value)
               decision.case_id, retracts, asserted_value is not distinct from decision.value as is_approved,
               build_review_detail(decision, note) as case_detail, entry.*
        from unnest(decisions) as decision join case_row using (case_id), lateral (
            select ledger_id, subject, field, scope, draft_id, source_id, accepted_at, asserted_value, is_retraction,
                   extractor, read_time as stated_at
            from ledger where ledger_id = case_row.ledger_id and kind <> 'reopening' offset 0
        ) as entry
        order by decision.case_id, asserted_value, stated_at desc, draft_id desc
    ), verdict as materialized (
        select reading.*, fact, fact.value as fact_value, case
            -- An earlier statement need not be wrong for the approved one to be right.
            when not is_approved then case
                when (stated_at, not is_retraction) < (max(stated_at) filter (where is_approved) over same_case, true)
                then reason_code 'DROP_SUPERSEDED' else 'DROP_REVIEWED' end
            when is_retraction and fact.value is distinct from asserted_value then 'DROP_RETRACTED'
            when get_basis_rank(fact.basis) > get_basis_rank('PROMOTE_SELF_ATTESTED')
                 and (is_retraction or fact.value <> asserted_value)
              or fact.basis = 'PROMOTE_SELF_ATTESTED' and fact.verified_at > stated_at
              or exists (
                  select from ledger as later
                  where later.subject = reading.subject and later.field = reading.field
                    and matches_scope(later.scope, reading.scope) and later.ledger_id > reading.ledger_id
                    and later.is_retraction and later.tombstone_at > reading.accepted_at
                    and (later.asserted_value = reading.asserted_value or later.ends_value and fact.value is null
                         and later.field <> all (list_set_fields()))
              ) then 'DROP_SUPERSEDED'
            when is_retraction then 'DROP_RETRACTED'
            else 'PROMOTE_SELF_ATTESTED'
        end as code
        from reading left join get_fact(reading.subject, reading.field, reading.scope, reading.asserted_value) as fact on true
        window same_case as (partition by case_id)
    )
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
        draft_id, tombstone_at, read_time, detail, actor, decided_at, policy_version
    )
    select distinct demotion.*, null::bigint, case when retracts then decision_time end, null::timestamptz,
           case_detail, actor_name, decision_time, current_version
    from verdict, build_demotion_row(fact, case when is_promotion(code) then reason_code 'DROP_CONTRADICTED' else 'DROP_RETRACTED' end) as demotion
    where retracts or is_promotion(code) and fact_value <> verdict.asserted_value
       or code = 'DROP_RETRACTED' and fact_value = verdict.asserted_value
    union all
    select 'review', code, subject, field, scope, source_id, accepted_at, asserted_value, fact_value, draft_id,
           case when code = 'DROP_RETRACTED' then accepted_at
                -- A wrong reading says nothing against the current fact.
                when code = 'DROP_REVIEWED' and not is_retraction and fact_value is distinct from asserted_value then decision_time end,
           case when is_promotion(code) then stated_at end,
           case_detail || jsonb_strip_nulls(jsonb_build_object(
               'extractor', extractor, 'retraction', nullif(is_retraction, false),
               'ends_value', nullif(code = 'DROP_RETRACTED' and fact_value = asserted_value, false)
           )), actor_name, decision_time, current_version
    from verdict
    -- Demotions first.
    order by 1;
end $$;
