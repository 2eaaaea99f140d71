"""A claim's evidence, through each entry point, and in `explain`, the audit and erasure."""

import asyncio
import csv

import pytest
from mcp import Client

from secondsource import Binding, Claim, Refused
from secondsource.client.langgraph import FactStore
from secondsource.client.mcp import build_server
from support.inputs import make_claim
from support.tampering import tamper_with

QUOTE = 'I said "Oslo",\n\\ {not} <b>Rome</b> \x1b[2J'
LONGEST_QUOTE = "é" * 2000


def list_evidence(store):
    return [row["evidence"] for row in store.execute_sql("select evidence from memory_draft order by draft_id")]


def test_writer_stores_evidence_and_refuses_invalid_evidence(client_store, open_client):
    writer = open_client("Writer")
    texts = [QUOTE, None, "", LONGEST_QUOTE, LONGEST_QUOTE + "x", "a\0", ["Oslo"]]
    receipts = [writer.record_claim("user:1", "city", "Oslo", "site:a", evidence=text) for text in texts]
    assert receipts == writer.record_claims(
        [Claim("user:1", "city", "Oslo", "site:a", evidence=text) for text in texts]
    )
    assert [receipt.reason for receipt in receipts[4:]] == [
        "the evidence is over 2,000 characters: quote a shorter passage",
        "the evidence holds a NUL or an unpaired surrogate: remove it",
        "the evidence is not a string",
    ]
    assert list_evidence(client_store) == [QUOTE, None, None, LONGEST_QUOTE] * 2


def test_sql_and_adapters_store_evidence(client_store, clients):
    client_store.execute_sql(
        "select secondsource.record_claim('user:1', 'city', 'Oslo', 'site:a', evidence => %s)", [QUOTE], role="writer"
    )
    binding = Binding("site:b", subjects=["user:1"])
    fact_store = FactStore(*clients[:2], binding)
    fact_store.put(("user", "1"), "city", {"value": "Oslo", "evidence": "from a graph"})
    with pytest.raises(Refused, match="nothing else"):
        fact_store.put(("user", "1"), "city", {"evidence": "no value"})

    async def call_tool():
        async with Client(build_server(*clients[:2], binding)) as client:
            for text in ("null", None):
                arguments = {"subject": "user:1", "field": "city", "value": "Oslo", "evidence": text}
                assert not (await client.call_tool("record_claim", arguments)).is_error

    asyncio.run(call_tool())
    assert list_evidence(client_store) == [QUOTE, "from a graph", "null", None]


def test_file_of_refused_claims_keeps_evidence(client_store):
    row = {"subject": "user:1", "field": "city", "value": "Oslo", "source_id": "site:a"}
    path = client_store.write_csv("claims.csv", [row | {"Evidence": text} for text in (QUOTE, LONGEST_QUOTE + "x")])
    refused_path = client_store.path / "refused.csv"
    client_store.run_command("ingest", path, "--refused", refused_path, status=None)
    assert list_evidence(client_store) == [QUOTE]
    with refused_path.open(encoding="utf-8-sig", newline="") as file:
        assert [row["evidence"] for row in csv.DictReader(file)] == [LONGEST_QUOTE + "x"]


def test_explain_prints_evidence_as_text(client_store):
    client_store.record_claims([make_claim("user:1", "city", "Oslo", evidence=QUOTE)])
    assert client_store.run_command("explain", "user:1", "--json").json["keys"][0]["drafts"][0]["evidence"] == QUOTE
    stdout = client_store.run_command("explain", "user:1").stdout
    assert 'I said "Oslo",⟨U+000A⟩\\ {not} <b>Rome</b> ⟨U+001B⟩[2J' in stdout


@pytest.mark.parametrize("replacement", ["'edited'", "null"])
def test_audit_detects_edited_evidence(client_store, replacement):
    client_store.run_pipeline([make_claim("user:1", "city", "Oslo", evidence=QUOTE)])
    client_store.run_command("audit", "verify")
    tamper_with(client_store, f"update memory_draft set evidence = {replacement}")
    assert "rows of memory_draft" in client_store.run_command("audit", "verify", status=1).stdout


def test_forget_removes_evidence_about_and_from_subject(client_store):
    client_store.run_pipeline(
        [
            make_claim("user:1", "city", "Oslo", "site:a", evidence="about"),
            make_claim("user:2", "city", "Oslo", "user:1", evidence="from"),
            make_claim("user:3", "city", "Oslo", "email:1", parents="user:1", evidence="derived"),
            make_claim("user:4", "city", "Oslo", "site:a", evidence="lives with user:1"),
        ]
    )
    mentions = client_store.run_command("forget", "user:1", "--json").json["mentions"]
    assert [(row["subject"], row["found_in"]) for row in mentions] == [("user:4", "evidence")]
    assert list_evidence(client_store) == [None, None, None, "lives with user:1"]
    client_store.run_command("audit", "verify")


def test_absent_evidence_adds_no_bytes(client_store):
    client_store.record_claims([make_claim("user:1", "city", "Oslo")])
    (sizes,) = client_store.execute_sql(
        """select pg_column_size(memory_draft.*) as stored, pg_column_size(row(
            draft_id, accepted_at, root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id
        )) as without_evidence from memory_draft"""
    )
    assert sizes["stored"] == sizes["without_evidence"]
