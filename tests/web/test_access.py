import socket

import pytest

from secondsource.errors import UsageError
from support import make_corroborate_field
from support.cases import get_case_id, get_open_cases, make_conflicting_claims

APPROVAL = {"verdict": "approve", "choice": "=Oslo", "size": 2, "mark": 0}
PROXY_SETTINGS = {"proxy_header": "X-User", "trusted_proxies": ["192.0.2.0/28"], "hosts": ["review.example.org"]}


@pytest.fixture
def case_path(store):
    store.apply_policy({"city": make_corroborate_field()}, review=PROXY_SETTINGS)
    store.run_pipeline(make_conflicting_claims("user:1"))
    return f"/cases/{get_case_id(store)}"


def test_every_page_requires_authentication(store, make_client, case_path):
    client = make_client()
    for path in ("/", case_path, "/console?subject=user:1"):
        page = client.get(path)
        assert page.url.path == "/sign-in" and "Oslo" not in page.text
    assert client.post(case_path, data=APPROVAL).status_code == 401
    assert client.post("/sign-in", data={"token": "ssr_wrong"}).status_code == 401
    assert get_open_cases(store)


def test_token_is_stored_hashed_and_valid_until_revoked_or_expired(store, make_client, case_path):
    first, second = (store.run_command("review", "token", "issue", "dana", "--json").json for _ in range(2))
    assert first["token"][4:] not in str(
        store.execute_sql("select t::text from reviewer_token as t") + store.get_decisions()
    )
    client = make_client()

    def sign_in(issued, to=case_path):
        return client.post("/sign-in", data={"token": issued["token"], "to": to})

    assert sign_in(first).url.path == case_path
    assert "HttpOnly" in sign_in(first).history[0].headers["set-cookie"]
    store.run_command("review", "token", "revoke", "dana", "--id", first["token_id"])
    assert client.get(case_path).url.path == "/sign-in"
    assert sign_in(second, to="//elsewhere.example").history[0].headers["location"] == "/"
    assert client.post("/sign-out").url.path == client.get(case_path).url.path == "/sign-in"
    store.execute_sql("update reviewer_token set expires_at = now()")
    assert sign_in(second).status_code == 401

    token_rows = store.run_command("review", "token", "list", "--json").rows
    assert [row["revoked_at"] is not None for row in token_rows] == [True, False]
    assert [row["kind"] for row in store.get_decisions()][-3:] == ["token_issued", "token_issued", "token_revoked"]
    store.run_command("review", "token", "revoke", "lee", status=1)
    store.run_command("review", "token", "issue", "lee", "--expires-in", "soon", status=2)


def test_read_only_token_cannot_resolve_cases(store, make_client, case_path):
    client = make_client("auditor", "--read-only")
    page = client.get(case_path).text
    assert "Oslo" in page and 'name="verdict"' not in page
    assert client.post(case_path, data=APPROVAL).status_code == 403
    assert get_open_cases(store)


def test_proxy_header_is_accepted_only_from_trusted_proxies(store, make_client, case_path):
    spoofed_headers = {"X-User": "mallory", "X-Forwarded-For": "192.0.2.1"}
    assert make_client().post(case_path, data=APPROVAL, headers=spoofed_headers).status_code == 401
    proxy = make_client(address="192.0.2.1")
    assert proxy.get(case_path).url.path == "/sign-in"
    assert proxy.get(case_path, headers=[("X-User", "mallory"), ("X-User", "lee")]).status_code == 403
    proxy.post(case_path, data=APPROVAL | {"reviewer": "dana"}, headers={"X-User": "lee", "Host": "review.example.org"})
    assert {row["actor"] for row in store.get_decisions(kind="review")} == {"reviewer:lee"}


def test_cross_site_requests_are_refused(store, make_client, case_path):
    client = make_client("dana")
    for headers in (
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://127.0.0.1:3000"},
        {"Origin": "null"},
    ):
        for path in (case_path, "/sign-in", "/sign-out"):
            assert client.post(path, data=APPROVAL, headers=headers).status_code == 403
    assert client.get(case_path, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}).status_code == 403
    assert client.get(case_path, headers={"Host": "elsewhere.example"}).status_code == 400
    assert get_open_cases(store) and not store.execute_sql("select from case_view")

    link = client.get(case_path, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert link.status_code == 200 and "default-src 'none'" in link.headers["content-security-policy"]
    client.post(case_path, data=APPROVAL, headers={"Origin": "http://127.0.0.1:8700"})
    assert store.get_facts() == {"user:1": "Oslo"}


def test_invalid_requests_return_client_errors(store, make_client, case_path):
    client = make_client("dana")
    for path in (
        "/?page=0",
        "/?reason=nonsense",
        "/?scope=%00",
        "/console?subject=%00",
        "/cases/x",
        f"/cases/{10**30}",
    ):
        assert client.get(path).status_code == 400, path
    assert "s reason is missing or not valid." in client.get("/?reason=nonsense").text
    assert client.get("/cases/999").status_code == client.get("/docs").status_code == 404
    assert client.get(f"/?page={10**30}&done=999").status_code == 200
    for changes, status in (
        ({"size": ""}, 400),
        ({"choice": ""}, 400),
        ({"note": "\0"}, 400),
        ({"choice": "=%00"}, 409),
        ({"note": "x" * 300_000}, 413),
    ):
        assert client.post(case_path, data=APPROVAL | changes).status_code == status, list(changes)
    assert get_open_cases(store)


def test_unhandled_exception_logs_no_subject(store, make_client, case_path, caplog):
    client = make_client("dana")
    store.execute_sql("alter table case_resolution add check (reviewer = 'nobody')")
    assert client.post(case_path, data=APPROVAL).status_code == 500
    assert "CheckViolation" in caplog.text and "Failing row" not in caplog.text
    assert not store.get_facts() and client.get(case_path).status_code == 200


def test_pool_reconnects_after_backend_termination(store, make_client, case_path, cluster):
    client = make_client("dana")
    (login,) = store.execute_sql("select session_user", role="reviewer")[0].values()
    cluster.execute_as_superuser(
        f"select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = '{login}'"
    )
    assert client.get(case_path).status_code == 200


def test_unsafe_settings_and_port_in_use_are_refused(store, case_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert (
            "Cannot listen"
            in store.run_command("review", "serve", "--port", listener.getsockname()[1], status=2).stderr
        )
    for settings in ({"proxy_header": "X-User"}, PROXY_SETTINGS | {"trusted_proxies": ["any"]}, {"hosts": ["*"]}):
        with pytest.raises(UsageError, match="review"):
            store.apply_policy({"city": make_corroborate_field()}, review=settings)
