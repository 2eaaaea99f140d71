"""`forget` in one scope, in every scope, and of a whole tenant."""

import json
import re
from dataclasses import astuple

import pytest

from secondsource import Claim, Receipt, Writer
from secondsource.admin import sources
from secondsource.admin.erasure import erase_subject
from support import make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, make_conflicting_claims
from support.released_store import dump_rows
from support.tampering import clone_store, find_tables_containing, get_findings

SUBJECT = "user:42"
FIELDS = {"city": make_corroborate_field(), "name": make_corroborate_field(self_attested=True)}


def make_tenant_claims(scope):
    return [
        *make_quorum_claims(SUBJECT, "city", f"{scope}ville", scope=scope),
        make_claim(SUBJECT, "name", f"{scope}son", "chat:1", parents=SUBJECT, scope=scope),
        make_claim("user:7", "city", "Oslo", SUBJECT, claim_id=f"{scope}-direct", scope=scope),
        make_claim("user:7", "city", "Oslo", "site:b", claim_id=f"{scope}-unrelated", scope=scope),
        make_claim("user:8", "city", "Lima", "summary:1", parents="chat:1", claim_id=f"{scope}-derived", scope=scope),
    ]


@pytest.fixture(scope="module")
def template(new_store):
    with new_store() as store:
        store.apply_policy(FIELDS, sources={"rate_limits": {"user": "100/day"}})
        store.run_pipeline(make_tenant_claims("acme") + make_tenant_claims("globex"))
        yield store


@pytest.fixture
def tenants(template, cluster, tmp_path):
    with clone_store(template, cluster, tmp_path) as store:
        yield store


def get_scope_rows(store, scope):
    rows = dump_rows(store.home.get_url("admin"))
    return {table: sorted(json.dumps(row) for row in rows[table] if row.get("scope") == scope) for table in rows}


def get_claim_ids(store):
    return {
        row["claim_id"] for row in store.execute_sql("select claim_id from memory_draft where claim_id is not null")
    }


def test_subject_in_several_scopes_is_refused(tenants):
    for options in ([], ["--plan"]):
        assert '("acme", "globex")' in tenants.run_command("forget", SUBJECT, *options, status=1).stderr
    assert not tenants.execute_sql("select from erased_subject")


def test_erasure_in_one_scope_changes_no_other(tenants):
    other_rows, counter_count = (
        get_scope_rows(tenants, "globex"),
        len(tenants.execute_sql("select from rate_limit_counter")),
    )
    result = tenants.run_command("forget", " User: 42", "--scope", " acme", "--json").json
    assert (result["facts"], result["drafts"], result["renamed"], result["scope"]) == (2, 3, 1, "acme")

    assert get_scope_rows(tenants, "globex") == other_rows
    assert SUBJECT not in str(get_scope_rows(tenants, "acme"))
    assert not find_tables_containing(tenants, "acmeville") | find_tables_containing(tenants, "acmeson")
    assert get_claim_ids(tenants) == {"acme-unrelated", "globex-direct", "globex-unrelated", "globex-derived"}
    assert len(tenants.execute_sql("select from rate_limit_counter")) == counter_count - 1
    assert tenants.get_facts("city", "acme") == {"user:7": "Oslo"}
    assert not get_findings(tenants)


def test_later_claims_are_refused_in_that_scope_alone(tenants):
    tenants.run_command("forget", SUBJECT, "--scope", "acme")
    for scope, refused_count in {"acme": 4, "globex": 0, "": 0}.items():
        claims = [
            make_claim(SUBJECT, "city", "Bern", "site:a"),
            make_claim("user:9", "city", "Bern", SUBJECT),
            make_claim("user:9", "city", "Bern", "chat:2", parents=SUBJECT),
            make_claim("user:9", "city", "Bern", "chat:1", parents="site:c"),
        ]
        tenants.record_claims([row | {"scope": scope} for row in claims], refused=refused_count)


