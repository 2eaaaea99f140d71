import pytest

from support import make_check_field, make_claim, make_corroborate_field, make_export_system

SCOPES = ["acme", "globex"]


@pytest.fixture
def tenant_store(store):
    """Each scope has the fact that user:1 is in Oslo, from page:1 (a child of site:a) and site:b."""
    store.apply_policy(
        {"city": make_corroborate_field(), "plan": make_check_field()},
        systems={"crm": make_export_system(scopes="any")},
    )
    store.write_export({1: {"plan": "pro"}})
    store.run_pipeline([row for scope in SCOPES for row in make_quorum(scope)])
    assert list_fact_scopes(store) == SCOPES
    return store


def make_quorum(scope, subject="user:1"):
    return [
        make_claim(subject, "city", "Oslo", "page:1", parents="site:a", scope=scope),
        make_claim(subject, "city", "Oslo", "site:b", scope=scope),
    ]


def list_fact_scopes(store):
    return sorted(row["scope"] for row in store.execute_sql("select scope from memory_readonly"))


@pytest.mark.parametrize(
    "command", [("revoke", " Site: A "), ("link", "SITE:b", "site:A"), ("unlink", "Page:1", "site:a ")]
)
@pytest.mark.parametrize(("options", "expected_scopes"), [(("--scope", " acme"), ["globex"]), ((), [])])
def test_correction_covers_given_scope_or_all(tenant_store, command, options, expected_scopes):
    result = tenant_store.run_command("sources", *command, *options, "--json").json
    assert (result["changed"], result["demoted"]) == (True, 2 - len(expected_scopes))
    assert list_fact_scopes(tenant_store) == expected_scopes
    tenant_store.run_pipeline()
    tenant_store.run_command("audit", "verify")


def test_scoped_revocation_drops_pending_drafts_of_that_scope_only(tenant_store):
    tenant_store.record_claims([make_claim("user:1", "plan", "pro", "page:1", scope=scope) for scope in SCOPES])
    tenant_store.run_command("sources", "revoke", "site:a", "--scope", "acme")
    tenant_store.run_pipeline()
    assert [row["scope"] for row in tenant_store.get_decisions(reason_code="DROP_SOURCE_REVOKED")] == ["acme"]
    assert tenant_store.get_facts("plan", "globex") == {"user:1": "pro"}
    tenant_store.record_claims(make_quorum("acme", "user:2"), refused=1)
    tenant_store.record_claims(make_quorum("globex", "user:2"))


def test_unscoped_correction_does_not_follow_edges_of_another_scope(tenant_store):
    # A writer's edge re-evaluates nothing, so the fact in globex stays until a correction concerns its own sources.
    tenant_store.record_claims([make_claim("user:2", "city", "Oslo", "site:b", parents="site:a", scope="globex")])
    tenant_store.record_claims([make_claim("user:2", "city", "Oslo", "site:b", parents="site:c", scope="acme")])
    tenant_store.run_command("sources", "revoke", "site:c")
    assert list_fact_scopes(tenant_store) == ["globex"]


def test_scoped_correction_cannot_change_unscoped_lineage(tenant_store):
    tenant_store.run_command("sources", "link", "page:1", "site:a")
    assert (
        "Omit --scope"
        in tenant_store.run_command("sources", "unlink", "page:1", "site:a", "--scope", "acme", status=1).stderr
    )
    assert len(tenant_store.execute_sql("select from lineage")) == 3
    assert "--scope is empty" in tenant_store.run_command("sources", "revoke", "site:a", "--scope", "", status=2).stderr
    tenant_store.run_command("sources", "revoke", "site:a")
    assert not tenant_store.run_command("sources", "revoke", "site:a", "--scope", "acme", "--json").json["changed"]


def test_sources_list_shows_one_scope(tenant_store):
    tenant_store.record_claims([make_claim("user:2", "city", "Lima", "page:1", parents="user:secret", scope="globex")])
    tenant_store.run_command("sources", "revoke", "user:secret", "--scope", "globex")
    listing = tenant_store.run_command("sources", "list", "--scope", "acme", "--json")
    assert [(row["source_id"], row["parents"], row["drafts"]) for row in listing.rows] == [
        ("page:1", ["site:a"], 1),
        ("site:b", [], 1),
    ]
    assert tenant_store.run_command("sources", "list", "--scope", "globex", "--json").rows[0]["revoked"]
    (row,) = tenant_store.run_command("sources", "list", "User:secret", "--json").rows
    assert (row["revoked"], row["revoked_in"]) == (False, ["globex"])


def test_explain_uses_lineage_of_each_scope(tenant_store):
    tenant_store.run_pipeline(
        make_claim("user:2", "city", "Lima", "ticket:1", parents=parent, scope=scope)
        for scope, parent in (("acme", "user:ann"), ("globex", "user:bob"))
    )
    scoped_output = tenant_store.run_command("explain", "User:2 ", "--scope", "acme").stdout
    assert "independent of user:ann" in scoped_output
    assert "bob" not in scoped_output and "globex" not in scoped_output
    history = tenant_store.run_command("explain", "user:2", "--json").json
    assert ["user:bob" in key["drafts"][0]["lacks"] for key in history["keys"]] == [False, True]
    assert history["lineage"] == [
        {"source_id": "ticket:1", "parent_id": "user:ann", "scope": "acme"},
        {"source_id": "ticket:1", "parent_id": "user:bob", "scope": "globex"},
    ]
    assert tenant_store.run_command("explain", "user:bob", "--scope", "acme", "--json").json["parent_of"] == []
    assert [
        row["scope"] for row in tenant_store.run_command("explain", "site:b", "--scope", "acme", "--json").json["said"]
    ] == ["acme"]
