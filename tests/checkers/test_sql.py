"""The same reads on PostgreSQL, SQLite, MariaDB and DuckDB, and then what is particular to each."""

import getpass
import itertools
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from secondsource.checkers import Outage, ReadContext
from secondsource.checkers.dialects import Dialect
from secondsource.store.embedded.server import EmbeddedServer
from secondsource.values import create_value_type
from support import get_time_ago, make_check_field, require_program, wait_until
from support.cluster import NON_DURABLE_SETTINGS
from support.systems import get_read_outcomes, get_read_sets, make_keys, open_test_checker

NOON = "2026-03-04 12:00:00"
UUID = "123e4567-e89b-12d3-a456-426614174000"
_numbers = itertools.count()


@pytest.fixture(scope="module")
def mariadb():
    install, daemon = require_program("mariadb-install-db"), require_program("mariadbd")
    with tempfile.TemporaryDirectory() as folder:  # short enough for a socket's path
        options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=4M"]
        setting_up = ["--auth-root-authentication-method=normal", "--skip-test-db"]
        subprocess.run([install, *options, *setting_up], check=True, capture_output=True)
        options += [f"--user={getpass.getuser()}", f"--socket={folder}/socket", "--skip-networking"]
        with subprocess.Popen([daemon, *options], stderr=subprocess.DEVNULL) as server:
            try:
                wait_until(Path(folder, "socket").exists, "MariaDB")
                yield sa.make_url(f"mysql+pymysql://root@/?unix_socket={folder}/socket")
            finally:
                server.kill()


class Database:
    def __init__(self, url, home, monkeypatch):
        self.url, self._home, self._monkeypatch = sa.make_url(url), home, monkeypatch
        self._engine = sa.create_engine(url, poolclass=sa.NullPool)

    def run(self, *statements):
        with self._engine.begin() as connection:
            for statement in statements:
                result = connection.execute(sa.text(statement))
            return result.all() if result.returns_rows else None

    def accounts(self, *rows, key="varchar(40)", plan="varchar(40)"):
        timestamp_type = {"postgresql": "timestamp", "duckdb": "timestamp", "mysql": "datetime"}.get(
            self._engine.name, "text"
        )
        self.run(f"create table accounts (id {key}, plan {plan}, as_of {timestamp_type} default '{NOON}')")
        table = sa.table("accounts", sa.column("id"), sa.column("plan"))
        self.run("create index by_id on accounts (id)")
        with self._engine.begin() as connection:
            connection.execute(table.insert().values([{"id": id, "plan": plan} for id, plan in rows]))

    def checker(self, url=None, **settings):
        self._monkeypatch.setenv("CRM_URL", (url or self.url).render_as_string(hide_password=False))
        source = {} if "query" in settings else {"table": "accounts"}
        return open_test_checker(self._home, "sql", **{"url_env": "CRM_URL", "timezone": "UTC"} | source | settings)

    def read(self, claims, **settings):
        with self.checker(**settings) as checker:
            return checker.read(claims)


@pytest.fixture
def postgresql(cluster, tmp_path, monkeypatch):
    with cluster.create_database() as url:
        yield Database(url, tmp_path, monkeypatch)


@pytest.fixture
def sqlite(tmp_path, monkeypatch):
    return Database(f"sqlite:///{tmp_path}/crm.db", tmp_path, monkeypatch)


@pytest.fixture
def duckdb(tmp_path, monkeypatch):
    return Database(f"duckdb:///{tmp_path}/crm.duckdb", tmp_path, monkeypatch)


@pytest.fixture
def mysql(mariadb, tmp_path, monkeypatch):
    name = f"crm_{next(_numbers)}"
    Database(mariadb, tmp_path, monkeypatch).run(f"create database {name} character set utf8mb4")
    return Database(mariadb.set(database=name), tmp_path, monkeypatch)


@pytest.fixture(params=["postgresql", "sqlite", "mysql", "duckdb"])
def database(request):
    return request.getfixturevalue(request.param)


def test_ids_are_bound_parameters_and_match_exactly(database):
    awkward = ["o'neil/../1?x=%_", 'a"b\\', "{x,y}", "NULL", ":name", "ø😀"]
    database.accounts(("abc", "pro"), ("empty", None), *((id, id) for id in awkward))
    reads = database.read(make_keys("abc", "ABC", "a_c", "%", "ábc", "empty", ("team:abc", "plan", ""), *awkward))
    assert get_read_outcomes(reads) == ["pro", *[None] * 6, *awkward]
    assert set(reads.frame["read_time"]) == {datetime(2026, 3, 4, 12, tzinfo=UTC)}
    assert get_read_outcomes(database.read(make_keys(("team:abc", "plan", "")))) == [None]


