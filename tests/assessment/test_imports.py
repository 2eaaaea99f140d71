import json

from langgraph.store.postgres import PostgresStore
from psycopg import connect

from support import make_check_field, make_claim, make_corroborate_field


def test_postgres_store_is_assessed_and_imported_as_no_ones_statement(store):
    store.apply_policy({"plan": make_check_field(), "name": make_corroborate_field(self_attested=True)})
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}})
    table_path, items_path = store.path / "store.csv", store.path / "items.json"
    with connect(store.home.get_url("admin"), autocommit=True, options="-c search_path=public") as connection:
        old_store = PostgresStore(connection)
        old_store.setup()
        old_store.put(("user", "1"), "plan", {"value": "pro"})
        old_store.put(("memories", "2"), "profile", {"plan": "pro", "name": "Bob"})
        old_store.put(("memories", "2"), "9f3", {"content": "Likes tea"})
        items_path.write_text(json.dumps([item.dict() for item in old_store.search(())]))
        with connection.cursor().copy("copy store to stdout csv header") as rows:
            table_path.write_bytes(b"".join(rows))

    for path in (table_path, items_path):
        (summary,) = store.run_command("assess", path, "--format", "langgraph", "--json").rows
        assert (summary["confirmed"], summary["contradicted"], summary["unknown"]) == (1, 1, 0)
        result = store.run_command("ingest", path, "--format", "langgraph", "--json", status=1)
        assert (result.json["accepted"], result.json["refused"]) == (3, 1)
        assert "secondsource extract" in result.stderr
    assert len(store.run_command("drafts", "--json").rows) == 3
    store.run_pipeline()
    assert store.get_facts() == {"user:1": "pro"}
    store.run_pipeline([make_claim("user:2", "name", "Bob", "site:a")])
    assert store.get_facts("name") == {"user:2": "Bob"}
    store.run_command("sources", "revoke", "import:langgraph")
    assert store.get_facts("name") == {}

    assert "extract --format mem0" in store.run_command("ingest", items_path, "--format", "mem0", status=2).stderr
    result = store.run_command("ingest", items_path, "--format", "langgraph", "--owner", "app", status=2)
    assert (
        "need --format claims"
        in store.run_command("assess", items_path, "--format", "mem0", "--column", "scope=org", status=2).stderr
    )
    assert "--owner needs --format claims" in result.stderr


def test_extracted_import_is_no_ones_statement(store):
    extraction = {"callable": "support.extraction:ScriptedProposer", "max_false_rate": "none"}
    store.apply_policy({"city": make_corroborate_field(self_attested=True)}, extraction=extraction)
    mem0_path, langgraph_path = store.path / "mem0.json", store.path / "store.csv"
    item = {"id": "a", "memory": "She lives in Oslo", "user_id": "1", "created_at": "2026-07-26T10:29:36.630547-07:00"}
    mem0_path.write_text(json.dumps({"results": [item]}))
    rows = [("memories.1", "a", {"text": "She lives in Oslo"}), ("user.1", "city", {"value": "Oslo"})]
    store.write_csv(
        langgraph_path.name,
        [
            {"prefix": prefix, "key": key, "value": json.dumps(value), "updated_at": "2026-07-26 10:29:36.6+00"}
            for prefix, key, value in rows
        ],
    )
    for path, memory_format in [(mem0_path, "mem0"), (mem0_path, "mem0"), (langgraph_path, "langgraph")]:
        result = store.run_command("extract", path, "--format", memory_format, "--json")
        assert (result.json["messages"], result.json["accepted"]) == (1, 1)
    assert "skipped 1 typed" in result.stderr
    assert len(store.run_command("drafts", "--json").rows) == 2
    store.run_pipeline()
    assert store.get_facts() == {}
    store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:a")])
    assert store.get_facts() == {"user:1": "Oslo"}
    for source_id in ("import:mem0", "import:langgraph"):
        store.run_command("sources", "revoke", source_id)
    assert store.get_facts() == {}
