"""What differs between databases: read-only access, timeouts, clocks, key types and query plans."""

import json
import math
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote
from uuid import UUID

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from secondsource.checkers.interface import Outage, ReadContext
from secondsource.store.query_files import load_queries

Column = sa.ColumnElement[Any]
Lookup = tuple[Column, dict[str, Any]]  # a condition and its parameters
GetSample = Callable[[], Sequence[Any]]

HEARTBEAT_ADVICE = 'set read_time.query to read a heartbeat row, as in { query = "select at from heartbeat" }'
# A PostgreSQL connection is reused, since a login costs more than a small read. Its age is limited, so that a failover
# or a new password takes effect. A database file is opened for each read, since a writer may replace it or lock it.
POOL_OPTIONS = {"pool_size": 1, "max_overflow": -1, "pool_pre_ping": True, "pool_recycle": 60}


class ColumnType(Enum):
    """The column types that a lookup or a value's format depends on."""

    INTEGER = auto()
    DECIMAL = auto()
    FLOAT = auto()
    MONEY = auto()
    MONEY_ARRAY = auto()
    LIST = auto()  # DuckDB's, whose text is not JSON
    UUID = auto()
    TEXT = auto()
    OTHER = auto()  # compared after a cast to text


@cache
def get_statement(name: str) -> sa.TextClause:
    """Return the query `name` of `dialects.sql`."""
    return sa.text(load_queries("dialects", Path(__file__).parent)[name])


def filter_integers(ids: pa.Array) -> pa.Array:
    """Return the `ids` that are the canonical text of a 64-bit integer. `007` is not."""
    ids = ids.filter(pc.match_substring_regex(ids, r"^(0|-?[1-9][0-9]{0,18})$"))
    numbers, limit = ids.cast(pa.decimal128(19)), pa.scalar(2**63, pa.decimal128(19))
    return ids.filter(pc.and_(pc.less(numbers, limit), pc.greater_equal(numbers, pc.negate(limit))))


def _create_engine(url: sa.URL, *, is_pooled: bool = False, **defaults: Any) -> sa.Engine:
    arguments = {name: value for name, value in defaults.items() if name not in url.query}
    pool_options = POOL_OPTIONS if is_pooled else {"poolclass": sa.NullPool}
    return sa.create_engine(url, hide_parameters=True, connect_args=arguments, **pool_options)


class Dialect:
    """Any database that SQLAlchemy supports. A lookup may return extra rows, since ids are compared again as text."""

    ids_per_statement = 900  # under the parameter limits of Oracle and old SQLite

    def create_engine(self, url: sa.URL, home: Path, timeout_seconds: float) -> sa.Engine:
        """Return an engine for `url`, in which a relative path starts at `home`."""
        return _create_engine(url)

    def begin_transaction(self, connection: sa.Connection, timeout_seconds: float) -> None:
        """Make the transaction read-only, and limit its statements to `timeout_seconds`. It is never committed."""

    @contextmanager
    def enforce_timeout(self, connection: sa.Connection, timeout_seconds: float) -> Iterator[None]:
        """Interrupt `connection` after `timeout_seconds`, in a database that has no setting for it."""
        yield

    def forbid_row_security(self, connection: sa.Connection) -> None:
        """Make a query of this transaction fail if row-level security would filter it."""

    def is_row_security_error(self, error: sa.exc.DBAPIError) -> bool:
        """Return whether `forbid_row_security` caused `error`."""
        return False

    def is_charset_error(self, error: Exception) -> bool:
        """Return whether `error` means that an id has a character which the key's character set lacks."""
        return isinstance(getattr(error, "orig", error), UnicodeEncodeError)

    def select_column(self, column: Column) -> Column:
        """Return the expression that fetches `column`."""
        return column

    def get_column_type(self, type_code: Any) -> ColumnType | None:
        """Return the type for the driver's `type_code`, or None if only the values can tell."""
        return None

    def get_key_type(self, connection: sa.Connection, type_code: Any, get_sample: GetSample) -> ColumnType:
        """Return the type of the key column, from its `type_code` or the values that `get_sample` fetches."""
        if key_type := self.get_column_type(type_code):
            return key_type
        types = {int: ColumnType.INTEGER, Decimal: ColumnType.DECIMAL, float: ColumnType.FLOAT, UUID: ColumnType.UUID}
        return types.get(type(get_sample()[0]), ColumnType.TEXT)

    def build_lookups(self, key: Column, key_type: ColumnType, ids: pa.Array) -> Iterator[Lookup]:
        """Yield conditions that together select the rows whose `key` equals one of `ids`."""
        condition = key.in_(sa.bindparam("ids", expanding=True, type_=sa.types.NullType()))
        for start in range(0, len(ids), self.ids_per_statement):
            yield condition, {"ids": self._build_parameters(ids.slice(start, self.ids_per_statement))}

    def _build_parameters(self, ids: pa.Array) -> Sequence[Any]:
        return list(ids.to_pylist())

    def uses_index(self, connection: sa.Connection, range_query: str) -> bool:
        """Return whether an index serves the condition of `range_query`."""
        return False

    def get_live_time(self, connection: sa.Connection, context: ReadContext) -> datetime | str | None:
        """Return the time at which the database's data is current."""
        return connection.scalar(sa.select(sa.func.current_timestamp()))

    def check_live_time(self, connection: sa.Connection) -> None:
        """Raise Outage if `get_live_time` does not hold for the tables that this transaction has read."""

    def get_login(self, connection: sa.Connection) -> str | None:
        """Return the login's name, in a database where it could be one of the store's."""
        return None

    def list_writable_tables(self, connection: sa.Connection) -> list[str] | None:
        """Return what the login may change, or None if that cannot be determined."""
        return None


