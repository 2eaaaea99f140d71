from types import SimpleNamespace

import pytest

from support.released_store import dump_rows, restore_released_store
from support.tampering import clone_store


@pytest.fixture(scope="session")
def upgrade(cluster, tmp_path_factory):
    """The released store after `init`, and its rows before. Tests that write use `upgraded`."""
    with restore_released_store(cluster, tmp_path_factory.mktemp("released")) as store:
        admin_url = store.home.get_saved_url("admin")
        old_rows = dump_rows(admin_url)
        store.run_command("init")
        yield SimpleNamespace(store=store, admin_url=admin_url, old_rows=old_rows)


@pytest.fixture
def upgraded(upgrade, cluster, tmp_path):
    with clone_store(upgrade.store, cluster, tmp_path) as store:
        yield store
