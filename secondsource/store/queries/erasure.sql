-- `forget`, its export and replay, and `retain_for`. A null subject means every subject, and a null scope every scope.

-- name: is_erased_only_in_some_scopes
select coalesce(bool_and(scope_digest is not null), false) from erased_subject
where digest = compute_erasure_digest(%(subject)s);

-- Tables whose planner statistics quote the subject or one of its values. In a large table, a value that many rows
-- share says nothing of one subject, and would only be sampled again. For a whole scope, every table with a subject
-- or a source.
-- name: get_tables_with_quoting_statistics
with erased_text as materialized (
    select unnest(array[scope, value, canonical, claim_id, observed_at]) as text from memory_draft
    where subject = %(subject)s and is_in_scope(scope, %(scope)s)
    union
    select unnest(array[scope, asserted_value, observed_value]) from ledger
    where subject = %(subject)s and is_in_scope(scope, %(scope)s)
    union
    select %(subject)s
    except select ''
)
select distinct coalesce(indrelid, oid)::regclass::text from pg_stats
join pg_class on relname = tablename and relnamespace = 'secondsource'::regnamespace
left join pg_index on indexrelid = oid
where schemaname = 'secondsource' and (
    %(subject)s::text is null and attname in ('subject', 'source_id', 'root', 'document')
    or exists (
        select from unnest(histogram_bounds::text::text[] || most_common_elems::text::text[]) as sample
        where sample collate "C" in (select text from erased_text) offset 0
    )
    or exists (
        select from unnest(most_common_vals::text::text[], most_common_freqs) as common (value, share)
        where value collate "C" in (select text from erased_text)
          and (value = %(subject)s or reltuples < 100000 or share < 0.001) offset 0
    )
    -- A policy's document, for example.
    or (reltuples < 100000 and strpos(concat(histogram_bounds, most_common_vals), %(subject)s) > 0)
);

-- `pattern` is a regular expression. A row with no subject, such as an acknowledgement, is about a system.
-- Each table has one scan with a plain filter, which PostgreSQL can run in parallel. Every name has a colon, and a
-- search for one excludes most rows at a fraction of the pattern's cost. `case` keeps that order of evaluation.
-- name: find_mentions
with candidate as materialized (
    select subject, field, scope, null::bigint as ledger_id, value, evidence, null as note from memory_draft
    where case when strpos(value, ':') > 0 or evidence is not null then concat_ws(' ', value, evidence) end ~* %(pattern)s
    union all
    select nullif(subject, ''), nullif(field, ''), coalesce(scope, ''), ledger_id,
           concat_ws(' ', asserted_value, observed_value, previous_value), null,
           concat_ws(' ', detail ->> 'note', detail ->> 'reason')
    from ledger
    where case
        when strpos(asserted_value, ':') > 0 or strpos(observed_value, ':') > 0 or strpos(previous_value, ':') > 0
          or detail ?| array['note', 'reason']
        then concat_ws(' ', asserted_value, observed_value, previous_value, detail ->> 'note', detail ->> 'reason')
    end ~* %(pattern)s
)
select subject, field, scope, found_in, min(ledger_id) filter (where found_in = 'note')
from candidate, lateral (values ('value', value), ('evidence', evidence), ('note', note)) as text (found_in, content)
where content ~* %(pattern)s and subject is distinct from %(subject)s
  and (is_in_scope(scope, %(scope)s) or subject is null and scope = '')
group by 1, 2, 3, 4 order by 1, 2, 3, 4;

-- Each given erasure that the store lacks, with the stored name and scope that its digests match. A digest from
-- before names were normalized also yields an erasure of the normalized name.
-- name: resolve_missing_erasures
with missing as (
    select * from unnest(%(subject_digests)s::bytea[], %(scope_digests)s::bytea[]) as input (digest, scope_digest)
    except select digest, scope_digest from erased_subject
), expanded as (
    select digest, scope_digest, false as is_derived from missing
    union all
    select normalized_digest.digest, scope_digest, true from missing join normalized_digest on raw_digest = missing.digest
), stored_name as (
    select subject as name from memory_draft union select source_id from memory_draft
    union select subject from ledger union select source_id from ledger where subject is null or kind = 'merge'
    union select detail ->> key from ledger, unnest(array['linked_to', 'unlinked_from']) as key where subject is null
    union select source_id from lineage union select parent_id from lineage
    union select normalize_name(jsonb_object_keys(document #> '{sources,rate_limits}')) from policy
), stored_scope as (
    select scope from memory_draft union select scope from ledger union select scope from lineage
)
select digest, scope_digest, name, scope, is_derived from expanded
left join (
    select name, compute_keyed_digest(name, inner_pad, outer_pad) as digest
    from stored_name, secondsource_secrets.erasure_key where exists (select from missing)
) as matched_name using (digest)
left join (
    select scope, compute_keyed_digest(scope, inner_pad, outer_pad) as scope_digest
    from stored_scope, secondsource_secrets.erasure_key where exists (select from missing where scope_digest is not null)
) as matched_scope using (scope_digest);
