"""The migration gives the names that the released program stored their normal form."""

import json

import psycopg
import pytest

from secondsource import Memory
from secondsource.audit import raw_names
from secondsource.store.migrate import migrate_store
from support import make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_open_cases
from support.released_store import FIXTURE_DIRECTORY, restore_released_store
from support.tampering import find_ledger_id, find_tables_containing, get_findings, tamper_with

OLD_HEAD = (FIXTURE_DIRECTORY / "head.txt").read_text().strip()


def test_no_table_keeps_an_unnormalized_name(upgrade):
    columns = upgrade.store.execute_sql("""
        select table_name, column_name from information_schema.columns
        where table_schema = 'secondsource'
          and column_name in ('subject', 'scope', 'source_id', 'parent_id', 'root')""")
    assert len(columns) > 20
    for table, column in (row.values() for row in columns):
        function = "normalize_scope" if column == "scope" else "normalize_name"
        query = f"select {column} from {table} where {column} <> {function}({column})"
        assert not upgrade.store.execute_sql(query), table


def test_recall_and_explain_reach_renamed_subjects(upgraded):
    with Memory(upgraded.home.get_url("answer")) as memory:
        assert memory.recall("user:solo")["city"].value == "Pisa"
        assert memory.recall("user:Zo\u00eb")["city"].value == "Gent"
        assert memory.recall("user:12", scope="caf\u00e9")["city"].value == "Ulm"
    assert "Pisa" in upgraded.run_command("explain", "user:solo").stdout


def test_more_recently_verified_fact_stays(upgrade):
    assert upgrade.store.get_facts("city", "")["user:twin"] == "Newer"
    (old_fact,) = (row for row in upgrade.old_rows["memory_readonly"] if row["value"] == "Newer")
    assert upgrade.store.execute_sql(
        "select from memory_readonly where (value, verified_at, basis) = ('Newer', %(verified_at)s, %(basis)s)",
        old_fact,
    )
    quarantined = "select value from memory_quarantine where subject = 'user:twin' and released_at is null"
    assert upgrade.store.execute_sql(quarantined) == [{"value": "Older"}]


def test_fact_is_not_restored_over_a_later_tombstone_of_another_spelling(cluster, tmp_path):
    with restore_released_store(cluster, tmp_path, "later_tombstone") as store:
        admin_url = store.home.get_saved_url("admin")
        with psycopg.connect(admin_url) as admin:
            admin.execute("""
                insert into secondsource.tombstone
                select subject, field, scope, 'Newer', now(), (select max(ledger_id) from secondsource.ledger)
                from secondsource.memory_readonly where value = 'Older'""")
        migrate_store(admin_url)
        with psycopg.connect(admin_url) as admin:
            values_query = "select value from secondsource.{} where subject = 'user:twin'"
            assert not admin.execute(values_query.format("memory_readonly")).fetchall()
            assert ("Newer",) in admin.execute(values_query.format("tombstone")).fetchall()


def test_restoring_a_removed_field_does_not_revive_the_quarantined_fact(upgraded):
    policy = upgraded.home.policy_file.read_text()
    upgraded.home.policy_file.write_text(policy.replace("[fields.city]", "[fields.town]"))
    upgraded.run_command("init")
    upgraded.home.policy_file.write_text(policy)
    upgraded.run_command("init")
    assert upgraded.get_facts("city", "")["user:twin"] == "Newer"
    assert not get_findings(upgraded)


def test_open_cases_on_one_key_are_merged(upgraded):
    case = get_open_cases(upgraded)["user:both"]
    assert upgraded.execute_sql("select candidates from review_case where case_id = %(case_id)s", case) == [
        {"candidates": ["Nice", "Oslo", "Rome"]}
    ]
    approve_case(upgraded, case["case_id"], "--value", "Nice")
    assert upgraded.get_facts("city", "")["user:both"] == "Nice"
    assert not get_findings(upgraded)


