import re

from secondsource.reports.subject_summary import BASIS_DESCRIPTIONS
from secondsource.rules.reasons import Reason
from support import make_claim, make_corroborate_field, make_quorum_claims


def test_every_basis_has_a_description():
    assert set(BASIS_DESCRIPTIONS) == {reason for reason in Reason if reason.is_promotion}


def test_short_form_has_only_the_subjects_values_in_one_scope(store):
    store.apply_policy({"home_city": make_corroborate_field(), "seats": make_corroborate_field("integer")})
    store.run_pipeline(
        [
            *make_quorum_claims("user:1", "home_city", "Oslo", by=("user:ann", "user:bob"), scope="acme"),
            *make_quorum_claims("user:1", "seats", "05", scope="acme"),
            make_claim("user:1", "home_city", "Bern", "user:eve", scope="acme", evidence="Eve's quote"),
            make_claim("user:2", "home_city", "Lima", "user:1", scope="acme"),
            *make_quorum_claims("user:1", "home_city", "Nice", scope="globex"),
        ]
    )
    store.run_command("correct", "user:1", "home_city", "Rome", "--scope", "acme", "--as", "dana", "--note", "Rang.")

    text = store.run_command("explain", "user:1", "--short", "--scope", "acme").stdout
    assert re.sub(r"\d+ \w+ \d{4}", "DATE", text).splitlines() == [
        "This is what we have recorded about you.",
        "",
        "Home city",
        "  We use “Rome”. A member of our staff confirmed it. Last confirmed on DATE.",
        "  We used “Oslo” from DATE to DATE.",
        "  On DATE we were told “Bern”. We have not used it.",
        "",
        "Seats",
        "  We use “5”. Two independent sources reported it. Last confirmed on DATE.",
    ]
    assert "needs --scope" in store.run_command("explain", "user:1", "--short", status=2).stderr
    assert store.run_command("explain", "user:9", "--short", "--json").json == {
        "summary": "We have recorded nothing about you."
    }
