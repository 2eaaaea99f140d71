-- Compares the tables that `apply_ledger` and `resolve_cases` derive with the ledger, for the subjects from `start` up
-- to but not including `end`. Each query returns a ledger id, a description of the discrepancy, and the key.
-- Like audit.sql, this calls nothing that is stored in the database.

-- Replaces {in_range} below. A null bound leaves that side open.
-- name: in_range
subject > '' and subject >= coalesce(%(start)s::text, '') and (%(end)s::text is null or subject < %(end)s);

-- Replaces {field_settings} below: each field of each policy version, under the name that the field has now.
-- name: field_settings
select version, value as settings, coalesce((
    select field from secondsource.ledger
    where subject is null and kind = 'rename' and previous_value = key order by ledger_id + 0 desc limit 1
), key) as field
from secondsource.policy, jsonb_each(document -> 'fields');

-- Replaces {member} below: the fourth part of a ledger row's key, on a field that has ever been a set.
-- name: member
case when field = any (array(
    select distinct field from field_settings where settings ->> 'cardinality' = 'many'
)) then asserted_value else '' end;

-- Replaces {shared_tables} below.
-- name: shared_tables
field_settings as materialized ({field_settings}), applied as not materialized (
    select *, starts_with(reason_code::text, 'PROMOTE_') as is_promotion, {member} as member from secondsource.ledger
    where {in_range}
      and field <> all (array(select previous_value from secondsource.ledger where subject is null and kind = 'rename'))
      and not exists (
        select from (select unnest(demotions || promotions || others) as id from secondsource.unapplied) as pending
        where id = ledger_id
    )
), requeue as (
    select ledger_id as requeue_id, (detail ->> 'since')::timestamptz as since, field_settings.field
    from secondsource.ledger join field_settings on version = policy_version
    where subject is null and kind = 'requeue' and settings ->> 'route' = 'check'
), requeued as (
    select distinct demotion.ledger_id
    from requeue join (select * from secondsource.memory_quarantine where {in_range}) as quarantined using (field)
    join applied as demotion using (ledger_id)
    where kind = 'demotion' and system is not null and demotion.reason_code <> 'DROP_REVIEWED'
      and requeue_id > coalesce((detail ->> 'original_id')::bigint, ledger_id) and quarantined_at >= since
), field_history as (
    -- The last policy version that removed each field, and the last that removed it or changed what it is verified against.
    select field, max(version) filter (where settings is null) as removed_in, max(version) filter (where
        (settings -> 'type', settings -> 'system', settings -> 'column')
        is distinct from (old_settings -> 'type', old_settings -> 'system', old_settings -> 'column')
    ) as redefined_in
    from (
        select edit.version, previous.field, edited.settings, previous.settings as old_settings
        from (select version, lag(version) over (order by version) as old_version from secondsource.policy) as edit
        join field_settings as previous on previous.version = old_version
        left join field_settings as edited on (edited.version, edited.field) = (edit.version, previous.field)
    ) as field_edit
    group by field
);