class PostgreSQL(Dialect):
    """The server formats every value as text, which is faster and covers values such as 'infinity'."""

    _TYPES_BY_OID = (
        dict.fromkeys((20, 21, 23), ColumnType.INTEGER)
        | dict.fromkeys((700, 701), ColumnType.FLOAT)
        | dict.fromkeys((19, 25, 1042, 1043), ColumnType.TEXT)
        | {790: ColumnType.MONEY, 791: ColumnType.MONEY_ARRAY, 1700: ColumnType.DECIMAL, 2950: ColumnType.UUID}
    )

    def create_engine(self, url: sa.URL, home: Path, timeout_seconds: float) -> sa.Engine:
        if "+" not in url.drivername:
            url = url.set(drivername="postgresql+psycopg")
        if not url.get_driver_name().startswith("psycopg"):
            return _create_engine(url)
        connect_timeout = math.ceil(min(timeout_seconds, 10))
        return _create_engine(url, is_pooled=True, connect_timeout=connect_timeout, application_name="secondsource")

    def begin_transaction(self, connection: sa.Connection, timeout_seconds: float) -> None:
        connection.execute(get_statement("postgresql_begin"))
        connection.execute(get_statement("postgresql_limit"), {"milliseconds": str(math.ceil(timeout_seconds * 1000))})

    def forbid_row_security(self, connection: sa.Connection) -> None:
        connection.execute(get_statement("postgresql_forbid_row_security"))

    def is_row_security_error(self, error: sa.exc.DBAPIError) -> bool:
        source_function = getattr(getattr(error.orig, "diag", None), "source_function", None)  # in any language
        return source_function == "check_enable_rls" or "row-level security" in str(error.orig)

    def select_column(self, column: Column) -> Column:
        return sa.cast(column, sa.Text)

    def get_column_type(self, type_code: Any) -> ColumnType | None:
        return self._TYPES_BY_OID.get(type_code)

    def get_key_type(self, connection: sa.Connection, type_code: Any, get_sample: GetSample) -> ColumnType:
        if key_type := self.get_column_type(type_code):
            return key_type
        is_text = connection.scalar(get_statement("postgresql_is_text_type"), {"oid": type_code})
        return ColumnType.TEXT if is_text else ColumnType.OTHER

    def build_lookups(self, key: Column, key_type: ColumnType, ids: pa.Array) -> Iterator[Lookup]:
        # An index on an integer of any size serves a bigint array. An untyped array takes the key's own type.
        operand = "any(cast(:ids as bigint[]))" if key_type is ColumnType.INTEGER else "any(:ids)"
        if key_type is ColumnType.OTHER:
            key = sa.cast(key, sa.Text)
        if len(ids):
            escaped_ids = pc.replace_substring(pc.replace_substring(ids, "\\", "\\\\"), '"', '\\"')
            array = '{"' + '","'.join(escaped_ids.to_pylist()) + '"}'
            yield key.op("=", is_comparison=True)(sa.text(operand)), {"ids": array}

    def uses_index(self, connection: sa.Connection, range_query: str) -> bool:
        plan_lines = connection.exec_driver_sql(f"explain {range_query}", ()).scalars()
        return any("Index Cond" in line and ">=" in line for line in plan_lines)

    def get_live_time(self, connection: sa.Connection, context: ReadContext) -> datetime | str | None:
        if live_time := connection.scalar(get_statement("postgresql_live")):
            return str(live_time)
        raise Outage("the standby has replayed no transaction since it started, so the age of its data is not known")

    def check_live_time(self, connection: sa.Connection) -> None:
        if connection.scalar(get_statement("postgresql_has_read_subscribed_table")):
            raise Outage(f'"live" cannot see the lag of a logical replica: {HEARTBEAT_ADVICE}', retry=False)

    def get_login(self, connection: sa.Connection) -> str | None:
        return str(connection.scalar(get_statement("postgresql_login")))

    def list_writable_tables(self, connection: sa.Connection) -> list[str] | None:
        return list(connection.scalars(get_statement("postgresql_writable")))


