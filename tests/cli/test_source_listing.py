"""The groupings, orders and draft window of `sources list`."""

import pytest

from secondsource.cli import source_listing
from support import make_check_field, make_claim


@pytest.fixture(scope="module")
def listed_store(new_store):
    with new_store() as store:
        store.apply_policy({"plan": make_check_field()})
        store.write_export({n: {"plan": "pro"} for n in range(9)})
        store.run_pipeline(
            [
                *(make_claim(f"user:{n}", "plan", "pro", "email:1", parents="site:a") for n in range(3)),
                make_claim("user:3", "plan", "free", "summary:1", parents=["email:1", "site:b"]),
                make_claim("user:4", "plan", "free", "site:b"),
                make_claim("user:5", "plan", "pro", "email:2"),
            ]
        )
        store.record_claims([make_claim("user:6", "plan", "pro", "site:b", scope="acme")])
        yield store


def list_counts(store, key, *options):
    rows = store.run_command("sources", "list", "--json", *options).rows
    return [(row[key], row["drafts"], row["contradicted"]) for row in rows]


def test_draft_counts_for_each_root_above_it(listed_store):
    by_drafts = [("site:a", 4, 1), ("site:b", 3, 2), ("", 1, 0)]
    assert list_counts(listed_store, "root", "--group-by", "root") == by_drafts
    assert list_counts(listed_store, "root", "--group-by", "root", "--sort", "contradicted")[0] == by_drafts[1]
    assert list_counts(listed_store, "root", "--group-by", "root", "SITE:A") == by_drafts[:1]
    assert list_counts(listed_store, "root", "--group-by", "root", "--scope", "acme") == [("site:b", 1, 0)]
    assert "(no root)" in listed_store.run_command("sources", "list", "--group-by", "root").stdout


def test_kinds_and_sources_sort_by_either_count(listed_store):
    kinds = [("email", 4, 0), ("site", 2, 1), ("summary", 1, 1)]
    assert list_counts(listed_store, "kind", "--group-by", "kind") == kinds
    assert list_counts(listed_store, "kind", "--group-by", "kind", "--sort", "contradicted") == [*kinds[1:], kinds[0]]
    assert list_counts(listed_store, "source_id", "--sort", "contradicted")[:2] == [
        ("site:b", 2, 1),
        ("summary:1", 1, 1),
    ]
    assert "root" in listed_store.run_command("sources", "list", "--group-by", "tree", status=2).stderr


def test_table_counts_the_latest_drafts_and_says_so(listed_store, monkeypatch):
    assert list_counts(listed_store, "source_id", "--latest", "3") == [("site:b", 2, 1), ("email:2", 1, 0)]
    assert "latest" not in listed_store.run_command("sources", "list", "--latest", "7").stdout
    monkeypatch.setattr(source_listing, "DEFAULT_DRAFT_COUNT", 3)
    table = listed_store.run_command("sources", "list").stdout
    assert "the latest 3 drafts" in table and "email:1" not in table
    for options in (["--all"], ["--json"], ["email:1"]):
        assert "email:1" in listed_store.run_command("sources", "list", *options).stdout
