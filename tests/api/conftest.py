import httpx
import pytest

from support import make_check_field, make_corroborate_field
from support.api import run_server
from support.workers import SETTLE_TIMEOUT_SECONDS, run_worker

FIELDS = {
    "plan": make_check_field("enum", values=["free", "pro"]),
    "city": make_corroborate_field(self_attested=True),
    "seats": make_corroborate_field("integer", self_attested=True),
    "tools": make_corroborate_field(self_attested=True, cardinality="many"),
}
EXTRACTOR_SOURCE = """
from secondsource.extraction import Proposal

class CityExtractor:
    def propose(self, messages, fields):
        return [Proposal(m.message_id, "city", m.text.rpartition(" ")[2], m.text) for m in messages]

    def confirm(self, messages, proposal):
        return True
"""


@pytest.fixture(scope="module")
def api_store(new_store):
    """A store with a worker, whose attribute `url` is that of one `serve` process. Each test has its own subjects."""
    with new_store() as store:
        (store.path / "city_extractor.py").write_text(EXTRACTOR_SOURCE)
        store.apply_policy(FIELDS, extraction={"callable": "city_extractor:CityExtractor", "max_false_rate": "none"})
        store.write_export({user_id: {"plan": "pro"} for user_id in range(100)})
        options = ["--allow-origin", "https://app.example.org", "--settle-timeout", SETTLE_TIMEOUT_SECONDS]
        with run_server(store, "serve", *options) as store.url, run_worker(store):
            yield store


@pytest.fixture
def client(api_store):
    with httpx.Client(base_url=api_store.url, timeout=SETTLE_TIMEOUT_SECONDS, trust_env=False) as client:
        yield client
