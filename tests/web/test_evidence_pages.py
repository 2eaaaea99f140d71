"""What the page, `review show` and `explain` say about a key."""

import html
import re

import pytest

from secondsource import Writer
from support import (
    get_time_ago,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
)
from support.cases import approve_case, get_case_id, make_conflicting_claims, open_hold, reject_case


def get_text(client, path):
    response = client.get(path)
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


@pytest.fixture
def show_case(store, make_client):
    """Return a function that gives the text of a case in the page and in the terminal."""
    clients = []

    def show_case(case_id):
        clients[:] = clients or [make_client("dana")]
        return get_text(clients[0], f"/cases/{case_id}"), store.run_command("review", "show", case_id).stdout

    return show_case


@pytest.fixture
def show_history(store, make_client):
    """Return a function that gives the text of a subject's history in the console and in the terminal."""

    def show_history(subject="user:1"):
        return get_text(make_client("lee"), f"/console?subject={subject}"), store.run_command("explain", subject).stdout

    return show_history


def test_lone_candidate_has_lookalike_warning_and_evidence(store, make_client, show_case, show_history):
    store.apply_policy({"email": make_corroborate_field("email", high_impact=True)})
    quote = "<script>alert(1)</script> pay here\x1b[2J"
    sources = ("site:a", "site:b\u0435st.example")
    store.run_pipeline(make_quorum_claims("user:1", "email", "bob@p\u0430ypal.com", by=sources, evidence=quote))
    case_texts = show_case(get_case_id(store))
    for text in (*case_texts, *show_history()):
        assert "look-alike characters: U+0430 cyrillic small letter a" in text
        assert "<script>alert(1)</script> pay here⟨U+001B⟩[2J" in text
    assert all("U+0435 cyrillic small letter ie" in text for text in case_texts)
    assert "look-alike" in get_text(make_client("sam"), "/")
    assert "look-alike" in store.run_command("review", "list").stdout


def test_held_fact_shows_its_hold_and_closed_hold_shows_its_demotions(store, make_client, show_case, show_history):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(scopes="any")})
    hold_id = open_hold(store, scope="acme")
    for text in show_history():
        assert f"had “free”. The demotion is held in case {hold_id}" in text and "holds the same" not in text
    tenant_client = make_client("ann", "--scope", "acme")
    assert "had “free”. The fact is still served" in get_text(tenant_client, "/console?subject=user:1")

    approve_case(store, hold_id)
    for text in show_case(hold_id):
        assert "120 facts were held" in text and re.search(r"120\s+plan\s+pro\s+free", text)
    assert f"case {hold_id}" in show_history()[0]
    assert f"/cases/{hold_id}" not in tenant_client.get("/console?subject=user:1").text


def test_rejected_hold_counts_superseded_facts(store, show_case, show_history):
    store.apply_policy({"plan": make_check_field()})
    reject_case(store, hold_id := open_hold(store))
    assert all("dana kept the facts in" in text and "Held fields: plan." in text for text in show_case(hold_id))
    assert all(f"A reviewer kept the fact, in case {hold_id}" in text for text in show_history())
    store.write_export({n: {"plan": "pro"} for n in range(120)})
    store.reverify_facts(force=True)
    assert all("kept. Newer reads have since superseded 120" in text for text in show_case(hold_id))


def test_invalid_read_is_not_shown_as_missing(store, show_case, show_history):
    store.apply_policy({"seats": make_check_field("integer")})
    store.write_export({1: {"seats": "many"}} | {n: {"seats": "3"} for n in range(2, 40)})
    store.run_pipeline([make_claim("user:1", "seats", "3")])
    for text in (*show_case(get_case_id(store)), *show_history()):
        assert "many" in text and "invalid" in text.lower() and "no value" not in text


def test_refusing_second_read_replaces_old_read_until_erasure(store, show_case):
    store.apply_policy({"plan": make_check_field(high_impact=True)})
    store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    case_id = get_case_id(store)
    assert "matches crm" in show_case(case_id)[0]

    (store.path / "crm.csv").unlink()
    approve_case(store, case_id, status=1)
    assert all("no usable answer" in text and "matches crm" not in text for text in show_case(case_id))
    store.write_export({1: {"plan": "free"}})
    approve_case(store, case_id, status=1)
    for text in show_case(case_id):
        assert "Second read of crm" in text and "free" in text and "matches crm" not in text
    store.run_command("forget", "user:1")
    assert store.execute_sql("select from case_read") == []


def test_closed_case_shows_state_at_its_ruling(store):
    store.apply_policy({"city": make_corroborate_field(owners=["app"])})
    store.run_pipeline(make_conflicting_claims("user:1", values=("Oslo", "Nice")))
    approve_case(store, get_case_id(store), "--value", "Oslo")
    rival_claims = make_quorum_claims("user:1", "city", "Rome", by=("site:c", "site:d"))
    store.run_pipeline([*rival_claims, make_claim("user:1", "city", "Bern", "site:e")])
    case_id = get_case_id(store)

    def load_evidence():
        case = store.run_command("review", "show", case_id, "--json").json
        return {name: case[name] for name in ("candidates", "fact", "waiting", "tombstones")}

    shown = load_evidence()
    assert [shown["fact"]["value"], shown["waiting"][0]["value"], shown["tombstones"][0]["value"]] == [
        *("Oslo", "Bern", "Nice")
    ]
    approve_case(store, case_id, "--value", "Rome")
    store.run_pipeline([make_claim("user:1", "city", "Lima", "site:f")])
    store.record_claims([make_claim("user:1", "city", "Nice")], owner="app")
    store.run_command("sources", "link", "site:c", "site:d")
    store.run_command("sources", "revoke", "site:d")
    assert load_evidence() == shown


