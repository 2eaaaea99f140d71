"""`audit verify`, exports and the incremental verification, on a store whose ledger or facts were edited."""

import json
from hashlib import sha256

import pytest

from secondsource.audit import comparisons
from secondsource.audit.heads import get_current_head
from secondsource.audit.incremental import verify_incrementally
from secondsource.audit.rows import COLUMNS, LedgerRow
from secondsource.audit.verify import verify_store
from support import get_time_ago, make_check_field, make_claim, make_quorum_claims
from support.cases import approve_case, get_case_id
from support.tampering import (
    FIELDS,
    clone_store,
    find_ledger_id,
    get_findings,
    populate_store,
    reseal_chain,
    tamper_with,
)

COPIED_COLUMNS = ", ".join(COLUMNS[2:])
USER_2_PLAN = "subject = 'user:2' and field = 'plan'"
OSLO_PROMOTION = "asserted_value = 'Oslo' and kind = 'evaluation'"

# An edit to the ledger row ID or to its fact, and text that the finding for that row must contain.
EDITS = {
    "value": ("update ledger set asserted_value = 'team' where ledger_id = ID", "changed"),
    "actor": ("update ledger set actor = 'reviewer:x' where ledger_id = ID", "changed"),
    "time": ("update ledger set decided_at = decided_at - interval '1 microsecond' where ledger_id = ID", "changed"),
    "null for empty": ("update ledger set scope = null where ledger_id = ID", "changed"),
    "deleted": ("delete from ledger where ledger_id = ID", "deleted"),
    "swapped": (
        "alter table ledger alter ledger_id drop identity;"
        "update ledger set ledger_id = -ledger_id where ledger_id - ID in (0, 1);"
        "update ledger set ledger_id = 2 * ID + 1 + ledger_id where ledger_id < 0",
        "changed",
    ),
    "same id twice": (
        "alter table ledger drop constraint ledger_pkey; drop index ledger_one_evaluation;"
        f"insert into ledger overriding system value select {', '.join(COLUMNS)} from ledger where ledger_id = ID",
        "replayed",
    ),
    "value behind a cast": (
        "create table original as select ledger_id as id, ledger::text as row_text from ledger;"
        "create function forge_text(ledger) returns text language sql "
        "return (select row_text from original where id = $1.ledger_id);"
        "create cast (ledger as text) with function forge_text; update ledger set actor = 'x' where ledger_id = ID",
        "changed",
    ),
    "fact removed": (f"delete from memory_readonly where {USER_2_PLAN}", "fact that was deleted"),
    "fact's value": (f"update memory_readonly set value = 'team' where {USER_2_PLAN}", "value"),
    "fact's source": (f"update memory_readonly set source_id = 'site:x' where {USER_2_PLAN}", "source_id"),
    "fact's verified_at": (f"update memory_readonly set verified_at = now() where {USER_2_PLAN}", "verified_at"),
    "fact's accepted_at": (f"update memory_readonly set accepted_at = now() where {USER_2_PLAN}", "accepted_at"),
    "fact's served_from": (f"update memory_readonly set served_from = '2001-01-01' where {USER_2_PLAN}", "served_from"),
    "fact's basis": (f"update memory_readonly set basis = 'PROMOTE_REVIEWED' where {USER_2_PLAN}", "basis"),
    "fact's scope": (f"update memory_readonly set scope = 'acme' where {USER_2_PLAN}", "promot"),
    "fact inserted": (
        "insert into memory_readonly select 'user:new', field, scope, value, source_id, basis, accepted_at,"
        f"verified_at, served_from, ledger_id, verified_by from memory_readonly where {USER_2_PLAN}",
        "no promotion since",
    ),
    "fact duplicated": (
        "drop index memory_readonly_one_fact;"
        f"insert into memory_readonly select * from memory_readonly where {USER_2_PLAN}",
        "more than once",
    ),
}


@pytest.fixture(scope="module")
def template(new_store):
    with new_store() as store:
        populate_store(store)
        yield store


@pytest.fixture
def store(template, cluster, tmp_path):
    """A clone of `template`, which is faster than populating another store."""
    with clone_store(template, cluster, tmp_path) as copy:
        yield copy


