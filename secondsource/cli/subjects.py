"""The `subjects` commands."""

from typing import Annotated

import typer

from secondsource.admin.subjects import merge_subjects, split_subject
from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.store.repositories.names import normalize_name, normalize_scope

app = typer.Typer(help="Merge two names of one subject, or split them again.", no_args_is_help=True)

MergeScopeOption = Annotated[str, typer.Option(help="The scope in which the merge holds. Default: unscoped claims.")]
NEXT_STEP = "The next pass evaluates the claims again."


@app.command("merge")
def run_merge(
    alias: Annotated[str | None, typer.Argument(help="Such as visitor:abc.")] = None,
    into: Annotated[str | None, typer.Argument(help="Such as user:42.")] = None,
    scope: MergeScopeOption = "",
    file: Annotated[
        str | None, typer.Option(help="Many merges, with the columns alias, into and optionally scope.")
    ] = None,
) -> None:
    """Record that two names are one subject. Facts that counted the two as independent sources are demoted."""
    if (file is None, file is None) != (alias is not None, into is not None):
        raise UsageError("Pass either ALIAS and INTO, or --file FILE.")
    with get_initialized_home().connect("admin") as admin:
        scope = normalize_scope(admin, scope)
        if file is None:
            columns = [[normalize_name(admin, alias or "")], [normalize_name(admin, into or "")], [scope], [""]]
            summary = f"{columns[0][0]} is merged into {columns[1][0]}."
        else:
            columns = _read_merges(file, scope)
            summary = f"Merges: {len(columns[0]):,}."
        demoted_count = merge_subjects(admin, *columns)
    output.print_result(
        {"merges": len(columns[0]), "demoted": demoted_count},
        f"{summary} {NEXT_STEP}",
        f"Facts that lost their quorum: {demoted_count:,}.",
    )


@app.command("split")
def run_split(alias: Annotated[str, typer.Argument(help="A merged name.")], scope: MergeScopeOption = "") -> None:
    """End a merge. Each name gets what the claims about that name support."""
    with get_initialized_home().connect("admin") as admin:
        merged_into = split_subject(admin, alias, scope)
    output.print_result({"split_from": merged_into}, f"{alias} is no longer merged into {merged_into}. {NEXT_STEP}")


def _read_merges(path: str, default_scope: str) -> list[list[str]]:
    """Return the aliases, the subjects, the scopes and a label for each row of the file at `path`."""
    from secondsource.files.rows import read_rows

    rows = [row for table in read_rows(path, ["alias", "into"], ["scope"]) for row in table.to_pylist()]
    for row in rows:
        if row["problem"]:
            raise UsageError(f"Nothing was merged: {path}, line {row['line']}: {row['problem']}")
    return [
        [row["alias"] for row in rows],
        [row["into"] for row in rows],
        [row["scope"].strip() or default_scope for row in rows],
        [f"{path}, line {row['line']}: " for row in rows],
    ]
