-- Seals of the tables that cannot be derived from the ledger. See functions/11_input_seals.sql.

-- Rows of the sealed tables that no run has sealed yet. They commit with their entry here, so none can be skipped.
create table unsealed_input (table_name text not null, first_id bigint not null, ids bigint[] not null);
create index unsealed_input_by_block on unsealed_input (table_name, first_id);
alter table unsealed_input alter ids set storage external;

-- The salt of each block's latest seal. It is replaced with the seal, so an earlier digest cannot confirm a guess.
create table input_salt (
    table_name text,
    first_id bigint,
    salt uuid not null default gen_random_uuid(),
    primary key (table_name, first_id)
);

-- Blocks in which a transaction has updated or deleted rows, and whether they matched their seals beforehand.
create table modified_block (
    transaction_id xid8,
    table_name text,
    first_id bigint,
    was_intact boolean not null,
    primary key (transaction_id, table_name, first_id)
);

-- Erasures and lineage corrections of uncommitted transactions. A deferred trigger consumes them.
create table pending_correction (ledger_id bigint not null);

create table seal_lock ();

create index lineage_by_id on lineage (edge_id);

-- The audit's lookups of ledger rows that are not decisions.
create index ledger_input_seals on ledger ((detail ->> 'table'), ((detail ->> 'first_id')::bigint), ledger_id)
where kind = 'seal';
create index ledger_erasures on ledger (coalesce(detail ->> 'subject_digest', detail ->> 'scope_digest'))
where kind = 'erasure';
create index ledger_admin_actions on ledger (kind, source_id) where subject is null;
