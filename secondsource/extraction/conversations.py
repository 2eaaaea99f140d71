"""Groups a stream of messages into conversations, in constant memory."""

import json
import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from secondsource.client.messages import Message
from secondsource.errors import UsageError
from secondsource.rules.observed_times import parse_observed_time

MAX_BATCH_MESSAGE_COUNT = 2000


def group_conversations(messages: Iterable[Message], scope: str = "") -> Iterator[list[Message]]:
    """Yield the conversations of `messages` in the order of their first appearance, each sorted by `sent_at`.

    All are validated before the first is yielded. `scope` applies to those that have none. A repeated id is skipped.
    """
    # With an empty name, SQLite sorts in a temporary file that is already unlinked.
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        database.execute("create table message (conversation, sent_at, content)")
        database.executemany("insert into message values (?, ?, ?)", (_build_row(item, scope) for item in messages))
        rows = database.execute(
            "select min(rowid) over (partition by conversation), content from message order by 1, sent_at, rowid"
        )
        for _, conversation_rows in groupby(rows, itemgetter(0)):
            messages_by_id: dict[str, Message] = {}
            for message in (pickle.loads(content) for _, content in conversation_rows):
                messages_by_id.setdefault(message.message_id, message)
            yield list(messages_by_id.values())


def batch_conversations(conversations: Iterable[list[Message]], max_count: int) -> Iterator[list[list[Message]]]:
    """Yield `conversations` in lists of at most `max_count`, which end at MAX_BATCH_MESSAGE_COUNT messages."""
    batch, message_count = [], 0
    for conversation in conversations:
        batch.append(conversation)
        message_count += len(conversation)
        if len(batch) >= max_count or message_count >= MAX_BATCH_MESSAGE_COUNT:
            yield batch
            batch, message_count = [], 0
    if batch:
        yield batch


def _build_row(message: Message, scope: str) -> tuple[str, float | None, bytes]:
    if not isinstance(message, Message):
        raise UsageError(f"Expected a Message, not {type(message).__name__}.")
    if not all(isinstance(text, str) for text in (message.message_id, message.author, message.text)):
        raise UsageError("A message's message_id, author and text must be strings.")
    if scope and message.scope != scope:
        if message.scope:
            raise UsageError("A message's scope differs from the scope that was passed for all messages.")
        message = replace(message, scope=scope)
    conversation = message.conversation_id or [message.message_id]
    sent_at = parse_observed_time(str(message.sent_at or ""))
    return json.dumps([message.scope, conversation], default=str), sent_at and sent_at.start, pickle.dumps(message)
