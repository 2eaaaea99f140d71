"""Opens and resolves review cases."""

from support.inputs import get_time_ago, make_claim, make_quorum_claims


def make_conflicting_claims(subject, field="city", values=("Oslo", "Rome"), **columns):
    """Return a quorum for each of `values`, from disjoint sources."""
    return [
        claim
        for index, value in enumerate(values)
        for claim in make_quorum_claims(subject, field, value, by=(f"site:a{index}", f"site:b{index}"), **columns)
    ]


def get_open_cases(store):
    """Return the rows of `review list --json` by subject, which is empty for a hold or an outage."""
    return {case["subject"]: case for case in store.run_command("review", "list", "--json").rows}


def get_case_id(store, subject="user:1"):
    return get_open_cases(store)[subject]["case_id"]


def approve_case(store, case_id, *options, by="dana", status=0):
    return store.run_command("review", "approve", case_id, "--as", by, *options, status=status)


def reject_case(store, case_id, *options, by="dana", status=0):
    return store.run_command("review", "reject", case_id, "--as", by, *options, status=status)


def resolve_cases(store, rows, *options, status=0):
    """Run `review resolve` on `rows`, which are pairs of case id and value."""
    path = store.write_csv("rulings.csv", [{"case_id": case_id, "value": value} for case_id, value in rows])
    return store.run_command("review", "resolve", path, "--as", "dana", *options, status=status)


def get_tombstoned_values(store):
    return {row["value"] for row in store.execute_sql("select value from tombstone")}


def open_hold(store, fact_count=120, **columns):
    """Promote `fact_count` facts of the field `plan` as pro, hold their demotion to free, and return the case id."""
    store.write_export({n: {"plan": "pro"} for n in range(fact_count)}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro", **columns) for n in range(fact_count)])
    store.write_export({n: {"plan": "free"} for n in range(fact_count)}, as_of=get_time_ago(hours=1))
    store.reverify_facts(force=True)
    return get_case_id(store, "")
