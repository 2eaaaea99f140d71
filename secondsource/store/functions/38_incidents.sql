-- The end of an incident, whether its system has recovered, a reviewer has approved it or the policy has changed.

-- Ends the incidents of `of_system` and `of_kind` on `field_names` ('' for the whole system) that opened before
-- `opened_before`. Their case closes with the last of them, and the rechecks of their fields start afresh.
create function end_incidents(of_system text, of_kind text, field_names text[], opened_before timestamptz) returns void
language plpgsql as $$
declare
    open_case_id bigint;
    ended incident;
begin
    select case_id into open_case_id from review_case
    where kind <> 'key' and closed_at is null and system = of_system and kind = of_kind for update;
    for ended in
        delete from incident
        where system = of_system and kind = of_kind and coalesce(field, '') = any (field_names) and opened_at < opened_before
        returning *
    loop
        perform restart_backoff(
            array(select name from field where system = of_system and name = coalesce(ended.field, name)), '{recheck,restoration}'
        );
        update control_sample set hold_ended_at = clock_timestamp() where of_kind = 'hold' and field = ended.field;
        -- An approval deletes its held facts as it carries them out.
        if of_kind = 'hold' and ended.is_approved is not true then
            delete from held_fact where field = ended.field;
        end if;
    end loop;
    if exists (select from incident where case_id = open_case_id) then
        return;
    elsif of_kind = 'outage' then
        -- It needed no person, so the ledger has no row of its case.
        update review_case set closed_at = clock_timestamp() where case_id = open_case_id;
    elsif open_case_id is not null then
        perform close_cases(array[open_case_id]);
    end if;
end $$;
