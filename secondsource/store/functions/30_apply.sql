-- The only way in which ledger rows become facts, quarantine rows, tombstones and cases.
--
-- A transaction calls apply_ledger before it decides anything, and keeps the locks until its own rows commit. So each
-- decision sees the effect of all earlier ones, and no row is applied out of order or twice.

create function apply_demotions(ledger_ids bigint[], applied_at timestamptz) returns void language plpgsql as $$
begin
    with removed as (
        delete from memory_readonly as fact using get_ledger_rows(ledger_ids) as demotion
        where fact.subject = demotion.subject and matches_scope(fact.scope, demotion.scope)
          and fact.field = demotion.field and fact.value = demotion.previous_value
        returning demotion.ledger_id, fact.subject, fact.field, fact.scope, fact.value, fact.source_id,
                  demotion.reason_code, fact.accepted_at, fact.basis, fact.verified_at, fact.served_from
    )
    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, basis, verified_at, served_from,
        quarantined_at
    )
    select *, applied_at from removed;
end $$;

create function apply_promotions(ledger_ids bigint[], applied_at timestamptz) returns void language plpgsql as $$
declare
    has_tombstones boolean := exists (select from tombstone);
    set_fields text[] := list_set_fields();
begin
    with promotion as materialized (
        select ledger_id, kind, reason_code, draft_id, subject, field, scope, asserted_value, source_id, accepted_at,
               previous_value, read_time, decided_at, is_due, precise_value,
               get_member(field, asserted_value, set_fields) as member
        from get_ledger_rows(ledger_ids)
    ), replaced as (
        -- A member that was stored in another canonical form, such as by an owner's SQL, does not stay beside the new one.
        delete from memory_readonly where ctid = any (array(
            select row_id from promotion, lateral (
                select ctid as row_id from memory_readonly
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.previous_value
                offset 0
            ) as old_form
            where set_fields <> '{}' and promotion.member not in ('', previous_value)
        ))
    ), lifted as (
        delete from tombstone where ctid = any (array(
            select row_id from promotion, lateral (
                select ctid as row_id from tombstone
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.asserted_value
                offset 0
            ) as lifted
            where has_tombstones
        ))
    ), unconfirmed as (
        insert into pending_read (cause, started_at, due_at, subject, field, scope, member)
        select 'unconfirmed', decided_at, decided_at, subject, field, scope, member from promotion where is_due
    ), restored as (
        update memory_quarantine set released_at = applied_at where ledger_id = any (array(
            select demoted.ledger_id from promotion, lateral (
                select ledger_id from memory_quarantine
                where subject = promotion.subject and field = promotion.field and matches_scope(scope, promotion.scope)
                  and value = promotion.asserted_value and released_at is null
                  and (served_from is not null or draft_id = promotion.draft_id)
                offset 0
            ) as demoted
            where kind in ('recheck', 'reopening') and draft_id is null or kind = 'replay'
        ))
    )
    insert into memory_readonly as fact (
        subject, field, scope, value, source_id, basis, accepted_at, verified_at, served_from, ledger_id, verified_by,
        last_read_at, precise_value, member, valid_until
    )
    select distinct on (subject, field, scope, member)
           subject, field, scope, asserted_value, source_id, reason_code, coalesce(accepted_at, decided_at),
           coalesce(read_time, decided_at), applied_at, ledger_id, ledger_id,
           case when kind in ('reverification', 'adoption') then decided_at end, precise_value, member,
           -- A row with no draft restores a fact, which a statement may have ended.
           case when reason_code = 'PROMOTE_SELF_ATTESTED'
                  or draft_id is null and reason_code in ('PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD')
                then get_valid_until(subject, field, scope, asserted_value, accepted_at) end
    from promotion
    order by subject, field, scope, member, get_basis_rank(reason_code) desc, ledger_id
    -- Another value was demoted first, so this is the same one, at most in a new policy's canonical form.
    on conflict (subject, (scope::name), field, compute_key_digest(scope, member), compute_scope_digest(scope))
    do update set
        value = excluded.value,
        ledger_id = case when fact.value = excluded.value then fact.ledger_id else excluded.ledger_id end,
        -- Only a read, a reviewer or an owner strengthens a basis.
        basis = case when get_basis_rank(excluded.basis) > get_basis_rank('PROMOTE_SELF_ATTESTED')
                      and get_basis_rank(excluded.basis) > get_basis_rank(fact.basis) then excluded.basis else fact.basis end,
        verified_at = greatest(fact.verified_at, excluded.verified_at),
        verified_by = case when excluded.verified_at > fact.verified_at then excluded.verified_by
                           else fact.verified_by end,
        last_read_at = coalesce(excluded.last_read_at, fact.last_read_at),
        last_reason = null,
        valid_until = case
            when greatest(get_basis_rank(excluded.basis), get_basis_rank(fact.basis)) > get_basis_rank('PROMOTE_SELF_ATTESTED') then null
            when excluded.basis = 'PROMOTE_SELF_ATTESTED' then excluded.valid_until else fact.valid_until
        end,
        precise_value = coalesce(excluded.precise_value, case when fact.value = excluded.value then fact.precise_value end);
end $$;

-- Each row names a case. What the case's ruling stored is deleted.
create function apply_reopenings(ledger_ids bigint[]) returns void language plpgsql as $$
declare
    entry ledger;
