"""Loader markers, `latest_by`, `where` and cell conversion, on every kind of system that has rows."""

import csv
import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import pytest

from secondsource.checkers import Outage, ReadContext
from secondsource.policy import Policy
from support import make_check_field
from support.systems import get_read_outcomes, get_read_sets, make_keys, make_system, open_test_checker, serve_http

NOON = "2026-03-04T12:00:00Z"
ALL_KINDS = pytest.mark.parametrize("kind", ["file", "sql", "http"])
TABLE_KINDS = pytest.mark.parametrize("kind", ["file", "sql"])


@pytest.fixture
def open_rows(tmp_path, monkeypatch):
    """Return a function that opens a checker of `kind` on CSV `lines`, each dated NOON unless it has `as_of`."""

    def open_rows(kind, lines, fields=None, **settings):
        rows = [{"as_of": NOON} | row for row in csv.DictReader(lines)]
        fields = fields or {"plan": make_check_field()}
        if kind == "file":
            with (tmp_path / "crm.csv").open("w") as file:
                csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        elif kind == "sql":
            with closing(sqlite3.connect(tmp_path / "crm.db")) as database, database:
                database.execute(f"create table accounts ({', '.join(rows[0])})")
                database.executemany(f"insert into accounts values (:{', :'.join(rows[0])})", rows)
            monkeypatch.setenv("CRM_URL", "sqlite:///crm.db")
            settings |= {"url_env": "CRM_URL", "table": "accounts"}
        else:
            settings |= {
                "url": stack.enter_context(serve_http(lambda _: (200, rows))) + "/{id}",
                "subject_column": "*.id",
                "read_time": {"column": "*.as_of"},
                "where": {f"*.{name}": values for name, values in settings.get("where", {}).items()},
            } | {key: f"*.{settings[key]}" for key in settings.keys() & {"latest_by", "scope_column"}}
            fields = {
                name: field
                | {key: f"*.{field.get(key, name)}" for key in {"column", *field.keys() & {"currency_column"}}}
                for name, field in fields.items()
            }
        return stack.enter_context(open_test_checker(tmp_path, kind, fields=fields, **settings))

    with ExitStack() as stack:
        yield open_rows


@TABLE_KINDS
@pytest.mark.parametrize(
    ("marker", "excluded_cells", "live_cells"),
    [
        ("_fivetran_deleted", ["true", "True", "t", "1"], ["false", "0", ""]),
        ("_FIVETRAN_DELETED", ["TRUE"], ["FALSE"]),
        ("_fivetran_active", ["false"], ["true"]),
        ("dbt_is_deleted", ["True"], ["False"]),
        ("_ab_cdc_deleted_at", [NOON], ["", "NULL"]),
        ("_sdc_deleted_at", [NOON], [""]),
        ("dbt_valid_to", ["2026-03-01 10:00:00"], ["", "9999-12-31", "2999-01-01 00:00:00", "infinity"]),
        ("_dlt_valid_to", [NOON], ["", "9999-12-31 00:00:00+00", "12/31/9999"]),
    ],
)
def test_marked_row_does_not_count(open_rows, kind, marker, excluded_cells, live_cells):
    cells = [*excluded_cells, *live_cells]
    checker = open_rows(kind, [f"id,plan,{marker}", *(f"{id},pro,{cell}" for id, cell in enumerate(cells))])
    outcomes = get_read_outcomes(checker.read(make_keys(*range(len(cells)))))
    assert outcomes == [None] * len(excluded_cells) + ["pro"] * len(live_cells)
    assert any(marker.lower() in note for note in checker.inspect(make_keys()).notes)


