from secondsource.rules.reasons import Reason

LATER_STAGE_SUFFIXES = ("REVIEWED", "EXPIRED", "REVOKED", "LOST", "ERASED", "MASS_DEMOTION", "RETRACTED")
# The sample data has no out-of-order statement, and no key with too many candidate values.
UNSAMPLED_SUFFIXES = ("SUPERSEDED", "TOO_MANY_VALUES")
EARNED_TRUST_SUFFIXES = ("TRACK_RECORD", "SPOT_CHECK")


def test_demo_produces_the_expected_reason_codes_and_the_facts_that_it_describes(embedded):
    environment = {"SECONDSOURCE_ADMIN_URL": f"postgresql:///real?host={embedded.path}/nowhere"}
    stdout = embedded.run_subprocess("demo", env=environment).stdout
    for code in Reason:
        assert (code in stdout) != code.endswith(LATER_STAGE_SUFFIXES + UNSAMPLED_SUFFIXES + EARNED_TRUST_SUFFIXES), (
            code
        )
    assert "still the verdict is DROP_TOMBSTONED." in stdout
    assert "Memory held: plan_tier = pro. It now holds: no plan_tier." in stdout
    assert "billing_country = NO becomes billing_country = JP." in stdout
    assert "product = {chat, drive, mail} becomes product = {chat, mail}." in stdout
    assert "contradiction_rate fails for profile_cache" in stdout

    plans = embedded.get_facts("plan_tier")
    assert (plans["user:42"], plans["user:7"], plans["user:8"]) == ("free", "free", "pro")
    assert "user:42" not in embedded.get_facts("payout_account") | embedded.get_facts("timezone")

    assert (plans["user:19"], embedded.get_facts("billing_country")["user:19"]) == ("team", "BR")
    assert "user:19" not in embedded.get_facts("nickname")

    drafts = embedded.execute_sql("select count(*) from memory_draft")
    assert embedded.run_command("demo", "--json").json["funnel"]["drafts"] == drafts[0]["count"], (
        "a second run must add no drafts"
    )


def test_demo_refuses_a_non_empty_directory(embedded):
    embedded.home.policy_file.write_text("# mine")
    assert "not empty" in embedded.run_command("demo", status=2).stderr
    assert [file.read_text() for file in embedded.path.iterdir()] == ["# mine"]
