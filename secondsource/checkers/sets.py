"""Splits a system's cells into the members of a set: a JSON list, a PostgreSQL array, or text with a `separator`."""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.files.cells import JsonNumber, format_cell
from secondsource.policy import Field
from secondsource.values.base import is_storable

MAX_SUMMARY_LENGTH = 500
INVALID_LIST_ERROR = "the cell is not a whole JSON list or PostgreSQL array of single values"

_decode_json = json.JSONDecoder(parse_int=str, parse_float=JsonNumber, parse_constant=lambda _: None).decode
# Text that starts like this is not taken for a single member.
_LIST_START = re.compile(r"""\[\s*["'\[{]|\{\s*["'{]""")
_ARRAY_ITEM = r'"(?:[^"\\]|\\.)*+"|[^"{},\\]++'
_ARRAY = re.compile(rf"(?:\[-?\d+:-?\d+\]=)?\{{((?:{_ARRAY_ITEM})(?:,(?:{_ARRAY_ITEM}))*+)?\}}", re.DOTALL)
_FRACTION = re.compile(r"-?\d+\.\d+")


class Sets(NamedTuple):
    """The sets of some keys.

    Attributes:
        members: A row for each member: `key`, the raw text `read_value`, and the `read_time` of the system's row.
        summaries: For each key, its set as abbreviated text, or null if it has no cell with a value.
        errors: For each key, why its set is invalid, or null.
    """

    members: pd.DataFrame
    summaries: pa.Array
    errors: pa.Array


def format_list(items: Iterable[Any], field: Field) -> str:
    """Return the typed `items` of a set of `field` as a cell that `build_sets` reads."""
    return json.dumps([_format_item(item, field) for item in items], ensure_ascii=False, default=format_cell)


def build_sets(
    key_fields: pa.Array, key_indices: np.ndarray, cells: pa.Array, times: pa.Array, fields: Mapping[str, Field]
) -> Sets:
    """Collect the set of each key from all its cells.

    Args:
        key_fields: Each key's field name. A key whose field is no set gets no members.
        key_indices: The key of each of `cells`.
        cells: The raw text. An empty string is no value.
        times: The read time of each of `cells`.
        fields: The system's fields, by name.
    """
    key_count, tables = len(key_fields), []
    has_set, errors = np.zeros(key_count, bool), pa.nulls(key_count, pa.string())
    cell_fields = key_fields.take(key_indices)
    for name, field in fields.items():
        if not field.is_set:
            continue
        is_selected = pc.and_(pc.equal(cell_fields, name), pc.not_equal(cells, "")).fill_null(False)
        keys, lists = pa.array(key_indices).filter(is_selected), _split_cells(cells.filter(is_selected), field)
        parents = pc.list_parent_indices(lists)
        columns = {"key": keys.take(parents), "read_value": lists.flatten()}
        tables.append(pa.table(columns | {"read_time": times.filter(is_selected).take(parents)}))

        has_set[keys.to_numpy()] = True
        distinct = tables[-1].group_by(["key", "read_value"], use_threads=False).aggregate([])
        is_oversized = np.bincount(distinct["key"].to_numpy(), minlength=key_count) > field.max_members
        message = f"the system's set has more than max_members ({field.max_members:,}) members"
        errors = pc.if_else(is_oversized, message, errors)
        errors = pc.if_else(pc.is_in(pa.arange(0, key_count), keys.filter(lists.is_null())), INVALID_LIST_ERROR, errors)
    members = pa.concat_tables(tables)
    return Sets(members.to_pandas(use_threads=False), _summarize_sets(members, has_set), errors)


def _summarize_sets(members: pa.Table, has_set: np.ndarray) -> pa.Array:
    members = members.select(["key", "read_value"]).sort_by([("key", "ascending"), ("read_value", "ascending")])
    offsets = np.searchsorted(members["key"].to_numpy(), np.arange(len(has_set) + 1))
    texts = pc.binary_join(pa.ListArray.from_arrays(offsets, members["read_value"].combine_chunks()), ", ")
    endings = pc.if_else(pc.greater(pc.utf8_length(texts), MAX_SUMMARY_LENGTH), "…]", "]")
    summaries = pc.binary_join_element_wise("[", pc.utf8_slice_codeunits(texts, 0, MAX_SUMMARY_LENGTH), endings, "")
    return pc.if_else(has_set, summaries, None)


def _split_cells(cells: pa.Array, field: Field) -> pa.ListArray:
    """Return the members of each of `cells`, or null for a cell that is invalid."""
    distinct = pc.dictionary_encode(cells)
    lists = [split_cell(cell, field) for cell in distinct.dictionary.to_pylist()]
    return pa.array(lists, pa.list_(pa.string())).take(distinct.indices)


def split_cell(cell: str, field: Field) -> list[str] | None:
    """Return the members in `cell` of the set `field`, or None if it is invalid."""
    items = _parse_items(cell, field)
    if items is None or not all(isinstance(item, str) and is_storable(item) for item in items):
        return None
    return [item.strip() for item in items if not field.value_type.is_null(item)]


def _parse_items(cell: str, field: Field) -> list[Any] | None:
    if (text := cell.strip()).startswith(("[", "{")):
        if array := _ARRAY.fullmatch(text):
            return [_parse_array_item(item, field) for item in re.findall(_ARRAY_ITEM, array[1] or "", re.DOTALL)]
        try:
            items = _decode_json(text)
        except (ValueError, RecursionError):
            if _LIST_START.match(text) or not re.search(r"[\]}]", text):
                return None
        else:
            return [_format_item(item, field) for item in items] if isinstance(items, list) else None
    return cell.split(field.separator) if field.separator else [text]


def _parse_array_item(item: str, field: Field) -> str:
    if item.startswith('"'):
        return re.sub(r"\\(.)", r"\1", item[1:-1], flags=re.DOTALL)
    if _FRACTION.fullmatch(item):
        return field.value_type.format_as_input(item)
    return "" if item.strip().upper() == "NULL" else item


def _format_item(item: Any, field: Field) -> Any:
    """Return a single value as raw text of `field`, and a container unchanged."""
    if isinstance(item, list | tuple | set | frozenset | dict):
        return item if isinstance(item, dict) else list(item)
    text = format_cell(item)
    return field.value_type.format_as_input(text) if text and isinstance(item, JsonNumber | float | Decimal) else text
