"""A refused claim changes nothing but a count."""

import pytest

from secondsource import Claim, Writer
from secondsource.ingest import service
from support import make_claim, make_corroborate_field


@pytest.fixture(params=[1, 100], ids=["chunk per row", "one chunk"])
def chunked_store(request, store, monkeypatch):
    monkeypatch.setattr(service, "CHUNK_ROWS", request.param)
    store.apply_policy(
        {"city": make_corroborate_field()}, sources={"rate_limit": "none", "rate_limits": {"user:eve": "1/hour"}}
    )
    store.run_command("sources", "revoke", "user:revoked")
    return store


def make_city_claim(source, parent=(), **columns):
    return make_claim("user:1", "city", "Oslo", source, parents=parent, **columns)


def list_edges(store):
    return sorted((row["source_id"], row["parent_id"]) for row in store.execute_sql("select * from lineage"))


def list_sources(store):
    return [row["source_id"] for row in store.execute_sql("select source_id from memory_draft order by draft_id")]


@pytest.mark.parametrize("parent", ["user:revoked", "user:eve", "untyped"])
def test_refused_edge_does_not_cause_another_refusal(chunked_store, parent):
    chunked_store.record_claims([make_city_claim("user:eve")])
    claims = [make_city_claim("note:1"), make_city_claim("api:desk", parent), make_city_claim("note:1", "api:desk")]
    chunked_store.record_claims(claims, refused=1)
    assert list_sources(chunked_store) == ["user:eve", "note:1", "note:1"]
    assert list_edges(chunked_store) == [("note:1", "api:desk")]


def test_refused_edge_does_not_give_another_claim_a_root(chunked_store):
    chunked_store.record_claims(
        [make_city_claim("note:1"), make_city_claim("note:1", ["user:ann", "user:revoked"])], refused=2
    )
    assert list_edges(chunked_store) == []


def test_claim_whose_edge_would_exhaust_its_own_limit_is_refused_alone(chunked_store):
    claims = [
        make_city_claim("note:1", "email:1"),
        make_city_claim("note:2", "email:1"),
        make_city_claim("email:1", "user:eve"),
    ]
    chunked_store.record_claims(claims, refused=None)
    assert list_sources(chunked_store)[:2] == ["note:1", "note:2"]
    assert (("email:1", "user:eve") in list_edges(chunked_store)) == ("email:1" in list_sources(chunked_store))


def test_refused_claim_does_not_reserve_its_claim_id(chunked_store):
    claims = [make_city_claim("api:desk", "user:revoked", claim_id="a"), make_city_claim("api:desk", claim_id="a")]
    chunked_store.record_claims(claims, refused=1)
    assert list_sources(chunked_store) == ["api:desk"]


def test_rate_limit_message_names_the_setting_and_the_limit(store):
    store.apply_policy({"city": make_corroborate_field()}, sources={"rate_limit": "1/hour"})
    with Writer(store.home.get_url("writer")) as writer:
        _, receipt = writer.record_claims([Claim("user:1", "city", "Oslo", "user:1")] * 2)
    assert "1 per hour" in receipt.reason and "`rate_limit` in [sources]" in receipt.reason


def test_report_counts_refusals_without_their_content(store):
    store.apply_policy({"age": make_corroborate_field("integer")})
    with Writer(store.home.get_url("writer")) as writer:
        for field, value, source in [("age", "old", "user:1"), ("age", "4", "42"), ("secret", "4", "user:1")] * 2:
            assert not writer.record_claim("user:1", field, value, source)
        assert not writer.record_claims([{"secret": 1}])[0]
    assert [tuple(row.values()) for row in store.run_command("report", "--json").json["refusals"]] == [
        ("", "field_unknown", 2),
        ("", "unreadable", 1),
        ("age", "source_has_no_type", 2),
        ("age", "value_invalid", 2),
    ]
    assert "source_has_no_type" in store.run_command("report").stdout


def test_open_transaction_does_not_block_another_writers_count(store):
    store.apply_policy({"city": make_corroborate_field()})
    first, second = store.connect("writer"), store.connect("writer")
    statement = "select secondsource.record_claim('user:1', 'city', 'Oslo', 'untyped')"
    first.execute(statement)
    second.execute("set lock_timeout = '5s'")
    with first.transaction():
        first.execute(statement)
        second.execute(statement)
    assert store.execute_sql("select sum(claim_count) from refusal_count") == [{"sum": 3}]
