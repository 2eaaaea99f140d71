-- The versions of each system's export.

-- name: get_current
select content_digest, read_time, current_since, has_line_break, follows_line_break from export_version
where system = %(system)s and settings_digest = %(settings_digest)s and current_since is not null;

-- name: is_superseded
select exists (
    select from export_version
    where (system, settings_digest, content_digest) = (%(system)s, %(settings_digest)s, %(digest)s) and current_since is null
);

-- name: set_current
with previous as (
    select content_digest, has_line_break from export_version
    where system = %(system)s and settings_digest = %(settings_digest)s and content_digest <> %(digest)s and current_since is not null
), superseded as (
    update export_version set current_since = null
    where system = %(system)s and settings_digest = %(settings_digest)s and content_digest in (select content_digest from previous) and %(keeps)s
), deleted as (
    delete from export_version
    where system = %(system)s and settings_digest = %(settings_digest)s and content_digest <> %(digest)s and not %(keeps)s
)
insert into export_version as stored
values (%(system)s, %(settings_digest)s, %(digest)s, %(read_time)s, clock_timestamp(), %(has_line_break)s, exists (select from previous where has_line_break))
on conflict (system, settings_digest, content_digest) do update
set read_time = greatest(stored.read_time, excluded.read_time), current_since = coalesce(stored.current_since, excluded.current_since),
    has_line_break = excluded.has_line_break,
    follows_line_break = case when stored.current_since is null then excluded.follows_line_break
                              else stored.follows_line_break and not excluded.has_line_break end
where stored.current_since is null or stored.read_time < excluded.read_time or stored.has_line_break <> excluded.has_line_break;