def test_integer_key_matches_only_canonical_digits(database):
    database.accounts(*((n, n) for n in range(-1, 2000)), key="integer", plan="integer")
    wrong = ["007", "7.0", "+7", "7x", "x", "-0", "9" * 10, "9" * 19, "9" * 40, "٧"]
    reads = database.read(make_keys(*wrong, *range(-1, 2000)))
    assert get_read_outcomes(reads) == [None] * len(wrong) + [str(n) for n in range(-1, 2000)]


def test_uuid_key(database):
    database.accounts((UUID, "pro"), key="uuid")
    assert get_read_outcomes(database.read(make_keys(UUID, "1", UUID.replace("-", "")))) == ["pro", None, None]


def test_query_with_scopes_and_duplicates(database):
    database.accounts(("1", "pro"), ("2", "pro"), ("2", "free"))
    query = "select id, plan, as_of, 'a:b %' as tenant from accounts where plan not like ':x%' -- live ones"
    claims = make_keys(*[(f"user:{id}", "plan", scope) for id, scope in [(1, "a:b %"), (1, "A:B %"), (2, "a:b %")]])
    assert get_read_outcomes(database.read(claims, query=query, scope_column="tenant")) == [
        "pro",
        "other scope",
        "invalid value",
    ]


def test_missing_column_is_field_outage_and_missing_table_is_system_outage(database):
    database.accounts(("1", "pro"))
    reads = database.read(
        make_keys(1, ("user:1", "City", "")), fields={"plan": make_check_field(), "City": make_check_field()}
    )
    assert (get_read_outcomes(reads), list(reads.field_outages)) == (["pro", "invalid value"], ["City"])
    with pytest.raises(Outage, match="clients cannot be read"):
        database.read(make_keys(1), table="clients")


def test_every_form_of_read_time(database):
    database.accounts(("1", "pro"), ("2", "pro"))
    database.run("update accounts set as_of = '2999-01-01 00:00:00' where id = '2'")
    reads = database.read(make_keys(2, 3), timezone="Europe/Oslo")
    assert (get_read_outcomes(reads), reads.newest) == (["invalid value", None], datetime(2026, 3, 4, 11, tzinfo=UTC))
    assert database.read(make_keys(1), read_time={"query": "select min(as_of) from accounts;"}).newest.hour == 12
    assert (
        get_time_ago(seconds=30)
        < database.read(make_keys(1), read_time="live", timezone=None).newest
        <= get_time_ago(seconds=0)
    )
    with pytest.raises(Outage, match="one row with one time"):
        database.read(make_keys(1), read_time={"query": "select as_of from accounts"})
    with pytest.raises(Outage, match="`timezone`"):
        database.read(make_keys(1), timezone=None)


def test_connection_is_read_only(database):
    database.accounts(("1", "pro"))
    with pytest.raises(Outage, match=r"ReadOnly|READONLY|1792|InvalidInput"):
        database.read(make_keys(1), read_time={"query": "delete from accounts returning as_of"})
    assert len(database.run("select * from accounts")) == 1


def test_slow_query_is_cancelled_at_timeout(database):
    database.accounts(*((str(n), "pro") for n in range(1000)))
    slow = "select max(a.as_of) from accounts a, accounts b, accounts c, accounts d where a.id <> d.plan"
    with pytest.raises(Outage, match="timeout"):
        database.read(make_keys(1), read_time={"query": slow}, timeout="1s")


@pytest.mark.parametrize(("key", "id"), [("text", "n::text"), ("int", "n"), ("uuid", "md5(n::text)::uuid")])
def test_postgresql_uses_key_index(postgresql, key, id):
    postgresql.run(
        f"create table accounts (id {key} primary key, plan text)",
        f"insert into accounts select {id}, 'pro' from generate_series(1, 20000) n",
        "analyze accounts",
    )
    ids = [row[0] for row in postgresql.run("select id from accounts limit 5")]
    assert get_read_outcomes(postgresql.read(make_keys(*ids, "junk"), read_time="live")) == [*["pro"] * 5, None]
    query = "select seq_tup_read from pg_stat_user_tables where idx_scan > 0"
    assert wait_until(lambda: postgresql.run(query), timeout=20)[0][0] < 2000


