-- Counts of each system's latest passes, for holds and for the checks on reads.

-- name: add_counts
insert into read_window (system, field, metric, planned_at, total, hit_count)
select %(system)s, field, %(metric)s, %(planned_at)s, total, hit_count
from unnest(%(fields)s::text[], %(totals)s::integer[], %(hit_counts)s::integer[]) as counts (field, total, hit_count);

-- name: get_pass_counts
select field, sum(total), sum(hit_count) from read_window
where system = %(system)s and metric = %(metric)s and planned_at <= coalesce(%(until)s, timestamptz 'infinity')
group by field, planned_at order by field, planned_at desc;

-- A pass is needed while the newer ones hold less than the sample, or while a batch that is older awaits its verdict.
-- name: delete_old_passes
delete from read_window where ctid = any (array(
    select row_id from (
        -- A frame with `exclude group` would be summed afresh for each row, and a worker leaves hundreds of passes.
        select ctid as row_id, metric,
               sum(total) over (partition by system, field, metric order by planned_at desc)
               - sum(total) over (partition by system, field, metric, planned_at) as newer_total
        from read_window where planned_at < (select coalesce(min(planned_at), 'infinity') from batch)
    ) as pass
    where newer_total >= case metric when 'match' then %(match_sample)s else %(hold_sample)s end
));

-- name: replace_low_match_fields
with recovered as (
    delete from low_match_rate where system = %(system)s and field <> all (%(fields)s::text[]) returning field
), failing as (
    insert into low_match_rate select %(system)s, unnest(%(fields)s::text[]) on conflict do nothing
)
select array(select field from recovered);

-- name: add_read_statistics
insert into read_batch (system, planned_at, reads, unusable, dated, stale, stopped)
values (%(system)s, %(planned_at)s, %(read_count)s, %(invalid_count)s, %(dated_count)s, %(stale_count)s, %(is_stopped)s);

-- name: mark_system_resumed
update read_batch set resumed = true where system = %(system)s and stopped and not resumed;

-- name: count_guessed_drafts
select system, field, sum(decisions)::bigint from decisions_over_scopes
where hour >= truncate_to_hour(now() - interval '1 day') and reason_code = 'NEEDS_REVIEW_TOO_MANY_VALUES'
group by system, field order by system, field;
