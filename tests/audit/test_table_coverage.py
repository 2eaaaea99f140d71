"""Every table is covered or exempt, and an edit to a covered table is reported."""

import re
from contextlib import contextmanager

import pytest

from secondsource.audit.coverage import COVERED_TABLES, EXEMPT_TABLES
from secondsource.audit.incremental import verify_incrementally
from secondsource.rules.incidents import IncidentKind
from secondsource.store.repositories.incidents import end_incidents, open_incident
from secondsource.store.repositories.input_seals import seal_new_inputs
from secondsource.store.row_formats import SEALED_TABLES, list_ledger_versions
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id
from support.tampering import clone_store, find_ledger_id, get_findings, tamper_with

# test_verify.py edits these.
CHAIN_TABLES = {"ledger", "ledger_seal", "ledger_link", "policy"}
OPEN_CASE = "subject = 'user:open'"
OPEN_CASE_ID = f"(select case_id from review_case where {OPEN_CASE})"
OSLO = "subject = 'user:moved' and value = 'Oslo'"
PENDING_DRAFT = "(select draft_id from memory_draft where subject = 'user:waiting')"

# A value for each generated column of the ledger that differs from its value in a row with no `detail`.
FORGED_GENERATED_VALUES = {
    **dict.fromkeys(["is_due", "is_retraction", "ends_value", "is_leader", "is_unsupported"], "true"),
    **dict.fromkeys(["cited_case_id", "model_version", "withdrawn_version", "sampling_probability", "queue_rank"], "1"),
    "lifted_ids": "'{1}'",
    "precise_value": "'1.0'",
    "claimed_subject": "'user:1'",
    "extractor": "'forged'",
}

