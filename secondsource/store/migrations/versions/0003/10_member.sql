-- `member` replaces `is_member`. Dropping that column drops the unique indexes that use it.
alter table memory_readonly add member text collate "C" not null default '';
update memory_readonly set member = value where is_member;
alter table memory_readonly drop is_member, add constraint memory_readonly_member check (member in ('', value));

alter table review_case add member text collate "C" not null default '';
update review_case set member = candidates[1] where is_member and kind = 'key';
alter table review_case drop is_member, add constraint review_case_member check (member = '' or candidates = array[member]);

create or replace function compute_key_digest(scope text, member text) returns bytea language sql immutable parallel safe
return compute_long_name_digest(scope) || coalesce(sha256(decode(replace(nullif(member, ''), '\', '\\'), 'escape')), '');

create unique index memory_readonly_one_fact on memory_readonly (subject, left(scope, 100), field, compute_key_digest(scope, member));
create unique index review_case_one_per_key on review_case (subject, left(scope, 100), field, compute_key_digest(scope, member))
where closed_at is null and kind = 'key';
