"""Reads another store's memories: what mem0's `get_all` returns, and the items or table of a LangGraph store."""

import gzip
import hashlib
import io
import json
import re
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from typing import IO, Any, NamedTuple
from urllib.parse import unquote

from secondsource.errors import UsageError
from secondsource.files.cells import JsonNumber, format_cell
from secondsource.files.columns import FileFormatError, RowParseError, fold_column_name
from secondsource.files.rows import GZIP_MAGIC, PARQUET_MAGIC, ZIP_MAGIC, FileSource, open_source, read_rows
from secondsource.files.text import PrefixedStream, RatioLimitedGzipFile, read_blocks
from secondsource.values.base import is_storable

# The namespaces of LangGraph's own guides, and that of `FactStore`.
DEFAULT_NAMESPACES = ("memories.{id}", "{id}.memories", "users", "users.{id}", "{type}.{id}", "{type}.{id}.memories")
LABEL_PATTERNS = {"*": "[^.]+"} | {f"{{{name}}}": f"(?P<{name}>[^.]+)" for name in ("id", "type", "scope")}
TEXT_KEYS = ("content", "data", "memory", "text")
SCOPE_KEYS = ("scope", "tenant", "tenantid")

_DECODER = json.JSONDecoder(parse_float=JsonNumber, parse_constant=lambda name: None)
_encode_json = json.JSONEncoder(sort_keys=True).encode
_VALUE_START = re.compile(r"\S")
_LINE_START = re.compile(r"^[{\[]", re.MULTILINE)


class MemoryFormat(StrEnum):
    """The values of `--format`."""

    CLAIMS = "claims"
    MEM0 = "mem0"
    LANGGRAPH = "langgraph"


class ExportedMemory(NamedTuple):
    """A `value` of a `field`, or else free `text`, or else the `error` of an unreadable item.

    Attributes:
        line: The number of its item in the file, or its line in a table.
        source_id: Identifies its item, and does not contain the subject.
    """

    line: int
    subject: str = ""
    scope: str = ""
    field: str = ""
    value: str = ""
    text: str = ""
    source_id: str = ""
    updated_at: str = ""
    error: str = ""


@dataclass(frozen=True)
class ExportLayout:
    """How a file of `format` names its subjects.

    Attributes:
        subject_type: The type of an id that has none.
        namespace: A pattern for LangGraph's namespaces, or None for DEFAULT_NAMESPACES.
    """

    format: MemoryFormat = MemoryFormat.CLAIMS
    subject_type: str = "user"
    namespace: str | None = None

    def __post_init__(self) -> None:
        if self.namespace is None:
            return
        if self.format is not MemoryFormat.LANGGRAPH:
            raise UsageError("--namespace needs --format langgraph.")
        placeholders = [label for label in self.namespace.split(".") if "{" in label]
        if len(LABEL_PATTERNS.keys() & placeholders) != len(placeholders):
            raise UsageError(
                "--namespace takes labels joined by periods: literals, *, and one {id}, {type} or {scope} each."
            )

    @property
    def import_source_id(self) -> str | None:
        """The parent that all imports of this format share, such as `import:mem0`. None for a claims file."""
        return None if self.format is MemoryFormat.CLAIMS else f"import:{self.format}"

    def parse_namespace(self, namespace: str, key: str) -> tuple[str, str]:
        """Return the subject and scope of the item `key` in the dotted `namespace`. With no {id}, `key` is the id."""
        for pattern in self._patterns:
            if match := pattern.fullmatch(namespace):
                parts = match.groupdict()
                subject_id = unquote(parts["id"]) if "id" in parts else key
                return self.format_subject(subject_id, parts.get("type")), parts.get("scope", "")
        raise RowParseError("the namespace matches no pattern: pass one, such as --namespace '{scope}.memories.{id}'")

    def format_subject(self, subject_id: str, subject_type: str | None = None) -> str:
        """Return the subject of `subject_id`. It is unchanged if it has the default type, and no type is given."""
        if subject_type is None and subject_id.startswith(f"{self.subject_type}:"):
            return subject_id
        return f"{subject_type or self.subject_type}:{subject_id}"

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [
            re.compile(r"\.".join(LABEL_PATTERNS.get(label) or re.escape(label) for label in pattern.split(".")))
            for pattern in ([self.namespace] if self.namespace else DEFAULT_NAMESPACES)
        ]


def read_memory_export(
    path: FileSource,
    layout: ExportLayout,
    field_names: Collection[str],
    number_formatter: Callable[[str, str], str] = lambda field, text: text,
    encoding: str | None = None,
) -> Iterator[ExportedMemory]:
    """Yield the memories of the file `path`, which has `layout`. Raise UsageError if it has items, and none is valid.

    An entry that is named in `field_names` is typed. `number_formatter` and `encoding` are as in `read_claims`.
    """
    with open_source(path) as (name, stream):
        first_error, has_valid_item = None, False
        for line, item in _read_items(name, stream, layout.format, encoding):
            try:
                if isinstance(item, RowParseError):
                    raise item
                if not isinstance(item, dict):
                    raise RowParseError("the item is not a JSON object")
                if layout.format is MemoryFormat.MEM0:
                    memories = [_parse_mem0_item(line, item, layout)]
                else:
                    memories = _parse_langgraph_item(line, item, layout, field_names, number_formatter)
                if not all(is_storable("".join(memory[1:])) for memory in memories):
                    raise RowParseError("the item contains a NUL or an unpaired surrogate")
                has_valid_item = True
            except RowParseError as error:
                memories, first_error = [ExportedMemory(line, error=str(error))], first_error or error
            yield from memories
        if first_error and not has_valid_item:
            raise FileFormatError(f"has no valid item for --format {layout.format}: {first_error}")


