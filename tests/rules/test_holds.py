"""Facts at risk, the thresholds of a hold, and rulings on one, with no database."""

import pytest

from secondsource.policy.holds import HoldThresholds
from secondsource.rules.holds import (
    PendingClaim,
    build_approval_context,
    build_held_fact,
    crosses_threshold,
    evaluate_held_fact,
    exceeds_thresholds,
    get_max_sample_size,
    is_at_risk,
)
from secondsource.rules.incidents import Incident, is_rejection_in_force
from support.check_rules import (
    ERROR_READ,
    HOUR,
    NOW,
    OTHER_SCOPE_READ,
    STALE_TIME,
    make_case,
    make_context,
    make_evidence,
    make_fact,
    make_read,
    make_state,
)

MISSING_FACT = make_fact("pro", last_reason="DROP_NO_READ")
DEMOTION = "demotion DROP_CONTRADICTED"


@pytest.mark.parametrize(
    ("read", "state", "claims", "expected"),
    [
        ("pro", {}, [], False),
        ("free", {}, [], True),
        (None, {}, [], True),
        (OTHER_SCOPE_READ, {}, [], True),
        (ERROR_READ, {}, [], False),
        (make_read("free", STALE_TIME), {}, [], True),
        ("free", {"fact": None}, [], False),
        ("free", {"case": make_case("NEEDS_REVIEW_HIGH_IMPACT")}, [], False),
        (None, {"case": make_case("NEEDS_REVIEW_CHECKER_ERROR")}, [], False),
        ("free", {"case": make_case("NEEDS_REVIEW_CHECKER_ERROR")}, [], True),
        (None, {"fact": MISSING_FACT}, [], False),
        ("free", {"fact": MISSING_FACT}, [], True),
        ("free", {}, [PendingClaim("free")], False),
        ("free", {}, [PendingClaim("team"), PendingClaim("pro")], True),
        ("free", {}, [PendingClaim("pro", is_retraction=True)], False),
        ("free", {}, [PendingClaim("free", is_retraction=True)], True),
        ("free", {"fact": make_fact("pro", NOW, "PROMOTE_AUTHORITATIVE")}, [], False),
        ("free", {"fact": make_fact("pro", basis="PROMOTE_AUTHORITATIVE")}, [], True),
    ],
)
def test_fact_is_at_risk(read, state, claims, expected):
    context = make_context()
    assert is_at_risk(context, make_evidence(context, read, **{"fact": "pro"} | state), claims) == expected


@pytest.mark.parametrize(
    ("size", "risk_count", "expected"),
    [
        (0, 0, False),
        (19, 19, False),
        (20, 15, False),
        (20, 16, True),
        (200, 100, False),
        (500, 100, False),
        (500, 101, True),
        (600, 120, False),
        (600, 121, True),
    ],
)
def test_sample_exceeds_thresholds(size, risk_count, expected):
    assert exceeds_thresholds([index < risk_count for index in range(size)], HoldThresholds()) == expected


@pytest.mark.parametrize(
    ("risks", "expected"),
    [
        ([True] * 19, False),
        ([False] * 400 + [True] * 16, True),
        ([True] * 100 + [False] * 30, False),
        ([True] * 101 + [False] * 399, True),
        ([True] * 101 + [False] * 400, False),
    ],
)
def test_latest_reads_cross_a_threshold(risks, expected):
    assert crosses_threshold(risks, HoldThresholds()) == expected


@pytest.mark.parametrize(("budget_count", "expected"), [(1000, 500), (40, 20), (30, 20), (21, 20), (20, 19)])
def test_sample_leaves_room_in_the_budget(budget_count, expected):
    assert get_max_sample_size(budget_count, HoldThresholds()) == expected


@pytest.mark.parametrize(
    ("settings", "read", "fact", "expected"),
    [
        ({}, "free", "pro", [DEMOTION]),
        ({"on_change": "adopt"}, "free", "pro", [DEMOTION, "adoption PROMOTE_ADOPTED"]),
        ({}, make_read("free", STALE_TIME), make_fact("pro", STALE_TIME - HOUR), [DEMOTION]),
        ({}, None, "pro", ["demotion DROP_NO_READ"]),
        ({"on_missing": "keep"}, None, "pro", ["reverification DROP_NO_READ"]),
        ({}, "free", make_fact("pro", NOW), None),
        ({}, "free", "team", None),
        ({}, "free", None, None),
    ],
)
def test_approval_of_a_held_fact(settings, read, fact, expected):
    context = make_context(settings)
    held = build_held_fact(context, make_evidence(context, read, fact="pro"))
    outcome = evaluate_held_fact(build_approval_context(context), make_state(fact), held)
    assert (outcome and [f"{row.kind} {row.reason_code}" for row in outcome.rows]) == expected


@pytest.mark.parametrize(
    ("ruled_at", "digest", "expected"),
    [
        (None, "held", False),
        (NOW - 48 * HOUR, "held", True),
        (NOW, "other", False),
        (NOW - 23 * HOUR, None, True),
        (NOW - 24 * HOUR, None, False),
    ],
)
def test_rejection_covers_one_version_or_one_day(ruled_at, digest, expected):
    hold = Incident("crm", "hold", "plan", STALE_TIME, export_digest="held", ruled_at=ruled_at)
    assert is_rejection_in_force(hold, digest, NOW) == expected
