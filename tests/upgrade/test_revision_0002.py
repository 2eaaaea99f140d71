"""`init` on the made-up store of write_revision_0002.py, observed only through commands and public views."""

import json

import pytest

from secondsource import Memory
from support import make_claim
from support.cases import approve_case
from support.released_store import dump_rows, get_fixture_directory, restore_released_store, verify_old_ledger
from support.sets import get_case_ids, get_members
from support.tampering import clone_store, find_tables_containing

FIXTURE_DIRECTORY = get_fixture_directory("0002")
OLD_HEAD = (FIXTURE_DIRECTORY / "head.txt").read_text().strip()
HELD_IDS = range(1, 25)


@pytest.fixture(scope="module")
def migrated_store(cluster, tmp_path_factory):
    with restore_released_store(cluster, tmp_path_factory.mktemp("released"), revision="0002") as store:
        store.run_command("init")
        yield store


@pytest.fixture
def store(migrated_store, cluster, tmp_path):
    with clone_store(migrated_store, cluster, tmp_path) as store:
        yield store
        store.run_command("audit", "verify", "--head", OLD_HEAD)


def load_json_lines(name):
    return [json.loads(line) for line in (FIXTURE_DIRECTORY / name).read_text("utf-8").splitlines()]


def make_facts(value, ids=(1, 2, 3)):
    return {f"user:{id}": value for id in ids}


def write_values(store, field, value, ids=(1, 2, 3)):
    store.write_export({id: {field: value} for id in ids}, system=field)


def run_jobs(store):
    store.run_pipeline()
    store.reverify_facts()


def list_case_ids(store, system):
    return [case["case_id"] for case in store.run_command("review", "list", "--json").rows if case["system"] == system]


def list_pending_fields(store):
    return sorted(draft["field"] for draft in store.run_command("drafts", "--json").rows if draft["pending"])


def describe_failed_checks(store):
    """Return the JSON text of each failing health check, by name."""
    checks = store.run_command("health", "--json", status=None).rows
    failed = [check for check in checks if not check["passed"]]
    names = {check["check"] for check in failed}
    return {name: json.dumps([check for check in failed if check["check"] == name]) for name in names}


def test_fixture_holds_every_kind_of_state(cluster, tmp_path):
    with restore_released_store(cluster, tmp_path, "unmigrated_0002", "0002") as store:
        rows = dump_rows(store.home.get_saved_url("admin"))

    def get_fields(table, column=None):
        return {row["field"] for row in rows[table] if column is None or row[column]}

    assert get_fields("recheck", "newer_than") >= {"waiting", "backoff", "expedited", "demoted", "product"}
    assert {row["field"] for row in rows["recheck"] if row["due_at"] > "2090"} == {"backoff", "expedited"}
    assert get_fields("recheck", "expedite_after") & {"backoff", "expedited"} == {"expedited"}
    assert get_fields("reverification_request") == {"forced", "requested"}
    assert get_fields("reverification_request", "is_forced") == {"forced"}
    assert get_fields("queue", "newer_than") >= {"open_hold", "rejected_hold"}
    assert get_fields("held_fact") == {"open_hold", "rejected_hold"}
    assert get_fields("held_fact", "rejected") == {"rejected_hold"}
    assert get_fields("memory_readonly", "unconfirmed") == {"unconfirmed"}
    assert get_fields("memory_readonly", "kept_at") >= {"kept"}
    assert get_fields("low_match_rate") == {"low_match"}
    assert [row["system"] for row in rows["outage"] + rows["reverted_export"]] == ["outage", "reverted"]
    assert {row["system"]: bool(row["reads"]) for row in rows["batch"]} == {"read_batch": True, "planned_batch": False}


@pytest.mark.parametrize("command", ["facts", "drafts", "review list"])
def test_listing_is_unchanged(migrated_store, command):
    old_rows = load_json_lines(f"{command.replace(' ', '_')}.jsonl")
    new_rows = migrated_store.run_command(*command.split(), "--json").rows
    assert [{column: row[column] for column in old_rows[0]} for row in new_rows] == old_rows


def test_old_head_and_old_export_verify(migrated_store, tmp_path):
    verify_old_ledger(migrated_store, "0002", tmp_path)


def test_old_login_recalls_a_set(migrated_store):
    with Memory(migrated_store.home.get_url("answer")) as memory:
        assert [fact.value for fact in memory.recall("user:1")["product"]] == ["chat", "mail"]


def test_incidents_still_fail_their_checks(migrated_store):
    failed_checks = describe_failed_checks(migrated_store)
    assert all(field in failed_checks["demotions_held"] for field in ("open_hold", "rejected_hold"))
    assert "outage.csv" in failed_checks["checker_errors"]
    assert "reverted" in failed_checks["export_reverted"]
    assert "low_match" in failed_checks["match_rate"]


