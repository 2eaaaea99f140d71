"""The rules of the route `corroborate`, on one key and with no database."""

from datetime import UTC, datetime, timedelta

import pytest

from secondsource.policy import Policy
from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_outcomes import evaluate_batch
from secondsource.rules.corroborate_records import CorroborationBatch, PastDraft, PastStatement, PendingDraft
from secondsource.rules.field_values import build_field_values
from secondsource.rules.records import Fact, Key, KeyState, OpenCase, Tombstone
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.verdicts import evaluate_keys
from secondsource.rules.trust.votes import list_voters
from support.inputs import make_corroborate_field

NOW = datetime(2026, 6, 1, tzinfo=UTC)
YESTERDAY, LAST_WEEK, LAST_YEAR = (NOW - timedelta(days) for days in (1, 7, 365))
KEY = Key("user:1", "city", "")
EDGES = [
    ("chat:1", "user:1", ""),
    ("chat:2", "user:1", ""),
    ("summary:1", "chat:1", ""),
    ("copy:a", "site:a", ""),
    ("copy:revoked", "site:revoked", ""),
    ("mixed:1", "user:1", ""),
    ("mixed:1", "agent:1", ""),
]
OWN = {"self_attested": True}
CLOSE = {"type": "integer", "tolerance": 2}
SET = {"cardinality": "many"}
TRUST = {"max_false_rate": 0.05}


def claim(value, *source_ids, accepted_at=NOW, **attributes):
    """Return a claim from each of `source_ids`. The default sources form a quorum."""
    return [(value, source_id, accepted_at, attributes) for source_id in source_ids or ("site:a", "site:b")]


def retract(value, *source_ids, **attributes):
    return claim(value, *source_ids, is_retraction=True, **attributes)


def make_fact(value, basis="PROMOTE_CORROBORATED", member=""):
    return Fact(value, "site:old", LAST_WEEK, LAST_WEEK, basis, member)


def make_past(value, source_id, status="promoted", draft_id=1, is_retraction=False):
    return PastStatement(source_id, value, draft_id, YESTERDAY, is_retraction, status)


def evaluate(claims, settings=None, facts=(), tombstones=(), cases=(), earlier=(), past=()):
    policy = Policy.model_validate({"fields": {"city": make_corroborate_field(**settings or {})}})
    drafts = [
        PendingDraft(KEY, value, source_id, accepted_at, draft_id, **attributes)
        for draft_id, (value, source_id, accepted_at, attributes) in enumerate(claims, start=100)
    ]
    sources = {(draft.source_id, "") for draft in (*drafts, *earlier)}
    ancestry = Ancestry(sources, EDGES, ["user", "site"], [("site:revoked", "")])
    state = KeyState(tuple(facts), tuple(Tombstone(value, YESTERDAY) for value in tombstones), tuple(cases))
    batch = CorroborationBatch(
        {KEY: drafts},
        build_field_values(policy, NOW),
        ancestry,
        NOW,
        NOW - policy.sources.pending_for,
        {KEY: state},
        {KEY: earlier},
        {KEY: past},
    )
    return evaluate_batch(batch, lambda keys: evaluate_keys(keys, ancestry, TrustModel(max_false_rate=0), None, b"key"))


def format_row(row):
    flags = {"demotes": row.kind == "demotion", "quarantines": row.quarantines, "opens_case": row.opens_case}
    return " ".join([row.reason_code, *(name for name, is_set in flags.items() if is_set)])


PROMOTED, ATTESTED = "PROMOTE_CORROBORATED", "PROMOTE_SELF_ATTESTED"
CONFLICTS = "DROP_CONFLICTS_VERIFIED quarantines"
DISPUTES = f"{CONFLICTS} opens_case"
CONTESTED = "NEEDS_REVIEW_CONFLICT opens_case"
REPLACED = "DROP_CONTRADICTED demotes"
OSLO, OWNED_OSLO = {"facts": [make_fact("Oslo")]}, {"facts": [make_fact("Oslo", "PROMOTE_AUTHORITATIVE")]}
STATED_OSLO = {"settings": OWN, "facts": [make_fact("Oslo", ATTESTED)]}
RIVALS = claim("Oslo") + claim("Rome", "site:c", "site:d")

