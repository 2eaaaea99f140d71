"""Sets through `recall`, `render_facts`, LangGraph, MCP and `doctor`."""

import asyncio

import pytest
from mcp import Client

from secondsource import Binding, Memory, Writer, render_facts
from secondsource.client.langgraph import FactStore
from secondsource.client.mcp import build_server
from secondsource.errors import Refused
from support import make_check_field, make_corroborate_field, make_quorum_claims
from support.sets import make_member_quorums


@pytest.fixture
def clients(store):
    fields = {"product": make_corroborate_field("integer", cardinality="many"), "city": make_corroborate_field()}
    store.apply_policy(fields)
    claims = make_member_quorums("3", "1", "2") + make_member_quorums("2", subject="user:2")
    store.run_pipeline(claims + make_quorum_claims("user:1", "city", "Oslo"))
    with Writer(store.home.get_url("writer")) as writer, Memory(store.home.get_url("answer")) as memory:
        yield writer, memory, Binding("chat:1", "user:1", allow_all_subjects=True)


def test_recall_gives_an_ordered_tuple(clients):
    writer, memory, _ = clients
    facts = memory.recall("user:1")
    assert ([fact.typed_value for fact in facts["product"]], facts["city"].value) == ([1, 2, 3], "Oslo")
    by_subject = memory.recall_many(["user:1", "user:2", "user:3"])
    assert (by_subject["user:1"], len(by_subject["user:2"]["product"]), by_subject["user:3"]) == (facts, 1, {})
    assert render_facts(facts).count('"field": "product"') == 3
    assert writer.list_fields()["product"].cardinality == "many"


def test_langgraph_item_is_the_whole_set(store, clients):
    fact_store = FactStore(*clients)
    assert fact_store.get(("user", "1"), "product").value == {"value": [1, 2, 3], "basis": ["corroborated"] * 3}
    page = fact_store.search(("user",), limit=2, offset=1)
    assert [item.value["value"] for item in page] == [[1, 2, 3], [2]]
    assert [item.value["value"] for item in fact_store.search(("user",), filter={"value": 3})] == [[1, 2, 3]]

    fact_store.put(("user", "3"), "product", {"value": [7, 8]})
    assert [row["value"] for row in store.run_command("drafts", "user:3", "--json").rows] == ["7", "8"]
    with pytest.raises(Refused):
        fact_store.put(("user", "3"), "city", {"value": ["Oslo"]})


def test_mcp_recall_lists_the_members(clients):
    async def call_tools():
        async with Client(build_server(*clients)) as client:
            calls = [("list_fields", {}), ("recall", {"subject": "user:1"})]
            return [(await client.call_tool(*call)).structured_content for call in calls]

    listed, recalled = asyncio.run(call_tools())
    assert listed["fields"]["product"]["cardinality"] == "many"
    assert [member["value"] for member in recalled["facts"]["product"]] == [1, 2, 3]


@pytest.mark.parametrize(("cell", "status"), [("1;2", 0), ("1;two", 1)])
def test_doctor_validates_members(store, cell, status):
    store.apply_policy({"product": make_check_field("integer", cardinality="many", separator=";")})
    store.write_export({1: {"product": cell}})
    store.run_command("doctor", status=status)
