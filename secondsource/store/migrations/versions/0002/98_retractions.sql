alter table memory_draft add column is_retraction boolean;
alter table tombstone add column is_retraction boolean not null default false;
