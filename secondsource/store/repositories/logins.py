"""The queries of `logins.sql`: database roles, and the owner and scope that the store binds to a login."""

from typing import NamedTuple

from psycopg import sql

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("logins")


class LoginBinding(NamedTuple):
    """`login` may write in `scope` alone. `owner` is None for a writer."""

    login: str
    scope: str
    owner: str | None


def get_session_user(connection: Connection) -> str:
    """Return the login that `connection` authenticated as."""
    return fetch_value(connection, SQL["get_session_user"])


def role_exists(admin: Connection, name: str) -> bool:
    """Return whether the cluster has a role called `name`."""
    return fetch_value(admin, SQL["role_exists"], {"name": name})


def is_role_taken(admin: Connection, name: str) -> bool:
    """Return whether the role `name` belongs to another database or another admin."""
    return fetch_value(admin, SQL["is_role_taken"], {"name": name})


def create_group(admin: Connection, name: str) -> None:
    """Create the role `name`, which cannot log in."""
    admin.execute(sql.SQL(SQL["create_group"]).format(name=sql.Identifier(name)))


def create_login(admin: Connection, name: str, group: str | None) -> None:
    """Create the login `name`, as a member of `group` unless that is None."""
    statement = sql.SQL(SQL["create_login_in_group" if group else "create_login"])
    admin.execute(statement.format(name=sql.Identifier(name), group=group and sql.Identifier(group)))


def create_admin_login(superuser: Connection, name: str) -> None:
    """Create the login `name`, with CREATEROLE and CREATEDB."""
    superuser.execute(sql.SQL(SQL["create_admin_login"]).format(name=sql.Identifier(name)))


def get_owner_logins(admin: Connection) -> dict[str, str]:
    """Return the owner's name for each owner login."""
    return dict(admin.execute(SQL["get_owner_logins"]).fetchall())


def record_owner_login(admin: Connection, login: str, owner: str) -> None:
    """Store that `login` writes as `owner`, in every scope."""
    admin.execute(SQL["record_owner_login"], {"login": login, "owner": owner})


def list_bindings(admin: Connection) -> list[LoginBinding]:
    """Return the binding of each writer's or owner's login that has a scope."""
    return [LoginBinding(*row) for row in admin.execute(SQL["list_bindings"])]


def record_binding(admin: Connection, binding: LoginBinding) -> None:
    """Store `binding`, unless it is stored already."""
    admin.execute(SQL["record_binding"], binding._asdict())


def delete_binding(admin: Connection, login: str) -> None:
    """Delete the owner and the scope of `login`, which can then write nothing."""
    admin.execute(SQL["delete_binding"], {"login": login})