-- A later promotion of the value lifts a tombstone, as do `requeue` and a row that lists it. A promotion that
-- is decided at the same time is applied first, and one from before names were normalized may have been on another
-- key: those may leave it.
-- name: tombstone
with {shared_tables}, written as materialized (
    select ledger_id, subject, field, scope, asserted_value as value, tombstone_at as dated, decided_at,
           reason_code::text = 'DROP_RETRACTED' as is_retraction,
           coalesce(detail ? 'raw_names', false) as was_renamed
    from applied where tombstone_at is not null
), promoted as (
    select subject, field, scope, asserted_value as value, max(ledger_id) as promotion_id,
           max(decided_at) filter (where (detail ? 'raw_names') is not true) as promoted_at
    from applied where is_promotion and subject in (select subject from written) group by 1, 2, 3, 4
), reopened as (
    select distinct jsonb_array_elements(detail -> 'lifts')::bigint as ledger_id from applied where detail ? 'lifts'
), expected as (
    select written.*, coalesce(promotion_id > ledger_id, false) as may_be_lifted,
           requeued.ledger_id is not null or reopened.ledger_id is not null
           or coalesce(promotion_id > ledger_id and promoted_at > decided_at and not was_renamed, false) as is_lifted
    from written left join promoted using (subject, field, scope, value) left join requeued using (ledger_id)
    left join reopened using (ledger_id)
), stored as (
    select ledger_id, subject, field, scope, value, dated, is_retraction, count(*) as copies
    from secondsource.tombstone where {in_range} group by 1, 2, 3, 4, 5, 6, 7
), compared as (
    select ledger_id, subject, field, scope, case
        when is_lifted is null then 'is cited by a tombstone that it did not leave'
        when copies > 1 then 'left a tombstone that is stored more than once'
        when copies is null and not (is_lifted or may_be_lifted) then 'left a tombstone that was deleted or changed'
        when copies = 1 and is_lifted then 'left a tombstone that was lifted, and is stored again'
    end as description
    from expected full join stored using (ledger_id, subject, field, scope, value, dated, is_retraction)
)
select ledger_id, description, subject, field, scope from compared where description is not null order by 1, 2 limit %(limit)s;

-- name: memory_quarantine
with {shared_tables}, history as materialized (
    select ledger_id, subject, field, scope, member, kind, actor, reason_code, is_promotion, quarantines, draft_id, source_id,
           accepted_at, decided_at, coalesce(read_time, decided_at) as verified_at,
           case kind when 'demotion' then previous_value else asserted_value end as value
    from applied
    where (is_promotion or quarantines or kind = 'demotion')
      and subject in (select subject from applied where quarantines or kind = 'demotion')
), expected as (
    select *, false as follows_demotion, null::bigint as restored_by from history where quarantines
    union all
    select * from (
        select *, lag(kind) over by_key = 'demotion' as follows_demotion,
               lead(case actor when 'rule.field_restored.v1' then ledger_id end) over by_value as restored_by
        from history where not quarantines
        window by_key as (partition by subject, field, scope, member order by ledger_id),
               by_value as (partition by subject, field, scope, value order by ledger_id)
    ) as step
    where kind = 'demotion'
), promoted as (
    select subject, field, scope, value, max(ledger_id) as promotion_id from history where is_promotion group by 1, 2, 3, 4
), restored as (
    -- These may spell the value differently, after a policy edit.
    select subject, field, scope, max(ledger_id) as restoration_id from history
    where is_promotion and kind in ('restoration', 'recheck') group by 1, 2, 3
), bases as (
    select distinct subject, field, scope, reason_code as basis, true as has_basis from history where is_promotion
), verifications as (
    select distinct subject, field, scope, verified_at, true as has_verification from history where is_promotion
), stored as (
    select * from (select * from secondsource.memory_quarantine where {in_range}) as quarantined
    left join bases using (subject, field, scope, basis) left join verifications using (subject, field, scope, verified_at)
), compared as (
    select ledger_id, subject, field, scope, case
        when expected.kind is null then 'is cited by a quarantine row that it did not write'
        when stored.value is null then case when follows_demotion is not true then 'wrote a quarantine row that was deleted' end
        when (stored.value, stored.source_id, stored.reason_code, stored.accepted_at, stored.draft_id) is distinct from (
            expected.value, expected.source_id, expected.reason_code, expected.accepted_at,
            case when quarantines then expected.draft_id end
        ) or quarantined_at not between decided_at - interval '1 minute' and clock_timestamp() + interval '1 minute'
        or case when quarantines then num_nonnulls(basis, stored.verified_at, served_from) > 0
                else (has_basis and has_verification and served_from <= quarantined_at + interval '1 minute') is not true end
        then 'wrote a quarantine row that was changed'
        when released_at is not null and requeued.ledger_id is null and (greatest(promotion_id, restoration_id) > ledger_id) is not true
        then 'wrote a quarantine row that is released, though no later row released it'
        when released_at is null and (requeued.ledger_id is not null or restored_by is not null)
        then 'wrote a quarantine row whose release was undone'
    end as description
    from (select * from expected left join promoted using (subject, field, scope, value)) as expected
    full join stored using (ledger_id, subject, field, scope)
    left join restored using (subject, field, scope) left join requeued using (ledger_id)
)
select ledger_id, description, subject, field, scope from compared where description is not null order by 1, 2 limit %(limit)s;

