"""A subject's own statements on a `self_attested` field: which one stands, and which are superseded."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_records import PastStatement, PendingDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.observed_times import is_observed_earlier, parse_observed_time
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Fact, Record

# A statement replaces a fact with one of these bases, and never one that an owner, a reviewer or a system gave.
REPLACEABLE_BASES = (Reason.PROMOTE_CORROBORATED, Reason.PROMOTE_TRACK_RECORD, Reason.PROMOTE_SELF_ATTESTED)

Statement = PendingDraft | PastStatement
# A source id, a canonical value, and whether the source retracted that value rather than stated it.
Assertion = tuple[str, str | None, bool]


class Statements(Record, frozen=True):
    """What the subject's pending statements make of a key.

    Attributes:
        draft_ids: The drafts that are the subject's own.
        superseded_ids: Those that are superseded.
        retraction_ids: The retractions that ended a value.
        stated_value: The value of the pending statement that now stands.
        retracted_value: The value that was retracted, with no statement after it.
    """

    draft_ids: Set[int] = frozenset()
    superseded_ids: Set[int] = frozenset()
    retraction_ids: Set[int] = frozenset()
    stated_value: str | None = None
    retracted_value: str | None = None

    def is_retracted(self, draft: PendingDraft, value: str) -> bool:
        """Return whether the claim `draft` is of `retracted_value`, or is a statement from before that retraction."""
        return self.retracted_value is not None and (value == self.retracted_value or draft.draft_id in self.draft_ids)


NO_STATEMENTS = Statements()


def is_own_statement(draft: PendingDraft, ancestry: Ancestry) -> bool:
    """Return whether every line of ancestry of `draft` ends at its own subject."""
    return not draft.is_unattributed and ancestry.ends_at_subject(draft.source_id, draft.key.scope, draft.key.subject)


@dataclass(slots=True)
class _Timeline:
    """The statements on one key so far. `standing` is the latest that took effect, and its value is `value`."""

    value: str | None
    standing: Statement | None = None
    promoted: set[Assertion] = field(default_factory=set)
    replaced: set[Assertion] = field(default_factory=set)
    superseded: set[Assertion] = field(default_factory=set)

    def is_older(self, draft: PendingDraft) -> bool:
        """Return whether `draft` was accepted or observed before the standing statement."""
        if not (standing := self.standing):
            return False
        return draft.accepted_at < standing.accepted_at or is_observed_earlier(
            parse_observed_time(draft.observed_at) if draft.observed_at else None,
            parse_observed_time(standing.observed_at) if standing.observed_at else None,
            standing.accepted_at.timestamp(),
        )

    def is_repetition(self, draft: PendingDraft, value: str, ancestor_id: str) -> bool:
        """Return whether `draft` repeats a statement of `value` by its ancestor that no longer stands."""
        assertion = ancestor_id, value, draft.is_retraction
        if ancestor_id != draft.source_id:
            return assertion in self.replaced or assertion in self.superseded
        # Within the conversation that made the standing statement, the subject may return to an earlier value.
        return assertion in self.replaced and not (self.standing and self.standing.source_id == ancestor_id)

    def accept(self, draft: PendingDraft, value: str) -> None:
        """Make `draft`, whose canonical form is `value`, the standing statement."""
        if self.standing and (draft.is_retraction or value != self.value):
            self.replaced |= self.promoted
            self.promoted = set()
        assertion = draft.source_id, value, draft.is_retraction
        self.promoted.add(assertion)
        self.replaced.discard(assertion)
        self.superseded.discard(assertion)
        self.standing, self.value = draft, None if draft.is_retraction else value


def replay_statements(
    drafts: Sequence[PendingDraft],
    forms: Mapping[str, str],
    tombstoned_values: Collection[str],
    fact: Fact | None,
    past_statements: Sequence[PastStatement],
    values: FieldValues,
    ancestry: Ancestry,
) -> Statements:
    """Return what the subject's own statements among one key's `drafts` make of its `fact`.

    They are replayed after `past_statements`, in the order of their ids, so the result does not depend on where one
    pass ends and the next begins. `forms` has the canonical form of each draft's value.
    """
    own_drafts = [draft for draft in drafts if is_own_statement(draft, ancestry)]
    can_replace = fact is None or fact.basis in REPLACEABLE_BASES
    fact_value = (values.parse_stored(fact.value) or fact.value) if fact else None
    timeline = _restore_timeline(past_statements, fact_value, values)
    source_ids = {draft.source_id for draft in own_drafts} | {past.source_id for past in past_statements}
    ancestors = ancestry.index_ancestors((source_ids - {drafts[0].key.subject}).__contains__)
    superseded_ids, retraction_ids, stated_value, retracted_value = set(), set(), None, None
    for draft in own_drafts:
        if (value := forms[draft.value]) in tombstoned_values:
            continue
        ancestor_ids = ancestors[draft.source_id, draft.key.scope] if timeline.replaced or timeline.superseded else ()
        if timeline.is_older(draft) or any(timeline.is_repetition(draft, value, name) for name in ancestor_ids):
            timeline.superseded.add((draft.source_id, value, draft.is_retraction))
            superseded_ids.add(draft.draft_id)
        elif can_replace and not draft.is_retraction:
            timeline.accept(draft, value)
            stated_value, retracted_value = value, None
        elif can_replace and value == timeline.value:
            timeline.accept(draft, value)
            stated_value, retracted_value = None, value
            retraction_ids.add(draft.draft_id)
    draft_ids = {draft.draft_id for draft in own_drafts}
    return Statements(draft_ids, superseded_ids, retraction_ids, stated_value, retracted_value)


def _restore_timeline(statements: Iterable[PastStatement], fact_value: str | None, values: FieldValues) -> _Timeline:
    timeline = _Timeline(fact_value)
    for past in sorted(statements, key=lambda past: past.draft_id):
        value = values.parse_stored(past.value)
        getattr(timeline, past.status).add((past.source_id, value, past.is_retraction))
        # The latest one stands only while the fact is as it left it.
        if past.status == "promoted":
            is_standing = fact_value is None if past.is_retraction else value and value == fact_value
            timeline.standing = past if is_standing else None
    return timeline