def test_console_explains_independence_and_links_events_to_cases(store, make_client, show_history):
    store.apply_policy({"city": make_corroborate_field()})
    copies = [make_claim("user:1", "city", "Oslo", f"email:{n}", parents="user:loud") for n in range(50)]
    store.run_pipeline([*copies, make_claim("user:1", "city", "Oslo", "site:quiet")])
    assert all("(from user:loud) and site:quiet are independent" in text for text in show_history())

    store.run_pipeline(make_quorum_claims("user:1", "city", "Rome"))
    approve_case(store, case_id := get_case_id(store))
    page = make_client("dana").get("/console?subject=user:1").text
    links = [
        (label, f'href="/cases/{case_id}"' in rest) for label, rest in re.findall(r"<b>(.*?)</b>(.*?)</p>", page, re.S)
    ]
    assert [has_link for _, has_link in links] == [True] * 8 + [False] * 3, links


def test_console_says_when_suggestions_are_truncated(store, make_client):
    store.apply_policy({"city": make_corroborate_field()})
    store.record_claims([make_claim(f"user:{n // 24}-{n}", "city", "Oslo") for n in range(25)])
    client = make_client("dana")
    assert "the first 24, and there are more" in get_text(client, "/console?subject=user:")
    assert "there are more" not in get_text(client, "/console?subject=user:0")


def test_set_members_are_shown_and_retracted_separately(store, make_client, show_case, show_history):
    store.apply_policy({"tool": make_corroborate_field(cardinality="many", high_impact=True)})
    for tool in ("Slack", "Zoom", "Jira"):
        store.run_pipeline(make_quorum_claims("user:1", "tool", tool))
        case_id = get_case_id(store)
        if tool != "Jira":
            approve_case(store, case_id)
    shown = store.run_command("review", "show", case_id, "--json").json
    assert (shown["fact"], shown["other_members"]) == (None, ["Slack", "Zoom"])
    assert all(
        "not a member" in text and "and retract " not in text.partition("Keyboard")[0] for text in show_case(case_id)
    )
    approve_case(store, case_id)

    client = make_client("sam")
    assert re.findall(r'name="value" value="(\w+)"', client.get("/console?subject=user:1").text) == [
        "Jira",
        "Slack",
        "Zoom",
    ]
    client.post("/console?subject=user:1", data={"field": "tool", "value": "Slack"})
    assert re.findall("Believed: (.*)", show_history()[1]) == ["Jira", "Zoom"]
    closed = store.run_command("review", "show", case_id, "--json").json
    assert (closed["fact"], closed["other_members"]) == (None, ["Slack", "Zoom"])


def test_read_of_set_that_lacks_the_member_cannot_be_selected(store, make_client):
    store.apply_policy({"tool": make_check_field(cardinality="many", separator=";", high_impact=True)})
    store.write_export({1: {"tool": "Slack;Zoom"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "tool", "Slack")])
    client, case_id = make_client("dana"), get_case_id(store)
    assert 'data-key="s"' in client.get(f"/cases/{case_id}").text
    store.write_export({1: {"tool": "Jira;Zoom"}})
    approve_case(store, case_id, status=1)
    page = client.get(f"/cases/{case_id}").text
    assert "Jira" in page and 'data-key="s"' not in page


def test_retraction_drafts_are_not_shown_as_support(store, show_case, show_history):
    store.apply_policy({"tool": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "tool", "Slack"))
    with Writer(store.home.get_url("writer")) as writer:
        for source in ("site:c", "site:d"):
            assert writer.record_retraction("user:1", "tool", "Slack", source, evidence="We left Slack.")
    store.run_pipeline()
    case_id = get_case_id(store)
    (candidate,) = store.run_command("review", "show", case_id, "--json").json["candidates"]
    assert (candidate["drafts"], candidate["retractions"]["sources"]) == (0, ["site:c", "site:d"])
    assert all("the fact no longer holds" in text and "We left Slack." in text for text in show_case(case_id))
    assert all("no longer Slack" in text for text in show_history())


def test_adopting_hold_names_its_fields_and_counts_each_fact_once(store, show_case):
    store.apply_policy({"plan": make_check_field(on_change="adopt"), "region": make_check_field(on_change="adopt")})
    hold_id = open_hold(store)
    assert "values are adopted for plan." in show_case(hold_id)[0]
    approve_case(store, hold_id)
    assert [row["facts"] for row in store.run_command("review", "show", hold_id, "--json").json["held"]] == [120]


def test_fact_warns_only_of_its_own_failed_reverification(store):
    store.apply_policy({"plan": make_check_field(on_change="adopt", on_missing="keep")})
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in (1, 2)])
    store.write_export({1: {"plan": "free"}})
    store.reverify_facts(force=True)
    facts = [store.run_command("explain", f"user:{n}", "--json").json["keys"][0]["fact"] for n in (1, 2)]
    assert [fact["warnings"] for fact in facts] == [
        [],
        ["Its last re-verification did not confirm it. The system had no value."],
    ]