-- Each row that opens a case belongs to one case of its key. A review, a `case_closed` row or the field's removal
-- closes it. A closed case may have no rows, since normalizing names merged some cases into others.
-- name: review_case
with {shared_tables}, stored as materialized (
    select * from secondsource.review_case where {in_range}
), case_entry as materialized (
    select case_id, ledger_id, subject, field, scope, entry.kind, entry.reason_code, asserted_value, policy_version
    from (select * from applied where opens_case) as entry full join (
        select case_id, ledger_id, subject, field, scope
        from stored, lateral (select ledger_id from secondsource.case_row where case_id = stored.case_id offset 0) as listed
    ) as listed using (ledger_id, subject, field, scope)
), summary as (
    select case_id, min(ledger_id) as first_id, max(ledger_id) as last_id, max(policy_version) as policy_version,
           max(ledger_id) filter (where kind = 'reopening') as reopening_id,
           array_agg(distinct asserted_value) as asserted_values, array_agg(distinct reason_code) as reason_codes
    from case_entry group by case_id
), closing as (
    select detail ->> 'case_id' as case_text, subject, field, scope, max(ledger_id) as closing_id
    from applied where kind in ('review', 'case_closed') group by 1, 2, 3, 4
), compared as (
    select ledger_id, subject, field, scope, case
        when bool_or(case_id is null) then 'opened or joined a case that was deleted, or no longer lists it'
        when bool_or(reason_code is null) then 'is listed in a case that it did not open or join'
        when count(*) > 1 then 'is listed in more than one case'
    end as description
    from case_entry group by 1, 2, 3, 4
    union all
    select first_id, subject, field, scope, case
        when first_id is null then case when closed_at is null then 'Case ' || case_id || ' has no ledger row' end
        when not (candidates @> asserted_values and candidates <@ asserted_values) then 'opened a case whose candidates were changed'
        when reason_code <> all (reason_codes) then 'opened a case whose reason code was changed'
        when closed_at is null and closing_id > coalesce(reopening_id, 0) then 'opened a case that was closed, and is open again'
        when closed_at is not null and (closing_id > last_id or removed_in > policy_version) is not true
        then 'opened a case that is closed, though no later row closed it'
        when closed_at is null and high_impact <> field_is_high_impact then 'opened a case whose high_impact was changed'
        when closed_at is null and member <> case when is_set then candidates[1] else '' end then 'opened a case whose member was changed'
    end
    from (select *, case_id::text as case_text from stored) as stored
    left join summary using (case_id) left join closing using (case_text, subject, field, scope)
    left join field_history using (field)
    left join (
        select name as field, high_impact as field_is_high_impact, definition ->> 'cardinality' = 'many' as is_set
        from secondsource.field
    ) as setting using (field)
)
select ledger_id, description, subject, field, scope from compared where description is not null order by 1, 2 limit %(limit)s;

-- Mirrors the rulings of `resolve_keys`. A policy edit that redefines the field deletes them.
-- name: ruling
with {shared_tables}, expected as (
    select subject, field, scope, review.asserted_value, claimed.observed_value, is_promotion as same,
           decided_at as ruled_at, min(ledger_id) as ledger_id
    from (select * from applied where kind = 'review') as review left join field_history using (field), lateral (
        select entry.* from secondsource.case_row, lateral (
            select asserted_value, observed_value, reason_code from secondsource.ledger
            where ledger_id = case_row.ledger_id and decided_at <= review.decided_at offset 0
        ) as entry
        where case_id = (review.detail ->> 'case_id')::bigint offset 0
    ) as claimed
    where not exists (
        select from applied as undo
        where undo.kind = 'reopening' and undo.detail -> 'case_id' = review.detail -> 'case_id' and undo.ledger_id > review.ledger_id
    ) and review.asserted_value <> claimed.observed_value and (redefined_in > policy_version) is not true and (
        claimed.asserted_value = review.asserted_value and (is_promotion or claimed.reason_code = 'NEEDS_REVIEW_AMBIGUOUS')
        or is_promotion and read_time is not null and review.observed_value = claimed.observed_value
    )
    group by 1, 2, 3, 4, 5, 6, 7
)
select ledger_id, case when ledger_id is null then 'A ruling has no review behind it'
                       else 'made a ruling that was deleted or changed' end, subject, field, scope
