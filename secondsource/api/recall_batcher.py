"""Combines concurrent recalls into one query."""

import asyncio
from typing import TypeAlias

from secondsource.client.memory import AsyncMemory, MaxAge
from secondsource.client.records import Facts

# A scope and a max_age.
BatchKey: TypeAlias = tuple[str, MaxAge]


class RecallBatcher:
    """The recalls of one iteration of the event loop share a query. None joins a query that has started."""

    def __init__(self, memory: AsyncMemory) -> None:
        self._memory = memory
        self._batches: dict[BatchKey, tuple[set[str], asyncio.Task[dict[str, Facts]]]] = {}

    async def recall_facts(self, subject: str, scope: str, max_age: MaxAge) -> Facts:
        """Return what `AsyncMemory.recall` returns."""
        key = (scope, max_age)
        if key not in self._batches:
            self._batches[key] = set(), asyncio.create_task(self._run_batch(key))
        subjects, task = self._batches[key]
        subjects.add(subject)
        return (await asyncio.shield(task))[subject]

    async def _run_batch(self, key: BatchKey) -> dict[str, Facts]:
        (subjects, _), (scope, max_age) = self._batches.pop(key), key
        return await self._memory.recall_many(subjects, scope, max_age=max_age)
