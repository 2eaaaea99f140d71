-- What a writer may learn before it sends messages to a model.

-- Returns a row for each message, by its number from 1, unless its author, subject or scope is erased, or the login is
-- bound to another scope. `subject` is normalized, or null if the message is context only.
create function screen_messages(authors text[], subjects text[], scopes text[])
returns table (message_number integer, subject text) language plpgsql stable security definer
set search_path = secondsource, pg_temp set jit = off as $$
declare
    bound_scope text := get_bound_scope();
    author_names text[] := (normalize_names(authors)).names;
    subject_names text[] := (normalize_names(subjects)).names;
    claiming_kinds text[] := array(select kind::text from root_kind union select definition ->> 'subject_type' from field);
begin
    scopes := resolve_scopes(scopes, cardinality(authors), bound_scope);
    return query
    select ordinal::integer, case when strpos(author, ':') > 0 and get_source_kind(author) = any (claiming_kinds) then name end
    from unnest(
        author_names, subject_names, scopes, flag_erased_names(authors, author_names, scopes),
        flag_erased_names(subjects, subject_names, scopes)
    ) with ordinality as message (author, name, scope, is_author_erased, is_subject_erased, ordinal)
    where (is_author_erased or is_subject_erased or scope <> bound_scope) is not true;
end $$;
