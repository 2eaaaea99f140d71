-- Rate limits. A root has a window in each scope, which opens with its first claim and lasts for its rule's period.
-- A claim with no root has a null root, and counts against its login.

create function compute_rate_account(root text, scope text, hash_seed bigint) returns bigint language sql stable
return hashtextextended(format_account(root, scope), hash_seed);

-- The key of `root`'s row in rate_limit_counter.
create function get_rate_account(root text, scope text) returns bigint language sql stable
return compute_rate_account(root, scope, (select hash_seed from store));

-- The most specific of `rule_names` for `root`: its own, its kind's, or null for the default rule.
create function select_rate_rule(root text, rule_names text[]) returns text language sql immutable parallel safe
return case when root = any (rule_names) then root
            when get_source_kind(root) = any (rule_names) then get_source_kind(root) end;

create function get_used_count(stored rate_limit_counter, call_time timestamptz) returns bigint
language sql immutable parallel safe
return case when stored.window_ends > call_time then stored.used else 0 end;

create function compute_window_end(stored rate_limit_counter, new_window_end timestamptz, call_time timestamptz)
returns timestamptz language sql immutable parallel safe
return case when stored.window_ends > call_time then least(stored.window_ends, new_window_end) else new_window_end end;

-- Charges each of `claim_numbers` to the root and scope with the same index, in the order of the claims.
-- Returns the claims that are over a limit, which are charged nothing, with the causes.
create function apply_rate_limits(
    claim_numbers integer[], roots text[], scopes text[], out refused_numbers integer[], out causes text[]
) language plpgsql as $$
declare
    seed bigint := (select hash_seed from store);
    call_time timestamptz := clock_timestamp();
    rule_names text[];
    limits bigint[];
    new_window_ends timestamptz[];
    full_accounts bigint[];
    excess_counts bigint[];
    remaining_counts bigint[];
    claim record;
    account_index integer;
begin
    refused_numbers := '{}';
    causes := '{}';
    select array_agg(applies_to), array_agg(allowed), array_agg(call_time + period)
    into rule_names, limits, new_window_ends from rate_rule;
    with demand as (
        select account, count(*) as claim_count, min(rule_index) as rule_index from (
            select compute_rate_account(root, scope, seed) as account,
                   array_position(rule_names, select_rate_rule(root, rule_names)) as rule_index
            from (select unnest(roots) collate "C" as root, unnest(scopes) collate "C" as scope) as charge
            where array_remove(limits, null) <> '{}'
            order by 1
        ) as sorted
        group by account
    ), charged as (
        -- In the order of the accounts, so that concurrent calls cannot deadlock.
        insert into rate_limit_counter as stored (account, window_ends, allowed, used)
        select account, new_window_ends[rule_index], limits[rule_index], claim_count
        from demand where limits[rule_index] is not null
        order by 1
        on conflict (account) do update set
            used = excluded.used + get_used_count(stored, call_time),
            window_ends = compute_window_end(stored, excluded.window_ends, call_time),
            allowed = excluded.allowed
        returning account, used - allowed as excess_count
    )
    select array_agg(account), array_agg(excess_count) into full_accounts, excess_counts
    from charged where excess_count > 0;
    if full_accounts is null then
        return;
    end if;

    -- Claim by claim, because a claim that one root refuses must not use up another's limit.
    for claim in
        with charge as (
            select ordinal, account.index::integer, select_rate_rule(root, rule_names) as rule_name
            from unnest(claim_numbers, roots, scopes) as charge (ordinal, root, scope)
            join unnest(full_accounts) with ordinality as account (id, index)
              on account.id = compute_rate_account(root, scope, seed)
        )
        select ordinal, array_agg(index) as account_indexes, array_agg(rule_name) as account_rules,
               case when ordinal = (select min(ordinal) from charge) then array(
                   select count(*) - excess_counts[index] from charge group by index order by index
               ) end as initial_counts
        from charge group by ordinal order by ordinal
    loop
        if claim.initial_counts is not null then
            remaining_counts := claim.initial_counts;
        end if;
        for index in 1..cardinality(claim.account_indexes) loop
            if remaining_counts[claim.account_indexes[index]] <= 0 then
                refused_numbers := array_append(refused_numbers, claim.ordinal);
                causes := array_append(causes, concat_ws(':', 'rate_limit', claim.account_rules[index]));
                exit;
            end if;
        end loop;
        continue when refused_numbers[cardinality(refused_numbers)] = claim.ordinal;
        foreach account_index in array claim.account_indexes loop
            remaining_counts[account_index] := remaining_counts[account_index] - 1;
        end loop;
    end loop;

    -- Refunds the refused claims. A window that only they opened is closed again.
    insert into rate_limit_counter as stored (account, window_ends, allowed, used)
    select account, call_time, 0, claim_count
    from (
        select compute_rate_account(root, scope, seed) as account, count(*) as claim_count
        from unnest(claim_numbers, roots, scopes) as charge (ordinal, root, scope)
        join unnest(refused_numbers) as ordinal using (ordinal)
        group by 1
    ) as refund
    where (select window_ends > call_time from rate_limit_counter where account = refund.account)
    on conflict (account) do update set
        used = greatest(stored.used - excluded.used, 0),
        window_ends = case when stored.used > excluded.used then stored.window_ends else call_time end;
end $$;

-- Deletes the expired counters among `row_limit` in the order of their accounts, from `start_account` and wrapping
-- around. It skips a counter that a writer has locked.
create function delete_expired_counters(
    start_account bigint, row_limit integer, out deleted_count integer, out last_account bigint
) language plpgsql security definer
set search_path = secondsource, pg_temp set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
    accounts bigint[] := array(
        (select account from rate_limit_counter where account >= start_account order by account limit row_limit)
        union all
        (select account from rate_limit_counter where account < start_account order by account limit row_limit)
        limit row_limit
    );
begin
    delete from rate_limit_counter where account = any (array(
        select account from rate_limit_counter where account = any (accounts) and window_ends <= now()
        for update skip locked
    ));
    get diagnostics deleted_count = row_count;
    last_account := accounts[cardinality(accounts)];
end $$;
