"""`sources revoke`, `restore`, `link`, `unlink` and `list`."""

import pytest

from support import make_check_field, make_claim, make_corroborate_field, make_quorum_claims


@pytest.fixture
def store(store):
    store.apply_policy(
        {
            "city": make_corroborate_field(owners=["app"]),
            "name": make_corroborate_field(self_attested=True),
            "plan": make_check_field(),
        }
    )
    return store


def test_revocation_demotes_dependent_facts_without_tombstones(store):
    page = make_claim("user:1", "city", "Oslo", "page:1", parents="site:a")
    store.run_pipeline(
        [page, make_claim("user:1", "city", "Oslo", "site:b"), *make_quorum_claims("user:2", "city", "Oslo")]
    )
    store.record_claims([make_claim("user:2", "city", "Oslo", "site:c")])
    assert store.run_command("sources", "revoke", "site:a", "--json").json == {
        "changed": True,
        "demoted": 1,
        "restored": 0,
    }
    assert store.get_facts() == {"user:2": "Oslo"}, "a pending draft is support too"
    assert store.get_reasons(kind="demotion") == {"user:1": ["DROP_SUPPORT_LOST"]}
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", ("site:c", "site:d")))
    assert "user:1" in store.get_facts()


def test_repeated_revocation_demotes_facts_that_still_depend_on_the_source(store):
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    store.execute_sql("insert into blocked_source (source_id, reason, scope) values ('site:a', 'revoked', '')")
    assert store.run_command("sources", "revoke", "site:a", "--json").json == {
        "changed": False,
        "demoted": 1,
        "restored": 0,
    }


def test_stored_name_that_intake_refuses_can_be_revoked(store):
    stored_name = "site:a\u200b"
    store.run_command("sources", "revoke", stored_name, status=2)
    store.execute_sql("insert into lineage (source_id, parent_id, scope) values ('page:1', %s, '')", [stored_name])
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", ("page:1", "site:b")))
    assert store.run_command("sources", "revoke", stored_name, "--json").json == {
        "changed": True,
        "demoted": 1,
        "restored": 0,
    }


def test_revocation_keeps_facts_confirmed_by_an_owner_or_a_system(store):
    store.write_export({2: {"plan": "pro"}})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims("user:2", "plan", "pro"))
    store.record_claims([make_claim("user:1", "city", "Oslo")], owner="app")
    store.run_command("sources", "revoke", "site:a")
    assert len(store.get_facts()) == 2


def test_revocation_drops_pending_drafts_on_both_routes(store):
    store.run_pipeline([make_claim("user:1", "city", "Oslo", "page:1", parents="site:a")])
    store.record_claims([make_claim("user:1", "plan", "pro", "page:1")])
    store.run_command("sources", "revoke", "site:a")
    assert store.run_pipeline() == {"DROP_SOURCE_REVOKED": 2}


def test_revocation_between_evaluate_and_promote_leaves_no_fact(store):
    store.record_claims(make_quorum_claims("user:1", "city", "Oslo"))
    with store.open_pipeline() as pipeline:
        pipeline.plan_drafts(), pipeline.evaluate_batches()
        store.run_command("sources", "revoke", "site:a")
        pipeline.apply_ledger_rows()
    assert not store.get_facts()


@pytest.mark.parametrize(
    "correction", [("revoke", "chat:1"), ("link", "chat:1", "prompt:1"), ("unlink", "chat:1", "user:1")]
)
def test_correction_of_its_source_demotes_a_self_attested_fact(store, correction):
    store.run_pipeline([make_claim("user:1", "name", "Sam", "chat:1", parents="user:1")])
    store.run_command("sources", *correction)
    assert not store.get_facts()


def test_only_an_admin_edge_reevaluates_existing_facts(store):
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    assert not store.run_pipeline(
        [
            make_claim("user:2", "city", "Oslo", "site:b", parents="site:a"),
            make_claim("user:2", "city", "Oslo", "site:a"),
        ]
    )
    assert set(store.get_facts()) == {"user:1"}
    store.run_command("sources", "link", "site:b", "site:a")
    assert not store.get_facts() and not store.run_pipeline()
    store.run_command("sources", "unlink", "site:b", "site:a")
    store.run_pipeline()
    assert set(store.get_facts()) == {"user:2"}


def test_invalid_corrections_are_refused(store):
    assert "no type" in store.run_command("sources", "revoke", "nobody", status=2).stderr
    assert "own parent" in store.run_command("sources", "link", "site:a", "site:a", status=2).stderr
    assert "not a parent" in store.run_command("sources", "unlink", "site:a", "site:b", status=1).stderr


def test_sources_list_shows_parents_counts_and_revocations(store):
    store.run_pipeline(
        [
            *make_quorum_claims("user:1", "city", "Oslo"),
            make_claim("user:2", "city", "Oslo", "site:a", parents="site:c"),
        ]
    )
    store.run_pipeline(make_quorum_claims("user:3", "city", "Oslo", ["site:a"]))
    store.run_command("sources", "revoke", "site:z")
    revoked, most_active, _ = store.run_command("sources", "list", "--json").rows
    assert revoked["source_id"] == "site:z" and revoked["revoked"]
    assert [most_active[name] for name in ("parents", "drafts", "promoted", "pending")] == [["site:c"], 3, 1, 2]


def test_restored_source_is_accepted_again_and_its_facts_stay_demoted(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    store.run_command("sources", "revoke", "site:a", "--scope", "acme")
    store.run_command("sources", "revoke", "site:a")
    assert "every scope" in store.run_command("sources", "restore", "site:a", "--scope", "acme", status=1).stderr

    store.run_command("sources", "restore", "Site: A")
    assert "not revoked" in store.run_command("sources", "restore", "site:a", status=1).stderr
    store.run_pipeline(make_quorum_claims("user:2", "city", "Rome", scope="acme"))
    assert store.get_facts() == {"user:2": "Rome"}
    store.run_command("audit", "verify")

    store.execute_sql("insert into blocked_source (source_id, reason) values ('site:a', 'revoked')")
    store.run_command("audit", "verify", status=1)


def test_source_is_restored_in_one_scope_and_never_after_its_erasure(store):
    store.apply_policy({"city": make_corroborate_field()})
    for scope in ("acme", "other"):
        store.run_command("sources", "revoke", "user:9", "--scope", scope)
    store.run_command("sources", "restore", "user:9", "--scope", "acme")
    assert store.execute_sql("select scope from blocked_source where reason = 'revoked'") == [{"scope": "other"}]

    store.run_command("forget", "user:9", "--all-scopes")
    assert not store.execute_sql("select from ledger where ledger::text ~ 'user:9'")
    (row,) = store.execute_sql("select source_id from blocked_source where reason = 'revoked'")
    for name in ("user:9", row["source_id"]):
        assert "erased" in store.run_command("sources", "restore", name, status=1).stderr
    store.run_command("audit", "verify")
