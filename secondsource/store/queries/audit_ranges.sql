-- Comparisons over a range of ids or of heap pages, from `start` up to but not including `end`, and over the small
-- tables as a whole. Each returns a ledger id, which may be null, and a description of the discrepancy.
-- Like audit.sql, this calls nothing that is stored in the database.

-- The first id of `table`, or of one of its seals, from `start` on.
-- name: get_next_sealed_id
select least(
    (select min({id_column})::bigint from secondsource.{table} where {id_column} >= %(start)s::bigint),
    (select min((detail ->> 'first_id')::bigint) from secondsource.ledger
     where kind = 'seal' and detail ->> 'table' = %(table)s and (detail ->> 'first_id')::bigint >= %(start)s)
);

-- name: get_next_draft_id
select least(
    (select min(draft_id) from secondsource.memory_draft where draft_id >= %(start)s),
    (select min(draft_id) from secondsource.ledger where kind = 'evaluation' and draft_id >= %(start)s)
);

-- name: get_next_page
select page from greatest(%(start)s::bigint, 0) as page
where page < pg_relation_size(('secondsource.' || %(table)s)::regclass) / current_setting('block_size')::bigint;

-- `start` and `end` are multiples of `block_size`.
-- name: find_broken_blocks
select ledger_id, case
    when digest <> stored_digest or stored_digest is null and ledger_id is not null
    then format('sealed rows of %%s that were changed or deleted, among the ids %%s to %%s', %(table)s::text, lower(ids), upper(ids) - 1)
    else format('Row %%s of %%s was inserted with the triggers disabled, so it is forged', forged_id, %(table)s::text)
end
from generate_series(%(start)s::bigint, %(end)s::bigint - 1, %(block_size)s::bigint) as block (first_id)
left join lateral (
    select ledger_id, (detail ->> 'ids')::int8multirange as ids, detail ->> 'digest' as digest from secondsource.ledger
    where kind = 'seal' and detail ->> 'table' = %(table)s and (detail ->> 'first_id')::bigint = block.first_id
    order by ledger_id desc limit 1
) as seal on true
cross join lateral (
    select range_agg(int8range(id, id + 1)) as unsealed_ids from secondsource.unsealed_input, unnest(ids) as id
    where table_name = %(table)s and first_id = block.first_id
) as pending
cross join lateral (
    select string_agg(content, '' order by id, content) filter (where id <@ seal.ids) as contents,
           min(id) filter (where (id <@ seal.ids or id <@ unsealed_ids) is not true) as forged_id
    from ({sealed_rows}) as sealed_row
    where table_name = %(table)s and id >= block.first_id
      and id <= block.first_id + (%(block_size)s - 1)
) as stored
left join lateral (
    select encode(sha256(uuid_send(salt) || coalesce(contents, '')), 'hex') as stored_digest from secondsource.input_salt
    where table_name = %(table)s and first_id = block.first_id offset 0
) as salted on true
where forged_id is not null or ledger_id is not null and digest is distinct from stored_digest
order by block.first_id limit %(limit)s;

-- Each draft has its evaluation or is pending, and both agree with it.
-- name: draft_states
with draft as (
    select draft_id, subject, field, scope, source_id, accepted_at from secondsource.memory_draft
    where draft_id >= %(start)s and draft_id < %(end)s
), evaluation as (
    select draft_id, ledger_id, subject, field, scope, source_id, accepted_at from secondsource.ledger
    where kind = 'evaluation' and draft_id >= %(start)s and draft_id < %(end)s
), pending as (
    select * from (
        select unnest(draft_ids) as draft_id, null as subject, field, null as scope from secondsource.queue
        union all
        select unnest(draft_ids), null, null, null from secondsource.batch
        union all
        select draft_id, subject, field, scope from secondsource.draft_awaiting_quorum
    ) as listed
    where draft_id >= %(start)s and draft_id < %(end)s
), compared as (
    select draft_id, ledger_id, case
        when draft.field is null and ledger_id is not null then 'evaluated a draft that was deleted'
        when draft.field is null then 'Draft ' || draft_id || ' is pending, and was deleted'
        when draft.subject <> evaluation.subject or evaluation.subject <> '' and
             (draft.field, draft.scope, draft.source_id, draft.accepted_at)
             is distinct from (evaluation.field, evaluation.scope, evaluation.source_id, evaluation.accepted_at)
        then 'evaluated a draft that was changed afterwards'
        when ledger_id is null and pending.draft_id is null then 'Draft ' || draft_id || ' has no evaluation, and is missing from the queue'
        when ledger_id is null and (pending.subject, pending.field, pending.scope) <> (draft.subject, draft.field, draft.scope)
        then 'Draft ' || draft_id || ' is queued under another key'
    end as description
    from draft full join evaluation using (draft_id) full join pending using (draft_id)
)
select ledger_id, description from compared where description is not null order by draft_id limit %(limit)s;

