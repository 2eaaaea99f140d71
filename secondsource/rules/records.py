"""The typed records that the rules take and return."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from secondsource.rules.reasons import Reason

# For a reviewer: an `error`, or the evidence behind a verdict. Its values are JSON values.
Detail = Mapping[str, object]


class Record(Struct, frozen=True, gc=False, array_like=True):
    """An immutable record. The garbage collector does not track it, so it must be in no reference cycle."""


class Key(Record, frozen=True):
    """What one read answers. If the field is a set, each member has a fact, a case and a verdict of its own."""

    subject: str
    field: str
    scope: str


class Claim(Record, frozen=True, tag=True):
    """A value to evaluate, as raw text: a draft, a fact that is read again, or the system's own value."""

    key: Key
    value: str
    source_id: str
    accepted_at: datetime


class Draft(Claim, frozen=True):
    """A writer's claim. With `is_retraction`, it says that `value` no longer holds."""

    draft_id: int
    is_retraction: bool = False


class Fact(Record, frozen=True):
    """A served value.

    Attributes:
        value: Canonical under the policy that promoted it.
        basis: The strongest reason code that it has been promoted with.
        member: Its value if the field is a set, and otherwise "".
        precise_value: `value` with the trailing zeros that it was verified with, if it had any.
        last_reason: The reason code of its last re-verification, unless that refreshed it.
    """

    value: str
    source_id: str
    accepted_at: datetime
    verified_at: datetime
    basis: str
    member: str = ""
    precise_value: str | None = None
    last_reason: str | None = None


class Tombstone(Record, frozen=True):
    """A demoted or rejected value. No read lifts one that `is_retraction`.

    Attributes:
        ledger_id: The row that left it.
        own_source_id: The source of the subject's own retraction, if that left it. A later statement then lifts it.
    """

    value: str
    dated: datetime
    is_retraction: bool = False
    ledger_id: int = 0
    own_source_id: str | None = None


class OpenCase(Record, frozen=True):
    """A key's open case. On the route `check`, `row_reasons` has the reason code of every row that has joined it."""

    case_id: int
    reason_code: str
    candidates: list[str]
    member: str = ""
    row_reasons: list[str] = []


class Ruling(Record, frozen=True):
    """A reviewer's ruling on whether two close canonical values are the same."""

    asserted: str
    observed: str
    is_same: bool


class Cause(StrEnum):
    """Why a key is to be read again: the column `pending_read.cause`."""

    # A verdict on a draft rested on a read.
    RECHECK = "recheck"
    # A read demoted the fact, it expired for lack of one, or its field has moved to the route `check`.
    RESTORATION = "restoration"
    # A writer asked for a re-verification.
    REQUEST = "request"
    # A forced backfill selected the fact, or a new version of an export contradicts it.
    FORCED = "forced"
    # A hold on the fact's field was approved.
    APPROVED_HOLD = "approved_hold"
    # The fact was approved without a read, or its field was redefined. Any fresh read may demote it.
    UNCONFIRMED = "unconfirmed"
    # The system had no value, under `on_missing = "keep"`. The fact is not due for one cadence after `started_at`.
    KEPT = "kept"


class PendingRead(Record, frozen=True):
    """A key that is to be read again.

    Attributes:
        started_at: When the draft was accepted, the fact demoted or the request made.
        due_at: The end of the back-off, or None once the attempts are used up.
        min_read_time: If set, the read also waits until the system has fresh data that is this new.
        member: The member of a set whose fact is to be read, or "".
        last_reason: The reason code of the last attempt, or of the first verdict.
        draft_id: The draft of a recheck.
        value: The value of a recheck or a restoration. It was canonical at its first verdict.
        precise_value: For a restoration, that of the demoted fact.
        read_id: Zero until it is stored.
    """

    key: Key
    cause: str
    started_at: datetime
    due_at: datetime | None
    min_read_time: datetime | None = None
    attempt_count: int = 0
    member: str = ""
    last_reason: str | None = None
    draft_id: int | None = None
    value: str | None = None
    precise_value: str | None = None
    read_id: int = 0


class KeyState(Record, frozen=True):
    """What the store holds on a key. `rulings` are oldest first."""

    facts: tuple[Fact, ...] = ()
    tombstones: tuple[Tombstone, ...] = ()
    cases: tuple[OpenCase, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    pending_reads: tuple[PendingRead, ...] = ()

    @property
    def fact(self) -> Fact | None:
        """The fact of a field with one value, or of the member that `members.split_members` selected."""
        return self.facts[0] if self.facts else None

    @property
    def case(self) -> OpenCase | None:
        """The open case, likewise."""
        return self.cases[0] if self.cases else None


EMPTY_STATE = KeyState()


class LedgerRow(Record, frozen=True):
    """A row to append to the ledger. The attributes after `key` are its columns."""

    key: Key
    kind: str
    reason_code: Reason
    actor: str
    source_id: str
    accepted_at: datetime
    asserted_value: str
    draft_id: int | None = None
    previous_value: str | None = None
    system: str | None = None
    read_time: datetime | None = None
    observed_value: str | None = None
    tombstone_at: datetime | None = None
    quarantines: bool = False
    opens_case: bool = False
    keeps_fact: bool = False
    detail: Detail | None = None
