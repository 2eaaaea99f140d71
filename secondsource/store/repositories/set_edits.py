"""The queries of `set_edits.sql`. Each takes the admin's connection."""

from collections.abc import Sequence
from typing import NamedTuple

from secondsource.store.arrays import format_text_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("set_edits")


class ConvertedMember(NamedTuple):
    """A member of one field's set, with its canonical forms before and after a policy edit."""

    subject: str
    scope: str
    value: str
    new_value: str


def count_oversized_sets(admin: Connection, field: str, limit: int) -> tuple[int, int]:
    """Return how many sets of `field` have more than `limit` members, and the size of the largest."""
    ((set_count, largest_size),) = admin.execute(SQL["count_oversized_sets"], {"field": field, "limit": limit})
    return set_count, largest_size


def count_sets_with_several_cases(admin: Connection, field: str) -> int:
    """Count the sets of `field` in which more than one member has an open case."""
    return fetch_value(admin, SQL["count_sets_with_several_cases"], {"field": field})


def change_cardinality(admin: Connection, field: str, *, is_set: bool) -> None:
    """Add the member to the keys of the facts and open cases of `field` if it now `is_set`, or else remove it."""
    if is_set:
        admin.execute(SQL["split_cases"], {"field": field})
    admin.execute(SQL["update_keys"], {"field": field, "set_fields": [field] if is_set else []})


def convert_members(admin: Connection, field: str, members: Sequence[ConvertedMember]) -> None:
    """Append the rows that replace each of `members` of `field` with its `new_value`, and apply them."""
    names = ("subjects", "scopes", "values", "new_values")
    arrays = dict(zip(names, map(format_text_array, zip(*members, strict=True)), strict=True))
    admin.execute(SQL["convert_members"], arrays | {"field": field}, prepare=False)
    admin.execute("select apply_ledger(array(select shard from shard), array[%s::text])", [field])
    admin.execute(SQL["release_old_forms"], arrays | {"field": field}, prepare=False)
