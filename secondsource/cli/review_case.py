"""Prints a review case with its evidence."""

from datetime import datetime

from secondsource.cli import output
from secondsource.formatting import format_count, format_duration_in_words, reveal_hidden_characters
from secondsource.reports.case_messages import (
    describe_case,
    describe_closure,
    describe_held_fields,
    describe_held_read,
    describe_hold_size,
    describe_independence,
    describe_read,
    describe_ruling,
)
from secondsource.reports.cases import Candidate, Case
from secondsource.reports.differences import describe_confusable_characters, split_differences
from secondsource.reports.lookalikes import describe_lookalikes


def print_case(case: Case) -> None:
    """Print `case`, and the commands that resolve it."""
    scope = f" in scope {case.scope}" if case.scope else ""
    title = (
        f"{case.field} of {'an erased subject' if case.is_erased else case.subject}{scope}"
        if case.is_key or case.is_erased
        else f"the system {case.system}"
    )
    output.print_line(f"Case {case.case_id}: {title}" + (" (high impact)" if case.high_impact else ""), "bold")
    output.print_line(f"{case.reason_code}. {describe_case(case)}", "yellow")
    output.print_line(f"Opened {_format_age(case, case.opened_at)}.", "dim")
    if case.closed_at and case.is_key:
        output.print_line("The evidence is shown as it was when the case closed.", "dim")
    _print_warning(describe_lookalikes("The subject", case.subject))
    if case.is_key:
        _print_key(case)
    for outage in case.outages:
        output.print_line(
            f"{outage['field'] or 'All fields'}, since {_format_age(case, outage['since'])}: {outage['message']}"
        )
    if case.held_fields:
        output.print_line(describe_held_fields(case))
    if case.is_hold and (case.held or case.resolution):
        output.print_line()
        output.print_line(f"{describe_hold_size(case)}.")
    if case.held:
        changes = [row | {"observed_value": describe_held_read(row)} for row in case.held]
        columns = {"facts": "facts", "field": "field", "value": "fact", "observed_value": "read", "example": "such as"}
        output.print_rows(changes, columns)
        for value in dict.fromkeys(row["observed_value"] or "" for row in case.held):
            _print_warning(describe_lookalikes(f"“{value}”", value))
    output.print_line()
    output.print_line(_describe_next_step(case), "dim")


def _print_key(case: Case) -> None:
    for candidate in case.candidates:
        _print_candidate(case, candidate)
    if omitted_count := len(case.values) - len(case.candidates):
        output.print_line(f"And {format_count(omitted_count, 'more candidate')}. --json gives their values.")
    output.print_line()
    if read := case.read:
        age = f", as of {_format_age(case, read['read_time'])}" if read["read_time"] else ""
        label = "Second read" if read["is_second_read"] else "Read"
        output.print_line(f"{label} of {read['system']}: {describe_read(read)}{age}")
        _print_warning(describe_lookalikes("  It", read["value"] or ""))
    label = "Fact at that time" if case.closed_at else "Current fact"
    if fact := case.fact:
        output.print_line(
            f"{label}: “{fact['value']}”, {fact['basis']}, verified {_format_age(case, fact['verified_at'])}"
        )
        _print_warning(describe_lookalikes("  It", fact["value"]))
    else:
        output.print_line(f"{label}: " + ("this value is not a member" if case.member else "none"))
    if case.other_members:
        output.print_line(
            "Other members, which no ruling changes: " + ", ".join(f"“{value}”" for value in case.other_members)
        )
    for row in case.waiting:
        output.print_line(
            f"Also claimed, with no quorum: {'no longer ' * row['is_retraction']}“{row['value']}”, "
            f"by {format_count(row['source_count'], 'source')}"
        )
    for tombstone in case.tombstones:
        output.print_line(f"Tombstone: “{tombstone['value']}”, dated {_format_age(case, tombstone['dated'])}")
    for sentence in case.track_records:
        output.print_line(sentence)


