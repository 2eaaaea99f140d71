-- Earned trust: the re-evaluation of open cases, the order of the queue, and the values of votes.

alter table trust_vote add column value_hash bigint;

alter table trust_field add column reevaluated_version integer not null default 0, add column reevaluated_at timestamptz;

create index ledger_trust_decisions on ledger (field, decided_at, hashint8(draft_id))
where detail ->> 'leader' = draft_id::text;

alter table review_case add column queue_rank real not null default 0;
update review_case set queue_rank = 1 - random()
where closed_at is null and kind = 'key' and not high_impact and field in (select field from trust_field)
  and reason_code::text in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_CONFLICT');
drop index review_case_queue;
create index review_case_queue on review_case ((not high_impact and kind = 'key'), queue_rank, case_id) where closed_at is null;

-- The stored models stay readable, and the next run refits them to the stored examples.
insert into trust_inbox (field) select field from trust_field;
