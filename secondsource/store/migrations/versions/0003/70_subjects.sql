alter table memory_draft add claimed_subject text collate "C", add copy_of bigint;
alter table memory_draft alter claimed_subject set statistics 0;
alter table ledger alter claimed_subject set statistics 0;

create table subject_alias (
    alias text collate "C" not null,
    scope text collate "C" not null,
    merged_into text collate "C" not null,
    subject text collate "C" not null
);
create unique index subject_alias_one_per_scope on subject_alias (alias, left(scope, 100), compute_long_name_digest(scope));
create index subject_alias_by_target on subject_alias (merged_into, left(scope, 100));

create table pending_transfer (
    transfer_id bigint generated always as identity primary key,
    subject text collate "C" not null,
    scope text collate "C" not null,
    is_running boolean not null default false
);

create index memory_draft_copies on memory_draft (copy_of) where copy_of is not null;
create index memory_draft_by_claimed_subject on memory_draft (claimed_subject) where claimed_subject is not null;
create index ledger_by_claimed_subject on ledger (claimed_subject) where claimed_subject is not null;
create index ledger_merges on ledger (source_id) where kind in ('merge', 'split');
