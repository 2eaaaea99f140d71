"""The forms in which an export gives a set."""

import json
from datetime import date

import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest

from support import get_time_ago, make_check_field
from support.systems import get_read_outcomes, get_read_sets, make_keys, open_test_checker

AS_OF = get_time_ago(hours=1).isoformat()
INVALID = "invalid value"


def read_sets(tmp_path, file_name, key_count, type="text", **settings):
    fields = {"plan": make_check_field(type, cardinality="many", **settings)}
    with open_test_checker(tmp_path, path=file_name, fields=fields) as checker:
        return checker.read(make_keys(*range(key_count)))


@pytest.mark.parametrize(
    ("separator", "expected_by_cell"),
    [
        (
            None,
            {
                "a; b": ["a; b"],
                ' ["b", "a", "", null, "n/a"] ': ["a", "b"],
                '{a,"b, c",NULL}': ["a", "b, c"],
                "[draft] notes": ["[draft] notes"],
                "[]": [],
                "{}": [],
                "n/a": None,
                '["a", "b': INVALID,
                "{a,b": INVALID,
                "['a', 'b']": INVALID,
                '{"a": 1}': INVALID,
                '[["a"]]': INVALID,
                '["a\\u0000"]': INVALID,
                '["\\ud800"]': INVALID,
                "[" * 3000: INVALID,
            },
        ),
        ("; ", {"b; a;c; ": ["a;c", "b"], '["a; b"]': ["a; b"]}),
        ("\n", {"a\r\nb\n": ["a", "b"]}),
    ],
)
def test_cell_is_split_into_members(tmp_path, separator, expected_by_cell):
    cells = list(expected_by_cell)
    pd.DataFrame({"id": range(len(cells)), "plan": cells, "as_of": AS_OF}).to_csv(tmp_path / "crm.csv", index=False)
    reads = read_sets(tmp_path, "crm.csv", len(cells), separator=separator, null_values=["n/a"])
    assert dict(zip(cells, get_read_sets(reads), strict=True)) == expected_by_cell


def test_json_lines_list_is_a_set(tmp_path):
    values = [["b", "a"], [1.234, True, None], [], None, [{"a": "b"}]]
    lines = [json.dumps({"id": id, "plan": value, "as_of": AS_OF}) + "\n" for id, value in enumerate(values)]
    (tmp_path / "crm.jsonl").write_text("".join(lines))
    reads = read_sets(tmp_path, "crm.jsonl", 5, "decimal", decimal_mark=",")
    assert get_read_sets(reads) == [["a", "b"], ["1,234", "true"], [], None, INVALID]


@pytest.mark.parametrize(
    ("item_type", "items", "expected"),
    [
        (pa.string(), ["b", None, "a"], ["a", "b"]),
        (pa.float32(), [19.9, 42.0], ["19.9", "42"]),
        (pa.date32(), [date(2027, 1, 2)], ["2027-01-02"]),
    ],
)
def test_parquet_list_is_a_set(tmp_path, item_type, items, expected):
    plans = pa.array([None, items, []], pa.list_(item_type))
    pyarrow.parquet.write_table(
        pa.table({"id": [0, 1, 2], "plan": plans, "as_of": [AS_OF] * 3}), tmp_path / "crm.parquet"
    )
    assert get_read_sets(read_sets(tmp_path, "crm.parquet", 3)) == [None, expected, []]


def test_row_that_cannot_be_read_makes_its_set_invalid(tmp_path):
    rows = [f"{AS_OF},0,a", f"{AS_OF},0,b,surplus", f"{AS_OF},1,a", "never,1,b", f"{AS_OF},2,a", f"{AS_OF},2,"]
    (tmp_path / "crm.csv").write_text("\n".join(["as_of,id,plan", *rows, ""]))
    assert get_read_sets(read_sets(tmp_path, "crm.csv", 3)) == [INVALID, INVALID, ["a"]]


def test_summary_of_a_long_set_is_abbreviated(tmp_path):
    (tmp_path / "crm.csv").write_text(f"id,plan,as_of\n0,{';'.join(f'member {n:03}' for n in range(100))},{AS_OF}\n")
    (summary,) = get_read_outcomes(read_sets(tmp_path, "crm.csv", 1, separator=";"))
    assert summary.startswith("[member 000, member 001") and summary.endswith("…]") and len(summary) == 503
