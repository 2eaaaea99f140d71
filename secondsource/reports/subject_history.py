"""Loads everything that the store holds on one subject, grouped by key."""

import dataclasses
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain
from operator import itemgetter

from secondsource.policy import Policy
from secondsource.reports.case_messages import describe_answer, describe_reason
from secondsource.reports.lookalikes import describe_lookalikes
from secondsource.reports.source_graph import SourceGraph, build_source_graph, index_parents
from secondsource.reports.trust import explain_key
from secondsource.rules.ancestry import Ancestry
from secondsource.rules.incidents import Incident, IncidentKind
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.records import Record
from secondsource.store.repositories import listings, names, subject_history, subjects
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.case_evidence import list_revoked_sources
from secondsource.store.repositories.incidents import list_incidents
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.policy_edits import get_renamed_fields
from secondsource.store.transactions import open_snapshot

MAX_TRACED_KEYS = 100
MAX_TRACED_VALUES = 6
MAX_NAMED_PARENTS = 5
QUORUM_BASES = (Reason.PROMOTE_CORROBORATED, Reason.PROMOTE_TRACK_RECORD)


@dataclass
class Support:
    """The sources of a `value`, which `is_fact` or else awaits a quorum."""

    value: str
    is_fact: bool
    source_count: int
    lineage: SourceGraph


@dataclass
class KeyHistory:
    """The history of one `field` of a subject in one `scope`."""

    field: str
    scope: str
    # A fact has `warnings`. A set has `members`, and no `fact`.
    fact: Record | None = None
    members: list[Record] = dataclasses.field(default_factory=list)
    # The sources behind each corroborated fact, and behind each value that awaits a quorum.
    support: list[Support] = dataclasses.field(default_factory=list)
    # Each draft, decision, quarantine row and interval has the `case_id` of its case, or None.
    # A pending draft has `lacks`, and one with a recheck has `awaits`.
    drafts: list[Record] = dataclasses.field(default_factory=list)
    decisions: list[Record] = dataclasses.field(default_factory=list)
    served: list[Record] = dataclasses.field(default_factory=list)
    quarantine: list[Record] = dataclasses.field(default_factory=list)
    tombstones: list[Record] = dataclasses.field(default_factory=list)
    cases: list[Record] = dataclasses.field(default_factory=list)
    # The roots' weights, where track records decided.
    trust: list[str] = dataclasses.field(default_factory=list)

    @property
    def facts(self) -> list[Record]:
        """The fact, or the members of a set."""
        return [self.fact] if self.fact else self.members


@dataclass
class SubjectHistory:
    """The history of `subject`. Its attribute names are the keys of `explain --json`."""

    subject: str
    keys: list[KeyHistory]
    lineage: list[Record]
    # The claims whose source is the subject, and the sources whose parent it is.
    said: list[Record]
    parent_of: list[str]
    # The ledger rows that merged this name into another, or split it again.
    merges: list[Record]
    # The histories of the subject's other names, each in the scope of its merge.
    merged: list["SubjectHistory"] = dataclasses.field(default_factory=list)


def load_subject_history(
    connection: Connection,
    subject: str,
    field: str | None = None,
    scope: str | None = None,
    *,
    include_incidents: bool = True,
) -> SubjectHistory:
    """Return the history of `subject`, in one `field` and `scope`, or in all where that is None.

    For an alias that has nothing in any other scope, it is the history of the subject that it was merged into. Unless
    `include_incidents` is set, it mentions no hold or outage.
    """
    subject, scope = names.normalize_name(connection, subject), scope and names.normalize_scope(connection, scope)
    history = _load_history(connection, subject_history.Selection(subject, field, scope), include_incidents)
    merged_names = subjects.list_merged_names(connection, subject, scope)
    others = [
        _load_history(connection, subject_history.Selection(merged.name, field, merged.scope), include_incidents)
        for merged in merged_names
    ]
    scopes = {merged.scope for merged in merged_names}
    if len(scopes) == 1 and merged_names[0].subject != subject and all(key.scope in scopes for key in history.keys):
        history, others[0] = others[0], history
    history.merged = others
    return history


