"""Unattended work continues with the last applied policy while the policy file cannot be applied."""

import pytest

from secondsource.errors import UsageError
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from support import make_check_field
from support.monitoring import WEBHOOK_SETTINGS, make_plan_claims, make_plan_rows, serve_webhook

FAILING, RECOVERED = ("policy_invalid", "", "failing"), ("policy_invalid", "", "recovered")


def test_refused_edit_alerts_once_and_recovers_once(embedded, monkeypatch):
    embedded.home.policy_file.write_text("[fields")
    with pytest.raises(UsageError, match="not valid TOML"):
        ensure_store_with_fallback(embedded.home)

    embedded.apply_policy({"plan": make_check_field()}, alerts=WEBHOOK_SETTINGS)
    embedded.write_export(make_plan_rows([1]))
    policy_file = embedded.home.policy_file
    valid_text = policy_file.read_text()
    edits = {
        "Did you mean route": lambda: policy_file.write_text(valid_text.replace("route", "ruote")),
        "rate_limits": lambda: policy_file.write_text(f'{valid_text}\n[sources.rate_limits]\n"user:zq 7" = "x"'),
        "demotes facts": lambda: embedded.write_policy({}),
        "There is no secondsource.toml": policy_file.unlink,
    }
    with serve_webhook(monkeypatch) as webhook:
        for expected_text, edit_policy in edits.items():
            edit_policy()
            for _ in range(2):
                ensure_store_with_fallback(embedded.home)
            assert expected_text in embedded.run_command("facts", status=2).stderr
            assert embedded.run_pipeline(make_plan_claims([1])) == {"PROMOTE_INDEPENDENT_MATCH": 1}
            policy_file.write_text(valid_text)
            for _ in range(2):
                ensure_store_with_fallback(embedded.home)
            assert webhook.changes == [FAILING, RECOVERED]
            assert expected_text in webhook.alerts[0]["text"] and "zq" not in str(webhook.alerts)
            webhook.alerts.clear()
