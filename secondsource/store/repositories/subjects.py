"""Merges and splits of subjects."""

from collections.abc import Sequence
from typing import NamedTuple

from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value


class MergedName(NamedTuple):
    """A `name` that belongs to `subject` in `scope`."""

    name: str
    scope: str
    subject: str


def record_merges(
    admin: Connection, aliases: Sequence[str], subjects: Sequence[str], scopes: Sequence[str]
) -> list[tuple[int, str]]:
    """Merge each of `aliases`. Return the number, from 1, and the reason of each merge that is refused."""
    arrays = [format_text_array(names) for names in (aliases, subjects, scopes)]
    return admin.execute("select * from record_merges(%s::text[], %s::text[], %s::text[])", arrays).fetchall()


def split_subject(admin: Connection, alias: str, scope: str) -> str | None:
    """End the merge of the normalized `alias`. Return the name that it was merged into. The store must be locked."""
    return fetch_value(admin, "select split_subject(%s, %s)", [alias, scope])


def list_merged_names(connection: Connection, name: str, scope: str | None) -> list[MergedName]:
    """Return the other names of the subject that has the normalized `name` in `scope`, or in each scope."""
    rows = connection.execute("select * from list_merged_names(%s, %s) order by name <> subject, 2, 1", [name, scope])
    return [MergedName(*row) for row in rows]


def has_pending_transfers(connection: Connection) -> bool:
    """Return whether a merge or a split has yet to be applied to drafts and facts."""
    return fetch_value(connection, "select min(transfer_id) is not null from pending_transfer")


def transfer_subjects(connection: Connection, row_limit: int) -> list[tuple[str, str]]:
    """Lock the store, and transfer up to `row_limit` pending subjects. Return their names and scopes."""
    return connection.execute("select * from transfer_subjects(%s::integer)", [row_limit]).fetchall()
