-- A member of a set is a part of its key.

-- The last column of a unique index on keys. `member` is null unless the field is a set.
create function compute_key_digest(scope text, member text) returns bytea language sql immutable parallel safe
return compute_long_name_digest(scope) || coalesce(sha256(decode(replace(member, '\', '\\'), 'escape')), '');

alter table memory_readonly add is_member boolean;
drop index memory_readonly_one_fact;
create unique index memory_readonly_one_fact
on memory_readonly (subject, left(scope, 100), field, compute_key_digest(scope, case when is_member then value end));

alter table review_case add is_member boolean;
drop index review_case_one_per_key;
create unique index review_case_one_per_key
on review_case (subject, left(scope, 100), field, compute_key_digest(scope, case when is_member then candidates[1] end))
where closed_at is null and kind = 'key';

alter table batch add members text[] not null default '{}';