class MySQL(Dialect):
    """MySQL and MariaDB."""

    _COLLATION_ERROR_CODES = (1267, 1270, 1271, 3988)
    _WRITE_GRANT = re.compile(r"GRANT (?:.*, )?(?:ALL|INSERT|UPDATE|DELETE|DROP|ALTER)\b.*? ON (\S+)")

    def create_engine(self, url: sa.URL, home: Path, timeout_seconds: float) -> sa.Engine:
        if url.get_driver_name() not in ("pymysql", "mysqldb"):
            return _create_engine(url)
        seconds = math.ceil(timeout_seconds)
        return _create_engine(url, connect_timeout=min(seconds, 10), read_timeout=seconds + 1)

    @staticmethod
    def _get_product(connection: sa.Connection) -> str:
        return "mariadb" if getattr(connection.dialect, "is_mariadb", False) else "mysql"

    def begin_transaction(self, connection: sa.Connection, timeout_seconds: float) -> None:
        parameters = {"milliseconds": math.ceil(timeout_seconds * 1000)}
        connection.execute(get_statement(f"{self._get_product(connection)}_limit"), parameters)
        connection.execute(get_statement("mysql_begin"))

    def is_charset_error(self, error: Exception) -> bool:
        code = next(iter(getattr(error, "orig", error).args), None)
        return code in self._COLLATION_ERROR_CODES or super().is_charset_error(error)

    def uses_index(self, connection: sa.Connection, range_query: str) -> bool:
        plan_rows = connection.exec_driver_sql(f"explain {range_query}", ()).mappings()
        return any(row["type"] == "range" for row in plan_rows)

    def get_live_time(self, connection: sa.Connection, context: ReadContext) -> datetime | str | None:
        server_time = datetime.fromisoformat(connection.scalar(get_statement("mysql_live")))
        return server_time - timedelta(seconds=self._get_lag_seconds(connection))

    def _get_lag_seconds(self, connection: sa.Connection) -> int:
        product = self._get_product(connection)
        try:
            channels = connection.execute(get_statement(f"{product}_replica_status")).mappings().all()
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated:
                raise
            if product == "mariadb" and not connection.scalar(get_statement("mariadb_may_be_replica")):
                return 0
            privilege = "REPLICA MONITOR" if product == "mariadb" else "REPLICATION CLIENT"
            message = f'"live" cannot read the replication status: grant the login {privilege}, or {HEARTBEAT_ADVICE}'
            raise Outage(message, retry=False) from None
        lag_seconds = 0
        for channel in channels:
            status = {
                name.replace("Slave", "Replica").replace("Master", "Source"): cell for name, cell in channel.items()
            }
            if status["Replica_IO_Running"] != "Yes" or status["Seconds_Behind_Source"] is None:
                raise Outage(f'replication is not running, so "live" has no lag: restart it, or {HEARTBEAT_ADVICE}')
            # The server rounds the lag down to whole seconds.
            lag_seconds = max(lag_seconds, status["Seconds_Behind_Source"] + 1, status["SQL_Delay"])
        return lag_seconds

    def list_writable_tables(self, connection: sa.Connection) -> list[str] | None:
        grants = map(self._WRITE_GRANT.match, connection.scalars(get_statement("mysql_grants")))
        return sorted({grant[1].replace("`", "") for grant in grants if grant})