def _load_history(
    connection: Connection, selection: subject_history.Selection, include_incidents: bool
) -> SubjectHistory:
    subject, field = selection.subject, selection.field
    with open_snapshot(connection):
        policy = get_current_policy(connection).policy
        keys = _load_keys(connection, selection, policy)
        merges = [row for key in keys if not key.field for row in key.decisions]
        keys = [key for key in keys if key.field]
        drafts = [draft for key in keys for draft in key.drafts]
        edges = subject_history.list_edges(connection, selection, drafts)
        waiting_draft_ids = subject_history.get_waiting_draft_ids(connection, selection)
        held_facts = subject_history.list_held_facts(connection, selection)
        unconfirmed_facts = subject_history.list_unconfirmed_facts(connection, selection)
        _add_support(connection, policy, keys, edges, waiting_draft_ids)
        sources = ((draft["source_id"], draft["scope"]) for draft in drafts if draft["draft_id"] in waiting_draft_ids)
        describer = _PendingDescriber(
            policy,
            get_ancestry(connection, policy, sources),
            waiting_draft_ids,
            list_incidents(connection) if include_incidents else [],
        )
        rechecks = subject_history.get_rechecks(connection, selection)
        own_claims = [] if field else subject_history.list_own_claims(connection, selection)
        children = [] if field else subject_history.list_children(connection, selection)
    _add_fact_warnings(keys, held_facts, unconfirmed_facts, include_incidents=include_incidents)
    for key in keys:
        _add_case_ids(key, include_incidents=include_incidents)
    for draft in drafts:
        if draft["pending"]:
            draft["lacks"] = describer.describe_requirement(draft)
        elif draft["draft_id"] in rechecks:
            draft["awaits"] = _describe_recheck(rechecks[draft["draft_id"]])
    return SubjectHistory(subject, keys, edges, own_claims, children, merges)


def _load_keys(connection: Connection, selection: subject_history.Selection, policy: Policy) -> list[KeyHistory]:
    filters = dataclasses.asdict(selection)
    keys: dict[tuple[str, str], KeyHistory] = {}
    rows_by_attribute = {
        "members": list(listings.stream_facts(connection, filters)),
        "drafts": list(listings.stream_drafts(connection, filters)),
        "decisions": list(listings.stream_decisions(connection, filters)),
        "quarantine": list(listings.stream_quarantine(connection, filters)),
        "served": subject_history.list_served_intervals(connection, selection),
        "tombstones": subject_history.list_tombstones(connection, selection),
        "cases": subject_history.list_cases(connection, selection),
    }
    for attribute, rows in rows_by_attribute.items():
        for row in rows:
            if (identity := (row["field"], row["scope"])) not in keys:
                keys[identity] = KeyHistory(*identity)
            getattr(keys[identity], attribute).append(row)
    if selection.field is None:
        # A renamed field has a copy of all that is stored under its former names.
        former_names = get_renamed_fields(connection)
        keys = {identity: key for identity, key in keys.items() if key.field not in former_names}
    for key in keys.values():
        if key.members and key.field not in policy.set_fields:
            key.fact = key.members.pop()
        if any("model" in (row["detail"] or {}) for row in key.decisions):
            key.trust = explain_key(connection, selection.subject, key.field, key.scope)
    return [keys[identity] for identity in sorted(keys)]


def _add_fact_warnings(
    keys: list[KeyHistory], held_facts: list[Record], unconfirmed_facts: list[Record], *, include_incidents: bool
) -> None:
    """Give each fact its `warnings`, and the `hold_case_id` of the hold that it is in."""
    get_identity = itemgetter("field", "scope", "value")
    holds = {get_identity(row): row for row in held_facts}
    last_reasons = {get_identity(row): row["last_reason"] for row in unconfirmed_facts}
    for fact in (fact for key in keys for fact in key.facts):
        hold, last_reason = holds.get(get_identity(fact)), last_reasons.get(get_identity(fact))
        warnings = [
            hold and _describe_hold(hold, include_incidents=include_incidents),
            last_reason and f"Its last re-verification did not confirm it. {describe_reason(last_reason)}",
            describe_lookalikes("It", fact["value"]),
        ]
        fact["warnings"] = list(filter(None, warnings))
        fact["hold_case_id"] = hold["case_id"] if hold and include_incidents else None


def _describe_hold(hold: Record, *, include_incidents: bool) -> str:
    read = f"A later read of the system of record had {describe_answer(hold['observed_value'], hold['reason_code'])}."
    if not include_incidents:
        return f"{read} The fact is still served."
    if hold["rejected"]:
        return f"{read} A reviewer kept the fact, in case {hold['case_id']}."
    return f"{read} The demotion is held in case {hold['case_id']}, so the fact is still served."


def _add_case_ids(key: KeyHistory, *, include_incidents: bool) -> None:
    """Set `case_id` on the rows of `key`. Without `include_incidents`, only its own cases count."""
    case_ids = {ledger_id: case["case_id"] for case in key.cases for ledger_id in case.pop("ledger_ids")}
    own_case_ids = {case["case_id"] for case in key.cases}
    for row in key.decisions:
        case_id = case_ids.get(row["ledger_id"]) or (row["detail"] or {}).get("case_id")
        row["case_id"] = case_ids[row["ledger_id"]] = case_id if include_incidents or case_id in own_case_ids else None
    draft_case_ids = {row["draft_id"]: row["case_id"] for row in reversed(key.decisions) if row["case_id"]}
    for row in key.drafts:
        row["case_id"] = draft_case_ids.get(row["draft_id"])
    for row in key.quarantine:
        row["case_id"] = case_ids.get(row["ledger_id"])
    # An interval starts and ends when the last earlier promotion or demotion of its value is applied.
    changes: dict[tuple[str, bool], list[Record]] = defaultdict(list)
    for row in key.decisions:
        if row["decision"] == "promote" or row["kind"] == "demotion":
            changes[row["asserted_value"], row["kind"] == "demotion"].append(row)
    for row in key.served:
        for column, time, is_end in (
            ("case_id", row["served_from"], False),
            ("end_case_id", row["served_until"], True),
        ):
            rows = changes[row["value"], is_end]
            index = bisect_right(rows, time, key=itemgetter("decided_at")) if time else 0
            row[column] = rows[index - 1]["case_id"] if index else None


