"""Reads and writes within a `Binding`. Every adapter uses it, so they enforce the same rules."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from secondsource.client.binding import Binding
from secondsource.client.memory import Memory, build_facts, can_be_stored
from secondsource.client.pools import Exchange
from secondsource.client.records import Claim, Fact, Facts, FieldInfo, Receipt, Value
from secondsource.client.writer import Writer
from secondsource.errors import Refused, UsageError
from secondsource.store.repositories import recall

BindingProvider: TypeAlias = Binding | Callable[[], Binding]
JsonScalar: TypeAlias = str | bool | int | float

NUMBER_TYPES = ("integer", "decimal")
SUBJECT_REFUSAL = "The application does not allow this subject."


class Statement(NamedTuple):
    """The parts of a `Claim` that the binding does not fix."""

    subject: str
    field: str
    value: Value
    evidence: str | None = None
    valid_until: str | None = None
    observed_at: str | None = None
    claim_id: str | None = None


class BoundClient:
    """One operation of an adapter. Create one for each operation, since it caches the binding and the fields.

    Args:
        writer: Records the claims, and lists the fields.
        memory: Reads the facts.
        binding: A fixed binding, or a function that returns the binding of the current operation.
        settle_timeout: How many seconds a write waits for a worker's pass.
    """

    def __init__(self, writer: Writer, memory: Memory, binding: BindingProvider, settle_timeout: float = 0) -> None:
        self._writer, self._memory, self._settle_timeout = writer, memory, settle_timeout
        self.binding = binding() if callable(binding) else binding
        if not isinstance(self.binding, Binding):
            raise UsageError("binding must be a Binding, or a function that returns one.")
        self._is_unattributed = not (callable(binding) or self.binding.allow_self_attestation)

    @cached_property
    def fields(self) -> dict[str, FieldInfo]:
        """The fields of the policy in force."""
        return self._writer.list_fields()

    def recall_subjects(self, subjects: Iterable[str]) -> dict[str, Facts]:
        """Return the facts of each of `subjects` by field, or raise Refused if the binding does not allow one."""
        rows_by_subject: dict[str, list[Any]] = {subject: [] for subject in subjects}
        if not can_be_stored(*rows_by_subject):
            raise Refused("The subject has a character that no name can hold.")
        if rows_by_subject:
            rows = self._fetch_rows(recall.build_bound_recall_call(list(rows_by_subject), self._subject_filter))
            for subject, is_allowed, field, *columns in rows:
                if not is_allowed:
                    raise Refused(SUBJECT_REFUSAL)
                if field is not None:
                    rows_by_subject[subject].append((field, *columns))
        return {subject: build_facts(rows) for subject, rows in rows_by_subject.items()}

    def select_allowed_subjects(self, subjects: Iterable[str]) -> set[str]:
        """Return those of `subjects` that the binding allows."""
        names = set(filter(can_be_stored, subjects))
        unlisted_names = [name for name in names if not self.is_listed_verbatim(name)]
        call = recall.build_bound_recall_call(unlisted_names, self._subject_filter)
        rows = self._fetch_rows(call) if unlisted_names else []
        return names - {name for name, is_allowed, *_ in rows if not is_allowed}

    def search_facts(
        self, subject_type: str | None, subject_id: str | None, value: JsonScalar | None, limit: int, offset: int
    ) -> list[tuple[str, str, Fact | tuple[Fact, ...]]]:
        """Return a page of allowed facts and sets, with their subjects and fields. A filter of None matches all."""
        field_names = None
        if value is not None and not isinstance(value, str):
            types = ("boolean",) if isinstance(value, bool) else NUMBER_TYPES
            field_names = [name for name, field in self.fields.items() if field.type in types]
            value = format(Decimal(str(value)), "f") if isinstance(value, float) else json.dumps(value)
            value = value.removesuffix(".0")
        if not can_be_stored(subject_type or "", subject_id or "", value or ""):
            return []
        page = recall.Page(subject_type, subject_id, limit, offset)
        rows = self._fetch_rows(recall.build_search_call(self._subject_filter, page, value, field_names))
        return [
            (subject, field, entry)
            for subject, subject_rows in groupby(rows, itemgetter(0))
            for field, entry in sorted(build_facts(row[1:] for row in subject_rows).items())
        ]

    def list_subjects(
        self, subject_type: str | None, subject_id: str | None, limit: int, offset: int, *, types_only: bool
    ) -> list[str]:
        """Return a page of the allowed subjects that have a fact, or of their types if `types_only` is set."""
        if not can_be_stored(subject_type or "", subject_id or ""):
            return []
        page = recall.Page(subject_type, subject_id, limit, offset)
        call = recall.build_list_subjects_call(self._subject_filter, page, types_only=types_only)
        return [name for (name,) in self._fetch_rows(call)]

    def record_claims(self, statements: Sequence[Statement]) -> list[Receipt]:
        """Record a claim for each of `statements`, or raise Refused if the binding does not allow a subject."""
        self._require_allowed_subjects(statements)
        claims = [self._build_claim(statement) for statement in statements]
        receipts = self._writer._run(self._writer._record_claims(claims, unattributed=self._is_unattributed))
        self.wait_until_settled(receipts)
        return receipts

    def wait_until_settled(self, receipts: Iterable[Receipt]) -> None:
        """Wait for the passes of `receipts`, for at most `settle_timeout` in all."""
        deadline = time.monotonic() + self._settle_timeout
        for receipt in receipts:
            if (remaining_seconds := deadline - time.monotonic()) > 0:
                self._writer.wait_until_settled(receipt, remaining_seconds)

    def is_fact(self, subject: str, field_name: str, value: Value) -> bool:
        """Return whether `value`, in any form that parses, is a fact of `field_name` for `subject`."""
        entry = self.recall_subjects([subject])[subject].get(field_name, ())
        fact_values = [fact.value for fact in (entry if isinstance(entry, tuple) else (entry,))]
        return bool(fact_values) and self._writer._run(self._writer._canonicalize(field_name, value)) in fact_values

    def record_retractions(self, statements: Sequence[Statement]) -> list[Receipt]:
        """Like `record_claims`, but each draft says that its value no longer holds."""
        self._require_allowed_subjects(statements)
        writer = self._writer
        receipts = [
            writer._run(writer._record_retraction(self._build_claim(statement), unattributed=self._is_unattributed))
            for statement in statements
        ]
        self.wait_until_settled(receipts)
        return receipts

    def retract_facts(self, entries: Mapping[tuple[str, str], Fact | tuple[Fact, ...]]) -> list[Receipt]:
        """Record a retraction of each recalled fact in `entries`, which are by subject and field."""
        types = self._writer._run(self._writer._load_catalog()).types if entries else {}
        return self.record_retractions(
            [
                Statement(subject, field_name, types[field_name].format_as_input(fact.value))
                for (subject, field_name), entry in entries.items()
                for fact in (entry if isinstance(entry, tuple) else (entry,))
            ]
        )

    def _require_allowed_subjects(self, statements: Sequence[Statement]) -> None:
        # Only the database normalizes names, so it decides on every subject that the binding does not list verbatim.
        self.recall_subjects(subject for subject, *_ in statements if not self.is_listed_verbatim(subject))

    @cached_property
    def _subject_filter(self) -> recall.SubjectFilter:
        binding = self.binding
        return recall.SubjectFilter(
            binding.scope, binding.allow_all_subjects, list(binding.subjects or ()), list(binding.subject_types or ())
        )

    def is_listed_verbatim(self, subject: str) -> bool:
        """Return whether the binding allows `subject` without normalization, which needs a query."""
        binding = self.binding
        has_listed_type = subject.partition(":")[0] in (binding.subject_types or ())
        return binding.allow_all_subjects or has_listed_type or subject in (binding.subjects or ())

    def _build_claim(self, statement: Statement) -> Claim:
        binding = self.binding
        return Claim(
            **statement._asdict(),
            source_id=binding.source_id,
            parent_source_id=binding.parent_source_id,
            scope=binding.scope,
        )

    def _fetch_rows(self, call: tuple[str, Mapping[str, Any]]) -> list[Any]:
        def run_call() -> Exchange[list[Any]]:
            return (yield [call])

        return self._memory._run(run_call())


def convert_to_json(fact: Fact) -> JsonScalar:
    """Return the value of `fact` as a JSON boolean or number if it is one, and otherwise as its canonical string."""
    value = fact.typed_value
    if isinstance(value, Decimal):
        number = int(value) if value == value.to_integral_value() else float(value)
        return number if Decimal(str(number)) == value else fact.value  # a float would lose digits
    return value if isinstance(value, int) else fact.value
