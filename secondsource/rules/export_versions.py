"""How the content of an export relates to the versions that were read before."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto


class VersionStatus(Enum):
    CURRENT = auto()
    # Changed content, with a read time no earlier than the current version's.
    NEW = auto()
    # Older data: it is judged by its read times alone.
    OLDER = auto()
    # Dated by its modification time, with the content of a superseded version. It may be an old copy or a repair.
    REVERTED = auto()


@dataclass(frozen=True)
class VersionHistory:
    """What the store knows about a system's export, and about one digest of it."""

    current_digest: str | None
    current_read_time: datetime | None
    current_since: datetime | None
    is_superseded: bool
    is_approved: bool


def classify_version(history: VersionHistory, digest: str, read_time: datetime, fetched_at: datetime) -> VersionStatus:
    """Return the status of the export with this `digest` and newest `read_time`, which was opened at `fetched_at`."""
    if history.current_read_time is None or history.current_since is None:
        return VersionStatus.NEW
    if digest == history.current_digest:
        return VersionStatus.CURRENT
    if fetched_at < history.current_since and read_time <= history.current_read_time and history.is_superseded:
        return VersionStatus.OLDER  # another worker read its successor meanwhile
    if history.is_superseded and not history.is_approved:
        return VersionStatus.REVERTED
    return VersionStatus.NEW if read_time >= history.current_read_time or history.is_approved else VersionStatus.OLDER
