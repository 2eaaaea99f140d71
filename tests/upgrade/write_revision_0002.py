"""Write the made-up store in revision_0002/, with the last program that created stores at that revision.

    mkdir released && git archive 8e31ae8 | tar -x -C released
    FAKE_UTIME=0 PYTHONPATH=released:released/tests faketime 2024-01-15 python tests/upgrade/write_revision_0002.py

The store is dated in the past, and nothing in it expires for a century, so no test depends on the current date.
Each field has its own system of the same name, so that a test can change one export and leave the others.
"""

import json
import os
import shutil
import tempfile
import time
from contextlib import closing
from pathlib import Path

from fixture_writing import dump_database, pass_faketime_to_server

from secondsource import Writer
from secondsource.store.embedded.binaries import find_binaries
from support import Harness, get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, reject_case
from support.cluster import Cluster
from support.elapsed_time import end_backoff

OUTPUT_DIRECTORY = Path(__file__).with_name("revision_0002")
DATABASE_NAME = "revision_0002"
CENTURY = "36500d"
HELD_IDS = range(1, 25)
FIELD_SETTINGS = {
    "backoff": {},
    "expedited": {},
    "waiting": {},
    "demoted": {},
    "kept": {"on_missing": "keep"},
    "forced": {},
    "requested": {},
    "open_hold": {"on_change": "adopt"},
    "rejected_hold": {"on_change": "adopt"},
    "outage": {},
    "reverted": {},
    "low_match": {},
    "unconfirmed": {},
    "product": {"cardinality": "many", "separator": ";"},
    "read_batch": {},
    "planned_batch": {},
}
SYSTEM_SETTINGS = {"forced": {"budget": "3/day"}, "reverted": {"read_time": "modified"}}


def write_values(store, field, values_by_id, **age):
    rows = {id: {field: value} for id, value in values_by_id.items()}
    export_path = store.write_export(rows, as_of=get_time_ago(**age), system=field)
    os.utime(export_path, (time.time(), time.time()))  # the kernel dates a file by the real clock


def make_claims(field, values_by_id):
    return [make_claim(f"user:{id}", field, value) for id, value in values_by_id.items()]


def find_case_id(store, field, reason_code):
    cases = store.run_command("review", "list", "--json").rows
    (case_id,) = (
        case["case_id"]
        for case in cases
        if field in (case["field"], case["system"]) and case["reason_code"] == reason_code
    )
    return case_id


def write_rechecks_in_backoff(store):
    """After five rechecks the back-off lasts 72 years. The export of `expedited` always predates its draft."""
    store.record_claims(make_claims("backoff", {1: "pro"}) + make_claims("expedited", {1: "pro"}))
    for read_index in range(6):
        end_backoff(store)
        write_values(store, "backoff", {1: "free"})
        write_values(store, "expedited", {1: "free"}, hours=10 - read_index)
        store.run_pipeline()


def write_facts(store):
    ids_by_field = dict.fromkeys(("demoted", "kept", "forced", "requested", "reverted"), (1, 2, 3))
    ids_by_field |= dict.fromkeys(("open_hold", "rejected_hold"), HELD_IDS)
    for field, ids in ids_by_field.items():
        write_values(store, field, dict.fromkeys(ids, "pro"), hours=3)
        store.record_claims(make_claims(field, dict.fromkeys(ids, "pro")))
    write_values(store, "product", {1: "mail;chat;drive", 2: "mail;Chat;Drive"}, hours=3)
    for value in ("mail", "chat", "drive"):
        store.record_claims(make_claims("product", {1: value, 2: value}))
    store.run_pipeline()


def write_demotions_and_holds(store):
    """The budget of `forced` is exhausted, so the forced backfill leaves a request for each of its facts."""
    write_values(store, "demoted", {1: "free", 2: "pro", 3: "pro"}, hours=2)
    write_values(store, "kept", {2: "pro", 3: "pro"}, hours=2)
    write_values(store, "product", {1: "mail;chat", 2: "mail;Chat;Drive"}, hours=2)
    write_values(store, "reverted", dict.fromkeys((1, 2, 3, 4), "pro"))
    for field in ("open_hold", "rejected_hold"):
        write_values(store, field, dict.fromkeys(HELD_IDS, "free"), hours=2)
    store.reverify_facts(force=True)
    store.run_pipeline(make_claims("open_hold", {1: "team"}) + make_claims("rejected_hold", {1: "team"}))
    reject_case(store, find_case_id(store, "rejected_hold", "NEEDS_REVIEW_MASS_DEMOTION"))


