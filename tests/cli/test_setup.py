import psycopg
import pytest

from support import Harness, make_authoritative_field, make_corroborate_field

FIELDS = {"city": make_corroborate_field(), "name": make_authoritative_field("settings_page")}


def can_connect(url):
    try:
        psycopg.connect(url.strip()).close()
    except psycopg.OperationalError:
        return False
    return True


def test_init_writes_a_policy_and_is_idempotent(store):
    assert "Wrote" in store.run_command("init").stdout
    url = store.run_command("url", "writer").stdout
    assert store.run_command("init", "--json").json == {"new_store": False, "changes": []}
    assert store.run_command("url", "writer").stdout == url and can_connect(url)


def test_init_plan_changes_nothing(store):
    store.apply_policy(FIELDS)
    store.write_policy(FIELDS | {"language": make_corroborate_field("language")})
    planned_changes = store.run_command("init", "--plan", "--json").json["changes"]
    assert any("language" in change for change in planned_changes)
    assert store.apply_policy(FIELDS | {"language": make_corroborate_field("language")}) == planned_changes


def test_init_plan_creates_no_store(embedded):
    embedded.write_policy(FIELDS)
    assert "Would create the store" in embedded.run_command("init", "--plan").stdout
    assert not embedded.home.state_directory.exists()


def test_invalid_policy_creates_no_store(embedded):
    embedded.write_policy({"city": make_corroborate_field(colour="red")})
    assert "colour" in embedded.run_command("init", status=2).stderr
    assert not embedded.home.state_directory.exists()


@pytest.mark.parametrize("login", [["writer"], ["answer", "--scope", "acme"], ["owner", "--owner", "settings_page"]])
def test_rotate_replaces_only_the_selected_password(store, login):
    store.apply_policy(FIELDS)
    old_url, other_url = store.run_command("url", *login).stdout, store.run_command("url", "answer").stdout
    new_url = store.run_command("url", *login, "--rotate").stdout
    assert (can_connect(old_url), can_connect(new_url), can_connect(other_url)) == (False, True, True)
    assert store.run_command("url", *login).stdout == new_url


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["reviewer", "--scope", "acme"], "Only the roles `answer`, `writer` and `owner`"),
        (["owner"], "--owner NAME"),
        (["owner", "--owner", "nobody"], "The owners are: settings_page"),
        (["admin", "--rotate"], "belongs to your server"),
    ],
)
def test_url_rejects_invalid_login_options(store, arguments, expected_message):
    store.apply_policy(FIELDS)
    assert expected_message in store.run_command("url", *arguments, status=2).stderr


def test_scoped_url_ignores_the_environment_url(store, monkeypatch):
    store.apply_policy(FIELDS)
    unbound_url = store.home.get_url("answer")
    monkeypatch.setenv("SECONDSOURCE_ANSWER_URL", unbound_url)
    assert store.run_command("url", "answer", "--scope", "acme").stdout.strip() != unbound_url


def test_init_from_another_machine_keeps_the_passwords_in_use(store, tmp_path, monkeypatch):
    store.apply_policy(FIELDS)
    urls = [store.home.get_url("writer"), store.home.get_url("owner", owner="settings_page")]
    monkeypatch.setenv("SECONDSOURCE_ADMIN_URL", store.home.get_url("admin"))
    second_home = Harness(tmp_path)
    second_home.apply_policy(FIELDS)
    assert all(map(can_connect, urls))
    assert "url writer --rotate" in second_home.run_command("url", "writer", status=2).stderr


def test_ingest_rejects_the_login_of_a_different_owner(store, monkeypatch):
    owners = ["settings_page", "an_owner_whose_name_is_far_too_long_to_fit_in_the_name_of_a_login"]
    store.apply_policy({"name": make_authoritative_field(*owners)})
    values = store.write_claims([{"subject": "user:1", "field": "name", "value": "Ada"}])
    monkeypatch.setenv("SECONDSOURCE_OWNER_URL", store.home.get_url("owner", owner=owners[1]))
    assert (
        "not that of the owner settings_page"
        in store.run_command("ingest", values, "--owner", owners[0], status=2).stderr
    )
    store.run_command("ingest", values, "--owner", owners[1])
    assert store.get_facts() == {"user:1": "Ada"}
