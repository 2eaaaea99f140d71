"""A field `gate` with earned trust, its sources, and a reviewer."""

from secondsource.promotion.trust_training import refit_models
from secondsource.reports.trust import explain_key
from secondsource.store.repositories.trust import get_current_models
from support import make_corroborate_field, make_quorum_claims

ACCURATE_ROOTS, COPIERS = ("site:good1", "site:good2"), ("site:copy1", "site:copy2", "site:copy3")


def make_fields(**settings):
    return {"gate": make_corroborate_field(**{"max_false_rate": 0.1, "owners": ["airline"]} | settings)}


def make_flight_claims(numbers, accurate_value="A1"):
    """Return claims on the flights `numbers`. The copiers share an error on each odd flight."""
    return [
        claim
        for number in numbers
        for claim in make_quorum_claims(f"flight:{number}", "gate", accurate_value, ACCURATE_ROOTS)
        + make_quorum_claims(f"flight:{number}", "gate", "Z9" if number % 2 else accurate_value, COPIERS)
    ]


def set_up_trust(store, **settings):
    store.apply_policy(make_fields(**settings))
    # The same keys are drawn for spot checks in every run of these tests.
    store.execute_sql("update secondsource_secrets.spot_check_key set secret = 'fixed'")


def run_training(store):
    return refit_models(store.connect("promoter"))


def get_model(store):
    return get_current_models(store.connect("auditor"))["gate"].model


def list_open_cases(store):
    return store.execute_sql("select case_id, subject, reason_code::text from review_case where closed_at is null")


def settle_open_cases(store, value="A1"):
    rulings = [{"case_id": case["case_id"], "value": value} for case in list_open_cases(store)]
    store.run_command("review", "resolve", store.write_csv("rulings.csv", rulings), "--as", "reviewer")


def write_as_owner(store, numbers, value="A1"):
    store.record_claims(
        [{"subject": f"flight:{number}", "field": "gate", "value": value} for number in numbers], owner="airline"
    )


def get_explanation(store, subject):
    return " ".join(explain_key(store.connect("reviewer"), subject, "gate"))


def train_model(store):
    set_up_trust(store)
    store.run_pipeline(make_flight_claims(range(80)))
    settle_open_cases(store)
    run_training(store)
    return store
