"""Runs PostgreSQL in a home's state directory. It listens only on a private Unix socket."""

import hashlib
import os
import secrets
import shutil
import signal
import socket
import stat
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from secondsource.errors import StoreUnavailable
from secondsource.store.connection import Connection, connect, execute_ddl, fetch_value, parse_connection_url
from secondsource.store.embedded.binaries import build_account_prefix, find_binaries
from secondsource.store.embedded.server_lock import ServerLock
from secondsource.store.repositories import logins
from secondsource.store.roles import generate_password

if TYPE_CHECKING:
    import psutil

DATABASE_NAME = "memory"
ADMIN_LOGIN = "secondsource_admin"
SOCKET_NAME = ".s.PGSQL.5432"
MAX_SOCKET_DIRECTORY_BYTES = 80  # the kernel allows about 100 bytes for a socket's whole path
TIMEOUT_SECONDS = 600  # recovery after a crash may have gigabytes of log to replay
LOCK_TIMEOUT_SECONDS = 10  # after a crash, the backends exit a little later than the postmaster

SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "max_connections": "200",
    "shared_buffers": "512MB",
    "work_mem": "64MB",
    "maintenance_work_mem": "256MB",
    "temp_buffers": "256MB",
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "wal_buffers": "64MB",
    "max_wal_size": "8GB",
    "checkpoint_timeout": "15min",
    "random_page_cost": "1.1",
    "jit": "off",
    "timezone": "UTC",
    # Containers give /dev/shm only 64 MB, which one parallel join can fill.
    "dynamic_shared_memory_type": "mmap",
    # A killed command must not leave its statement running and holding locks.
    "client_connection_check_interval": "1s",
    # Errors quote values, so only the levels above ERROR are logged: LOG, FATAL and PANIC.
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}
# By default glibc returns a large statement's memory to the kernel, and the next statement page-faults it in again.
MALLOC_SETTINGS = {"MALLOC_TRIM_THRESHOLD_": str(128 * 2**20), "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20)}


class EmbeddedServer:
    """A server that outlives the command that starts it. Every operation is idempotent, and safe to interrupt.

    Args:
        state_directory: The directory for its data, log and socket.
        settings: PostgreSQL settings that override SETTINGS.
    """

    def __init__(self, state_directory: Path, settings: Mapping[str, str] | None = None) -> None:
        self.state_directory = state_directory
        self.data_directory = state_directory / "postgres"
        self.log_file = state_directory / "postgres.log"
        self.settings = SETTINGS | dict(settings or {})
        self._password_file = state_directory / "postgres.password"
        self._server_lock = ServerLock(state_directory / "postgres.running")

    @property
    def socket_directory(self) -> Path:
        """The socket's directory: in the state directory if libpq can use that path, else in /tmp."""
        directory = self.state_directory / "socket"
        # libpq splits a host at commas.
        if len(bytes(directory)) <= MAX_SOCKET_DIRECTORY_BYTES and "," not in str(directory):
            return directory
        return Path("/tmp") / f"secondsource-{hashlib.sha256(bytes(self.state_directory)).hexdigest()[:16]}"

    def build_url(self, login: str, password: str, database: str = DATABASE_NAME) -> str:
        """Return the URL of `database` on this server, for `login` and `password`."""
        host = quote(str(self.socket_directory))
        return f"postgresql://{login}:{quote(password, safe='')}@/{database}?host={host}&port=5432"

    def serves_url(self, url: str) -> bool:
        """Return whether `url` names the store on this server."""
        settings = parse_connection_url(url)
        return (settings.get("host"), settings.get("dbname")) == (str(self.socket_directory), DATABASE_NAME)

    def connect_as_superuser(self) -> Connection:
        """Connect to the database `postgres` as the superuser."""
        return connect(self.build_url("postgres", self._password_file.read_text(), "postgres"))

    def start(self) -> None:
        """Return once the server accepts connections, after starting it if none runs on this data directory."""
        if self._is_ready():
            return
        from filelock import FileLock

        with FileLock(self.state_directory / "postgres.lock"):
            if not self.data_directory.exists():
                self._create_cluster()
            start_time = time.monotonic()
            while not self._is_ready():
                process = self._find_process()
                if process is None:
                    if not self._try_launch() and time.monotonic() > start_time + LOCK_TIMEOUT_SECONDS:
                        raise self._make_other_container_error()
                elif self._get_status() == "ready" and not self._accepts_connections():
                    self._shut_down(process)  # its socket is gone: the home was moved, or /tmp was cleaned
                if time.monotonic() > start_time + TIMEOUT_SECONDS:
                    raise StoreUnavailable(
                        f"The embedded PostgreSQL is not ready after {TIMEOUT_SECONDS} s. See {self.log_file}"
                    )
                time.sleep(0.02)

    def create_database(self, admin_password: str) -> None:
        """Create the store's database and its admin, with `admin_password`. As on a managed service, no superuser."""
        with self.connect_as_superuser() as superuser:
            if not logins.role_exists(superuser, ADMIN_LOGIN):
                execute_ddl(superuser, "create role {name} login createrole createdb", name=ADMIN_LOGIN)
            logins.set_password(superuser, ADMIN_LOGIN, admin_password)
            if not fetch_value(superuser, "select true from pg_database where datname = %s", [DATABASE_NAME]):
                execute_ddl(superuser, "create database {name} owner {owner}", name=DATABASE_NAME, owner=ADMIN_LOGIN)

    def stop(self) -> bool:
        """Stop the server, and return whether one was running."""
        process = self._find_process()
        if process:
            self._shut_down(process)
            shutil.rmtree(self.socket_directory, ignore_errors=True)
        deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
        while process is None and self._server_lock.is_held():
            if time.monotonic() > deadline:
                raise self._make_other_container_error()
            time.sleep(0.02)
        return process is not None

    def _make_other_container_error(self) -> StoreUnavailable:
        return StoreUnavailable(
            f"A PostgreSQL whose process is not visible here, probably in another container, is using "
            f"{self.data_directory}. Run `secondsource stop` there, or give both containers an external server."
        )

    def _get_server_id(self) -> str:
        """Return the process id and start time in postmaster.pid."""
        return " ".join(self._read_pid_file()[0:3:2])

    def _read_pid_file(self) -> list[str]:
        try:
            return (self.data_directory / "postmaster.pid").read_text("utf-8", "replace").splitlines()
        except FileNotFoundError:
            return []

    def _get_status(self) -> str:
        return "".join(self._read_pid_file()[7:8]).strip()

    def _accepts_connections(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.socket_directory / SOCKET_NAME)) == 0

    def _is_ready(self) -> bool:
        return self._get_status() == "ready" and self._accepts_connections()

    def _find_process(self) -> "psutil.Process | None":
        """Return this data directory's postmaster. The recorded process id may have been reused, or copied."""
        import psutil

        try:
            pid, directory, start_time, *_ = self._read_pid_file()
            process = psutil.Process(int(pid))
            try:
                is_own_server = self.data_directory.samefile(process.cwd())
            except psutil.AccessDenied:  # in a container, even root may not inspect another account's process
                is_own_server = (
                    self.data_directory.samefile(directory) and abs(process.create_time() - int(start_time)) < 5
                )
            return process if is_own_server and process.name() == "postgres" else None
        except (ValueError, OSError, psutil.Error):
            return None

    def _shut_down(self, process: "psutil.Process") -> None:
        process.send_signal(signal.SIGINT)  # PostgreSQL's fast shutdown
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self._find_process() == process:
            if time.monotonic() > deadline:
                raise StoreUnavailable(
                    f"The embedded PostgreSQL has not stopped after {TIMEOUT_SECONDS} s. See {self.log_file}"
                )
            time.sleep(0.02)

    def _create_cluster(self) -> None:
        for abandoned_directory in self.state_directory.glob("postgres.new-*"):
            shutil.rmtree(abandoned_directory, ignore_errors=True)
        self._password_file.touch(0o600)
        self._password_file.write_text(generate_password())
        staging_directory = self.state_directory / f"postgres.new-{secrets.token_hex(4)}"
        options = ["--username=postgres", f"--pwfile={self._password_file}", "--auth=scram-sha-256"]
        options += ["--encoding=UTF8", "--locale=C", *(["--no-sync"] if self.settings.get("fsync") == "off" else [])]
        self._run_program(find_binaries() / "initdb", options, staging_directory)
        with (staging_directory / "postgresql.conf").open("a") as settings:
            settings.write("include = 'secondsource.conf'\n")
        staging_directory.rename(self.data_directory)

    def _try_launch(self) -> bool:
        """Start a server that inherits the server lock. Return False if another server holds it."""
        with self._server_lock.try_acquire() as lock_descriptor:
            if lock_descriptor is None:
                return False
            self._remove_stale_pid_file()
            self._make_socket_dir()
            (self.socket_directory / f"{SOCKET_NAME}.lock").unlink(missing_ok=True)
            self._write_settings()
            self._server_lock.record_launch()
            version = (self.data_directory / "PG_VERSION").read_text().strip()
            # pg_ctl hands paths to a shell, so it gets none but this relative one.
            options = ["start", "--silent", f"--timeout={TIMEOUT_SECONDS}", f"--log={self.log_file.name}"]
            self._run_program(
                find_binaries(version) / "pg_ctl", options, self.data_directory, inherited_fds=[lock_descriptor]
            )
            self._server_lock.record_server(self._get_server_id())
            return True

    def _remove_stale_pid_file(self) -> None:
        """The caller holds the server lock. PostgreSQL's own check cannot see a process in another container."""
        pid_file = self.data_directory / "postmaster.pid"
        if pid_file.exists() and not self._server_lock.was_inherited_by(self._get_server_id()):
            raise StoreUnavailable(
                f"{pid_file} belongs to a PostgreSQL whose process is not visible here. If it runs in another "
                "container, stop it there. If no server uses this directory, delete that file and retry."
            )
        pid_file.unlink(missing_ok=True)

    def _write_settings(self) -> None:
        settings = self.settings | {
            "unix_socket_directories": '"' + str(self.socket_directory).replace('"', '""') + '"'
        }
        quoted = {name: value.replace("\\", "\\\\").replace("'", "''") for name, value in settings.items()}
        (self.data_directory / "secondsource.conf").write_text(
            "# Rewritten at each start. Use ALTER SYSTEM for settings of your own.\n"
            + "".join(f"{name} = '{value}'\n" for name, value in quoted.items()),
            "utf-8",
        )

    def _make_socket_dir(self) -> None:
        self.socket_directory.mkdir(0o700, exist_ok=True)
        directory_status = self.socket_directory.lstat()
        if (
            not stat.S_ISDIR(directory_status.st_mode)
            or directory_status.st_uid != os.geteuid()
            or directory_status.st_mode & 0o077
        ):
            raise StoreUnavailable(
                f"{self.socket_directory} must be a directory that only you can open. Remove it, and retry."
            )

    def _run_program(
        self, program: Path, options: list[str], data_directory: Path, inherited_fds: Sequence[int] = ()
    ) -> None:
        # A file, not a pipe: the server would inherit a pipe and hold it open.
        with tempfile.TemporaryFile("w+", dir=self.state_directory, errors="replace") as output:
            status = subprocess.call(
                [*build_account_prefix(data_directory), program, *options],
                cwd=self.state_directory,
                env={"PATH": os.defpath, "PGDATA": str(data_directory), "LC_ALL": "C", **MALLOC_SETTINGS},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=inherited_fds,
            )
            if status:
                output.seek(0)
                log_text = self.log_file.read_text("utf-8", "replace") if self.log_file.exists() else output.read()
                cause = " ".join(log_text.strip().splitlines()[-3:])
                raise StoreUnavailable(f"The embedded PostgreSQL did not start ({program.name}): {cause}")
