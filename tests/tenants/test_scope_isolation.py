"""A scope's results do not depend on another scope's traffic."""

import json
import random
import re

import pytest

from secondsource.store.repositories import recall
from support import (
    get_time_ago,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
)

SCOPE, OTHER_SCOPE = "acme", "globex"
USERS = ["user:1", "user:2", "user:3"]
ROOTS = [*USERS, "site:a", "site:b"]
DERIVED_SOURCES = ["chat:1", "chat:2", "email:1", "summary:1"]
VALUES = {"city": ["Oslo", "Lima"], "name": ["Sam", "Alex"], "plan": ["pro", "free"]}
ROUND_COUNT = 6
TIMESTAMP_PATTERN = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]+(Z|\+00:00)?")
VOLATILE_KEY_PATTERN = re.compile(r"(draft|ledger|case|end_case)_id|duplicate_of|erased_by|read_age_seconds|actor")


def generate_claim(generator, scope):
    field, subject = generator.choice(["city", "city", "name", "plan"]), generator.choice(USERS)
    source_id, columns = generator.choice(ROOTS + DERIVED_SOURCES), {"scope": scope}
    if source_id in DERIVED_SOURCES and generator.random() < 0.5:
        columns["parents"] = generator.choice([subject, *ROOTS, *DERIVED_SOURCES[: DERIVED_SOURCES.index(source_id)]])
    if generator.random() < 0.3:
        columns["claim_id"] = generator.choice("12")
    return make_claim(subject, field, generator.choice(VALUES[field]), source_id, **columns)


def run_round(store, generator, scope, round_index):
    """Record claims and make one correction in `scope`. Return the outcomes."""
    ingested = store.record_claims([generate_claim(generator, scope) for _ in range(16)], refused=None)
    edge = generator.choice(DERIVED_SOURCES), generator.choice(ROOTS)
    commands = [("sources", "link", *edge), ("sources", "unlink", *edge), ("sources", "revoke", generator.choice(edge))]
    command = ("forget", generator.choice(USERS)) if round_index == 3 else generator.choice(commands)
    correction = store.run_command(*command, "--scope", scope, "--json", status=None)
    assert correction.status in (0, 1), correction.stderr
    outcomes = [ingested.refused, correction.status, correction.stdout if command[0] == "sources" else None]
    for case in store.execute_sql(
        "select * from review_case where scope = %s and closed_at is null order by 2, 3", [scope]
    )[:1]:
        outcomes.append(store.run_command("review", "reject", case["case_id"], "--as", "ann").status)
    return outcomes


def remove_ids_and_times(value):
    if isinstance(value, dict):
        return {key: remove_ids_and_times(item) for key, item in value.items() if not VOLATILE_KEY_PATTERN.match(key)}
    if isinstance(value, list):
        return [remove_ids_and_times(item) for item in value]
    return (
        re.sub(r"erased[:-][0-9a-f]{8,}", "ALIAS", TIMESTAMP_PATTERN.sub("TIME", value))
        if isinstance(value, str)
        else value
    )


def sort_rows(rows):
    return sorted(json.dumps(remove_ids_and_times(row)) for row in rows)


def observe_scope(store, seed, *, has_other_traffic):
    store.apply_policy(
        {
            "city": make_corroborate_field(),
            "name": make_corroborate_field(self_attested=True),
            "plan": make_check_field(),
        },
        systems={"crm": make_export_system(scopes="any")},
        sources={"rate_limit": "18/hour"},
    )
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}}, as_of=get_time_ago(hours=1))
    generator, other_generator, observations = random.Random(seed), random.Random(-seed), []
    for round_index in range(ROUND_COUNT):
        if has_other_traffic:
            run_round(store, other_generator, OTHER_SCOPE, round_index)
        observations.append(run_round(store, generator, SCOPE, round_index))
        store.run_pipeline()
        observations.append(sort_rows(store.run_command("facts", "--scope", SCOPE, "--json").rows))
    for subject in USERS:
        history = store.run_command("explain", subject, "--scope", SCOPE, "--json").json
        # Random aliases decide the order of a graph's nodes.
        for support in (support for key in history["keys"] for support in key["support"]):
            support["lineage"] = len(support["lineage"]["independent_roots"])
        observations += [sort_rows(history.pop("lineage")), remove_ids_and_times(history)]
    observations.append(sort_rows(store.run_command("sources", "list", "--scope", SCOPE, "--json").rows))
    observations.append(sort_rows(store.run_command("decisions", "--scope", SCOPE, "--json").rows))
    assert bool(store.get_decisions(scope=OTHER_SCOPE, decision="promote")) == has_other_traffic
    return observations


@pytest.mark.parametrize("seed", [1, 2])
def test_scope_is_unaffected_by_other_scope(new_store, seed):
    with new_store() as store:
        expected = observe_scope(store, seed, has_other_traffic=False)
    with new_store() as store:
        actual = observe_scope(store, seed, has_other_traffic=True)
        store.run_command("audit", "verify")
    assert "PROMOTE" in json.dumps(expected)
    assert actual == expected


def test_scope_is_an_index_condition_and_explain_counts_no_other_scope(store):
    store.apply_policy({"city": make_corroborate_field()})
    own_scope, other_scope = (f"{'x' * 100}{suffix}" for suffix in "ab")
    store.run_pipeline(make_quorum_claims("user:bob", "city", "Oslo", scope=other_scope))
    connection = store.connect("answer", scope=own_scope)

    def get_row_counts(condition):
        plan = connection.execute(f"explain (analyze, timing off) select from memory_readonly where {condition}")
        return re.findall(r"actual rows=[\d.]+|Removed[^:]*: \d+|Heap [^']*", str(plan.fetchall()))

    unbound_connection = store.connect("answer")
    for setting in ("enable_seqscan = off", "plan_cache_mode = force_generic_plan"):
        unbound_connection.execute(f"set {setting}")
    generic_query = recall.SQL["recall"] % {"subject": "$1", "scope": "$2", "max_age": "$3"}
    unbound_connection.execute(f"prepare recall as {generic_query}")
    plan = unbound_connection.execute("explain execute recall('user:bob', 'acme', null)").fetchall()
    assert any("Index Cond" in line and "(scope)::name" in line for (line,) in plan)

    for scan in ("seqscan", "indexscan", "bitmapscan"):
        connection.execute(f"set enable_{scan} = off")
        for condition in ("subject = 'user:{0}'", "subject between 'user:{0}' and 'user:{0}z' and field = 'city'"):
            assert get_row_counts(condition.format("bob")) == get_row_counts(condition.format("eve"))
