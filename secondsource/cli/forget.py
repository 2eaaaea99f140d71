"""The `forget` command."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from secondsource.admin import erasure
from secondsource.audit import heads
from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.home import Home
from secondsource.store.connection import Connection
from secondsource.store.repositories.erasure import Mention, find_mentions


def forget_subject(
    subject: Annotated[str | None, typer.Argument(help="Such as user:42.")] = None,
    scope: Annotated[str | None, typer.Option(help='Erase in this scope only. "" is the unscoped claims.')] = None,
    all_scopes: Annotated[bool, typer.Option("--all-scopes", help="Erase the subject in every scope.")] = False,
    all_subjects: Annotated[bool, typer.Option("--all-subjects", help="Erase the whole tenant in --scope.")] = False,
    plan: Annotated[bool, typer.Option("--plan", help="Show the counts, and change nothing.")] = False,
    export: Annotated[bool, typer.Option("--export", help="Print every erasure so far, as keyed digests.")] = False,
    replay: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Repeat erasures after a restore: an export, or the directory or URL of heads."
        ),
    ] = None,
) -> None:
    """Permanently erase a subject and its values from every table, and refuse later claims about it or from it."""
    if (subject is not None) + all_subjects + export + (replay is not None) != 1:
        raise UsageError("Pass exactly one of: a subject, --scope SCOPE --all-subjects, --export, or --replay FILE.")
    if all_scopes and (scope is not None or all_subjects):
        raise UsageError("--all-scopes cannot be combined with --scope or --all-subjects.")
    if (export or replay is not None) and (scope is not None or all_scopes or plan):
        raise UsageError("--export and --replay cover every erasure, and take no --scope, --all-scopes or --plan.")
    home = get_initialized_home()
    with home.connect("admin") as admin:
        if export:
            output.print_json_lines(erasure.export_erasures(admin))
        elif replay is not None:
            _replay_erasures(admin, replay)
            _save_erasures(home, admin)
        else:
            result = erasure.erase_subject(admin, subject, scope=scope, all_scopes=all_scopes, plan=plan)
            if not plan:
                _save_erasures(home, admin)
            _print_erasure(home, admin, result, is_plan=plan)


def _save_erasures(home: Home, admin: Connection) -> None:
    try:
        heads.save_erasures(home, admin)
    except (OSError, UsageError) as error:
        output.print_warning(
            f"The erasure is committed, but was not saved beside the heads ({error}). Fix `heads_to` and repeat the "
            "command, or keep the output of `secondsource forget --export`."
        )


def _replay_erasures(admin: Connection, location: str) -> None:
    if "://" in location or Path(location).is_dir():
        result = erasure.replay_erasures(admin, heads.read_saved_erasures(location), location)
    else:
        with Path(location).open("rb") as file:
            result = erasure.replay_erasures(admin, file, location)
    summary = f"Erasures: {result.erasures:,}. New to this store: {result.new:,}, of which it held {result.found:,}."
    output.print_result(result, summary)


def _print_erasure(home: Home, admin: Connection, result: erasure.ErasureResult, *, is_plan: bool) -> None:
    counts = asdict(result)
    del counts["target"]
    target = result.target
    mentions = find_mentions(admin, target.subject, target.scope) if target and target.subject else []
    output.print_result(
        counts
        | {
            "scope": target and target.scope,
            "all_scopes": bool(target and target.scope is None),
            "plan": is_plan,
            "mentions": list(map(asdict, mentions)),
        },
        *_describe_erasure(result, is_plan=is_plan),
    )
    if mentions and not output.is_json_mode():
        _print_mentions(mentions)
    policy_text = home.policy_file.read_bytes() if home.policy_file.is_file() else b""
    if target and target.subject and target.scope is None and f'"{target.subject}"'.encode() in policy_text:
        output.print_warning(
            f"{home.policy_file.name} still names it. Remove it there, or the next edit will store it again."
        )


def _describe_erasure(result: erasure.ErasureResult, *, is_plan: bool) -> list[str]:
    if (target := result.target) is None:
        return ["It is already erased in each scope that held it. --all-scopes erases it in every scope."]
    extent = "every scope" if target.scope is None else f'the scope "{target.scope}"'
    counts = f"Facts: {result.facts:,}. Drafts: {result.drafts:,}. Ledger rows: {result.decisions:,}."
    lines = [f"{'Would erase' if is_plan else 'Erased'} in {extent}. {counts}"]
    if result.renamed:
        lines.append(f"Other ledger rows, in which a random alias replaces the name: {result.renamed:,}.")
    elif not result.drafts + result.decisions:
        lines = [f"No claim matches in {extent}. If you expected some, check the spelling."]
    if is_plan:
        return [*lines, "Nothing was changed."]
    refused_claims = "Later claims about it, or from it," if target.subject else "All later claims"
    return [*lines, f"{refused_claims} are refused in {extent}."]


def _print_mentions(mentions: list[Mention]) -> None:
    output.print_line("These texts of other subjects hold the name, and `forget` does not change them:")
    output.print_rows(map(asdict, mentions), ["subject", "field", "scope", "found_in", "ledger_id"])
