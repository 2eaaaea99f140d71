"""Reads the entries of `runbook.md`, the package's file from which docs/runbook.md is generated."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from secondsource.errors import UsageError
from secondsource.policy.section import suggest_close_match

_ENTRY_PATTERN = re.compile(
    r"^### (\w+)\s+\*\*Meaning\.\*\*(.+?)\*\*Diagnosis\.\*\*(.+?)\*\*Fix\.\*\*(.+?)(?=^#|\Z)", re.DOTALL | re.MULTILINE
)


@dataclass(frozen=True)
class RunbookEntry:
    """What a failure means, how to confirm it, and what to do. Each is Markdown without links."""

    meaning: str
    diagnosis: str
    fix: str

    @property
    def sections(self) -> dict[str, str]:
        """The text of each part, by its heading."""
        return {"Meaning": self.meaning, "Diagnosis": self.diagnosis, "Fix": self.fix}

    def to_markdown(self) -> str:
        """Return the entry with a bold heading before each part."""
        return "\n\n".join(f"**{heading}.** {text}" for heading, text in self.sections.items())

    def to_lines(self) -> list[str]:
        """Return the entry as plain text, for a terminal or an alert."""
        text = "\n".join(f"{heading}: {text}" for heading, text in self.sections.items())
        return [line for line in text.replace("**", "").splitlines() if line]


def read_runbook() -> str:
    """Return the Markdown of the whole runbook."""
    return files("secondsource.monitoring").joinpath("runbook.md").read_text("utf-8")


@cache
def load_runbook_entries() -> dict[str, RunbookEntry]:
    """Return each entry by the name of its check or alert."""
    return {name: RunbookEntry(*map(_format_section, parts)) for name, *parts in _ENTRY_PATTERN.findall(read_runbook())}


def get_runbook_entry(check_name: str) -> RunbookEntry:
    """Return the entry of `check_name`. Raise UsageError if there is none."""
    entries = load_runbook_entries()
    if check_name not in entries:
        hint = suggest_close_match(check_name, list(entries), f"The entries are: {', '.join(entries)}.")
        raise UsageError(f"The runbook has no entry {check_name!r}. {hint}")
    return entries[check_name]


def describe_failure_condition(check_name: str) -> str:
    """Return when `check_name` fails, from its row in the runbook's table."""
    (condition,) = re.findall(rf"^\| \[{check_name}\]\S+ \| \w+ \| (.+?) \|", read_runbook(), re.MULTILINE)
    return f"With the default settings, it fails when {condition}."


def build_runbook_link(runbook_url: str | None, check_name: str) -> str:
    """Return the URL of the entry of `check_name`, or "" unless `runbook_url` is an http or https URL."""
    if not runbook_url or not runbook_url.lower().startswith(("http://", "https://")):
        return ""
    return f"{runbook_url.partition('#')[0]}#{check_name}"


def _format_section(text: str) -> str:
    """Join wrapped lines, and replace each link with its text, because docs/ is not installed."""
    unwrapped = re.sub(r"(?<!\n)\n(?![\n-]) *", " ", text.strip())
    return re.sub(r"\[([^]]+)\]\([^)]*\)", r"\1", unwrapped)
