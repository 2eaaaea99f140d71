"""A home: the directory that holds a policy file and the credentials of its store."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from secondsource.errors import UsageError
from secondsource.store import roles
from secondsource.store.connection import Connection, connect
from secondsource.store.credentials import Credentials, CredentialsFile, build_login_url
from secondsource.store.embedded.server import ADMIN_LOGIN, EmbeddedServer
from secondsource.store.migrate import open_setup_transaction, require_current_revision
from secondsource.store.repositories import logins
from secondsource.store.repositories.names import require_valid_name


def get_url_variable(role: str) -> str:
    """Return the name of the environment variable that holds the URL of `role`."""
    return f"SECONDSOURCE_{role.upper()}_URL"


def get_environment_url(role: str) -> str | None:
    """Return the URL of `role` from the environment, or None if its variable is unset or empty."""
    return os.environ.get(get_url_variable(role)) or None


class Home:
    """The home at `path`. Constructing one creates nothing.

    A login is identified by a `role` of `roles.ROLES`, an optional `scope` to which it is bound, and, for the role
    `owner`, the `owner`'s name.
    """

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path).expanduser().resolve()
        self.policy_file = self.path / "secondsource.toml"
        self.state_directory = self.path / ".secondsource"
        self.server = EmbeddedServer(self.state_directory)
        self._credentials_file = CredentialsFile(self.state_directory / "credentials.json")

    @classmethod
    def locate(cls, path: Path | str | None = None) -> "Home":
        """Return the home at `path`, else at $SECONDSOURCE_HOME, else in the working directory."""
        return cls(path or os.environ.get("SECONDSOURCE_HOME") or ".")

    @property
    def is_embedded(self) -> bool:
        """Whether the store is this home's embedded server. Any external URL in the environment makes it false."""
        return not any(map(self._get_external_url, roles.ROLES)) and self.load_credentials().is_embedded

    @property
    def is_writable(self) -> bool:
        """Whether this process may write the home's state."""
        return os.access(self.state_directory if self.state_directory.exists() else self.path, os.W_OK)

    def connect(self, role: str, *, scope: str | None = None, owner: str | None = None) -> Connection:
        """Connect as the login for `role`, `scope` and `owner`, and check the store's revision."""
        return _open_connection(self.resolve_url(role, scope, owner), role, owner)

    def get_url(self, role: str, *, scope: str | None = None, owner: str | None = None) -> str:
        """Return the URL that `connect` uses for `role`, `scope` and `owner`, after testing it."""
        url = self.resolve_url(role, scope, owner)
        _open_connection(url, role, owner).close()
        return url

    def get_saved_url(self, role: str, *, scope: str | None = None, owner: str | None = None) -> str:
        """Return the URL for `role` and `owner` from the saved passwords. Create the login for a new `scope`."""
        credentials = self.load_credentials()
        if role == "admin" and (credentials.database_url or credentials.prefix):
            return self.require_admin_url(credentials)
        if (prefix := credentials.prefix) is None:
            fix = "Run `secondsource init`" if self.is_embedded else f"Set ${get_url_variable(role)}"
            raise UsageError(f"The home {self.path} has no saved URL for the role {role}. {fix}.")
        login = roles.build_login_name(prefix, role, scope=scope, owner=owner)
        if owner is not None and login not in credentials.passwords:
            self._require_owner(owner)
        if scope is not None and login not in credentials.passwords:
            with self.edit_credentials() as credentials, self.connect("admin") as admin, open_setup_transaction(admin):
                bound_logins = {binding.login for binding in logins.list_bindings(admin)}
                login = _bind_login(admin, prefix, role, scope, owner)
                # A role that outlived a dropped database gets a new password.
                self.ensure_login(admin, credentials, login, reset=role != "answer" and login not in bound_logins)
        if login not in credentials.passwords:
            raise UsageError(
                f"The password of {login} was not saved in this home. Set ${get_url_variable(role)}, "
                f"or replace the password with `secondsource url {role} --rotate`."
            )
        return self._build_login_url(credentials, login)

    def find_admin_url(self, credentials: Credentials) -> str | None:
        """Return the admin URL of the store with `credentials`, or None if this process does not have it."""
        if not credentials.is_embedded:
            return self._get_external_admin_url() or credentials.admin_url
        password = credentials.passwords.get(ADMIN_LOGIN)
        return None if password is None else self.server.build_url(ADMIN_LOGIN, password)

    def require_admin_url(self, credentials: Credentials) -> str:
        """Return the admin URL of the store with `credentials`, and start the server if it is embedded."""
        if not (url := self.find_admin_url(credentials)):
            raise UsageError(f"This command needs the store's admin URL. Set ${get_url_variable('admin')}.")
        if credentials.is_embedded:
            self.server.start()
        return url

    def rotate_password(self, role: str, *, scope: str | None = None, owner: str | None = None) -> str:
        """Replace the password for `role`, `scope` and `owner`, and return the new URL. Open connections stay open."""
        if owner is not None:
            self._require_owner(owner)
        with self.edit_credentials() as credentials, self.connect("admin") as admin, open_setup_transaction(admin):
            if role == "admin" and not credentials.is_embedded:
                raise UsageError("The admin login belongs to your server. Change its password there.")
            prefix = credentials.prefix = logins.get_stored_prefix(admin) or roles.select_prefix(admin)
            login = ADMIN_LOGIN if role == "admin" else _bind_login(admin, prefix, role, scope, owner)
            credentials.passwords[login] = roles.generate_password()
            self.ensure_login(admin, credentials, login, reset=True)
        return self._build_login_url(credentials, login)

    def ensure_login(self, admin: Connection, credentials: Credentials, login: str, *, reset: bool = False) -> None:
        """Create `login` if it is missing, with its password from `credentials` or a new one that is saved there.

        An existing login keeps its password unless `reset` is true, because other processes may use it.
        """
        exists = logins.role_exists(admin, login)
        if exists and not reset:
            return
        prefix = logins.get_stored_prefix(admin) or ""
        group = roles.get_group_name(prefix, login)
        if managed_role := login if exists else group:
            roles.require_admin_option(admin, prefix, managed_role)
        if not exists:
            logins.create_login(admin, login, group)
        logins.set_password(admin, login, credentials.passwords.setdefault(login, roles.generate_password()))
        # Saved before the commit, so that a crash cannot lose a password that is in effect.
        self.save_credentials(credentials)

    def load_credentials(self) -> Credentials:
        """Return the credentials of the store at $SECONDSOURCE_ADMIN_URL, or else of the one that was set up last."""
        return self._credentials_file.load(self._get_external_admin_url())

    def save_credentials(self, credentials: Credentials) -> None:
        """Save `credentials`, unless the home is read-only."""
        if self.is_writable:
            self._credentials_file.save(credentials)

    @contextmanager
    def edit_credentials(self) -> Iterator[Credentials]:
        """Yield the credentials under a file lock, and save them on success. A read-only home saves nothing."""
        if not self.is_writable:
            yield self.load_credentials()
            return
        from filelock import FileLock

        self.state_directory.mkdir(0o700, exist_ok=True)
        (self.state_directory / ".gitignore").write_text("*\n")
        with FileLock(self.state_directory / "credentials.lock"):
            credentials = self.load_credentials()
            yield credentials
            self.save_credentials(credentials)

    def list_saved_admin_urls(self) -> list[str]:
        """Return the name of each store whose admin URL an earlier release saved in this home."""
        return [name for name, credentials in self._credentials_file.load_all().items() if credentials.admin_url]

    def resolve_url(self, role: str, scope: str | None = None, owner: str | None = None) -> str:
        """Return the URL that `connect` uses for `role`, `scope` and `owner`, without testing it."""
        if url := get_environment_url(role):
            if self.server.serves_url(url):
                self.server.start()
            return url
        return self.get_saved_url(role, scope=scope, owner=owner)

    def _get_external_admin_url(self) -> str | None:
        return self._get_external_url("admin")

    def _get_external_url(self, role: str) -> str | None:
        """Return the environment's URL for `role`, unless it names this home's embedded server."""
        url = get_environment_url(role)
        return None if url is None or self.server.serves_url(url) else url

    def _build_login_url(self, credentials: Credentials, login: str) -> str:
        database_url = credentials.database_url or self.require_admin_url(credentials)
        return build_login_url(database_url, login, credentials.passwords[login])

    def _require_owner(self, owner: str) -> None:
        with self.connect("admin") as admin:
            owners = sorted(set(logins.get_owner_logins(admin).values()))
        if owner not in owners:
            raise UsageError(
                f"The policy does not list {owner!r} in any `owners`. The owners are: {', '.join(owners) or 'none'}."
            )


def _open_connection(url: str, role: str, owner: str | None) -> Connection:
    connection = connect(url, needs_session=role not in ("writer", "answer", "owner"))
    try:
        require_current_revision(connection)
        if owner is not None and not roles.is_owner_login(login := logins.get_session_user(connection), owner):
            raise UsageError(f"${get_url_variable('owner')} holds the login {login}, not that of the owner {owner}.")
    except BaseException:
        connection.close()
        raise
    return connection


def _bind_login(admin: Connection, prefix: str, role: str, scope: str | None, owner: str | None) -> str:
    """Return the login name for the normalized `scope`, and record the binding of a writer's or owner's login."""
    if scope is None:
        return roles.build_login_name(prefix, role, owner=owner)
    scope = require_valid_name(admin, "scope", scope)
    login = roles.build_login_name(prefix, role, scope=scope, owner=owner)
    if role != "answer":
        logins.record_binding(admin, logins.LoginBinding(login, scope, owner))
    return login
