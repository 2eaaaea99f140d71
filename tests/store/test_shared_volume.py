"""Two containers that share a home: the second cannot see the processes of the first."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from secondsource.errors import StoreUnavailable
from secondsource.store.embedded.server import EmbeddedServer
from support import require_program, wait_until
from support.cluster import NON_DURABLE_SETTINGS

CALL_SERVER_METHOD = """
import pathlib, sys
from secondsource.store.embedded import server
server.LOCK_TIMEOUT_SECONDS = 0
getattr(server.EmbeddedServer(pathlib.Path(sys.argv[1])), sys.argv[2])()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = EmbeddedServer(tmp_path_factory.mktemp("volume"), NON_DURABLE_SETTINGS)
    yield server
    server.stop()


def call_in_other_container(server, method_name):
    """Return the error output of a call made in new PID and IPC namespaces."""
    namespaces = ["--user", "--map-current-user", "--pid", "--ipc", "--fork", "--mount-proc", "--kill-child"]
    command = [require_program("unshare"), *namespaces, sys.executable, "-c", CALL_SERVER_METHOD]
    return subprocess.run([*command, server.state_directory, method_name], capture_output=True, text=True).stderr


def read_pid_file(server):
    return (server.data_directory / "postmaster.pid").read_text()


def test_second_container_never_starts_a_second_server(server):
    server.start()
    pid_file_text = read_pid_file(server)
    assert call_in_other_container(server, "start") == ""
    assert "another container" in call_in_other_container(server, "stop")

    shutil.rmtree(server.socket_directory)  # as when the socket is in the first container's /tmp
    assert "another container" in call_in_other_container(server, "start")
    assert read_pid_file(server) == pid_file_text


def test_pid_file_is_removed_only_if_its_server_held_the_lock(server):
    server.start()
    os.killpg(int(read_pid_file(server).split()[0]), signal.SIGKILL)
    wait_until(lambda: not server._server_lock.is_held(), "the server to exit")
    pid_file_text = read_pid_file(server)

    other_server_text = "4000000\n" + pid_file_text.partition("\n")[2]
    (server.data_directory / "postmaster.pid").write_text(other_server_text)
    with pytest.raises(StoreUnavailable, match="delete that file"):
        server.start()
    assert read_pid_file(server) == other_server_text

    (server.data_directory / "postmaster.pid").write_text(pid_file_text)
    server.start()
    server.connect_as_superuser().close()
