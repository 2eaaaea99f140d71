"""`forget` in every scope, its replay, and `retain_for`."""

from collections import Counter

import psycopg
import pytest

from secondsource.admin import sources
from secondsource.admin.erasure import erase_expired_keys, erase_subject
from secondsource.audit.heads import get_current_head
from secondsource.audit.incremental import verify_incrementally
from secondsource.audit.rows import COLUMNS
from support import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_quorum_claims,
)
from support.tampering import (
    clone_store,
    find_ledger_id,
    find_tables_containing,
    get_findings,
    reseal_chain,
    tamper_with,
)

SUBJECT = "user:needle"
FIELDS = {
    "plan": make_check_field(),
    "name": make_check_field(),
    "city": make_corroborate_field(owners=["app"]),
    "team": make_corroborate_field(),
}


def are_draft_counts_consistent(store):
    (row,) = store.execute_sql("""
        select (select count(*) from memory_draft) as drafts, (select drafts from pending_count) as pending,
               (select count(*) from ledger where kind = 'evaluation') as evaluated""")
    return row["drafts"] == row["pending"] + row["evaluated"]


@pytest.fixture(scope="module")
def template(new_store):
    """A store in which SUBJECT is in every table that can hold a subject."""
    with new_store() as store:
        store.apply_policy(FIELDS, sources={"rate_limits": {SUBJECT: "100/hour"}})
        store.write_export(
            {"needle": {"plan": "Needle1", "name": "NEEDLE two"}, 2: {"plan": "pro"}}, as_of=get_time_ago(hours=1)
        )
        store.run_pipeline(
            [
                make_claim(
                    SUBJECT, "plan", "Needle1", "email:1", parents=SUBJECT, claim_id="needle-1", observed_at="needle"
                ),
                make_claim(SUBJECT, "plan", "Needle9"),
                make_claim(SUBJECT, "name", "Needle Two"),
                *make_quorum_claims(SUBJECT, "city", "Needle3", by=[SUBJECT, "site:b"]),
                *make_quorum_claims(SUBJECT, "city", "Needle4", scope="needle-corp"),
                *make_quorum_claims(SUBJECT, "team", "Needle5"),
                *make_quorum_claims(SUBJECT, "team", "Needle6"),
                make_claim(SUBJECT, "team", "Needle7", scope="other"),
                make_claim("user:2", "plan", "pro", SUBJECT),
                *make_quorum_claims("user:needl", "city", "Oslo", by=[SUBJECT, "site:b"]),
                *make_quorum_claims("user:3", "city", "Lima", by=[SUBJECT, "site:b"]),
            ]
        )
        store.record_claims([make_claim(SUBJECT, "city", "Needle8"), make_claim("user:3", "city", "Rome")], owner="app")
        (case,) = store.execute_sql("select case_id from review_case where field = 'name'")
        store.run_command("review", "approve", case["case_id"], "--value", "Needle Two", "--as", "reviewer")
        sources.link_source(store.connect("admin"), "summary:1", SUBJECT)
        sources.link_source(store.connect("admin"), SUBJECT, "api:crm")
        store.record_claims([make_claim(SUBJECT, "plan", "Needle10"), make_claim("user:2", "plan", "pro")])
        with store.open_pipeline() as pipeline:
            pipeline.plan_drafts()
            pipeline.read_batches()
        store.record_claims([make_claim(SUBJECT, "plan", "Needle11")])
        store.execute_sql("analyze")
        yield store


@pytest.fixture
def populated(template, cluster, tmp_path):
    with clone_store(template, cluster, tmp_path) as copy:
        yield copy


def test_erasure_removes_subject_and_values_from_every_table(populated):
    assert find_tables_containing(populated, "needle") >= {
        *("memory_draft", "memory_readonly", "memory_quarantine", "ledger", "tombstone", "review_case", "ruling"),
        *("draft_awaiting_quorum", "lineage", "policy", "rate_rule"),
    }
    result = populated.run_command("forget", SUBJECT, "--all-scopes", "--json")
    assert (result.json["facts"], result.json["drafts"]) == (4, 14)
    assert "still names it" in result.stderr
    assert not find_tables_containing(populated, "needle")
    assert not populated.execute_sql("select from batch")
    assert not populated.execute_sql("select tablename, attname from pg_stats where pg_stats::text ilike '%needle%'")


