-- Counts of each system's latest passes, for the checks on reads.

-- name: add_statistics
with matches as (
    insert into read_window (system, field, planned_at, total, hit_count)
    select %(system)s, field, %(planned_at)s, total, hit_count
    from unnest(%(fields)s::text[], %(totals)s::integer[], %(hit_counts)s::integer[]) as counts (field, total, hit_count)
)
insert into read_batch (system, planned_at, reads, unusable, dated, stale, stopped)
values (%(system)s, %(planned_at)s, %(read_count)s, %(invalid_count)s, %(dated_count)s, %(stale_count)s, %(is_stopped)s);

-- name: get_match_counts
select field, sum(total), sum(hit_count) from read_window where system = %s
group by field, planned_at order by field, planned_at desc;

-- A pass is needed while the newer ones hold less than the sample.
-- name: delete_old_passes
delete from read_window where ctid = any (array(
    select row_id from (
        -- A frame with `exclude group` would be summed afresh for each row, and a worker leaves hundreds of passes.
        select ctid as row_id, sum(total) over (partition by system, field order by planned_at desc)
                               - sum(total) over (partition by system, field, planned_at) as newer_total
        from read_window
    ) as pass
    where newer_total >= %s
));

-- name: count_guessed_drafts
select system, field, sum(decisions)::bigint from decisions_over_scopes
where hour >= truncate_to_hour(now() - interval '1 day') and reason_code = 'NEEDS_REVIEW_TOO_MANY_VALUES'
group by system, field order by system, field;
