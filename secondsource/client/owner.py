"""An application's writes to the fields that it owns, which need no second source."""

from collections.abc import Iterable, Mapping
from typing import Any

from secondsource.client.pools import AsyncClient, Client
from secondsource.client.recording import Recording
from secondsource.client.records import OwnedValue, Receipt, Value


class Owner(Recording, Client):
    """Writes facts immediately, with the URL of one owner. Never expose it to a model."""

    role = "owner"

    def record_value(self, subject: str, field: str, value: Value, *, scope: str = "") -> Receipt:
        """Make `value` the fact for `field` of `subject` in `scope`, and demote the previous fact."""
        return self.record_values([OwnedValue(subject, field, value, scope)])[0]

    def record_values(self, values: Iterable[OwnedValue | Mapping[str, Any]]) -> list[Receipt]:
        """Write the valid `values` in one transaction, in order, and return a receipt for each."""
        return self._run(self._record_claims(values, owner=True))

    def clear_value(self, subject: str, field: str, *, value: Value | None = None, scope: str = "") -> Receipt:
        """Retract the fact for `field` of `subject` in `scope`, or every member of a set.

        If `value` is given, only that value is retracted. The call is refused if there is nothing to retract.
        """
        return self._run(self._clear_value(subject, field, value, scope))

    def merge_subjects(self, alias: str, into: str, *, scope: str = "") -> Receipt:
        """Record that `alias` and `into` are one subject in `scope`. The owner must be in `[subjects] owners`."""
        return self._run(self._merge_subjects(alias, into, scope))


class AsyncOwner(Recording, AsyncClient):
    """`Owner`, for asyncio."""

    role = "owner"

    async def record_value(self, subject: str, field: str, value: Value, *, scope: str = "") -> Receipt:
        return (await self.record_values([OwnedValue(subject, field, value, scope)]))[0]

    async def record_values(self, values: Iterable[OwnedValue | Mapping[str, Any]]) -> list[Receipt]:
        return await self._run(self._record_claims(values, owner=True))

    async def clear_value(self, subject: str, field: str, *, value: Value | None = None, scope: str = "") -> Receipt:
        return await self._run(self._clear_value(subject, field, value, scope))

    async def merge_subjects(self, alias: str, into: str, *, scope: str = "") -> Receipt:
        return await self._run(self._merge_subjects(alias, into, scope))
