import inspect
import re
import subprocess
import sys
import tomllib

import pytest

import secondsource
from support import make_corroborate_field
from support.extraction import serve_endpoint
from support.pages import ROOT, list_code_blocks
from support.references import CLIENTS
from support.workers import run_worker


@pytest.fixture
def namespace(store):
    """The global variables that the documented examples assume."""
    store.apply_policy(tomllib.loads(list_code_blocks("docs/python.md", "toml")[0])["fields"])
    url = store.home.get_url
    return {"writer_url": url("writer"), "answer_url": url("answer"), "owner_url": url("owner", owner="settings_page")}


def test_python_page_runs(store, namespace):
    for block in list_code_blocks("docs/python.md", "python"):
        exec(block, namespace)
        store.run_pipeline()
    assert '{"field": "timezone", "value": "Europe/Oslo", "basis": "corroborated", "verified": ' in namespace["prompt"]
    write, read = list_code_blocks("docs/python.md", "sql")
    assert store.execute_sql(write, role="writer") == [{"accepted": True, "reason": None}]
    assert store.execute_sql(read, role="answer")[0]["value"] == "Asia/Kolkata"


def test_readme_runs(store, namespace):
    store.apply_policy({"plan": make_corroborate_field()})
    with serve_endpoint() as endpoint:
        exec(*list_code_blocks("README.md", "python"), namespace | {"model_url": endpoint.url})
    assert store.execute_sql("select field, value from memory_draft") == [{"field": "plan", "value": "pro"}]


def test_worker_page_runs(store, namespace):
    with run_worker(store):
        for block in list_code_blocks("docs/worker.md", "python"):
            exec(block.replace("timeout=2", "timeout=120"), namespace)
        results = [store.execute_sql(block, role="writer") for block in list_code_blocks("docs/worker.md", "sql")]
    assert namespace["is_settled"] and namespace["receipt"]
    assert results[1:] == [[{"wait_until_settled": True}], [{"accepted": True, "reason": None}]]


def test_agents_page_runs(store, namespace, monkeypatch):
    monkeypatch.setenv("SECONDSOURCE_MCP_TOKEN_KEY", "k" * 32)
    for block in list_code_blocks("docs/agents.md", "python"):
        exec(block, namespace)
    assert store.execute_sql("select source_id from memory_draft") == [{"source_id": "chat:1"}]


@pytest.mark.parametrize("name", CLIENTS)
def test_asyncio_clients_have_the_same_methods(name):
    def get_signatures(client):
        return {key: inspect.signature(method) for key, method in vars(client).items() if inspect.isfunction(method)}

    assert get_signatures(getattr(secondsource, f"Async{name}")) == get_signatures(getattr(secondsource, name))


def test_support_agent_example_answers_from_facts():
    output = subprocess.check_output([sys.executable, ROOT / "examples/support_agent/agent.py"], text=True)
    assert "You are on the free plan. I noted your shipping_city, but I'm not using it yet." in output
    assert re.search(r"summary:3 .*plan_tier is team; shipping_city is Atlantis", output)
    assert "4  DROP_CONTRADICTED" in output
    assert output.endswith("You are on the free plan, and we ship to Oslo.\n")