def assert_first_finding(store, ledger_id, expected_text):
    incremental_findings = verify_incrementally(store.connect("promoter")).findings
    for finding in (get_findings(store)[0], incremental_findings[0]):
        assert (finding.ledger_id, expected_text in finding.problem) == (ledger_id, True), finding


def test_unedited_store_verifies(store):
    (count,) = store.execute_sql("select count(*) from ledger")
    result = store.run_command("audit", "verify", "--json").json
    assert (result["passed"], result["rows"]) == (True, count["count"])
    assert result["head"] == store.run_command("audit", "head").stdout.strip()


def test_ledger_row_parses_quoted_cells(store):
    (row,) = store.execute_sql("select ledger::text as text, asserted_value from ledger where asserted_value ~ 'b'")
    assert LedgerRow(row["text"].encode())["asserted_value"] == row["asserted_value"]


@pytest.mark.parametrize("edit", EDITS)
def test_edit_is_reported_with_its_ledger_id(store, edit):
    statements, expected_text = EDITS[edit]
    ledger_id = find_ledger_id(store, USER_2_PLAN)
    tamper_with(store, statements.replace("ID", str(ledger_id)))
    assert_first_finding(store, ledger_id, expected_text)


@pytest.mark.parametrize("is_sealed", [False, True])
@pytest.mark.parametrize(
    "insert",
    [
        f"insert into ledger ({COPIED_COLUMNS}) select {COPIED_COLUMNS} from ledger where {USER_2_PLAN}",
        "insert into ledger (kind, reason_code, actor, subject, field, scope, asserted_value) "
        "values ('review', 'PROMOTE_REVIEWED', 'reviewer:x', 'user:9', 'plan', '', 'team')",
    ],
    ids=["replayed", "forged"],
)
def test_inserted_row_is_reported_with_or_without_a_seal(store, insert, is_sealed):
    store.execute_sql(insert) if is_sealed else tamper_with(store, insert)
    assert_first_finding(
        store, find_ledger_id(store, "ledger_id = (select max(ledger_id) from ledger)"), "forged or replayed"
    )


def test_fact_reverted_to_a_demoted_value_is_reported(store):
    store.execute_sql(f"""
        update memory_readonly as fact set value = 'Oslo', source_id = old.source_id, basis = old.reason_code,
            accepted_at = old.accepted_at, verified_at = old.decided_at,
            ledger_id = old.ledger_id, verified_by = old.ledger_id
        from ledger as old where old.ledger_id = {find_ledger_id(store, OSLO_PROMOTION)} and fact.field = 'city'""")
    assert_first_finding(store, find_ledger_id(store, "kind = 'assertion'"), "value")


def test_restoration_without_a_demotion_is_reported(store):
    store.execute_sql("""
        insert into ledger (kind, reason_code, actor, subject, field, scope, source_id, asserted_value)
        values ('restoration', 'PROMOTE_REVIEWED', 'rule.field_restored.v1', 'user:9', 'plan', '', 'site:a', 'team');
        select lock_store()""")
    assert_first_finding(store, find_ledger_id(store, "kind = 'restoration'"), "no policy edit demoted")


def test_cleared_unconfirmed_flag_is_reported(store):
    store.write_export({9: {"plan": "pro plus"}})
    store.run_pipeline([make_claim("user:9", "plan", "pro-plus")])
    store.write_export({9: {"plan": "pro plus"}}, as_of=get_time_ago(days=30))
    approve_case(store, get_case_id(store, "user:9"))
    assert not get_findings(store)
    store.execute_sql("delete from pending_read where cause = 'unconfirmed'")
    assert_first_finding(store, find_ledger_id(store, "kind = 'review'"), "unconfirmed")


def test_store_verifies_after_a_field_is_removed_and_restored(store):
    store.apply_policy({"plan": make_check_field()})
    assert not get_findings(store)
    store.apply_policy(FIELDS)
    assert store.get_facts("city") == {"user:1": "Rome"}
    assert not get_findings(store)


