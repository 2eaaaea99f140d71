-- Names that have been merged into another subject. A merge holds in its own scope alone, also if that is ''.

create table subject_alias (
    alias text collate "C" not null,
    scope text collate "C" not null,
    merged_into text collate "C" not null,
    -- The end of the chain of merges from `alias`.
    subject text collate "C" not null
);
create unique index subject_alias_one_per_scope on subject_alias (alias, left(scope, 100), compute_long_name_digest(scope));
create index subject_alias_by_target on subject_alias (merged_into, left(scope, 100));

-- The names that a merge or a split has changed, and whose drafts and facts the next pass transfers.
create table pending_transfer (
    transfer_id bigint generated always as identity primary key,
    subject text collate "C" not null,
    scope text collate "C" not null,
    -- True only within the transaction of `transfer_subjects`.
    is_running boolean not null default false
);

create index memory_draft_copies on memory_draft (copy_of) where copy_of is not null;
-- `forget` finds a name under the other subjects that it has been merged with.
create index memory_draft_by_claimed_subject on memory_draft (claimed_subject) where claimed_subject is not null;
create index ledger_by_claimed_subject on ledger (claimed_subject) where claimed_subject is not null;
create index ledger_merges on ledger (source_id) where kind in ('merge', 'split');
