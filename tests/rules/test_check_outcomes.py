"""What one read does to a key or a set, and what expiry does to a fact, with no database."""

import pytest

from secondsource.rules.check_keys import Suspects, evaluate_key
from secondsource.rules.check_outcomes import Attempt, evaluate_read
from secondsource.rules.expiry import evaluate_expired_fact
from secondsource.rules.guessing import ClaimedValue, find_guesses
from secondsource.rules.records import Cause, Claim, KeyState, PendingRead
from support.check_rules import (
    ERROR_READ,
    HOUR,
    KEY,
    NOW,
    OTHER_SCOPE_READ,
    OUTAGE_READ,
    READ_TIME,
    STALE_TIME,
    VERIFIED_AT,
    make_case,
    make_context,
    make_draft,
    make_evidence,
    make_fact,
    make_read,
    make_tombstone,
)

MATCH, CONTRADICTED, NO_READ = "PROMOTE_INDEPENDENT_MATCH", "DROP_CONTRADICTED", "DROP_NO_READ"
ERROR, AMBIGUOUS = "NEEDS_REVIEW_CHECKER_ERROR", "NEEDS_REVIEW_AMBIGUOUS"
ADOPT, DEMOTE = {"on_change": "adopt"}, {"on_missing": "demote"}
CLOSE = {"type": "integer", "tolerance": 2}
DEMOTED = [f"reverification pro {CONTRADICTED}", f"demotion pro {CONTRADICTED}"]
UNCONFIRMED = PendingRead(KEY, Cause.UNCONFIRMED, NOW, NOW)


def format_rows(*outcomes):
    return [
        f"{row.kind} {row.asserted_value} {row.reason_code}" + " opens_case" * row.opens_case
        for outcome in outcomes
        for row in outcome.rows
    ]


def evaluate(settings, read, attempts=(), **state):
    """Evaluate `attempts`, or with none re-verify the fact."""
    context = make_context(settings)
    return evaluate_read(context, make_evidence(context, read, **state), attempts, reverifies_fact=not attempts)


def make_attempts(*values, **attributes):
    return [Attempt(make_draft(value, draft_id, **attributes)) for draft_id, value in enumerate(values, start=1)]


@pytest.mark.parametrize(
    ("settings", "read", "state", "expected"),
    [
        ({}, "pro", {}, [f"reverification pro {MATCH}"]),
        ({}, "free", {}, DEMOTED),
        ({}, make_read("free", VERIFIED_AT), {}, DEMOTED[:1]),
        ({}, make_read("free", VERIFIED_AT), {"pending": UNCONFIRMED}, DEMOTED),
        ({}, make_read("free", STALE_TIME), {}, ["reverification pro DROP_STALE"]),
        ({}, make_read("free", STALE_TIME), {"fact": make_fact("pro", last_reason="DROP_STALE")}, []),
        ({}, ERROR_READ, {}, [f"reverification pro {ERROR} opens_case"]),
        ({}, OUTAGE_READ, {}, [f"reverification pro {ERROR}"]),
        (CLOSE, "11", {"fact": "10"}, [f"reverification 10 {AMBIGUOUS} opens_case"]),
        ({}, None, {}, [f"reverification pro {NO_READ} opens_case"]),
        ({}, OTHER_SCOPE_READ, {}, ["reverification pro DROP_SCOPE_MISMATCH opens_case"]),
        ({"on_missing": "keep"}, None, {}, [f"reverification pro {NO_READ}"]),
        (DEMOTE, None, {}, [f"reverification pro {NO_READ}", f"demotion pro {NO_READ}"]),
        (DEMOTE, make_read(None, None), {}, [f"reverification pro {NO_READ} opens_case"]),
        (DEMOTE, make_read(None, STALE_TIME), {}, [f"reverification pro {NO_READ}"]),
        (DEMOTE, make_read(None, VERIFIED_AT), {}, [f"reverification pro {NO_READ}"]),
        (ADOPT, "free", {}, [*DEMOTED, "adoption free PROMOTE_ADOPTED"]),
        (ADOPT, make_read("free", VERIFIED_AT), {}, DEMOTED[:1]),
        (ADOPT | {"type": "enum", "values": ["pro"]}, "free", {}, DEMOTED),
        (ADOPT | {"high_impact": True}, "free", {}, [*DEMOTED, "adoption free NEEDS_REVIEW_HIGH_IMPACT opens_case"]),
        (
            ADOPT,
            "free",
            {"tombstone": make_tombstone("free", is_retraction=True)},
            [*DEMOTED, "adoption free DROP_TOMBSTONED opens_case"],
        ),
    ],
)
def test_reverification(settings, read, state, expected):
    assert format_rows(evaluate(settings, read, **{"fact": "pro"} | state)) == expected


