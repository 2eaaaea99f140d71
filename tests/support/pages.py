"""Reads the documentation pages and their code blocks."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = sorted(str(page.relative_to(ROOT)) for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
# Captures the language, the optional file name and the body.
CODE_BLOCK_PATTERN = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def read_page(page):
    """Return the text of `page`, a path relative to the repository's root."""
    return (ROOT / page).read_text("utf-8")


def list_code_blocks(page, language):
    """Return the bodies of the code blocks of `page` that are in `language`."""
    blocks = CODE_BLOCK_PATTERN.findall(read_page(page))
    return [body for block_language, _, body in blocks if block_language == language]