def test_erasure_preserves_chain_counts_and_other_facts(populated):
    head = get_current_head(populated.connect("auditor"))
    erase_subject(populated.connect("admin"), SUBJECT, all_scopes=True)
    assert not get_findings(populated, head)
    assert verify_incrementally(populated.connect("promoter")).passed
    assert are_draft_counts_consistent(populated)
    assert len(populated.get_decisions(reason_code="DROP_ERASED")) == 3
    assert [row["detail"]["why"] for row in populated.get_decisions(kind="erasure")] == ["forget"]
    assert populated.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert populated.get_facts() == {"user:2": "pro", "user:needl": "Oslo", "user:3": "Rome"}
    assert not populated.run_command("review", "list", "--json").rows
    for command in ("facts", "drafts", "decisions", "quarantine", "report"):
        populated.run_command(command)


def test_alias_supports_facts_until_revoked(populated):
    admin = populated.connect("admin")
    erase_subject(admin, SUBJECT, all_scopes=True)
    (alias,) = {
        row["parent_id"]
        for row in populated.execute_sql("select * from lineage where source_id in ('email:1', 'summary:1')")
    }
    assert alias.startswith("user:erased-")
    assert sources.link_source(admin, "site:b", "site:owner").demoted == 0
    assert sources.revoke_source(admin, alias).demoted == 1
    assert not get_findings(populated)


def test_revocation_transfers_to_the_alias(populated):
    sources.revoke_source(admin := populated.connect("admin"), SUBJECT)
    erase_subject(admin, SUBJECT, all_scopes=True)
    assert not find_tables_containing(populated, "needle")
    assert len(populated.execute_sql("select from blocked_source where reason = 'revoked'")) == 1
    assert not get_findings(populated)


def test_claims_about_or_from_erased_subject_are_refused_and_not_stored(populated):
    erase_subject(populated.connect("admin"), SUBJECT, all_scopes=True)
    later_claims = [
        make_claim(SUBJECT, "city", "x"),
        make_claim("user:2", "city", "x", SUBJECT),
        make_claim("user:2", "city", "x", "email:1"),
    ]
    populated.record_claims([*later_claims, make_claim("user:2", "city", "x", "email:2", parents=SUBJECT)], refused=4)
    populated.record_claims([make_claim(SUBJECT, "city", "x")], owner="app", refused=1)
    assert not find_tables_containing(populated, "needle")


def test_repeated_and_overlapping_erasures_verify(populated):
    for subject in (SUBJECT, "user:3", SUBJECT, "site:b", "user:unknown"):
        populated.run_command("forget", subject, "--all-scopes")
        assert not get_findings(populated)
    assert len(populated.get_decisions(kind="erasure")) == 4


FORGED_ERASURE = """
    insert into ledger (ledger_id, kind, actor, subject, detail) overriding system value
    select 9999, 'erasure', 'admin:x', '', jsonb_build_object('rows', jsonb_build_object(
        ledger_id, encode(sha256(convert_to(ledger::text, 'utf8')), 'hex')
    )) from ledger where ledger_id = {}"""


def test_forged_erasure_does_not_hide_an_edit(populated):
    ledger_id = find_ledger_id(populated, "subject = 'user:2'")
    tamper_with(
        populated,
        f"update ledger set observed_value = 'x', detail = '{{\"erased_by\": 9999}}' where ledger_id = {ledger_id}",
    )
    populated.execute_sql(FORGED_ERASURE.format(ledger_id))
    assert get_findings(populated)[0].ledger_id == ledger_id


