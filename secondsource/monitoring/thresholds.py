"""The limits on the ratios of a system's reads. The health checks and the expectation suites both evaluate them."""

from dataclasses import dataclass

from secondsource.policy.health import Health


@dataclass(frozen=True)
class RatioThreshold:
    """A ratio must be strictly above `limit` if `is_minimum`, and else at most `limit`, given `min_sample_size`."""

    limit: float
    is_minimum: bool
    min_sample_size: int

    def is_met(self, numerator: int, denominator: int) -> bool:
        """Return whether `numerator` / `denominator` is within the limit."""
        return (numerator / denominator > self.limit) == self.is_minimum


def get_ratio_thresholds(health: Health) -> dict[str, RatioThreshold]:
    """Return the thresholds that `health` sets, by the name of their check."""
    return {
        "contradiction_rate": RatioThreshold(health.contradicted_above, True, health.contradiction_sample),
        "stale_fires": RatioThreshold(health.stale_above, True, health.stale_sample),
        "system_fresh": RatioThreshold(health.max_stale_share, False, health.fresh_sample),
        "read_shape": RatioThreshold(health.max_unusable_share, False, health.shape_sample),
    }
