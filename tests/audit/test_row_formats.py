"""A column that a later release adds leaves earlier digests, heads and exports valid."""

from secondsource.store import row_formats
from secondsource.store.migrate import migrate_store
from support import make_claim, make_quorum_claims
from support.tampering import get_findings, populate_store, tamper_with


def test_added_columns_keep_old_heads_and_exports_valid(store, monkeypatch, tmp_path):
    populate_store(store)
    old_head = store.run_command("audit", "head").stdout.strip()
    (tmp_path / "old.jsonl").write_text(store.run_command("audit", "export").stdout, "utf-8")

    store.execute_sql("alter table ledger add column region text; alter table memory_draft add column region text")
    for table in ("ledger", "memory_draft"):
        store.execute_sql(f"alter table {table} alter region set default 'eu'")
    monkeypatch.setattr(row_formats, "LEDGER_FORMAT", (*row_formats.LEDGER_FORMAT, ("region",)))
    drafts = row_formats.SEALED_TABLES["memory_draft"]
    new_drafts = drafts._replace(row_format=(*drafts.row_format, ("region",)))
    monkeypatch.setitem(row_formats.SEALED_TABLES, "memory_draft", new_drafts)
    migrate_store(store.home.get_url("admin"))
    store.run_pipeline([*make_quorum_claims("user:20", "city", "Lima"), make_claim("user:1", "plan", "pro")])
    store.run_command("forget", "user:1")

    (tmp_path / "new.jsonl").write_text(store.run_command("audit", "export").stdout, "utf-8")
    for export in ([], [tmp_path / "old.jsonl"], [tmp_path / "new.jsonl"]):
        store.run_command("audit", "verify", *export, "--head", old_head)
    # The new column is covered in old rows and in new ones.
    for table, subject, old_region in (
        ("ledger", "user:2", "null"),
        ("ledger", "user:20", "'eu'"),
        ("memory_draft", "user:2", "null"),
        ("memory_draft", "user:20", "'eu'"),
    ):
        tamper_with(store, f"update {table} set region = 'us' where subject = '{subject}'")
        assert "changed" in get_findings(store)[0].problem
        tamper_with(store, f"update {table} set region = {old_region} where subject = '{subject}'")
        assert not get_findings(store)
