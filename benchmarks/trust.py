"""Times the training of a trust model, and compares a pass with scoring to one without.

The passes run in this process, so their ratio includes no start-up time.
"""

import statistics

import numpy as np
import pandas as pd

from benchmarks.harness import create_temporary_home, parse_options, promote_drafts, time_call
from secondsource.home import Home
from secondsource.ingest.service import ingest_file
from secondsource.promotion.trust_training import refit_models
from secondsource.store.repositories.trust import get_current_models

POLICY = """
[sources]
rate_limit = "none"

[fields.plain]
type = "text"
route = "corroborate"

[fields.earned]
type = "text"
route = "corroborate"
owners = ["app"]
max_false_rate = 0.05
"""
ROOT_COUNT, CLAIMS_PER_KEY, VALUE_COUNT = 500, 6, 4
ROOT_ACCURACIES = np.linspace(0.6, 0.99, ROOT_COUNT)


def make_claims(subject_type: str, field: str, key_count: int, seed: int) -> pd.DataFrame:
    """Return random claims about `field` for `key_count` subjects of `subject_type`.

    The true value is the subject's number modulo `VALUE_COUNT`.
    """
    generator = np.random.default_rng(seed)
    roots = generator.integers(ROOT_COUNT, size=key_count * CLAIMS_PER_KEY)
    subjects = np.arange(key_count).repeat(CLAIMS_PER_KEY)
    is_wrong = generator.random(len(roots)) >= ROOT_ACCURACIES[roots]
    values = (subjects + is_wrong * generator.integers(1, VALUE_COUNT, len(roots))) % VALUE_COUNT
    claims = pd.DataFrame({"subject": subjects, "value": values, "source_id": roots}).astype("str")
    return claims.assign(subject=f"{subject_type}:" + claims.subject, source_id="site:" + claims.source_id, field=field)


def ingest_rows(home: Home, rows: pd.DataFrame, *, owner: str | None = None) -> None:
    """Record `rows` in `home`: as claims, or as the values of `owner`."""
    rows.to_parquet(path := home.path / "rows.parquet")
    url = home.get_url("owner", owner=owner) if owner else home.get_url("writer")
    assert ingest_file(url, path, owner=bool(owner)).accepted == len(rows)


def measure_training(home: Home, case_count: int) -> None:
    """Settle `case_count` keys with an owner's values, and time the training on them."""
    claims = make_claims("settled", "earned", case_count, seed=0)
    ingest_rows(home, claims)
    promote_drafts(home)
    true_values = (np.arange(case_count) % VALUE_COUNT).astype(str)
    ingest_rows(home, claims[["subject", "field"]].drop_duplicates().assign(value=true_values), owner="app")
    with home.connect("promoter") as promoter:
        seconds = time_call(lambda: refit_models(promoter))
        model = get_current_models(promoter)["earned"].model
        print(f"Training on {model.cases:,} settled cases: {seconds:.1f} s")
        print(f"Training with no new case: {1000 * time_call(lambda: refit_models(promoter)):.0f} ms")
    if model.threshold is None:
        print("The model has no threshold, so the scored pass is not representative. Raise --cases.")


def measure_scoring(home: Home, key_count: int, round_count: int) -> None:
    """Time `round_count` passes over `key_count` keys, on the field with scoring and on the one without."""

    def time_pass(field: str, index: int) -> float:
        ingest_rows(home, make_claims(f"{field}{index}", field, key_count, seed=index + 1))
        return time_call(lambda: promote_drafts(home))

    durations = [(time_pass("plain", index), time_pass("earned", index)) for index in range(round_count)]
    plain_median, scored_median = map(statistics.median, zip(*durations, strict=True))
    ratio = statistics.median(scored / plain for plain, scored in durations)
    print(
        f"A pass over {key_count * CLAIMS_PER_KEY:,} drafts: "
        f"{plain_median:.1f} s plain, {scored_median:.1f} s scored, ratio {ratio:.2f}"
    )


def main() -> None:
    options = parse_options(
        __doc__, cases=(100_000, "settled cases"), keys=(15_000, "keys in each pass"), rounds=(3, "timed rounds")
    )
    with create_temporary_home(POLICY) as home:
        measure_training(home, options.cases)
        measure_scoring(home, options.keys, options.rounds)