def test_only_scope_that_holds_the_subject_is_inferred(tenants):
    tenants.run_pipeline(make_quorum_claims("user:9", "city", "Bern", scope="acme"))
    assert 'Erased in the scope "acme"' in tenants.run_command("forget", "user:9").stdout
    assert "already erased" in tenants.run_command("forget", "user:9").stdout
    tenants.record_claims(
        [make_claim("user:9", "city", "Bern", "site:a", scope=scope) for scope in ("acme", "globex")], refused=1
    )


def test_all_scopes_erases_and_refuses_everywhere(tenants):
    assert tenants.run_command("forget", SUBJECT, "--all-scopes", "--json").json["facts"] == 4
    assert not find_tables_containing(tenants, SUBJECT)
    assert get_claim_ids(tenants) == {"acme-unrelated", "globex-unrelated"}
    tenants.record_claims([make_claim(SUBJECT, "city", "Bern", "site:a", scope="initech")], refused=1)
    assert not get_findings(tenants)


def test_unscoped_lineage_stays_and_makes_no_false_quorum(tenants):
    sources.link_source(tenants.connect("admin"), "email:1", SUBJECT)
    tenants.record_claims(make_quorum_claims("user:9", "city", "Bern", by=(SUBJECT, "email:1"), scope="acme"))
    tenants.run_command("forget", SUBJECT, "--scope", "acme")
    tenants.run_pipeline()
    assert "user:9" not in tenants.get_facts("city", "acme")
    tenants.record_claims(
        [make_claim("user:9", "city", "Bern", "email:1", scope=scope) for scope in ("acme", "globex")], refused=1
    )
    assert not get_findings(tenants)


@pytest.mark.parametrize("subject", [SUBJECT, "ticket:1"])
@pytest.mark.parametrize("source_id", ["email:2", "summary:2"])
def test_later_unscoped_edge_does_not_bypass_a_scoped_erasure(tenants, subject, source_id):
    erase_subject(tenants.connect("admin"), subject, scope="acme")
    with Writer(tenants.home.get_url("writer")) as writer:
        assert writer.record_source(subject, "site:a") and writer.record_source("email:2", subject)
        assert writer.record_source("summary:2", "email:2")
        claims = [Claim("user:9", "city", "Bern", source_id, scope=scope) for scope in ("acme", "globex")]
        single_receipts = [writer.record_claim(*astuple(claim)[:4], scope=claim.scope) for claim in claims]
        assert single_receipts == writer.record_claims(claims)
    assert single_receipts == [Receipt(False, "the source, or one that it came from, has been erased"), Receipt(True)]


def test_unscoped_revocation_stays_and_covers_the_alias(tenants):
    sources.revoke_source(tenants.connect("admin"), SUBJECT)
    tenants.run_command("forget", SUBJECT, "--scope", "acme")
    revoked = tenants.execute_sql("select source_id, scope from blocked_source where reason = 'revoked' order by scope")
    assert [(re.sub("-.*", "", row["source_id"]), row["scope"]) for row in revoked] == [
        (SUBJECT, ""),
        ("user:erased", "acme"),
    ]
    assert not get_findings(tenants)


def test_erasure_of_unscoped_claims_keeps_an_unscoped_revocation(tenants):
    tenants.run_pipeline([make_claim("user:9", "city", "Oslo", SUBJECT)])
    sources.revoke_source(tenants.connect("admin"), SUBJECT)
    tenants.run_command("forget", SUBJECT, "--scope", "")
    revoked = tenants.execute_sql("select source_id, scope from blocked_source where reason = 'revoked' order by 1")
    assert [(re.sub("-.*", "", row["source_id"]), row["scope"]) for row in revoked] == [
        (SUBJECT, ""),
        ("user:erased", ""),
    ]
    assert not get_findings(tenants)


