"""Builds training examples from settled keys: which roots voted for each value, and which value was right."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_records import PastDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.members import merge_equivalent_values
from secondsource.rules.records import Key, Record
from secondsource.rules.trust.hashing import hash_value
from secondsource.rules.trust.votes import list_voters


class Settlement(Record, frozen=True):
    """A reviewer's or an owner's verdict on a key. Its values were canonical then.

    Attributes:
        member: Empty unless the field is a set.
        since: The time of the key's previous settlement.
        true_value: None if every candidate was rejected.
        model_version: The version of the current model when the case opened.
        sampling_probability: None unless the case was a spot check.
        leader_value: For a spot check, the value that would have been promoted.
        was_withdrawn: The case opened when the spot checks of its promotion's period failed.
        was_unsupported: The case opened when a later model did not support its promotion.
        undone_at: The time of the case's first ruling, if it was reopened.
    """

    ledger_id: int
    key: Key
    member: str
    since: datetime
    settled_at: datetime
    true_value: str | None
    case_opened_at: datetime | None = None
    model_version: int = 0
    sampling_probability: float | None = None
    leader_value: str | None = None
    was_withdrawn: bool = False
    was_unsupported: bool = False
    undone_at: datetime | None = None


class ServedInterval(Record, frozen=True):
    """An interval in which the stored `value` was a fact."""

    value: str
    served_from: datetime
    served_until: datetime | None


class Example(NamedTuple):
    """A row of `trust_example`. A biased sample has no `sampling_probability`."""

    ledger_id: int
    field: str
    model_version: int
    sampling_probability: float | None
    failed: bool


class Vote(NamedTuple):
    """A row of `trust_vote`."""

    ledger_id: int
    candidate: int
    value_hash: int
    root: str
    quorum: bool
    is_right: bool


class KeyHistories(NamedTuple):
    """The past claims on some keys of one field, and the intervals in which they had facts.

    Attributes:
        pending_for: How long a draft waits for a quorum. An older draft has no vote.
        secret: The key of the HMAC that identifies values.
    """

    drafts: Mapping[Key, Sequence[PastDraft]]
    served: Mapping[Key, Sequence[ServedInterval]]
    values: FieldValues
    ancestry: Ancestry
    pending_for: timedelta
    secret: bytes


def build_example(settlement: Settlement, histories: KeyHistories) -> Example | None:
    """Return the example that `settlement` gives, if it labels the key's candidates."""
    parse = partial(_get_candidate_key, histories.values)
    # The fact of an undone ruling was not the reason for the review, and neither was a demoted promotion.
    ends_at = settlement.undone_at or settlement.settled_at
    had_fact = not (settlement.was_withdrawn or settlement.was_unsupported) and any(
        interval.served_from < ends_at and (interval.served_until is None or interval.served_until > settlement.since)
        for interval in histories.served.get(settlement.key, ())
        if not settlement.member or parse(interval.value) == parse(settlement.member)
    )
    true_value, leader_value = (value and parse(value) for value in (settlement.true_value, settlement.leader_value))
    # Rejecting a fact's rivals does not label the fact.
    if had_fact and true_value is None:
        return None
    # A fact is reviewed because it is disputed, and withdrawn keys have their own threshold.
    is_biased = had_fact or (settlement.was_withdrawn and settlement.sampling_probability is None)
    probability = None if is_biased else settlement.sampling_probability or 1.0
    has_failed = leader_value not in (None, true_value)
    return Example(settlement.ledger_id, settlement.key.field, settlement.model_version, probability, has_failed)


def list_votes(settlement: Settlement, histories: KeyHistories) -> list[Vote]:
    """Return the votes of the drafts that `settlement` settled."""
    key, values, ancestry, opened_at = settlement.key, histories.values, histories.ancestry, settlement.case_opened_at
    drafts, parse = histories.drafts.get(key, ()), partial(_get_candidate_key, values)
    true_value = settlement.true_value and values.parse_stored(settlement.true_value)
    forms = merge_equivalent_values(values, [draft.value for draft in drafts], [true_value] if true_value else [])
    sources_by_value = defaultdict(list)
    for draft in drafts:
        value, accepted_at = forms.get(draft.value), draft.accepted_at
        if not value or (settlement.member and parse(value) != parse(settlement.member)):
            continue
        is_expired = opened_at is not None and opened_at - accepted_at >= histories.pending_for
        if is_expired or not settlement.since < accepted_at < settlement.settled_at:
            continue
        # Any source can repeat a fact while it is served, so such a draft has no vote.
        is_echo = any(
            interval.served_from <= accepted_at <= (interval.served_until or accepted_at)
            for interval in histories.served.get(key, ())
            if parse(interval.value) == parse(value)
        )
        if not (is_echo or ancestry.is_revoked(draft.source_id, key.scope)):
            sources_by_value[value].append(draft.source_id)

    candidates, votes = sorted(sources_by_value.items()), []
    for index, roots in enumerate(list_voters((sources for _, sources in candidates), key.scope, ancestry)):
        value, sources = candidates[index]
        value_hash, has_quorum = hash_value(histories.secret, value), ancestry.has_quorum(sources, key.scope)
        votes += [
            Vote(settlement.ledger_id, index, value_hash, root, has_quorum, value == true_value) for root in roots
        ]
    return votes


def _get_candidate_key(values: FieldValues, stored_value: str) -> str | None:
    """Return a key that is equal for all spellings of `stored_value`, or None if it no longer parses."""
    canonical = values.parse_stored(stored_value)
    return canonical and values.get_spelling_key(canonical)
