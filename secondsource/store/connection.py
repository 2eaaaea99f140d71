"""Opens connections to the store, and translates the driver's errors.

The client imports this module, so it must import nothing slow.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import psycopg
from psycopg import errors, sql
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import args_row

from secondsource.errors import Refused, SecondsourceError, StoreUnavailable, UsageError

Connection: TypeAlias = psycopg.Connection[Any]
Row = TypeVar("Row")

CONNECT_TIMEOUT_SECONDS = 10
POOL_MODE_PROBE_COUNT = 5

# The URLs that reach a pooler in session mode. Each is probed once in a process.
_session_pooled_urls: set[str] = set()


def parse_connection_url(url: str) -> dict[str, Any]:
    """Return psycopg's keyword arguments for `url`, with defaults for the settings that it omits."""
    try:
        url_settings = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        # The driver's message quotes the URL, including its password.
        raise UsageError("The database URL is not valid. Use the form postgresql://user:password@host/name") from None
    defaults = {"connect_timeout": CONNECT_TIMEOUT_SECONDS, "application_name": "secondsource"}
    return defaults | url_settings | {"client_encoding": "utf8", "autocommit": True}


def connect(url: str, *, needs_session: bool = True) -> Connection:
    """Return an autocommit connection to `url`, with the store's schema as its search path and UTC as its time zone.

    With `needs_session`, a pooler in transaction mode is refused. Without it, the caller may rely on no session state.
    """
    try:
        connection = psycopg.connect(**parse_connection_url(url))
        # A pooler reports a process id of its own.
        if url not in _session_pooled_urls and _get_backend_pid(connection) != connection.info.backend_pid:
            if needs_session:
                _require_session_mode(connection, url)
            else:
                connection.prepare_threshold = None
        connection.execute(
            "set search_path = secondsource; set timezone = 'UTC'; set jit = off;"
            "set default_transaction_isolation = 'read committed'"
        )
    except psycopg.OperationalError as error:
        raise make_connection_error(get_error_message(error)) from None
    return connection


def _require_session_mode(connection: Connection, url: str) -> None:
    """Close `connection` and raise UsageError if its backend changes, or also serves a second connection to `url`."""
    with psycopg.connect(**parse_connection_url(url)) as other:
        own_pids, other_pids = set(), set()
        for _ in range(POOL_MODE_PROBE_COUNT):
            own_pids |= {_get_backend_pid(connection), _get_backend_pid(connection)}
            other_pids.add(_get_backend_pid(other))
    if len(own_pids) > 1 or own_pids & other_pids:
        login = connection.info.user
        connection.close()
        raise UsageError(
            f"The login {login} connects through a pooler in transaction mode, and needs session state. "
            "Connect directly, or set PgBouncer's pool_mode = session for this login."
        )
    _session_pooled_urls.add(url)


def _get_backend_pid(connection: Connection) -> int:
    return connection.execute("select pg_backend_pid()", prepare=False).fetchall()[0][0]


def fetch_value(connection: Connection, statement: str, parameters: Any = None) -> Any:
    """Execute `statement` with `parameters`, and return the first value of the first row, or None without a row."""
    row = connection.execute(statement, parameters).fetchone()
    return row[0] if row else None


def fetch_rows(connection: Connection, row_type: Callable[..., Row], query: str, parameters: Any = None) -> list[Row]:
    """Execute `query` with `parameters`, and return each row as a `row_type`, whose arguments are its columns."""
    return connection.cursor(row_factory=args_row(row_type)).execute(query, parameters).fetchall()


def execute_ddl(connection: Connection, statement: str, **names: str) -> None:
    """Execute `statement`, with each placeholder `{key}` replaced by the quoted identifier `names[key]`."""
    connection.execute(sql.SQL(statement).format(**{key: sql.Identifier(name) for key, name in names.items()}))


def get_error_message(error: psycopg.Error) -> str:
    """Return the primary message of `error`, without the detail and context lines, which can quote a row."""
    return error.diag.message_primary or str(error).strip().partition("\n")[0]


def make_connection_error(cause: str) -> StoreUnavailable:
    """Return the error for a connection attempt that failed because of `cause`."""
    return StoreUnavailable(f"Cannot reach the database: {cause}")


def translate_error(error: psycopg.Error, *, privilege_hint: str | None = None) -> SecondsourceError:
    """Return the public exception for the driver's `error`.

    Args:
        error: An error that a statement raised.
        privilege_hint: Which login the caller needs, as in "Writer needs the URL of the role writer".
    """
    cause = get_error_message(error)
    if isinstance(error, errors.InsufficientPrivilege):
        return UsageError(
            f"{privilege_hint}: {cause}."
            if privilege_hint
            else f"This login may not do that: {cause}. Check that each SECONDSOURCE_*_URL holds its own role's URL."
        )
    if isinstance(error, errors.InvalidSchemaName | errors.UndefinedTable | errors.UndefinedFunction):
        return StoreUnavailable(f"This database is not a current store ({cause}). Run `secondsource init`.")
    if isinstance(error, errors.ProgramLimitExceeded):
        return Refused(f"Nothing was recorded: {cause}.")
    if isinstance(error, psycopg.OperationalError):
        return StoreUnavailable(f"The database could not finish: {cause}")
    return StoreUnavailable(f"The database refused: {cause}")
