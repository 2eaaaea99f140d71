import csv
import gzip
import io
import json
import os
import random
import threading
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from unittest import mock

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondsource.errors import UsageError
from secondsource.files import read_claims, read_rows, text
from secondsource.files.delimited import DelimitedReader
from secondsource.files.writing import CsvWriter

HEADER = "subject,field,value,source_id"
NAMES = HEADER.split(",")
ROW = "user:1,city,Tromsø,site:a"
JSON_ROW = json.dumps(dict(zip(NAMES, ROW.split(","), strict=True)))


def read_claim_rows(data, **options):
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return [row for chunk in read_claims(stream, **options) for row in chunk.to_pylist()]


def read_values(data, **options):
    """Return the value on each line, or None for a refused row."""
    return {row["line"]: None if row["problem"] else row["value"] for row in read_claim_rows(data, **options)}


def make_workbook(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def make_parquet(column, **options):
    buffer, count = io.BytesIO(), len(column)
    cells = {"Subject": ["user:1"] * count, "field": ["f"] * count, "value": column, "Source ID": ["site:a"] * count}
    pyarrow.parquet.write_table(pa.table(cells), buffer, **options)
    return buffer.getvalue()


FILE_VARIANTS = {
    "plain": (f"{HEADER}\n{ROW}", 2),
    "windows": (f"\ufeff{HEADER}\r\n{ROW}\r\n,,,\r\n\x1a", 2),
    "old mac": (f"{HEADER}\r\r{ROW}\r", 3),
    "semicolons": (f"sep=,\n{HEADER}\n{ROW}\n".replace(",", ";"), 3),
    "tabs": (f"{HEADER}\n{ROW}\n".replace(",", "\t"), 2),
    "bars": (f"{HEADER}\n{ROW}\n".replace(",", "|"), 2),
    "titled": (f'"Claims, 12" wide\n\n Subject ,FIELD,Value,"Source\nID"\n  \n{ROW}\n', 6),
    "typed": ('subject, field, value, sourceId\nuser:1, city, "Tromsø", site:a\n', 2),
    "short rows": (f"{HEADER},scope,claim_id\n{ROW}\n", 2),
    "trailing separators": (f"{HEADER}\n{ROW},\n", 2),
    "index and margin": (f",{HEADER},,\n0,{ROW},,see me\n", 2),
    "joined": (f"{HEADER}\n{HEADER}\n\ufeff{HEADER}\n{ROW}\n", 4),
    "gzip": (gzip.compress(f"{HEADER}\n".encode()) + gzip.compress(ROW.encode()), 2),
    "json": (f"\ufeff\r\n{JSON_ROW}\r\n\r\n", 2),
    "json gzip": (gzip.compress(JSON_ROW.encode()), 1),
    "parquet": (make_parquet(["Tromsø"]), 1),
    "xlsx": (
        make_workbook(notes=[["hello"]], data=[[], [None, "Title"], [None, *NAMES], [], [None, *ROW.split(",")]]),
        5,
    ),
}


@pytest.mark.parametrize("variant", FILE_VARIANTS)
def test_file_variants_yield_the_same_claim(variant):
    data, line = FILE_VARIANTS[variant]
    (row,) = read_claim_rows(data)
    assert (row["line"], row["subject"], row["value"], row["source_id"]) == (line, "user:1", "Tromsø", "site:a")
    assert (row["scope"], row["parents"], row["problem"]) == ("", [], "")


@pytest.mark.parametrize("variant", ["gzip", "parquet", "xlsx"])
def test_standard_input_from_pipe(variant, monkeypatch):
    read_descriptor, write_descriptor = os.pipe()
    threading.Thread(
        target=lambda: (os.write(write_descriptor, FILE_VARIANTS[variant][0]), os.close(write_descriptor))
    ).start()
    with os.fdopen(read_descriptor) as pipe:
        monkeypatch.setattr("sys.stdin", pipe)
        assert next(read_claims("-"))["value"].to_pylist() == ["Tromsø"]


def test_names_are_raw_and_source_kind_and_parents_are_parsed():
    rows = read_claim_rows(
        f"{HEADER},source_kind,parent_source_id\n"
        ' user:1 , f , v ,9f3,email," [""user:1"", "" site:a ""]"\n'
        "user:1,f,v,email:9f3,email, user:1\n"
        "user:1,f,v,email,email,[]\n"
        "user:1,f,v,emails:1,email,\n"
        "user:1,f,v,,email,[1]\n"
    )
    assert (rows[0]["subject"], rows[0]["field"], rows[0]["value"]) == (" user:1 ", "f", " v ")
    assert [row["source_id"] for row in rows] == ["email:9f3", "email:9f3", "email:email", "email:emails:1", ""]
    assert [row["parents"] for row in rows[:4]] == [["user:1", " site:a "], [" user:1"], [], []]
    assert ["JSON list" in row["problem"] for row in rows] == [False] * 4 + [True]


def test_source_id_is_required_except_for_owners():
    assert read_values("subject,field,value\nuser:1,f,v\n", owner=True) == {2: "v"}
    with pytest.raises(UsageError, match="no column named source_id"):
        read_claim_rows("subject,field,value\nuser:1,f,v\n")


def test_json_cells_keep_their_digits():
    cells = ["19.90", "12345678901234567890123", "true", '"007"', '"NA"', "null", "NaN", "[1]", '{"a": 1}', '"\\ud800"']
    data = "\n".join(JSON_ROW.replace('"Troms\\u00f8"', cell) for cell in cells)
    assert list(read_values(data).values()) == ["19.90", cells[1], "true", "007", "NA", "", "", None, None, None]


def test_workbook_cells_are_formatted_as_displayed():
    cells = {"007": "007", 42.0: "42", 0.1 + 0.2: "0.3", 1e-7: "0.0000001", True: "true", 10**14: f"{10**14}"}
    cells |= {10**17: None, date(2027, 1, 4): "2027-01-04", time(17, 5): "17:05"}
    cells |= {datetime.fromisoformat("2027-01-04 17:05"): "2027-01-04T17:05:00"}
    data = make_workbook(data=[NAMES, *(["user:1", "f", cell, "site:a"] for cell in cells)])
    assert list(read_values(data).values()) == list(cells.values())


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (pa.array([2**63 - 1, None]), [str(2**63 - 1), ""]),
        (pa.array([42.0, float("nan"), None, 1e21]), ["42", "", "", "1" + "0" * 21]),
        (pa.array([19.9], pa.float32()), ["19.9"]),
        (pa.array([Decimal("19.90")]), ["19.90"]),
        (pa.array(["NA", "007", "a\0"]).dictionary_encode(), ["NA", "007", None]),
        (pa.array([datetime(2027, 1, 4, tzinfo=UTC)]), ["2027-01-04T00:00:00+00:00"]),
        (pa.array([date(2027, 1, 4)]), ["2027-01-04"]),
    ],
)
def test_parquet_cells(column, expected):
    assert list(read_values(make_parquet(column)).values()) == expected


