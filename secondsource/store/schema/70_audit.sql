-- The progress of the check `ledger_intact`. A chain cursor is {position, row offset in that seal, highest ledger_id}.
create table audit_checkpoint (
    -- The chain's head, as the last check that passed saw it.
    head text,
    -- The chain cursors of the first unverified row, and of the next old row to verify again.
    new_from bigint[],
    old_from bigint[],
    -- A ledger row of the subject whose facts come next. An id, so that no subject is kept here.
    facts_from bigint,
    -- The next position of each scan in audit/scans.py.
    cursors jsonb not null default '{}'
);
-- Prevents a second row.
create unique index audit_checkpoint_single_row on audit_checkpoint ((true));
insert into audit_checkpoint default values;

-- Every stored key of the field has a draft, or an owner's write, past these ids.
create table retention_checkpoint (
    field text collate "C" primary key,
    draft_id bigint not null,
    ledger_id bigint not null
);
