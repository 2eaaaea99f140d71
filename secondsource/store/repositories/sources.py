"""The queries of `sources.sql`. Each takes the auditor's connection."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from enum import StrEnum

from secondsource.store.connection import Connection
from secondsource.store.filters import RecordStream, stream_records
from secondsource.store.query_files import load_queries

SQL = load_queries("sources")


class Grouping(StrEnum):
    """What each row of the listing counts."""

    SOURCE = "source"
    ROOT = "root"
    KIND = "kind"


class SortKey(StrEnum):
    """The count by which the listing descends."""

    DRAFTS = "drafts"
    CONTRADICTED = "contradicted"


@dataclass(frozen=True)
class SourceSelection:
    """Only the source, root or kind `name`, in `scope`, with the drafts from `first_draft_id` on. None selects all."""

    name: str | None = None
    scope: str | None = None
    first_draft_id: int | None = None


def find_first_draft_id(connection: Connection, scope: str | None, draft_count: int) -> int | None:
    """Return the lowest id among the latest `draft_count` drafts of `scope`, or None if it has no older draft."""
    parameters = {"scope": scope, "draft_count": draft_count}
    row = connection.execute(SQL["find_first_draft_id"], parameters, prepare=False).fetchone()
    return row[0] if row else None


def stream_groups(
    connection: Connection, selection: SourceSelection, grouping: Grouping, sort: SortKey | None, limit: int | None
) -> RecordStream:
    """Yield up to `limit` rows of `grouping` within `selection`. Without `sort`, revoked sources come first."""
    with connection.transaction():
        connection.execute("set local work_mem = '128MB'; set local cursor_tuple_fraction = 1")
        parameters = asdict(selection) | {"sort": sort and sort.value, "limit": limit}
        yield from stream_records(connection, SQL[f"stream_{grouping}s"], {}, **parameters)


def list_names_in_scope(connection: Connection, selection: SourceSelection, names: Collection[str]) -> set[str]:
    """Return those of `names` that are the source of a draft in the scope of `selection`, or an ancestor of one."""
    rows = connection.execute(SQL["list_names_in_scope"], asdict(selection) | {"names": list(names)}, prepare=False)
    return {name for (name,) in rows}