def write_incidents(store):
    write_values(store, "waiting", {1: "free"}, hours=1)
    write_values(store, "reverted", dict.fromkeys((1, 2, 3), "pro"))
    write_values(store, "low_match", {0: "pro"}, hours=1)
    write_values(store, "unconfirmed", {1: "Pro"}, hours=1)
    store.record_claims(make_claims("low_match", dict.fromkeys(range(1, 101), "pro")))
    store.record_claims(make_claims("reverted", {4: "pro"}))
    store.run_pipeline([make_claim("user:1", field, "pro") for field in ("waiting", "outage", "unconfirmed")])


def write_unconfirmed_fact(store):
    export_path = store.path / "unconfirmed.csv"
    moved_path = export_path.rename(store.path / "moved")
    approve_case(store, find_case_id(store, "unconfirmed", "NEEDS_REVIEW_AMBIGUOUS"), "--value", "team")
    moved_path.rename(export_path)


def write_pending_work(store):
    for field in ("read_batch", "planned_batch"):
        write_values(store, field, {1: "pro"}, hours=1)
    with store.open_pipeline() as pipeline:
        store.record_claims(make_claims("read_batch", {1: "pro"}))
        pipeline.plan_drafts()
        pipeline.read_batches()
        store.record_claims(make_claims("planned_batch", {1: "pro"}))
        pipeline.plan_drafts()
    with Writer(store.home.get_url("writer")) as writer:
        assert writer.request_reverification("user:1", "requested").accepted


def save_fixtures(store):
    def save_text(name, text):
        (OUTPUT_DIRECTORY / name).write_text(text, "utf-8")

    (OUTPUT_DIRECTORY / "exports").mkdir(parents=True, exist_ok=True)
    for export_path in store.path.glob("*.csv"):
        save_text(f"exports/{export_path.name}", export_path.read_text("utf-8"))
    shutil.copy(store.home.policy_file, OUTPUT_DIRECTORY)
    save_text("logins.json", json.dumps({"passwords": store.home.load_credentials().passwords}, indent=2) + "\n")
    save_text("head.txt", store.run_command("audit", "head").stdout)
    save_text("ledger.jsonl", store.run_command("audit", "export").stdout)
    for command in ("facts", "drafts", "review list"):
        save_text(f"{command.replace(' ', '_')}.jsonl", store.run_command(*command.split(), "--json").stdout)
    store.run_command("audit", "verify")
    save_text("dump.sql", dump_database(find_binaries(), store.home.get_url("admin"), store.path))
    # This erasure is later than the dump, so replaying the export has work to do.
    store.run_command("forget", "user:1")
    save_text("erasures.jsonl", store.run_command("forget", "--export").stdout)


def write_store(store):
    systems = {
        name: make_export_system(name, max_read_age=CENTURY, **SYSTEM_SETTINGS.get(name, {})) for name in FIELD_SETTINGS
    }
    fields = {
        name: make_check_field(system=name, reverify_every=CENTURY, **settings)
        for name, settings in FIELD_SETTINGS.items()
    }
    store.apply_policy(fields, systems=systems, sources={"pending_for": CENTURY})
    write_rechecks_in_backoff(store)
    write_facts(store)
    write_demotions_and_holds(store)
    write_incidents(store)
    write_unconfirmed_fact(store)
    write_pending_work(store)
    save_fixtures(store)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cluster_directory, tempfile.TemporaryDirectory() as home_directory:
        pass_faketime_to_server(find_binaries(), Path(cluster_directory) / "bin")
        cluster = Cluster(Path(cluster_directory))
        try:
            with (
                cluster.create_database(name=DATABASE_NAME) as admin_url,
                closing(Harness(home_directory, admin_url)) as harness,
            ):
                write_store(harness)
        finally:
            cluster.server.stop()
