"""Names the store's roles, and creates and grants to them."""

import hashlib
import re
import secrets
from pathlib import Path

from psycopg import sql

from secondsource.errors import UsageError
from secondsource.store.connection import Connection, execute_ddl, fetch_value
from secondsource.store.locks import retry_on_lock_timeout
from secondsource.store.query_files import load_queries
from secondsource.store.repositories import logins

SQL = load_queries("logins")
LOGINS = ("answer", "writer", "promoter", "reviewer", "auditor")
GROUPS = ("scoped_answers", "owners")
ROLES = (*LOGINS, "owner", "admin")
GRANTS_DIRECTORY = Path(__file__).with_name("grants")
MAX_PREFIX_LENGTH = 24
MAX_NAME_LENGTH = 63


def build_login_name(prefix: str, role: str, *, scope: str | None = None, owner: str | None = None) -> str:
    """Return the login name of `role` in the store with `prefix`, bound to `scope` and `owner` if they are set."""
    if scope is not None and owner is not None:
        return f"{prefix}_owner_{_compute_digest(owner)[:8]}_{_compute_digest(scope)[:23]}"
    if scope is not None:
        return f"{prefix}_{role}_{_compute_digest(scope)[:30]}"
    if owner is None:
        return f"{prefix}_{role}"
    readable_name = f"{prefix}_owner_{owner}"
    if re.fullmatch(r"\w+", owner, re.ASCII) and len(readable_name) <= MAX_NAME_LENGTH:
        return readable_name
    return f"{prefix}_owner_{_compute_digest(owner)[:30]}"


def is_owner_login(login: str, owner: str) -> bool:
    """Return whether `login` belongs to `owner`, in any store and any scope."""
    prefixes = (login[: match.start()] for match in re.finditer("(?=_owner_)", login))
    return any(
        login == build_login_name(prefix, "owner", owner=owner)
        or login.startswith(f"{prefix}_owner_{_compute_digest(owner)[:8]}_")
        for prefix in prefixes
    )


def is_bound_writing_login(prefix: str, login: str) -> bool:
    """Return whether `login` is a writer's or owner's, of the store with `prefix`, that is bound to a scope."""
    return bool(re.fullmatch(rf"{prefix}_(writer_[0-9a-f]{{30}}|owner_[0-9a-f]{{8}}_[0-9a-f]{{23}})", login))


def get_group_name(prefix: str, login: str) -> str | None:
    """Return the role from which `login` inherits its privileges in the store with `prefix`, or None."""
    for role, group in (("answer", "scoped_answers"), ("writer", "writer"), ("owner", "owners")):
        if login.startswith(f"{prefix}_{role}_"):
            return f"{prefix}_{group}"
    return None


def generate_password() -> str:
    """Return a random password of 160 bits."""
    return secrets.token_hex(20)


def select_prefix(admin: Connection) -> str:
    """Return the prefix for the role names of the database that `admin` is connected to.

    Role names are cluster-wide, so each database needs its own prefix, and so does a copy restored in the same cluster.
    """
    ((name, oid),) = admin.execute("select datname, oid from pg_database where datname = current_database()")
    base_prefix = "ss_" + re.sub(r"[^a-z0-9]+", "_", name.lower())
    readable_prefix = base_prefix[:MAX_PREFIX_LENGTH]
    unique_prefix = f"{base_prefix[: MAX_PREFIX_LENGTH - 7]}_{_compute_digest(f'{name}/{oid}')[:6]}"
    stored_prefix = logins.get_stored_prefix(admin)
    if stored_prefix and stored_prefix in (readable_prefix, unique_prefix):
        return stored_prefix
    is_taken = fetch_value(admin, SQL["is_role_taken"], {"name": build_login_name(readable_prefix, "writer")})
    return unique_prefix if is_taken else readable_prefix


def replace_prefix(admin: Connection, prefix: str) -> None:
    """Store `prefix`. If the store is a copy, revoke the privileges of the original's roles."""
    previous_prefix = logins.get_stored_prefix(admin)
    if previous_prefix == prefix:
        return
    for role_name in _build_shared_role_names(previous_prefix).values() if previous_prefix else ():
        if logins.role_exists(admin, role_name):
            logins.revoke_privileges(admin, "secondsource", role_name)
    admin.execute(SQL["record_prefix"], {"prefix": prefix})


def create_missing_groups(admin: Connection, prefix: str) -> None:
    """Create each role of GROUPS that the store with `prefix` lacks."""
    for group in (build_login_name(prefix, name) for name in GROUPS):
        if not logins.role_exists(admin, group):
            execute_ddl(admin, "create role {group}", group=group)


def require_admin_option(admin: Connection, prefix: str, role_name: str) -> None:
    """Raise UsageError, with the fix, if `admin` may not manage `role_name`, a role of the store with `prefix`."""
    shared_roles = _build_shared_role_names(prefix).values()
    rows = admin.execute(SQL["list_roles_without_admin_option"], {"name_prefix": f"{prefix}_"})
    role_names = [name for (name,) in rows if name in shared_roles or get_group_name(prefix, name)]
    if role_name in role_names:
        *quoted_roles, quoted_admin = (sql.Identifier(name).as_string(admin) for name in (*role_names, admin.info.user))
        raise UsageError(
            f"{admin.info.user} lacks ADMIN OPTION on the role {role_name}. PostgreSQL 16 and later require it, "
            "and pg_upgrade from 15 does not grant it. Run this as a superuser, then retry:\n"
            f"grant {', '.join(quoted_roles)} to {quoted_admin} with admin option, inherit false, set false;"
        )


def apply_grants(admin: Connection, prefix: str) -> None:
    """Run the files of `grants/`, replacing `{database}`, `{admin}` and each `{role}` of the store with `prefix`."""
    names = _build_shared_role_names(prefix)
    names |= {"admin": fetch_value(admin, "select current_user"), "database": admin.info.dbname}
    placeholder = re.compile(r"\{(" + "|".join(names) + r")\}")
    for file in sorted(GRANTS_DIRECTORY.glob("*.sql")):
        template = file.read_text("utf-8")
        admin.execute(placeholder.sub(lambda match: sql.Identifier(names[match[1]]).as_string(admin), template))


def repair_grants(admin: Connection, prefix: str) -> None:
    """Apply the grants for `prefix` to a store in use. A change of row-level security locks its table's readers out."""
    query = "select relname::text from pg_class where relnamespace = 'secondsource'::regnamespace and relrowsecurity"
    retry_on_lock_timeout(admin, [name for (name,) in admin.execute(query)], lambda: apply_grants(admin, prefix))


def _build_shared_role_names(prefix: str) -> dict[str, str]:
    return {role: build_login_name(prefix, role) for role in (*LOGINS, *GROUPS)}


def _compute_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
