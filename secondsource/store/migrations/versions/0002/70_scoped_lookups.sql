alter table reviewer_token add column scope text collate "C";

drop index lineage_by_source;
create index lineage_unscoped_by_source on lineage using hash (source_id) where scope = '';
create index lineage_scoped_by_source on lineage (source_id, left(scope, 100)) where scope <> '';

drop index ledger_by_subject, memory_draft_by_subject, memory_quarantine_by_subject, tombstone_by_subject,
    waiting_by_subject, review_case_by_subject, held_fact_by_subject, ruling_by_subject;
create index ledger_by_subject on ledger (subject, left(scope, 100));
create index memory_draft_by_subject on memory_draft (subject, left(scope, 100));
create index memory_quarantine_by_subject on memory_quarantine (subject, left(scope, 100));
create index tombstone_by_subject on tombstone (subject, left(scope, 100));
create index waiting_by_subject on waiting (subject, left(scope, 100));
create index review_case_by_subject on review_case (subject, left(scope, 100));
create index held_fact_by_subject on held_fact (subject, left(scope, 100));
create index ruling_by_subject on ruling (subject, left(scope, 100));