# Each statement, and text that a finding must contain.
EDITS = {
    "delete from tombstone": "tombstone that was deleted",
    f"update tombstone set value = 'Lima' where {OSLO}": "tombstone that was deleted or changed",
    f"update tombstone set dated = '2001-01-01' where {OSLO}": "tombstone that was deleted or changed",
    f"update tombstone set scope = 'acme' where {OSLO}": "tombstone that it did not leave",
    "insert into tombstone select * from tombstone": "more than once",
    """insert into tombstone select subject, field, scope, asserted_value, tombstone_at, ledger_id from ledger
       where subject = 'user:returned' and asserted_value = 'Oslo' and kind = 'demotion'""": "was lifted",
    """insert into tombstone select subject, field, scope, asserted_value, tombstone_at, ledger_id from ledger
       where subject = 'user:3' and kind = 'demotion'""": "was lifted",
    f"delete from memory_quarantine where {OSLO}": "quarantine row that was deleted",
    f"update memory_quarantine set value = 'Lima' where {OSLO}": "quarantine row that was changed",
    f"update memory_quarantine set reason_code = 'DROP_INVALID' where {OSLO}": "quarantine row that was changed",
    f"update memory_quarantine set basis = 'PROMOTE_REVIEWED' where {OSLO}": "quarantine row that was changed",
    f"update memory_quarantine set verified_at = now() where {OSLO}": "quarantine row that was changed",
    f"update memory_quarantine set released_at = now() where {OSLO}": "no later row released it",
    "update memory_quarantine set released_at = null where subject = 'user:3'": "release was undone",
    f"update memory_quarantine set subject = 'user:x' where {OSLO}": "did not write",
    "update memory_readonly set last_read_at = 'infinity'": "last_read_at",
    """insert into pending_read (cause, started_at, subject, field, scope)
       values ('kept', 'infinity', 'user:1', 'plan', '')""": "starts in the future",
    "delete from lineage where source_id = 'email:1'": "rows of lineage",
    "delete from lineage where source_id = 'email:linked'": "rows of lineage",
    "update memory_readonly set precise_value = 'x'": "precise_value",
    """insert into pending_read (cause, started_at, subject, field, scope, value)
       values ('restoration', now(), 'user:moved', 'city', '', 'Oslo')""": "no verdict behind it",
    "update pending_read set cause = 'recheck', draft_id = 1, scope = 'acme'": "no verdict behind it",
    "delete from lineage": "rows of lineage",
    "update lineage set parent_id = 'user:other' where source_id = 'email:1'": "rows of lineage",
    "update lineage set scope = 'acme'": "rows of lineage",
    "insert into lineage (source_id, parent_id) values ('email:2', 'user:other')": "of lineage was inserted",
    "insert into lineage (source_id, parent_id, edge_id) values ('email:2', 'user:1', -5)": "Row -5 of lineage",
    f"update memory_draft set value = 'Lima' where draft_id = {PENDING_DRAFT}": "rows of memory_draft",
    f"update memory_draft set source_id = 'site:x' where draft_id = {PENDING_DRAFT}": "rows of memory_draft",
    "update memory_draft set observed_at = '2001-01-01'": "rows of memory_draft",
    "update memory_draft set source_id = 'site:x' where subject = 'user:1'": "draft that was changed",
    "delete from memory_draft where subject = 'user:1'": "draft that was deleted",
    "delete from memory_draft where subject = 'user:queued'": "is pending, and was deleted",
    """insert into memory_draft (accepted_at, root_hash, subject, field, scope, value, source_id)
       values (now(), 0, 'user:waiting', 'city', '', 'Bern', 'site:x')""": "of memory_draft was inserted",
    "delete from subject_alias": "merge that was deleted",
    "update subject_alias set subject = 'user:1'": "merge that was deleted or changed",
    "insert into subject_alias values ('user:x', '', 'user:1', 'user:1')": "no merge behind it",
    "delete from input_salt": "rows of memory_draft",
    "delete from unsealed_input": "of memory_draft was inserted",
    "delete from queue": "missing from the queue",
    "update queue set field = 'other'": "under another key",
    "delete from draft_awaiting_quorum": "missing from the queue",
    "update draft_awaiting_quorum set scope = 'acme'": "under another key",
    "insert into batch (job, shards, size, draft_ids) values ('promote', '{}', 1, '{2}');"
    "delete from memory_draft where draft_id = 2": "deleted",
    """insert into unapplied (shard, field, demotions, promotions, others)
       select 0, field, '{}', array[ledger_id], '{}' from memory_readonly""": "no promotion since",
    "delete from blocked_source where source_id = 'site:spam'": "no longer revoked",
    "update blocked_source set reason = 'erased' where source_id = 'site:spam'": "no longer revoked",
    "update blocked_source set scope = 'acme' where source_id = 'site:spam'": "no longer revoked",
    "insert into blocked_source (source_id, reason) values ('site:a', 'revoked')": "no revocation",
    "insert into blocked_source (source_id, reason) values ('site:a', 'erased')": "no revocation or erasure",
    "delete from blocked_source where source_id = 'erased:subject'": "every erased parent",
    "delete from erased_subject": "missing from erased_subject",
    "update erased_subject set scope_digest = sha256('x')": "missing from erased_subject",
    "insert into erased_subject (digest) values (sha256('x'))": "no erasure behind it",
    f"delete from review_case where {OPEN_CASE}": "case that was deleted",
    f"update review_case set closed_at = now() where {OPEN_CASE}": "no later row closed it",
    f"update review_case set candidates = '{{Lima}}' where {OPEN_CASE}": "candidates",
    f"update review_case set high_impact = false where {OPEN_CASE}": "high_impact",
    f"update review_case set reason_code = 'NEEDS_REVIEW_SPOT_CHECK' where {OPEN_CASE}": "reason code",
    f"update review_case set scope = 'acme' where {OPEN_CASE}": "did not open or join",
    "update review_case set closed_at = null where subject = 'user:2'": "open again",
    """insert into review_case (subject, field, reason_code, candidates)
       values ('user:1', 'iban', 'NEEDS_REVIEW_HIGH_IMPACT', '{x}')""": "has no ledger row",
    "update review_case set kind = 'outage' where kind = 'erased'": "kind of case",
    "update review_case set kind = 'reverted_export' where kind = 'hold'": "kind of case",
    """update review_case set kind = 'outage', reason_code = 'NEEDS_REVIEW_CHECKER_ERROR'
       where kind = 'hold'""": "system, kind or reason code",
    "update review_case set kind = 'erased', field = 'plan' where kind = 'hold'": "system, kind or reason code",
    f"update review_case set kind = 'erased', subject = '' where {OPEN_CASE}": "case that was deleted",
    "delete from case_row": "no longer lists it",
    f"insert into case_row values ({OPEN_CASE_ID}, 1)": "did not open or join",
    "update case_resolution set reviewer = 'other'": "resolution",
    "delete from ruling": "ruling that was deleted",
    "update ruling set same = not same": "ruling that was deleted or changed",
    "insert into ruling values ('user:1', 'plan', '', 'a', 'b', true)": "no review behind it",
    f"""insert into held_fact (case_id, subject, field, scope, value, read_time, reason_code)
        values ({OPEN_CASE_ID}, 'user:1', 'plan', '', 'pro', now(), 'DROP_CONTRADICTED')""": "held fact",
    "update field set owners = '{intruder}' where name = 'city'": "table field",
    "update field set high_impact = false": "table field",
    "update field set route = 'corroborate'": "table field",
    """update field set definition = definition || '{"self_attested": true}'""": "table field",
    "delete from field where name = 'plan'": "table field",
    "insert into root_kind values ('email')": "table root_kind",
    "delete from root_kind where kind = 'site'": "table root_kind",
    "update rate_rule set allowed = allowed + 1": "table rate_rule",
    "insert into rate_rule values ('site:a', null, null)": "table rate_rule",
    "update owner_login set owner = 'other'": "table owner_login",
    "insert into owner_login values ('intruder', 'app')": "table owner_login",
    "delete from owner_login": "table owner_login",
    "update reviewer_token set revoked_at = null": "token",
    "update reviewer_token set digest = sha256(digest)": "token",
    "insert into reviewer_token (reviewer, digest, read_only) values ('intruder', sha256('x'), false)": "token",
    "update acknowledgement set check_name = 'ledger_intact'": "acknowledgement",
    "update acknowledgement set until = 'infinity'": "acknowledgement",
    "update trust_model set document = '{}'": "rows of trust_model",
    "update trust_example set failed = not failed": "rows of trust_example",
    "update trust_vote set is_right = not is_right": "rows of trust_vote",
    "update trust_vote set value_hash = null": "rows of trust_vote",
    "update trust_field set max_false_rate = 0.4": "max_false_rate",
    "create policy hide on tombstone using (false); alter table tombstone enable row level security": "hides",
}
POLICY = {
    "plan": make_check_field(),
    "city": make_corroborate_field(owners=["app"]),
    "iban": make_corroborate_field(high_impact=True),
    "employer": make_corroborate_field(owners=["app"], max_false_rate=0.05),
}


