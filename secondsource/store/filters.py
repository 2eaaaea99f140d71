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
# The filter that widens `subject` to its other names. Each item is a scope, a line break and a name.
MERGED_NAMES = "merged_names"
MERGED_SUBJECT_CONDITION = """
    subject = any (%(subject)s::text || array(select split_part(unnest(%(merged_names)s::text[]), E'\\n', 2)))
    and (subject = %(subject)s or scope || E'\\n' || subject = any (%(merged_names)s::text[]))"""


def compose_query(query: str, filters: Filters) -> sql.Composed:
    """Replace each `{filters}` in `query` with the conditions of `filters`, whose parameters are named as columns."""
    columns = [column for column, value in filters.items() if value is not None and column != MERGED_NAMES]
    conditions = [_build_condition(column, filters) for column in columns]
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
    if column == "subject" and filters.get(MERGED_NAMES):
        return sql.SQL(MERGED_SUBJECT_CONDITION)
    # An index on a key supports its scope only through `matches_scope`.
    if column == "scope" and filters.get("subject"):
        return sql.SQL("matches_scope(scope, %(scope)s)")
    return sql.SQL("{} = {}").format(sql.Identifier(column), sql.Placeholder(column))
