"""Estimates each field's share of wrong automatic promotions from its spot checks."""

from dataclasses import dataclass
from datetime import timedelta

from secondsource.formatting import format_count, format_percent
from secondsource.rules.trust.model import WINDOW_SIZE, TrustModel
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust

# With this many spot checks open for this long, recent promotions count as unmeasured.
OVERDUE_COUNT_LIMIT = 20
MAX_SPOT_CHECK_AGE = timedelta(days=7)


@dataclass(frozen=True)
class FalseRate:
    """The result of the health check `false_rate` for one field. `low` is the lower end of the 95% interval."""

    field: str
    check_count: int
    failure_count: int
    rate: float
    low: float
    is_promoting: bool
    passed: bool
    detail: str


def get_false_rates(connection: Connection) -> list[FalseRate]:
    """Return the estimate for each field that has a trust model, as of the latest run."""
    models = trust.get_current_models(connection)
    return [_get_false_rate(connection, field, current.model) for field, current in models.items()]


def _get_false_rate(connection: Connection, field: str, model: TrustModel) -> FalseRate:
    # This imports SciPy, which only earned trust needs.
    from secondsource.rules.trust.bounds import estimate_false_rate

    is_promoting, limit = model.threshold is not None, format_percent(model.max_false_rate)
    # The checks that caused a back-off are reported until promotion resumes.
    after_version = (model.backed_off_at or 0) if is_promoting else 0
    checks = [
        check for check in trust.list_settled_spot_checks(connection, field) if check.model_version > after_version
    ]
    checks = checks[-WINDOW_SIZE:]
    failures, rate, low = [check.failed for check in checks], 0.0, 0.0
    detail = f"No spot check has been settled yet. max_false_rate is {limit}."
    if checks:
        rate, low, high = estimate_false_rate(failures, [check.sampling_probability for check in checks])
        detail = (
            f"{sum(failures):,} of {format_count(len(checks), 'spot check')} failed. The estimated false rate is "
            f"{format_percent(rate)} (95% interval {format_percent(low)} to {format_percent(high)}), "
            f"and max_false_rate is {limit}."
        )
    if has_backed_off := (model.backed_off_at is not None or model.withdrawal is not None) and not is_promoting:
        detail += " Automatic promotion has backed off."
    elif not is_promoting:
        detail += f" Nothing is promoted automatically yet, after {format_count(model.cases, 'settled case')}."
    overdue_count = trust.count_overdue_spot_checks(connection, field, MAX_SPOT_CHECK_AGE) if is_promoting else 0
    if is_unmeasured := overdue_count >= OVERDUE_COUNT_LIMIT:
        detail += (
            f" {overdue_count:,} spot checks have been open for over {MAX_SPOT_CHECK_AGE.days} days, "
            "so newer promotions are unmeasured."
        )
    passed = not (has_backed_off or is_unmeasured or low > model.max_false_rate)
    return FalseRate(field, len(checks), sum(failures), rate, low, is_promoting, passed, detail)
