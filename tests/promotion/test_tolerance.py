"""Close and equivalent values on the route `corroborate`."""

import random
from itertools import combinations

import pytest

from support import make_claim, make_corroborate_field

PROMOTED, DROPPED = "PROMOTE_CORROBORATED", "DROP_CONFLICTS_VERIFIED"
AMBIGUOUS, CONFLICT = "NEEDS_REVIEW_AMBIGUOUS", "NEEDS_REVIEW_CONFLICT"
FIELDS = {
    "number": make_corroborate_field(type="decimal", tolerance=2),
    "time": make_corroborate_field(type="time", tolerance="5m"),
    "mass": make_corroborate_field(type="quantity", unit="kg", tolerance=1),
    "exact": make_corroborate_field(type="decimal"),
    "instant": make_corroborate_field(type="timestamp"),
}
INSTANT = "2027-01-04T10:00:00"

# subject: (field, the value of each independent source, the expected fact, the expected case)
SCENARIOS = {
    "user:majority": ("number", ["49", "49", "49", "48", "48", "47"], "49", None),
    "user:tie": ("number", ["48", "48", "49", "49"], "48", None),
    "user:central": ("number", ["48", "48", "50", "50", "52", "52"], "50", None),
    "user:distant": ("number", ["48", "48", "48", "51", "51"], None, (CONFLICT, ["48", "51"])),
    "user:joint": ("number", ["48", "50", "60"], None, (AMBIGUOUS, ["48", "50"])),
    "user:pending": ("number", ["48", "50.1"], None, None),
    "user:midnight": ("time", ["23:58", "23:58", "23:58", "00:02", "00:02"], "23:58", None),
    "user:joint_midnight": ("time", ["23:58", "00:02"], None, (AMBIGUOUS, ["00:02", "23:58"])),
    "user:units": ("mass", ["5 kg", "5 kg", "5 kg", "5500 g", "5500 g"], "5 kg", None),
    "user:float": ("exact", ["0.30000000000000004", "0.3"], "0.3", None),
    "user:truncated": ("instant", [f"{INSTANT}.123456Z", f"{INSTANT}.123Z"], f"{INSTANT}.123Z", None),
    "user:distinct": ("instant", [f"{INSTANT}.123456Z", f"{INSTANT}.120Z"], None, None),
}


@pytest.fixture
def tolerant_store(store):
    store.apply_policy(FIELDS)
    return store


def make_claims(subject, field, values):
    return [make_claim(subject, field, value, f"site:{index}") for index, value in enumerate(values)]


def get_open_cases(store):
    rows = store.execute_sql("select subject, reason_code::text, candidates from review_case where closed_at is null")
    return {row["subject"]: (row["reason_code"], row["candidates"]) for row in rows}


@pytest.mark.parametrize(("seed", "options"), [(0, {}), (1, {"chunk_size": 7})])
def test_outcome_is_independent_of_order_and_chunk_size(tolerant_store, seed, options):
    claims = [each for subject, row in SCENARIOS.items() for each in make_claims(subject, *row[:2])]
    random.Random(seed).shuffle(claims)
    tolerant_store.run_pipeline(claims, **options)
    assert tolerant_store.get_facts() == {subject: row[2] for subject, row in SCENARIOS.items() if row[2]}
    assert get_open_cases(tolerant_store) == {subject: row[3] for subject, row in SCENARIOS.items() if row[3]}


def test_value_near_fact_opens_no_case(tolerant_store):
    tolerant_store.run_pipeline(make_claims("user:1", "number", ["48", "48"]))
    assert tolerant_store.run_pipeline(make_claims("user:1", "number", ["49", "49", "46", "46.5"])) == {DROPPED: 2}
    assert not get_open_cases(tolerant_store)
    assert tolerant_store.run_pipeline(make_claims("user:1", "number", ["60", "61"])) == {}
    assert tolerant_store.get_facts() == {"user:1": "48"}


def test_equivalent_value_refreshes_fact_and_supports_it(tolerant_store):
    tolerant_store.run_pipeline(make_claims("user:1", "exact", ["0.3", "0.3"]))
    assert tolerant_store.run_pipeline(make_claims("user:1", "exact", ["0.30000000000000004"] * 3)) == {PROMOTED: 3}
    tolerant_store.run_command("sources", "revoke", "site:0")
    assert tolerant_store.get_facts() == {"user:1": "0.3"}


def test_reviewer_resolves_joint_quorum(tolerant_store):
    tolerant_store.run_pipeline(make_claims("user:1", "number", ["48", "49"]))
    (case,) = tolerant_store.run_command("review", "list", "--json").rows
    assert "49" in tolerant_store.run_command("review", "show", case["case_id"]).stdout
    tolerant_store.run_command("review", "approve", case["case_id"], "--value", "49", "--as", "ada")
    assert tolerant_store.get_facts() == {"user:1": "49"}


def test_joint_quorums_match_pairwise_definition(tolerant_store):
    generator = random.Random(0)
    drafts = {
        f"user:{key}": [
            (value, set(generator.sample("abcd", generator.randint(1, 3)))) for value in generator.sample(range(15), 6)
        ]
        for key in range(60)
    }
    tolerant_store.run_pipeline(
        [
            make_claim(
                subject, "number", str(value), f"note:{''.join(sorted(roots))}", parents=[f"site:{r}" for r in roots]
            )
            for subject, rows in drafts.items()
            for value, roots in rows
        ]
    )
    expected = {}
    for subject, rows in drafts.items():
        for (first, first_roots), (second, second_roots) in combinations(rows, 2):
            if abs(first - second) <= 2 and first_roots.isdisjoint(second_roots):
                expected.setdefault(subject, set()).update({str(first), str(second)})
    assert 10 < len(expected) < len(drafts)
    assert {subject: set(case[1]) for subject, case in get_open_cases(tolerant_store).items()} == expected
