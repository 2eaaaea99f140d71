"""A reviewer whose token is bound to a scope."""

import pytest

from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_export_system
from support.cases import get_case_id

RULING = {"verdict": "reject", "size": 9, "mark": 10**9}


@pytest.fixture
def case_ids(store):
    """The ids of a case in each of acme, globex and the empty scope, and of an outage."""
    store.apply_policy(
        {"city": make_corroborate_field(high_impact=True), "plan": make_check_field()},
        systems={"crm": make_export_system(scopes="any")},
        review={"proxy_header": "X-User", "trusted_proxies": ["127.0.0.1"]},
    )
    claims = [
        make_claim("user:1", "plan", "pro", scope="acme"),
        make_claim("user:secret", "city", "Lima", scope="globex"),
    ]
    for scope, city, root in (("acme", "Oslo", "user:ann"), ("globex", "Lima", "user:secret"), ("", "Lima", "site:c")):
        claims += [make_claim("user:1", "city", city, f"ticket:{int(bool(scope))}", parents=root, scope=scope)]
        claims += [make_claim("user:1", "city", city, "site:b", scope=scope)]
    store.run_pipeline(claims)
    store.record_claims([make_claim("user:1", "plan", "free", scope="acme")])
    rows = store.execute_sql("select case_id, coalesce(system, scope) as name from review_case")
    assert {row["name"] for row in rows} == {"acme", "globex", "", "crm"}
    return {row["name"]: row["case_id"] for row in rows}


def test_bound_reviewer_sees_nothing_of_other_scopes(store, make_client, case_ids):
    store.run_command("review", "reject", case_ids["globex"], "--as", "secret-reviewer")
    client = make_client("ann", "--scope", "acme")
    queries = ["", "scope=globex", 'scope=""', f"done={case_ids['globex']}"]
    paths = ["/?", f"/cases/{case_ids['acme']}?", "/console?subject=user:1&", "/console?subject=user:&"]
    for url in (path + query for path in paths for query in queries):
        response = client.get(url)
        assert response.status_code == 200
        assert "user:1" in response.text
        for text in ("globex", "Lima", "secret", "outage", "Outage"):
            assert text not in response.text, url
        for name in ("globex", "", "crm"):
            assert f"/cases/{case_ids[name]}" not in response.text
    assert "Nothing is recorded" in client.get("/console?subject=user:secret").text
    assert "user:ann" in client.get(f"/cases/{case_ids['acme']}").text
    assert "outage" in make_client("bob").get("/console?subject=user:1").text


def test_bound_reviewer_resolves_only_own_cases(store, make_client, case_ids):
    client = make_client("ann", "--scope", "acme")
    for case_id in (case_ids["globex"], case_ids[""], case_ids["crm"], 999):
        for response in (client.get(f"/cases/{case_id}"), client.post(f"/cases/{case_id}", data=RULING)):
            assert response.status_code == 404
            assert f"There is no case {case_id}." in response.text
    assert store.execute_sql("select from case_view") == []
    response = client.post(f"/cases/{case_ids['acme']}", data=RULING)
    assert response.url.path == "/" and "0 open cases" in response.text
    assert store.execute_sql("select case_id from case_resolution") == [{"case_id": case_ids["acme"]}]


def test_proxy_header_does_not_widen_bound_reviewer(store, make_client, case_ids):
    client, url = make_client("ann", "--scope", "acme"), f"/cases/{case_ids['globex']}"
    assert client.get(url, headers={"X-User": "ann"}).status_code == 404
    store.run_command("review", "token", "revoke", "ann")
    assert client.get(url, headers={"X-User": "ann"}).url.path == "/sign-in"
    assert "Lima" in client.get(url, headers={"X-User": "bob"}).text


def test_unbound_reviewer_can_filter_console_by_scope(make_client, case_ids):
    client = make_client("bob")
    assert "Lima" in client.get("/console?subject=user:1").text
    assert "Lima" not in client.get("/console?subject=user:1&scope=acme").text


def test_token_scope_is_normalized_and_not_empty(store, case_ids):
    assert "--scope is empty" in store.run_command("review", "token", "issue", "ann", "--scope", " ", status=2).stderr
    store.run_command("review", "token", "issue", "ann", "--scope", " acme ")
    assert [row["scope"] for row in store.run_command("review", "token", "list", "--json").rows] == ["acme"]


def test_bound_reviewer_sees_no_hold(store, make_client):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(scopes="any")})
    store.write_export({n: {"plan": "pro"} for n in range(120)}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro", scope="acme") for n in range(120)])
    store.write_export({n: {"plan": "free"} for n in range(120)}, as_of=get_time_ago(hours=1))
    store.reverify_facts(force=True)
    store.run_pipeline([make_claim("user:1", "plan", "free", scope="acme")])
    hold_id = get_case_id(store, "")
    hold_path, console_path = f"/cases/{hold_id}", "/console?subject=user:1"
    unbound_client, client = make_client("bob"), make_client("ann", "--scope", "acme")

    assert hold_path in unbound_client.get("/").text
    assert f"case {hold_id}" in unbound_client.get(console_path).text
    for path in ("/", '/?scope=""', "/?reason=NEEDS_REVIEW_MASS_DEMOTION"):
        page = client.get(path).text
        assert "0 open cases" in page and hold_path not in page
    page = client.get(console_path).text
    assert "Pending" in page and f"case {hold_id}" not in page and hold_path not in page
    assert client.get(hold_path).status_code == 404
    assert client.post(hold_path, data=RULING | {"verdict": "approve", "size": 120}).status_code == 404
    assert len(store.get_facts(scope="acme")) == 120