begin
    for entry in select * from get_ledger_rows(ledger_ids) loop
        delete from ruling
        where subject = entry.subject and matches_scope(scope, entry.scope) and field = entry.field
          and ruled_at = (select closed_at from review_case where case_id = entry.cited_case_id)
          and (entry.field <> all (list_set_fields()) or asserted_value in (
              select review.asserted_value from ledger as review
              where review.subject = entry.subject and matches_scope(review.scope, entry.scope)
                and kind = 'review' and review.cited_case_id = entry.cited_case_id
          ));
        delete from case_resolution where case_id = entry.cited_case_id;
        update review_case
        set closed_at = null, high_impact = exists (select from field where name = entry.field and high_impact)
        where case_id = entry.cited_case_id;
    end loop;
end $$;

create function apply_side_effects(ledger_ids bigint[], applied_at timestamptz) returns void language plpgsql as $$
declare
    reopening_ids bigint[];
    set_fields text[] := list_set_fields();
begin
    with entry as materialized (
        select subject, field, scope, asserted_value, tombstone_at, ledger_id, reason_code, kind, lifted_ids
        from get_ledger_rows(ledger_ids) where tombstone_at is not null or kind = 'reopening' or lifted_ids is not null
    ), added as (
        insert into tombstone (subject, field, scope, value, dated, ledger_id, is_retraction)
        select subject, field, scope, asserted_value, tombstone_at, ledger_id, reason_code = 'DROP_RETRACTED'
        from entry where tombstone_at is not null
    ), lifted as (
        delete from tombstone using entry
        where entry.tombstone_at is null and tombstone.subject = entry.subject
          and matches_scope(tombstone.scope, entry.scope) and tombstone.ledger_id = any (entry.lifted_ids)
    )
    select array_agg(ledger_id) into reopening_ids from entry where tombstone_at is null and kind = 'reopening';
    if reopening_ids is not null then
        perform apply_reopenings(reopening_ids);
    end if;

    insert into memory_quarantine (
        ledger_id, subject, field, scope, value, source_id, reason_code, accepted_at, draft_id, quarantined_at
    )
    select ledger_id, subject, field, scope, asserted_value, source_id, reason_code, accepted_at, draft_id,
           applied_at
    from get_ledger_rows(ledger_ids) where quarantines;

    update memory_readonly as fact
    set last_read_at = attempt.decided_at, last_reason = attempt.reason_code
    from get_ledger_rows(ledger_ids) as attempt
    where attempt.kind = 'reverification' and fact.subject = attempt.subject
      and matches_scope(fact.scope, attempt.scope) and fact.field = attempt.field
      and fact.value = attempt.previous_value;

    insert into review_case as open_case (
        subject, field, scope, system, reason_code, high_impact, candidates, member, queue_rank
    )
    select subject, entry.field, scope, max(entry.system), (array_agg(reason_code order by ledger_id))[1],
           exists (select from field where name = entry.field and high_impact), array_agg(distinct asserted_value),
           member, coalesce(min(entry.queue_rank), 0)
    from get_ledger_rows(ledger_ids) as entry, lateral (select get_member(entry.field, asserted_value, set_fields) as member) as key
    where opens_case
    group by subject, entry.field, scope, member
    order by min(ledger_id)
    on conflict (subject, left(scope, 100), field, compute_key_digest(scope, member))
    where closed_at is null and kind = 'key'
    do update set
        candidates = array(select distinct unnest(open_case.candidates || excluded.candidates) order by 1),
        reason_code = case when excluded.reason_code in ('NEEDS_REVIEW_CONFLICT', 'NEEDS_REVIEW_SPOT_CHECK')
                           then excluded.reason_code else open_case.reason_code end,
        queue_rank = case excluded.queue_rank when 0 then 0 else open_case.queue_rank end;

    insert into case_row (case_id, ledger_id)
    select case_id, ledger_id from get_ledger_rows(ledger_ids), get_open_case_id(subject, field, scope, asserted_value) as case_id
    where opens_case;
end $$;

-- Locks `shards` until the transaction ends, applies their committed rows of `fields` (null for every field), and returns
-- the row count. The planner settings allow only index probes, which suit one row as well as a hundred thousand.
create function apply_ledger(shards smallint[], fields text[]) returns bigint language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off as $$
declare
    demotion_ids bigint[];
    promotion_ids bigint[];
    other_ids bigint[];
    applied_at timestamptz;
begin
    perform from shard where shard = any (shards) order by shard for update;
    applied_at := clock_timestamp();

    with dequeued as (
        delete from unapplied where shard = any (shards) and (fields is null or field = any (fields)) returning *
    )
    select array(select unnest(demotions) from dequeued), array(select unnest(promotions) from dequeued),
           array(select unnest(others) from dequeued)
    into demotion_ids, promotion_ids, other_ids;

    -- A promotion or a demotion ends a fact's states `unconfirmed` and `kept`.
    if demotion_ids || promotion_ids <> '{}' and (select min(subject) from pending_read where cause in ('unconfirmed', 'kept')) is not null then
        delete from pending_read where read_id = any (array(
            select read_id from get_ledger_rows(demotion_ids || promotion_ids) as entry,
                                get_pending_reads(entry.subject, entry.field, entry.scope) as pending
            where cause in ('unconfirmed', 'kept') and pending.member in ('', asserted_value, previous_value)
        ));
    end if;
    if demotion_ids <> '{}' then perform apply_demotions(demotion_ids, applied_at); end if;
    if promotion_ids <> '{}' then perform apply_promotions(promotion_ids, applied_at); end if;
    if demotion_ids <> '{}' or other_ids <> '{}' then perform apply_side_effects(demotion_ids || other_ids, applied_at); end if;
    if demotion_ids || promotion_ids <> '{}' then perform apply_lookup_changes(shards, demotion_ids || promotion_ids); end if;
    return cardinality(demotion_ids) + cardinality(promotion_ids) + cardinality(other_ids);
end $$;
