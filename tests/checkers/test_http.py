import gzip
import logging
import threading
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote

import pytest

from secondsource.checkers import Outage, ReadContext, fetching
from support import find_free_port, make_check_field
from support.systems import get_read_outcomes, get_read_sets, make_keys, open_test_checker, serve_http

PRO = (200, {"plan": "pro"})
DATE = {"Date": "Wed, 04 Mar 2026 12:00:00 GMT"}


@pytest.fixture
def read_api(tmp_path, monkeypatch):
    monkeypatch.setenv("CRM_HEADERS", '{"X-Api-Key": "secret"}')

    def read_api(handle_request, claims, path="/accounts/{id}", **settings):
        settings = {"read_time": "live", "headers_env": "CRM_HEADERS"} | settings
        with (
            serve_http(handle_request) as url,
            open_test_checker(tmp_path, "http", url=url + path, **settings) as checker,
        ):
            return checker.read(claims)

    return read_api


def serve_by_id(replies):
    return lambda request: replies.get(request.path.rpartition("/")[2], (404, {}))


def test_dotted_paths_share_one_request_per_subject(read_api):
    requested_paths = []

    def handle_request(request):
        requested_paths.append(request.path)
        return 200, b'{"a": {"price": 19.90, "b.c": true, "list": [{"n": 12345678901234567890}], "none": null}}'

    columns = ["a.price", "a.b.c", "a.list.0.n", "a.list.1.n", "a.none.x", "a.list"]
    fields = {f"f{n}": make_check_field(column=column) for n, column in enumerate(columns)}
    reads = read_api(
        handle_request, make_keys(*[("user:1", name, "") for name in fields], ("team:2", "f0", "")), fields=fields
    )
    assert get_read_outcomes(reads) == ["19.90", "true", "12345678901234567890", None, None, "invalid value", None]
    assert requested_paths == ["/accounts/1"]


def test_id_is_percent_encoded(read_api):
    ids = ["..", ".", "o'neil/../1?x=%_#y", "{scope}", "ø 1", "%2F"]

    def echo(request):
        _, accounts, id, plan = request.path.split("/")
        return (200, {"plan": unquote(id)}) if (accounts, plan) == ("accounts", "plan") else (500, {})

    assert get_read_outcomes(read_api(echo, make_keys(*ids), "/accounts/{id}/plan")) == ids


def test_scope_cannot_change_the_host(tmp_path):
    with open_test_checker(tmp_path, "http", url="http://{scope}.invalid/{id}", read_time="live") as checker:
        assert get_read_outcomes(checker.read(make_keys(1, scope="127.0.0.1/"))) == [None]


def test_scope_matching(read_api):
    claims = make_keys(("user:1", "plan", "a"), ("user:1", "plan", "b"))
    assert get_read_outcomes(read_api(serve_by_id({"a": PRO}), claims, "/{id}/{scope}")) == ["pro", None]
    assert get_read_outcomes(read_api(serve_by_id({"1": PRO}), claims)) == ["other scope"] * 2
    in_b = serve_by_id({"1": (200, {"plan": "pro", "tenant": "b"})})
    assert get_read_outcomes(read_api(in_b, claims, scope_column="tenant")) == ["other scope", "pro"]


def test_reply_for_other_id_is_no_value(read_api):
    reads = read_api(lambda _: (200, {"id": 7, "plan": "pro"}), make_keys(7, "007"), subject_column="id")
    assert get_read_outcomes(reads) == ["pro", None]


def test_live_read_time_is_date_minus_age(read_api):
    replies = {"1": (*PRO, DATE), "2": (*PRO, DATE | {"Age": 3600}), "3": (404, {}, DATE | {"Age": 7200})}
    reads = read_api(serve_by_id(replies | {"4": (*PRO, {"Date": ""})}), make_keys(1, 2, 3, 4))
    assert get_read_outcomes(reads) == ["pro", "pro", None, "invalid value"]
    assert reads.frame["read_time"].dt.hour.tolist()[:3] == [12, 11, 10]


def test_read_time_from_reply_path(read_api):
    replies = {"1": (200, {"plan": "pro", "meta": {"at": 1772625600}}), "2": PRO}
    reads = read_api(serve_by_id(replies), make_keys(1, 2, 3), read_time={"column": "meta.at"})
    assert get_read_outcomes(reads) == ["pro", "invalid value", None]
    assert reads.frame["read_time"][2] == datetime(2026, 3, 4, 12, tzinfo=UTC)


