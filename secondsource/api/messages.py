"""Extraction within the binding of the current request."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from secondsource.client.binding import Binding
from secondsource.client.bound_client import BoundClient
from secondsource.client.columns import read_parents
from secondsource.client.http_access import REQUEST_BINDING
from secondsource.client.memory import Memory
from secondsource.client.messages import Message
from secondsource.client.writer import Writer
from secondsource.errors import Refused
from secondsource.extraction import Extractor
from secondsource.extraction.conversations import group_conversations
from secondsource.extraction.extractor import Conversation, ExtractionCounts
from secondsource.extraction.interface import Model
from secondsource.policy.extraction import Extraction


class BoundExtractor:
    """Extracts with `model` and the policy's `settings`, as the login of `writer_url`. `memory` normalizes names."""

    def __init__(self, writer_url: str, memory: Memory, model: Model, settings: Extraction) -> None:
        writer = Writer(writer_url)
        self._extractor = Extractor(writer, model, fields=settings.fields, concurrency=settings.concurrency)
        self._create_client = partial(BoundClient, writer, memory)

    def record_messages(self, messages: Sequence[Message]) -> ExtractionCounts:
        """Record the claims in those of `messages` that the binding allows. The others are context only."""
        counts, binding = ExtractionCounts(), REQUEST_BINDING.get()
        conversations = group_conversations(messages, binding.scope)
        # A token is a fixed binding, so its claims self-attest only if it allows that.
        for _ in self._extractor.record_conversations(
            conversations, counts, self._restrict_conversations, is_unattributed=not binding.allow_self_attestation
        ):
            pass
        return counts

    def _restrict_conversations(self, conversations: list[Conversation]) -> list[Conversation]:
        """Clear the `subject` of each message, unless its author is a parent and the binding allows the subject."""
        binding = REQUEST_BINDING.get()
        messages = [message for conversation in conversations for message in conversation.messages]
        parents = read_parents(binding.parent_source_id)
        authors = self._select_names((message.author for message in messages), subjects=parents)
        subjects = self._create_client(binding).select_allowed_subjects(
            message.subject for message in messages if message.subject
        )
        # A message is a source. With such an id it would be another person's statement, or change their lineage.
        reserved_types = {name.partition(":")[0] for name in (*parents, *subjects)}
        if self._select_names((message.message_id for message in messages), subject_types=reserved_types):
            raise Refused("A message_id has the type of a parent or a subject. Use another, as in chat:9f3-1.")

        def restrict_message(message: Message) -> Message:
            is_allowed = message.author in authors and message.subject in subjects
            return message if is_allowed else replace(message, subject=None)

        return [
            conversation._replace(messages=list(map(restrict_message, conversation.messages)))
            for conversation in conversations
        ]

    def _select_names(self, names: Iterable[str], **conditions: Any) -> set[str]:
        """Return those of `names` that, once normalized, match the `subjects` or `subject_types` in `conditions`."""
        request_binding = REQUEST_BINDING.get()
        binding = Binding(request_binding.source_id, scope=request_binding.scope, **conditions)
        return self._create_client(binding).select_allowed_subjects(names)
