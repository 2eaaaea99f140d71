"""The passwords that a home has saved, for each store that it has set up."""

import json
import os
import re
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

from secondsource.errors import UsageError
from secondsource.store.connection import parse_connection_url

EMBEDDED_STORE_NAME = "embedded"
# The settings that a role's URL takes from the admin's: the server's address and TLS options, and no identity.
SERVER_SETTINGS = (
    *("host", "hostaddr", "port", "service", "target_session_attrs", "options"),
    *("sslmode", "sslrootcert", "sslcrl", "sslsni", "sslnegotiation", "channel_binding", "gssencmode"),
)


@dataclass
class Credentials:
    """What a home saves about one store.

    Attributes:
        database_url: The external database's URL, without a user or password. None for the embedded server.
        prefix: The prefix of the store's role names. None until set-up has finished.
        passwords: The password of each login.
        policy_digest: The digest of the policy file that was last applied.
        admin_url: An external admin URL that an earlier release saved. It is never set otherwise.
    """

    database_url: str | None = None
    prefix: str | None = None
    passwords: dict[str, str] = field(default_factory=dict)
    policy_digest: str | None = None
    admin_url: str | None = None

    def __post_init__(self) -> None:
        if self.admin_url:
            self.database_url = remove_login(self.admin_url)

    @property
    def is_embedded(self) -> bool:
        """Whether the store is the home's embedded server."""
        return self.database_url is None


class CredentialsFile:
    """The JSON file at `path`, which holds the Credentials of each store in the order of their last save."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def load_all(self) -> dict[str, Credentials]:
        """Return the credentials of every store, by store name."""
        try:
            return {name: Credentials(**entry) for name, entry in json.loads(self.path.read_bytes()).items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, TypeError, AttributeError):
            raise UsageError(f"{self.path} is damaged. Restore it, or remove it and run `secondsource init`.") from None

    def load(self, admin_url: str | None) -> Credentials:
        """Return the credentials of the store at `admin_url`, or, if it is None, of the store that was set up last."""
        stores = self.load_all()
        if admin_url is None:
            return next(reversed(stores.values()), Credentials())
        credentials = stores.get(_get_store_name(admin_url), Credentials())
        # The caller has the admin URL, so a saved one is not the only copy, and the next save may remove it.
        credentials.database_url, credentials.admin_url = remove_login(admin_url), None
        return credentials

    def save(self, credentials: Credentials) -> None:
        """Replace the entry of the store that `credentials` belong to, atomically."""
        store_name = _get_store_name(credentials.database_url)
        stores = {name: entry for name, entry in self.load_all().items() if name != store_name}
        stores[store_name] = credentials
        entries = {
            name: {key: value for key, value in asdict(entry).items() if value is not None}
            for name, entry in stores.items()
        }
        with tempfile.NamedTemporaryFile("w", dir=self.path.parent, delete=False) as file:  # mode 0600
            json.dump(entries, file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(self.path)


def _get_store_name(url: str | None) -> str:
    if url is None:
        return EMBEDDED_STORE_NAME
    settings = parse_connection_url(url)
    return f"{settings.get('host', '')}:{settings.get('port', 5432)}/{settings.get('dbname', settings.get('user', ''))}"


def remove_login(url: str) -> str:
    """Return the URL of the database that `url` names, with no user, password or client key."""
    return _format_url(url, "")


def build_login_url(url: str, login: str, password: str) -> str:
    """Return the URL of the database that `url` names, for `login` and `password`."""
    return _format_url(url, f"{quote(login, safe='')}:{quote(password, safe='')}@")


def _format_url(url: str, user_info: str) -> str:
    settings = parse_connection_url(url)
    query = {name: settings[name] for name in SERVER_SETTINGS if name in settings}
    address = ""
    if re.fullmatch(r"[\w.-]+", query.get("host", "")):
        address = query.pop("host") + (f":{query.pop('port')}" if "port" in query else "")
    database = quote(settings.get("dbname", settings.get("user", "")), safe="")
    query_string = f"?{urlencode(query, safe='/', quote_via=quote)}" if query else ""
    return f"postgresql://{user_info}{address}/{database}{query_string}"
