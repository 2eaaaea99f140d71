-- The rules for one claim. PostgreSQL inlines each, in the set-based statements and in the single-claim path alike.
-- A rule returns a refusal cause or null. A cause is a code, which an argument may follow after a colon.

-- The scope to which the session's login is bound, or null.
create function get_bound_scope() returns text language plpgsql stable as $$
declare
    bound_scope text;
begin
    if session_user::text collate "C" !~ '_(?:writer_[0-9a-f]{30}|owner_[0-9a-f]{8}_[0-9a-f]{23})$' then
        return null;
    end if;
    -- The name ends with the scope's digest, so a missing or edited row cannot widen the login's access.
    select scope into bound_scope from login_scope
    where login = session_user
      and starts_with(encode(sha256(convert_to(scope, 'utf8')), 'hex'), split_part(login, '_', -1));
    if not found then
        raise insufficient_privilege using
            message = 'this login is not bound in this store: get its URL from `secondsource url ROLE --scope --rotate`';
    end if;
    return bound_scope;
end $$;

-- The scope in which a call acts. An empty `scope` defaults to the login's.
create function resolve_scope(scope text, bound_scope text) returns text language sql immutable parallel safe
return coalesce(nullif(normalize_scope(scope), ''), bound_scope, '');

create function get_scope_access_error(scope text, bound_scope text) returns text language sql immutable parallel safe
return case when scope <> bound_scope then 'scope_not_allowed' else get_scope_error(scope) end;

-- The rules that a claim and an owner's value share. `route` is null for a field that the policy lacks.
create function get_entry_error(
    subject text, is_plain boolean, is_erased boolean, route text, value text, scope text, bound_scope text
) returns text language sql immutable parallel safe
return coalesce(get_name_error('subject', subject, is_plain), get_scope_access_error(scope, bound_scope), case
    when route is null then 'field_unknown'
    when coalesce(value, '') = '' then 'value_empty'
    when length(value) > 4096 then 'value_too_long'
    when is_erased then 'subject_erased'
end);

-- The policy's limits on a key that is written. `subject_type` is the field's own setting.
create function get_key_error(subject text, scope text, subject_type text) returns text language sql stable parallel safe
return case
    when is_scope_required() and scope = '' then 'scope_required'
    when not starts_with(subject, subject_type || ':') then 'subject_type_not_allowed:' || subject_type
end;

create function get_valid_until_error(valid_until timestamptz, is_self_attested boolean) returns text
language sql immutable parallel safe
return case when valid_until is not null and is_self_attested is not true then 'valid_until_not_allowed' end;

-- What those rules read of each field. `offset 0` extracts it once, and not for each claim.
create function list_field_rules()
returns table (name text, route text, owners text[], subject_type text, is_self_attested boolean) language sql stable
begin atomic
    select name, route, owners, definition ->> 'subject_type', (definition -> 'self_attested')::boolean from field offset 0;
end;

-- The further rules for a claim that need no lineage.
create function get_claim_error(
    source_id text, is_plain boolean, is_erased boolean, route text, observed_at text, claim_id text, evidence text
) returns text language sql immutable parallel safe
return coalesce(get_name_error('source', source_id, is_plain), case
    when route = 'authoritative' then 'field_authoritative'
    when length(observed_at) > 512 then 'observed_at_too_long'
    when length(claim_id) > 512 then 'claim_id_too_long'
    when length(evidence) > 2000 then 'evidence_too_long'
    when is_erased then 'source_erased'
end);

-- `is_own_statement` is whether the field is `self_attested` and the source is the claim's subject.
create function get_provenance_error(route text, is_root boolean, has_parent boolean, is_own_statement boolean) returns text
language sql immutable parallel safe
return case when route = 'corroborate' and not is_root and not has_parent and is_own_statement is not true
            then 'source_has_no_parent' end;

-- A cause for each revocation or erasure of `source` that holds in `claim_scope`.
create function get_blocked_source_errors(source text, claim_scope text) returns setof text language sql stable begin atomic
    select 'source_' || reason from blocked_source
    where source_id = source and left(scope, 100) in ('', left(claim_scope, 100)) and scope in ('', claim_scope)
    offset 0;
end;

-- The draft that has used `claim` as its claim_id.
create function get_claim_draft(source text, claim_scope text, claim text) returns setof memory_draft
language sql stable begin atomic
    select * from memory_draft
    where source_id = source and digest_claim_id(scope, claim_id) = digest_claim_id(claim_scope, claim)
      and claim_id is not null
    offset 0;
end;

-- The column memory_draft.canonical.
create function compact_canonical_value(canonical_value text, value text) returns text
language sql immutable parallel safe
return nullif(nullif(left(canonical_value, 8192), ''), value);

-- Identifies a root within its scope. `scope` has no line break.
create function format_scoped_root(root text, scope text) returns text language sql immutable parallel safe
return case when scope = '' then root else scope || E'\n' || root end;

-- What a claim counts against: its root, or its writer's login if `root` is null.
create function format_account(root text, scope text) returns text language sql stable parallel safe
return format_scoped_root(coalesce(root, 'login ' || session_user), scope);

-- The column memory_draft.root_hash.
create function compute_root_hash(root text, scope text) returns integer language sql stable parallel safe
return hashtext(format_account(root, scope)) & 32767;
