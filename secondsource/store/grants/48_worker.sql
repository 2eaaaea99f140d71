-- A writer waits for its draft, and a worker for a writer.

grant execute on function is_draft_settled, wait_until_settled, request_reverification to {writer};
grant execute on function request_notification, list_ready_fields, list_queued_fields to {promoter};
grant execute on function get_lock_key to {auditor};
grant execute on function list_recent_passes to {promoter}, {auditor};
