"""Ids, cells and read times of the `file` checker, in each format."""

import zipfile
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from secondsource.checkers import Outage
from secondsource.checkers.interface import ReadContext
from secondsource.files import read_rows
from support import make_check_field
from support.systems import get_read_outcomes, make_keys, open_test_checker

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)
UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


def read_export(path, claims, **settings):
    with open_test_checker(path.parent, path=path.name, **{"read_time": "modified"} | settings) as checker:
        return checker.read(claims)


def read_text(directory, text, claims, **settings):
    (directory / "crm.txt").write_text(text, "utf-8")
    return read_export(directory / "crm.txt", claims, **settings)


def write_workbook(path, values, number_format=None, replacements=()):
    """Write `values` to the column `plan` of a table that starts at B3, then apply `replacements` to the XML."""
    workbook = openpyxl.Workbook()
    workbook.create_sheet("Notes", 0)
    sheet = workbook["Sheet"]
    for row_number, row in enumerate([("id", "plan"), *enumerate(values)], 3):
        sheet.cell(row_number, 2, row[0])
        sheet.cell(row_number, 3, row[1]).number_format = number_format or "General"
    workbook.save(path)
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    for old, new in replacements:
        assert any(old in data for data in entries.values())
        entries = {name: data.replace(old, new) for name, data in entries.items()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("text", "ids", "expected"),
    [
        ("id,plan\n42.0,a\n7.0,b\n,c\n", [42, "42.0", 7, "07"], ["a", "a", "b", None]),
        ("id,plan\n42.00,a\n", [42, 4200], ["a", None]),
        ("id,plan\n1.0,a\n1.1,b\n", [1, "1.0"], [None, "a"]),
        ("id,plan\n1.0,a\n1.00,b\n", [1], [None]),
        ("id,plan\n1.0,a\n1,b\n", [1], ["b"]),
        (
            '{"id": 42.0, "plan": "a"}\n{"id": 7, "plan": "b"}\n{"id": "8.0", "plan": "c"}\n',
            [42, 7, 8],
            ["a", "b", None],
        ),
        (f"id,plan\n{UUID.upper()} ,a\nABC,b\n", [UUID, UUID.upper(), "abc"], ["a", "a", None]),
        (f"id,plan\n1,a\n{UUID.upper()},b,c\n", [UUID], ["invalid value"]),
        ("id,plan\nzoe\u0308,a\n", ["zo\u00eb"], ["a"]),
    ],
)
def test_id_normalization(tmp_path, text, ids, expected):
    assert get_read_outcomes(read_text(tmp_path, text, make_keys(*ids))) == expected


def test_scope_with_zero_fraction_matches(tmp_path):
    claims = make_keys(("user:1", "plan", "5"), ("user:2", "plan", ""), ("user:2", "plan", "5"))
    reads = read_text(tmp_path, "id,tenant,plan\n1,5.0,a\n2,,b\n", claims, scope_column="tenant")
    assert get_read_outcomes(reads) == ["a", "b", "other scope"]


def test_system_with_any_scope_answers_every_scope(tmp_path):
    claims = make_keys(("user:1", "plan", "a"), ("user:1", "plan", ""), ("user:2", "plan", "a"))
    assert get_read_outcomes(read_text(tmp_path, "id,plan\n1,pro\n", claims, scopes="any")) == ["pro", "pro", None]
    with pytest.raises(Exception, match="conflicts with scope_column"):
        open_test_checker(tmp_path, scopes="any", scope_column="tenant")


def test_backslash_n_is_null_only_in_text(tmp_path):
    assert get_read_outcomes(read_text(tmp_path, "id\tplan\n1\t\\N\n2\t\\No\n", make_keys(1, 2))) == [None, "\\No"]
    pq.write_table(pa.table({"id": [1], "plan": ["\\N"]}), path := tmp_path / "crm.parquet")
    assert get_read_outcomes(read_export(path, make_keys(1))) == ["\\N"]


def test_parquet_numbers(tmp_path):
    values = [0.1 + 0.2, 1e22, 1234567890123456.0, 1 / 3]
    ids = [Decimal(f"{number}.00") for number in range(len(values))]
    pq.write_table(pa.table({"id": ids, "plan": values}), path := tmp_path / "crm.parquet")
    expected = ["0.3", "1" + "0" * 22, "1234567890123456", "0." + "3" * 15]
    assert get_read_outcomes(read_export(path, make_keys(0, 1, 2, 3))) == expected


def test_typed_decimal_with_three_zero_digits_is_an_integer(tmp_path):
    pq.write_table(pa.table({"id": [1], "plan": [Decimal("12.000")]}), path := tmp_path / "crm.parquet")
    assert get_read_outcomes(read_export(path, make_keys(1), fields={"plan": make_check_field("integer")})) == ["12"]


