"""A subject's own statements on a `self_attested` field: which one stands, and which are superseded."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from datetime import UTC, datetime
from typing import Literal

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_records import PastStatement, PendingDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.observed_times import UNREADABLE_TIME, ObservedTime, is_observed_earlier, parse_observed_time
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Fact, Key, Record

# A statement replaces a fact with one of these bases, and never one that an owner, a reviewer or a system gave.
REPLACEABLE_BASES = (Reason.PROMOTE_CORROBORATED, Reason.PROMOTE_TRACK_RECORD, Reason.PROMOTE_SELF_ATTESTED)

Statement = PendingDraft | PastStatement
# A source id, a canonical value, and whether the source retracted that value rather than stated it.
Assertion = tuple[str, str | None, bool]
# What a statement did. A retraction `ended` the current value, or else only `tombstoned` its own.
Effect = Literal["superseded", "refused", "unproven", "stated", "ended", "tombstoned"]


class Statements(Record, frozen=True):
    """What the subject's pending statements make of a key.

    Attributes:
        draft_ids: The drafts that are the subject's own.
        blocked_ids: The claims whose value has a tombstone that no statement lifts.
        stated_ids: The claims that took effect, even if a later one replaced them.
        superseded_ids: Those that are superseded.
        unproven_ids: Those that have no effect until a reviewer or a track record confirms an extractor's reading.
        retraction_ids: The retractions that ended a value.
        tombstones: For each value that is retracted and not stated again, the retraction that leaves its tombstone.
        stated_value: The value of the pending statement that now stands.
        retracted_value: The value that was retracted, with no statement after it.
    """

    draft_ids: Set[int] = frozenset()
    blocked_ids: Set[int] = frozenset()
    stated_ids: Set[int] = frozenset()
    superseded_ids: Set[int] = frozenset()
    unproven_ids: Set[int] = frozenset()
    retraction_ids: Set[int] = frozenset()
    tombstones: Mapping[str, PendingDraft] = {}
    stated_value: str | None = None
    retracted_value: str | None = None

    def is_retracted(self, draft: PendingDraft) -> bool:
        """Return whether the claim `draft` is a statement from before the retraction of `retracted_value`."""
        return self.retracted_value is not None and draft.draft_id in self.draft_ids


NO_STATEMENTS = Statements()


def is_own_statement(draft: PendingDraft, ancestry: Ancestry) -> bool:
    """Return whether every line of ancestry of `draft` ends at its own subject."""
    return not draft.is_unattributed and ancestry.ends_at_subject(draft.source_id, draft.key.scope, draft.key.subject)


def get_verification_time(statements: Iterable[PendingDraft], decided_at: datetime) -> datetime:
    """Return the latest `observed_at` of `statements`, where that is readable and before `decided_at`."""
    times = [_get_observed_time(statement) for statement in statements]
    seconds = max(time.start if time and time is not UNREADABLE_TIME else decided_at.timestamp() for time in times)
    return datetime.fromtimestamp(seconds, UTC) if seconds < decided_at.timestamp() else decided_at


def _get_observed_time(statement: Statement) -> ObservedTime | None:
    return parse_observed_time(statement.observed_at, statement.accepted_at.timestamp())


def _is_older(draft: PendingDraft, other: Statement | None) -> bool:
    """Return whether `draft` was accepted or observed before `other`."""
    return other is not None and (
        draft.accepted_at < other.accepted_at
        or is_observed_earlier(_get_observed_time(draft), _get_observed_time(other), other.accepted_at.timestamp())
    )


class Timeline:
    """The statements on `key` so far, of which `drafts` are still to be applied after `past_statements`.

    Attributes:
        value: The current value, which starts as `fact_value`.
        standing: The latest statement that set or ended the current value.
        tombstones: For each value that an applied retraction named and no later statement did, that retraction.
    """

    def __init__(
        self,
        key: Key,
        drafts: Sequence[PendingDraft],
        past_statements: Sequence[PastStatement],
        fact_value: str | None,
        values: FieldValues,
        ancestry: Ancestry,
    ) -> None:
        self.value, self._values = fact_value, values
        self.standing: Statement | None = None
        self.tombstones: dict[str, PendingDraft] = {}
        self._assertions: dict[str, set[Assertion]] = {"promoted": set(), "replaced": set(), "superseded": set()}
        # The latest retraction for each tombstone key.
        self._retractions: dict[str, Statement] = {}
        source_ids = {draft.source_id for draft in drafts} | {past.source_id for past in past_statements}
        self._ancestors = ancestry.index_ancestors((source_ids - {key.subject}).__contains__)
        for past in sorted(past_statements, key=lambda past: past.draft_id):
            if ancestry.is_revoked(past.source_id, key.scope):
                continue
            value = values.parse_stored(past.value)
            if past.ends_value or not past.is_retraction or past.status == "superseded":
                self._assertions[past.status].add((past.source_id, value, past.is_retraction))
            if value and past.is_retraction and past.status != "superseded":
                self._retractions[values.get_tombstone_key(value)] = past
            # A statement stands only while the fact is as it left it.
            matches_fact = past.ends_value and fact_value is None if past.is_retraction else value == fact_value
            if value and matches_fact and past.status == "promoted":
                self.standing = past

    def apply_statement(self, draft: PendingDraft, value: str, can_replace: bool, is_proven: bool = True) -> Effect:
        """Apply `draft`, whose canonical form is `value`. Unless `can_replace`, the current value cannot change."""
        assertions, assertion = self._assertions, (draft.source_id, value, draft.is_retraction)
        if self._is_superseded(draft, value):
            assertions["superseded"].add(assertion)
            return "superseded"
        changes_fact = not draft.is_retraction or value == self.value
        if changes_fact and not can_replace:
            return "refused"
        if not is_proven:
            return "unproven"
        if changes_fact:
            if draft.is_retraction or value != self.value:
                # A retraction is replaced only by a statement of its value.
                replaced = {
                    (source_id, other_value, is_retraction)
                    for source_id, other_value, is_retraction in assertions["promoted"]
                    if not is_retraction or (other_value == value and not draft.is_retraction)
                }
                assertions["replaced"] |= replaced
                assertions["promoted"] -= replaced
            self.standing, self.value = draft, None if draft.is_retraction else value
            assertions["promoted"].add(assertion)
            assertions["replaced"].discard(assertion)
        assertions["superseded"].discard(assertion)
        if not draft.is_retraction:
            self.tombstones.pop(value, None)
            return "stated"
        self.tombstones[value] = self._retractions[self._values.get_tombstone_key(value)] = draft
        return "ended" if changes_fact else "tombstoned"

    def _is_superseded(self, draft: PendingDraft, value: str) -> bool:
        """Return whether `draft` is outdated, or repeats an ancestor's statement of `value` that no longer stands."""
        retraction = self._retractions.get(self._values.get_tombstone_key(value)) if self._retractions else None
        if _is_older(draft, self.standing) or _is_older(draft, retraction):
            return True
        replaced, superseded = self._assertions["replaced"], self._assertions["superseded"]
        for ancestor_id in self._ancestors[draft.source_id, draft.key.scope] if replaced or superseded else ():
            assertion = ancestor_id, value, draft.is_retraction
            if ancestor_id != draft.source_id:
                if assertion in replaced or assertion in superseded:
                    return True
            # Within the conversation that made the standing statement, the subject may return to an earlier value.
            elif assertion in replaced and not (self.standing and self.standing.source_id == ancestor_id):
                return True
        return False


