-- What the verifier reads. Its search path is pg_catalog alone, so it calls no function that the database's owner
-- could have replaced.

-- name: configure_transaction
set transaction isolation level repeatable read, read only;
set local search_path = pg_catalog, pg_temp; set local timezone = 'UTC'; set local datestyle = 'ISO';
set local bytea_output = 'hex'; set local jit = off; set local work_mem = '64MB';

-- Statistics lag behind a large run, so the plans must not depend on them.
-- name: force_hash_joins
select set_config('enable_nestloop', 'off', true), set_config('enable_seqscan', %(allow_sequential_scans)s::text, true);

-- Tables that could return other rows to the verifier than to other logins.
-- name: find_hidden_tables
select name from unnest(%(tables)s::text[]) as name
left join pg_class as class on relname = name and relnamespace = 'secondsource'::regnamespace
where relkind is distinct from 'r' or (row_security_active(class.oid) and (
    select (bool_and(polpermissive) and bool_or(pg_get_expr(polqual, polrelid) = 'true')) is not true
    from pg_policy where polrelid = class.oid and polcmd in ('r', '*') and exists (
        select from unnest(polroles) as role where case when role = 0 then true else pg_has_role(role, 'usage') end
    )
));

-- name: list_seal_sizes
select position, coalesce((select octet_length(row_digests) / 32 from secondsource.ledger_seal where seal_id = link.seal_id), 0)
from secondsource.ledger_link as link where position >= %(first_position)s order by position limit %(limit)s;

-- A chunk's row texts are joined by NUL, and are null outside the requested range.
-- name: stream_seal_chunks
copy (
    select position, link, written_by, ids[row_offset + 1 : row_offset + %(chunk_rows)s],
           substring(row_digests from row_offset * 32 + 1 for %(chunk_rows)s * 32), case
        when (position, row_offset) >= (%(start_position)s, %(start_offset)s)
         and (position, row_offset) < (%(end_position)s, %(end_offset)s) then (
            select string_agg(coalesce((
                select convert_to({ledger_row_text}, 'utf8') from secondsource.ledger where ledger_id = id limit 1
            ), ''), '\x00')
            from unnest(ids[row_offset + 1 : row_offset + %(chunk_rows)s]) as id
        ) end
    from (
        select * from secondsource.ledger_link
        where position >= %(start_position)s and (position, 0) < (%(end_position)s, %(end_offset)s)
        order by position offset 0
    ) as link
    left join lateral (
        -- The concatenation detoasts the array once for all of its chunks.
        select written_by, row_digests, ledger_ids || '{}'::bigint[] as ids
        from secondsource.ledger_seal where seal_id = link.seal_id limit 1
    ) as seal on true
    cross join generate_series(0, greatest(cardinality(ids), octet_length(row_digests) / 32, 1) - 1, %(chunk_rows)s) as row_offset
) to stdout (format binary);

-- name: get_row_texts
select convert_to({ledger_row_text}, 'utf8') from secondsource.ledger where ledger_id = any (%(ledger_ids)s::bigint[]);

-- The set difference is computed only if the counts differ.
-- name: find_unsealed_ids
with stored as not materialized (
    select ledger_id from secondsource.ledger where ledger_id > %(after_id)s and ledger_id <= %(last_id)s
), sealed as not materialized (
    select ledger_id from (
        select unnest(ledger_ids) as ledger_id from secondsource.ledger_link join secondsource.ledger_seal using (seal_id)
        where position between %(first_position)s and %(last_position)s
          and ledger_ids[1] <= %(last_id)s and ledger_ids[cardinality(ledger_ids)] > %(after_id)s
    ) as listed
    where ledger_id > %(after_id)s and ledger_id <= %(last_id)s
)
select unnest(case when (select count(*) from stored) <> (select count(*) from sealed) then array(
    select * from stored except all select * from sealed order by 1 limit %(limit)s
) end);

