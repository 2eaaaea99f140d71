"""`serve`, through HTTP."""

import asyncio
import json
import ssl
import time

import httpx
import hypothesis
import jwt
import pytest
import schemathesis
from schemathesis.specs.openapi.checks import positive_data_acceptance

from secondsource import AsyncMemory, Binding, Memory, Writer
from secondsource.api.app import create_app
from secondsource.api.schemas import MAX_ITEM_COUNT
from secondsource.client.binding_tokens import AUDIENCE, KEY_VARIABLE, sign_binding
from secondsource.client.http_access import MAX_BODY_BYTES
from support import get_time_ago
from support.api import TOKEN_KEY, make_headers
from support.programs import wait_until
from support.tls_proxy import run_tls_proxy

MCP_REQUEST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
MCP_HEADERS = {"Accept": "application/json, text/event-stream"}


def post_claims(client, path, *claims, **options):
    """Post `claims`, each a subject, a field and a value, and return each receipt's `accepted` and `is_fact`."""
    body = {"claims": [dict(zip(("subject", "field", "value"), claim, strict=True)) for claim in claims]}
    receipts = client.post(path, json=body | options).raise_for_status().json()["receipts"]
    assert all(bool(receipt["reason"]) != receipt["accepted"] for receipt in receipts)
    return [(receipt["accepted"], receipt["is_fact"]) for receipt in receipts]


def get_facts(client, subject, **parameters):
    return client.get("/v1/facts", params={"subject": subject} | parameters).raise_for_status().json()["facts"]


def test_claims_are_recorded_recalled_and_retracted_within_the_binding(client):
    client.headers.update(make_headers("user:1", allow_self_attestation=True))
    assert post_claims(
        client,
        "/v1/claims",
        ("user:2", "plan", "pro"),
        ("User: 1", "plan", "PRO"),
        ("user:1", "seats", "many"),
        ("user:1", "seats", 3),
        ("user:1", "tools", "Slack"),
        ("user:1", "tools", "Git"),
    ) == [(False, False), (True, True), (False, False), (True, True), (True, True), (True, True)]
    facts = get_facts(client, "User: 1")
    assert facts["plan"].keys() == {"value", "verified_at", "basis"}
    assert (facts["plan"]["value"], facts["plan"]["basis"]) == ("pro", "checked")
    assert (facts["seats"]["value"], facts["seats"]["basis"]) == (3, "self_attested")
    assert [fact["value"] for fact in facts["tools"]] == ["Git", "Slack"]
    assert [get_facts(client, "user:1", max_age=max_age) for max_age in ("6h", 3600, 0)] == [facts, facts, {}]
    assert client.get("/v1/facts", params={"subject": "user:10"}).status_code == 403

    retractions = ("user:1", "tools", "Slack"), ("user:2", "plan", "pro"), ("user:1", "plan", "pro")
    assert post_claims(client, "/v1/retractions", *retractions) == [(True, False), (False, False), (True, True)]
    assert [fact["value"] for fact in get_facts(client, "user:1")["tools"]] == ["Git"]
    assert client.get("/v1/fields").json()["fields"]["plan"]["values"] == ["free", "pro"]


def test_token_fixes_the_source_and_a_retry_adds_no_draft(api_store, client):
    client.headers.update(make_headers("user:3", "acme"))
    claim = {"subject": "user:3", "field": "city", "value": "Oslo", "claim_id": "a", "evidence": "I live in Oslo"}
    body = {"claims": [claim | {"observed_at": str(get_time_ago(hours=1))}]}
    for _ in range(2):
        receipts = client.post("/v1/claims", json=body).json()["receipts"]
        assert receipts == [{"accepted": True, "reason": None, "is_fact": False}]
    drafts = api_store.execute_sql("select source_id, scope from memory_draft where subject = 'user:3'")
    assert drafts == [{"source_id": "chat:3", "scope": "acme"}]


