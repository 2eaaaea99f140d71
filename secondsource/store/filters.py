"""Composes and streams the queries that contain the placeholder `{filters}`."""

from collections.abc import Generator, Mapping

from psycopg import sql
from psycopg.rows import dict_row

from secondsource.store.connection import Connection
from secondsource.store.records import Record

# The required value of each column. None accepts any value.
Filters = Mapping[str, object]
RecordStream = Generator[Record, None, None]

FETCH_SIZE = 2000


def compose_query(query: str, filters: Filters) -> sql.Composed:
    """Replace each `{filters}` in `query` with the conditions of `filters`, whose parameters are named as columns."""
    conditions = [_build_condition(column, filters) for column, value in filters.items() if value is not None]
    predicate = sql.SQL(" and ").join(conditions or [sql.SQL("true")])
    return sql.SQL(predicate.as_string()).join(map(sql.SQL, query.split("{filters}")))


def stream_records(connection: Connection, query: str, filters: Filters, **parameters: object) -> RecordStream:
    """Yield the rows of `query` that match `filters` from a server-side cursor. `parameters` are its other inputs."""
    with connection.transaction(), connection.cursor("listing", row_factory=dict_row, binary=True) as cursor:
        if filters.get("subject"):
            # A cursor prefers a plan that starts fast, such as a scan of the whole table in the order of its ids.
            connection.execute("set local cursor_tuple_fraction = 1")
        cursor.itersize = FETCH_SIZE
        yield from cursor.execute(compose_query(query, filters), {**filters, **parameters})


def _build_condition(column: str, filters: Filters) -> sql.Composable:
    # An index on a key supports its scope only through `matches_scope`.
    if column == "scope" and filters.get("subject"):
        return sql.SQL("matches_scope(scope, %(scope)s)")
    return sql.SQL("{} = {}").format(sql.Identifier(column), sql.Placeholder(column))
