"""Decides which of a claims file's columns supplies each part of a claim."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from shlex import quote

from secondsource.errors import UsageError
from secondsource.files.columns import fold_column_name
from secondsource.formatting import reveal_hidden_characters
from secondsource.rules.source_names import SCOPE_KEYWORDS

PARENTS = "parent_source_id"
CLAIM_COLUMNS = (
    *("subject", "field", "value", "source_id"),
    *("scope", "source_kind", PARENTS, "observed_at", "claim_id", "evidence", "valid_until"),
)
OWNER_COLUMNS = ("subject", "field", "value", "scope")
# Skipping one of these columns would merge tenants or make a false quorum, so a likely misnaming is refused.
KEYWORDS = {"scope": SCOPE_KEYWORDS, PARENTS: ("parent",)}
MAX_SHOWN_NAME_LENGTH = 100


@dataclass(frozen=True)
class ColumnOptions:
    """`mapped` gives the file's name for a claim column, and `ignored` lists the file's columns to skip."""

    mapped: Mapping[str, str] = field(default_factory=dict)
    ignored: Collection[str] = ()


class ClaimColumns:
    """The columns to read from a claims file, or with `owner` from an owner's file, under `options`."""

    def __init__(self, options: ColumnOptions, *, owner: bool) -> None:
        columns = OWNER_COLUMNS if owner else CLAIM_COLUMNS
        if unknown := sorted(options.mapped.keys() - set(columns)):
            raise UsageError(
                f"--column cannot map {reveal_hidden_characters(unknown[0])}. The columns are: {', '.join(columns)}."
            )
        self._ignored = {fold_column_name(name) for name in options.ignored}
        required = [*CLAIM_COLUMNS[: 3 if owner else 4], *options.mapped]
        # The file's name for each claim column that is read.
        self.file_names: dict[str, str] = {}
        for column in columns:
            file_name = options.mapped.get(column, column)
            if fold_column_name(file_name) not in self._ignored:
                self.file_names[column] = file_name
            elif column in required:
                raise UsageError(
                    f"--ignore-column cannot skip {reveal_hidden_characters(file_name)}, which supplies {column}."
                )
        self.required_names = list(dict.fromkeys(self.file_names[column] for column in required))
        self._keywords = {column: keywords for column, keywords in KEYWORDS.items() if column in columns}

    def check_header(self, file_label: str, header: Sequence[str]) -> None:
        """Raise UsageError if `header`, of the file `file_label`, seems to misname the scope or parent column."""
        names = {fold_column_name(name): name for name in header}
        known_names = self._ignored | {fold_column_name(name) for name in self.file_names.values()}
        for column, keywords in self._keywords.items():
            if column in self.file_names and fold_column_name(self.file_names[column]) in names:
                continue
            for key, name in names.items():
                if key not in known_names and any(keyword in key for keyword in keywords):
                    quoted_name = quote(reveal_hidden_characters(name.strip()[:MAX_SHOWN_NAME_LENGTH]))
                    raise UsageError(
                        f"{file_label} has no column {column}, but has the unknown column {quoted_name}. "
                        f"Pass --column {column}={quoted_name} to use it, or --ignore-column {quoted_name} to skip it."
                    )
