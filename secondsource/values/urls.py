"""The type `url`: a URL with a host, normalized as in section 6.2 of RFC 3986."""

import ipaddress
import re
from urllib.parse import quote, unquote

from secondsource.values.base import MAX_VALUE_LENGTH, InvalidValueError, ValueType

MAX_PORT = 65_535
MAX_HOST_LENGTH = 254

_DEFAULT_PORTS = {"http": 80, "https": 443, "ws": 80, "wss": 443, "ftp": 21}
# A browser runs or renders the rest of such a URL, and contacts no host.
_INLINE_SCHEMES = frozenset({"javascript", "vbscript", "livescript", "data", "blob", "filesystem", "view-source"})
# `urlsplit` does not distinguish an empty query or fragment from a missing one, which the RFC requires.
_URL = re.compile(
    r"(?:(?P<scheme>[A-Za-z][A-Za-z0-9+.-]*)://(?P<user>[^/?#@]*@)?)?"
    r"(?P<host>\[[0-9A-Fa-f:.]+\]|[^/?#:@\[\]]+)(?::(?P<port>[0-9]{0,10}))?"
    r"(?P<path>/[^?#]*)?(?P<query>\?[^#]*)?(?:#(?P<fragment>.*))?"
)
_HOST_NAME = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*\.?")
_TOP_LEVEL_DOMAIN = re.compile(r"\.(?:[a-z]{2,}|xn--[a-z0-9-]+)\.?$")
_UNRESERVED = re.compile(r"[A-Za-z0-9._~-]")
_PERCENT_SIGN = re.compile(r"%([0-9A-Fa-f]{2})?")
_SCHEME_AND_WWW = re.compile(r"(?:[a-z0-9+.-]+://)?(?:www\.)?")
_TRAILING_SLASH = re.compile(r"^([^?#]*)/(?=[?#]|$)")
_NOT_A_URL = "the value is not a URL with a host, such as https://example.org/path"


class Url(ValueType):
    """The type `url`. A missing scheme stays missing."""

    is_case_sensitive = True

    def _parse(self, text: str) -> str:
        # Browsers read a backslash as a slash and other parsers do not, so they disagree about the host.
        match = _URL.fullmatch(text) if text.isprintable() and " " not in text and "\\" not in text else None
        if not match:
            raise InvalidValueError(_NOT_A_URL)
        scheme, host = (match["scheme"] or "").lower(), _normalize_host(match["host"])
        if scheme in _INLINE_SCHEMES or not (scheme or _TOP_LEVEL_DOMAIN.search(host)):
            raise InvalidValueError(_NOT_A_URL)
        port = int(match["port"]) if match["port"] else None
        if port is not None and port > MAX_PORT:
            raise InvalidValueError(f"the URL's port is over {MAX_PORT}")
        parts = [
            scheme and f"{scheme}://",
            _normalize_percent_encoding(match["user"] or ""),
            host,
            "" if port in (None, _DEFAULT_PORTS.get(scheme)) else f":{port}",
            _remove_dot_segments(_normalize_percent_encoding(match["path"] or "/")),
            _normalize_percent_encoding(match["query"] or ""),
            "" if match["fragment"] is None else f"#{_normalize_percent_encoding(match['fragment'])}",
        ]
        if len(url := "".join(parts)) > MAX_VALUE_LENGTH:
            raise InvalidValueError(f"the URL is over {MAX_VALUE_LENGTH:,} characters once it is percent-encoded")
        return url

    def get_match_key(self, precise: str) -> str:
        return _TRAILING_SLASH.sub(r"\1", _SCHEME_AND_WWW.sub("", precise, count=1))

    def _is_close(self, first: str, second: str, year: int) -> bool:
        return self.get_match_key(first) == self.get_match_key(second)


def _normalize_host(raw_host: str) -> str:
    """Return `raw_host` in lower case: an IPv6 address compressed, and an internationalized name in Punycode."""
    try:
        if raw_host.startswith("["):
            return f"[{ipaddress.IPv6Address(raw_host[1:-1]).compressed}]"
        host = unquote(raw_host, errors="strict")
        if not host.isascii():
            import idna

            host = idna.encode(host, uts46=True).decode()
    except ValueError:
        host = ""
    if len(host) > MAX_HOST_LENGTH or not _HOST_NAME.fullmatch(host := host.lower()):
        raise InvalidValueError("the URL's host is not a valid domain name or IP address")
    return host


def _normalize_percent_encoding(component: str) -> str:
    """Decode the unreserved characters of `component`, and encode those that a URL cannot contain."""

    def normalize_escape(match: re.Match[str]) -> str:
        if not match[1]:
            return "%25"
        character = chr(int(match[1], 16))
        return character if _UNRESERVED.match(character) else match[0].upper()

    return quote(_PERCENT_SIGN.sub(normalize_escape, component), safe="%!$&'()*+,;=:@/?")


def _remove_dot_segments(path: str) -> str:
    """Resolve the segments `.` and `..` of the absolute `path`, as in section 5.2.4 of RFC 3986."""
    segments: list[str] = []
    raw_segments = path.split("/")[1:]
    for segment in raw_segments:
        if segment == "..":
            del segments[-1:]
        elif segment != ".":
            segments.append(segment)
    if raw_segments[-1] in (".", ".."):
        segments.append("")
    return "/" + "/".join(segments)
