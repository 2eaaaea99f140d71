alter table memory_draft add column is_unattributed boolean;
