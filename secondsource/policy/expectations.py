"""The policy's `[[health.expectations]]` tables."""

import re
from typing import Self

from pydantic import JsonValue, field_validator, model_validator

from secondsource.policy.section import InvalidKeyError, Key, Name, Section, Text, suggest_close_match

# The columns of a system's frame, with their pandas dtypes. A flag is 0 or 1, so that its mean is a share.
VERDICT_COLUMNS = {
    "decided_at": "datetime64[us, UTC]",
    "field": "object",
    "kind": "object",
    "decision": "object",
    "reason_code": "object",
    "read_age_seconds": "float64",
    "latency_seconds": "float64",
    "is_stale": "float64",
    "is_contradicted": "float64",
    "is_invalid": "float64",
    "in_latest_pass": "float64",
}


class Expectation(Section):
    """A Great Expectations expectation on the frame of a system's latest verdicts."""

    type: Text = Key(description='Its name in Great Expectations, such as `"expect_column_mean_to_be_between"`.')
    system: Name | None = Key(default=None, description="Only for this system. Default: every system.")
    kwargs: dict[Text, JsonValue] = Key(default={}, description="Its arguments, such as `column` and `max_value`.")

    @field_validator("type")
    @classmethod
    def _validate_type(cls, name: str) -> str:
        if not re.fullmatch(r"expect_[a-z0-9_]+", name):
            raise ValueError('must be a name in snake case, such as "expect_column_mean_to_be_between"')
        return name

    @model_validator(mode="after")
    def _validate_column(self) -> Self:
        if "column" in self.kwargs and (column := str(self.kwargs["column"])) not in VERDICT_COLUMNS:
            fix = suggest_close_match(column, list(VERDICT_COLUMNS), f"The columns are: {', '.join(VERDICT_COLUMNS)}")
            raise InvalidKeyError(("kwargs", "column"), f"the frame has no such column. {fix}")
        return self
