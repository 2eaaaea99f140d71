-- The message for each refusal cause, and the counts that `report` shows.

create function describe_rate_limit(rule_name text) returns text language sql stable begin atomic
    select format(
        'the source, or a root that it came from, is over its rate limit of %s per %s: '
        'send the claim later, or raise `%s` in [sources]',
        allowed,
        case period
            when '1 second' then 'second' when '1 minute' then 'minute' when '1 hour' then 'hour' when '1 day' then 'day'
            else period::text
        end,
        case when applies_to is null then 'rate_limit' else 'rate_limits' end
    )
    from rate_rule where applies_to is not distinct from rule_name;
end;

create function describe_refusal(cause text) returns text language sql stable
return case split_part(cause, ':', 1)
    when 'field_unknown' then 'the field is not in the policy: declare it in [fields], or correct its name'
    when 'field_authoritative' then
        'only its owners write this field, whose `route` is authoritative: use Owner, or `ingest --owner`'
    when 'field_not_owned' then 'the field does not list this login among its owners: add the owner to its `owners`'
    when 'max_members' then 'the set already has `max_members` members: clear one, or raise `max_members` of the field'
    when 'fact_not_found' then 'the key has no fact, so there is nothing to clear'
    when 'value_not_served' then 'that value is not a fact of the key, so nothing was cleared'
    when 'value_empty' then 'the value is empty'
    when 'value_too_long' then 'the value is over 4,096 characters: record a shorter one'
    when 'observed_at_too_long' then 'observed_at is over 512 characters: give a date and time'
    when 'claim_id_too_long' then 'the claim_id is over 512 characters: use a shorter id, or a digest of it'
    when 'evidence_too_long' then 'the evidence is over 2,000 characters: quote a shorter passage'
    when 'claim_id_reused' then 'the source has used this claim_id for another claim: give each claim its own'
    when 'scope_not_allowed' then
        'this login is bound to another scope: omit the scope, or use a URL that was made with that `--scope`'
    when 'scope_required' then 'the scope is empty, and `require_scope` is set in [sources]: name a scope'
    when 'subject_type_not_allowed' then
        format('the field has `subject_type` %1$s: write the subject as %1$s:id', substring(cause from ':(.*)'))
    when 'valid_until_not_allowed' then 'valid_until applies only to a `self_attested` field: omit it'
    when 'subject_erased' then 'the subject has been erased, and its name cannot be recorded again'
    when 'merge_not_allowed' then 'this login may not merge subjects: add the owner to `owners` in [subjects]'
    when 'merge_cycle' then 'the merge would form a cycle: the subject is the alias, or has been merged into it'
    when 'alias_merged' then 'the alias is already merged into another subject: `secondsource subjects split` ends that'
    when 'source_erased' then 'the source, or one that it came from, has been erased'
    when 'source_revoked' then 'the source, or one that it came from, has been revoked'
    when 'source_has_no_parent' then
        'the source is no root and has no parent, so it can corroborate nothing: '
        'name where it came from in parent_source_id, or add its kind to `root_kinds` in [sources]'
    when 'too_many_parents' then 'the source has over 10,000 parents: name fewer, or group them under other sources'
    when 'rate_limit' then describe_rate_limit(substring(cause from ':(.*)'))
    else describe_name_error(cause)
end;

-- Counts one refusal for each pair of `fields` and `causes`. The name of an unknown field is content, and is not kept.
create function add_refusal_counts(fields text[], causes text[]) returns void language plpgsql as $$
declare
    current_hour timestamptz := date_trunc('hour', clock_timestamp(), 'UTC');
    total record;
    row_id tid;
begin
    for total in
        select field.name as field, split_part(cause, ':', 1) as cause, count(*) as claim_count
        from unnest(fields, causes) as refusal (name, cause) left join field using (name) group by 1, 2
    loop
        -- A row that another transaction holds is skipped, so a counter has one row for each concurrent writer.
        -- The update is a separate statement, whose snapshot includes the row version that was locked.
        select ctid into row_id from refusal_count
        where hour = current_hour and field is not distinct from total.field and cause = total.cause
        limit 1 for update skip locked;
        if found then
            update refusal_count set claim_count = claim_count + total.claim_count where ctid = row_id;
        else
            insert into refusal_count (hour, field, cause, claim_count)
            values (current_hour, total.field, total.cause, total.claim_count);
        end if;
    end loop;
end $$;

-- Counts the claims that a client refused without sending them.
create function record_client_refusals(fields text[], causes text[]) returns void language plpgsql security definer
set search_path = secondsource, pg_temp as $$
begin
    if not causes <@ array['value_invalid', 'unreadable'] or cardinality(fields) <> cardinality(causes) then
        raise invalid_parameter_value using message = 'each field needs a cause: value_invalid or unreadable';
    end if;
    perform add_refusal_counts(fields, causes);
end $$;

-- Counts the refusals at `claim_numbers` of a call with `fields`, and returns their messages.
create function record_refusals(fields text[], claim_numbers integer[], causes text[])
returns table (claim_number integer, reason text) language plpgsql as $$
begin
    if claim_numbers = '{}' then
        return;
    end if;
    perform add_refusal_counts(array_agg(field), array_agg(cause))
    from unnest(claim_numbers, causes) as refusal (ordinal, cause)
    left join unnest(fields) with ordinality as claim (field, ordinal) using (ordinal);

    return query
    with description as materialized (
        select cause, describe_refusal(cause) as message from (select distinct unnest(causes) as cause) as distinct_cause
    )
    select ordinal, message from unnest(claim_numbers, causes) as refusal (ordinal, cause) join description using (cause);
end $$;
