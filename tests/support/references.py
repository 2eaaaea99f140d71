"""Generates the reference sections of docs/ from the code. `make docs` runs this module."""

import inspect
import json
from typing import Literal, get_args, get_origin

from pydantic import TypeAdapter

import secondsource
from secondsource.cli.app import COMMANDS, load_command
from secondsource.monitoring.runbook import read_runbook
from secondsource.policy import Policy
from secondsource.policy.expectations import Expectation
from secondsource.policy.holds import Hold
from secondsource.policy.oauth import OAuth
from secondsource.rules.reasons import Reason
from support.pages import ROOT, read_page

MARKER = "<!-- The rest is generated: run `make docs`. -->\n"
CLIENTS = ("Writer", "Memory", "Owner")
RECORDS = ("Claim", "Message", "OwnedValue", "Receipt", "Fact", "FieldInfo", "Binding", "render_facts")


def _format_table(headings, rows):
    lines = [f"| {' | '.join(cells)} |\n" for cells in rows]
    return f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|\n{''.join(lines)}" if lines else ""


def _format_default(key):
    if key.is_required():
        return "required"
    value = TypeAdapter(key.rebuild_annotation()).dump_python(key.get_default(call_default_factory=True), mode="json")
    return "" if value in (None, [], {}) else f"`{json.dumps(value)}`"


def _format_choices(key):
    literals = [member for member in (key.annotation, *get_args(key.annotation)) if get_origin(member) is Literal]
    if not literals or key.metadata:
        return ""
    return " One of " + ", ".join(f"`{json.dumps(choice)}`" for choice in get_args(literals[0])) + "."


def _list_policy_tables():
    for name, section in Policy.model_fields.items():
        type_arguments = get_args(section.annotation)
        yield (f"{name}.NAME", type_arguments[1]) if type_arguments else (name, section.annotation)
        if name == "systems":
            yield "systems.NAME.oauth", OAuth
        if name == "health":
            yield "[health.expectations]", Expectation


def _render_policy_reference():
    for title, model in _list_policy_tables():
        yield f"\n## `[{title}]`\n\n{model.__doc__.splitlines()[0]}\n"
        keys = model.model_fields.items()
        rows = [(f"`{key}`", _format_default(info), info.description + _format_choices(info)) for key, info in keys]
        yield _format_table(["key", "default", "meaning"], rows)
    yield f"\n## `[systems.NAME.hold]`, `[fields.NAME.hold]`\n\n{Hold.__doc__}\n"
    yield _format_table(["key", "meaning"], [(f"`{key}`", info.description) for key, info in Hold.model_fields.items()])


def _describe_callable(name, target):
    parameters = inspect.signature(target).parameters.values()
    untyped = [parameter.replace(annotation=parameter.empty) for parameter in parameters if parameter.name != "self"]
    return f"`{name}{inspect.Signature(untyped)}`", " ".join(inspect.getdoc(target).split())


def _render_python_reference():
    rows = []
    for name in (*CLIENTS, *RECORDS):
        target = getattr(secondsource, name)
        methods = vars(target).items() if name in CLIENTS else ()
        rows += [
            _describe_callable(name, target),
            *(_describe_callable(f"{name}.{key}", member) for key, member in methods if inspect.isfunction(member)),
        ]
    yield _format_table(["call", "meaning"], rows)
    constructor_docstring = inspect.getdoc(secondsource.Writer.__init__)
    yield f"\nEach client: {constructor_docstring[0].lower()}{constructor_docstring[1:]}\n"


def _format_parameter(parameter):
    if parameter.param_type_name == "option":
        return f"{parameter.opts[0]} {parameter.metavar or ''}".strip()
    return parameter.metavar + "..." * (parameter.nargs != 1)


def _render_command(name, command):
    subcommands = getattr(command, "commands", {})
    if not subcommands or command.invoke_without_command:
        parameters = [parameter for parameter in command.params if parameter.expose_value]
        usage = [
            _format_parameter(parameter) if parameter.required else f"[{_format_parameter(parameter)}]"
            for parameter in parameters
        ]
        yield f"\n## {name}\n\n`{' '.join(['secondsource', name, *usage])}`\n\n{inspect.cleandoc(command.help)}\n"
        yield _format_table(
            ["argument", "meaning"],
            [(f"`{_format_parameter(parameter)}`", parameter.help) for parameter in parameters if parameter.help],
        )
    for key, subcommand in subcommands.items():
        yield from _render_command(f"{name} {key}", subcommand)


def _render_command_reference():
    for name in COMMANDS:
        yield from _render_command(name, load_command(name))


def _render_reason_codes():
    yield _format_table(["code", "meaning"], [(f"`{code}`", code.meaning) for code in Reason])


RENDERERS_BY_PAGE = {
    "policy.md": _render_policy_reference,
    "python.md": _render_python_reference,
    "commands.md": _render_command_reference,
    "reason-codes.md": _render_reason_codes,
    "runbook.md": lambda: [read_runbook().removeprefix("# Runbook\n")],
}


def render_page(name):
    """Return the page `name` with its generated section brought up to date."""
    return read_page(f"docs/{name}").partition(MARKER)[0] + MARKER + "".join(RENDERERS_BY_PAGE[name]())


if __name__ == "__main__":
    for page in RENDERERS_BY_PAGE:
        (ROOT / "docs" / page).write_text(render_page(page), "utf-8")
