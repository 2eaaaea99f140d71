"""The command `sources list`."""

from contextlib import closing
from itertools import chain
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import ScopeOption
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.reports.sources import get_track_records_by_source
from secondsource.store.records import Record
from secondsource.store.repositories import names, sources
from secondsource.store.repositories.sources import Grouping, SortKey, SourceSelection

# Most drafts have a source of their own, so totals by source would be as large as the drafts. A table counts this many.
DEFAULT_DRAFT_COUNT = 20_000
COUNT_COLUMNS = ["drafts", "promoted", "contradicted", "pending"]
COLUMNS_BY_GROUPING = {
    Grouping.SOURCE: ["source_id", "parents", *COUNT_COLUMNS, "revoked", "revoked_in"],
    Grouping.ROOT: ["root", "sources", *COUNT_COLUMNS, "revoked", "revoked_in"],
    Grouping.KIND: ["kind", "sources", *COUNT_COLUMNS],
}


def list_sources(
    source: Annotated[
        str | None, typer.Argument(help="Only this source, or with --group-by this root or kind.")
    ] = None,
    scope: ScopeOption = None,
    grouping: Annotated[
        Grouping,
        typer.Option("--group-by", metavar="GROUP", help="Count drafts by `source`, by `root` or by `kind`."),
    ] = Grouping.SOURCE,
    sort: Annotated[
        SortKey | None,
        typer.Option(metavar="COUNT", help="Sort by `drafts` or `contradicted`. Default: revoked first, then drafts."),
    ] = None,
    latest: Annotated[
        int | None, typer.Option(min=1, max=10**12, metavar="N", help="Count only the latest N drafts.")
    ] = None,
    is_complete: Annotated[bool, typer.Option("--all", help="Count every draft, which reads all of them.")] = False,
) -> None:
    """List sources with their draft counts, parents and track records.

    A table counts the latest 20,000 drafts. With --all, --json or a SOURCE, every draft counts.
    """
    if latest and is_complete:
        raise UsageError("Give either --latest or --all.")
    is_table = not output.is_json_mode()
    if is_table and not (latest or is_complete or source):
        latest = DEFAULT_DRAFT_COUNT
    with get_initialized_home().connect("auditor") as connection:
        scope = scope and names.normalize_scope(connection, scope)
        if source:
            source = source.strip().lower() if grouping == Grouping.KIND else names.normalize_name(connection, source)
        first_draft_id = sources.find_first_draft_id(connection, scope, latest) if latest else None
        selection = SourceSelection(source, scope, first_draft_id)
        records_by_source = {} if grouping == Grouping.KIND else get_track_records_by_source(connection, selection)

        def complete_row(row: Record) -> Record:
            if grouping == Grouping.KIND:
                return row
            if is_table and row.get("root") == "":
                row["root"] = "(no root)"
            return row | {"track_records": records_by_source.get(row["source_id"], [])}

        columns = [column for column in COLUMNS_BY_GROUPING[grouping] if scope is None or column != "revoked_in"]
        row_limit = output.MAX_TABLE_ROWS + 1 if is_table else None
        with closing(sources.stream_groups(connection, selection, grouping, sort, row_limit)) as rows:
            output.print_rows(map(complete_row, rows), columns, empty_message="No sources yet.")
    if first_draft_id is not None:
        output.print_line(f"The counts cover the latest {latest:,} drafts. --all counts every draft.", "dim")
    if records_by_source and is_table:
        output.print_line()
        output.print_rows(chain(*records_by_source.values()), ["source_id", "field", "summary"], title="Track records")
