-- Lookups by key, to be joined laterally. PostgreSQL inlines each, and `offset 0` keeps it an index probe
-- whatever the statistics say, so that a batch costs the same over any history.

-- Equality of scopes, in the form that an index on `left(scope, 100)` or `scope::name` supports. The body is a string
-- so that, once inlined, it takes the collation of `row_scope`, as the index does.
create function matches_scope(row_scope text, scope text) returns boolean language sql immutable parallel safe
as $$ select left(row_scope, 100) = left(scope, 100) and row_scope::name = scope::name and row_scope = scope $$;

-- The fact of a key or, if the field is a set, of each of its members.
create function get_fact(of_subject text, of_field text, of_scope text) returns setof memory_readonly
language sql stable begin atomic
    select * from memory_readonly
    where subject = of_subject and field = of_field and matches_scope(scope, of_scope)
    offset 0;
end;

-- The fact of the key that `of_value` belongs to: that member of a set, or the only fact of any other field.
create function get_fact(of_subject text, of_field text, of_scope text, of_value text) returns setof memory_readonly
language sql stable begin atomic
    select * from memory_readonly
    where subject = of_subject and field = of_field and matches_scope(scope, of_scope)
      and compute_key_digest(scope, member) in (compute_key_digest(of_scope, ''), compute_key_digest(of_scope, of_value))
    offset 0;
end;

-- The `valid_until` of the subject's last promoted statement of `of_value` that was accepted at or after `since`.
create function get_valid_until(of_subject text, of_field text, of_scope text, of_value text, since timestamptz)
returns timestamptz language plpgsql stable as $$
begin
    return (select valid_until from memory_draft where draft_id = (
        select draft_id from (select * from ledger where subject = of_subject and matches_scope(scope, of_scope) offset 0) as entry
        where field = of_field and asserted_value = of_value and reason_code = 'PROMOTE_SELF_ATTESTED' and draft_id is not null
          and accepted_at >= since
        order by ledger_id desc limit 1
    ));
end $$;

-- The open case of a key or, if the field is a set, of each of its members.
create function get_open_case_id(of_subject text, of_field text, of_scope text) returns setof bigint
language sql stable begin atomic
    select case_id from review_case
    where subject = of_subject and field = of_field and matches_scope(scope, of_scope)
      and closed_at is null and kind = 'key'
    offset 0;
end;

-- The open case of the key that `of_value` belongs to.
create function get_open_case_id(of_subject text, of_field text, of_scope text, of_value text) returns setof bigint
language sql stable begin atomic
    select case_id from review_case
    where subject = of_subject and field = of_field and matches_scope(scope, of_scope)
      and compute_key_digest(scope, member) in (compute_key_digest(of_scope, ''), compute_key_digest(of_scope, of_value))
      and closed_at is null and kind = 'key'
    offset 0;
end;

create function get_ledger_rows(ids bigint[]) returns setof ledger language sql stable begin atomic
    select * from ledger where ledger_id = any (ids) offset 0;
end;

-- The draft that has replaced `original_id` after a merge or a split. The rules ignore a draft that has one.
create function get_draft_copy(original_id bigint) returns setof bigint language sql stable begin atomic
    select draft_id from memory_draft where copy_of = original_id offset 0;
end;

-- The subject that `name` has been merged into, if it has.
create function get_alias_subject(name text, of_scope text) returns setof text language sql stable begin atomic
    select subject from subject_alias where alias = name and matches_scope(scope, of_scope) offset 0;
end;

-- The subject that `name` belongs to, both as written. A login that is bound to a scope learns of no merge in another.
create function resolve_subject(name text, of_scope text) returns text language plpgsql stable security definer
set search_path = secondsource, pg_temp set enable_seqscan = off as $$
declare
    subject text;
begin
    name := normalize_name(name);
    of_scope := normalize_scope(of_scope);
    select * into subject from get_alias_subject(name, of_scope);
    if found and starts_with(right(session_user::text, 38), '_answer_') then
        found := right(session_user::text, 30) = encode(compute_scope_digest(of_scope), 'hex');
    end if;
    return case when found then subject else name end;
end $$;

-- The parents of `child` in `lineage`, for a claim in `claim_scope`. One with a scoped and an unscoped edge appears twice.
create function get_recorded_parents(child text, claim_scope text) returns setof text language sql stable begin atomic
    (select parent_id from lineage where source_id = child and scope = '' offset 0)
    union all
    (
        select parent_id from lineage
        where claim_scope <> '' and source_id = child and scope <> '' and matches_scope(scope, claim_scope) offset 0
    );
end;

-- The same, with the name that `child` has been merged into.
create function get_parents(child text, claim_scope text) returns setof text language sql stable begin atomic
    select * from get_recorded_parents(child, claim_scope)
    union all
    (select merged_into from subject_alias where alias = child and matches_scope(scope, claim_scope) offset 0);
end;

-- Makes a lookup of `name_count` sources use a BRIN index if that is faster than a sequential scan. The planner cannot
-- estimate the cost of a Bloom summary. The caller declares `set enable_seqscan`, which restores the setting on return.
create function choose_source_lookup_plan(name_count integer) returns text language sql
return set_config('enable_seqscan', (name_count > 20)::text, true);

create function get_child_edges(parents text[]) returns setof lineage language plpgsql
set enable_seqscan = on set plan_cache_mode = force_custom_plan as $$
begin
    perform choose_source_lookup_plan(cardinality(parents));
    return query select * from lineage where parent_id = any (parents);
    return query select alias, merged_into, scope, null::bigint from subject_alias where merged_into = any (parents);
end $$;

-- Every edge above each pair of `source_ids` and `scopes`, once for each scope, nearest first. The result's `scope`
-- is the claim's, even for an unscoped edge. A cycle ends the traversal like any repeated edge.
-- PostgreSQL sizes a recursion's hash table by an estimate, up to work_mem, and clears it on every call.
create function get_ancestor_edges(source_ids text[], scopes text[])
returns table (source_id text, parent_id text, scope text)
language sql stable set work_mem = '512kB' begin atomic
    with recursive edge (source_id, parent_id, scope) as (
        select child collate "C", parent collate "C", claim_scope collate "C"
        from unnest(source_ids, scopes) as claim (child, claim_scope), get_parents(child, claim_scope) as parent
        union
        select edge.parent_id, parent, edge.scope from edge, get_parents(edge.parent_id, edge.scope) as parent
    )
    select source_id, parent_id, scope from edge;
end;

create function get_source_kind(name text) returns text language sql immutable parallel safe
return split_part(name, ':', 1);