class InProcessDialect(Dialect):
    """A database file that is opened read-only. It has no login, and its clock is the worker's."""

    @contextmanager
    def enforce_timeout(self, connection: sa.Connection, timeout_seconds: float) -> Iterator[None]:
        driver: Any = connection.connection.driver_connection
        timer = threading.Timer(timeout_seconds, driver.interrupt)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def get_live_time(self, connection: sa.Connection, context: ReadContext) -> datetime | str | None:
        return context.get_time()

    def list_writable_tables(self, connection: sa.Connection) -> list[str] | None:
        return []


class SQLite(InProcessDialect):
    """A column can hold values of several types, so every key is looked up as text."""

    ids_per_statement = 450

    def create_engine(self, url: sa.URL, home: Path, timeout_seconds: float) -> sa.Engine:
        # Read-only also keeps a mistyped path from being created as an empty database.
        path = url.database or ""
        location = path if path.startswith("file:") else f"file:{quote(str(home.absolute() / path))}"
        return _create_engine(url.set(database=location).update_query_dict({"mode": "ro", "uri": "true"}))

    def begin_transaction(self, connection: sa.Connection, timeout_seconds: float) -> None:
        connection.execute(get_statement("sqlite_begin"))

    def get_key_type(self, connection: sa.Connection, type_code: Any, get_sample: GetSample) -> ColumnType:
        return ColumnType.TEXT

    def _build_parameters(self, ids: pa.Array) -> Sequence[Any]:
        """A column with no declared type holds 7 and '7' as different values, and either may be meant."""
        return [*ids.to_pylist(), *filter_integers(ids).cast(pa.int64()).to_pylist()]

    def uses_index(self, connection: sa.Connection, range_query: str) -> bool:
        plan_rows = connection.exec_driver_sql(f"explain query plan {range_query}", ())
        return any(row[-1].startswith("SEARCH") and ">?" in row[-1] for row in plan_rows)


class DuckDB(InProcessDialect):
    """Values are formatted by the database, which keeps the shortest digits of a 32-bit float."""

    def create_engine(self, url: sa.URL, home: Path, timeout_seconds: float) -> sa.Engine:
        path, config = url.database or ":memory:", {"file_search_path": str(home.absolute())}
        if path.startswith(":memory:"):  # for a query over files. It cannot be opened read-only
            return _create_engine(url, config=config)
        location = path if re.match(r"\w{2,}:", path) else str(home.absolute() / path)
        return _create_engine(url.set(database=location), read_only=True, config=config)

    def select_column(self, column: Column) -> Column:
        return sa.cast(column, sa.Text)

    def get_column_type(self, type_code: Any) -> ColumnType | None:
        if str(type_code).endswith("]"):
            return ColumnType.LIST
        name = str(type_code).partition("(")[0]
        types = {"DECIMAL": ColumnType.DECIMAL, "FLOAT": ColumnType.FLOAT, "DOUBLE": ColumnType.FLOAT}
        return (types | {"VARCHAR": ColumnType.TEXT}).get(name, ColumnType.OTHER)

    def build_lookups(self, key: Column, key_type: ColumnType, ids: pa.Array) -> Iterator[Lookup]:
        # One hash join for all ids. A number is compared as a double, which may select extra rows.
        is_number = key_type in (ColumnType.DECIMAL, ColumnType.FLOAT)
        id_query = get_statement("duckdb_list_numbers" if is_number else "duckdb_list_texts").columns(sa.column("id"))
        yield sa.cast(key, sa.Double if is_number else sa.Text).in_(id_query), {"ids": json.dumps(ids.to_pylist())}


def create_dialect(url: sa.URL) -> Dialect:
    """Return the dialect of the database at `url`."""
    dialects = {"postgresql": PostgreSQL, "postgres": PostgreSQL, "mysql": MySQL, "mariadb": MySQL}
    return (dialects | {"sqlite": SQLite, "duckdb": DuckDB}).get(url.get_backend_name(), Dialect)()
