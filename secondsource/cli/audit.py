"""The `audit` commands."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from secondsource.audit.export import export_ledger, verify_export
from secondsource.audit.findings import Head, VerificationResult
from secondsource.audit.heads import (
    get_current_head,
    get_heads_location,
    list_saved_erasure_names,
    list_saved_heads,
    save_current_head,
)
from secondsource.audit.verify import verify_store
from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import StoreUnavailable, UsageError
from secondsource.policy import Policy
from secondsource.store.repositories.policy import get_current_policy

app = typer.Typer(help="Verify the ledger, and export it or its head for external storage.", no_args_is_help=True)


@app.command("head")
def print_head(
    save: Annotated[bool, typer.Option("--save", help="Also write it to the policy's `heads_to`.")] = False,
) -> None:
    """Print one line that commits to the whole ledger so far. Keep it outside the database, for `verify --head`."""
    home = get_initialized_home()
    with home.connect("auditor") as connection:
        if not save:
            current_head = get_current_head(connection)
        elif location := get_heads_location(home, get_current_policy(connection).policy):
            current_head = save_current_head(connection, location)
        else:
            raise UsageError("--save has no destination. Set `heads_to` in the policy's [audit] table.")
    output.print_result({"head": str(current_head)}, str(current_head))


@app.command("verify")
def verify_ledger(
    export: Annotated[Path | None, typer.Argument(help="Verify this export, with no database.")] = None,
    head_texts: Annotated[
        list[str] | None, typer.Option("--head", metavar="HEAD", help="An earlier head. May be repeated.")
    ] = None,
    heads_location: Annotated[
        str | None,
        typer.Option(
            "--heads", metavar="DIRECTORY", help="A directory or URL of saved heads. Default: the policy's `heads_to`."
        ),
    ] = None,
) -> None:
    """Check every ledger row against the chain, and every table against the ledger. Exits 1 on any finding."""
    earlier_heads = list(map(Head.parse, head_texts or ()))
    # Both lists are read before the snapshot is taken, so an entry that is saved meanwhile raises no alarm.
    location = _get_default_heads_location() if heads_location is None and not export else heads_location
    saved_heads = list_saved_heads(location) if location else []
    erasure_names = list_saved_erasure_names(location) if location else []
    if heads_location is not None and not (saved_heads or erasure_names):
        raise UsageError("There is no saved head in that directory. `secondsource audit head --save` writes one.")
    earlier_heads += saved_heads
    with output.show_progress() as on_progress:
        if export:
            result = verify_export(export, earlier_heads, on_progress)
        else:
            result = verify_store(
                lambda: get_initialized_home().connect("auditor"), earlier_heads, on_progress, erasure_names
            )
    _print_result(result, len(earlier_heads))
    if not result.passed:
        raise typer.Exit(1)


@app.command("export")
def print_export() -> None:
    """Write the ledger and its chain to standard output, as JSON Lines that `verify` can check without the database."""
    with get_initialized_home().connect("auditor") as connection, closing(export_ledger(connection)) as lines:
        output.print_json_lines(lines)


def _get_default_heads_location() -> str | None:
    home = get_initialized_home()
    with home.connect("auditor") as connection:
        try:
            policy = get_current_policy(connection).policy
        except (ValueError, StoreUnavailable):  # The verification reports the damaged policy.
            policy = Policy()
    return get_heads_location(home, policy)


def _print_result(result: VerificationResult, head_count: int) -> None:
    findings = [asdict(finding) | {"problem": str(finding)} for finding in result.findings]
    counts = {"rows": result.rows, "rewritten": result.rewritten, "unapplied": result.unapplied, "heads": head_count}
    current_head = result.head and str(result.head)
    output.print_result({"passed": result.passed, "head": current_head, **counts, "findings": findings})
    if not result.passed:
        output.print_line("Verification failed.", "bold red")
        for finding in result.findings:
            output.print_line(f"  {finding}" + (f" ({' '.join(filter(None, finding.key))})." if finding.key else "."))
        return
    output.print_line(result.detail, "green")
    if result.rewritten:
        output.print_line(f"Rows rewritten by erasures that are on record: {result.rewritten:,}.")
    if result.unapplied:
        output.print_line(f"Rows that a run has yet to apply: {result.unapplied:,}.")
    output.print_line(f"Head: {current_head}")
    if head_count:
        output.print_line(f"Earlier heads that it extends: {head_count:,}.")
    else:
        output.print_line(
            "Only an earlier head shows a truncated ledger or a restored snapshot: pass one with --head.", "dim"
        )
