"""The normal form and the validation of names and scopes."""

import sys
import unicodedata

import pytest

from secondsource.errors import UsageError
from secondsource.store.repositories import names
from support import make_corroborate_field


@pytest.fixture(scope="module")
def connection(new_store):
    with new_store() as store:
        store.apply_policy({"city": make_corroborate_field()})
        yield store.connect("answer")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("user:Bob", "user:Bob"),
        (" User : Bob\t\n", "user:Bob"),
        ("\u00a0user:\u3000Bob Smith\u2003", "user:Bob Smith"),
        ("site:Example.ORG", "site:example.org"),
        ("SYSTEM:CRM", "system:crm"),
        ("site:BU\u0308CHER.de", "site:bücher.de"),
        ("website:Example.org", "website:Example.org"),
        ("user:Jose\u0301", "user:José"),
        ("page:https://example.org/A: b", "page:https://example.org/A: b"),
        (" Site ", "site"),
    ],
)
def test_normal_form_is_stable(connection, name, expected):
    assert names.normalize_name(connection, name) == names.normalize_name(connection, expected) == expected


def test_scope_keeps_its_case(connection):
    assert names.require_valid_name(connection, "scope", " Cafe\u0301\n") == "Café"


@pytest.mark.parametrize(
    ("label", "name", "message"),
    [
        ("subject", "user: ", "no type"),
        ("subject", "user:a\0", "NUL"),
        ("source", "user:b\u200bob", "invisible"),
        ("source", "user:" + "x" * 508, "over 512"),
        ("scope", "ac\tme", "invisible"),
        *(
            ("parent", f"user:bob{separator}user:eve", "several names")
            for separator in (",", ", ", ";", " ", "|", "\n", "+", "\uff0c", "\uff1b", "\u3001")
        ),
        ("parent", "user: bob, user: eve", "several names"),
        ("parent", "User: bob, Site: example.org", "several names"),
    ],
)
def test_invalid_name_is_refused(connection, label, name, message):
    with pytest.raises(UsageError, match=message):
        names.require_valid_name(connection, label, name)


@pytest.mark.parametrize(
    "name",
    [
        "user:auth0|42",
        "user:bob+news@example.org",
        "tel:+4722",
        "event:10:00+01:00",
        "repo:git+ssh://a",
        "user:cn=bob,ou=x",
        "doc:Re: plan, Fwd: 10:30",
        "arn:aws:s3:::a",
    ],
)
def test_parent_may_contain_punctuation(connection, name):
    assert names.require_valid_name(connection, "parent", name) == name


def test_every_control_and_format_character_is_invisible(connection):
    categories = {"Cc", "Cf", "Zl", "Zp", "Zs"}
    characters = [chr(code) for code in range(1, sys.maxunicode) if unicodedata.category(chr(code)) in categories]
    query = "select item from unnest(%s::text[]) as item where not secondsource.has_invisible_character(item)"
    assert connection.execute(query, [characters]).fetchall() == [(" ",)]