@pytest.mark.parametrize(
    "edit",
    [
        "update ledger set actor = 'x' where ledger_id = {erased}",
        "update ledger set asserted_value = 'x' where ledger_id = {aliased}",
        "delete from ledger where ledger_id = {erased};"
        "insert into ledger overriding system value select * from before where ledger_id = {erased}",
        "update ledger set (subject, scope, source_id, asserted_value, observed_value, previous_value, detail) = ("
        "select '', null, null, null, null, null, detail from ledger where ledger_id = {erased}"
        ") where ledger_id = {other}",
    ],
    ids=["erased row edited", "aliased row edited", "erasure undone", "row blanked without an erasure"],
)
def test_erased_rows_stay_tamper_evident(populated, edit):
    rows = {"erased": f"subject = '{SUBJECT}'", "aliased": "subject = 'user:2'", "other": "asserted_value = 'Rome'"}
    ids = {name: find_ledger_id(populated, condition) for name, condition in rows.items()}
    populated.execute_sql(f"create table before as select {', '.join(COLUMNS)} from ledger")
    erase_subject(populated.connect("admin"), SUBJECT, all_scopes=True)
    tamper_with(populated, edit.format(**ids))
    assert get_findings(populated)[0].ledger_id == int(edit.format(**ids).split()[-1])


def test_erasures_are_replayed_after_a_restore(populated, template, cluster, tmp_path, store):
    for subject in (SUBJECT, "user:later"):
        populated.run_command("forget", subject, "--all-scopes")
    (file := tmp_path / "erasures.jsonl").write_text(populated.run_command("forget", "--export").stdout)
    assert "user" not in file.read_text()
    with clone_store(template, cluster, tmp_path / "restored") as restored:
        assert restored.run_command("forget", "--replay", file, "--json").json == {"erasures": 2, "new": 2, "found": 1}
        assert restored.run_command("forget", "--replay", file, "--json").json["new"] == 0
        assert not find_tables_containing(restored, "needle")
        restored.record_claims([make_claim("user:later", "city", "x")], refused=1)
        assert not get_findings(restored)
    store.apply_policy(FIELDS)
    store.execute_sql("update secondsource_secrets.erasure_key set inner_pad = outer_pad")
    assert "another store" in store.run_command("forget", "--replay", file, status=2).stderr


@pytest.mark.parametrize("arguments", [[], ["42"], ["erased:subject"], ["user:1", "--export"], ["--replay", __file__]])
def test_invalid_arguments_erase_nothing(template, arguments):
    template.run_command("forget", *arguments, status=2)
    assert not template.execute_sql("select from erased_subject")


def test_large_erasure_writes_one_ledger_row_per_thousand_rows(store):
    store.apply_policy(FIELDS)
    store.run_pipeline(
        [
            claim
            for n in range(2500)
            for claim in make_quorum_claims(f"user:{n}", "city", "Oslo", by=[SUBJECT, "site:b"])
        ]
    )
    assert erase_subject(store.connect("admin"), SUBJECT).renamed == 2500
    assert [row["detail"]["part"] for row in store.get_decisions(kind="erasure")] == [1, 2, 3]
    assert not find_tables_containing(store, "needle")
    assert not get_findings(store)
    assert all(
        verify_incrementally(store.connect("promoter"), advance_checkpoint=True, row_limit=1000).passed
        for _ in range(8)
    )


