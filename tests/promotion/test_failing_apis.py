"""An API that fails for some keys, or from some point on, stays within its budget and loses no claim."""

from contextlib import contextmanager

import pytest

from support import make_check_field, make_claim
from support.cases import get_open_cases
from support.systems import make_system, serve_http

CLAIMS = [make_claim(f"user:{index}", "plan", "pro") for index in range(40)]


@contextmanager
def serve_api(store, get_status, **settings):
    """Yield the list of requested paths. `get_status` takes a path and the number of requests so far."""
    paths = []

    def answer(request):
        paths.append(request.path)
        return get_status(request.path, len(paths)), {"plan": "pro"}

    with serve_http(answer) as url:
        system = make_system("http", url=url + "/{id}", read_time="live", **settings)
        store.apply_policy({"plan": make_check_field()}, systems={"crm": system})
        yield paths


@pytest.mark.parametrize("status", [400, 500])
def test_failing_key_blocks_no_other_and_every_request_is_charged(store, status):
    with serve_api(store, lambda path, _: status if path == "/abc" else 200, budget="60/hour") as paths:
        store.run_pipeline([make_claim("user:abc", "plan", "pro")])
        for claims in (CLAIMS, [], []):
            store.run_pipeline(claims)
    assert len(store.get_facts()) == len(CLAIMS) and not store.execute_sql("select from incident")
    assert store.execute_sql("select sum(keys) from budget_use") == [{"sum": len(paths)}] and len(paths) <= 60


@pytest.mark.parametrize("status", [403, 429])
def test_exhausted_quota_keeps_answers_and_leaves_other_drafts_pending(store, status):
    quota = 10
    with serve_api(store, lambda _, count: status if count > quota else 200, concurrency=1, timeout="2s"):
        assert store.run_pipeline(CLAIMS) == {"PROMOTE_INDEPENDENT_MATCH": 10}
        assert len(store.run_command("drafts", "--pending", "--json").rows) == 30
        assert list(get_open_cases(store)) == [""]
        quota = 1000
        assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 30}
    assert not get_open_cases(store)
