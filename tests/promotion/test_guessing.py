import pytest

from support import get_time_ago, make_check_field, make_claim, make_export_system

MATCH, GUESS = "PROMOTE_INDEPENDENT_MATCH", "NEEDS_REVIEW_TOO_MANY_VALUES"


def make_guesses(values, root="user:eve"):
    return [
        make_claim("user:1", "pin", str(value), f"chat:{root}/{value}", parents=[root] if root else [])
        for value in values
    ]


def is_guessing_check_passing(store):
    return all(
        row["passed"]
        for row in store.run_command("health", "--json", status=None).rows
        if row["check"] == "value_guessing"
    )


@pytest.fixture
def pin_store(store):
    store.apply_policy({"pin": make_check_field("integer")})
    store.write_export({1: {"pin": "417"}}, as_of=get_time_ago(hours=1))
    return store


def test_five_wrong_values_are_allowed(pin_store):
    assert pin_store.run_pipeline(make_guesses([1, 2, 3, 4, 5, 5, 417])) == {"DROP_CONTRADICTED": 6, MATCH: 1}
    assert is_guessing_check_passing(pin_store)


@pytest.mark.parametrize("root", ["user:eve", None])
def test_sixth_wrong_value_sends_all_of_the_roots_drafts_to_review(pin_store, root):
    assert pin_store.run_pipeline(make_guesses([1, 2, 3, 4, 5, 6, 417], root)) == {GUESS: 7}
    assert not pin_store.get_facts() and not is_guessing_check_passing(pin_store)


def test_guesses_are_counted_across_passes_for_a_day(pin_store):
    assert pin_store.run_pipeline(make_guesses(range(5))) == {"DROP_CONTRADICTED": 5}
    assert pin_store.run_pipeline(make_guesses([5])) == {GUESS: 1}
    assert pin_store.run_pipeline(make_guesses([417])) == {GUESS: 1}
    pin_store.execute_sql("update unmatched_draft set accepted_at = accepted_at - interval '25 hours'")
    assert pin_store.run_pipeline(make_guesses([417])) == {MATCH: 1}


def test_claims_without_a_root_count_against_their_own_login(store):
    store.apply_policy({"pin": make_check_field("integer")}, systems={"crm": make_export_system(scopes="any")})
    store.write_export({1: {"pin": "417"}})
    store.connect("writer", scope="acme").execute("select record_claim('user:1', 'pin', '417', 'chat:honest')")
    guesses = [guess | {"scope": "acme"} for guess in make_guesses(range(6), None)]
    assert store.run_pipeline(guesses) == {GUESS: 6, "PROMOTE_SCOPED_MATCH": 1}


def test_roots_that_differ_in_letter_case_share_one_count(pin_store):
    assert pin_store.run_pipeline(make_guesses(range(3)) + make_guesses(range(3, 6), "user:EVE")) == {GUESS: 6}


def test_other_roots_are_unaffected(pin_store):
    assert pin_store.run_pipeline(make_guesses(range(6)) + make_guesses([417], "user:1")) == {GUESS: 6, MATCH: 1}


def test_guesses_during_an_outage_are_caught_at_their_recheck(pin_store):
    (pin_store.path / "crm.csv").unlink()
    pin_store.run_pipeline(make_guesses(range(410, 420)))
    pin_store.write_export({1: {"pin": "417"}})
    assert pin_store.run_pipeline() == {GUESS: 10}
