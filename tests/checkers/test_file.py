import gzip
import json
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import fsspec
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest

from secondsource.checkers import Outage, file, row_index
from support import get_time_ago, make_check_field
from support.systems import get_read_outcomes, make_keys, open_test_checker

NOON = "2026-03-04T12:00:00Z"
AT_NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


@pytest.fixture
def read_export(tmp_path):
    def read_export(text, claims, **settings):
        (tmp_path / "crm.csv").write_text(text.replace("NOON", NOON), "utf-8")
        with open_test_checker(tmp_path, **settings) as checker:
            return checker.read(claims)

    return read_export


def test_values_and_ids_stay_text(read_export):
    export = "id,plan,as_of\n007,NA,NOON\n7,19.90,NOON\nabc, ,NOON\n 8 ,007,NOON\n"
    reads = read_export(export, make_keys("007", 7, "abc", "ABC", 8, 70, ("team:7", "plan", "")))
    assert get_read_outcomes(reads) == ["NA", "19.90", None, None, "007", None, None]
    assert reads.frame.dtypes.astype(str).tolist() == ["str", "bool", "datetime64[us, UTC]", "str"]


def test_read_without_keys_gives_newest_time(read_export):
    assert read_export("id,plan,as_of\n1,pro,NOON\n", make_keys()).newest == AT_NOON


def test_missing_row_has_newest_valid_time(read_export):
    export = f"id,plan,as_of\n1,pro,2026-01-01T00:00Z\n2,pro,NOON\n3,pro,{get_time_ago(hours=-1)}\n4,pro,\n5,pro,soon\n"
    reads = read_export(export, make_keys(1, 3, 4, 5, 6))
    assert get_read_outcomes(reads) == ["pro", "invalid value", "invalid value", "invalid value", None]
    assert reads.frame["read_time"][0] == datetime(2026, 1, 1, tzinfo=UTC)
    assert reads.frame["read_time"][4] == reads.newest == AT_NOON


def test_scopes_match_only_when_equal(read_export):
    export = "id,tenant,plan,as_of\n1,a_b,pro,NOON\n1,,free,NOON\n2,a_b,team,NOON\n"
    claims = make_keys(
        *[(f"user:{id}", "plan", scope) for id, scope in [(1, "a_b"), (1, ""), (1, "axb"), (2, ""), (3, "a")]]
    )
    assert get_read_outcomes(read_export(export, claims, scope_column="tenant")) == [
        "pro",
        "free",
        "other scope",
        "other scope",
        None,
    ]
    assert get_read_outcomes(read_export("id,plan,as_of\n1,pro,NOON\n", make_keys(1, 2, scope="a"))) == [
        "other scope",
        None,
    ]


def test_duplicate_rows_must_have_equal_canonical_values(read_export):
    rows = ["1,19.90,2026-01-01T00:00Z", "1,19.9,NOON", "2,1,NOON", "2,2,NOON", "3,1,NOON", "3,,NOON"]
    rows += ["4,n/a,NOON", "4,,NOON", "5,1,NOON", "5,1,", "6,x,NOON", "6,1,NOON", "7,5,NOON"]
    fields = {"plan": make_check_field("decimal", null_values=["n/a"])}
    reads = read_export("\n".join(["id,plan,as_of", *rows]), make_keys(*range(1, 8)), fields=fields)
    assert get_read_outcomes(reads) == [
        "19.9",
        "invalid value",
        "invalid value",
        None,
        "invalid value",
        "invalid value",
        "5",
    ]
    assert reads.frame["read_time"][0] == AT_NOON


def test_missing_column_is_field_outage(read_export):
    fields = {"plan": make_check_field(), "city": make_check_field()}
    reads = read_export("ID,Plan,As Of\n1,pro,NOON\n", make_keys(1, ("user:1", "city", "")), fields=fields)
    assert get_read_outcomes(reads) == ["pro", "invalid value"]
    assert reads.field_outages == {"city": "crm.csv has no column named city"}


@pytest.mark.parametrize(
    ("export", "expected"),
    [
        ("id,plan,as_of\n1,pro,NOON\n2,pro, yearly,NOON\n3,NOON\n", ["pro", "invalid value", "invalid value", None]),
        (
            "as_of,name,id,plan\nNOON,A,1,pro\nNOON,B, Inc,2,pro\nNOON,3,pro\n",
            ["pro", "invalid value", "invalid value", None],
        ),
        ('id,plan,as_of\n1,pro,NOON\n2,"pro,NOON\n3,free,NOON\n', ["pro", "invalid value", "free", None]),
        ("id,plan,as_of\n1,pro,NOON\n1,free,x,NOON\n2,a\0,NOON\n", ["invalid value", "invalid value", None, None]),
        ("id,as_of,plan,note\n1,NOON,pro,\n2,NOON,a,b,\n3,NOON,c,\n", ["pro", "invalid value", "c", None]),
        ("id,plan,as_of\n1,pro,NOON\n(1 row)", ["pro", None, None, None]),
    ],
)
def test_malformed_row_is_invalid_value(read_export, export, expected):
    assert get_read_outcomes(read_export(export, make_keys(1, 2, 3, 4))) == expected


