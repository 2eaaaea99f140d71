import sqlite3
from contextlib import closing
from dataclasses import asdict

import dagster as dg

from secondsource.extraction.daily import MAX_ATTEMPT_COUNT, extract_days
from secondsource.pipelines.definitions import build_definitions
from secondsource.policy import load_policy
from support import get_time_ago, make_corroborate_field
from support.dagster_runs import evaluate_schedule, execute_range, get_latest_metadata
from support.extraction import CITY_FIELDS, make_message, serve_endpoint
from support.monitoring import WEBHOOK_SETTINGS, serve_webhook

MODEL_SETTINGS = {"model": "m", "base_url_env": "MODEL_URL"}


def get_values(store):
    return [row["value"] for row in store.execute_sql("select value from memory_draft order by value")]


def test_schedule_extracts_each_message_once_and_a_backfill_extracts_a_new_field(store, monkeypatch):
    old_day, today = (str(get_time_ago(days=days).date()) for days in (5, 0))
    source = {"path": "chats-%Y-%m-%d*.jsonl", "first_day": old_day}
    tables = {"extraction": MODEL_SETTINGS | source, "alerts": WEBHOOK_SETTINGS}
    store.apply_policy(CITY_FIELDS, **tables)
    messages = [make_message(2, "I live in Bern", conversation_id="a")]
    store.write_claims(
        [asdict(make_message(1, "I live in Rome, with my pet Rex", days_ago=5))], f"chats-{old_day}.jsonl"
    )
    definitions = build_definitions(store.path, first_day=today)
    assert dg.AssetKey("extractions") in definitions.resolve_asset_graph().get(dg.AssetKey("drafts")).parent_keys
    (request,) = evaluate_schedule(store, "extract_schedule").run_requests
    instance = dg.DagsterInstance.ephemeral()

    def run_tick():
        store.write_claims(map(asdict, messages), f"chats-{today}.jsonl")
        job = definitions.resolve_job_def("extract")
        result = job.execute_in_process(partition_key=request.partition_key, tags=request.tags, instance=instance)
        assert "Rome" not in str(result.all_events)
        return [check.passed for check in result.get_asset_check_evaluations()]

    with serve_endpoint() as endpoint, serve_webhook(monkeypatch) as webhook:
        monkeypatch.setenv("MODEL_URL", endpoint.url)
        endpoint.replies[""] = 503, {}
        assert run_tick() == run_tick() == [False]
        endpoint.replies.clear()
        endpoint.requests.clear()
        assert run_tick() == [True] and get_values(store) == ["Bern", "Rome"]
        assert webhook.changes == [("extraction_errors", "", "failing"), ("extraction_errors", "", "recovered")]

        store.apply_policy(CITY_FIELDS | {"pet": make_corroborate_field()}, **tables)
        messages.append(make_message(3, "I live in Riga", conversation_id="a"))
        run_tick()
        assert get_values(store) == ["Bern", "Riga", "Rome"] and len(endpoint.requests) == 6
        execute_range(store, "extract", old_day, today, instance=instance)
        assert get_values(store) == ["Bern", "Rex", "Riga", "Rome"]
        assert "- city" not in endpoint.requests[6]["messages"][0]["content"]
    metadata = get_latest_metadata(instance, "extractions", old_day)
    assert [metadata[key] for key in ("messages", "proposals", "share discarded", "tokens")] == [1, 2, 0, 40]


def test_query_is_read_by_day_and_a_failing_conversation_is_not_tried_forever(store, monkeypatch):
    query = "select * from chat where sent_at >= :start and sent_at < :end"
    store.apply_policy(CITY_FIELDS, extraction=MODEL_SETTINGS | {"url_env": "CHAT_URL", "query": query})
    sent_at, settings = get_time_ago(days=5), load_policy(store.home.policy_file).extraction
    monkeypatch.setenv("CHAT_URL", "sqlite:///chats.db")

    def extract_day():
        return extract_days(store.home, store.connect("promoter"), settings, [sent_at.date()], is_backfill=False)

    with serve_endpoint() as endpoint:
        monkeypatch.setenv("MODEL_URL", endpoint.url)
        assert extract_day().errors == ["extraction.query failed (OperationalError)."]
        rows = [(1, "I live in Rome", sent_at), (2, "Xylophone", sent_at), (3, "I live in Bern", get_time_ago(days=4))]
        with closing(sqlite3.connect(store.path / "chats.db")) as database, database:
            database.execute("create table chat (message_id, author, text, sent_at)")
            database.executemany(
                "insert into chat values (?, ?, ?, ?)", [(f"m:{n}", f"user:{n}", text, str(at)) for n, text, at in rows]
            )
        endpoint.replies["Xylophone"] = 400, {}
        results = [extract_day() for _ in range(MAX_ATTEMPT_COUNT + 2)]
    assert get_values(store) == ["Rome"] and len(endpoint.requests) == 2 + MAX_ATTEMPT_COUNT
    assert not results[-1].totals_by_day, "a complete day is not read again"