@pytest.fixture(scope="module")
def populated_store(new_store):
    """A store with rows in every covered table that can hold any between two runs."""
    with new_store() as store:
        store.apply_policy(POLICY, sources={"rate_limits": {"site": "1000/hour"}})
        store.write_export(
            {1: {"plan": "pro"}, 2: {"plan": "enterprise plus"}, 3: {"plan": "pro"}}, as_of=get_time_ago(hours=1)
        )
        store.run_pipeline(
            [make_claim(f"user:{n}", "plan", plan) for n, plan in ((1, "pro"), (2, "enterprise-plus"), (3, "pro"))]
            + [make_claim("user:waiting", "city", "Bern", "email:1", parents="user:7")]
            + [make_claim("user:1", "employer", "Acme", "site:a")]
            + [
                row
                for subject in ("moved", "returned", "gone")
                for row in make_quorum_claims(f"user:{subject}", "city", "Oslo")
            ]
            + make_quorum_claims("user:open", "iban", "NO93")
            + make_quorum_claims("user:gone", "iban", "NO94")
        )
        approve_case(store, get_case_id(store, "user:2"))
        for subject, city in (("moved", "Rome"), ("returned", "Rome"), ("returned", "Oslo")):
            store.record_claims([make_claim(f"user:{subject}", "city", city)], owner="app")
        store.record_claims([make_claim("user:1", "employer", "Acme")], owner="app")
        store.write_export({1: {"plan": "pro"}, 2: {"plan": "enterprise plus"}, 3: {"plan": "free"}})
        store.reverify_facts(force=True)
        store.run_pipeline([make_claim("user:4", "plan", "pro")])
        store.run_command("requeue", "--since", "2020-01-01")
        with (promoter := store.connect("promoter")).transaction():
            open_incident(promoter, "billing", IncidentKind.HOLD, "plan")
            end_incidents(promoter, "billing", IncidentKind.HOLD, ["plan"])
        store.run_command("forget", "user:gone")
        store.run_command("subjects", "merge", "visitor:1", "user:merged")
        store.run_command("sources", "revoke", "site:spam")
        store.run_command("sources", "link", "email:linked", "user:7")
        store.run_command("review", "token", "issue", "dana")
        store.run_command("review", "token", "revoke", "dana")
        store.run_command(
            "health",
            "ack",
            "draft_growth",
            "--reason",
            "Known",
            "--until",
            get_time_ago(days=-2).date(),
            "--as",
            "dana",
        )
        store.record_claims([make_claim("user:queued", "city", "Bern", "site:a")])
        yield store


