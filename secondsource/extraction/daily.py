"""Extracts the messages of whole days from the policy's source, and remembers which are done."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from uuid import UUID

from secondsource.client.messages import Message
from secondsource.client.writer import Writer
from secondsource.extraction.conversations import group_conversations
from secondsource.extraction.extractor import MAX_CONSECUTIVE_OUTAGES, Conversation, ExtractionCounts, Extractor
from secondsource.extraction.models import load_model
from secondsource.extraction.proposals import ConversationResult
from secondsource.extraction.sources import SourceUnavailableError, query_day, read_day_files
from secondsource.home import Home
from secondsource.policy.extraction import Extraction
from secondsource.store.connection import Connection
from secondsource.store.repositories import extraction_progress as progress
from secondsource.store.repositories.session_locks import hold_session_lock

# The schedule reads a day until this long after its start, since an export may arrive on the next day.
OPEN_PERIOD = timedelta(days=2)
# How often the schedule tries a conversation that fails. An outage is no attempt.
MAX_ATTEMPT_COUNT = 3
TOTAL_NAMES = ("proposals", "accepted", "discarded", "unconfirmed", "refused", "failed", "tokens")


@dataclass
class DailyResult:
    """The totals of each day over all runs, and the `errors` of this one, which quote no data."""

    totals_by_day: dict[date, dict[str, int]] = field(default_factory=dict)
    changed_days: set[date] = field(default_factory=set)
    errors: list[str] = field(default_factory=list)


def extract_days(
    home: Home, promoter: Connection, settings: Extraction, days: Iterable[date], *, is_backfill: bool
) -> DailyResult:
    """Extract the new messages of the `days` that are not complete, under `settings`. Stop at an outage.

    With `is_backfill`, read every one of `days`, and extract each field that a message has not been read for.
    """
    result, source = DailyResult(), settings.path or settings.query or ""
    with hold_session_lock(promoter, "extraction"), Writer(home.get_url("writer")) as writer:
        model = load_model(settings, home.path)
        extractor = Extractor(writer, model, fields=settings.fields, concurrency=settings.concurrency)
        complete_days = set() if is_backfill else progress.list_complete_days(promoter, source)
        for day in sorted(set(days) - complete_days):
            task = _DayTask(home, promoter, settings, day, is_backfill)
            try:
                task.extract_messages(extractor)
            except SourceUnavailableError as error:
                result.errors.append(f"{error}.")
                break
            counts = task.counts
            result.totals_by_day[day] = progress.add_day_totals(
                promoter,
                day,
                source if task.is_complete else None,
                {name: getattr(counts, name) for name in TOTAL_NAMES},
                {"messages": counts.messages, "unreadable": task.unreadable_count},
            )
            result.errors += task.errors
            if task.has_requests:
                result.changed_days.add(day)
            if counts.outage:
                break
    return result


class _DayTask:
    """One run's work on the messages of `day`."""

    def __init__(self, home: Home, promoter: Connection, settings: Extraction, day: date, is_backfill: bool) -> None:
        self._home, self._promoter, self._settings, self._day = home, promoter, settings, day
        self._is_backfill, self._has_success = is_backfill, False
        self.counts, self.unreadable_count, self.has_requests = ExtractionCounts(), 0, False
        self.errors: list[str] = []

    @property
    def is_complete(self) -> bool:
        """Whether the schedule need not read the day again."""
        is_over = datetime.now(UTC).date() >= self._day + OPEN_PERIOD
        return is_over and not (self.errors or self.counts.failed or self.counts.refused)

    def extract_messages(self, extractor: Extractor) -> None:
        counts, conversations = self.counts, group_conversations(self._read_messages())
        for batch in extractor.record_conversations(conversations, counts, self._select_unread):
            self._save_progress(batch)
        if counts.outage:
            self.errors.append(f"The extractor is unavailable: {counts.outage}.")
        elif counts.failed >= MAX_CONSECUTIVE_OUTAGES and not self._has_success:
            self.errors.append(f"All {counts.failed:,} conversations of {self._day} failed: {min(counts.errors)}.")

    def _read_messages(self) -> Iterator[Message]:
        def count_unreadable(line_number: int, reason: str) -> None:
            self.unreadable_count += 1

        if path := self._settings.path:
            return read_day_files(path, self._home.path, self._day, count_unreadable, self.errors.append)
        return query_day(self._settings, self._home.path, self._day, count_unreadable)

    def _select_unread(self, conversations: list[Conversation]) -> list[Conversation]:
        """Return `conversations` with only the fields that are left, and with the finished messages as context."""
        digests = {item: _hash_message(item) for messages, *_ in conversations for item in messages if item.subject}
        states = progress.get_message_states(self._promoter, digests.values())
        selected = []
        for conversation in conversations:
            messages, names = [], set()
            for message in conversation.messages:
                done_names, attempt_count = states.get(digests.get(message), ([], 0))
                is_due = self._is_backfill or not (done_names or attempt_count >= MAX_ATTEMPT_COUNT)
                missing_names = conversation.fields.keys() - done_names if is_due and message.subject else set()
                messages.append(message if missing_names else replace(message, subject=None))
                names |= missing_names
            fields = {name: info for name, info in conversation.fields.items() if name in names}
            selected.append(conversation._replace(messages=messages, fields=fields))
        return selected

    def _save_progress(self, batch: list[tuple[Conversation, ConversationResult]]) -> None:
        rows = []
        for conversation, result in batch:
            if conversation.fields and not result.is_outage:
                is_done = not (result.error or result.refused_count)
                self.has_requests, self._has_success = True, self._has_success or not result.error
                names = list(conversation.fields) if is_done else []
                rows += [(_hash_message(message), names) for message in conversation.messages if message.subject]
        progress.add_message_attempts(self._promoter, dict(rows))


def _hash_message(message: Message) -> UUID:
    return UUID(bytes=hashlib.sha256(json.dumps([message.scope, message.message_id]).encode()).digest()[:16])
