"""What a policy edit means for a field that is, or was, a set."""

from collections.abc import Iterator
from functools import lru_cache, partial

from secondsource.admin.invalid_facts import BATCH_SIZE, changes_parsing, convert_value
from secondsource.errors import UsageError
from secondsource.formatting import format_count
from secondsource.policy import Field
from secondsource.store.connection import Connection
from secondsource.store.repositories import policy_edits, set_edits
from secondsource.store.repositories.set_edits import ConvertedMember


def require_sets_within_limit(admin: Connection, name: str, before: Field, after: Field) -> None:
    """Raise UsageError if the facts or open cases of the field `name` do not fit its settings `after` the edit."""
    limit = after.max_members if after.is_set else 1
    if not before.is_set or (limit >= before.max_members and after.is_set):
        return
    set_count, largest_size = set_edits.count_oversized_sets(admin, name, limit)
    if set_count:
        setting = f"max_members = {limit}" if after.is_set else 'cardinality = "one"'
        raise UsageError(
            f"fields.{name}: {setting} is refused, as it has {format_count(set_count, 'set')} of more than "
            f"{format_count(limit, 'member')}, and the largest has {largest_size:,}. List them with "
            f"`secondsource facts --field {name}` and retract the surplus, or undo the edit."
        )
    if not after.is_set and (set_count := set_edits.count_sets_with_several_cases(admin, name)):
        raise UsageError(
            f'fields.{name}: cardinality = "one" is refused, as it has {format_count(set_count, "set")} with several '
            "open cases. Resolve them with `secondsource review`, or undo the edit."
        )


def find_converted_members(admin: Connection, name: str, before: Field, after: Field) -> Iterator[ConvertedMember]:
    """Yield the facts of the field `name` that are members `after` the edit, and have another canonical form then.

    A member's value is a part of its key, so unlike other facts it cannot keep its old form until it is verified again.
    """
    if not after.is_set or (before.is_set and not changes_parsing(before, after)):
        return
    convert = lru_cache(BATCH_SIZE)(partial(convert_value, before, after))
    for facts in policy_edits.iterate_fact_batches(admin, name, BATCH_SIZE):
        for fact in facts:
            if (new_value := convert(fact.value)) and new_value != fact.value:
                yield ConvertedMember(fact.subject, fact.scope, fact.value, new_value)