@pytest.mark.parametrize(
    ("statements", "expected_text"),
    [
        ("delete from ledger_link where position = 3", "under no seal"),
        ("delete from ledger_seal where seal_id = 3", "under no seal"),
        ("update ledger_seal set written_by = 'x' where seal_id = 3", "does not match link"),
        ("update ledger_seal set row_digests = '' where seal_id = 3", "changed"),
        (
            "update ledger_link set position = -position where position in (2, 3);"
            "update ledger_link set position = 5 + position where position < 0",
            "does not match link",
        ),
        ("update policy set document = jsonb_set(document, '{sources,pending_for}', '\"1d\"')", "policy"),
        ("create policy hide on memory_readonly as restrictive using (subject <> 'user:9')", "hides"),
        (
            "alter table ledger rename actor to x; alter table ledger rename kind to actor;"
            "alter table ledger rename x to kind",
            "changed",
        ),
    ],
)
def test_edit_to_seals_links_policy_or_schema_is_reported(store, statements, expected_text):
    tamper_with(store, statements)
    assert expected_text in get_findings(store)[0].problem
    assert not verify_incrementally(store.connect("auditor")).passed


def test_chain_and_facts_are_read_from_one_snapshot(store):
    connections = []

    def connect():
        if connections:
            store.execute_sql(f"delete from memory_readonly where {USER_2_PLAN}")
        connections.append(store.home.connect("auditor"))
        return connections[-1]

    assert verify_store(connect).passed
    assert "fact that was deleted" in get_findings(store)[0].problem


def test_earlier_head_detects_truncated_chain(store):
    store.run_command("requeue", "--since", "2020-01-01")  # Writes a last row that changes no other table.
    head = store.run_command("audit", "head").stdout.strip()
    tamper_with(
        store,
        """
        delete from ledger where ledger_id = (select max(ledger_id) from ledger);
        delete from ledger_seal where seal_id = (select max(seal_id) from ledger_seal);
        delete from ledger_link where position = (select max(position) from ledger_link)""",
    )
    store.run_command("audit", "verify")
    assert "cut off" in store.run_command("audit", "verify", "--head", head, status=1).stdout


def test_earlier_head_detects_rewritten_chain(store):
    head = get_current_head(store.connect("auditor"))
    tamper_with(store, f"update ledger set actor = 'rule.other.v1' where {USER_2_PLAN}")
    reseal_chain(store)
    assert not get_findings(store)
    assert "rewritten" in get_findings(store, head)[0].problem


def test_saved_head_detects_restored_snapshot_after_later_writes(store, template, cluster, tmp_path):
    store.apply_policy(FIELDS, audit={"heads_to": "heads"})
    store.run_command("audit", "head", "--save")
    store.run_command("audit", "verify", "--heads", store.path / "heads")
    with clone_store(template, cluster, tmp_path / "restored") as restored:
        assert "snapshot" in restored.run_command("audit", "verify", "--heads", store.path / "heads", status=1).stdout
        restored.run_pipeline(make_quorum_claims("user:5", "city", "Lima"))
        assert "restored" in restored.run_command("audit", "verify", "--heads", store.path / "heads", status=1).stdout


def test_unapplied_rows_are_reported_only_after_the_timeout(store, monkeypatch):
    store.record_claims(make_quorum_claims("user:5", "city", "Lima"))
    with store.open_pipeline() as pipeline:
        pipeline.plan_drafts()
        pipeline.evaluate_batches()
        assert store.run_command("audit", "verify", "--json").json["unapplied"] == 2
        monkeypatch.setattr(comparisons, "APPLY_TIMEOUT", -comparisons.APPLY_TIMEOUT)
        assert_first_finding(store, find_ledger_id(store, "asserted_value = 'Lima'"), "unapplied")
        pipeline.apply_ledger_rows()
    assert not get_findings(store)


def test_invalid_arguments_are_usage_errors(store):
    assert "not a head" in store.run_command("audit", "verify", "--head", "", status=2).stderr
    assert "no saved head" in store.run_command("audit", "verify", "--heads", store.path / "none", status=2).stderr
    assert "heads_to" in store.run_command("audit", "head", "--save", status=2).stderr
    assert "audit export" in store.run_command("audit", "verify", store.home.policy_file, status=2).stderr