@pytest.mark.parametrize(
    ("settings", "read", "fact", "attempts", "expected"),
    [
        ({}, "free", "pro", make_attempts("free"), [DEMOTED[1], f"evaluation free {MATCH}"]),
        ({}, "free", "pro", make_attempts("team"), [DEMOTED[1], f"evaluation team {CONTRADICTED}"]),
        (DEMOTE, None, "pro", make_attempts("team"), [f"evaluation team {NO_READ}"]),
        (ADOPT, "free", "pro", make_attempts("free"), [DEMOTED[1], f"evaluation free {MATCH}"]),
        (
            ADOPT,
            "free",
            "pro",
            make_attempts("team"),
            [DEMOTED[1], f"evaluation team {CONTRADICTED}", "adoption free PROMOTE_ADOPTED"],
        ),
        (ADOPT, "free", None, make_attempts("team"), [f"evaluation team {CONTRADICTED}"]),
        ({}, "free", "pro", make_attempts("pro", is_retraction=True), [*DEMOTED, "evaluation pro DROP_RETRACTED"]),
    ],
)
def test_read_for_a_draft(settings, read, fact, attempts, expected):
    assert format_rows(evaluate(settings, read, attempts, fact=fact)) == expected


@pytest.mark.parametrize(
    ("settings", "read", "fact", "attempts", "expected"),
    [
        ({}, "free", "pro", [], [(Cause.RESTORATION, "pro")]),
        ({"on_missing": "keep"}, None, "pro", [], [(Cause.KEPT, None)]),
        ({}, "free", None, make_attempts("pro"), [(Cause.RECHECK, "pro")]),
        ({}, "pro", None, make_attempts("pro"), []),
        ({"high_impact": True}, "pro", None, make_attempts("pro"), []),
    ],
)
def test_scheduled_reads(settings, read, fact, attempts, expected):
    outcome = evaluate(settings, read, attempts, fact=fact)
    assert [(pending.cause, pending.value) for pending in outcome.added_reads] == expected


@pytest.mark.parametrize(
    ("settings", "read", "expected", "is_rescheduled"),
    [
        ({}, "pro", [f"recheck pro {MATCH}"], False),
        ({}, "free", [], True),
        ({}, None, [f"recheck pro {NO_READ}"], True),
        ({}, OUTAGE_READ, [], True),
        ({}, make_read("pro", VERIFIED_AT), ["recheck pro DROP_TOMBSTONED"], True),
        ({"high_impact": True}, "pro", ["recheck pro NEEDS_REVIEW_HIGH_IMPACT opens_case"], False),
        ({"expires_after": "30m", "reverify_every": "10m"}, "pro", ["recheck pro DROP_STALE"], True),
        (ADOPT, "team", ["adoption team PROMOTE_ADOPTED"], True),
    ],
)
def test_restoration(settings, read, expected, is_rescheduled):
    pending = PendingRead(KEY, Cause.RESTORATION, VERIFIED_AT, NOW, last_reason=CONTRADICTED, value="pro", read_id=7)
    attempt = Attempt(Claim(KEY, "pro", "user:author", VERIFIED_AT), pending)
    outcome = evaluate(settings, read, [attempt], tombstone=make_tombstone("pro"))
    assert format_rows(outcome) == expected
    assert outcome.deleted_read_ids == (7,) and len(outcome.added_reads) == is_rescheduled