def _print_candidate(case: Case, candidate: Candidate) -> None:
    output.print_line()
    segments, line = split_differences(candidate.value, case.compared_values), output.format_cell("“")
    for segment in segments:
        line.append(
            reveal_hidden_characters(segment.text), "bold reverse" if segment.differs and len(segments) > 1 else "bold"
        )
    output.create_console().print(
        line.append(f"”  ({_describe_support(candidate) if candidate.drafts else 'the current fact'})"), soft_wrap=True
    )
    if warning := describe_confusable_characters(segments):
        _print_warning(f"  {warning}")
    _print_sources(candidate)
    if retractions := candidate.retractions:
        output.print_line(f"Said to hold no longer  ({_describe_support(retractions)})", "yellow")
        _print_sources(retractions)


def _print_sources(candidate: Candidate) -> None:
    nodes = {node.source_id: node for node in candidate.lineage.nodes}
    expanded_sources: set[str] = set()

    def print_ancestry(name: str, depth: int) -> None:
        node = nodes[name]
        labels = ", ".join(node.labels)
        line = "  " * depth + ("from " if depth > 1 else "") + name + (f"  [{labels}]" if labels else "")
        output.print_line(line, "red" if node.revoked else "yellow" if node.shared else None)
        if name not in expanded_sources:
            expanded_sources.add(name)
            for parent in node.parents:
                print_ancestry(parent, depth + 1)

    for source in candidate.lineage.claiming_nodes:
        print_ancestry(source.source_id, 1)
    if omitted_count := candidate.source_count - len(candidate.lineage.claiming_nodes):
        output.print_line(f"  and {format_count(omitted_count, 'more source')}", "dim")
    for name in nodes:
        _print_warning(describe_lookalikes(f"  {name}", name))
    if sentence := describe_independence(candidate.lineage):
        output.print_line(f"  {sentence}", "dim")
    for quote in candidate.quotes:
        output.print_line(f"  Evidence from {quote['source_id']}: “{quote['evidence']}”")
    if omitted_count := candidate.quote_count - len(candidate.quotes):
        output.print_line(f"  and {format_count(omitted_count, 'more quote')}, which `explain` prints", "dim")


def _describe_support(candidate: Candidate) -> str:
    return f"{format_count(candidate.drafts, 'draft')} from {format_count(candidate.source_count, 'source')}"


def _print_warning(warning: str | None) -> None:
    if warning:
        output.print_line(warning, "yellow")


def _describe_next_step(case: Case) -> str:
    if resolution := case.resolution:
        value = f" as “{resolution['value']}”" if resolution["value"] else ""
        note = f" Note: {resolution['note']}" if resolution["note"] else ""
        age = _format_age(case, resolution["resolved_at"])
        retraction = f", and retracted “{resolution['retracted_value']}”" if resolution["retracted_value"] else ""
        ruling = describe_ruling(case.kind, resolution["outcome"])
        return (
            f"{resolution['reviewer']} {ruling} {'it' if case.is_key else 'this case'}{value} {age}{retraction}.{note}"
        )
    if case.closed_at:
        return f"{describe_closure(case)} {_format_age(case, case.closed_at)}."
    if case.is_outage:
        return "It closes automatically when the system responds. `secondsource doctor` tests the system now."
    approve, reject = (f"secondsource review {verb} {case.case_id}" for verb in ("approve", "reject"))
    if case.is_reverted_export:
        return f"If it is a repair, `{approve} --as NAME` uses it. If it is an old copy, `{reject} --as NAME` does not."
    if case.is_hold:
        return (
            f"`{approve} --as NAME` demotes these facts, and has the fields' other facts read again. "
            f"`{reject} --as NAME` keeps them, and the fields stay held."
        )
    next_step = f"Next: `{approve}{' --value V' * (len(case.values) > 1)} --as NAME`, or `{reject} --as NAME`."
    if case.is_reading:
        next_step += " An approval confirms the reading, of a retraction too."
    if case.can_retract_fact:
        return f"{next_step} `reject --retract` removes the current fact too."
    return next_step + " Rejecting removes the current fact." * bool(case.fact)


def _format_age(case: Case, timestamp: datetime) -> str:
    return f"{format_duration_in_words(case.now - timestamp)} ago"