def test_concurrent_recalls_each_get_their_own_subject_and_scope(api_store, client):
    cities = {("user:4", "acme"): "Oslo", ("user:4", "globex"): "Rome", ("user:5", "acme"): "Lima"}
    for (subject, scope), city in cities.items():
        client.headers.update(make_headers(subject, scope, allow_self_attestation=True))
        assert post_claims(client, "/v1/claims", (subject, "city", city)) == [(True, True)]

    async def recall_cities():
        answer_url = api_store.home.get_url("answer")
        with Writer(api_store.home.get_url("writer")) as writer, Memory(answer_url) as memory:
            async with AsyncMemory(answer_url) as async_memory:
                transport = httpx.ASGITransport(create_app(writer, memory, async_memory, TOKEN_KEY, None, (), 0))
                async with httpx.AsyncClient(transport=transport, base_url=api_store.url) as async_client:
                    return await asyncio.gather(
                        *(async_client.get(f"/v1/facts?subject={key[0]}", headers=make_headers(*key)) for key in cities)
                    )

    assert [response.json()["facts"]["city"]["value"] for response in asyncio.run(recall_cities())] == [
        *cities.values()
    ]


def post_messages(client, headers, *messages):
    """Post `messages`, each an id, an author, a text and optionally a subject, as one conversation."""
    keys = ("message_id", "author", "text", "subject")
    body = [dict(zip(keys, message, strict=False), conversation_id="chat:1") for message in messages]
    return client.post("/v1/messages", json={"messages": body}, headers=headers)


def test_only_messages_by_a_parent_about_an_allowed_subject_give_claims(api_store, client):
    headers = make_headers("user:7", "acme", subject_types=["visitor"], allow_self_attestation=True)
    messages = [
        ("message:1", "User: 7", "I live in Oslo"),
        ("message:2", "user:8", "He lives in Rome", "user:7"),
        ("message:3", "user:7", "She lives in Lima", "user:8"),
        ("message:4", "assistant:1", "You live in Bern", "user:7"),
    ]
    for _ in range(2):
        counts = post_messages(client, headers, *messages).json()
        assert counts == {"messages": 4, "accepted": 1, "discarded": 3, "unconfirmed": 0, "refused": 0, "failed": 0}
    for message_id in ("Visitor: 1", "user:8"):
        assert post_messages(client, headers, (message_id, "user:7", "I live in Kyiv", "visitor:1")).status_code == 403
    assert post_messages(client, make_headers("user:9"), ("message:5", "user:9", "I live in Riga")).json()["accepted"]
    parentless_token = sign_binding(Binding("chat:9", subjects=["user:9"]), TOKEN_KEY)
    response = post_messages(client, {"Authorization": f"Bearer {parentless_token}"}, ("message:6", "user:9", "Oslo"))
    assert response.json()["accepted"] == 0

    drafts = api_store.execute_sql(
        "select source_id, scope from memory_draft where source_id like 'message:%' order by 1"
    )
    assert drafts == [{"source_id": "message:1", "scope": "acme"}, {"source_id": "message:5", "scope": ""}]
    api_store.run_pipeline()
    facts = wait_until(lambda: client.get("/v1/facts?subject=user:7", headers=headers).json()["facts"])
    assert (facts["city"]["value"], facts["city"]["basis"]) == ("Oslo", "self_attested")
    assert "user:9" not in api_store.get_facts("city", "")


def test_only_the_public_paths_need_no_token(client):
    assert [client.get(path).status_code for path in ("/healthz", "/openapi.json")] == [200, 200]
    for headers in ({}, {"Authorization": "Bearer abc"}, {"Authorization": "Basic abc"}):
        responses = [client.get(path, headers=headers) for path in ("/v1/facts", "/v1/fields")]
        responses += [client.post(path, content="{", headers=headers) for path in ("/v1/claims", "/mcp")]
        assert {(response.status_code, response.headers["WWW-Authenticate"]) for response in responses} == {
            (401, "Bearer")
        }


