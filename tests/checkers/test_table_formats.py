"""Delta tables that `deltalake` wrote, and paths inside the directories of table formats."""

import sys
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet
import pytest
from deltalake import DeltaTable, write_deltalake

from secondsource.checkers import Outage
from support.systems import get_read_outcomes, make_keys, open_test_checker

ROWS = pa.table({"id": [1, 2, 3], "Plan": ["pro", "pro", "free"], "region": ["eu", "eu", "us"]})


@pytest.mark.parametrize("configuration", [{}, {"delta.enableDeletionVectors": "true"}])
def test_delta_table_is_read_at_its_current_version(tmp_path, configuration):
    path = tmp_path / "crm table"
    write_deltalake(path, ROWS, partition_by=["region"], configuration=configuration)
    with open_test_checker(tmp_path, path=path.name, read_time="modified", where={"region": "eu"}) as checker:
        first_reads, token = checker.read(make_keys(1, 2, 3)), checker.get_change_token()
        assert (get_read_outcomes(first_reads), checker.get_change_token()) == (["pro", "pro", None], token)
        DeltaTable(path).delete("id = 1")
        DeltaTable(path).update(new_values={"Plan": "team"}, predicate="id = 2")
        reads = checker.read(make_keys(1, 2, 3))
        assert get_read_outcomes(reads) == [None, "team", None]
        assert first_reads.newest < reads.newest <= datetime.now(UTC)
        assert checker.get_change_token() != token


def test_delta_errors_are_outages_that_name_the_cause(tmp_path, monkeypatch):
    write_deltalake(tmp_path / "crm", ROWS)
    with open_test_checker(tmp_path, path="crm", read_time="modified") as checker:
        next(tmp_path.glob("crm/*.parquet")).unlink()
        with pytest.raises(Outage, match="crm cannot be read as a Delta Lake table"):
            checker.read(make_keys(1))
        next(tmp_path.glob("crm/_delta_log/*.json")).write_text("{")
        with pytest.raises(Outage, match="log cannot be read"):
            checker.read(make_keys(1))
        monkeypatch.setitem(sys.modules, "deltalake", None)
        with pytest.raises(Outage, match=r"secondsource\[delta\]"):
            checker.read(make_keys(1))


@pytest.mark.parametrize(
    ("metadata_path", "table_format"),
    [("_delta_log/0.json", "Delta Lake"), ("metadata/v1.metadata.json", "Iceberg"), (".hoodie/0.commit", "Hudi")],
)
@pytest.mark.parametrize("path", ["lake", "lake/crm/data", "lake/crm/data/a.parquet", "lake/*/data/*.parquet"])
def test_files_of_a_table_are_an_outage(tmp_path, metadata_path, table_format, path):
    for name in (metadata_path, "data/a.parquet", "data/b.parquet"):
        (file_path := tmp_path / "lake/crm" / name).parent.mkdir(parents=True, exist_ok=True)
        pyarrow.parquet.write_table(ROWS, file_path)
    with (
        open_test_checker(tmp_path, path=path, read_time="modified") as checker,
        pytest.raises(Outage, match=f"{table_format} format, which include deleted"),
    ):
        checker.read(make_keys(1))
