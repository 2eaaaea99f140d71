import pytest

from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims

MALICIOUS_TEXT = "[red]\x1b[2J‮olsO"


@pytest.fixture(scope="module")
def history(new_store):
    """Yield a store in which user:1 changed from `free` to `pro`, and a timestamp from before each of its runs."""
    with new_store() as store:
        store.apply_policy({"plan": make_check_field(), "city": make_corroborate_field()})
        timestamps = []
        for plan, hours in (("free", 3), ("free", 2), ("pro", 1)):
            timestamps.append(get_time_ago(seconds=0))
            store.write_export({1: {"plan": plan}}, as_of=get_time_ago(hours=hours))
            store.run_pipeline([make_claim("user:1", "plan", plan)])
        uncorroborated_claim = make_claim("user:1", "city", "Oslo", "summary:1", parents="user:eve")
        store.run_pipeline(
            [
                uncorroborated_claim,
                make_claim("user:1", "plan", "team"),
                *make_quorum_claims("user:10", "city", MALICIOUS_TEXT),
            ]
        )
        yield store, timestamps


def test_facts_as_of_returns_past_values_and_verification_times(history):
    store, timestamps = history
    initial_facts, (first,), (second,) = (
        store.run_command("facts", "--as-of", timestamp, "--json").rows for timestamp in timestamps
    )
    read_times = [row["read_time"] for row in store.get_decisions(kind="evaluation", asserted_value="free")]
    assert not initial_facts and first["value"] == second["value"] == "free"
    assert [first["verified_at"], second["verified_at"]] == read_times


def test_as_of_rejects_naive_and_invalid_timestamps(history):
    store, _ = history
    assert "no time zone" in store.run_command("facts", "--as-of", "2027-01-04 10:00", status=2).stderr
    assert "not a time" in store.run_command("facts", "--as-of", "March", status=2).stderr


@pytest.mark.parametrize("command", ["facts", "drafts", "decisions", "quarantine"])
def test_subject_filter_is_an_exact_match(history, command):
    store, _ = history
    assert {row["subject"] for row in store.run_command(command, "user:1", "--json").rows} == {"user:1"}
    assert not store.run_command(command, "user:%", "--json").rows


@pytest.mark.parametrize("max_rare_row_count", [0, 100])
def test_reason_filter_lists_the_same_rows_for_a_rare_and_a_frequent_code(history, monkeypatch, max_rare_row_count):
    monkeypatch.setattr("secondsource.store.repositories.listings.MAX_RARE_REASON_ROWS", max_rare_row_count)

    def list_values(*options):
        return [row["asserted_value"] for row in history[0].run_command("decisions", *options, "--json").rows]

    assert list_values("--reason", "DROP_CONTRADICTED") == ["free", "team"]
    assert list_values("--reason", "DROP_CONTRADICTED", "--newest-first") == ["team", "free"]
    assert list_values("--reason", "DROP_CONTRADICTED", "--kind", "demotion") == ["free"]
    assert list_values("--reason", "DROP_RETRACTED") == []


@pytest.mark.parametrize("command", [["facts"], ["drafts"], ["decisions"], ["explain", "user:10"]])
def test_markup_and_control_characters_are_escaped(history, command):
    assert "[red]⟨U+001B⟩[2J⟨U+202E⟩olsO" in history[0].run_command(*command).stdout


def test_explain_prints_history_and_missing_evidence(history):
    stdout = history[0].run_command("explain", "user:1").stdout
    for part in ("Believed: pro", "demotion", "free has a tombstone", "independent of user:eve", "a recheck"):
        assert part in stdout
    assert "Oslo" not in history[0].run_command("explain", "user:1", "plan").stdout


def test_explain_json_includes_claims_and_children_of_a_source(history):
    store, _ = history
    assert store.run_command("explain", "user:eve", "--json").json["parent_of"] == ["summary:1"]
    assert [draft["value"] for draft in store.run_command("explain", "site:a", "--json").json["said"]] == [
        MALICIOUS_TEXT
    ]
    assert "Nothing is recorded" in store.run_command("explain", "user:404").stdout
