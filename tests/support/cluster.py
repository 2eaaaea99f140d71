"""One PostgreSQL server for each test process, with a database for each test."""

import itertools
from contextlib import contextmanager
from functools import cached_property

from secondsource.store.embedded.server import ADMIN_LOGIN, EmbeddedServer
from secondsource.store.embedded.temporary import NON_DURABLE_SETTINGS
from secondsource.store.migrate import migrate_store
from support.harness import Harness

PASSWORD = "only-for-tests"


class Cluster:
    def __init__(self, directory):
        self.server = EmbeddedServer(directory, NON_DURABLE_SETTINGS)
        self.server.start()
        self.server.create_database(PASSWORD)
        self._database_ids = itertools.count(1)

    def execute_as_superuser(self, statement):
        with self.server.connect_as_superuser() as connection:
            connection.execute(statement)

    @contextmanager
    def create_database(self, template="template0", name=None):
        """Copy `template` to a database called `name`, and yield the URL of its owner, who is not a superuser."""
        name = name or f"test_{next(self._database_ids)}"
        self.execute_as_superuser(f"create database {name} owner {ADMIN_LOGIN} template {template} strategy file_copy")
        try:
            yield self.server.build_url(ADMIN_LOGIN, PASSWORD, name)
        finally:
            self.execute_as_superuser(f"drop database {name} with (force)")

    @cached_property
    def _migrated_template(self):
        self.execute_as_superuser(f"create database migrated owner {ADMIN_LOGIN}")
        migrate_store(self.server.build_url(ADMIN_LOGIN, PASSWORD, "migrated"))
        return "migrated"

    @contextmanager
    def create_store(self, directory):
        """Yield a `Harness` with its home in `directory`, and a migrated store that has no policy."""
        with self.create_database(self._migrated_template) as admin_url:
            harness = Harness(directory, admin_url)
            harness.home.state_directory.mkdir(0o700, parents=True)
            harness.home.save_credentials(harness.home.load_credentials())
            try:
                yield harness
            finally:
                harness.close()
