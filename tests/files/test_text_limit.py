"""Small files that repeat a long cell."""

import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest

from secondsource.errors import UsageError
from secondsource.files.rows import read_rows

LONG_CELL = "x" * 10_000
ROW_COUNT = 200


@pytest.fixture(autouse=True)
def lower_limit(monkeypatch):
    monkeypatch.setattr("secondsource.files.columns.MIN_TEXT_LIMIT_BYTES", 1_000_000)
    monkeypatch.setattr("secondsource.files.columns.MAX_EXPANSION_RATIO", 10)


def read_values(path):
    return [cell for table in read_rows(path, ["id"], ["value"], list_columns=["value"]) for cell in table["value"]]


@pytest.mark.parametrize(
    ("data_type", "options"),
    [
        (pa.string(), {}),
        (pa.large_string(), {"row_group_size": 10}),
        (pa.string_view(), {}),
        (pa.json_(), {}),
        (pa.string(), {"use_dictionary": False}),
        (pa.string(), {"use_dictionary": False, "column_encoding": {"value": "DELTA_BYTE_ARRAY"}}),
        (pa.binary(len(LONG_CELL)), {}),
        (pa.list_(pa.string()), {}),
    ],
)
def test_parquet_over_the_limit_is_refused(tmp_path, data_type, options):
    cell = [LONG_CELL] if pa.types.is_list(data_type) else LONG_CELL
    table = pa.table({"id": range(ROW_COUNT), "value": pa.array([cell] * ROW_COUNT, data_type)})
    pyarrow.parquet.write_table(table[:20], tmp_path / "small", compression="zstd", **options)
    assert [LONG_CELL in value.as_py() for value in read_values(tmp_path / "small")] == [True] * 20
    pyarrow.parquet.write_table(table, tmp_path / "large", compression="zstd", **options)
    with pytest.raises(UsageError, match=r"expands to over the limit of 1 MB"):
        read_values(tmp_path / "large")


def test_workbook_that_repeats_a_merged_cell_is_refused(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["id", "value"], [0, LONG_CELL], *([id] for id in range(1, ROW_COUNT))]:
        workbook.active.append(row)
    workbook.active.merge_cells(f"B2:B{ROW_COUNT + 1}")
    workbook.save(tmp_path / "merged.xlsx")
    with pytest.raises(UsageError, match=r"expands to over the limit of 1 MB"):
        read_values(tmp_path / "merged.xlsx")


def test_workbook_that_repeats_a_shared_string_is_refused_before_it_is_loaded(tmp_path):
    with zipfile.ZipFile(tmp_path / "shared.xlsx", "w") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si/><si><t>{LONG_CELL}</t></si></sst>")
        archive.writestr("xl/worksheets/sheet1.xml", '<row><c t="s" s="1"><v>1</v></c></row>' * ROW_COUNT)
    with pytest.raises(UsageError, match=r"expands to over the limit of 1 MB"):
        read_values(tmp_path / "shared.xlsx")
