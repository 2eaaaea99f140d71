-- Standard names for internal tables, columns and indexes.

alter table closed_source rename to blocked_source;
alter table rate_use rename to rate_limit_counter;
alter table case_showing rename to case_view;
alter table pipeline_gate rename to pipeline_lock;
alter table intake_gate rename to intake_lock;
alter table planning_gate rename to planning_lock;
alter table budget_gate rename to budget_lock;
alter table chain_gate rename to chain_lock;
alter table trust_gate rename to trust_lock;
alter table seal_gate rename to seal_lock;
alter table totals_gate rename to totals_lock;
alter table worksheet rename to batch;
alter table waiting rename to draft_awaiting_quorum;

alter table batch rename column sheet_id to batch_id;
alter table queue rename column wakes_after to newer_than;
alter table draft_awaiting_quorum rename column looked_at to checked_at;
alter table memory_readonly rename column asked_at to last_read_at;
alter table memory_draft rename column turn to root_hash;

alter index closed_source_one_per_scope rename to blocked_source_one_per_scope;
alter index queue_awake rename to queue_ready;
alter index queue_asleep rename to queue_deferred;
alter index waiting_by_subject rename to draft_awaiting_quorum_by_subject;
alter index waiting_by_age rename to draft_awaiting_quorum_by_age;
alter index waiting_for_a_root rename to draft_awaiting_quorum_without_root;
alter index store_is_one rename to store_single_row;
alter index audit_checkpoint_is_one rename to audit_checkpoint_single_row;
alter index worksheet_pkey rename to batch_pkey;
alter index waiting_pkey rename to draft_awaiting_quorum_pkey;
alter index rate_use_pkey rename to rate_limit_counter_pkey;
alter index case_showing_pkey rename to case_view_pkey;

alter sequence worksheet_sheet_id_seq rename to batch_batch_id_seq;
alter table batch rename constraint worksheet_job_check to batch_job_check;
alter table blocked_source rename constraint closed_source_why_check to blocked_source_why_check;
alter function policy_in_force rename to get_policy_version;
alter function digest_if_long rename to compute_long_name_digest;
