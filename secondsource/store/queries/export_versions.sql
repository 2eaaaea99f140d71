-- The versions of each system's export.

-- name: get_version_history
select content_digest, read_time, current_since, exists (
    select from export_version
    where (system, settings_digest, content_digest) = (%(system)s, %(settings_digest)s, %(content_digest)s)
      and current_since is null
), exists (
    select from reverted_export where (system, content_digest) = (%(system)s, %(content_digest)s) and is_approved
)
from (select) as one_row
left join export_version on system = %(system)s and settings_digest = %(settings_digest)s and current_since is not null;

-- name: set_current_version
with superseded as (
    update export_version set current_since = null
    where system = %(system)s and settings_digest = %(settings_digest)s and content_digest <> %(content_digest)s
      and current_since is not null and %(keeps_superseded)s
), deleted as (
    delete from export_version
    where system = %(system)s and settings_digest = %(settings_digest)s and content_digest <> %(content_digest)s
      and not %(keeps_superseded)s
)
insert into export_version as stored
values (%(system)s, %(settings_digest)s, %(content_digest)s, %(read_time)s, clock_timestamp())
on conflict (system, settings_digest, content_digest) do update
set read_time = greatest(stored.read_time, excluded.read_time), current_since = coalesce(stored.current_since, excluded.current_since);

-- name: get_reverted_export
select content_digest, modified_at, case_id, is_approved from reverted_export where system = %(system)s;

-- name: add_reverted_export
insert into reverted_export (system, content_digest, modified_at, case_id)
values (%(system)s, %(content_digest)s, %(modified_at)s, %(case_id)s);

-- name: delete_reverted_export
delete from reverted_export where system = %(system)s;
