"""Selects the member of a system's set that a claim is compared with."""

from collections import defaultdict
from functools import cached_property
from itertools import chain

from msgspec.structs import replace

from secondsource.rules.field_values import FieldValues
from secondsource.rules.reads import Read, get_read_error
from secondsource.values import Comparison

# In `Read.members`, it stands for the items on the pages of a reply that were not read. No real member is empty.
UNREAD_MEMBERS = ""
PARTIAL_READ_ERROR = "the reply has more pages, which were not read: raise the page size in the system's url"


def get_partial_read(read: Read) -> Read | None:
    """Return the invalid read of a value that `read` lacks, if its reply has pages that were not read."""
    is_partial = any(text == UNREAD_MEMBERS for text, _ in read.members)
    return replace(read, error=PARTIAL_READ_ERROR, members=()) if is_partial else None


class SetRead:
    """The `read` of a set of the field of `values`.

    Attributes:
        reads_by_value: The newest read of each member that parses, by its canonical form.
    """

    def __init__(self, values: FieldValues, read: Read) -> None:
        self._values, self._read = values, read
        members = sorted(read.members, key=lambda member: member[1])
        self._member_reads = [
            (text, values.parse(text), Read(text, read_time, lookup_id=read.lookup_id)) for text, read_time in members
        ]
        self.reads_by_value = {value: member_read for _, value, member_read in self._member_reads if value}

    def select_member(self, text: str) -> Read:
        """Return the read of the member that is the same as the raw `text`, or else of one that is close to it.

        If there is neither, a member that does not parse is the read, since it may be the claimed one. A page
        that was not read makes the read invalid for the same reason.
        """
        if self._read.error or self._read.value is None:
            return self._read
        if value := self._values.parse(text):
            if exact_read := self.reads_by_value.get(value):
                return exact_read
            reads = {self._values.compare_texts(text, other): read for other, read in self._list_similar(text)}
            if near_read := reads.get(Comparison.SAME) or reads.get(Comparison.CLOSE):
                return near_read
        return self._invalid_read or replace(self._read, lacks_member=True)

    def _list_similar(self, text: str) -> list[tuple[str, Read]]:
        if (key := self._get_match_key(text)) is None:
            return list(chain(*self._members_by_match_key.values()))
        return self._members_by_match_key.get(None, []) + self._members_by_match_key.get(key, [])

    def _get_match_key(self, text: str) -> str | None:
        return self._values.value_type.get_match_key(self._values.format_with_precision(text))

    @cached_property
    def _members_by_match_key(self) -> dict[str | None, list[tuple[str, Read]]]:
        members = defaultdict(list)
        for text, value, read in self._member_reads:
            if value:
                members[self._get_match_key(text)].append((text, read))
        return members

    @cached_property
    def _invalid_read(self) -> Read | None:
        invalid_reads = (read for _, _, read in self._member_reads if get_read_error(self._values, read))
        return get_partial_read(self._read) or next(invalid_reads, None)
