"""The policy's `[systems.NAME]` tables."""

import json
import re
from datetime import timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, field_validator, model_validator

from secondsource.policy.holds import Hold
from secondsource.policy.oauth import OAuth
from secondsource.policy.section import (
    Duration,
    EnvironmentVariable,
    InvalidKeyError,
    Key,
    Kind,
    RateOrNone,
    Section,
    Text,
    Zone,
)

# The keys that apply to only one kind of system.
KEYS_BY_KIND = {
    "file": ("path", "select", "sheet", "encoding"),
    "sql": ("url_env", "table", "query", "allow_row_security"),
    "http": ("url", "headers_env", "oauth"),
    "python": ("callable", "options"),
}
REQUIRED_KEYS = {
    "file": ("path", "subject_column", "read_time"),
    "sql": ("url_env", "subject_column", "read_time"),
    "http": ("url", "read_time"),
    "python": (),
}
READ_TIME_FORMS = {
    "file": ("column", "filename", "modified"),
    "sql": ("column", "query", "live"),
    "http": ("column", "live"),
    "python": (),
}
_EXAMPLES = {
    "column": '{ column = "synced_at" }',
    "filename": '{ filename = "accounts-%Y-%m-%d.csv" }',
    "query": '{ query = "select at from heartbeat" }',
    "modified": '"modified"',
    "live": '"live"',
}


