"""The forms that retract or correct a fact, and reopen a case."""

import html
import re

import pytest

from support import make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims

CONSOLE_PATH = "/console?subject=user:1"
RETRACTION = {"field": "city", "scope": "acme", "value": "Oslo"}


def parse_hidden_inputs(page):
    return {name: html.unescape(value) for name, value in re.findall(r'"hidden" name="(\w+)" value="(.*?)"', page.text)}


@pytest.fixture
def case_id(store):
    """A case in the scope acme with the candidates Rome and Bern, whose key has the fact Oslo."""
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", scope="acme"))
    store.run_pipeline(make_conflicting_claims("user:1", values=("Rome", "Bern"), scope="acme"))
    return get_case_id(store)


def test_retraction_needs_write_access_to_scope_and_shown_value(store, make_client, case_id):
    for client in (make_client("bob", "--scope", "globex"), make_client("sam", "--read-only")):
        assert "Retract" not in client.get(CONSOLE_PATH).text
        assert client.post(CONSOLE_PATH, data=RETRACTION).status_code == 403
    client = make_client("ann", "--scope", "acme")
    assert client.post(CONSOLE_PATH, data=RETRACTION | {"scope": ""}).status_code == 403
    for changes, status_code in (({"value": "Rome%00"}, 409), ({"field": "mood"}, 409), ({"note": "\0"}, 400)):
        assert client.post(CONSOLE_PATH, data=RETRACTION | changes).status_code == status_code
    assert store.get_facts() == {"user:1": "Oslo"}
    assert "It is no longer served" in client.post(CONSOLE_PATH, data=RETRACTION).text
    response = client.post(CONSOLE_PATH, data=RETRACTION)
    assert response.status_code == 409 and "Nothing was retracted" in response.text


def test_rejection_can_retract_current_fact(store, make_client, case_id):
    client, path = make_client("dana"), f"/cases/{case_id}"
    response = client.post(path, data=parse_hidden_inputs(client.get(path)) | {"verdict": "retract"})
    assert "and retracted" in response.text and store.get_facts() == {}
    assert "and retracted “Oslo”" in store.run_command("review", "show", case_id).stdout


def test_typed_and_selected_values_together_are_refused(store, make_client, case_id):
    client, path = make_client("dana"), f"/cases/{case_id}"
    form = parse_hidden_inputs(client.get(path)) | {"verdict": "approve", "choice": "=Rome", "other": "Lima"}
    assert client.post(path, data=form).status_code == 400 and get_open_cases(store)


def test_reopening_needs_access_and_shown_ruling(store, make_client, case_id):
    approve_case(store, case_id, "--value", "Rome")
    client, path = make_client("dana"), f"/cases/{case_id}"
    stale_form = parse_hidden_inputs(client.get(path))
    for other_client, status_code in (
        (make_client(), 401),
        (make_client("sam", "--read-only"), 403),
        (make_client("bob", "--scope", "globex"), 404),
    ):
        assert other_client.post(f"{path}/reopen", data=stale_form).status_code == status_code
    assert client.post(f"{path}/reopen", data=stale_form).url.path == path
    assert store.get_facts() == {"user:1": "Oslo"}

    approve_case(store, case_id, "--value", "Bern")
    assert "has had another ruling" in client.post(f"{path}/reopen", data=stale_form).text
    form = parse_hidden_inputs(client.get(path))
    client.post(CONSOLE_PATH, data=RETRACTION | {"value": "Bern"})
    assert "its key has changed" in client.get(path).text and "Undo the ruling" not in client.get(path).text
    assert client.post(f"{path}/reopen", data=form).status_code == 409


def test_correction_needs_write_access_to_scope_and_shown_fact(store, make_client, case_id):
    path, form = "/console/correct?subject=user:1", RETRACTION | {"value": "Lima", "shown_value": "Oslo"}
    for client in (make_client("bob", "--scope", "globex"), make_client("sam", "--read-only")):
        assert "Correct" not in client.get(CONSOLE_PATH).text
        assert client.post(path, data=form).status_code == 403
    assert parse_hidden_inputs(make_client().post(path, data=form))["to"] == CONSOLE_PATH
    client = make_client("ann", "--scope", "acme")
    assert client.post(path, data=form | {"scope": ""}).status_code == 403
    for changes in ({"shown_value": ""}, {"value": ""}, {"value": "\0"}, {"restored_value": "%00"}, {"field": "mood"}):
        assert client.post(path, data=form | changes).status_code == 409, changes
    assert f"This resolves case {case_id}" in client.get(CONSOLE_PATH).text
    assert "You approved" in client.post(path, data=form).text
    assert store.get_facts() == {"user:1": "Lima"} and not get_open_cases(store)


def test_rulings_are_listed_by_scope_and_reopening_reports_the_displaced_fact(store, make_client, case_id):
    store.run_pipeline(make_conflicting_claims("user:2", scope="globex"))
    approve_case(store, other_case_id := get_case_id(store, "user:2"), "--value", "Oslo")
    approve_case(store, case_id, "--value", "Rome")
    client, auditor_page = make_client("ann", "--scope", "acme"), make_client("sam", "--read-only").get("/rulings").text
    assert re.findall(r">case (\d+)<", auditor_page) == [str(case_id), str(other_case_id)]
    assert "Undo the ruling" not in auditor_page and "user:2" not in client.get("/rulings?scope=globex&page=9").text
    assert set(re.findall(r'_REVIEWED">(\w+)', client.get(CONSOLE_PATH).text)) == {"approved", "rejected"}

    def reopen_case():
        return client.post(f"/cases/{case_id}/reopen", data=parse_hidden_inputs(client.get("/rulings"))).text

    assert "displaced was restored" in reopen_case()
    approve_case(store, case_id, "--value", "Rome")
    store.run_command("sources", "revoke", "site:a")
    assert "displaced was not restored" in reopen_case() and store.get_facts(scope="acme") == {}
    store.run_command("forget", "user:2")
    assert "An erased subject" in make_client("lee").get("/rulings").text


def test_expired_fact_that_no_run_has_removed_can_be_corrected(store, make_client):
    store.apply_policy({"city": make_corroborate_field(expires_after="1d")})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    store.execute_sql("update memory_readonly set verified_at = verified_at - interval '2 days'")
    assert "until it expired" in store.run_command("explain", "user:1", "--short").stdout
    client = make_client("dana")
    client.post(
        "/console/correct?subject=user:1", data=parse_hidden_inputs(client.get(CONSOLE_PATH)) | {"value": "Oslo"}
    )
    assert "We use “Oslo”" in store.run_command("explain", "user:1", "--short").stdout