def replay_statements(
    drafts: Sequence[PendingDraft],
    forms: Mapping[str, str],
    blocked_values: Collection[str],
    fact: Fact | None,
    past_statements: Sequence[PastStatement],
    values: FieldValues,
    ancestry: Ancestry,
    review_ids: Collection[int] = (),
) -> Statements:
    """Return what the subject's own statements among one key's `drafts` make of its `fact`.

    They are replayed after `past_statements`, in the order of their ids, so the result does not depend on where one
    pass ends and the next begins. `forms` has the canonical form of each draft's value, and `blocked_values`
    have a tombstone that no statement lifts. The extractors of `review_ids` are not believed.
    """
    own_drafts = [draft for draft in drafts if is_own_statement(draft, ancestry)]
    can_replace = fact is None or fact.basis in REPLACEABLE_BASES
    fact_value = (values.parse_stored(fact.value) or fact.value) if fact else None
    timeline = Timeline(drafts[0].key, own_drafts, past_statements, fact_value, values, ancestry)
    blocked_ids, stated_ids, superseded_ids, retraction_ids = set(), set(), set(), set()
    unproven_ids, stated_value, retracted_value = set(), None, None
    for draft in own_drafts:
        if (value := forms[draft.value]) in blocked_values and not draft.is_retraction:
            blocked_ids.add(draft.draft_id)
            continue
        effect = timeline.apply_statement(draft, value, can_replace, draft.draft_id not in review_ids)
        if effect == "superseded":
            superseded_ids.add(draft.draft_id)
        elif effect == "unproven":
            unproven_ids.add(draft.draft_id)
        elif effect == "stated":
            stated_value, retracted_value = value, None
            stated_ids.add(draft.draft_id)
        elif effect == "ended":
            stated_value, retracted_value = None, value
            retraction_ids.add(draft.draft_id)
    draft_ids = {draft.draft_id for draft in own_drafts}
    return Statements(
        draft_ids,
        blocked_ids,
        stated_ids,
        superseded_ids,
        unproven_ids,
        retraction_ids,
        timeline.tombstones,
        stated_value,
        retracted_value,
    )
