"""The `review` commands."""

import sys
from contextlib import closing
from dataclasses import asdict
from itertools import islice
from typing import Annotated

import typer

from secondsource.cli import output, review_tokens
from secondsource.cli.arguments import (
    FieldOption,
    NoteOption,
    ReasonOption,
    ReviewerOption,
    ScopeOption,
    SubjectArgument,
    build_key_filters,
)
from secondsource.cli.review_case import print_case
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import Refused
from secondsource.reports.cases import load_case
from secondsource.reports.lookalikes import find_lookalikes
from secondsource.review import corrections
from secondsource.review.decisions import MAX_CASE_ID
from secondsource.review.service import ReviewService, record_case_view
from secondsource.rules.case_kinds import CaseKind
from secondsource.store.records import Record
from secondsource.store.repositories.review import CaseVersion
from secondsource.store.repositories.review_cases import stream_open_cases

MAX_REFUSALS_PRINTED = 20
MAX_VALUES_PRINTED = 4
MAX_VALUE_WIDTH = 60

app = typer.Typer(help="Resolve the cases that the rules could not decide.", no_args_is_help=True)
app.add_typer(review_tokens.app, name="token")

CaseArgument = Annotated[
    int, typer.Argument(metavar="CASE", min=0, max=MAX_CASE_ID, help="The case id, from `review list`.")
]


@app.command("list")
def list_cases(
    subject: SubjectArgument = None,
    field: FieldOption = None,
    scope: ScopeOption = None,
    reason: ReasonOption = None,
    high_impact: Annotated[bool, typer.Option("--high-impact", help="Only high-impact cases.")] = False,
) -> None:
    """List the open cases: high-impact ones, holds and outages first."""
    columns = {"case_id": "case", "subject": "subject", "field": "field", "scope": "scope", "reason_code": "reason"}
    with get_initialized_home().connect("reviewer") as connection:
        filters = build_key_filters(connection, subject, field, scope) | {
            "reason_code": reason and reason.value,
            "high_impact": high_impact or None,
        }
        with closing(stream_open_cases(connection, filters)) as rows:
            output.print_rows(
                rows if output.is_json_mode() else map(_abbreviate_case, rows),
                columns | {"values": "values", "high_impact": "high impact", "opened_at": "opened at"},
                empty_message="No case is open.",
            )


def _abbreviate_case(case: Record) -> Record:
    values = [
        value if len(value) <= MAX_VALUE_WIDTH else f"{value[:MAX_VALUE_WIDTH]}…"
        for value in case["values"][:MAX_VALUES_PRINTED]
    ]
    if omitted_count := len(case["values"]) - len(values):
        values.append(f"and {omitted_count:,} more")
    if any(map(find_lookalikes, case["values"])):
        values.append("(look-alike characters)")
    subject = case["subject"] if case["kind"] == CaseKind.KEY else f"(system {case['system']})"
    return case | {"subject": subject, "values": values}


@app.command("show")
def show_case(
    case_id: CaseArgument,
    reviewer: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Your name, where several people review.")
    ] = None,
) -> None:
    """Show a case with its evidence. If it gains a candidate or a fact after this, resolving it is refused."""
    with get_initialized_home().connect("reviewer") as connection:
        if (case := load_case(connection, case_id)) is None:
            raise Refused(f"There is no case {case_id}.")
        record_case_view(connection, case_id, CaseVersion(case.size, case.mark), reviewer)
    if output.is_json_mode():
        output.print_json(case)
    else:
        print_case(case)


@app.command("approve")
def approve_case(
    case_id: CaseArgument,
    reviewer: ReviewerOption,
    value: Annotated[
        str | None, typer.Option(metavar="V", help="A candidate, or any other value. Default: the only candidate.")
    ] = None,
    note: NoteOption = "",
) -> None:
    """Make a value the fact, and give the other candidates tombstones. For a hold: apply its demotions."""
    home = get_initialized_home()
    with home.connect("reviewer") as connection, ReviewService(home.path) as service:
        decision = service.resolve_case(connection, case_id, reviewer, approve=True, value=value, note=note)
    result = {"case_id": case_id, "outcome": "approved", "value": decision.value, "unconfirmed": decision.unconfirmed}
    output.print_result(result, decision.format_summary())


@app.command("reject")
def reject_case(
    case_id: CaseArgument,
    reviewer: ReviewerOption,
    retract: Annotated[bool, typer.Option("--retract", help="Retract the key's current fact too.")] = False,
    note: NoteOption = "",
) -> None:
    """Give every candidate a tombstone. For a hold: keep its facts."""
    home = get_initialized_home()
    with home.connect("reviewer") as connection, ReviewService(home.path) as service:
        decision = service.resolve_case(connection, case_id, reviewer, approve=False, retract=retract, note=note)
    output.print_result({"case_id": case_id, "outcome": "rejected"}, decision.format_summary())


@app.command("reopen")
def reopen_case(case_id: CaseArgument, reviewer: ReviewerOption, note: NoteOption = "") -> None:
    """Undo a case's ruling: its fact leaves, its tombstones are lifted, and the fact that it displaced returns."""
    with get_initialized_home().connect("reviewer") as connection:
        reopening = corrections.reopen_case(connection, case_id, reviewer, note=note)
    output.print_result(reopening, reopening.format_summary())


@app.command("resolve")
def resolve_cases(
    file: Annotated[str, typer.Argument(metavar="FILE", help="With the columns case_id and value. - is stdin.")],
    reviewer: ReviewerOption,
    note: NoteOption = "",
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of a text file that is not UTF-8.")
    ] = None,
) -> None:
    """Approve cases in bulk. Not for high-impact cases or holds."""
    from secondsource.review.bulk import approve_cases_from_file

    home = get_initialized_home()
    with home.connect("reviewer") as connection, ReviewService(home.path) as service:
        result = approve_cases_from_file(service, connection, file, reviewer, note, encoding)
    for line, reason in islice(result.refusals.items(), MAX_REFUSALS_PRINTED):
        output.print_warning(f"{file}, line {line}: {reason}")
    if len(result.refusals) > MAX_REFUSALS_PRINTED:
        output.print_warning(f"... and {len(result.refusals) - MAX_REFUSALS_PRINTED:,} more. --json gives them all.")
    refusals = [{"line": line, "reason": reason} for line, reason in result.refusals.items()]
    output.print_result(
        asdict(result) | {"refused": len(refusals), "refusals": refusals},
        f"Approved {result.resolved:,}, refused {len(refusals):,}.",
    )
    if result.unconfirmed:
        output.print_line(f"{result.unconfirmed:,} of them are unconfirmed: their system did not confirm the value.")
    if refusals:
        raise typer.Exit(1)


@app.command("serve")
def serve_review_page(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 selects a free port.")] = 8700,
) -> None:
    """Serve the review page, until it is interrupted."""
    from secondsource.client.http_server import format_url_host, serve_app
    from secondsource.web.app import create_app

    def print_address(address: str) -> None:
        sign_in_hint = "To sign in, get a token: secondsource review token issue YOUR_NAME"
        output.print_result({"address": address}, f"The review page is at {address}", sign_in_hint)
        sys.stdout.flush()

    home = get_initialized_home()
    serve_app(create_app(home.get_url("reviewer"), home.path, [format_url_host(host)]), host, port, print_address)
