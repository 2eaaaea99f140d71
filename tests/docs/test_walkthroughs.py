"""Runs a page's commands in one shell, from an empty directory, and compares their output with the page."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.pages import CODE_BLOCK_PATTERN, read_page

COMMAND_SEPARATOR = "--- next command ---"


def parse_walkthrough(page):
    script, expected_outputs = ["set -e"], []
    for language, file, body in CODE_BLOCK_PATTERN.findall(read_page(page)):
        if file:
            script.append(f"cat > {file} <<'END'\n{body}END")
        elif language == "console":
            for command, *lines in (step.splitlines() for step in re.split(r"(?m)^\$ ", body)[1:]):
                script += [command, f"echo '{COMMAND_SEPARATOR}'"]
                expected_outputs.append(lines)
    return "\n".join(script), expected_outputs


def build_output_pattern(lines):
    """Return a pattern for `lines`, as whole lines, in order, with any spacing. An ellipsis matches any text."""
    patterns = (" +".join(re.escape(word).replace("…", ".*") for word in line.split()) for line in lines)
    return "(?s:.*)".join(f"^ *{pattern} *$" for pattern in patterns)


@pytest.mark.parametrize("page", ["docs/tutorial.md", "docs/add-a-field.md", "docs/subjects.md", "docs/assess.md"])
def test_walkthrough_produces_documented_output(embedded, page):
    script, expected_outputs = parse_walkthrough(page)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["bash", "-c", script], cwd=embedded.path, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert expected_outputs
    for lines, actual_output in zip(expected_outputs, result.stdout.split(COMMAND_SEPARATOR)[:-1], strict=True):
        assert re.search(build_output_pattern(lines), actual_output, re.MULTILINE), (
            f"{lines} is not in:\n{actual_output}"
        )