def test_typed_numbers_are_unambiguous_and_money_has_the_fields_currency(postgresql):
    postgresql.run("create table accounts as select 1 as id, (-1234.5)::money as fee, 12.000 as seats, 1.234 as rate")
    fields = {
        "fee": make_check_field("money", currency="EUR"),
        "seats": make_check_field("integer"),
        "rate": make_check_field("money", currency="KWD"),
    }
    with postgresql.checker(table="accounts", read_time="live", fields=fields) as checker:
        raw_values = get_read_outcomes(checker.read(make_keys(*[("user:1", name, "") for name in fields])))
        values = [
            create_value_type(fields[name]).canonicalize(raw) for name, raw in zip(fields, raw_values, strict=True)
        ]
    assert values == ["-1234.5 EUR", "12", "1.234 KWD"]


def test_postgresql_types_with_column_privileges(postgresql):
    postgresql.run(
        "create schema crm",
        "create table crm.\"Accounts\" as select 1 as id, 1.234 as price, true as paid, 'x' as card",
        "create role narrow login password 'secret'",
        "grant usage on schema crm to narrow",
        'grant select (id, price, paid) on crm."Accounts" to narrow',
    )
    fields = {
        "price": make_check_field("decimal", decimal_mark=","),
        "paid": make_check_field("boolean"),
        "card": make_check_field(),
    }
    url = postgresql.url.set(drivername="postgres", username="narrow", password="secret")
    claims = make_keys(*[("user:1", name, "") for name in fields])
    with postgresql.checker(url, table="crm.Accounts", read_time="live", fields=fields) as checker:
        assert get_read_outcomes(checker.read(claims)) == ["1,234", "true", "invalid value"]
        assert checker.inspect(claims).writable == []


@pytest.mark.parametrize("filler_count", [0, 1000])
def test_padded_ids_and_uuids_in_either_case_match(database, filler_count):
    filler_rows = [(f"f{index}", "free") for index in range(filler_count)]
    database.accounts(*filler_rows, ("7      ", "pro"), ("7 a", "free"), (UUID.upper(), "team"))
    assert get_read_outcomes(database.read(make_keys(7, 8, UUID, UUID.upper()))) == ["pro", None, "team", "team"]


@pytest.mark.parametrize("key_type", ["decimal(10, 1)", "double precision", "varchar(9)"])
def test_ids_with_a_zero_fraction_match_and_floats_have_15_digits(database, key_type):
    database.accounts(("42.0", 0.1 + 0.2), ("43.0", 1e20), key=key_type, plan="double precision")
    assert get_read_outcomes(database.read(make_keys(42, 43, 44, "x", "9" * 400))) == [
        "0.3",
        "1" + "0" * 20,
        None,
        None,
        None,
    ]


def test_table_with_no_rows_is_an_outage(database):
    database.accounts(("1", "pro"))
    database.run("delete from accounts")
    with database.checker() as checker:
        for method in (checker.read, checker.inspect):
            with pytest.raises(Outage, match="no rows"):
                method(make_keys(1))


@pytest.mark.parametrize("name", ["sqlite", "duckdb"])
def test_live_time_of_a_database_file_is_the_stores_clock(request, name):
    database, store_time = request.getfixturevalue(name), get_time_ago(hours=2)
    database.accounts(("1", "pro"))
    with database.checker(read_time="live") as checker:
        assert store_time <= checker.read(make_keys(1), ReadContext(store_time)).newest < get_time_ago(hours=1)


def test_unknown_database_fails_only_the_id_that_it_refuses(postgresql, monkeypatch):
    monkeypatch.setattr("secondsource.checkers.sql.create_dialect", lambda url: Dialect())
    postgresql.accounts(("2026-01-01", "pro"), ("2026-01-02", "team"), key="date")
    url = postgresql.url.set(drivername="postgresql+psycopg")
    assert get_read_outcomes(postgresql.read(make_keys("2026-01-01", "x", "2026-01-02"), url=url)) == [
        "pro",
        "invalid value",
        "team",
    ]


def test_row_security_is_an_outage_unless_allowed(postgresql):
    postgresql.accounts(("1", "pro"), ("2", "pro"))
    postgresql.run(
        "alter table accounts enable row level security, force row level security",
        "create policy first_only on accounts using (id = '1')",
    )
    with pytest.raises(Outage, match="allow_row_security"):
        postgresql.read(make_keys(1))
    assert get_read_outcomes(postgresql.read(make_keys(1, 2), allow_row_security=True)) == ["pro", None]


def test_live_on_a_subscribed_table_is_an_outage(postgresql, cluster):
    postgresql.accounts(("1", "pro"))
    postgresql.run("create view names as select * from accounts", "create table copied as select * from accounts")
    password = (cluster.server.state_directory / "postgres.password").read_text()
    with psycopg.connect(cluster.server.build_url("postgres", password, postgresql.url.database)) as superuser:
        # What CREATE SUBSCRIPTION records for each table.
        superuser.execute("insert into pg_subscription_rel values (1, 'accounts'::regclass, 'r', null)")
    for table in ("accounts", "names"):
        with pytest.raises(Outage, match=r"read_time\.query"):
            postgresql.read(make_keys(1), table=table, read_time="live")
    assert get_read_outcomes(postgresql.read(make_keys(1), table="copied", read_time="live")) == ["pro"]