-- The effects of revocations, erasures, holds and reviews still exist. The generated columns, which no digest covers,
-- agree with `detail`: the owner can drop a column's expression. The other audit queries read only `detail`.
-- name: ledger_effects
select ledger_id, description from (
    select ledger_id, case
        when cited_case_id is distinct from (detail ->> 'case_id')::bigint
          or lifted_ids is distinct from string_to_array(btrim(detail ->> 'lifts', '[]'), ', ')::bigint[]
          or precise_value is distinct from (detail ->> 'precise_value')
          or is_due is distinct from (detail ? 'due' is true)
          or is_retraction is distinct from (detail ? 'retraction' is true)
          or ends_value is distinct from (detail ? 'ends_value' is true)
          or model_version is distinct from (detail ->> 'model')::integer
          or is_leader is distinct from ((detail ->> 'leader' = draft_id::text) is true)
          or sampling_probability is distinct from (detail ->> 'chance')::float8
          or queue_rank is distinct from (detail ->> 'rank')::real
          or withdrawn_version is distinct from (detail ->> 'withdrawn')::integer
          or extractor is distinct from (detail ->> 'extractor')
          or claimed_subject is distinct from (detail ->> 'claimed_subject')
          or is_unsupported is distinct from (detail ? 'unsupported' is true)
        then 'has a column that was changed, and differs from its detail'
        when kind = 'revocation' and source_id is not null and (
            select true from secondsource.blocked_source as blocked
            where blocked.source_id = entry.source_id and reason = 'revoked' and blocked.scope in ('', entry.scope)
            union all
            select true from secondsource.ledger as ended
            where ended.subject is null and ended.kind = 'revocation_ended' and ended.source_id = entry.source_id
              and ended.ledger_id > entry.ledger_id and coalesce(ended.scope, '') in ('', entry.scope)
            limit 1
        ) is null then 'revoked a source that is no longer revoked'
        when kind = 'erasure' and detail ?| '{subject_digest, scope_digest}' and (
            select true from secondsource.erased_subject
            where (digest = decode(detail ->> 'subject_digest', 'hex') and scope_digest is null)
               or (digest = decode(detail ->> 'subject_digest', 'hex') and scope_digest = decode(detail ->> 'scope_digest', 'hex'))
               or (digest is null and scope_digest = decode(detail ->> 'scope_digest', 'hex'))
            limit 1
        ) is null then 'recorded an erasure that is missing from erased_subject'
        when kind = 'erasure' and detail ? 'alias' and (
            select true from secondsource.blocked_source where source_id = detail ->> 'alias'
            union all
            -- Erasing a whole tenant deletes its aliases.
            select true from secondsource.erased_subject
            where digest is null and scope_digest = decode(detail ->> 'scope_digest', 'hex')
            limit 1
        ) is null then 'recorded an alias that is missing from blocked_source'
        -- The admin's login may replay only a claim that was evaluated, and lift only a subject's own tombstone.
        when kind = 'replay' and subject <> '' and not (
            exists (select from secondsource.ledger where subject is null and kind = 'revocation' and ledger_id < entry.ledger_id)
            and exists (
                select from secondsource.ledger as earlier
                where earlier.subject = entry.subject and left(earlier.scope, 100) = left(entry.scope, 100)
                  and (earlier.field, earlier.scope, earlier.source_id) = (entry.field, entry.scope, entry.source_id)
                  and earlier.ledger_id < entry.ledger_id
                  and (earlier.asserted_value = entry.asserted_value or earlier.policy_version < entry.policy_version)
                  and case when entry.detail ? 'lifts'
                      then entry.reason_code = 'DROP_SOURCE_REVOKED' and earlier.detail ? 'retraction'
                           and entry.detail -> 'lifts' = jsonb_build_array(earlier.ledger_id)
                      else earlier.draft_id is not distinct from entry.draft_id and earlier.kind <> 'demotion'
                           and (earlier.detail ? 'retraction' is true) = (entry.reason_code = 'DROP_RETRACTED')
                           and entry.reason_code in ('PROMOTE_SELF_ATTESTED', 'PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD', 'DROP_RETRACTED')
                           and (earlier.reason_code = entry.reason_code or earlier.reason_code in (
                               'DROP_SUPERSEDED', 'DROP_CONFLICTS_VERIFIED', 'DROP_RETRACTED', 'DROP_TOMBSTONED'
                           ))
                  end
            )
        ) then 'replays a decision that the ledger does not hold, or follows no revocation'
        when detail ? 'original_id' and not exists (
            select from secondsource.ledger as original, lateral (
                select from secondsource.ledger
                where subject is null and kind = 'rename' and (previous_value, field) = (original.field, entry.field)
                  and ledger_id + 0 > entry.ledger_id
            ) as renamed
            where original.ledger_id = (entry.detail ->> 'original_id')::bigint
              and (to_jsonb(original) - '{ledger_id, draft_id, field, salt, detail, lifted_ids}'::text[])
                = (to_jsonb(entry.*) - '{ledger_id, draft_id, field, salt, detail, lifted_ids}'::text[])
            offset 0
        ) then 'copies a decision that the ledger does not hold, or precedes no rename'
        -- A transfer repeats a decision about the same or a merged name, or lifts the tombstone that it repeats elsewhere.
        when kind = 'transfer' and subject <> '' and reason_code is not null and not exists (
            select from secondsource.ledger as original
            where original.ledger_id = coalesce(entry.detail ->> 'original', entry.detail -> 'lifts' ->> 0)::bigint
              and original.ledger_id < entry.ledger_id and (original.subject = '' or (
                  (original.field, original.scope, original.asserted_value) = (entry.field, entry.scope, entry.asserted_value)
                  and case when entry.detail ? 'lifts' then entry.reason_code = 'DROP_SUPPORT_LOST'
                      else coalesce(original.detail ->> 'basis', original.reason_code::text)
                           = coalesce(entry.detail ->> 'basis', entry.reason_code::text) end
                  and (original.subject = entry.subject or exists (
                      select from secondsource.ledger as merged
                      where merged.subject in (original.subject, entry.subject) and merged.kind = 'merge' offset 0
                  ))
              ))
            offset 0
        ) then 'transfers a decision that the ledger does not hold, or follows no merge'
        -- A ruling that was undone has no effect left.
        when kind = 'review' and subject <> '' and (
            select true from secondsource.ledger as undo
            where undo.subject = entry.subject and left(undo.scope, 100) = left(entry.scope, 100) and undo.kind = 'reopening'
              and undo.detail -> 'case_id' = entry.detail -> 'case_id' and undo.ledger_id > entry.ledger_id
            limit 1
        ) then null
        when kind in ('hold', 'review') and detail ? 'case_id' and (
            select entry.kind = 'hold' or closed_at is not null from secondsource.review_case
            where case_id = (detail ->> 'case_id')::bigint
        ) is not true then 'belongs to a case that was deleted or reopened'
        when kind = 'hold' and (
            select (opened.system, opened.field, opened.reason_code) = (entry.system, '', entry.reason_code)
            from secondsource.review_case as opened where case_id = (detail ->> 'case_id')::bigint
        ) is not true then 'opened a case whose system, kind or reason code was changed'
        when kind = 'review' and detail ? 'case_id' and (
            select actor = 'reviewer:' || reviewer and resolved_at = decided_at and case
                when reason_code in ('PROMOTE_REVIEWED', 'PROMOTE_SELF_ATTESTED', 'DROP_RETRACTED', 'DROP_SUPERSEDED') then outcome = 'approved'
                else subject <> '' or outcome = 'rejected'
            end
            from secondsource.case_resolution where case_id = (detail ->> 'case_id')::bigint
        ) is not true then 'resolved a case whose resolution was deleted or changed'
    end as description
    from secondsource.ledger as entry
    where ledger_id >= %(start)s and ledger_id < %(end)s
    offset 0
) as compared
where description is not null order by 1 limit %(limit)s;

