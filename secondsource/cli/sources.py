"""The `sources` commands."""

from dataclasses import asdict
from typing import Annotated

import typer

from secondsource.admin.sources import (
    Correction,
    RevocationPlan,
    link_source,
    restore_source,
    revoke_source,
    unlink_source,
)
from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.cli.source_listing import list_sources
from secondsource.store.repositories import corrections, names

app = typer.Typer(help="Correct lineage, revoke or restore a source, and list the sources.", no_args_is_help=True)

ChildArgument = Annotated[str, typer.Argument(help="A source, such as summary:7.")]
ParentArgument = Annotated[str, typer.Argument(help="Where it came from, such as email:9f3.")]
CorrectionScopeOption = Annotated[str | None, typer.Option(help="Only in this scope. Default: every scope.")]


@app.command("link")
def run_link(child: ChildArgument, parent: ParentArgument, scope: CorrectionScopeOption = None) -> None:
    """Record that one source came from another. Facts that counted the two as independent are demoted."""
    with get_initialized_home().connect("admin") as admin:
        correction = link_source(admin, child, parent, scope)
    _print_correction(
        correction, f"{child} {'now comes' if correction.changed else 'already came'} from {parent}", scope
    )


@app.command("unlink")
def run_unlink(child: ChildArgument, parent: ParentArgument, scope: CorrectionScopeOption = None) -> None:
    """Remove an incorrect edge. Facts that depended on the root that it led to are demoted."""
    with get_initialized_home().connect("admin") as admin:
        correction = unlink_source(admin, child, parent, scope)
    _print_correction(correction, f"{child} no longer comes from {parent}", scope)


@app.command("revoke")
def run_revoke(
    source: Annotated[str, typer.Argument(help="Such as site:example.org.")],
    scope: CorrectionScopeOption = None,
    plan: Annotated[bool, typer.Option("--plan", help="List the facts that would change, and change nothing.")] = False,
) -> None:
    """Undo the effect of a source and its descendants: demote their facts, and restore those that they displaced."""
    with get_initialized_home().connect("admin") as admin:
        revocation = revoke_source(admin, source, scope, is_plan=plan)
        source, scope = names.normalize_name(admin, source), scope and names.normalize_scope(admin, scope)
        if not corrections.is_known(admin, source, scope):
            output.print_warning(f"No claim has come from {source}{_format_scope(scope)} so far. Check its spelling.")
    summary = f"{source} {'is' if revocation.changed else 'was already'} revoked{_format_scope(scope)}."
    counts = f"Facts demoted: {revocation.demoted:,}. Facts restored: {revocation.restored:,}."
    if isinstance(revocation, RevocationPlan):
        summary = f"Nothing was changed. This is what revoking {source}{_format_scope(scope)} would do."
        if revocation.facts and not output.is_json_mode():
            output.print_rows(map(asdict, revocation.facts), ["subject", "field", "scope", "value", "change"])
    output.print_result(revocation, summary, counts)


@app.command("restore")
def run_restore(
    source: Annotated[str, typer.Argument(help="A revoked source.")], scope: CorrectionScopeOption = None
) -> None:
    """End a source's revocation, so that its claims are accepted again. Demoted facts stay demoted."""
    with get_initialized_home().connect("admin") as admin:
        correction = restore_source(admin, source, scope)
    output.print_result(correction, f"{source} is no longer revoked{_format_scope(scope)}. Demoted facts stay demoted.")


app.command("list")(list_sources)


def _format_scope(scope: str | None) -> str:
    return f" in {scope}" if scope else ""


def _print_correction(correction: Correction, summary: str, scope: str | None) -> None:
    output.print_result(correction, f"{summary}{_format_scope(scope)}.", f"Facts demoted: {correction.demoted:,}.")
