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
