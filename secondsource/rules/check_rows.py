"""The ledger rows of the route `check`."""

import json

import pandas as pd

from secondsource.rules.check import CheckEvaluator
from secondsource.rules.columns import repeat_text, select_rows, view_columns
from secondsource.rules.ledger_rows import build_claim_rows, build_demotion_rows
from secondsource.rules.rule_tables import PROMOTIONS, is_in, map_distinct_rows
from secondsource.values import MAX_VALUE_LENGTH

TYPE_ERROR_MESSAGE = "the system's value does not parse as the field's type"


def build_checked_claim_rows(evaluator: CheckEvaluator, evaluated: pd.DataFrame) -> pd.DataFrame:
    """Return a row for each of the `evaluated` claims, with its read."""
    details = _format_details("precise_value", _get_precise_values(evaluator, evaluated))
    if evaluated.failed.any():
        errors = evaluated.error[evaluated.failed].fillna(TYPE_ERROR_MESSAGE)
        details = pd.concat([_format_details("error", errors), details])
    claim = view_columns(evaluated)
    return build_claim_rows(
        evaluated,
        draft_id=pd.array(claim.draft_id, dtype="Int64"),
        system=evaluator.system,
        read_time=claim.read_time,
        observed_value=claim.observed_text,
        previous_value=claim.fact_value,
        opens_case=claim.opens_case,
        keeps_fact=claim.keeps_fact,
        detail=details if len(details) else repeat_text(None, len(evaluated)),
    )


def build_checked_demotion_rows(evaluator: CheckEvaluator, demoted: pd.DataFrame) -> pd.DataFrame:
    """Return a row that removes the fact of each of the `demoted` keys, and leaves a tombstone dated by the read."""
    return build_demotion_rows(
        demoted,
        demoted.demotion_reason,
        "rule.demotion.v1",
        system=evaluator.system,
        read_time=demoted.read_time,
        observed_value=demoted.observed_text,
        tombstone_at=demoted.read_time,
    )


def _format_details(name: str, values: pd.Series) -> pd.Series:
    return map_distinct_rows(lambda value: json.dumps({name: value}), values) if len(values) else values


def _get_precise_values(evaluator: CheckEvaluator, evaluated: pd.DataFrame) -> pd.Series:
    """Return the promoted values that the claim or the read gave more precisely than their canonical form shows."""
    types = {
        name: field.value_type for name, field in evaluator.policy.fields.items() if field.value_type.has_precision
    }
    if not (has_precision := is_in(evaluated.field, types)).any():
        return pd.Series(dtype="str")
    is_noncanonical = (evaluated.value != evaluated.asserted) | (evaluated.read_value != evaluated.asserted)
    promoted = select_rows(evaluated, has_precision & is_in(evaluated.reason_code, PROMOTIONS) & is_noncanonical)

    def get_precise_value(field: str, canonical: str, *raw_texts: str) -> str | None:
        value_type = types[field]
        forms = [
            value_type.format_with_precision(text) for text in raw_texts if value_type.canonicalize(text) == canonical
        ]
        precise_value = max([canonical, *forms], key=len)
        return precise_value if len(canonical) < len(precise_value) <= MAX_VALUE_LENGTH else None

    return map_distinct_rows(
        get_precise_value, promoted.field, promoted.asserted, promoted.value, promoted.read_value
    ).dropna()