def test_unchanged_exports_complete_the_batches_and_change_no_other_fact(store):
    run_jobs(store)
    facts = {(row["subject"], row["field"], row["value"]) for row in store.run_command("facts", "--json").rows}
    old_facts = {(row["subject"], row["field"], row["value"]) for row in load_json_lines("facts.jsonl")}
    assert facts - old_facts == {("user:1", "read_batch", "pro"), ("user:1", "planned_batch", "pro")}
    # The export contradicts the unconfirmed fact, so it is demoted although the export predates it.
    assert old_facts - facts == {("user:1", "unconfirmed", "team")}
    assert list_pending_fields(store) == ["open_hold", "rejected_hold", "reverted"]
    assert list_case_ids(store, "kept") == []


def test_newer_data_promotes_the_rechecks_that_are_not_in_backoff(store):
    for field in ("waiting", "expedited", "backoff"):
        write_values(store, field, "pro")
    store.run_pipeline()
    assert store.get_facts("waiting") == store.get_facts("expedited") == {"user:1": "pro"}
    assert store.get_facts("backoff") == {}


def test_newer_data_restores_a_demoted_fact_and_member(store):
    write_values(store, "demoted", "pro")
    write_values(store, "product", "mail;chat;drive")
    store.run_pipeline()
    assert store.get_facts("demoted") == make_facts("pro")
    assert store.get_decisions(field="demoted", subject="user:1")[-1]["kind"] == "recheck"
    facts = store.run_command("facts", "--json").rows
    assert sorted((row["subject"], row["value"]) for row in facts if row["field"] == "product") == [
        (subject, value) for subject in ("user:1", "user:2") for value in ("chat", "drive", "mail")
    ]
    assert list_case_ids(store, "product") == []


def test_requests_are_served(store):
    old_times = {row["verified_at"] for row in load_json_lines("facts.jsonl")}
    for field in ("requested", "forced"):
        write_values(store, field, "pro")
    run_jobs(store)
    facts = store.run_command("facts", "--json").rows
    assert {
        (row["field"], row["subject"])
        for row in facts
        if row["field"] in ("requested", "forced") and row["verified_at"] not in old_times
    } == {("requested", "user:1"), ("forced", "user:1"), ("forced", "user:2"), ("forced", "user:3")}


def test_approval_of_the_open_hold_adopts_its_values(store):
    approve_case(store, *list_case_ids(store, "open_hold"))
    run_jobs(store)
    assert store.get_facts("open_hold") == make_facts("free", HELD_IDS)
    assert store.get_reasons(field="open_hold", asserted_value="team")["user:1"][0] == "DROP_CONTRADICTED"
    assert list_case_ids(store, "open_hold") == []


def test_held_and_rejected_data_decides_nothing(store):
    store.run_pipeline()
    store.reverify_facts(force=True)
    assert store.get_facts("open_hold") == store.get_facts("rejected_hold") == make_facts("pro", HELD_IDS)
    assert {"open_hold", "rejected_hold"} <= set(list_pending_fields(store))
    assert len(list_case_ids(store, "open_hold")) == 1
    assert list_case_ids(store, "rejected_hold") == []


@pytest.mark.parametrize("field", ["open_hold", "rejected_hold"])
def test_repaired_export_ends_the_hold_and_serves_the_deferred_draft(store, field):
    write_values(store, field, "pro", HELD_IDS)
    store.run_pipeline()
    store.reverify_facts(force=True)
    assert store.get_facts(field) == make_facts("pro", HELD_IDS)
    assert list(store.get_reasons(field=field, asserted_value="team")) == ["user:1"]
    assert field not in list_pending_fields(store)
    assert list_case_ids(store, field) == []


def test_outage_and_low_match_rate_recover(store):
    write_values(store, "outage", "pro")
    write_values(store, "low_match", "pro", range(1, 201))
    store.run_pipeline([make_claim(f"user:{id}", "low_match", "pro") for id in range(101, 201)])
    assert store.get_facts("outage") == {"user:1": "pro"}
    assert store.get_facts("low_match") == make_facts("pro", range(1, 201))
    assert list_case_ids(store, "outage") == []
    assert "match_rate" not in describe_failed_checks(store)


def test_approval_of_the_reverted_export_lets_it_decide(store):
    store.run_pipeline()
    assert store.get_decisions(field="reverted", subject="user:4") == []
    approve_case(store, *list_case_ids(store, "reverted"))
    store.run_pipeline()
    assert store.get_reasons(field="reverted")["user:4"] == ["DROP_NO_READ"]
    assert "export_reverted" not in describe_failed_checks(store)


def test_case_of_a_member_can_be_approved(store):
    approve_case(store, get_case_ids(store)["chat"])
    assert {"chat", "mail"} <= set(get_members(store, "user:2"))
    assert list_case_ids(store, "product") == [get_case_ids(store)["drive"]]


def test_old_erasure_export_replays(store):
    replay = store.run_command("forget", "--replay", FIXTURE_DIRECTORY / "erasures.jsonl", "--json")
    assert replay.json == {"erasures": 1, "new": 1, "found": 1}
    assert not find_tables_containing(store, "user:1,")
