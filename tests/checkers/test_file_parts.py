"""Directories, globs and the content digest of the `file` checker."""

import gzip
import os
from datetime import UTC, datetime

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from secondsource.checkers import Outage, export_parts
from secondsource.checkers.export_summary import ContentDigest
from support import make_check_field
from support.systems import get_read_outcomes, make_keys, open_test_checker

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


def write_files(directory, contents_by_path):
    for relative_path, contents in contents_by_path.items():
        (path := directory / relative_path).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())


def read_keys(home, claims, **settings):
    with open_test_checker(home, **{"read_time": "modified"} | settings) as checker:
        return checker.read(claims)


def test_directory_is_one_export_dated_by_its_oldest_part(tmp_path):
    parts = {"part-0.csv": "id,plan\n1,a\n", "nested/part-1.csv.gz": gzip.compress(b"plan,id\nb,2\n")}
    empty_parts = {"part-2.csv": "", "part-3.csv.gz": gzip.compress(b""), "part-4.csv": "id,plan\n"}
    skipped = dict.fromkeys(["_SUCCESS", ".part-0.csv.crc", "_temporary/0/part-9.csv", "manifest"], "id,plan\n3,c\n")
    write_files(tmp_path / "_out", parts | empty_parts | skipped)
    os.utime(tmp_path / "_out/part-0.csv", (0, NOON.timestamp()))
    os.utime(tmp_path / "_out/_SUCCESS", (0, 0))
    reads = read_keys(tmp_path, make_keys(1, 2, 3), path="_out/")
    assert get_read_outcomes(reads) == ["a", "b", None]
    assert reads.frame["read_time"].tolist() == [NOON] * 3


def test_hive_partitions_supply_columns(tmp_path):
    table = pa.table({"id": [1, 2, 3], "tenant": ["a/b", "007", None], "plan": ["x y", "pro", "free"]})
    pq.write_to_dataset(table, tmp_path / "out", partition_cols=["tenant", "plan"])
    claims = make_keys(*[(f"user:{id}", "plan", scope) for id, scope in [(1, "a/b"), (2, "007"), (3, ""), (2, "7")]])
    for settings in ({"path": "out"}, {"path": "out/**/*.parquet", "select": "all"}):
        reads = read_keys(tmp_path, claims, scope_column="tenant", **settings)
        assert get_read_outcomes(reads) == ["x y", "pro", "free", "other scope"]


def test_directory_at_fsspec_url(tmp_path):
    for number in (1, 2):
        with fsspec.open(f"memory://{tmp_path.name}/out/plan=p{number}/part.csv", "w") as part:
            part.write(f"id\n{number}\n")
    for suffix, settings in (("out", {}), ("out/*/*.csv", {"select": "all"})):
        reads = read_keys(tmp_path, make_keys(1, 2), path=f"memory://{tmp_path.name}/{suffix}", **settings)
        assert get_read_outcomes(reads) == ["p1", "p2"]


def test_symbolic_links_are_followed(tmp_path):
    write_files(tmp_path, {"data/v1/part.csv": "id,plan\n1,a\n", "data/other.csv": "id,plan\n2,b\n"})
    (tmp_path / "out").mkdir()
    (tmp_path / "out/linked").symlink_to(tmp_path / "data/v1")
    (tmp_path / "out/linked.csv").symlink_to(tmp_path / "data/other.csv")
    (tmp_path / "current").symlink_to(tmp_path / "out")
    with open_test_checker(tmp_path, path="current", read_time="modified") as checker:
        assert get_read_outcomes(checker.read(make_keys(1, 2))) == ["a", "b"]
        write_files(tmp_path, {"data/other.csv": "id,plan\n2,changed\n"})
        assert get_read_outcomes(checker.read(make_keys(2))) == ["changed"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"_SUCCESS": ""}, "the directory out has no data files"),
        ({"a.csv": "id,plan\n", "b.csv": ""}, "out has no rows"),
        ({"a.csv": "id,plan\n1,a\n", "b.csv.gz": gzip.compress(b"id,plan\n2,b\n")[:-6]}, "b.csv.gz is damaged"),
        ({"a.csv": "id,plan\n1,a\n", "b.csv": "2,b\n"}, "b.csv has no column named id"),
        ({"a.csv": "id,plan\n1,a\n", ".hoodie/0.commit": "{}"}, "a table in the Hudi format"),
    ],
)
def test_unusable_directory_is_outage(tmp_path, files, message):
    write_files(tmp_path / "out", files)
    with pytest.raises(Outage, match=message):
        read_keys(tmp_path, make_keys(1), path="out")


def test_column_missing_from_one_part_is_field_outage_except_in_json(tmp_path):
    write_files(tmp_path / "csv", {"a.csv": "id,plan\n1,a\n", "b.csv": "id\n2\n"})
    write_files(tmp_path / "json", {"a.json": '{"id": 1, "plan": "a"}\n', "b.json": '{"id": 2}\n'})
    assert read_keys(tmp_path, make_keys(2), path="csv").field_outages == {"plan": "b.csv has no column named plan"}
    assert get_read_outcomes(read_keys(tmp_path, make_keys(1, 2), path="json")) == ["a", None]


