"""Every table of the store, with what the audit compares it against or why it is exempt.

A test fails for a table that is in neither mapping, and for a covered table that no tampering test edits.
"""

from secondsource.store.row_formats import SEALED_TABLES

COVERED_TABLES = {
    "ledger": "the seal of each row. Its `detail` gives the generated columns",
    "ledger_seal": "the chain",
    "ledger_link": "the previous link, and the saved heads",
    "unapplied": "the age of its ledger rows, and the tables that they have yet to change",
    "memory_readonly": "the key's promotions since its last demotion",
    "memory_quarantine": "the demotion or evaluation that wrote each row, and the row that released it",
    "tombstone": "the row that left it, and later promotions, requeues and reopenings",
    "review_case": "the rows that opened, joined, closed and reopened it. Its key and reason code give its kind",
    "case_row": "the rows that open a case",
    "case_resolution": "the review's rows",
    "ruling": "the review's rows, and later policy edits",
    "held_fact": "its case. The held read is not in the ledger",
    "pending_read": "the evaluation, demotion or unconfirmed approval behind it. Its schedule is not in the ledger",
    "subject_alias": "merges and splits",
    "blocked_source": "revocations, their ends, and erasures",
    "erased_subject": "erasures, and the erasures saved beside the heads",
    "policy": "the row that applied each version",
    "field": "the applied policy",
    "root_kind": "the applied policy",
    "rate_rule": "the applied policy",
    "owner_login": "the applied policy, and the owner's name within the login's name",
    "reviewer_token": "the rows that issued and revoked it",
    "acknowledgement": "the latest row for its check and system",
    "trust_field": "the field's latest trust model, and the policy",
    "queue": "the drafts that have no evaluation",
    "batch": "the drafts that have no evaluation. Its reads are not in the ledger until they are used",
    "draft_awaiting_quorum": "the drafts that have no evaluation",
    **dict.fromkeys(SEALED_TABLES, "the seal of each block"),
    "input_salt": "the seal of each block",
    "unsealed_input": "the rows that no seal covers",
}

_EXEMPT_TABLES_BY_REASON = {
    "It has no columns, and exists to be locked.": """
        budget_lock chain_lock intake_lock pipeline_lock planning_lock seal_lock totals_lock trust_lock""",
    "Its rows exist only to be locked.": "shard",
    "It is used within one transaction, whose result is sealed.": "modified_block pending_correction",
    "It holds statistics for reports and health checks, and no verdict reads it.": """
        arrival decision_change decision_total fact_change fact_total last_run partition_total pending_total
        read_batch read_total refusal_count reported_partition scope_total""",
    "It holds the state of alerts, and no verdict reads it.": "alert failing_check",
    "It counts use within a time window. An edit changes when work is done or accepted, and no verdict.": """
        budget_use rate_limit_counter""",
    "It schedules work. An edit delays or repeats that work, whose result is in the ledger.": """
        audit_checkpoint extracted_day extracted_message pending_transfer retention_checkpoint trust_inbox""",
    "It holds working state from reads, which the ledger does not record. An edit changes when a read is used, held "
    "or sent to review, and a promotion still needs a matching read.": """
        control_sample export_version incident read_window unmatched_draft""",
    "Each write checks the row against the digest in the login's name, so an edit only disables it.": "login_scope",
    "A migration wrote it, and only the admin's `forget --replay` reads it.": "normalized_digest",
    "It records what a reviewer was shown. The resolution is in the ledger.": "case_read case_view",
    "`init` maintains it, and no verdict reads it.": "alembic_version store",
    "It holds a secret that the auditor's login cannot read.": "erasure_key spot_check_key",
}
EXEMPT_TABLES = {table: reason for reason, tables in _EXEMPT_TABLES_BY_REASON.items() for table in tables.split()}
