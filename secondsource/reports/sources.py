"""Selects the track records that `sources list` shows."""

from collections import defaultdict

from secondsource.reports.trust import list_track_records
from secondsource.store.connection import Connection
from secondsource.store.records import Record
from secondsource.store.repositories.sources import SourceSelection, list_names_in_scope


def get_track_records_by_source(connection: Connection, selection: SourceSelection) -> dict[str, list[Record]]:
    """Return the track records of the roots that `selection` covers."""
    records = list_track_records(connection)
    if records and selection.scope is not None:
        # Track records are computed across scopes, so they may name only the roots that occur in this scope.
        visible_roots = list_names_in_scope(connection, selection, {record["source_id"] for record in records})
        records = list_track_records(connection, visible_roots)
    records_by_source = defaultdict(list)
    for record in records:
        if selection.name in (None, record["source_id"]):
            records_by_source[record["source_id"]].append(record)
    return dict(records_by_source)
