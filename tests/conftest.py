import os
from contextlib import contextmanager

import pytest

pytest.register_assert_rewrite("support")

from support import Harness  # noqa: E402
from support.cluster import Cluster  # noqa: E402


def pytest_configure():
    # A developer's own settings must never point a test at a real store.
    for name in list(os.environ):
        if name.startswith(("SECONDSOURCE_", "DAGSTER_", "PG")) and name != "SECONDSOURCE_POSTGRES_BIN":
            del os.environ[name]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if a test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    cluster.server.stop()


@pytest.fixture(scope="session")
def new_store(cluster, tmp_path_factory):
    """A context manager that creates a store, for fixtures of wider scope and tests that need several stores."""

    @contextmanager
    def create_store():
        with cluster.create_store(tmp_path_factory.mktemp("home")) as harness:
            yield harness

    return create_store


@pytest.fixture
def store(new_store):
    """A home with a new store in the shared cluster. Call `store.apply_policy(...)` first."""
    with new_store() as harness:
        yield harness


@pytest.fixture
def embedded(tmp_path):
    """An empty home, which starts its own server. Slower than `store`."""
    harness = Harness(tmp_path)
    yield harness
    harness.close()
    harness.home.server.stop()
