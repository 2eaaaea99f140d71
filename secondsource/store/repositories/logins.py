"""Database roles with their passwords, and the owner and scope that the store binds to a login."""

import re
from typing import NamedTuple

import psycopg
from psycopg import sql

from secondsource.store.connection import Connection, execute_ddl, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("logins")
# A server that checks password strength, as with the credcheck extension, asks for plaintext in such words.
PLAINTEXT_REQUIRED_PATTERN = re.compile(r"(plain|clear).?text|unencrypted|pre-?hashed", re.IGNORECASE)


class LoginBinding(NamedTuple):
    """`login` may write in `scope` alone. `owner` is None for a writer."""

    login: str
    scope: str
    owner: str | None


def get_session_user(connection: Connection) -> str:
    """Return the login that `connection` authenticated as."""
    return fetch_value(connection, "select session_user")


def get_stored_prefix(admin: Connection) -> str | None:
    """Return the prefix of the store's role names, or None before the first set-up has committed."""
    return fetch_value(admin, "select role_prefix from secondsource.store")


def role_exists(admin: Connection, name: str) -> bool:
    """Return whether the cluster has a role called `name`."""
    return fetch_value(admin, "select exists (select from pg_roles where rolname = %s)", [name])


def create_login(admin: Connection, name: str, group: str | None) -> None:
    """Create the login `name`, as a member of `group` unless that is None."""
    if group:
        execute_ddl(admin, "create role {name} login in role {group}", name=name, group=group)
    else:
        execute_ddl(admin, "create role {name} login", name=name)


def revoke_privileges(admin: Connection, schema: str, role_name: str) -> None:
    """Revoke every privilege of `role_name` on `schema` and its objects."""
    execute_ddl(admin, SQL["revoke_privileges"], schema=schema, role=role_name)


def set_password(admin: Connection, login: str, password: str) -> None:
    """Set the `password` of `login`. It is sent hashed, so that no log can hold it, unless the server refuses that."""
    # Neon, whose every project has this role, refuses a hash only at commit, when it is too late to retry.
    if not role_exists(admin, "neon_superuser"):
        password_hash = admin.pgconn.encrypt_password(password.encode(), login.encode(), b"scram-sha-256").decode()
        try:
            _send_password(admin, login, password_hash)
            return
        except psycopg.Error as error:
            if not PLAINTEXT_REQUIRED_PATTERN.search(error.diag.message_primary or str(error)):
                raise
    _send_password(admin, login, password)


def _send_password(admin: Connection, login: str, password: str) -> None:
    with admin.transaction():
        admin.execute("select set_config('password_encryption', 'scram-sha-256', true)")
        admin.execute(sql.SQL("alter role {} password {}").format(sql.Identifier(login), password))


def get_owner_logins(admin: Connection) -> dict[str, str]:
    """Return the owner's name for each owner login."""
    return dict(admin.execute("select login, owner from secondsource.owner_login").fetchall())


def record_owner_login(admin: Connection, login: str, owner: str) -> None:
    """Store that `login` writes as `owner`, in every scope."""
    admin.execute("insert into secondsource.owner_login (login, owner) values (%s, %s)", [login, owner])


def list_bindings(admin: Connection) -> list[LoginBinding]:
    """Return the binding of each writer's or owner's login that has a scope."""
    query = "select login, scope, owner from login_scope left join owner_login using (login) order by login"
    return fetch_rows(admin, LoginBinding, query)


def record_binding(admin: Connection, binding: LoginBinding) -> None:
    """Store `binding`, unless it is stored already."""
    admin.execute(SQL["record_binding"], binding._asdict())


def delete_binding(admin: Connection, login: str) -> None:
    """Delete the owner and the scope of `login`, which can then write nothing."""
    admin.execute(SQL["delete_binding"], {"login": login})
