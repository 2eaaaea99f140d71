import pytest

from secondsource.values import Comparison, InvalidValueError, create_value_type

URL = create_value_type({"type": "url"})

# Section 5.4 of RFC 3986: a reference, and its path once it is merged with the base http://a/b/c/d.
RFC_REFERENCES = {
    "./g": "/b/c/g",
    ".": "/b/c/",
    "./": "/b/c/",
    "..": "/b/",
    "../g": "/b/g",
    "../..": "/",
    "../../../../g": "/g",
    "g.": "/b/c/g.",
    "..g": "/b/c/..g",
    "./../g": "/b/g",
    "./g/.": "/b/c/g/",
    "g/../h": "/b/c/h",
    "g;x=1/../y": "/b/c/y",
    "g?y/../x": "/b/c/g?y/../x",
    "g#s/../x": "/b/c/g#s/../x",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Sections 1.1.2, 6.2.2 and 6.2.3 of RFC 3986.
        ("eXAMPLE://a/./b/../b/%63/%7bfoo%7d", "example://a/b/c/%7Bfoo%7D"),
        ("HTTP://www.EXAMPLE.com", "http://www.example.com/"),
        ("http://example.com:/", "http://example.com/"),
        ("http://example.com:80/", "http://example.com/"),
        ("http://example.com/?", "http://example.com/?"),
        ("http://example.com/#", "http://example.com/#"),
        ("ldap://[2001:DB8:0::7]/c=GB?objectClass?one", "ldap://[2001:db8::7]/c=GB?objectClass?one"),
        ("telnet://192.0.2.16:80/", "telnet://192.0.2.16:80/"),
        *((f"http://a/b/c/{reference}", f"http://a{path}") for reference, path in RFC_REFERENCES.items()),
        ("https://Ada@Straße.example/ä//%2f%2E?q=100%", "https://Ada@xn--strae-oqa.example/%C3%A4//%2F.?q=100%25"),
        ("https://example.org/a/%2e%2E/b", "https://example.org/b"),
        ("Example.org:8080", "example.org:8080/"),
    ],
)
def test_url_is_normalized(text, expected):
    assert URL.canonicalize(text) == URL.canonicalize(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("none", "1.5", "a b.org", "ada@example.org", "mailto:ada@example.org", "javascript:alert(1)", "/a/b"),
        *("https://", "https:///a", "https://a..b", "https://a:99999", "https://a:b", "https://[::g]", "https://%ff"),
        *("https://a.org\\@b.org", "https://a.org/\u200b", "https://a%2Fb", "https://a.org/" + "ä" * 1000),
        "JavaScript://example.org/%0Aalert(1)",
        "data://example.org/,text",
    ],
)
def test_invalid_url_is_refused(text):
    with pytest.raises(InvalidValueError, match="URL"):
        URL.canonicalize(text)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        *((text, Comparison.CLOSE) for text in ("http://example.org/a", "https://www.example.org/a", "example.org/a")),
        ("https://example.org/a/", Comparison.CLOSE),
        *((f"https://example.org{path}", Comparison.DIFFERENT) for path in ("/A", "/a//", "/a?b", ":8443/a", ".uk/a")),
    ],
)
def test_only_scheme_www_and_trailing_slash_are_close(other, expected):
    assert URL.compare("https://example.org/a", other, year=2027) == expected