def test_requests_overlap_up_to_the_concurrency(read_api):
    barrier, in_flight = threading.Barrier(3, timeout=30), threading.BoundedSemaphore(3)

    def handle_request(request):
        if not in_flight.acquire(blocking=False):
            return 400, {}
        barrier.wait()
        in_flight.release()
        return PRO

    assert get_read_outcomes(read_api(handle_request, make_keys(*range(9)), concurrency=3)) == ["pro"] * 9


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((500, {}), "answers 500"),
        ((401, {}), "401: check the credentials"),
        ((403, {}), "answers 403"),
        ((429, {}, {"Retry-After": 3600}), "Retry-After is longer than the timeout"),
        ((200, b"<html>Log in</html>"), "not a JSON"),
        ((200, b'{"plan": "pr', {"Content-Length": 100}), "no answer"),
    ],
)
def test_unavailable_system_is_outage(read_api, reply, message):
    with pytest.raises(Outage, match=message):
        read_api(lambda _: reply, make_keys(1, 2))


def test_invalid_reply_fails_only_its_key(read_api):
    huge = b'{"plan": "pro", "x": "' + b"x" * fetching.MAX_BODY_BYTES + b'"}'
    invalid_replies = [
        (400, {}),
        (200, huge),
        (200, gzip.compress(huge), {"Content-Encoding": "gzip"}),
        (200, b"[" * 100_000),
    ]
    invalid_replies += [(200, {"plan": "a\0"}), (200, {"plan": "\ud800"}), (302, {}, {"Location": "/accounts/7"})]
    replies = {str(n): reply for n, reply in enumerate([PRO, *invalid_replies])}
    assert get_read_outcomes(read_api(serve_by_id(replies), make_keys(*replies))) == [
        "pro",
        *["invalid value"] * len(invalid_replies),
    ]


def test_redirect_drops_credentials(read_api):
    seen, other_host_paths = {}, []
    with serve_http(lambda request: other_host_paths.append(request.path) or PRO) as other:
        replies = {"1": (302, {}, {"Location": "/moved", "Set-Cookie": "a=secret"}), "moved": PRO}
        replies |= {"2": (307, {}, {"Location": other}), "3": (301, {}, {"Location": "/gone"})}

        def handle_request(request):
            seen[request.path] = str(request.headers)
            return serve_by_id(replies)(request)

        assert get_read_outcomes(read_api(handle_request, make_keys(1, 2, 3))) == [
            "pro",
            "invalid value",
            "invalid value",
        ]
    assert "secret" in seen["/accounts/1"]
    assert "secret" not in seen["/moved"]
    assert not other_host_paths


def test_unresponsive_server_times_out(read_api):
    released = threading.Event()
    with pytest.raises(Outage, match=r"timeout"):
        read_api(lambda _: released.wait() and PRO, make_keys(1), timeout="1s")
    released.set()


