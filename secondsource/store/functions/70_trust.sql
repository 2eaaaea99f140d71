-- Earned trust: the queue of settled cases, the training lock, the spot check secret, and erasure.

-- Only the verdicts of reviewers and owners are training labels. Automatic promotions are not.
create function is_human_verdict(code reason_code) returns boolean language sql immutable parallel safe
return code in ('PROMOTE_REVIEWED', 'DROP_REVIEWED', 'PROMOTE_AUTHORITATIVE');

-- Whether the ledger row with `cited_case_id` and `decided_at` belongs to a ruling that was undone, or to the reopening itself.
create function is_undone_ruling(cited_case_id bigint, decided_at timestamptz) returns boolean
language sql stable security definer set search_path = secondsource, pg_temp set enable_seqscan = off
return cited_case_id is not null and not exists (
    select from case_resolution where case_id = cited_case_id and resolved_at = decided_at
);

-- Whether the draft of `evaluation` was promoted by it, or later as a track record or a confirmed reading closed its case.
create function is_draft_promoted(evaluation ledger) returns boolean language sql stable
return case when (evaluation).reason_code in ('NEEDS_REVIEW_UNPROVEN', 'NEEDS_REVIEW_CONFLICT', 'NEEDS_REVIEW_SPOT_CHECK') then exists (
    select from ledger
    where subject = (evaluation).subject and matches_scope(scope, (evaluation).scope) and draft_id = (evaluation).draft_id
      and reason_code in ('PROMOTE_TRACK_RECORD', 'PROMOTE_SELF_ATTESTED') and not is_undone_ruling(cited_case_id, decided_at)
    offset 0
) else is_promotion((evaluation).reason_code) end;

-- A queue, since a cursor over the ledger would skip rows that commit late.
create function enqueue_trust_examples() returns trigger language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    if exists (select from trust_field) then
        insert into trust_inbox (field, ledger_id)
        select field, ledger_id from new_rows where is_human_verdict(reason_code) and field in (select field from trust_field);
    end if;
    return null;
end $$;

create trigger enqueue_trust_examples after insert on ledger referencing new table as new_rows
for each statement execute function enqueue_trust_examples();

-- Serializes training runs.
create function acquire_training_lock() returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    perform acquire_pipeline_lock();
    lock table trust_lock in exclusive mode;
end $$;

create function get_spot_check_secret() returns bytea language sql stable security definer
set search_path = secondsource, pg_temp
return (select secret from secondsource_secrets.spot_check_key);

-- Deletes the examples of `ledger_ids`, and enqueues a refit of their fields.
create function forget_trust_examples(ledger_ids bigint[]) returns void language plpgsql
set search_path = secondsource, pg_temp as $$
begin
    delete from trust_inbox where ledger_id = any (ledger_ids);
    delete from trust_vote where ledger_id = any (ledger_ids);
    with deleted_example as (delete from trust_example where ledger_id = any (ledger_ids) returning field)
    insert into trust_inbox (field) select distinct field from deleted_example join trust_field using (field);
end $$;