@pytest.mark.parametrize(
    ("case", "read", "expected"),
    [
        (make_case(NO_READ, candidates=["10"]), "10", True),
        (make_case(ERROR, AMBIGUOUS, candidates=["10"]), "10", True),
        (make_case(NO_READ, candidates=["10"]), "50", True),
        (make_case(AMBIGUOUS, candidates=["10", "49"]), "50", False),
        (make_case(NO_READ, candidates=["10"]), "11", False),
        (make_case(NO_READ, candidates=["10"]), None, False),
        (make_case(NO_READ, candidates=["10"]), make_read("10", STALE_TIME), False),
        (make_case(NO_READ, candidates=["10"]), make_read("50", VERIFIED_AT), False),
        (make_case(NO_READ, "NEEDS_REVIEW_HIGH_IMPACT", candidates=["10"]), "10", False),
    ],
)
def test_read_closes_case(case, read, expected):
    assert evaluate(CLOSE, read, fact="10", case=case).closes_case == expected


@pytest.mark.parametrize(
    ("settings", "members", "claimed", "expected"),
    [
        ({}, ["1", "2"], ["2"], [f"evaluation 2 {MATCH}"]),
        ({}, ["1"], ["2"], [f"evaluation 2 {CONTRADICTED}"]),
        ({}, ["1", "invalid"], ["2"], [f"evaluation 2 {ERROR} opens_case"]),
        ({"tolerance": 2}, ["1", "51"], ["50"], [f"evaluation 50 {AMBIGUOUS} opens_case"]),
        ({"max_members": 2}, ["1", "2", "3"], ["2", "3"], [f"evaluation 2 {MATCH}", "evaluation 3 DROP_INVALID"]),
        ({}, ["2"], ["2"], [f"evaluation 2 {MATCH}", f"reverification 1 {CONTRADICTED}", f"demotion 1 {CONTRADICTED}"]),
    ],
)
def test_set_with_the_member_1(settings, members, claimed, expected):
    context = make_context({"type": "integer", "cardinality": "many"} | settings)
    read = make_read(str(members), members=tuple((member, READ_TIME) for member in members))
    state = KeyState((make_fact("1", member="1"),))
    assert format_rows(*evaluate_key(context, KEY, state, read, make_attempts(*claimed))) == expected


@pytest.mark.parametrize(
    ("values", "hours_apart", "roots", "held_values", "expected"),
    [
        ("abcde", 1, "xxxxx", "", []),
        ("abcdef", 1, "xxxxxx", "", range(6)),
        ("abcdef", 1, "xxxxxx", "f", []),
        ("abcdefg", 1, "xxxxxxx", "g", range(7)),
        ("abcdea", 1, "xxxxxx", "", []),
        ("abcdef", 5, "xxxxxx", "", []),
        ("abcdef", 1, "xxxyyy", "", []),
        ("abcdefa", 1, "xxxxxxy", "", range(6)),
    ],
)
def test_guesses(values, hours_apart, roots, held_values, expected):
    claimed = [ClaimedValue(n, value, "chat:1", NOW + n * hours_apart * HOUR) for n, value in enumerate(values)]
    assert find_guesses(claimed, dict(enumerate(roots)), set(held_values)) == set(expected)


def test_correct_guess_is_not_promoted():
    attempts = make_attempts(*"abcdefg")
    claimed = [ClaimedValue(attempt.claim.draft_id, attempt.claim.value, "chat:1", NOW) for attempt in attempts]
    suspects = Suspects(claimed, {draft.draft_id: ["user:eve"] for draft in claimed})
    (outcome,) = evaluate_key(make_context(), KEY, KeyState(), make_read("g"), attempts, suspects=suspects)
    assert [row.reason_code for row in outcome.rows] == ["NEEDS_REVIEW_TOO_MANY_VALUES"] * 7


@pytest.mark.parametrize(("cadence", "is_restorable"), [("1h", True), ("2h", True), ("3h", False), ("never", False)])
def test_expired_fact_is_restorable_only_if_it_was_due(cadence, is_restorable):
    field = make_context({"expires_after": "2h", "reverify_every": cadence}).values.field
    row, pending = evaluate_expired_fact(field, KEY, make_fact("pro"), NOW)
    assert (row.kind, row.reason_code, row.tombstone_at) == ("demotion", "DROP_EXPIRED", None)
    assert (pending and (pending.value, pending.min_read_time)) == (("pro", NOW - 2 * HOUR) if is_restorable else None)
