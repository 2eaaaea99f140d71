import csv
import io

import pytest

from support import make_authoritative_field, make_corroborate_field

HEADER = "subject,field,value,source_id,parent_source_id\n"


@pytest.fixture
def home(store, monkeypatch):
    store.apply_policy({"seats": make_corroborate_field("integer"), "tier": make_authoritative_field("billing")})
    monkeypatch.chdir(store.path)
    return store


def write_file(home, name, text):
    (home.path / name).write_text(text, "utf-8")
    return name


def list_draft_values(home):
    return [row["value"] for row in home.execute_sql("select value from memory_draft order by draft_id")]


def test_refused_rows_are_reported_and_saved_in_an_ingestible_file(home):
    rows = 'user:1,seats,1,site:a,\nuser:2,seats,=2,email:1,"[""user:2"", ""site:b""]"\n\nuser:3,seats,3,0,site:a,x\n'
    result = home.run_command(
        "ingest", write_file(home, "a.csv", HEADER + rows), "--refused", "refused.csv", "--json", status=1
    )
    assert (result.json["accepted"], result.json["refused"]) == (1, 2)
    assert [line.partition(":")[0] for line in result.stderr.splitlines()] == ["a.csv, line 3", "a.csv, line 5"]

    refused_text = (home.path / "refused.csv").read_text("utf-8-sig")
    invalid, ragged = csv.DictReader(io.StringIO(refused_text))
    assert (invalid["value"], ragged["subject"], ragged["unread"]) == ("'=2", "", "user:3,seats,3,0,site:a,x")
    second_result = home.run_command("ingest", write_file(home, "b.csv", refused_text.replace("'=2", "2")), status=1)
    assert "b.csv: 1 accepted, 1 refused" in second_result.stdout
    assert list_draft_values(home) == ["1", "2"]


def test_encoding_option_applies_to_standard_input(home, monkeypatch):
    data = f"{HEADER}user:ø,seats,1,site:a,\n".encode("utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert home.run_command("ingest", "-", "--encoding", "utf-16", "--json").json["accepted"] == 1


def test_owner_values_become_facts(home):
    file = write_file(home, "a.csv", "subject,field,value\nuser:1,tier,gold\n")
    home.run_command("ingest", file, "--owner", "billing")
    assert home.get_facts() == {"user:1": "gold"}
    assert "billing" in home.run_command("ingest", file, "--owner", "nobody", status=2).stderr


def test_usage_error_records_nothing_and_overwrites_nothing(home):
    valid_file = write_file(home, "a.csv", f"{HEADER}user:1,seats,1,site:a,\n")
    assert "no file b.csv" in home.run_command("ingest", valid_file, "b.csv", status=2).stderr
    assert "would overwrite" in home.run_command("ingest", valid_file, "--refused", valid_file, status=2).stderr
    assert "cannot write" in home.run_command("ingest", valid_file, "--refused", "nowhere/refused.csv", status=2).stderr
    home.run_command("ingest", write_file(home, "b.csv", "subject\n"), "--refused", valid_file, status=2)
    assert "user:1" in (home.path / valid_file).read_text()
    assert not list_draft_values(home)


def test_unreadable_file_stops_ingestion_and_reports_earlier_files(home):
    valid_file = write_file(home, "a.csv", f"{HEADER}user:1,seats,1,site:a,\n")
    result = home.run_command(
        "ingest", valid_file, write_file(home, "b.csv", "subject,field\n"), valid_file, "--json", status=2
    )
    assert result.json["files"] == [{"file": "a.csv", "accepted": 1, "refused": 0}]
    assert "b.csv has no columns named value, source_id" in result.stderr
    assert list_draft_values(home) == ["1"]
