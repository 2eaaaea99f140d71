"""The input of extraction. It is part of the base install, unlike the extractors."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Message:
    """The `text` that `author` wrote. `message_id` is a source name, such as `chat:9f3-1`.

    `subject` is whom it is about, by default its author. A message with no `conversation_id` is read alone.
    """

    message_id: str
    author: str
    text: str
    sent_at: datetime | str | None = None
    conversation_id: str | None = None
    scope: str = ""
    subject: str | None = None
