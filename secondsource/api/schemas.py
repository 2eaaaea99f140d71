"""The bodies of the API's requests and responses. Their docstrings and descriptions are in the OpenAPI document."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from secondsource.client.bound_client import JsonScalar
from secondsource.client.records import FieldInfo

MAX_ITEM_COUNT = 1000
MAX_SETTLE_TIMEOUT_SECONDS = 30

Subject = Annotated[str, Field(description="Whom or what it is about, as type:id.", examples=["user:42"])]
Timestamp = Annotated[str | None, Field(description="ISO 8601, with a UTC offset.")]
SettleTimeout = Annotated[
    float | None, Field(ge=0, le=MAX_SETTLE_TIMEOUT_SECONDS, description="The seconds to wait for a worker's pass.")
]


class RequestModel(BaseModel):
    # An ignored key such as `scope` or `source_id` would mislead the caller: the token fixes those.
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Retraction(RequestModel):
    """A statement that `value` no longer holds."""

    subject: Subject
    field: str
    value: JsonScalar
    evidence: Annotated[str | None, Field(description="A quote for reviewers, of at most 2,000 characters.")] = None
    observed_at: Timestamp = None
    claim_id: Annotated[str | None, Field(description="Makes a retry safe: the same id adds no draft.")] = None


class Claim(Retraction):
    """A `value` for `field` of `subject`. For a set, it is one member."""

    valid_until: Timestamp = None


class RetractionsRequest(RequestModel):
    claims: Annotated[list[Retraction], Field(max_length=MAX_ITEM_COUNT)]
    settle_timeout: SettleTimeout = None


class ClaimsRequest(RequestModel):
    claims: Annotated[list[Claim], Field(max_length=MAX_ITEM_COUNT)]
    settle_timeout: SettleTimeout = None


class Message(RequestModel):
    """The `text` that `author` wrote. It is about `subject`, by default its author."""

    message_id: Annotated[str, Field(pattern=".:.", description="A source name.", examples=["chat:9f3-1"])]
    author: str
    text: str
    sent_at: Timestamp = None
    conversation_id: Annotated[str | None, Field(description="A message with none is read alone.")] = None
    subject: Subject | None = None


class MessagesRequest(RequestModel):
    messages: Annotated[list[Message], Field(max_length=MAX_ITEM_COUNT)]


class MessagesResponse(BaseModel):
    """The counts of `secondsource extract`. It is safe to send a `failed` conversation again."""

    messages: int
    accepted: int
    discarded: int
    unconfirmed: int
    refused: int
    failed: int


class Receipt(BaseModel):
    """Whether a draft was recorded, and if not, why. `is_fact` says whether its value is a fact now."""

    accepted: bool
    reason: str | None
    is_fact: bool


class ReceiptsResponse(BaseModel):
    receipts: list[Receipt]


class Fact(BaseModel):
    value: JsonScalar
    verified_at: datetime
    basis: Annotated[str, Field(description="checked, corroborated, self_attested, owner or reviewed.")]


class FactsResponse(BaseModel):
    """A subject's facts by field. A set is a list."""

    facts: dict[str, Fact | list[Fact]]


class FieldsResponse(BaseModel):
    fields: dict[str, FieldInfo]


class HealthResponse(BaseModel):
    status: str


class ErrorResponse(BaseModel):
    detail: str