@pytest.fixture
def store(populated_store, cluster, tmp_path):
    with clone_store(populated_store, cluster, tmp_path) as copy:
        yield copy


class UncommittedConnection:
    """Lets `ledger_intact` see an uncommitted edit, as the promoter. It is much faster than copying the database."""

    def __init__(self, connection):
        self._connection = connection

    def __getattr__(self, name):
        return getattr(self._connection, name)

    def execute(self, statement, *arguments, **options):
        if isinstance(statement, str):
            statement = statement.replace("set transaction isolation level repeatable read, read only;", "")
        return self._connection.execute(statement, *arguments, **options)


@contextmanager
def edit_and_roll_back(store, statement):
    with store.home.connect("admin") as admin, admin.transaction(force_rollback=True):
        for table in SEALED_TABLES:
            admin.execute(f"alter table {table} disable trigger user")
        assert admin.execute(statement).rowcount, "the statement changed no row"
        yield UncommittedConnection(admin)


def list_finding_texts(store):
    """Return the findings of `audit verify`, after asserting that `ledger_intact` has the same."""
    finding_texts = list(map(str, get_findings(store)))
    assert finding_texts == list(map(str, verify_incrementally(store.connect("promoter")).findings))
    return finding_texts


def test_each_table_is_either_covered_or_exempt(populated_store):
    rows = populated_store.execute_sql(
        "select tablename from pg_tables where schemaname in ('secondsource', 'secondsource_secrets')"
    )
    assert COVERED_TABLES.keys() ^ EXEMPT_TABLES.keys() == {row["tablename"] for row in rows}, (
        "List each table once in secondsource/audit/coverage.py"
    )


def test_each_covered_table_has_an_edit():
    edited_tables = {re.search(r"(?:update|delete from|insert into| on) (\w+)", statement)[1] for statement in EDITS}
    assert edited_tables | CHAIN_TABLES == COVERED_TABLES.keys()


def test_row_formats_list_every_column(populated_store):
    formats = {name: {table.id_column}.union(*table.row_format) for name, table in SEALED_TABLES.items()}
    for table, expected_columns in (
        formats | {"ledger": {*list_ledger_versions()[-1], *FORGED_GENERATED_VALUES}}
    ).items():
        cursor = populated_store.connect("auditor").execute(f"select * from {table} limit 0")
        assert {column.name for column in cursor.description} == expected_columns, "Add a version in row_formats.py"


@pytest.mark.parametrize(("column", "value"), FORGED_GENERATED_VALUES.items())
def test_edit_to_generated_column_is_reported(populated_store, column, value):
    ledger_id = find_ledger_id(populated_store, "detail is null")
    with populated_store.home.connect("admin") as admin, admin.transaction(force_rollback=True):
        admin.execute(f"alter table ledger disable trigger user, alter {column} drop expression")
        admin.execute(f"update ledger set {column} = {value} where ledger_id = {ledger_id}")
        (finding,) = verify_incrementally(UncommittedConnection(admin)).findings
    assert (finding.ledger_id, finding.problem) == (
        ledger_id,
        "has a column that was changed, and differs from its detail",
    )