@TABLE_KINDS
def test_deleted_row_beside_live_row_is_invalid_for_one_value(open_rows, kind):
    lines = ["id,plan,dbt_is_deleted,dbt_valid_to", "1,pro,,", "1,free,true,", "2,pro,,", f"2,free,true,{NOON}"]
    fields = {"plan": make_check_field(), "plans": make_check_field(cardinality="many", column="plan")}
    checker = open_rows(kind, [*lines, "3,pro,maybe,", "4,pro,,soon"], fields)
    reads = checker.read(make_keys(1, 2, 3, 4, ("user:1", "plans", "")))
    assert get_read_sets(reads) == ["invalid value", "pro", "invalid value", "invalid value", ["pro"]]
    assert "latest_by" in reads.frame["error"][0]


@ALL_KINDS
def test_latest_by_compares_numbers_times_or_text_and_precedes_where(open_rows, kind):
    orders = [
        ("9", "10"),
        ("9007199254740992", "9007199254740993"),
        ("2026-01-01T12:00:00+05:00", "2026-01-01 09:00:00"),
        ("10", "9a"),
        ("", "-1"),
    ]
    lines = [
        f"{id},{plan},{order},update" for id, pair in enumerate(orders) for plan, order in zip("ab", pair, strict=True)
    ]
    lines += ["5,a,2,delete", "5,a,1,update", "6,a,1,update", "6,b,1.0,update", "7,b,,update"]
    checker = open_rows(
        kind, ["id,plan,sequence,operation", *lines], latest_by="sequence", where={"operation": "update"}
    )
    assert get_read_outcomes(checker.read(make_keys(*range(8)))) == [*"bbbbb", None, "invalid value", "b"]


@TABLE_KINDS
def test_latest_by_applies_within_a_scope_and_before_markers(open_rows, kind):
    lines = ["id,tenant,plan,sequence,_fivetran_deleted", "1,a,pro,1,", "1,b,free,2,true", "1,b,team,3,", "2,a,pro,1,"]
    checker = open_rows(kind, [*lines, "2,a,,2,true"], latest_by="sequence", scope_column="tenant")
    assert get_read_outcomes(checker.read(make_keys(1, 2, ("user:1", "plan", "b"), scope="a"))) == ["pro", None, "team"]


@ALL_KINDS
def test_where_matches_lists_empty_cells_booleans_and_integers(open_rows, kind):
    cells = ["active,,true,1", " trial, ,T,1", "closed,,true,1", f"active,{NOON},true,1", "active,,no,1", "active,,1,2"]
    lines = ["id,plan,status,deleted_at,is_paid,tier", *(f"{id},pro,{text}" for id, text in enumerate(cells))]
    where = {"status": ["active", "trial"], "deleted_at": "", "is_paid": True, "tier": 1}
    outcomes = get_read_outcomes(open_rows(kind, lines, where=where).read(make_keys(*range(6))))
    assert outcomes == ["pro", "pro", None, None, None, None]


@TABLE_KINDS
@pytest.mark.parametrize("settings", [{"where": {"absent": ""}}, {"latest_by": "absent"}])
def test_missing_filter_column_is_an_outage(open_rows, kind, settings):
    with pytest.raises(Outage, match="absent"):
        open_rows(kind, ["id,plan", "1,pro"], **settings).read(make_keys(1))


@TABLE_KINDS
def test_deletion_is_dated_by_the_deleted_row(open_rows, kind):
    lines = ["id,plan,_fivetran_deleted,as_of", "1,pro,false,2026-01-01T00:00:00Z", f"2,pro,true,{NOON}"]
    assert open_rows(kind, lines).read(make_keys(2)).frame["read_time"][0] == datetime.fromisoformat(NOON)


