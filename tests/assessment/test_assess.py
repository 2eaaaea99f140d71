import csv
import json

import pytest

from support import Harness, get_time_ago, make_authoritative_field, make_check_field, make_corroborate_field
from support.inputs import make_export_system
from support.systems import make_system, serve_http


@pytest.fixture
def home(tmp_path):
    home = Harness(tmp_path)
    home.write_policy({"plan": make_check_field()})
    home.write_export({number: {"plan": "pro"} for number in range(100)})
    return home


def run_assess(home, memories, *options):
    """Assess `memories`, as (subject, field, value, scope) tuples. Return the JSON rows by field, and the details."""
    rows = [dict(zip(("subject", "field", "value", "scope"), memory, strict=False)) for memory in memories]
    details_path = home.path / "details.csv"
    result = home.run_command("assess", home.write_claims(rows), "--json", "--details", details_path, *options)
    with details_path.open(encoding="utf-8-sig", newline="") as file:
        return {row["field"]: row for row in result.rows}, list(csv.DictReader(file))


def list_verdicts(details):
    return [row["verdict"] for row in details]


def test_false_share_has_an_exact_interval_and_needs_no_store(home):
    memories = [(f"user:{number}", "plan", "free" if number < 3 else "pro") for number in [*range(10), 500]]
    summaries, _ = run_assess(home, memories)
    assert summaries["plan"] == {
        "field": "plan",
        "confirmed": 7,
        "contradicted": 3,
        "unknown": 1,
        "false_share": 0.3,
        "false_share_interval": pytest.approx([0.0667, 0.6525], abs=1e-4),
        "unknown_causes": {"the system has no value for the subject": 1},
    }
    table = home.run_command("assess", home.path / "claims.jsonl").stdout
    assert "plan 7 3 1 30.0% 6.7% to 65.2%" in " ".join(table.split())
    assert not home.home.state_directory.exists()


def test_verdicts_follow_the_rules_of_the_route(home):
    fields = {
        "plan": make_check_field(high_impact=True, aliases={"Professional": "pro"}),
        "seats": make_check_field("integer", tolerance=1),
        "products": make_check_field(cardinality="many", separator=";"),
        "city": make_corroborate_field(),
    }
    home.write_policy(fields, systems={"crm": make_export_system(scope_column="tenant")})
    row = {"tenant": "acme", "plan": "pro", "seats": 10, "products": "a;b"}
    home.write_export({1: row, 2: row | {"as_of": get_time_ago(days=3)}, 3: row | {"seats": "many"}})
    cases = [
        ((" User: 1", "plan", "Professional"), "confirmed", ""),
        (("user:1", "plan", "free"), "contradicted", ""),
        (("user:1", "plan", "pro", "other"), "unknown", "another scope"),
        (("user:2", "plan", "free"), "unknown", "max_read_age"),
        (("org:1", "plan", "pro"), "unknown", "subject_type"),
        (("user:1", "seats", "11"), "unknown", "close"),
        (("user:1", "seats", "lots"), "unknown", "not a number"),
        (("user:3", "seats", "10"), "unknown", "the system's value does not parse"),
        (("user:1", "products", "b"), "confirmed", ""),
        (("user:1", "products", "c"), "contradicted", ""),
        (("user:1", "products", "b"), "confirmed", ""),
        (("user:1", "city", "Oslo"), "skipped", "no system checks"),
        (("user:1", "colour", "red"), "skipped", "not in the policy"),
        (("user:1", "plan", ["pro"]), "skipped", "not a single value"),
    ]
    summaries, details = run_assess(home, [memory for memory, _, _ in cases], "--scope", "acme")
    assert list(summaries) == ["plan", "seats", "products"]
    assert summaries["seats"]["false_share"] is None
    for (memory, verdict, cause), detail in zip(cases, details, strict=True):
        assert detail["verdict"] == verdict and cause in detail["cause"], memory


def test_outage_makes_memories_unknown(home):
    (home.path / "crm.csv").unlink()
    summaries, _ = run_assess(home, [("user:1", "plan", "pro")])
    assert summaries["plan"]["unknown_causes"] == {"no such file: crm.csv": 1}


