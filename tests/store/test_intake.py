"""The intake functions: validation, retries, rate limits and owners' writes."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.store.repositories.rate_limits import delete_expired_counters
from support import make_authoritative_field, make_check_field, make_claim, make_corroborate_field

FIELDS = {
    "city": make_corroborate_field(owners=["app"]),
    "plan": make_check_field(),
    "credit": make_authoritative_field("billing", type="decimal"),
}
RECORD_CLAIM = "select accepted, reason from secondsource.record_claim(%s, %s, %s, %s, %s, %s, claim_id => %s)"


def record_claim(
    writer, subject="user:1", field="city", value="Oslo", source="user:1", parents=(), scope="", claim_id=None
):
    return writer.execute(RECORD_CLAIM, [subject, field, value, source, list(parents), scope, claim_id]).fetchone()


def connect_rate_limited_writer(store, limit, **sources):
    store.apply_policy(FIELDS, sources={"rate_limit": limit, **sources})
    return store.connect("writer")


@pytest.fixture(scope="module")
def shared_store(new_store):
    with new_store() as store:
        store.apply_policy(FIELDS)
        store.run_command("sources", "revoke", "site:liar")
        yield store


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"field": "mood"}, "not in the policy"),
        ({"field": None}, "not in the policy"),
        ({"field": "credit"}, "only its owners"),
        ({"subject": "42"}, "subject has no type"),
        ({"subject": "user:"}, "subject has no type"),
        ({"subject": None}, "subject has no type"),
        ({"source": ":1"}, "source has no type"),
        ({"source": None}, "source has no type"),
        ({"parents": ["nobody"]}, "parent has no type"),
        ({"subject": "user:" + "x" * 508}, "over 512"),
        ({"scope": "x" * 513}, "over 512"),
        ({"value": "x" * 4097}, "over 4,096"),
        ({"value": None}, "empty"),
        ({"source": "agent:1"}, "no root and has no parent"),
        ({"source": "site:liar"}, "revoked"),
        ({"source": "page:1", "parents": ["site:liar"]}, "revoked"),
    ],
)
def test_database_refuses_invalid_claim_and_stores_nothing(shared_store, arguments, reason):
    accepted, message = record_claim(shared_store.connect("writer"), **arguments)
    assert not accepted and reason in message
    assert not shared_store.execute_sql("select from memory_draft union all select from lineage")


def test_maximum_length_names_and_values_are_promoted(store):
    def make_random_text(length):
        return "".join(map(chr, random.Random(length).choices(range(0x20000, 0x2A000), k=length)))

    store.apply_policy(FIELDS)
    subject, value = "user:" + make_random_text(507), make_random_text(4096)
    scopes = [make_random_text(511) + suffix for suffix in "ab"]
    sources = [(f"mail:{make_random_text(length)}", f"site:{make_random_text(length - 2)}") for length in (506, 507)]
    store.run_pipeline(
        [
            make_claim(subject, "city", value, source, parents=parent, scope=scope, claim_id=scope)
            for scope in scopes
            for source, parent in sources
        ]
    )
    assert [store.get_facts(scope=scope) for scope in scopes] == [{subject: value}] * 2


def test_retry_adds_no_draft_and_uses_no_rate_limit(store):
    writer = connect_rate_limited_writer(store, "1/hour")
    assert record_claim(writer, claim_id="a") == record_claim(writer, claim_id="a") == (True, None)
    assert "claim_id" in record_claim(writer, value="Rome", claim_id="a")[1]
    assert record_claim(writer, source="user:2", claim_id="a")[0]
    assert len(store.execute_sql("select from memory_draft")) == 2


def test_retry_within_file_has_outcome_of_first_claim(store):
    connect_rate_limited_writer(store, "1/hour")
    claims = [
        make_claim("user:1", "city", value, claim_id=claim_id) for value, claim_id in ["Aa", "Aa", "Ba", "Cc", "Cc"]
    ]
    assert store.record_claims(claims, refused=3).accepted == 2
    assert len(store.execute_sql("select from memory_draft")) == 1


def test_duplicate_references_first_draft_and_keeps_raw_value(store):
    store.apply_policy({"zone": make_corroborate_field("timezone")})
    store.record_claims(
        [make_claim("user:1", "zone", zone) for zone in ("asia/calcutta", "UTC", "Asia/Kolkata", "Asia/Kolkata")]
    )
    drafts = store.run_command("drafts", "--json").rows
    first_draft_id = drafts[0]["draft_id"]
    assert [draft["duplicate_of"] for draft in drafts] == [None, None, first_draft_id, first_draft_id]
    assert drafts[0]["value"] == "asia/calcutta"


def test_descendants_share_root_rate_limit_in_any_row_order(store):
    connect_rate_limited_writer(store, "3/hour")
    summary_claims = [make_claim("user:1", "city", "Oslo", f"summary:{index}", parents="email:1") for index in range(5)]
    store.record_claims(
        [*summary_claims, make_claim("user:1", "city", "Oslo", "email:1", parents="user:eve")], refused=3
    )
    assert [row["source_id"] for row in store.run_command("drafts", "--json").rows] == [
        f"summary:{index}" for index in range(3)
    ]


def test_claim_over_one_root_limit_is_not_charged_to_other_roots(store):
    writer = connect_rate_limited_writer(store, "2/hour")
    two_root_claims = [
        make_claim("user:1", "city", "Oslo", f"memo:{index}", parents=["user:a", "user:b"]) for index in range(3)
    ]
    store.record_claims(
        [make_claim("user:1", "city", "Oslo", "user:a")] * 2
        + two_root_claims
        + [make_claim("user:1", "city", "Oslo", "user:b")],
        refused=3,
    )
    assert [record_claim(writer, source="user:b")[0] for _ in range(2)] == [True, False]


def test_rate_rule_precedence_and_shared_limit_of_rootless_claims(store):
    writer = connect_rate_limited_writer(store, "1/hour", rate_limits={"site": "2/hour", "site:open": "none"})
    sources = ["user:a", "site:a", "site:open"]
    assert [sum(record_claim(writer, source=source)[0] for _ in range(4)) for source in sources] == [1, 2, 4]
    assert [record_claim(writer, field="plan", source=f"agent:{index}")[0] for index in range(2)] == [True, False]


def test_rate_limit_resets_after_period(store):
    writer = connect_rate_limited_writer(store, "2/second")
    store.record_claims([make_claim("user:1", "city", "Oslo", "user:1")] * 3, refused=1)
    time.sleep(1)
    assert record_claim(writer)[0]


def test_expired_counters_are_deleted_and_open_windows_are_kept(store):
    writer = connect_rate_limited_writer(store, "1/hour", rate_limits={"site": "7/hour"})
    store.record_claims([make_claim("user:1", "city", "Oslo", f"site:{index}") for index in range(2000)])
    store.execute_sql("update rate_limit_counter set window_ends = now()")
    assert record_claim(writer)[0]

    promoter = store.connect("promoter")
    with writer.transaction():
        # This locks an expired counter, and opens its next window.
        assert record_claim(writer, source="site:0")[0]
        assert delete_expired_counters(promoter) == 1999
    assert delete_expired_counters(promoter) == 0
    counters = store.execute_sql("select allowed, used from rate_limit_counter order by allowed")
    assert counters == [{"allowed": 1, "used": 1}, {"allowed": 7, "used": 1}]
    assert not record_claim(writer)[0]


def test_a_run_deletes_expired_counters(store):
    assert record_claim(connect_rate_limited_writer(store, "1/hour"))[0]
    store.execute_sql("update rate_limit_counter set window_ends = now()")
    run_checks_and_alert(store.home, [], "promote")
    assert store.execute_sql("select from rate_limit_counter") == []


def test_concurrent_writers_cannot_exceed_limit_or_repeat_claim_id(store):
    connect_rate_limited_writer(store, "10/hour")
    writers = [store.connect("writer") for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda writer: [record_claim(writer, claim_id=str(index)) for index in range(15)], writers))
    assert len(store.execute_sql("select from memory_draft")) == 10


def test_writer_can_quarantine_claim(store):
    writer = connect_rate_limited_writer(store, "none")
    writer.execute("select secondsource.record_claim('user:1', 'city', 'Oslo', 'user:1', quarantined => true)")
    assert [row["reason_code"] for row in store.run_command("quarantine", "--json").rows] == ["DROP_QUARANTINED"]
    assert not store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:b")])


def test_owner_writes_only_owned_fields_in_order(store):
    store.apply_policy(FIELDS)
    writes = [make_claim("user:1", "credit", value) for value in ("1.50", "2", "1.5")]
    writes.append(make_claim("user:1", "city", "Oslo"))
    store.record_claims(writes, owner="billing", refused=1)
    assert store.get_facts() == {"user:1": "1.5"} and not store.execute_sql("select from memory_draft")
    kinds = [row["kind"] for row in store.get_decisions(subject="user:1")]
    assert kinds == ["assertion", "demotion", "assertion", "demotion", "assertion"]
    assert store.execute_sql("select value from tombstone") == [{"value": "2"}]


def test_concurrent_owner_writes_leave_one_fact_and_record_every_change(store):
    store.apply_policy(FIELDS)
    call = "select from secondsource.record_values('{user:1}', '{city}', array[%s])"
    owners = [store.connect("owner", owner="app") for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(
            threads.map(
                lambda index: [owners[index].execute(call, [f"{index} {write_index}"]) for write_index in range(5)],
                range(4),
            )
        )
    assert store.get_facts() == {"user:1": store.get_decisions(kind="assertion")[-1]["asserted_value"]}
    assert len(store.get_decisions(kind="demotion")) == 19


@pytest.mark.parametrize("worker_count", [0, 2])
def test_both_halves_of_a_call_that_is_traced_in_parallel_follow_every_lineage_rule(store, worker_count):
    writer = connect_rate_limited_writer(store, "3/hour", rate_limits={"site": "none"})
    writer.execute("select record_sources('{email:revoked,email:erased}', '{site:liar,user:gone}')")
    store.run_command("sources", "revoke", "site:liar")
    store.run_command("forget", "user:gone", "--scope", "acme")
    checked_sources = ["summary:1", "summary:1", "email:revoked", "email:erased", "agent:1"]
    sources = [*checked_sources, *(f"site:{index}" for index in range(19_991)), *checked_sources]
    with writer.transaction():
        writer.execute(f"set local max_parallel_workers_per_gather = {worker_count}")
        writer.execute("select record_sources('{summary:1,email:1}', '{email:1,user:1}')")
        refusals = writer.execute(
            """
            select claim_number, reason from record_claims(
                array_fill(text 'user:1', '{20001}'), array_fill(text 'city', '{20001}'),
                array_fill(text 'Oslo', '{20001}'), %s, array_fill(text 'acme', '{20001}')
            ) order by 1""",
            [sources],
        ).fetchall()
    causes = ["revoked", "erased", "has no parent"]
    expected = dict(zip([3, 4, 5, 19_998, 19_999, 20_000, 20_001], [*causes, "rate limit", *causes], strict=True))
    assert [number for number, _ in refusals] == list(expected)
    assert all(expected[number] in reason for number, reason in refusals)
    stored_sources = [row["source_id"] for row in store.execute_sql("select source_id from drafts order by draft_id")]
    assert stored_sources == [source for number, source in enumerate(sources, 1) if number not in expected]


def test_revocation_applies_to_large_batch(store):
    store.apply_policy(FIELDS)
    store.run_command("sources", "revoke", "email:7")
    store.record_claims(
        [make_claim("user:1", "city", "Oslo", f"summary:{index}", parents=f"email:{index}") for index in range(6000)],
        refused=1,
    )


@pytest.mark.parametrize("depth", [1, 30, 31, 32, 40])
def test_single_claim_is_refused_for_a_revoked_root_at_any_depth(store, depth):
    store.apply_policy({"city": make_corroborate_field()})
    source_ids = ["site:origin", *(f"summary:{index}" for index in range(depth))]
    writer = store.connect("writer")
    writer.execute("select record_sources(%s, %s)", [source_ids[1:], source_ids[:-1]])
    query = "select reason from record_claim('user:1', 'city', 'Oslo', %s)"
    assert writer.execute(query, source_ids[-1:]).fetchone() == (None,)
    store.run_command("sources", "revoke", "site:origin")
    assert "revoked" in writer.execute(query, source_ids[-1:]).fetchone()[0]


def test_parents_joined_by_plus_are_refused_on_the_fast_path(store):
    writer = connect_rate_limited_writer(store, "none")
    assert "several names" in record_claim(writer, source="summary:1", parents=["user:1+user:2"])[1]
    assert record_claim(writer, source="summary:1", parents=["user:bob+news@example.org"]) == (True, None)