def test_content_digest_changes_only_when_the_selection_may(open_rows):
    def get_digest(*lines, **settings):
        return open_rows("file", lines, **settings).read(make_keys()).content_digest

    plain_digest = get_digest("id,plan", "1,pro", "2,free")
    assert (
        plain_digest == "a0a7d7ac520237bf576f68aab2a5eb1a58bfa9708c92dcc338c13eaf16d48b20"
    )  # stores hold such digests
    assert get_digest("id,plan,_fivetran_deleted,dbt_valid_to", "1,pro,false,", "2,free,,9999-12-31") == plain_digest
    digests = {
        plain_digest,
        get_digest("id,plan,_fivetran_deleted", "1,pro,true", "2,free,false"),
        get_digest("id,plan,_fivetran_deleted", "1,pro,false", "2,free,true"),
        get_digest("id,plan,status", "1,pro,a", "2,free,b", where={"status": "a"}),
        get_digest("id,plan,sequence", "1,pro,1", "1,free,2", latest_by="sequence"),
        get_digest("id,plan,sequence", "1,pro,3", "1,free,2", latest_by="sequence"),
    }
    assert len(digests) == 6


def test_row_expires_in_an_unchanged_export(open_rows):
    checker = open_rows("file", ["id,plan,dbt_valid_to", "1,pro,2026-06-01 00:00:30"])
    times = [datetime(2026, 6, 1, 0, minute, tzinfo=UTC) for minute in (0, 1, 2)]
    reads = [checker.read(make_keys(1), ReadContext(now)) for now in times]
    assert list(map(get_read_outcomes, reads)) == [["pro"], [None], [None]]
    assert reads[0].content_digest != reads[1].content_digest == reads[2].content_digest
    tokens = list(map(checker.get_change_token, times))
    assert tokens[0] != tokens[1] == tokens[2]


@ALL_KINDS
def test_minor_units_and_currency_column(open_rows, kind):
    cells = ["4900,usd", "500,jpy", "1500,KWD", "1500,iqd", "-5,huf", "4900,", "49,5", "$49,eur", ",usd"]
    fields = {
        "fee": make_check_field("money", minor_units=True, currency_column="unit"),
        "total": make_check_field("money", column="fee", currency_column="unit"),
        "dollars": make_check_field("money", column="fee", minor_units=True, currency="USD", cardinality="many"),
    }
    checker = open_rows(kind, ["id,fee,unit", *(f"{id},{text}" for id, text in enumerate(cells))], fields)
    claims = make_keys(*range(len(cells)), ("user:0", "total", ""), ("user:0", "dollars", ""), field="fee")
    assert get_read_sets(checker.read(claims)) == [
        *["49.00 USD", "500 JPY", "1.500e0 KWD", "1.500e0 IQD", "-0.05 HUF", "4900", "49 [5]", "$49 eur", None],
        *["4900 usd", ["49.00 USD"]],
    ]


@ALL_KINDS
def test_instant_is_its_date_in_the_zone_of_the_field(open_rows, kind):
    cells = ["2026-04-01T01:09:44Z", "2026-04-01 09:00:00+00", "2026-04-01T00:00:00Z", "2026-04-01", "2026-04-01 01:09"]
    fields = {"day": make_check_field("date", timezone="America/Phoenix")}
    checker = open_rows(kind, ["id,day", *(f"{id},{text}" for id, text in enumerate(cells))], fields)
    outcomes = get_read_outcomes(checker.read(make_keys(*range(5), field="day")))
    assert outcomes == ["2026-03-31", "2026-04-01", "2026-03-31", *cells[3:]]


@pytest.mark.parametrize(
    ("system", "field", "message"),
    [
        (make_system("file", where={"status": []}), {}, "must be text"),
        (make_system("file", where={"data": {"status": "a"}}), {}, "dotted path in quotes"),
        (make_system("python", latest_by="sequence"), {}, "returns no rows"),
        (make_system("python"), {"type": "money", "currency_column": "unit"}, "Return the code"),
        (make_system("file"), {"minor_units": True}, 'only to type = "money"'),
    ],
)
def test_invalid_settings_are_refused(system, field, message):
    with pytest.raises(ValueError, match=message):
        Policy.from_document({"systems": {"crm": system}, "fields": {"plan": make_check_field() | field}})
