-- Systems' budgets. Call these outside any transaction, so that a run which dies during a read has still paid.

-- Returns the id of the row of budget_use that was charged, or null if the budget has no room. A null `max_count`
-- always has room. The charges within a thousandth of `period` share a row, dated by the last, so that a worker's many
-- small reads leave few rows to sum.
create function spend_budget(of_system text, for_job text, key_count integer, max_count bigint, period interval)
returns bigint language plpgsql security definer set search_path = secondsource, pg_temp as $$
declare
    charged_use_id bigint;
begin
    lock table budget_lock in exclusive mode;
    if max_count < key_count + (
        select coalesce(sum(keys), 0) from budget_use where system = of_system and used_at > statement_timestamp() - period
    ) then
        return null;
    end if;
    update budget_use set keys = keys + key_count, used_at = clock_timestamp() where use_id = (
        select max(use_id + 0) from budget_use
        where system = of_system and job = for_job and used_at >= date_bin(period / 1000, statement_timestamp(), 'epoch')
    )
    returning use_id into charged_use_id;
    if not found then
        insert into budget_use (system, job, keys) values (of_system, for_job, key_count) returning use_id into charged_use_id;
    end if;
    return charged_use_id;
end $$;

-- Returns the part of a charge that was not read.
create function refund_budget(of_use_id bigint, key_count integer) returns void language sql security definer
set search_path = secondsource, pg_temp begin atomic
    update budget_use set keys = keys - key_count where use_id = of_use_id and key_count between 0 and keys;
end;
