"""Heads and erasures that are saved outside the database, and the check `configuration`."""

import pytest

from secondsource.audit import heads
from secondsource.audit.findings import Head
from support import make_corroborate_field, make_quorum_claims
from support.monitoring import run_health_check
from support.tampering import clone_store

FIELDS = {"city": make_corroborate_field()}


@pytest.fixture
def backup(store, cluster, tmp_path):
    """A copy of `store` that shares its `heads_to`."""
    store.apply_policy(FIELDS, audit={"heads_to": str(tmp_path / "heads")})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    with clone_store(store, cluster, tmp_path) as copy:
        yield copy


def test_saved_heads_are_read_by_default(store, backup):
    assert store.run_command("audit", "verify", "--json").json["heads"] == 0
    store.run_pipeline(make_quorum_claims("user:2", "city", "Rome"))
    store.run_command("audit", "head", "--save")
    assert store.run_command("audit", "verify", "--json").json["heads"] == 1
    assert run_health_check(store, "ledger_intact").passed

    assert "snapshot" in backup.run_command("audit", "verify", status=1).stdout
    assert "snapshot" in run_health_check(backup, "ledger_intact").detail
    for subject in ("user:3", "user:4"):
        backup.run_pipeline(make_quorum_claims(subject, "city", "Lima"))
    assert "No head was saved" in backup.run_command("audit", "head", "--save", status=1).stderr
    assert not run_health_check(backup, "ledger_intact").passed


def test_highest_head_is_found_across_index_directories(store, tmp_path, monkeypatch):
    store.apply_policy(FIELDS)
    auditor, location = store.connect("auditor"), str(tmp_path)
    assert heads.get_highest_saved_head(location) is None
    with monkeypatch.context() as patch:
        patch.setattr(heads, "get_highest_saved_head", lambda location: None)
        for position in (9, 999, 1_000_010, 1_000_002, 20_000):
            patch.setattr(heads, "get_current_head", lambda _, position=position: Head(position, bytes(32)))
            heads.save_current_head(auditor, location)
    assert heads.get_highest_saved_head(location) == Head(1_000_010, bytes(32))
    assert len(heads.list_saved_heads(location)) == 5


def test_erasures_are_saved_beside_the_heads(store, backup, tmp_path):
    store.run_command("forget", "user:1")
    store.run_command("audit", "verify")
    assert "forget --replay" in backup.run_command("audit", "verify", status=1).stdout
    backup.run_command("forget", "--replay", tmp_path / "heads")
    assert backup.get_facts() == {}
    backup.run_command("audit", "verify")


def test_unreadable_heads_fail_the_check_without_crashing_it(store):
    store.apply_policy(FIELDS, audit={"heads_to": "unknown://key:secret@bucket"})
    result = run_health_check(store, "ledger_intact")
    assert (result.passed, "cannot be read" in result.detail, "secret" in result.detail) == (False, True, False)


@pytest.mark.parametrize("has_heads", [False, True])
@pytest.mark.parametrize("has_webhook", [False, True])
def test_configuration_names_each_missing_setting(store, has_heads, has_webhook):
    audit, alerts = {"heads_to": "heads" if has_heads else None}, {"webhook_env": "HOOK" if has_webhook else None}
    store.apply_policy(FIELDS, audit=audit, alerts=alerts)
    result = run_health_check(store, "configuration")
    assert (result.passed, result.severity) == (has_heads and has_webhook, "warning")
    assert ("no `heads_to`" not in result.detail, "no `webhook_env`" not in result.detail) == (has_heads, has_webhook)


def test_configuration_passes_for_an_embedded_store(embedded):
    embedded.apply_policy(FIELDS)
    assert run_health_check(embedded, "configuration").passed
