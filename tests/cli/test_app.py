import os
import re
import subprocess
import sys

import pytest

from secondsource import cli
from secondsource.cli.app import COMMANDS
from support import find_free_port, make_corroborate_field

FIELDS = {"city": make_corroborate_field()}


def run_with_prelude(prelude, *arguments):
    program = f"import sys; {prelude}; from secondsource.cli import main; main()"
    return subprocess.run([sys.executable, "-c", program, *map(str, arguments)], capture_output=True, text=True)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_lists_shared_options_without_python_types(command, capsys):
    assert cli.run_command([command, "--help"]) == 0
    help_text = capsys.readouterr().out
    assert "--home" in help_text and "--json" in help_text
    assert not re.search(r"<\w.*>", help_text), "the help shows a Python type"


def test_shared_options_are_accepted_before_or_after_the_command(store, capsys):
    store.apply_policy(FIELDS)
    options = ["--home", str(store.path), "--json"]
    assert cli.run_command([*options, "url", "answer"]) == cli.run_command(["url", "answer", *options]) == 0
    before, after = capsys.readouterr().out.splitlines()
    assert before == after and before.startswith('{"role": "answer"')


def test_shared_options_do_not_persist_between_commands(store):
    store.apply_policy(FIELDS)
    assert store.run_command("url", "answer", "--json").json["url"] == store.run_command("url", "answer").stdout.strip()


def test_unknown_command_prints_a_suggestion(embedded):
    assert "facts" in embedded.run_command("fcats", status=2).stderr


def test_directory_without_policy_is_not_modified(embedded):
    assert "no secondsource.toml" in embedded.run_command("facts", status=2).stderr
    assert list(embedded.path.iterdir()) == []


def test_connection_error_is_one_line_without_password(embedded, monkeypatch):
    monkeypatch.setenv("SECONDSOURCE_AUDITOR_URL", f"postgresql://me:hunter2@127.0.0.1:{find_free_port()}/memory")
    (line,) = embedded.run_command("facts", status=2).stderr.splitlines()
    assert "Cannot reach the database" in line and "hunter2" not in line


def test_url_of_wrong_role_reports_a_privilege_error(store, monkeypatch):
    store.apply_policy(FIELDS)
    monkeypatch.setenv("SECONDSOURCE_AUDITOR_URL", store.home.get_url("writer"))
    assert "This login may not do that" in store.run_command("decisions", status=2).stderr


@pytest.mark.parametrize(("command", "extra"), [("run", "pipeline"), ("mcp", "mcp"), ("serve", "mcp")])
def test_base_install_reports_the_required_extra(command, extra):
    result = run_with_prelude("sys.modules['typer'] = None", command)
    assert result.returncode == 2 and f"secondsource[{extra}]" in result.stderr


@pytest.mark.parametrize("command", [["facts"], ["decisions", "--json"], ["url", "answer"], ["review", "list"]])
def test_read_only_command_does_not_import_slow_libraries(store, command):
    store.apply_policy(FIELDS)
    slow_imports = "sorted({'dagster', 'pandas', 'sqlalchemy'} & set(sys.modules))"
    result = run_with_prelude(
        f"import atexit; atexit.register(lambda: print({slow_imports}))", *command, "--home", store.path
    )
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "[]")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_closed_stdout_pipe_is_not_an_error(store, options):
    store.apply_policy(FIELDS)
    read_descriptor, write_descriptor = os.pipe()
    os.close(read_descriptor)
    assert store.run_subprocess("url", "answer", *options, stdout=write_descriptor).stderr == ""
    os.close(write_descriptor)