def test_number_formatter_applies_only_to_typed_numbers():
    def format_number(field, number):
        return f"{field} {number}"

    data = make_workbook(data=[NAMES, *(["user:1", "f", cell, "site:a"] for cell in (1.234, "1.234"))])
    assert list(read_values(data, number_formatter=format_number).values()) == ["f 1.234", "1.234"]
    assert read_values(make_parquet([1.234]), number_formatter=format_number) == {1: "f 1.234"}
    assert read_values(JSON_ROW.replace('"Troms\\u00f8"', "1.230"), number_formatter=format_number) == {1: "city 1.230"}


def test_merged_cell_is_repeated_in_each_row():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in [[], [None, *NAMES, "scope"], [None, *ROW.split(","), "acme"], *[[None, *ROW.split(",")]] * 2]:
        book.active.append(row)
    book.active.merge_cells("F3:F4")
    book.save(buffer)
    assert [row["scope"] for row in read_claim_rows(buffer.getvalue())] == ["acme", "acme", ""]


def test_workbook_with_two_tables_requires_sheet():
    data = make_workbook(old=[NAMES], new=[NAMES, ROW.split(",")])
    with pytest.raises(UsageError, match=r"more than one sheet \(old, new\)"):
        read_claim_rows(data)
    assert read_values(data, sheet="new") == {2: "Tromsø"}


INVALID_ROWS = {
    "too many cells": "user:1,city,Paris, France,site:a",
    "too few cells": "user:1,city",
    "unclosed quote": 'user:1,city,"Oslo,site:a',
    "text after a quote": 'user:1,city,"Big" Apple,site:a',
    "NUL": "user:1,city,a\0b,site:a",
    "huge": f'user:1,city,"{"x" * 5_000_000}",site:a',
}


@pytest.mark.parametrize("defect", INVALID_ROWS)
@pytest.mark.parametrize("valid_row", [ROW, ROW.replace("Tromsø", '"Tromsø"')])
def test_invalid_csv_row_is_refused_alone(defect, valid_row):
    data = "\n".join([HEADER, valid_row, INVALID_ROWS[defect], valid_row, valid_row])
    assert read_values(data) == {2: "Tromsø", 3: None, 4: "Tromsø", 5: "Tromsø"}
    assert read_claim_rows(data)[1]["unread"].startswith("user:1,city")


@pytest.mark.parametrize(
    "invalid_line", ["{", "[1]", '{"a": ' * 50_000, '{"value": 1, "value": 2}', '{"value": "\\u0000"}', "\0"], ids=len
)
def test_invalid_json_line_is_refused_alone(invalid_line):
    assert read_values("\n".join([JSON_ROW, invalid_line, JSON_ROW])) == {1: "Tromsø", 2: None, 3: "Tromsø"}


