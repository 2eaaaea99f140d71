-- The promoter maintains pending reads, samples and export versions. A reviewer's second read needs the export's status.

grant select, insert, update, delete on pending_read, control_sample, unmatched_draft, read_window, export_version to {promoter};
grant select on pending_read, unmatched_draft, export_version, budget_use to {reviewer};
grant execute on function restart_backoff, end_incidents, record_unchanged_facts, close_cases, get_lock_key to {promoter};
grant execute on function list_waiting_reads, list_selected_facts, list_filtered_facts, is_unread_since to {promoter};
grant execute on function list_due_reads, is_kept to {promoter}, {auditor};
grant execute on function get_pending_reads to {promoter}, {reviewer}, {auditor};
grant execute on function refund_budget to {promoter}, {reviewer};
