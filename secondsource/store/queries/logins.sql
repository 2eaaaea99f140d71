-- Database roles, and the owner and scope that the store binds to a login.

-- The role has privileges in another database, or (from PostgreSQL 16) another admin created it.
-- name: is_role_taken
select exists (
    select from pg_roles as role
    where role.rolname = %(name)s and (
        exists (
            select from pg_shdepend join pg_database on pg_database.oid = dbid
            where refobjid = role.oid and datname <> current_database()
        )
        or (current_setting('server_version_num')::int >= 160000 and not pg_has_role(role.oid, 'member with admin option'))
    )
);

-- name: record_binding
with inserted_owner as (
    insert into secondsource.owner_login (login, owner) select %(login)s, %(owner)s where %(owner)s::text is not null
    on conflict do nothing
)
insert into secondsource.login_scope (login, scope) values (%(login)s, %(scope)s) on conflict do nothing;

-- name: delete_binding
with deleted_owner as (delete from secondsource.owner_login where login = %(login)s)
delete from secondsource.login_scope where login = %(login)s;

-- From PostgreSQL 16, CREATEROLE manages only the roles that it holds with ADMIN OPTION.
-- name: list_roles_without_admin_option
select rolname::text from pg_roles
where current_setting('server_version_num')::int >= 160000 and starts_with(rolname, %(name_prefix)s)
  and not pg_has_role(oid, 'member with admin option')
order by 1;

-- name: record_prefix
insert into secondsource.store (role_prefix) values (%(prefix)s)
on conflict ((true)) do update set role_prefix = excluded.role_prefix;

-- name: revoke_privileges
revoke all on all tables in schema {schema} from {role};
revoke all on all functions in schema {schema} from {role};
revoke all on all sequences in schema {schema} from {role};
revoke all on schema {schema} from {role};
