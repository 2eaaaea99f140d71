"""The client that records claims. It learns whether a claim was accepted, and never what a system holds."""

import asyncio
import os
import time
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any

from secondsource.client.group_commit import AsyncCallQueue, BlockingCallQueue
from secondsource.client.pools import AsyncClient, Client
from secondsource.client.recording import Recording
from secondsource.client.records import Claim, FieldInfo, Parents, Receipt, Value
from secondsource.client.settling import check_settled, compute_poll_delays


class Writer(Recording, Client):
    """Records claims, with the URL of the role `writer`."""

    role = "writer"
    _call_queue = BlockingCallQueue(None)

    def record_claim(
        self,
        subject: str,
        field: str,
        value: Value,
        source_id: str,
        *,
        parent_source_id: Parents = None,
        scope: str = "",
        observed_at: datetime | str | None = None,
        claim_id: str | None = None,
        evidence: str | None = None,
        valid_until: datetime | str | None = None,
        quarantine: bool = False,
    ) -> Receipt:
        """Record a `Claim` as a draft. With `quarantine`, it is stored but never evaluated."""
        claim = Claim(
            subject, field, value, source_id, parent_source_id, scope, observed_at, claim_id, evidence, valid_until
        )
        if quarantine:
            return self._run(self._record_claim(claim, quarantine))
        if self._call_queue.owner != (pid := os.getpid()):
            self._call_queue = BlockingCallQueue(pid)
        return self._call_queue.submit_claim(claim, lambda claims: self._run(self._record_group(claims)))

    def record_claims(self, claims: Iterable[Claim | Mapping[str, Any]], *, quarantine: bool = False) -> list[Receipt]:
        """Record the valid `claims` and their lineage in one transaction, and return a receipt for each, in order."""
        return self._run(self._record_claims(claims, quarantine=quarantine))

    def record_retraction(
        self,
        subject: str,
        field: str,
        value: Value,
        source_id: str,
        *,
        parent_source_id: Parents = None,
        scope: str = "",
        observed_at: datetime | str | None = None,
        claim_id: str | None = None,
        evidence: str | None = None,
    ) -> Receipt:
        """Record a draft which says that `value` no longer holds. The other parameters are those of a `Claim`.

        The subject's own removes a self-attested fact, a checked fact is read again, and a quorum opens a case.
        """
        claim = Claim(subject, field, value, source_id, parent_source_id, scope, observed_at, claim_id, evidence)
        return self._run(self._record_retraction(claim))

    def record_source(self, source_id: str, parents: Parents, *, scope: str = "") -> Receipt:
        """Add `parents` to `source_id` in `scope`, or in every scope if it is empty. A writer cannot remove them."""
        return self._run(self._record_source(source_id, parents, scope))

    def request_reverification(self, subject: str, field: str | None = None, *, scope: str = "") -> Receipt:
        """Make the checked facts of `subject` in `scope` due now, or only those of `field`. It is rate-limited."""
        return self._run(self._request_reverification(subject, field, scope))

    def wait_until_settled(self, receipt: Receipt, timeout: float | timedelta) -> bool:
        """Return whether the draft of `receipt` has been through an applied pass, waiting up to `timeout` seconds.

        It reveals no verdict: `recall` shows what is believed. A refused claim's receipt gives False immediately.
        """
        for delay in compute_poll_delays(receipt, timeout):
            time.sleep(delay)
            if self._run(check_settled(receipt)):
                return True
        return False

    def list_fields(self) -> dict[str, FieldInfo]:
        """Return the fields of the current policy, by name."""
        return self._run(self._list_fields())


class AsyncWriter(Recording, AsyncClient):
    """`Writer`, for asyncio."""

    role = "writer"
    _call_queue = AsyncCallQueue(None)

    async def record_claim(
        self,
        subject: str,
        field: str,
        value: Value,
        source_id: str,
        *,
        parent_source_id: Parents = None,
        scope: str = "",
        observed_at: datetime | str | None = None,
        claim_id: str | None = None,
        evidence: str | None = None,
        valid_until: datetime | str | None = None,
        quarantine: bool = False,
    ) -> Receipt:
        claim = Claim(
            subject, field, value, source_id, parent_source_id, scope, observed_at, claim_id, evidence, valid_until
        )
        if quarantine:
            return await self._run(self._record_claim(claim, quarantine))
        if self._call_queue.owner is not (loop := asyncio.get_running_loop()):
            self._call_queue = AsyncCallQueue(loop)
        return await self._call_queue.submit_claim(claim, lambda claims: self._run(self._record_group(claims)))

    async def record_claims(
        self, claims: Iterable[Claim | Mapping[str, Any]], *, quarantine: bool = False
    ) -> list[Receipt]:
        return await self._run(self._record_claims(claims, quarantine=quarantine))

    async def record_retraction(
        self,
        subject: str,
        field: str,
        value: Value,
        source_id: str,
        *,
        parent_source_id: Parents = None,
        scope: str = "",
        observed_at: datetime | str | None = None,
        claim_id: str | None = None,
        evidence: str | None = None,
    ) -> Receipt:
        claim = Claim(subject, field, value, source_id, parent_source_id, scope, observed_at, claim_id, evidence)
        return await self._run(self._record_retraction(claim))

    async def record_source(self, source_id: str, parents: Parents, *, scope: str = "") -> Receipt:
        return await self._run(self._record_source(source_id, parents, scope))

    async def request_reverification(self, subject: str, field: str | None = None, *, scope: str = "") -> Receipt:
        return await self._run(self._request_reverification(subject, field, scope))

    async def wait_until_settled(self, receipt: Receipt, timeout: float | timedelta) -> bool:
        for delay in compute_poll_delays(receipt, timeout):
            await asyncio.sleep(delay)
            if await self._run(check_settled(receipt)):
                return True
        return False

    async def list_fields(self) -> dict[str, FieldInfo]:
        return await self._run(self._list_fields())
