"""Loads a review case with its evidence."""

import dataclasses
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from secondsource.reports.source_graph import SourceGraph, build_source_graph, index_parents
from secondsource.reports.trust import explain_key
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.repositories import case_evidence, review_cases
from secondsource.store.repositories.incidents import list_incidents
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.transactions import open_snapshot

# A key may have thousands of drafts. A case counts all of them, but loads evidence only up to these limits.
MAX_CANDIDATES = 9
MAX_TRACED_SOURCES = 40
MAX_TRACED_EDGES = 1000
MAX_QUOTES = 4
MAX_ROWS = 12


@dataclass
class Candidate:
    """A candidate `value`, with its number of `drafts`, and the lineage and `quotes` of its first `sources`."""

    value: str
    drafts: int = 0
    source_count: int = 0
    sources: list[str] = dataclasses.field(default_factory=list)
    first_claimed: datetime | None = None
    lineage: SourceGraph = dataclasses.field(default_factory=SourceGraph)
    quote_count: int = 0
    quotes: list[case_evidence.Quote] = dataclasses.field(default_factory=list)
    # The drafts which say that the value no longer holds.
    retractions: "Candidate | None" = None


@dataclass
class Case(review_cases.CaseRow):
    """A case with its evidence. Its attribute names are the keys of `review show --json`.

    The evidence of a closed case is that of the moment before it closed.
    """

    resolution: review_cases.Resolution | None = None
    candidates: list[Candidate] = dataclasses.field(default_factory=list)
    fact: case_evidence.FactRow | None = None
    # On a set, the facts other than the member that the case is about.
    other_members: list[str] = dataclasses.field(default_factory=list)
    read: case_evidence.ReadRow | None = None
    waiting: list[case_evidence.ValueAwaitingQuorum] = dataclasses.field(default_factory=list)
    tombstones: list[case_evidence.TombstoneRow] = dataclasses.field(default_factory=list)
    track_records: list[str] = dataclasses.field(default_factory=list)
    outages: list[case_evidence.OutageRow] = dataclasses.field(default_factory=list)
    held: list[case_evidence.HeldChange] = dataclasses.field(default_factory=list)
    # The fields that a hold stops now.
    held_fields: list[str] = dataclasses.field(default_factory=list)

    @property
    def compared_values(self) -> list[str]:
        """The values of the read, the fact and the candidates, whose differences are highlighted."""
        values = [row["value"] for row in (self.read, self.fact) if row]
        return [value for value in values if value is not None] + [candidate.value for candidate in self.candidates]

    @property
    def matching_value(self) -> str | None:
        """The value that the read confirms, if it is valid and was fresh."""
        is_usable = self.read and not self.read["error"] and self.read["reason_code"] != Reason.DROP_STALE
        return self.read["value"] if self.read and is_usable else None

    @property
    def can_approve_read(self) -> bool:
        """Whether the read is one valid value. The read of a set that lacks the member summarizes that set."""
        if not self.read or self.read["value"] is None or self.read["error"]:
            return False
        is_member_read = self.read["value"] in self.values or self.read["reason_code"] == Reason.NEEDS_REVIEW_AMBIGUOUS
        return is_member_read or not self.member

    @property
    def is_disputed(self) -> bool:
        """Whether sources say that a candidate no longer holds."""
        return any(candidate.retractions for candidate in self.candidates)

    @property
    def can_retract_fact(self) -> bool:
        """Whether the key has a fact that a plain rejection would keep."""
        return self.fact is not None and (self.is_reading or self.fact["value"] not in self.values)

    @property
    def is_key(self) -> bool:
        return self.kind == CaseKind.KEY

    @property
    def is_erased(self) -> bool:
        return self.kind == CaseKind.ERASED

    @property
    def is_hold(self) -> bool:
        return self.kind == CaseKind.HOLD

    @property
    def is_outage(self) -> bool:
        return self.kind == CaseKind.OUTAGE

    @property
    def is_reverted_export(self) -> bool:
        return self.kind == CaseKind.REVERTED_EXPORT


def load_case(connection: Connection, case_id: int) -> Case | None:
    """Return the case `case_id`, if it exists. One snapshot is used, so its version matches its evidence."""
    with open_snapshot(connection):
        if (row := review_cases.find_case(connection, case_id)) is None:
            return None
        case = Case(**vars(row))
        if case.closed_at:
            case.resolution = review_cases.find_resolution(connection, case_id)
        if case.is_key:
            _load_key_evidence(connection, case)
        elif case.is_hold:
            case.held = case_evidence.list_held_changes(connection, case, MAX_ROWS)
            incidents = list_incidents(connection, case.system)
            case.held_fields = [hold.field for hold in incidents if hold.case_id == case_id and hold.field]
        elif case.is_outage:
            case.outages = case_evidence.list_outages(connection, case)
    return case


def _load_key_evidence(connection: Connection, case: Case) -> None:
    for fact in case_evidence.list_facts(connection, case):
        if case.member not in ("", fact["value"]):
            case.other_members.append(fact["value"])
        else:
            case.fact = fact
    case.read = case_evidence.find_read(connection, case)
    case.waiting = case_evidence.list_values_awaiting_quorum(connection, case, MAX_ROWS)
    case.tombstones = case_evidence.list_tombstones(connection, case, MAX_ROWS)
    if not case_evidence.has_later_trust_decision(connection, case):
        case.track_records = explain_key(
            connection, case.subject, case.field, case.scope, case.values[0] if case.values else None
        )
    root_kinds = get_current_policy(connection).policy.sources.root_kinds
    candidates = _load_candidates(connection, case, root_kinds, is_retraction=False)
    for value, retractions in _load_candidates(connection, case, root_kinds, is_retraction=True).items():
        candidates.setdefault(value, Candidate(value)).retractions = retractions
    case.candidates = list(candidates.values())[:MAX_CANDIDATES]


def _load_candidates(
    connection: Connection, case: Case, root_kinds: Collection[str], *, is_retraction: bool
) -> dict[str, Candidate]:
    candidates = {}
    for row in case_evidence.list_candidates(
        connection, case, MAX_CANDIDATES, MAX_TRACED_SOURCES, MAX_QUOTES, is_retraction=is_retraction
    ):
        source_ids = row["sources"]
        edges = case_evidence.list_nearest_edges(connection, case, source_ids, MAX_TRACED_EDGES)
        node_ids = [*source_ids, *(parent_id for _, parent_id in edges)]
        revoked_ids = case_evidence.list_revoked_sources(connection, node_ids, case.scope, case.closed_at)
        candidates[row["value"]] = Candidate(
            row["value"],
            row["drafts"],
            row["source_count"],
            source_ids,
            row["first_claimed"],
            build_source_graph(source_ids, index_parents(edges), root_kinds, revoked_ids),
            row["quote_count"],
            case_evidence.list_quotes(connection, case, row["quoted_draft_ids"]),
        )
    return candidates