def _add_support(
    connection: Connection, policy: Policy, keys: list[KeyHistory], edges: list[Record], waiting_draft_ids: set[int]
) -> None:
    edges_by_scope = defaultdict(list)
    for edge in edges:
        edges_by_scope[edge["scope"]].append((edge["source_id"], edge["parent_id"]))
    for key in keys[:MAX_TRACED_KEYS]:
        fact_values = {fact["value"] for fact in key.facts if fact["basis"] in QUORUM_BASES}
        sources: dict[tuple[bool, str], set[str]] = defaultdict(set)
        for row in key.decisions:
            if row["reason_code"] in QUORUM_BASES and row["asserted_value"] in fact_values:
                sources[False, row["asserted_value"]].add(row["source_id"])
        for row in key.drafts:
            if row["draft_id"] in waiting_draft_ids and not row["is_retraction"]:
                sources[True, row["value"]].add(row["source_id"])
        if not sources:
            continue
        parents = index_parents(edges_by_scope[key.scope])
        node_ids = [*chain(*sources.values()), *chain(*parents.values())]
        revoked_ids = list_revoked_sources(connection, node_ids, key.scope)
        for is_waiting, value in sorted(sources)[:MAX_TRACED_VALUES]:
            source_ids = sorted(sources[is_waiting, value])
            # Copies have the same parents, and must not displace an independent source.
            distinct_ids = {tuple(parents[name]) or name: name for name in reversed(source_ids)}.values()
            ordered_ids = list(dict.fromkeys([*sorted(distinct_ids), *source_ids]))
            graph = build_source_graph(ordered_ids, parents, policy.sources.root_kinds, revoked_ids)
            key.support.append(Support(value, not is_waiting, len(source_ids), graph))


def _describe_recheck(recheck: Record) -> str:
    timing = f"a recheck, in the first run after {recheck['due_at']:%Y-%m-%d %H:%M}Z"
    return timing + (" in which its system has newer data" if recheck["min_read_time"] else "")


@dataclass(frozen=True)
class _PendingDescriber:
    """Describes what a pending draft needs before it gets a verdict."""

    policy: Policy
    ancestry: Ancestry
    waiting_draft_ids: set[int]
    incidents: list[Incident]

    def describe_requirement(self, draft: Record) -> str:
        field = self.policy.fields.get(draft["field"])
        if draft["draft_id"] in self.waiting_draft_ids:
            expires_at = draft["accepted_at"] + self.policy.sources.pending_for
            if field and field.system and (lookup_by := self.policy.systems[field.system].lookup_by):
                requirement = f"a fact in {lookup_by}, by which {field.system} finds the subject's row"
                return f"{requirement}. It expires at {expires_at:%Y-%m-%d %H:%M}Z"
            source_id, scope = draft["source_id"], draft["scope"]
            roots = self.ancestry.get_roots(source_id, scope)
            root = source_id if source_id in roots else min(roots, default=None)
            requirement = f"a second source, independent of {root}" if root else "a root among its source's ancestors"
            is_attested = field and field.self_attested
            if is_attested and (parents := self.ancestry.list_other_parents(source_id, scope, draft["subject"])):
                parent_names = ", ".join(parents[:MAX_NAMED_PARENTS])
                requirement += f". It is not the subject's own statement, since it also came from {parent_names}"
            return f"{requirement}. It expires at {expires_at:%Y-%m-%d %H:%M}Z"
        if field is None or (system := field.system) is None:
            return "the next run"
        for incident in self.incidents:
            if incident.system == system and incident.field in (None, draft["field"]):
                if incident.kind == IncidentKind.OUTAGE:
                    return f"a read of {system}, which has an outage: {incident.message}"
                if incident.is_approved is False:
                    return f"newer data from {system}, since case {incident.case_id} was rejected"
                if incident.kind == IncidentKind.HOLD:
                    return f"a ruling on case {incident.case_id}, which holds a mass demotion"
        budget = self.policy.systems[system].budget
        return f"a read of {system}" + (f", within its budget of {budget}" if budget else ", in the next run")
