"""MCP over HTTP, with the SDK's client."""

import asyncio
import time
from contextlib import asynccontextmanager

import httpx2
import jwt
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from secondsource import Binding, Refused, UsageError
from secondsource.client.binding_tokens import AUDIENCE, KEY_VARIABLE, sign_binding, verify_binding
from support import make_corroborate_field
from support.api import TOKEN_KEY, run_server
from support.workers import SETTLE_TIMEOUT_SECONDS, run_worker

JWT_KEY = jwt.Key.load(TOKEN_KEY, "HS256")
CLAIMS = {"aud": AUDIENCE, "exp": int(time.time()) + 3600, "source_id": "chat:1", "subjects": ["user:1"]}


@pytest.fixture(scope="module")
def served_store(new_store):
    """A store with a worker, whose attribute `url` is that of one `mcp --transport http` process."""
    with new_store() as store:
        store.apply_policy({"city": make_corroborate_field(self_attested=True)})
        options = ["--transport", "http", "--settle-timeout", SETTLE_TIMEOUT_SECONDS]
        with run_server(store, "mcp", *options) as store.url, run_worker(store):
            yield store


@asynccontextmanager
async def open_conversation(url, binding):
    headers = {"Authorization": f"Bearer {sign_binding(binding, TOKEN_KEY)}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=SETTLE_TIMEOUT_SECONDS, trust_env=False) as http_client,
        Client(streamable_http_client(url, http_client=http_client)) as client,
    ):
        yield client


def test_concurrent_conversations_each_have_their_own_binding(served_store):
    async def converse(user_id, scope, city, *, allow_self_attestation=True):
        subject = f"user:{user_id}"
        binding = Binding(
            f"chat:{scope}{user_id}", subject, scope, [subject], allow_self_attestation=allow_self_attestation
        )
        async with open_conversation(served_store.url, binding) as client:
            recorded = await client.call_tool("record_claim", {"subject": subject, "field": "city", "value": city})
            assert (await client.call_tool("recall", {"subject": f"user:{user_id + 1}"})).is_error
            facts = (await client.call_tool("recall", {"subject": subject})).structured_content["facts"]
        is_deferred = "not using it yet" in recorded.structured_content["note"]
        return recorded.structured_content["is_fact"], is_deferred, [fact["value"] for fact in facts.values()]

    async def run_conversations():
        return await asyncio.gather(
            converse(1, "acme", "Oslo"),
            converse(1, "globex", "Rome"),
            converse(2, "acme", "Lima", allow_self_attestation=False),
        )

    assert served_store.url.startswith("http://127.0.0.1:")
    assert asyncio.run(run_conversations()) == [(True, False, ["Oslo"]), (True, False, ["Rome"]), (False, True, [])]


def test_server_refuses_a_missing_expired_or_altered_token(served_store):
    header, _, signature = jwt.encode(CLAIMS, JWT_KEY).split(".")
    other_payload = jwt.encode(CLAIMS | {"subjects": ["user:2"]}, JWT_KEY).split(".")[1]
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}

    def get_status(token):
        headers = {"Accept": "application/json, text/event-stream"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        return httpx2.post(served_store.url, json=request, headers=headers, timeout=60, trust_env=False).status_code

    assert get_status(jwt.encode(CLAIMS, JWT_KEY)) == 200
    invalid_tokens = [None, "abc", jwt.encode(CLAIMS | {"exp": 1}, JWT_KEY), f"{header}.{other_payload}.{signature}"]
    assert [get_status(token) for token in invalid_tokens] == [401] * len(invalid_tokens)


@pytest.mark.parametrize(
    "token",
    [
        jwt.encode(CLAIMS, jwt.Key.load(TOKEN_KEY[::-1], "HS256")),
        jwt.encode(CLAIMS, None, "none"),
        jwt.encode(CLAIMS | {"orgTenantId": "acme"}, JWT_KEY),
        jwt.encode(CLAIMS | {"Scope": "acme"}, JWT_KEY),
        jwt.encode(CLAIMS | {"aud": "another-service"}, JWT_KEY),
        jwt.encode(CLAIMS | {"subjects": "user:1"}, JWT_KEY),
        jwt.encode(CLAIMS | {"allow_self_attestation": "false"}, JWT_KEY),
        *(jwt.encode({name: CLAIMS[name] for name in CLAIMS if name != omitted}, JWT_KEY) for omitted in CLAIMS),
    ],
    ids=lambda _: "token",
)
def test_invalid_token_gives_no_binding(token):
    with pytest.raises(Refused, match="token"):
        verify_binding(token, TOKEN_KEY)


def test_token_round_trip_and_limits():
    binding = Binding("chat:1", ["user:1", "email:2"], "acme", ["user:1"], ["airport"], allow_self_attestation=True)
    assert verify_binding(sign_binding(binding, TOKEN_KEY), TOKEN_KEY) == binding
    with pytest.raises(UsageError, match="at least 32 bytes"):
        sign_binding(binding, "short")
    with pytest.raises(UsageError, match="over the limit"):
        sign_binding(Binding("chat:1", subjects=[f"user:{n}" for n in range(1000)]), TOKEN_KEY)


def test_command_refuses_options_of_the_other_transport(served_store):
    for options, message in [
        (["--transport", "http"], KEY_VARIABLE),
        (["--transport", "http", "--source", "chat:1"], "token holds the binding"),
        (["--port", "1"], "need --transport http"),
        (["--settle-timeout", "-1"], "--settle-timeout must be"),
    ]:
        assert message in served_store.run_command("mcp", *options, status=2).stderr
