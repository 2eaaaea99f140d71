-- The ledger columns that demote `fact` for `reason`. The caller adds the actor, the time, any tombstone and any read.
-- The planner inlines it, so a lateral call costs nothing and keeps the caller's row order.
create function build_demotion_row(fact memory_readonly, reason reason_code) returns table (
    kind text, reason_code reason_code, subject text, field text, scope text, source_id text, accepted_at timestamptz,
    asserted_value text, previous_value text
) language sql immutable begin atomic
    select 'demotion'::text, reason, (fact).subject, (fact).field, (fact).scope, (fact).source_id, (fact).accepted_at,
           (fact).value, (fact).value;
end;
