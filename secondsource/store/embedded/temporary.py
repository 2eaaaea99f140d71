"""Disposable stores for tests: copies of one template database, on a server that is not durable."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from secondsource.store import roles
from secondsource.store.connection import connect, execute_ddl
from secondsource.store.embedded.server import ADMIN_LOGIN, DATABASE_NAME, EmbeddedServer
from secondsource.store.migrate import migrate_store
from secondsource.store.repositories import logins

NON_DURABLE_SETTINGS = {
    "fsync": "off",
    "full_page_writes": "off",
    "synchronous_commit": "off",
    "shared_buffers": "128MB",
}


class TemporaryStores:
    """Creates the template on the running `server`. All its copies share the template's logins."""

    def __init__(self, server: EmbeddedServer) -> None:
        self._server, self._password = server, roles.generate_password()
        server.create_database(self._password)
        admin_url = server.build_url(ADMIN_LOGIN, self._password)
        migrate_store(admin_url)
        with connect(admin_url) as admin:
            prefix = roles.select_prefix(admin)
            roles.replace_prefix(admin, prefix)
            roles.create_missing_groups(admin, prefix)
            self._logins = {role: roles.build_login_name(prefix, role) for role in roles.LOGINS}
            for login in self._logins.values():
                logins.create_login(admin, login, None)
                logins.set_password(admin, login, self._password)
            roles.apply_grants(admin, prefix)
        self._logins["admin"] = ADMIN_LOGIN

    @contextmanager
    def create_store(self) -> Iterator[dict[str, str]]:
        """Yield the URL of each role on a new store that has no policy, and then drop the store."""
        name = f"test_{uuid4().hex}"
        with self._server.connect_as_superuser() as superuser:
            statement = "create database {name} owner {owner} template {template}"
            execute_ddl(superuser, statement, name=name, owner=ADMIN_LOGIN, template=DATABASE_NAME)
            try:
                yield {
                    role: self._server.build_url(login, self._password, name) for role, login in self._logins.items()
                }
            finally:
                execute_ddl(superuser, "drop database {name} with (force)", name=name)


@contextmanager
def open_temporary_stores(directory: Path) -> Iterator[TemporaryStores]:
    """Run a server in the empty `directory`. Afterwards, stop it and delete the directory."""
    server = EmbeddedServer(directory, NON_DURABLE_SETTINGS)
    try:
        server.start()
        yield TemporaryStores(server)
    finally:
        server.stop()
        shutil.rmtree(directory)