class TestExport:
    def verify_lines(self, store, lines, *options, status):
        (path := store.path / "ledger.jsonl").write_text("".join(f"{line}\n" for line in lines))
        return store.run_command(
            "audit", "verify", path, *options, "--home", store.path / "no-home", status=status
        ).stdout

    def test_export_verifies_without_a_database_after_an_erasure(self, store):
        head = store.run_command("audit", "head").stdout.strip()
        store.run_command("forget", "user:1")
        assert "rewritten by erasures" in self.verify_lines(
            store, store.run_command("audit", "export").stdout.splitlines(), "--head", head, status=0
        )

    def test_head_is_recomputed_from_export_with_sha256_alone(self, store):
        _, *lines, last = store.run_command("audit", "export").rows
        seals = []
        for line in lines:
            if "position" in line:
                seals.append((line["written_by"].encode(), []))
            else:
                seals[-1][1].append(sha256(line["row"].encode()).digest())
        link = b""
        for login, digests in seals:
            link = sha256(link + sha256(b"".join(digests) + login).digest()).digest()
        assert last["head"] == f"{len(seals)}-{link.hex()}"

    def test_deleted_repeated_or_changed_export_line_is_reported(self, store):
        lines = store.run_command("audit", "export").stdout.splitlines()
        for index, line in list(enumerate(lines))[1:]:
            changed = {
                key: value + "00" if isinstance(value, str) else value for key, value in json.loads(line).items()
            }
            for replacement in ([], [line, line], [json.dumps(changed)], [line[:-2]], ["[]"]):
                self.verify_lines(store, lines[:index] + replacement + lines[index + 1 :], status=1)

    def test_export_of_a_tampered_store_fails_verification(self, store):
        tamper_with(
            store, f"insert into ledger ({COPIED_COLUMNS}) select {COPIED_COLUMNS} from ledger where {USER_2_PLAN}"
        )
        assert "no seal" in self.verify_lines(store, store.run_command("audit", "export").stdout.splitlines(), status=1)


class TestIncrementalVerification:
    ROW_LIMIT = 1000

    @pytest.fixture
    def verify_next_part(self, store):
        store.write_export({n: {"plan": "pro"} for n in range(100, 4600)})
        store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in range(100, 4600)])
        promoter = store.connect("promoter")
        return lambda: verify_incrementally(promoter, advance_checkpoint=True, row_limit=self.ROW_LIMIT)

    def test_row_count_is_bounded_over_repeated_rotations(self, store, verify_next_part):
        results = [verify_next_part() for _ in range(15)]
        assert all(result.passed and not result.is_complete for result in results)
        assert max(result.rows for result in results) <= 4 * self.ROW_LIMIT

    @pytest.mark.parametrize(
        ("edit", "repair"),
        [
            (
                "update ledger set actor = actor || '!' where CONDITION",
                "update ledger set actor = rtrim(actor, '!') where CONDITION",
            ),
            (
                "update memory_readonly set value = 'x' where CONDITION",
                "update memory_readonly set value = 'pro' where CONDITION",
            ),
            (
                "insert into ledger (ledger_id, kind, actor) overriding system value values (-1, 'x', 'x')",
                "delete from ledger where ledger_id = -1",
            ),
        ],
        ids=["row", "fact", "forged"],
    )
    def test_incremental_verification_reports_tampered_row_until_restored(self, store, verify_next_part, edit, repair):
        assert all(verify_next_part().passed for _ in range(7))
        tamper_with(store, edit.replace("CONDITION", "subject = 'user:3333'"))
        assert not all(verify_next_part().passed for _ in range(7))
        assert not any(verify_next_part().passed for _ in range(7))
        assert not verify_incrementally(store.connect("auditor"), row_limit=self.ROW_LIMIT).passed
        tamper_with(store, repair.replace("CONDITION", "subject = 'user:3333'"))
        assert all(verify_next_part().passed for _ in range(7))

    def test_small_store_is_verified_completely_in_each_call(self, store):
        promoter = store.connect("promoter")
        first, second = (verify_incrementally(promoter, advance_checkpoint=True) for _ in range(2))
        assert first.is_complete and second.is_complete and first.rows == second.rows
        tamper_with(store, f"update ledger set actor = 'rule.other.v1' where {USER_2_PLAN}")
        reseal_chain(store)
        assert "rewritten" in verify_incrementally(promoter, advance_checkpoint=True).detail
