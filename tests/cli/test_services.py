"""The commands `up` and `stop`. tests/pipelines/test_ui.py drives what `up` starts."""

import socket

import pytest

from secondsource.cli.background import Service
from secondsource.errors import Refused
from support import make_check_field
from support.programs import run_in_background


def test_up_refuses_a_port_in_use(store):
    store.apply_policy({"plan": make_check_field()})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert "is not free" in store.run_command("up", "--port", listener.getsockname()[1], status=2).stderr


def test_unrelated_listener_does_not_count_as_service_startup(tmp_path):
    service = Service("the page", tmp_path / "page.json")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        service.start(["-c", "import time; time.sleep(1)"], listener.getsockname()[1], tmp_path, {})
        with pytest.raises(Refused, match="Could not start the page"):
            service.wait_until_ready(service.is_listening)


def test_stop_ignores_an_unrelated_process_with_the_recorded_id(embedded):
    embedded.home.state_directory.mkdir()
    with run_in_background(["sleep", "600"]) as unrelated_process:
        (embedded.home.state_directory / "dagster.json").write_text(
            f'{{"session": {unrelated_process.pid}, "port": 1}}'
        )
        assert embedded.run_command("stop").stdout == "Nothing was running.\n"
        assert unrelated_process.poll() is None
