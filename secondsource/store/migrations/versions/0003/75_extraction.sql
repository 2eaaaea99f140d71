alter table memory_draft add extractor text collate "C";
alter table ledger add extractor text collate "C" generated always as (detail ->> 'extractor') stored;
create index ledger_by_extractor on ledger (extractor, kind, decided_at) where extractor is not null;
create index memory_draft_extracted on memory_draft (accepted_at) where extractor is not null;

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
