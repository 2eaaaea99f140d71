"""A subject's own statements on a `self_attested` field: which one stands, and which are superseded."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.columns import add_columns, select_rows, view_columns
from secondsource.rules.comparison import canonicalize_values
from secondsource.rules.lineage import Ancestry
from secondsource.rules.observed_times import ObservedTime, is_observed_earlier, parse_observed_time
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import broadcast_by_key, is_in

# A statement replaces a fact with one of these bases, and never one that an owner, a reviewer or a system gave.
REPLACEABLE_BASES = (Reason.PROMOTE_CORROBORATED, Reason.PROMOTE_TRACK_RECORD, Reason.PROMOTE_SELF_ATTESTED)
# In a replay, the retraction of a value is a statement of that value with this prefix, which no value has.
RETRACTION_PREFIX = "\0"


class StatementHistory(NamedTuple):
    """`frames.PAST_STATEMENT` for the keys of `self_attested` fields, and their pending drafts' `observed_at` by id."""

    past_statements: pd.DataFrame
    observed_times: Mapping[int, str]
    # The pending drafts that are no statements, whatever their lineage.
    unattributed_ids: set[int]


class StatementOutcome(NamedTuple):
    """The result of replaying the pending statements.

    Attributes:
        current_values: By key, the value of the statement that is now current.
        retracted_values: By key, the value that was retracted, with no statement after it.
        superseded_ids: The superseded drafts.
        retraction_ids: The retractions that ended a value.
    """

    current_values: pd.Series
    retracted_values: pd.Series
    superseded_ids: list[int]
    retraction_ids: list[int]


class _Statement(NamedTuple):
    value: str
    source_id: str
    accepted_at: float
    observed_at: ObservedTime | None


@dataclass
class _Timeline:
    """The statements on one key so far. Each set has pairs of a source and the value that it stated."""

    current_statement: _Statement | None = None
    current_pairs: set[tuple[str, str]] = field(default_factory=set)
    replaced: set[tuple[str, str]] = field(default_factory=set)
    superseded: set[tuple[str, str]] = field(default_factory=set)

    def is_superseded(self, statement: _Statement, ancestors: set[str]) -> bool:
        """`ancestors` are sources above `statement` or its own, but never the subject."""
        current = self.current_statement
        if current and (
            statement.accepted_at < current.accepted_at
            or is_observed_earlier(statement.observed_at, current.observed_at, current.accepted_at)
        ):
            return True
        for source_id in ancestors:
            pair = source_id, statement.value
            if source_id != statement.source_id:
                if pair in self.replaced or pair in self.superseded:
                    return True
            # Within the conversation that made the current statement, the subject may return to an earlier value.
            elif pair in self.replaced and not (current and current.source_id == source_id):
                return True
        return False

    def is_retracted_by(self, retraction: _Statement, fact: object) -> bool:
        """Whether `retraction` names the value of the current statement or, if there is none, `fact`."""
        current_value = self.current_statement.value if self.current_statement else fact
        return retraction.value.removeprefix(RETRACTION_PREFIX) == current_value

    def accept(self, statement: _Statement) -> None:
        """Make `statement` the current one."""
        if self.current_statement and self.current_statement.value != statement.value:
            self.replaced |= self.current_pairs
            self.current_pairs = set()
        pair = statement.source_id, statement.value
        self.current_pairs.add(pair)
        self.replaced.discard(pair)
        self.superseded.discard(pair)
        self.current_statement = statement


def resolve_statements(
    policy: Policy, ancestry: Ancestry, statements: pd.DataFrame, history: StatementHistory
) -> StatementOutcome:
    """Return what `statements` make of each key, given its `history`.

    `statements` are pending self-attested drafts with no tombstone, each with its key's `fact` and `basis`. They are
    replayed in the order of their ids, so the facts do not depend on where one pass ends and the next begins.
    """
    if not statements.draft_id.is_monotonic_increasing:
        statements = statements.sort_values("draft_id")
    statement, past = view_columns(statements), history.past_statements
    can_replace = statement.fact.isna() | is_in(statements.basis, REPLACEABLE_BASES).to_numpy()
    superseded_ids: list[int] = []
    retraction_ids: list[int] = []
    # The first and only statement on a key needs no replay.
    has_peer = np.isin(statement.key, past.key) | (np.bincount(statement.key)[statement.key] > 1)
    if (is_replayed := has_peer | statement.is_retraction).any():
        replayed = select_rows(add_columns(statements, can_replace=can_replace), is_replayed)
        past = select_rows(past, np.isin(past.key, statement.key))
        superseded_ids, retraction_ids = _replay_statements(policy, ancestry, replayed, past, history)
    is_accepted = can_replace & ~statement.is_retraction & ~np.isin(statement.draft_id, superseded_ids)
    reversed_rows = np.flatnonzero(is_accepted | np.isin(statement.draft_id, retraction_ids))[::-1]
    latest_rows = reversed_rows[np.unique(statement.key[reversed_rows], return_index=True)[1]]

    def get_values_by_key(rows: np.ndarray) -> pd.Series:
        return pd.Series(statement.asserted.take(rows), statement.key[rows])

    is_retraction = statement.is_retraction[latest_rows]
    current_values, retracted_values = map(get_values_by_key, (latest_rows[~is_retraction], latest_rows[is_retraction]))
    return StatementOutcome(current_values, retracted_values, superseded_ids, retraction_ids)


