"""Fetches the rows of a set of ids from a SQL system, through the key's index where it has one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from secondsource.checkers.dialects import Column, ColumnType, Dialect, Lookup, filter_integers
from secondsource.checkers.ids import (
    UUID_PATTERN,
    append_zero_fraction,
    find_zero_fraction,
    normalize_ids,
    strip_zero_fraction,
)
from secondsource.checkers.interface import SAMPLE_SIZE, Outage
from secondsource.files.cells import format_cell

RANGES_PER_STATEMENT = 200
MAX_PADDING = " " * 255
NUMBER_PATTERN = r"^-?[0-9]{1,38}(\.[0-9]{1,37})?$"

Row = tuple[Any, ...]


def format_cells(cells: Sequence[Any]) -> pa.Array:
    """Return `cells` as text."""
    return pa.array(cells if set(map(type, cells)) == {str} else map(format_cell, cells), pa.string())


def format_ids(cells: Sequence[Any], column_type: ColumnType | None) -> pa.Array:
    """Return the ids or scopes `cells`, of a column of `column_type`, as text. The number 42.0 becomes `42`."""
    if column_type in (ColumnType.DECIMAL, ColumnType.FLOAT) or not set(map(type, cells)) <= {str, int}:
        is_text_column = column_type not in (ColumnType.DECIMAL, ColumnType.FLOAT)
        cells = [
            cell if is_text_column and isinstance(cell, str) else strip_zero_fraction(format_cell(cell))
            for cell in cells
        ]
    return format_cells(cells)


class RowFinder:
    """Looks ids up for one read.

    Args:
        connection: A connection whose transaction has begun.
        dialect: Its dialect.
        columns: The columns to fetch. The first is the subject column.
        restart_transaction: Rolls back and begins again after an error, since not every database has SAVEPOINT.

    Attributes:
        failed_ids: The ids whose lookup the database refused, although it accepts others.
    """

    def __init__(
        self,
        connection: sa.Connection,
        dialect: Dialect,
        columns: Sequence[Column],
        restart_transaction: Callable[[], None],
    ) -> None:
        self._connection, self._dialect, self._key = connection, dialect, columns[0]
        self._query = sa.select(*map(dialect.select_column, columns))
        self._restart_transaction = restart_transaction
        self.failed_ids: list[str] = []

    @cached_property
    def sample(self) -> Sequence[Any]:
        """Up to SAMPLE_SIZE keys. Raises Outage if there are none. A read that finds all its ids does not need it."""
        query = sa.select(self._dialect.select_column(self._key)).where(self._key.is_not(None)).limit(SAMPLE_SIZE)
        if not (keys := self._connection.scalars(query).all()):
            raise Outage("its `table` or `query` has no rows with a value in subject_column")
        return keys

    def require_rows(self) -> None:
        """Raise Outage if the system has no rows."""
        _ = self.sample

    def find_rows(self, ids: pa.Array, key_type: ColumnType) -> list[Row]:
        """Return the rows whose key, of `key_type`, equals one of the normalized `ids`."""
        match key_type:
            case ColumnType.INTEGER:
                ids = filter_integers(ids)
            case ColumnType.DECIMAL | ColumnType.FLOAT:
                ids = ids.filter(pc.match_substring_regex(ids, NUMBER_PATTERN))
            case ColumnType.UUID:
                ids = ids.filter(pc.match_substring_regex(ids, UUID_PATTERN))
            case ColumnType.TEXT:
                ids = _add_upper_case_uuids(ids)
        return self._fetch_isolating_errors(ids, lambda ids: self._dialect.build_lookups(self._key, key_type, ids))

    def find_variant_rows(self, ids: pa.Array) -> list[Row]:
        """Return the rows of a text key that have one of `ids` with padding, or with the column's zero fraction.

        Each row's key is replaced by the id that it matches.
        """
        sample = format_cells(self.sample)
        is_text = all(isinstance(key, str) for key in self.sample)
        fraction = (is_text and find_zero_fraction(normalize_ids(sample))) or ""
        variants = append_zero_fraction(ids, fraction)
        rows = self.find_rows(variants.filter(pc.not_equal(variants, ids)), ColumnType.TEXT) if fraction else []
        if len(sample) < SAMPLE_SIZE:  # the sample is the whole table
            is_variant = pc.and_not(pc.is_in(normalize_ids(sample), variants), pc.is_in(sample, variants))
            rows += self.find_rows(pc.unique(sample.filter(is_variant)), ColumnType.TEXT)
        else:
            # Leading spaces change the sort order, so no index finds them.
            can_use_index = not pc.starts_with(sample, " ").true_count and self._has_range_index()
            build_lookups = self._build_range_lookups if can_use_index else self._build_trim_lookups
            rows += self._fetch_isolating_errors(_add_upper_case_uuids(variants), build_lookups)
        if fraction:
            requested_ids = dict(zip(variants.to_pylist(), ids.to_pylist(), strict=True))
            rows = [(requested_ids.get(format_cell(key).strip(), key), *cells) for key, *cells in rows]
        return rows

    def _has_range_index(self) -> bool:
        query = self._query.where(self._key.between(sa.literal_column("'0'"), sa.literal_column("'0 '")))
        return self._dialect.uses_index(self._connection, str(query.compile(self._connection)))

    def _build_range_lookups(self, ids: pa.Array) -> Iterator[Lookup]:
        """In any collation, an id with trailing spaces sorts between the id and the id with more spaces."""
        for start in range(0, len(ids), RANGES_PER_STATEMENT):
            ranges = (
                self._key.between(
                    sa.literal(id, sa.types.NullType()), sa.literal(id + MAX_PADDING, sa.types.NullType())
                )
                for id in ids.slice(start, RANGES_PER_STATEMENT).to_pylist()
            )
            yield sa.or_(*ranges), {}

    def _build_trim_lookups(self, ids: pa.Array) -> Iterator[Lookup]:
        return self._dialect.build_lookups(sa.func.ltrim(sa.func.rtrim(self._key)), ColumnType.TEXT, ids)

    def _fetch_rows(self, lookups: Iterable[Lookup]) -> list[Row]:
        rows: list[Row] = []
        for condition, parameters in lookups:
            # Plain tuples, a few at a time: the garbage collector would traverse a heap of Row objects repeatedly.
            for partition in self._connection.execute(self._query.where(condition), parameters).partitions(250):
                rows.extend(map(tuple, partition))
        return rows

    def _fetch_isolating_errors(
        self, ids: pa.Array, build_lookups: Callable[[pa.Array], Iterable[Lookup]]
    ) -> list[Row]:
        """Bisect `ids` on an error, so that an id which the key's type cannot hold fails alone."""
        if not len(ids):
            return []
        try:
            return self._fetch_rows(build_lookups(ids))
        except (sa.exc.StatementError, UnicodeEncodeError) as error:
            if not self._dialect.is_charset_error(error):  # then no row can have the id
                if not isinstance(error, sa.exc.DataError | sa.exc.ProgrammingError):
                    raise
                self._restart_transaction()
                if not self._accepts_known_key:
                    raise
                if len(ids) == 1:
                    self.failed_ids.append(ids[0].as_py())
        middle = len(ids) // 2
        halves = (ids[:middle], ids[middle:]) if middle else ()
        return [row for half in halves for row in self._fetch_isolating_errors(half, build_lookups)]

    @cached_property
    def _accepts_known_key(self) -> bool:
        """Whether a lookup of the first or last sampled key succeeds. If neither does, no id is the cause."""
        for key in (self.sample[0], self.sample[-1]):
            try:
                self._fetch_rows(self._dialect.build_lookups(self._key, ColumnType.TEXT, format_cells([key])))
                return True
            except sa.exc.DBAPIError:
                self._restart_transaction()
        return False


def _add_upper_case_uuids(ids: pa.Array) -> pa.Array:
    return pa.concat_arrays([ids, pc.ascii_upper(ids.filter(pc.match_substring_regex(ids, UUID_PATTERN)))])
