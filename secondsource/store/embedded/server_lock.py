"""A file lock that the embedded server's processes inherit, and so hold for as long as any of them runs.

A process id means nothing in another container, but a lock on a shared volume is visible in all of them.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LAUNCH_RECORD = "launching"


class ServerLock:
    """The lock file at `path`. Its content identifies the last server that inherited the lock."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def try_acquire(self) -> Iterator[int | None]:
        """Yield the locked file descriptor, or None if the lock is held. A child that inherits it keeps the lock."""
        import fcntl  # Windows has none, and can still use an external server

        descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                yield None
            else:
                yield descriptor
        finally:
            os.close(descriptor)

    def is_held(self) -> bool:
        """Return whether a server holds the lock."""
        if not self.path.exists():
            return False
        with self.try_acquire() as descriptor:
            return descriptor is None

    def record_launch(self) -> None:
        """Record that the next server to write postmaster.pid inherits the lock."""
        self._write_record(LAUNCH_RECORD)

    def record_server(self, server_id: str) -> None:
        """Record that the server with `server_id` has inherited the lock."""
        self._write_record(server_id)

    def was_inherited_by(self, server_id: str) -> bool:
        """Return whether the server with `server_id` inherited the lock, so that a free lock proves it has exited."""
        return self.path.read_text("utf-8").strip() in (LAUNCH_RECORD, server_id)

    def _write_record(self, record: str) -> None:
        # One write of fixed length to the same inode: a kill or a power failure leaves the old record or the new.
        with self.path.open("r+", encoding="utf-8") as file:
            file.write(record.ljust(64))
            file.flush()
            os.fsync(file.fileno())
