from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_case_id, get_open_cases, reject_case, resolve_cases

USER_IDS = range(120)


def promote_facts(store, **field_options):
    store.apply_policy({"plan": make_check_field(owners=["app"], **field_options)})
    store.write_export({n: {"plan": "pro"} for n in USER_IDS}, as_of=get_time_ago(hours=3))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in USER_IDS])


def open_hold(store, rows, hours=2):
    store.write_export(rows, as_of=get_time_ago(hours=hours))
    store.reverify_facts(force=True)
    return get_case_id(store, "")


def test_hold_approval_demotes_only_facts_older_than_the_held_read(store):
    promote_facts(store)
    case_id = open_hold(store, {n: {"plan": "free"} for n in USER_IDS if n != 3})
    assert store.run_pipeline([make_claim("user:2", "plan", "free")]) == {}
    store.record_claims([make_claim("user:0", "plan", "team"), make_claim("user:1", "plan", "pro")], owner="app")
    assert "120 facts" in store.run_command("review", "show", case_id).stdout
    assert "in bulk" in resolve_cases(store, [(case_id, "")], status=1).stderr
    approve_case(store, case_id, "--value", "free", status=2)
    approve_case(store, case_id, "--note", "The plans were retired.")

    assert store.get_facts() == {"user:0": "team", "user:1": "pro"}
    demotions = {row["subject"]: row for row in store.get_decisions(kind="demotion", actor="reviewer:dana")}
    assert len(demotions) == 118 and demotions["user:3"]["reason_code"] == "DROP_NO_READ"
    assert (demotions["user:2"]["system"], demotions["user:2"]["observed_value"]) == ("crm", "free")
    (tombstone,) = store.execute_sql("select dated from tombstone where subject = 'user:2'")
    assert tombstone["dated"] < get_time_ago(hours=1)
    assert store.get_decisions(kind="review")[0]["detail"]["note"] == "The plans were retired."
    assert not store.execute_sql("select from held_fact")
    assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 1}


def test_hold_approval_resumes_paused_rechecks(store):
    promote_facts(store)
    assert store.run_pipeline([make_claim("user:1", "plan", "free")]) == {"DROP_CONTRADICTED": 1}
    case_id = open_hold(store, {n: {"plan": "free"} for n in USER_IDS}, hours=0)
    assert store.run_pipeline() == {}
    approve_case(store, case_id)
    store.run_pipeline()
    assert store.get_facts() == {"user:1": "free"}


def test_hold_rejection_keeps_facts_and_ignores_the_held_reads(store):
    promote_facts(store)
    reject_case(store, open_hold(store, {n: {"plan": "2027-01-04"} for n in USER_IDS}))
    store.reverify_facts(force=True)
    assert len(store.get_facts()) == 120 and not get_open_cases(store)
    assert [row["reason_code"] for row in store.get_decisions(kind="review")] == ["DROP_REVIEWED"]


def test_hold_approval_respects_on_missing_keep(store):
    promote_facts(store, on_missing="keep", reverify_every="1h")
    approve_case(store, open_hold(store, {0: {"plan": "free"}}))
    assert len(store.get_facts()) == 119
    store.reverify_facts()
    assert not get_open_cases(store)


def test_hold_that_grew_since_the_last_view_is_refused(store):
    promote_facts(store)
    case_id = open_hold(store, {n: {"plan": "free" if n < 110 else "pro"} for n in USER_IDS})
    store.run_command("review", "show", case_id)
    open_hold(store, {n: {"plan": "free" if n >= 10 else "pro"} for n in USER_IDS}, hours=1)
    assert "More facts have joined" in approve_case(store, case_id, status=1).stderr
    store.run_command("review", "show", case_id)
    approve_case(store, case_id)
    assert len(store.get_facts()) == 10


def test_outage_case_cannot_be_resolved(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export({1: {"tier": "pro"}})
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    case_id = get_case_id(store, "")
    assert "plan, since" in store.run_command("review", "show", case_id).stdout
    for resolve in (approve_case, reject_case):
        assert "closes itself" in resolve(store, case_id, status=1).stderr
    store.write_export({1: {"plan": "pro"}})
    store.run_pipeline()
    assert "closed itself" in approve_case(store, case_id, status=1).stderr


def test_requeue_restores_facts_after_mistaken_hold_approval(store):
    promote_facts(store)
    approve_case(store, open_hold(store, {n: {"plan": "2027-01-04"} for n in USER_IDS}))
    store.write_export({n: {"plan": "pro"} for n in USER_IDS})
    store.run_command("requeue", "--since", get_time_ago(hours=1).isoformat())
    assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 120}


def test_hold_closes_itself_after_one_of_its_facts_is_retracted(store):
    promote_facts(store)
    open_hold(store, {n: {"plan": "free"} for n in USER_IDS})
    store.run_command("retract", "user:1", "plan", "--as", "dana")
    store.write_export({n: {"plan": "pro"} for n in USER_IDS})
    store.reverify_facts(force=True)
    assert not get_open_cases(store)
    assert store.get_facts().keys() == {f"user:{n}" for n in USER_IDS if n != 1}