def test_int96_timestamps_are_utc_and_do_not_overflow(tmp_path):
    table = pa.table({"id": [1], "plan": [datetime(9999, 12, 31, tzinfo=UTC)], "as_of": [NOON]})
    pq.write_table(table, path := tmp_path / "crm.parquet", use_deprecated_int96_timestamps=True, store_schema=False)
    reads = read_export(path, make_keys(1), read_time={"column": "as_of"}, timezone="Asia/Tokyo")
    assert (get_read_outcomes(reads), reads.newest) == (["9999-12-31T00:00:00+00:00"], NOON)


@pytest.mark.parametrize(
    ("number_format", "value", "expected"),
    [
        ("00000", 2134, "02134"),
        ("00000", 1234567, "1234567"),
        ("00000", 21.5, "21.5"),
        ("00000", "21", "21"),
        (r"00000\-0000", 21340012, "02134-0012"),
        ('[Blue]"ID-"000;@', 7, "ID-007"),
        ("0.00", 2, "2"),
        ("#,##0", 2134, "2134"),
        ("00%", 1, "1"),
    ],
)
def test_zero_padded_number_is_read_as_displayed(tmp_path, number_format, value, expected):
    path = write_workbook(tmp_path / "crm.xlsx", [value], number_format)
    assert get_read_outcomes(read_export(path, make_keys(0))) == [expected]


def test_spreadsheet_errors_are_invalid_and_keep_their_text(tmp_path):
    path = write_workbook(tmp_path / "crm.xlsx", ["#N/A", "pro", "=A1+1"])
    reads = read_export(path, make_keys(0, 1, 2))
    assert get_read_outcomes(reads) == ["invalid value", "pro", "invalid value"]
    assert reads.frame["value"].tolist() == ["#N/A", "pro", "=A1+1"]
    assert get_read_outcomes(
        read_export(path, make_keys(0), fields={"plan": make_check_field(null_values=["#N/A"])})
    ) == [None]
    assert get_read_outcomes(read_text(tmp_path, "id,plan\n1,#DIV/0!\n2,#1\n3,=x\n", make_keys(1, 2, 3))) == [
        "invalid value",
        "#1",
        "=x",
    ]


@pytest.mark.parametrize(
    ("cell_xml", "is_recalculated", "expected"),
    [
        (b'r="C4"><f>A1</f><v>5</v>', False, "5"),
        (b'r="C4" t="str"><f>A1</f><v></v>', False, None),
        (b'r="C4"><f>A1</f><v>0</v>', False, "invalid value"),
        (b'r="C4"><f>A1</f><v>0</v>', True, "0"),
    ],
)
def test_formula_with_stored_result(tmp_path, cell_xml, is_recalculated, expected):
    replacements = [(b'r="C4" t="n"><v>123</v>', cell_xml)] + [(b' fullCalcOnLoad="1"', b"")] * is_recalculated
    path = write_workbook(tmp_path / "crm.xlsx", [123], replacements=replacements)
    assert get_read_outcomes(read_export(path, make_keys(0))) == [expected]


def test_spreadsheet_error_refuses_row_outside_exports(tmp_path):
    path = write_workbook(tmp_path / "claims.xlsx", ["#REF!", "pro", "=A1"])
    (table,) = read_rows(path, ["plan"])
    assert [problem.partition(" with")[0] for problem in table["problem"].to_pylist()] == [
        "plan: the cell is a spreadsheet error",
        "",
        "plan: the cell is a formula",
    ]


def test_cached_export_is_evaluated_at_the_stores_clock(tmp_path):
    times = [NOON - timedelta(hours=2), NOON, NOON, NOON + timedelta(hours=2)]
    rows = "".join(f"{index},pro,{time}\n" for index, time in enumerate(times))
    (tmp_path / "crm.csv").write_text(f"id,plan,as_of\n{rows}")
    with open_test_checker(tmp_path) as checker:
        reads = checker.read(make_keys(0, 3, 9), ReadContext(NOON))
        assert (get_read_outcomes(reads), reads.newest) == (["pro", "invalid value", None], NOON)
        with pytest.raises(Outage, match="3 of 4 read times are more than a minute ahead"):
            checker.read(make_keys(0), ReadContext(NOON - timedelta(hours=1)))
        reads = checker.read(make_keys(3), ReadContext(times[-1]))
        assert (get_read_outcomes(reads), reads.newest) == (["pro"], times[-1])


def test_file_dated_in_the_future_is_outage(tmp_path):
    (tmp_path / "crm.csv").write_text("id,plan\n1,pro\n")
    with (
        open_test_checker(tmp_path, read_time="modified") as checker,
        pytest.raises(Outage, match="ahead of the store's"),
    ):
        checker.read(make_keys(1), ReadContext(NOON))