def test_glob_with_several_matches_needs_select(tmp_path):
    write_files(tmp_path, {"out/crm-9.csv": "id,plan\n1,a\n", "out/_SUCCESS": "", "out/archive/old.csv": "id\n"})
    assert get_read_outcomes(read_keys(tmp_path, make_keys(1), path="out/*")) == ["a"]
    write_files(tmp_path, {"out/crm-10.csv": "id,plan\n2,b\n"})
    with pytest.raises(Outage, match=r'has 2 matches: set select = "latest" .* select = "all"'):
        read_keys(tmp_path, make_keys(1), path="out/*")
    assert get_read_outcomes(read_keys(tmp_path, make_keys(1, 2), path="out/*", select="latest")) == [None, "b"]
    assert get_read_outcomes(read_keys(tmp_path, make_keys(1, 2), path="out/*", select="all")) == ["a", "b"]


def test_glob_may_name_a_skipped_prefix_or_a_parent_directory(tmp_path):
    write_files(tmp_path, {"_data/_crm-1.csv": "id,plan\n1,a\n", "home/file": ""})
    assert get_read_outcomes(read_keys(tmp_path / "home", make_keys(1), path="../_data/_crm-*.csv")) == ["a"]


def test_filename_time_selects_latest_directory(tmp_path):
    files = {"31-01-2026/a.csv": "id,plan\n1,old\n", "01-02-2026/a.csv": "id,plan\n1,new\n"}
    write_files(tmp_path / "out", files | {"01-02-2026/b.csv": "id,plan\n2,new\n"})
    reads = read_keys(tmp_path, make_keys(1, 2), path="out/*", read_time={"filename": "%d-%m-%Y"}, timezone="UTC")
    assert (get_read_outcomes(reads), reads.newest) == (["new", "new"], datetime(2026, 2, 1, tzinfo=UTC))


@pytest.mark.parametrize("change", ["rewrite", "add", "delete"])
def test_parts_that_change_during_load_are_read_again(tmp_path, monkeypatch, change):
    write_files(tmp_path / "out", {"a.csv": "id,plan\n1,old\n", "b.csv": "id,plan\n2,old\n"})
    pending_changes = [
        {
            "rewrite": lambda: write_files(tmp_path / "out", {"a.csv": "id,plan\n1,newer\n"}),
            "add": lambda: write_files(tmp_path / "out", {"c.csv": "id,plan\n3,newer\n"}),
            "delete": (tmp_path / "out/b.csv").unlink,
        }[change]
    ]
    read_tables = export_parts.read_tables

    def read_then_change(*arguments, **options):
        yield from read_tables(*arguments, **options)
        if pending_changes:
            pending_changes.pop()()

    monkeypatch.setattr(export_parts, "read_tables", read_then_change)
    expected = {"rewrite": ["newer", "old", None], "add": ["old", "old", "newer"], "delete": ["old", None, None]}
    assert get_read_outcomes(read_keys(tmp_path, make_keys(1, 2, 3), path="out")) == expected[change]


def test_content_digest_depends_only_on_ids_scopes_and_cells(tmp_path):
    def get_digest(files, **settings):
        write_files(directory := tmp_path / str(len(list(tmp_path.iterdir()))), files)
        fields = {"plan": make_check_field(), "city": make_check_field()}
        return read_keys(tmp_path, make_keys(1), path=directory.name, fields=fields, **settings).content_digest

    header, rows = "id,tenant,plan,city\n", ["1,t,a,b\n", "2,t,c,\n"]
    original = get_digest({"a.csv": header + "".join(rows)})
    parquet = pa.BufferOutputStream()
    pq.write_table(pa.table({"city": [None, "b"], "plan": ["c", "a"], "id": [2, 1], "unread": [5, 6]}), parquet)
    assert get_digest({"a.parquet": parquet.getvalue().to_pybytes()}) == original
    assert get_digest({"a.gz": gzip.compress((header + rows[1]).encode()), "b.csv": header + rows[0]}) == original
    changed_rows = ["1,t,a,b\n", "1,t,c,b\n2,t,a,\n", "1,t,b,a\n2,t,c,\n", "1,t,ab,\n2,t,c,\n", "1,t,a,b\n3,t,c,\n"]
    digests = [get_digest({"a.csv": header + text}) for text in changed_rows]
    digests += [original, get_digest({"a.csv": header + "".join(rows)}, scope_column="tenant")]
    assert len(set(digests)) == len(digests)


def test_content_digest_is_sensitive_to_every_byte_and_its_position():
    def get_digest(*texts):
        digest = ContentDigest(["plan"])
        digest.add_rows([pa.array(["ignored", *texts])[1:]])
        return digest.get_hex_digest()

    texts = ["a" * before + "b" + "a" * after for before in range(20) for after in range(20)]
    assert len({get_digest(text) for text in ["", *texts]}) == len(texts) + 1
    assert get_digest(*texts) == get_digest(*reversed(texts))


def test_inspection_names_files_rows_and_anomalies(tmp_path):
    first_part = f"id,plan,as_of\n1.0,#REF!,{NOON}\n2.0,a,\n3.0,a,2999-01-01T00:00Z\n"
    write_files(
        tmp_path / "out", {"a.csv": first_part, "day=1/b.csv": f"id,plan,as_of\n4.0,a,{NOON}\n5\n", "_SUCCESS": ""}
    )
    with open_test_checker(tmp_path, path="out") as checker:
        assert checker.inspect(make_keys(1)).notes == [
            "read 4 rows from 2 files: a.csv (3 rows), day=1/b.csv (1 row)",
            "skipped _SUCCESS",
            "rows whose read_time is empty or is not a time: 1",
            "rows whose read_time is more than a minute ahead: 1",
            "field plan: cells with a spreadsheet error or a formula with no result: 1",
            "rows that cannot be read: 1; line 3 of b.csv: the row has only 1 of the header's 3 cells",
            "every id ends in .0, and matches the integer",
        ]
