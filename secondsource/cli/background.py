"""Starts and stops servers that outlive the command, each in its own session."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from secondsource.errors import Refused, UsageError

LOOPBACK = "127.0.0.1"
# Process ids are reused and a home can be copied, so a process belongs to a service only if it has this variable.
OWNER_VARIABLE = "SECONDSOURCE_STARTED_BY"
START_TIMEOUT_SECONDS = 180
STOP_TIMEOUT_SECONDS = 20


def select_port(requested_port: int | None, default_port: int) -> int:
    """Return `requested_port`, which must be free. Without one, return `default_port` or any other free port."""
    for port in [requested_port] if requested_port else [default_port, 0]:
        with suppress(OSError), socket.create_server((LOOPBACK, port)) as listener:
            return int(listener.getsockname()[1])
    raise UsageError(f"Port {requested_port} is not free. Choose another port, or omit the option.")


@dataclass(frozen=True)
class Service:
    """A background server. `state_file` holds its session id and its port, as JSON."""

    title: str
    state_file: Path

    @property
    def log_file(self) -> Path:
        return self.state_file.with_suffix(".log")

    @property
    def port(self) -> int | None:
        return self._read_state("port")

    def is_running(self) -> bool:
        """Return whether the session leader is alive."""
        return self._find_leader() is not None

    def start(
        self, arguments: Sequence[str], port: int | None, working_directory: Path, environment: Mapping[str, str]
    ) -> None:
        """Run this interpreter with `arguments` in `working_directory`, adding `environment`, to serve any `port`."""
        self.stop()  # Removes the processes that survived a crash of the leader.
        with self.log_file.open("wb") as log_file:
            process = subprocess.Popen(
                [sys.executable, "-P", *arguments],
                cwd=working_directory,
                env={**os.environ, **environment, OWNER_VARIABLE: str(self.state_file), "PYTHONUNBUFFERED": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log_file,
                stderr=log_file,
                start_new_session=True,
                # A shell's background job ignores SIGINT, and Dagster would then ignore SIGTERM as well.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.state_file.write_text(json.dumps({"session": process.pid, "port": port}))

    def wait_until_ready(self, is_ready: Callable[[], bool]) -> None:
        """Wait until `is_ready` returns true. Raise `Refused` if the service exits or times out first."""
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while not is_ready():
            if not (is_running := self.is_running()) or time.monotonic() > deadline:
                cause = f"it was not ready within {START_TIMEOUT_SECONDS} s" if is_running else "it exited"
                raise Refused(
                    f"Could not start {self.title}: {cause}. See {self.log_file}. "
                    "`secondsource stop` stops the other processes."
                )
            time.sleep(0.2)

    def stop(self) -> bool:
        """Send SIGTERM to the session leader, then to the remaining processes, then SIGKILL.

        Return whether any process was running.
        """
        was_running = bool(self._list_processes())
        if leader := self._find_leader():
            self._signal_and_wait([leader], signal.SIGTERM)
        for signal_number in (signal.SIGTERM, signal.SIGKILL):
            self._signal_and_wait(self._list_processes(), signal_number)
        if self.state_file.exists():
            self.state_file.unlink()
        return was_running

    def _read_state(self, key: str) -> int | None:
        try:
            return int(json.loads(self.state_file.read_bytes())[key])
        except (FileNotFoundError, NotADirectoryError, TypeError, ValueError):
            return None

    def _list_processes(self) -> list[psutil.Process]:
        session_id, processes = self._read_state("session"), []
        for process in psutil.process_iter() if session_id else ():
            with suppress(OSError, psutil.Error):
                is_in_session = os.getsid(process.pid) == session_id
                if is_in_session and process.environ().get(OWNER_VARIABLE) == str(self.state_file):
                    processes.append(process)
        return processes

    def _find_leader(self) -> psutil.Process | None:
        session_id = self._read_state("session")
        return next((process for process in self._list_processes() if process.pid == session_id), None)

    def is_listening(self) -> bool:
        """Return whether one of the service's own sockets has its port, which another program may have bound."""
        for process in self._list_processes():
            with suppress(psutil.Error):
                for connection in process.net_connections("tcp"):
                    if connection.status == psutil.CONN_LISTEN and connection.laddr.port == self.port:
                        return True
        return False

    def _signal_and_wait(self, processes: Sequence[psutil.Process], signal_number: int) -> None:
        for process in processes:
            with suppress(psutil.Error):
                process.send_signal(signal_number)
        deadline = time.monotonic() + STOP_TIMEOUT_SECONDS
        while set(processes) & set(self._list_processes()) and time.monotonic() < deadline:
            time.sleep(0.1)
