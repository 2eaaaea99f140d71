import pytest

from support.faults import assert_nothing_lost_or_repeated, get_store_snapshot, prepare_workload
from support.tampering import clone_store


@pytest.fixture(scope="package")
def template_store(new_store):
    with new_store() as store:
        prepare_workload(store)
        yield store


@pytest.fixture
def loaded_store(template_store, cluster, tmp_path):
    """A copy of the store of `prepare_workload`, before its run."""
    with clone_store(template_store, cluster, tmp_path) as copy:
        yield copy


@pytest.fixture(scope="package")
def assert_recovers(template_store, cluster, tmp_path_factory):
    """Asserts that an interrupted store is consistent, and that one more run gives the uninterrupted result."""
    with clone_store(template_store, cluster, tmp_path_factory.mktemp("reference")) as store:
        store.run_pipeline()
        expected = get_store_snapshot(store)
    assert all(expected.values())

    def assert_store_recovers(store):
        assert_nothing_lost_or_repeated(store)
        store.run_pipeline()
        assert_nothing_lost_or_repeated(store)
        assert get_store_snapshot(store) == expected

    return assert_store_recovers