def test_unedited_store_has_no_findings(populated_store):
    assert list_finding_texts(populated_store) == []
    assert verify_incrementally(populated_store.connect("promoter")).is_complete


@pytest.mark.parametrize("statement", [statement for statement in EDITS if "row level" not in statement])
def test_edit_is_reported(populated_store, statement):
    with edit_and_roll_back(populated_store, statement) as connection:
        finding_texts = list(map(str, verify_incrementally(connection).findings))
    assert any(EDITS[statement] in finding_text for finding_text in finding_texts), finding_texts
    assert not re.search("user:|site:|Oslo|Lima", " ".join(finding_texts)), "a finding can reach an alert"


def test_verify_reports_the_same_findings_as_ledger_intact(store):
    tamper_with(store, "delete from ruling; delete from lineage; delete from erased_subject; delete from root_kind")
    assert len(list_finding_texts(store)) == 4
    assert "ruling" in store.run_command("audit", "verify", status=1).stdout


def test_scan_skips_a_gap_in_the_ids(store):
    tamper_with(store, "insert into lineage (source_id, parent_id, edge_id) values ('a:2', 'a:1', 9e18)")
    assert "of lineage was inserted" in get_findings(store)[0].problem
    promoter = store.connect("promoter")
    assert [verify_incrementally(promoter, advance_checkpoint=True).passed for _ in range(3)] == [True, False, False]


def test_row_level_security_on_a_derived_table_is_reported(store):
    store.execute_sql(next(statement for statement in EDITS if "row level" in statement))
    (finding_text,) = list_finding_texts(store)
    assert "tombstone" in finding_text and "hides" in finding_text


@pytest.mark.parametrize("table", ["lineage", "memory_draft"])
def test_later_seals_and_corrections_do_not_hide_an_edit(store, table):
    tamper_with(store, f"update {table} set source_id = 'email:2' where source_id = 'email:1'")
    store.run_pipeline([make_claim("user:9", "city", "Bern", "email:9", parents="user:9")])
    assert any(f"rows of {table}" in finding_text for finding_text in list_finding_texts(store))
    store.run_command("sources", "unlink", "email:linked", "user:7")
    store.run_command("forget", "user:moved")
    assert any(f"rows of {table}" in finding_text for finding_text in list_finding_texts(store))


def test_edit_with_triggers_enabled_is_not_resealed(store):
    store.execute_sql("delete from lineage where source_id = 'email:1'")
    store.run_command("sources", "unlink", "email:linked", "user:7")
    (finding_text,) = list_finding_texts(store)
    assert "rows of lineage" in finding_text


def test_draft_that_commits_after_higher_ids_were_sealed_is_sealed_by_the_next_run(store):
    with (slow_writer := store.connect("writer")).transaction():
        slow_writer.execute("select record_claim('user:late', 'city', 'Bern', 'user:late')")
        store.record_claims([make_claim("user:early", "city", "Bern", "user:early")])
        assert seal_new_inputs(store.connect("promoter")) == 1
    assert list_finding_texts(store) == []
    assert [seal_new_inputs(store.connect("promoter")) for _ in range(2)] == [1, 0]
    tamper_with(store, "update memory_draft set value = 'Lima' where subject = 'user:late'")
    (finding_text,) = list_finding_texts(store)
    assert "rows of memory_draft" in finding_text


def test_no_digest_confirms_a_guess_after_an_erasure(store):
    count_matching_seals = """
        select count(*) from ledger, input_salt where kind = 'seal' and ledger_id <= %s
        and detail ->> 'digest'
            = compute_block_digest('memory_draft', (detail ->> 'ids')::int8multirange, input_salt.salt)"""
    last_id = store.execute_sql("select max(ledger_id) from ledger")[0]["max"]
    store.execute_sql("create table public.guess as select * from memory_draft")
    assert store.execute_sql(count_matching_seals, [last_id]) == [{"count": 1}]
    store.run_command("forget", "user:moved")
    assert list_finding_texts(store) == []
    tamper_with(store, "delete from memory_draft; insert into memory_draft overriding system value table public.guess")
    assert store.execute_sql(count_matching_seals, [last_id]) == [{"count": 0}]
