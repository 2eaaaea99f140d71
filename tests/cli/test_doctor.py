import sqlite3
from contextlib import closing

import pytest

from support import Harness, get_time_ago, make_check_field
from support.systems import make_system, serve_http


def test_doctor_tests_each_system_without_a_store(tmp_path):
    home = Harness(tmp_path)
    names = ["fresh", "old", "gone", "api"]
    home.write_export({1: {"fresh": "a"}}, system="fresh", as_of=get_time_ago(hours=3))
    home.write_export({1: {"other": "a"}}, system="old", as_of=get_time_ago(days=3))
    with serve_http(lambda request: (404, {})) as url:
        api = make_system("http", url=url + "/{id}", read_time="live")
        home.write_policy({name: make_check_field(system=name) for name in names}, systems={"api": api})
        diagnoses = {row["system"]: row for row in home.run_command("doctor", "--json", status=1).rows}
    assert [diagnoses[name]["passed"] for name in names] == [True, False, False, True]
    assert diagnoses["fresh"]["age_seconds"] == pytest.approx(3 * 3600, rel=0.1)
    assert diagnoses["gone"]["problems"] == ["no such file: gone.csv"]
    assert "no column named old" in diagnoses["old"]["problems"][0]
    assert "older than max_read_age" in diagnoses["old"]["problems"][1]
    assert "3h" in home.run_command("doctor", "fresh").stdout
    assert "fresh" in home.run_command("doctor", "frsh", status=2).stderr
    assert not home.home.state_directory.exists()


def test_subject_option_reports_an_invalid_value(tmp_path):
    home = Harness(tmp_path)
    home.write_policy({"seats": make_check_field("integer")})
    home.write_export({1: {"seats": "many"}, 2: {"seats": 2}})
    assert "in 1 of 2 sampled rows" in home.run_command("doctor").stdout
    assert (
        "field seats: the value is not a number" in home.run_command("doctor", "--subject", "user:1", status=1).stdout
    )


def test_subject_option_is_normalized(tmp_path):
    home = Harness(tmp_path)
    home.write_policy({"seats": make_check_field("integer")})
    home.write_export({1: {"seats": "many"}, 2: {"seats": 2}})
    assert "the value is not a number" in home.run_command("doctor", "--subject", " User: 1 ", status=1).stdout


def test_doctor_reports_writable_login_and_store_login(store, monkeypatch):
    crm = make_system("sql", url_env="CRM_URL", query="select 1 as id, 'pro' as plan", read_time="live")
    store.apply_policy({"plan": make_check_field()}, systems={"crm": crm})
    for role, can_write in [("answer", False), ("admin", True)]:
        monkeypatch.setenv("CRM_URL", url := store.home.get_url(role))
        result = store.run_command("doctor", status=1)
        assert "one of the store's own" in result.stdout
        assert ("can write to" in result.stdout) == can_write
        assert url.partition("@")[0].rpartition(":")[2] not in result.stdout + result.stderr


def test_sql_system_is_sampled_and_invalid_values_are_counted(tmp_path, monkeypatch):
    home = Harness(tmp_path)
    with closing(sqlite3.connect(tmp_path / "crm.db", isolation_level=None)) as database:
        database.execute("create table accounts (id, plan, seats)")
        database.execute("insert into accounts values (1, 'pro', 'x'), (2, 'pro', 'x'), (3, 'suspended', 3)")
    monkeypatch.setenv("CRM_URL", "sqlite:///crm.db")
    fields = {"plan": make_check_field("enum", values=["free", "pro"]), "seats": make_check_field("integer")}
    home.write_policy(
        fields, systems={"crm": make_system("sql", url_env="CRM_URL", table="accounts", read_time="live")}
    )
    result = home.run_command("doctor", "--json", status=1)
    assert result.json["notes"][0] == "read 3 rows of accounts"
    assert result.json["notes"][1].startswith("field plan: in 1 of 3 sampled rows")
    assert result.json["problems"][0].startswith("field seats: in 2 of 3 sampled rows")
    assert "suspended" not in result.stdout
