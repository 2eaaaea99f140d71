"""The commands `init` and `url`."""

from typing import Annotated, Literal, get_args

import typer

from secondsource.admin import setup
from secondsource.cli import output
from secondsource.cli.shared_options import get_home, get_initialized_home
from secondsource.errors import UsageError
from secondsource.formatting import format_count
from secondsource.home import Home, get_environment_url
from secondsource.resources.run_storage import provision_run_storage

Role = Literal["answer", "writer", "owner", "promoter", "reviewer", "auditor", "admin"]


def _split_lines(changes: list[str]) -> list[str]:
    """A change has a line for each setting, and `print_line` would show a line feed as a hidden character."""
    return [line for change in changes for line in change.split("\n")]


def _print_plan(home: Home, *, check: bool) -> None:
    from secondsource.admin.setup_plan import plan_setup

    plan = plan_setup(home)
    if check and plan.is_destructive is None:
        raise UsageError("--check cannot plan an edit until the store is migrated. Run `init` with the applied policy.")
    lines = ["Would create the store."] if plan.new_store else []
    lines += _split_lines(plan.changes)
    lines += [
        f"{change.field}: {format_count(change.count, 'recent draft')} would get {change.after}, not {change.before}"
        for change in plan.verdict_changes
    ]
    output.print_result(plan, *lines, "Run `secondsource init` to apply this." if lines else "No changes.")
    if check and plan.is_destructive:
        raise typer.Exit(1)


def initialize_store(
    plan: Annotated[bool, typer.Option("--plan", help="Show what would change, and change nothing.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="With --plan: exit 1 if the edit would demote facts or erase keys.")
    ] = False,
) -> None:
    """Create or migrate the store, and apply the policy. It is idempotent.

    Writes a commented secondsource.toml if there is none.
    The store is an embedded PostgreSQL, unless $SECONDSOURCE_ADMIN_URL names another.
    """
    home = get_home()
    if check and not plan:
        raise UsageError("--check applies only with --plan.")
    if plan:
        _print_plan(home, check=check)
        return
    wrote_template = setup.write_policy_template(home)
    with output.show_progress() as on_progress:
        on_progress("Setting up the store", 0, None)
        result = setup.set_up_store(home)
        provision_run_storage(home.get_url("admin"))
    lines = [f"Wrote {home.policy_file}."] if wrote_template else []
    lines += ["Created the store."] if result.new_store else []
    lines += _split_lines(result.changes)
    if wrote_template:
        lines.append("Next: declare your fields in that file, then `secondsource ingest FILE` and `secondsource run`.")
    if result.new_store and not home.is_writable:
        lines.append(
            "This home is read-only, so no password was saved. Get each with `secondsource url ROLE --rotate`."
        )
    lines += [
        f"An earlier release saved the admin URL of {store_name} in {home.state_directory}. To remove it, copy it to "
        "your secret manager (`secondsource url admin` prints it), set $SECONDSOURCE_ADMIN_URL and run `init` again."
        for store_name in home.list_saved_admin_urls()
    ]
    output.print_result(result, *lines or ["The store is up to date."])


def print_url(
    role: Annotated[Role, typer.Argument(help=f"One of: {', '.join(get_args(Role))}.")],
    scope: Annotated[
        str | None, typer.Option(help="For `answer`, `writer` and `owner`: a login that is bound to this scope.")
    ] = None,
    owner: Annotated[str | None, typer.Option(help="For `owner`: its name in a field's `owners`.")] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Replace the login's password first.")] = False,
) -> None:
    """Print a role's connection URL, password included."""
    if scope is not None and role not in ("answer", "writer", "owner"):
        raise UsageError("Only the roles `answer`, `writer` and `owner` can be bound to a scope.")
    if (owner is not None) != (role == "owner"):
        raise UsageError("Each owner has its own login: `secondsource url owner --owner NAME`.")
    home = get_initialized_home()
    if rotate:
        url = home.rotate_password(role, scope=scope, owner=owner)
    elif scope is None and owner is None:
        url = get_environment_url(role) or home.get_saved_url(role)
    else:  # The environment's URL may be bound to a different scope or owner.
        url = home.get_saved_url(role, scope=scope, owner=owner)
    output.print_result({"role": role, "url": url}, url)
