"""An export's final line break, and its change token."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from secondsource.checkers import Outage, ReadContext
from support import get_time_ago, make_check_field
from support.systems import get_read_outcomes, make_keys, open_test_checker

INVALID = "invalid value"


def read_export(home, keys, *, expects_line_break=True, path="crm.csv", **settings):
    with open_test_checker(home, path=path, read_time="modified", **settings) as checker:
        return checker.read(keys, ReadContext(get_time_ago(seconds=0), expects_line_break=expects_line_break))


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_last_row_is_invalid_only_where_an_expected_line_break_is_missing(tmp_path, line_break, encoding, compress):
    for ending, expects_line_break, expected_outcome in [
        (line_break, True, "enter"),
        (f"{line_break} ", True, "enter"),
        ("", False, "enter"),
        ("", True, INVALID),
    ]:
        text = line_break.join(["id,plan", "1,pro", "2,enter"]) + ending
        (tmp_path / "crm.csv").write_bytes(compress(text.encode(encoding)))
        reads = read_export(tmp_path, make_keys(1, 2, 20), expects_line_break=expects_line_break, encoding=encoding)
        assert get_read_outcomes(reads) == ["pro", expected_outcome, None]
        assert reads.ends_with_line_break is bool(ending)
    assert reads.frame["value"][1] == "enter"
    assert reads.frame["error"][1].startswith("the last row of crm.csv may be truncated")


@pytest.mark.parametrize(
    "header", ["id,tenant,plan", "plan,tenant,id", "id,plan,tenant", "tenant,id,plan,note", "note,plan,tenant,id"]
)
@pytest.mark.parametrize("cardinality", ["one", "many"])
def test_no_truncation_of_the_last_row_gives_its_key_a_valid_read(tmp_path, header, cardinality):
    rows = [{"id": id, "tenant": "acme", "plan": "enterprise", "note": "text"} for id in ("7", "123")]
    first_line, last_line = (",".join(row[name] for name in header.split(",")) for row in rows)
    settings = {"scope_column": "tenant", "fields": {"plan": make_check_field(cardinality=cardinality)}}
    for length in range(1, len(last_line) + 1):
        (tmp_path / "crm.csv").write_text(f"{header}\n{first_line}\n{last_line[:length]}")
        if 0 < last_line[:length].count(",") < header.count(","):
            continue  # an outage, whether or not a line break is expected
        outcomes = get_read_outcomes(read_export(tmp_path, make_keys(7, 123, scope="acme"), **settings))
        assert outcomes[1] == INVALID, last_line[:length]
        assert cardinality == "many" or outcomes[0] == "enterprise"


def test_truncated_id_gives_no_value_to_another_subject(tmp_path):
    (tmp_path / "crm.csv").write_text("plan,id\nfree,120\npro,12")
    assert get_read_outcomes(read_export(tmp_path, make_keys(12, 123, 120, 5))) == [INVALID, INVALID, "free", None]


def test_loaded_export_answers_under_either_expectation(tmp_path):
    (tmp_path / "crm.jsonl").write_text("\n".join(json.dumps({"plan": "pro", "id": id}) for id in (1, 2)))
    with open_test_checker(tmp_path, path="crm.jsonl", read_time="modified") as checker:
        for expects_line_break, expected_outcome in [(True, INVALID), (False, "pro"), (True, INVALID)]:
            context = ReadContext(get_time_ago(seconds=0), expects_line_break=expects_line_break)
            assert get_read_outcomes(checker.read(make_keys(1, 2, 20), context)) == ["pro", expected_outcome, None]


def test_each_part_is_judged_alone(tmp_path):
    texts = {"a/1.csv": "id,plan\n1,pr", "a/2.csv": "id,plan\n2,pro\n", "a/3.csv": "", "b/1.csv": "id,plan\n1,pro\n"}
    for name, text in texts.items():
        (path := tmp_path / f"crm/tenant={name}").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    keys = make_keys(("user:1", "plan", "a"), ("user:2", "plan", "a"), ("user:1", "plan", "b"))
    reads = read_export(tmp_path, keys, path="crm", scope_column="tenant")
    assert (get_read_outcomes(reads), reads.ends_with_line_break) == ([INVALID, "pro", "pro"], False)
    (tmp_path / "crm/tenant=a/1.csv").write_text("id,plan\n1,pro\n")
    assert read_export(tmp_path, keys, path="crm", scope_column="tenant").ends_with_line_break is True


def test_binary_export_has_no_line_break(tmp_path):
    pd.DataFrame({"id": [1], "plan": ["pro"]}).to_parquet(tmp_path / "crm.parquet")
    reads = read_export(tmp_path, make_keys(1), path="crm.parquet")
    assert (get_read_outcomes(reads), reads.ends_with_line_break) == (["pro"], None)


def test_change_token_follows_the_listing_without_loading_the_export(tmp_path):
    with open_test_checker(tmp_path, path="crm") as checker:
        with pytest.raises(Outage, match="no such file: crm"):
            checker.get_change_token()
        (tmp_path / "crm").mkdir()
        tokens = []
        for name, content in [("1.csv", b"\xff"), ("_SUCCESS", b""), ("1.csv", b"\xff\xff"), ("2.csv", b"\xff")]:
            (tmp_path / "crm" / name).write_bytes(content)
            tokens.append(checker.get_change_token())
    assert tokens[0] == tokens[1] and len(set(tokens)) == 3
    code = (
        "import sys; from pathlib import Path; from support.systems import open_test_checker\n"
        "with open_test_checker(Path(sys.argv[1]), path='crm') as checker: print(checker.get_change_token())"
    )
    output = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=Path(__file__).parents[1], text=True)
    assert output.strip() == tokens[-1]


def test_other_kinds_have_no_change_token(tmp_path):
    with open_test_checker(tmp_path, "python") as checker:
        assert checker.get_change_token() is None
