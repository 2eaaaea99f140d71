-- Every ledger row is sealed, and chained, by the transaction that writes it.

-- The text whose SHA-256 is the digest of `entry`, if the time zone is UTC and the date style is ISO.
create function format_ledger_row(entry ledger) returns text language sql stable
return (select {ledger_row_text} from (select (entry).*) as expanded);

-- The two settings fix the format of a row's timestamps, on which its digest depends.
create function seal_rows() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set timezone = 'UTC' set datestyle = 'ISO' set work_mem = '64MB' as $$
declare
    correction_id bigint;
begin
    -- Any order will do, provided that both aggregates use the same one.
    with summary as (
        select array_agg(ledger_id) as ids, string_agg(sha256(convert_to({ledger_row_text}, 'utf8')), '') as digests,
               min(ledger_id) filter (where kind in ('erasure', 'lineage')) as first_correction_id
        from inserted
    ), sealed as (
        insert into ledger_seal (written_by, ledger_ids, row_digests, digest)
        select session_user, ids, digests, sha256(digests || convert_to(session_user, 'utf8')) from summary
        where ids is not null
    )
    select first_correction_id into correction_id from summary;
    if correction_id is not null then
        insert into pending_correction values (correction_id);
    end if;

    insert into unapplied (shard, field, demotions, promotions, others)
    select get_shard_id(subject), field,
           coalesce(array_agg(ledger_id) filter (where kind = 'demotion'), '{}'),
           coalesce(array_agg(ledger_id) filter (where is_promotion(reason_code)), '{}'),
           coalesce(array_agg(ledger_id) filter (where kind <> 'demotion' and not is_promotion(reason_code)), '{}')
    from inserted
    where reason_code is not null and has_subject(subject) and (
        is_promotion(reason_code) or kind in ('demotion', 'reverification')
        or quarantines or opens_case or tombstone_at is not null or lifted_ids is not null
    )
    group by 1, 2;

    if session_user = (select role_prefix || '_promoter' from store) and exists (
        select from inserted
        where not starts_with(actor, 'rule.') or kind in ('reopening', 'replay', 'transfer', 'merge', 'split')
           or reason_code in ('PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE')
    ) and (select is_running from pending_transfer order by transfer_id limit 1) is not true then
        raise insufficient_privilege using message = 'the promoter cannot decide in the name of a person or an owner';
    end if;
    return null;
end $$;

create trigger seal_rows after insert on ledger referencing new table as inserted
for each statement execute function seal_rows();

create function append_seal_to_chain() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp as $$
declare
    head ledger_link;
begin
    lock table chain_lock in exclusive mode;
    select * into head from ledger_link order by position desc limit 1;
    insert into ledger_link
    values (coalesce(head.position, 0) + 1, new.seal_id, sha256(coalesce(head.link, '') || new.digest));
    return null;
end $$;

-- Deferred, so that writers queue for the chain only while they commit.
create constraint trigger append_seal_to_chain after insert on ledger_seal deferrable initially deferred
for each row execute function append_seal_to_chain();

-- Grants stop the other roles. This guards against an accidental change by the admin.
create function refuse_change() returns trigger language plpgsql as $$
begin
    if tg_op = 'UPDATE' and current_setting('secondsource.erasing', true) = 'on' then
        return null;
    end if;
    raise insufficient_privilege using message = format('%s is append-only', tg_table_name);
end $$;

create trigger append_only before update or delete or truncate on ledger execute function refuse_change();
create trigger append_only before update or delete or truncate on ledger_seal execute function refuse_change();
create trigger append_only before update or delete or truncate on ledger_link execute function refuse_change();
create trigger append_only before update or delete or truncate on memory_draft execute function refuse_change();
