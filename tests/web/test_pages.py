import re

from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims


def parse_case_ids(page):
    return [int(case_id) for case_id in re.findall(r'<li>\s*<a href="/cases/(\d+)', page.text)]


def test_queue_is_paginated_and_filters_persist_between_cases(store, make_client):
    store.apply_policy({"city": make_corroborate_field(), "role": make_corroborate_field(high_impact=True)})
    store.run_pipeline(
        [
            claim
            for n in range(60)
            for claim in make_conflicting_claims(f"user:{n}", scope="acme" if n % 20 == 0 else "")
        ]
    )
    store.run_pipeline(make_quorum_claims("team:1", "role", "admin"))
    client, expected_ids = make_client("dana"), [case["case_id"] for case in get_open_cases(store).values()]

    assert parse_case_ids(client.get("/")) + parse_case_ids(client.get("/?page=2")) == expected_ids
    assert (
        parse_case_ids(client.get("/?field=role"))
        == parse_case_ids(client.get("/?reason=NEEDS_REVIEW_HIGH_IMPACT"))
        == expected_ids[:1]
    )
    assert "57 open cases" in client.get('/?scope=""&field=city').text
    first, second, third = parse_case_ids(client.get("/?scope=acme"))
    rejection = {"verdict": "reject", "size": 2, "mark": 0}
    assert client.post(f"/cases/{second}?scope=acme", data=rejection).url.path == f"/cases/{third}"
    assert parse_case_ids(client.post(f"/cases/{third}?scope=acme", data=rejection)) == [first]


def test_root_with_many_sources_does_not_displace_other_sources(store, make_client):
    store.apply_policy({"city": make_corroborate_field()})
    copies = [make_claim("user:1", "city", "Oslo", f"email:{n}", parents="user:loud") for n in range(300)]
    other_claims = make_conflicting_claims("user:1", values=[f"Town {n}" for n in range(12)])
    store.run_pipeline([*copies, make_claim("user:1", "city", "Oslo", "site:quiet"), *other_claims])
    page = make_client("dana").get(f"/cases/{get_case_id(store)}").text
    assert "301 drafts from 301 sources" in page and "site:quiet" in page
    assert "share <bdi>user:loud</bdi>" in page and "4 more candidates" in page


def test_selected_value_ignores_decimal_mark(store, make_client):
    store.apply_policy({"price": make_check_field("decimal", decimal_mark=",")})
    store.write_export({1: {"price": "1,234"}})
    store.run_pipeline([make_claim("user:1", "price", "1,2")])
    client, path = make_client("dana"), f"/cases/{get_case_id(store)}"
    assert 'value="=1.234"' in client.get(path).text
    client.post(path, data={"verdict": "approve", "choice": "=1.234", "size": 1, "mark": 0})
    assert store.get_facts() == {"user:1": "1.234"}


def test_hold_and_outage_pages_render(store, make_client):
    store.apply_policy({"plan": make_check_field(), "seats": make_check_field()})
    store.write_export({n: {"plan": "pro"} for n in range(120)}, as_of=get_time_ago(hours=1))
    store.run_pipeline(
        [make_claim("user:1", "seats", "3"), *(make_claim(f"user:{n}", "plan", "pro") for n in range(120))]
    )
    store.write_export({n: {"plan": "free"} for n in range(120)})
    store.reverify_facts(force=True)
    client = make_client("dana")
    outage, hold = (client.get(f"/cases/{case_id}") for case_id in parse_case_ids(client.get("/")))
    assert "closes itself" in outage.text and 'name="verdict"' not in outage.text
    assert "Demote 120 facts" in hold.text
    version = dict(re.findall(r'name="(size|mark)" value="(\d+)"', hold.text))
    client.post(hold.url, data={"verdict": "approve"} | version)
    assert not store.get_facts() and "approved" in client.get(hold.url).text


def test_console_lists_subject_history_newest_first(store, make_client):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(
        [
            *make_quorum_claims("user:10", "city", "Oslo"),
            make_claim("user:10", "city", "Bern"),
            make_claim("user:2", "city", "Nice"),
        ]
    )
    store.run_pipeline(make_quorum_claims("user:10", "city", "Rome"))
    approve_case(store, get_case_id(store, "user:10"), "--note", "She <i>moved</i>.")
    client = make_client("dana")

    page = client.get("/console?subject=user:10").text
    event_labels = re.findall(r"<b>(.*?)</b>", page)
    assert event_labels[:5] == ["Became the fact", "No longer served", "Quarantined", "Review", "Demotion"]
    assert event_labels[-1] == "Claimed" and "Pending: it lacks" in page and "She &lt;i&gt;moved" in page
    suggestions = client.get("/console?subject=user:1").text
    assert "subject=user%3A10" in suggestions and "user%3A2" not in suggestions
    assert "Nothing is recorded" in client.get("/console?subject=user:%25").text


def test_erased_case_shows_no_subject_or_value(store, make_client):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline([*make_conflicting_claims("user:1"), *make_conflicting_claims("user:2")])
    resolved_id, open_id = get_case_id(store, "user:1"), get_case_id(store, "user:2")
    approve_case(store, resolved_id, "--value", "Oslo", "--note", "Lives in Oslo.")
    for subject in ("user:1", "user:2"):
        store.run_command("forget", subject)
    client = make_client("dana")
    for case_id in (resolved_id, open_id):
        for page in (client.get(f"/cases/{case_id}").text, store.run_command("review", "show", case_id).stdout):
            assert "an erased subject" in page and "Oslo" not in page
    approve_case(store, open_id, "--value", "Oslo", status=1)
    store.run_command("audit", "verify")