class TestRetention:
    @pytest.fixture
    def set_retention(self, store):
        def set_retention(period):
            retained_fields = {
                "city": make_corroborate_field(retain_for=period),
                "note": make_authoritative_field("app", retain_for=period),
            }
            store.apply_policy({"team": make_corroborate_field()} | retained_fields)

        return set_retention

    def backdate_rows(self, store, interval="2 days"):
        """Move every draft, fact and ledger row `interval` into the past."""
        # Drafts are resealed only by a transaction that records an erasure or a correction.
        store.execute_sql(f"""
            set secondsource.erasing = on;
            update memory_draft set accepted_at = accepted_at - interval '{interval}';
            insert into ledger (kind, actor, subject) values ('erasure', 'admin:test', '')""")
        assignments = ", ".join(f"{name} = {name} - interval '{interval}'" for name in ("accepted_at", "decided_at"))
        tamper_with(store, f"update ledger set {assignments}")
        assignments = ", ".join(f"{name} = {name} - interval '{interval}'" for name in ("accepted_at", "verified_at"))
        store.execute_sql(f"update memory_readonly set {assignments}")
        reseal_chain(store)

    def test_key_is_erased_when_its_last_draft_or_write_is_overdue(self, store, set_retention):
        set_retention("1d")
        store.run_pipeline(
            [
                *make_quorum_claims("user:1", "city", "Needle1"),
                *make_quorum_claims("user:1", "city", "Renewed", scope="acme"),
                *make_quorum_claims("user:1", "team", "Kept"),
                make_claim("user:2", "city", "Needle2"),
            ]
        )
        store.record_claims([make_claim("user:1", "note", "Needle3"), make_claim("user:2", "note", "Old")], owner="app")
        promoter = store.connect("promoter")
        assert erase_expired_keys(promoter) == 0
        self.backdate_rows(store)
        store.record_claims([make_claim("user:1", "city", "Other", scope="acme")])
        store.record_claims([make_claim("user:2", "note", "New")], owner="app")

        assert erase_expired_keys(promoter) == 3
        assert not find_tables_containing(store, "needle")
        assert {row["value"] for row in store.execute_sql("select value from memory_readonly")} == {
            "Renewed",
            "Kept",
            "New",
        }
        assert are_draft_counts_consistent(store)
        assert not get_findings(store)
        assert erase_expired_keys(promoter) == 0

        store.run_pipeline(make_quorum_claims("user:1", "city", "Again"))
        assert store.get_facts("city", "") == {"user:1": "Again"}
        assert not get_findings(store)

    def test_renewed_key_is_erased_later_even_if_its_field_is_removed(self, store, set_retention):
        set_retention("3d")
        store.run_pipeline(
            make_quorum_claims("user:1", "city", "Needle1") + make_quorum_claims("user:2", "city", "Needle2")
        )
        self.backdate_rows(store)
        store.run_pipeline([make_claim("user:1", "city", "Needle3")])
        self.backdate_rows(store)
        assert erase_expired_keys(store.connect("promoter")) == 1
        store.apply_policy({"team": make_corroborate_field()})
        self.backdate_rows(store)
        assert erase_expired_keys(store.connect("promoter")) == 1
        assert not find_tables_containing(store, "needle")

    def test_promoter_cannot_erase_other_rows(self, store, set_retention):
        set_retention("1d")
        store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            store.execute_sql("set secondsource.erasing = on; update ledger set subject = ''", role="promoter")
        assert erase_expired_keys(store.connect("promoter")) == 0

    def test_run_erases_overdue_keys(self, store, set_retention):
        set_retention("1d")
        store.run_pipeline(make_quorum_claims("user:1", "city", "Needle1"))
        self.backdate_rows(store)
        store.run_command("run")
        assert not find_tables_containing(store, "needle")


def test_erasure_reads_a_bounded_number_of_rows(store):
    store.apply_policy({"city": make_corroborate_field(retain_for="1d")})
    store.run_pipeline(
        [
            claim
            for n in range(5000)
            for claim in make_quorum_claims(f"user:{n}", "city", "Oslo", by=[f"user:{n}", "site:b"])
        ]
    )
    admin = store.connect("admin")
    # Autovacuum may analyze the tables at any time, so the test does it first.
    admin.execute("vacuum analyze memory_draft, lineage")
    rows_query = "select relname, seq_tup_read + coalesce(idx_tup_fetch, 0) from pg_stat_xact_user_tables"
    scans_query = "select relname, seq_tup_read from pg_stat_xact_user_tables"
    with admin.transaction():
        rows_before, scans_before = (
            Counter(dict(admin.execute(query).fetchall())) for query in (rows_query, scans_query)
        )
        erase_expired_keys(admin)
        assert erase_subject(admin, "user:7").drafts == 2
        rows_read_by_table = Counter(dict(admin.execute(rows_query).fetchall())) - rows_before
        scans_by_table = Counter(dict(admin.execute(scans_query).fetchall())) - scans_before
    assert 0 < rows_read_by_table["ledger"] < 50 and rows_read_by_table["memory_readonly"] < 50
    # Six lookups by source, each of two BRIN ranges out of four.
    assert rows_read_by_table["memory_draft"] < 6 * 5000
    # `refresh_statistics` scans a table up to its first live row.
    assert scans_by_table["memory_draft"] < 50 and scans_by_table["lineage"] < 50