-- name: blocked_source
select null::bigint, 'A row of blocked_source has no revocation or erasure behind it' from secondsource.blocked_source as blocked
where ctid >= format('(%%s,0)', %(start)s::bigint)::tid and ctid < format('(%%s,0)', %(end)s::bigint)::tid and case reason
    when 'erased' then source_id !~ '^erased:subject$|:erased-[0-9a-f]{32}$'
    else source_id !~ ':erased-[0-9a-f]{32}$' and (
        select kind = 'revocation' from secondsource.ledger
        where subject is null and kind in ('revocation', 'revocation_ended') and source_id = blocked.source_id
          and coalesce(scope, '') = blocked.scope
        order by ledger_id + 0 desc limit 1
    ) is not true
end
limit 1;

-- name: erased_subject
select null::bigint, 'A row of erased_subject has no erasure behind it' from secondsource.erased_subject
where ctid >= format('(%%s,0)', %(start)s::bigint)::tid and ctid < format('(%%s,0)', %(end)s::bigint)::tid and (
    select true from secondsource.ledger
    where kind = 'erasure' and coalesce(detail ->> 'subject_digest', detail ->> 'scope_digest') = encode(coalesce(digest, scope_digest), 'hex')
      and (detail ->> 'subject_digest', detail ->> 'scope_digest')
          is not distinct from (encode(digest, 'hex'), encode(scope_digest, 'hex'))
    limit 1
) is null
limit 1;

