from datetime import UTC, datetime

import pytest

from secondsource.errors import UsageError
from support import make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims
from support.inputs import get_time_ago


def get_decision_total(store):
    return store.execute_sql("select sum(decisions) as total from decisions_over_scopes")[0]["total"]


def test_renamed_field_keeps_its_state_and_history(store):
    field = make_corroborate_field(self_attested=True)
    store.apply_policy({"town": field})
    claims = [claim for n in (1, 2) for claim in make_quorum_claims(f"user:{n}", "town", "Oslo")]
    claims += [*make_conflicting_claims("user:3", "town"), *make_conflicting_claims("user:4", "town")]
    claims += [make_claim("user:5", "town", "Oslo", "site:a", claim_id="1")]
    store.run_pipeline([*claims, make_claim("user:6", "town", "Oslo", "chat:6", parents="user:6")])
    resolved_case_id, open_case_id = get_case_id(store, "user:3"), get_case_id(store, "user:4")
    approve_case(store, resolved_case_id, "--value", "Rome")
    as_of = datetime.now(UTC).isoformat()
    store.run_command("retract", "user:2", "town", "--as", "dana")
    store.record_claims([make_claim("user:7", "town", "Oslo", "user:7")])
    facts, past_facts = (store.run_command("facts", *options, "--json").rows for options in ([], ["--as-of", as_of]))
    decisions, decision_total = store.get_decisions(), get_decision_total(store)

    assert store.apply_policy({"place": field | {"renamed_from": "town"}}) == [
        "Rename the field town to place, with 3 facts"
    ]
    fields = {"city": field | {"renamed_from": "place"}}
    store.apply_policy(fields)
    assert store.apply_policy(fields) == []

    assert store.get_decisions()[: len(decisions)] == decisions
    assert get_decision_total(store) == decision_total + 4  # two pending drafts were superseded twice
    assert store.run_command("facts", "--json").rows == [row | {"field": "city"} for row in facts]
    assert store.run_command("facts", "--as-of", as_of, "--json").rows == [
        row | {"field": "city"} for row in past_facts
    ]
    (key,) = store.run_command("explain", "user:1", "--json").json["keys"]
    assert (len(key["drafts"]), len(key["decisions"]), key["support"][0]["source_count"]) == (2, 2, 2)
    store.run_command("audit", "verify")

    claims = [*make_quorum_claims("user:2", "city", "Oslo"), make_claim("user:5", "city", "Oslo", "site:b")]
    assert store.run_pipeline(claims) == {"DROP_TOMBSTONED": 2, "PROMOTE_CORROBORATED": 2, "PROMOTE_SELF_ATTESTED": 1}
    approve_case(store, open_case_id, "--value", "Rome")
    store.run_command("review", "reopen", resolved_case_id, "--as", "dana")
    store.run_command("sources", "revoke", "chat:6")
    store.run_command("forget", "user:1")
    assert store.get_facts("city") == {"user:4": "Rome", "user:5": "Oslo", "user:7": "Oslo"}
    assert list(get_open_cases(store)) == ["user:3"]
    store.run_command("audit", "verify")

    for invalid_fields, message in [
        ({"town": field}, "was renamed to city"),
        ({"home": field | {"renamed_from": "town"}}, "already renamed to city"),
        (fields | {"home": field | {"renamed_from": "city"}}, "also the name"),
    ]:
        with pytest.raises(UsageError, match=message):
            store.apply_policy(invalid_fields)

    store.apply_policy({"city": field | {"retain_for": "1s"}})
    store.execute_sql("select pg_sleep(1)")
    store.execute_sql("select erase_overdue()", role="promoter")
    assert not store.execute_sql(
        "select from ledger where subject <> '' union all select from drafts where subject <> ''"
    )
    store.run_command("audit", "verify")


def test_renamed_set_keeps_its_restorations(store):
    field = make_check_field(cardinality="many", separator=";", column="tags")
    store.apply_policy({"tags": field})
    store.write_export({1: {"tags": "a;b"}}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim("user:1", "tags", value) for value in "abc"])
    store.write_export({1: {"tags": "a"}}, as_of=get_time_ago(hours=1))
    store.reverify_facts(force=True)

    store.apply_policy({"labels": field | {"renamed_from": "tags"}})
    store.run_command("audit", "verify")
    store.write_export({1: {"tags": "a;b"}})
    store.run_pipeline()
    assert [(row["field"], row["value"]) for row in store.run_command("facts", "--json").rows] == [
        ("labels", "a"),
        ("labels", "b"),
    ]
    store.run_command("audit", "verify")


def test_merged_subject_can_be_split_after_a_rename(store):
    field = make_corroborate_field(owners=["app"])
    store.apply_policy({"town": field})
    store.record_claims([{"subject": "user:1", "field": "town", "value": "Oslo"}], owner="app")
    store.run_command("subjects", "merge", "user:1", "user:2")
    store.run_pipeline()
    store.apply_policy({"city": field | {"renamed_from": "town"}})
    assert store.get_facts("city") == {"user:2": "Oslo"}

    store.run_command("subjects", "split", "user:1")
    store.run_pipeline()
    assert store.get_facts() == store.get_facts("city") == {"user:1": "Oslo"}
    store.run_command("audit", "verify")


def test_audit_accepts_the_rename_of_a_removed_field_and_reports_a_later_copy(store):
    store.apply_policy({"town": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "town", "Oslo"))
    store.apply_policy({})
    store.apply_policy({"city": make_corroborate_field(renamed_from="town")})
    assert store.get_facts("city") == {"user:1": "Oslo"}
    store.run_command("audit", "verify")
    columns = "kind, actor, subject, field, scope, asserted_value, reason_code, detail"
    store.execute_sql(f"""
        insert into ledger ({columns}) select {columns} from ledger where detail ? 'original_id' limit 1""")
    assert "precedes no rename" in store.run_command("audit", "verify", status=1).stdout
