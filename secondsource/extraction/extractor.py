"""Extracts claims from conversations concurrently, and records them through a writer."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

from secondsource.client.messages import Message
from secondsource.client.pools import Exchange
from secondsource.client.recording import describe_fields
from secondsource.client.records import Claim
from secondsource.client.writer import AsyncWriter, Writer
from secondsource.errors import UsageError
from secondsource.extraction.conversations import batch_conversations, group_conversations
from secondsource.extraction.interface import Fields, Model, Proposer
from secondsource.extraction.models import create_chat_model, wrap_proposer
from secondsource.extraction.proposals import ConversationResult, extract_claims
from secondsource.policy.extraction import DEFAULT_CONCURRENCY
from secondsource.store.repositories.client import build_screening_call
from secondsource.values import ValueType

# The conversations of a batch, for each unit of `concurrency`. A batch is screened and recorded as a whole.
CONVERSATIONS_PER_THREAD = 16
# After this many consecutive conversations have met an outage, a call sends no further request.
MAX_CONSECUTIVE_OUTAGES = 8

WriterType = TypeVar("WriterType", Writer, AsyncWriter)


@dataclass
class ExtractionCounts:
    """What became of some messages. No attribute holds a subject, a value or a message's text.

    Attributes:
        messages: The messages that were read, including those that are context only.
        accepted: The proposals that are drafts. One that an earlier call recorded counts again.
        discarded: Those with an invalid field, value or quote.
        unconfirmed: Those that went to quarantine.
        refused: Those that intake refused, such as for a rate limit.
        failed: The conversations that gave no result. It is safe to send them again.
        tokens: The tokens that the endpoint reported.
        errors: How many conversations failed, and proposals were refused, for each cause.
        outage: The cause, if a conversation failed because the endpoint was unavailable.
    """

    messages: int = 0
    accepted: int = 0
    discarded: int = 0
    unconfirmed: int = 0
    refused: int = 0
    failed: int = 0
    tokens: int = 0
    errors: dict[str, int] = field(default_factory=Counter)
    outage: str | None = None

    @property
    def proposals(self) -> int:
        return self.accepted + self.discarded + self.unconfirmed + self.refused


class Conversation(NamedTuple):
    """The `messages` of one conversation, and the `fields` to extract from them."""

    messages: list[Message]
    fields: Fields
    value_types: Mapping[str, ValueType]


class ExtractionCall:
    """The state of one call: its `counts`, and a circuit breaker around `model`."""

    def __init__(self, model: Model, counts: ExtractionCounts) -> None:
        self.counts, self._model, self._lock = counts, model, threading.Lock()
        self._consecutive_outage_count = 0

    def extract_conversation(self, conversation: Conversation) -> ConversationResult:
        if not any(message.subject for message in conversation.messages):
            return ConversationResult()
        if self._consecutive_outage_count >= MAX_CONSECUTIVE_OUTAGES:
            return ConversationResult(error=self.counts.outage, is_outage=True)
        result = extract_claims(self._model, *conversation)
        with self._lock:
            if result.is_outage:
                self.counts.outage = result.error
                self._consecutive_outage_count += 1
            else:
                self._consecutive_outage_count = 0
        return result


class _BaseExtractor(Generic[WriterType]):
    def __init__(
        self,
        writer: WriterType,
        model: str | Proposer | Model,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        confirmation_model: str | None = None,
        request_options: Mapping[str, Any] | None = None,
        fields: Collection[str] = (),
        concurrency: int = DEFAULT_CONCURRENCY,
    ) -> None:
        """`model` is a name at the OpenAI-compatible `base_url`, or an object with `propose` and `confirm`.

        The other parameters are the keys of the policy's `[extraction]`.
        """
        if concurrency < 1:
            raise UsageError("concurrency must be at least 1.")
        if isinstance(model, str):
            model = create_chat_model(model, base_url, api_key, confirmation_model, request_options)
        self._model = model if isinstance(model, Model) else wrap_proposer(model)
        self._writer: WriterType = writer
        self._field_names, self._batch_size = frozenset(fields), concurrency * CONVERSATIONS_PER_THREAD
        self._executor = ThreadPoolExecutor(concurrency, "extractor")

    def _screen_batch(self, batch: Sequence[list[Message]]) -> Exchange[list[Conversation]]:
        """Return `batch` without erased names' messages, and with a `subject` on those that may give claims."""
        catalog = yield from self._writer._load_catalog()
        if unknown_names := self._field_names - catalog.types.keys():
            raise UsageError(f"fields: the policy has no field {min(unknown_names)}.")
        fields = {
            name: info for name, info in describe_fields(catalog).items() if name in (self._field_names or [name])
        }

        def get_names(message: Message) -> tuple[str, str, str]:
            return message.author, message.subject or message.author, message.scope or ""

        names = list({get_names(message) for messages in batch for message in messages})
        rows = yield [build_screening_call(names)]
        subjects = {names[number - 1]: subject for number, subject in rows}
        return [
            Conversation(
                [replace(item, subject=subjects[key]) for item in messages if (key := get_names(item)) in subjects],
                fields,
                catalog.types,
            )
            for messages in batch
        ]

    def _record_results(
        self,
        results: Sequence[ConversationResult],
        counts: ExtractionCounts,
        import_source_id: str | None = None,
        is_unattributed: bool = False,
    ) -> Exchange[None]:
        """Record the claims of `results`, and add them to `counts`."""
        groups: dict[tuple[bool, bool], list[tuple[Claim, ConversationResult]]] = {}
        for result in results:
            counts.discarded += result.discarded_count
            counts.tokens += result.token_count
            if result.error:
                counts.failed += 1
                counts.errors[result.error] += 1
            for claim, is_retraction, is_confirmed in result.claims:
                if import_source_id:
                    claim = replace(claim, parent_source_id=[claim.subject, import_source_id])
                groups.setdefault((is_retraction, is_confirmed), []).append((claim, result))
        for (is_retraction, is_confirmed), group in sorted(groups.items()):
            receipts = yield from self._writer._record_claims(
                [claim for claim, _ in group],
                quarantine=not is_confirmed,
                retractions=is_retraction,
                extractor=self._model.name,
                unattributed=is_unattributed or bool(import_source_id),
            )
            for receipt, (_, result) in zip(receipts, group, strict=True):
                if not receipt:
                    result.refused_count += 1
                    counts.refused += 1
                    counts.errors[receipt.reason or ""] += 1
                elif is_confirmed:
                    counts.accepted += 1
                else:
                    counts.unconfirmed += 1


