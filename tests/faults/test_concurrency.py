import threading
from concurrent.futures import ThreadPoolExecutor

from secondsource import Writer
from secondsource.admin.erasure import erase_expired_keys, erase_subject
from secondsource.audit.incremental import verify_incrementally
from support import make_claim, make_corroborate_field, make_quorum_claims, wait_until
from support.faults import CHUNK_SIZE, assert_nothing_lost_or_repeated, start_run
from support.locks import is_waiting_for_lock_holders
from support.tampering import find_tables_containing, get_findings

RECORD_CLAIM_QUERY = "select accepted from record_claim(%s, 'city', 'Bern', %s, quarantined => %s)"


def test_concurrent_runs_complete_when_one_is_killed(loaded_store, assert_recovers):
    processes = [start_run(loaded_store, kill_at) for kill_at in ("plan_drafts", None, None, None)]
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes[1:]] == [0, 0, 0]
    assert_recovers(loaded_store)


def test_late_committed_draft_is_evaluated(loaded_store):
    writer = loaded_store.connect("writer")
    with writer.transaction():
        writer.execute(RECORD_CLAIM_QUERY, ["user:late", "site:slow", False])
        loaded_store.run_pipeline([make_claim("user:late", "city", "Bern", "site:quick")])
    loaded_store.run_pipeline()
    assert loaded_store.get_facts("city")["user:late"] == "Bern"
    assert_nothing_lost_or_repeated(loaded_store)


def test_late_committed_ledger_row_is_sealed_later(loaded_store):
    writer, promoter = loaded_store.connect("writer"), loaded_store.connect("promoter")
    with writer.transaction():
        writer.execute(RECORD_CLAIM_QUERY, ["user:late", "site:slow", True])
        for n in range(40):
            loaded_store.connect("writer").execute(RECORD_CLAIM_QUERY, ["user:early", f"site:{n}", True])
        assert verify_incrementally(promoter, advance_checkpoint=True).passed
    assert all(verify_incrementally(promoter, advance_checkpoint=True, row_limit=50).passed for _ in range(20))
    assert_nothing_lost_or_repeated(loaded_store)


def test_erasure_waits_for_open_write_and_erases_it(loaded_store):
    writer = loaded_store.connect("writer")
    with ThreadPoolExecutor() as executor:
        with writer.transaction():
            writer.execute(RECORD_CLAIM_QUERY, ["user:needle", "site:slow", False])
            erasure = executor.submit(erase_subject, loaded_store.connect("admin"), "user:needle")
            wait_until(lambda: is_waiting_for_lock_holders(loaded_store))
        assert erasure.result().drafts == 1
    assert not find_tables_containing(loaded_store, "needle")


def test_retention_erases_late_committed_draft(store):
    store.apply_policy({"city": make_corroborate_field(retain_for="1s")})
    writer = store.connect("writer")
    with ThreadPoolExecutor() as executor:
        with writer.transaction():
            writer.execute(RECORD_CLAIM_QUERY, ["user:needle", "site:slow", False])
            store.record_claims([make_claim("user:1", "city", "Oslo")])
            wait_until(lambda: store.execute_sql("select from memory_draft where accepted_at < now() - interval '1s'"))
            erasure = executor.submit(erase_expired_keys, store.connect("promoter"))
            wait_until(lambda: is_waiting_for_lock_holders(store, "promoter"))
        assert erasure.result() == 2


def test_concurrent_writes_reviews_erasures_and_runs_are_consistent(loaded_store):
    loaded_store.run_pipeline(chunk_size=CHUNK_SIZE)
    cases = loaded_store.execute_sql(
        "select case_id, subject from review_case where closed_at is null and subject <> 'user:0'"
    )
    stopped = threading.Event()

    def write_claims():
        with Writer(loaded_store.home.get_url("writer")) as writer:
            for n in range(100, 130):
                claims = [make_claim(f"user:{n}", "plan", "pro"), *make_quorum_claims(f"user:{n}", "city", "Oslo")]
                assert all(receipt.accepted for receipt in writer.record_claims(claims))

    def write_as_owner():
        owner = loaded_store.connect("owner", owner="app")
        for n in range(110, 130):
            assert not owner.execute("select record_values(%s, '{city}', '{Kyiv}')", [[f"user:{n}"]]).rowcount

    def approve_cases():
        for case in cases:
            loaded_store.run_command("review", "approve", case["case_id"], "--value", "Rome", "--as", "reviewer")

    def erase_subjects():
        for n in range(3):
            erase_subject(loaded_store.connect("admin"), f"user:{n}")

    def run_pipelines():
        for _ in range(3):
            loaded_store.run_pipeline(chunk_size=CHUNK_SIZE)

    def reverify_facts():
        loaded_store.reverify_facts(force=True)

    def verify_until_stopped():
        while not stopped.is_set():
            assert not get_findings(loaded_store)
            assert verify_incrementally(promoter, advance_checkpoint=True).passed

    promoter = loaded_store.connect("promoter")
    tasks = [write_claims, write_as_owner, approve_cases, erase_subjects, *[run_pipelines, reverify_facts] * 2]
    with ThreadPoolExecutor(10) as executor:
        verification = executor.submit(verify_until_stopped)
        try:
            list(executor.map(lambda task: task(), tasks))
        finally:
            stopped.set()
        verification.result()
    loaded_store.run_pipeline()
    assert_nothing_lost_or_repeated(loaded_store)
    cities = loaded_store.get_facts("city")
    assert {cities[f"user:{n}"] for n in range(110, 130)} == {"Kyiv"}
    assert {cities[case["subject"]] for case in cases} == {"Rome"}
    assert not {"user:0", "user:1", "user:2"} & cities.keys()
