"""A file, a batch, a single call and plain SQL accept, refuse and store the same synthetic claims."""

import random
from dataclasses import asdict, replace

import pytest

from secondsource import Claim, Owner, Writer
from secondsource.ingest import service
from support import make_authoritative_field, make_check_field, make_corroborate_field

FIELDS = {"plan": make_check_field(), "city": make_corroborate_field(), "refund": make_authoritative_field("billing")}
LIMITS = {"rate_limit": "9/day", "rate_limits": {"site": "4/day", "site:a1": "none", "user:a2": "2/day"}}
STATE_QUERIES = {
    # The root_hash of a claim with no root depends on the login's name, which differs between stores.
    "drafts": """select
        nullif(root_hash, (select compute_root_hash('login ' || role_prefix || '_writer', scope) from store))
        as root_hash, subject, field, scope, value, source_id, canonical, observed_at, claim_id,
        (select count(*) from queue
         where draft_id = any (draft_ids) and is_new and shard = get_shard_id(subject)) as queued
        from memory_draft order by draft_id""",
    # An edge in one scope is redundant beside the same edge in every scope.
    "lineage": """select distinct source_id, parent_id, scope from lineage as edge where scope = '' or not exists (
        select from lineage where (source_id, parent_id, scope) = (edge.source_id, edge.parent_id, '')
    ) order by 1, 2, 3""",
    "rate use": "select allowed, used from rate_limit_counter where used > 0 order by 1, 2",
    "refusals": "select field, cause, sum(claim_count) from refusal_count group by 1, 2 order by 1, 2",
}


def generate_claims(seed, count):
    """Each source has one parent list, and its first claim precedes its children's, so order decides nothing."""
    choose = random.Random(seed).choice

    def respell(name):
        kind, _, name_id = name.partition(":")
        return choose([name] * 4 + [f" {name}\t", f"{kind.upper()}: {name_id}"])

    roots = [f"{kind}:a{index}" for kind in ("user", "site") for index in range(5)]
    invalid_names = ["untyped", "user:a\u200b1", "user:" + "x" * 508, "user:erased", " user:erased"]
    parents = {root: [] for root in roots}
    for index in range(count):
        if choose([True, False]):
            source = f"email:{index}"
            candidates = [*roots, *roots, *parents, "user:a1, user:a4", *invalid_names]
            parents[source] = [choose(candidates) for _ in range(choose([0, 1, 1, 1, 2]))]
        else:
            source = choose(list(parents))
        yield Claim(
            respell(choose(["user:1", "user:Jose\u0301", "user:José"] * 15 + invalid_names)),
            choose(["plan", "city"] * 10 + ["refund", "mood"]),
            choose(["Oslo", "Rome"]),
            respell(choose([source] * 60 + invalid_names)),
            [respell(parent) for parent in parents.get(source, [])],
            choose(["", "acme", " acme ", "globex"] * 8 + ["ac\u200bme"]),
            choose([None, "yesterday"]),
            choose([None, None, "a"]),
        )


def record_file(store, claims):
    reasons = [None] * len(claims)

    def store_reasons(rows):
        for row in rows.to_pylist():
            reasons[row["line"] - 1] = row["problem"]

    service.ingest_file(store.home.get_url("writer"), store.write_claims(map(asdict, claims)), on_refused=store_reasons)
    return reasons


def record_batch(store, claims):
    with Writer(store.home.get_url("writer")) as writer:
        return [receipt.reason for receipt in writer.record_claims(claims)]


def record_singly(store, claims):
    with Writer(store.home.get_url("writer")) as writer:
        return [writer.record_claim(**asdict(claim)).reason for claim in claims]


def record_batches_of_one(store, claims):
    with Writer(store.home.get_url("writer")) as writer:
        return [writer.record_claims([claim])[0].reason for claim in claims]


def record_in_sql(store, claims):
    statement = """select reason from secondsource.record_claim(%(subject)s, %(field)s, %(value)s, %(source_id)s,
        %(parent_source_id)s, %(scope)s, %(observed_at)s, %(claim_id)s)"""
    connection = store.connect("writer")
    return [connection.execute(statement, asdict(claim)).fetchone()[0] for claim in claims]


@pytest.fixture
def get_outcome(new_store):
    def get_outcome(record, claims):
        with new_store() as store:
            store.apply_policy(FIELDS, sources=LIMITS)
            store.run_command("sources", "revoke", "user:a3")
            store.run_command("forget", "user:erased")
            reasons = record(store, claims)
            return {"reasons": reasons} | {name: store.execute_sql(query) for name, query in STATE_QUERIES.items()}

    return get_outcome


@pytest.mark.parametrize("seed", [1, 2])
def test_single_claims_have_one_outcome(get_outcome, seed):
    claims = list(generate_claims(seed, 300))
    expected = get_outcome(record_batches_of_one, claims)
    assert get_outcome(record_singly, claims) == expected
    assert get_outcome(record_in_sql, claims) == expected
    causes = {row["cause"] for row in expected["refusals"]}
    assert causes >= {"rate_limit", "source_revoked", "source_erased", "claim_id_reused", "source_has_no_parent"}
    assert len(expected["drafts"]) > 50


@pytest.mark.parametrize("seed", [1, 2])
def test_batches_have_the_outcome_of_single_claims(get_outcome, seed, monkeypatch):
    # A batch puts lineage first. Single calls do the same when no claim names a source whose edges come later.
    claims = [
        replace(claim, parent_source_id=[name for name in claim.parent_source_id if "email" not in name.lower()])
        for claim in generate_claims(seed, 300)
    ]
    expected = get_outcome(record_singly, claims)
    assert get_outcome(record_batch, claims) == expected
    assert get_outcome(record_file, claims) == expected
    monkeypatch.setattr(service, "CHUNK_ROWS", 70)
    assert get_outcome(record_file, claims) == expected


@pytest.mark.parametrize("seed", [1, 2])
def test_removing_the_refused_claims_changes_nothing(get_outcome, seed):
    claims = list(generate_claims(seed, 300))
    random.Random(seed).shuffle(claims)
    outcome = get_outcome(record_batch, claims)
    assert get_outcome(record_file, claims) == outcome
    accepted = [claim for claim, reason in zip(claims, outcome["reasons"], strict=True) if reason is None]
    assert get_outcome(record_batch, accepted) == outcome | {"reasons": [None] * len(accepted), "refusals": []}


def test_placeholders_are_refused_or_dropped(store):
    fields = {"job": make_corroborate_field(), "team": make_corroborate_field(null_values=["none"], owners=["hr"])}
    store.apply_policy(fields)
    claims = [Claim("user:1", "job", "N/A", "site:a"), Claim("user:1", "team", "None", "site:a")]
    store.record_claims([asdict(claim) for claim in claims], refused=2)
    with Writer(store.home.get_url("writer")) as writer, Owner(store.home.get_url("owner", owner="hr")) as owner:
        receipts = [
            *writer.record_claims(claims),
            writer.record_claim("user:1", "team", "none", "site:a"),
            owner.record_value("user:1", "team", "none"),
        ]
    assert all("null_values" in receipt.reason for receipt in receipts)
    for claim in claims:
        arguments = [claim.field, claim.value]
        store.execute_sql("select record_claim('user:1', %s, %s, 'site:a')", arguments, role="writer")
    assert store.run_pipeline() == {"DROP_INVALID": 2}
