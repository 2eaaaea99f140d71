"""A LangGraph store in which `put` and `delete` make drafts, and every read sees only facts.

The namespace `("user", "42")` is the subject `user:42`, the key is a field, and an item is `{"value": ...}`.
An item that is put may also have `evidence` and `valid_until`. One that is read has `basis`, which `put` ignores.
The value and the basis of a set are lists, and putting a list claims each of its members.
"""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from urllib.parse import unquote

from langgraph.prebuilt.tool_node import ToolInvocationError
from langgraph.store.base import (
    BaseStore,
    GetOp,
    InvalidNamespaceError,
    Item,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
)

from secondsource.client.binding import Binding
from secondsource.client.bound_client import BindingProvider, BoundClient, Statement, convert_to_json
from secondsource.client.memory import Memory
from secondsource.client.records import Fact, Value
from secondsource.client.settling import parse_timeout
from secondsource.client.writer import Writer
from secondsource.errors import Refused, UsageError


class _ToolArgumentError(ToolInvocationError):
    """A default `ToolNode` returns a `ToolInvocationError` to the model, and ends the run on any other exception."""

    def __init__(self, message: str) -> None:
        Exception.__init__(self, message)
        self.message = message


class _RefusedError(_ToolArgumentError, Refused):
    pass


class _FilterError(_ToolArgumentError, UsageError):
    pass


class _NamespaceError(_ToolArgumentError, InvalidNamespaceError):
    pass


class FactStore(BaseStore):
    """A LangGraph store over facts and drafts.

    Args:
        writer: Records each `put` as a claim, and each `delete` as a retraction of the key's current facts.
        memory: Reads the facts.
        binding: A fixed binding, or a function that is called for each operation, inside the graph's run.
        settle_timeout: How many seconds a write waits for a worker's pass, so that the next read can see its fact.
    """

    def __init__(
        self, writer: Writer, memory: Memory, binding: BindingProvider, *, settle_timeout: float | timedelta = 0
    ) -> None:
        if not (isinstance(binding, Binding) or callable(binding)):
            raise UsageError("binding must be a Binding, or a function that returns one.")
        self._writer, self._memory, self._binding = writer, memory, binding
        self._settle_timeout = parse_timeout("settle_timeout", settle_timeout)

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """Run `ops`, the reads first. Raise Refused if the binding or the store refuses one."""
        with self._open_client() as client:
            return _run_operations(list(ops), client)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        """`batch`, on a worker thread."""
        return await asyncio.to_thread(self.batch, ops)

    def is_fact(self, namespace: tuple[str, ...], key: str, value: Value) -> bool:
        """Return whether `value`, as it would be given to `put`, is a fact of the field `key` in `namespace`."""
        with self._open_client() as client:
            return client.is_fact(_parse_namespace(namespace), key, value)

    @contextmanager
    def _open_client(self) -> Iterator[BoundClient]:
        try:
            yield BoundClient(self._writer, self._memory, self._binding, self._settle_timeout)
        except Refused as error:
            raise _RefusedError(str(error)) from None


def namespace_of(subject: str) -> tuple[str, ...]:
    """Return the namespace of `subject`. LangGraph allows no period in one, so `.` and `%` are percent-encoded."""
    return tuple(subject.replace("%", "%25").replace(".", "%2E").split(":", 1))


def _run_operations(operations: list[Op], client: BoundClient) -> list[Result]:
    statements, deleted_keys = _parse_writes(client, [op for op in operations if isinstance(op, PutOp)])
    read_subjects = [_parse_namespace(op.namespace) for op in operations if isinstance(op, GetOp)]
    facts = client.recall_subjects([*read_subjects, *(subject for subject, _ in deleted_keys)])
    results: list[Result] = []
    for op in operations:
        if isinstance(op, GetOp):
            fact = facts[_parse_namespace(op.namespace)].get(op.key)
            results.append(Item(**_build_item(op.namespace, op.key, fact)) if fact else None)
        elif isinstance(op, SearchOp):
            results.append(_search_items(client, op))
        elif isinstance(op, ListNamespacesOp):
            results.append(_list_namespaces(client, op))
        else:
            results.append(None)

    deleted = {(subject, field): facts[subject][field] for subject, field in deleted_keys if field in facts[subject]}
    receipts = client.retract_facts(deleted) + client.record_claims(statements)
    # `put` and `delete` return nothing, so an exception is the only way to report a refusal.
    if reasons := [receipt.reason for receipt in receipts if not receipt]:
        raise Refused(f"{len(reasons)} of {len(receipts)} claims refused: {reasons[0]}")
    return results


