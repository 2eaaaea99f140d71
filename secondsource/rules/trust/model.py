"""One field's trust model. It names roots, holds no subject, and identifies a value only by its keyed hash.

The attribute names are the keys of the documents in `trust_model`. Every version is kept, so a new attribute needs a
default under which an older document gives the same scores.
"""

import math
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

# A root has no weight of its own until it has voted in this many settled cases, over all fields.
MIN_ROOT_CASES = 2
# A root with this many settled cases in a field is established there: other roots cannot outvote it.
MIN_ESTABLISHED_CASES = 10
# A small sample often comes from one batch, and high error rates vary the most between batches. So it must also
# support this limit, however high `max_false_rate` is.
MAX_SMALL_SAMPLE_RATE = 0.05


def get_min_case_count(max_false_rate: float) -> int:
    """Return the number of held-out cases that a threshold needs.

    With fewer, an error rate of `max_false_rate` yields no error at all in over 20% of samples.
    """
    return math.ceil(math.log(0.2) / math.log1p(-min(max_false_rate, MAX_SMALL_SAMPLE_RATE)))


@dataclass(frozen=True)
class TrackRecord:
    """The history of one root in the field, and its parameters, which also depend on its cases in other fields."""

    cases: int
    right: int
    # The log-odds that the root adds to the candidate that it votes for.
    weight: float
    # The log-odds that any vote of the root subtracts from every candidate. A missing vote can mark a difficult key.
    doubt: float
    # Equal for roots that make the same errors.
    copy_group: int | None
    # The additions to `weight` and `doubt` for a candidate with each of `TrustModel.frequent_values`, or empty.
    value_weights: list[float] = field(default_factory=list)
    value_doubts: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Threshold:
    """The minimum `score` for promotion, with the error statistics of the held-out cases that reached it."""

    score: float
    cases: int
    wrong: int
    upper_bound: float
    confidence: float
    # A key is unlike those cases, and goes to review, if it has more weight behind a rival than `max_dissent`, or if
    # no root behind its leader was right in `min_experience` settled cases.
    max_dissent: float
    min_experience: int = 0


@dataclass(frozen=True)
class Withdrawal:
    """The model versions from `first_version` to `last_version`, whose promotions failed their spot checks."""

    first_version: int
    last_version: int
    # Calibrated on the withdrawn keys alone. Until it exists, their cases stay with reviewers.
    threshold: Threshold | None = None


@dataclass(frozen=True)
class TrustModel:
    """The track records of a field's roots. Without a `threshold`, nothing is promoted."""

    max_false_rate: float
    cases: int = 0
    roots: dict[str, TrackRecord] = field(default_factory=dict)
    base_doubt: float = 0.0
    # The coefficient of each of `vote_shape.SHAPE_FEATURES`.
    shape_weights: dict[str, float] = field(default_factory=dict)
    # The hashes of the values that have parameters of their own, and the addition to `base_doubt` for each.
    frequent_values: list[int] = field(default_factory=list)
    value_base_doubts: list[float] = field(default_factory=list)
    threshold: Threshold | None = None
    # The minimum sampling probability of a promotion.
    spot_check_rate: float = 0.0
    # After a back-off, the last version whose cases are excluded.
    backed_off_at: int | None = None
    # The latest withdrawal.
    withdrawal: Withdrawal | None = None
    # The ledger ids of the recent promotions that this model no longer supports.
    unsupported_promotions: list[int] = field(default_factory=list)

    def restrict_to_withdrawal(self) -> Self:
        """Return the model for withdrawn keys, whose threshold is the higher of its own and that of `withdrawal`."""
        if not (self.threshold and self.withdrawal and self.withdrawal.threshold):
            return replace(self, threshold=None)
        score = max(self.threshold.score, self.withdrawal.threshold.score)
        return replace(self, threshold=replace(self.threshold, score=score))

    def to_document(self) -> dict[str, Any]:
        """Return the model as a JSON object."""
        return asdict(self)

    @classmethod
    def from_document(cls, document: dict[str, Any]) -> Self:
        """Return the model for a `document` from `to_document`."""
        roots = {root: TrackRecord(**record) for root, record in document["roots"].items()}
        withdrawal = document.get("withdrawal")
        if withdrawal:
            withdrawal = replace(Withdrawal(**withdrawal), threshold=_parse_threshold(withdrawal))
        return replace(cls(**document), roots=roots, threshold=_parse_threshold(document), withdrawal=withdrawal)


def _parse_threshold(parent: dict[str, Any]) -> Threshold | None:
    return parent["threshold"] and Threshold(**parent["threshold"])
