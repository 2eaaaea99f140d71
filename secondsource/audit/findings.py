"""The result of a verification, and the heads that it is checked against."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from secondsource.errors import UsageError
from secondsource.formatting import format_count

MAX_FINDINGS = 20


class Head(NamedTuple):
    """A link of the chain. It commits to every row that was sealed up to `position`."""

    position: int
    link: bytes

    def __str__(self) -> str:
        return f"{self.position}-{self.link.hex()}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Return the head that `text` holds as POSITION-HASH, or raise UsageError."""
        if not (match := re.fullmatch(r"([0-9]{1,18})-([0-9a-fA-F]{64})", text.strip())):
            raise UsageError(
                f"{text[:100]!r} is not a head. Pass the whole line that `secondsource audit head` prints."
            )
        return cls(int(match[1]), bytes.fromhex(match[2]))


@dataclass(frozen=True)
class Finding:
    """One discrepancy. The fields are keys of `--json`. `problem` is sent in alerts, so it never quotes `key`."""

    ledger_id: int | None
    problem: str
    key: tuple[str, str, str] | None = None

    def __str__(self) -> str:
        return self.problem if self.ledger_id is None else f"Ledger row {self.ledger_id} {self.problem}"


@dataclass(frozen=True)
class VerificationResult:
    """The `findings`, and the counts of ledger `rows` hashed, `rewritten` by erasures, and still `unapplied`.

    `is_complete` is false if an incremental verification covered only a part of the store.
    """

    findings: list[Finding]
    head: Head | None = None
    rows: int = 0
    rewritten: int = 0
    unapplied: int = 0
    is_complete: bool = True

    @property
    def passed(self) -> bool:
        """Whether there are no findings."""
        return not self.findings

    @property
    def detail(self) -> str:
        """The first finding, or else the number of rows verified."""
        if self.findings:
            return f"{self.findings[0]}." + (" There are more findings." if self.findings[1:] else "")
        extent = "The ledger" if self.is_complete else "The part of the ledger that was verified"
        return f"{extent} is intact: {format_count(self.rows, 'row')}."


def select_first_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Return at most MAX_FINDINGS of `findings`, by ledger id. Those without one come last."""
    return sorted(findings, key=lambda finding: (finding.ledger_id is None, finding.ledger_id))[:MAX_FINDINGS]


def compare_heads(earlier_heads: Iterable[Head], links: dict[int, bytes], current_head: Head | None) -> list[Finding]:
    """Return a finding for the lowest of `earlier_heads` that the chain does not extend.

    `links` has the chain's hash at the position of each of `earlier_heads`, up to `current_head`.
    """
    last_position = current_head.position if current_head else 0
    for head in sorted(earlier_heads):
        if head.position > last_position:
            cause = "its tail was cut off, or an older snapshot was restored"
            return [
                Finding(None, f"The chain ends at link {last_position}, but once reached link {head.position}: {cause}")
            ]
        if links.get(head.position) != head.link:
            cause = "the chain was rewritten, or restored and then appended to, or the head is another store's"
            return [Finding(None, f"Link {head.position} differs from an earlier head: {cause}")]
    return []