def test_logs_and_errors_omit_subjects_and_secrets(read_api, tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    read_api(lambda _: (*PRO, {"Content-Location": "/private"}), make_keys("private"))
    settings = {"url": f"http://me:secret@127.0.0.1:{find_free_port()}/{{id}}", "read_time": "live"}
    for headers in ("{}", "secret", '{"A": "secret\\nB: 1"}', '{"secret": 1}'):
        monkeypatch.setenv("CRM_HEADERS", headers)
        with open_test_checker(tmp_path, "http", headers_env="CRM_HEADERS", **settings) as checker:  # noqa: SIM117
            with pytest.raises(Outage) as raised:
                checker.read(make_keys("private"))
        assert "secret" not in f"{raised.value}{caplog.text}"
        assert "private" not in f"{raised.value}{caplog.text}"


@pytest.mark.parametrize("body", [{"Id": "7", "plan": "pro"}, {"id": None, "plan": "pro"}, {"id": [7], "plan": "pro"}])
def test_absent_subject_column_is_invalid(read_api, body):
    reads = read_api(lambda _: (200, body), make_keys(7), subject_column="id")
    assert reads.frame["error"].tolist() == ["the response has no id at subject_column (id)"]
    assert reads.outage is None


def test_ids_are_compared_normalized(read_api):
    uuid = "0a1b2c3d-0000-4000-8000-00000000abcd"
    replies = {"42": (200, b'{"id": 42.0, "plan": "pro"}'), uuid: (200, {"id": uuid.upper(), "plan": "free"})}
    reads = read_api(serve_by_id(replies), make_keys(42, uuid, uuid.upper()), subject_column="id")
    assert get_read_outcomes(reads) == ["pro", "free", "free"]


@pytest.mark.parametrize(
    ("headers", "expected_hour"),
    [
        ({"Cache-Control": "public, max-age=3600"}, 11),
        ({"Cache-Control": "max-age=60, S-MaxAge=7200"}, 10),
        ({"Cache-Control": "max-age=3600", "Age": 0}, 12),
        ({"Cache-Control": "no-cache, max-age=3600"}, 12),
        ({"Cache-Control": "private, max-age=3600"}, 12),
    ],
)
def test_cacheable_response_without_age_is_dated_by_max_age(read_api, headers, expected_hour):
    reads = read_api(lambda _: (*PRO, DATE | headers), make_keys(1))
    assert reads.frame["read_time"][0] == datetime(2026, 3, 4, expected_hour, tzinfo=UTC)


def test_times_are_judged_by_the_store_clock(tmp_path):
    date = datetime(2026, 3, 4, 12, tzinfo=UTC)
    with (
        serve_http(lambda _: (*PRO, DATE)) as url,
        open_test_checker(tmp_path, "http", url=url + "/{id}", read_time="live") as checker,
    ):
        assert get_read_outcomes(checker.read(make_keys(1, 2), ReadContext(date))) == ["pro", "pro"]
        with pytest.raises(Outage, match="ahead of the store's clock"):
            checker.read(make_keys(1, 2), ReadContext(date - timedelta(hours=2)))


def test_wildcard_items_follow_the_rule_for_several_rows(read_api):
    plans = [["pro", "pro"], ["pro", "free"], [], ["pro", None], ["pro", ["pro"]]]
    replies = {str(n): (200, {"items": [{"plan": plan} for plan in items]}) for n, items in enumerate(plans)}
    reads = read_api(
        serve_by_id(replies), make_keys(*replies), fields={"plan": make_check_field(column="items.*.plan")}
    )
    assert get_read_outcomes(reads) == ["pro", "invalid value", None, "invalid value", "invalid value"]


def test_wildcard_paths_with_a_common_prefix_select_the_same_item(read_api):
    rows = [(7, "a", "pro"), (7, "b", "free"), (70, "a", "team")]
    search_reply = 200, {"hits": [dict(zip(("id", "tenant", "plan"), row, strict=True)) for row in rows]}
    claims = make_keys(
        *[("user:7", "plan", scope) for scope in "abc"], ("user:8", "plan", "a"), ("user:9", "plan", "a")
    )
    reads = read_api(
        serve_by_id({"7": search_reply, "8": search_reply, "9": (200, {"hits": []})}),
        claims,
        subject_column="hits.*.id",
        scope_column="hits.*.tenant",
        fields={"plan": make_check_field(column="hits.*.plan")},
    )
    assert get_read_outcomes(reads) == ["pro", "free", "other scope", None, None]


@pytest.mark.parametrize("anonymous_reply", [(200, {}), (200, {"plan": None}), (204, b""), (404, {})])
def test_anonymous_reply_proves_no_absence(read_api, anonymous_reply):
    handle_request = serve_by_id({"1": (302, {}, {"Location": "/public"}), "public": anonymous_reply})
    assert "after a redirect" in read_api(handle_request, make_keys(1)).frame["error"][0]
    assert get_read_outcomes(read_api(handle_request, make_keys(1), headers_env=None)) == [None]


@pytest.mark.parametrize(
    ("reply", "expected_problem"),
    [
        ((200, {"id": 1, "plan": "pro"}), None),
        (PRO, "no id at subject_column"),
        ((404, {}, {"Cache-Control": "max-age=86400"}), "raise max_read_age"),
        ((404, {}, {"Date": "Fri, 01 Jan 2100 00:00:00 GMT"}), "Date header is more than a minute ahead"),
        ((302, {}, {"Location": "/moved"}), "it redirects"),
    ],
)
def test_inspection_reports_problems(tmp_path, monkeypatch, reply, expected_problem):
    monkeypatch.setenv("CRM_HEADERS", '{"X-Api-Key": "secret"}')
    settings = {"read_time": "live", "headers_env": "CRM_HEADERS", "subject_column": "id", "max_read_age": "1h"}
    with (
        serve_http(serve_by_id({"1": reply})) as url,
        open_test_checker(tmp_path, "http", url=url + "/{id}", **settings) as checker,
    ):
        problems = checker.inspect(make_keys(1)).problems
    assert [expected_problem in problem for problem in problems] == ([True] if expected_problem else [])


def test_list_or_wildcard_path_is_a_set(read_api):
    document = {"tags": ["b", 1], "items": [{"name": "x"}, {"name": "y"}], "none": [], "null": None}
    columns = ["tags", "items.*.name", "none", "none.*.name", "null", "items"]
    fields = {f"f{n}": make_check_field(column=column, cardinality="many") for n, column in enumerate(columns)}
    reads = read_api(lambda _: (200, document), make_keys(*(("user:1", name, "") for name in fields)), fields=fields)
    assert get_read_sets(reads) == [["1", "b"], ["x", "y"], [], [], None, "invalid value"]