def _parse_writes(client: BoundClient, writes: list[PutOp]) -> tuple[list[Statement], list[tuple[str, str]]]:
    """Return the statements that `writes` put, and the keys that they delete. A delete cancels earlier puts."""
    keys = [(_parse_namespace(op.namespace), op.key) for op in writes]
    last_delete_indexes = {keys[index]: index for index, op in enumerate(writes) if op.value is None}
    puts = [op for index, op in enumerate(writes) if index > last_delete_indexes.get(keys[index], -1)]
    return [statement for op in puts for statement in _parse_put(client, op)], list(last_delete_indexes)


def _parse_namespace(namespace: Sequence[str]) -> str:
    if len(namespace) != 2 or ":" in unquote(namespace[0]):
        raise _NamespaceError('A namespace is a subject\'s type and id, such as ("user", "42").')
    return unquote(":".join(namespace))


def _parse_put(client: BoundClient, op: PutOp) -> list[Statement]:
    if not isinstance(op.value, dict) or op.value.keys() - {"evidence", "valid_until", "basis"} != {"value"}:
        raise Refused(
            'An item is {"value": ...}, with an optional "evidence" and "valid_until", and nothing else: '
            "the application fixes the source and the scope."
        )
    subject, value = _parse_namespace(op.namespace), op.value["value"]
    is_set = isinstance(value, list | tuple) and op.key in client.fields and client.fields[op.key].cardinality == "many"
    evidence, valid_until = op.value.get("evidence"), op.value.get("valid_until")
    return [Statement(subject, op.key, member, evidence, valid_until) for member in (value if is_set else [value])]


def _build_item(namespace: tuple[str, ...], field: str, entry: Fact | tuple[Fact, ...]) -> dict[str, Any]:
    facts = entry if isinstance(entry, tuple) else (entry,)
    columns: dict[str, list[Any]] = {
        "value": list(map(convert_to_json, facts)),
        "basis": [fact.basis for fact in facts],
    }
    return {
        "namespace": namespace,
        "key": field,
        "value": columns if isinstance(entry, tuple) else {name: column[0] for name, column in columns.items()},
        "created_at": min(fact.accepted_at for fact in facts),
        "updated_at": min(fact.verified_at for fact in facts),  # every member has been verified since
    }


def _search_items(client: BoundClient, op: SearchOp) -> list[SearchItem]:
    """There is no vector index, so `query` is ignored, as in LangGraph's own stores without one."""
    conditions = op.filter or {}
    if not isinstance(conditions, dict) or not all(
        name == "value" and isinstance(value, str | int | float) for name, value in conditions.items()
    ):
        raise _FilterError('The only filter is {"value": ...}, with a canonical string, a boolean or a number.')
    if (subject_parts := _resolve_labels(list(enumerate(op.namespace_prefix)))) is None:
        return []
    rows = client.search_facts(*subject_parts, conditions.get("value"), op.limit, op.offset)
    return [SearchItem(**_build_item(namespace_of(subject), field, fact)) for subject, field, fact in rows]


def _list_namespaces(client: BoundClient, op: ListNamespacesOp) -> list[tuple[str, ...]]:
    labels = [label for condition in op.match_conditions or () for label in _get_required_labels(condition)]
    if (subject_parts := _resolve_labels(labels)) is None:
        return []
    names = client.list_subjects(*subject_parts, op.limit, op.offset, types_only=op.max_depth == 1)
    return [namespace_of(name) for name in names]


def _get_required_labels(condition: MatchCondition) -> list[tuple[int, str]]:
    start = 0 if condition.match_type == "prefix" else 2 - len(condition.path)
    return [(index, label) for index, label in enumerate(condition.path, start) if label != "*" or index not in (0, 1)]


def _resolve_labels(labels: list[tuple[int, str]]) -> tuple[str | None, str | None] | None:
    """Return the subject type and id that the (index, label) pairs require, or None if no namespace can match."""
    by_index = {index: unquote(label) for index, label in labels}
    if len(by_index) != len(set(labels)) or not by_index.keys() <= {0, 1} or ":" in by_index.get(0, ""):
        return None
    return by_index.get(0), by_index.get(1)
