-- After a merge or a split, transfers what a subject holds to the subjects that its claimed names now belong to.
--
-- No sealed row changes. A draft is copied, and the rules evaluate the copy and ignore the original from then on. A
-- tombstone, and a fact that an owner or a reviewer decided, get a ledger row of kind `transfer` on their new key.
-- A `transfer` row with no reason code marks the point up to which a key's history has been transferred.

-- A fact, or a tombstone if it has `tombstone_at`, with the name that it is about.
create type transferred_row as (
    claimed_subject text, field text, value text, reason_code reason_code, source_id text, accepted_at timestamptz,
    verified_at timestamptz, tombstone_at timestamptz, detail jsonb, ledger_id bigint
);

-- The drafts of a subject that could still affect a fact, each with its `claimed_subject`.
create function list_transferable_drafts(of_subject text, of_scope text) returns setof memory_draft language plpgsql stable as $$
declare
    draft memory_draft;
begin
    for draft in
        select * from memory_draft as stored
        where subject = of_subject and matches_scope(scope, of_scope)
          and not exists (select from get_draft_copy(stored.draft_id)) and field not in (select former_name from list_renamed_fields())
          and not exists (
              select from ledger as evaluation
              where draft_id = stored.draft_id and kind = 'evaluation' and (
                  reason_code in ('DROP_EXPIRED', 'DROP_QUARANTINED', 'DROP_SOURCE_REVOKED')
                  -- Only a read may bring back a fact that has expired.
                  or system is null and exists (
                      select from memory_quarantine
                      where subject = of_subject and matches_scope(scope, of_scope) and field || '' = stored.field
                        and value = evaluation.asserted_value and reason_code = 'DROP_EXPIRED'
                        and ledger_id + 0 > evaluation.ledger_id and released_at is null
                  )
              ) offset 0
          )
        order by draft_id + 0
    loop
        draft.claimed_subject := coalesce(draft.claimed_subject, of_subject);
        return next draft;
    end loop;
end $$;

-- A subject's ledger rows, each with the name that it is about. A reviewer's row is about the name under which its value
-- was last claimed. `is_current` is false for those that have been transferred.
create function list_attributed_rows(of_subject text, of_scope text) returns table (entry ledger, name text, is_current boolean)
language sql stable begin atomic
    with history as materialized (
        select entry, ledger_id, field, asserted_value, actor, draft_id is not null or kind in ('assertion', 'transfer') as is_claim,
               coalesce(claimed_subject, (select claimed_subject from memory_draft where draft_id = entry.draft_id), of_subject) as name,
               max(ledger_id) filter (where kind = 'transfer' and reason_code is null) over (partition by field) as marker_id
        from ledger as entry where subject = of_subject and matches_scope(scope, of_scope) and field is not null
          and field not in (select former_name from list_renamed_fields())
    )
    select entry, coalesce(case when starts_with(actor, 'reviewer:') then (
               select name from history as claim
               where (claim.field, claim.asserted_value) = (history.field, history.asserted_value) and is_claim
                 and claim.ledger_id between coalesce(history.marker_id, 0) and history.ledger_id
               order by ledger_id desc limit 1
           ) end, name), ledger_id > coalesce(marker_id, 0)
    from history;
end;

-- The facts that the decisions of owners and reviewers on a subject give to each subject that its names now belong to.
-- An owner's write under one of those does not end the fact of another.
create function list_decided_facts(of_subject text, of_scope text) returns setof transferred_row language sql stable begin atomic
    with history as materialized (
        select (entry).*, name, coalesce(((entry).detail ->> 'basis')::reason_code, (entry).reason_code) as basis
        from list_attributed_rows(of_subject, of_scope) where is_current
    ), latest as (
        select distinct on (resolve_subject(name, of_scope), field, get_member(field, asserted_value, list_set_fields())) *
        from history
        where basis in ('PROMOTE_AUTHORITATIVE', 'PROMOTE_REVIEWED') or basis::text = 'DROP_RETRACTED' and starts_with(actor, 'owner:')
        order by resolve_subject(name, of_scope), field, get_member(field, asserted_value, list_set_fields()),
                 is_promotion(reason_code) or kind = 'demotion' desc, ledger_id desc
    )
    select name, field, asserted_value, basis, source_id, accepted_at,
           greatest(coalesce(read_time, decided_at), (
               select max(verified_at) from get_fact(of_subject, latest.field, of_scope) where value = asserted_value
           )),
           null::timestamptz, jsonb_build_object('precise_value', precise_value), ledger_id
    from latest
    where is_promotion(basis) and not exists (
        select from history as demotion
        where demotion.kind = 'demotion' and not starts_with(demotion.actor, 'owner:') and demotion.ledger_id > latest.ledger_id
          and (demotion.field, demotion.previous_value) = (latest.field, latest.asserted_value)
    );