def test_revocation_tombstone_and_lineage_apply_to_normal_form(upgraded):
    upgraded.record_claims([make_claim("user:20", "city", "Bern", "site:bad.example")], refused=1)
    upgraded.run_pipeline(
        make_quorum_claims("user:refused", "city", "Oslo", by=("site:c", "site:d"))
        + make_quorum_claims("user:21", "city", "Bern", by=("page:1", "site:news.example"))
    )
    assert not {"user:refused", "user:21"} & upgraded.get_facts("city", "").keys()
    assert upgraded.run_command("sources", "revoke", "user:eve", "--json").json["demoted"] == 1
    assert not get_findings(upgraded)


def test_claim_ids_still_detect_retries(upgraded):
    draft_count = len(upgraded.execute_sql("select from memory_draft"))
    upgraded.record_claims(
        [
            make_claim(f"user:{index}", "city", city, f"email:{index}", claim_id=claim_id)
            for index, city, claim_id in [(8, "Linz", "retried"), (9, "Metz", "only")]
        ]
    )
    assert len(upgraded.execute_sql("select from memory_draft")) == draft_count


def test_track_record_follows_its_root(upgrade):
    (model,) = upgrade.store.execute_sql("select document from trust_model order by version desc limit 1")
    assert set(model["document"]["roots"]) == {"site:air.example", "site:b"}


def test_pending_drafts_of_renamed_subjects_complete(upgraded):
    wrong_shard_query = """
        select from queue, unnest(draft_ids) as id, memory_draft
        where draft_id = id and shard <> get_shard_id(subject)"""
    assert not upgraded.execute_sql(wrong_shard_query)
    upgraded.write_export({index: {"plan": "pro"} for index in range(1, 9)})
    upgraded.run_pipeline()
    assert upgraded.get_facts("plan")["user:4"] == "pro"
    assert upgraded.get_facts("city", "")["user:split"] == "Bonn"


def test_earlier_erasure_covers_unnormalized_names(upgrade):
    assert not find_tables_containing(upgrade.store, "user:gone") | find_tables_containing(upgrade.store, "Basel")


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("user:solo", "solo"),
        ("user:twin", "twin"),
        ("user:eve", "user: eve"),
        ("user:hid\u200bden", "Lund"),
        ("site:news.example", "news.example"),
    ],
)
def test_forget_erases_every_stored_form_of_name(upgraded, subject, text):
    assert find_tables_containing(upgraded, text)
    upgraded.run_command("forget", subject)
    assert not find_tables_containing(upgraded, text) | find_tables_containing(upgraded, subject)
    upgraded.run_command("audit", "verify", "--head", OLD_HEAD)


def test_old_erasure_export_replays_under_the_normal_form(upgraded):
    replay = ("forget", "--replay", FIXTURE_DIRECTORY / "erasures.jsonl", "--json")
    assert upgraded.run_command(*replay).json == {"erasures": 2, "new": 1, "found": 1}
    assert upgraded.run_command(*replay).json["new"] == 0
    assert not find_tables_containing(upgraded, "Cork")
    upgraded.record_claims([make_claim("user:left", "city", "Cork", "site:a")], refused=1)
    assert not get_findings(upgraded)


@pytest.mark.parametrize(
    "edit",
    [
        "subject = 'user:other'",
        "subject = 'USER:refused'",
        "asserted_value = 'Forged'",
        'detail = detail || \'{"note": "Forged"}\'',
        "detail = jsonb_set(detail, '{raw_names,subject}', '\"USER:refused\"')",
    ],
)
def test_raw_names_cannot_hide_tampering(upgraded, edit):
    ledger_id = find_ledger_id(upgraded, "subject = 'user:refused' and kind = 'review'")
    tamper_with(upgraded, f"update ledger set {edit} where ledger_id = {ledger_id}")
    assert (get_findings(upgraded)[0].ledger_id) == ledger_id


def test_verifier_and_database_agree_on_the_normal_form(store):
    store.apply_policy({"city": make_corroborate_field()})
    characters = [chr(code) for code in [*range(1, 0x600), *range(0x1680, 0x2200), 0x3000, *range(0xFF00, 0xFF60)]]
    names = [
        name
        for character in characters
        for name in (f"{character}X:{character}y{character}", f"Site:a{character}\u030c")
    ]
    rows = store.execute_sql(
        "select normalize_name(name) from json_array_elements_text(%s) as name", [json.dumps(names)]
    )
    assert [row["normalize_name"] for row in rows] == list(map(raw_names.normalize_name, names))
