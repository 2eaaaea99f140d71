import sqlite3
import sys
import textwrap
import traceback
from contextlib import closing
from pathlib import Path

import pytest

from secondsource.checkers import Outage
from support import make_check_field
from support.systems import get_read_outcomes, get_read_sets, make_keys, open_test_checker

PRELUDE = "import threading\nfrom datetime import *\nfrom secondsource.checkers import *\nNOW = datetime.now(UTC)\n"


@pytest.fixture
def open_python_checker(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def open_python_checker(code, **settings):
        (tmp_path / "own_checker.py").write_text(PRELUDE + textwrap.dedent(code))
        return open_test_checker(tmp_path, "python", callable="own_checker:make", **settings)

    yield open_python_checker
    sys.modules.pop("own_checker", None)


def test_function_in_home_receives_options(open_python_checker):
    code = """
    def make(plans):
        return lambda keys: [Read(plans.get(key.id), NOW) for key in keys]
    """
    with open_python_checker(code, options={"plans": {"1": "pro", "2": 42.0}}) as checker:
        assert get_read_outcomes(checker.read(make_keys(1, ("team:1", "plan", ""), 2, 3))) == ["pro", None, "42", None]


def test_checker_object_returns_each_read_kind_and_is_closed(open_python_checker):
    code = """
    class make:
        closed = False
        def read(self, keys):
            yield from [None, Read("n/a", NOW), Read("x", NOW, other_scope=True), Read(error="locked"), Read("pro")]
            yield from [Read("pro", NOW + timedelta(hours=1)), Read(other_scope=True), Read("pro", "2026-03-04T12:00Z")]
        def close(self):
            make.closed = True
    """
    with open_python_checker(code, fields={"plan": make_check_field(null_values=["n/a"])}) as checker:
        reads = checker.read(make_keys(*range(8)))
    assert get_read_outcomes(reads) == [None, None, "other scope", *["invalid value"] * 3, "other scope", "pro"]
    assert reads.frame["read_time"][0] == reads.newest == sys.modules["own_checker"].NOW
    assert sys.modules["own_checker"].make.closed


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("make = lambda: lambda keys: [Read()]", "1 reads for 2 keys"),
        ("make = lambda: lambda keys: ['pro', 'pro']", "must give a secondsource.checkers.Read"),
        ("make = lambda: lambda keys: {}[keys[0].subject]", r"raised KeyError in own_checker\.py, line 5"),
        ("import sys\nmake = lambda: lambda keys: sys.exit(keys[0].subject)", "raised SystemExit"),
        ("make = lambda: lambda keys: [Read('a', datetime.now())] * 2", "`timezone`"),
        ("make = lambda: 5", "must return a function"),
        ("", "cannot be imported"),
    ],
)
def test_failing_checker_is_outage_without_subject(open_python_checker, code, message):
    claims = make_keys("private", 2)
    with open_python_checker(code) as checker, pytest.raises(Outage, match=message) as raised:
        checker.read(claims)
    assert "private" not in "".join(traceback.format_exception(raised.value))


def test_checker_timeout_is_outage(open_python_checker):
    code = "released = threading.Event()\nmake = lambda: lambda keys: released.wait()"
    with open_python_checker(code, timeout="1s") as checker, pytest.raises(Outage, match="timeout of 1 s"):
        checker.read(make_keys(1))
    sys.modules["own_checker"].released.set()


def test_hung_checker_is_replaced(open_python_checker):
    code = """
    released = threading.Event()
    readers = [lambda keys: [Read("pro", NOW)], lambda keys: released.wait()]
    make = readers.pop
    """
    with open_python_checker(code, timeout="1s") as checker:
        assert get_read_outcomes(checker.read(make_keys(1))) == ["pro"]
    sys.modules["own_checker"].released.set()


def test_read_confirms_only_the_scope_that_it_states(open_python_checker):
    code = "make = lambda: lambda keys: [Read('pro', NOW, scope=scope) for scope in ('acme', 'other', None)]"
    claims = make_keys(1, 2, 3, scope="acme")
    with open_python_checker(code) as checker:
        assert get_read_outcomes(checker.read(claims)) == ["pro", "other scope", "other scope"]
        assert get_read_outcomes(checker.read(make_keys(1, 2, 3))) == ["other scope", "other scope", "pro"]
        assert "scope=" in checker.inspect(claims).problems[0]
    with open_python_checker(code, scopes="any") as checker:
        assert get_read_outcomes(checker.read(claims)) == ["pro"] * 3


def test_transient_error_is_retried(open_python_checker):
    code = """
    answers = [[Read("pro", NOW)], None, None]
    def make():
        return lambda keys: answers.pop()
    """
    with open_python_checker(code) as checker:
        assert get_read_outcomes(checker.read(make_keys(1))) == ["pro"]


@pytest.mark.parametrize("prefix", ["", "async "])
def test_checker_runs_on_one_thread_and_may_be_async(open_python_checker, prefix):
    code = f"""
    import sqlite3
    def make():
        database = sqlite3.connect(":memory:")
        {prefix}def read(keys):
            return (Read(database.execute("select ?", [key.id]).fetchone()[0], NOW) for key in keys)
        return read
    """
    with open_python_checker(code) as checker:
        assert [get_read_outcomes(checker.read(make_keys(id))) for id in "ab"] == [["a"], ["b"]]


def test_documented_example_runs(open_python_checker, tmp_path):
    page = (Path(__file__).parents[2] / "docs/systems.md").read_text("utf-8")
    example = page.partition("```python\n")[2].partition("```")[0]
    with closing(sqlite3.connect(tmp_path / "people.db")) as database:
        database.execute("create table people as select '1' as id, 'plan' as name, '' as scope, 'pro' as value")
    with open_python_checker(example + "make = checker", options={"path": str(tmp_path / "people.db")}) as checker:
        assert get_read_outcomes(checker.read(make_keys(1, 2))) == ["pro", None]


def test_any_collection_is_a_set(open_python_checker):
    code = """
    def make():
        values = [{"b", "a"}, ("a", 1.5, None), [], "a;b", None, [["a"]], {"a": 1}, list("abc")]
        return lambda keys: [Read(value, NOW) for value in values]
    """
    fields = {"plan": make_check_field(cardinality="many", separator=";", max_members=2)}
    with open_python_checker(code, fields=fields) as checker:
        reads = checker.read(make_keys(*range(8)))
    assert get_read_sets(reads) == [["a", "b"], ["1.5", "a"], [], ["a", "b"], None, *["invalid value"] * 3]