@pytest.mark.parametrize(
    ("claim", "offset", "status"), [("iat", 2, 200), ("nbf", 2, 200), ("nbf", 900, 401), ("exp", -1, 401)]
)
def test_clock_skew_is_allowed_except_for_expiry(client, claim, offset, status):
    now = int(time.time())
    claims = {"aud": AUDIENCE, "exp": now + 3600, "source_id": "chat:1", "subjects": ["user:1"], claim: now + offset}
    token = jwt.encode(claims, jwt.Key.load(TOKEN_KEY, "HS256"))
    assert client.get("/v1/fields", headers={"Authorization": f"Bearer {token}"}).status_code == status


def test_invalid_or_oversized_request_records_nothing(api_store, client):
    client.headers.update(make_headers("user:6") | {"Content-Type": "application/json"})
    claim = {"subject": "user:6", "field": "city", "value": "Oslo"}
    for body, message in [
        ({"claims": [claim] * (MAX_ITEM_COUNT + 1)}, "at most 1000"),
        ({"claims": [claim | {"source_id": "user:6"}]}, "claims.0.source_id"),
        ({"claims": [claim | {"value": float("nan")}]}, "claims.0.value"),
        ({"claims": [claim | {"\ud800": 1}]}, "claims.0"),
        ({"claims": [claim], "settle_timeout": 31}, "settle_timeout"),
    ]:
        response = client.post("/v1/claims", content=json.dumps(body))
        assert response.status_code == 422 and message in response.json()["detail"]
    oversized_body = json.dumps({"claims": [claim]}).encode().ljust(MAX_BODY_BYTES + 1)
    for path in ("/v1/claims", "/mcp"):
        for content in (oversized_body, iter([oversized_body])):
            assert client.post(path, content=content, headers=MCP_HEADERS).status_code == 413
    assert "max_age" in client.get("/v1/facts?subject=user:6&max_age=-1").json()["detail"]
    assert not api_store.execute_sql("select 1 from memory_draft where subject = 'user:6'")


def test_tls_proxy_may_forward_any_host_and_origin_is_validated(api_store, tmp_path):
    headers = make_headers("user:1") | MCP_HEADERS | {"Host": "memory.example.org"}
    with run_tls_proxy(api_store.url, tmp_path) as proxy_url:
        context = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        context.check_hostname = False
        with httpx.Client(base_url=proxy_url, headers=headers, verify=context, trust_env=False, timeout=60) as client:
            for origin, status in [
                (None, 200),
                ("https://app.example.org", 200),
                ("http://localhost:5173", 200),
                ("http://localhost.example.org", 403),
                ("null", 403),
            ]:
                origin_header = {"Origin": origin} if origin else {}
                assert client.get("/v1/fields", headers=origin_header).status_code == status
                assert client.post("/mcp", json=MCP_REQUEST, headers=origin_header).status_code == status
            del client.headers["Authorization"]
            preflight_headers = {"Origin": "https://app.example.org", "Access-Control-Request-Method": "POST"}
            response = client.options("/v1/claims", headers=preflight_headers)
            assert response.headers["Access-Control-Allow-Origin"] == "https://app.example.org"


def test_responses_conform_to_the_openapi_document(client):
    config = schemathesis.Config(seed=1)
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json(), config=config)
    assert schema.raw_schema["security"] == [{"token": []}]
    headers = make_headers("user:42")
    for result in schema.get_all_operations():

        @hypothesis.settings(
            max_examples=15,
            deadline=None,
            derandomize=True,
            database=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(result.ok().as_strategy())
        def validate_case(case):
            # A valid string can still be an invalid max_age, which gets 422.
            case.call_and_validate(str(client.base_url), headers=headers, excluded_checks=[positive_data_acceptance])

        validate_case()


def test_command_names_an_invalid_setting(api_store, monkeypatch):
    assert KEY_VARIABLE in api_store.run_command("serve", status=2).stderr
    monkeypatch.setenv(KEY_VARIABLE, TOKEN_KEY)
    assert "a scheme and a host" in api_store.run_command("serve", "--allow-origin", "*", status=2).stderr