def _replay_statements(
    policy: Policy, ancestry: Ancestry, statements: pd.DataFrame, past: pd.DataFrame, history: StatementHistory
) -> tuple[list[int], list[int]]:
    """Return the ids of the superseded `statements`, and of the retractions that ended a value."""
    keys = statements.drop_duplicates("key").set_index("key")
    past = past.assign(**{column: broadcast_by_key(keys[column], past.key) for column in ("field", "scope", "fact")})
    past["asserted"] = canonicalize_values(policy, past.field, past.value, stored=True)
    latest = past[past.status == "promoted"].sort_values("draft_id").drop_duplicates("key", keep="last")
    fact_statements = latest[(latest.asserted == latest.fact).mask(latest.is_retraction, latest.fact.isna())]

    observed_times = {
        **history.observed_times,
        **dict(_iterate_rows(past[past.observed_at.notna()], "draft_id", "observed_at")),
    }
    timelines: dict[int, _Timeline] = defaultdict(_Timeline)
    for (key, status, source_id), value in zip(
        _iterate_rows(past, "key", "status", "source_id"), _list_stated_values(past), strict=True
    ):
        timeline = timelines[key]
        pairs = {"promoted": timeline.current_pairs, "replaced": timeline.replaced, "superseded": timeline.superseded}
        pairs[status].add((source_id, value))
    for key, statement in zip(
        fact_statements.key.tolist(), _build_statements(fact_statements, observed_times), strict=True
    ):
        timelines[key].current_statement = statement

    ancestors = _index_ancestors(ancestry, statements, past)
    superseded_ids, retraction_ids = [], []
    rows = _iterate_rows(statements, "draft_id", "key", "subject", "scope", "can_replace", "is_retraction", "fact")
    for row, statement in zip(rows, _build_statements(statements, observed_times), strict=True):
        draft_id, key, subject, scope, can_replace, is_retraction, fact = row
        timeline = timelines[key]
        if timeline.is_superseded(statement, ancestors[statement.source_id, scope] - {subject}):
            timeline.superseded.add((statement.source_id, statement.value))
            superseded_ids.append(draft_id)
        elif can_replace and not is_retraction:
            timeline.accept(statement)
        elif can_replace and timeline.is_retracted_by(statement, fact):
            timeline.accept(statement)
            retraction_ids.append(draft_id)
    return superseded_ids, retraction_ids


def _index_ancestors(
    ancestry: Ancestry, statements: pd.DataFrame, past: pd.DataFrame
) -> dict[tuple[str, str], set[str]]:
    """Return, by source and scope, its ancestors (itself included) that have made a statement."""
    columns = ["source_id", "scope"]
    matches = ancestry.find_ancestors(statements, pd.concat([statements[columns], past[columns]]).drop_duplicates())
    ancestors = defaultdict(set)
    for source_id, scope, ancestor in _iterate_rows(matches, *columns, "ancestor"):
        ancestors[source_id, scope].add(ancestor)
    return ancestors


def _build_statements(frame: pd.DataFrame, observed_times: Mapping[int, str]) -> Iterator[_Statement]:
    frame = frame.assign(seconds=(frame.accepted_at - pd.Timestamp(0, tz="UTC")).dt.total_seconds())
    rows = _iterate_rows(frame, "draft_id", "source_id", "seconds")
    for (draft_id, source_id, seconds), value in zip(rows, _list_stated_values(frame), strict=True):
        text = observed_times.get(draft_id)
        yield _Statement(value, source_id, seconds, parse_observed_time(text) if text else None)


def _list_stated_values(frame: pd.DataFrame) -> list[str]:
    rows = _iterate_rows(frame, "asserted", "is_retraction")
    return [f"{RETRACTION_PREFIX}{value}" if is_retraction else value for value, is_retraction in rows]


def _iterate_rows(frame: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(frame[column].tolist() for column in columns), strict=True)
