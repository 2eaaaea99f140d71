import json
import logging
from datetime import UTC, datetime

import pytest

from secondsource.cli import output
from secondsource.cli.shared_options import JSON_OPTION

MALICIOUS_TEXT = "[red]x[/red] :smile: \x1b]0;title\x07\u202e\u2028"


@pytest.fixture
def json_mode():
    token = JSON_OPTION.set(True)
    yield
    JSON_OPTION.reset(token)


def test_table_escapes_markup_and_control_characters(capsys):
    output.print_rows([{"value": MALICIOUS_TEXT}], ["value"], title="[bold]")
    stdout = capsys.readouterr().out
    assert "[red]x[/red] :smile: ⟨U+001B⟩]0;title⟨U+0007⟩⟨U+202E⟩⟨U+2028⟩" in stdout
    assert "[bold]" in stdout


def test_truncated_table_prints_a_notice(capsys):
    output.print_rows(({"case_id": 1000 + n} for n in range(3)), ["case_id"], limit=2)
    stdout = capsys.readouterr().out
    assert "1001" in stdout and "1002" not in stdout and "--json gives them all" in stdout


def test_json_mode_prints_every_row_and_no_text(json_mode, capsys):
    output.print_line("text")
    output.print_rows(
        ({"n": n, "value": MALICIOUS_TEXT, "at": datetime(2027, 1, 4, tzinfo=UTC)} for n in range(4500)), ["n"]
    )
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(rows) == 4500
    assert rows[-1] == {"n": 4499, "value": MALICIOUS_TEXT, "at": "2027-01-04T00:00:00+00:00"}


def test_log_records_are_escaped_on_stderr_without_tracebacks(capsys):
    logger = logging.getLogger("secondsource.promotion")
    with output.show_log_records():
        logger.debug("Not printed.")
        logger.info("Read %d keys.", 3)
        logger.warning("Outage: %s", "\x1b[2J", exc_info=ValueError("user:1"))
    logger.info("Not printed.")
    assert capsys.readouterr() == ("", "Read 3 keys.\nWarning: Outage: ⟨U+001B⟩[2J\n")
