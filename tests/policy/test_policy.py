import json
import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondsource.errors import UsageError
from secondsource.policy import TEMPLATE, Field, Policy, Rate, ReadTime, Sources, System, load_policy
from support.fuzzing import fuzz_settings

POLICY = """
[sources]
rate_limits = { "site:example.org" = "none", api = "50000/hour" }

[systems.billing]
kind = "sql"
url_env = "BILLING_URL"
table = "accounts"
subject_type = "user"
subject_column = "id"
read_time = { column = "synced_at" }
max_read_age = "6h"
why = "The replica is rebuilt every four hours – at the latest."
budget = "4000/hour"

[fields.plan]
type = "enum"
values = ["free", "pro"]
route = "check"
system = "billing"

[fields.city]
type = "text"
route = "corroborate"
"""


@pytest.fixture(scope="module")
def load_text(tmp_path_factory):
    path = tmp_path_factory.mktemp("policy") / "secondsource.toml"

    def load_text(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return load_policy(path)

    return load_text


def test_keys_are_parsed_and_defaults_applied(load_text):
    policy = load_text(POLICY)
    hour = timedelta(hours=1)
    assert policy.sources.rate_limit == Rate(1000, hour)
    assert policy.sources.rate_limits == {"site:example.org": None, "api": Rate(50_000, hour)}
    billing, plan = policy.systems["billing"], policy.fields["plan"]
    assert (billing.max_read_age, billing.read_time) == (6 * hour, ReadTime(column="synced_at"))
    assert (plan.column, plan.reverify_every, plan.on_missing) == ("plan", timedelta(days=30), "review")
    assert plan.value_type.canonicalize("PRO") == "pro"
    assert policy.get_system_fields("billing") == {"plan": plan}


def test_crlf_and_bom_are_accepted(load_text):
    assert load_text(POLICY.replace("\n", "\r\n"), "utf-8-sig") == load_text(POLICY)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_non_utf8_file_error_names_encoding(load_text, encoding):
    with pytest.raises(UsageError, match="not UTF-8"):
        load_text(POLICY, encoding)


def test_missing_file_error_suggests_init(tmp_path):
    with pytest.raises(UsageError, match="secondsource init"):
        load_policy(tmp_path / "secondsource.toml")


CITY = 'route = "corroborate"'
SQL = 'kind = "sql"\nurl_env = "BILLING_URL"\ntable = "accounts"'


@pytest.mark.parametrize(
    ("old", "new", "expected_message"),
    [
        ("[sources]", "[source]", "source: unknown key. Did you mean sources?"),
        ("max_read_age", "max_age", "systems.billing.max_age: unknown key. Did you mean max_read_age?"),
        ("{ column", "{ colum", "systems.billing.read_time.colum: unknown key. Did you mean column?"),
        ("why =", "# why =", "systems.billing.why: is missing. The reasoning"),
        ("why = ", 'why = " " # ', "systems.billing.why: must not be empty"),
        ("budget =", "# budget =", "systems.billing.budget: is missing"),
        ("read_time =", "# read_time =", "systems.billing.read_time: is missing"),
        ('"6h"', '"6 hours"', "systems.billing.max_read_age: write a duration as"),
        ('"6h"', "6", "systems.billing.max_read_age: write a duration as"),
        ('"6h"', '"0s"', "systems.billing.max_read_age: must be at least"),
        ('"6h"', '"99999999999d"', "the longest duration"),
        ('"6h"', "6h", "not valid TOML"),
        ("4000/hour", "4000/week", "systems.billing.budget: write a rate"),
        ("4000/hour", "0/hour", 'For no limit, write "none"'),
        ('= "none"', '= "lots"', 'sources.rate_limits."site:example.org": write a rate'),
        ('{ column = "synced_at" }', '"modified"', 'read_time: does not fit kind = "sql". Use'),
        ('{ column = "synced_at" }', "{}", "read_time: give exactly one"),
        ('table = "accounts"', "", "systems.billing.table: give either table or query"),
        ('table = "accounts"', 'path = "a.csv"', 'systems.billing.path: belongs to kind = "file"'),
        (SQL, 'kind = "http"\nurl = "https://example.org/42"', "systems.billing.url: must be an address with {id}"),
        (SQL, 'kind = "file"\npath = "a.csv"\nencoding = "ansi9"', "systems.billing.encoding: is not an encoding"),
        (SQL, 'kind = "python"\ncallable = "a:b"', "read_time: does not fit kind"),
        ('"user"', '"user:"', "subject_type: write only the part before the colon"),
        ('system = "billing"', 'system = "biling"', 'fields.plan.system: there is no system "biling". Did you mean'),
        ('system = "billing"', "", "fields.plan.system: is missing"),
        ('"enum"', '"enumm"', "fields.plan.type: unknown type. Did you mean enum?"),
        ('values = ["free", "pro"]', "", "fields.plan.values: is missing"),
        ('["free", "pro"]', '"free"', "fields.plan.values: must be a list"),
        ('"free"', '"PRO"', "fields.plan.values: 'pro' is listed twice"),
        ('"pro"]', '"pro"]\naliases = { Team = "team" }', "fields.plan.aliases: 'Team' = 'team' is invalid"),
        (CITY, 'route = "trust"', "fields.city.route: must be 'check', 'corroborate' or 'authoritative'"),
        (CITY, 'route = "authoritative"', "fields.city.owners: is missing"),
        (CITY, CITY + "\nself_attested = true\nhigh_impact = true", "self_attested: is not allowed with high_impact"),
        (CITY, CITY + '\nsystem = "billing"', 'fields.city.system: applies only to route = "check"'),
        (CITY, CITY + "\nmax_false_rate = 2", "fields.city.max_false_rate: must be less than 1"),
        (CITY, CITY + "\ntolerance = 0", 'fields.city.tolerance: does not apply to type = "text"'),
        (CITY, CITY + '\naliases = { a = "b", b = "c" }', "itself an alias. Point it at 'c'"),
        (CITY, CITY + f'\nowners = ["{"é" * 51}"]', "fields.city.owners: a name has at most 100 bytes"),
        (CITY, CITY + '\nnull_values = ["\\u0000"]', "fields.city.null_values: must not contain a NUL"),
        ('"text"', '"time"\ntolerance = 5', "fields.city.tolerance: write a duration"),
        ('"text"', '"decimal"\ntolerance = "5m"', "fields.city.tolerance: must be a number"),
        ('"text"', '"decimal"\ntolerance = nan', "fields.city.tolerance: must be a number"),
        ("fields.city", "fields." + "c" * 101, "at most 100 bytes"),
        ("[fields.city]", "[[fields.city]]", "fields.city: must be a table"),
    ],
)
def test_error_names_file_key_and_fix(load_text, old, new, expected_message):
    with pytest.raises(UsageError, match=rf"secondsource\.toml: .*{re.escape(expected_message)}"):
        load_text(POLICY.replace(old, new, 1))


def test_error_omits_url_given_as_variable_name(load_text):
    with pytest.raises(UsageError, match="url_env") as exception_info:
        load_text(POLICY.replace("BILLING_URL", "postgresql://ada:hunter2@db/billing"))
    assert "hunter2" not in str(exception_info.value)


def test_template_is_valid_with_examples_uncommented(load_text):
    assert load_text(TEMPLATE).fields
    uncommented = load_text(re.sub(r"(?m)^# (\[|\w+ = )", r"\1", TEMPLATE))
    assert {field.route for field in uncommented.fields.values()} == {"check", "corroborate", "authoritative"}


TEXTS = ["", " ", "\0", "1s", "never", "none", "5/day", "live", "UTC", "dmy", ",", "a:b", "pro", "hex"]
TEXTS += ["decimal", "date", "quantity", "file", "python", "check"]
SCALARS = st.sampled_from([*map(json.dumps, TEXTS), "0", "-1", "0.5", "1e999", "nan", "true", "2027-01-04", "17:05:00"])
KEYS = st.sampled_from([key for model in (Sources, System, Field, ReadTime) for key in model.model_fields])
VALUES = st.recursive(SCALARS, lambda inner: inner.map("[{}]".format) | st.builds("{{ {} = {} }}".format, KEYS, inner))


@fuzz_settings
@given(st.lists(st.tuples(st.integers(0, POLICY.count("\n") - 1), st.none() | KEYS, VALUES), max_size=3))
def test_random_edit_raises_usage_error_or_round_trips_through_json(load_text, edits):
    lines = POLICY.splitlines()
    for index, key, value in edits:
        lines[index] = f"{lines[index]}\n{key} = {value}" if key else f"{lines[index].partition(' = ')[0]} = {value}"
    try:
        policy = load_text("\n".join(lines))
    except UsageError as error:
        assert "secondsource.toml: " in str(error)
    else:
        stored = json.dumps(policy.to_document(), allow_nan=False)
        assert "\\u0000" not in stored  # jsonb cannot hold it
        assert Policy.from_document(json.loads(stored)) == policy
