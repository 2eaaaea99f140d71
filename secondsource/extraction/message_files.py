"""Reads messages from tables in any claims format, from JSON Lines of OpenAI-style `messages`, and from .eml files."""

import email.policy
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import IO, Any

from secondsource.client.messages import Message
from secondsource.errors import UsageError
from secondsource.files.cells import format_cell
from secondsource.files.claim_columns import KEYWORDS
from secondsource.files.columns import FileFormatError, RowParseError, fold_column_name
from secondsource.files.memory_exports import ExportedMemory
from secondsource.files.rows import GZIP_MAGIC, read_rows
from secondsource.files.text import PrefixedStream, RatioLimitedGzipFile, read_blocks
from secondsource.rules.observed_times import UNREADABLE_TIME, parse_observed_time

REQUIRED_COLUMNS = ("message_id", "author", "text", "sent_at")
OPTIONAL_COLUMNS = ("conversation_id", "scope", "subject")
CHUNK_ROW_COUNT = 10_000
HEAD_BYTES = 1 << 16
_CHAT_LINE = re.compile(rb'\A\W*\{[^\n]*?"messages"\s*:\s*\[')

# Called with the line of an unreadable row, and a reason that quotes no cell.
OnUnreadable = Callable[[int, str], None]


def read_messages(
    stream: IO[bytes], name: str, on_unreadable: OnUnreadable, encoding: str | None = None
) -> Iterator[Message]:
    """Yield the messages of the binary `stream`, the file `name`, whose text has `encoding`. Raise UsageError."""
    head = stream.read(HEAD_BYTES)
    prefixed = PrefixedStream(head, stream)
    prefixed.name = name  # type: ignore[attr-defined]
    is_gzip = head.startswith(GZIP_MAGIC)
    try:
        if name.lower().endswith(".eml"):
            yield from _parse_record(1, _parse_email, prefixed.readall(), on_unreadable)
        elif _CHAT_LINE.match(zlib.decompressobj(31).decompress(head, HEAD_BYTES) if is_gzip else head):
            for block in read_blocks(RatioLimitedGzipFile(prefixed) if is_gzip else prefixed, encoding or "UTF-8"):
                for line_number, line in enumerate(block.split_lines(), block.first_line):
                    if line.strip():
                        yield from _parse_record(line_number, _parse_chat, line, on_unreadable)
        else:
            yield from _read_table(prefixed, encoding, on_unreadable)  # type: ignore[arg-type]
    except FileFormatError as error:
        raise UsageError(f"{name} {error}") from None
    except (EOFError, zlib.error, OSError):
        raise UsageError(f"{name} is damaged or truncated") from None


def convert_to_message(memory: ExportedMemory) -> Message:
    """Return the free text of another store's `memory` as a message about its subject."""
    sent_at = memory.updated_at or None
    return Message(memory.source_id, memory.subject, memory.text, sent_at, scope=memory.scope, subject=memory.subject)


def parse_row(line_number: int, row: Mapping[str, str], on_unreadable: OnUnreadable) -> list[Message]:
    """Return the message whose columns are `row`, or nothing if it is invalid."""
    return _parse_record(line_number, lambda row: [_build_message(row)], row, on_unreadable)


def _build_message(row: Mapping[str, str]) -> Message:
    """Return the message whose columns are `row`. Raise RowParseError."""
    for column in ("message_id", "author", "sent_at"):
        if not row[column].strip():
            raise RowParseError(f"{column} is empty")
    if ":" not in row["message_id"]:
        raise RowParseError("message_id has no kind: write it as kind:id, such as chat:9f3-1")
    if parse_observed_time(row["sent_at"]) in (None, UNREADABLE_TIME):
        raise RowParseError("sent_at is not a time, such as 2027-03-04T12:00:00Z")
    conversation_id, scope, subject = (row.get(column, "").strip() for column in OPTIONAL_COLUMNS)
    message_id, author = row["message_id"].strip(), row["author"].strip()
    return Message(message_id, author, row["text"], row["sent_at"], conversation_id or None, scope, subject or None)