# Each line has the claims, the other arguments of `evaluate`, and the expected ledger rows.
QUORUM_TABLE = {
    "unparsable": (claim("many", "site:a"), {"settings": {"type": "integer"}}, ["DROP_INVALID quarantines"]),
    "revoked ancestor": (claim("Oslo", "copy:revoked", "site:b"), {}, ["DROP_SOURCE_REVOKED"]),
    "one source": (claim("Oslo", "site:a"), {}, []),
    "dependent sources": (claim("Oslo", "site:a", "copy:a"), {}, []),
    "source without a root": (claim("Oslo", "site:a", "agent:1"), {}, []),
    "expired": (claim("Oslo", "site:a", accepted_at=LAST_YEAR), {}, ["DROP_EXPIRED"]),
    "old quorum": (claim("Oslo", accepted_at=LAST_YEAR), {}, [PROMOTED] * 2),
    "quorum settles every draft": (claim("Oslo", "site:a", "agent:1", "site:b"), {}, [PROMOTED] * 3),
    "tombstone, old root": (
        claim("Oslo"),
        {"tombstones": ["oslo"], "earlier": [PastDraft("OSLO", "copy:a", LAST_WEEK)]},
        ["DROP_TOMBSTONED"] * 2,
    ),
    "tombstone, new roots": (
        claim("Oslo"),
        {
            "tombstones": ["Oslo"],
            "earlier": [PastDraft("Oslo", "site:c", LAST_WEEK), PastDraft("Rome", "site:a", LAST_WEEK)],
        },
        ["DROP_TOMBSTONED opens_case"] * 2,
    ),
    "other fact": (claim("Rome"), OSLO, [DISPUTES] * 2),
    "other fact of an owner": (claim("Rome"), OWNED_OSLO, [CONFLICTS] * 2),
    "two quorums": (RIVALS, {}, [CONTESTED] * 4),
    "tombstoned rival": (RIVALS, {"tombstones": ["Rome"]}, [PROMOTED] * 2 + ["DROP_TOMBSTONED opens_case"] * 2),
    "open conflict": (claim("Oslo"), {"cases": [OpenCase(1, "NEEDS_REVIEW_CONFLICT", ["Rome"])]}, [CONTESTED] * 2),
    "high impact": (claim("Oslo"), {"settings": {"high_impact": True}}, ["NEEDS_REVIEW_HIGH_IMPACT opens_case"] * 2),
    "high impact refresh": (claim("Oslo"), {"settings": {"high_impact": True}, **OSLO}, [PROMOTED] * 2),
    "equivalent floats": (
        claim("0.30000000000000004", "site:a") + claim("0.3", "site:b"),
        {"settings": {"type": "decimal"}},
        [PROMOTED] * 2,
    ),
    "no track record": (claim("Oslo"), {"settings": TRUST}, ["NEEDS_REVIEW_UNPROVEN opens_case"] * 2),
    "no track record, two quorums": (RIVALS, {"settings": TRUST}, [CONTESTED] * 4),
    "open spot check": (
        claim("Oslo"),
        {"settings": TRUST, "cases": [OpenCase(1, "NEEDS_REVIEW_SPOT_CHECK", ["Oslo"])]},
        ["NEEDS_REVIEW_SPOT_CHECK opens_case"] * 2,
    ),
    "refresh needs no track record": (claim("Oslo"), {"settings": TRUST, **OSLO}, [PROMOTED] * 2),
}
STATEMENT_TABLE = {
    "own statement": (claim("Oslo", "chat:1"), {"settings": OWN}, [ATTESTED]),
    "not self_attested": (claim("Oslo", "chat:1"), {}, []),
    "another origin too": (claim("Oslo", "mixed:1"), {"settings": OWN}, []),
    "unattributed": (claim("Oslo", "chat:1", is_unattributed=True), {"settings": OWN}, []),
    "tombstone": (claim("Rome", "chat:1"), {**STATED_OSLO, "tombstones": ["Rome"]}, ["DROP_TOMBSTONED"]),
    "replaces a corroborated fact": (claim("Rome", "chat:1"), {"settings": OWN, **OSLO}, [REPLACED, ATTESTED]),
    "disputes an owner's fact": (claim("Rome", "chat:1"), {"settings": OWN, **OWNED_OSLO}, [DISPUTES]),
    "latest wins": (claim("Oslo", "chat:1") + claim("Rome", "chat:2"), {"settings": OWN}, [CONFLICTS, ATTESTED]),
    "outranks a quorum": (claim("Oslo") + claim("Rome", "chat:1"), {"settings": OWN}, [DISPUTES, DISPUTES, ATTESTED]),
    "observed earlier": (
        claim("Rome", "chat:2", observed_at="2020-01-01"),
        {**STATED_OSLO, "past": [make_past("Oslo", "chat:1")]},
        ["DROP_SUPERSEDED"],
    ),
    "accepted earlier": (
        claim("Rome", "chat:2", accepted_at=LAST_WEEK),
        {**STATED_OSLO, "past": [make_past("Oslo", "chat:1")]},
        ["DROP_SUPERSEDED"],
    ),
    "copy of a replaced statement": (
        claim("Rome", "summary:1"),
        {**STATED_OSLO, "past": [make_past("Rome", "chat:1", "replaced"), make_past("Oslo", "chat:2", draft_id=2)]},
        ["DROP_SUPERSEDED"],
    ),
    "copy of a statement replaced in this pass": (
        claim("Rome", "chat:1") + claim("Oslo", "chat:2") + claim("Rome", "summary:1"),
        {"settings": OWN},
        [CONFLICTS, ATTESTED, "DROP_SUPERSEDED"],
    ),
    "return within one conversation": (
        claim("Rome", "chat:1"),
        {**STATED_OSLO, "past": [make_past("Rome", "chat:1", "replaced"), make_past("Oslo", "chat:1", draft_id=2)]},
        [REPLACED, ATTESTED],
    ),
}
RETRACTION_TABLE = {
    "one source": (retract("Oslo", "site:a"), OSLO, []),
    "expired": (retract("Oslo", "site:a", accepted_at=LAST_YEAR), OSLO, ["DROP_EXPIRED"]),
    "no quorum with a claim": (retract("Oslo", "site:a") + claim("Oslo", "site:b"), OSLO, []),
    "quorum": (retract("Oslo"), OSLO, [CONTESTED] * 2),
    "quorum on a value that is not served": (retract("Rome"), OSLO, ["DROP_RETRACTED"] * 2),
    "quorum on a value of this pass": (retract("Oslo") + claim("Oslo"), {}, [CONTESTED] * 2 + [PROMOTED] * 2),
    "own": (retract("Oslo", "chat:1"), STATED_OSLO, ["DROP_RETRACTED demotes", "DROP_RETRACTED"]),
    "own, of an owner's fact": (
        retract("Oslo", "chat:1"),
        {"settings": OWN, **OWNED_OSLO},
        ["DROP_CONFLICTS_VERIFIED"],
    ),
    "own, observed earlier": (
        retract("Oslo", "chat:2", observed_at="2020-01-01"),
        {**STATED_OSLO, "past": [make_past("Oslo", "chat:1")]},
        ["DROP_SUPERSEDED"],
    ),
    "own, of a statement of this pass": (
        claim("Rome", "chat:1") + retract("Rome", "chat:2"),
        STATED_OSLO,
        [REPLACED, "DROP_RETRACTED", "DROP_RETRACTED"],
    ),
    "own, and stated again": (
        retract("Oslo", "chat:1") + claim("Oslo", "chat:2"),
        STATED_OSLO,
        ["DROP_RETRACTED", ATTESTED],
    ),
}
TOLERANCE_TABLE = {
    "joint quorum": (claim("10", "site:a") + claim("11", "site:b"), {}, ["NEEDS_REVIEW_AMBIGUOUS opens_case"] * 2),
    "dependent sources": (claim("10", "site:a") + claim("11", "copy:a"), {}, []),
    "beyond tolerance": (claim("10", "site:a") + claim("13", "site:b"), {}, []),
    "close to a quorum": (claim("10") + claim("11", "site:c"), {}, [PROMOTED] * 2),
    "most sources win": (claim("10") + claim("11", "site:c", "site:d", "site:e"), {}, [CONFLICTS] * 2 + [PROMOTED] * 3),
    "two distant quorums": (claim("10") + claim("20", "site:c", "site:d"), {}, [CONTESTED] * 4),
    "close to the fact": (claim("11"), {"facts": [make_fact("10")]}, [CONFLICTS] * 2),
    "joint quorum against an owner": (
        claim("20", "site:a") + claim("21", "site:b"),
        {"facts": [make_fact("10", "PROMOTE_AUTHORITATIVE")]},
        [],
    ),
}
FULL_SET = {"settings": SET | OWN | {"max_members": 1}, "facts": [make_fact("Oslo", ATTESTED, "Oslo")]}
SET_TABLE = {
    "members are no rivals": (RIVALS, {"settings": SET}, [PROMOTED] * 4),
    "each needs a quorum": (claim("Oslo", "site:a") + claim("Rome", "site:b"), {"settings": SET}, []),
    "first members are kept": (
        RIVALS,
        {"settings": SET | {"max_members": 1}},
        [PROMOTED] * 2 + ["DROP_INVALID quarantines"] * 2,
    ),
    "full set": (claim("Rome", "chat:1") + claim("Oslo", "chat:1"), FULL_SET, ["DROP_INVALID quarantines", ATTESTED]),
    "retraction makes room": (
        claim("Rome", "chat:1") + retract("Oslo", "chat:1"),
        FULL_SET,
        ["DROP_RETRACTED demotes", ATTESTED, "DROP_RETRACTED"],
    ),
}


