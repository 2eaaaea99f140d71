"""One field's trust model. It names roots, holds no subject, and identifies a value only by its keyed hash.

The attribute names are the keys of the documents in `trust_model`, which are sealed. Reports read every version, so a
new attribute needs a default. Only a model that `is_valid_for` its field scores keys.
"""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

# A root has no weight of its own until it has voted in this many settled cases, so an account used once gains nothing.
MIN_ROOT_CASES = 2
# A root with this many settled cases in a field is established there: other roots cannot outvote it.
MIN_ESTABLISHED_CASES = 10
# A field's latest cases, decisions and spot checks are considered, this many of each. Older ones may be outdated.
WINDOW_SIZE = 3000


class SpotCheck(NamedTuple):
    """A settled spot check, which `model_version` sampled."""

    model_version: int
    sampling_probability: float
    failed: bool


class TrackRecord(msgspec.Struct, frozen=True):
    """The history of one root in the field, and its parameters, which also depend on its cases in other fields."""

    cases: int
    right: int
    # The log-odds that the root adds to the candidate that it votes for.
    weight: float
    # The log-odds that any vote of the root adds to every candidate. A missing vote can mark a difficult key.
    offset: float = 0.0
    # Equal for roots that make the same errors.
    copy_group: int | None = None
    # The additions to `weight` and `offset` for a candidate with each of `TrustModel.frequent_values`, or empty.
    value_weights: list[float] = []
    value_offsets: list[float] = []


class Threshold(msgspec.Struct, frozen=True):
    """The minimum `score` for promotion, with the error statistics of the held-out cases that reached it."""

    score: float
    cases: int
    wrong: int
    upper_bound: float
    confidence: float
    # A key is unlike those cases, and goes to review, if it has more weight behind a rival than `max_dissent`, or if
    # no root behind its leader was right in `min_right_count` settled cases.
    max_dissent: float
    min_right_count: int = msgspec.field(default=0, name="min_experience")


class Withdrawal(msgspec.Struct, frozen=True):
    """The model versions from `first_version` to `last_version`, whose promotions failed their spot checks."""

    first_version: int
    last_version: int
    # Calibrated on the withdrawn keys alone. Until it exists, their cases stay with reviewers.
    threshold: Threshold | None = None


class TrustModel(msgspec.Struct, frozen=True):
    """The track records of a field's roots. Without a `threshold`, nothing is promoted."""

    max_false_rate: float
    cases: int = 0
    roots: dict[str, TrackRecord] = {}
    intercept: float = 0.0
    # The coefficient of each of `vote_shape.SHAPE_FEATURES`.
    shape_weights: dict[str, float] = {}
    # The hashes of the values that have parameters of their own, and the addition to `intercept` for each.
    frequent_values: list[int] = []
    value_intercepts: list[float] = []
    threshold: Threshold | None = None
    sampling_probability: float = 0.0
    # The sequential test covers the spot checks of later versions. None in documents of release 0.2.0 or earlier.
    tested_after_version: int | None = None
    # After a back-off, the last version whose cases are excluded.
    backed_off_at: int | None = None
    # The latest withdrawal.
    withdrawal: Withdrawal | None = None
    # The ledger ids of the recent promotions that this model no longer supports.
    unsupported_promotions: list[int] = []

    def is_valid_for(self, max_false_rate: float | None) -> bool:
        """Return whether the model was fitted for `max_false_rate`, by the current method."""
        return self.max_false_rate == max_false_rate and self.tested_after_version is not None

    def restrict_to_withdrawal(self) -> Self:
        """Return the model for withdrawn keys, whose threshold is the higher of its own and that of `withdrawal`."""
        if not (self.threshold and self.withdrawal and self.withdrawal.threshold):
            return replace(self, threshold=None)
        score = max(self.threshold.score, self.withdrawal.threshold.score)
        return replace(self, threshold=replace(self.threshold, score=score))

    def to_document(self) -> dict[str, Any]:
        """Return the model as a JSON object."""
        return msgspec.to_builtins(self)

    @classmethod
    def from_document(cls, document: dict[str, Any]) -> Self:
        """Return the model for a `document` from `to_document`. Keys that only earlier releases wrote are ignored."""
        return msgspec.convert(document, cls)
