-- Which names have been erased. The store keeps only keyed digests of erased names and scopes.

-- HMAC-SHA-256 of `name`. The pads are the columns of secondsource_secrets.erasure_key.
create function compute_keyed_digest(name text, inner_pad bytea, outer_pad bytea) returns bytea language sql stable
return sha256(outer_pad || sha256(inner_pad || convert_to(name, 'utf8')));

create function compute_erasure_digest(name text) returns bytea language sql stable
return (select compute_keyed_digest(name, inner_pad, outer_pad) from secondsource_secrets.erasure_key);

-- An alias of `name` is this prefix and a suffix. Names that differ only in case share the digest in the prefix.
create function compute_alias_prefix(name text) returns text language sql stable
return get_source_kind(name) || ':erased-' || left(encode(compute_erasure_digest(
    'alias ' || normalize(replace(translate(convert_to_lower_case(name), 'ςſµ', 'σsμ'), 'ß', 'ss'), nfc)
), 'hex'), 16);

-- For each alias among `names`, the one that stands for all its case variants there: a name that is no alias, if any.
-- A match confirms a guess at an erased name, so a login that writes no verdicts gets none.
create function match_aliases(names text[]) returns table (alias text, variant text) language sql stable security definer
set search_path = secondsource, pg_temp begin atomic
    select name, variant from (
        select name, prefix, first_value(name) over (
            partition by coalesce(prefix, compute_alias_prefix(name)) order by prefix nulls first, name
        ) as variant
        from unnest(names) as name, substring(name from '^[^:]+:erased-[0-9a-f]{16}') as prefix
    ) as matched
    where prefix is not null and has_table_privilege(session_user, 'secondsource.ledger', 'insert');
end;

-- Replaces each unscoped name that a tenant has erased, and that no scope holds now, with an alias. Its suffix is the
-- name's digest, so it counts as erased in the same scopes.
create function alias_erased_names(names text[], scopes text[]) returns text[] language plpgsql stable as $$
begin
    return array(
        select case
            when scope <> '' or (select true from erased_subject where digest = name_digest limit 1) is null then name
            when exists (select from get_scopes_holding(name)) then name
            else compute_alias_prefix(name) || encode(name_digest, 'hex')
        end
        from unnest(names, scopes) as input (name, scope), compute_erasure_digest(name) as name_digest
    );
end $$;

-- The distinct pairs, among `names` and `scopes` by position, whose name is erased in that scope or in every scope, or
-- whose whole scope is erased. A null or missing scope is read as ''. Names are compared exactly as they are passed.
create function get_erased_names(names text[], scopes text[]) returns table (name text, scope text)
language plpgsql stable as $$
#variable_conflict use_column
declare
    key secondsource_secrets.erasure_key;
    erased_scopes text[] := '{}';
begin
    if not exists (select from erased_subject) then
        return;
    end if;
    select * into key from secondsource_secrets.erasure_key;
    if exists (select from erased_subject where digest is null) then
        erased_scopes := array(
            select scope from (select distinct unnest(scopes) as scope) as input
            where (select true from erased_subject
                   where digest is null and scope_digest = compute_keyed_digest(scope, key.inner_pad, key.outer_pad))
        );
    end if;
    return query
    select name, scope
    from (select distinct name, coalesce(scope, '') as scope from unnest(names, scopes) as pair (name, scope)) as input
    where name is not null and (scope = any (erased_scopes) or (
        select true from erased_subject
        where digest = coalesce(
            case when length(name) > 80 then decode(substring(name from ':erased-[0-9a-f]{16}([0-9a-f]{64})$'), 'hex') end,
            compute_keyed_digest(name, key.inner_pad, key.outer_pad)
        )
          and (scope_digest is null or scope_digest = compute_keyed_digest(scope, key.inner_pad, key.outer_pad))
        limit 1
    ));
end $$;
