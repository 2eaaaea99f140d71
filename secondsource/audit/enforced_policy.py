"""Compares `field`, `root_kind`, `rate_rule` and `owner_login` with the latest policy, which the ledger seals."""

from collections.abc import Iterator
from typing import Any

from secondsource.admin.policy_edits import CLIENT_HIDDEN_KEYS
from secondsource.audit.findings import Finding
from secondsource.policy import Policy
from secondsource.store import roles
from secondsource.store.repositories.audit_ranges import EnforcedPolicy

FIELD_COLUMNS = ("route", "system", "owners", "high_impact")


def compare_enforced_policy(enforced: EnforcedPolicy) -> list[Finding]:
    """Return a finding for each table of `enforced` that differs from its policy document."""
    document = enforced.document or {}
    try:
        policy = Policy.from_document(document)
    except ValueError:
        return [Finding(None, "The latest stored policy is not valid")]
    return [
        Finding(None, f"The table {table} differs from the applied policy")
        for table in _find_differing_tables(enforced, document, policy)
    ]


def _find_differing_tables(enforced: EnforcedPolicy, document: dict[str, Any], policy: Policy) -> Iterator[str]:
    # A document from an earlier release lacks the newer settings, whose defaults `init` may have filled in.
    if enforced.fields not in (_derive_field_rows(document), _derive_field_rows(policy.to_document())):
        yield "field"
    if set(enforced.root_kinds) != set(policy.sources.root_kinds):
        yield "root_kind"
    rates = [(None, policy.sources.rate_limit), *policy.sources.rate_limits.items()]
    if dict(enforced.rate_rules) != {
        name: [rate.count, rate.period.total_seconds()] if rate else [None, None] for name, rate in rates
    }:
        yield "rate_rule"
    expected_logins = {
        roles.build_login_name(enforced.role_prefix or "", "owner", owner=owner) for owner in policy.owners
    }
    if not all(roles.is_owner_login(login, owner) for login, owner in enforced.owners_by_login.items()) or (
        expected_logins.intersection(enforced.owner_roles) - enforced.owners_by_login.keys()
    ):
        yield "owner_login"


def _derive_field_rows(document: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {
        name: {column: settings.get(column) for column in FIELD_COLUMNS}
        | {"definition": {key: value for key, value in settings.items() if key not in CLIENT_HIDDEN_KEYS}}
        for name, settings in document.get("fields", {}).items()
    }
