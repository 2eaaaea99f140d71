"""Write the made-up store in revision_0001/, with the last program that created stores at that revision.

    mkdir released && git archive a80b1d4 | tar -x -C released
    PYTHONPATH=released:released/tests faketime 2024-01-15 python tests/upgrade/write_revision_0001.py

The store is dated in the past, and nothing in it expires for a century, so no test depends on the current date.
"""

import json
import shutil
import tempfile
from pathlib import Path

from fixture_writing import dump_database, pass_faketime_to_server

from secondsource.stages.trust_learning import refit
from secondsource.store.binaries import find_binaries
from secondsource.store.credentials import Credentials
from support import Harness, ago, authoritative, checked, claim, corroborated, export_system, vouched
from support.cases import approve, case_of, contest, open_cases, reject, resolve
from support.cluster import Cluster

OUTPUT_DIRECTORY = Path(__file__).with_name("revision_0001")
DATABASE_NAME = "released"
CENTURY = "36500d"
FIELDS = {
    "plan": checked(),
    "seats": checked(system="billing"),
    "tier": checked(system="loyalty"),
    "city": corroborated(owners=["app"]),
    "name": corroborated(self_attested=True),
    "gate": corroborated(max_false_rate=0.1),
    "note": authoritative("app"),
}


def write_trust_model(store):
    store.run(
        [row for n in range(30) for row in vouched(f"flight:{n}", "gate", "A1", by=("site:Air.example", "site:b"))]
    )
    resolve(store, [(case["case_id"], "A1") for case in open_cases(store).values()])
    refit(store.connect("promoter"))


def write_facts_and_cases(store):
    store.export({n: {"plan": "pro"} for n in range(1, 9)}, as_of=ago(hours=1))
    store.export({n: {"seats": "5"} for n in range(100, 201)}, as_of=ago(hours=3), system="billing")
    store.run(
        [
            claim("user:1", "plan", "pro", "email:1", parents="user:1", claim_id="first", observed_at="2024-01-01"),
            claim("user:2", "plan", "team"),
            claim("user:1", "name", "Sam", "chat:1", parents="user:1"),
            *[claim(f"user:{n}", "seats", "5") for n in range(100, 201)],
            *vouched("user:1", "city", "Oslo", scope="acme"),
            *vouched("user:1", "city", "Lima", scope="globex"),
            *vouched("user:2", "city", "Kyiv", by=("site:spam.example", "site:b")),
            *vouched("user:gone", "city", "Bern"),
            *vouched("user:3", "city", "Riga", by=("user:gone", "site:b")),
            claim("user:4", "city", "Graz", "site:a"),
            *contest("user:5"),
            *contest("user:6"),
            *contest("user:7"),
        ]
    )
    approve(store, case_of(store, "user:5"), "--value", "Oslo", "--note", "Confirmed by phone.")
    reject(store, case_of(store, "user:6"))
    store.record([claim("user:1", "note", "Prefers email")], owner="app")
    store.cli("sources", "revoke", "site:spam.example")
    store.cli("sources", "link", "summary:1", "chat:1")


def write_unnormalized_names(store):
    store.run(
        [
            *vouched("user:twin", "city", "Older"),
            *vouched("User:solo", "city", "Pisa"),
            *vouched("user:Zoe\u0308", "city", "Gent"),
            *vouched("user:Pad", "city", "Turku", by=("user: eve", "site:b")),
            *vouched("user:12", "city", "Ulm", scope="cafe\u0301"),
            *vouched("User:gone", "city", "Basel"),
            *vouched("User:left", "city", "Cork"),
            *vouched("user:hid\u200bden", "city", "Lund"),
            *vouched("User:3", "name", "Ann", by=("user:gone", "site:b")),
            claim("user:split", "city", "Bonn", "site:a"),
            claim("User:split", "city", "Bonn", "site:b"),
            claim("user:8", "city", "Linz", "Email:8", parents="User:8", claim_id="retried"),
            claim("user:8", "city", "Linz", "email:8", parents="user:8", claim_id="retried"),
            claim("user:9", "city", "Metz", "Email:9", parents="User:9", claim_id="only"),
            *contest("User:refused"),
            *contest("user:both"),
            *contest("User:both", values=("Rome", "Nice")),
        ]
    )
    store.run(vouched("user: twin", "city", "Newer"))
    reject(store, case_of(store, "User:refused"), "--note", 'Neither "city", (see C:\\notes)')
    store.cli("sources", "revoke", "site:Bad.Example")
    store.cli("sources", "link", "Page:1", "site:News.Example")
    store.cli("forget", "user:gone")


def write_hold_and_outage(store):
    store.export({n: {"seats": "0"} for n in range(100, 201)}, as_of=ago(hours=2), system="billing")
    store.reverify(force=True)
    store.run([claim("user:1", "tier", "gold")])


def write_pending_drafts(store):
    store.record([claim("user:3", "plan", "pro"), *vouched("user:10", "city", "Faro")])
    with store.pipeline() as pipeline:
        pipeline.choose_drafts()
        pipeline.read()
    store.record([claim("User:4", "plan", "pro"), claim("user:5", "plan", "pro"), *vouched("user:11", "city", "Brno")])


def save_fixtures(store):
    def save(name, text):
        (OUTPUT_DIRECTORY / name).write_text(text, "utf-8")

    store.home.url("answer", scope="acme")
    token = store.cli("review", "token", "issue", "dana", "--expires-in", "never", "--json").json["token"]
    save("logins.json", json.dumps({"passwords": store.home.credentials().passwords, "token": token}, indent=2) + "\n")
    save("head.txt", store.cli("audit", "head").out)
    save("ledger.jsonl", store.cli("audit", "export").out)
    shutil.copy(store.home.policy_file, OUTPUT_DIRECTORY)
    store.cli("audit", "verify")
    save("dump.sql", dump_database(find_binaries(), store.home.url("admin"), store.path))
    # This erasure is later than the dump, so replaying the export has work to do.
    store.cli("forget", "User:left")
    save("erasures.jsonl", store.cli("forget", "--export").out)


def write_store(store):
    systems = {name: export_system(name, max_read_age=CENTURY) for name in ("crm", "billing", "loyalty")}
    fields = {name: settings | {"reverify_every": CENTURY} for name, settings in FIELDS.items()}
    store.policy(fields, systems=systems, sources={"pending_for": CENTURY})
    write_trust_model(store)
    write_facts_and_cases(store)
    write_unnormalized_names(store)
    write_hold_and_outage(store)
    write_pending_drafts(store)
    save_fixtures(store)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cluster_directory, tempfile.TemporaryDirectory() as home_directory:
        pass_faketime_to_server(find_binaries(), Path(cluster_directory) / "bin")
        cluster = Cluster(Path(cluster_directory))
        try:
            with cluster.database(name=DATABASE_NAME) as admin_url:
                harness = Harness(home_directory)
                harness.home.state_dir.mkdir(0o700)
                harness.home.save(Credentials(admin_url))
                write_store(harness)
                harness.close()
        finally:
            cluster.server.stop()
