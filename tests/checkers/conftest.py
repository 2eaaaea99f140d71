import pytest
import tenacity


@pytest.fixture(autouse=True)
def no_retry_wait(monkeypatch):
    monkeypatch.setattr("secondsource.checkers.guarded.wait_exponential", lambda **_: tenacity.wait_none())
