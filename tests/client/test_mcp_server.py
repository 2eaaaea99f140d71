import asyncio

import pytest
from mcp import Client, StdioServerParameters

from support.harness import EXECUTABLE_PATH
from support.inputs import make_corroborate_field

OPTIONS = ["--source", "chat:1", "--parent", "user:1", "--scope", "acme", "--subject", "user:1"]


def build_server_parameters(client_store, *options):
    client_store.home.get_url("answer", scope="acme")  # the server has no admin URL with which to create this login
    return StdioServerParameters(
        command=EXECUTABLE_PATH, args=["mcp", "--home", str(client_store.path), *OPTIONS, *options]
    )


def test_sdk_client_calls_tools_over_stdio(client_store, clients, capfd):
    for scope, city in (("acme", "Oslo"), ("globex", "Rome")):
        clients[2].record_value("user:1", "city", city, scope=scope)

    async def session():
        server = build_server_parameters(client_store)
        async with Client(server) as client:
            tools = {tool.name: set(tool.input_schema["properties"]) for tool in (await client.list_tools()).tools}
            assert tools == {
                "list_fields": set(),
                "record_claim": {"subject", "field", "value", "evidence", "valid_until"},
                "record_retraction": {"subject", "field", "value", "evidence"},
                "recall": {"subject"},
            }

            fields = (await client.call_tool("list_fields", {})).structured_content["fields"]
            assert fields["plan"]["values"] == ["free", "pro"] and not fields["refund"]["can_claim"]

            claim = {
                "subject": "user:1",
                "field": "city",
                "value": "null",
                "source_id": "api:bank",
                "scope": "globex",
            }
            assert not (await client.call_tool("record_claim", claim)).is_error
            recalled = await client.call_tool("recall", {"subject": "user:1", "scope": "globex"})
            assert recalled.structured_content["facts"]["city"]["value"] == "Oslo"

            for tool, arguments, reason in [
                ("record_claim", claim | {"field": "plan"}, "free, pro"),
                ("record_claim", claim | {"subject": "user:10"}, "not allow"),
                ("record_retraction", claim | {"subject": "user:10"}, "not allow"),
                ("record_retraction", claim | {"field": "plan"}, "free, pro"),
                ("recall", {"subject": "user:10"}, "not allow"),
            ]:
                refused = await client.call_tool(tool, arguments)
                assert refused.is_error and reason in refused.content[0].text

    asyncio.run(session())
    assert client_store.execute_sql("select value, source_id, scope from memory_draft") == [
        {"value": "null", "source_id": "chat:1", "scope": "acme"}
    ]
    assert "user:1" not in capfd.readouterr().err


def test_command_requires_source_and_subjects(client_store):
    assert "--subject" in client_store.run_command("mcp", "--source", "chat:1", status=2).stderr
    assert "no type" in client_store.run_command("mcp", "--source", "chat", "--subject-type", "user", status=2).stderr


@pytest.mark.parametrize(("options", "expected_values"), [([], []), (["--allow-self-attestation"], [False])])
def test_command_self_attests_only_when_allowed(client_store, options, expected_values):
    client_store.apply_policy({"newsletter": make_corroborate_field("boolean", self_attested=True)})

    async def record_and_recall():
        server = build_server_parameters(client_store, *options)
        async with Client(server) as client:
            arguments = {"subject": "user:1", "field": "newsletter", "value": False}
            assert not (await client.call_tool("record_claim", arguments)).is_error
            client_store.run_pipeline()
            return (await client.call_tool("recall", {"subject": "User: 1"})).structured_content["facts"]

    assert [fact["value"] for fact in asyncio.run(record_and_recall()).values()] == expected_values
