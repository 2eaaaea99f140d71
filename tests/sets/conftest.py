import pytest


@pytest.fixture
def store(store):
    """The shared fixture, with an audit of the store at the end of each test."""
    yield store
    store.run_command("audit", "verify")
