-- Which names have been erased. The store keeps only keyed digests of erased names and scopes.

-- HMAC-SHA-256 of `name`. The pads are the columns of secondsource_secrets.erasure_key.
create function compute_keyed_digest(name text, inner_pad bytea, outer_pad bytea) returns bytea language sql stable
return sha256(outer_pad || sha256(inner_pad || convert_to(name, 'utf8')));

create function compute_erasure_digest(name text) returns bytea language sql stable
return (select compute_keyed_digest(name, inner_pad, outer_pad) from secondsource_secrets.erasure_key);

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
        where digest = compute_keyed_digest(name, key.inner_pad, key.outer_pad)
          and (scope_digest is null or scope_digest = compute_keyed_digest(scope, key.inner_pad, key.outer_pad))
        limit 1
    ));
end $$;
