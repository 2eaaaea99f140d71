import asyncio
from dataclasses import dataclass
from typing import TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.config import get_store
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.runtime import Runtime, get_runtime
from langgraph.store.base import InvalidNamespaceError

from secondsource import Binding, OwnedValue, Refused, UsageError
from secondsource.client.langgraph import FactStore, namespace_of
from support.inputs import make_claim, make_corroborate_field


@dataclass
class Visit:
    site: str


class State(TypedDict):
    city: str | None


def test_graph_writes_drafts_under_each_runs_source_and_reads_only_facts(client_store, clients):
    def remember(state: State, runtime: Runtime[Visit]):
        runtime.store.put(("user", "1"), "city", {"value": "Oslo"})
        item = runtime.store.get(("user", "1"), "city")
        return {"city": item and item.value["value"]}

    async def remember_later(state: State, runtime: Runtime[Visit]):
        await runtime.store.aput(("user", "1"), "city", {"value": "Oslo"})
        return {"city": (await runtime.store.asearch(("user", "1")))[0].value["value"]}

    def graph(node):
        store = FactStore(
            *clients[:2], lambda: Binding(get_runtime(Visit).context.site, scope="acme", subject_types=["user"])
        )
        return StateGraph(State, Visit).add_node("node", node).add_edge(START, "node").compile(store=store)

    for site in ("site:a", "site:a", "site:b"):
        assert graph(remember).invoke({"city": None}, context=Visit(site)) == {"city": None}
        client_store.run_pipeline()
    assert asyncio.run(graph(remember_later).ainvoke({"city": None}, context=Visit("site:c"))) == {"city": "Oslo"}
    assert client_store.get_facts(scope="acme") == {"user:1": "Oslo"}


def test_put_that_is_not_recorded_raises(client_store, clients):
    store = FactStore(*clients[:2], Binding("user:1", subjects=["user:1"]))
    for expected_message, call in {
        "not in the policy": lambda: store.put(("user", "1"), "notes", {"value": "anything"}),
        "fixes the source": lambda: store.put(("user", "1"), "city", {"value": "Oslo", "source_id": "api:bank"}),
        "not allow": lambda: store.put(("user", "10"), "city", {"value": "Oslo"}),
        "allow this subject": lambda: store.get(("user", "10"), "city"),
    }.items():
        with pytest.raises(Refused, match=expected_message):
            call()
    with pytest.raises(InvalidNamespaceError):
        store.put(("memories",), "city", {"value": "Oslo"})
    with pytest.raises(UsageError, match="lists"):
        Binding("user:1", subjects="user:10")
    assert client_store.execute_sql("select from memory_draft") == []


def test_search_and_listing_match_whole_labels_within_the_binding(clients):
    writer, memory, owner = clients
    odd = "user:a.b%2E:c"
    subjects = ["airport:1", "user:1", "user:10", odd, "users:1"]
    owner.record_values([OwnedValue(subject, "city", f"in {subject}") for subject in subjects])
    owner.record_value("user:2", "city", "Rome", scope="acme")

    def search_keys(store, *prefix, **options):
        return [item.value["value"].removeprefix("in ") for item in store.search(prefix, **options)]

    store = FactStore(writer, memory, Binding("user:1", allow_all_subjects=True))
    assert search_keys(store) == subjects
    assert search_keys(store, "user") == ["user:1", "user:10", odd]
    assert search_keys(store, "user", "1") == search_keys(store, limit=1, offset=1) == ["user:1"]
    assert search_keys(store, filter={"value": "in user:10"}) == ["user:10"]
    assert search_keys(store, "use_") == search_keys(store, "*") == search_keys(store, "user", "1", "more") == []
    assert store.get(namespace_of(odd), "city").value["value"] == f"in {odd}"
    assert store.list_namespaces() == list(map(namespace_of, subjects))
    assert store.list_namespaces(max_depth=1) == [("airport",), ("user",), ("users",)]
    assert store.list_namespaces(prefix=("*", "10")) == [("user", "10")]
    assert store.list_namespaces(prefix=("users",), suffix=("1",)) == [("users", "1")]

    narrow = FactStore(writer, memory, Binding("user:1", subjects=["user:1"], subject_types=["airport"]))
    assert search_keys(narrow) == ["airport:1", "user:1"]
    assert narrow.list_namespaces(prefix=("user",)) == [("user", "1")]
    assert search_keys(FactStore(writer, memory, Binding("user:1", subjects=[]))) == []


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"subjects": ["user:1"], "allow_all_subjects": True},
        {"allow_all_subjects": "false"},
        {"subjects": ["42"]},
        {"subjects": iter(["user:1"])},
        {"subject_types": ["user:*"]},
    ],
)
def test_binding_needs_a_valid_set_of_subjects(options):
    with pytest.raises(UsageError, match="subject"):
        Binding("chat:1", "user:1", **options)