class Extractor(_BaseExtractor[Writer]):
    """Proposes claims from messages with a model, and records them through `writer`."""

    def record_messages(self, messages: Iterable[Message], *, scope: str = "") -> ExtractionCounts:
        """Record the claims in `messages`, in `scope` unless they have their own. A failed conversation is counted."""
        counts = ExtractionCounts()
        for _ in self.record_conversations(group_conversations(messages, scope), counts):
            pass
        return counts

    def record_conversations(
        self,
        conversations: Iterable[list[Message]],
        counts: ExtractionCounts,
        select: Callable[[list[Conversation]], list[Conversation]] = list,
        import_source_id: str | None = None,
        is_unattributed: bool = False,
    ) -> Iterator[list[tuple[Conversation, ConversationResult]]]:
        """Yield each batch of `conversations` with its results, once it is recorded and added to `counts`.

        `select` may narrow the messages and fields of a batch before the model gets it. With `import_source_id`, the
        messages are another store's memories: it is a parent of each. With that or `is_unattributed`, none is its
        subject's own statement.
        """
        call = ExtractionCall(self._model, counts)
        for batch in batch_conversations(conversations, self._batch_size):
            selected = select(self._writer._run(self._screen_batch(batch)))
            results = list(self._executor.map(call.extract_conversation, selected))
            self._writer._run(self._record_results(results, counts, import_source_id, is_unattributed))
            counts.messages += sum(map(len, batch))
            yield list(zip(selected, results, strict=True))


class AsyncExtractor(_BaseExtractor[AsyncWriter]):
    """`Extractor`, for asyncio. The model is called in threads."""

    async def record_messages(self, messages: Iterable[Message], *, scope: str = "") -> ExtractionCounts:
        call, loop = ExtractionCall(self._model, ExtractionCounts()), asyncio.get_running_loop()
        for batch in batch_conversations(group_conversations(messages, scope), self._batch_size):
            conversations = await self._writer._run(self._screen_batch(batch))
            futures = [loop.run_in_executor(self._executor, call.extract_conversation, item) for item in conversations]
            await self._writer._run(self._record_results(await asyncio.gather(*futures), call.counts))
            call.counts.messages += sum(map(len, batch))
        return call.counts
