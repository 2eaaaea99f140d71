"""`max_false_rate` on a set."""

from secondsource.reports.trust import explain_key
from secondsource.review.service import ReviewService
from support import make_quorum_claims
from support.cases import reject_case, resolve_cases
from support.trust_stores import ACCURATE_ROOTS, COPIERS, get_model, run_training, set_up_trust, write_as_owner


def test_each_member_is_a_case_of_its_own(store):
    set_up_trust(store, cardinality="many")
    roots_by_value = {"A1": ACCURATE_ROOTS, "A2": ACCURATE_ROOTS, "Z9": COPIERS, "B1": COPIERS}
    store.run_pipeline(
        [
            claim
            for value, roots in roots_by_value.items()
            for claim in make_quorum_claims("flight:1", "gate", value, roots)
        ]
    )
    case_ids = {case["values"][0]: case["case_id"] for case in store.run_command("review", "list", "--json").rows}
    assert case_ids.keys() == roots_by_value.keys()
    assert explain_key(store.connect("reviewer"), "flight:1", "gate", value="A2")
    resolve_cases(store, [(case_ids[value], value) for value in ("A1", "A2")])
    reject_case(store, case_ids["Z9"])
    write_as_owner(store, [1], "B1")
    run_training(store)

    votes = store.execute_sql("select asserted_value, root, is_right from trust_vote join ledger using (ledger_id)")
    assert sorted(tuple(vote.values()) for vote in votes) == sorted(
        (value, root, value != "Z9") for value in ("A1", "A2", "Z9") for root in roots_by_value[value]
    )
    assert get_model(store).cases == 3


def test_trained_model_promotes_the_members_of_accurate_roots(store):
    def make_claims(numbers):
        return [
            claim
            for number in numbers
            for value, roots in (("A1", ACCURATE_ROOTS), ("A2", ACCURATE_ROOTS), ("Z9", COPIERS))
            for claim in make_quorum_claims(f"flight:{number}", "gate", value, roots)
        ]

    set_up_trust(store, cardinality="many")
    store.run_pipeline(make_claims(range(40)))
    cases = store.run_command("review", "list", "--json").rows
    resolve_cases(store, [(case["case_id"], case["values"][0]) for case in cases if case["values"] != ["Z9"]])
    with ReviewService(store.path) as service:
        reviewer = store.connect("reviewer")
        for case in (case for case in cases if case["values"] == ["Z9"]):
            service.resolve_case(reviewer, case["case_id"], "dana", approve=False)
    run_training(store)

    store.run_pipeline(make_claims(range(100, 120)))
    promoted = store.execute_sql("select value from memory_readonly where basis = 'PROMOTE_TRACK_RECORD'")
    assert {row["value"] for row in promoted} == {"A1", "A2"}
    assert len(promoted) > 30
