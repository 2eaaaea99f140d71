-- Extractors' track records are derived from these rows.
create index ledger_by_extractor on ledger (extractor, kind, decided_at) where extractor is not null;
create index memory_draft_extracted on memory_draft (accepted_at) where extractor is not null;

-- The progress of the asset `extractions`. These tables hold no name and no text of a message.

create table extracted_message (
    -- A digest of the message's scope and id.
    digest uuid primary key,
    fields text[] not null,
    attempt_count integer not null default 1
);

create table extracted_day (
    day date primary key,
    -- The policy's path or query, once the schedule need not read the day from it again.
    completed_source text,
    totals jsonb not null
);
