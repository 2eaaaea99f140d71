"""Lineage, limits, claim_ids and logins belong to a scope."""

import pytest
from psycopg.errors import InsufficientPrivilege

from secondsource import Claim, Owner, Writer
from support import make_claim, make_corroborate_field

FIELDS = {"city": make_corroborate_field(owners=["app"]), "note": make_corroborate_field()}


@pytest.fixture(params=["single", "batch"])
def record_claim(request, store):
    store.apply_policy(FIELDS, sources={"rate_limit": "2/hour"})
    with Writer(store.home.get_url("writer")) as writer:

        def record_claim(source, scope, value="Oslo", **options):
            if request.param == "single":
                return writer.record_claim("user:1", "city", value, source, scope=scope, **options)
            return writer.record_claims([Claim("user:1", "city", value, source, scope=scope, **options)])[0]

        yield record_claim


def test_rate_limit_belongs_to_the_scope(record_claim):
    for scope in ("acme", "globex", ""):
        assert [record_claim("user:1", scope).accepted for _ in range(3)] == [True, True, False]


def test_claim_id_belongs_to_the_scope(record_claim):
    assert record_claim("user:1", "acme", claim_id="a") and record_claim("user:1", "globex", "Rome", claim_id="a")
    assert "claim_id" in record_claim("user:1", "acme", "Rome", claim_id="a").reason


def test_only_unscoped_lineage_holds_in_every_scope(record_claim, store):
    assert record_claim("email:1", "acme", parent_source_id="user:1")
    assert "no parent" in record_claim("email:1", "globex").reason
    with Writer(store.home.get_url("writer")) as writer:
        assert writer.record_source("email:2", "user:2") and writer.record_source("email:3", "user:3", scope="acme")
    assert record_claim("email:2", "globex") and record_claim("email:3", "acme") and not record_claim("email:3", "")


def test_blocked_source_belongs_to_the_scope(record_claim, store):
    store.execute_sql("insert into blocked_source (source_id, reason, scope) values ('user:1', 'revoked', 'acme')")
    assert "revoked" in record_claim("email:1", "acme", parent_source_id="user:1").reason
    assert record_claim("email:1", "globex", parent_source_id="user:1") and record_claim("user:1", "")


def test_unscoped_edge_holds_for_scoped_claims_of_its_batch(store):
    store.apply_policy(FIELDS, sources={"rate_limit": "1/hour"})
    claims = [
        make_claim("user:1", "city", "Oslo", "email:1", scope="acme"),
        make_claim("user:1", "city", "Oslo", "note:1", parents="email:1", scope="globex"),
        make_claim("user:1", "city", "Oslo", "email:1", parents="user:1"),
    ]
    store.record_claims(claims)
    store.record_claims(
        [make_claim("user:1", "city", "Oslo", "user:1", scope=scope) for scope in ("acme", "globex")], refused=2
    )


def test_bound_writer_writes_in_its_scope_alone(store):
    store.apply_policy(FIELDS)
    url = store.run_command("url", "writer", "--scope", " acme ").stdout.strip()
    store.apply_policy(FIELDS | {"other": make_corroborate_field()})
    with Writer(url) as writer:
        assert writer.record_claim("user:1", "city", "Oslo", "email:1", parent_source_id="user:1")
        receipts = writer.record_claims(
            [Claim("user:1", "city", "Oslo", "user:1", scope=scope) for scope in ("", "acme", "globex")]
        )
        assert [receipt.accepted for receipt in receipts] == [True, True, False]
        assert "bound" in writer.record_claim("user:1", "city", "Oslo", "user:1", scope="globex").reason
        assert writer.record_source("email:2", "user:2")
        assert "bound" in writer.record_source("email:3", "user:2", scope="globex").reason
    assert store.execute_sql("select scope from memory_draft union select scope from lineage") == [{"scope": "acme"}]
    assert store.run_command("url", "writer", "--scope", "acme").stdout.strip() == url


@pytest.mark.parametrize("edit", ["delete from login_scope", "update login_scope set scope = 'globex'"])
def test_writer_without_its_binding_writes_nothing(store, edit):
    store.apply_policy(FIELDS)
    writer = store.connect("writer", scope="acme")
    store.execute_sql(edit)
    with pytest.raises(InsufficientPrivilege, match="not bound"):
        writer.execute("select secondsource.record_claim('user:1', 'city', 'Oslo', 'user:1', scope => 'globex')")


def test_bound_owner_writes_its_fields_in_its_scope_alone(store, monkeypatch):
    store.apply_policy(FIELDS)
    url = store.run_command("url", "owner", "--owner", "app", "--scope", "acme", "--rotate").stdout.strip()
    with Owner(url) as owner:
        assert owner.record_value("User: 1 ", "city", "Oslo")
        assert "bound" in owner.record_value("user:1", "city", "Rome", scope="globex").reason
        assert "owners" in owner.record_value("user:1", "note", "Rome").reason
    store.run_command("url", "owner", "--owner", "other", "--scope", "acme", status=2)
    monkeypatch.setenv("SECONDSOURCE_OWNER_URL", url)
    store.run_command("ingest", store.write_claims([make_claim("user:2", "city", "Lima")]), "--owner", "app")
    monkeypatch.delenv("SECONDSOURCE_OWNER_URL")
    assert store.get_facts(scope="acme") == store.get_facts() == {"user:1": "Oslo", "user:2": "Lima"}
    facts = store.run_command("facts", "USER: 1", "--scope", "acme ", "--json").rows
    assert [fact["value"] for fact in facts] == ["Oslo"]
    store.run_command("audit", "verify")
