"""A statement's `valid_until` and a fact's `basis`, through each entry point, and in expiry and the audit."""

import asyncio
from datetime import UTC, datetime

import pytest
from mcp import Client

from secondsource import Binding, Claim, Memory, Owner, Writer, render_facts
from secondsource.client.langgraph import FactStore
from secondsource.client.mcp import build_server
from secondsource.promotion.expiry import expire_facts
from secondsource.rules.expiry_times import INVALID_VALID_UNTIL
from secondsource.rules.reasons import BASES, Reason
from support import get_time_ago, make_claim, make_corroborate_field, make_quorum_claims
from support.tampering import tamper_with

FIELDS = {"status": make_corroborate_field(self_attested=True, owners=["app"]), "city": make_corroborate_field()}
END = datetime(2200, 1, 15, 17, tzinfo=UTC)
END_TEXT = "2200-01-15T18:00:00+01:00"


@pytest.fixture
def status_store(store):
    store.apply_policy(FIELDS)
    return store


def make_statement(subject, valid_until=None):
    return make_claim(subject, "status", "away", subject, valid_until=valid_until)


def get_end_times(store):
    return {row["subject"]: row["valid_until"] for row in store.execute_sql("select * from memory_readonly")}


def test_every_promotion_has_a_basis():
    assert set(BASES) == {reason for reason in Reason if reason.is_promotion}


def test_writer_stores_valid_until_and_refuses_invalid_ones(client_store, open_client):
    client_store.apply_policy(FIELDS)
    writer = open_client("Writer")
    invalid_times = ["Friday", "2200-01-15", END.replace(tzinfo=None), "9999-12-31T23:00:00-05:00", "a\0", [], False]
    cases = [("status", time) for time in (END, END_TEXT, None, *invalid_times)] + [("city", END)]
    receipts = [writer.record_claim("user:1", field, "x", "user:1", valid_until=time) for field, time in cases]
    assert receipts == writer.record_claims(
        [Claim("user:1", field, "x", "user:1", valid_until=time) for field, time in cases]
    )
    assert [receipt.reason for receipt in receipts] == [
        *[None] * 3,
        *[INVALID_VALID_UNTIL] * len(invalid_times),
        "valid_until applies only to a `self_attested` field: omit it",
    ]
    drafts = client_store.execute_sql("select valid_until from drafts order by draft_id")
    assert [draft["valid_until"] for draft in drafts] == [END, END, None] * 2


def test_sql_and_adapters_take_valid_until_and_show_the_basis(status_store):
    query = "select secondsource.record_claim('user:1', 'status', 'away', 'user:1', valid_until => %s)"
    status_store.execute_sql(query, [END_TEXT], role="writer")
    with Writer(status_store.home.get_url("writer")) as writer, Memory(status_store.home.get_url("answer")) as memory:

        async def call_tool(name, **arguments):
            async with Client(build_server(writer, memory, lambda: Binding("user:3", subjects=["user:3"]))) as client:
                return (await client.call_tool(name, {"subject": "user:3", **arguments})).structured_content

        fact_store = FactStore(writer, memory, lambda: Binding("user:2", subjects=["user:2"]))
        fact_store.put(("user", "2"), "status", {"value": "away", "valid_until": END_TEXT})
        asyncio.run(call_tool("record_claim", field="status", value="away", valid_until=END_TEXT))
        status_store.run_pipeline()
        assert get_end_times(status_store) == dict.fromkeys(["user:1", "user:2", "user:3"], END)

        item = fact_store.get(("user", "2"), "status")
        assert item.value == {"value": "away", "basis": "self_attested"}
        fact_store.put(item.namespace, item.key, item.value)
        described_fact = asyncio.run(call_tool("recall"))["facts"]["status"]
        assert described_fact["basis"] == "self_attested" and "verified" not in described_fact
        block = render_facts(memory.recall("user:1"))
        assert '"basis": "self_attested", "stated"' in block and "verified" not in block.lower()


def test_latest_statement_sets_the_end_and_the_audit_verifies_it(status_store):
    subjects = ["user:extended", "user:cleared", "user:confirmed", "user:owned"]
    status_store.run_pipeline(
        [make_statement(subject, END) for subject in subjects]
        + make_quorum_claims("user:corroborated", "status", "away")
        + make_quorum_claims("user:hearsay", "status", "away", valid_until=END)
    )
    with Owner(status_store.home.get_url("owner", owner="app")) as owner:
        assert owner.record_value("user:owned", "status", "away")
    later_end = END.replace(year=2201)
    statements = [make_statement("user:extended", end) for end in (END.replace(year=2202), later_end)]
    statements += [make_statement(subject, END) for subject in ("user:corroborated", "user:owned")]
    status_store.run_pipeline(
        [*statements, make_statement("user:cleared"), *make_quorum_claims("user:confirmed", "status", "away")]
    )
    expected_ends = {"user:extended": later_end, "user:confirmed": END, "user:corroborated": END}
    expected_ends |= dict.fromkeys(["user:cleared", "user:owned", "user:hearsay"])
    assert get_end_times(status_store) == expected_ends
    status_store.run_command("audit", "verify")

    status_store.apply_policy({"city": FIELDS["city"]})
    status_store.apply_policy(FIELDS)
    assert get_end_times(status_store) == expected_ends
    status_store.run_command("audit", "verify")

    for table, subject, edited_end, original_end, expected_text in [
        ("memory_readonly", "user:confirmed", "null", f"'{END}'", "valid_until"),
        ("memory_readonly", "user:owned", "now()", "null", "valid_until"),
        ("memory_draft", "user:hearsay", "null", f"'{END}'", "memory_draft"),
    ]:
        tamper_with(status_store, f"update {table} set valid_until = {edited_end} where subject = '{subject}'")
        assert expected_text in status_store.run_command("audit", "verify", status=1).stdout
        tamper_with(status_store, f"update {table} set valid_until = {original_end} where subject = '{subject}'")


def test_expired_facts_are_hidden_before_a_run_demotes_them(store):
    store.apply_policy(FIELDS | {"city": make_corroborate_field(expires_after="30d")})
    statements = [make_statement("user:1", get_time_ago(seconds=1)), make_statement("user:2", END)]
    store.run_pipeline(claim | {"scope": "acme"} for claim in statements + make_quorum_claims("user:3", "city", "Oslo"))
    query = "select subject from memory_readonly order by 1"
    connections = [store.connect("answer"), store.connect("answer", scope="acme")]
    for connection in connections:
        assert connection.execute(query, prepare=True).fetchall() == [("user:2",), ("user:3",)]

    store.apply_policy(FIELDS | {"city": make_corroborate_field(expires_after="1s")})
    store.execute_sql("select pg_sleep_until(max(verified_at) + interval '1.01s') from memory_readonly")
    for connection in connections:
        assert connection.execute(query, prepare=True).fetchall() == [("user:2",)]
    assert [row["subject"] for row in store.run_command("facts", "--json").rows] == ["user:2"]
    assert len(store.get_facts()) == 3

    expire_facts(store.connect("promoter"))
    assert store.get_reasons(kind="demotion") == {"user:1": ["DROP_EXPIRED"], "user:3": ["DROP_EXPIRED"]}
    assert not store.execute_sql("select from tombstone")
    store.run_command("audit", "verify")
