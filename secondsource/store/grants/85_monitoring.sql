-- The promoter maintains the totals through merge_totals, runs the checks and sends the alerts. Only admin acknowledges.

grant execute on function truncate_to_hour, get_read_age_buckets, count_reads_in_change, is_compared_verdict
to {promoter}, {auditor};
grant execute on function list_selected_facts to {auditor};
grant execute on function merge_totals to {promoter};
grant select on
    decisions_by_hour, decisions_over_scopes, reads_by_hour, facts_by_hour, pending_by_day, arrivals_by_hour, decision_change, read_total,
    acknowledgement, refusal_count
to {promoter};
grant select on partition_total to {promoter};
grant select, insert, update, delete
on read_batch, pending_total, last_run, failing_check, alert, reported_partition to {promoter};
grant execute on function count_drafts_by_source, list_revocations, list_source_facts to {auditor};
