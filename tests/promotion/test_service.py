from concurrent.futures import ThreadPoolExecutor

from support import make_check_field, make_claim, wait_until

BLOCKED_LOCKS = (
    "select from pg_locks join pg_stat_activity using (pid) where not granted and datname = current_database()"
)


def test_worker_retries_after_deadlock_with_an_owner(store):
    store.apply_policy({"plan": make_check_field(owners=["app"])})
    subjects = [f"user:{n}" for n in range(2)]
    low, high = (
        row["s"]
        for row in store.execute_sql("select s from unnest(%s::text[]) as s order by get_shard_id(s)", [subjects])
    )
    store.write_export({n: {"plan": "pro"} for n in range(2)})
    store.record_claims([make_claim(subject, "plan", "pro") for subject in subjects])
    owner, write = store.connect("owner", owner="app"), "select from record_values(array[%s], '{plan}', '{pro}')"
    with ThreadPoolExecutor(1) as thread, owner.transaction():
        owner.execute(write, [high])
        run = thread.submit(store.run_pipeline)
        wait_until(lambda: store.execute_sql(BLOCKED_LOCKS))
        owner.execute(write, [low])
    assert run.result() == {"PROMOTE_INDEPENDENT_MATCH": 2}
