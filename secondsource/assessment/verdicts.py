"""Reads the systems of record for exported memories, and evaluates each by the rules of the route `check`."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from secondsource.checkers import open_checker
from secondsource.checkers.pool import build_outage_read, read_without_store
from secondsource.files.memory_exports import ExportedMemory
from secondsource.policy import Policy
from secondsource.progress import OnProgress
from secondsource.rules.check import get_check_reason
from secondsource.rules.check_keys import assess_members
from secondsource.rules.check_outcomes import Attempt
from secondsource.rules.field_values import build_field_values
from secondsource.rules.lookups import get_row_key
from secondsource.rules.reads import CheckContext, Evidence, Fetch, Read, assess_read, build_context
from secondsource.rules.reasons import Reason
from secondsource.rules.records import EMPTY_STATE, Claim, Key

Verdict = Literal["confirmed", "contradicted", "unknown", "skipped"]

UNKNOWN_CAUSES = {
    Reason.DROP_NO_READ: "the system has no value for the subject",
    Reason.DROP_SCOPE_MISMATCH: "the system knows the subject only in another scope",
    Reason.DROP_STALE: "the system's data is older than max_read_age",
    Reason.NEEDS_REVIEW_AMBIGUOUS: "the value is close to the system's, and not the same",
}
OVER_BUDGET_READ = build_outage_read("it was not read within the system's budget")


class Finding(NamedTuple):
    """The `verdict` on `memory`. `cause` says why it is unknown or skipped, and quotes no subject or value."""

    memory: ExportedMemory
    verdict: Verdict
    cause: str = ""
    system_value: str | None = None
    read_time: datetime | None = None


class MemoryChecker:
    """Checks memories against the systems of `policy`, whose paths start at `home`.

    `lookup_memories` stand in for the facts of the `authoritative` fields that a `lookup_by` names.
    """

    def __init__(
        self, policy: Policy, home: Path, lookup_memories: Iterable[ExportedMemory], on_progress: OnProgress
    ) -> None:
        self._policy, self._home, self._on_progress, self._now = policy, home, on_progress, datetime.now(UTC)
        self._values = build_field_values(policy, self._now)
        self._contexts = {
            name: build_context(policy, name, Fetch(self._now), self._now)
            for name, field in policy.fields.items()
            if field.system
        }
        self._reads: dict[Key, Read] = {}
        self._read_counts = Counter[str]()
        self._lookup_values = defaultdict(set)
        for memory in lookup_memories:
            self._lookup_values[_get_key(memory)].add(self._values[memory.field].parse_claim(memory.value))

    def check_memories(self, memories: Iterable[ExportedMemory]) -> Iterator[Finding]:
        """Yield a finding for each of `memories`, whose names are normalized and whose fields are checked."""
        memories_by_key = defaultdict(list)
        for memory in memories:
            if cause := self._get_screening_cause(memory):
                yield Finding(memory, "unknown", cause)
            else:
                memories_by_key[_get_key(memory)].append(memory)
        self._read_keys(memories_by_key)
        for key, key_memories in memories_by_key.items():
            context = self._contexts[key.field]
            claims = [Claim(key, memory.value, memory.source_id, self._now) for memory in key_memories]
            assessed = assess_members(context, key, EMPTY_STATE, self._reads[key], list(map(Attempt, claims)))
            evidences = {item.claim.value: evidence for evidence, attempts in assessed.values() for item in attempts}
            for memory, claim in zip(key_memories, claims, strict=True):
                yield _build_finding(context, evidences[claim.value], claim, memory)

    def _get_screening_cause(self, memory: ExportedMemory) -> str | None:
        subject_type = self._policy.systems[self._contexts[memory.field].system].subject_type
        if not memory.subject.startswith(f"{subject_type}:"):
            return f"the subject is not of the system's subject_type, as {subject_type}:42 is"
        if self._policy.sources.require_scope and not memory.scope:
            return "the memory has no scope, which require_scope needs"
        if not (values := self._values[memory.field]).parse_claim(memory.value):
            return values.get_parse_error(memory.value) or "the value is not one that the field allows"
        return None

    def _read_keys(self, keys: Iterable[Key]) -> None:
        """Add each of `keys` to `_reads`."""
        keys_by_system = defaultdict(list)
        for key in keys:
            keys_by_system[self._contexts[key.field].system].append(key)
        for name, system_keys in keys_by_system.items():
            system, system_keys = self._policy.systems[name], [key for key in system_keys if key not in self._reads]
            lookup_ids = self._get_lookup_ids(system.lookup_by, system_keys) if system.lookup_by else {}
            row_keys = {key: get_row_key(system, key, lookup_ids.get(key)) for key in system_keys}
            reads = self._read_rows(name, [key for key in dict.fromkeys(row_keys.values()) if key.subject])
            no_id_read = Read(None, None, f"the subject has no single value of {system.lookup_by}, for lookup_by")
            for key, row_key in row_keys.items():
                self._reads[key] = reads.get(row_key, OVER_BUDGET_READ) if row_key.subject else no_id_read

    def _get_lookup_ids(self, lookup_field: str, keys: Collection[Key]) -> Mapping[Key, str]:
        """Return the value of `lookup_field` for each of `keys`, or "". That of a checked field is its system's."""
        lookup_keys = {key: Key(key.subject, lookup_field, key.scope) for key in keys}
        if context := self._contexts.get(lookup_field):
            self._read_keys(lookup_keys.values())
            for lookup_key in lookup_keys.values():
                evidence = assess_read(context, lookup_key, EMPTY_STATE, self._reads[lookup_key])
                self._lookup_values[lookup_key] = {evidence.observed if evidence.is_usable else None}
        candidates = {key: list(self._lookup_values[lookup_key]) for key, lookup_key in lookup_keys.items()}
        return {key: (len(values) == 1 and values[0]) or "" for key, values in candidates.items()}

    def _read_rows(self, name: str, keys: list[Key]) -> dict[Key, Read]:
        """Read `keys` from the system `name`. If they exceed one period's budget, read a random sample of them."""
        system, reads = self._policy.systems[name], dict[Key, Read]()
        if system.budget and system.kind != "file":
            keys = random.Random(0).sample(keys, min(len(keys), system.budget.count - self._read_counts[name]))
        self._read_counts[name] += len(keys)
        with closing(open_checker(name, self._policy, self._home)) as checker:
            for start in range(0, len(keys), checker.chunk_size):
                self._on_progress(f"Reading {name}", start, len(keys))
                answer = read_without_store(checker, keys[start : start + checker.chunk_size])
                reads |= answer.reads
                if outage := answer.outages.get(None):
                    return dict.fromkeys(keys, build_outage_read(outage)) | reads
        return reads


def _get_key(memory: ExportedMemory) -> Key:
    return Key(memory.subject, memory.field, memory.scope)


def _build_finding(context: CheckContext, evidence: Evidence, claim: Claim, memory: ExportedMemory) -> Finding:
    reason, read = get_check_reason(context, evidence, claim), evidence.read
    cause = evidence.error or UNKNOWN_CAUSES.get(reason, "")
    # With no facts or tombstones, any other reason is a match: a promotion, or the review of a high-impact value.
    verdict: Verdict = "unknown" if cause else "contradicted" if reason is Reason.DROP_CONTRADICTED else "confirmed"
    return Finding(memory, verdict, cause, read.value, read.read_time)
