"""The queries of `listings.sql`. Each streams the rows that match `filters`, in constant memory."""

from datetime import datetime

from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.filters import Filters, RecordStream, compose_query, stream_records
from secondsource.store.query_files import load_queries

SQL = load_queries("listings")

# A more frequent reason code fills a page or a fetch long before a scan in id order reaches the ledger's end.
MAX_RARE_REASON_ROWS = 20_000


def stream_facts(
    connection: Connection, filters: Filters, as_of: datetime | None = None, source_id: str | None = None
) -> RecordStream:
    """Yield the current facts, or those that were served at `as_of`, in key order.

    With `source_id`, yield only those that it or a descendant promoted or confirmed.
    """
    query = SQL["list_facts_as_of" if as_of else "list_facts"]
    return stream_records(connection, query, filters, as_of=as_of, source_id=source_id)


def stream_drafts(connection: Connection, filters: Filters, first_count: int | None = None) -> RecordStream:
    """Yield drafts, oldest first. With `first_count`, only that many leading rows are valid.

    Duplicate detection reads every draft of a subject, so `first_count` restricts it to the subjects of those rows.
    """
    if first_count is None:
        return stream_records(connection, "select * from drafts where {filters} order by draft_id", filters)
    use_queue = filters.get("pending") and not filters.get("subject")
    query = compose_query(SQL["list_first_pending_subjects" if use_queue else "list_first_subjects"], filters)
    subjects = [subject for (subject,) in connection.execute(query, {**filters, "limit": first_count})]
    drafts_query = "select * from drafts where {filters} and subject = any (%(subjects)s::text[]) order by draft_id"
    return stream_records(connection, drafts_query, filters, subjects=subjects)


def stream_decisions(connection: Connection, filters: Filters, *, newest_first: bool = False) -> RecordStream:
    """Yield ledger rows, oldest first unless `newest_first` is set."""
    if id_filters := _select_id_filters(connection, filters):
        # Not through the view, whose `scope` and `reason_code` are expressions that no index supports.
        # Not through a cursor, for which PostgreSQL plans no parallel scan.
        rows = connection.execute(compose_query("select ledger_id from ledger where {filters}", id_filters), id_filters)
        ledger_ids = format_integer_array(ledger_id for (ledger_id,) in rows)
        query = SQL["list_decisions_with_ids"]
        return stream_records(connection, query, filters, ledger_ids=ledger_ids, newest_first=newest_first)
    return stream_records(connection, SQL["list_decisions_newest_first" if newest_first else "list_decisions"], filters)


def stream_quarantine(connection: Connection, filters: Filters) -> RecordStream:
    """Yield the unreleased rows of the quarantine, oldest first."""
    return stream_records(connection, SQL["list_quarantine"], filters)


def _select_id_filters(connection: Connection, filters: Filters) -> Filters:
    """Return those of `filters` that match few ledger rows, and that the view `decisions` applies slowly."""
    if filters.get("subject"):
        return filters if filters.get("scope") is not None else {}
    if reason_code := filters.get("reason_code"):
        query = "select coalesce(sum(decisions), 0) from decisions_over_scopes where reason_code = %s"
        if fetch_value(connection, query, [reason_code]) <= MAX_RARE_REASON_ROWS:
            return {"reason_code": reason_code}
    return {}
