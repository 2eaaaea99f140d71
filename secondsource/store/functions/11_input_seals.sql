-- Seals the tables of row_formats.SEALED_TABLES into the ledger.
--
-- A block is a range of ids that starts at first_id. Its latest ledger row of kind `seal` lists the ids that it covers,
-- and a salted digest of those rows. A block is resealed only if it matches that row, so no seal hides an earlier edit.

-- record_send writes text in the client's encoding.
create function compute_block_digest(of_table text, ids int8multirange, salt uuid) returns text language plpgsql stable
set client_encoding = 'UTF8' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
    return (
        select encode(sha256(uuid_send(salt) || coalesce(string_agg(content, '' order by id, content), '')), 'hex')
        from ({sealed_rows}) as sealed_row
        where table_name = of_table and id >= lower(ids) and id < upper(ids) and id <@ ids
    );
end $$;

-- The ranges of the distinct `ids`. Most statements insert consecutive ids, which need no range for each.
create function build_id_ranges(ids bigint[]) returns int8multirange language sql immutable
return (
    select case when max(id) - min(id) + 1 = count(*) then int8multirange(int8range(min(id), max(id) + 1))
                else (select range_agg(int8range(id, id + 1)) from unnest(ids) as id) end
    from unnest(ids) as id
);

create function get_block_seal(of_table text, first_id bigint) returns table (ids int8multirange, digest text)
language sql stable begin atomic
    select (detail ->> 'ids')::int8multirange, detail ->> 'digest' from ledger
    where kind = 'seal' and detail ->> 'table' = of_table and (detail ->> 'first_id')::bigint = first_id
    order by ledger_id desc limit 1;
end;

-- True for a block that has no seal yet.
create function is_block_intact(of_table text, of_first_id bigint) returns boolean language plpgsql stable
set enable_seqscan = off as $$
begin
    return not exists (
        select from get_block_seal(of_table, of_first_id) as seal
        where seal.digest is distinct from compute_block_digest(of_table, seal.ids, (
            select salt from input_salt where table_name = of_table and first_id = of_first_id
        ))
    );
end $$;

-- Seals these distinct blocks as they are now, with their unsealed rows. The caller holds seal_lock, and has verified them.
create function write_block_seals(table_names text[], first_ids bigint[], cause_id bigint) returns void
language plpgsql set enable_seqscan = off as $$
begin
    with block as (
        insert into input_salt (table_name, first_id) select * from unnest(table_names, first_ids)
        on conflict (table_name, first_id) do update set salt = excluded.salt
        returning *
    ), consumed as (
        delete from unsealed_input where (table_name, first_id) in (select * from unnest(table_names, first_ids))
        returning *
    ), added as (
        select table_name, first_id, range_agg(build_id_ranges(ids)) as ids from consumed group by 1, 2
    ), covered as materialized (
        select table_name, first_id, salt, coalesce(seal.ids, '{}') + coalesce(added.ids, '{}') as ids
        from block left join added using (table_name, first_id)
        left join lateral get_block_seal(table_name, first_id) as seal on true
    )
    insert into ledger (kind, actor, subject, detail)
    select 'seal', 'rule.seal.v1', '', jsonb_strip_nulls(jsonb_build_object(
        'table', table_name, 'first_id', first_id, 'ids', ids::text, 'cause', cause_id,
        'digest', compute_block_digest(table_name, ids, salt)
    ))
    from covered order by table_name, first_id;
end $$;

-- Seals the committed new rows of `of_table`, or of every table if it is null. Returns the number of blocks.
create function seal_new_inputs(of_table text default null) returns integer language plpgsql security definer
set search_path = secondsource, pg_temp set jit = off set work_mem = '64MB' as $$
declare
    table_names text[];
    first_ids bigint[];
begin
    if not exists (select from unsealed_input) then
        return 0;
    end if;
    perform acquire_pipeline_lock();
    lock table seal_lock in exclusive mode;
    select array_agg(table_name), array_agg(first_id) into table_names, first_ids
    from (
        select distinct table_name, first_id from unsealed_input where table_name = coalesce(of_table, table_name) offset 0
    ) as block
    where is_block_intact(table_name, first_id);
    perform write_block_seals(table_names, first_ids, null);
    return coalesce(cardinality(first_ids), 0);
end $$;

-- Verifies a block before this transaction first changes it. The arguments are the id column and the block size.
create function record_modified_block() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set jit = off as $$
declare
    block_id bigint := (to_jsonb(old) ->> tg_argv[0])::bigint & -tg_argv[1]::bigint;
    of_table text collate "default" := tg_table_name;
begin
    if not exists (
        select from modified_block
        where transaction_id = pg_current_xact_id() and table_name = of_table and first_id = block_id
    ) then
        lock table seal_lock in exclusive mode;
        insert into modified_block values (pg_current_xact_id(), of_table, block_id, is_block_intact(of_table, block_id));
    end if;
    return coalesce(new, old);
end $$;

-- Runs when an erasure or a lineage correction commits. Any other transaction leaves its modified blocks failing.
create function reseal_modified_blocks() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp set jit = off as $$
declare
    table_names text[];
    first_ids bigint[];
begin
    delete from pending_correction;
    if not found then
        return null;
    end if;
    with consumed as (delete from modified_block where transaction_id = pg_current_xact_id() returning *),
    -- A block that was already damaged keeps its seal, which must not confirm a guess at an erased value.
    salt_removed as (
        delete from input_salt where (table_name, first_id) in (select table_name, first_id from consumed where not was_intact)
    )
    select array_agg(table_name), array_agg(first_id) into table_names, first_ids from consumed where was_intact;
    perform write_block_seals(table_names, first_ids, new.ledger_id);
    perform seal_new_inputs('lineage');
    return null;
end $$;

create constraint trigger reseal_modified_blocks after insert on pending_correction deferrable initially deferred
for each row execute function reseal_modified_blocks();

-- Each table gets its own insert function, whose plan is cached: dynamic SQL would be planned for every claim.
do $do$
declare
    sealed record;
begin
    for sealed in {sealed_tables} loop
        execute format($sql$
            create function record_unsealed_%1$s() returns trigger language plpgsql security definer
            set search_path = secondsource, pg_temp set enable_sort = off set jit = off as $$
            begin
                insert into unsealed_input (table_name, first_id, ids)
                select %1$L, %2$I & -%3$s, array_agg(%2$I) from inserted group by 2;
                return null;
            end $$;

            create trigger record_unsealed after insert on %1$I referencing new table as inserted
            for each statement execute function record_unsealed_%1$s();

            create trigger record_modified_block before update or delete on %1$I
            for each row execute function record_modified_block(%2$L, %3$s);
        $sql$, sealed.table_name, sealed.id_column, sealed.block_size);
    end loop;
end $do$;