class ReadTime(Section):
    """Where a system's read time comes from. Exactly one key is set."""

    column: Text | None = Key(default=None, description="The column that holds each row's time.")
    filename: Text | None = Key(
        default=None, description="A `strptime` pattern that finds the time in the file's name."
    )
    query: Text | None = Key(
        default=None, description="A query that returns one time, such as that of a heartbeat row."
    )

    @model_validator(mode="after")
    def _validate_single_key(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 1:
            raise ValueError("give exactly one of column, filename and query")
        if self.filename and "%" not in self.filename:
            raise InvalidKeyError("filename", f"has no date in it. Write a pattern, such as {_EXAMPLES['filename']}")
        return self

    @property
    def form(self) -> str:
        """The name of the key that is set."""
        return next(iter(self.model_dump(exclude_none=True)))


def _validate_read_time(value: object) -> object:
    if isinstance(value, dict | ReadTime):
        return ReadTime.model_validate(value)
    if value not in (None, "live", "modified"):
        raise ValueError(f"must be one of {', '.join(_EXAMPLES.values())}")
    return value


_ReadTimeSetting = Annotated[
    ReadTime | Literal["live", "modified"] | None,
    PlainValidator(_validate_read_time),
    PlainSerializer(lambda value: value.model_dump(exclude_none=True) if isinstance(value, ReadTime) else value),
]


def _validate_filter_values(values: object) -> tuple[str | bool, ...]:
    items = values if isinstance(values, list | tuple) else [values]
    if not items or not all(isinstance(item, str | int) and "\0" not in str(item) for item in items):
        raise ValueError(
            'must be text, an integer, a boolean or a list of those, such as ["active", "trial"]. '
            "Put a dotted path in quotes"
        )
    return tuple(item if isinstance(item, bool) else str(item) for item in items)


_FilterValues = Annotated[tuple[str | bool, ...], BeforeValidator(_validate_filter_values)]


class System(Section):
    """A system of record: the second source."""

    kind: Literal["file", "sql", "http", "python"] = Key(description="Which checker reads it.")
    subject_type: Kind = Key(description='The type of subject that it knows: `"user"` for `user:42`.')
    subject_column: Text | None = Key(
        default=None, description="The column that holds the subject's id (`file`, `sql`), or its path (`http`)."
    )
    lookup_by: Text | None = Key(
        default=None, description="A field whose fact identifies the subject's row, in place of the subject's id."
    )
    scope_column: Text | None = Key(
        default=None, description="The column that holds the scope. Without it, answers are unscoped."
    )
    scopes: Literal["any"] | None = Key(
        default=None, description='`"any"` if its ids are globally unique, so that it answers for every scope.'
    )
    read_time: _ReadTimeSetting = Key(
        default=None, description='How to tell when its data was current, such as `{ column = "synced_at" }`.'
    )
    latest_by: Text | None = Key(
        default=None, description="A column. Of an id's rows, only those with its greatest value count."
    )
    where: dict[Text, _FilterValues] = Key(
        default={},
        description='Only rows that match count: `{ status = ["active", "trial"], deleted_at = "" }`. '
        '`""` is an empty cell.',
    )
    timezone: Zone | None = Key(default=None, description="The zone of read times that carry none.")
    date_order: Literal["dmy", "mdy"] | None = Key(
        default=None, description="How to read a read time such as `03/04/2027`."
    )
    max_read_age: Duration = Key(description='The age after which a read is stale, such as `"6h"`.')
    why: Text = Key(description="The reasoning behind `max_read_age`, in a sentence.")
    budget: RateOrNone = Key(description='How many keys may be read, such as `"4000/hour"`, or `"none"`.')
    timeout: Duration = Key(
        default=timedelta(seconds=60), description="How long one read may take before it is an outage."
    )
    hold: Hold = Key(default=Hold(), description="The thresholds of its control samples: see the table `hold`.")
    asset_key: Text | None = Key(
        default=None, description='The Dagster asset that produces its data, such as `"warehouse/accounts"`.'
    )
    path: Text | None = Key(
        default=None, description="`file`: a file, a directory or a glob, as a path or an fsspec URL."
    )
    select: Literal["latest", "all"] | None = Key(
        default=None,
        description="`file`: which matches of a glob are read: the last in natural order, or all as one export.",
    )
    sheet: Text | None = Key(default=None, description="`file`: the sheet of a workbook.")
    encoding: Text | None = Key(
        default=None, description='`file`: the encoding of a text file that is not UTF-8, such as `"cp1252"`.'
    )
    url_env: EnvironmentVariable | None = Key(
        default=None, description="`sql`: the variable that holds a SQLAlchemy URL."
    )
    table: Text | None = Key(default=None, description="`sql`: a table or view with one row per subject and scope.")
    query: Text | None = Key(default=None, description="`sql`: a query that gives such rows, in place of `table`.")
    allow_row_security: bool = Key(
        default=False, description="`sql`: read a table that row-level security filters, whose hidden rows are missing."
    )
    url: Text | None = Key(
        default=None, description="`http`: the address, with `{id}`, and `{scope}` if it answers by scope."
    )
    headers_env: EnvironmentVariable | None = Key(
        default=None, description="`http`: the variable that holds the request's headers, as a JSON object."
    )
    oauth: OAuth | None = Key(default=None, description="`http`: a table of OAuth 2 client credentials.")
    concurrency: int = Key(default=8, ge=1, le=256, description="`http`: how many requests may be in flight at once.")
    callable: Text | None = Key(
        default=None,
        description='`python`: `"package:name"` of a function that returns a checker. Required unless a Dagster '
        "resource is the checker.",
    )
    options: dict[str, Any] = Key(default={}, description="`python`: a table that is passed to the callable.")

    @field_validator("options")
    @classmethod
    def _validate_options(cls, options: dict[str, Any]) -> dict[str, Any]:
        try:
            serialized = json.dumps(options, allow_nan=False)
        except (TypeError, ValueError):
            raise ValueError("must contain only JSON values. Put dates and times in quotes") from None
        if "\\u0000" in serialized:
            raise ValueError("must not contain a NUL")
        return options

    @field_validator("asset_key")
    @classmethod
    def _validate_asset_key(cls, asset_key: str | None) -> str | None:
        if asset_key and not re.fullmatch(r"[\w.-]+(/[\w.-]+)*", asset_key, re.ASCII):
            raise ValueError('must be names of letters, digits, _, . and -, joined by slashes: "warehouse/accounts"')
        return asset_key

    @field_validator("encoding")
    @classmethod
    def _validate_encoding(cls, encoding: str | None) -> str | None:
        try:
            "a".encode(encoding or "utf-8")
        except (LookupError, UnicodeError):
            raise ValueError('is not an encoding that Python knows, such as "cp1252" or "utf-16"') from None
        return encoding

    @model_validator(mode="after")
    def _validate_kind_keys(self) -> Self:
        for kind, keys in KEYS_BY_KIND.items():
            for key in keys:
                if kind != self.kind and getattr(self, key):
                    allowed_keys = ", ".join(KEYS_BY_KIND[self.kind])
                    raise InvalidKeyError(
                        key, f'belongs to kind = "{kind}". Remove it: a {self.kind} system takes {allowed_keys}'
                    )
        for key in REQUIRED_KEYS[self.kind]:
            if getattr(self, key) is None:
                raise InvalidKeyError(key, f"is missing. {System.model_fields[key].description}")
        if self.kind == "python" and (self.latest_by or self.where):
            raise InvalidKeyError(
                "latest_by" if self.latest_by else "where",
                'does not apply to kind = "python", which returns no rows. Select them in the callable',
            )
        if self.kind == "sql" and bool(self.table) == bool(self.query):
            raise InvalidKeyError("table", "give either table or query, and not both")
        if self.url and not (re.match(r"(?i)https?://", self.url) and "{id}" in self.url):
            raise InvalidKeyError(
                "url", 'must be an address with {id} in it, such as "https://crm.example.org/accounts/{id}"'
            )
        if self.scopes and (self.scope_column or "{scope}" in (self.url or "")):
            raise InvalidKeyError(
                "scopes", "conflicts with scope_column and with {scope} in url. Remove one of the two"
            )
        if self.callable and not re.fullmatch(r"[\w.]+:[\w.]+", self.callable):
            raise InvalidKeyError("callable", 'write it as "package.module:name"')
        return self

    @model_validator(mode="after")
    def _validate_read_time_form(self) -> Self:
        form = self.read_time.form if isinstance(self.read_time, ReadTime) else self.read_time
        if form and form not in READ_TIME_FORMS[self.kind]:
            forms = " or ".join(_EXAMPLES[name] for name in READ_TIME_FORMS[self.kind])
            fix = f"Use {forms}" if forms else "Remove it: a python checker sets read_time on each Read"
            raise InvalidKeyError("read_time", f'does not fit kind = "{self.kind}". {fix}')
        return self
