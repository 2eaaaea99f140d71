"""Sets up a home's store: the schema, the logins, their grants and the policy."""

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from secondsource.errors import UsageError
from secondsource.home import Home, get_url_variable
from secondsource.store import roles
from secondsource.store.connection import Connection, connect
from secondsource.store.credentials import Credentials
from secondsource.store.embedded.server import ADMIN_LOGIN
from secondsource.store.migrate import migrate_store, open_setup_transaction
from secondsource.store.repositories import logins

# The policy's models are imported only where they are needed: every command calls `ensure_store`.
if TYPE_CHECKING:
    from secondsource.policy import Policy


@dataclass(frozen=True)
class SetupResult:
    """Whether a set-up creates a `new_store`, and a description of each of its policy `changes`."""

    new_store: bool
    changes: list[str]


def write_policy_template(home: Home) -> bool:
    """Write a commented policy file if `home` has none, and return whether one was written."""
    from secondsource.policy import TEMPLATE

    if home.policy_file.exists():
        return False
    home.path.mkdir(parents=True, exist_ok=True)
    home.policy_file.write_text(TEMPLATE, "utf-8")
    return True


def ensure_store(home: Home) -> Home:
    """Return `home`. If it is embedded, first create its store or apply its edited policy, as needed."""
    if home.is_embedded and home.load_credentials().policy_digest != _compute_policy_digest(home):
        set_up_store(home, explicit=False)
    return home


def set_up_store(home: Home, *, explicit: bool = True) -> SetupResult:
    """Create or migrate the store of `home`, create its logins, and apply its policy file.

    It is idempotent, and safe to interrupt or to run concurrently. Unless `explicit`, it refuses a policy edit that
    demotes facts or erases keys, and does not repair grants.
    """
    from secondsource.admin.policy_edits import apply_policy
    from secondsource.policy import load_policy

    digest, policy = _compute_policy_digest(home), load_policy(home.policy_file)
    with home.edit_credentials() as credentials:
        if not explicit and credentials.policy_digest == digest:
            return SetupResult(new_store=False, changes=[])
        if credentials.is_embedded and (explicit or credentials.prefix is None):
            _create_embedded_database(home, credentials)
        admin_url = home.require_admin_url(credentials)
        migrate_store(admin_url)
        with connect(admin_url) as admin, open_setup_transaction(admin):
            previous_prefix = logins.get_stored_prefix(admin)
            prefix = roles.select_prefix(admin)
            roles.replace_prefix(admin, prefix)
            # No other home uses the logins of a dropped database, or those of an embedded server.
            reset = previous_prefix != prefix or credentials.is_embedded
            _ensure_shared_logins(home, admin, credentials, prefix, reset=reset)
            if previous_prefix != prefix:
                roles.apply_grants(admin, prefix)
            changes = apply_policy(admin, policy, explicit=explicit)
            _ensure_bound_logins(home, admin, credentials, prefix)
            _ensure_owner_logins(home, admin, credentials, prefix, policy)
        if explicit and previous_prefix == prefix:
            # In a separate, short transaction, because it blocks readers.
            with connect(admin_url) as admin, open_setup_transaction(admin):
                roles.repair_grants(admin, prefix)
        credentials.prefix, credentials.policy_digest = prefix, digest
    return SetupResult(new_store=previous_prefix is None, changes=[str(change) for change in changes])


def _compute_policy_digest(home: Home) -> str:
    try:
        return hashlib.sha256(home.policy_file.read_bytes()).hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        raise UsageError(
            f"There is no {home.policy_file.name} in {home.path}. "
            "Run `secondsource init` to write one, or name a home with --home."
        ) from None


def _create_embedded_database(home: Home, credentials: Credentials) -> None:
    if not home.is_embedded and credentials.prefix is None:
        raise UsageError(f"Setting up a store needs its admin URL. Set ${get_url_variable('admin')}.")
    if not home.is_writable:
        raise UsageError(
            f"An embedded store needs to write to {home.path}. Make it writable, or set ${get_url_variable('admin')}."
        )
    home.server.start()
    home.server.create_database(credentials.passwords.setdefault(ADMIN_LOGIN, roles.generate_password()))


def _ensure_shared_logins(home: Home, admin: Connection, credentials: Credentials, prefix: str, *, reset: bool) -> None:
    roles.create_missing_groups(admin, prefix)
    # After a restore into another cluster, the logins that are bound to a scope are missing too.
    scoped_logins = [login for login in credentials.passwords if login.startswith(f"{prefix}_answer_")]
    for login in [roles.build_login_name(prefix, role) for role in roles.LOGINS] + scoped_logins:
        home.ensure_login(admin, credentials, login, reset=reset)


def _ensure_bound_logins(home: Home, admin: Connection, credentials: Credentials, prefix: str) -> None:
    """Recreate the bound writers and owners that a restore left out, and drop those that the store does not hold."""
    recorded_logins = set()
    for binding in logins.list_bindings(admin):
        if roles.get_group_name(prefix, binding.login):
            home.ensure_login(admin, credentials, binding.login, reset=credentials.is_embedded)
            recorded_logins.add(binding.login)
        else:
            logins.delete_binding(admin, binding.login)
    # `url` binds a login only if the home has no password for it.
    for login in credentials.passwords.keys() - recorded_logins:
        if roles.is_bound_writing_login(prefix, login):
            del credentials.passwords[login]


def _ensure_owner_logins(
    home: Home, admin: Connection, credentials: Credentials, prefix: str, policy: "Policy"
) -> None:
    owners_by_login = {roles.build_login_name(prefix, "owner", owner=owner): owner for owner in sorted(policy.owners)}
    recorded_logins = logins.get_owner_logins(admin)
    for login in recorded_logins:
        if not login.startswith(f"{prefix}_owner_"):
            logins.delete_binding(admin, login)
    for login, owner in owners_by_login.items():
        is_new = login not in recorded_logins
        home.ensure_login(admin, credentials, login, reset=is_new or credentials.is_embedded)
        if is_new:
            logins.record_owner_login(admin, login, owner)
