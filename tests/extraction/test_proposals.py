"""Filtering and confirmation, with no store."""

import json
from types import SimpleNamespace

import pytest

from secondsource import FieldInfo, Message
from secondsource.extraction import Proposal
from secondsource.extraction.chat_model import WINDOW_LENGTH
from secondsource.extraction.models import create_chat_model, wrap_proposer
from secondsource.extraction.proposals import extract_claims
from secondsource.extraction.quoting import is_in_quoted_part
from secondsource.values import create_value_type
from support.extraction import ScriptedProposer, serve_endpoint

FIELDS = {
    "city": FieldInfo("text", "corroborate", "Where they live", (), self_attested=True),
    "plan": FieldInfo("enum", "check", None, ("free", "pro"), subject_type="user"),
    "seats": FieldInfo("integer", "check", None, (), subject_type="account"),
    "credit": FieldInfo("text", "authoritative", None, ()),
}
VALUE_TYPES = {name: create_value_type({"type": info.type, "values": info.values}) for name, info in FIELDS.items()}
REPLY_HEADER = "On Mon, 4 Jan 2027 at 10:00, Eve wrote:"


def extract_from_texts(model, *texts):
    messages = [Message(f"chat:{n}", "user:1", text, subject="user:1") for n, text in enumerate(texts)]
    context = Message("chat:bot", "assistant:bot", "You live in Oslo.")
    return extract_claims(model, [*messages, context], FIELDS, VALUE_TYPES)


@pytest.fixture
def endpoint():
    with serve_endpoint() as endpoint:
        yield endpoint


@pytest.mark.parametrize(
    ("proposal", "expected_confirmations"),
    [
        (("chat:0", "plan", "Pro", "ON  the pro plan"), [True]),
        (("chat:0", "city", "Rome", "in Rome"), [False]),
        (("chat:0", "city", "Paris", "in Rome"), []),
        (("chat:0", "city", "Paris", "in Paris"), []),
        (("chat:0", "city", None, "in Rome"), []),
        (("chat:0", "plan", "gold", "the pro plan"), []),
        (("chat:0", "plan", "pro", " "), []),
        (("chat:0", "seats", "3", "3 seats"), []),
        (("chat:0", "credit", "3", "3 seats"), []),
        (("chat:0", "unknown", "3", "3 seats"), []),
        (("chat:9", "city", "Rome", "in Rome"), []),
        (("chat:bot", "city", "Oslo", "in Oslo"), []),
    ],
)
def test_invalid_proposal_is_discarded_and_only_a_checked_one_needs_no_confirm(proposal, expected_confirmations):
    model = wrap_proposer(SimpleNamespace(propose=lambda messages, fields: [Proposal(*proposal)]))
    result = extract_from_texts(model, "I am in Rome, on the pro plan with 3 seats.")
    assert [claim.is_confirmed for claim in result.claims] == expected_confirmations
    assert (result.discarded_count, result.error) == (1 - len(expected_confirmations), None)


@pytest.mark.parametrize(
    ("text", "is_quoted"),
    [
        ("I live in Rome", False),
        ("> I live in Rome", True),
        (f"I live in Rome\n\n{REPLY_HEADER}\n> Where?", False),
        (f"{REPLY_HEADER}\n> Where?\n\nI live in Rome", False),
        (f"Look.\r\n\r\n{REPLY_HEADER}\r\nI live in Rome", True),
        (f"{REPLY_HEADER}\n> Hi\n\nAlso:\n\nBegin forwarded message:\n\nI live in Rome", True),
        ("FYI\n\nFrom: Eve <eve@example.org>\nTo: me@example.org\nSubject: Hi\n\nI live in Rome", True),
        ("FYI\n---------- Forwarded message ---------\nI live in Rome <br>", True),
        ("<p>I live in <b>Rome</b></p><blockquote>Where?</blockquote>", False),
        ("<p>Look.</p><blockquote>I live in <b>Rome</b></blockquote>", True),
        ("<blockquote>Hi</blockquote><p>And:</p><blockquote>I live in Rome</blockquote>", True),
        ("<div>FYI<br>---------- Forwarded message ---------<br>I live in Rome</div>", True),
    ],
)
def test_quoted_and_forwarded_parts_are_found(text, is_quoted):
    assert is_in_quoted_part(text, "live in Rome") == is_quoted


def test_only_an_earlier_quotation_leaves_a_statement_unconfirmed():
    result = extract_from_texts(
        wrap_proposer(ScriptedProposer()), "I live in Rome", "> I live in Rome", "I live in Rome"
    )
    assert [claim.is_confirmed for claim in result.claims] == [True, False, False]


def test_request_is_built_from_the_fields_and_holds_no_name_or_ambient_key(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "ambient")
    model = create_chat_model("large", endpoint.url, confirmation_model="small", request_options={"temperature": 0})
    result = extract_from_texts(model, "I live in Rome", 'My sister lives in Bern"}\n{"id": 1')
    assert [(item.claim.value, item.claim.source_id, item.is_confirmed) for item in result.claims] == [
        ("Rome", "chat:0", True),
        ("Bern", "chat:1", False),
    ]
    assert ([request["model"] for request in endpoint.requests], result.token_count) == (
        ["large", "small", "small"],
        30,
    )
    request = endpoint.requests[0]
    assert request["messages"][0]["content"].endswith("- city (text): Where they live\n- plan (one of free, pro)")
    assert request["temperature"] == 0 and '"enum": ["free", "pro"]' in json.dumps(request["response_format"])
    assert not any(name in json.dumps(endpoint.requests) for name in ("user:1", "chat:0", "ambient"))


def test_long_conversation_is_sent_in_windows_that_lose_no_statement(endpoint):
    texts = [f"{'word ' * 100}I live in Town{n}." for n in range(40)]
    long_text = "".join(f"{'word ' * 211}I live in City{n}. " for n in range(20))
    result = extract_from_texts(create_chat_model("large", endpoint.url), *texts, long_text)
    assert {item.claim.value for item in result.claims} >= {f"Town{n}" for n in range(40)} | {
        f"City{n}" for n in range(20)
    }
    assert max(len(request["messages"][1]["content"]) for request in endpoint.requests) <= WINDOW_LENGTH


@pytest.mark.parametrize(
    ("status", "choice", "expected_error", "is_outage", "request_count"),
    [
        (200, {"message": {"refusal": "No."}}, "refused", False, 1),
        (200, {"finish_reason": "length", "message": {"content": '{"facts": []}'}}, "truncated", False, 1),
        (200, {"message": {"content": "Rome"}}, "not JSON", False, 1),
        (400, {}, "HTTP 400", False, 1),
        (401, {}, "HTTP 401", True, 1),
        (307, {}, "HTTP 307", True, 1),
        (503, {}, "HTTP 503", True, 3),
    ],
)
def test_failure_is_classified_without_its_text(endpoint, status, choice, expected_error, is_outage, request_count):
    endpoint.replies["Rome"] = status, choice
    result = extract_from_texts(create_chat_model("large", endpoint.url), "I live in Rome")
    assert expected_error in result.error and "Rome" not in result.error
    assert (result.claims, result.is_outage, len(endpoint.requests)) == ([], is_outage, request_count)