def test_subjects_are_compared_normalized(client_store, clients):
    writer, memory, owner = clients
    subjects = ["user:zo\u00eb", "user:Zo\u00eb", "site:a", "airport:1"]
    owner.record_values([OwnedValue(subject, "city", subject, "acme") for subject in subjects])
    binding = Binding("api:a", scope="acme ", subjects=["User: zoe\u0308 ", "site:A"], subject_types=["Airport"])
    store = FactStore(writer, memory, binding)
    subject_by_raw_name = {
        " USER:zoe\u0308": subjects[0],
        subjects[0]: subjects[0],
        "Site:A": "site:a",
        "AIRPORT: 1": "airport:1",
    }
    for raw_name, subject in subject_by_raw_name.items():
        assert memory.recall(raw_name, " acme")["city"].value == subject
        assert store.get(namespace_of(raw_name), "city").value["value"] == subject
        assert [item.value["value"] for item in store.search(namespace_of(raw_name))] == [subject]
        store.put(namespace_of(raw_name), "city", {"value": "Oslo"})
    assert {
        name: facts["city"].value for name, facts in memory.recall_many(subject_by_raw_name, "acme").items()
    } == subject_by_raw_name
    assert store.list_namespaces() == [("airport", "1"), ("site", "a"), ("user", "zo\u00eb")]
    for namespace in [("user", "Zo\u00eb"), ("user", "zo\u00eb\u200b"), ("airports", "1"), ("user", "zo\u00eb%00")]:
        with pytest.raises(Refused):
            store.get(namespace, "city")
        with pytest.raises(Refused):
            store.put(namespace, "city", {"value": "Oslo"})
    assert len(client_store.execute_sql("select from memory_draft")) == len(subject_by_raw_name)


def test_booleans_and_numbers_are_json_values(client_store, clients):
    client_store.apply_policy(
        {name: make_corroborate_field(name) for name in ("boolean", "integer", "decimal", "text")}
    )
    values = {"boolean": False, "integer": 0, "decimal": 1.5, "text": "false"}
    for source in ("site:a", "site:b"):
        store = FactStore(*clients[:2], Binding(source, subject_types=["user"]))
        for field, value in values.items():
            store.put(("user", "1"), field, {"value": value})
        store.put(("user", "2"), "decimal", {"value": "0.12345678901234567891"})
    client_store.run_pipeline()
    for field, value in values.items():
        assert repr(store.get(("user", "1"), field).value["value"]) == repr(value)
    for field in ("boolean", "integer", "decimal"):
        assert [item.key for item in store.search(("user",), filter={"value": values[field]})] == [field]
    assert store.get(("user", "2"), "decimal").value["value"] == "0.12345678901234567891"


