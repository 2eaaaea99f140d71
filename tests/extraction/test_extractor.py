import asyncio
from dataclasses import asdict

import pytest

from secondsource import AsyncWriter, UsageError, Writer
from secondsource.extraction import AsyncExtractor, Extractor
from secondsource.extraction.extractor import MAX_CONSECUTIVE_OUTAGES
from support import make_corroborate_field
from support.extraction import CITY_FIELDS, ScriptedProposer, make_message, record_messages, serve_endpoint
from support.tampering import find_tables_containing


@pytest.fixture(scope="module")
def store(new_store):
    with new_store() as store, serve_endpoint() as store.endpoint:
        fields = CITY_FIELDS | {"pet": make_corroborate_field(self_attested=True, subject_type="visitor")}
        store.apply_policy(fields, extraction={"model": "m", "base_url_env": "MODEL_URL", "max_false_rate": "none"})
        yield store


def test_code_sets_the_provenance_and_only_the_quote_is_stored(store):
    messages = [
        make_message(1, "Xylophone. I live in Rome.", "User: 1", conversation_id="a", scope="acme"),
        make_message(2, "You live in Oslo.", "assistant:bot", conversation_id="a", scope="acme", subject="user:1"),
        make_message(3, "My sister lives in Bern."),
        make_message(4, "My pet Rex", "visitor:4"),
    ]
    counts = record_messages(store, messages)
    assert (counts.messages, counts.accepted, counts.discarded, counts.unconfirmed) == (4, 2, 1, 1)
    assert store.run_pipeline() == {"PROMOTE_SELF_ATTESTED": 2}
    assert store.get_reasons(subject="user:3") == {"user:3": ["DROP_QUARANTINED"]}
    query = "select subject, scope, evidence, observed_at, extractor from memory_draft where source_id = 'chat:1'"
    assert [list(row.values()) for row in store.execute_sql(query)] == [
        ["user:1", "acme", "live in Rome", messages[0].sent_at.isoformat(), "support.extraction:ScriptedProposer"]
    ]
    assert not find_tables_containing(store, "Xylophone")


def test_same_message_adds_no_draft_even_if_it_is_read_differently(store):
    counts = [record_messages(store, [make_message(10, f"I live in {city}")]) for city in ("Rome", "Rome", "Bern")]
    assert [(count.accepted, count.refused) for count in counts] == [(1, 0), (1, 0), (0, 1)]
    assert len(store.execute_sql("select 1 from memory_draft where subject = 'user:10'")) == 1


def test_messages_of_an_erased_subject_or_another_scope_reach_no_model(store):
    record_messages(store, [make_message(20, "I live in Rome")])
    store.run_command("forget", "user:20")
    proposer = ScriptedProposer()
    messages = [
        make_message(21, "erased author", "USER:20", conversation_id="a"),
        make_message(22, "erased subject", subject="user:20", conversation_id="a"),
        make_message(23, "kept", conversation_id="a"),
        make_message(24, "other scope", scope="other"),
    ]
    with Writer(store.home.get_url("writer", scope="acme")) as writer:
        Extractor(writer, proposer).record_messages(messages)
        with pytest.raises(UsageError, match="scope differs"):
            Extractor(writer, proposer).record_messages(messages, scope="acme")
    assert [[message.text for message in group] for group in proposer.conversations] == [["kept"]]


def test_async_extractor_records_statements_and_retractions(store):
    async def record_texts(*texts):
        async with AsyncWriter(store.home.get_url("writer")) as writer:
            messages = [make_message(number, text, "user:30") for number, text in enumerate(texts, 30)]
            return await AsyncExtractor(writer, "m", base_url=store.endpoint.url).record_messages(messages)

    assert asyncio.run(record_texts("I live in Rome", "I no longer live in Rome")).accepted == 2
    store.run_pipeline()
    assert "user:30" not in store.get_facts("city")
    assert store.execute_sql("select value from tombstone where subject = 'user:30'") == [{"value": "Rome"}]


def test_outage_stops_the_requests(store):
    with serve_endpoint() as endpoint:
        endpoint.replies[""] = 401, {}
        messages = [make_message(number, "Hello") for number in range(100, 200)]
        counts = record_messages(store, messages, "m", base_url=endpoint.url, concurrency=1)
    assert (counts.failed, counts.outage) == (100, "the endpoint answered HTTP 401")
    assert len(endpoint.requests) == MAX_CONSECUTIVE_OUTAGES


def test_command_reports_a_failed_conversation_and_needs_a_named_endpoint(store, monkeypatch):
    messages = [make_message(40, "I live in Rome"), make_message(41, "Xylophone")]
    path = store.write_claims(map(asdict, messages), "messages.jsonl")
    assert "$MODEL_URL is not set" in store.run_command("extract", path, status=2).stderr
    monkeypatch.setenv("MODEL_URL", store.endpoint.url)
    store.endpoint.replies["Xylophone"] = 200, {"message": {"refusal": "Xylophone"}}
    result = store.run_command("extract", path, "--json", status=1)
    assert (result.json["accepted"], result.json["failed"], result.json["tokens"]) == (1, 1, 30)
    assert "refused the request" in result.stderr and "Xylophone" not in result.stderr
    with pytest.raises(UsageError, match="no default endpoint"):
        record_messages(store, messages, "m")
