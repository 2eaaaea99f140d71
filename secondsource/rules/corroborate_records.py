"""The records that only the route `corroborate` takes and returns."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.field_values import FieldValues
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Detail, Draft, Key, KeyState, LedgerRow, Record


class PendingDraft(Draft, frozen=True):
    """A draft on the route `corroborate`.

    Attributes:
        observed_at: Raw text, which is not validated.
        is_unattributed: It is not its subject's own statement, whatever its lineage, as with a fixed binding.
        extractor: The model that proposed it from a message, if one did.
        is_waiting: An earlier pass found no quorum for it.
    """

    observed_at: str | None = None
    is_unattributed: bool = False
    extractor: str | None = None
    is_waiting: bool = False


class PastDraft(Record, frozen=True):
    """A claim on a key, with its `value` as raw text."""

    value: str
    source_id: str
    accepted_at: datetime


class PastStatement(Record, frozen=True):
    """A source's last evaluated statement of `value`, which was canonical then, or its last retraction of it.

    A retraction that `ends_value` removed the fact. Any other left only a tombstone.
    """

    source_id: str
    value: str
    draft_id: int
    accepted_at: datetime
    is_retraction: bool
    status: Literal["promoted", "replaced", "superseded"]
    ends_value: bool = False
    observed_at: str | None = None


class CorroborationBatch(Record, frozen=True):
    """All that the rules read to evaluate some keys at the time `now`.

    Attributes:
        drafts: Every pending draft of each key, in the order of their ids.
        expired_before: A draft that was accepted before this has waited for longer than `pending_for`.
        earlier_drafts: The drafts from before a key's newest tombstone or retraction.
        review_reasons: By id, why an extracted draft needs a review if it is its subject's own statement.
    """

    drafts: Mapping[Key, list[PendingDraft]]
    field_values: Mapping[str, FieldValues]
    ancestry: Ancestry
    now: datetime
    expired_before: datetime
    states: Mapping[Key, KeyState] = {}
    earlier_drafts: Mapping[Key, Sequence[PastDraft]] = {}
    past_statements: Mapping[Key, Sequence[PastStatement]] = {}
    review_reasons: Mapping[int, Reason] = {}


class TrustVerdict(Record, frozen=True):
    """What track records decide on a key. `value` is the one to promote, if any."""

    reason: Reason
    value: str | None
    detail: Detail


class WaitingDraft(Record, frozen=True):
    """A draft that stays pending. With `needs_root`, an edge to a root could settle it, with no new draft."""

    draft: PendingDraft
    needs_root: bool


class CorroborationOutcome(Record, frozen=True):
    """All that a batch writes: `rows` for the ledger, and the changes to `draft_awaiting_quorum`."""

    rows: list[LedgerRow]
    removed_draft_ids: list[int]
    waiting_drafts: list[WaitingDraft]
