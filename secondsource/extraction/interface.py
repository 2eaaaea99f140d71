"""The interface between the extractor and a model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from secondsource.client.messages import Message
from secondsource.client.records import FieldInfo

Fields = Mapping[str, FieldInfo]


@dataclass(frozen=True, slots=True)
class Proposal:
    """A model's reading of the message `message_id`: its `quote` says that `field` is `value`, or no longer is."""

    message_id: str
    field: str
    value: str
    quote: str
    is_retraction: bool = False


class Proposer(Protocol):
    """A model. It may also have `confirm(messages, proposal) -> bool`, without which nothing is confirmed."""

    def propose(self, messages: Sequence[Message], fields: Fields) -> Iterable[Proposal]:
        """Return the proposals on `fields` for one conversation. A message with no `subject` is context only."""


class Model(NamedTuple):
    """`name` identifies the model's track record. `get_proposer` is called once for each conversation."""

    name: str
    get_proposer: Callable[[], Proposer]


class InvalidReplyError(Exception):
    """The model gave no usable reply for one conversation. The message quotes no text."""


class EndpointUnavailableError(Exception):
    """The endpoint failed for a reason that does not depend on the conversation. The message quotes no text."""
