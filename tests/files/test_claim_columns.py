import io

import pytest

from secondsource.errors import UsageError
from secondsource.files import read_claims
from secondsource.files.claim_columns import ColumnOptions
from support import make_corroborate_field


def read_row(extra_column, *, owner=False, **options):
    text = f"subject,field,value,source_id,{extra_column}\nuser:1,city,Oslo,email:1,user:2\n"
    (chunk,) = read_claims(io.BytesIO(text.encode()), owner=owner, column_options=ColumnOptions(**options))
    return chunk.to_pylist()[0]


@pytest.mark.parametrize(
    ("name", "column"), [("scope_id", "scope"), ("TenantName", "scope"), ("parent_id", "parent_source_id")]
)
def test_misnamed_column_is_refused_until_mapped_or_ignored(name, column):
    with pytest.raises(UsageError, match=f"--column {column}={name} .* --ignore-column {name}"):
        read_row(name)
    assert read_row(name, ignored=[name.upper()]) == read_row("comment")
    assert read_row(name, mapped={column: name}) == read_row(column)


def test_misnamed_json_key_is_refused():
    row = b'{"subject": "user:1", "field": "city", "value": "Oslo", "source_id": "user:1", "%s": "acme"}\n'
    with pytest.raises(UsageError, match="--column scope=tenant"):
        list(read_claims(io.BytesIO(row % b"scope" + row % b"tenant")))


def test_owner_file_needs_no_parent_column():
    assert read_row("parent_id", owner=True)["value"] == "Oslo"


def test_mapped_column_may_be_named_like_a_row_note():
    row = read_row("problem", mapped={"value": "problem"})
    assert (row["value"], row["problem"]) == ("user:2", "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mapped": {"scope": "org"}}, "no column named org"),
        ({"mapped": {"tenant": "comment"}}, "cannot map tenant"),
        ({"ignored": ["value"]}, "cannot skip value"),
    ],
)
def test_invalid_option_is_refused(options, message):
    with pytest.raises(UsageError, match=message):
        read_row("comment", **options)


def test_ingest_takes_the_options(store):
    store.apply_policy({"city": make_corroborate_field()})
    row = {"who": "user:1", "field": "city", "value": "Oslo", "source_id": "site:a", "tenant": "acme", "parent": "x"}
    path = store.write_csv("claims.csv", [row])
    assert "COLUMN=NAME" in store.run_command("ingest", path, "--column", "scope", status=2).stderr
    store.run_command(
        "ingest", path, "--column", "subject=who", "--column", "scope=tenant", "--ignore-column", "parent"
    )
    assert store.execute_sql("select subject, scope from memory_draft") == [{"subject": "user:1", "scope": "acme"}]