def test_all_subjects_erases_a_tenant(tenants):
    tenants.run_command("sources", "revoke", "site:spam", "--scope", "acme")
    tenants.run_command("sources", "link", "page:1", "site:a", "--scope", "acme")
    tenants.record_claims([make_claim("user:9", "city", "Bern", "site:a", scope="acme")])
    tenants.execute_sql("analyze")
    other_rows = get_scope_rows(tenants, "globex")
    assert tenants.run_command("forget", "--scope", "acme", "--all-subjects", "--json").json["facts"] == 3
    assert not find_tables_containing(tenants, "acme")
    assert not tenants.execute_sql("select tablename from pg_stats where pg_stats::text like '%acme%'")
    assert get_scope_rows(tenants, "globex") == other_rows
    tenants.record_claims(
        [make_claim("user:new", "city", "Bern", "site:a", scope=scope) for scope in ("acme", "globex")], refused=1
    )
    assert not get_findings(tenants)


def test_erased_tenant_name_remains_only_in_credentials_bound_to_it(tenants):
    tenants.run_command("review", "token", "issue", "dana", "--scope", "acme")
    tenants.run_command("url", "writer", "--scope", "acme")
    tenants.run_command("forget", "--scope", "acme", "--all-subjects")
    assert find_tables_containing(tenants, "acme") == {"login_scope", "reviewer_token", "ledger"}
    assert tenants.execute_sql("select kind from ledger where ledger::text like '%acme%'") == [{"kind": "token_issued"}]
    assert not get_findings(tenants)


@pytest.mark.parametrize(
    "arguments", [[SUBJECT, "--scope", "acme"], [SUBJECT, "--all-scopes"], ["--scope", "acme", "--all-subjects"]]
)
def test_plan_gives_the_counts_and_changes_nothing(tenants, arguments):
    rows = dump_rows(tenants.home.get_url("admin"))
    plan = tenants.run_command("forget", *arguments, "--plan", "--json").json
    assert dump_rows(tenants.home.get_url("admin")) == rows
    assert tenants.run_command("forget", *arguments, "--json").json == plan | {"plan": False}


def test_values_and_notes_that_hold_the_name_are_listed(tenants):
    tenants.run_pipeline(
        [
            make_claim("user:1", "name", "Friend of USER:42.", "site:a", scope="acme"),
            make_claim("user:2", "name", "Friend of user:421", "site:a", scope="acme"),
            make_claim("user:3", "name", "Friend of user:42", "site:a", scope="globex"),
            *make_conflicting_claims("user:4", scope="acme"),
        ]
    )
    approve_case(tenants, get_case_id(tenants, "user:4"), "--value", "Oslo", "--note", "Asked user:42")
    assert "user:4 " in tenants.run_command("forget", SUBJECT, "--scope", "acme", "--plan").stdout
    mentions = tenants.run_command("forget", SUBJECT, "--scope", "acme", "--json").json["mentions"]
    assert [(row["subject"], row["found_in"]) for row in mentions] == [("user:1", "value"), ("user:4", "note")]
    assert tenants.run_command("forget", "user:(a+b[\\", "--json").json["mentions"] == []


def test_export_and_replay_carry_the_scope(tenants, template, cluster, tmp_path):
    for arguments in (
        [SUBJECT, "--scope", "acme"],
        ["user:7", "--scope", "initech"],
        ["--scope", "globex", "--all-subjects"],
    ):
        tenants.run_command("forget", *arguments)
    (export_file := tmp_path / "erasures.jsonl").write_text(tenants.run_command("forget", "--export").stdout)
    assert not re.search("user|acme|globex", export_file.read_text())
    with clone_store(template, cluster, tmp_path / "restored") as restored:
        assert restored.run_command("forget", "--replay", export_file, "--json").json == {
            "erasures": 3,
            "new": 3,
            "found": 2,
        }
        assert restored.execute_sql("select subject, scope from memory_readonly") == [
            {"subject": "user:7", "scope": "acme"}
        ]
        restored.record_claims(
            [make_claim("user:7", "city", "Bern", "site:a", scope=scope) for scope in ("initech", "acme")], refused=1
        )
        assert not get_findings(restored)