def parametrize_table(table):
    return pytest.mark.parametrize(("claims", "arguments", "expected"), table.values(), ids=table)


def list_verdicts(claims, **arguments):
    return list(map(format_row, evaluate(claims, **arguments).rows))


@parametrize_table(QUORUM_TABLE)
def test_quorum_rules(claims, arguments, expected):
    assert list_verdicts(claims, **arguments) == expected


@parametrize_table(STATEMENT_TABLE)
def test_statement_rules(claims, arguments, expected):
    assert list_verdicts(claims, **arguments) == expected


@parametrize_table(RETRACTION_TABLE)
def test_retraction_rules(claims, arguments, expected):
    assert list_verdicts(claims, **arguments) == expected


@parametrize_table(TOLERANCE_TABLE)
def test_tolerance_rules(claims, arguments, expected):
    assert list_verdicts(claims, settings=CLOSE, **arguments) == expected


@parametrize_table(SET_TABLE)
def test_set_rules(claims, arguments, expected):
    assert list_verdicts(claims, **arguments) == expected


@pytest.mark.parametrize(
    ("claims", "removed_ids", "needs_root_by_id"),
    [
        (claim("Oslo", "agent:1"), [], {100: False}),
        (claim("Oslo", "site:a", is_waiting=True) + claim("Oslo", "copy:a"), [], {101: False}),
        (claim("Oslo", "site:a", is_waiting=True) + claim("Oslo", "site:b"), [100], {}),
        (claim("Oslo", "agent:1", is_waiting=True) + claim("Oslo", "site:b"), [100], {100: True, 101: False}),
    ],
)
def test_waiting_draft_is_rewritten_only_if_a_root_could_settle_it(claims, removed_ids, needs_root_by_id):
    outcome = evaluate(claims)
    assert outcome.removed_draft_ids == removed_ids
    assert {waiting.draft.draft_id: waiting.needs_root for waiting in outcome.waiting_drafts} == needs_root_by_id


