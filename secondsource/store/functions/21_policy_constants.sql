-- Functions whose bodies hold settings of the policy as constants. They are replaced whenever a policy is applied, so
-- their callers read no table. The first two are all that the answering path learns of the policy.

create function define_policy_constants() returns void language plpgsql set search_path = secondsource, pg_temp as $$
begin
    -- The type of each field that is not `text`, by name.
    execute format(
        'create or replace function get_field_types() returns jsonb language sql stable parallel safe return %L::jsonb',
        (select jsonb_object_agg(name, definition -> 'type') from field where definition ->> 'type' <> 'text')
    );
    -- Whether a fact is past its `valid_until`, or its field's `expires_after`.
    execute format(
        'create or replace function is_expired(field text, verified_at timestamptz, valid_until timestamptz) '
        'returns boolean language sql stable parallel safe return (valid_until <= statement_timestamp() %s) is true',
        (
            select 'or case field ' || string_agg(
                format('when %L then statement_timestamp() - verified_at > interval %L', name, max_age), ' '
            ) || ' end'
            from field, jsonb_extract_path_text(definition, 'expires_after') as max_age where max_age <> 'never'
        )
    );
    execute format(
        'create or replace function is_scope_required() returns boolean language sql stable parallel safe return %L::boolean',
        (select document #> '{sources,require_scope}' from policy order by version desc limit 1)
    );
end $$;

select define_policy_constants();

create function redefine_policy_constants() returns trigger language plpgsql as $$
begin
    perform secondsource.define_policy_constants();
    return null;
end $$;

create trigger redefine_policy_constants after insert or update or delete on field
for each statement execute function redefine_policy_constants();
