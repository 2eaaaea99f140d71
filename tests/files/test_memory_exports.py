import gzip
import io
import json

import pytest

from secondsource.errors import UsageError
from secondsource.files.memory_exports import ExportLayout, MemoryFormat, read_memory_export

MEM0_ITEM = {
    "id": "892db2ae-06d9-49e5-8b3e-585ef9b85b8e",
    "memory": "Lives in Tromsø",
    "hash": "3c6e0b8a9c15224a8228b9a98ca1531d",
    "metadata": {"tenant_id": "acme"},
    "created_at": "2026-07-26T10:29:36.630547-07:00",
    "updated_at": None,
    "user_id": "42",
}


def read_export(content, memory_format="langgraph", **layout):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    layout = ExportLayout(MemoryFormat(memory_format), **layout)
    return list(read_memory_export(io.BytesIO(content), layout, {"plan", "seats"}))


def make_item(namespace=("user", "42"), key="plan", value=None):
    return {"namespace": namespace, "key": key, "value": value or {"value": "pro"}}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"results": [MEM0_ITEM] * 2}, indent=2, ensure_ascii=False).encode("utf-8-sig"),
        gzip.compress(json.dumps([MEM0_ITEM] * 2).encode(), mtime=0),
        json.dumps([{"count": 2, "next": None, "results": [MEM0_ITEM]}] * 2).encode(),
        (json.dumps({"results": [MEM0_ITEM]}) + "\r\n").encode() * 2,
        (json.dumps(MEM0_ITEM) + "\n\n").encode() * 2,
    ],
    ids=["result", "compressed list", "list of pages", "lines of results", "lines of items"],
)
def test_mem0_containers(content):
    memories = [(item.line, item.subject, item.scope, item.text) for item in read_export(content, "mem0")]
    assert memories == [(line, "user:42", "acme", "Lives in Tromsø") for line in (1, 2)]


@pytest.mark.parametrize(
    ("namespace", "layout", "expected"),
    [
        (["org", "a%2Eb"], {}, ("org:a.b", "")),
        (["memories", "user:42"], {}, ("user:42", "")),
        (["42", "memories"], {"subject_type": "customer"}, ("customer:42", "")),
        (["users"], {}, ("user:plan", "")),
        ("acme.chat.notes.42", {"namespace": "{scope}.*.*.{id}"}, ("user:42", "acme")),
    ],
)
def test_namespace_gives_subject_and_scope(namespace, layout, expected):
    (memory,) = read_export([make_item(namespace)], **layout)
    assert (memory.subject, memory.scope) == expected


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("plan", {"value": ["a", "b"], "basis": "checked"}, [("plan", "a", ""), ("plan", "b", "")]),
        ("seats", {"count": 3}, [("seats", "3", "")]),
        ("profile", {"plan": "pro", "seats": None, "mood": "calm"}, [("plan", "pro", "")]),
        ("9f3", {"kind": "Profile", "content": {"seats": 2.50}}, [("seats", "2.5", "")]),
        ("9f3", {"kind": "Memory", "content": {"content": "Likes tea"}}, [("", "", "Likes tea")]),
        ("9f3", {"sister": {"plan": "free"}}, [("", "", "sister: plan: free")]),
    ],
)
def test_item_is_typed_or_free_text(key, value, expected):
    assert [(item.field, item.value, item.text) for item in read_export([make_item(key=key, value=value)])] == expected


def test_invalid_item_costs_no_other():
    items = [make_item(["a", "b", "c"]), {"key": "plan"}, 7, make_item(value={"value": "a\0"}), make_item()]
    content = "\n".join(['{"namespace": ["user"', *map(json.dumps, items)]).encode()
    errors = [memory.error for memory in read_export(content)]
    expected_errors = ["invalid or truncated", "--namespace", "needs a namespace", "not a JSON object", "NUL"]
    assert all(part in error for part, error in zip(expected_errors, errors[:-1], strict=True)) and not errors[-1]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (json.dumps([MEM0_ITEM] * 2, indent=1).encode()[:-9], {"memory_format": "mem0"}, "invalid or truncated"),
        ([MEM0_ITEM | {"user_id": None}], {"memory_format": "mem0"}, "no user_id"),
        (b"subject,field\n", {"memory_format": "mem0"}, "is not JSON"),
        ([MEM0_ITEM], {}, "no valid item for --format langgraph"),
        (b"subject,field\n", {}, "its header needs prefix, key, value"),
        ([make_item()], {"namespace": "{tenant}.{id}"}, "--namespace takes"),
    ],
)
def test_unreadable_export_names_the_cause(content, options, message):
    with pytest.raises(UsageError, match=message):
        read_export(content, **options)
