"""Finds a quote in a message, and decides whether it is in a quoted or forwarded part, in plain text or HTML."""

import re
import unicodedata
from collections.abc import Callable, Iterator

import html_text
import quotequail

_HTML_TAG = re.compile(r"<(?:html|body|div|p|br|blockquote|table)(?:\s[^<>]*)?/?>", re.IGNORECASE)
# quotequail ignores fewer than three of these lines, unless a line such as "X wrote:" precedes them.
_QUOTED_LINE = re.compile(r"^[ \t]*>.*$", re.MULTILINE)
# Bounds the work on one message. The text after this many quoted parts counts as quoted.
MAX_QUOTED_PART_COUNT = 20


def fold_text(text: str) -> str:
    """Return `text` in NFC and lower case, with single spaces between its words."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def render_text(text: str) -> str:
    """Return the visible text of `text` if it is HTML, and otherwise `text` itself."""
    return html_text.extract_text(text) if _HTML_TAG.search(text) else text


def contains_quote(text: str, quote: str) -> bool:
    """Return whether `quote` occurs in `text`, apart from case, spacing and markup."""
    folded_quote = fold_text(quote)
    return bool(folded_quote) and (folded_quote in fold_text(text) or folded_quote in fold_text(render_text(text)))


def is_in_quoted_part(text: str, quote: str) -> bool:
    """Return whether any occurrence of `quote` in `text` overlaps a quoted or forwarded part."""
    folded_quote = fold_text(quote)

    def has_other_occurrence(whole_text: str, unquoted_texts: Iterator[str]) -> bool:
        if not (occurrence_count := fold_text(whole_text).count(folded_quote)):
            return False
        parts = (part for unquoted_text in unquoted_texts for part in _list_unquoted_parts(unquoted_text))
        return occurrence_count > sum(fold_text(part).count(folded_quote) for part in parts)

    # Both readings apply, so that a tag inside a forwarded plain text cannot hide its markers.
    return has_other_occurrence(text, iter([text])) or (
        bool(_HTML_TAG.search(text))
        and has_other_occurrence(render_text(text), map(html_text.extract_text, _unwrap_parts(text, "html")))
    )


def _list_unquoted_parts(text: str) -> list[str]:
    parts = _unwrap_parts("\n".join(text.splitlines()), "text")
    return [fragment for part in parts for fragment in _QUOTED_LINE.split(part)]


def _unwrap_parts(content: str, content_type: str) -> Iterator[str]:
    """Yield what surrounds the quoted parts of `content`, whose `content_type` is "text" or "html"."""
    unwrap: Callable[[str], dict[str, str] | None] = (
        quotequail.unwrap_html if content_type == "html" else quotequail.unwrap
    )
    for _ in range(MAX_QUOTED_PART_COUNT):
        if not (content and (parts := unwrap(content))):
            yield content
            return
        yield parts.get(f"{content_type}_top", "")
        content = parts.get(f"{content_type}_bottom", "")
