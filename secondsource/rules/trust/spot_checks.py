"""Decides how many automatic promotions to sample for review, and when their failures require a stop.

The input is the outcome of each settled spot check, so this applies to any record that `bounds` has accepted. Wald's
sequential probability ratio test divides the checks into *periods*. A period passes when its checks favour an error
rate of `max_false_rate` over twice those odds, with `bounds.CONFIDENCE`, and the next period starts. It fails when they
favour twice the odds. Until its period passes, a promotion is provisional.

After new rulings, the caller passes the checks since the last withdrawal to `assess_spot_checks`, and then:

1. If the period `has_failed`, it backs off: no ruling up to now counts towards the bound again.
2. If `requires_withdrawal`, it returns to review the promotions from the start of the period on.
3. While the bound holds, it sends a promotion to review if `is_sampled` with the period's `sampling_probability`.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from secondsource.rules.trust.bounds import CONFIDENCE
from secondsource.rules.trust.hashing import hash_to_unit_interval

# A new record has no accurate promotions that could offset a bad period, so it is sampled the most.
MAX_SAMPLING_PROBABILITY = 0.1
# However long the record, a change in the sources must still be detected.
MIN_SAMPLING_PROBABILITY = 0.01
# The test nearly always detects a doubled error rate within the checks in which `max_false_rate` would yield this many
# errors: 400 checks for a limit of 0.05. The sampling probability has halved once that many have passed.
DETECTION_ERROR_COUNT = 20


class Period(NamedTuple):
    """The spot checks that have not passed the test.

    Attributes:
        start_index: The index of the period's first check, which is the number of checks in passed periods.
        has_failed: The error rate has risen above `max_false_rate`.
        is_over_limit: The period's share of failed checks is above `max_false_rate`, perhaps not significantly.
        sampling_probability: The share of further promotions to sample.
    """

    start_index: int
    has_failed: bool
    is_over_limit: bool
    sampling_probability: float

    def requires_withdrawal(self, *, is_promoting: bool) -> bool:
        """Return whether the period's promotions must return to review.

        Unless the bound still holds (`is_promoting`), no further check can decide the test, so the observed rate does.
        """
        return self.has_failed or (self.is_over_limit and not is_promoting)


def assess_spot_checks(failures: Sequence[bool], max_false_rate: float) -> Period:
    """Return the first period that failed, or else the undecided one, which may be empty.

    Args:
        failures: Whether each settled spot check was wrong, in the order of sampling. The order must not depend on
            the outcomes, as that of the rulings can.
        max_false_rate: The limit, between 0 and 1 exclusive.
    """
    decision_limit = math.log(CONFIDENCE / (1 - CONFIDENCE))
    start_index = failure_count = 0
    for index, is_failure in enumerate(failures):
        failure_count += is_failure
        log_likelihood_ratio = failure_count * math.log(2) - (index + 1 - start_index) * math.log1p(max_false_rate)
        if log_likelihood_ratio >= decision_limit:
            return Period(start_index, True, True, MAX_SAMPLING_PROBABILITY)
        if log_likelihood_ratio <= -decision_limit:
            start_index, failure_count = index + 1, 0
    if failure_count > max_false_rate * (len(failures) - start_index):
        return Period(start_index, False, True, MAX_SAMPLING_PROBABILITY)
    probability = MAX_SAMPLING_PROBABILITY / (1 + start_index * max_false_rate / DETECTION_ERROR_COUNT)
    return Period(start_index, False, False, max(round(probability, 6), MIN_SAMPLING_PROBABILITY))


def is_sampled(secret: bytes, name: str, sampling_probability: float) -> bool:
    """Return whether the key `name` is a spot check. Without `secret`, a writer can neither predict nor change that."""
    return hash_to_unit_interval(secret, name) < sampling_probability
