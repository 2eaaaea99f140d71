"""How the content of an export relates to the versions that were read before."""

from datetime import datetime
from enum import Enum, auto

from secondsource.rules.records import Record


class VersionStatus(Enum):
    CURRENT = auto()
    # Changed content, with a read time no earlier than the current version's.
    NEW = auto()
    # Older data: it is judged by its read times alone.
    OLDER = auto()
    # Dated by its modification time, with the content of a superseded version. It may be an old copy or a repair.
    REVERTED = auto()


class CurrentVersion(Record, frozen=True):
    """The version of an export that has been current `since` that time.

    Attributes:
        has_line_break: It is text that ends with a line break.
        follows_line_break: So was the version before it.
    """

    digest: str
    read_time: datetime
    since: datetime
    has_line_break: bool = False
    follows_line_break: bool = False

    def expects_line_break(self, digest: str | None) -> bool:
        """Return whether the version before the content `digest` ended with a line break."""
        return self.follows_line_break if digest == self.digest else self.has_line_break


def classify_version(
    current: CurrentVersion | None,
    digest: str,
    read_time: datetime,
    fetched_at: datetime,
    *,
    is_superseded: bool,
    is_approved: bool,
) -> VersionStatus:
    """Return the status of the export with this `digest` and newest `read_time`, which was opened at `fetched_at`.

    Its content may be that of a version that `is_superseded`, which a reviewer may have approved.
    """
    if current is None:
        return VersionStatus.NEW
    if digest == current.digest:
        return VersionStatus.CURRENT
    if fetched_at < current.since and read_time <= current.read_time and is_superseded:
        return VersionStatus.OLDER  # another worker read its successor meanwhile
    if is_superseded and not is_approved:
        return VersionStatus.REVERTED
    return VersionStatus.NEW if read_time >= current.read_time or is_approved else VersionStatus.OLDER
