"""The rule tables of the route `check`, on one key and with no database."""

import pytest

from secondsource.rules.check import get_check_reason, get_retraction_reason, opens_case
from secondsource.rules.records import Key, Ruling
from support.check_rules import (
    ERROR_READ,
    HOUR,
    NOW,
    OTHER_SCOPE_READ,
    OUTAGE_READ,
    READ_TIME,
    STALE_TIME,
    make_context,
    make_draft,
    make_evidence,
    make_fact,
    make_read,
    make_tombstone,
)

MATCH = "PROMOTE_INDEPENDENT_MATCH"
INTEGER, CLOSE = {"type": "integer"}, {"type": "integer", "tolerance": 2}
ENUM, HIGH_IMPACT = {"type": "enum", "values": ["pro", "free"]}, {"high_impact": True}
CURRENT_TOMBSTONE = make_tombstone("pro", READ_TIME)
RETRACTION = make_tombstone("pro", is_retraction=True)


@pytest.mark.parametrize(
    ("settings", "value", "read", "state", "expected"),
    [
        ({}, "pro", ERROR_READ, {}, "NEEDS_REVIEW_CHECKER_ERROR"),
        (INTEGER, "1", make_read("many", STALE_TIME), {}, "NEEDS_REVIEW_CHECKER_ERROR"),
        ({}, "pro", OTHER_SCOPE_READ, {}, "DROP_SCOPE_MISMATCH"),
        ({}, "pro", None, {}, "DROP_NO_READ"),
        ({}, "pro", make_read(None, STALE_TIME), {}, "DROP_NO_READ"),
        ({}, "pro", make_read("pro", STALE_TIME), {}, "DROP_STALE"),
        ({}, "pro", make_read("free", STALE_TIME), {}, "DROP_STALE"),
        ({}, "pro", make_read("pro", NOW - 24 * HOUR), {}, MATCH),
        ({}, "pro", "free", {"tombstone": CURRENT_TOMBSTONE}, "DROP_CONTRADICTED"),
        (ENUM, "pro", "suspended", {}, "DROP_CONTRADICTED"),
        (CLOSE, "10", "11", {}, "NEEDS_REVIEW_AMBIGUOUS"),
        (CLOSE, "10", "11", {"ruling": Ruling("10", "11", True)}, MATCH),
        (CLOSE, "10", "11", {"ruling": Ruling("10", "11", False)}, "DROP_CONTRADICTED"),
        (CLOSE, "10", "11", {"fact": "11"}, "DROP_CONFLICTS_VERIFIED"),
        ({}, "pro", "pro", {"tombstone": CURRENT_TOMBSTONE}, "DROP_TOMBSTONED"),
        ({}, "PRO", "PRO", {"tombstone": CURRENT_TOMBSTONE}, "DROP_TOMBSTONED"),
        ({}, "pro", "pro", {"tombstone": make_tombstone("pro")}, MATCH),
        ({}, "pro", "pro", {"tombstone": RETRACTION}, "DROP_TOMBSTONED"),
        ({}, "pro", "pro", {"tombstone": CURRENT_TOMBSTONE, "fact": "pro"}, MATCH),
        ({}, "pro", "pro", {"fact": make_fact("free", READ_TIME)}, "DROP_CONFLICTS_VERIFIED"),
        (HIGH_IMPACT, "pro", "pro", {"fact": make_fact("free", NOW)}, "DROP_CONFLICTS_VERIFIED"),
        ({}, "pro", "pro", {"fact": "free"}, MATCH),
        (HIGH_IMPACT, "pro", "pro", {}, "NEEDS_REVIEW_HIGH_IMPACT"),
        (HIGH_IMPACT, "pro", "pro", {"fact": "pro"}, MATCH),
        ({}, "pro", "pro", {}, MATCH),
    ],
)
def test_check_reason(settings, value, read, state, expected):
    context = make_context(settings)
    assert get_check_reason(context, make_evidence(context, read, **state), make_draft(value)) == expected


def test_scoped_draft_has_its_own_reason():
    context, draft = make_context(), make_draft("pro", key=Key("user:1", "plan", "acme"))
    assert get_check_reason(context, make_evidence(context, "pro"), draft) == "PROMOTE_SCOPED_MATCH"


@pytest.mark.parametrize("read", ["pro", "free", None, OTHER_SCOPE_READ])
def test_verdict_on_a_guess_is_independent_of_the_read(read):
    context = make_context()
    reason = get_check_reason(context, make_evidence(context, read), make_draft("pro"), is_guess=True)
    assert reason == "NEEDS_REVIEW_TOO_MANY_VALUES"


@pytest.mark.parametrize(
    ("read", "expected"),
    [
        (ERROR_READ, "NEEDS_REVIEW_CHECKER_ERROR"),
        (OTHER_SCOPE_READ, "DROP_SCOPE_MISMATCH"),
        (None, "DROP_NO_READ"),
        (make_read("50", STALE_TIME), "DROP_STALE"),
        ("50", "DROP_RETRACTED"),
        ("11", "DROP_CONTRADICTED"),
        ("10", "DROP_CONTRADICTED"),
    ],
)
def test_retraction_reason(read, expected):
    context, retraction = make_context(CLOSE), make_draft("10", is_retraction=True)
    assert get_retraction_reason(context, make_evidence(context, read), retraction) == expected


@pytest.mark.parametrize(
    ("read", "tombstone", "expected"),
    [
        (ERROR_READ, None, True),
        (OUTAGE_READ, None, False),
        ("free", None, False),
        ("pro", CURRENT_TOMBSTONE, False),
        ("pro", RETRACTION, True),
        ("pro", make_tombstone("pro", NOW, is_retraction=True), False),
    ],
)
def test_verdict_opens_case(read, tombstone, expected):
    context, draft = make_context(), make_draft("pro")
    evidence = make_evidence(context, read, tombstone=tombstone)
    assert opens_case(context, evidence, draft, get_check_reason(context, evidence, draft)) == expected
