"""Retractions through the MCP tool and `FactStore.delete`."""

import asyncio

import pytest
from langgraph.store.base import PutOp
from mcp import Client

from secondsource import Binding, Memory, Writer
from secondsource.client.langgraph import FactStore
from secondsource.client.mcp import build_server
from secondsource.errors import Refused
from support import make_claim, make_corroborate_field

NAMESPACE = ("user", "1")
BINDING = Binding(source_id="chat:2", parent_source_id="user:1", subjects=["user:1"])


@pytest.fixture
def clients(store):
    """A writer and a memory, on a store that serves self-attested facts of user:1."""
    store.apply_policy(
        {
            "tools": make_corroborate_field(self_attested=True, cardinality="many"),
            "height": make_corroborate_field("decimal", self_attested=True, decimal_mark=","),
        }
    )
    statements = [("tools", "Slack"), ("tools", "Teams"), ("height", "1,875")]
    store.run_pipeline([make_claim("user:1", *statement, "chat:1", parents="user:1") for statement in statements])
    with Writer(store.home.get_url("writer")) as writer, Memory(store.home.get_url("answer")) as memory:
        yield writer, memory


def list_values_after_pass(store):
    store.run_pipeline()
    return [row["value"] for row in store.execute_sql("select value from memory_readonly order by 1")]


def test_mcp_tool_retracts_one_member(store, clients):
    async def call_tool():
        async with Client(build_server(*clients, lambda: BINDING)) as client:
            return await client.call_tool(
                "record_retraction", {"subject": "user:1", "field": "tools", "value": "Slack"}
            )

    assert not asyncio.run(call_tool()).is_error
    assert list_values_after_pass(store) == ["1.875", "Teams"]


def test_delete_retracts_each_served_value_and_cancels_earlier_puts(store, clients):
    fact_store = FactStore(*clients, lambda: BINDING)
    fact_store.delete(NAMESPACE, "height")
    fact_store.delete(NAMESPACE, "absent")
    fact_store.batch([PutOp(NAMESPACE, "tools", value) for value in ({"value": "Zoom"}, None, {"value": "Meet"})])
    assert fact_store.get(NAMESPACE, "height")
    assert list_values_after_pass(store) == ["Meet"]


def test_delete_through_a_fixed_binding_is_not_the_subjects_own(store, clients):
    fact_store = FactStore(*clients, BINDING)
    fact_store.delete(NAMESPACE, "height")
    with pytest.raises(Refused, match="not allow"):
        fact_store.delete(("user", "2"), "height")
    assert list_values_after_pass(store) == ["1.875", "Slack", "Teams"]