-- The keyed comparison and `ledger_effects` compare a case's key and reason code with the ledger.
-- name: review_case
select null::bigint, 'The kind of case ' || case_id || ' was changed' from secondsource.review_case
where ctid >= format('(%%s,0)', %(start)s::bigint)::tid and ctid < format('(%%s,0)', %(end)s::bigint)::tid
  and kind is distinct from case
    when subject <> '' then 'key'
    when field <> '' then 'erased'
    when reason_code = 'NEEDS_REVIEW_MASS_DEMOTION' then 'hold'
    when reason_code = 'NEEDS_REVIEW_CHECKER_ERROR' then 'outage'
    else 'reverted_export'
end
order by case_id limit %(limit)s;

-- Rows of the tables whose size depends on the configuration, and not on the traffic.
-- name: find_setting_discrepancies
with token_event as (
    select ledger_id, kind, (detail ->> 'token_id')::integer as token_id, detail - 'erased_by' as recorded
    from secondsource.ledger where subject is null and kind in ('token_issued', 'token_revoked')
), latest_acknowledgement as (
    select distinct on (1, 2) detail ->> 'check' as check_name, nullif(system, '') collate "default" as system,
           (detail ->> 'until')::timestamptz as until, ledger_id
    from secondsource.ledger where subject is null and kind = 'acknowledgement' order by 1, 2, ledger_id desc
)
select null::bigint, 'Reviewer token ' || token_id || ' differs from the ledger'
from secondsource.reviewer_token as token full join token_event using (token_id) group by token_id
having not coalesce(bool_and(to_jsonb(token) @> recorded) and bool_or(kind = 'token_issued')
                    and bool_or(kind = 'token_revoked') = bool_or(revoked_at is not null), false)
union all
(select null, 'An acknowledgement differs from the ledger'
 from latest_acknowledgement as expected full join secondsource.acknowledgement as stored using (check_name, until, ledger_id)
 where expected.ledger_id is null or stored.ledger_id is null or expected.system is distinct from nullif(stored.system, '') limit 1)
union all
select null, 'The trust model in force for ' || field || ' is not its latest, or has another max_false_rate'
from secondsource.trust_field as trusted
where version is distinct from (select version from secondsource.trust_model where field = trusted.field order by fitted_at desc, version desc limit 1)
   or not exists (select from secondsource.policy where (document -> 'fields' -> field ->> 'max_false_rate')::float8 = max_false_rate)
union all
select null, 'The row of blocked_source that stands for every erased parent is missing'
where not exists (select from secondsource.blocked_source where source_id = 'erased:subject' and scope = '');

-- A name is the two digests in hex, joined by a hyphen. An erasure in every scope, or of a whole scope, covers narrower ones.
-- name: count_missing_erasures
with stored as (
    select coalesce(encode(digest, 'hex'), '') || '-' || coalesce(encode(scope_digest, 'hex'), '') as name
    from secondsource.erased_subject
)
select count(*) from unnest(%(names)s::text[]) as saved
where not exists (select from stored where name = saved)
  and not exists (select from stored where name = split_part(saved, '-', 1) || '-')
  and not exists (select from stored where name = '-' || split_part(saved, '-', 2));

-- name: get_enforced_policy
select (select document from secondsource.policy order by version desc limit 1),
       (select coalesce(jsonb_object_agg(name, to_jsonb(field) - 'name'), '{}') from secondsource.field),
       array(select kind from secondsource.root_kind),
       (select coalesce(jsonb_agg(jsonb_build_array(applies_to, array[allowed, extract(epoch from period)])), '[]') from secondsource.rate_rule),
       (select coalesce(jsonb_object_agg(login, owner), '{}') from secondsource.owner_login),
       (select role_prefix from secondsource.store),
       array(select rolname::text from pg_roles, secondsource.store where starts_with(rolname, role_prefix || '_owner_'));