def test_live_on_a_mariadb_replica_with_unknown_lag_is_an_outage(mysql):
    mysql.accounts(("1", "pro"))
    mysql.run("create user plain@localhost", "grant select on accounts to plain@localhost")
    plain_url = mysql.url.set(username="plain")
    assert get_read_outcomes(mysql.read(make_keys(1), url=plain_url, read_time="live")) == ["pro"]
    try:
        mysql.run("change master to master_host = 'localhost'", "set global gtid_slave_pos = '0-2-1'")  # never started
        for url, cause in [(mysql.url, "not running"), (plain_url, "REPLICA MONITOR")]:
            with pytest.raises(Outage, match=rf"{cause}.*read_time\.query"):
                mysql.read(make_keys(1), url=url, read_time="live")
    finally:
        mysql.run("reset slave all", "set global gtid_slave_pos = ''")


def test_errors_omit_passwords_and_rows(postgresql, monkeypatch, tmp_path):
    postgresql.accounts(("private", "private"))
    for settings, message in [
        ({"url": postgresql.url.set(password="private")}, "the login was refused"),
        ({"query": "select id, plan::int as plan, as_of from accounts"}, "InvalidTextRepresentation"),
    ]:
        with pytest.raises(Outage, match=message) as raised:
            postgresql.read(make_keys("private"), **settings)
        assert "private" not in str(raised.value)
    for url in ("private", "nosuch://me:private@host", "postgresql://me:private@host:private/db"):
        monkeypatch.setenv("CRM_URL", url)
        with open_test_checker(tmp_path, "sql", url_env="CRM_URL", table="t") as checker:  # noqa: SIM117
            with pytest.raises(Outage, match=r"^CRM_URL does not hold a SQLAlchemy URL of a known database$"):
                checker.read(make_keys(1))


def test_sqlite_path_is_relative_to_home_and_never_created(sqlite, tmp_path):
    relative = sa.make_url("sqlite:///crm.db")
    with pytest.raises(Outage, match="no such database"):
        sqlite.read(make_keys(1), url=relative)
    assert not list(tmp_path.iterdir())
    sqlite.accounts((7, 42.0), ("8", 0.5), key="", plan="")
    assert get_read_outcomes(sqlite.read(make_keys(7, 8, "07"), url=relative)) == ["42", "0.5", None]


def test_mariadb_accepts_id_outside_its_character_set(mysql):
    mysql.accounts(("ø", 1), ("a", 0), key="varchar(9) character set latin1", plan="bit(1)")
    assert get_read_outcomes(mysql.read(make_keys("😀", "ø", "a", "語"))) == [None, "1", "0", None]


def test_mariadb_lists_writable_tables(mysql):
    mysql.accounts(("1", "pro"))
    mysql.run("create user reader@localhost", "grant select on accounts to reader@localhost")
    with mysql.checker(mysql.url.set(username="reader")) as checker:
        assert checker.inspect(make_keys()).writable == []
        mysql.run("grant update (plan) on accounts to reader@localhost")
        assert checker.inspect(make_keys()).writable == [f"{mysql.url.database}.accounts"]


@contextmanager
def primary_and_standby(folder):
    settings = NON_DURABLE_SETTINGS | {
        "wal_level": "replica",
        "max_wal_senders": "2",
        "autovacuum": "off",
        "shared_buffers": "16MB",
    }
    primary, standby = (EmbeddedServer(folder / name, settings) for name in ("primary", "standby"))
    primary.state_directory.mkdir()
    try:
        primary.start()
        password = (primary.state_directory / "postgres.password").read_text()
        urls = [server.build_url("postgres", password, "postgres") for server in (primary, standby)]
        with psycopg.connect(urls[0], autocommit=True) as connection:
            connection.execute("create table accounts as select 1 as id, 'pro' as plan")
        primary.stop()
        shutil.copytree(primary.state_directory, standby.state_directory)
        (standby.data_directory / "standby.signal").touch()
        (standby.data_directory / "postgresql.auto.conf").write_text(f"primary_conninfo = '{urls[0]}'\n")
        primary.start()
        standby._try_launch()
        yield urls
    finally:
        standby.stop()
        primary.stop()