def test_fixed_binding_self_attests_only_when_allowed(client_store, clients):
    writer, memory, _ = clients
    client_store.apply_policy({"name": make_corroborate_field(self_attested=True)})
    writer.record_source("email:3", "user:3")
    options = {"subject_types": ["user"]}
    bindings = {
        "1": Binding("chat:1", "user:1", **options),
        "2": Binding("User:2", **options),
        "3": Binding("summary:3", "email:3", **options),
        "4": Binding("chat:4", "user:4", allow_self_attestation=True, **options),
        "5": lambda: Binding("chat:5", "user:5", **options),
    }
    for user_id, binding in bindings.items():
        FactStore(writer, memory, binding).put(("user", user_id), "name", {"value": "Sam"})
    client_store.run_pipeline()
    assert client_store.get_facts() == {"user:4": "Sam", "user:5": "Sam"}

    assert writer.record_claim("user:1", "name", "Sam", "site:a")  # the fixed binding counts as one source
    assert writer.record_claim("user:2", "name", "Alex", "chat:2", parent_source_id="user:2")
    client_store.run_pipeline()
    assert client_store.get_facts() == {"user:1": "Sam", "user:2": "Alex", "user:4": "Sam", "user:5": "Sam"}


@pytest.mark.parametrize("use_asyncio", [False, True])
def test_default_tool_node_returns_a_refusal_to_the_model(client_store, clients, use_asyncio):
    def save_value(subject: str, field: str, value: str) -> str:
        """Record a claim."""
        get_store().put(namespace_of(subject), field, {"value": value})
        return "recorded"

    expected_replies = {
        ("user:1", "notes"): "not in the policy",
        ("user:2", "city"): "not allow",
        ("nobody", "city"): "type and id",
        ("user:1", "city"): "recorded",
    }
    tool_calls = [
        {"name": "save_value", "id": str(index), "args": {"subject": subject, "field": field, "value": "Oslo"}}
        for index, (subject, field) in enumerate(expected_replies)
    ]
    builder = StateGraph(MessagesState).add_node("tools", ToolNode([save_value])).add_edge(START, "tools")
    graph = builder.compile(store=FactStore(*clients[:2], Binding("site:a", subjects=["user:1"])))
    state = {"messages": [AIMessage("", tool_calls=tool_calls)]}
    _, *replies = (asyncio.run(graph.ainvoke(state)) if use_asyncio else graph.invoke(state))["messages"]
    assert [reply.status for reply in replies] == ["error", "error", "error", "success"]
    for reply, expected_text in zip(replies, expected_replies.values(), strict=True):
        assert expected_text in reply.content


def test_invalid_search_filter_is_a_tool_error(clients):
    def search_facts(conditions: dict | str):
        """Search the facts."""
        return str(get_store().search(("user",), filter=conditions))

    filters = [{"city": "Oslo"}, {"value": {"$gt": 1}}, {"value": None}, "Oslo", {"value": "Oslo"}]
    tool_calls = [
        {"name": "search_facts", "id": str(index), "args": {"conditions": conditions}}
        for index, conditions in enumerate(filters)
    ]
    builder = StateGraph(MessagesState).add_node("tools", ToolNode([search_facts])).add_edge(START, "tools")
    graph = builder.compile(store=FactStore(*clients[:2], Binding("site:a", subjects=["user:1"])))
    _, *errors, reply = graph.invoke({"messages": [AIMessage("", tool_calls=tool_calls)]})["messages"]
    assert [(error.status, "The only filter" in error.content) for error in errors] == [("error", True)] * 4
    assert reply.content == "[]"


def test_waiting_draft_of_fixed_binding_does_not_self_attest_after_policy_edit(client_store, clients):
    writer, memory, _ = clients
    fact_store = FactStore(writer, memory, Binding("chat:1", "user:1", subjects=["user:1"]))
    fact_store.put(("user", "1"), "city", {"value": "Oslo"})
    assert writer.record_claim("user:2", "city", "Rome", "chat:2", parent_source_id="user:2")
    client_store.run_pipeline()
    client_store.apply_policy(client_store.fields | {"city": make_corroborate_field(self_attested=True)})
    client_store.run_pipeline()
    assert client_store.get_facts() == {"user:2": "Rome"}

    client_store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:a")])
    assert client_store.get_facts()["user:1"] == "Oslo"
    client_store.run_command("sources", "revoke", "site:a")
    assert client_store.get_facts() == {"user:2": "Rome"}
    client_store.run_command("audit", "verify")