INVALID_FILES = {
    "is empty": "\n\n",
    "no columns named value, source_id": "subject,field\nuser:1,city\n",
    "no column named source_id": '{"subject": "a", "field": "b", "value": "c"}',
    "more than one column named value": f"{HEADER},value\n",
    "one JSON array": f"[{JSON_ROW}]",
    "indented JSON": json.dumps({"subject": "a"}, indent=2),
    r"not UTF-8 text \(line 3\).*--encoding": f"{HEADER}\n\n{ROW}".encode("cp1252"),
    "NUL bytes.*utf-16-le": HEADER.encode("utf-16-le"),
    "cannot be read as gzip": gzip.compress(f"{HEADER}\n{ROW}\n".encode())[:-6],
    "600 times its size": gzip.compress(HEADER.encode() + b"\n" + b"x" * 30_000_000),
    "read as Parquet": make_parquet(["a"])[:-20],
    "read as xlsx": FILE_VARIANTS["xlsx"][0][:-200],
    "old .xls": b"\xd0\xcf\x11\xe0",
    "too large a workbook": make_workbook(data=[NAMES, *[[]] * 2000, {"XFD": 1}]),
    # In both, the lines inside the value must not be parsed as rows.
    "quote on line 2 that is not closed": f'{HEADER}\nuser:1,city,"\n' + f"{ROW}\n" * 100_000 + '",site:a',
    "leaves a quote open": f'{HEADER}\nuser:1,city,"{"x" * 5_000_000}\n{ROW}\n",site:a',
}


@pytest.mark.parametrize("message", INVALID_FILES)
def test_invalid_file_error_names_cause(message):
    with pytest.raises(UsageError, match=message):
        read_claim_rows(INVALID_FILES[message])


def test_decoding_error_names_its_line_in_a_later_block():
    data = (f"{HEADER}\n" + f"{ROW}\n" * 100_000).encode() + ROW.encode("cp1252")
    for content in (data, gzip.compress(data)):
        with pytest.raises(UsageError, match=r"not UTF-8 text \(line 100002\)"):
            read_claim_rows(content)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_explicit_encoding(encoding):
    assert read_values(f"{HEADER}\n{ROW}".encode(encoding), encoding=encoding) == {2: "Tromsø"}
    with pytest.raises(UsageError, match="not the name of an encoding"):
        read_claim_rows(HEADER, encoding="hex")


CHECKSUMMED_FILES = {
    "gzip": FILE_VARIANTS["gzip"][0],
    "parquet": make_parquet(["Tromsø"], write_page_checksum=True),
    "xlsx": FILE_VARIANTS["xlsx"][0],
}


def read_corrupted_copies(original):
    """Return the rows of each of 300 copies of `original`, with one random byte replaced, that the reader accepts."""
    generator, results = random.Random(1), []
    for _ in range(300):
        data = bytearray(original)
        data[generator.randrange(len(data))] = generator.randrange(256)
        with suppress(UsageError):
            results.append(read_claim_rows(data))
    assert 0 < len(results) < 300
    return results


@pytest.mark.parametrize("file_format", CHECKSUMMED_FILES)
def test_corrupted_file_is_refused_or_equals_original(file_format):
    original = CHECKSUMMED_FILES[file_format]
    expected = read_claim_rows(original)
    assert [rows for rows in read_corrupted_copies(original) if rows != expected] == []


def test_corrupted_parquet_without_checksums_raises_only_usage_error():
    assert all(len(rows) <= 1 for rows in read_corrupted_copies(FILE_VARIANTS["parquet"][0]))


def test_chunks_are_read_lazily():
    stream = io.BytesIO((f"{HEADER}\n" + f"{ROW}\n" * 150_001).encode())
    chunks = read_claims(stream, chunk_rows=50_000)
    assert len(next(chunks)) == 50_000
    assert stream.tell() < len(stream.getvalue())
    assert [chunk["line"][-1].as_py() for chunk in chunks] == [100_001, 150_001, 150_002]


CELLS = st.text(st.sampled_from(list("a\"',;\r\n\t =-+@1ø\u2028\ufeff")), max_size=6)


@settings(derandomize=True, deadline=None)
@given(st.lists(CELLS, max_size=8))
def test_written_csv_escapes_formulas_and_round_trips(cells):
    file = io.StringIO(newline="")
    CsvWriter(file, NAMES).write([["user:1", "f", cell, "site:a"] for cell in cells])
    assert list(read_values(file.getvalue()).values()) == cells
    for row in csv.reader(io.StringIO(file.getvalue(), newline="")):
        assert not row[2].lstrip(" ").startswith(tuple("=+-@")) or float(row[2]) < 0


def test_apostrophe_is_data_without_escaped_column():
    assert read_values(f"{HEADER}\nuser:1,f,'=1,site:a") == {2: "'=1"}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(["x,y", '"x\ny",z', "x", ",", '"', '""', " ", "\n", "\n", "\r\n", "\r", "ø", "\ufeff"])),
    st.integers(1, 40),
)
def test_rows_are_independent_of_parser_and_block_size(fragments, block_characters):
    data = ("a,b\n" + "1,2\n" * 100 + "".join(fragments)).encode()

    def read_tail_rows():
        return [row for chunk in read_rows(io.BytesIO(data), ["a", "b"]) for row in chunk.to_pylist()][100:]

    with mock.patch.object(DelimitedReader, "_parse_with_arrow", return_value=None):
        expected = read_tail_rows()
    assert read_tail_rows() == expected
    with mock.patch.object(text, "BLOCK_CHARACTERS", block_characters):
        assert read_tail_rows() == expected