def test_erasures_saved_beside_the_heads_are_replayed(tenants, template, cluster, tmp_path):
    heads_directory = tmp_path / "heads"
    tenants.apply_policy(FIELDS, audit={"heads_to": str(heads_directory)})
    heads_directory.write_text("not a directory")
    assert "not saved beside the heads" in tenants.run_command("forget", SUBJECT, "--scope", "acme").stderr
    heads_directory.unlink()
    tenants.run_command("forget", "--scope", "globex", "--all-subjects")
    with clone_store(template, cluster, tmp_path / "restored") as restored:
        result = restored.run_command("forget", "--replay", heads_directory, "--json").json
        assert result == {"erasures": 2, "new": 2, "found": 2}
        assert restored.get_facts() == {"user:7": "Oslo"}
    tenants.run_command("audit", "verify")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--all-subjects"],
        ["--all-subjects", "--scope", " "],
        ["--all-subjects", "--all-scopes"],
        [SUBJECT, "--all-subjects", "--scope", "acme"],
        [SUBJECT, "--scope", "acme", "--all-scopes"],
        ["--scope", "acme"],
        ["--export", "--scope", "acme"],
    ],
)
def test_invalid_options_erase_nothing(template, arguments):
    template.run_command("forget", *arguments, status=2)
    assert not template.execute_sql("select from erased_subject")


def test_rows_read_grow_linearly_with_a_subjects_scopes(store):
    store.apply_policy({"city": make_corroborate_field()})
    admin = store.connect("admin")

    def count_rows_read(subject, scope_count):
        store.run_pipeline(
            [row for n in range(scope_count) for row in make_quorum_claims(subject, "city", "Oslo", scope=f"tenant{n}")]
        )
        query = "select sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) from pg_stat_xact_user_tables"
        with admin.transaction():
            ((rows_before,),) = admin.execute(query)
            assert erase_subject(admin, subject, all_scopes=True).facts == scope_count
            return admin.execute(query).fetchone()[0] - rows_before

    assert count_rows_read("user:1", 100) * 15 > count_rows_read("user:2", 1000)


def test_unscoped_record_source_does_not_store_a_name_that_a_tenant_erased(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.record_claims([make_claim("user:bob", "city", "Oslo", "site:a", scope="acme")])
    erase_subject(store.connect("admin"), "user:bob", scope="acme")
    with Writer(store.home.get_url("writer")) as writer:
        assert writer.record_source("email:1", "user:bob") and writer.record_source("user:bob", "account:1")
        assert not find_tables_containing(store, "user:bob")
        assert not writer.record_claim("user:9", "city", "Bern", "email:1", scope="acme")
    claims = make_quorum_claims("user:9", "city", "Bern", by=("email:1", "user:bob"), scope="globex")
    assert store.run_pipeline(claims) == {}
    assert not get_findings(store)


def test_alias_stays_dependent_on_case_variants(store):
    store.apply_policy({"city": make_corroborate_field()})
    erased_names = ["user:Bob", "user:BOB", "user:ΟΔΟΣ"]
    store.run_pipeline(
        make_quorum_claims("user:1", "city", "Oslo", by=erased_names[:2])
        + [make_claim(subject, "city", "Oslo", "user:Bob") for subject in ("user:2", "user:3")]
        + [make_claim("user:4", "city", "Oslo", "user:ΟΔΟΣ")]
    )
    for name in erased_names:
        erase_subject(store.connect("admin"), name)
    store.run_pipeline(
        [
            make_claim("user:1", "city", "Rome", "site:a"),
            make_claim("user:2", "city", "Oslo", "chat:1", parents="user:bob"),
            make_claim("user:3", "city", "Oslo", "user:eve"),
            make_claim("user:4", "city", "Oslo", "user:οδος"),
        ]
    )
    assert store.get_facts() == {"user:3": "Oslo"}
    query = "select from match_aliases(array(select source_id from memory_draft))"
    assert store.execute_sql(query, role="promoter") and not store.execute_sql(query, role="auditor")