def test_sample_is_random_and_repeatable(home):
    memories = [(f"user:{number}", "plan", "pro") for number in range(100)]
    samples = [[int(row["line"]) for row in run_assess(home, memories, "--sample", 20)[1]] for _ in range(2)]
    assert samples[0] == samples[1] and len(set(samples[0])) == 20 and max(samples[0]) > 50
    assert len(run_assess(home, memories, "--sample", 1000)[1]) == 100


def test_reads_stay_within_the_budget(home):
    requests = []
    with serve_http(lambda request: requests.append(request.path) or (200, {"plan": "pro"})) as url:
        api = make_system("http", url=url + "/{id}", read_time="live", budget="3/hour")
        home.write_policy({"plan": make_check_field()}, systems={"crm": api})
        summaries, _ = run_assess(home, [(f"user:{number}", "plan", "pro") for number in range(5)])
    assert (len(requests), summaries["plan"]["confirmed"]) == (3, 3)
    assert summaries["plan"]["unknown_causes"] == {"it was not read within the system's budget": 2}


@pytest.mark.parametrize(
    ("lookup_field", "expected_verdicts"),
    [
        (make_authoritative_field("app"), ["contradicted", "unknown", "unknown"]),
        (make_check_field(system="accounts"), ["confirmed", "confirmed", "unknown"]),
    ],
)
def test_lookup_id_comes_from_its_system_or_else_from_the_file(home, lookup_field, expected_verdicts):
    fields = {"plan": make_check_field(), "billing_id": lookup_field}
    home.write_policy(fields, systems={"crm": make_export_system(lookup_by="billing_id")})
    home.write_export({"a": {"plan": "pro"}, "b": {"plan": "free"}, 3: {"plan": "pro"}})
    home.write_export({1: {"billing_id": "a"}, 2: {"billing_id": "a"}}, system="accounts")
    memories = [(f"user:{number}", "plan", "pro") for number in (1, 2, 3)]
    memories += [("user:1", "billing_id", "b"), ("user:2", "billing_id", "a"), ("user:2", "billing_id", "b")]
    _, details = run_assess(home, memories)
    assert list_verdicts(details[:3]) == expected_verdicts
    assert "billing_id" in details[2]["cause"]


def test_details_escape_formulas_and_overwrite_no_input(home):
    home.write_export({1: {"plan": "@SUM(1)"}})
    _, details = run_assess(home, [("user:1", "plan", "=1+1"), ("=cmd", "+x", "a")])
    assert (details[0]["value"], details[0]["system_value"]) == ("'=1+1", "'@SUM(1)")
    assert (details[1]["subject"], details[1]["field"]) == ("'=cmd", "'+x")
    path = home.path / "claims.jsonl"
    assert "would overwrite" in home.run_command("assess", path, "--details", path, status=2).stderr


def test_free_text_without_an_extractor_is_skipped(home):
    path = home.path / "mem0.json"
    path.write_text(json.dumps({"results": [{"id": "a", "memory": "Is on the pro plan", "user_id": "1"}]}))
    assert "1 skipped: free text needs an extractor" in home.run_command("assess", path, "--format", "mem0").stderr


def test_free_text_is_extracted_and_checked(home):
    home.write_policy({"city": make_check_field()}, extraction={"callable": "support.extraction:ScriptedProposer"})
    home.write_export({1: {"city": "Oslo"}})
    texts = ["She lives in Oslo", "She lives in Rome", "She no longer lives in Rome", "She likes tea"]
    path, details_path = home.path / "mem0.json", home.path / "details.csv"
    path.write_text(json.dumps({"results": [{"memory": text, "user_id": "1"} for text in texts]}))
    result = home.run_command("assess", path, "--format", "mem0", "--json", "--details", details_path)
    assert (result.json["confirmed"], result.json["contradicted"], result.json["unknown"]) == (1, 1, 0)
    assert "2 skipped: the extractor found no value" in result.stderr
    assert (
        '"Rome","contradicted","Oslo"' in (line := details_path.read_text("utf-8").splitlines()[2]) and texts[1] in line
    )
    assert not home.home.state_directory.exists()
