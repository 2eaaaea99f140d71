"""Describes the track records of roots, and the decisions of trust models."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import Any

from secondsource.formatting import format_count, format_percent
from secondsource.rules.reasons import Reason
from secondsource.rules.trust.model import MIN_ROOT_CASES, TrackRecord, TrustModel
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust
from secondsource.store.repositories.ancestry import get_ancestry
from secondsource.store.repositories.policy import get_current_policy

MAX_NAMES, MAX_VALUES, MAX_RECORDS = 5, 6, 3
# The minimum weight for each label.
WEIGHT_LABELS = ((1.0, "much trusted"), (0.2, "trusted"), (-0.2, "of little weight"), (float("-inf"), "distrusted"))


def list_track_records(connection: Connection, visible_roots: Container[str] | None = None) -> list[dict[str, Any]]:
    """Return a row for each field and root with a track record, in descending order of weight within a field.

    If `visible_roots` is given, no other root is named. The keys are those of `sources list --json`.
    """
    rows = []
    for field, current in trust.get_current_models(connection).items():
        records = current.model.roots
        # A root that has cases only in other fields has a weight here, but no record.
        roots = [root for root in records if records[root].cases and (visible_roots is None or root in visible_roots)]
        groups = _group_copiers(current.model, roots)
        for root in sorted(roots, key=lambda root: (-records[root].weight, root)):
            record = records[root]
            copies = [other for other in groups.get(record.copy_group, ()) if other != root]
            copy_note = f"; seems to copy, or be copied by, {_format_names(copies)}" if copies else ""
            rows.append(
                {
                    "source_id": root,
                    "field": field,
                    "cases": record.cases,
                    "right": record.right,
                    "weight": round(record.weight, 2),
                    "copies": copies,
                    "model": current.version,
                    "summary": _describe_record(record) + copy_note,
                }
            )
    return rows


def explain_key(
    connection: Connection, subject: str, field: str, scope: str = "", value: str | None = None
) -> list[str]:
    """Return sentences on the latest decision of a trust model on the key of `subject`, `field` and `scope`.

    On a set, `value` selects a member. Without it, the member is the one that was decided last.
    """
    if (decision := trust.get_latest_decision(connection, subject, field, scope, None)) is None:
        return []
    is_set = field in get_current_policy(connection).policy.set_fields
    if is_set and value and (decision := trust.get_latest_decision(connection, subject, field, scope, value)) is None:
        return []
    if decision.reason_code == Reason.NEEDS_REVIEW_SPOT_CHECK and decision.has_open_case:
        return ["This key was drawn at random for a spot check. Its track records are hidden until it is settled."]
    model = TrustModel.from_document(decision.document)
    claims = trust.list_voting_claims(connection, subject, field, scope, decision.decided_at)
    claims = [claim for claim in claims if not is_set or claim[0] == decision.leader_value]
    voters = _get_roots_by_value(connection, claims, scope)
    values = sorted(voters, key=lambda value: (value != decision.leader_value, -len(voters[value]), value))[:MAX_VALUES]
    groups = _group_copiers(model, sorted({root for value in values for root in voters[value]}))
    return [
        f"Track records (model {decision.version}, from {format_count(model.cases, 'settled case')}) "
        + _describe_outcome(model, decision, voters.get(decision.leader_value, [])),
        *(f'For "{value}": {_describe_voters(model, voters[value])}.' for value in values if model.roots),
        *(f"{_format_names(roots)} seem to copy each other: they make the same mistakes." for roots in groups.values()),
    ]


def _get_roots_by_value(connection: Connection, claims: list[tuple[str, str]], scope: str) -> dict[str, list[str]]:
    sources = [(source_id, scope) for _, source_id in claims]
    ancestry = get_ancestry(connection, get_current_policy(connection).policy, sources)
    roots: dict[str, set[str]] = defaultdict(set)
    for value, source_id in claims:
        roots[value].update(ancestry.get_roots(source_id, scope))
    return {value: sorted(roots[value]) for value in sorted(roots) if roots[value]}


def _describe_outcome(model: TrustModel, decision: trust.TrustDecision, leader_roots: list[str]) -> str:
    # This imports SciPy, which only earned trust needs.
    from secondsource.rules.trust.bounds import get_min_case_count

    threshold, limit = model.threshold, format_percent(model.max_false_rate)
    if threshold is None:
        if model.backed_off_at is not None:
            return "are being earned again, since too many spot checks failed."
        if model.cases < (min_case_count := get_min_case_count(model.max_false_rate)):
            return f"are too short to decide anything: the minimum is {min_case_count:,} cases."
        return f"do not yet support any threshold with a false rate under {limit}."
    if decision.score is None:
        return "favour no value that has a quorum and the support of the roots with the best records."
    score_text = (
        f'favour "{decision.leader_value}", with a score of {decision.score:.2f} where {threshold.score:.2f} is needed.'
    )
    if decision.score < threshold.score:
        return score_text
    if decision.dissent > threshold.max_dissent:
        return f"{score_text} But the weight behind another value is unusually high."
    if decision.is_withdrawn:
        return f"{score_text} But it was withdrawn, since too many spot checks from the same period failed."
    if decision.is_unsupported:
        return f"{score_text} But it was demoted, since later rulings changed the records of its roots."
    if decision.reason_code not in (Reason.PROMOTE_TRACK_RECORD, Reason.NEEDS_REVIEW_SPOT_CHECK):
        if (
            max((model.roots[root].right for root in leader_roots if root in model.roots), default=0)
            < threshold.min_right_count
        ):
            return f"{score_text} But its roots have unusually short records."
        return f"{score_text} But the key already had an open case."
    return (
        f"{score_text} Of {threshold.cases:,} held-out cases that reached it, {threshold.wrong:,} went wrong. Weighted "
        f"by the keys that they represent, that puts the false rate under {format_percent(threshold.upper_bound)} with "
        f"{format_percent(threshold.confidence)} confidence. The limit is {limit}."
    )


def _describe_voters(model: TrustModel, roots: list[str]) -> str:
    records, roots_by_description = model.roots, defaultdict(list)
    for root in sorted(records.keys() & roots, key=lambda root: (-abs(records[root].weight), root)):
        roots_by_description[_describe_record(records[root])].append(root)
    groups = list(roots_by_description.items())
    parts = [f"{_format_names(names)} ({'each ' * (len(names) > 1)}{text})" for text, names in groups[:MAX_RECORDS]]
    if other_weights := [records[root].weight for _, names in groups[MAX_RECORDS:] for root in names]:
        parts.append(f"{len(other_weights):,} more (weight {sum(other_weights):+.2f} in all)")
    if new_roots := [root for root in roots if root not in records]:
        parts.append(
            f"{_format_names(new_roots)} (no weight of their own, with fewer than {MIN_ROOT_CASES} settled cases)"
        )
    return "; ".join(parts)


def _describe_record(record: TrackRecord) -> str:
    label = next(label for min_weight, label in WEIGHT_LABELS if record.weight >= min_weight)
    if not record.cases:
        return f"{label}: no settled case in this field, weight {record.weight:+.2f} from other fields"
    return f"{label}: right in {record.right:,} of {record.cases:,} settled cases, weight {record.weight:+.2f}"


def _group_copiers(model: TrustModel, roots: Iterable[str]) -> dict[int | None, list[str]]:
    groups = defaultdict(list)
    for root in roots:
        if root in model.roots:
            groups[model.roots[root].copy_group].append(root)
    return {group: sorted(members) for group, members in groups.items() if group is not None and len(members) > 1}


def _format_names(names: Sequence[str]) -> str:
    if len(names) > MAX_NAMES + 1:
        names = [*names[:MAX_NAMES], f"{len(names) - MAX_NAMES:,} more"]
    *leading_names, last_name = names
    return f"{', '.join(leading_names)} and {last_name}" if leading_names else last_name