def check_scope_column(source_name: str, header: Sequence[str]) -> None:
    """Raise UsageError if `header`, of the file or query `source_name`, seems to misname the column `scope`."""
    names = list(map(fold_column_name, header))
    for keyword in KEYWORDS["scope"] if "scope" not in names else ():
        if any(keyword in name for name in names):
            raise UsageError(
                f"{source_name} has no column scope, but has one whose name contains {keyword}. "
                "Rename it to scope, or remove it."
            )


def _parse_record(
    line_number: int, parse: Callable[[Any], list[Message]], record: object, on_unreadable: OnUnreadable
) -> list[Message]:
    try:
        return parse(record)
    except RowParseError as error:
        on_unreadable(line_number, str(error))
        return []


def _read_table(stream: IO[bytes], encoding: str | None, on_unreadable: OnUnreadable) -> Iterator[Message]:
    for table in read_rows(
        stream,
        REQUIRED_COLUMNS,
        OPTIONAL_COLUMNS,
        check_header=check_scope_column,
        chunk_rows=CHUNK_ROW_COUNT,
        encoding=encoding,
    ):
        for row in table.to_pylist():
            if row["problem"]:
                on_unreadable(row["line"], row["problem"])
            else:
                yield from parse_row(row["line"], row, on_unreadable)


def _parse_chat(line: str) -> list[Message]:
    """Return the messages of a `line` that holds one conversation. Only the role `user` is the line's `user`."""
    try:
        chat = json.loads(line)
        turns = [(turn, turn["role"], _get_turn_text(turn.get("content"))) for turn in chat["messages"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise RowParseError("the line is not a JSON object whose `messages` each have a role and content") from None
    check_scope_column("A line of `messages`", list(chat))
    conversation_id, user = (format_cell(chat.get(key)).strip() for key in ("conversation_id", "user"))
    if not (conversation_id and user):
        raise RowParseError(f"{'user' if conversation_id else 'conversation_id'} is empty")
    return [
        _build_message(
            {
                "message_id": format_cell(turn.get("message_id")) or f"message:{conversation_id}-{number}",
                "author": (user if ":" in user else f"user:{user}") if role == "user" else f"assistant:{role}",
                "text": text,
                "sent_at": format_cell(turn.get("sent_at") or chat.get("sent_at")),
                "conversation_id": conversation_id,
                "scope": format_cell(chat.get("scope")),
            }
        )
        for number, (turn, role, text) in enumerate(turns, 1)
    ]


def _get_turn_text(content: Any) -> str:
    """Return the text of `content`, which is a string, null, or a list of parts such as text and images."""
    if isinstance(content, str | None):
        return content or ""
    return "\n".join(part["text"] for part in content if "text" in part["type"])


def _parse_email(content: bytes) -> list[Message]:
    try:
        mail = email.message_from_bytes(content, policy=email.policy.default)
        (sender,) = mail["From"].addresses
        body = mail.get_body(("plain", "html"))
        text, sent_at = body.get_content() if body else "", mail["Date"].datetime.isoformat()
        mail_id = mail["Message-ID"].strip()
    except (AttributeError, LookupError, ValueError):
        raise RowParseError("the email needs one From address, a Date, a Message-ID and a known charset") from None
    address = sender.addr_spec.lower()
    thread_ids = f"{mail.get('References', '')} {mail.get('In-Reply-To', '')} {mail_id}".split()
    # A sender chooses the Message-ID, and must not be able to name another sender's message with it.
    digest = hashlib.sha256(f"{address} {mail_id}".encode(errors="replace")).hexdigest()[:32]
    return [Message(f"email:{digest}", f"user:{address}", text, sent_at, next(iter(thread_ids), None))]
