"""The frames that reach the rules, and the rows that they return, have the declared columns and dtypes."""

import pytest

from secondsource.promotion import evaluation
from secondsource.rules import frames
from support import get_time_ago, make_check_field, make_claim


def assert_schema(frame, schema):
    """A nullable integer column is Int64 or float64 in pandas, and a column with no value may have any dtype."""
    assert set(schema) <= set(frame.columns)
    for name, expected_dtype in frames.make_null_frame(schema).dtypes.items():
        allowed = {str(expected_dtype), *(["Int64", "float64"] if schema[name] == frames.INTEGER else [])}
        assert frame[name].isna().all() or str(frame[name].dtype) in allowed, name


def assert_ledger_rows(outcome):
    for rows in outcome.ledger_rows:
        assert_schema(rows, {name: frames.LEDGER_ROW[name] for name in rows.columns})


@pytest.fixture
def record_calls(monkeypatch):
    def record_calls(owner, name):
        calls, function = [], getattr(owner, name)

        def call(*arguments):
            calls.append((arguments, function(*arguments)))
            return calls[-1][1]

        monkeypatch.setattr(owner, name, call)
        return calls

    return record_calls


def test_check_route_frames(store, record_calls):
    draft_calls, fact_calls = record_calls(evaluation, "evaluate_drafts"), record_calls(evaluation, "evaluate_facts")
    store.apply_policy({"plan": make_check_field()})
    for age_hours, plans in ((2, ["pro", "pro", "PRO"]), (1, ["pro", "free", "PRO"])):
        store.write_export({n: {"plan": plan} for n, plan in enumerate(plans)}, as_of=get_time_ago(hours=age_hours))
        store.reverify_facts(force=True)
        store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in range(4)])

    for (_, state, *_), outcome in draft_calls + fact_calls:
        assert_schema(state.keys, {**frames.KEY_STATE, **frames.READ})
        assert_schema(state.tombstones, frames.TOMBSTONE)
        assert_schema(state.case_candidates, frames.CASE_CANDIDATE)
        assert_ledger_rows(outcome)
    (_, state, _, claims, _), _ = draft_calls[-1]
    assert_schema(claims, {**frames.DRAFT, **frames.RECHECK_PROGRESS, **frames.READ})
    assert_schema(state.unmatched_drafts, frames.UNMATCHED_DRAFT)
    assert fact_calls and all(map(len, (state.tombstones, state.case_candidates, state.unmatched_drafts)))
