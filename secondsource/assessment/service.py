"""Loads a file of memories, samples it, and checks it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from secondsource.assessment.verdicts import Finding, MemoryChecker
from secondsource.audit.raw_names import normalize_name, normalize_scope
from secondsource.files import read_claims
from secondsource.files.claim_columns import ColumnOptions
from secondsource.files.memory_exports import ExportedMemory, ExportLayout, MemoryFormat, read_memory_export
from secondsource.home import Home
from secondsource.monitoring.doctor import normalize_subject_types
from secondsource.policy import Policy
from secondsource.progress import OnProgress


@dataclass(frozen=True)
class MemoryFile:
    """A file of memories. `scope` is that of those which have none. The other attributes are as in `read_claims`."""

    path: str
    layout: ExportLayout
    scope: str = ""
    encoding: str | None = None
    sheet: str | None = None
    column_options: ColumnOptions | None = None


def assess_memories(
    home: Home, policy: Policy, file: MemoryFile, sample_size: int | None, on_progress: OnProgress
) -> list[Finding]:
    """Return the findings on `file` under `policy`, or on `sample_size` of its memories, in the file's order."""
    policy = normalize_subject_types(policy)
    lookup_fields = {system.lookup_by for system in policy.systems.values()}
    findings, memories, lookup_memories = [], [], []
    on_progress("Reading memories", 0, None)
    for memory in _read_memories(file, policy):
        if memory.field in lookup_fields:
            lookup_memories.append(memory)
        if cause := _get_skip_cause(memory, policy):
            findings.append(Finding(memory, "skipped", cause))
        else:
            memories.append(memory)
    if sample_size and sample_size < len(memories):
        memories = random.Random(0).sample(memories, sample_size)
    if free_texts := [memory for memory in memories if memory.text]:
        from secondsource.assessment.free_text import extract_typed_memories  # It needs the extra `extraction`.

        extracted = list(extract_typed_memories(free_texts, policy, home.path, on_progress))
        findings += [Finding(memory, "skipped", memory.error) for memory in extracted if memory.error]
        memories = [memory for memory in memories + extracted if memory.field]
    findings += MemoryChecker(policy, home.path, lookup_memories, on_progress).check_memories(memories)
    return sorted(findings, key=lambda finding: finding.memory.line)


def _get_skip_cause(memory: ExportedMemory, policy: Policy) -> str | None:
    if memory.error:
        return memory.error
    if memory.text:
        has_extractor = policy.extraction.model or policy.extraction.callable
        return None if has_extractor else "free text needs an extractor: set [extraction] in the policy"
    if memory.field not in policy.fields:
        return "the field is not in the policy"
    return None if policy.fields[memory.field].system else f"no system checks the field {memory.field}"


def _read_memories(file: MemoryFile, policy: Policy) -> Iterator[ExportedMemory]:
    """Yield the memories of `file`, with their subjects and scopes normalized."""

    def format_number(field: str, text: str) -> str:
        return policy.fields[field].value_type.format_as_input(text) if field in policy.fields else text

    if file.layout.format is not MemoryFormat.CLAIMS:
        for memory in read_memory_export(file.path, file.layout, policy.fields, format_number, file.encoding):
            subject, scope = normalize_name(memory.subject), normalize_scope(memory.scope or file.scope)
            yield memory._replace(subject=subject, scope=scope)
        return
    for table in read_claims(
        file.path,
        owner=True,  # An owner's file has the same columns: those of a claim, without its source.
        encoding=file.encoding,
        sheet=file.sheet,
        column_options=file.column_options,
        number_formatter=format_number,
    ):
        columns = (table[name].to_pylist() for name in ("line", "subject", "scope", "field", "value", "problem"))
        for line, subject, scope, field, value, error in zip(*columns, strict=True):
            subject, scope = normalize_name(subject), normalize_scope(scope or file.scope)
            yield ExportedMemory(line, subject, scope, field, value, error=error)
