-- Database roles, and the owner and scope that the store binds to a login.

-- name: get_session_user
select session_user;

-- name: role_exists
select exists (select from pg_roles where rolname = %(name)s);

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

-- name: create_group
create role {name};

-- name: create_login
create role {name} login;

-- name: create_login_in_group
create role {name} login in role {group};

-- name: create_admin_login
create role {name} login createrole createdb;

-- name: get_owner_logins
select login, owner from secondsource.owner_login;

-- name: record_owner_login
insert into secondsource.owner_login (login, owner) values (%(login)s, %(owner)s);

-- name: list_bindings
select login, scope, owner from secondsource.login_scope left join secondsource.owner_login using (login) order by login;

-- name: record_binding
with inserted_owner as (
    insert into secondsource.owner_login (login, owner) select %(login)s, %(owner)s where %(owner)s::text is not null
    on conflict do nothing
)
insert into secondsource.login_scope (login, scope) values (%(login)s, %(scope)s) on conflict do nothing;

-- name: delete_binding
with deleted_owner as (delete from secondsource.owner_login where login = %(login)s)
delete from secondsource.login_scope where login = %(login)s;
