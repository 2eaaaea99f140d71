"""The `explain` command."""

from itertools import islice
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import ScopeOption
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.formatting import format_count
from secondsource.reports.case_messages import describe_decision, describe_independence, describe_reason
from secondsource.reports.lookalikes import describe_lookalikes
from secondsource.reports.subject_history import KeyHistory, SubjectHistory, load_subject_history
from secondsource.reports.subject_summary import summarize_keys
from secondsource.reports.timeline import Event, build_timeline
from secondsource.store.records import Record

MAX_SOURCES_PER_EVENT = 4
MAX_KEYS_PRINTED = 100
MAX_EDGES_PRINTED = 20
MAX_QUOTES_PRINTED = 20
MAX_WARNINGS_PRINTED = 20
TIMELINE_COLUMNS = {"at": "when", "what": "what", "value": "value", "reason_code": "reason", "why": "why"}


def explain_subject(
    subject: Annotated[str, typer.Argument(help="Such as user:42.")],
    field: Annotated[str | None, typer.Argument(help="Only this field.")] = None,
    scope: ScopeOption = None,
    short: Annotated[
        bool, typer.Option("--short", help="A summary to send to the subject, with no source, reviewer or id.")
    ] = False,
) -> None:
    """Show why a value is or is not a fact, and what a pending draft still lacks.

    With --json, it prints everything that the store holds on the subject, as a data subject access request requires.
    """
    with get_initialized_home().connect("auditor") as connection:
        history = load_subject_history(connection, subject, field, scope)
    if short:
        if scope is None and any(key.scope for key in history.keys):
            raise UsageError('The subject has scoped data, so --short needs --scope. "" is unscoped.')
        lines = summarize_keys(history.keys)
        output.print_result({"summary": "\n".join(lines)}, *lines)
        return
    if output.is_json_mode():
        output.print_json(history)
        return
    for name_history in (history, *history.merged):
        _print_history(name_history, field, scope)


def _print_history(history: SubjectHistory, field: str | None, scope: str | None) -> None:
    for row in history.merges:
        action = "merged into" if row["kind"] == "merge" else "split from"
        location, time = f" in {row['scope']}" if row["scope"] else "", output.format_cell(row["decided_at"]).plain
        output.print_line(f"{history.subject} was {action} {row['source_id']}{location} at {time}, by {row['actor']}.")
    if not (history.merges or history.keys or history.said or history.parent_of):
        qualifiers = (f" and {field}" if field else "") + (f" in {scope}" if scope else "")
        hint = "" if ":" in history.subject else " A subject has a type, as in user:42."
        output.print_line(f"Nothing is recorded about {history.subject}{qualifiers}.{hint}")
    if warning := describe_lookalikes("The subject", history.subject):
        output.print_line(warning, "yellow")
    for key in history.keys[:MAX_KEYS_PRINTED]:
        _print_key(history.subject, key)
    if len(history.keys) > MAX_KEYS_PRINTED:
        output.print_line(
            f"These are the first {MAX_KEYS_PRINTED} of {len(history.keys):,} keys. "
            "Name a field or a --scope, or use --json for all.",
            "dim",
        )
    if history.lineage:
        columns = {"source_id": "source", "parent_id": "came from"}
        if scope is None and any(edge["scope"] for edge in history.lineage):
            columns["scope"] = "scope"
        output.print_rows(history.lineage, columns, limit=MAX_EDGES_PRINTED)
    if history.said or history.parent_of:
        claims, sources = format_count(len(history.said), "claim"), format_count(len(history.parent_of), "source")
        output.print_line(f"As a source, it made {claims}, and {sources} came from it.")


def _print_key(subject: str, key: KeyHistory) -> None:
    output.print_line(f"{subject}  {key.field}" + (f"  in {key.scope}" if key.scope else ""), "bold")
    for fact in key.facts:
        verified_at = output.format_cell(fact["verified_at"]).plain
        output.print_line(f"Believed: {fact['value']}", "green")
        output.print_line(f"{describe_reason(fact['basis'])} Last verified at {verified_at}.")
        for warning in fact["warnings"]:
            output.print_line(warning, "yellow")
    if not key.facts:
        output.print_line("Nothing is believed.", "yellow")
    for support in key.support:
        if support.is_fact and (sentence := describe_independence(support.lineage)):
            output.print_line(f"For {support.value}: {sentence}")
    claimed_values = {draft["value"] for draft in key.drafts} - {fact["value"] for fact in key.facts}
    warnings = filter(None, (describe_lookalikes(f"“{value}”", value) for value in sorted(claimed_values)))
    for warning in islice(warnings, MAX_WARNINGS_PRINTED):
        output.print_line(warning, "yellow")
    row_limit = output.MAX_TABLE_ROWS
    if events := [event for event in build_timeline([key]) if event.kind in ("draft", "decision")]:
        if len(events) > row_limit:
            output.print_line(f"These are the last {row_limit} of {len(events):,} steps. --json gives them all.", "dim")
        output.print_rows(map(_format_event, events[-row_limit:]), TIMELINE_COLUMNS)
    quotes = dict.fromkeys(
        f"Evidence from {draft['source_id']} on {_format_draft(draft)}: “{draft['evidence']}”"
        for draft in key.drafts
        if draft["evidence"]
    )
    for line in list(quotes)[-MAX_QUOTES_PRINTED:]:
        output.print_line(line)
    if len(quotes) > MAX_QUOTES_PRINTED:
        output.print_line(
            f"These are the last {MAX_QUOTES_PRINTED} of {len(quotes):,} quotes. --json gives them all.", "dim"
        )
    pending_lines = dict.fromkeys(
        f"Pending: {_format_draft(draft)} lacks {draft['lacks']}."
        if draft["pending"]
        else f"Dropped for now: {_format_draft(draft)} gets {draft['awaits']}."
        for draft in key.drafts
        if draft["pending"] or "awaits" in draft
    )
    for line in [*key.trust, *list(pending_lines)[:row_limit]]:
        output.print_line(line)
    for tombstone in key.tombstones:
        output.print_line(
            f"Kept out: {tombstone['value']} has a tombstone, dated {output.format_cell(tombstone['dated']).plain}."
        )
    for case in key.cases:
        if case["closed_at"] is None:
            output.print_line(f"A person is to decide: `secondsource review show {case['case_id']}`.")
    output.print_line()


def _format_event(event: Event) -> Record:
    """Return the row of TIMELINE_COLUMNS for `event`, which is about drafts or decisions."""
    cells = {"at": event.timestamp, "value": "no longer " * event.is_retraction + (event.value or "")}
    if event.kind == "decision":
        row = event.rows[0]
        return cells | {"what": row["kind"], "reason_code": row["reason_code"], "why": _describe_decision(row)}
    sources = [draft["source_id"] for draft in event.rows[:MAX_SOURCES_PER_EVENT]]
    if omitted_count := len(event.rows) - len(sources):
        sources.append(f"and {omitted_count:,} more")
    return cells | {"what": "claimed", "reason_code": "", "why": f"by {', '.join(sources)}"}


def _format_draft(draft: Record) -> str:
    return "no longer " * bool(draft["is_retraction"]) + draft["value"]


def _describe_decision(row: Record) -> str:
    sentences = [describe_decision(row)]
    if not row["actor"].startswith("rule."):
        sentences.append(f"By {row['actor']}.")
    if row["case_id"]:
        sentences.append(f"Case {row['case_id']}.")
    if note := (row["detail"] or {}).get("note"):
        sentences.append(f"({note})")
    return " ".join(sentences)