def _read_items(
    name: str, stream: IO[bytes], memory_format: MemoryFormat, encoding: str | None
) -> Iterator[tuple[int, Any]]:
    """Yield the number of each item, with the item or its RowParseError."""
    content = stream.read()
    if not content.startswith((PARQUET_MAGIC, ZIP_MAGIC)):
        source = PrefixedStream(b"", io.BytesIO(content))
        try:
            decompressed = RatioLimitedGzipFile(source) if content.startswith(GZIP_MAGIC) else source
            text = "".join(block.text for block in read_blocks(decompressed, encoding or "UTF-8"))
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise FileFormatError("is damaged or truncated, and cannot be read as gzip") from None
        if re.match(r"\s*[{\[]", text):
            yield from enumerate(_decode_items(text), 1)
            return
    if memory_format is MemoryFormat.MEM0:
        raise FileFormatError("is not JSON: save the result of mem0's get_all with json.dump")
    table_file = io.BytesIO(content)
    table_file.name = name
    for table in read_rows(table_file, ("prefix", "key", "value"), ("updated_at",), encoding=encoding):
        for row in table.to_pylist():
            yield row["line"], RowParseError(row["problem"]) if row["problem"] else row


def _decode_items(text: str) -> Iterator[Any]:
    """Yield the items of the JSON values in `text`. Each value is an item, a list of them, or a page of `results`."""
    index = 0
    while start := _VALUE_START.search(text, index):
        try:
            value, index = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            yield RowParseError("the JSON is invalid or truncated")
            index = next_line.start() if (next_line := _LINE_START.search(text, start.end())) else len(text)
            continue
        for page in value if isinstance(value, list) else [value]:
            items = page.get("results", page.get("items")) if isinstance(page, dict) else None
            yield from items if isinstance(items, list) else [page]


def compute_digest(*values: Any) -> str:
    """Return an id for the JSON `values`, so that a repeated import adds no draft."""
    return hashlib.sha256(_encode_json(values).encode()).hexdigest()[:32]


def _get_update_time(item: dict[str, Any]) -> str:
    return format_cell(item.get("updated_at") or item.get("created_at"))


def _parse_mem0_item(line: int, item: dict[str, Any], layout: ExportLayout) -> ExportedMemory:
    text, user_id, metadata = item.get("memory"), format_cell(item.get("user_id")).strip(), item.get("metadata")
    if not isinstance(text, str) or not text.strip():
        raise RowParseError("the item has no text in `memory`")
    if not user_id:
        raise RowParseError("the item has no user_id")
    entries = metadata.items() if isinstance(metadata, dict) else ()
    scope = next((format_cell(value) for key, value in entries if fold_column_name(key) in SCOPE_KEYS), "")
    source_id = f"mem0:{compute_digest(item.get('id'), user_id, text)}"
    subject = layout.format_subject(user_id)
    return ExportedMemory(line, subject, scope, text=text, source_id=source_id, updated_at=_get_update_time(item))


def _parse_langgraph_item(
    line: int,
    item: dict[str, Any],
    layout: ExportLayout,
    field_names: Collection[str],
    number_formatter: Callable[[str, str], str],
) -> list[ExportedMemory]:
    namespace, key, document = item.get("namespace", item.get("prefix")), item.get("key"), item.get("value")
    if not isinstance(namespace, list | str) or key is None or document is None:
        raise RowParseError("the item needs a namespace or prefix, a key and a value")
    namespace = namespace if isinstance(namespace, str) else ".".join(map(format_cell, namespace))
    subject, scope = layout.parse_namespace(namespace, key := format_cell(key))
    try:
        document = _DECODER.decode(document) if isinstance(document, str) else document
        source_id = f"langgraph:{compute_digest(namespace, key, document)}"
        if isinstance(document, dict) and document.keys() == {"kind", "content"}:  # LangMem's envelope
            document = document["content"]
        text = _format_text(document)
    except (ValueError, RecursionError):
        raise RowParseError("the item's value is not valid JSON") from None
    if not text.strip():
        raise RowParseError("the item is empty")
    entries = document if isinstance(document, dict) else {"value": document}
    if key in field_names and ("value" in entries or len(entries) == 1):
        entries = {key: entries.get("value", next(iter(entries.values())))}
    build_memory = partial(ExportedMemory, line, subject, scope, source_id=source_id, updated_at=_get_update_time(item))
    # Only the top level is typed, since a nested object may describe someone else.
    typed_memories = [
        build_memory(name, number_formatter(name, cell) if isinstance(value, JsonNumber) else cell)
        for name, entry in entries.items()
        if name in field_names
        for value in (entry if isinstance(entry, list) else [entry])
        if not isinstance(value, dict | list) and (cell := format_cell(value))
    ]
    return typed_memories or [build_memory(text=text)]


def _format_text(value: Any) -> str:
    """Return the JSON `value` as plain text, which a model can quote without escapes."""
    if isinstance(value, list):
        return ", ".join(map(_format_text, value))
    if isinstance(value, dict):
        texts = {name: text for name, entry in value.items() if (text := _format_text(entry))}
        return "\n".join(text if name in TEXT_KEYS else f"{name}: {text}" for name, text in texts.items())
    return format_cell(value)