from expected full join (select *, true as is_stored from secondsource.ruling where {in_range}) as stored
using (subject, field, scope, asserted_value, observed_value, same, ruled_at)
where ledger_id is null or is_stored is null order by 1 limit %(limit)s;

-- A held read is not in the ledger. What an approval would take from it is checked: its case and its time.
-- name: held_fact
select null::bigint, 'A held fact does not match case ' || case_id, subject, field, scope
from secondsource.held_fact as held
where {in_range} and (
    greatest(read_time, seen_at) > clock_timestamp() + interval '1 minute'
    or not exists (select from secondsource.review_case where case_id = held.case_id and kind = 'hold')
)
order by case_id limit %(limit)s;

-- A recheck is of an evaluated draft, or of a fact that a read demoted after the last decision of a person or an owner.
-- A change of route to `check` has any fact of the field read again.
-- A fact that is kept as of a future time would never be due.
-- name: pending_read
with {shared_tables}, rerouted as (
    select field from field_settings group by 1 having count(distinct settings ->> 'route') > 1
), pending as materialized (
    select read_id, draft_id, subject, field, scope from secondsource.pending_read where {in_range} and value is not null
), history as materialized (
    select ledger_id, draft_id, subject, field, scope, kind, system, reason_code, detail ? 'raw_names' as was_renamed,
           {member} as member
    from secondsource.ledger where {in_range} and subject in (select subject from pending)
), restorable as (
    select distinct subject, field, scope, true as is_restorable from history group by 1, 2, 3, member
    having max(ledger_id) filter (where kind = 'demotion' and system is not null) > coalesce(max(ledger_id) filter (
        where kind in ('assertion', 'review') and starts_with(reason_code::text, 'PROMOTE_')
    ), 0) or bool_or(was_renamed)
    or field in (select field from rerouted) and bool_or(starts_with(reason_code::text, 'PROMOTE_'))
)
select null::bigint, 'Recheck ' || read_id || ' has no verdict behind it', subject, field, scope
from pending left join restorable using (subject, field, scope)
left join (select * from history where kind = 'evaluation') as evaluation using (draft_id, subject, field, scope)
where case when draft_id is null then is_restorable is null else ledger_id is null end
union all
select null, 'Pending read ' || read_id || ' starts in the future', subject, field, scope from secondsource.pending_read
where {in_range} and started_at > clock_timestamp() + interval '1 minute'
order by 2 limit %(limit)s;

-- A name is an alias exactly when its last merge has no split after it.
-- name: subject_alias
with expected as (
    select distinct on (subject, scope) ledger_id, subject, scope, kind, source_id as merged_into
    from secondsource.ledger where {in_range} and kind in ('merge', 'split') order by subject, scope, ledger_id desc
), stored as (
    select * from (
        select alias as subject, scope, merged_into, subject = coalesce((
            select subject from secondsource.subject_alias where alias = entry.merged_into and scope = entry.scope
        ), merged_into) as follows_chain
        from secondsource.subject_alias as entry
    ) as renamed
    where {in_range}
)
select ledger_id, case when ledger_id is null then 'An alias has no merge behind it' else 'made a merge that was deleted or changed' end,
       subject, '', scope
from (select * from expected where kind = 'merge') as merged full join stored using (subject, scope, merged_into)
where ledger_id is null or follows_chain is not true order by 1 limit %(limit)s;
