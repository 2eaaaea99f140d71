"""What a review case is about."""

from enum import StrEnum


class CaseKind(StrEnum):
    """The column `review_case.kind`."""

    KEY = "key"
    # A key whose subject was erased. It is closed.
    ERASED = "erased"
    OUTAGE = "outage"
    HOLD = "hold"
    REVERTED_EXPORT = "reverted_export"
