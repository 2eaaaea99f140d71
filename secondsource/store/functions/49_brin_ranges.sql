-- Keeps a bulk insert fast after an earlier one was rolled back.

-- Vacuum summarizes the ranges that a rollback left empty, and keeps their summaries if it truncates the table. Each
-- insert into a summarized range rewrites its Bloom filter, at twenty times the cost of the row. So before `row_count`
-- rows are inserted, this removes the summaries of the empty ranges near the table's end. A lookup reads every range
-- that has no summary, so no result changes.
create function desummarize_empty_ranges(of_index regclass, row_count integer) returns void language plpgsql as $$
declare
    pages_per_range constant integer := 32;
    of_table regclass;
    end_page bigint;
begin
    if (row_count >= 10000) is not true then
        return;
    end if;
    select indrelid, pg_relation_size(indrelid) / current_setting('block_size')::integer / pages_per_range * pages_per_range
    into of_table, end_page from pg_index where indexrelid = of_index;
    begin
        -- brin_desummarize_range would wait for a vacuum.
        execute format('lock table %s in share update exclusive mode nowait', of_table);
        execute format($query$
            select count(brin_desummarize_range($1, page)) from generate_series($2, $3, $4) as page
            where page >= 0 and not exists (
                select from %s where ctid >= ('(' || page || ',0)')::tid and ctid < ('(' || page + 1 || ',0)')::tid offset 0
            )
        $query$, of_table)
        using of_index, end_page - row_count / 128 * pages_per_range, end_page + row_count / 16, pages_per_range;
        raise sqlstate 'SS001';
    exception when lock_not_available or sqlstate 'SS001' then
        -- The rollback releases the lock, and does not restore the summaries.
        null;
    end;
end $$;
