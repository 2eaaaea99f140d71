"""The client that reads facts. Its role has no access to drafts."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, timedelta
from operator import attrgetter
from typing import Any, TypeAlias

from secondsource.client.pools import AsyncClient, Client, Exchange
from secondsource.client.records import Fact, Facts
from secondsource.errors import UsageError
from secondsource.rules.reasons import BASES
from secondsource.store.repositories import recall
from secondsource.values.base import is_storable
from secondsource.values.durations import parse_duration

MaxAge: TypeAlias = timedelta | float | str | None


class Memory(Client):
    """Reads facts, with the URL of the role `answer`."""

    role = "answer"

    def recall(self, subject: str, scope: str = "", *, max_age: MaxAge = None) -> Facts:
        """Return the facts of `subject` by field, in exactly that `scope`. Both are normalized.

        A set is a tuple of facts, ordered by `value`.
        A fact that was verified more than `max_age` ago is left out: a `timedelta`, seconds, or a duration like "6h".
        """
        return self._run(_recall(subject, scope, max_age))

    def recall_many(self, subjects: Iterable[str], scope: str = "", *, max_age: MaxAge = None) -> dict[str, Facts]:
        """Recall each of `subjects` in one query. A subject with no facts maps to `{}`."""
        return self._run(_recall_many(subjects, scope, max_age))


class AsyncMemory(AsyncClient):
    """`Memory`, for asyncio."""

    role = "answer"

    async def recall(self, subject: str, scope: str = "", *, max_age: MaxAge = None) -> Facts:
        return await self._run(_recall(subject, scope, max_age))

    async def recall_many(
        self, subjects: Iterable[str], scope: str = "", *, max_age: MaxAge = None
    ) -> dict[str, Facts]:
        return await self._run(_recall_many(subjects, scope, max_age))


def can_be_stored(*names: str) -> bool:
    """Return whether PostgreSQL accepts all of `names` as text. If it does not, no fact has them."""
    try:
        return is_storable("".join(names))
    except TypeError:
        raise UsageError('A subject and a scope are strings, such as "user:42" and "".') from None


def build_facts(rows: Iterable[Sequence[Any]]) -> Facts:
    """Return the facts for one subject's `rows` of a recall query, with their times in UTC."""
    facts: Facts = {}
    members: dict[str, list[Fact]] = {}
    for field, value, verified_at, accepted_at, source_id, type_name, member, reason_code in rows:
        verified_at, accepted_at = verified_at.astimezone(UTC), accepted_at.astimezone(UTC)
        fact = Fact(value, verified_at, accepted_at, source_id, type_name or "text", BASES[reason_code])
        if member:
            members.setdefault(field, []).append(fact)
        else:
            facts[field] = fact
    for field, member_facts in members.items():
        facts[field] = tuple(sorted(member_facts, key=attrgetter("value")))
    return facts


def _parse_max_age(max_age: MaxAge) -> timedelta | None:
    if max_age is None:
        return None
    with suppress(ValueError, TypeError, OverflowError):
        if isinstance(max_age, str):
            return parse_duration(max_age)
        if (duration := max_age if isinstance(max_age, timedelta) else timedelta(seconds=max_age)) >= timedelta(0):
            return duration
    raise UsageError('max_age must be a timedelta, a number of seconds or a duration such as "6h", and not negative.')


def _recall(subject: str, scope: str, max_age: MaxAge) -> Exchange[Facts]:
    if not can_be_stored(subject, scope):
        return {}
    rows = yield [recall.build_recall_call(subject, scope, _parse_max_age(max_age))]
    return build_facts(rows)


def _recall_many(subjects: Iterable[str], scope: str, max_age: MaxAge) -> Exchange[dict[str, Facts]]:
    if isinstance(subjects, str):
        raise UsageError("recall_many takes a list of subjects. For one, use recall.")
    rows_by_subject: dict[str, list[Any]] = {subject: [] for subject in subjects}
    if valid_subjects := [subject for subject in rows_by_subject if can_be_stored(subject, scope)]:
        rows = yield [recall.build_recall_many_call(valid_subjects, scope, _parse_max_age(max_age))]
        for subject, *columns in rows:
            rows_by_subject[subject].append(columns)
    return {subject: build_facts(rows) for subject, rows in rows_by_subject.items()}
