"""Replies that have more pages."""

import itertools
from datetime import UTC, datetime

import pytest

from secondsource.checkers import ReadContext
from secondsource.rules.check_keys import assess_members
from secondsource.rules.check_outcomes import Attempt
from secondsource.rules.reads import Read
from secondsource.rules.set_reads import PARTIAL_READ_ERROR, UNREAD_MEMBERS, SetRead
from support import make_check_field
from support.check_rules import KEY, READ_TIME, make_context, make_draft, make_state
from support.systems import get_read_sets, make_keys, open_test_checker, serve_http

PAGE = {"name": "Ada", "data": [{"plan": "a"}]}
COMPLETE, PARTIAL = ["a"], [UNREAD_MEMBERS, "a"]


@pytest.fixture
def read_pages(tmp_path, monkeypatch):
    monkeypatch.setenv("CRM_HEADERS", '{"X-Api-Key": "secret"}')

    def read_pages(replies, column="data.*.plan", cardinality="many", budget=10):
        """Return the reads of `column` and of `name`. `replies` has a body and headers for each path."""
        counter = itertools.count()
        context = ReadContext(datetime.now(UTC), lambda: next(counter) < budget)
        fields = {"plan": make_check_field(column=column, cardinality=cardinality), "name": make_check_field()}

        def handle_request(request):
            is_found = request.path in replies and request.headers["X-Api-Key"] == "secret"
            return (200, *replies[request.path]) if is_found else (404, {})

        settings = {"read_time": "live", "headers_env": "CRM_HEADERS", "fields": fields}
        with (
            serve_http(handle_request) as url,
            open_test_checker(tmp_path, "http", url=url + "/{id}", **settings) as checker,
        ):
            reads = checker.read(make_keys(1, ("user:1", "name", "")), context)
        if cardinality == "many":
            return get_read_sets(reads)
        return reads.frame["error"].fillna(reads.frame["value"]).tolist()

    return read_pages


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({"has_more": True}, PARTIAL),
        ({"next_page": 2}, PARTIAL),
        ({"paging": {"next": {"after": "x"}}}, PARTIAL),
        ({"done": False}, PARTIAL),
        ({"has_more": False, "next_page": None, "paging": {}, "done": True}, COMPLETE),
        ({"data": [{"plan": "a", "done": False}], "invoices": {"has_more": True}}, COMPLETE),
        ({"data": [], "has_more": True}, [UNREAD_MEMBERS]),
    ],
)
def test_reply_says_that_its_list_has_more_pages(read_pages, flags, expected):
    assert read_pages({"/1": [PAGE | flags]}) == [expected, "Ada"]


def test_flag_applies_to_the_lists_that_its_object_encloses(read_pages):
    page = {"name": "Ada", "items": [{"plans": ["a"], "has_more": True}, {"plans": ["a"]}], "has_more": True}
    assert read_pages({"/1": [page]}, "items.0.plans")[0] == PARTIAL
    assert read_pages({"/1": [page]}, "items.1.plans")[0] == COMPLETE


@pytest.mark.parametrize(
    ("column", "expected"), [("data.0.plan", "a"), ("data.*.plan", "a"), ("data.1.plan", PARTIAL_READ_ERROR)]
)
def test_single_value_is_invalid_only_if_the_page_lacks_it(read_pages, column, expected):
    assert read_pages({"/1": [PAGE | {"has_more": True}]}, column, "one") == [expected, "Ada"]


@pytest.mark.parametrize(
    ("target", "budget", "expected"),
    [
        ("?page=2", 2, ["a", "b"]),
        ("?page=2", 1, PARTIAL),
        ("?page=missing", 10, PARTIAL),
        ("/1", 10, [*PARTIAL, "a"]),
    ],
)
def test_next_link_is_followed_within_the_budget(read_pages, target, budget, expected):
    replies = {
        "/1": [PAGE | {"has_more": True}, {"Link": f'</1>; rel="first", <{target}>; rel="next"'}],
        "/1?page=2": [{"data": [{"plan": "b"}], "has_more": False}],
    }
    assert read_pages(replies, budget=budget) == [expected, "Ada"]


def test_next_link_to_another_origin_is_not_followed(read_pages):
    requests = []
    with serve_http(lambda request: requests.append(request) or (200, PAGE)) as url:
        assert read_pages({"/1": [PAGE, {"Link": f'<{url}/1>; rel="next"'}]}) == [PARTIAL, "Ada"]
    assert requests == []


def test_partial_set_confirms_its_members_and_contradicts_none():
    read = Read("[a]", READ_TIME, members=(("a", READ_TIME), (UNREAD_MEMBERS, READ_TIME)))
    set_read = SetRead(make_context({"cardinality": "many"}).values, read)
    assert set_read.select_member("a") == Read("a", READ_TIME)
    assert set_read.select_member("b") == Read("[a]", READ_TIME, PARTIAL_READ_ERROR)


@pytest.mark.parametrize(
    ("fact", "claim", "error"), [("a", "a", None), (None, "b", PARTIAL_READ_ERROR), ("b", "a", PARTIAL_READ_ERROR)]
)
def test_partial_list_confirms_one_value_and_contradicts_none(fact, claim, error):
    read = Read("a", READ_TIME, members=((UNREAD_MEMBERS, READ_TIME),))
    evidence, _ = assess_members(make_context(), KEY, make_state(fact), read, [Attempt(make_draft(claim))])[""]
    assert evidence.error == error