def test_only_a_retraction_that_ended_a_value_says_so():
    rows = evaluate(retract("Rome", "chat:1") + retract("Oslo", "chat:1"), **STATED_OSLO).rows
    assert [row.detail for row in rows] == [None, {"retraction": True}, {"retraction": True, "ends_value": True}]


def test_roots_that_differ_in_case_are_one_voter():
    voters = list_voters([["user:eve", "user:Eve"], ["user:eve"]], "", Ancestry([], [], ["user"]))
    assert voters == [["user:Eve"], ["user:Eve"]]


TWO_SPELLINGS = claim("Acme Ltd", "site:a") + claim("ACME  Ltd.", "site:b")
OUTLIERS = claim("52", "site:c") + claim("53", "site:d")
STORED_MEMBERS = [make_fact(value, "PROMOTE_AUTHORITATIVE", value) for value in ("ACME LTD", "Acme Ltd")]

# Each line has the claims, the other arguments of `evaluate`, and the expected reason codes and values.
SPELLING_TABLE = {
    "spellings form a quorum": (TWO_SPELLINGS, {}, {(PROMOTED, "Acme Ltd")}),
    "most sources": (TWO_SPELLINGS + claim("ACME  Ltd.", "site:c"), {}, {(PROMOTED, "ACME  Ltd.")}),
    "copies count once": (TWO_SPELLINGS + claim("acme ltd.", "site:a", "copy:a"), {}, {(PROMOTED, "Acme Ltd")}),
    "one member": (claim("Knuth, D.") + claim("KNUTH, D"), {"settings": SET}, {(PROMOTED, "KNUTH, D")}),
    "digits stay apart": (claim("1 1/2", "site:a") + claim("11/2", "site:b"), {}, set()),
    "accents stay apart": (claim("Zoë", "site:a") + claim("Zoe", "site:b"), {}, set()),
    "fact keeps its spelling": (TWO_SPELLINGS, {"facts": [make_fact("acme ltd")]}, {(PROMOTED, "acme ltd")}),
    "stored members stay apart": (
        claim("Acme Ltd") + claim("ACME LTD"),
        {"settings": SET, "facts": STORED_MEMBERS},
        {(PROMOTED, "Acme Ltd"), (PROMOTED, "ACME LTD")},
    ),
    "case keeps its spelling": (
        TWO_SPELLINGS,
        {"settings": {"high_impact": True}, "cases": [OpenCase(1, "NEEDS_REVIEW_HIGH_IMPACT", ["acme ltd"])]},
        {("NEEDS_REVIEW_HIGH_IMPACT", "acme ltd")},
    ),
    "repetition in another spelling": (
        claim("oslo", "summary:1"),
        {
            "settings": OWN,
            "facts": [make_fact("Rome", "PROMOTE_SELF_ATTESTED")],
            "past": [make_past("Oslo", "chat:1", "replaced"), make_past("Rome", "chat:2", draft_id=2)],
        },
        {("DROP_SUPERSEDED", "oslo")},
    ),
    "placeholder": (claim("N/A"), {}, {("DROP_INVALID", "N/A")}),
    "null value": (claim("None"), {"settings": {"null_values": ["none"]}}, {("DROP_INVALID", "None")}),
    "stored placeholder is retracted": (
        retract("N/A", "chat:1"),
        {"settings": OWN, "facts": [make_fact("N/A")]},
        {("DROP_RETRACTED", "N/A")},
    ),
    "outliers beside a quorum": (claim("50") + OUTLIERS, {"settings": CLOSE | {"tolerance": 1}}, {(PROMOTED, "50")}),
    "outliers beside a fact": (OUTLIERS, {"settings": CLOSE, "facts": [make_fact("40")]}, set()),
}


@pytest.mark.parametrize(("claims", "arguments", "expected"), SPELLING_TABLE.values(), ids=SPELLING_TABLE)
def test_spellings_placeholders_and_outliers(claims, arguments, expected):
    rows = evaluate(claims, **arguments).rows
    assert {(row.reason_code, row.asserted_value) for row in rows} == expected
    assert all(row.opens_case == row.reason_code.startswith("NEEDS_REVIEW") for row in rows)
