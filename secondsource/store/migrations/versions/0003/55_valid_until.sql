alter table memory_draft add valid_until timestamptz;
alter table memory_readonly add valid_until timestamptz;
create index memory_readonly_by_valid_until on memory_readonly (field, valid_until) where valid_until is not null;

-- The digest with which the name of a login that is bound to `scope` ends.
create function compute_scope_digest(scope text) returns bytea language sql immutable parallel safe
return substr(sha256(decode(replace(scope, '\', '\\'), 'escape')), 1, 15);

drop index memory_readonly_one_fact;
create unique index memory_readonly_one_fact
on memory_readonly (subject, (scope::name), field, compute_key_digest(scope, member), compute_scope_digest(scope));
alter table memory_readonly alter subject set statistics 1, alter source_id set statistics 1;
analyze memory_readonly;