-- A key has a fact exactly when it has promotions after its last demotion, and the fact's columns come from those rows.
-- A field that has ever been a set is compared value by value. Before it was one, a promotion could change a fact's
-- canonical form with no demotion. Such a row ends the old form, and the fact keeps columns from the rows of that form.
-- name: find_fact_discrepancies
with set_fields as (
    select array(
        select distinct unnest(key || array(
            select field from secondsource.ledger where subject is null and kind = 'rename' and previous_value = key
        ))
        from secondsource.policy, jsonb_each(document -> 'fields') where value ->> 'cardinality' = 'many'
    ) as past,
    array(select name::text from secondsource.field where definition ->> 'cardinality' = 'many') as present
), applied as not materialized (
    select *, case when field = any ((select past from set_fields)::text[]) then asserted_value else '' end as compared_member,
           reason_code = 'PROMOTE_SELF_ATTESTED'
           or draft_id is null and reason_code in ('PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD') as sets_end
    from secondsource.ledger
    where subject > '' and (%(start)s::text is null or subject >= %(start)s) and (%(end)s::text is null or subject < %(end)s)
      and field <> all (array(select previous_value from secondsource.ledger where subject is null and kind = 'rename'))
      and not exists (
          select from (select unnest(demotions || promotions) as id from secondsource.unapplied) as pending where id = ledger_id
      )
), last_demotion as (
    select subject, field, scope, case when compared_member = '' then '' else previous_value end as compared_member,
           max(ledger_id) as demotion_id
    from applied
    where kind = 'demotion' or compared_member not in ('', previous_value) and starts_with(reason_code::text, 'PROMOTE_')
    group by 1, 2, 3, 4
), promotion as (
    select subject, field, scope, compared_member, previous_value, ledger_id, asserted_value, source_id, reason_code, decided_at, kind,
           detail ->> 'precise_value' as promoted_precise_value, detail ? 'due' as is_due,
           sets_end, case when sets_end then (
               select valid_until from secondsource.memory_draft where draft_id = coalesce(applied.draft_id, (
                   select draft_id from secondsource.ledger as earlier
                   where (earlier.subject, earlier.field, earlier.scope, earlier.asserted_value)
                       = (applied.subject, applied.field, applied.scope, applied.asserted_value)
                     and earlier.reason_code = 'PROMOTE_SELF_ATTESTED' and earlier.accepted_at >= applied.accepted_at
                     and earlier.draft_id is not null and earlier.ledger_id < applied.ledger_id
                   order by earlier.ledger_id + 0 desc limit 1
               ))
           ) end as stated_until,
           coalesce(accepted_at, decided_at) as accepted_at, coalesce(read_time, decided_at) as verified_at, demotion_id,
           compared_member not in ('', previous_value) and not exists (
               select from secondsource.ledger as demotion
               where (demotion.subject, demotion.field, demotion.scope) = (applied.subject, applied.field, applied.scope)
                 and demotion.kind = 'demotion' and demotion.previous_value = applied.previous_value
                 and demotion.decided_at = applied.decided_at offset 0
           ) as changes_form
    from applied left join last_demotion using (subject, field, scope, compared_member)
    where starts_with(reason_code::text, 'PROMOTE_') and ledger_id > coalesce(demotion_id, 0)
), fact as (
    select ctid as tuple_id, *, case when field = any ((select past from set_fields)::text[]) then value else '' end as compared_member
    from secondsource.memory_readonly
    where (%(start)s::text is null or subject >= %(start)s) and (%(end)s::text is null or subject < %(end)s)
), compared as (
    select subject, field, scope, coalesce(min(promotion.ledger_id), min(fact.ledger_id)) as ledger_id, case
        when count(tuple_id) = 0 then 'deleted'
        when count(promotion.ledger_id) = 0 then 'inserted'
        when min(tuple_id) <> max(tuple_id) then 'duplicated'
        when bool_or(promotion.ledger_id = fact.ledger_id and asserted_value = value) is not true
          or max(promotion.ledger_id) filter (where asserted_value = value) < max(promotion.ledger_id) then 'value'
        when bool_or(member <> case when field = any ((select present from set_fields)::text[]) then value else '' end)
        then 'member'
        when bool_or(changes_form and kind <> 'restoration') then null
        when bool_or(promotion.source_id = fact.source_id) is not true then 'source_id'
        when bool_or(promotion.accepted_at = fact.accepted_at) is not true then 'accepted_at'
        when bool_or(promotion.ledger_id = verified_by and promotion.verified_at = fact.verified_at) is not true then 'verified_at'
        when bool_or(served_from between decided_at - interval '1 minute' and clock_timestamp() + interval '1 minute') is not true
        then 'served_from'
        when bool_or(reason_code = basis) is not true then 'basis'
        when case
            when bool_or(sets_end and basis in ('PROMOTE_SELF_ATTESTED', 'PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD'))
            then max(promotion.ledger_id) filter (where sets_end) is distinct from
                 max(promotion.ledger_id) filter (where sets_end and valid_until is not distinct from stated_until)
            else count(valid_until) > 0
        end then 'valid_until'
        when bool_or(promotion.ledger_id >= fact.ledger_id and promoted_precise_value is not null and precise_value is null)
          or bool_or(precise_value is null or precise_value = promoted_precise_value) is not true then 'precise_value'
        -- A policy edit also adds such a read, with no row for the key, so only a deleted one can be detected.
        when max(promotion.ledger_id) filter (where is_due and not exists (
            select from secondsource.pending_read as pending
            where (pending.subject, pending.field, pending.scope, pending.member) = (fact.subject, fact.field, fact.scope, fact.member)
              and cause = 'unconfirmed' offset 0
        )) = max(promotion.ledger_id) then 'unconfirmed'
        when max(last_read_at) > clock_timestamp() + interval '1 minute' then 'last_read_at'
        -- The admin's login may restore only a value that the key's last demotion removed as invalid.
        when bool_or(kind = 'restoration' and not exists (
            select from secondsource.ledger as demotion
            where demotion.ledger_id = demotion_id and demotion.reason_code = 'DROP_INVALID'
              and demotion.previous_value = promotion.asserted_value offset 0
        ) and (compared_member = '' or not exists (
            -- A member returns in its new canonical form.
            select from secondsource.ledger as demotion
            where (demotion.subject, demotion.field, demotion.scope) = (promotion.subject, promotion.field, promotion.scope)
              and demotion.reason_code = 'DROP_INVALID' and demotion.kind = 'demotion'
              and demotion.previous_value = promotion.previous_value and demotion.ledger_id < promotion.ledger_id offset 0
        ))) then 'restored'
    end as difference
    from promotion full join fact using (subject, field, scope, compared_member) group by 1, 2, 3, compared_member
)
select ledger_id, difference, subject, field, scope from compared where difference is not null order by 1 limit %(limit)s;

-- name: find_policy_discrepancies
select min(ledger_id), coalesce(version, policy_version) from secondsource.policy
full join (select * from secondsource.ledger where subject is null and kind = 'policy') as entry on policy_version = version
group by 2 having count(*) > 1 or bool_or(document is distinct from detail -> 'policy') order by 2 limit %(limit)s;

-- A row's age is read from the ledger, where it is sealed.
-- name: count_unapplied_rows
select coalesce(sum(cardinality(ids)), 0), min(ids[1]) filter (where not exists (
    select from secondsource.ledger where ledger_id = (select min(id) from unnest(ids) as id) and decided_at > now() - %(timeout)s
))
from (select demotions || promotions || others as ids from secondsource.unapplied offset 0) as pending where ids <> '{}';

-- name: find_next_subject
select ledger_id, subject from secondsource.ledger where subject > (
    select subject from secondsource.ledger where subject > '' and subject >= coalesce(%(start)s, '')
    order by subject offset %(row_count)s limit 1
)
order by subject limit 1;

-- name: save_checkpoint
update secondsource.audit_checkpoint
set head = %(head)s, new_from = %(new_from)s, old_from = %(old_from)s, facts_from = %(facts_from)s, cursors = %(cursors)s;
