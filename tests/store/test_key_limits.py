"""A field's `subject_type`, and `require_scope`."""

import pytest

from secondsource import Claim, Owner, Writer
from secondsource.policy import Policy
from support import make_check_field, make_corroborate_field, make_export_system, make_quorum_claims


def test_other_subject_types_and_missing_scopes_are_refused(store):
    seats = make_corroborate_field("integer", subject_type="Account", owners=["app"])
    fields = {"seats": seats, "plan": make_check_field(), "city": make_corroborate_field()}
    store.apply_policy(fields, sources={"require_scope": True})
    keys = [("ACCOUNT:1", "acme"), ("accounts:1", "acme"), ("account:1", " ")]
    with Writer(store.home.get_url("writer")) as writer, Owner(store.home.get_url("owner", owner="app")) as owner:
        receipts = [writer.record_claim(subject, "seats", 5, "site:a", scope=scope) for subject, scope in keys]
        assert [receipt.reason for receipt in receipts] == [
            None,
            "the field has `subject_type` account: write the subject as account:id",
            "the scope is empty, and `require_scope` is set in [sources]: name a scope",
        ]
        assert receipts == writer.record_claims(
            [Claim(subject, "seats", 5, "site:a", scope=scope) for subject, scope in keys]
        )
        assert receipts == [owner.record_value(subject, "seats", 5, scope=scope) for subject, scope in keys]
        subject_types = {name: field.subject_type for name, field in writer.list_fields().items()}
        assert subject_types == {"seats": "account", "plan": "user", "city": None}
        with Writer(store.home.get_url("writer", scope="acme")) as bound_writer:
            assert bound_writer.record_claim("account:1", "seats", 5, "site:a")

        store.apply_policy(fields)
        assert writer.record_claim("account:1", "seats", 5, "site:a")


def test_new_subject_type_invalidates_facts_and_pending_drafts(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims("shop:1", "city", "Oslo"))
    store.record_claims(make_quorum_claims("shop:2", "city", "Oslo"))
    store.apply_policy({"city": make_corroborate_field(subject_type="user")})
    assert store.run_pipeline() == {"DROP_INVALID": 2}
    assert store.get_facts() == {"user:1": "Oslo"}
    store.run_command("audit", "verify")


def test_subject_type_must_be_that_of_the_system():
    document = {"systems": {"crm": make_export_system()}, "fields": {"plan": make_check_field(subject_type="account")}}
    with pytest.raises(ValueError, match=r"differs from systems\.crm\.subject_type"):
        Policy.from_document(document)
