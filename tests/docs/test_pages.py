"""Checks the documentation against the code, and the links between its pages."""

import inspect
import re
import shlex
import tomllib

import pytest

from secondsource.cli.app import load_command
from secondsource.policy import Policy
from secondsource.rules.check import get_check_reason
from secondsource.rules.corroborate import get_claim_reason
from secondsource.rules.draft_screening import get_screening_reason
from support import references
from support.pages import CODE_BLOCK_PATTERN, PAGES, ROOT, list_code_blocks, read_page


@pytest.mark.parametrize("name", references.RENDERERS_BY_PAGE)
def test_generated_sections_are_current(name):
    assert read_page(f"docs/{name}") == references.render_page(name), "run: make docs"


def list_returned_reasons(function):
    return re.findall(r"return Reason\.(\w+)", inspect.getsource(function))


def test_reason_code_tables_follow_rule_order():
    documented_codes = re.findall(r"\| `([A-Z_]+)` \|\n", read_page("docs/reason-codes.md"))
    assert documented_codes == [
        *list_returned_reasons(get_screening_reason),
        *list_returned_reasons(get_check_reason),
        *list_returned_reasons(get_claim_reason),
    ]


def test_tests_referenced_by_guarantees_exist():
    referenced_tests = set(re.findall(r"`(test_\w+)`", read_page("docs/guarantees.md")))
    test_source = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    assert referenced_tests
    assert not referenced_tests - set(re.findall(r"def (test_\w+)", test_source))


def list_anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", CODE_BLOCK_PATTERN.sub("", read_page(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_relative_links_and_anchors_resolve():
    links = [
        (page, *link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read_page(page))
    ]
    assert links
    for page, path, anchor in links:
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists() and (not anchor or anchor in list_anchors(target)), (page, path, anchor)


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"]({page})" not in read_page("README.md")] == ["README.md"]


def test_documented_commands_and_options_exist():
    command_lines = [
        (page, shlex.split(line, comments=True))
        for page in PAGES
        for block in list_code_blocks(page, "sh") + list_code_blocks(page, "console")
        for line in re.findall(r"(?m)^(?:\$ )?secondsource (.*)", block)
    ]
    assert command_lines
    for page, (name, *words) in command_lines:
        command = load_command(name)
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        options = {option for parameter in command.params for option in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= options, (page, name)


def test_documented_policies_are_valid():
    fragments = [(page, tomllib.loads(block)) for page in PAGES for block in list_code_blocks(page, "toml")]
    assert fragments
    full_policy = tomllib.loads(list_code_blocks("docs/policy.md", "toml")[0])
    previous_systems = {}
    for page, fragment in fragments:
        fields = {name: full_policy["fields"].get(name, {}) | keys for name, keys in fragment.get("fields", {}).items()}
        systems = {}
        for name, keys in fragment.get("systems", {}).items():
            # A fragment without `kind` extends the page's last system of that name, or else the reference's.
            base = {} if "kind" in keys else previous_systems.get((page, name)) or full_policy["systems"][name]
            systems[name] = base | keys
            previous_systems[page, name] = systems[name]
        Policy.model_validate(fragment | {"fields": fields, "systems": full_policy["systems"] | systems})


def test_contributing_example_passes(store):
    exec(*list_code_blocks("CONTRIBUTING.md", "python"), names := {})
    names["test_a_wrong_plan_is_dropped"](store)
