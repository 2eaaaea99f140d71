"""The kind `sql`: a table or a query in any database that SQLAlchemy supports."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from secondsource.checkers.dialects import Column, ColumnType, create_dialect
from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.interface import (
    SAMPLE_SIZE,
    Checker,
    Inspection,
    Outage,
    ReadContext,
    Reads,
    require_environment_variable,
)
from secondsource.checkers.matching import Keys, build_system_rows, mark_invalid, match_rows
from secondsource.checkers.read_times import MAX_CLOCK_SKEW, UTC_TIME, ReadTimeParser, get_newest_time, get_time_column
from secondsource.checkers.row_selection import MARKER_COLUMNS, RowSelector
from secondsource.checkers.sql_lookups import Row, RowFinder, format_cells, format_ids
from secondsource.files.cells import format_cell
from secondsource.policy import Field, System
from secondsource.values.numbers import Number

# Finding the newest time may scan the table, so the chunks of one large pass share the result.
LARGE_READ_KEY_COUNT = 1_000
NEWEST_TIME_TTL_SECONDS = 30
MAX_LATEST_TIMES = 1_000
MARKER_SPELLINGS = (*MARKER_COLUMNS, *map(str.upper, MARKER_COLUMNS))  # upper case on Snowflake
# A driver's message about a failed connection can hold parts of the URL, so it only selects one of these.
CONNECTION_ERRORS = {
    "the login was refused": ("authentication", "access denied", "no password", "pg_hba", "not permitted to log"),
    "there is no such database or login": ("does not exist", "unknown database", "unable to open database"),
    "the host is not known": ("resolve", "translate host", "name or service"),
    "the server did not answer in time": ("timeout", "timed out"),
    "the server has too many connections": ("too many",),
    "another process has the database file open for writing": ("could not set lock",),
}
ROW_SECURITY_MESSAGE = (
    "row-level security applies to its login, so hidden rows would read as missing: "
    "exempt the login, or set allow_row_security = true"
)
REFUSED_ID_ERROR = "the database refused the lookup of this id, or could not compute its row"


@dataclass
class _Schema:
    type_codes: dict[str, Any]  # the driver's, for each readable column
    field_outages: dict[str, str]
    marker_names: list[str]  # in the database's letter case


class SqlChecker(Checker):
    """Reads the `table` or `query` of `system`, in a read-only transaction for each read."""

    def __init__(self, system: System, fields: dict[str, Field], home: Path) -> None:
        super().__init__(system, fields, home)
        self._timeout_seconds = system.timeout.total_seconds()
        try:
            url = sa.make_url(require_environment_variable(str(system.url_env)))
            self._dialect = create_dialect(url)
            self._engine = self._dialect.create_engine(url, home, self._timeout_seconds)
        except ImportError as error:
            fix = "install it, or name another in the URL, as in mysql+pymysql://"
            raise Outage(f"the database driver {error.name} is missing: {fix}", retry=False) from None
        except (sa.exc.ArgumentError, ValueError):
            raise Outage(f"{system.url_env} does not hold a SQLAlchemy URL of a known database", retry=False) from None
        self._key_name, self._time_name = str(system.subject_column), get_time_column(system)
        self._selector = RowSelector(system)
        required_names = (self._key_name, system.scope_column, self._time_name, *self._selector.setting_by_column)
        self._required_names = [name for name in required_names if name]
        self._column_names = self._list_column_names(fields)
        all_names = dict.fromkeys([*self._column_names, *MARKER_SPELLINGS])
        columns: list[sa.ColumnClause[Any]] = [sa.column(name) for name in all_names]
        if system.table:
            schema, _, table = system.table.rpartition(".")
            self._source: sa.FromClause = sa.table(table, *columns, schema=schema or None)
        else:
            self._source = _wrap_query(str(system.query)).columns(*columns).subquery("source")
        self._time_reader = ReadTimeParser(system)
        self._newest_time_cache: tuple[float, datetime | None] | None = None

    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        keys = Keys.from_claims(claims, self.system)
        with self._open_transaction() as connection:
            schema = self._get_schema(connection)
            # The time is taken before the rows, so that they are at least as new as it says.
            newest = self._get_newest_time(connection, context, use_cache=len(keys) >= LARGE_READ_KEY_COUNT)
            fields = {name: self.fields[name] for name in keys.field_names if name not in schema.field_outages}
            column_names = self._list_column_names(fields, schema.marker_names)
            finder = self._create_finder(connection, column_names, self._convert_columns(fields, schema))
            rows = self._find_rows(connection, finder, keys, schema)
            if self.system.read_time == "live":
                self._dialect.check_live_time(connection)
        cells = {name: [row[index] for row in rows] for index, name in enumerate(column_names)}
        if self._time_name:
            times = self._time_reader.parse_column(format_cells(cells[self._time_name]))
        else:
            times = pa.repeat(pa.scalar(newest, UTC_TIME), len(rows))
        values = {name: self._format_values(cells[str(field.column)], field, schema) for name, field in fields.items()}
        currencies = {
            name: format_cells(cells[field.currency_column]) for name, field in fields.items() if field.currency_column
        }
        selection = self._selector.classify_rows(
            {name: format_cells(cells[name]) for name in self._selector.setting_by_column}
            | {name.lower(): format_cells(cells[name]) for name in schema.marker_names},
            len(rows),
        )
        system_rows = build_system_rows(
            *self._format_keys(rows, schema), times, values, currencies=currencies, selection=selection
        )
        reads = match_rows(
            keys,
            system_rows,
            self.fields,
            self._selector,
            now=context.get_time(),
            newest=newest,
            field_outages=schema.field_outages,
        )
        if finder.failed_ids:
            has_failed = pc.is_in(keys.ids, normalize_ids(pa.array(finder.failed_ids)))
            mark_invalid(reads.frame, pc.if_else(has_failed, REFUSED_ID_ERROR, None).to_pandas())
        return reads

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        key_columns = [self._source.c[name] for name in (self._key_name, self.system.scope_column) if name]
        with self._open_transaction() as connection:
            schema = self._get_schema(connection)
            inspection = Inspection(self._get_newest_time(connection, context), schema.field_outages)
            inspection.login = self._dialect.get_login(connection)
            writable_tables = self._dialect.list_writable_tables(connection)
            self._create_finder(connection, [self._key_name]).require_rows()
            query = sa.select(*map(self._dialect.select_column, key_columns)).limit(SAMPLE_SIZE)
            rows = list(map(tuple, connection.execute(query)))
            if self.system.read_time == "live":
                self._dialect.check_live_time(connection)
        row_count = f"{'the first ' if len(rows) == SAMPLE_SIZE else ''}{len(rows):,} row{'s' * (len(rows) != 1)}"
        inspection.notes.append(f"read {row_count} of {self.system.table or 'the query'}")
        inspection.notes += self._selector.describe_selection([name.lower() for name in schema.marker_names])
        if writable_tables is None:
            inspection.notes.append("whether its login can write cannot be determined on this database")
        inspection.writable = writable_tables or []
        ids, scopes = self._format_keys(rows, schema)
        scope_texts = [""] * len(ids) if scopes is None else scopes.to_pylist()
        inspection.sample_keys = list(dict.fromkeys(zip(normalize_ids(ids).to_pylist(), scope_texts, strict=True)))
        return inspection

    def close(self) -> None:
        self._engine.dispose()

    def _list_column_names(self, fields: dict[str, Field], marker_names: Sequence[str] = ()) -> list[str]:
        """The subject column is first, and the scope column, if any, second."""
        field_columns = (name for field in fields.values() for name in field.columns)
        return list(dict.fromkeys([*self._required_names, *field_columns, *marker_names]))

    @contextmanager
    def _open_transaction(self) -> Iterator[sa.Connection]:
        try:
            connection = self._engine.connect()
        except sa.exc.SQLAlchemyError as error:
            message = str(error).lower()
            causes = (cause for cause, phrases in CONNECTION_ERRORS.items() if any(map(message.__contains__, phrases)))
            cause = next(causes, "the server cannot be reached")
            raise Outage(f"no connection to the database in {self.system.url_env}: {cause}") from None
        try:
            with connection, self._dialect.enforce_timeout(connection, self._timeout_seconds):
                self._restart_transaction(connection)
                yield connection
        except sa.exc.DBAPIError as error:
            if self._dialect.is_row_security_error(error):
                raise Outage(ROW_SECURITY_MESSAGE, retry=False) from None
            # The database's message may quote a row, so only its code is reported.
            code = next((part for part in getattr(error.orig, "args", ())[:1] if isinstance(part, int)), "")
            error_name = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
            raise Outage(f"the database failed the read: {error_name} {code}".strip()) from None

    def _restart_transaction(self, connection: sa.Connection) -> None:
        connection.rollback()
        self._dialect.begin_transaction(connection, self._timeout_seconds)
        if not self.system.allow_row_security:
            self._dialect.forbid_row_security(connection)

    def _get_schema(self, connection: sa.Connection) -> _Schema:
        """Select the columns by name, and no rows: a login may have been granted only some of them."""

        def get_type_codes(names: Sequence[str], label: str) -> dict[str, Any]:
            description = self._describe_columns(connection, [self._source.c[name] for name in names], label)
            return {name: column[1] for name, column in zip(names, description, strict=True)}

        source_label = self.system.table or "the query"
        marker_names = [name for name in self._list_source_columns(connection) if name in MARKER_SPELLINGS]
        try:
            return _Schema(get_type_codes([*self._column_names, *marker_names], source_label), {}, marker_names)
        except Outage:
            schema = _Schema(get_type_codes(self._required_names, source_label), {}, marker_names)
        for name in marker_names:
            get_type_codes([name], f"the column {name}, which marks deleted or past rows,")
        for name, field in self.fields.items():
            try:
                schema.type_codes |= get_type_codes(field.columns, f"the column {' or '.join(field.columns)}")
            except Outage as outage:
                schema.field_outages[name] = str(outage)
        return schema

    def _describe_columns(self, connection: sa.Connection, columns: Sequence[Column], label: str) -> Sequence[Any]:
        """Return the driver's description of each of `columns`, or raise an Outage that calls them `label`."""
        try:
            with connection.execute(sa.select(*columns).select_from(self._source).where(sa.false())) as result:
                return [tuple(column) for column in result.cursor.description]
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated or self._dialect.is_row_security_error(error):
                raise
            self._restart_transaction(connection)
            # The statement has no id and reads no row, so its message is safe to report.
            first_line = str(error.orig).strip().partition("\n")[0]
            raise Outage(f"{label} cannot be read: {first_line}") from None

    def _list_source_columns(self, connection: sa.Connection) -> list[str]:
        """Return the names of the source's columns. Where the catalog is closed, only the readable MARKER_COLUMNS."""
        with suppress(Outage):
            return [column[0] for column in self._describe_columns(connection, [sa.literal_column("*")], "*")]
        names = []
        if isinstance(table := self._source, sa.TableClause):  # the login may have been granted only some columns
            try:
                return [column["name"] for column in sa.inspect(connection).get_columns(table.name, table.schema)]
            except sa.exc.SQLAlchemyError:
                self._restart_transaction(connection)
            for name in MARKER_COLUMNS:
                with suppress(Outage):
                    self._describe_columns(connection, [table.c[name]], name)
                    names.append(name)
        return names

    def _get_newest_time(
        self, connection: sa.Connection, context: ReadContext, *, use_cache: bool = False
    ) -> datetime | None:
        if self._time_name:
            cache = self._newest_time_cache
            if not (use_cache and cache and time.monotonic() - cache[0] <= NEWEST_TIME_TTL_SECONDS):
                newest = self._find_newest_time(connection, self._source.c[self._time_name], context)
                cache = self._newest_time_cache = (time.monotonic(), newest)
            return cache[1]
        if self.system.read_time == "live":
            newest = self._time_reader.parse_time(format_cell(self._dialect.get_live_time(connection, context)))
            if newest is None or newest > context.get_time() + MAX_CLOCK_SKEW:
                raise Outage("its clock is more than a minute ahead of the store's")
            return newest
        rows = connection.execute(_wrap_query(getattr(self.system.read_time, "query", ""))).fetchmany(2)
        cells = [cell for row in rows for cell in row]
        if len(cells) != 1 or not (newest := self._parse_newest_time(cells, context)):
            raise Outage("read_time.query must give one row with one time, no more than a minute ahead")
        return newest

    def _find_newest_time(self, connection: sa.Connection, column: Column, context: ReadContext) -> datetime | None:
        """The maximum may be invalid or in the future. The newest valid time is then among those just below it."""
        latest = sa.select(column.label("time")).where(column.is_not(None)).distinct().order_by(sa.desc("time"))
        for expression in (sa.func.max(column), latest.limit(MAX_LATEST_TIMES).subquery().c.time):
            cells = connection.scalars(sa.select(self._dialect.select_column(expression))).all()
            if newest := self._parse_newest_time(cells, context):
                return newest
        return None

    def _parse_newest_time(self, cells: Sequence[Any], context: ReadContext) -> datetime | None:
        return get_newest_time(self._time_reader.parse_column(format_cells(cells)), context.get_time())

    def _convert_columns(self, fields: dict[str, Field], schema: _Schema) -> dict[str, Column]:
        """Return, by name, the expressions that replace those columns of `fields` whose own text cannot be parsed."""
        columns: dict[str, Column] = {}
        for field in fields.values():
            name, is_number = str(field.column), isinstance(field.value_type, Number)
            match self._dialect.get_column_type(schema.type_codes[name]):
                # The text of `money` has the server's symbol, whatever the currency.
                case ColumnType.MONEY if is_number:
                    columns[name] = sa.cast(self._source.c[name], sa.Numeric)
                case ColumnType.MONEY_ARRAY if is_number:
                    columns[name] = sa.cast(self._source.c[name], sa.ARRAY(sa.Numeric))
                case ColumnType.LIST if field.is_set:
                    columns[name] = sa.func.to_json(self._source.c[name])
        return columns

    def _create_finder(
        self, connection: sa.Connection, column_names: list[str], converted: dict[str, Column] | None = None
    ) -> RowFinder:
        columns = [(converted or {}).get(name, self._source.c[name]) for name in column_names]
        return RowFinder(connection, self._dialect, columns, partial(self._restart_transaction, connection))

    def _find_rows(self, connection: sa.Connection, finder: RowFinder, keys: Keys, schema: _Schema) -> list[Row]:
        key_type = self._dialect.get_key_type(connection, schema.type_codes[self._key_name], lambda: finder.sample)
        rows = finder.find_rows(keys.distinct_ids, key_type)
        if not rows:
            finder.require_rows()
        if key_type is ColumnType.TEXT and len(missing_ids := self._get_missing_ids(keys, rows, schema)):
            rows += finder.find_variant_rows(missing_ids)
        return rows

    def _get_missing_ids(self, keys: Keys, rows: list[Row], schema: _Schema) -> pa.Array:
        """Return the ids of the `keys` for whose id and scope `rows` has no row."""
        row_ids, row_scopes = self._format_keys(rows, schema)
        requested, returned = keys.ids, normalize_ids(row_ids)
        if row_scopes is not None:
            requested = pc.binary_join_element_wise(requested, keys.scopes, "\0")
            returned = pc.binary_join_element_wise(returned, normalize_ids(row_scopes), "\0")
        return pc.unique(keys.ids.filter(pc.invert(pc.is_in(requested, returned)))).drop_null()

    def _format_keys(self, rows: list[Row], schema: _Schema) -> tuple[pa.Array, pa.Array | None]:
        """Return the ids of `rows`, and their scopes if the system has any."""

        def format_column(name: str) -> pa.Array:
            index = self._required_names.index(name)
            return format_ids([row[index] for row in rows], self._dialect.get_column_type(schema.type_codes[name]))

        scope_name = self.system.scope_column
        return format_column(self._key_name), format_column(scope_name) if scope_name else None

    def _format_values(self, cells: Sequence[Any], field: Field, schema: _Schema) -> pa.Array:
        column_type = self._dialect.get_column_type(schema.type_codes[str(field.column)])
        if column_type is ColumnType.FLOAT:  # cell_text rounds a float to 15 significant digits
            cells = [None if cell is None else float(cell) for cell in cells]
        if field.value_type.reformats_numbers:  # decimal_mark describes text, and must not change a typed number
            cells = [
                field.value_type.format_as_input(format_cell(cell))
                if column_type in (ColumnType.DECIMAL, ColumnType.MONEY) or isinstance(cell, float | Decimal)
                else cell
                for cell in cells
            ]
        return format_cells(cells)


def _wrap_query(query: str) -> sa.TextClause:
    """No colon in `query` starts a parameter, and a final semicolon or comment is harmless inside a subquery."""
    return sa.text(query.strip().rstrip(";").replace(":", "\\:") + "\n")