@pytest.mark.parametrize(
    ("export", "message"),
    [
        ("", "is empty"),
        ("id,plan,as_of\n1,a,46095.5\n2,b,\n", "no valid time in the read_time column as_of"),
        ("id,plan,as_of\n", "crm.csv has no rows"),
        ("key,plan,as_of\nsecret,pro,NOON\n", "no column named id"),
        ("id,plan\nsecret,pro\n", "no column named as_of"),
        ("id,plan,as_of\n1,pro,NOON\nsecret,pr", "truncated, in the row on line 3"),
        ('id,as_of,plan\n1,NOON,pro\nsecret,NOON,"pr', "truncated"),
        ('{"id": 1, "as_of": "NOON"}\n{"id": "secret", "pl', "truncated"),
        ("id,plan,as_of\nsecret,pro\n2,pro\n", "no row that can be read"),
        ("id,plan,as_of\nsecret,pro,2026-03-04 12:00\n", "`timezone`"),
    ],
)
def test_unusable_export_is_an_outage(read_export, export, message):
    with pytest.raises(Outage, match=message) as raised:
        read_export(export, make_keys("secret"))
    assert "secret" not in str(raised.value)


def test_each_export_version_is_loaded_once(tmp_path, monkeypatch):
    loads, load = [], file.Export
    monkeypatch.setattr(file, "Export", lambda *arguments: loads.append(1) or load(*arguments))
    with open_test_checker(tmp_path) as checker:
        with pytest.raises(Outage, match=r"no such file: crm\.csv"):
            checker.read(make_keys(1))
        for plan in ("one", "two"):
            (tmp_path / "crm.csv").write_text(f"id,plan,as_of\n1,{plan},{NOON}\n")
            with ThreadPoolExecutor(3) as threads:
                assert (
                    list(threads.map(lambda _: get_read_outcomes(checker.read(make_keys(1))), range(6))) == [[plan]] * 6
                )
    assert len(loads) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["crm.csv"]


def test_glob_selects_latest_file_and_parses_time_from_name(tmp_path):
    (home := tmp_path / "a [home]").mkdir()
    for name, plan in [("crm-2026-03-04.csv.gz", "new"), ("crm-2026-03-03.csv.gz", "old"), ("~$crm.csv.gz", "lock")]:
        (home / name).write_bytes(gzip.compress(f"id,plan\n1,{plan}\n".encode()))
    settings = {"path": "*.csv.gz", "read_time": {"filename": "crm-%Y-%m-%d.csv.gz"}}
    with open_test_checker(home, timezone="Asia/Tokyo", **settings) as checker:
        reads = checker.read(make_keys(1))
    assert (get_read_outcomes(reads), reads.newest) == (["new"], datetime(2026, 3, 3, 15, tzinfo=UTC))
    with open_test_checker(home, **settings) as checker, pytest.raises(Outage, match="`timezone`"):
        checker.read(make_keys(1))


def test_modified_read_time_is_file_mtime(tmp_path):
    (tmp_path / "crm.csv").write_text("id,plan\n1,pro\n")
    os.utime(tmp_path / "crm.csv", (0, AT_NOON.timestamp()))
    with open_test_checker(tmp_path, read_time="modified") as checker:
        assert checker.read(make_keys(1, 2)).frame["read_time"].tolist() == [AT_NOON] * 2


def test_fsspec_url(tmp_path):
    with fsspec.open(f"memory://{tmp_path.name}/crm-1.jsonl", "w") as export:
        export.write(json.dumps({"id": 1, "plan": "pro"}))
    with open_test_checker(tmp_path, path=f"memory://{tmp_path.name}/crm-*.jsonl", read_time="modified") as checker:
        reads = checker.read(make_keys(1))
    assert get_read_outcomes(reads) == ["pro"]
    assert reads.newest - get_time_ago(seconds=0) < timedelta(minutes=1)
    with open_test_checker(tmp_path, path="memory://me:secret@host/crm.csv?token=secret") as checker:  # noqa: SIM117
        with pytest.raises(Outage, match=r"^no such file: crm\.csv$"):
            checker.read(make_keys(1))


def test_typed_number_ignores_decimal_comma(tmp_path):
    table = pa.table({"id": [1.0], "plan": [1.234], "as_of": pa.array([pd.Timestamp(NOON)], pa.timestamp("ns", "UTC"))})
    pyarrow.parquet.write_table(table, tmp_path / "crm.parquet")
    with open_test_checker(
        tmp_path, path="crm.parquet", fields={"plan": make_check_field("decimal", decimal_mark=",")}
    ) as checker:
        reads = checker.read(make_keys(1))
    assert (get_read_outcomes(reads), reads.newest) == (["1,234"], AT_NOON)


def test_multipart_export(read_export):
    export = "id,plan,as_of\n" + "".join(f"{n},p{n},NOON\n" for n in range(210_000)) + "5,other,NOON\n"
    ids = [209_999, 0, 100_000, 99_999, 150_123]
    assert get_read_outcomes(read_export(export, make_keys(*ids, 5, -1))) == [
        *(f"p{id}" for id in ids),
        "invalid value",
        None,
    ]


def test_ids_with_hash_collision_are_distinguished(read_export, monkeypatch):
    monkeypatch.setattr(row_index, "_hash_ids", lambda ids: np.zeros(len(ids), np.uint64))
    assert get_read_outcomes(read_export("id,plan,as_of\n1,a,NOON\n2,b,NOON\n", make_keys(2, 3, 1))) == ["b", None, "a"]


def test_point_among_decimal_commas_is_invalid(read_export):
    export = "id;plan;as_of\n1;12.000;NOON\n2;19,9;NOON\n"
    assert get_read_outcomes(read_export(export, make_keys(1, 2, 3), fields={"plan": make_check_field("decimal")})) == [
        "invalid value",
        "19,9",
        None,
    ]
    assert get_read_outcomes(
        read_export(export, make_keys(1), fields={"plan": make_check_field("decimal", decimal_mark=",")})
    ) == ["12.000"]
    assert get_read_outcomes(
        read_export(export.replace(",", "."), make_keys(1), fields={"plan": make_check_field("decimal")})
    ) == ["12.000"]
