"""Reads a claims file as the columns that intake takes."""

import json
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc

from secondsource.files.claim_columns import CLAIM_COLUMNS, PARENTS, ClaimColumns, ColumnOptions
from secondsource.files.columns import METADATA_COLUMNS, repeat_text
from secondsource.files.memory_exports import ExportedMemory, compute_digest
from secondsource.files.rows import FileSource, read_rows
from secondsource.rules.source_names import INVALID_PARENTS, join_source_kind, parse_parents

FREE_TEXT_ERROR = "the item has no field of the policy: import its text with `secondsource extract`"
# Marks a numeric cell until the row's field is known. Noncharacters are reserved for such internal use.
_NUMBER_MARK = "\ufdd0\ufdd1"


def read_claims(
    path: FileSource,
    *,
    owner: bool = False,
    chunk_rows: int = 100_000,
    encoding: str | None = None,
    sheet: str | None = None,
    column_options: ColumnOptions | None = None,
    number_formatter: Callable[[str, str], str] | None = None,
) -> Iterator[pa.Table]:
    """Yield tables of `line`, the parts of a claim (with `parents` as a list), `problem` and `unread`.

    Nothing is null. `field` and `claim_id` are trimmed. The rest is raw text, since the store normalizes names.
    `number_formatter(field, text)` formats a value with decimals that the file stores as a number. `owner` and
    `column_options` select the columns. The other parameters are those of `read_rows`.
    """
    columns = ClaimColumns(column_options or ColumnOptions(), owner=owner)
    file_names = columns.file_names
    read_names = list(dict.fromkeys([*columns.required_names, *file_names.values()]))
    for rows in read_rows(
        path,
        columns.required_names,
        read_names,
        list_columns=[file_names[PARENTS]] if PARENTS in file_names else [],
        number_formatters={file_names["value"]: _mark_number} if number_formatter else None,
        check_header=columns.check_header,
        chunk_rows=chunk_rows,
        encoding=encoding,
        sheet=sheet,
    ):
        # By index, because a mapped column may have the name of a metadata column.
        cells = dict.fromkeys(CLAIM_COLUMNS, repeat_text("", len(rows)))
        cells |= {name: rows.column(index).chunk(0) for index, name in enumerate(METADATA_COLUMNS)}
        for column, file_name in file_names.items():
            cells[column] = rows.column(len(METADATA_COLUMNS) + read_names.index(file_name)).chunk(0)
        if number_formatter:
            cells["value"] = _format_numbers(cells["field"], cells["value"], number_formatter)
        yield _build_claims(cells)


def convert_to_claims(memories: Iterator[ExportedMemory], import_source_id: str, chunk_rows: int) -> Iterator[pa.Table]:
    """Yield `memories` as tables of `read_claims`, with `chunk_rows` rows each. Free text is an unreadable row.

    Each claim's parents are its subject and `import_source_id`.
    """
    while chunk := list(islice(memories, chunk_rows)):
        columns = dict(zip(ExportedMemory._fields, zip(*chunk, strict=True), strict=True))
        cells = dict.fromkeys(CLAIM_COLUMNS, repeat_text("", len(chunk)))
        cells |= {name: pa.array(column) for name, column in columns.items()}
        cells["unread"] = cells["text"]
        cells["problem"] = pa.array([FREE_TEXT_ERROR if memory.text else memory.error for memory in chunk])
        cells[PARENTS] = pa.array([json.dumps([memory.subject, import_source_id]) for memory in chunk])
        cells["claim_id"] = pa.array([compute_digest(memory.field, memory.value) for memory in chunk])
        yield _build_claims(cells)


def _mark_number(text: str) -> str:
    return _NUMBER_MARK + text if "." in text else text


def _format_numbers(fields: pa.Array, values: pa.Array, number_formatter: Callable[[str, str], str]) -> pa.Array:
    is_marked = pc.starts_with(values, _NUMBER_MARK)
    if not pc.any(is_marked).as_py():
        return values
    pairs = zip(fields.filter(is_marked).to_pylist(), values.filter(is_marked).to_pylist(), strict=True)
    numbers = [number_formatter(field.strip(), text.removeprefix(_NUMBER_MARK)) for field, text in pairs]
    return pc.replace_with_mask(values, is_marked, pa.array(numbers, pa.string()))


def _build_claims(cells: Mapping[str, pa.Array]) -> pa.Table:
    parents, errors = _read_parents(cells[PARENTS], cells["problem"])
    return pa.table(
        {
            "line": cells["line"],
            "subject": cells["subject"],
            "field": pc.utf8_trim_whitespace(cells["field"]),
            "value": cells["value"],
            "scope": cells["scope"],
            "source_id": _read_sources(cells["source_kind"], cells["source_id"]),
            "parents": parents,
            "observed_at": cells["observed_at"],
            "claim_id": pc.utf8_trim_whitespace(cells["claim_id"]),
            "evidence": cells["evidence"],
            "valid_until": cells["valid_until"],
            "problem": errors,
            "unread": cells["unread"],
        }
    )


def _read_sources(source_kinds: pa.Array, source_ids: pa.Array) -> pa.Array:
    if not pc.max(pc.binary_length(source_kinds)).as_py():
        return source_ids
    return pa.array(map(join_source_kind, source_kinds.to_pylist(), source_ids.to_pylist()), pa.string())


def _read_parents(cells: pa.Array, errors: pa.Array) -> tuple[pa.Array, pa.Array]:
    """Return each of `cells` as a list, and `errors` with the invalid JSON lists added, which stay one item."""
    trimmed = pc.utf8_trim_whitespace(cells)
    is_filled = pc.not_equal(trimmed, "")
    offsets = pa.concat_arrays([pa.array([0], pa.int32()), pc.cumulative_sum(is_filled.cast(pa.int32()))])
    parents = pa.ListArray.from_arrays(offsets, cells.filter(is_filled))
    is_list = pc.starts_with(trimmed, "[")
    if not pc.any(is_list).as_py():
        return parents, errors
    distinct = cells.filter(is_list).dictionary_encode()
    parsed = pa.array(map(parse_parents, distinct.dictionary.to_pylist()), pa.list_(pa.string()))
    lists = parsed.take(pc.replace_with_mask(pa.nulls(len(cells), pa.int32()), is_list, distinct.indices))
    return pc.coalesce(lists, parents), pc.if_else(pc.and_(is_list, lists.is_null()), INVALID_PARENTS, errors)