end;

create function list_attributed_tombstones(of_subject text, of_scope text) returns setof transferred_row
language sql stable begin atomic
    select name, field, value, (entry).reason_code, (entry).source_id, (entry).accepted_at, null::timestamptz, dated,
           jsonb_build_object('retraction', nullif((entry).is_retraction, false)), ledger_id
    from tombstone join list_attributed_rows(of_subject, of_scope) on (entry).ledger_id = ledger_id
    where subject = of_subject and matches_scope(scope, of_scope);
end;

-- Queues a copy of each of `drafts`, about the subject that its `claimed_subject` belongs to.
create function copy_drafts(drafts memory_draft[]) returns void language plpgsql as $$
begin
    with copied as (
        insert into memory_draft (
            accepted_at, root_hash, subject, claimed_subject, copy_of, field, scope, value, source_id, canonical, observed_at,
            evidence, is_retraction, is_unattributed, valid_until, extractor
        )
        select accepted_at, root_hash, target, nullif(claimed_subject, target), draft_id, field, scope, value, source_id, canonical,
               coalesce(observed_at, to_json(accepted_at) #>> '{}'), evidence, is_retraction, is_unattributed, valid_until, extractor
        from unnest(drafts), resolve_subject(claimed_subject, scope) as target
        order by accepted_at, draft_id
        returning draft_id, subject, field
    )
    insert into queue (field, shard, accepted_at, is_new, draft_ids)
    select field, get_shard_id(subject), statement_timestamp(), true, array_agg(draft_id) from copied group by 1, 2;
end $$;

-- Writes each of `entries`, in order, on the subject that its `claimed_subject` belongs to.
create function write_transferred_rows(entries transferred_row[], of_scope text) returns void language plpgsql as $$
declare
    entry transferred_row;
    target text;
    fact memory_readonly;
    is_decided boolean;
    is_conflict boolean;
begin
    foreach entry in array entries loop
        target := resolve_subject(entry.claimed_subject, of_scope);
        select * into fact from get_fact(target, entry.field, of_scope, entry.value);
        is_decided := (fact.basis in ('PROMOTE_AUTHORITATIVE', 'PROMOTE_REVIEWED')) is true;
        -- The fact's promotion would have lifted this tombstone.
        continue when entry.tombstone_at is not null and fact.value = entry.value and (is_decided or fact.verified_at > entry.tombstone_at);
        is_conflict := entry.tombstone_at is null and is_decided and fact.value <> entry.value;
        if not is_conflict and (fact.value = entry.value) = (entry.tombstone_at is not null) then
            insert into ledger (kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, actor)
            select *, 'rule.transfer.v1' from build_demotion_row(fact, 'DROP_SUPPORT_LOST');
        end if;
        insert into ledger (
            kind, actor, reason_code, opens_case, subject, field, scope, source_id, accepted_at, asserted_value, previous_value,
            read_time, tombstone_at, detail
        )
        values (
            'transfer', 'rule.transfer.v1', case when is_conflict then 'NEEDS_REVIEW_CONFLICT' else entry.reason_code end,
            is_conflict, target, entry.field, of_scope, entry.source_id, entry.accepted_at, entry.value, fact.value,
            entry.verified_at, entry.tombstone_at, jsonb_strip_nulls(entry.detail || jsonb_build_object(
                'original', entry.ledger_id, 'claimed_subject', nullif(entry.claimed_subject, target),
                'basis', case when is_conflict then entry.reason_code end
            ))
        );
        perform apply_ledger(array[get_shard_id(target)], array[entry.field]);
    end loop;
end $$;

-- The `drafts`, and for each adopted fact of a subject's `fields` the draft that it never had.
create function add_adopted_drafts(drafts memory_draft[], of_subject text, of_scope text, fields text[]) returns memory_draft[]
language sql stable
return drafts || array(
    select jsonb_populate_record(null::memory_draft, to_jsonb(fact) || jsonb_build_object(
        'claimed_subject', subject, 'root_hash', 0, 'source_id', regexp_replace(source_id, '^system:', 'adoption:')
    ))
    from unnest(fields) as name, get_fact(of_subject, name, of_scope) as fact where starts_with(source_id, 'system:')
);

-- Empties each key of a subject that holds something about a name that no longer belongs to it, and writes the
-- contents again under the subjects that they belong to.
create function transfer_subject(of_subject text, of_scope text) returns void language plpgsql as $$
declare
    shards smallint[] := array[get_shard_id(of_subject)];
    is_alias boolean := resolve_subject(of_subject, of_scope) <> of_subject;
    drafts memory_draft[] := array(select list_transferable_drafts(of_subject, of_scope));
    fields text[] := array(
        select field from unnest(drafts) where resolve_subject(claimed_subject, of_scope) <> of_subject
        union
        select (entry).field from list_attributed_rows(of_subject, of_scope)
        where is_current and resolve_subject(name, of_scope) <> of_subject
        union
        select field from tombstone where is_alias and subject = of_subject and matches_scope(scope, of_scope)
    );
    facts transferred_row[];
    tombstones transferred_row[];
    pending_ids bigint[];
begin
    if fields = '{}' then
        return;
    end if;
    drafts := array(select draft from unnest(drafts) as draft where field = any (fields));
    pending_ids := array(
        select draft_id from unnest(drafts) as draft
        where not exists (select from ledger where draft_id = draft.draft_id and kind = 'evaluation' offset 0)
    );
    drafts := add_adopted_drafts(drafts, of_subject, of_scope, fields);
    facts := array(select fact from list_decided_facts(of_subject, of_scope) as fact where field = any (fields));
    tombstones := array(
        select entry from list_attributed_tombstones(of_subject, of_scope) as entry
        where field = any (fields) and resolve_subject(claimed_subject, of_scope) <> of_subject
    );

    perform dequeue_drafts(pending_ids, shards);
    delete from draft_awaiting_quorum where draft_id = any (pending_ids);
    delete from pending_read
    where subject = of_subject and matches_scope(scope, of_scope) and field || '' = any (fields) and (is_alias or cause || '' <> 'restoration');
    perform close_cases(array(select get_open_case_id(of_subject, name, of_scope) from unnest(fields) as name));
    insert into ledger (
        kind, reason_code, subject, field, scope, source_id, accepted_at, asserted_value, previous_value, draft_id, detail, actor
    )
    select *, 'rule.transfer.v1' from (
        select 'evaluation', reason_code 'DROP_SUPERSEDED', subject, field, scope, source_id, accepted_at,
               coalesce(canonical, value), null, draft_id, null::jsonb
        from unnest(drafts) where draft_id = any (pending_ids)
        union all
        select demotion.*, null, null
        from unnest(fields) as name, get_fact(of_subject, name, of_scope) as fact, build_demotion_row(fact, 'DROP_SUPPORT_LOST') as demotion
        union all
        -- A reviewer may have meant either name, so both keep the tombstone.
        select 'transfer', 'DROP_SUPPORT_LOST', of_subject, field, of_scope, source_id, accepted_at, value, null, null,
               jsonb_build_object('lifts', array[ledger_id])
        from unnest(tombstones) as entry
        where is_alias or not (select starts_with(actor, 'reviewer:') from ledger where ledger_id = entry.ledger_id)
    ) as ledger_row;
    insert into ledger (kind, actor, subject, field, scope) select 'transfer', 'rule.transfer.v1', of_subject, unnest(fields), of_scope;
    perform apply_ledger(shards, null);
    perform write_transferred_rows(tombstones || facts, of_scope);
    perform copy_drafts(drafts);
end $$;

-- Locks the store, and transfers the first `row_limit` pending subjects, which it returns.
create function transfer_subjects(row_limit integer) returns table (name text, name_scope text) language plpgsql security definer
set search_path = secondsource, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
    transfer_ids bigint[];
begin
    perform lock_store();
    transfer_ids := array(select transfer_id from pending_transfer order by 1 limit row_limit);
    update pending_transfer set is_running = true where transfer_id = transfer_ids[1];
    for name, name_scope in select subject, scope from pending_transfer where transfer_id = any (transfer_ids) order by transfer_id loop
        perform transfer_subject(name, name_scope);
        return next;
    end loop;
    delete from pending_transfer where transfer_id = any (transfer_ids);
end $$;
