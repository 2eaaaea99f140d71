"""Merges and splits of subjects."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondsource import AsyncOwner, Memory, Owner, Writer
from secondsource.client.binding import Binding
from secondsource.client.bound_client import BoundClient
from secondsource.errors import Refused
from support import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
)
from support.cases import approve_case, get_case_id, get_open_cases, get_tombstoned_values
from support.tampering import find_tables_containing

ALIAS, USER = "visitor:abc", "user:42"
FIELDS = {
    "name": make_corroborate_field(self_attested=True),
    "city": make_corroborate_field(),
    "tier": make_authoritative_field("login", "billing"),
    "plan": make_check_field(),
}


@pytest.fixture(autouse=True)
def apply_policy_and_verify_audit(store):
    sources = {"root_kinds": ["user", "visitor", "site"], "rate_limits": {"user:limited": "2/hour"}}
    store.apply_policy(FIELDS, systems={"crm": make_export_system()}, subjects={"owners": ["login"]}, sources=sources)
    store.write_export({42: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
    yield
    store.run_command("audit", "verify")


@pytest.fixture
def owner(store):
    with Owner(store.home.get_url("owner", owner="login")) as owner:
        yield owner


def make_statement(subject, value, **columns):
    return make_claim(subject, "name", value, f"chat:{subject}-{value}", parents=subject, **columns)


def get_values(store):
    rows = store.execute_sql("select subject, field, value from memory_readonly")
    return {(row["subject"], row["field"]): row["value"] for row in rows}


def test_merge_transfers_facts_and_drafts_and_redirects_every_interface(store, owner):
    store.run_pipeline(
        [
            make_statement(ALIAS, "Bobby"),
            make_statement(ALIAS, "Other", scope="acme"),
            make_claim(ALIAS, "city", "Oslo", "site:a"),
            make_claim(USER, "city", "Oslo", "site:b"),
            make_claim(ALIAS, "plan", "pro"),
        ]
    )
    assert owner.record_value(ALIAS, "tier", "gold")
    before_merge = get_time_ago(seconds=0)
    assert owner.merge_subjects("Visitor:abc", USER) and owner.merge_subjects(ALIAS, USER)
    store.run_pipeline()

    expected = {"name": "Bobby", "city": "Oslo", "plan": "pro", "tier": "gold"}
    assert get_values(store) == {(USER, field): value for field, value in expected.items()} | {(ALIAS, "name"): "Other"}
    with Memory(store.home.get_url("answer")) as memory, Writer(store.home.get_url("writer")) as writer:
        facts = memory.recall(ALIAS)
        assert {field: fact.value for field, fact in facts.items()} == expected
        assert facts["tier"].basis == "owner"
        assert facts["name"].verified_at < before_merge and facts["tier"].verified_at < before_merge
        assert memory.recall(ALIAS, scope="acme")["name"].value == "Other"
        assert writer.record_claim(ALIAS, "name", "Rob", source_id=ALIAS)
        assert owner.clear_value(ALIAS, "tier")
        store.run_pipeline()
        assert memory.recall(USER)["name"].value == "Rob" and "tier" not in memory.recall(USER)

    listed = store.run_command("facts", ALIAS, "--field", "name", "--json").rows
    assert [(row["subject"], row["value"]) for row in listed] == [(USER, "Rob"), (ALIAS, "Other")]
    earlier = store.run_command("facts", USER, "--as-of", before_merge.isoformat(), "--json").rows
    assert {(row["subject"], row["value"]) for row in earlier} == {(ALIAS, "Bobby"), (ALIAS, "gold")}
    for name in (ALIAS, USER):
        explanation = store.run_command("explain", name, "--scope", "").stdout
        assert "Believed: Rob" in explanation and f"{ALIAS} was merged into {USER}" in explanation


def test_binding_for_one_name_covers_the_merged_subject_and_a_scoped_login_sees_no_other_merge(store, owner):
    assert owner.record_value(USER, "tier", "gold", scope="acme") and owner.merge_subjects(ALIAS, USER, scope="acme")
    binding = Binding(source_id="chat:1", parent_source_id=ALIAS, scope="acme", subjects=(ALIAS,))
    with Memory(store.home.get_url("answer")) as memory, Writer(store.home.get_url("writer")) as writer:
        client = BoundClient(writer, memory, binding)
        assert client.recall_subjects([USER])[USER]["tier"].value == "gold"
        with pytest.raises(Refused):
            client.recall_subjects(["user:7"])
    for scope, expected in (("acme", USER), ("globex", ALIAS)):
        query = "select secondsource.resolve_subject(%s, 'acme')"
        assert store.connect("answer", scope=scope).execute(query, [ALIAS]).fetchone() == (expected,)


def test_merged_sources_are_no_quorum_and_share_a_rate_limit(store, owner):
    sources = ("user:5", "user:limited")
    store.run_pipeline(make_quorum_claims("user:8", "city", "Oslo", sources))
    store.run_pipeline(make_quorum_claims("user:8", "city", "Oslo", sources, scope="acme"))
    assert owner.merge_subjects(*sources)
    store.run_pipeline([make_claim("user:9", "city", "Rome", "user:5")])
    assert store.get_facts(scope="") == {} and store.get_facts(scope="acme") == {"user:8": "Oslo"}
    store.record_claims([make_claim("user:10", "city", "Rome", "user:5")], refused=1)


def test_invalid_merges_are_refused_with_their_reason(store, owner):
    store.run_command("forget", "user:gone")
    assert owner.merge_subjects("user:a", "user:b") and owner.merge_subjects("user:b", "user:c")
    for alias, into, reason in [
        ("user:c", "user:a", "cycle"),
        ("user:x", "user:x", "cycle"),
        ("user:a", "user:x", "already merged"),
        ("user:gone", "user:x", "erased"),
        ("user:x", "user:gone", "erased"),
        ("nameless", "user:x", "subject"),
        ("user:\0", "user:x", "NUL"),
    ]:
        assert reason in owner.merge_subjects(alias, into).reason

    async def merge_as(name, **login):
        async with AsyncOwner(store.home.get_url("owner", owner=name, **login)) as other_owner:
            return await other_owner.merge_subjects("user:x", "user:y", scope="globex")

    assert "[subjects]" in asyncio.run(merge_as("billing")).reason
    assert "another scope" in asyncio.run(merge_as("login", scope="acme")).reason
    assert "is not merged" in store.run_command("subjects", "split", "user:c", status=1).stderr

    path = store.write_csv("merges.csv", [{"alias": "user:p", "into": "user:q"}, {"alias": "user:q", "into": "user:p"}])
    assert "line 3" in store.run_command("subjects", "merge", "--file", path, status=1).stderr
    assert len(store.execute_sql("select from subject_alias")) == 2
    path = store.write_csv("merges.csv", [{"Alias": "user:p", "Into": "user:q", "Scope": "acme"}])
    assert store.run_command("subjects", "merge", "--file", path, "--json").json["merges"] == 1


def test_two_owned_facts_open_a_case_and_a_split_returns_each(store, owner):
    assert owner.record_value(USER, "tier", "gold") and owner.record_value(ALIAS, "tier", "silver")
    store.run_command("subjects", "merge", ALIAS, USER)
    assert store.get_facts() == {USER: "gold"} and USER in get_open_cases(store)
    store.run_command("subjects", "split", ALIAS)
    assert store.get_facts() == {USER: "gold", ALIAS: "silver"} and not get_open_cases(store)
    store.run_command("subjects", "merge", ALIAS, USER)
    approve_case(store, get_case_id(store, USER), "--value", "silver")
    assert store.get_facts() == {USER: "silver"}


def test_merge_beside_a_run_and_an_open_write_loses_nothing(store, owner):
    store.record_claims([make_statement(ALIAS, "Bobby")])
    writer = store.connect("writer")
    with store.open_pipeline() as run, ThreadPoolExecutor(1) as executor:
        run.plan_drafts()
        with writer.transaction():
            writer.execute("select secondsource.record_claim(%s, 'plan', 'pro', 'user:author')", [ALIAS])
            assert owner.merge_subjects(ALIAS, USER)
            run.evaluate_batches()
            next_pass = executor.submit(store.run_pipeline)
        next_pass.result()
        run.apply_ledger_rows()
    assert get_values(store) == {(USER, "name"): "Bobby", (USER, "plan"): "pro"}


def test_tombstones_carry_over_and_return_with_a_split(store):
    store.run_pipeline(make_quorum_claims(ALIAS, "city", "Oslo"))
    store.run_command("retract", ALIAS, "city", "--as", "dana")
    store.run_command("subjects", "merge", ALIAS, USER)
    store.run_pipeline(make_quorum_claims(USER, "city", "Oslo"))
    assert store.get_facts() == {} and get_tombstoned_values(store) == {"Oslo"}
    store.run_command("subjects", "split", ALIAS)
    store.run_pipeline()
    assert store.get_facts() == {USER: "Oslo"}


def test_audit_reports_a_transfer_that_follows_no_merge(new_store):
    with new_store() as store:
        store.apply_policy({"tier": FIELDS["tier"]})
        store.record_claims([make_claim(USER, "tier", "gold")], owner="login")
        store.execute_sql("""
            insert into ledger (kind, actor, reason_code, subject, field, scope, source_id, asserted_value, detail)
            select 'transfer', 'rule.transfer.v1', reason_code, 'user:7', field, scope, source_id, asserted_value,
                   jsonb_build_object('original', ledger_id)
            from ledger where kind = 'assertion'""")
        assert "follows no merge" in store.run_command("audit", "verify", status=1).stdout


@pytest.mark.parametrize("forgotten", [ALIAS, USER])
def test_forget_of_either_name_erases_both(store, owner, forgotten):
    store.run_pipeline([make_statement(ALIAS, "Bobby", scope="acme"), make_statement(ALIAS, "Kept", scope="globex")])
    assert owner.merge_subjects(ALIAS, USER, scope="acme")
    store.run_pipeline([make_statement(ALIAS, "Robbie", scope="acme")])
    store.run_command("forget", forgotten, "--scope", "acme")
    assert store.get_facts() == {ALIAS: "Kept"}
    assert not find_tables_containing(store, USER)
    assert not store.execute_sql("select from memory_draft where value in ('Bobby', 'Robbie')")
    assert len(store.run_command("forget", "--export").rows) == 2
    store.record_claims([make_statement(name, "Again", scope="acme") for name in (ALIAS, USER)], refused=2)


def test_forget_after_a_split_erases_the_alias_from_its_former_subject(store, owner):
    store.run_pipeline([make_statement(USER, "Robert")])
    assert owner.record_value(USER, "tier", "gold") and owner.merge_subjects(ALIAS, USER)
    assert owner.record_value(ALIAS, "tier", "silver")
    store.run_pipeline([make_claim(ALIAS, "name", "Bobby", ALIAS)])
    store.run_command("subjects", "split", ALIAS)
    store.run_command("forget", ALIAS)
    store.run_pipeline()
    assert get_values(store) == {(USER, "name"): "Robert", (USER, "tier"): "gold"}
    for text in (ALIAS, "Bobby", "silver"):
        assert not find_tables_containing(store, text)


@pytest.mark.parametrize("seed", range(3))
def test_each_subject_has_the_latest_statement_about_any_of_its_names(store, owner, seed):
    generator, names = random.Random(seed), [f"user:{letter}" for letter in "abcd"]
    merged_into, statements = {}, []

    def resolve_name(name):
        return resolve_name(merged_into[name]) if name in merged_into else name

    for step in range(30):
        name, other_name = generator.sample(names, 2)
        if (action := generator.choice(["state", "state", "merge", "split", "run"])) == "state":
            statements.append((name, f"Name {step}"))
            store.record_claims([make_statement(*statements[-1])])
        elif action == "merge" and name not in merged_into:
            is_accepted = owner.merge_subjects(name, other_name).accepted
            assert is_accepted == (resolve_name(other_name) != name)
            merged_into |= {name: other_name} if is_accepted else {}
        elif action == "split" and merged_into:
            del merged_into[alias := generator.choice(sorted(merged_into))]
            store.run_command("subjects", "split", alias)
        elif action == "run":
            store.run_pipeline()
            assert store.get_facts() == {resolve_name(name): value for name, value in statements}, step
    store.run_pipeline()
    assert store.get_facts() == {resolve_name(name): value for name, value in statements}