def test_paused_standby_returns_old_read_times(tmp_path, monkeypatch):
    with primary_and_standby(tmp_path) as urls:
        primary, standby = (Database(url, tmp_path, monkeypatch) for url in urls)
        with pytest.raises(Outage, match="replayed no transaction"):
            standby.read(make_keys(1), read_time="live")

        def read_when(plan):
            wait_until(lambda: standby.run("select plan from accounts") == [(plan,)])
            return standby.read(make_keys(1), read_time="live")

        primary.run("update accounts set plan = 'team'")
        before = read_when("team")
        standby.run("select pg_wal_replay_pause()")
        wait_until(lambda: standby.run("select pg_get_wal_replay_pause_state()") == [("paused",)])
        changed = get_time_ago(seconds=0)
        primary.run("update accounts set plan = 'free'")
        paused = read_when("team")
        assert get_read_outcomes(paused) == ["team"]
        assert before.newest == paused.frame["read_time"][0] < changed
        standby.run("select pg_wal_replay_resume()")
        assert read_when("free").newest > changed


@pytest.mark.parametrize(
    ("dialect", "column_type", "literal", "value_type", "expected"),
    [
        (
            "postgresql",
            "text[]",
            r"""array['a, b', 'q"\\', 'NULL', null, '{x}']""",
            "text",
            ["NULL", "a, b", 'q"\\\\', "{x}"],
        ),
        ("postgresql", "jsonb", """'["a", 1.50, true, null]'""", "text", ["1.50", "a", "true"]),
        ("postgresql", "integer[]", "'{}'", "integer", []),
        ("postgresql", "integer[]", "'{{1},{2}}'", "integer", "invalid value"),
        ("postgresql", "money[]", "array[1049.5, 3]::money[]", "decimal", ["1049.50", "3.00"]),
        ("duckdb", "varchar[]", "['a, b', 'it''s', null]", "text", ["a, b", "it's"]),
        ("sqlite", "text", """'["a", "b"]'""", "text", ["a", "b"]),
    ],
)
def test_array_or_list_is_a_set(request, dialect, column_type, literal, value_type, expected):
    database = request.getfixturevalue(dialect)
    database.accounts(("2", None), plan=column_type)
    database.run(f"insert into accounts (id, plan) values ('1', {literal})")
    reads = database.read(make_keys(1, 2), fields={"plan": make_check_field(value_type, cardinality="many")})
    assert get_read_sets(reads) == [expected, None]


def test_postgresql_connection_is_reused_until_it_is_lost(postgresql):
    postgresql.accounts(("1", "pro"))
    sessions = "from pg_stat_activity where application_name = 'secondsource' and datname = current_database()"
    with postgresql.checker(read_time="live") as checker:
        assert get_read_outcomes(checker.read(make_keys(1))) == ["pro"]
        ((process_id, state),) = postgresql.run(f"select pid, state {sessions}")
        postgresql.run("update accounts set plan = 'team'")
        assert get_read_outcomes(checker.read(make_keys(1))) == ["team"]
        assert postgresql.run(f"select pid, state {sessions}") == [(process_id, state)] and state == "idle"
        postgresql.run(f"select pg_terminate_backend({process_id}, 5000)")
        assert get_read_outcomes(checker.read(make_keys(1))) == ["team"]
    wait_until(lambda: not postgresql.run(f"select pid {sessions}"), "the connection to close")


def test_typed_markers_and_filters_select_rows(database):
    database.run(
        "create table accounts (id integer, plan varchar(9), is_paid boolean, _fivetran_deleted boolean, "
        "dbt_valid_to date)",
        "insert into accounts values (1, 'pro', true, false, null), (2, 'pro', true, true, null), "
        "(3, 'pro', false, null, null), (4, 'pro', true, null, '2026-03-04')",
    )
    with database.checker(read_time="live", where={"is_paid": True}) as checker:
        assert get_read_outcomes(checker.read(make_keys(1, 2, 3, 4))) == ["pro", None, None, None]


def test_login_with_column_grants_needs_the_markers(postgresql):
    postgresql.run(
        "create table accounts as select 1 as id, 'pro' as plan, true as _fivetran_deleted, 'x' as card",
        "create role marker_reader login password 'secret'",
        "grant select (id, plan) on accounts to marker_reader",
    )
    url = postgresql.url.set(username="marker_reader", password="secret")
    with postgresql.checker(url, read_time="live") as checker:
        with pytest.raises(Outage, match="_fivetran_deleted, which marks deleted"):
            checker.read(make_keys(1))
        postgresql.run("grant select (_fivetran_deleted) on accounts to marker_reader")
        assert get_read_outcomes(checker.read(make_keys(1))) == [None]
